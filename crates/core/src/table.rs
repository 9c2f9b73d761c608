//! Reading tables, however they are spelled. A [`Grammar`] says what a cell may be; nothing here knows
//! what one means.
//!
//! | Module | Turns |
//! |---|---|
//! | `line` | A line into what is left without its comment and markup |
//! | `split`, `brackets` | That into rows of words |
//! | `scanner` | Lines, as they come, into rows of cells and titles |
//! | `gather` | Those into tables, for a text that is held whole |
//! | `frame` | A table into its square, without labels and margins |

mod brackets;
mod frame;
mod gather;
mod line;
mod number;
mod report;
mod row;
mod scanner;
mod split;
mod word;

pub use frame::{Frame, Margins};
pub use gather::{Table, tables};
pub use number::{NotWhole, is_missing, whole_number};
pub use report::{Fault, Note, Reading, TableError};
pub use row::Row;
pub use scanner::{Event, Scanner};
pub use word::Word;

/// What a subject knows of its own tables.
#[derive(Debug)]
pub struct Grammar {
    /// What a word is meant as. A damaged cell should still be a cell, so that it is refused and not
    /// taken for a title.
    pub token: fn(&str) -> Token,
    /// Whether rows are a whole table. It is asked often, so it looks at little more than their shape.
    pub fit: fn(&[Row]) -> Fit,
    /// The keys and column names under which a table is looked for, the likeliest first.
    pub keys: &'static [&'static str],
    /// Whether the `#` in a line belong to its cells, and open no comment.
    pub draws_hashes: fn(&str) -> bool,
    /// The most words in a row, and the most rows in a table.
    pub longest: usize,
}

/// What a word is meant as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token {
    /// A cell, or several with nothing between them.
    Cell,
    /// A whole table. The rest of its line only describes it.
    Whole,
    /// Anything else.
    Text,
}

/// How well some rows suit as the table that is wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fit {
    /// They have another shape.
    No,
    /// They have no blank, where a puzzle is wanted.
    Solution,
    /// They have its shape.
    Yes,
}

impl Grammar {
    fn fits(&self, rows: &[Row]) -> bool {
        !rows.is_empty() && (self.fit)(rows) != Fit::No
    }

    /// How likely a table is under `key`: 0 if the key is unknown.
    fn preference(&self, key: &str) -> usize {
        let key = key.trim_end_matches(|it: char| it.is_ascii_digit() || it == ' ');
        self.keys.iter().rev().position(|it| it.eq_ignore_ascii_case(key)).map_or(0, |at| at + 1)
    }
}
