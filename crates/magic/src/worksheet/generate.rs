//! Making worksheets: take a random square, and rub out each number that reasoning can bring back.

use alloc::vec::Vec;
use core::ops::RangeInclusive;

use bachet_core::internal::{Meter, Rng};

use super::logic::Position;
use super::{Difficulty, Reason, Worksheet};
use crate::construct::Mender;
use crate::error::{check_magnitude, check_order};
use crate::{Budget, Cell, Error, Square, Stopped};

/// The orders that a [`Generator`] makes.
pub const ORDERS: RangeInclusive<usize> = 3..=8;

/// The most lines that a pupil is asked to combine: as many as show the centre of order 3.
const MOST_LINES: usize = 5;

/// A seeded source of worksheets of a chosen difficulty. The pupil is told the numbers and the sum.
///
/// ```
/// use bachet_magic::Budget;
/// use bachet_magic::worksheet::{Difficulty, Generator};
///
/// let sheet = Generator::new(3, Difficulty::Easy)?.series(10, 5)?.seed(4).run(&Budget::unlimited())?;
/// let told = "Use the numbers 10, 15, 20, …, 50. Every row, column and diagonal sums to 90.";
/// assert_eq!(sheet.instructions().to_string(), told);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Generator {
    order: usize,
    difficulty: Difficulty,
    numbers: Vec<i64>,
    rng: Rng,
}

impl Generator {
    /// A generator of worksheets with the numbers 1 to n², and the seed 0.
    ///
    /// # Errors
    ///
    /// If `order` is not in [`ORDERS`].
    pub fn new(order: usize, difficulty: Difficulty) -> Result<Self, Error> {
        check_order(order, ORDERS)?;
        Ok(Self {
            order,
            difficulty,
            numbers: (1..).take(order * order).collect(),
            rng: Rng::new(0),
        })
    }

    /// Uses `start`, `start + step`, … in place of 1, 2, …
    ///
    /// # Errors
    ///
    /// If `step` is 0, or a magnitude is above [`MAX_COMPLETION_ENTRY`](crate::MAX_COMPLETION_ENTRY).
    pub fn series(self, start: i64, step: i64) -> Result<Self, Error> {
        [start, step].into_iter().try_for_each(check_magnitude)?;
        let numbers =
            Vec::from_iter((0..).map(|index| start + index * step).take(self.numbers.len()));
        numbers.iter().copied().try_for_each(check_magnitude)?;
        if step == 0 { Err(Error::ZeroStep) } else { Ok(Self { numbers, ..self }) }
    }

    /// Chooses the worksheets.
    pub fn seed(self, seed: u64) -> Self {
        Self { rng: Rng::new(seed), ..self }
    }

    /// The next worksheet. A step is one square tried, which takes a few milliseconds at most.
    ///
    /// # Errors
    ///
    /// If it is stopped. The next call goes on, and gives the same worksheet as one that was not.
    pub fn run(&mut self, budget: &Budget) -> Result<Worksheet, Stopped> {
        let mut meter = Meter::new(budget).checking_every(1);
        loop {
            meter.tick()?;
            let mut squares = Mender::new(self.numbers.clone(), self.rng.bits());
            let solution = squares.run(&mut Meter::new(&Budget::unlimited()))?;
            let (position, hardest) = self.thinned(&solution);
            if hardest == self.difficulty {
                return Ok(Worksheet::solved_by(position, solution));
            }
        }
    }

    fn thinned(&mut self, solution: &Square) -> (Position, Difficulty) {
        let (order, entries) = (self.order, solution.entries().iter().copied().map(Some).collect());
        let sum = Some(solution.entries()[..order].iter().sum());
        let mut best =
            (Position { order, entries, sum, unused: Some(Vec::new()) }, Difficulty::Easy);
        let mut cells = Vec::from_iter(Cell::all(order));
        self.rng.shuffle(&mut cells);
        for cell in cells {
            let (mut thinner, value) = (best.0.clone(), solution[cell]);
            thinner.entries[cell.index(order)] = None;
            let unused = thinner.unused.get_or_insert_default();
            unused.insert(unused.partition_point(|&other| other < value), value);
            if let Some(hardest) = grade(thinner.clone(), self.difficulty) {
                best = (thinner, hardest);
            }
        }
        best
    }
}

/// The hardest step on the way to the end, if none need be above `ceiling`.
fn grade(mut position: Position, ceiling: Difficulty) -> Option<Difficulty> {
    (0..position.blanks().count()).try_fold(Difficulty::Easy, |hardest, _| {
        let step = position.step(ceiling)?;
        let is_too_long =
            matches!(&step.reason, Reason::Combination { lines, .. } if lines.len() > MOST_LINES);
        position.write(step.cell, step.value);
        (!is_too_long).then(|| hardest.max(step.difficulty()))
    })
}
