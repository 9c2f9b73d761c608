//! Reading squares, placements and solutions.

use alloc::vec::Vec;
use core::str::FromStr;

use bachet_core::table::{Fit, Grammar, Row, Table, Token, Word, is_missing, tables};

use super::lists::{self, A_RANK, A_SQUARE, Draft, number};
use super::{ParseError, ParseErrorKind, diagram};
use crate::board::size::{self, BYTES_A_PIECE};
use crate::{Error, MAX_SIZE, Piece, Placement, Reading, Solution, Square};

const BOARDS: Grammar = Grammar {
    token,
    fit: |rows| if is_board(rows) { Fit::Yes } else { Fit::No },
    keys: &["ranks", "squares", "queens", "board", "solution", "solutions"],
    draws_hashes,
    longest: MAX_SIZE,
};

/// Whether a line is nothing but a drawn row, with or without its label.
fn draws_hashes(line: &str) -> bool {
    let drawn = line.trim_matches(|it: char| it.is_ascii_digit() || it == ' ');
    let mut words = drawn.split([' ', '\t', ',', ';', '|', '"', '\'', '[', ']']);
    drawn != "#" && words.all(|word| diagram::strays(word) == 0 && !word.contains(['0', '1']))
}

fn token(word: &str) -> Token {
    // A heading such as `Sheet1` would pass for a piece on a very distant file.
    let is_heading =
        || word.starts_with(char::is_uppercase) && word.matches(char::is_lowercase).count() > 3;
    match () {
        () if number(word).is_some() || diagram::mark(word).is_some() => Token::Cell,
        () if diagram::is_fen(word) => Token::Whole,
        () if lists::board_size(word).is_some() || diagram::is_run(word) => Token::Cell,
        () if lists::piece_on(word, true).is_some() && !is_heading() => Token::Cell,
        () => Token::Text,
    }
}

fn is_board(rows: &[Row]) -> bool {
    match rows {
        [row] => {
            lists::is_board(row) || diagram::is_rows_as_words(row) || diagram::is_fen(&row.words[0])
        }
        [.., last] => {
            let width: usize = last.words.iter().map(|word| diagram::cells(word)).sum();
            // A label or a delimiter may stand at either end of each row.
            let is_spare = |end: fn(&[Word]) -> Option<&Word>| {
                let mut words = rows.iter().rev().take(8).filter_map(|row| end(&row.words));
                let is_label =
                    |word: &Word| diagram::mark(word).is_none() && !diagram::is_run(word);
                words.clone().all(|it| it.is_empty()) || words.any(is_label)
            };
            let spare =
                usize::from(is_spare(<[Word]>::first)) + usize::from(is_spare(<[Word]>::last));
            rows.len() + spare >= width && diagram::is_diagram(rows)
        }
        [] => false,
    }
}

/// What a table says, before it is checked.
enum Board {
    /// A huge solution comes so, and needs no placement.
    Ranks(Vec<usize>),
    Pieces(Draft),
}

fn board(table: &mut Table) -> Result<Board, ParseError> {
    if diagram::is_diagram(&table.rows) {
        let slip = table.slips(&BOARDS).into_iter().flatten().next().cloned();
        let draft = diagram::read(&mut table.rows, &mut table.notes);
        return match &slip {
            Some(slip) if draft.is_err() || table.is_short() => {
                Err(ParseError::expected("`Q` or `.`", slip))
            }
            _ => draft.map(Board::Pieces),
        };
    }
    table.rows.retain(|row| !row.is_filler());
    let first = table.rows[0].filled().next();
    let has_squares = first.is_some_and(|it| {
        it.starts_with(char::is_alphabetic) && !is_missing(it) || lists::board_size(it).is_some()
    });
    // A list has no shape to show that a line of it was taken for a title.
    let ([above, below], width) =
        (table.slips(&BOARDS), table.rows[table.rows.len() - 1].words.len());
    if let Some(slip) =
        above.filter(|_| width > 2).or(below.filter(|_| width > 2 || !is_board(&table.rows)))
    {
        return Err(ParseError::expected(if has_squares { A_SQUARE } else { A_RANK }, slip));
    }
    match has_squares {
        true => lists::squares(&table.rows, &mut table.notes).map(Board::Pieces),
        false => lists::ranks(&mut table.rows, &mut table.notes).map(Board::Ranks),
    }
}

fn placement(table: &mut Table) -> Result<Placement, ParseError> {
    let board = board(table)?;
    let whole = |error| ParseError::at(table.start(), error);
    let draft = match board {
        Board::Pieces(draft) => draft,
        Board::Ranks(ranks) => {
            size::affordable(ranks.len(), BYTES_A_PIECE).map_err(whole)?;
            let squares = ranks.iter().enumerate().map(|(file, &rank)| Square::new(file, rank));
            let pieces = squares.zip(table.rows.iter().flat_map(Row::filled));
            Draft {
                size: ranks.len(),
                pieces: pieces.map(|(it, word)| (it, Piece::Queen, word.clone())).collect(),
            }
        }
    };
    placed(&draft, table.start())
}

