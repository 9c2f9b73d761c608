//! Reading tables, however they are spelled. A [`Grammar`] says what a cell may be; nothing here knows
//! what one means.
//!
//! A text passes through these modules in order. Each hands on what it has found as soon as it can.
//!
//! | Module | Turns |
//! |---|---|
//! | `word` | A text into lines, whose pieces remember their place |
//! | `line` | A line into what is left without its comment and markup |
//! | `split`, `brackets` | That into rows of words |
//! | `scanner` | Those into rows of cells and titles |
//! | `tables` | Those into tables |
//! | `frame` | A table into its square, without labels and margins |
//!
//! A large table of whole numbers goes through the module `stream`, which settles its dialect once. The modules
//! above then see only a few of its cells.

mod brackets;
mod error;
mod frame;
mod grammar;
mod line;
mod number;
mod reading;
mod row;
mod scanner;
mod split;
mod stream;
mod tables;
mod word;

pub use error::TableError;
pub use frame::{Frame, Margins};
pub use grammar::{Fit, Grammar, Token};
pub use number::{NotWhole, is_missing, side_of_square, whole_number};
pub use reading::{Note, Reading, only};
pub use row::Row;
pub use scanner::{Event, Scanner};
pub use stream::Streamed;
pub use tables::{Table, tables};
pub use word::{Fault, Word, lines};
