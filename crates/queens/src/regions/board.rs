//! A puzzle as the searches see it, with its squares and units by number.
//!
//! A square's number is its rank times the size of the board, plus its file. A *unit* is a region, a
//! rank or a file: anything that needs exactly one queen. The regions are numbered first, then the ranks,
//! and then the files. A unit's *place* is its number among those of its own kind.

use alloc::vec;
use alloc::vec::Vec;

use bachet_core::internal::{Sort, set_bits};

use super::squares::Squares;
use crate::Square;

/// A kind of unit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Region,
    Rank,
    File,
}

impl Kind {
    pub(super) const ALL: [Self; KINDS] = [Self::Region, Self::Rank, Self::File];
}

const KINDS: usize = 3;

/// The entries of a table by place, and the bits of a set of places.
pub(super) const PLACES: usize = u32::BITS as usize;

/// The region of a square that has none yet, while a puzzle grows. No real unit has this place.
pub(super) const LOOSE: u8 = PLACES as u8 - 1;

#[derive(Clone, Debug)]
pub(super) struct Board {
    pub(super) size: usize,
    /// The region, rank and file of each square.
    places: Vec<[u8; KINDS]>,
    /// The squares of each unit.
    units: Vec<Squares>,
    /// For each square, its rank, its file, and the squares that it touches.
    reach: Vec<Squares>,
}

/// How far a solution has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct State {
    pub(super) queens: Squares,
    /// Where a queen may still go.
    pub(super) open: Squares,
    /// For each kind, a bit for each unit that has no queen.
    empty: [u32; KINDS],
}

impl Board {
    /// A board whose squares are in no region yet.
    pub(super) fn blank(size: usize) -> Self {
        let lines = (0..size).flat_map(|rank| (0..size).map(move |file| (rank, file)));
        let places = lines.clone().map(|(rank, file)| [LOOSE, rank as u8, file as u8]).collect();
        let regions = vec![Squares::default(); size];
        let ranks: Vec<Squares> =
            (0..size).map(|rank| (rank * size..).take(size).collect()).collect();
        let files: Vec<Squares> =
            (0..size).map(|file| (file..size * size).step_by(size).collect()).collect();
        let near = |line: usize| line.saturating_sub(1)..(line + 2).min(size);
        let reach = lines.map(|(rank, file)| {
            let touched =
                near(rank).flat_map(|rank| near(file).map(move |file| rank * size + file));
            touched.collect::<Squares>() | ranks[rank] | files[file]
        });
        Self { size, places, reach: reach.collect(), units: [regions, ranks, files].concat() }
    }

    /// Moves `square` to `region`, or out of every region.
    pub(super) fn set_region(&mut self, square: usize, region: Option<u8>) {
        if let Some(old) = self.region(square) {
            self.units[usize::from(old)].set(square, false);
        }
        if let Some(new) = region {
            self.units[usize::from(new)].set(square, true);
        }
        self.places[square][Kind::Region as usize] = region.unwrap_or(LOOSE);
    }

    pub(super) fn region(&self, square: usize) -> Option<u8> {
        let region = self.places[square][Kind::Region as usize];
        if region == LOOSE { None } else { Some(region) }
    }

    /// Which unit of its `kind` holds `square`.
    #[inline]
    pub(super) fn place(&self, square: usize, kind: Kind) -> usize {
        // The remainder changes nothing, but lets the compiler drop the checks of bounds in tables by place.
        usize::from(self.places[square][kind as usize]) % PLACES
    }

    pub(super) const fn unit(&self, kind: Kind, place: usize) -> usize {
        kind as usize * self.size + place
    }

    #[inline]
    pub(super) fn squares(&self, unit: usize) -> Squares {
        self.units[unit]
    }

    pub(super) const fn square(&self, index: usize) -> Square {
        Square::new(index % self.size, index / self.size)
    }

    pub(super) fn index(&self, square: Square) -> Option<usize> {
        square.on_board(self.size).ok().map(|Square { file, rank }| rank * self.size + file)
    }

