//! Reading squares, placements and solutions.

use alloc::vec::Vec;
use core::str::FromStr;

use super::error::Fault;
use super::{ParseError, ParseErrorKind, diagram, tokens};
use crate::board::size::{self, BYTES_A_PIECE};
use crate::{Error, MAX_SIZE, Piece, Placement, Solution, Square};

/// A piece, and the part of the text that put it there.
#[derive(Clone, Copy)]
pub(super) struct Entry<'a> {
    pub(super) square: Square,
    pub(super) piece: Piece,
    pub(super) at: &'a str,
}

/// A board that has been read but not yet checked.
pub(super) struct Draft<'a> {
    pub(super) size: usize,
    pub(super) entries: Vec<Entry<'a>>,
}

impl<'a> Draft<'a> {
    fn placement(&self, body: &'a str) -> Result<Placement, Fault<'a>> {
        size::affordable(self.entries.len(), BYTES_A_PIECE).map_err(|e| Fault::new(body, e))?;
        let mut placement = Placement::new(self.size).map_err(|error| Fault::new(body, error))?;
        for &Entry { square, piece, at } in &self.entries {
            placement.place(square, piece).map_err(|error| Fault::new(at, error))?;
        }
        Ok(placement)
    }

    fn solution(&self, body: &'a str) -> Result<Solution, Fault<'a>> {
        Solution::try_from(&self.placement(body)?).map_err(|error| {
            let entry = self.entries.iter().find(|entry| Some(entry.square) == culprit(&error));
            Fault::new(entry.map_or(body, |entry| entry.at), error)
        })
    }
}

fn culprit(error: &Error) -> Option<Square> {
    match *error {
        Error::Attack { second: square, .. }
        | Error::OffBoard { square, .. }
        | Error::NotAQueen { square, .. } => Some(square),
        _ => None,
    }
}

enum Form {
    Ranks,
    Squares,
    Diagram,
}

impl Form {
    fn of(body: &str) -> Self {
        let Some(first) = tokens::all_words(body).next() else { return Self::Ranks };
        if diagram::is_diagram(body) {
            Self::Diagram
        } else if first.starts_with(char::is_alphabetic) || tokens::board_size(first).is_some() {
            Self::Squares
        } else {
            Self::Ranks
        }
    }

    fn draft<'a>(&self, body: &'a str) -> Result<Draft<'a>, Fault<'a>> {
        match self {
            Self::Diagram => diagram::read(body),
            Self::Squares => squares(body),
            Self::Ranks => {
                let ranks = ranks(body, BYTES_A_PIECE)?;
                let entry = |(file, (&rank, at))| Entry {
                    square: Square::new(file, rank),
                    piece: Piece::Queen,
                    at,
                };
                let entries = ranks.iter().zip(rank_words(body)).enumerate().map(entry).collect();
                Ok(Draft { size: ranks.len(), entries })
            }
        }
    }
}

/// A word for each file. A lone word of up to nine digits is taken a digit at a time.
fn rank_words(body: &str) -> impl Iterator<Item = &str> {
    let mut words = tokens::all_words(body);
    let compact = words.next().filter(|word| {
        word.len() <= 9 && word.bytes().all(|b| b.is_ascii_digit()) && words.next().is_none()
    });
    let digits = compact.into_iter().flat_map(|word| word.split_inclusive(|_| true));
    digits.chain(tokens::all_words(body).skip(usize::from(compact.is_some())))
}

fn ranks(body: &str, bytes_a_queen: u64) -> Result<Vec<usize>, Fault<'_>> {
    let size = rank_words(body).count();
    size::affordable(size, bytes_a_queen).map_err(|error| Fault::new(body, error))?;
    let mut ranks = Vec::with_capacity(size);
    for word in rank_words(body) {
        let rank = tokens::number(word).and_then(|rank| rank.checked_sub(1));
        ranks.push(rank.ok_or_else(|| Fault::expected("a rank from 1", word))?);
    }
    if let Some(gap) = tokens::lines(body).find_map(gap) {
        return Err(Fault::expected("a rank from 1", gap));
    }
    // A long solution may be wrapped, but a list of boards or a table of pairs repeats its numbers.
    let mut long_lines = tokens::lines(body).filter(|line| tokens::words(line).nth(1).is_some());
    if let Some(second) = long_lines.nth(1) {
        let mut sorted = ranks.clone();
        sorted.sort_unstable();
        if sorted.array_windows().any(|[a, b]| a == b) {
            return Err(Fault::new(second, ParseErrorKind::SeveralBoards));
        }
    }
    Ok(ranks)
}

