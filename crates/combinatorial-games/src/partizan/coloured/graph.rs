//! A graph with pieces on its vertices.

use alloc::sync::Arc;
use alloc::vec;
use alloc::vec::Vec;
use core::fmt::{self, Write};
use core::str::FromStr;

use bachet_core::internal::{Sort, set_bits};
use smallvec::SmallVec;

use super::{A_SQUARE, Colouring, Square};
use crate::partizan::MAX_VERTICES;
use crate::source::{Source, trimmed};
use crate::{Error, ParseError};

/// A graph with a [`Square`] at each vertex: a position of Col or Snort [on a graph](crate::partizan::OnGraph).
///
/// As text it is its edges, with the vertices numbered from 1: `1-2,2-3`, or as a walk, `1-2-3`. In front may
/// stand what is on each vertex, as on a [`ColouredBoard`](super::ColouredBoard), and a colon. Without that, the
/// vertices are all empty, and go up to the highest that is named.
///
/// ```
/// use bachet_combinatorial_games::partizan::{ColouredGraph, Side, Square};
///
/// let triangle: ColouredGraph = "x..:1-2-3-1".parse()?;
/// assert_eq!(triangle.vertices().next(), Some(Square::Piece(Side::Left)));
/// assert!(triangle.edges().eq([(0, 1), (0, 2), (1, 2)]));
/// assert_eq!(ColouredGraph::new([Square::Empty; 3], [(0, 2)])?.to_string(), "...:1-3");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ColouredGraph {
    colouring: Colouring,
    /// For each vertex, a bit for each of its neighbours. The positions of a game share this.
    neighbours: Arc<[u128]>,
}

impl ColouredGraph {
    /// The graph with these `vertices`, and these `edges` between them, which count the vertices from 0.
    ///
    /// # Errors
    ///
    /// If there are no vertices or more than [`MAX_VERTICES`], or an edge does not join two of them.
    pub fn new(
        vertices: impl IntoIterator<Item = Square>,
        edges: impl IntoIterator<Item = (usize, usize)>,
    ) -> Result<Self, Error> {
        let squares: Vec<Square> = vertices.into_iter().take(MAX_VERTICES + 1).collect();
        let vertices = squares.len();
        if !(1..=MAX_VERTICES).contains(&vertices) {
            return Err(Error::BadVertexCount);
        }
        let mut neighbours = vec![0; vertices];
        for (from, to) in edges {
            if from == to || from.max(to) >= vertices {
                return Err(Error::BadEdge { from, to, vertices });
            }
            neighbours[from] |= 1 << to;
            neighbours[to] |= 1 << from;
        }
        let mut colouring = Colouring::default();
        for (vertex, square) in squares.into_iter().enumerate() {
            colouring = colouring.with(1 << vertex, square);
        }
        Ok(Self { colouring, neighbours: neighbours.into() })
    }

    /// What is on each vertex.
    pub fn vertices(&self) -> impl ExactSizeIterator<Item = Square> + Clone + use<> {
        let colouring = self.colouring;
        (0..self.neighbours.len()).map(move |vertex| colouring.at(1 << vertex))
    }

    /// The two ends of each edge, the lower first.
    pub fn edges(&self) -> impl Iterator<Item = (usize, usize)> + Clone {
        self.neighbours.iter().enumerate().flat_map(|(from, &neighbours)| {
            set_bits(neighbours).filter(move |&to| to > from).map(move |to| (from, to))
        })
    }

    pub(in crate::partizan) const fn colouring(&self) -> Colouring {
        self.colouring
    }

    /// The same graph, with another colouring.
    pub(in crate::partizan) fn with(&self, colouring: Colouring) -> Self {
        Self { colouring, neighbours: self.neighbours.clone() }
    }

    /// The vertices that are joined to one of `vertices`.
    #[inline]
    pub(in crate::partizan) fn neighbours(&self, vertices: u128) -> u128 {
        set_bits(vertices).fold(0, |all, vertex| all | self.neighbours[vertex])
    }

