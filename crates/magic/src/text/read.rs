//! Finding the square in a table, and reading squares of whole numbers, with or without blanks.

use alloc::vec::Vec;
use core::str::FromStr;

use bachet_core::internal::excerpt;
use bachet_core::table::{
    self, Fit, Frame, Grammar, Margins, NotWhole, Row, Streamed, Table, Token, Word, is_missing,
    tables, whole_number,
};

use super::error::{ParseError, ParseErrorKind};
use super::number::spelled;
use crate::grid::square::reserve;
use crate::{MAX_ORDER, Note, Number, Puzzle, Reading, Square};

/// The keys beside a puzzle's rows that say which numbers complete it.
pub(super) const TERM_KEYS: [&str; 3] = ["start", "step", "sum"];

pub(super) const SQUARES: Grammar = Grammar {
    token: whole_token,
    fit: |rows| if is_square(rows, whole_token) { Fit::Yes } else { Fit::No },
    keys: &["rows", "puzzle", "square", "matrix", "grid", "board"],
    draws_hashes: |_| false,
    answers: &[],
    asides: &[],
    // Room for labels and padding around the greatest order.
    longest: MAX_ORDER + 100,
};

pub(super) const PUZZLES: Grammar = Grammar {
    fit: |rows| fit_as_puzzle(rows, whole_token),
    answers: &["solution", "solutions", "answer", "answers"],
    asides: &TERM_KEYS,
    ..SQUARES
};

/// A number, or a blank.
#[inline]
fn entry(word: &str) -> Result<Option<i64>, NotWhole> {
    whole_number(word).map(Some).or_else(|why| if is_blank(word) { Ok(None) } else { Err(why) })
}

pub(super) fn is_blank(word: &str) -> bool {
    let is_mark = matches!(word, "." | "?" | "*" | "-" | "·" | "x" | "X" | "\\cdot" | "\\_");
    is_mark || is_missing(word) || word.bytes().all(|byte| byte == b'_')
}

/// The letter, if the word is just one.
pub(super) fn letter(word: &str) -> Option<char> {
    let mut letters = word.chars();
    letters.next().filter(|letter| letter.is_alphabetic() && letters.as_str().is_empty())
}

/// Whether the word is a letter, and not the `x` that may mark any blank.
pub(super) fn is_unknown(word: &str) -> bool {
    letter(word).is_some() && !is_blank(word)
}

fn whole_token(word: &str) -> Token {
    if entry(word) == Err(NotWhole::Text) { Token::Text } else { Token::Cell }
}

pub(super) fn fit_as_puzzle(rows: &[Row], token: fn(&str) -> Token) -> Fit {
    if !is_square(rows, token) {
        return Fit::No;
    }
    let is_open = |word: &Word| is_blank(word) || is_unknown(word) && token(word) == Token::Cell;
    if rows.iter().flat_map(|row| &row.words).any(is_open) { Fit::Yes } else { Fit::Solution }
}

pub(super) fn is_square(rows: &[Row], token: fn(&str) -> Token) -> bool {
    let width = rows[rows.len() - 1].words.len();
    let is_wide = |row: &&Row| row.words.len() + usize::from(!row.is_filler()) >= width;
    let height = rows.iter().filter(is_wide).count();
    // Labels, totals or a delimiter may make it one wider than it is high.
    let is_framed = || frame(rows, Margins::Blanks, token).order().is_ok();
    width > 1 && (height >= width || height > 1 && height + 1 == width && is_framed())
}

/// The cells of `rows`. Letters down the side are labels if that leaves a square, even where they could be cells.
pub(super) fn frame(rows: &[Row], margins: Margins, token: fn(&str) -> Token) -> Frame<'_> {
    let is_cell = |word: &str| token(word) != Token::Text;
    let labelled = Frame::new(rows, margins, |word| is_cell(word) && !is_unknown(word));
    let takes_letters = is_cell("a");
    if takes_letters && labelled.order().is_err() {
        Frame::new(rows, margins, is_cell)
    } else {
        labelled
    }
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
        let streamed = streamed_square(text);
        let unread = if streamed.is_some() { "" } else { text };
        streamed.map(Ok).into_iter().chain(squares(unread))
    }

    /// Reads a text that holds one square. Where `parse` refuses to skip cells, this does so with a note.
    ///
    /// ```
    /// use bachet_magic::Square;
    ///
    /// let text = "8 1 6\n3 5 7\n4 9 2\nSums: 15 15 15";
    /// assert_eq!(Square::read(text)?.notes[0].to_string(), "line 4: skipped as a title");
    /// assert!(text.parse::<Square>().is_err());
    /// # Ok::<(), bachet_magic::ParseError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the text holds no square of whole numbers, or several.
    pub fn read(text: &str) -> Result<Reading<Self>, ParseError> {
        only(Self::read_all(text))
    }
}

impl Puzzle {
    /// Reads every puzzle of a text, as [`Square::read_all`] does.
    ///
    /// # Errors
    ///
    /// An item is an error if its table is no square of whole numbers and blanks.
    pub fn read_all(text: &str) -> impl Iterator<Item = Result<Reading<Self>, ParseError>> {
        tables(text, &PUZZLES).map(|table| read_puzzle(table?))
    }
}

impl FromStr for Square {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Self::read(text)?.whole()
    }
}

impl FromStr for Puzzle {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        only(Self::read_all(text))?.whole()
    }
}

