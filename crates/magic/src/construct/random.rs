//! Random squares: shuffle the numbers, then mend one line at a time.
//!
//! Each stage has moves that keep the lines of the stages before it.
//!
//! | To mend | Swap |
//! |---|---|
//! | A row | One of its cells with any cell of a later row |
//! | A column | One of its cells with a later cell of the same row |
//! | The main diagonal | Two rows |
//! | The antidiagonal | Two rows, and the same two columns |

use alloc::vec::Vec;

use bachet_core::internal::{Meter, Rng};

use crate::error::{check_magnitude, check_order};
use crate::{Budget, Error, Square, Stopped};

/// The greatest order of a [`RandomSquare`].
pub const MAX_RANDOM_ORDER: usize = 1_000;

/// A line that is not mended after this many moves for each cell may never be, so all is shuffled again.
const PATIENCE: usize = 100;

/// A seeded source of random magic squares. They are varied, but not uniform: some squares are likelier
/// than others.
///
/// ```
/// use bachet_magic::{Budget, Property, RandomSquare};
///
/// let square = RandomSquare::new(10)?.seed(7).run(&Budget::unlimited())?;
/// assert!(square.is(Property::Magic) && square.is(Property::Normal));
///
/// let mut primes = RandomSquare::with_numbers([5, 17, 29, 47, 59, 71, 89, 101, 113])?;
/// assert_eq!(primes.run(&Budget::steps(1_000_000))?.magic_sum(), Some(177));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct RandomSquare(Mender);

impl RandomSquare {
    /// Squares of the numbers 1 to n², with the seed 0.
    ///
    /// # Errors
    ///
    /// If the order is 0, 2, or above [`MAX_RANDOM_ORDER`].
    pub fn new(order: usize) -> Result<Self, Error> {
        check_order(order, 1..=MAX_RANDOM_ORDER)?;
        super::Method::Auto.rule(order)?;
        Self::with_numbers(1..=order.pow(2) as i64)
    }

    /// Squares of these numbers, with the seed 0. Not every list makes one, and this search cannot tell, so
    /// give it a budget. A [`Completer`](crate::Completer::with_numbers) can prove that there is none.
    ///
    /// # Errors
    ///
    /// If the numbers fill no square of an order up to [`MAX_RANDOM_ORDER`], their total cannot be shared
    /// among its rows, or a magnitude is above [`MAX_COMPLETION_ENTRY`](crate::MAX_COMPLETION_ENTRY).
    pub fn with_numbers(numbers: impl IntoIterator<Item = i64>) -> Result<Self, Error> {
        let numbers = Vec::from_iter(numbers.into_iter().take((MAX_RANDOM_ORDER + 1).pow(2)));
        let order = numbers.len().isqrt();
        check_order(order, 1..=MAX_RANDOM_ORDER)?;
        crate::grid::square::check_shape(order, numbers.len())?;
        numbers.iter().copied().try_for_each(check_magnitude)?;
        let total: i64 = numbers.iter().sum();
        if total % order as i64 != 0 {
            let reason = "their total cannot be shared equally among the rows";
            return Err(Error::DoesNotExist { what: "such", order, reason });
        }
        Ok(Self(Mender::new(numbers, 0)))
    }

    /// Chooses the squares.
    pub fn seed(self, seed: u64) -> Self {
        Self(Mender::new(self.0.cells, seed))
    }

    /// The next square. A step is one swap tried.
    ///
    /// # Errors
    ///
    /// If it is stopped. The next call goes on, and gives the same square as one that was not.
    pub fn run(&mut self, budget: &Budget) -> Result<Square, Stopped> {
        self.0.run(&mut Meter::new(budget))
    }
}

pub(super) fn first(order: usize) -> Result<Square, Error> {
    Ok(RandomSquare::new(order)?.run(&Budget::unlimited()).expect("nothing stops it"))
}

#[derive(Clone, Copy, Debug)]
enum Stage {
    Shuffle,
    Row(usize),
    Column(usize),
    Diagonal,
    Antidiagonal,
}

#[derive(Clone, Debug)]
pub(crate) struct Mender {
    order: usize,
    sum: i64,
    cells: Vec<i64>,
    rng: Rng,
    stage: Stage,
    /// How far the sum of the stage's line is above the magic sum.
    error: i64,
    moves_left: usize,
}

impl Mender {
    /// The numbers fill a square, and their total is a multiple of its order.
    pub(crate) fn new(mut cells: Vec<i64>, seed: u64) -> Self {
        cells.sort_unstable();
        let order = cells.len().isqrt();
        let sum = cells.iter().sum::<i64>() / order as i64;
        Self {
            order,
            sum,
            cells,
            rng: Rng::new(seed),
            stage: Stage::Shuffle,
            error: 0,
            moves_left: 0,
        }
    }

