//! Finds the students and the grades in a Canvas gradebook export or a Moodle grading worksheet.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use anyhow::{Context, Result, bail, ensure};

use super::table::{Row, SEPARATORS, Table};
use crate::intake::Layout;
use crate::points::Points;

const IDENTITY_HEADINGS: &str =
    "Student,SIS User ID,SIS Login ID,Integration ID,Full name,Email address,ID number,Username";

#[derive(Clone)]
pub struct Sheet {
    /// The header first.
    pub table: Table,
    pub form: Form,
}

/// What is where in a sheet.
#[derive(Clone)]
pub struct Form {
    /// Canvas or Moodle.
    pub system: Layout,
    pub id_column: usize,
    pub name_column: usize,
    /// That column, and any other with a part of the name.
    pub name_columns: Vec<usize>,
    /// Names, logins, e-mail addresses and the school's own numbers.
    pub identity_columns: Vec<usize>,
    pub grade_column: usize,
    /// What the assignment is out of, as the sheet writes it.
    maximum: String,
}

impl Sheet {
    /// `wanted` is the heading, or some words of the heading, of the column to fill in.
    pub fn parse(bytes: &[u8], wanted: Option<&str>) -> Result<Sheet> {
        for separator in SEPARATORS {
            let mut table = Table::parse(bytes, separator)?;
            // Titles, notes and empty rows have nothing after their first cell.
            let has_more = |row: &Row| row.texts().skip(1).any(|text| !text.is_empty());
            table.rows.retain(|row| has_more(row) || is_points_row(row));
            let found = match canvas(&table.rows, wanted)? {
                None => moodle(&table.rows, wanted)?,
                canvas => canvas,
            };
            if let Some((header, form)) = found {
                check_maximum(&form.maximum)?;
                table.rows.drain(..header);
                return Ok(Sheet { table, form });
            }
        }
        bail!(
            "it is neither a Canvas gradebook export, with columns `Student` and `ID`, nor a Moodle \
             grading worksheet, with identifiers such as `Participant 12` and a maximum grade"
        )
    }

    /// The course system's number for each student, and their row.
    pub fn students(&self) -> impl Iterator<Item = (String, usize)> {
        (0..self.table.rows.len()).filter_map(|row| Some((self.id(row)?, row)))
    }

    /// The columns by their headings.
    pub fn columns(&self) -> BTreeMap<String, usize> {
        self.table.rows[0].texts().zip(0..).collect()
    }

    pub fn name(&self, row: usize) -> String {
        let cells = self.form.name_columns.iter().map(|&column| self.table.rows[row].text(column));
        Vec::from_iter(cells).join(", ")
    }

    pub fn mark(&self, row: usize) -> String {
        self.table.rows[row].text(self.form.grade_column)
    }

    fn id(&self, row: usize) -> Option<String> {
        let text = self.table.rows[row].text(self.form.id_column);
        match self.form.system {
            _ if row == 0 || text.is_empty() => None,
            Layout::Moodle => participant(&text).map(str::to_owned),
            // Where a column has gaps, pandas writes its whole numbers as `12.0`.
            _ => Some(text.trim_end_matches(".0").to_owned()),
        }
    }

    /// What the grades are out of. A sheet that does not say takes the scores as they are.
    pub fn maximum(&self, max_score: Points) -> Points {
        number(&self.form.maximum).filter(|&maximum| maximum > Points::ZERO).unwrap_or(max_score)
    }

    /// Writes a score out of `max_score` as a grade out of the sheet's own maximum.
    pub fn grade(&self, score: Points, max_score: Points) -> String {
        let maximum = self.maximum(max_score);
        let mut grade = maximum.share(score.hundredths(), max_score.hundredths());
        if self.form.system == Layout::Moodle {
            // Moodle refuses a grade above the maximum.
            grade = grade.min(maximum);
        }
        let has_comma = match split_at_mark(&self.form.maximum) {
            Some((_, mark, _)) => mark == ",",
            None => self.table.separator == b';',
        };
        grade.to_string().replace('.', if has_comma { "," } else { "." })
    }
}

