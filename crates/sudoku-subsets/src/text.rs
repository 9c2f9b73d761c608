//! Reading and writing puzzles, names and sentences.

mod argument;
mod document;
mod error;
mod grammar;
pub(crate) mod language;
mod names;
mod notation;
mod packed;
pub(crate) mod phrase;
mod reader;
mod result;
mod rows;
mod saved;
mod sentence;
mod sheet;
mod write;

pub use error::{ParseError, ParseErrorKind};
pub use language::{Language, PhraseError, Phrases, Worded};
pub use reader::{Entry, MAX_LINE_BYTES, Reader, read_all};
pub use sentence::Stage;
pub use write::Format;
