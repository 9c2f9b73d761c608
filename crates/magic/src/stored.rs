//! The serde forms of squares: lists of rows, validated when read.

use alloc::string::String;
use alloc::vec::Vec;

use bachet_core::stored_as;

use crate::{LetterSquare, Puzzle, Square};

stored_as! {
    Square: |square, to| to.collect_seq(square.rows()), |rows: Vec<Vec<i64>>| Self::from_rows(rows);
    Puzzle:
        |puzzle, to| to.collect_seq(puzzle.rows()),
        |rows: Vec<Vec<Option<i64>>>| Self::from_rows(rows);
    LetterSquare:
        |square, to| to.collect_seq(square.rows().map(String::from_iter)),
        |rows: Vec<String>| Self::from_rows(rows);
}
