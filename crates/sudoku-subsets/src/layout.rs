//! Sudoku of other sizes and shapes: boxes from 4×4 to 25×25, diagonals, and jigsaw regions.
//!
//! A [`Layout`] says what the houses are, and a [`Grid`] is a puzzle on one. It is read, solved, made,
//! drawn and explained much as the 9×9 [`Grid`](crate::Grid) is, which is faster and knows more
//! techniques. A [`Game`] is one in play, and has all of those techniques when its layout is the classic one.
//!
//! ```
//! use bachet_sudoku_subsets::layout::{Generator, Layout, Status};
//! use bachet_sudoku_subsets::{Budget, Techniques};
//!
//! let layout: Layout = "6x6".parse()?;
//! let puzzle = Generator::new(&layout).seed(1).run(&Budget::unlimited())?.expect("it can be filled");
//! println!("{puzzle:#}");
//!
//! let deduction = puzzle.deduce(Techniques::BASIC);
//! assert_eq!(deduction.status, Status::Solved);
//! for step in &deduction.steps {
//!     println!("{step}");
//! }
//! assert_eq!(layout.read(&puzzle.to_string())?, puzzle);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Digits are the numbers from 1 to the size. Text writes them as `1` to `9` and then `A`, `B`, …

mod advice;
mod board;
mod error;
mod finder;
mod game;
mod generate;
mod grid;
mod houses;
mod logic;
mod read;
mod search;
#[cfg(feature = "serde")]
mod stored;
mod subsets;
mod svg;
mod text;

pub use advice::Advice;
pub use error::Error;
pub use game::{Game, Unplayable};
pub use generate::Generator;
pub use grid::Grid;
pub use houses::{Cell, House, Layout};
pub use logic::{Deduction, Status, Step};
pub use search::{Solution, Solver};
pub use svg::Svg;
