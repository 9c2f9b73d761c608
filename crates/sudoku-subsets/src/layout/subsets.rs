//! The pigeonhole search for subsets of any size.
//!
//! The 9×9 search has a bit for every set of holes, but 25 holes have millions of sets. So here each
//! pigeon first gets a hole of its own. Start from one pigeon, add the owners of the holes that it may
//! take, then the owners of theirs: what is reached has as many holes as pigeons. The smallest subset
//! that takes a hole from another pigeon is always reached so, from the owner of that hole.

use super::board::{Masks, bits};

/// As many pigeons as holes, with the pigeons confined to the holes.
#[derive(Clone, Copy, Debug)]
pub(super) struct Confined {
    pub(super) pigeons: u32,
    pub(super) holes: u32,
}

/// A hole of its own for each pigeon.
pub(super) struct Matching<'a> {
    holes: &'a Masks,
    pigeons: u32,
    owners: [usize; 32],
    taken: u32,
}

impl<'a> Matching<'a> {
    /// There is none if some of `pigeons` have too few `holes` between them.
    pub(super) fn new(holes: &'a Masks, pigeons: u32) -> Option<Self> {
        let mut matching = Self { holes, pigeons, owners: [0; 32], taken: 0 };
        bits(pigeons).all(|pigeon| matching.augment(pigeon, &mut 0)).then_some(matching)
    }

    /// The subsets that take a hole from another pigeon. One may come several times.
    pub(super) fn subsets(&self) -> impl Iterator<Item = Confined> {
        let takes_a_hole = |it: &Confined| {
            bits(self.pigeons & !it.pigeons).any(|other| self.holes[other] & it.holes != 0)
        };
        bits(self.pigeons).map(|pigeon| self.reached_from(pigeon)).filter(takes_a_hole)
    }

    fn reached_from(&self, pigeon: usize) -> Confined {
        let mut reached = Confined { pigeons: 0, holes: 0 };
        let mut new_holes = self.holes[pigeon];
        while new_holes != 0 {
            reached.holes |= new_holes;
            let owners = bits(new_holes).map(|hole| self.owners[hole]);
            reached.pigeons = owners.clone().fold(reached.pigeons, |all, it| all | 1 << it);
            new_holes = owners.fold(0, |all, it| all | self.holes[it]) & !reached.holes;
        }
        reached
    }

    fn augment(&mut self, pigeon: usize, tried: &mut u32) -> bool {
        let untried = self.holes[pigeon] & !*tried;
        *tried |= untried;
        let found = (bits(untried & !self.taken).next())
            .or_else(|| bits(untried).find(|&hole| self.augment(self.owners[hole], tried)));
        let Some(hole) = found else { return false };
        (self.owners[hole], self.taken) = (pigeon, self.taken | 1 << hole);
        true
    }
}
