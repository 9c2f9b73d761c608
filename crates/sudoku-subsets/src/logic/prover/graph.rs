//! The strong and weak links of a grid.
//!
//! A vertex is the statement that a digit is in one of some cells. Two vertices are strongly linked
//! if one of them at least is true, and weakly linked if one of them at most is true.
//!
//! A digit's *places* are the cells that have it as a candidate. Most vertices are one place. A *group* is
//! all the places where two houses cross. An *almost locked set* is n cells of a house that have n + 1 digits
//! between them, and it has a vertex for each of those digits.

use alloc::boxed::Box;
use alloc::collections::BTreeMap;
use alloc::vec::Vec;
use core::ops::Index;

use bachet_core::internal::Sort;
use smallvec::SmallVec;

use super::position::Position;
use super::sets::almost_locked;
use crate::board::geometry::{Cells, Geometry};
use crate::logic::kernels::Kernels;
use crate::logic::marks::Marks;
use crate::logic::sets::Set;
use crate::proof::{AlmostLockedSet, Link, Node, Support};
use crate::{Candidate, Cell, Digit, House};

/// Which strong links a graph has, besides those in the cells that have two candidates.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Links {
    /// Those between the only two places of a digit in a house.
    Plain,
    /// Those in houses, where an end may also be a group of places.
    Grouped,
    /// Those in almost locked sets of two cells, and none in houses.
    SmallSets,
    /// Those in all almost locked sets, and none in houses.
    Sets,
    /// Those of both `Grouped` and `Sets`.
    All,
}

/// Some sorts of strong link, with a bit for each sort.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Sorts(u8);

impl Sorts {
    pub(super) const NONE: Self = Self(0);
    /// Between the two candidates of a cell.
    pub(super) const CELL: Self = Self(1);
    /// Within a row or a column.
    pub(super) const LINE: Self = Self(1 << 1);
    /// Within any other house.
    pub(super) const BLOCK: Self = Self(1 << 2);
    /// Between two digits of an almost locked set of several cells.
    pub(super) const SET: Self = Self(1 << 3);

    pub(super) const HOUSE: Self = Self(Self::LINE.0 | Self::BLOCK.0);
    /// A cell with two candidates is an almost locked set too.
    pub(super) const CELL_OR_SET: Self = Self(Self::CELL.0 | Self::SET.0);
    pub(super) const ANY: Self = Self(Self::HOUSE.0 | Self::CELL_OR_SET.0);

    #[inline]
    pub(super) const fn includes(self, link: StrongLink) -> bool {
        self.0 & link.sort.0 != 0
    }
}

/// Why a strong link holds.
#[derive(Clone, Copy, Debug)]
enum Source {
    Cell,
    House(House),
    /// The almost locked set with this index in [`Graph::sets`].
    Set(u16),
}

/// A strong link, as seen from one of its ends.
#[derive(Clone, Copy, Debug)]
pub(super) struct StrongLink {
    /// The other end.
    pub(super) to: VertexId,
    sort: Sorts,
    source: Source,
}

/// The index of a vertex in its graph. [`almost_locked`] gives few enough sets that 16 bits hold it.
pub(super) type VertexId = u16;

/// The statement that `digit` is in one of `cells`, with its links.
#[derive(Clone, Debug)]
pub(super) struct Vertex<C> {
    pub(super) digit: Digit,
    pub(super) cells: C,
    /// Its only cell. A group of several has none.
    pub(super) cell: Option<Cell>,
    /// The places of its digit that see all its cells, and so are false if it is true.
    pub(super) seen: C,
    pub(super) strong: SmallVec<[StrongLink; 4]>,
    /// Its weak links to vertices of the same digit.
    pub(super) weak_in_houses: SmallVec<[VertexId; 8]>,
    /// Its weak links to the other digits of its cell, and those that constraints make.
    pub(super) weak_otherwise: SmallVec<[VertexId; 8]>,
    /// The candidates of other digits that constraints rule out if it is true.
    pub(super) barred: Vec<Candidate>,
}

impl<C: Cells> Vertex<C> {
    /// Whether the two are weakly linked.
    #[inline]
    pub(super) fn excludes(&self, other: &Self) -> bool {
        if self.digit == other.digit {
            other.cells.is_subset(self.seen)
        } else {
            self.cell.is_some() && self.cell == other.cell
        }
    }

    /// Whether `candidate` is false if this is true.
    pub(super) fn rules_out(&self, candidate: Candidate) -> bool {
        let is_a_rival = if candidate.digit == self.digit {
            self.seen.contains(candidate.cell)
        } else {
            self.cell == Some(candidate.cell)
        };
        is_a_rival || self.barred.contains(&candidate)
    }

    fn node(&self) -> Node {
        Node { digit: self.digit, cells: self.cells.into() }
    }
}

/// The vertices that have a strong link. No other can be in a chain.
#[derive(Clone, Debug, Default)]
pub(super) struct Graph<C> {
    vertices: Vec<Vertex<C>>,
    /// The almost locked sets that links rest on.
    sets: Vec<Set<C>>,
}

