//! Houses that cannot be completed.

use crate::logic::finder::matching::overcrowding;
use crate::logic::finder::view::Views;
use crate::{Cell, CellSet, Digit, DigitSet, Grid, House, SubsetKind};

/// Why a house cannot be completed, so that the grid has no solution. It reads as a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Contradiction {
    /// An open cell has no candidate.
    #[non_exhaustive]
    NoCandidate {
        /// The cell.
        cell: Cell,
    },
    /// A house lacks a digit and has no place for it.
    #[non_exhaustive]
    NoPlace {
        /// The house.
        house: House,
        /// The digit.
        digit: Digit,
    },
    /// Some cells of a house have fewer digits between them than they need.
    #[non_exhaustive]
    TooFewDigits {
        /// The house.
        house: House,
        /// The cells.
        cells: CellSet,
        /// All their candidates.
        digits: DigitSet,
    },
}

impl Contradiction {
    /// The plainest contradiction in `grid`. Once there is one, no step can take it away.
    pub(crate) fn find(grid: &Grid) -> Option<Self> {
        if let Some(cell) = grid.places().iter().fold(CellSet::ALL, |bare, &it| bare - it).first() {
            return Some(Self::NoCandidate { cell });
        }
        let views = Views::new(grid);
        let crowded =
            House::all().zip(views.houses(SubsetKind::Naked)).find_map(|(house, it)| {
                let open = (0..9).fold(0, |open, at| open | u16::from(it[at] != 0) << at);
                let (positions, digits) = overcrowding(it, open)?;
                let (cells, digits) = (house.cells_at(positions), DigitSet(digits));
                Some(Self::TooFewDigits { house, cells, digits })
            })?;
        let no_place = |house: House| {
            let lacking = |digit: &Digit| (grid.places()[digit.index()] & house.cells()).is_empty();
            Digit::all().find(lacking).map(|digit| Self::NoPlace { house, digit })
        };
        Some(House::all().find_map(no_place).unwrap_or(crowded))
    }
}
