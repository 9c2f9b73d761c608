//! Values that are refused.

use crate::{Candidate, Cell, Digit};

/// Why a value or a change to a grid was refused. A refused change leaves the grid as it was.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A number names no digit, cell, house or level.
    #[error("a {what} must be {min} to {max}, not {value}")]
    #[non_exhaustive]
    OutOfRange {
        /// What the number was to name.
        what: &'static str,
        /// The number.
        value: usize,
        /// The least that is accepted.
        min: usize,
        /// The most that is accepted.
        max: usize,
    },
    /// A digit would stand twice in a house.
    #[error("{digit} in {cell} repeats the {digit} in {other}")]
    #[non_exhaustive]
    Repeated {
        /// The digit.
        digit: Digit,
        /// The cell that was to take it.
        cell: Cell,
        /// The cell that has it already.
        other: Cell,
    },
    /// A given cannot be changed.
    #[error("{cell} is a given")]
    #[non_exhaustive]
    Given {
        /// The cell.
        cell: Cell,
    },
    /// Only an open cell has pencil marks.
    #[error("{cell} is filled, so it takes no pencil marks")]
    #[non_exhaustive]
    Filled {
        /// The cell.
        cell: Cell,
    },
    /// A step places a digit that this grid has ruled out, so it was made for another grid.
    #[error("the step places {placement}, which this grid has ruled out")]
    #[non_exhaustive]
    ForeignStep {
        /// What the step places.
        placement: Candidate,
    },
    /// No puzzle has a number of clues, or a rating, in the range that was ordered.
    #[error("no puzzle has {what} in that range; they run from {possible}")]
    #[non_exhaustive]
    ImpossibleOrder {
        /// What the range was of.
        what: &'static str,
        /// The range that puzzles have.
        possible: &'static str,
    },
    /// The givens have no solution to check against.
    #[error("the givens have no solution")]
    NoSolution,
    /// The givens have more than one solution to check against.
    #[error("the givens have more than one solution")]
    MultipleSolutions,
}

impl Error {
    /// Passes `value` on if it is in `min..=max`.
    pub(crate) fn check_range(
        what: &'static str,
        value: usize,
        min: usize,
        max: usize,
    ) -> Result<usize, Self> {
        if (min..=max).contains(&value) {
            Ok(value)
        } else {
            Err(Self::OutOfRange { what, value, min, max })
        }
    }
}
