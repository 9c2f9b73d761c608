//! What can be wrong with text.

use alloc::string::String;

use bachet_core::table::{Fault, Frame, Word};

use crate::{Error, TableError};

/// The most characters of a bad word that an error repeats.
const QUOTED_LENGTH: usize = 24;

/// Text that cannot be read, with the place and the cause.
///
/// ```
/// use bachet_queens::Solution;
///
/// let error = "2 4 x 3".parse::<Solution>().unwrap_err();
/// assert_eq!((error.line, error.column), (1, 5));
/// assert_eq!(error.to_string(), r#"line 1, column 5: expected a rank from 1, found "x""#);
/// ```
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
    /// A word is not what its place calls for.
    #[error("expected {expected}, found {found:?}")]
    #[non_exhaustive]
    Unexpected {
        /// What would be accepted, in words.
        expected: &'static str,
        /// The start of the word.
        found: String,
    },
    /// The text holds more than one board, or lines of ranks that do not make one between them.
    #[error(
        "expected one board, with its ranks on one line or one to a line; write a pair of coordinates as a square such as b4"
    )]
    SeveralBoards,
    /// The text is well formed, but what it describes is not valid.
    #[error(transparent)]
    Invalid(#[from] Error),
    /// The text is no table, for a reason that has nothing to do with queens.
    #[error(transparent)]
    Table(TableError),
}

impl ParseError {
    pub(super) fn at(word: &Word, kind: impl Into<ParseErrorKind>) -> Self {
        Self { line: word.line(), column: word.column(), kind: kind.into() }
    }

    pub(super) fn expected(expected: &'static str, word: &Word) -> Self {
        let found = word.chars().take(QUOTED_LENGTH).collect();
        Self::at(word, ParseErrorKind::Unexpected { expected, found })
    }

    pub(crate) fn unknown_name(text: &str, names: &'static str) -> Self {
        let found = text.trim().chars().take(QUOTED_LENGTH).collect();
        Self { line: 1, column: 1, kind: ParseErrorKind::Unexpected { expected: names, found } }
    }

    pub(super) fn of_fault(Fault { word, cause }: Fault) -> Self {
        Self::at(&word, ParseErrorKind::Table(cause))
    }
}

/// The side of a board or a Latin square.
pub(super) fn side(frame: &Frame<'_>) -> Result<usize, ParseError> {
    frame.order().map_err(|fault| match fault.cause {
        TableError::Ragged { row, length: cells, expected: rows, .. }
            if rows == frame.rows.len() =>
        {
            ParseError::at(&frame.rows[row][0], Error::NotSquare { row, cells, rows })
        }
        _ => ParseError::of_fault(fault),
    })
}
