//! What a reader has to say besides the table.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt::{self, Display};

use super::error::TableError;
use super::word::Word;
use crate::parse_error::{Cause, ParseError};

/// The most notes on one table, so that a stream of skipped lines takes constant memory.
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

#[doc(hidden)]
impl<T> Reading<T> {
    pub fn new(value: T, line: usize, notes: Vec<Note>) -> Self {
        Self { value, line, notes }
    }

    pub fn map<U>(self, convert: impl FnOnce(T) -> U) -> Reading<U> {
        Reading::new(convert(self.value), self.line, self.notes)
    }

    /// The value, for a caller such as `parse` that has no way to hand the notes on. So it is an error
    /// if cells were skipped.
    pub fn whole<C: Cause + From<TableError>>(self) -> Result<T, ParseError<C>> {
        match self.notes.iter().find(|note| note.skips_cells) {
            Some(note) => Err(ParseError::new(note.line, 1, TableError::Skipped)),
            None => Ok(self.value),
        }
    }
}

/// The one reading of a text that should hold just one, or `None` if it holds none.
///
/// # Errors
///
/// The error of the first or the second reading, or `several` if there is a second.
pub fn only<T, C: Cause>(
    mut readings: impl Iterator<Item = Result<Reading<T>, ParseError<C>>>,
    several: C,
) -> Result<Option<Reading<T>>, ParseError<C>> {
    let first = readings.next().transpose()?;
    match readings.next().transpose()? {
        Some(second) => Err(ParseError::new(second.line, 1, several)),
        None => Ok(first),
    }
}

/// Says that text which could be cells was skipped, or which of two readings was taken and why.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Note {
    line: usize,
    text: String,
    skips_cells: bool,
}

impl Note {
    /// The line that it is about, from 1.
    pub const fn line(&self) -> usize {
        self.line
    }

    /// Whether text that could be cells was left out, so that `parse` would refuse the whole.
    pub const fn skips_cells(&self) -> bool {
        self.skips_cells
    }
}

#[doc(hidden)]
impl Note {
    pub fn at(word: &Word, text: impl Display) -> Self {
        Self { line: word.line(), text: text.to_string(), skips_cells: false }
    }

    pub fn of_skipped(word: &Word, text: impl Display) -> Self {
        Self { skips_cells: true, ..Self::at(word, text) }
    }

    /// Adds this note to `notes`. If they are too many already, the last one stands for all the rest.
    pub fn add_to(self, notes: &mut Vec<Self>) {
        match notes.get_mut(MAX_NOTES) {
            Some(last) => {
                last.text = "more was skipped from here on".into();
                last.skips_cells |= self.skips_cells;
            }
            None => notes.push(self),
        }
    }
}

impl Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}: {}", self.line, self.text)
    }
}