pub(super) fn only<T>(
    readings: impl Iterator<Item = Result<Reading<T>, ParseError>>,
) -> Result<Reading<T>, ParseError> {
    let reading = table::only(readings, ParseErrorKind::SeveralSquares)?;
    reading.ok_or(ParseError::new(1, 1, ParseErrorKind::Empty))
}

fn squares(text: &str) -> impl Iterator<Item = Result<Reading<Square>, ParseError>> {
    tables(text, &SQUARES).map(|table| read_square(table?))
}

/// The square of a long text that holds one, if its numbers can be streamed.
pub(super) fn streamed_square(text: &str) -> Option<Reading<Square>> {
    let read_sample = |sample: &str| Some(only(squares(sample)).ok()?.map(Square::into_entries));
    let table = Streamed::<i64>::of(text, read_sample).filter(Streamed::is_square)?;
    let order = table.widths.len();
    // The general reader tells whether a last column that may be totals is so.
    let (&last, others) = table.numbers[..order].split_last()?;
    if others.iter().copied().map(i128::from).sum::<i128>() == last.into() {
        return None;
    }
    Some(Reading::new(Square::new(order, table.numbers).ok()?, table.line, Vec::new()))
}

fn read_puzzle(table: Table) -> Result<Reading<Puzzle>, ParseError> {
    read(table, Margins::Blanks, Ok, Puzzle::new)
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
    if margins == Margins::Padding {
        close_gaps(&mut table.rows, &SQUARES);
    }
    let frame = square_frame(&table, margins, &SQUARES, "a whole number")?;
    let order = frame.rows.len();
    let invalid = |error| ParseError::at(table.start(), ParseErrorKind::Invalid(error));
    let mut entries = reserve(order).map_err(invalid)?;
    for word in frame.cells() {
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

/// The cells of the table's square, without its totals. A word that spoils it is refused as not what is
/// `expected`.
pub(super) fn square_frame<'a>(
    table: &'a Table,
    margins: Margins,
    grammar: &Grammar,
    expected: &'static str,
) -> Result<Frame<'a>, ParseError> {
    let mut frame = frame(&table.rows, margins, grammar.token);
    drop_totals(&mut frame);
    let order = frame.order();
    if (order.is_err() || table.is_short())
        && let Some(word) = slip(table, grammar)
    {
        return Err(ParseError::unexpected(word, expected));
    }
    order?;
    Ok(frame)
}

/// A word that is likelier than the shape to be why a table is no square.
fn slip<'a>(table: &'a Table, grammar: &Grammar) -> Option<&'a Word> {
    let is_label =
        |word: &Word, row: &Row| word.len() == 1 && **word == *row.words[0] && table.rows.len() > 1;
    let within =
        table.rows.iter().find_map(|row| grammar.strays(row).find(|word| !is_label(word, row)));
    table.slips(grammar).into_iter().flatten().chain(within).next()
}

/// Drops every empty field, as from tabs doubled for alignment, if only that makes a square.
pub(super) fn close_gaps(rows: &mut Vec<Row>, grammar: &Grammar) {
    if frame(rows, Margins::Padding, grammar.token).order().is_ok() {
        return;
    }
    let filled = || rows.iter().filter(|row| !row.is_filler());
    let order = filled().count();
    if order > 1 && filled().all(|row| row.filled().count() == order) {
        rows.retain(|row| !row.is_filler());
        rows.iter_mut().for_each(|row| row.words.retain(|word| !word.is_empty()));
    }
}

/// Drops a last column, a last row or both, if they hold the sums of the others.
fn drop_totals(frame: &mut Frame<'_>) {
    /// In a smaller square, a line too often adds up by chance.
    const SMALLEST: usize = 3;

    let rows = &frame.rows;
    let (height, width) = (rows.len(), frame.width());
    let order = height.max(width).saturating_sub(1);
    if order < SMALLEST || height.min(width) < order || rows.iter().any(|row| row.len() < order) {
        return;
    }
    let number_at = |row: usize, column: usize| Some(spelled(rows[row].get(column)?).ok()?.number);
    let first_total = if width > order { number_at(0, order) } else { number_at(order, 0) };
    let adds_up = |line: &dyn Fn(usize) -> Option<Number>| {
        let Some(total) = line(order) else { return false };
        match (0..order).try_fold(Number::from(0), |sum, place| sum.checked_add(line(place)?)) {
            Some(sum) => sum == total,
            // A line with blanks has no sum yet, but its total must be that of the others.
            None => Some(total) == first_total,
        }
    };
    let rows_add_up = || (0..order).all(|row| adds_up(&|column| number_at(row, column)));
    let columns_add_up = || (0..order).all(|column| adds_up(&|row| number_at(row, column)));
    // The row of totals may lack its corner.
    let are_even =
        rows[..order].iter().all(|row| row.len() == width) && rows[height - 1].len() <= width;
    if first_total == Some(0.into()) || !are_even {
        return;
    }
    let lines = match (height > order, width > order) {
        (true, true) if rows_add_up() && columns_add_up() => "row and column are",
        (true, false) if columns_add_up() => "row is",
        (false, true) if rows_add_up() => "column is",
        _ => return,
    };
    let text = format_args!("read as order {order}: the last {lines} the totals of the others");
    frame.notes.push(Note::of_skipped(&rows[0][0], text));
    frame.rows = rows[..order].iter().map(|row| &row[..order]).collect();
}
