//! Boards that are listed: a rank for each file, or the squares of the pieces.

use alloc::vec::Vec;

use bachet_core::table::{Row, Word, whole_number};

use super::{ParseError, ParseErrorKind};
use crate::board::size::{self, BYTES_A_PIECE};
use crate::{MAX_SIZE, Note, Piece, Square};

pub(super) const A_SQUARE: &str = "a square such as b4";
pub(super) const A_RANK: &str = "a rank from 1";

/// Ranks of one digit may stand side by side.
const LARGEST_COMPACT: usize = 9;

/// On a wider board, `QA` is a file.
const LETTERS: usize = 26;

/// A rank as it is read, as it is kept, and its lines while they are checked.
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
        && let ([word], size @ 2..) = (&first.words[..], count(rest))
        && number(word) == Some(size)
        && rest
            .iter()
            .flat_map(Row::filled)
            .all(|it| number(it).is_some_and(|rank| rank <= size) || rest.len() == 1)
    {
        notes.push(Note::at(word, "read as the size of the board, since that many ranks follow"));
        rows.remove(0);
    }
    if count(rows) == 1 {
        rows[0] = spelled(&rows[0]);
    }
    let (start, size) = (&rows[0].words[0], count(rows));
    size::affordable(size, BYTES_A_RANK).map_err(|error| ParseError::at(start, error))?;
    let mut ranks = Vec::with_capacity(size);
    for row in &*rows {
        // Passing over an empty cell would shift every later queen by a file. Tabs may only align.
        let mut gap = None;
        let has_cells = row.words[0].context().contains([',', ';']);
        for word in row.words.iter().skip_while(|it| it.is_empty()) {
            if word.is_empty() {
                gap = gap.or(Some(word)).filter(|_| has_cells);
                continue;
            }
            let word = gap.unwrap_or(word);
            ranks.push(number(word).ok_or_else(|| ParseError::expected(A_RANK, word))?);
        }
    }
    // A long solution may be wrapped, but a list of boards or a table of pairs repeats its numbers.
    if let Some(second) = rows.iter().filter(|row| row.filled().nth(1).is_some()).nth(1) {
        let mut sorted = ranks.clone();
        sorted.sort_unstable();
        if sorted.array_windows().any(|[a, b]| a == b) {
            return Err(ParseError::at(&second.words[0], ParseErrorKind::SeveralBoards));
        }
    }
    if !ranks.contains(&0) {
        ranks.iter_mut().for_each(|rank| *rank -= 1);
    } else if let Some(top) = rows.iter().flat_map(Row::filled).find(|it| number(it) >= Some(size))
    {
        return Err(ParseError::expected(
            "a rank below the size, since a 0 shows that they count from 0",
            top,
        ));
    }
    Ok(ranks)
}

/// A lone word of digits, taken a digit at a time.
fn spelled(row: &Row) -> Row {
    let is_compact =
        |word: &&Word| word.len() <= LARGEST_COMPACT && word.bytes().all(|it| it.is_ascii_digit());
    row.filled().find(is_compact).map_or_else(|| row.clone(), |word| Row::new(word.letters()))
}

/// Whether one row is a board by itself: it states its size, or is as full as its board is wide.
pub(super) fn is_board(row: &Row) -> bool {
    if row.size.is_some()
        || row.label.iter().chain(row.filled().next()).any(|it| board_size(it).is_some())
    {
        return true;
    }
    let compact = (row.filled().count() == 1).then(|| spelled(row));
    let words = compact.as_ref().unwrap_or(row).filled();
    let reach = |word: &Word| {
        number(word)
            .or_else(|| piece_on(word, false).map(|(it, _)| it.file.max(it.rank).saturating_add(1)))
    };
    let (size, reach) = words
        .clone()
        .map(reach)
        .try_fold((0, 0), |(size, most), it| Some((size + 1, it?.max(most))))
        .unwrap_or_default();
    // Zeros and ones, perhaps after a label, are a row of a matrix.
    let mut cells = words.skip(1).map(|word| number(word));
    let is_matrix =
        cells.clone().all(|it| matches!(it, Some(0 | 1))) && cells.any(|it| it == Some(0));
    size > 2 && reach <= size && !is_matrix
}

pub(super) fn squares(rows: &[Row], notes: &mut Vec<Note>) -> Result<Draft, ParseError> {
    let mut words = rows.iter().flat_map(Row::filled).peekable();
    let stated = words
        .next_if(|it| board_size(it).is_some())
        .or(rows[0].label.as_ref())
        .and_then(|it| board_size(it));
    let (stated, count) =
        (stated.or(rows[0].size.map(|size| size as usize)), words.clone().count());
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
        None => Err(ParseError::expected(A_SQUARE, word)),
    };
    let pieces: Vec<_> = words.map(piece).collect::<Result<_, _>>()?;
    let reach = pieces.iter().map(|(square, ..)| square.file.max(square.rank)).max();
    Ok(Draft {
        size: stated.unwrap_or(reach.map_or(0, |reach| reach.min(MAX_SIZE - 1) + 1)),
        pieces,
    })
}

/// The 8 of `8x8`.
pub(super) fn board_size(word: &str) -> Option<usize> {
    let (files, ranks) = word.split_once(['x', 'X', '×'])?;
    files.parse().ok().filter(|_| files == ranks)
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

/// `b4` for a queen, or `Nb4` for another piece.
pub(super) fn piece_on(word: &str, is_wide: bool) -> Option<(Square, Piece)> {
    let mut letters = word.chars();
    let named = letters
        .next()
        .and_then(Piece::from_letter)
        .and_then(|it| Some((square(letters.as_str())?, it)));
    let queen = square(word).map(|square| (square, Piece::Queen));
    if is_wide { queen.or(named) } else { named.or(queen) }
}
