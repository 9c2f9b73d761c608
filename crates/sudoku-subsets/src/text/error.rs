//! Text that is refused.

use alloc::string::String;
use core::fmt;

use bachet_core::table::{Fault, Word};

use crate::{Cell, Error, MAX_LINE_BYTES, TableError};

/// How much of a wrong word an error quotes.
const QUOTED_CHARS: usize = 30;

/// What is wrong with a text, and where.
///
/// ```
/// use bachet_sudoku_subsets::Grid;
///
/// let error = format!("1234?{}", ".".repeat(76)).parse::<Grid>().unwrap_err();
/// assert_eq!((error.line, error.column, error.cell), (1, 5, "r1c5".parse().ok()));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub struct ParseError {
    /// The line, from 1.
    pub line: usize,
    /// The character within the line, from 1.
    pub column: usize,
    /// The cell of the puzzle, if the fault is in one.
    pub cell: Option<Cell>,
    /// What is wrong there.
    pub kind: ParseErrorKind,
}

impl ParseError {
    pub(crate) fn new(line: usize, column: usize, kind: ParseErrorKind) -> Self {
        Self { line, column, cell: None, kind }
    }

    pub(crate) fn at(word: &Word, kind: ParseErrorKind) -> Self {
        Self::new(word.line(), word.column(), kind)
    }

    pub(crate) fn unexpected(word: &Word, expected: &'static str) -> Self {
        Self { line: word.line(), column: word.column(), ..Self::unknown_name(word, expected) }
    }

    pub(crate) fn unknown_name(text: &str, expected: &'static str) -> Self {
        let found = text.trim().chars().take(QUOTED_CHARS).collect();
        let column = 1 + text.chars().take_while(|it| it.is_whitespace()).count();
        Self::new(1, column, ParseErrorKind::Unexpected { expected, found })
    }

    /// Blames the first character of `word`.
    pub(super) fn stray(word: &Word) -> Self {
        Self::at(word, ParseErrorKind::Stray { found: word.chars().next().unwrap_or(' ') })
    }

    pub(crate) fn of_fault(Fault { word, cause }: Fault) -> Self {
        Self::at(&word, ParseErrorKind::Table(cause))
    }

    /// Blames the cell at `index`, if there is such a cell.
    pub(super) fn in_cell(self, index: usize) -> Self {
        Self { cell: Cell::from_index(index).ok(), ..self }
    }
}

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}, column {}", self.line, self.column)?;
        if let Some(cell) = self.cell {
            write!(f, " ({cell})")?;
        }
        write!(f, ": {}", self.kind)
    }
}

/// The cause of a [`ParseError`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseErrorKind {
    /// A character is neither a digit, a blank nor a separator.
    #[error("stray character {found:?}; a cell is a digit from 1 to 9, or one of . 0 _ - * x X")]
    #[non_exhaustive]
    Stray {
        /// The character.
        found: char,
    },
    /// A line is neither a row nor a whole puzzle.
    #[error("wrong number of cells: found {found}, but a puzzle has 81 and a row has 9")]
    #[non_exhaustive]
    CellCount {
        /// How many cells it has.
        found: usize,
    },
    /// A grid has too few or too many rows.
    #[error("wrong number of rows: found {found}, but a grid has 9")]
    #[non_exhaustive]
    RowCount {
        /// How many rows it has.
        found: usize,
    },
    /// A word is not what its place calls for.
    #[error("expected {expected}, found {found:?}")]
    #[non_exhaustive]
    Unexpected {
        /// What would be accepted, in words.
        expected: &'static str,
        /// The start of the word.
        found: String,
    },
    /// A line is longer than [`MAX_LINE_BYTES`].
    #[error("the line is over the limit of {MAX_LINE_BYTES} bytes")]
    LineTooLong,
    /// The text is empty, or all comments.
    #[error("there is no puzzle")]
    Empty,
    /// One puzzle was wanted, and a second begins here.
    #[error("expected one puzzle, but here is a second")]
    SeveralPuzzles,
    /// The text is well formed, but what it describes is not valid, as when a digit is repeated.
    #[error(transparent)]
    Invalid(Error),
    /// The text is no table, for a reason that has nothing to do with sudoku.
    #[error(transparent)]
    Table(TableError),
    /// The text is well formed, but it is no valid [layout](crate::layout), or no grid on one.
    #[error(transparent)]
    Layout(crate::layout::Error),
}
