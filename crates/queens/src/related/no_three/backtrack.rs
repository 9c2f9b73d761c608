//! The search for every board of a class, an [orbit](super::orbits) at a time.
//!
//! The orbits that may still be taken are *open*, and are held as a set of bits. For each two orbits a
//! table has the set of those that would put a third dot on one of their lines. So taking an orbit costs
//! one look-up for each that was taken before it, however many lines that makes.
//!
//! Every file and rank needs exactly two dots. The search turns to the line that has the fewest open
//! orbits for each dot that it needs, and tries the first of them: taken, and then left out.
//!
//! The first orbit of all is tried in the order of the orbits instead. Once it has been searched, its
//! images are left out with it, which spares most of the images of each board.

use alloc::boxed::Box;
use alloc::vec;
use alloc::vec::Vec;
use core::array;

use bachet_core::internal::{Job, Sort, set_bits, vectorized};

use super::dots::Dots;
use super::orbits::{Class, MOST_ORBITS, Orbits};
use crate::Symmetry;
use crate::find::search::Steps;
use crate::related::families::Family;

const ORBITS_A_STEP: usize = 64;

const WORD: usize = u64::BITS as usize;

/// Finds each family of the class once. The board must be within the class's limit.
pub(super) fn search(size: usize, class: Class) -> Steps<Option<Family<Dots>>> {
    let orbits = Orbits::new(size, class);
    match orbits.orbits.len().div_ceil(WORD) {
        ..=4 => Box::new(Backtracker::<4>::new(orbits)),
        5..=8 => Box::new(Backtracker::<8>::new(orbits)),
        _ => Box::new(Backtracker::<{ MOST_ORBITS / WORD }>::new(orbits)),
    }
}

/// A set of orbits.
#[derive(Clone, Copy)]
struct Set<const WORDS: usize>([u64; WORDS]);

impl<const WORDS: usize> Set<WORDS> {
    const EMPTY: Self = Self([0; WORDS]);

    fn insert(&mut self, orbit: usize) {
        self.0[orbit / WORD] |= 1 << (orbit % WORD);
    }

    #[inline(always)]
    fn remove(&mut self, orbit: usize) {
        self.0[orbit / WORD] &= !(1 << (orbit % WORD));
    }

    fn contains(&self, orbit: usize) -> bool {
        self.0[orbit / WORD] >> (orbit % WORD) & 1 == 1
    }

    #[inline(always)]
    fn within(self, other: &Self) -> Self {
        Self(array::from_fn(
            #[inline(always)]
            |word| self.0[word] & other.0[word],
        ))
    }

    #[inline(always)]
    fn without(self, other: &Self) -> Self {
        Self(array::from_fn(
            #[inline(always)]
            |word| self.0[word] & !other.0[word],
        ))
    }

    #[inline(always)]
    fn len(self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    #[inline(always)]
    fn first(self) -> Option<usize> {
        let word = self.0.iter().position(|&word| word != 0)?;
        Some(word * WORD + self.0[word].trailing_zeros() as usize)
    }
}

/// The orbits that meet a line.
struct Line<const WORDS: usize> {
    orbits: Set<WORDS>,
    /// Those of them that have two dots on it.
    doubles: Set<WORDS>,
}

/// Some dots for each line, as two sets of lines.
#[derive(Clone, Copy, Default)]
struct Tally {
    one_or_more: u64,
    two: u64,
}

/// The board after some orbits were taken.
#[derive(Clone, Copy)]
struct Position<const WORDS: usize> {
    open: Set<WORDS>,
    /// The dots that the lines still need.
    needed: Tally,
}

struct Backtracker<const WORDS: usize> {
    orbits: Orbits,
    symmetries: Vec<Vec<usize>>,
    lines: Vec<Line<WORDS>>,
    /// The dots that each orbit gives to the lines.
    gives: Vec<Tally>,
    /// Entry `[a][b]` has the orbits that are closed once a and b are taken, and entry `[a][a]` those that
    /// a closes alone. A row is made when its orbit is first taken.
    closes: Vec<Vec<Set<WORDS>>>,
    taken: Vec<usize>,
    /// The position before each taken orbit, and the one after them all. It is empty when the search is over.
    positions: Vec<Position<WORDS>>,
}

impl<const WORDS: usize> Backtracker<WORDS> {
    fn new(orbits: Orbits) -> Self {
        let count = orbits.orbits.len();
        let mut start = Position { open: Set::EMPTY, needed: Tally::default() };
        (0..count).for_each(|orbit| start.open.insert(orbit));
        let mut gives = vec![Tally::default(); count];
        let mut lines = Vec::new();
        for squares in &orbits.lines {
            let this_line = 1 << lines.len();
            let mut line = Line { orbits: Set::EMPTY, doubles: Set::EMPTY };
            for orbit in squares.iter().filter_map(|&square| orbits.number(square)) {
                if line.orbits.contains(orbit) {
                    line.doubles.insert(orbit);
                    gives[orbit].two |= this_line;
                }
                line.orbits.insert(orbit);
                gives[orbit].one_or_more |= this_line;
            }
            start.needed.one_or_more |= this_line;
            start.needed.two |= this_line;
            lines.push(line);
        }
        Self {
            symmetries: orbits.symmetries(),
            orbits,
            lines,
            gives,
            closes: vec![Vec::new(); count],
            taken: Vec::new(),
            positions: vec![start],
        }
    }

