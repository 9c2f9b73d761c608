//! Steering an attempt towards a rare technique.
//!
//! A jellyfish or a hidden quad is almost never needed by chance. So an attempt picks a place for
//! the pattern in its full grid, empties that place first, and keeps the givens that hem the pattern
//! in until last. Whether the puzzle then needs the technique is still decided by solving it.

use bachet_core::internal::Rng;

use crate::logic::technique::Pattern;
use crate::{Cell, CellSet, Digit, Grid, House, HouseKind, HouseSet, SubsetKind, Technique};

/// Which givens to take away first, and which last.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Bias {
    first: CellSet,
    last: CellSet,
}

impl Bias {
    pub(super) fn towards(technique: Technique, full: &Grid, rng: &mut Rng) -> Self {
        match technique.pattern() {
            Pattern::Subset(SubsetKind::Hidden, size @ 3..) => Self::hidden(size, full, rng),
            Pattern::Fish(size) => Self::fish(size, full, rng),
            Pattern::Subset(..) | Pattern::Pointing | Pattern::Claiming | Pattern::Proved => {
                Self::default()
            }
        }
    }

    /// Sorts before the others if these givens are to go before them.
    pub(super) fn turn(&self, orbit: CellSet) -> u8 {
        if !(orbit & self.first).is_empty() {
            0
        } else {
            1 + u8::from(!(orbit & self.last).is_empty())
        }
    }

    /// One row and one column across a box leave four of its cells, which is the cheapest way to
    /// set them apart. For a triple, one of the four stays given.
    fn hidden(size: usize, full: &Grid, rng: &mut Rng) -> Self {
        let crossing = Cell::at(rng.index(81));
        let [row, column, block] = HouseKind::ALL.map(|kind| crossing.house(kind).cells());
        let corners = block - row - column;
        let spare: CellSet = corners.iter().skip(rng.index(4)).take(4 - size).collect();
        let (mut homes, mut seen) = (CellSet::EMPTY, CellSet::EMPTY);
        for cell in corners - spare {
            homes |= full.digit(cell).map_or(CellSet::EMPTY, |digit| full.cells_holding(digit));
            seen |= cell.peers();
        }
        let blockers = homes & (row | column);
        Self { first: (block - spare) | ((homes & seen) - blockers), last: blockers | spare }
    }

    fn fish(size: usize, full: &Grid, rng: &mut Rng) -> Self {
        let (along, across) =
            [(HouseKind::Row, HouseKind::Column), (HouseKind::Column, HouseKind::Row)]
                [rng.index(2)];
        let homes = full.cells_holding(Digit::at(rng.index(9)));
        let mut lines = [0, 1, 2, 3, 4, 5, 6, 7, 8].map(|index| House::of(along, index));
        rng.shuffle(&mut lines);
        let base: HouseSet = lines.into_iter().take(size).collect();
        let cover: HouseSet =
            (homes & base.cells()).iter().map(|cell| cell.house(across)).collect();
        Self { first: homes, last: base.cells() - cover.cells() }
    }
}