impl<C> Index<VertexId> for Graph<C> {
    type Output = Vertex<C>;

    #[inline]
    fn index(&self, id: VertexId) -> &Vertex<C> {
        &self.vertices[usize::from(id)]
    }
}

impl<C: Cells> Graph<C> {
    pub(super) fn len(&self) -> usize {
        self.vertices.len()
    }

    /// The strong `link` of the vertex `from`, as a part of a proof.
    pub(super) fn proved_link<G: Kernels<Cells = C>>(
        &self,
        marks: &Marks<G>,
        from: VertexId,
        link: StrongLink,
    ) -> Link {
        let support = match link.source {
            Source::Cell => Support::Cell,
            Source::House(house) => Support::House(house),
            Source::Set(index) => {
                let set = &self.sets[usize::from(index)];
                Support::Set(Box::new(AlmostLockedSet(marks.by_cell(set.cells))))
            }
        };
        Link { from: self[from].node(), to: self[link.to].node(), support }
    }
}

/// The graphs and the almost locked sets of one position. Each is made when it is first asked for.
#[derive(Clone, Debug, Default)]
pub(super) struct Graphs<C> {
    sets: Option<Vec<Set<C>>>,
    /// A graph for each value of [`Links`].
    by_links: [Option<Graph<C>>; 5],
}

impl<C: Cells> Graphs<C> {
    /// The almost locked sets, the smallest first.
    pub(super) fn sets<G: Kernels<Cells = C>>(&mut self, position: &Position<G>) -> &[Set<C>] {
        self.sets.get_or_insert_with(|| almost_locked(position))
    }

    pub(super) fn graph<G: Kernels<Cells = C>>(
        &mut self,
        position: &Position<G>,
        links: Links,
    ) -> &Graph<C> {
        self.by_links[links as usize].get_or_insert_with(|| {
            let mut builder = Builder { position, graph: Graph::default(), ids: BTreeMap::new() };
            builder.link_in_cells();
            match links {
                Links::Plain => builder.link_in_houses(2),
                Links::Grouped | Links::All => builder.link_in_houses(builder.most_in_two_groups()),
                Links::SmallSets | Links::Sets => {}
            }
            if matches!(links, Links::SmallSets | Links::Sets | Links::All) {
                let sets = self.sets.get_or_insert_with(|| almost_locked(position));
                let most_cells = if links == Links::SmallSets { 2 } else { usize::MAX };
                builder.link_in_sets(sets, most_cells);
            }
            builder.link_weakly_in_houses();
            builder.link_weakly_in_cells();
            builder.link_weakly_by_constraints();
            builder.graph
        })
    }
}

/// Adds the strong links, and with them the vertices. The weak links must come after all of those.
struct Builder<'a, G: Kernels> {
    position: &'a Position<G>,
    graph: Graph<G::Cells>,
    /// Each vertex so far, by its digit and its cells.
    ids: BTreeMap<(Digit, <G::Cells as Cells>::Key), VertexId>,
}

