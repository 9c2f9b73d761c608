//! Why a search of a game ends without its answer.

use alloc::vec::Vec;
use core::fmt;

use crate::Stopped;

/// Play that can go on for ever, so that the game has no value.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Cycle<P> {
    positions: Vec<P>,
}

impl<P> Cycle<P> {
    /// The components on the cycle. A move leads from each to the next, and from the last to the
    /// first.
    pub fn positions(&self) -> &[P] {
        &self.positions
    }

    /// The cycle that closes when a move from the end of `path` leads back to `repeated`.
    pub(crate) fn closed_by<'a>(repeated: &P, path: impl Iterator<Item = &'a P>) -> Self
    where
        P: Clone + Eq + 'a,
    {
        Self { positions: path.skip_while(|&position| position != repeated).cloned().collect() }
    }
}

impl<P> fmt::Display for Cycle<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "play need not end: the game has a cycle of length {}", self.positions.len())
    }
}

impl<P: fmt::Debug> core::error::Error for Cycle<P> {}

pub(crate) enum Halt<P> {
    Cycle(Cycle<P>),
    Stopped(Stopped),
}

impl<P> From<Stopped> for Halt<P> {
    fn from(stopped: Stopped) -> Self {
        Self::Stopped(stopped)
    }
}

impl<P> From<Cycle<P>> for Halt<P> {
    fn from(cycle: Cycle<P>) -> Self {
        Self::Cycle(cycle)
    }
}
