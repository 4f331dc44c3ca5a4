//! Reads and writes a CSV file as a spreadsheet saves it.
//!
//! Cells stay bytes, so that the file goes back in whatever encoding it came in.

use std::io::Write;

use anyhow::{Result, ensure};
use csv::ByteRecord;

pub const SEPARATORS: [u8; 4] = *b",;\t|";
const BYTE_ORDER_MARK: &[u8] = b"\xef\xbb\xbf";
const MOST_ROWS: usize = 100_000;
const MOST_COLUMNS: usize = 5_000;

#[derive(Clone)]
pub struct Row(ByteRecord);

impl Row {
    pub fn bytes(&self, column: usize) -> &[u8] {
        self.0.get(column).unwrap_or_default()
    }

    pub fn text(&self, column: usize) -> String {
        Vec::from_iter(String::from_utf8_lossy(self.bytes(column)).split_whitespace()).join(" ")
    }

    pub fn width(&self) -> usize {
        self.0.len()
    }

    pub fn texts(&self) -> impl Iterator<Item = String> {
        (0..self.width()).map(|column| self.text(column))
    }

    /// Where this row has `heading`, in any letter case.
    pub fn column(&self, heading: &str) -> Option<usize> {
        self.texts().position(|text| text.replace('_', " ").eq_ignore_ascii_case(heading))
    }

    pub fn set(&mut self, column: usize, cell: &[u8]) {
        let mut cells = Vec::from_iter(&self.0);
        cells.resize(cells.len().max(column + 1), b"");
        cells[column] = cell;
        self.0 = ByteRecord::from(cells);
    }
}

#[derive(Clone)]
pub struct Table {
    pub rows: Vec<Row>,
    pub separator: u8,
    has_byte_order_mark: bool,
}

impl Table {
    pub fn parse(bytes: &[u8], separator: u8) -> Result<Table> {
        ensure!(
            !bytes.contains(&0),
            "it is a workbook or UTF-16 text; save it from the spreadsheet as \"CSV UTF-8\""
        );
        let mut reader = csv::ReaderBuilder::new();
        let reader =
            reader.has_headers(false).flexible(true).delimiter(separator).from_reader(bytes);
        let mut rows = Vec::new();
        for record in reader.into_byte_records() {
            let record = record?;
            let line = record.position().map_or(1, csv::Position::line);
            ensure!(
                record.len() <= MOST_COLUMNS,
                "line {line} is past the limit of {MOST_COLUMNS} columns"
            );
            ensure!(rows.len() < MOST_ROWS, "line {line} is past the limit of {MOST_ROWS} rows");
            rows.push(Row(record));
        }
        Ok(Table { rows, separator, has_byte_order_mark: bytes.starts_with(BYTE_ORDER_MARK) })
    }

    /// Gives the new column's place.
    pub fn add_column(&mut self, heading: &str) -> usize {
        let column = self.rows.iter().map(Row::width).max().unwrap_or(0);
        self.rows.iter_mut().for_each(|row| row.set(column, b""));
        self.rows[0].set(column, heading.as_bytes());
        column
    }

    /// Students choose their `names`, so those cells are kept from running as formulas. The course
    /// system reads every other cell, which must go back as it came.
    pub fn write(&self, names: &[usize], file: &mut dyn Write) -> Result<()> {
        if self.has_byte_order_mark {
            file.write_all(BYTE_ORDER_MARK)?;
        }
        let mut writer =
            csv::WriterBuilder::new().flexible(true).delimiter(self.separator).from_writer(file);
        for Row(cells) in &self.rows {
            writer.write_record(cells.iter().enumerate().map(|(column, cell)| {
                if names.contains(&column) { as_text(cell) } else { cell.to_vec() }
            }))?;
        }
        Ok(writer.flush()?)
    }
}

/// Puts an apostrophe before a cell that a spreadsheet would run as a formula.
pub fn as_text(cell: &[u8]) -> Vec<u8> {
    let is_formula = match cell.trim_ascii() {
        [b'-' | b'+', digits @ ..] if digits.iter().all(|byte| b"0123456789.,".contains(byte)) => {
            false
        }
        // How Canvas itself keeps a name as text.
        [b'=', b'"', text @ .., b'"'] if !text.contains(&b'"') => false,
        [first, ..] => b"=+-@".contains(first),
        [] => false,
    };
    [if is_formula { &b"'"[..] } else { b"" }, cell].concat()
}
