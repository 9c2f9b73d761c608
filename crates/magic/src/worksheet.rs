//! Puzzles with one completion that a pupil can reason out, with hints.
//!
//! ```
//! use bachet_magic::Budget;
//! use bachet_magic::worksheet::{Difficulty, Generator};
//!
//! let mut sheet = Generator::new(4, Difficulty::Medium)?.seed(1).run(&Budget::unlimited())?;
//! println!("{}\n{}", sheet.instructions(), sheet.puzzle());
//! while let Some(step) = sheet.hint() {
//!     println!("{step}");
//!     sheet.set(step.cell, Some(step.value))?;
//! }
//! assert!(sheet.is_solved());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod generate;
mod logic;
mod sentence;
mod sheet;
mod step;

pub use self::generate::{Generator, ORDERS};
pub use self::sheet::{Unplayable, Worksheet};
pub use self::step::{Difficulty, Need, Reason, Step};
