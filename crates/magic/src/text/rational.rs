//! Reading squares whose entries may be fractions or decimals.

use core::str::FromStr;

use bachet_core::internal::excerpt;
use bachet_core::table::{Fit, Frame, Grammar, Margins, Row, Table, Token, Word, tables};

use super::error::{ParseError, ParseErrorKind};
use super::number::{Spelled, Unread, spelled};
use super::read::{
    SQUARES, close_gaps, is_blank, is_square, is_unknown, only, square_frame, streamed_square,
};
use crate::grid::number::Style;
use crate::grid::square::reserve;
use crate::{Error, Notation, Note, RationalSquare, Reading, Square};

const RATIONALS: Grammar = Grammar {
    token: rational_token,
    fit: |rows| if is_square(rows, rational_token) { Fit::Yes } else { Fit::No },
    ..SQUARES
};

pub(super) fn rational_token(word: &str) -> Token {
    match spelled(word) {
        Err(Unread::Text) if !is_blank(word) => Token::Text,
        _ if word.bytes().any(|byte| byte == b' ' || byte == b',') => Token::Compound,
        _ => Token::Cell,
    }
}

impl RationalSquare {
    /// Reads every square of a text, as [`Square::read_all`] does.
    ///
    /// ```
    /// use bachet_magic::RationalSquare;
    ///
    /// let with_totals = "0,8;0,1;0,6;1,5\n0,3;0,5;0,7;1,5\n0,4;0,9;0,2;1,5";
    /// let reading = RationalSquare::read_all(with_totals).next().unwrap()?;
    /// assert_eq!((reading.value.order(), reading.notes.len()), (3, 1));
    /// # Ok::<(), bachet_magic::ParseError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// An item is an error if its table is no square of numbers, or one of them is ambiguous.
    pub fn read_all(text: &str) -> impl Iterator<Item = Result<Reading<Self>, ParseError>> {
        let streamed = streamed_square(text).map(|square| Ok(square.map(Self::from)));
        let unread = if streamed.is_some() { "" } else { text };
        streamed.into_iter().chain(tables(unread, &RATIONALS).map(|table| read(table?)))
    }
}

impl FromStr for RationalSquare {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        only(Self::read_all(text))?.whole()
    }
}

fn read(mut table: Table) -> Result<Reading<RationalSquare>, ParseError> {
    drop_lone_title(&mut table);
    close_gaps(&mut table.rows, &RATIONALS);
    let frame = rational_frame(&table, Margins::Padding, &RATIONALS)?;
    let notation = notation_of(&frame, &[])?;
    let order = frame.rows.len();
    let invalid = |error| ParseError::at(table.start(), ParseErrorKind::Invalid(error));
    let mut entries = reserve(order).map_err(invalid)?;
    for word in frame.cells() {
        entries.push(
            units(word, notation)?.ok_or_else(|| ParseError::at(word, ParseErrorKind::Blank))?,
        );
    }
    table.notes.extend(frame.notes);
    Ok(table.reading(RationalSquare::new(Square::filled(order, entries), notation)))
}

/// A letter or a fraction that has a line to itself above a square is its name, or the number of a page.
pub(super) fn drop_lone_title(table: &mut Table) {
    let [first, _, _, ..] = &table.rows[..] else { return };
    let [word] = &first.words[..] else { return };
    if word.contains('/') && !word.contains(' ') {
        table.notes.push(Note::of_skipped(word, "skipped as a title"));
    } else if !is_unknown(word) {
        return;
    }
    table.rows.remove(0);
}

/// The cells of the table's square. If there is none only because `2 1/2` was taken for one cell, that is said.
pub(super) fn rational_frame<'a>(
    table: &'a Table,
    margins: Margins,
    grammar: &Grammar,
) -> Result<Frame<'a>, ParseError> {
    let is_mixed = |word: &&Word| word.contains(' ') && rational_token(word) == Token::Compound;
    let rows = || table.rows.iter().filter(|row| !row.is_filler());
    let height = rows().count();
    let is_short = |row: &&Row| {
        row.words.len() < height
            && row.words.len() + row.filled().filter(is_mixed).count() >= height
    };
    square_frame(table, margins, grammar, "a number").map_err(|error| {
        let Some(word) = rows().filter(is_short).find_map(|row| row.filled().find(is_mixed)) else {
            return error;
        };
        ParseError::at(word, ParseErrorKind::AmbiguousFraction { found: excerpt(word) })
    })
}

/// The notation of a square's numbers, and of the `terms` that its text gives beside it.
pub(super) fn notation_of<'a>(
    frame: &Frame<'a>,
    terms: &'a [Word],
) -> Result<Notation, ParseError> {
    let read = |word: &'a Word| Some((word, spelled(word).ok()?));
    // A whole sum beside decimals says nothing of how many places they are written with.
    let terms = terms.iter().filter_map(read).filter(|(_, term)| term.number.style != Style::Whole);
    // Each of these has a place for the point, and one for the comma.
    let mut marks_decimals = [false; 2];
    let mut first_doubtful = [None; 2];
    let numbers = frame.cells().filter_map(read).chain(terms).map(|(word, spelled)| {
        let Spelled { number, is_doubtful } = spelled;
        if let Style::Decimal { comma, .. } = number.style {
            let mark = usize::from(comma);
            if is_doubtful {
                first_doubtful[mark].get_or_insert(word);
            } else {
                marks_decimals[mark] = true;
            }
        }
        number
    });
    let too_fine = ParseErrorKind::Invalid(Error::Denominator);
    let notation =
        Notation::of(numbers).ok_or_else(|| ParseError::at(&frame.rows[0][0], too_fine))?;
    // `1.250` is a decimal if some other number, such as `0.5`, shows that the point marks decimals here.
    for (doubtful, marks_decimals) in first_doubtful.into_iter().zip(marks_decimals) {
        if let Some(word) = doubtful
            && !marks_decimals
        {
            return Err(ParseError::at(
                word,
                ParseErrorKind::AmbiguousSeparator { found: excerpt(word) },
            ));
        }
    }
    Ok(notation)
}

/// The units in a cell, or `None` if it is blank.
#[inline]
pub(super) fn units(word: &Word, notation: Notation) -> Result<Option<i64>, ParseError> {
    let units = match spelled(word) {
        Ok(Spelled { number, .. }) => notation.units(number).ok_or(Unread::Huge),
        Err(_) if is_blank(word) => return Ok(None),
        Err(why) => Err(why),
    };
    units.map(Some).map_err(|why| ParseError::at(word, why.cause(word)))
}
