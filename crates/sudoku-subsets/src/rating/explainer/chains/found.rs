//! The cycles and chains that have been found.

use alloc::vec::Vec;

use bachet_core::internal::Sort;
use smallvec::SmallVec;

use crate::board::literal::{Literal, Unit};
use crate::logic::forcing::Keep;
use crate::rating::explainer::position::bonus;

/// A cycle or a chain.
#[derive(Default)]
pub(crate) struct Chain {
    /// Its rating.
    pub(crate) tenths: u8,
    pub(crate) statements: SmallVec<[Literal; 16]>,
    /// The units of its strong links.
    pub(crate) units: SmallVec<[Unit; 8]>,
    pub(crate) conclusions: SmallVec<[Literal; 4]>,
}

impl Chain {
    pub(crate) fn size(&self) -> u32 {
        self.statements.len() as u32
    }

    /// The chain with its rating, which is `base` and the bonus for its size.
    pub(super) fn rated(self, base: u8) -> Self {
        Self { tenths: base + bonus(self.size()), ..self }
    }

    fn rank(&self) -> Rank {
        Rank { tenths: self.tenths, size: self.size() }
    }
}

/// The lower rating is better, and then the smaller size.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Rank {
    tenths: u8,
    size: u32,
}

impl Rank {
    pub(super) fn new(base: u8, size: u32) -> Self {
        Self { tenths: base + bonus(size), size }
    }
}

pub(super) struct Found {
    pub(super) keep: Keep,
    chains: Vec<Chain>,
}

impl Found {
    pub(super) const fn new(keep: Keep) -> Self {
        Self { keep, chains: Vec::new() }
    }

    /// Whether a chain of this rank would be kept.
    pub(super) fn admits(&self, rank: Rank) -> bool {
        self.keep == Keep::Each || self.chains.last().is_none_or(|best| rank < best.rank())
    }

    pub(super) fn offer(&mut self, chain: Chain) {
        if self.admits(chain.rank()) {
            if self.keep == Keep::Best {
                self.chains.clear();
            }
            self.chains.push(chain);
        }
    }

    /// Equal ones stay in the order that they were found in.
    pub(super) fn best_first(mut self) -> Vec<Chain> {
        self.chains.arrange_by_key(Chain::rank);
        self.chains
    }
}
