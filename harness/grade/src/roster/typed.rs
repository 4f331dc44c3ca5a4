//! Finds the cells that a person has changed in a sheet, so that they can go into its successor.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::sheet::{Sheet, differ};

/// Cells by the student's id and then by the column's heading. They are bytes, as a table's are.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Typed(BTreeMap<String, BTreeMap<String, Vec<u8>>>);

impl Typed {
    /// What `edited` has that `original` does not.
    pub(super) fn between(original: &Sheet, edited: &Sheet) -> Typed {
        let original_rows: BTreeMap<_, _> = original.students().collect();
        let columns = edited.columns();
        let shared = original
            .columns()
            .into_iter()
            .filter_map(|(heading, before)| Some((before, *columns.get(&heading)?, heading)));
        let shared: Vec<_> = shared.collect();
        let mut typed = Typed::default();
        for (id, row) in edited.students() {
            let Some(&original_row) = original_rows.get(&id) else { continue };
            let (was, is) = (&original.table.rows[original_row], &edited.table.rows[row]);
            for (before, after, heading) in &shared {
                if differ(&was.text(*before), &is.text(*after)) {
                    let cells = typed.0.entry(id.clone()).or_default();
                    cells.insert(heading.clone(), is.bytes(*after).to_vec());
                }
            }
        }
        typed
    }

    pub fn and(mut self, later: Typed) -> Typed {
        for (id, cells) in later.0 {
            self.0.entry(id).or_default().extend(cells);
        }
        self
    }

    pub fn in_column(mut self, heading: &str) -> Typed {
        self.0.values_mut().for_each(|cells| cells.retain(|other, _| other == heading));
        self
    }

    /// One student's cells, with their headings.
    pub(super) fn of(&self, id: &str) -> impl Iterator<Item = (&String, &Vec<u8>)> {
        self.0.get(id).into_iter().flatten()
    }
}