/// An empty cell amid the others. Passing over it would shift every later queen by a file.
fn gap(line: &str) -> Option<&str> {
    let inner = line.trim_matches(|letter: char| !letter.is_ascii_digit());
    inner.split([',', ';']).find(|field| !inner.is_empty() && field.trim().is_empty())
}

fn squares(body: &str) -> Result<Draft<'_>, Fault<'_>> {
    let stated = tokens::all_words(body).next().and_then(tokens::board_size);
    let words = tokens::all_words(body).skip(usize::from(stated.is_some()));
    size::affordable(words.clone().count(), BYTES_A_PIECE).map_err(|e| Fault::new(body, e))?;
    let entry = |at| match tokens::piece_on_square(at) {
        Some((square, piece)) => Ok(Entry { square, piece, at }),
        None => Err(Fault::expected(A_SQUARE, at)),
    };
    let entries: Vec<_> = words.map(entry).collect::<Result<_, _>>()?;
    let reach = entries.iter().map(|entry| entry.square.file.max(entry.square.rank)).max();
    let smallest = reach.map_or(0, |reach| reach.min(MAX_SIZE - 1) + 1);
    Ok(Draft { size: stated.unwrap_or(smallest), entries })
}

const A_SQUARE: &str = "a square such as b4";

/// Reads a square such as `b4`, in either case.
impl FromStr for Square {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let word = text.trim();
        tokens::square(word).ok_or_else(|| Fault::expected(A_SQUARE, word).locate(text))
    }
}

/// Reads ranks, squares or a diagram; see [the forms](Placement#text).
impl FromStr for Placement {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        placement(tokens::body(text)).map_err(|fault| fault.locate(text))
    }
}

fn placement(body: &str) -> Result<Placement, Fault<'_>> {
    Form::of(body).draft(body)?.placement(body)
}

impl Placement {
    /// Reads one board in any form, or a list with a board on each line, lazily. Blank text has
    /// none.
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
        let body = tokens::body(text);
        let lines = tokens::filled_lines(body);
        let is_list = is_list(body);
        let whole = lines.clone().next().filter(|_| !is_list).map(|_| body);
        let boards = whole.into_iter().chain(lines.take_while(move |_| is_list));
        boards.map(|board| placement(board).map_err(|fault| fault.locate(text)))
    }
}

/// Whether the first two lines are each a board, and cannot be parts of one: they state their size,
/// or are as full as their board is wide.
fn is_list(body: &str) -> bool {
    let is_whole = |line: &str| {
        let sized = tokens::words(line).next().and_then(tokens::board_size).is_some();
        sized || placement(line).is_ok_and(|board| board.size() > 2 && board.len() == board.size())
    };
    let mut lines = tokens::filled_lines(body);
    let pair = lines.next().zip(lines.next());
    pair.is_some_and(|(first, second)| is_whole(first) && is_whole(second))
        && !diagram::is_diagram(body)
}

/// Reads ranks, squares or a diagram; see [the forms](Placement#text). Blank text is the solution
/// of size 0.
impl FromStr for Solution {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let body = tokens::body(text);
        let solution = match Form::of(body) {
            // Huge solutions come as ranks, which need no draft and no placement.
            Form::Ranks => ranks(body, 24).and_then(|ranks| {
                Self::new(ranks).map_err(|error| {
                    let word = culprit(&error).and_then(|square| rank_words(body).nth(square.file));
                    Fault::new(word.unwrap_or(body), error)
                })
            }),
            form => form.draft(body).and_then(|draft| draft.solution(body)),
        };
        solution.map_err(|fault| fault.locate(text))
    }
}
