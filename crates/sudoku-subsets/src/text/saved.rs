//! What other programs save that is no table: OpenSudoku's XML, HoDoKu's library, and the moves of
//! Simple Sudoku.

use alloc::vec::Vec;

use bachet_core::table::Word;

use super::sheet::{Content, Sheet};
use super::{ParseError, ParseErrorKind, packed};
use crate::{Cell, Digit, Grid};

/// Where in OpenSudoku's XML the last line ended. Only the `data` of each `game` matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Xml {
    Elsewhere,
    InGame,
    InComment,
}

impl Xml {
    /// The state at the start of a document, if this line opens one.
    pub(super) fn opened_by(line: &str) -> Option<Self> {
        ["<?xml", "<opensudoku", "<game"]
            .iter()
            .any(|tag| line.starts_with(tag))
            .then_some(Self::Elsewhere)
    }

    /// Shows `found` each game of the line. Returns `None` if the document ends there.
    pub(super) fn scan(
        mut self,
        line: &Word,
        mut found: impl FnMut(Result<Grid, ParseError>),
    ) -> Option<Self> {
        let (mut is_open, mut text) = (true, &**line);
        while let Some(first) = text.chars().next() {
            let mut after = &text[first.len_utf8()..];
            match self {
                Self::InComment if text.starts_with("-->") => self = Self::Elsewhere,
                Self::InComment => {}
                _ if text.starts_with("<!--") => self = Self::InComment,
                _ if text.starts_with("</opensudoku") => is_open = false,
                _ if text.starts_with("<game") => (self, is_open) = (Self::InGame, true),
                Self::InGame if first == '>' => self = Self::Elsewhere,
                Self::InGame => {
                    if let Some((name, value, tail)) = attribute(text) {
                        if name == "data" {
                            found(open_sudoku(&line.part(value.trim())));
                        }
                        after = tail;
                    } else if first.is_alphabetic() {
                        after = text.trim_start_matches(char::is_alphabetic);
                    }
                }
                Self::Elsewhere => {}
            }
            text = after;
        }
        is_open.then_some(self)
    }
}

/// Splits `name="value"` from the front of `text`. A value that is not closed ends with the line.
fn attribute(text: &str) -> Option<(&str, &str, &str)> {
    let (name, rest) =
        text.split_at(text.find(|it: char| !it.is_alphabetic()).filter(|&at| at > 0)?);
    let rest = rest.trim_start().strip_prefix('=')?.trim_start();
    let quote = rest.chars().next().filter(|quote| matches!(quote, '"' | '\''))?;
    let (value, tail) = rest[1..].split_once(quote).unwrap_or((&rest[1..], &rest[rest.len()..]));
    Some((name, value, tail))
}

/// 81 digits, or a version and then `value|notes|editable|` for each cell. The notes are a mask, or
/// in version 1 a list.
fn open_sudoku(data: &Word) -> Result<Grid, ParseError> {
    let Some((version, cells)) =
        data.strip_prefix("version:").and_then(|it| it.split_once("&#10;"))
    else {
        return packed::read(data);
    };
    let mut bars = 0;
    let cells = cells.split_inclusive(|it| {
        it == '|' && {
            bars += 1;
            bars % 3 == 0
        }
    });
    let cells: Vec<Word> = cells.map(|cell| data.part(cell)).collect();
    if cells.len() != 81 {
        return Err(ParseError::at(data, ParseErrorKind::CellCount { found: cells.len() }));
    }
    let read = |cell: &str| {
        let mut fields = cell.split('|');
        let (value, notes, editable) = (fields.next()?, fields.next()?, fields.next()?);
        let digit = |text: &str| Digit::from_char(text.parse().ok()?);
        let mut listed = notes.split_terminator(',').filter(|&it| it != "-");
        let mask = match version.trim() {
            "1" => listed.try_fold(0, |mask, it| Some(mask | (1 << digit(it)?.index())))?,
            _ => notes.parse().ok()?,
        };
        match (value, editable) {
            ("0", "0" | "1") => packed::marks(mask),
            (_, "0") => digit(value).map(Content::Given),
            (_, "1") => digit(value).map(Content::Placed),
            _ => None,
        }
    };
    Sheet::new(cells.into_iter(), |cell| {
        read(cell).ok_or_else(|| ParseError::unexpected(cell, "value|notes|editable|"))
    })?
    .grid()
}

/// Reads `:technique:digits:grid:deleted candidates:…`, if the line has that shape.
pub(super) fn hodoku(line: &Word) -> Option<Result<Grid, ParseError>> {
    let mut fields = line.strip_prefix(':')?.split(':').skip(2);
    let cells = fields.next().filter(|cells| packed::is_packed(cells))?;
    Some(packed::read(&line.part(cells)).and_then(|mut grid| {
        for word in fields.next().unwrap_or_default().split_whitespace() {
            let mut numbers = word.chars().map(Digit::from_char);
            let [Some(Some(digit)), Some(Some(row)), Some(Some(column)), None] =
                core::array::from_fn(|_| numbers.next())
            else {
                return Err(ParseError::unexpected(
                    &line.part(word),
                    "a digit, a row and a column, as in 512",
                ));
            };
            grid.eliminate(Cell::at(9 * row.index() + column.index()), digit);
        }
        Ok(grid)
    }))
}

/// Whether the line is a move of Simple Sudoku.
pub(super) fn is_move(line: &str) -> bool {
    matches!(line.as_bytes(), [b'I', _, _, _] | [b'E', _, _, _, _, _])
        && line[1..].bytes().all(|it| it.is_ascii_digit())
}

/// `I024` writes 4 in cell 02, counted from 00, and `E03002` strikes 2 from cell 03.
pub(super) fn play(line: &Word, grid: &mut Grid) -> Result<(), ParseError> {
    let cell = line[1..3].parse().ok().and_then(|index| Cell::from_index(index).ok());
    let cell =
        cell.ok_or_else(|| ParseError::unexpected(line, "a move in a cell from 00 to 80"))?;
    let played = match (line.starts_with('I'), line.chars().last().and_then(Digit::from_char)) {
        (true, Some(digit)) => grid.place(cell, digit),
        (true, None) => grid.erase(cell),
        (false, Some(digit)) => {
            grid.eliminate(cell, digit);
            Ok(())
        }
        (false, None) => return Err(ParseError::unexpected(line, "a candidate from 1 to 9")),
    };
    played
        .map_err(|error| ParseError::at(line, ParseErrorKind::Invalid(error)).in_cell(cell.index()))
}
