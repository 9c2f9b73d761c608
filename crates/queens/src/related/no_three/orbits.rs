//! The classes of symmetry, and the sets of squares that a board of a class takes or leaves together.

use alloc::vec;
use alloc::vec::Vec;

use bachet_core::internal::Sort;
use bachet_core::named_enum;
use smallvec::SmallVec;

use crate::arithmetic::gcd;
use crate::board::square::all_squares;
use crate::{Square, Symmetry};

named_enum! {
    /// The boards that have some symmetry. Each class lies within the one before it.
    ///
    /// ```
    /// use bachet_queens::no_three::Class;
    ///
    /// assert_eq!(Class::HalfTurn.to_string(), "half-turn");
    /// assert_eq!([Class::All.max_size(), Class::QuarterTurn.max_size()], [32, 64]);
    /// ```
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
    #[non_exhaustive]
    pub enum Class {
        /// Every board, symmetric or not.
        #[default]
        All = "all",
        /// The boards that a half turn leaves as they are.
        HalfTurn = "half-turn",
        /// The boards that a quarter turn leaves as they are. On an odd board the dots cannot all come in
        /// fours, so one pair stands on a long diagonal and has just the half turn.
        QuarterTurn = "quarter-turn",
    }
    impl listed;
}

impl Class {
    /// The largest board on which the whole class can be searched. At these sizes a search may come to
    /// take 135 MB.
    pub const fn max_size(self) -> usize {
        match self {
            Self::All => MOST_ORBITS.isqrt(),
            Self::HalfTurn => (2 * MOST_ORBITS).isqrt(),
            Self::QuarterTurn => (4 * MOST_ORBITS).isqrt(),
        }
    }
}

pub(super) const MOST_ORBITS: usize = 1 << 10;

/// A square and its images under the turns of a class. Those in the second half are half a turn from those
/// in the first.
type Orbit = SmallVec<[Square; 4]>;

/// The orbits of a board, numbered in the order in which the search tries them.
pub(super) struct Orbits {
    pub(super) size: usize,
    pub(super) orbits: Vec<Orbit>,
    /// Sets of squares that must each hold exactly two dots.
    pub(super) lines: Vec<Vec<Square>>,
    /// For each square, file by file, the number of its orbit, unless it must stay empty.
    numbers: Vec<Option<u16>>,
    /// The greatest common divisor of each two distances, in the same layout.
    divisors: Vec<u8>,
}

impl Orbits {
    pub(super) fn new(size: usize, class: Class) -> Self {
        use Symmetry::{Identity, Rotate90, Rotate180, Rotate270};

        // The pair of an odd board is sought on the rising diagonal. Its mirror images have the other one.
        let has_pair = class == Class::QuarterTurn && size % 2 == 1;
        let turns = |square: Square| match class {
            Class::All => &[Identity][..],
            Class::HalfTurn => &[Identity, Rotate180],
            Class::QuarterTurn if has_pair && square.falling() == size - 1 => &[],
            Class::QuarterTurn if has_pair && square.file == square.rank => &[Identity, Rotate180],
            Class::QuarterTurn => &[Identity, Rotate90, Rotate180, Rotate270],
        };
        let mut squares = Vec::from_iter(all_squares(size));
        // A dot near the centre closes the most squares, so those come first.
        let from_middle = |line: usize| (2 * line + 1).abs_diff(size);
        squares.arrange_by_key(|square| {
            from_middle(square.file).pow(2) + from_middle(square.rank).pow(2)
        });
        let mut orbits = Vec::new();
        let mut numbers = vec![None; size * size];
        for square in squares {
            let mut orbit: Orbit =
                turns(square).iter().map(|turn| turn.image(square, size)).collect();
            orbit.dedup();
            if !orbit.is_empty() && numbers[square.file * size + square.rank].is_none() {
                for square in &orbit {
                    numbers[square.file * size + square.rank] = Some(orbits.len() as u16);
                }
                orbits.push(orbit);
            }
        }

        // A line's images have as many dots as it has, so they are left out.
        let (files, ranks) = match class {
            Class::All => (size, size),
            Class::HalfTurn => (size.div_ceil(2), size.div_ceil(2)),
            Class::QuarterTurn => (size.div_ceil(2), 0),
        };
        let line = |square: &dyn Fn(usize) -> Square| Vec::from_iter((0..size).map(square));
        let lines = (0..files)
            .map(|file| line(&|rank| Square::new(file, rank)))
            .chain((0..ranks).map(|rank| line(&|file| Square::new(file, rank))))
            .chain(has_pair.then(|| line(&|along| Square::new(along, along))))
            .collect();
        let divisor = |distances: Square| gcd(distances.file as u128, distances.rank as u128) as u8;
        Self { size, orbits, lines, numbers, divisors: all_squares(size).map(divisor).collect() }
    }

    /// The number of the orbit of `square`, unless it must stay empty.
    pub(super) fn number(&self, square: Square) -> Option<usize> {
        self.numbers[square.file * self.size + square.rank].map(usize::from)
    }

    /// Where each orbit goes, under each symmetry that takes all orbits to orbits.
    pub(super) fn symmetries(&self) -> Vec<Vec<usize>> {
        let images = |symmetry: Symmetry| {
            self.orbits
                .iter()
                .map(|orbit| self.number(symmetry.image(orbit[0], self.size)))
                .collect()
        };
        Symmetry::ALL.into_iter().filter_map(images).collect()
    }

    /// Calls `visit` with the orbit of each third square on a line through a dot of each of two orbits.
    pub(super) fn in_line_with(&self, one: usize, other: usize, mut visit: impl FnMut(usize)) {
        // The lines through the second half of an orbit meet the same orbits as those through the first.
        let one = &self.orbits[one];
        for &start in &one[..one.len().div_ceil(2)] {
            for &end in self.orbits[other].iter().filter(|&&end| end != start) {
                let run = end.file as isize - start.file as isize;
                let rise = end.rank as isize - start.rank as isize;
                let parts = isize::from(
                    self.divisors[run.unsigned_abs() * self.size + rise.unsigned_abs()],
                );
                for step in [(run / parts, rise / parts), (-run / parts, -rise / parts)] {
                    let mut square = start;
                    while let Some(next) = square.moved(step)
                        && next.file.max(next.rank) < self.size
                    {
                        square = next;
                        if square != end
                            && let Some(orbit) = self.number(square)
                        {
                            visit(orbit);
                        }
                    }
                }
            }
        }
    }
}
