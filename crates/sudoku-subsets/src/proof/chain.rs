//! Alternating chains.

use alloc::boxed::Box;
use alloc::vec::Vec;

use super::{AlmostLockedSet, Argument, Outline, Reach};
use crate::HouseKind::{self, Column, Row};
use crate::{Candidate, CellSet, Digit, DigitSet, House, Technique};

/// That a digit is in one of some cells. Most nodes have one cell, and the others are groups.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Node {
    /// The digit.
    pub digit: Digit,
    /// The cells, which share a house.
    pub cells: CellSet,
}

impl Node {
    /// The candidates that are false if this is true.
    pub(crate) fn excluded(self) -> Reach {
        let own = if self.cells.len() == 1 { self.cells } else { CellSet::EMPTY };
        Reach::of(self.cells.common_peers(), self.digit)
            | Reach::of(own, DigitSet::ALL.without(self.digit))
    }

    /// Whether the two cannot both be true: a weak link.
    pub(crate) fn excludes(self, other: Self) -> bool {
        other.cells.is_subset(self.excluded().cells(other.digit))
    }
}

impl From<Candidate> for Node {
    fn from(Candidate { cell, digit }: Candidate) -> Self {
        Self { digit, cells: cell.into() }
    }
}

/// Why one end of a [`Link`] is true if the other is not.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
pub enum Support {
    /// The ends are the only candidates of a cell.
    Cell,
    /// They are the only places of a digit in this house.
    House(House),
    /// They are two digits of this set, which can do without one but not without two.
    Set(Box<AlmostLockedSet>),
}

/// A strong link: one end at least is true.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Link {
    /// If this is false,
    pub from: Node,
    /// then this is true,
    pub to: Node,
    /// for this reason.
    pub support: Support,
}

impl Link {
    fn is_cell(&self) -> bool {
        self.support == Support::Cell
    }

    fn set(&self) -> Option<&AlmostLockedSet> {
        if let Support::Set(set) = &self.support { Some(set) } else { None }
    }

    fn house(&self) -> Option<HouseKind> {
        if let Support::House(house) = self.support { Some(house.kind()) } else { None }
    }

    fn is_plain(&self) -> bool {
        self.set().is_none() && self.from.cells.len() + self.to.cells.len() == 2
    }

    fn cells(&self) -> CellSet {
        self.set().map_or(self.from.cells | self.to.cells, AlmostLockedSet::cells)
    }

    fn digits(&self) -> DigitSet {
        DigitSet::from(self.from.digit).with(self.to.digit)
    }

    fn is_well_formed(&self) -> bool {
        let Self { from, to, support } = self;
        let has_ends = !from.cells.is_empty() && !to.cells.is_empty() && from != to;
        has_ends
            && match support {
                Support::Cell => from.cells == to.cells && from.cells.len() == 1,
                Support::House(house) => {
                    from.digit == to.digit && self.cells().is_subset(house.cells())
                }
                Support::Set(set) => {
                    set.is_well_formed()
                        && [from, to].iter().all(|it| set.places(it.digit) == it.cells)
                }
            }
    }
}

/// Strong links, each joined to the next by a weak one: the `to` of one and the `from` of the next
/// cannot both be true. So the first `from` or the last `to` is true, and what both exclude goes.
///
/// It is shown in the Eureka notation of the forums: `(4)r1c2=(4)r1c7-(4=9)r5c7`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Chain {
    /// Two at least.
    pub links: Vec<Link>,
    /// Whether the last `to` and the first `from` are weakly linked too. Then one end of every weak
    /// link is true, and each set keeps the digits that are not its ends.
    pub is_loop: bool,
}

impl Chain {
    pub(crate) fn ends(&self) -> [Node; 2] {
        [self.links[0].from, self.links[self.links.len() - 1].to]
    }

    /// Each weak link, with that of a loop last.
    pub(crate) fn weak_links(&self) -> impl Iterator<Item = [Node; 2]> {
        let [first, last] = self.ends();
        self.links
            .array_windows()
            .map(|[a, b]| [a.to, b.from])
            .chain(self.is_loop.then_some([last, first]))
    }

    /// Cells of the same two digits by turns, so that the ends differ whichever comes first.
    pub(crate) fn is_remote_pair(&self) -> bool {
        let is_alike = |link: &Link| link.is_cell() && link.digits() == self.links[0].digits();
        self.links.len().is_multiple_of(2)
            && self.links.iter().all(is_alike)
            && self.weak_links().all(|[a, b]| a.digit == b.digit)
    }
}

