//! Why a partizan value could not be found.

use alloc::boxed::Box;

use super::{MAX_EXPANDED, MAX_EXPRESSION_BYTES};
use crate::{Cycle, ParseError, Stopped};

/// Why a [`Store`](super::Store) gave no answer. The store and its values are still good.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The text is not an expression.
    #[error(transparent)]
    Parse(Box<ParseError>),
    /// A value was made by another store.
    #[error("the value belongs to another store")]
    OtherStore,
    /// A number, a count of ups or a birthday does not fit.
    #[error(
        "overflow: numbers must be below 2^63 and multiples of 2^-64, and counts must fit in 64 bits"
    )]
    Overflow,
    /// A nimber or a count of ups is over [`MAX_EXPANDED`], where its options are needed.
    #[error(
        "a nimber or a number of ups is over the limit of {MAX_EXPANDED} for use beside other games"
    )]
    TooLargeToExpand,
    /// The store has reached its limit of memory.
    #[error("the values are over the store's limit of {limit} bytes")]
    #[non_exhaustive]
    StoreFull {
        /// The limit, in bytes.
        limit: usize,
    },
    /// The text of a value would be longer than [`MAX_EXPRESSION_BYTES`].
    #[error("the text of the value is over the limit of {MAX_EXPRESSION_BYTES} bytes")]
    TextTooLong,
    /// An atomic weight was asked of a game in which just one player may be left with a move.
    #[error(
        "only an all-small game has an atomic weight: both players must have a move, or neither"
    )]
    NotAllSmall,
    /// A game was to be cooled by less than 0.
    #[error("a game can only be cooled by 0 or more")]
    NegativeCooling,
    /// The budget ended the work.
    #[error(transparent)]
    Stopped(#[from] Stopped),
}

impl From<ParseError> for Error {
    fn from(error: ParseError) -> Self {
        Self::Parse(Box::new(error))
    }
}

/// Why a [`Solver`](super::Solver) gave no answer. It keeps what it has solved.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SolveError<P> {
    /// Play can go round in a circle, perhaps with one player making several moves running.
    #[error(transparent)]
    Cycle(Cycle<P>),
    /// The budget ended the work.
    #[error(transparent)]
    Stopped(#[from] Stopped),
    /// A value is past a limit, or belongs to another store.
    #[error(transparent)]
    Value(Error),
}

impl<P> From<Error> for SolveError<P> {
    fn from(error: Error) -> Self {
        match error {
            Error::Stopped(why) => Self::Stopped(why),
            error => Self::Value(error),
        }
    }
}
