//! Reading squares, placements and solutions.

use alloc::vec::Vec;
use core::str::FromStr;

use bachet_core::table::{
    self, Fit, Grammar, Row, Streamed, Table, Token, Word, is_missing, side_of_square, tables,
};

use super::diagram;
use super::error::{ParseError, ParseErrorKind};
use super::lists::{self, A_RANK, A_SQUARE, Draft, FEWEST_RANKS, number};
use crate::board::size::{self, BYTES_A_PIECE};
use crate::{Error, MAX_SIZE, Piece, Placement, Reading, Solution, Square};

const BOARDS: Grammar = Grammar {
    token,
    fit: |rows| if is_board(rows) { Fit::Yes } else { Fit::No },
    keys: &["ranks", "squares", "queens", "board", "solution", "solutions"],
    draws_hashes,
    answers: &[],
    asides: &["crosses"],
    longest: MAX_SIZE,
};

/// Whether a line is nothing but a drawn row, with or without its label.
fn draws_hashes(line: &str) -> bool {
    let drawn = line.trim_matches(|symbol: char| symbol.is_ascii_digit() || symbol == ' ');
    let mut words = drawn.split([' ', '\t', ',', ';', '|', '"', '\'', '[', ']']);
    drawn != "#" && words.all(|word| diagram::strays(word) == 0 && !word.contains(['0', '1']))
}

fn token(word: &str) -> Token {
    // A heading such as `Sheet1` would pass for a piece on a very distant file.
    let is_heading =
        || word.starts_with(char::is_uppercase) && word.matches(char::is_lowercase).count() > 3;
    if number(word).is_some() || diagram::mark(word).is_some() {
        Token::Cell
    } else if diagram::is_fen(word) {
        Token::Whole
    } else if side_of_square(word).is_some()
        || diagram::is_run(word)
        || lists::piece_on(word, true).is_some() && !is_heading()
    {
        Token::Cell
    } else {
        Token::Text
    }
}

