//! Which lines of a cube have the magic sum.

use alloc::vec::Vec;
use core::fmt;
use core::iter::zip;

use bachet_core::named_enum;

use super::{Cube, MAX_DIMENSIONS, Shape};
use crate::classify::consensus;

named_enum! {
    /// Which lines of a cube have one sum. Every class but the first includes `Simple`.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
    #[non_exhaustive]
    pub enum Class {
        /// The lines parallel to an edge.
        Semimagic = "semimagic",
        /// Those, and the long diagonals from corner to opposite corner.
        #[default]
        Simple = "simple",
        /// Also both diagonals of every square slice.
        Diagonal = "diagonal",
        /// Also the long diagonals that are broken, and wrap round.
        Pantriagonal = "pantriagonal",
        /// Also the diagonals of every square slice, whole or broken.
        Pandiagonal = "pandiagonal",
        /// Every line, whole or broken, that moves by −1, 0 or 1 along each axis.
        Nasik = "nasik",
    }
    impl listed, parsed, stored;
}

/// A line through a cube, which wraps round at the faces. It is shown counting from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Line {
    shape: Shape,
    /// A cube in memory has an order below 1,000.
    start: [u16; MAX_DIMENSIONS],
    steps: Steps,
}

type Steps = [i8; MAX_DIMENSIONS];

impl Line {
    /// The coordinates of its first cell.
    pub fn start(&self) -> Vec<usize> {
        self.after(0).collect()
    }

    /// How each coordinate changes from one cell to the next: by −1, 0 or 1.
    pub fn steps(&self) -> &[i8] {
        &self.steps[..self.shape.dimensions]
    }

    /// The coordinates of each of its cells.
    pub fn cells(&self) -> impl ExactSizeIterator<Item = Vec<usize>> {
        (0..self.shape.order).map(|moves| self.after(moves).collect())
    }

    #[inline]
    fn after(&self, moves: usize) -> impl Iterator<Item = usize> {
        let order = self.shape.order;
        zip(self.start, self.steps()).map(move |(start, &step)| {
            let along = usize::from(start) + [order - moves, 0, moves][(step + 1) as usize];
            if along < order { along } else { along - order }
        })
    }
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let start = Vec::from_iter(self.after(0).map(|along| along + 1));
        write!(f, "the line from {start:?} in steps of {:?}", self.steps())
    }
}

/// The line that keeps a cube out of a class.
#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[error("{line} sums to {found}, not {expected}")]
#[non_exhaustive]
pub struct Flaw {
    /// The line.
    pub line: Line,
    /// Its sum.
    pub found: i128,
    /// The sum of the other lines.
    pub expected: i128,
}

impl Cube {
    /// Whether this cube is in `class`.
    pub fn is(&self, class: Class) -> bool {
        self.check(class).is_ok()
    }

    /// Checks that the lines of `class` have one sum, exactly and for any entries.
    ///
    /// ```
    /// use bachet_magic::cube::{Class, Construction};
    ///
    /// let cube = Construction::new(3, 3, Class::Simple)?.cube()?;
    /// let flaw = cube.check(Class::Diagonal).unwrap_err();
    /// assert_eq!((flaw.expected, flaw.line.cells().len()), (42, 3));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The first line that is in the minority.
    pub fn check(&self, class: Class) -> Result<(), Flaw> {
        self.common_sum(class).map(drop)
    }

    /// Every class that this cube is in.
    pub fn classes(&self) -> Vec<Class> {
        Class::ALL.iter().copied().filter(|&class| self.is(class)).collect()
    }

    /// The sum of every line, if this cube is a simple magic one.
    pub fn magic_sum(&self) -> Option<i128> {
        self.common_sum(Class::Simple).ok()
    }

    /// Whether it holds the numbers from 1 up, once each.
    pub fn is_normal(&self) -> bool {
        let (cells, mut seen) = (self.entries.len() as i64, bitvec::bitvec![0; self.entries.len()]);
        self.entries
            .iter()
            .all(|&it| (1..=cells).contains(&it) && !seen.replace(it as usize - 1, true))
    }

    fn common_sum(&self, class: Class) -> Result<i128, Flaw> {
        let (shape, all) = (self.shape, self.shape.dimensions);
        // For each family of lines, the number of axes along which they move, and whether they may wrap.
        let mut families = Vec::from([(1, true)]);
        match class {
            Class::Semimagic => {}
            Class::Simple => families.push((all, false)),
            Class::Diagonal => families.extend([(all, false), (2, false)]),
            Class::Pantriagonal => families.push((all, true)),
            Class::Pandiagonal => families.extend([(all, false), (2, true)]),
            Class::Nasik => families.extend((2..=all).map(|axes| (axes, true))),
        }
        let lines = families.into_iter().flat_map(|(axes, may_wrap)| {
            directions(all, axes).flat_map(move |steps| parallels(shape, steps, may_wrap))
        });
        let sum = |line: Line| {
            let entry = |moves| i128::from(self.entries[shape.index(line.after(moves))]);
            (line, (0..shape.order).map(entry).sum())
        };
        consensus(lines.map(sum)).map_err(|(line, found, expected)| Flaw { line, found, expected })
    }
}

/// The directions that move along so many axes. Of two opposite ones, that whose first step is 1 is given.
fn directions(dimensions: usize, axes: usize) -> impl Iterator<Item = Steps> {
    let ternary = Shape { order: 3, dimensions };
    let all = (0..3u64.pow(dimensions as u32))
        .map(move |code| ternary.cell(code).map(|digit| [0, 1, -1][digit]));
    all.filter(move |steps: &Steps| {
        let mut moving = steps.iter().filter(|&&step| step != 0);
        moving.next() == Some(&1) && moving.count() + 1 == axes
    })
}

/// The lines in one direction. Each begins where its first moving coordinate is 0; one that may not wrap
/// begins at an end of every moving coordinate.
fn parallels(shape: Shape, steps: Steps, may_wrap: bool) -> impl Iterator<Item = Line> {
    let first = steps.iter().position(|&step| step != 0);
    let is_free = move |axis: &usize| steps[*axis] == 0 || may_wrap && Some(*axis) != first;
    let free = Shape { dimensions: (0..shape.dimensions).filter(is_free).count(), ..shape };
    (0..(shape.order as u64).pow(free.dimensions as u32)).map(move |index| {
        let mut start = steps.map(|step| if step < 0 { shape.order - 1 } else { 0 });
        zip((0..shape.dimensions).filter(is_free), free.cell(index))
            .for_each(|(axis, along)| start[axis] = along);
        Line { shape, start: start.map(|along| along as u16), steps }
    })
}
