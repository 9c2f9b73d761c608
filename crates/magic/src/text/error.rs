//! Why text could not be read.

use alloc::string::String;

use crate::{Error, MAX_ORDER};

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
}

impl ParseError {
    /// A fault at the start of `part`, which is a slice of `text`. Places are worked out only here,
    /// so that reading need not track them.
    pub(super) fn at(text: &str, part: &str, kind: ParseErrorKind) -> Self {
        let offset = part.as_ptr().addr().wrapping_sub(text.as_ptr().addr());
        let before = text.get(..offset).unwrap_or("").trim_start_matches('\u{feff}');
        let line = before.matches(['\n', '\r']).count() - before.matches("\r\n").count() + 1;
        let column = before.chars().rev().take_while(|it| !matches!(it, '\n' | '\r')).count() + 1;
        Self { line, column, kind }
    }

    pub(crate) fn unknown_name(text: &str, names: &'static str) -> Self {
        Self::unexpected(text, text, names)
    }

    pub(crate) fn unexpected(text: &str, part: &str, expected: &'static str) -> Self {
        Self::at(text, part, ParseErrorKind::Unexpected { expected, found: excerpt(part) })
    }
}

/// As much of a word as suits a message.
pub(super) fn excerpt(word: &str) -> String {
    const LONGEST: usize = 40;
    word.chars().take(LONGEST).chain(word.chars().nth(LONGEST).map(|_| '…')).collect()
}