/// The header's row and the form, if these are the rows of a Canvas export.
fn canvas(rows: &[Row], wanted: Option<&str>) -> Result<Option<(usize, Form)>> {
    let found = rows.iter().enumerate().find_map(|(index, row)| {
        Some((index, row.column("ID")?, row.column("Student").or(row.column("LastName"))?))
    });
    let Some((start, id_column, name_column)) = found else {
        return Ok(None);
    };
    let header = &rows[start];
    let assignments =
        (0..header.width()).filter(|&column| assignment_id(&header.text(column)).is_some());
    let grade_column = choose_column(header, &Vec::from_iter(assignments), wanted)?;
    let points = rows[start..].iter().find(|row| is_points_row(row));
    let form = Form {
        system: Layout::Canvas,
        id_column,
        name_column,
        name_columns: [name_column].into_iter().chain(header.column("FirstName")).collect(),
        identity_columns: identity_columns(header),
        grade_column,
        maximum: points.context("it has no `Points Possible` row")?.text(grade_column),
    };
    Ok(Some((start, form)))
}

/// The same for Moodle. The headings are in the site's language, so this goes by the cells: the
/// identifiers, and the maximum grade, which is the same number in every row and follows the grade.
fn moodle(rows: &[Row], wanted: Option<&str>) -> Result<Option<(usize, Form)>> {
    let Some((start, id_column)) = moodle_header(rows) else {
        return Ok(None);
    };
    let header = &rows[start];
    let is_student = |row: &&Row| participant(&row.text(id_column)).is_some();
    let students: Vec<_> = rows[start + 1..].iter().filter(is_student).collect();
    let first = students.first().context("it has no identifier such as `Participant 12`")?;
    let is_constant = |&column: &usize| {
        let value = number(&first.text(column));
        value > Some(Points::ZERO) && students.iter().all(|row| number(&row.text(column)) == value)
    };
    let in_english = header.column("Maximum Grade");
    let Some(maximum) = in_english.or_else(|| (id_column + 2..first.width()).rfind(is_constant))
    else {
        return Ok(None);
    };
    ensure!(is_constant(&maximum), "its maximum grade is not the same number in every row");
    let grade_column = match wanted {
        Some(_) => choose_column(header, &Vec::from_iter(0..header.width()), wanted)?,
        None => header.column("Grade").unwrap_or(maximum.saturating_sub(1)),
    };
    let is_grade = |text: String| matches!(&*text, "" | "-") || number(&text).is_some();
    ensure!(
        grade_column != maximum && students.iter().all(|row| is_grade(row.text(grade_column))),
        "`{}` does not hold grades; name the column that does with --column",
        header.text(grade_column)
    );
    let name_column = header.column("Full name").unwrap_or(id_column + 1);
    let form = Form {
        system: Layout::Moodle,
        id_column,
        name_column,
        name_columns: vec![name_column],
        identity_columns: match in_english {
            Some(_) => identity_columns(header),
            None => (id_column + 1..grade_column).collect(),
        },
        grade_column,
        maximum: first.text(maximum),
    };
    Ok(Some((start, form)))
}

/// The header's row and the identifiers' column. Failing the English heading, they are the first
/// column with the most identifiers, and the first of the fullest rows above them.
fn moodle_header(rows: &[Row]) -> Option<(usize, usize)> {
    let mut numbered = rows.iter().enumerate();
    if let Some(found) = numbered.find_map(|(index, row)| Some((index, row.column("Identifier")?)))
    {
        return Some(found);
    }
    let mut rows_by_column = BTreeMap::<_, Vec<_>>::new();
    for (index, row) in rows.iter().enumerate().skip(1) {
        for (column, _) in row.texts().enumerate().filter(|(_, text)| participant(text).is_some()) {
            rows_by_column.entry(column).or_default().push(index);
        }
    }
    let (column, students) =
        rows_by_column.into_iter().min_by_key(|(_, rows)| Reverse(rows.len()))?;
    let filled = |&row: &usize| Reverse(rows[row].texts().filter(|text| !text.is_empty()).count());
    Some(((0..students[0]).min_by_key(filled)?, column))
}

