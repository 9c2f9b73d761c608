//! `FromStr` for the three sorts of square.

use alloc::string::String;
use alloc::vec::Vec;
use core::str::FromStr;

use super::error::excerpt;
use super::field::Field;
use super::split::{Row, is_rule, lines};
use super::table::{self, Empties, Table};
use super::{ParseError, ParseErrorKind};
use crate::grid::square::reserve;
use crate::{Error, LetterSquare, MAX_ORDER, Puzzle, Square};

impl FromStr for Square {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let (order, entries) =
            read(text, Empties::Padding, |entry| entry.ok_or(ParseErrorKind::Blank))?;
        Self::new(order, entries).map_err(|error| invalid(text, error))
    }
}

impl FromStr for Puzzle {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let (order, entries) = read(text, Empties::Blanks, Ok)?;
        Self::new(order, entries).map_err(|error| invalid(text, error))
    }
}

fn invalid(text: &str, error: Error) -> ParseError {
    ParseError::at(text, text, ParseErrorKind::Invalid(error))
}

/// The order, and the cells in reading order.
fn read<T>(
    text: &str,
    empties: Empties,
    convert: impl Fn(Option<i64>) -> Result<T, ParseErrorKind>,
) -> Result<(usize, Vec<T>), ParseError> {
    let rows = table::square(text, empties)?;
    let order = rows.len();
    let mut cells = reserve(order).map_err(|error| invalid(text, error))?;
    for field in rows.into_iter().flatten() {
        let unexpected =
            |expected| Err(ParseErrorKind::Unexpected { expected, found: excerpt(field) });
        let cell = match Field::of(field) {
            Field::Number(number) => convert(Some(number)),
            Field::Blank => convert(None),
            Field::Huge => Err(ParseErrorKind::OutOfRange { found: excerpt(field) }),
            Field::NotWhole => unexpected("a whole number without separators"),
            Field::Word => unexpected("a whole number"),
        };
        cells.push(cell.map_err(|kind| ParseError::at(text, field, kind))?);
    }
    Ok((order, cells))
}

impl FromStr for LetterSquare {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let separates = |letter: char| letter.is_whitespace() || ",;|/\"'[]".contains(letter);
        let is_row = |line: &&str| !is_rule(line) && !line.chars().all(separates);
        let mut parts: Vec<_> = lines(text).filter(is_row).take(2 * MAX_ORDER).collect();
        if let [line] = parts[..] {
            parts = line.split(separates).filter(is_row).take(2 * MAX_ORDER).collect();
        }
        let letters = |part| str::matches(part, move |it| !separates(it)).take(2 * MAX_ORDER);
        let mut rows: Vec<Row<'_>> = parts.into_iter().map(|it| letters(it).collect()).collect();
        // Lines above a whole square are its title.
        let order = rows.last().map_or(0, Vec::len);
        let titles = rows.len().saturating_sub(order);
        if order > 1 && rows[..titles].iter().all(|row| row.len() != order) {
            rows.drain(..titles);
        }
        if let Some(other) = rows.iter().flatten().find(|it| !it.starts_with(char::is_alphabetic)) {
            return Err(ParseError::unexpected(text, other, "a letter"));
        }
        let table = Table(rows);
        if !table.is_square() {
            return Err(table.misshapen(text));
        }
        let words: Vec<String> = table.0.iter().map(|row| row.concat()).collect();
        Self::from_rows(words).map_err(|error| invalid(text, error))
    }
}