fn is_board(rows: &[Row]) -> bool {
    /// So many of the last rows show whether the rows have labels.
    const SAMPLE: usize = 8;

    match rows {
        [row] => {
            lists::is_board(row) || diagram::is_rows_as_words(row) || diagram::is_fen(&row.words[0])
        }
        [.., last] => {
            let width: usize = last.words.iter().map(|word| diagram::cells(word)).sum();
            // A label or a delimiter may stand at either end of each row.
            let is_spare = |end: fn(&[Word]) -> Option<&Word>| {
                let mut words = rows.iter().rev().take(SAMPLE).filter_map(|row| end(&row.words));
                let is_label =
                    |word: &Word| diagram::mark(word).is_none() && !diagram::is_run(word);
                words.clone().all(|word| word.is_empty()) || words.any(is_label)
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
    if let Some(key) = table.rows[0].asides.first() {
        return Err(ParseError::unexpected(key, "a board, and not the game of a region puzzle"));
    }
    if let [row] = &table.rows[..]
        && let [word] = &row.words[..]
        && is_missing(word)
    {
        return Err(ParseError::unexpected(word, "a board"));
    }
    if diagram::is_diagram(&table.rows) {
        let slip = table.slips(&BOARDS).into_iter().flatten().next().cloned();
        let draft = diagram::read(&mut table.rows, &mut table.notes);
        return match &slip {
            Some(slip) if draft.is_err() || table.is_short() => {
                Err(ParseError::unexpected(slip, "`Q` or `.`"))
            }
            _ => draft.map(Board::Pieces),
        };
    }
    table.rows.retain(|row| !row.is_filler());
    // A list has no shape to show that a line of it was taken for a title.
    let [above, below] = table.slips(&BOARDS);
    let is_wide = table.rows[table.rows.len() - 1].words.len() >= FEWEST_RANKS;
    match (above, below) {
        (Some(slip), _) if is_wide => Err(slip_in_list(slip, &table.rows[0])),
        (_, Some(slip)) if is_wide || !is_board(&table.rows) => {
            Err(slip_in_list(slip, &table.rows[0]))
        }
        _ if has_squares(&table.rows[0]) => {
            lists::squares(&table.rows, &mut table.notes).map(Board::Pieces)
        }
        _ => lists::ranks(&mut table.rows, &mut table.notes).map(Board::Ranks),
    }
}

fn has_squares(list: &Row) -> bool {
    list.filled().next().is_some_and(|first| {
        first.starts_with(char::is_alphabetic) && !is_missing(first)
            || side_of_square(first).is_some()
    })
}

fn slip_in_list(slip: &Word, list: &Row) -> ParseError {
    ParseError::unexpected(slip, if has_squares(list) { A_SQUARE } else { A_RANK })
}

fn placement(table: &mut Table) -> Result<Placement, ParseError> {
    let board = board(table)?;
    let draft = match board {
        Board::Pieces(draft) => draft,
        Board::Ranks(ranks) => {
            size::affordable(ranks.len(), BYTES_A_PIECE)
                .map_err(|error| ParseError::at(table.start(), error))?;
            let squares = ranks.iter().enumerate().map(|(file, &rank)| Square::new(file, rank));
            let pieces = squares.zip(table.rows.iter().flat_map(Row::filled));
            Draft {
                size: ranks.len(),
                pieces: pieces.map(|(square, word)| (square, Piece::Queen, word.clone())).collect(),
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
            let word = culprit(&error)
                .and_then(|square| table.rows.iter().flat_map(Row::filled).nth(square.file));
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

/// The solution of a long text that holds one, if its ranks can be streamed.
fn streamed_solution(text: &str) -> Option<Reading<Solution>> {
    let read_sample = |sample: &str| {
        let reading =
            table::only(read_all(sample, board), ParseErrorKind::SeveralBoards).ok()??;
        Some(reading.map(|board| match board {
            Board::Ranks(ranks) => ranks.into_iter().map(|rank| rank as i64 + 1).collect(),
            Board::Pieces(_) => Vec::new(),
        }))
    };
    let Streamed::<u32> { numbers: ranks, widths, line } = Streamed::of(text, read_sample)?;
    let lowest = if ranks.contains(&0) { 0 } else { 1 };
    let first_row = &ranks[..widths[0]];
    let starts_with_board = (FEWEST_RANKS..ranks.len()).contains(&first_row.len())
        && first_row.iter().all(|&rank| rank as usize <= first_row.len());
    let may_start_with_size = lowest == 0 && ranks[0] as usize == ranks.len() - 1;
    if starts_with_board || may_start_with_size {
        return None;
    }
    let solution = Solution::new(ranks.into_iter().map(|rank| rank as usize - lowest)).ok()?;
    Some(Reading::new(solution, line, Vec::new()))
}

/// The only item of a text, if it is not blank. It is refused if cells were skipped.
pub(super) fn only<T>(
    readings: impl Iterator<Item = Result<Reading<T>, ParseError>>,
) -> Result<Option<T>, ParseError> {
    table::only(readings, ParseErrorKind::SeveralBoards)?.map(Reading::whole).transpose()
}

fn read_all<T>(
    text: &str,
    read: fn(&mut Table) -> Result<T, ParseError>,
) -> impl Iterator<Item = Result<Reading<T>, ParseError>> {
    let mut last_slip = None;
    let boards = tables(text, &BOARDS).flat_map(move |table| match table {
        Ok(table) => with_slips_apart(table, &mut last_slip),
        Err(fault) => [Some(Err(fault.into())), None, None],
    });
    boards.flatten().map(move |table| {
        let mut table = table?;
        read(&mut table).map(|value| table.reading(value))
    })
}

/// In a list with a board on each line, a line with a word in it is a bad board of its own, and spoils
/// neither neighbour. Both see it, so `last_slip` has the line of the last that was given.
fn with_slips_apart(
    mut table: Table,
    last_slip: &mut Option<usize>,
) -> [Option<Result<Table, ParseError>>; 3] {
    let slips = table.slips(&BOARDS).map(Option::<&Word>::cloned);
    let is_one_line = matches!(&table.rows[..], [row] if lists::is_board(row));
    if slips.iter().all(Option::is_none) || !is_one_line || table.rows[0].words.len() < FEWEST_RANKS
    {
        return [Some(Ok(table)), None, None];
    }
    let [above, below] = slips.map(|slip| {
        let slip = slip?;
        table.notes.retain(|note| note.line() != slip.line());
        let is_new = last_slip.replace(slip.line()) != Some(slip.line());
        is_new.then(|| Err(slip_in_list(&slip, &table.rows[0])))
    });
    [above, Some(Ok(Table::new(table.rows, table.notes))), below]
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
    /// An item is an error if its board is malformed, or has a square repeated or off the board, or if
    /// text beside it that could be cells would be skipped.
    pub fn parse_all(text: &str) -> impl Iterator<Item = Result<Self, ParseError>> {
        Self::read_all(text).map(|reading| reading?.whole())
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
    /// An item is an error if its board is malformed, or has a square repeated or off the board. The
    /// boards after it are still read.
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
        let streamed = streamed_solution(text);
        let unread = if streamed.is_some() { "" } else { text };
        streamed.map(Ok).into_iter().chain(read_all(unread, solution))
    }
}

/// Reads a square such as `b4`, in either case.
impl FromStr for Square {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        lists::square(text.trim()).ok_or_else(|| ParseError::unknown_name(text, A_SQUARE))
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
