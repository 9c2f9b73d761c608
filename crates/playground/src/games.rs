//! The panels of the games tab.

mod calculator;
mod table;

pub(crate) use self::calculator::Calculator;
pub(crate) use self::table::Table;
