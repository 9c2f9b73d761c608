//! The value types: squares of numbers, blanks and letters, and their lines.

pub(crate) mod letters;
pub(crate) mod line;
pub(crate) mod puzzle;
pub(crate) mod square;
