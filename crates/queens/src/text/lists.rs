//! Boards that are listed: a rank for each file, or the squares of the pieces.

use alloc::vec::Vec;

use bachet_core::internal::Sort;
use bachet_core::table::{Row, Word, side_of_square, whole_number};

use super::error::{ParseError, ParseErrorKind};
use crate::board::size::{self, BYTES_A_PIECE};
use crate::{MAX_SIZE, Note, Piece, Square};

pub(super) const A_SQUARE: &str = "a square such as b4";
pub(super) const A_RANK: &str = "a rank from 1";

/// Fewer ranks on a line are likelier a pair of coordinates, or a piece of a board, than a board.
pub(super) const FEWEST_RANKS: usize = 3;

/// Ranks of one digit may stand side by side.
pub(super) const LARGEST_COMPACT: usize = 9;

/// On a wider board, `QA` is a file.
const LETTERS: usize = 26;

/// The memory for a rank as it is read, as it is kept, and for its lines while they are checked.
const BYTES_A_RANK: u64 = 24;

/// A board that has been read but not yet checked.
pub(super) struct Draft {
    pub(super) size: usize,
    /// Each piece, and the word that put it there.
    pub(super) pieces: Vec<(Square, Piece, Word)>,
}

#[inline]
pub(super) fn number(word: &str) -> Option<usize> {
    whole_number(word).ok()?.try_into().ok()
}

/// Leaves `rows` with a word for each file, and gives their ranks from 0.
pub(super) fn ranks(rows: &mut Vec<Row>, notes: &mut Vec<Note>) -> Result<Vec<usize>, ParseError> {
    let count = |rows: &[Row]| rows.iter().map(|row| row.filled().count()).sum::<usize>();
    if let [first, rest @ ..] = &rows[..]
        && let [word] = &first.words[..]
        && let size @ 2.. = count(rest)
        && number(word) == Some(size)
        && rest
            .iter()
            .flat_map(Row::filled)
            .all(|word| number(word).is_some_and(|rank| rank <= size) || rest.len() == 1)
    {
        notes.push(Note::at(word, "read as the size of the board, since that many ranks follow"));
        rows.remove(0);
    }
    if count(rows) == 1 {
        rows[0] = spelled(&rows[0]);
    }
    let size = count(rows);
    size::affordable(size, BYTES_A_RANK)
        .map_err(|error| ParseError::at(&rows[0].words[0], error))?;
    let mut ranks = Vec::with_capacity(size);
    for row in &*rows {
        // Passing over an empty cell would shift every later queen by a file. Tabs may only align.
        let cells = row.words[..row.used()].iter().skip_while(|word| word.is_empty());
        let has_gaps = cells.clone().any(|word| word.is_empty());
        let gaps_are_cells = has_gaps && row.words[0].context().contains([',', ';']);
        for word in cells.filter(|word| gaps_are_cells || !word.is_empty()) {
            ranks.push(number(word).ok_or_else(|| ParseError::unexpected(word, A_RANK))?);
        }
    }
    // A long solution may be wrapped, but a list of boards or a table of pairs repeats its numbers.
    if let Some(second) = rows.iter().filter(|row| row.filled().nth(1).is_some()).nth(1) {
        let mut sorted = ranks.clone();
        sorted.arrange();
        if sorted.array_windows().any(|[rank, next]| rank == next) {
            return Err(ParseError::at(&second.words[0], ParseErrorKind::SeveralBoards));
        }
    }
    if !ranks.contains(&0) {
        ranks.iter_mut().for_each(|rank| *rank -= 1);
    } else if let Some(top) =
        rows.iter().flat_map(Row::filled).find(|word| number(word) >= Some(size))
    {
        return Err(ParseError::unexpected(
            top,
            "a rank below the size, since a 0 shows that they count from 0",
        ));
    }
    Ok(ranks)
}

/// A lone word of digits, taken a digit at a time.
fn spelled(row: &Row) -> Row {
    let is_compact = |word: &&Word| {
        word.len() <= LARGEST_COMPACT && word.bytes().all(|byte| byte.is_ascii_digit())
    };
    row.filled().find(is_compact).map_or_else(|| row.clone(), |word| Row::new(word.letters()))
}

