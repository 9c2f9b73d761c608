//! Reading and writing puzzles, names and sentences.
//!
//! A file is read by one path, whatever the size of its grids. `reader` cuts the bytes into lines, and
//! `document` sorts them. A puzzle in one word goes to `packed`, and another program's saved game to
//! `saved`, or if it names its own rules, to `foreign`. Any other row is cut into cells by `spelling`, and waits in `rows` until its grid is plain.
//! The words of one grid are a `sheet`, whose `symbols` make the `entry` that the caller gets.

mod argument;
mod constraint;
mod document;
mod entry;
mod error;
mod foreign;
mod grammar;
mod language;
mod layout;
mod line;
mod moves;
mod names;
mod notation;
mod packed;
mod phrase;
mod reader;
mod result;
mod rows;
mod saved;
mod sentence;
mod sheet;
mod spelling;
mod symbols;
mod titles;
mod variant;
mod write;

pub use entry::Entry;
pub use error::{MAX_LINE_BYTES, ParseError, ParseErrorKind};
pub use language::{Phrases, Worded};
pub use reader::{LineAnswer, PlainLines, Reader, read_all};
pub use write::Format;
