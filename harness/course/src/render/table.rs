//! Fits a table to the width of the terminal.

use colored::Colorize;
use textwrap::core::display_width;

use super::{Lines, wrap};

const COLUMN_GAP: &str = "  ";

pub fn table(rows: &[Vec<String>], width: usize) -> Lines {
    let widths = column_widths(rows, width);
    let mut lines = Lines::new();
    for (index, row) in rows.iter().enumerate() {
        let cells = row.iter().zip(&widths);
        let cells: Vec<_> = cells.map(|(cell, &width)| wrap(cell, width)).collect();
        for depth in 0..cells.iter().map(Vec::len).max().unwrap_or(0) {
            let parts = cells.iter().zip(&widths).map(|(cell, width)| {
                let part = cell.get(depth).map_or("", String::as_str);
                let padding = width.saturating_sub(display_width(part));
                format!("{part}{}", " ".repeat(padding))
            });
            lines.push(parts.collect::<Vec<_>>().join(COLUMN_GAP));
        }
        if index == 0 {
            let rules: Vec<_> = widths.iter().map(|&width| "─".repeat(width)).collect();
            lines.push(rules.join(COLUMN_GAP).dimmed().to_string());
        }
    }
    lines
}

/// Narrows the widest column until the table fits, but none past its longest word.
fn column_widths(rows: &[Vec<String>], width: usize) -> Vec<usize> {
    let columns = rows.first().map_or(0, Vec::len);
    let longest = |column: usize, separator: char| {
        let pieces = rows.iter().flat_map(|row| row[column].split(separator));
        pieces.map(display_width).max().unwrap_or(0)
    };
    let mut widths: Vec<_> = (0..columns).map(|column| longest(column, '\n')).collect();
    let narrowest: Vec<_> = (0..columns).map(|column| longest(column, ' ')).collect();
    let room = width.saturating_sub(COLUMN_GAP.len() * columns.saturating_sub(1));
    while widths.iter().sum::<usize>() > room
        && let Some(column) = (0..columns)
            .filter(|&column| widths[column] > narrowest[column])
            .max_by_key(|&column| widths[column])
    {
        widths[column] -= 1;
    }
    widths
}
