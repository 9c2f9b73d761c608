//! Arguments that count the digits of some cells.

use alloc::vec::Vec;

use super::{Argument, Outline, Reach};
use crate::{Cell, CellSet, Digit, DigitSet, House, HouseKind, HouseSet, Technique};

/// N cells of a house with N + 1 candidates between them. Without any one digit, they need all the
/// others.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(transparent))]
pub struct AlmostLockedSet(pub(crate) [CellSet; 9]);

impl AlmostLockedSet {
    /// Its cells that have `digit` as a candidate.
    pub const fn places(&self, digit: Digit) -> CellSet {
        self.0[digit.index()]
    }

    /// Its cells.
    pub fn cells(&self) -> CellSet {
        self.0.iter().fold(CellSet::EMPTY, |all, &places| all | places)
    }

    /// Its digits.
    pub fn digits(&self) -> DigitSet {
        Digit::all().filter(|&digit| !self.places(digit).is_empty()).collect()
    }

    pub(super) fn is_well_formed(&self) -> bool {
        self.digits().len() == self.cells().len() + 1 && !self.cells().shared_houses().is_empty()
    }
}

/// Cells where a line crosses a box, with some of the line and some of the box, that have just as
/// many digits to share. A digit of both the line's cells and the box's counts twice.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct SueDeCoq {
    /// The row or column.
    pub line: House,
    /// The box.
    pub block: House,
    /// Two or three cells that lie in both.
    pub crossing: CellSet,
    /// Their candidates.
    pub crossing_digits: DigitSet,
    /// Other cells of the line.
    pub line_cells: CellSet,
    /// Their candidates.
    pub line_digits: DigitSet,
    /// Other cells of the box.
    pub block_cells: CellSet,
    /// Their candidates, of which none is both the crossing's and the line's.
    pub block_digits: DigitSet,
}

impl SueDeCoq {
    pub(crate) fn is_full(&self) -> bool {
        let own = self.crossing_digits - self.line_digits - self.block_digits;
        let cells = self.crossing.len() + self.line_cells.len() + self.block_cells.len();
        (self.crossing_digits & self.line_digits & self.block_digits).is_empty()
            && (self.line_cells & self.block_cells).is_empty()
            && cells == own.len() + self.line_digits.len() + self.block_digits.len()
    }
}

impl Argument for SueDeCoq {
    fn outline(&self) -> Outline {
        Outline {
            houses: HouseSet::from(self.line).with(self.block),
            cover: HouseSet::EMPTY,
            cells: self.crossing | self.line_cells | self.block_cells,
            digits: self.crossing_digits | self.line_digits | self.block_digits,
        }
    }

    fn reach(&self) -> Reach {
        let clear = |house: House, cells, own: DigitSet, others| {
            Reach::of(house.cells() - self.crossing - cells, own | (self.crossing_digits - others))
        };
        clear(self.line, self.line_cells, self.line_digits, self.block_digits)
            | clear(self.block, self.block_cells, self.block_digits, self.line_digits)
    }

    fn is_a(&self, technique: Technique) -> bool {
        technique == Technique::SueDeCoq
    }

    fn is_well_formed(&self) -> bool {
        let is_within = |house: House, cells: CellSet| {
            !cells.is_empty()
                && (cells & self.crossing).is_empty()
                && (cells | self.crossing).is_subset(house.cells())
        };
        let is_crossing = self.line.kind() != HouseKind::Box
            && self.block.kind() == HouseKind::Box
            && self.crossing.len() > 1;
        is_crossing
            && is_within(self.line, self.line_cells)
            && is_within(self.block, self.block_cells)
            && self.is_full()
    }
}

/// Whichever digit the stem takes, one petal loses that digit and so needs `digit`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct DeathBlossom {
    /// The cell.
    pub stem: Cell,
    /// One for each candidate of the stem.
    pub petals: Vec<Petal>,
    /// The digit that all the petals have.
    pub digit: Digit,
}

/// A part of a [`DeathBlossom`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Petal {
    /// A candidate of the stem, which sees all its places in the set.
    pub digit: Digit,
    /// The set.
    pub set: AlmostLockedSet,
}

impl Argument for DeathBlossom {
    fn outline(&self) -> Outline {
        let cells =
            self.petals.iter().fold(self.stem.into(), |all: CellSet, it| all | it.set.cells());
        let digits: DigitSet = self.petals.iter().map(|petal| petal.digit).collect();
        Outline::from_box(self.stem.into(), cells, digits.with(self.digit))
    }

    fn reach(&self) -> Reach {
        let places =
            self.petals.iter().fold(CellSet::EMPTY, |all, it| all | it.set.places(self.digit));
        Reach::of(places.common_peers(), self.digit)
    }

    fn is_a(&self, technique: Technique) -> bool {
        technique == Technique::DeathBlossom
    }

    fn is_well_formed(&self) -> bool {
        let is_petal = |Petal { digit, set }: &Petal| {
            let has_both = *digit != self.digit
                && DigitSet::from(*digit).with(self.digit).is_subset(set.digits());
            has_both && set.is_well_formed() && set.places(*digit).is_subset(self.stem.peers())
        };
        (2..9).contains(&self.petals.len()) && self.petals.iter().all(is_petal)
    }
}
