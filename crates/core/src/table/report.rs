//! What a reader has to say besides the table.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt::{self, Display};

use super::Word;

pub(super) const MAX_DEPTH: usize = 32;

/// So that a stream of skipped lines takes constant memory.
const MAX_NOTES: usize = 100;

/// Something that was read from a text.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Reading<T> {
    /// What was read.
    pub value: T,
    /// The line on which it starts, from 1.
    pub line: usize,
    /// What its author should be told.
    pub notes: Vec<Note>,
}

impl<T> Reading<T> {
    #[doc(hidden)]
    pub fn new(value: T, line: usize, notes: Vec<Note>) -> Self {
        Self { value, line, notes }
    }
}

/// Says that text which could be cells was skipped, or which of two readings was taken and why.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Note {
    line: usize,
    text: String,
}

impl Note {
    /// The line that it is about, from 1.
    pub const fn line(&self) -> usize {
        self.line
    }

    #[doc(hidden)]
    pub fn at(word: &Word, text: impl Display) -> Self {
        Self { line: word.line(), text: text.to_string() }
    }

    #[doc(hidden)]
    pub fn add_to(self, notes: &mut Vec<Self>) {
        match notes.get_mut(MAX_NOTES) {
            Some(last) => last.text = "more was skipped from here on".into(),
            None => notes.push(self),
        }
    }
}

impl Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}: {}", self.line, self.text)
    }
}

/// Why text is not a table, whatever its cells mean.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum TableError {
    /// A row is not as long as the others.
    #[error("row {} has {length} cells, but the others have {expected}", row + 1)]
    #[non_exhaustive]
    Ragged {
        /// The row, from the top.
        row: usize,
        /// Its length.
        length: usize,
        /// The length of most rows.
        expected: usize,
    },
    /// The rows are of one length, which is not their number.
    #[error("{rows} × {columns} cells do not make a square")]
    #[non_exhaustive]
    NotSquare {
        /// The number of rows.
        rows: usize,
        /// Their length.
        columns: usize,
    },
    /// An object holds two tables, and neither key tells which is meant.
    #[error("there are two tables in one object; keep one, or put it under the key {key:?}")]
    #[non_exhaustive]
    TwoTables {
        /// The key that would tell.
        key: &'static str,
    },
    /// A program transposes the table that it spells.
    #[error("expected no transpose; write the rows as they are meant")]
    Transposed,
    /// More than 32 brackets are open at once.
    #[error("brackets are nested past the limit of {MAX_DEPTH}")]
    TooDeep,
    /// There are far more rows, or cells in a row, than the largest table has.
    #[error("the table is past the limit of size")]
    TooLarge,
    /// The allocator has no room for the table.
    #[error("there is not enough memory to read the table")]
    OutOfMemory,
}

/// A [`TableError`], and where it is.
#[derive(Clone, Debug)]
pub struct Fault {
    /// The place.
    pub word: Word,
    /// The cause.
    pub cause: TableError,
}