    /// The vertices that `part` does not block, as a graph of their own, in which `linked` gives the edges.
    ///
    /// They are numbered in the order of a signature of their colour and surroundings. Two graphs of the same
    /// shape then mostly come out equal, at a small part of the cost of making sure of it.
    pub(in crate::partizan) fn component(part: Colouring, linked: impl Fn(u128) -> u128) -> Self {
        /// How many edges away a vertex can still change a signature.
        const REACH: usize = 3;
        const STIRRER: u32 = 0x9e37_79b1;

        let kept = part.planes().into_iter().fold(0, |all, plane| all | plane);
        let mut vertices: SmallVec<[(usize, u128); 32]> =
            set_bits(kept).map(|vertex| (vertex, linked(1 << vertex) & kept)).collect();
        let mut signatures = [0_u32; MAX_VERTICES];
        for &(vertex, _) in &vertices {
            signatures[vertex] = part.at(1 << vertex).symbol().into();
        }
        for _ in 0..REACH {
            let earlier = signatures;
            for &(vertex, links) in &vertices {
                let around = set_bits(links).map(|other| earlier[other]).fold(0, u32::wrapping_add);
                let stirred = (earlier[vertex].rotate_left(7) ^ around).wrapping_mul(STIRRER);
                signatures[vertex] = stirred ^ stirred >> 15;
            }
        }
        vertices.arrange_by_key(|&(vertex, _)| signatures[vertex]);
        let mut numbers = [0_u8; MAX_VERTICES];
        for (number, &(vertex, _)) in vertices.iter().enumerate() {
            numbers[vertex] = number as u8;
        }
        let renumbered =
            |set: u128| set_bits(set).fold(0, |new, vertex| new | 1 << numbers[vertex]);
        Self {
            colouring: Colouring::of_planes(part.planes().map(renumbered)),
            neighbours: vertices.iter().map(|&(_, links)| renumbered(links)).collect(),
        }
    }

    /// The component with the players exchanged, unless all its vertices are blocked.
    pub(in crate::partizan) fn negative(&self) -> Option<Self> {
        let exchanged = self.colouring.exchanged();
        (exchanged != Colouring::default())
            .then(|| Self::component(exchanged, |vertices| self.neighbours(vertices)))
    }
}

impl FromStr for ColouredGraph {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let source = Source(text);
        let graph = trimmed(text);
        let (symbols, walks) = graph.split_once(':').unwrap_or((&graph[..0], graph));
        let mut squares = Vec::new();
        for (at, symbol) in symbols.char_indices().filter(|(_, symbol)| !symbol.is_whitespace()) {
            let place = &symbols[at..][..symbol.len_utf8()];
            if squares.len() == MAX_VERTICES {
                return Err(source.invalid(place, Error::BadVertexCount));
            }
            squares
                .push(Square::of_symbol(symbol).ok_or_else(|| source.unexpected(place, A_SQUARE))?);
        }
        let has_squares = !squares.is_empty();
        // A set, so that an edge that is named many times takes no more room.
        let mut edges = alloc::collections::BTreeSet::new();
        for walk in walks.split([',', '\n', '\r']).filter(|walk| !walk.trim().is_empty()) {
            let mut previous = None;
            for number in walk.split('-').map(str::trim) {
                let vertex = match number.parse::<usize>() {
                    Ok(number @ 1..=MAX_VERTICES) => number - 1,
                    Ok(1..) => return Err(source.invalid(number, Error::BadVertexCount)),
                    _ => return Err(source.unexpected(number, "the number of a vertex, from 1")),
                };
                if vertex >= squares.len() {
                    if has_squares {
                        return Err(
                            source.unexpected(number, "one of the vertices before the colon")
                        );
                    }
                    squares.resize(vertex + 1, Square::Empty);
                }
                if previous == Some(vertex) {
                    return Err(source.unexpected(number, "another vertex than the one before it"));
                }
                edges.extend(previous.replace(vertex).map(|from| (from, vertex)));
            }
        }
        Self::new(squares, edges).map_err(|error| source.invalid(graph, error))
    }
}

/// Writes what is on the vertices, a colon, and the edges. It reads back.
impl fmt::Display for ColouredGraph {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.vertices().try_for_each(|square| f.write_char(square.symbol()))?;
        f.write_char(':')?;
        self.edges().enumerate().try_for_each(|(index, (from, to))| {
            write!(f, "{}{}-{}", if index == 0 { "" } else { "," }, from + 1, to + 1)
        })
    }
}

impl fmt::Debug for ColouredGraph {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "ColouredGraph({self})")
    }
}
