//! Why text could not be read.

use alloc::string::String;

use bachet_core::table::{Fault, Word};

use crate::{Error, MAX_ORDER, TableError, cube};

/// A fault in text, and where it is.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}, column {column}: {kind}")]
#[non_exhaustive]
pub struct ParseError {
    /// The line, from 1.
    pub line: usize,
    /// The character within the line, from 1.
    pub column: usize,
    /// What is wrong there.
    pub kind: ParseErrorKind,
}

/// The cause of a [`ParseError`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseErrorKind {
    /// The text holds no square.
    #[error("there is no square here")]
    Empty,
    /// A word is not what its place calls for.
    #[error("expected {expected}, found {found:?}")]
    #[non_exhaustive]
    Unexpected {
        /// What would be accepted, in words.
        expected: &'static str,
        /// The start of the word.
        found: String,
    },
    /// A number does not fit in an `i64`.
    #[error("{found} is out of range: entries must fit in a signed 64-bit integer")]
    #[non_exhaustive]
    OutOfRange {
        /// The start of the number.
        found: String,
    },
    /// A cell is blank, which only a [`Puzzle`](crate::Puzzle) allows.
    #[error("this cell is blank, but a full square is needed")]
    Blank,
    /// A row is not as long as the others.
    #[error("this row has {length} entries, but the others have {expected}")]
    #[non_exhaustive]
    Ragged {
        /// Its length.
        length: usize,
        /// The length of most rows.
        expected: usize,
    },
    /// The rows are of one length, which is not their number.
    #[error("{rows} × {columns} entries do not make a square")]
    #[non_exhaustive]
    NotSquare {
        /// The number of rows.
        rows: usize,
        /// Their length.
        columns: usize,
    },
    /// There are more rows, or more entries in a row, than [`MAX_ORDER`].
    #[error("this is past the limit of {MAX_ORDER} rows and columns")]
    TooLarge,
    /// The text is well formed, but what it describes is not valid.
    #[error(transparent)]
    Invalid(Error),
    /// One square was wanted, and a second begins here.
    #[error("expected one square, but here is a second")]
    SeveralSquares,
    /// The text is no table, for a reason that has nothing to do with squares.
    #[error(transparent)]
    Table(TableError),
    /// A layer of a cube is not as large as the first.
    #[error("this layer is of order {order}, but the first is of order {expected}")]
    #[non_exhaustive]
    LayerOrder {
        /// Its order.
        order: usize,
        /// That of the first layer.
        expected: usize,
    },
    /// The number of layers is no power of their order.
    #[error(
        "a cube of order {order} has {order} layers, and a hypercube a power of that, but here are {layers}"
    )]
    #[non_exhaustive]
    LayerCount {
        /// How many there are.
        layers: usize,
        /// Their order.
        order: usize,
    },
    /// A cube has more cells than [`cube::MAX_CELLS`], or than memory holds.
    #[error("this is past the limit of {} cells, or of memory", cube::MAX_CELLS)]
    TooManyCells,
}

impl ParseError {
    pub(super) fn at(word: &Word, kind: ParseErrorKind) -> Self {
        Self { line: word.line(), column: word.column(), kind }
    }

    pub(crate) fn unknown_name(text: &str, expected: &'static str) -> Self {
        Self {
            line: 1,
            column: 1,
            kind: ParseErrorKind::Unexpected { expected, found: excerpt(text) },
        }
    }

    pub(super) fn unexpected(word: &Word, expected: &'static str) -> Self {
        Self::at(word, ParseErrorKind::Unexpected { expected, found: excerpt(word) })
    }

    pub(super) fn of_fault(Fault { word, cause }: Fault) -> Self {
        let kind = match cause {
            TableError::Ragged { length, expected, .. } => {
                ParseErrorKind::Ragged { length, expected }
            }
            TableError::NotSquare { rows: 0, .. } => ParseErrorKind::Empty,
            TableError::NotSquare { rows, columns, .. } => {
                ParseErrorKind::NotSquare { rows, columns }
            }
            TableError::TooLarge => ParseErrorKind::TooLarge,
            cause => ParseErrorKind::Table(cause),
        };
        Self::at(&word, kind)
    }
}

/// As much of a word as suits a message.
pub(super) fn excerpt(word: &str) -> String {
    const LONGEST: usize = 40;
    word.chars().take(LONGEST).chain(word.chars().nth(LONGEST).map(|_| '…')).collect()
}
