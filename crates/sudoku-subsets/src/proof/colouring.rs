//! Colouring the strong links of one digit.

use alloc::vec::Vec;

use super::{Argument, Outline, Reach};
use crate::{Cell, CellSet, Digit, Technique};

/// Places of a digit that are joined by strong links, in two colours by turns. In each cluster the
/// digit is in all the cells of one colour, and in none of the other.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Colouring {
    /// The digit.
    pub digit: Digit,
    /// One cluster, or two whose first colours see each other.
    pub clusters: Vec<[CellSet; 2]>,
    /// The pairs of cells that are the digit's only places in a house. Each but the first of a
    /// cluster starts at a cell that an earlier one has.
    pub links: Vec<[Cell; 2]>,
}

impl Colouring {
    /// The colour that is false because it sees itself, or both colours of the other cluster.
    pub(crate) fn false_colour(&self) -> Option<CellSet> {
        let first = self.clusters[0][0];
        let rivals = self.clusters.get(1).copied().unwrap_or([first; 2]);
        rivals.iter().all(|rival| !(first.peers() & *rival).is_empty()).then_some(first)
    }

    /// Two colours of which one at least is true.
    pub(crate) fn alternatives(&self) -> [CellSet; 2] {
        self.clusters.get(1).map_or(self.clusters[0], |other| [self.clusters[0][1], other[1]])
    }
}

impl Argument for Colouring {
    fn outline(&self) -> Outline {
        let cells = self.clusters.as_flattened().iter().fold(CellSet::EMPTY, |all, &it| all | it);
        Outline::from_box(cells, cells, self.digit.into())
    }

    fn reach(&self) -> Reach {
        let [one, other] = self.alternatives();
        Reach::of(self.false_colour().unwrap_or(one.peers() & other.peers()), self.digit)
    }

    fn is_a(&self, technique: Technique) -> bool {
        technique
            == if self.clusters.len() == 1 {
                Technique::SimpleColouring
            } else {
                Technique::MultiColouring
            }
    }

    fn is_well_formed(&self) -> bool {
        let is_joined = |&[one, other]: &[CellSet; 2]| {
            let mut links =
                self.links.iter().filter(|[from, _]| (one | other).contains(*from)).peekable();
            let start = links.peek().map_or(CellSet::EMPTY, |[from, _]| (*from).into());
            let joined = links.try_fold(start, |joined, &[from, to]| {
                let opposite = if one.contains(from) { other } else { one };
                (joined.contains(from) && (opposite & from.peers()).contains(to))
                    .then(|| joined.with(to))
            });
            !start.is_empty() && (one & other).is_empty() && joined == Some(one | other)
        };
        let is_met = match self.clusters[..] {
            [_] => true,
            [[one, _], [other, _]] => !(one.peers() & other).is_empty(),
            _ => false,
        };
        is_met && self.clusters.iter().all(is_joined)
    }
}
