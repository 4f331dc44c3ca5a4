//! Finds the cells that a person has changed in a sheet, so that they can go into its successor.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::sheet::{Sheet, assignment_id, differ};

/// Cells by the student's id and then by the column's heading. They are bytes, as a table's are.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Typed(BTreeMap<String, BTreeMap<String, Vec<u8>>>);

impl Typed {
    /// What `edited` has that `original` does not.
    pub(super) fn between(original: &Sheet, edited: &Sheet) -> Typed {
        let original_rows: BTreeMap<_, _> = original.students().collect();
        let original_columns = original.columns();
        let columns = edited.columns().into_iter().filter(|(heading, _)| !heading.is_empty());
        let columns: Vec<_> = columns
            .map(|(heading, after)| {
                let before =
                    original_columns.iter().find(|(other, _)| is_same_heading(&heading, other));
                (before.map(|(_, &before)| before), after, heading)
            })
            .collect();
        let mut typed = Typed::default();
        for (id, row) in edited.students() {
            let Some(&original_row) = original_rows.get(&id) else { continue };
            let (was, is) = (&original.table.rows[original_row], &edited.table.rows[row]);
            for (before, after, heading) in &columns {
                let old = before.map(|before| was.text(before)).unwrap_or_default();
                if differ(&old, &is.text(*after)) {
                    let cells = typed.0.entry(id.clone()).or_default();
                    cells.insert(heading.clone(), is.bytes(*after).to_vec());
                }
            }
        }
        typed
    }

    pub fn and(mut self, later: Typed) -> Typed {
        for (id, cells) in later.0 {
            let known = self.0.entry(id).or_default();
            known.retain(|heading, _| !cells.keys().any(|later| is_same_heading(heading, later)));
            known.extend(cells);
        }
        self
    }

    pub fn in_column(mut self, heading: &str) -> Typed {
        self.0.values_mut().for_each(|cells| cells.retain(|other, _| other == heading));
        self
    }

    /// The column of `sheet` for each heading. One that staff added, such as for notes, is added
    /// again. An assignment is not, since an upload would take its empty cells for marks.
    pub(super) fn places_in(&self, sheet: &mut Sheet) -> BTreeMap<String, usize> {
        let mut places = BTreeMap::new();
        for heading in BTreeSet::from_iter(self.0.values().flat_map(BTreeMap::keys)) {
            let header = &sheet.table.rows[0];
            let column = header.texts().position(|other| is_same_heading(heading, &other));
            let add = || assignment_id(heading).is_none().then(|| sheet.table.add_column(heading));
            places.extend(column.or_else(add).map(|column| (heading.clone(), column)));
        }
        places
    }

    /// One student's cells, with their headings.
    pub(super) fn of(&self, id: &str) -> impl Iterator<Item = (&String, &Vec<u8>)> {
        self.0.get(id).into_iter().flatten()
    }
}

/// A Canvas assignment keeps its number when it is renamed.
fn is_same_heading(heading: &str, other: &str) -> bool {
    heading.to_lowercase() == other.to_lowercase()
        || assignment_id(heading).is_some_and(|id| Some(id) == assignment_id(other))
}