fn placed(draft: &Draft, start: &Word) -> Result<Placement, ParseError> {
    let room = size::affordable(draft.pieces.len(), BYTES_A_PIECE);
    let mut placement = room
        .and_then(|()| Placement::new(draft.size))
        .map_err(|error| ParseError::at(start, error))?;
    for (square, piece, word) in &draft.pieces {
        placement.place(*square, *piece).map_err(|error| ParseError::at(word, error))?;
    }
    Ok(placement)
}

fn solution(table: &mut Table) -> Result<Solution, ParseError> {
    let culprit = |error: &Error| match *error {
        Error::Attack { second: square, .. }
        | Error::OffBoard { square, .. }
        | Error::NotAQueen { square, .. } => Some(square),
        _ => None,
    };
    match board(table)? {
        Board::Ranks(ranks) => Solution::new(ranks).map_err(|error| {
            let word =
                culprit(&error).and_then(|it| table.rows.iter().flat_map(Row::filled).nth(it.file));
            ParseError::at(word.unwrap_or(table.start()), error)
        }),
        Board::Pieces(draft) => {
            Solution::try_from(&placed(&draft, table.start())?).map_err(|error| {
                let piece =
                    draft.pieces.iter().find(|(square, ..)| Some(*square) == culprit(&error));
                ParseError::at(piece.map_or(table.start(), |(.., word)| word), error)
            })
        }
    }
}

fn read_all<T>(
    text: &str,
    read: fn(&mut Table) -> Result<T, ParseError>,
) -> impl Iterator<Item = Result<Reading<T>, ParseError>> {
    tables(text, &BOARDS).map(move |table| {
        let mut table = table.map_err(ParseError::of_fault)?;
        read(&mut table).map(|value| table.reading(value))
    })
}

/// Blank text is the board of size 0.
pub(super) fn only<T>(
    mut readings: impl Iterator<Item = Result<Reading<T>, ParseError>>,
) -> Result<Option<T>, ParseError> {
    let first = readings.next().transpose()?;
    match readings.next().transpose()? {
        Some(Reading { line, .. }) => {
            Err(ParseError { line, column: 1, kind: ParseErrorKind::SeveralBoards })
        }
        None => Ok(first.map(|reading| reading.value)),
    }
}

impl Placement {
    /// Reads every board of a text, in [any form](Placement#text), lazily. Blank text has none.
    ///
    /// ```
    /// use bachet_queens::Placement;
    ///
    /// assert_eq!(Placement::parse_all("2 4\n1 3").count(), 1);
    /// assert_eq!(Placement::parse_all("Both solutions\n2 4 1 3\n3 1 4 2").count(), 2);
    /// ```
    ///
    /// # Errors
    ///
    /// An item is an error if its board is malformed, or has a square repeated or off the board.
    pub fn parse_all(text: &str) -> impl Iterator<Item = Result<Self, ParseError>> {
        Self::read_all(text).map(|reading| reading.map(|reading| reading.value))
    }

    /// Like [`parse_all`](Self::parse_all), with each board's line, and a note on whatever was
    /// skipped or is in doubt.
    ///
    /// ```
    /// let reading = bachet_queens::Placement::read_all("4\n2 4 1 3").next().unwrap()?;
    /// assert_eq!(reading.value.to_string(), "4x4 a2 b4 c1 d3");
    /// assert!(reading.notes[0].to_string().starts_with("line 1: read as the size"));
    /// # Ok::<(), bachet_queens::ParseError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As for [`parse_all`](Self::parse_all).
    pub fn read_all(text: &str) -> impl Iterator<Item = Result<Reading<Self>, ParseError>> {
        read_all(text, placement)
    }
}

impl Solution {
    /// Reads every solution of a text, as [`Placement::read_all`] does, in a fraction of the memory.
    ///
    /// # Errors
    ///
    /// An item is an error if its board is malformed, or is no solution.
    pub fn read_all(text: &str) -> impl Iterator<Item = Result<Reading<Self>, ParseError>> {
        read_all(text, solution)
    }
}

/// Reads a square such as `b4`, in either case.
impl FromStr for Square {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        lists::square(text.trim()).ok_or_else(|| {
            let line = Word::of_line(text, 1).map_err(ParseError::of_fault);
            line.map_or_else(
                |it| it,
                |line| ParseError::expected(A_SQUARE, &line.part(line.trim())),
            )
        })
    }
}

/// Reads ranks, squares or a diagram; see [the forms](Placement#text).
impl FromStr for Placement {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        only(Self::read_all(text)).map(Option::unwrap_or_default)
    }
}

/// Reads ranks, squares or a diagram; see [the forms](Placement#text). Blank text is the solution
/// of size 0.
impl FromStr for Solution {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        only(Self::read_all(text)).map(Option::unwrap_or_default)
    }
}
