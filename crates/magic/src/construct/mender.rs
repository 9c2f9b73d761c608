//! Making a magic square by chance: shuffle the numbers, and then mend one line at a time.
//!
//! A line is mended by swaps that bring its sum closer to the magic sum. Each stage has swaps that keep the
//! sums of the lines that the stages before it have mended.
//!
//! | To mend | Swap |
//! |---|---|
//! | A row | One of its cells with any cell of a later row |
//! | A column | One of its cells with a later cell of the same row |
//! | The main diagonal | Two rows |
//! | The antidiagonal | Two rows, and the same two columns |

use alloc::vec::Vec;

use bachet_core::internal::{Rng, Sort};

use crate::Square;
use crate::turn::{Pause, Turn};

/// A line gets this many moves for each cell of the square. If it is not mended by then it may never be, so
/// all is shuffled again.
pub(super) const PATIENCE: usize = 100;

/// The line that is being mended.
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
    /// How far the sum of the stage's line is above the magic sum. At 0, the next step goes on to the next stage.
    error: i64,
    moves_left: usize,
}

impl Mender {
    /// The numbers must fill a square, and their total must be a multiple of its order. They are sorted first,
    /// so the order in which they are given has no effect on the result.
    pub(crate) fn new(mut cells: Vec<i64>, seed: u64) -> Self {
        cells.arrange();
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

    pub(super) fn into_numbers(self) -> Vec<i64> {
        self.cells
    }

    /// Works until the square is magic. The next call begins a new one.
    pub(crate) fn run(&mut self, turn: &mut Turn<'_>) -> Result<Square, Pause> {
        turn.repeat_until(|| self.step())?;
        Ok(Square::filled(self.order, self.cells.iter().copied()))
    }

    /// Tries one swap, or moves on to the next line. Says whether the square is now magic.
    #[inline]
    fn step(&mut self) -> bool {
        if self.error == 0 {
            return self.advance();
        }
        if self.moves_left == 0 {
            self.stage = Stage::Shuffle;
            self.error = 0;
            return false;
        }
        self.moves_left -= 1;
        let n = self.order;
        match self.stage {
            Stage::Shuffle => {}
            Stage::Row(row) => {
                let cells_below = (n - 1 - row) * n;
                let own = row * n + self.rng.index(n);
                let other = (row + 1) * n + self.rng.index(cells_below);
                self.try_cells(own, other, n * cells_below);
            }
            Stage::Column(column) => {
                let cells_to_right = n - 1 - column;
                let own = self.rng.index(n) * n + column;
                let other = own + 1 + self.rng.index(cells_to_right);
                self.try_cells(own, other, n * cells_to_right);
            }
            Stage::Diagonal => self.try_rows(),
            Stage::Antidiagonal => self.try_rows_and_columns(),
        }
        false
    }

    /// Moves on to the next line, and says whether the square is finished instead. The last row and the last
    /// column need no stage, since they are right once the others are.
    fn advance(&mut self) -> bool {
        let n = self.order;
        // The new stage's line begins in the cell `start`, and its cells are `stride` apart.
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
        self.stage = stage;
        self.moves_left = PATIENCE * n * n;
        false
    }

    /// Whether to keep a move that changes the line's sum by `change`. One that makes the line no worse is always
    /// kept. A worse one is kept with a chance of 1 in the number of possible `moves`, so that the search can
    /// leave a dead end, but seldom does before the better moves have been tried.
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

    /// Two different rows, at random.
    fn two_lines(&mut self) -> [usize; 2] {
        let first = self.rng.index(self.order);
        [first, (first + 1 + self.rng.index(self.order - 1)) % self.order]
    }

    /// Tries exchanging two rows, which changes two cells of the main diagonal.
    fn try_rows(&mut self) {
        let n = self.order;
        let [one, other] = self.two_lines();
        let entry = |row, column| self.cells[row * n + column];
        let change = entry(one, other) + entry(other, one) - entry(one, one) - entry(other, other);
        if self.keeps(change, self.pairs_of_lines()) {
            self.swap_rows(one, other);
        }
    }

    /// Tries exchanging two rows and the same two columns, which keeps the numbers of the main diagonal on it.
    fn try_rows_and_columns(&mut self) {
        let n = self.order;
        let [one, other] = self.two_lines();
        let swapped = |line| {
            if line == one {
                other
            } else if line == other {
                one
            } else {
                line
            }
        };
        // What the antidiagonal gains in this row.
        let gain = |row: usize| {
            let column = n - 1 - row;
            self.cells[swapped(row) * n + swapped(column)] - self.cells[row * n + column]
        };
        // It changes in the two rows, and in the rows where it crosses the two columns.
        let crossings =
            [n - 1 - one, n - 1 - other].into_iter().filter(|&row| row != one && row != other);
        let change = [one, other].into_iter().chain(crossings).map(gain).sum();
        if self.keeps(change, self.pairs_of_lines()) {
            self.swap_rows(one, other);
            for row in 0..n {
                self.cells.swap(row * n + one, row * n + other);
            }
        }
    }

    const fn pairs_of_lines(&self) -> usize {
        self.order * (self.order - 1) / 2
    }

    fn swap_rows(&mut self, one: usize, other: usize) {
        let n = self.order;
        for column in 0..n {
            self.cells.swap(one * n + column, other * n + column);
        }
    }
}
