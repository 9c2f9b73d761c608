//! Arguments that hold only if the puzzle has one solution.

use super::{Argument, Outline, Reach};
use crate::{Candidate, CellSet, Digit, DigitSet, HouseKind, HouseSet, Technique};

/// Four cells in two rows, two columns and two boxes, none of them given. They cannot end with only
/// two digits, since exchanging those would give a second solution.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Rectangle {
    /// The four cells.
    pub corners: CellSet,
    /// The two digits.
    pub digits: DigitSet,
    /// The corners that hold one of those already. With any, the rectangle is called avoidable.
    pub placed: CellSet,
    /// The corners that have other candidates, the "extras"; in a hidden rectangle, only the corner
    /// that faces one without.
    pub roof: CellSet,
    /// What follows.
    pub escape: Escape,
}

/// How a [`Rectangle`] is put to use.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
pub enum Escape {
    /// Type 1: the roof is one cell, which loses the two digits.
    Corner,
    /// Types 2 and 5: this is the only extra, so it is in the roof.
    Extra(Digit),
    /// Type 3: one of two roof cells takes an extra, so with these cells of their house it makes a
    /// naked subset.
    #[non_exhaustive]
    Subset {
        /// The other cells.
        cells: CellSet,
        /// Their candidates and the extras.
        digits: DigitSet,
    },
    /// Type 4: this digit has no place in a house but the two roof cells, so they lose the other.
    Confined(Digit),
    /// Type 6: in both rows and both columns this digit keeps to the corners, so it leaves the roof,
    /// which is a diagonal.
    Diagonal(Digit),
    /// In the roof's row and column this digit keeps to the corners, so the roof loses the other.
    Hidden(Digit),
}

impl Argument for Rectangle {
    fn outline(&self) -> Outline {
        let houses = self.corners.iter().map(|cell| cell.house(HouseKind::Box)).collect();
        let (cells, digits) = match self.escape {
            Escape::Subset { cells, digits } => (cells, digits),
            Escape::Extra(digit) => (CellSet::EMPTY, digit.into()),
            Escape::Corner | Escape::Confined(_) | Escape::Diagonal(_) | Escape::Hidden(_) => {
                Default::default()
            }
        };
        Outline {
            houses,
            cover: HouseSet::EMPTY,
            cells: self.corners | cells,
            digits: self.digits | digits,
        }
    }

    fn reach(&self) -> Reach {
        match self.escape {
            Escape::Corner => Reach::of(self.roof, self.digits),
            Escape::Extra(digit) => Reach::of(self.roof.common_peers(), digit),
            Escape::Subset { cells, digits } => {
                let subset = self.roof | cells;
                Reach::of(subset.shared_houses().cells() - subset, digits)
            }
            Escape::Confined(digit) | Escape::Hidden(digit) => {
                Reach::of(self.roof, self.digits.without(digit))
            }
            Escape::Diagonal(digit) => Reach::of(self.roof, digit),
        }
    }

    fn is_a(&self, technique: Technique) -> bool {
        technique
            == match self.escape {
                _ if !self.placed.is_empty() => Technique::AvoidableRectangle,
                Escape::Hidden(_) => Technique::HiddenRectangle,
                _ => Technique::UniqueRectangle,
            }
    }

    fn is_well_formed(&self) -> bool {
        let Self { corners, digits, placed, roof, escape } = *self;
        let has_two =
            |kind| corners.iter().map(|cell| cell.house(kind)).collect::<HouseSet>().len() == 2;
        let is_side = roof.len() == 2 && !roof.shared_houses().is_empty();
        let is_rectangle =
            corners.len() == 4 && digits.len() == 2 && HouseKind::ALL.into_iter().all(has_two);
        is_rectangle
            && roof.is_subset(corners - placed)
            && placed.is_subset(corners)
            && match escape {
                Escape::Corner => roof.len() == 1,
                Escape::Extra(digit) => !roof.is_empty() && !digits.contains(digit),
                Escape::Subset { cells, digits } => {
                    is_side && (cells & corners).is_empty() && digits.len() == cells.len() + 1
                }
                Escape::Confined(digit) => is_side && digits.contains(digit),
                Escape::Diagonal(digit) => roof.len() == 2 && !is_side && digits.contains(digit),
                Escape::Hidden(digit) => roof.len() == 1 && digits.contains(digit),
            }
    }
}

/// BUG+1. Without one candidate, every open cell would have two, and every digit two places in a
/// house or none. Such a grid has no solution or several, so that candidate is true.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Grave {
    /// The candidate.
    pub extra: Candidate,
}

impl Argument for Grave {
    fn outline(&self) -> Outline {
        Outline::from_box(self.extra.cell.into(), self.extra.cell.into(), self.extra.digit.into())
    }

    fn reach(&self) -> Reach {
        Reach::of(self.extra.cell.into(), DigitSet::ALL.without(self.extra.digit))
    }

    fn is_a(&self, technique: Technique) -> bool {
        technique == Technique::BugPlusOne
    }

    fn is_well_formed(&self) -> bool {
        true
    }
}
