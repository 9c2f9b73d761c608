//! Reading a board that is drawn in characters.

use alloc::vec::Vec;

use super::error::Fault;
use super::read::{Draft, Entry};
use super::tokens;
use crate::board::size;
use crate::{Error, Square};

pub(super) fn is_diagram(body: &str) -> bool {
    let Some(first) = tokens::filled_lines(body).next() else { return false };
    let mut unlabelled = tokens::words(first).skip_while(|word| is_label(word));
    let is_drawn = |word: &str| {
        word.starts_with(|letter| tokens::cell(letter).is_some())
            && !word.contains(char::is_numeric)
    };
    let numbers = tokens::words(first).take(3).filter(|word| is_label(word)).count();
    is_frame(first) || numbers <= 1 && unlabelled.next().is_some_and(is_drawn) || is_matrix(body)
}

fn is_label(word: &str) -> bool {
    tokens::number(word).is_some()
}

/// Whether the board is drawn in zeros and ones.
fn is_matrix(body: &str) -> bool {
    let mut words = tokens::all_words(body);
    words.clone().all(|word| is_bits(word) || matches!(tokens::number(word), Some(0 | 1)))
        && words.any(|word| if is_bits(word) { word.contains('0') } else { word.starts_with('0') })
}

fn is_bits(word: &str) -> bool {
    word.bytes().all(|digit| matches!(digit, b'0' | b'1'))
}

/// Whether a line only names the files, or only rules the board off.
fn is_frame(line: &str) -> bool {
    tokens::names_files(line)
        || line.contains('+') && line.chars().all(|letter| "+-= \t".contains(letter))
}

pub(super) fn read(body: &str) -> Result<Draft<'_>, Fault<'_>> {
    let matrix = is_matrix(body);
    let lines = tokens::lines(body).filter(|line| !is_frame(line));
    let rows = tokens::grid_rows(lines, |line| Row::new(line, matrix).cells().count());
    let size = rows.clone().count();

    let mut entries = Vec::new();
    for (row, line) in rows.enumerate() {
        let drawn = Row::new(line, matrix);
        let rank = drawn.rank.unwrap_or(size - 1 - row);
        for (file, at) in drawn.cells().enumerate() {
            let Some(letter) = at.chars().next() else { continue };
            let cell = tokens::cell(letter).ok_or_else(|| Fault::expected("`Q` or `.`", at))?;
            let Some(piece) = cell.filter(|_| file < size) else { continue };
            if entries.len() == entries.capacity() {
                let room = 2 * size_of::<Entry<'_>>() as u64;
                size::affordable(entries.len(), room).map_err(|error| Fault::new(at, error))?;
            }
            entries.push(Entry { square: Square::new(file, rank), piece, at });
        }
        if !tokens::fills(drawn.cells(), size) {
            let cells = drawn.cells().count();
            return Err(Fault::new(line, Error::NotSquare { row, cells, rows: size }));
        }
    }
    Ok(Draft { size, entries })
}

/// One line of a diagram, without its labels.
struct Row<'a> {
    rank: Option<usize>,
    drawing: &'a str,
    /// Whether each character is a cell, as it is unless they spell numbers such as `1.0`.
    compact: bool,
}

impl<'a> Row<'a> {
    fn new(line: &'a str, matrix: bool) -> Self {
        let mut drawing = line;
        let label = tokens::words(line).next().filter(|word| !matrix && is_label(word));
        if let Some(label) = label {
            drawing = &line[tokens::offset(line, label) + label.len()..];
            drawing = drawing.strip_prefix([',', ';', '\t']).unwrap_or(drawing);
            if let Some(again) = tokens::words(drawing).last().filter(|&word| word == label) {
                drawing = &drawing[..tokens::offset(drawing, again)];
            }
        }
        let ruled = drawing.trim().strip_prefix('|').and_then(|inner| inner.strip_suffix('|'));
        let rank = label.and_then(tokens::number).and_then(|rank| rank.checked_sub(1));
        let compact = !matrix || tokens::words(line).all(is_bits);
        Self { rank, drawing: ruled.unwrap_or(drawing), compact }
    }

    /// Each cell's text, or nothing for a blank one.
    fn cells(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        tokens::cells(self.drawing, self.compact)
    }
}
