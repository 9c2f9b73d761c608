//! A puzzle as the searches see it: squares and units by number.

use alloc::vec;
use alloc::vec::Vec;

use bachet_core::internal::Meter;

use super::squares::Squares;
use crate::arithmetic::ones;
use crate::{Budget, Square, Stopped};

/// What needs exactly one queen. Unit `kind * size + i` is the i-th of its kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Region,
    Rank,
    File,
}

/// The region of a square that has none yet, while a puzzle grows. Its bit in a mask of units is never set.
pub(super) const LOOSE: u8 = 31;

#[derive(Clone, Debug)]
pub(super) struct Board {
    pub(super) size: usize,
    /// The region, rank and file of each square.
    places: Vec<[u8; 3]>,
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
    empty: [u32; 3],
}

impl Board {
    /// A board whose squares are in no region yet.
    pub(super) fn blank(size: usize) -> Self {
        let all = 0..size * size;
        let places = all.clone().map(|at| [LOOSE, (at / size) as u8, (at % size) as u8]).collect();
        let ranks = (0..size).map(|rank| (rank * size..).take(size).collect());
        let files = (0..size).map(|file| (file..size * size).step_by(size).collect());
        let units: Vec<Squares> =
            vec![Squares::default(); size].into_iter().chain(ranks).chain(files).collect();
        let near = |line: usize| line.saturating_sub(1)..(line + 2).min(size);
        let reach = all.map(|at| {
            let touched = near(at / size)
                .flat_map(|rank| near(at % size).map(move |file| rank * size + file));
            touched.collect::<Squares>() | units[size + at / size] | units[2 * size + at % size]
        });
        Self { size, places, reach: reach.collect(), units }
    }

    pub(super) fn set_region(&mut self, square: usize, region: Option<u8>) {
        for (region, is_in) in [(self.region(square), false), (region, true)] {
            region.inspect(|&region| self.units[usize::from(region)].set(square, is_in));
        }
        self.places[square][Kind::Region as usize] = region.unwrap_or(LOOSE);
    }

    pub(super) fn region(&self, square: usize) -> Option<u8> {
        Some(self.places[square][Kind::Region as usize]).filter(|&region| region != LOOSE)
    }

    /// Which unit of its `kind` holds `square`.
    #[inline]
    pub(super) fn place(&self, square: usize, kind: Kind) -> usize {
        // The remainder changes nothing, but spares tables of 32 a check of their bounds.
        usize::from(self.places[square][kind as usize] % 32)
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

    /// The squares beside `square`, not counting corners.
    pub(super) fn neighbours(&self, square: usize) -> impl Iterator<Item = usize> + Clone + use<> {
        let (size, file) = (self.size, square % self.size);
        let sideways = [(file > 0).then(|| square - 1), (file + 1 < size).then_some(square + 1)];
        let upright =
            [square.checked_sub(size), Some(square + size).filter(|&above| above < size * size)];
        sideways.into_iter().chain(upright).flatten()
    }

    /// The squares that a queen on `square` closes, her own among them.
    #[inline(always)]
    pub(super) fn closed_by(&self, square: usize) -> Squares {
        self.region(square).map_or(self.reach[square], |region| {
            self.reach[square] | self.units[usize::from(region)]
        })
    }

    pub(super) fn start(&self) -> State {
        let open = (0..self.size)
            .fold(Squares::default(), |open, rank| open | self.units[self.size + rank]);
        State { queens: Squares::default(), open, empty: [(1 << self.size) - 1; 3] }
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
        let (size, empty) = (self.size, state.empty);
        (0..3).flat_map(move |kind| ones(empty[kind].into()).map(move |place| kind * size + place))
    }

    /// The empty unit with the fewest open squares, and those squares.
    #[inline]
    pub(super) fn tightest(&self, state: &State) -> Option<(usize, Squares)> {
        // One pass over the open squares counts them for every unit.
        let mut counts = [[0u16; 32]; 3];
        state.open.visit(self.size, |square| {
            for (counts, place) in counts.iter_mut().zip(self.places[square]) {
                counts[usize::from(place % 32)] += 1;
            }
        });
        // The least key has the least count, and of those the first unit.
        let mut least = usize::MAX;
        for (kind, counts) in counts.iter().enumerate() {
            for place in ones(state.empty[kind].into()) {
                least =
                    least.min(usize::from(counts[place % 32]) << 8 | (kind * self.size + place));
            }
        }
        let unit = (least != usize::MAX).then_some(least % 256)?;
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

    /// A solution that follows from `state` and has a queen on `square`.
    pub(super) fn solution_with(&self, mut state: State, square: usize) -> Option<Squares> {
        let mut found = Vec::new();
        self.put_queen(&mut state, square);
        self.search(state, &mut found, &mut Meter::new(&Budget::unlimited())).ok()?;
        found.pop()
    }

    /// Adds solutions that follow from `state` to `found`, until there are two. It is as deep as the
    /// board is wide.
    pub(super) fn search(
        &self,
        mut state: State,
        found: &mut Vec<Squares>,
        meter: &mut Meter,
    ) -> Result<(), Stopped> {
        meter.tick()?;
        if self.confine(&mut state).is_none() {
            return Ok(());
        }
        let Some((_, choices)) = self.tightest(&state) else {
            found.push(state.queens);
            return Ok(());
        };
        for square in choices.iter() {
            let mut next = state;
            self.put_queen(&mut next, square);
            self.search(next, found, meter)?;
            if found.len() == 2 {
                break;
            }
        }
        Ok(())
    }
}

impl State {
    /// A bit for each unit of `kind` that has no queen.
    pub(super) const fn empty(&self, kind: Kind) -> u32 {
        self.empty[kind as usize]
    }
}
