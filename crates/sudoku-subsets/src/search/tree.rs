//! The search tree of a grid with any rules.

use alloc::boxed::Box;

use bachet_core::internal::Meter;
use bachet_core::{Budget, Stopped};

pub(super) use super::classic::Descent;
use super::{any, classic};
use crate::Grid;
use crate::board::grid::AnyBoard;
use crate::board::set::Bands;
use crate::board::state::Board;

/// The part of the search tree that is still to be seen.
#[derive(Clone, Debug)]
#[allow(clippy::large_enum_variant, reason = "an easy classic puzzle allocates nothing")]
pub(crate) enum Tree {
    Classic { tree: classic::Tree, givens: Bands },
    Other(Box<any::Tree>),
}

impl Tree {
    #[inline]
    pub(crate) fn new(grid: &Grid) -> Self {
        match &grid.0 {
            AnyBoard::Classic(board) => {
                Self::Classic { tree: classic::Tree::new(board), givens: board.givens }
            }
            AnyBoard::Other(board) => Self::Other(Box::new(any::Tree::new(board, None))),
        }
    }

    /// A meter that looks for a reason to stop often enough. On a large grid, a position can take a tenth of a
    /// millisecond.
    #[inline]
    pub(super) fn meter(&self, budget: &Budget) -> Meter {
        const SLOW_POSITIONS_BETWEEN_LOOKS: u64 = 16;

        match self {
            Self::Classic { .. } => Meter::new(budget),
            Self::Other(_) => Meter::new(budget).checking_every(SLOW_POSITIONS_BETWEEN_LOOKS),
        }
    }

    /// Whether the search is known to have needed no more than singles and locked candidates so far.
    pub(crate) fn has_needed_only_locks(&self) -> bool {
        matches!(self, Self::Classic { tree, .. } if !tree.has_guessed())
    }

    /// Looks for the next solution. The classic search counts its positions off `allowance`, and pauses
    /// when that is spent.
    #[inline]
    pub(super) fn descend(&mut self, allowance: &mut u64) -> Descent<Grid> {
        match self {
            Self::Classic { tree, givens } => match tree.descend(allowance) {
                Descent::Solution(places) => Descent::Solution(solved(places, *givens)),
                Descent::Exhausted => Descent::Exhausted,
                Descent::Paused => Descent::Paused,
            },
            // Nothing stops an unlimited budget.
            Self::Other(_) => match self.next_within(&mut Meter::new(&Budget::unlimited())) {
                Ok(Some(grid)) => Descent::Solution(grid),
                Ok(None) | Err(_) => Descent::Exhausted,
            },
        }
    }

    /// The next solution, at one step of `meter` for each position.
    #[inline]
    pub(crate) fn next_within(&mut self, meter: &mut Meter) -> Result<Option<Grid>, Stopped> {
        Ok(match self {
            Self::Classic { tree, givens } => {
                tree.next_within(meter)?.map(|places| solved(places, *givens))
            }
            Self::Other(tree) => tree.next_within(meter)?.map(Grid::from),
        })
    }
}

#[inline]
fn solved(places: [Bands; 9], givens: Bands) -> Grid {
    Board { places, open: Bands::EMPTY, givens, ..Board::EMPTY }.into()
}

impl Iterator for Tree {
    type Item = Grid;

    #[inline]
    fn next(&mut self) -> Option<Grid> {
        match self.descend(&mut { u64::MAX }) {
            Descent::Solution(grid) => Some(grid),
            Descent::Exhausted | Descent::Paused => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use alloc::sync::Arc;
    use core::sync::atomic::{AtomicU32, Ordering::Relaxed};

    use crate::{Budget, Grid, Solution, Solver};

    #[test]
    fn the_solver_of_a_large_grid_looks_often_for_a_reason_to_stop() {
        let looks = Arc::new(AtomicU32::new(0));
        let counted = Arc::clone(&looks);
        let budget = Budget::unlimited().stop_when(move || {
            counted.fetch_add(1, Relaxed);
            false
        });
        // To fill it takes fewer positions than pass between two looks on the classic grid.
        let empty = Grid::empty(&"16x16".parse().unwrap());
        assert_eq!(Solver::new(&empty).run(&budget), Ok(Solution::Multiple));
        assert!(looks.load(Relaxed) >= 8, "{looks:?}");
    }
}
