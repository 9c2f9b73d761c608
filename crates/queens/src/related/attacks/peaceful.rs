//! Listing the sets of pieces at peace.

use alloc::vec;
use alloc::vec::Vec;
use core::cmp::Reverse;

use bachet_core::internal::Sort;

use super::cells::{Cells, Graph};

/// Branch and bound over the sets of a given number of cells. A step places one piece.
pub(super) struct Peaceful<const WORDS: usize> {
    graph: Graph<WORDS>,
    pieces: usize,
    /// Whether the images of the first piece under the symmetries are left out.
    skips_images: bool,
    chosen: Vec<usize>,
    /// The cells that `chosen` leaves open, until they are branched on.
    fresh: Option<Cells<WORDS>>,
    branch: Vec<Level<WORDS>>,
    /// Room for `needed` to work in: each clique, after its size.
    cliques: Vec<(Reverse<usize>, Cells<WORDS>)>,
}

struct Level<const WORDS: usize> {
    open: Cells<WORDS>,
    /// Every set that is left to find has one of these.
    needed: Cells<WORDS>,
}

impl<const WORDS: usize> Peaceful<WORDS> {
    pub(super) fn all(graph: Graph<WORDS>, pieces: usize) -> Self {
        let fresh = Some(graph.open);
        Self {
            graph,
            pieces,
            skips_images: false,
            chosen: Vec::new(),
            fresh,
            branch: Vec::new(),
            cliques: Vec::new(),
        }
    }

    pub(super) fn up_to_symmetry(graph: Graph<WORDS>, pieces: usize) -> Self {
        Self { skips_images: true, ..Self::all(graph, pieces) }
    }

    /// Some of the `open` cells, of which every set that is left to find must have one.
    ///
    /// Say that k pieces are left. A clique holds one at most, so the k − 1 largest cliques cannot hold
    /// them all, and some piece stands in one of the other cliques. Where every file needs a piece, those
    /// come to just the file with the fewest choices.
    fn needed(&mut self, open: Cells<WORDS>) -> Cells<WORDS> {
        let left = self.pieces - self.chosen.len();
        self.cliques.clear();
        self.cliques.extend(self.graph.cliques(open).map(|clique| (Reverse(clique.len()), clique)));
        if self.cliques.len() < left {
            return Cells::NONE;
        }
        self.cliques.arrange_by_key(|&(size, _)| size);
        self.cliques[left - 1..].iter().fold(Cells::NONE, |needed, &(_, clique)| needed | clique)
    }
}

impl<const WORDS: usize> Iterator for Peaceful<WORDS> {
    type Item = Option<Vec<usize>>;

    fn next(&mut self) -> Option<Self::Item> {
        if let Some(open) = self.fresh.take() {
            if self.chosen.len() == self.pieces {
                return Some(Some(self.chosen.clone()));
            }
            let needed = self.needed(open);
            self.branch.push(Level { open, needed });
        }
        loop {
            let depth = self.branch.len().checked_sub(1)?;
            let level = &mut self.branch[depth];
            let Some(cell) = (level.needed & level.open).first() else {
                self.branch.pop();
                continue;
            };
            self.fresh = Some(level.open - self.graph.reach[cell]);
            level.open = level.open - self.graph.spent_with(cell, self.skips_images && depth == 0);
            self.chosen.truncate(depth);
            self.chosen.push(cell);
            return Some(None);
        }
    }
}

/// A bound on the number of sets, if it fits: the ways to take one cell each of `pieces` cliques.
pub(super) fn most_ways<const WORDS: usize>(graph: &Graph<WORDS>, pieces: usize) -> Option<u128> {
    // `ways[k]` is the number of ways to take k pieces from the cliques so far.
    let mut ways = vec![0u128; pieces.min(graph.reach.len() + 1) + 1];
    ways[0] = 1;
    for clique in graph.cliques(graph.open) {
        for taken in (1..ways.len()).rev() {
            let with_this = ways[taken - 1].saturating_mul(clique.len() as u128);
            ways[taken] = ways[taken].saturating_add(with_this);
        }
    }
    ways.pop().filter(|&ways| ways < u128::MAX)
}
