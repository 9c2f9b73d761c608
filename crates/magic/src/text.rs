//! Squares as text.

mod error;
mod letters;
mod read;
mod write;

pub use error::{ParseError, ParseErrorKind};
pub use write::Csv;
pub(crate) use write::width;