fn identity_columns(header: &Row) -> Vec<usize> {
    IDENTITY_HEADINGS.split(',').filter_map(|heading| header.column(heading)).collect()
}

fn is_points_row(row: &Row) -> bool {
    row.texts().any(|text| text.eq_ignore_ascii_case("Points Possible"))
}

/// Canvas heads an assignment `Title (1234)`.
pub fn assignment_id(heading: &str) -> Option<u64> {
    heading.strip_suffix(')')?.rsplit_once('(')?.1.parse().ok()
}

/// Only whole words count, so that `Project 1` never names `Project 10`.
fn choose_column(header: &Row, columns: &[usize], wanted: Option<&str>) -> Result<usize> {
    let words = |text: &str| {
        let words = text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
        words.fold(" ".to_owned(), |all, word| all + &word.to_lowercase() + " ")
    };
    let wanted = wanted.unwrap_or_default().trim();
    let having = |test: &dyn Fn(&str) -> bool| {
        Vec::from_iter(columns.iter().copied().filter(|&column| test(&header.text(column))))
    };
    let exact = having(&|heading| {
        let title = heading.rsplit_once(" (").map_or(heading, |(title, _)| title);
        [heading, title].iter().any(|name| name.to_lowercase() == wanted.to_lowercase())
    });
    let partial = having(&|heading| words(heading).contains(&words(wanted)));
    if let ([column], _) | ([], [column]) = (&exact[..], &partial[..]) {
        return Ok(*column);
    }
    ensure!(!columns.is_empty(), "it has no assignment, whose heading is like `Compiler (1234)`");
    let headings: Vec<_> =
        columns.iter().map(|&column| format!("`{}`", header.text(column))).collect();
    bail!("name one column to fill in with --column; the choices are {}", headings.join(", "))
}

/// The number in `Participant 12`, in any language.
fn participant(text: &str) -> Option<&str> {
    let word = text.trim_end_matches(|c: char| c.is_ascii_digit());
    let is_word =
        word.starts_with(char::is_alphabetic) && !word.contains(|c: char| c.is_ascii_digit());
    Some(&text[word.len()..]).filter(|id| is_word && !id.is_empty())
}

/// Every grade is scaled by the maximum, so it is never guessed at.
fn check_maximum(text: &str) -> Result<()> {
    ensure!(
        text.is_empty() || number(text).is_some(),
        "its maximum grade is `{text}`, which is not a number"
    );
    if let Some((_, _, digits)) = split_at_mark(text) {
        ensure!(
            digits.len() != 3,
            "its maximum grade, `{text}`, could be a fraction or thousands; write it with two decimals"
        );
    }
    Ok(())
}

/// A spreadsheet that saves `7.50` as `7.5` has changed nothing.
pub fn differ(cell: &str, other: &str) -> bool {
    cell != other && number(cell).is_none_or(|cell| Some(cell) != number(other))
}

/// The last comma or point is taken as the decimal mark, and any others as marking thousands.
pub fn number(text: &str) -> Option<Points> {
    let (whole, _, fraction) = split_at_mark(text).unwrap_or((text, "", ""));
    let whole = whole.replace([',', '.', ' ', '\'', '’'], "");
    format!("{whole}.{fraction}").parse::<f64>().ok()?.try_into().ok()
}

fn split_at_mark(text: &str) -> Option<(&str, &str, &str)> {
    let at = text.rfind([',', '.'])?;
    Some((&text[..at], &text[at..=at], &text[at + 1..]))
}
