//! A piece of a line that knows where it came from.

use alloc::string::String;
use alloc::sync::Arc;
use core::ops::{Deref, Range};

use super::{Fault, TableError};

#[derive(Debug)]
struct Line {
    text: String,
    number: usize,
}

/// A piece of a line. It shares the line, so it outlives the buffer that a stream is read through.
#[derive(Clone, Debug)]
pub struct Word {
    line: Arc<Line>,
    bytes: Range<u32>,
}

impl Word {
    /// All of the line with this number.
    ///
    /// # Errors
    ///
    /// If it does not fit in memory.
    pub fn of_line(line: &str, number: usize) -> Result<Self, Fault> {
        let (line, mut text) = (line.trim_start_matches('\u{feff}'), String::new());
        let end = u32::try_from(line.len()).ok().filter(|_| text.try_reserve(line.len()).is_ok());
        text.push_str(end.map_or("", |_| line));
        let word = Self { line: Arc::new(Line { text, number }), bytes: 0..end.unwrap_or(0) };
        if end.is_some() { Ok(word) } else { Err(word.fault(TableError::OutOfMemory)) }
    }

    /// The word for `part`, which must be a slice of the same line.
    #[inline]
    pub fn part(&self, part: &str) -> Self {
        let start = (part.as_ptr().addr() - self.line.text.as_ptr().addr()) as u32;
        Self { line: Arc::clone(&self.line), bytes: start..start + part.len() as u32 }
    }

    /// A word for each character, or one empty word.
    pub fn letters(&self) -> impl Iterator<Item = Self> + Clone {
        let letters = self.split_inclusive(|_| true).chain(self.is_empty().then_some(&**self));
        letters.map(|letter| self.part(letter))
    }

    /// The whole line.
    pub fn context(&self) -> &str {
        &self.line.text
    }

    /// The line's number, from 1.
    pub fn line(&self) -> usize {
        self.line.number
    }

    /// The character at which it starts, from 1.
    pub fn column(&self) -> usize {
        1 + self.line.text[..self.bytes.start as usize].chars().count()
    }

    pub(super) fn fault(&self, cause: TableError) -> Fault {
        Fault { word: self.clone(), cause }
    }
}

impl Deref for Word {
    type Target = str;

    #[inline]
    fn deref(&self) -> &str {
        &self.line.text[self.bytes.start as usize..self.bytes.end as usize]
    }
}
