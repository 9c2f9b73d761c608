#![doc = include_str!("../guide/sudoku.links.md")]
#![doc = include_str!("../guide/sudoku.md")]

#[doc = include_str!("../guide/sudoku-techniques.links.md")]
#[doc = include_str!("../guide/sudoku-techniques.md")]
pub mod techniques {}

#[doc = include_str!("../guide/tables.md")]
pub mod tables {}
