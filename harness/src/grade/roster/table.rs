//! Reads and writes a CSV file as a spreadsheet saves it.
//!
//! Cells stay bytes, so that the file goes back in whatever encoding it came in.

use std::io::Write;

use anyhow::{Result, ensure};
use csv::ByteRecord;

use crate::grade::output::as_text;

pub const SEPARATORS: [u8; 4] = *b",;\t|";
const BYTE_ORDER_MARK: &[u8] = b"\xef\xbb\xbf";
const MOST_ROWS: usize = 100_000;
const MOST_COLUMNS: usize = 5_000;

pub struct Row(ByteRecord);

impl Row {
    pub fn text(&self, column: usize) -> String {
        let cell = self.0.get(column).unwrap_or_default();
        Vec::from_iter(String::from_utf8_lossy(cell).split_whitespace()).join(" ")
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

    pub fn set(&mut self, column: usize, text: &str) {
        let mut cells = Vec::from_iter(&self.0);
        cells.resize(cells.len().max(column + 1), b"");
        cells[column] = text.as_bytes();
        self.0 = ByteRecord::from(cells);
    }
}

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

    pub fn write(&self, file: &mut dyn Write) -> Result<()> {
        if self.has_byte_order_mark {
            file.write_all(BYTE_ORDER_MARK)?;
        }
        let mut writer =
            csv::WriterBuilder::new().flexible(true).delimiter(self.separator).from_writer(file);
        for Row(cells) in &self.rows {
            writer.write_record(cells.iter().map(as_text))?;
        }
        Ok(writer.flush()?)
    }
}