impl<G: Kernels> Builder<'_, G> {
    /// Finds a vertex, or adds it if it is new.
    fn vertex(&mut self, digit: Digit, cells: G::Cells) -> VertexId {
        let key = self.position.geometry().sort_key(cells);
        *self.ids.entry((digit, key)).or_insert_with(|| {
            let id = self.graph.len() as VertexId;
            self.graph.vertices.push(Vertex {
                digit,
                cells,
                cell: cells.first().filter(|&cell| cells == cell.into()),
                seen: self.position.geometry().common_peers(cells) & self.position.places(digit),
                strong: SmallVec::new(),
                weak_in_houses: SmallVec::new(),
                weak_otherwise: SmallVec::new(),
                barred: Vec::new(),
            });
            id
        })
    }

    fn vertex_mut(&mut self, id: VertexId) -> &mut Vertex<G::Cells> {
        &mut self.graph.vertices[usize::from(id)]
    }

    /// Adds a strong link to both its ends.
    fn join(&mut self, [one, other]: [VertexId; 2], source: Source) {
        let sort = match source {
            Source::Cell => Sorts::CELL,
            Source::House(house) if house.kind().is_line() => Sorts::LINE,
            Source::House(_) => Sorts::BLOCK,
            Source::Set(_) => Sorts::SET,
        };
        self.vertex_mut(one).strong.push(StrongLink { to: other, sort, source });
        self.vertex_mut(other).strong.push(StrongLink { to: one, sort, source });
    }

    /// An almost locked set has one digit more than it has cells. It can do without any one of its
    /// digits but not without two, so every two of them are strongly linked.
    fn join_digits(&mut self, set: &Set<G::Cells>, source: Source) {
        let position = self.position;
        let vertex = |digit| self.vertex(digit, set.cells & position.places(digit));
        let vertices: SmallVec<[VertexId; 9]> = set.digits.iter().map(vertex).collect();
        pairs(vertices.iter().copied()).for_each(|ends| self.join(ends, source));
    }

    fn link_in_cells(&mut self) {
        let marks = &self.position.marks;
        for cell in marks.cells_with(|count| count == 2) {
            let set = Set { cells: cell.into(), size: 1, digits: marks.candidates(cell) };
            self.join_digits(&set, Source::Cell);
        }
    }

    /// The most places that two groups can have between them.
    fn most_in_two_groups(&self) -> usize {
        let crossings = self.position.geometry().crossings().iter();
        2 * crossings.map(|crossing| G::count(crossing.in_line)).max().unwrap_or(1)
    }

    /// Links the two halves of a digit's places in a house, where it has no more than `most_places`.
    fn link_in_houses(&mut self, most_places: usize) {
        let position = self.position;
        let geometry = position.geometry();
        for digit in geometry.each_digit() {
            for &house in geometry.house_list() {
                if !(2..=most_places).contains(&position.count_places(house, digit)) {
                    continue;
                }
                let places = geometry.cells_of(house) & position.places(digit);
                for halves in halves(geometry, house, places) {
                    let ends = halves.map(|cells| self.vertex(digit, cells));
                    self.join(ends, Source::House(house));
                }
            }
        }
    }

    fn link_in_sets(&mut self, sets: &[Set<G::Cells>], most_cells: usize) {
        // A set of one cell has its link already.
        for set in sets.iter().filter(|set| (2..=most_cells).contains(&set.size)) {
            self.join_digits(set, Source::Set(self.graph.sets.len() as u16));
            self.graph.sets.push(*set);
        }
    }

    /// A vertex excludes each vertex of its digit whose cells all see all of its own.
    fn link_weakly_in_houses(&mut self) {
        let by_digit = Vec::from_iter(self.ids.iter().map(|((digit, _), &id)| (*digit, id)));
        for same_digit in by_digit.chunk_by(|(one, _), (other, _)| one == other) {
            let with_first_cell = |&(_, id)| Some((id, self.graph[id].cells.first()?));
            let vertices = Vec::from_iter(same_digit.iter().filter_map(with_first_cell));
            for &(id, _) in &vertices {
                let seen = self.graph[id].seen;
                let is_excluded = |&&(other, first_cell): &&(VertexId, Cell)| {
                    self.graph[other].cells.is_subset_from(first_cell, &seen)
                };
                let excluded = vertices.iter().filter(is_excluded).map(|&(other, _)| other);
                self.vertex_mut(id).weak_in_houses = excluded.collect();
            }
        }
    }

    /// A vertex of one cell excludes the other vertices of just that cell.
    fn link_weakly_in_cells(&mut self) {
        let vertices = self.graph.vertices.iter().zip(0..);
        let mut by_cell =
            Vec::from_iter(vertices.filter_map(|(vertex, id)| Some((vertex.cell?.index(), id))));
        by_cell.arrange();
        for same_cell in by_cell.chunk_by(|(one, _), (other, _)| one == other) {
            let ids = same_cell.iter().map(|&(_, id)| id);
            for id in ids.clone() {
                let others = ids.clone().filter(|&other| other != id);
                self.vertex_mut(id).weak_otherwise = others.collect();
            }
        }
    }

    /// A vertex of one cell excludes the digits that a dot, a line or a sum does not allow beside it.
    fn link_weakly_by_constraints(&mut self) {
        let Position { board, marks, .. } = self.position;
        let Some(primitives) = board.geometry.primitives() else { return };
        for vertex in &mut self.graph.vertices {
            let Some(cell) = vertex.cell else { continue };
            primitives.each_rivals(Candidate { cell, digit: vertex.digit }, |rivals| {
                for digit in rivals.digits & marks.candidates(rivals.cell) {
                    let rival = Candidate { cell: rivals.cell, digit };
                    if !vertex.rules_out(rival) {
                        vertex.barred.push(rival);
                        vertex.weak_otherwise.extend(
                            self.ids
                                .get(&(digit, board.geometry.sort_key(rival.cell.into())))
                                .copied(),
                        );
                    }
                }
            });
        }
    }
}

/// Each item with each later one.
fn pairs<T: Copy>(mut items: impl Iterator<Item = T> + Clone) -> impl Iterator<Item = [T; 2]> {
    let with_later = core::iter::from_fn(move || Some((items.next()?, items.clone())));
    with_later.flat_map(|(first, later)| later.map(move |second| [first, second]))
}

/// The ways to cover a digit's `places` in `house` with two parts. A part is one place, or a group:
/// all the places that lie where one other house crosses this one. The two parts may overlap, as a row
/// and a column of a box do. The digit is in one of them at least, so they are strongly linked.
fn halves<G: Geometry>(
    geometry: &G,
    house: House,
    places: G::Cells,
) -> SmallVec<[[G::Cells; 2]; 4]> {
    let mut parts: SmallVec<[G::Cells; 16]> = places.iter().map(G::Cells::from).collect();
    if parts.len() > 2 {
        for crossing in places.iter().flat_map(|cell| geometry.houses_of(cell).without(house)) {
            let group = geometry.cells_of(crossing) & places;
            if group != places && !parts.contains(&group) {
                parts.push(group);
            }
        }
    }
    pairs(parts.iter().copied()).filter(|&[one, other]| one | other == places).collect()
}
