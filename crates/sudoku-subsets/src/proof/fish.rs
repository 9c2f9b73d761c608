//! Arguments about all the places of one digit.

use super::{Argument, Outline, Reach};
use crate::HouseKind::{Box, Column, Row};
use crate::{Cell, CellSet, Digit, DigitSet, HouseSet, Technique};

/// N base houses need the digit N times. Unless a fin has it, all those lie in N cover houses, which
/// then have no room for another.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Fish {
    /// The digit.
    pub digit: Digit,
    /// The houses that need it.
    pub base: HouseSet,
    /// As many houses, which hold the body.
    pub cover: HouseSet,
    /// The digit's places in the base that are no fins.
    pub body: CellSet,
    /// Its places that are outside the cover, or in two base houses.
    pub fins: CellSet,
}

/// The cells that lie in two of `houses` or more.
fn overlap(houses: HouseSet) -> CellSet {
    let count = |(once, twice), cells| (once | cells, twice | (once & cells));
    houses.iter().map(|house| house.cells()).fold((CellSet::EMPTY, CellSet::EMPTY), count).1
}

impl Fish {
    /// The fish of these houses, where `digit` has these `places`.
    pub(crate) fn new(digit: Digit, places: CellSet, base: HouseSet, cover: HouseSet) -> Self {
        let (places, covered) = (places & base.cells(), cover.cells() - overlap(base));
        Self { digit, base, cover, body: places & covered, fins: places - covered }
    }
}

impl Argument for Fish {
    fn outline(&self) -> Outline {
        let Self { digit, base, cover, body, fins } = *self;
        Outline { houses: base, cover, cells: body | fins, digits: digit.into() }
    }

    fn reach(&self) -> Reach {
        let cleared = (self.cover.cells() - self.base.cells()) | overlap(self.cover);
        Reach::of(cleared & self.fins.common_peers(), self.digit)
    }

    fn is_a(&self, technique: Technique) -> bool {
        let has = |houses: HouseSet, kind| houses.iter().any(|house| house.kind() == kind);
        let is_apart = |(along, across)| !has(self.base, across) && !has(self.cover, along);
        let is_thin = self.base.iter().any(|house| (house.cells() & self.body).len() < 2);
        technique
            == match () {
                () if !is_apart((Row, Column)) && !is_apart((Column, Row)) => Technique::MutantFish,
                () if has(self.base | self.cover, Box) => Technique::FrankenFish,
                () if self.fins.is_empty() => return false,
                () if is_thin => Technique::SashimiFish,
                () => Technique::FinnedFish,
            }
    }

    fn is_well_formed(&self) -> bool {
        let Self { digit, base, cover, body, fins } = *self;
        base.len() == cover.len()
            && base.len() > 1
            && (base & cover).is_empty()
            && *self == Self::new(digit, body | fins, base, cover)
    }
}

/// Every way to put a digit once in each house, given where it stands and may stand.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Template {
    /// The digit.
    pub digit: Digit,
    /// How many ways there are.
    pub layouts: u32,
    /// The open cells that some way uses.
    pub possible: CellSet,
    /// The open cells that every way uses.
    pub certain: CellSet,
}

impl Argument for Template {
    fn outline(&self) -> Outline {
        Outline::from_box(self.possible, self.possible, self.digit.into())
    }

    fn reach(&self) -> Reach {
        Reach::of(CellSet::ALL - self.possible, self.digit)
            | Reach::of(self.certain, DigitSet::ALL.without(self.digit))
    }

    fn is_a(&self, technique: Technique) -> bool {
        technique == Technique::Template
    }

    fn is_well_formed(&self) -> bool {
        let is_alone = |cell: Cell| (cell.peers() & self.possible).is_empty();
        self.layouts > 0
            && !self.possible.is_empty()
            && self.certain.is_subset(self.possible)
            && self.certain.iter().all(is_alone)
    }
}
