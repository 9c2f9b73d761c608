//! Why a value was refused.

use core::ops::RangeInclusive;

use crate::{Cell, MAX_COMPLETION_ENTRY};

/// A value that the library cannot work with. Faults in text are a [`ParseError`](crate::ParseError).
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The order is outside what the function accepts.
    #[error("order {order} is outside the limits of {min} to {max}")]
    #[non_exhaustive]
    OrderOutOfRange {
        /// The order asked for.
        order: usize,
        /// The least order accepted.
        min: usize,
        /// The greatest order accepted.
        max: usize,
    },
    /// The square asked for is proved not to exist.
    #[error("there is no {what} square of order {order}: {reason}")]
    #[non_exhaustive]
    DoesNotExist {
        /// The sort of square, in words.
        what: &'static str,
        /// The order asked for.
        order: usize,
        /// Why not, in words.
        reason: &'static str,
    },
    /// The square asked for may exist, but this library has no way to build it.
    #[error("a construction of {what} squares of order {order} is not known to this library")]
    #[non_exhaustive]
    NotKnown {
        /// The sort of square, in words.
        what: &'static str,
        /// The order asked for.
        order: usize,
    },
    /// A row's length is not the number of rows.
    #[error("row {} has {length} entries, but there are {order} rows", row + 1)]
    #[non_exhaustive]
    RowLength {
        /// The row, from 0.
        row: usize,
        /// Its length.
        length: usize,
        /// The number of rows.
        order: usize,
    },
    /// The entries do not fill a square of the order given.
    #[error("{entries} entries do not fill a square of order {order}")]
    #[non_exhaustive]
    EntryCount {
        /// The number of entries.
        entries: usize,
        /// The order given.
        order: usize,
    },
    /// A cell is not in the square.
    #[error("{cell} is outside a square of order {order}")]
    #[non_exhaustive]
    CellOutside {
        /// The cell.
        cell: Cell,
        /// The square's order.
        order: usize,
    },
    /// An entry is outside the range that the function accepts.
    #[error("{value} at {cell} is outside the range {min} to {max}")]
    #[non_exhaustive]
    EntryOutOfRange {
        /// Where it is.
        cell: Cell,
        /// The entry.
        value: i64,
        /// The least entry accepted.
        min: i64,
        /// The greatest entry accepted.
        max: i64,
    },
    /// A sum or a bound is outside the range that the function accepts.
    #[error("{value} is outside the limits of {min} to {max}")]
    #[non_exhaustive]
    ValueOutOfRange {
        /// The value.
        value: i64,
        /// The least value accepted.
        min: i64,
        /// The greatest value accepted.
        max: i64,
    },
    /// A letter square was given something else than a letter.
    #[error("{found:?} at {cell} is not a letter")]
    #[non_exhaustive]
    NotALetter {
        /// Where it is.
        cell: Cell,
        /// The character.
        found: char,
    },
    /// The queens are not a solution on the torus.
    #[error("the queen on file {} is off the board or attacked on the torus", file + 1)]
    #[non_exhaustive]
    NotToroidal {
        /// The first file, from 0, whose queen is at fault.
        file: usize,
    },
    /// An entry would not fit in an `i64`, or a constant in an `i128`.
    #[error("the result would overflow: entries must fit in 64 bits, and constants in 128")]
    Overflow,
    /// The allocator has no room for the square.
    #[error("there is not enough memory for a square of order {order}")]
    #[non_exhaustive]
    OutOfMemory {
        /// The order asked for.
        order: usize,
    },
    /// A clue is not in the list of numbers to be used, or is there too few times.
    #[error("{value} at {cell} is not among the numbers given, or not that many times")]
    #[non_exhaustive]
    NotListed {
        /// Where it is.
        cell: Cell,
        /// The clue.
        value: i64,
    },
    /// A player tried to change a clue.
    #[error("{cell} holds a clue, which cannot be changed")]
    #[non_exhaustive]
    IsClue {
        /// Its cell.
        cell: Cell,
    },
    /// The numbers of a worksheet would all be the same.
    #[error("the step between the numbers must not be 0")]
    ZeroStep,
}

/// Refuses an order outside `accepted`.
pub(crate) fn check_order(order: usize, accepted: RangeInclusive<usize>) -> Result<(), Error> {
    let (min, max) = accepted.into_inner();
    if (min..=max).contains(&order) {
        Ok(())
    } else {
        Err(Error::OrderOutOfRange { order, min, max })
    }
}

/// Refuses a number that the searches could not add up safely.
pub(crate) fn check_magnitude(value: i64) -> Result<(), Error> {
    let (min, max) = (-MAX_COMPLETION_ENTRY, MAX_COMPLETION_ENTRY);
    if (min..=max).contains(&value) {
        Ok(())
    } else {
        Err(Error::ValueOutOfRange { value, min, max })
    }
}
