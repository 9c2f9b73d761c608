//! Reading squares of numbers, with or without blanks.

use alloc::vec::Vec;
use core::str::FromStr;

use bachet_core::table::{
    Fit, Frame, Grammar, Margins, NotWhole, Row, Table, Token, Word, is_missing, tables,
    whole_number,
};

use super::error::excerpt;
use super::{ParseError, ParseErrorKind};
use crate::grid::square::reserve;
use crate::{MAX_ORDER, Note, Puzzle, Reading, Square};

pub(super) const SQUARES: Grammar = Grammar {
    token: |word| if entry(word) == Err(NotWhole::Text) { Token::Text } else { Token::Cell },
    fit: |rows| if is_square(rows) { Fit::Yes } else { Fit::No },
    keys: &["rows", "puzzle", "square", "matrix", "grid", "board"],
    draws_hashes: |_| false,
    // Room for labels and padding around the greatest order.
    longest: MAX_ORDER + 100,
};

const PUZZLES: Grammar = Grammar {
    fit: |rows| match is_square(rows) {
        true if rows.iter().flat_map(|row| &row.words).all(|it| entry(it) != Ok(None)) => {
            Fit::Solution
        }
        true => Fit::Yes,
        false => Fit::No,
    },
    ..SQUARES
};

/// A number, or a blank.
#[inline]
fn entry(word: &str) -> Result<Option<i64>, NotWhole> {
    whole_number(word).map(Some).or_else(|why| {
        let is_mark = matches!(word, "." | "?" | "*" | "-" | "·" | "x" | "X" | "\\cdot" | "\\_");
        let is_blank = is_mark || is_missing(word) || word.bytes().all(|byte| byte == b'_');
        if is_blank { Ok(None) } else { Err(why) }
    })
}

fn is_cell(word: &str) -> bool {
    entry(word) != Err(NotWhole::Text)
}

fn is_square(rows: &[Row]) -> bool {
    let width = rows[rows.len() - 1].words.len();
    let is_wide = |row: &&Row| row.words.len() + usize::from(!row.is_filler()) >= width;
    let height = rows.iter().filter(is_wide).count();
    // Labels, totals or a delimiter may make it one wider than it is high.
    let is_framed = || Frame::new(rows, Margins::Blanks, is_cell).order().is_ok();
    width > 1 && (height >= width || height > 1 && height + 1 == width && is_framed())
}

impl Square {
    /// Reads every square of a text, lazily, with a note on whatever was skipped or is in doubt.
    ///
    /// ```
    /// use bachet_magic::Square;
    ///
    /// let with_totals = "8 1 6 15\n3 5 7 15\n4 9 2 15";
    /// let reading = Square::read_all(with_totals).next().unwrap()?;
    /// assert_eq!(reading.value.order(), 3);
    /// assert!(reading.notes[0].to_string().contains("totals"));
    /// # Ok::<(), bachet_magic::ParseError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// An item is an error if its table is no square of whole numbers.
    pub fn read_all(text: &str) -> impl Iterator<Item = Result<Reading<Self>, ParseError>> {
        read_all(text, Margins::Padding, filled, Self::new)
    }
}

impl Puzzle {
    /// Reads every puzzle of a text, as [`Square::read_all`] does.
    ///
    /// # Errors
    ///
    /// An item is an error if its table is no square of whole numbers and blanks.
    pub fn read_all(text: &str) -> impl Iterator<Item = Result<Reading<Self>, ParseError>> {
        read_all(text, Margins::Blanks, Ok, Self::new)
    }
}

impl FromStr for Square {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        only(Self::read_all(text))
    }
}

impl FromStr for Puzzle {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        only(Self::read_all(text))
    }
}

pub(super) fn only<T>(
    mut readings: impl Iterator<Item = Result<Reading<T>, ParseError>>,
) -> Result<T, ParseError> {
    let first =
        readings.next().ok_or(ParseError { line: 1, column: 1, kind: ParseErrorKind::Empty })??;
    match readings.next().transpose()? {
        Some(Reading { line, .. }) => {
            Err(ParseError { line, column: 1, kind: ParseErrorKind::SeveralSquares })
        }
        None => Ok(first.value),
    }
}

fn read_all<E, T>(
    text: &str,
    margins: Margins,
    convert: impl Fn(Option<i64>) -> Result<E, ParseErrorKind>,
    build: impl Fn(usize, Vec<E>) -> Result<T, crate::Error>,
) -> impl Iterator<Item = Result<Reading<T>, ParseError>> {
    tables(text, if margins == Margins::Padding { &SQUARES } else { &PUZZLES })
        .map(move |table| read(table.map_err(ParseError::of_fault)?, margins, &convert, &build))
}

