//! Squares as text.

mod error;
mod layers;
mod letters;
mod read;
mod write;

pub use error::{ParseError, ParseErrorKind};
pub use write::Csv;
pub(crate) use write::width;