    pub(crate) fn run(&mut self, meter: &mut Meter) -> Result<Square, Stopped> {
        loop {
            meter.tick()?;
            if self.step() {
                return Ok(Square::filled(self.order, self.cells.iter().copied()));
            }
        }
    }

    /// Tries one swap, or moves on to the next line. Says whether the square is now magic.
    #[inline]
    fn step(&mut self) -> bool {
        if self.error == 0 {
            return self.advance();
        } else if self.moves_left == 0 {
            (self.stage, self.error) = (Stage::Shuffle, 0);
            return false;
        }
        self.moves_left -= 1;
        let n = self.order;
        match self.stage {
            Stage::Shuffle => {}
            Stage::Row(row) => {
                let later = (n - 1 - row) * n;
                let (own, other) =
                    (row * n + self.rng.index(n), (row + 1) * n + self.rng.index(later));
                self.try_cells(own, other, n * later);
            }
            Stage::Column(column) => {
                let (own, later) = (self.rng.index(n) * n + column, n - 1 - column);
                let other = own + 1 + self.rng.index(later);
                self.try_cells(own, other, n * later);
            }
            Stage::Diagonal => self.try_rows(),
            Stage::Antidiagonal => self.try_rows_and_columns(),
        }
        false
    }

    /// The last row and the last column are right once the others are.
    fn advance(&mut self) -> bool {
        let n = self.order;
        let (stage, start, stride) = match self.stage {
            Stage::Shuffle => {
                self.rng.shuffle(&mut self.cells);
                (Stage::Row(0), 0, 1)
            }
            Stage::Row(row) if row + 2 < n => (Stage::Row(row + 1), (row + 1) * n, 1),
            Stage::Row(_) => (Stage::Column(0), 0, n),
            Stage::Column(column) if column + 2 < n => (Stage::Column(column + 1), column + 1, n),
            Stage::Column(_) => (Stage::Diagonal, 0, n + 1),
            Stage::Diagonal => (Stage::Antidiagonal, n - 1, n - 1),
            Stage::Antidiagonal => {
                self.stage = Stage::Shuffle;
                return true;
            }
        };
        self.error = (0..n).map(|along| self.cells[start + along * stride]).sum::<i64>() - self.sum;
        (self.stage, self.moves_left) = (stage, PATIENCE * n * n);
        false
    }

    /// Keeps a move that makes the line no worse. A worse one is kept once in as many tries as there are
    /// `moves`, by which time the better ones have had their chance.
    #[inline]
    fn keeps(&mut self, change: i64, moves: usize) -> bool {
        let is_kept = (self.error + change).abs() <= self.error.abs() || self.rng.index(moves) == 0;
        self.error += if is_kept { change } else { 0 };
        is_kept
    }

    #[inline]
    fn try_cells(&mut self, own: usize, other: usize, moves: usize) {
        if self.keeps(self.cells[other] - self.cells[own], moves) {
            self.cells.swap(own, other);
        }
    }

    fn two_lines(&mut self) -> [usize; 2] {
        let first = self.rng.index(self.order);
        [first, (first + 1 + self.rng.index(self.order - 1)) % self.order]
    }

    fn try_rows(&mut self) {
        let (n, [i, k]) = (self.order, self.two_lines());
        let at = |row, column| self.cells[row * n + column];
        if self.keeps(at(i, k) + at(k, i) - at(i, i) - at(k, k), n * (n - 1) / 2) {
            (0..n).for_each(|along| self.cells.swap(i * n + along, k * n + along));
        }
    }

    fn try_rows_and_columns(&mut self) {
        let (n, [i, k]) = (self.order, self.two_lines());
        let swapped = |line| {
            if line == i {
                k
            } else if line == k {
                i
            } else {
                line
            }
        };
        let gain = |row: usize| {
            self.cells[swapped(row) * n + swapped(n - 1 - row)] - self.cells[row * n + n - 1 - row]
        };
        let mirrored = [n - 1 - i, n - 1 - k].into_iter().filter(|&row| row != i && row != k);
        let change = [i, k].into_iter().chain(mirrored).map(gain).sum();
        if self.keeps(change, n * (n - 1) / 2) {
            (0..n).for_each(|along| self.cells.swap(i * n + along, k * n + along));
            (0..n).for_each(|along| self.cells.swap(along * n + i, along * n + k));
        }
    }
}
