//! Reading any number of puzzles from a stream of bytes.

use alloc::collections::VecDeque;
use alloc::string::String;
use alloc::vec::Vec;
use core::mem;
use core::str::FromStr;

use bachet_core::table::Word;

use super::document::Document;
use super::{ParseError, ParseErrorKind, packed};
use crate::{Grid, Note};

/// The longest line that is read, in bytes. A longer one is an error, and is not held in memory.
pub const MAX_LINE_BYTES: usize = 1 << 20;

/// A puzzle from a file.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Entry {
    /// The puzzle.
    pub grid: Grid,
    /// The line on which it starts, from 1.
    pub line: usize,
    /// What was skipped around it, and which reading was taken where two were possible.
    pub notes: Vec<Note>,
}

/// Reads puzzles from bytes as they come, in constant memory, and finds out their format itself.
///
/// | Format | Looks like |
/// |---|---|
/// | Line, `.sdm` | 81 characters, with `.`, `0`, `_`, `-`, `*`, `x` or `X` for a blank; an id may come before and notes after |
/// | Table | Nine rows, however they are spelled: drawn, as CSV, in Markdown or LaTeX, or in nested brackets |
/// | Pencil marks, `.sdx` | A group of digits for each cell. `5` is a given, `u5` a placed digit and `(5)` a lone mark |
/// | 729 characters | Nine for each cell, as in `12...6...`. A lone digit is a given |
/// | Saved games | Those of SadMan (`.sdk`), Simple Sudoku, OpenSudoku, HoDoKu and SudokuWiki |
///
/// A bad puzzle is one or more errors, and reading goes on after it. A text with no puzzle is an
/// error too. For text in memory, [`read_all`] and `parse::<Grid>()` are shorter.
///
/// ```
/// use std::io::Read;
///
/// use bachet_sudoku_subsets::Reader;
///
/// let text = format!("{0}\n123\n{0}", ".".repeat(81));
/// let (mut file, mut buffer) = (text.as_bytes(), [0; 64]);
///
/// let (mut reader, mut entries) = (Reader::new(), Vec::new());
/// while let count @ 1.. = file.read(&mut buffer)? {
///     entries.extend(reader.feed(&buffer[..count]));
/// }
/// entries.extend(reader.finish());
/// assert!(matches!(&entries[..], [Ok(_), Err(error), Ok(_)] if error.line == 2));
/// # Ok::<(), std::io::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Reader {
    document: Document,
    lines_read: usize,
    /// The start of a line whose end has not come yet.
    partial: Vec<u8>,
    skipping_long_line: bool,
    after_carriage_return: bool,
}

impl Reader {
    /// A reader at the start of a file.
    pub fn new() -> Self {
        Self::default()
    }

    /// Takes the next bytes, cut anywhere, and gives the puzzles that are complete by now. Those that
    /// are not taken from the iterator come again with the next call.
    ///
    /// The text is UTF-8, but other bytes do no harm in titles and comments.
    pub fn feed(
        &mut self,
        mut bytes: &[u8],
    ) -> impl Iterator<Item = Result<Entry, ParseError>> + use<'_> {
        while let Some(&first) = bytes.first() {
            if mem::take(&mut self.after_carriage_return) && first == b'\n' {
                bytes = &bytes[1..];
                continue;
            }
            let Some(end) = self.take_plain_line(bytes).or_else(|| self.take_line(bytes)) else {
                break;
            };
            self.after_carriage_return = bytes[end] == b'\r';
            bytes = &bytes[end + 1..];
        }
        core::iter::from_fn(|| self.document.pop())
    }

    /// Ends the file, and gives the puzzles that were still waiting.
    pub fn finish(mut self) -> impl Iterator<Item = Result<Entry, ParseError>> {
        self.take_line(b"\n");
        self.document.finish();
        core::iter::from_fn(move || self.document.pop())
    }

    /// The fast path for a line of 81 good cells. Returns where the line ends.
    #[inline]
    fn take_plain_line(&mut self, bytes: &[u8]) -> Option<usize> {
        let (cells, [b'\n' | b'\r', ..]) = bytes.split_first_chunk()? else { return None };
        if !self.partial.is_empty() || self.skipping_long_line || !self.document.is_plain() {
            return None;
        }
        let grid = packed::read_plain(cells)?;
        self.lines_read += 1;
        self.document.add_line_puzzle(Ok(grid), self.lines_read);
        Some(cells.len())
    }

    /// Reads one line and returns where it ends, or keeps the bytes if it does not end in them.
    fn take_line(&mut self, bytes: &[u8]) -> Option<usize> {
        let end = bytes.iter().position(|byte| matches!(byte, b'\n' | b'\r'));
        let (piece, number) = (&bytes[..end.unwrap_or(bytes.len())], self.lines_read + 1);
        if !self.skipping_long_line && self.partial.len() + piece.len() > MAX_LINE_BYTES {
            self.skipping_long_line = true;
            self.partial.clear();
            let error = ParseError::new(number, 1, ParseErrorKind::LineTooLong);
            self.document.add_line_puzzle(Err(error), number);
        }
        if !self.skipping_long_line {
            self.partial.extend_from_slice(piece);
        }
        if end.is_some() {
            if let Some(grid) =
                packed::read_field(&self.partial).filter(|_| self.document.is_plain())
            {
                self.document.add_line_puzzle(Ok(grid), number);
            } else {
                match Word::of_line(&String::from_utf8_lossy(&self.partial), number) {
                    Ok(line) => self.document.add_line(&line),
                    Err(fault) => {
                        self.document.add_line_puzzle(Err(ParseError::of_fault(fault)), number);
                    }
                }
            }
            self.partial.clear();
            (self.lines_read, self.skipping_long_line) = (number, false);
        }
        end
    }
}

/// Every puzzle of a text, in any format that a [`Reader`] knows.
///
/// ```
/// use bachet_sudoku_subsets::read_all;
///
/// let text = "# Two puzzles
/// 53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79
/// 4.....8.5.3..........7......2.....6.....8.4......1.......6.3.7.5..2.....1.4......";
/// let entries: Vec<_> = read_all(text).collect::<Result<_, _>>()?;
/// assert_eq!((entries[1].line, entries[1].grid.givens().len()), (3, 17));
/// # Ok::<(), bachet_sudoku_subsets::ParseError>(())
/// ```
///
/// # Errors
///
/// An item is an error for each fault in the text; the puzzles around it are still read.
pub fn read_all(text: &str) -> impl Iterator<Item = Result<Entry, ParseError>> {
    let (mut chunks, mut reader) = (text.as_bytes().chunks(1 << 12), Some(Reader::new()));
    let mut ready = VecDeque::new();
    core::iter::from_fn(move || {
        while ready.is_empty() {
            match chunks.next() {
                Some(chunk) => ready.extend(reader.as_mut()?.feed(chunk)),
                None => ready.extend(reader.take()?.finish()),
            }
        }
        ready.pop_front()
    })
}

/// Reads exactly one puzzle, in any format that a [`Reader`] knows.
impl FromStr for Grid {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        if let Some(grid) = text.as_bytes().try_into().ok().and_then(packed::read_plain) {
            return Ok(grid);
        }
        let mut entries = read_all(text);
        let first = entries.next().ok_or(ParseError::new(1, 1, ParseErrorKind::Empty))??;
        match entries.next().transpose()? {
            None => Ok(first.grid),
            Some(second) => Err(ParseError::new(second.line, 1, ParseErrorKind::SeveralPuzzles)),
        }
    }
}
