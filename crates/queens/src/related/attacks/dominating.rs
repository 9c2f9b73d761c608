//! The sets of pieces that between them reach every cell.

use alloc::vec::Vec;
use core::cmp::Reverse;
use core::iter;

use bachet_core::internal::Sort;

use super::cells::{Cells, Graph};
use crate::arithmetic::binomial;

/// With fewer pieces left than this, finding the best cell to try first costs more than it saves.
const FEWEST_WORTH_ORDERING: usize = 4;

/// Branch and bound over the sets of a given number of cells. A step places one piece.
///
/// Some piece must reach the cell that has the fewest ways to be reached, so those ways are tried,
/// and each is barred from the later branches: no set is met twice.
pub(super) struct Dominating<const WORDS: usize> {
    graph: Graph<WORDS>,
    pieces: usize,
    independent: bool,
    /// Whether the images of the first piece under the symmetries are left out.
    skips_images: bool,
    chosen: Vec<usize>,
    /// The state after `chosen`, until it is branched on.
    fresh: Option<State<WORDS>>,
    /// Each state on the way, with the cells that it branches on.
    branch: Vec<(State<WORDS>, Cells<WORDS>)>,
    /// Room for `shares_fit` to work in: how many cells each piece would reach, and its cell.
    gains: Vec<(Reverse<u16>, u16)>,
}

#[derive(Clone, Copy)]
struct State<const WORDS: usize> {
    /// The cells that no chosen piece reaches.
    unreached: Cells<WORDS>,
    /// The cells on which a further piece may stand.
    allowed: Cells<WORDS>,
}

impl<const WORDS: usize> Dominating<WORDS> {
    fn new(graph: Graph<WORDS>, pieces: usize, independent: bool, skips_images: bool) -> Self {
        let fresh = Some(State { unreached: graph.open, allowed: graph.open });
        Self {
            graph,
            pieces,
            independent,
            skips_images,
            chosen: Vec::new(),
            fresh,
            branch: Vec::new(),
            gains: Vec::new(),
        }
    }

    /// Numbers that add up to the count of the sets, which the caller knows to fit.
    pub(super) fn count(
        graph: Graph<WORDS>,
        pieces: usize,
        independent: bool,
    ) -> impl Iterator<Item = u128> {
        let mut search = Self::new(graph, pieces, independent, false);
        iter::from_fn(move || {
            let Some(spare) = search.step()? else { return Some(0) };
            binomial(spare.len() as u128, search.left() as u128)
        })
    }

    /// Some dominating set of at most `pieces` cells, if there is any.
    pub(super) fn some(
        graph: Graph<WORDS>,
        pieces: usize,
        independent: bool,
    ) -> impl Iterator<Item = Option<Vec<usize>>> {
        let mut search = Self::new(graph, pieces, independent, true);
        iter::from_fn(move || {
            let spare = search.step()?;
            let rest = |spare: Cells<WORDS>| spare.iter().take(search.left());
            Some(spare.map(|spare| search.chosen.iter().copied().chain(rest(spare)).collect()))
        })
    }

    fn left(&self) -> usize {
        self.pieces - self.chosen.len()
    }

    /// Takes one step. It yields a set of cells if the pieces that are left may stand on any of them, and
    /// every cell is then reached.
    #[inline]
    fn step(&mut self) -> Option<Option<Cells<WORDS>>> {
        if let Some(state) = self.fresh.take() {
            if state.unreached.is_empty() {
                return Some(Some(state.allowed));
            }
            if self.left() == 1 {
                if let Some(finishers) = self.finishers(state) {
                    return Some(Some(finishers));
                }
            } else if self.left() == 2 || (self.left() > 2 && self.may_suffice(state)) {
                self.branch.push((state, self.scarcest(state)));
            }
        }
        loop {
            let depth = self.branch.len().checked_sub(1)?;
            let (state, needed) = &mut self.branch[depth];
            let reach = &self.graph.reach;
            let untried = *needed & state.allowed;
            // Barring the best cells first tightens the bounds of all the later branches.
            let next = match self.pieces - depth {
                ..FEWEST_WORTH_ORDERING => untried.first(),
                _ => untried.iter().max_by_key(|&cell| (reach[cell] & state.unreached).len()),
            };
            let Some(cell) = next else {
                self.branch.pop();
                continue;
            };
            let barred = if self.independent { reach[cell] } else { Cells::only(cell) };
            let unreached = state.unreached - reach[cell];
            let allowed = state.allowed - barred;
            self.fresh = Some(State { unreached, allowed });
            state.allowed =
                state.allowed - self.graph.spent_with(cell, self.skips_images && depth == 0);
            self.chosen.truncate(depth);
            self.chosen.push(cell);
            return Some(None);
        }
    }

    /// The allowed cells from which one piece reaches every unreached cell, if there are any.
    #[inline]
    fn finishers(&self, state: State<WORDS>) -> Option<Cells<WORDS>> {
        state.unreached.iter().try_fold(state.allowed, |finishers, cell| {
            Some(finishers & self.graph.reach[cell]).filter(|cells| !cells.is_empty())
        })
    }

    /// The ways to reach the unreached cell that has the fewest.
    fn scarcest(&self, state: State<WORDS>) -> Cells<WORDS> {
        let ways = state.unreached.iter().map(|cell| self.graph.reach[cell] & state.allowed);
        ways.min_by_key(|ways| ways.len()).unwrap_or(Cells::NONE)
    }

    /// Whether the pieces left pass two lower bounds.
    fn may_suffice(&mut self, state: State<WORDS>) -> bool {
        self.loners(state) <= self.left() && self.shares_fit(state)
    }

    /// Picks unreached cells of which no piece can reach two, and counts them. Each needs a piece of its own.
    fn loners(&self, state: State<WORDS>) -> usize {
        let mut claimed = Cells::NONE;
        let mut loners = 0;
        for cell in state.unreached.iter() {
            let ways = self.graph.reach[cell] & state.allowed;
            if (ways & claimed).is_empty() {
                claimed = claimed | ways;
                loners += 1;
            }
        }
        loners
    }

    /// Whether the unreached cells' shares of a piece add up to no more than the pieces left.
    ///
    /// If the best piece that reaches a cell reaches g unreached cells in all, that cell uses up at least
    /// 1/g of a piece. The pieces are taken from the best down, so each cell meets its best one first.
    fn shares_fit(&mut self, State { mut unreached, allowed }: State<WORDS>) -> bool {
        /// The shares are whole numbers, in which this is one piece.
        const PIECE: usize = 1 << 20;
        let reach = &self.graph.reach;
        let gain = |cell: usize| (Reverse((reach[cell] & unreached).len() as u16), cell as u16);
        self.gains.clear();
        self.gains.extend(allowed.iter().map(gain).filter(|&(Reverse(gain), _)| gain > 0));
        self.gains.arrange();
        let mut used = 0;
        for &(Reverse(gain), cell) in &self.gains {
            let newly = unreached & reach[usize::from(cell)];
            if newly.is_empty() {
                continue;
            }
            used += newly.len() * PIECE / usize::from(gain);
            unreached = unreached - newly;
            if used > self.left() * PIECE {
                return false;
            }
        }
        unreached.is_empty()
    }
}