    /// The orbit to try next, unless some line can no longer be filled.
    #[inline(always)]
    fn choose(&self, Position { open, needed }: &Position<WORDS>) -> Option<usize> {
        let mut tightest = (u32::MAX, 0);
        for number in set_bits(needed.one_or_more) {
            let line = &self.lines[number];
            let orbits = open.within(&line.orbits).len();
            let dots = 1 + (needed.two >> number & 1) as u32;
            if orbits < dots && open.within(&line.doubles).len() == 0 {
                return None;
            }
            tightest = tightest.min((if dots == 2 { orbits } else { 2 * orbits }, number));
        }
        if self.taken.is_empty() {
            open.first()
        } else {
            open.within(&self.lines[tightest.1].orbits).first()
        }
    }

    #[inline(always)]
    fn take(&mut self, Position { mut open, needed }: Position<WORDS>, orbit: usize) {
        if self.closes[orbit].is_empty() {
            self.closes[orbit] = self.closed_with(orbit);
        }
        self.taken.push(orbit);
        let closes = &self.closes[orbit];
        for &other in &self.taken {
            open = open.without(&closes[other]);
        }
        let given = self.gives[orbit];
        let filled = given.two | given.one_or_more & !needed.two;
        let needed = Tally {
            one_or_more: needed.one_or_more & !filled,
            two: needed.two & !given.one_or_more,
        };
        self.positions.push(Position { open, needed });
    }

    /// Takes back the last orbit, and leaves it out from then on.
    #[inline(always)]
    fn back_up(&mut self) {
        self.positions.pop();
        let (Some(orbit), Some(position)) = (self.taken.pop(), self.positions.last_mut()) else {
            return;
        };
        position.open.remove(orbit);
        // Every board with an image of the first orbit is an image of one that has now been searched.
        if self.taken.is_empty() {
            self.symmetries.iter().for_each(|images| position.open.remove(images[orbit]));
        }
    }

    /// The row of `closes` for `orbit`.
    #[cold]
    fn closed_with(&self, orbit: usize) -> Vec<Set<WORDS>> {
        let mut row = vec![Set::EMPTY; self.closes.len()];
        row[orbit].insert(orbit);
        for other in 0..row.len() {
            self.orbits.in_line_with(orbit, other, |third| {
                if third == orbit || third == other {
                    // The two orbits have three in line by themselves.
                    row[orbit].insert(other);
                } else {
                    row[other].insert(third);
                }
            });
        }
        row
    }

    /// The family of the full board. The search may meet several of its images, and so gives it only for
    /// the one whose orbits have the lowest numbers, which it is sure to meet.
    #[cold]
    fn family(&self) -> Option<Family<Dots>> {
        let sorted = |mut orbits: Vec<usize>| {
            orbits.arrange();
            orbits
        };
        let own = sorted(self.taken.clone());
        let image = |images: &Vec<usize>| sorted(own.iter().map(|&orbit| images[orbit]).collect());
        self.symmetries.iter().all(|images| own <= image(images)).then(|| {
            let dots =
                Dots::trusted(own.iter().flat_map(|&orbit| self.orbits.orbits[orbit].clone()));
            Family::of(Symmetry::ALL.map(|symmetry| dots.transformed(symmetry)))
        })
    }
}

/// One step of the search. As a job it gets wide vectors, and the instruction that counts bits.
impl<const WORDS: usize> Job for &mut Backtracker<WORDS> {
    type Output = Option<Option<Family<Dots>>>;

    #[inline(always)]
    fn run<S: fearless_simd::Simd>(self, _: S) -> Self::Output {
        for _ in 0..ORBITS_A_STEP {
            let position = *self.positions.last()?;
            if position.needed.one_or_more == 0 {
                let family = self.family();
                self.back_up();
                return Some(family);
            }
            match self.choose(&position) {
                Some(orbit) => self.take(position, orbit),
                None => self.back_up(),
            }
        }
        Some(None)
    }
}

impl<const WORDS: usize> Iterator for Backtracker<WORDS> {
    type Item = Option<Family<Dots>>;

    fn next(&mut self) -> Option<Self::Item> {
        vectorized(self)
    }
}
