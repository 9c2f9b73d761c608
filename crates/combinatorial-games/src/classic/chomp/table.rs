//! The values of everything that can be left of one bar.

use alloc::vec;
use alloc::vec::Vec;
use core::fmt;

use bachet_core::internal::Meter;

use super::Bar;
use crate::{Budget, Error, MAX_CHOMP_POSITIONS, Nimber, Stopped};

/// The Grundy value of every position that play can reach from one [`Bar`], at two bytes each.
///
/// Once it has run, it answers at once for the rest of the game.
///
/// ```
/// use bachet_combinatorial_games::classic::{Bar, ChompTable};
/// use bachet_combinatorial_games::{Budget, Nimber};
///
/// let bar = Bar::new([4, 4, 4])?;
/// let mut table = ChompTable::new(&bar)?;
/// table.run(&Budget::unlimited())?;
/// assert_eq!(table.value(&bar), Some(Nimber(9)));
/// assert!(table.winning_moves(&bar).unwrap().eq([Bar::new([4, 2, 2])?]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct ChompTable {
    /// Positions are numbered in dictionary order, so a bite always lowers the number. That number is
    /// a sum over the rows: entry `[row][length]` counts the ways to go on from a shorter such row.
    offsets: Vec<Vec<u32>>,
    values: Vec<u16>,
    /// The last position that has its value, with its empty rows.
    rows: Vec<usize>,
    /// For each value, the last position that had it as an option.
    seen_at: Vec<u32>,
}

impl ChompTable {
    /// An empty table, which [`run`](Self::run) will fill.
    ///
    /// # Errors
    ///
    /// If more than [`MAX_CHOMP_POSITIONS`] positions fit in `bar`.
    pub fn new(bar: &Bar) -> Result<Self, Error> {
        let mut offsets: Vec<Vec<u32>> = Vec::new();
        for &length in bar.0.iter().rev() {
            let ways = |shorter: usize| {
                offsets.last().map_or(1, |next| next[(shorter + 1).min(next.len() - 1)])
            };
            let mut row = vec![0];
            for shorter in 0..=length {
                row.push(row[shorter] + ways(shorter));
                if row[shorter + 1] as usize > MAX_CHOMP_POSITIONS {
                    return Err(Error::TooManyChompPositions);
                }
            }
            offsets.push(row);
        }
        offsets.reverse();
        let seen_at = vec![0; bar.0.iter().sum()];
        // Number 0 is the bar without even the poison, which no bite leaves.
        Ok(Self { offsets, values: vec![0], rows: vec![0; bar.0.len()], seen_at })
    }

    /// Computes the values that are still missing. A step is one position, and so is progress.
    ///
    /// # Errors
    ///
    /// If it is stopped. The next call goes on from there.
    pub fn run(&mut self, budget: &Budget) -> Result<(), Stopped> {
        const REPORT_INTERVAL: usize = 1 << 14;

        let count = self.offsets[0][self.offsets[0].len() - 1] as usize;
        self.values
            .try_reserve_exact(count - self.values.len())
            .map_err(|_| Stopped::OutOfMemory)?;
        let mut meter = Meter::with_own_progress(budget);
        while self.values.len() < count {
            meter.tick()?;
            self.advance();
            let value = self.mex();
            self.values.push(value);
            if self.values.len().is_multiple_of(REPORT_INTERVAL) {
                meter.report(self.values.len() as u64, Some(count as u64));
            }
        }
        Ok(())
    }

    /// The value of `bar`, if it fits in the table's own and has been reached. 0 is a loss.
    pub fn value(&self, bar: &Bar) -> Option<Nimber> {
        let offset = |(row, &length): (usize, &usize)| {
            let (_, offsets) = self.offsets.get(row)?.split_last()?;
            offsets.get(length).map(|&offset| offset as usize)
        };
        let number: usize = bar.0.iter().enumerate().map(offset).sum::<Option<_>>()?;
        self.values.get(number).map(|&value| Nimber(value.into()))
    }

    /// What each winning bite leaves, if the [`value`](Self::value) of `bar` is known.
    pub fn winning_moves(&self, bar: &Bar) -> Option<impl Iterator<Item = Bar> + Clone> {
        self.value(bar)?;
        Some(bar.bites().filter(|left| self.value(left) == Some(Nimber::ZERO)))
    }

    /// Lengthens the last row that has room, and empties those after it.
    fn advance(&mut self) {
        for row in (0..self.rows.len()).rev() {
            let is_full = self.rows[row] + 2 == self.offsets[row].len();
            if !is_full && (row == 0 || self.rows[row] < self.rows[row - 1]) {
                self.rows[row] += 1;
                return;
            }
            self.rows[row] = 0;
        }
    }

    /// The value of the next position. Going up a column, each bite shortens one row more than the
    /// last, so its number takes one subtraction.
    fn mex(&mut self) -> u16 {
        let (own, mut height) = (self.values.len() as u32, self.rows.len());
        for column in 0..self.rows[0] {
            height = self.rows[..height]
                .iter()
                .rposition(|&length| length > column)
                .map_or(0, |row| row + 1);
            let (mut number, first) = (own, usize::from(column == 0));
            for (offsets, &length) in
                self.offsets[first..height].iter().zip(&self.rows[first..height]).rev()
            {
                number -= offsets[length] - offsets[column];
                self.seen_at[usize::from(self.values[number as usize])] = own;
            }
        }
        self.seen_at.iter().take_while(|&&position| position == own).count() as u16
    }
}

impl fmt::Debug for ChompTable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("ChompTable").field("known", &self.values.len()).finish_non_exhaustive()
    }
}
