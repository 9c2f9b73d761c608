//! Region puzzles: one queen in each rank, each file and each coloured region, and no two touching,
//! even at a corner. These queens do not attack along diagonals; they move as a
//! [dragon king](crate::Piece::DragonKing) does.
//!
//! ```
//! use bachet_queens::Budget;
//! use bachet_queens::regions::{Difficulty, Game, Generator};
//!
//! let budget = Budget::unlimited();
//! let puzzle = Generator::new(8, Difficulty::Medium)?.seed(1).run(&budget)?;
//! println!("{puzzle}");
//!
//! let mut game = Game::new(puzzle, &budget)?;
//! while let Some(step) = game.hint(&budget)? {
//!     println!("{step}");
//!     game.apply(&step);
//! }
//! assert!(game.check().is_solved);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | To | Use |
//! |---|---|
//! | Read, write and draw a puzzle | [`Puzzle`], [`Svg`] |
//! | Solve it, and prove that there is one solution | [`Puzzle::solve`] |
//! | Keep a player's marks, check them, and give hints | [`Game`], [`Step`] |
//! | Make puzzles | [`Generator`] |

mod board;
mod game;
mod generate;
mod logic;
mod proof;
mod puzzle;
mod sentence;
mod squares;
mod step;
#[cfg(feature = "serde")]
mod stored;
mod svg;

pub use self::game::{Check, Game, Mark, Unplayable};
pub use self::generate::Generator;
pub use self::puzzle::{Puzzle, Region, Solutions};
pub use self::step::{Difficulty, Inference, Reason, Step, Unit};
pub use self::svg::Svg;

/// The largest puzzle: a region for each letter.
pub const MAX_SIZE: usize = 26;

/// The sizes that a [`Generator`] makes.
pub const GENERATED_SIZES: core::ops::RangeInclusive<usize> = 4..=16;