pub(super) fn read_square(table: Table) -> Result<Reading<Square>, ParseError> {
    read(table, Margins::Padding, filled, Square::new)
}

fn filled(entry: Option<i64>) -> Result<i64, ParseErrorKind> {
    entry.ok_or(ParseErrorKind::Blank)
}

fn read<E, T>(
    mut table: Table,
    margins: Margins,
    convert: impl Fn(Option<i64>) -> Result<E, ParseErrorKind>,
    build: impl Fn(usize, Vec<E>) -> Result<T, crate::Error>,
) -> Result<Reading<T>, ParseError> {
    if margins == Margins::Padding && Frame::new(&table.rows, margins, is_cell).order().is_err() {
        close_gaps(&mut table.rows);
    }
    let mut frame = Frame::new(&table.rows, margins, is_cell);
    drop_totals(&mut frame);
    let order = frame.order();
    if let Some(word) = (order.is_err() || table.is_short()).then(|| slip(&table)).flatten() {
        return Err(ParseError::unexpected(word, "a whole number"));
    }
    let order = order.map_err(ParseError::of_fault)?;
    let invalid = |error| ParseError::at(table.start(), ParseErrorKind::Invalid(error));
    let mut entries = reserve(order).map_err(invalid)?;
    for word in frame.rows.iter().copied().flatten() {
        let unexpected = |expected| ParseErrorKind::Unexpected { expected, found: excerpt(word) };
        let read = entry(word).map_err(|why| match why {
            NotWhole::Huge => ParseErrorKind::OutOfRange { found: excerpt(word) },
            NotWhole::Fraction => unexpected("a whole number without separators"),
            NotWhole::Text => unexpected("a whole number"),
        });
        entries.push(read.and_then(&convert).map_err(|kind| ParseError::at(word, kind))?);
    }
    let square = build(order, entries).map_err(invalid)?;
    table.notes.extend(frame.notes);
    Ok(table.reading(square))
}

/// A word that is likelier than the shape to be why a table is no square.
fn slip(table: &Table) -> Option<&Word> {
    let is_label =
        |word: &Word, row: &Row| word.len() == 1 && **word == *row.words[0] && table.rows.len() > 1;
    let within =
        table.rows.iter().find_map(|row| row.strays(&SQUARES).find(|it| !is_label(it, row)));
    table.slips(&SQUARES).into_iter().flatten().chain(within).next()
}

/// Drops every empty field, as from tabs doubled for alignment, if only that makes a square.
fn close_gaps(rows: &mut Vec<Row>) {
    let filled = || rows.iter().filter(|row| !row.is_filler());
    let order = filled().count();
    if order > 1 && filled().all(|row| row.filled().count() == order) {
        rows.retain(|row| !row.is_filler());
        rows.iter_mut().for_each(|row| row.words.retain(|word| !word.is_empty()));
    }
}

/// Drops a last column, a last row or both, if they hold the sums of the others.
fn drop_totals(frame: &mut Frame<'_>) {
    let (rows, height, width) = (&frame.rows, frame.rows.len(), frame.width());
    let order = height.max(width).saturating_sub(1);
    if order < 3 || height.min(width) < order || rows.iter().any(|row| row.len() < order) {
        return;
    }
    let at = |row: usize, column: usize| entry(rows[row].get(column)?).ok();
    let first = if width > order { at(0, order) } else { at(order, 0) }.flatten();
    // A line with blanks has no sum yet, but its total must be that of the others.
    let adds_up = |cell: &dyn Fn(usize) -> Option<Option<i64>>| {
        let sum: Option<i128> = (0..order).map(|it| cell(it)?.map(i128::from)).sum();
        cell(order)
            .flatten()
            .is_some_and(|total| sum.map_or(Some(total) == first, |it| it == total.into()))
    };
    let in_rows = width == order || (0..order).all(|row| adds_up(&|column| at(row, column)));
    let in_columns = || height == order || (0..order).all(|column| adds_up(&|row| at(row, column)));
    let are_even =
        rows[..order].iter().all(|row| row.len() == width) && rows[height - 1].len() <= width;
    if first != Some(0) && are_even && in_rows && in_columns() {
        let lines = match (height > order, width > order) {
            (true, true) => "row and column are",
            (true, false) => "row is",
            (false, _) => "column is",
        };
        let text = format_args!("read as order {order}: the last {lines} the totals of the others");
        frame.notes.push(Note::at(&rows[0][0], text));
        frame.rows = rows[..order].iter().map(|row| &row[..order]).collect();
    }
}
