//! The strong and weak links of a grid.

use alloc::boxed::Box;
use alloc::collections::BTreeMap;
use alloc::vec::Vec;

use smallvec::SmallVec;

use super::Prover;
use crate::logic::marks::count;
use crate::proof::{Link, Node, Support};
use crate::{Cell, CellSet, Digit, House, HouseKind};

/// Which strong links a graph has.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Links {
    /// In cells and houses, between single candidates.
    Plain,
    /// Also between groups.
    Grouped,
    /// In almost locked sets of one or two cells.
    SmallSets,
    /// In any almost locked sets.
    Sets,
    All,
}

impl Links {
    pub(super) const COUNT: usize = 5;
}

/// The sorts of strong link, as bits.
pub(super) mod sort {
    pub(in super::super) const CELL: u8 = 1;
    pub(in super::super) const LINE: u8 = 2;
    pub(in super::super) const BOX: u8 = 4;
    pub(in super::super) const SET: u8 = 8;
    pub(in super::super) const HOUSE: u8 = LINE | BOX;
    pub(in super::super) const ANY: u8 = CELL | HOUSE | SET;
}

#[derive(Clone, Copy)]
pub(super) struct Strong {
    pub(super) to: u16,
    pub(super) sort: u8,
    /// Its house, or its set.
    index: u16,
}

pub(super) struct Vertex {
    pub(super) node: Node,
    /// Its cell, unless it is a group.
    pub(super) cell: Option<Cell>,
    /// The places of its digit that see all its cells.
    pub(super) seen: CellSet,
    pub(super) strong: SmallVec<[Strong; 4]>,
    /// Its weak links to the same digit, and to others in its cell.
    pub(super) weak: [SmallVec<[u16; 8]>; 2],
}

/// The nodes that have a strong link.
pub(super) struct Graph(pub(super) Vec<Vertex>);

impl Graph {
    pub(super) fn new(prover: &Prover<'_>, links: Links) -> Self {
        let (mut vertices, mut indices) = (Vec::<Vertex>::new(), BTreeMap::new());
        let mut join = |ends: [Node; 2], sort: u8, index: usize| {
            let [one, other] = ends.map(|node| {
                *indices.entry((node.digit, node.cells.0)).or_insert_with(|| {
                    let cell = node.cells.first().filter(|&cell| node.cells == cell.into());
                    let seen = node.cells.common_peers() & prover.places(node.digit);
                    vertices.push(Vertex {
                        node,
                        cell,
                        seen,
                        strong: SmallVec::new(),
                        weak: Default::default(),
                    });
                    vertices.len() as u16 - 1
                })
            });
            for (from, to) in [(one, other), (other, one)] {
                vertices[usize::from(from)].strong.push(Strong { to, sort, index: index as u16 });
            }
        };
        for cell in prover.marks.cells_with(|count| count == 2) {
            let nodes = prover
                .marks
                .candidates(cell)
                .iter()
                .map(|digit| Node { digit, cells: cell.into() });
            pairs(nodes).for_each(|ends| join(ends, sort::CELL, 0));
        }
        if matches!(links, Links::Plain | Links::Grouped | Links::All) {
            for (digit, house) in
                Digit::all().flat_map(|digit| House::all().map(move |house| (digit, house)))
            {
                let most = if links == Links::Plain { 2 } else { 6 };
                if (2..=most).contains(&count(prover.marks.places(house)[digit.index()])) {
                    let sort = if house.kind() == HouseKind::Box { sort::BOX } else { sort::LINE };
                    for ends in halves(house, house.cells() & prover.places(digit)) {
                        join(ends.map(|cells| Node { digit, cells }), sort, house.rank());
                    }
                }
            }
        }
        if matches!(links, Links::SmallSets | Links::Sets | Links::All) {
            let most = if links == Links::SmallSets { 2 } else { 8 };
            for (at, set) in prover
                .sets()
                .iter()
                .enumerate()
                .filter(|(_, it)| (2..=most).contains(&it.cells().len()))
            {
                let nodes =
                    set.digits().iter().map(|digit| Node { digit, cells: set.places(digit) });
                pairs(nodes).for_each(|ends| join(ends, sort::SET, at));
            }
        }
        let by_digit = Vec::from_iter(indices.into_iter().map(|((digit, _), at)| (digit, at)));
        for same in by_digit.chunk_by(|a, b| a.0 == b.0) {
            for &(_, at) in same {
                let seen = vertices[usize::from(at)].seen;
                let others = same.iter().map(|&(_, other)| other);
                let others =
                    others.filter(|&it| vertices[usize::from(it)].node.cells.is_subset(seen));
                vertices[usize::from(at)].weak[0] = others.collect();
            }
        }
        let mut by_cell =
            Vec::from_iter(vertices.iter().zip(0..).filter_map(|(it, at)| Some((it.cell?, at))));
        by_cell.sort_unstable();
        for same in by_cell.chunk_by(|a, b| a.0 == b.0) {
            for &(_, at) in same {
                vertices[usize::from(at)].weak[1] =
                    same.iter().map(|it| it.1).filter(|&it| it != at).collect();
            }
        }
        Self(vertices)
    }

    pub(super) fn link(
        &self,
        prover: &Prover<'_>,
        from: u16,
        Strong { to, sort, index }: Strong,
    ) -> Link {
        let support = match sort {
            sort::CELL => Support::Cell,
            sort::SET => Support::Set(Box::new(prover.sets()[usize::from(index)].clone())),
            _ => Support::House(House::at(index.into())),
        };
        Link { from: self.0[usize::from(from)].node, to: self.0[usize::from(to)].node, support }
    }
}

fn pairs<T: Copy>(mut items: impl Iterator<Item = T> + Clone) -> impl Iterator<Item = [T; 2]> {
    let rests = core::iter::from_fn(move || Some((items.next()?, items.clone())));
    rests.flat_map(|(first, rest)| rest.map(move |second| [first, second]))
}

/// The ways to cover a digit's `places` in a house with two nodes. A group is all its places where a
/// line crosses a box.
fn halves(house: House, places: CellSet) -> SmallVec<[[CellSet; 2]; 4]> {
    let mut nodes: SmallVec<[CellSet; 16]> = places.iter().map(CellSet::from).collect();
    for cell in if nodes.len() > 2 { places } else { CellSet::EMPTY } {
        for crossing in cell.houses().without(house) {
            let group = crossing.cells() & places;
            if group != places && !nodes.contains(&group) {
                nodes.push(group);
            }
        }
    }
    pairs(nodes.iter().copied()).filter(|&[one, other]| one | other == places).collect()
}