impl Argument for Chain {
    fn outline(&self) -> Outline {
        let add = |(cells, digits), link: &Link| (cells | link.cells(), digits | link.digits());
        let (cells, digits) = self.links.iter().fold((CellSet::EMPTY, DigitSet::EMPTY), add);
        let outline = Outline::from_box(self.links[0].from.cells, cells, digits);
        match self.links[0].support {
            Support::House(house) => Outline { houses: house.into(), ..outline },
            Support::Cell | Support::Set(_) => outline,
        }
    }

    fn reach(&self) -> Reach {
        let both = |[one, other]: [Node; 2]| one.excluded() & other.excluded();
        let [first, last] = self.ends();
        if self.is_loop {
            let locked = self.links.iter().filter_map(|link| {
                let (set, ends) = (link.set()?, link.digits());
                Some(Reach::each(|it| {
                    if (set.digits() - ends).contains(it) {
                        set.places(it).common_peers()
                    } else {
                        CellSet::EMPTY
                    }
                }))
            });
            self.weak_links().map(both).chain(locked).fold(Reach::default(), |all, it| all | it)
        } else if self.is_remote_pair() {
            Reach::of((first.cells | last.cells).common_peers(), self.links[0].digits())
        } else {
            both([first, last])
        }
    }

    fn is_a(&self, technique: Technique) -> bool {
        use Technique::*;

        let (links, [first, last]) = (&self.links[..], self.ends());
        let (all, any) = (
            |test: fn(&Link) -> bool| links.iter().all(test),
            |test: fn(&Link) -> bool| links.iter().any(test),
        );
        let (is_plain, has_set) = (all(Link::is_plain), any(|it| it.set().is_some()));
        let is_open = !self.is_loop && first.digit == last.digit;
        let is_one_digit = is_open && links.iter().all(|it| it.digits() == first.digit.into());
        let is_sets = has_set && all(|it| it.house().is_none());
        let kinds = [links[0].house(), links[1].house()];
        let is_turbot = is_one_digit && is_plain && links.len() == 2;
        match technique {
            Skyscraper => {
                is_turbot && matches!(kinds, [Some(Row), Some(Row)] | [Some(Column), Some(Column)])
            }
            TwoStringKite => {
                is_turbot && matches!(kinds, [Some(Row), Some(Column)] | [Some(Column), Some(Row)])
            }
            TurbotFish => is_turbot && kinds.contains(&Some(HouseKind::Box)),
            EmptyRectangle => {
                let is_bent =
                    kinds[0] == Some(HouseKind::Box) && links[0].cells().shared_houses().len() == 1;
                is_one_digit
                    && links.len() == 2
                    && is_bent
                    && links[1].is_plain()
                    && matches!(kinds[1], Some(Row | Column))
            }
            XyWing => is_open && links.len() == 3 && all(Link::is_cell),
            WWing => {
                is_open
                    && matches!(links, [a, link, b] if a.is_cell() && b.is_cell() && link.house().is_some() && is_plain)
            }
            XyzWing => {
                let is_pivot = |set: &AlmostLockedSet| {
                    set.cells().len() == 2
                        && set.digits().iter().all(|it| links[0].to.cells.is_subset(set.places(it)))
                };
                is_open
                    && links.len() == 2
                    && links[0].set().is_some_and(is_pivot)
                    && first.cells.len() == 2
                    && links[0].to.cells.len() == 1
                    && links[1].is_cell()
            }
            RemotePair => is_open && links.len() >= 4 && self.is_remote_pair(),
            XChain => is_one_digit && is_plain && links.len() >= 3,
            XyChain => is_open && links.len() >= 4 && all(Link::is_cell),
            ContinuousLoop => is_plain && self.is_loop,
            Aic => is_plain && !self.is_loop,
            GroupedLoop => !is_plain && !has_set && self.is_loop,
            GroupedAic => !is_plain && !has_set && !self.is_loop,
            AlsXz => is_sets && links.len() == 2,
            AlsXyWing => is_sets && links.len() == 3,
            AlsChain => is_sets && links.len() >= 4,
            AlsAic => has_set,
            _ => false,
        }
    }

    fn is_well_formed(&self) -> bool {
        self.links.len() >= 2
            && self.links.iter().all(Link::is_well_formed)
            && self.weak_links().all(|[a, b]| a.excludes(b))
    }
}