    /// Every square, row by row from the top.
    pub(super) fn reading_order(&self) -> impl Iterator<Item = usize> + use<> {
        let size = self.size;
        (0..size).rev().flat_map(move |rank| rank * size..(rank + 1) * size)
    }

    /// The squares of a set, file by file.
    pub(super) fn by_file(&self, squares: Squares) -> Vec<Square> {
        let mut squares: Vec<Square> = squares.iter().map(|square| self.square(square)).collect();
        squares.arrange();
        squares
    }

    /// The squares beside `square`, not counting corners.
    pub(super) fn neighbours(&self, square: usize) -> impl Iterator<Item = usize> + Clone + use<> {
        let size = self.size;
        let file = square % size;
        let left = (file > 0).then(|| square - 1);
        let right = (file + 1 < size).then_some(square + 1);
        let below = square.checked_sub(size);
        let above = (square + size < size * size).then_some(square + size);
        [left, right].into_iter().chain([below, above]).flatten()
    }

    /// The squares that a queen on `square` closes, her own among them.
    #[inline(always)]
    pub(super) fn closed_by(&self, square: usize) -> Squares {
        self.region(square).map_or(self.reach[square], |region| {
            self.reach[square] | self.units[usize::from(region)]
        })
    }

    /// The state in which no queen is placed, and every square is open.
    pub(super) fn start(&self) -> State {
        let open = (0..self.size)
            .fold(Squares::default(), |open, rank| open | self.units[self.size + rank]);
        State { queens: Squares::default(), open, empty: [(1 << self.size) - 1; KINDS] }
    }

    #[inline]
    pub(super) fn put_queen(&self, state: &mut State, square: usize) {
        state.queens.set(square, true);
        state.open = state.open - self.closed_by(square);
        for (empty, place) in state.empty.iter_mut().zip(self.places[square]) {
            *empty &= !(1 << place);
        }
    }

    /// The units that have no queen: the regions, then the ranks, then the files.
    #[inline]
    pub(super) fn empty_units(&self, state: &State) -> impl Iterator<Item = usize> + Clone + use<> {
        let size = self.size;
        let empty = state.empty;
        (0..KINDS).flat_map(move |kind| set_bits(empty[kind]).map(move |place| kind * size + place))
    }

    /// The empty unit with the fewest open squares, and those squares. It is `None` if every unit has
    /// its queen.
    #[inline]
    pub(super) fn tightest(&self, state: &State) -> Option<(usize, Squares)> {
        /// More than the units of any board.
        const UNITS: usize = 256;

        // One pass over the open squares counts them for every unit.
        let mut counts = [[0u16; PLACES]; KINDS];
        state.open.visit(self.size, |square| {
            for (counts, place) in counts.iter_mut().zip(self.places[square]) {
                counts[usize::from(place) % PLACES] += 1;
            }
        });
        // A key holds a count above a unit, so the least key has the least count and then the first unit.
        let mut least_key = usize::MAX;
        for (kind, counts) in counts.iter().enumerate() {
            for place in set_bits(state.empty[kind]) {
                let unit = kind * self.size + place;
                least_key = least_key.min(usize::from(counts[place % PLACES]) * UNITS + unit);
            }
        }
        if least_key == usize::MAX {
            return None;
        }
        let unit = least_key % UNITS;
        Some((unit, self.units[unit] & state.open))
    }

    /// Whether `queens`, one on each rank and file, solve the puzzle.
    pub(super) fn is_solved_by(&self, queens: Squares) -> bool {
        let mut state = self.start();
        queens.iter().all(|queen| {
            let is_free = state.open.contains(queen) && self.region(queen).is_some();
            self.put_queen(&mut state, queen);
            is_free
        })
    }
}

impl State {
    /// A bit for each unit of `kind` that has no queen.
    pub(super) const fn empty(&self, kind: Kind) -> u32 {
        self.empty[kind as usize]
    }
}