/// Whether one row is a board by itself: it states its size, or is as full as its board is wide.
pub(super) fn is_board(row: &Row) -> bool {
    if row.stated_size().is_some() || is_listed_in_brackets(row) {
        return true;
    }
    let compact = (row.filled().count() == 1).then(|| spelled(row));
    let words = compact.as_ref().unwrap_or(row).filled();
    let size = words.clone().count();
    let is_on_board = |word: &Word| match number(word) {
        Some(rank) => rank <= size,
        None => {
            piece_on(word, false).is_some_and(|(square, _)| square.file.max(square.rank) < size)
        }
    };
    // Zeros and ones, perhaps after a label, are a row of a matrix.
    let cells = words.clone().skip(1).map(|word| number(word));
    let is_matrix = cells.clone().all(|cell| matches!(cell, Some(0 | 1)))
        && cells.clone().any(|cell| cell == Some(0));
    size >= FEWEST_RANKS && words.clone().all(is_on_board) && !is_matrix
}

/// Whether a row is squares as a program lists them, on one line or indented. However few they are,
/// they are a board, so a player's `queens` go before a `solution` beside them.
fn is_listed_in_brackets(row: &Row) -> bool {
    let line = row.words[0].context();
    row.words.iter().all(|word| square(word).is_some())
        && (line.contains('[') || line.starts_with([' ', '\t']))
        && line.contains(['"', '\''])
}

pub(super) fn squares(rows: &[Row], notes: &mut Vec<Note>) -> Result<Draft, ParseError> {
    let mut words = rows.iter().flat_map(Row::filled).peekable();
    let stated =
        words.next_if(|word| side_of_square(word).is_some()).and_then(|word| side_of_square(word));
    let stated = stated.or(rows[0].stated_size());
    let count = words.clone().count();
    size::affordable(count, BYTES_A_PIECE)
        .map_err(|error| ParseError::at(&rows[0].words[0], error))?;
    let is_wide = stated.unwrap_or(count) > LETTERS;
    if let Some(word) = words.clone().find(|word| piece_on(word, is_wide) != piece_on(word, true)) {
        notes.push(Note::at(
            word,
            format_args!("read {} as a piece on a square, not as a file past z", &**word),
        ));
    }
    let piece = |word: &Word| match piece_on(word, is_wide) {
        Some((square, piece)) => Ok((square, piece, word.clone())),
        None => Err(ParseError::unexpected(word, A_SQUARE)),
    };
    let pieces: Vec<_> = words.map(piece).collect::<Result<_, _>>()?;
    let reach = pieces.iter().map(|(square, ..)| square.file.max(square.rank)).max();
    Ok(Draft {
        size: stated.unwrap_or(reach.map_or(0, |reach| reach.min(MAX_SIZE - 1) + 1)),
        pieces,
    })
}

/// A square whose letters are all in one case.
pub(super) fn square(word: &str) -> Option<Square> {
    let (letters, digits) = word.split_at(word.find(|letter: char| letter.is_ascii_digit())?);
    if letters.contains(char::is_uppercase) && letters.contains(char::is_lowercase) {
        return None;
    }
    let file = letters.bytes().try_fold(0u128, |file, letter| {
        let digit = letter.is_ascii_alphabetic().then(|| letter.to_ascii_lowercase() - b'a' + 1)?;
        file.checked_mul(LETTERS as u128)?.checked_add(digit.into())
    });
    let index = |from_one: u128| from_one.checked_sub(1)?.try_into().ok();
    Some(Square::new(index(file?)?, index(digits.parse().ok()?)?))
}

/// Reads `b4` for a queen, or `Nb4` for another piece. `QA4` may be either, and is a queen on the file
/// `qa` if the board `is_wide`.
pub(super) fn piece_on(word: &str, is_wide: bool) -> Option<(Square, Piece)> {
    let mut letters = word.chars();
    let named = letters
        .next()
        .and_then(Piece::from_letter)
        .and_then(|piece| Some((square(letters.as_str())?, piece)));
    let queen = square(word).map(|square| (square, Piece::Queen));
    if is_wide { queen.or(named) } else { named.or(queen) }
}
