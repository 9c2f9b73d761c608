//! Sudoku of any size or variant. A puzzle goes as text, in any format that the library reads.

mod game;
mod generate;
mod grid;
mod logic;
mod rate;
mod solve;
mod text;
#[cfg(feature = "sudoku")]
mod write;

pub use self::game::{SudokuCell, SudokuWriting, mistakes};
pub use self::generate::{Generate, Layout, Puzzle, Puzzles};
pub use self::grid::{Canonicalise, Draw, Grid, Read, Shuffle};
pub use self::logic::{
    Candidate, Deduce, Deduced, Explain, Explanation, FindHint, Hint, Mistaken, Progress, Step,
    Unknown,
};
pub use self::rate::{Rate, Rating};
pub use self::solve::{
    Answer, Automorphisms, Checked, Count, List, Minimality, Minimise, Minimised, Solve, Status,
    TestMinimal, Total,
};
pub use self::text::GridText;
#[cfg(feature = "sudoku")]
pub use self::write::{Format, Write, Written};
use crate::subject::subject;

subject! {
    #[cfg(feature = "sudoku")] "read" => Read,
    #[cfg(feature = "sudoku")] "write" => Write,
    "draw" => Draw,
    #[cfg(feature = "sudoku")] "canonical" => Canonicalise,
    #[cfg(feature = "sudoku")] "shuffle" => Shuffle,
    "solve" => Solve,
    #[cfg(feature = "sudoku")] "count" => Count,
    #[cfg(feature = "sudoku")] "list" => List,
    #[cfg(feature = "sudoku")] "minimal" => TestMinimal,
    #[cfg(feature = "sudoku")] "minimise" => Minimise,
    #[cfg(feature = "sudoku")] "hint" => FindHint,
    #[cfg(feature = "sudoku")] "explain" => Explain,
    #[cfg(feature = "sudoku")] "deduce" => Deduce,
    #[cfg(feature = "sudoku")] "rate" => Rate,
    "generate" => Generate,
    ; playing bachet::sudoku_subsets::Game
}
