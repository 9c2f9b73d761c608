//! The local search: fill every blank, then exchange numbers until the lines are right.

use alloc::vec::Vec;

use bachet_core::internal::Rng;

use super::holders::Holders;
use super::problem::{Outwards, Problem, Supply};
use crate::Square;
use crate::search::metropolis::accepts;

/// Lowers the sum of the lines' absolute errors, and now and then lets it rise.
pub(super) struct Repair<'a> {
    problem: &'a Problem,
    rng: Rng,
    values: Vec<i64>,
    holders: Holders,
    /// The blanks of each line, and the lines through each cell.
    blanks: Vec<Vec<usize>>,
    incidence: Vec<Vec<usize>>,
    /// How far each line's sum is above the magic sum.
    errors: Vec<i64>,
    energy: i64,
    /// Whether the range had a number for every blank.
    filled: bool,
    /// The temperature about which the search swings, and the moves made so far.
    temperature: f64,
    moves: u64,
}

impl<'a> Repair<'a> {
    pub(super) fn new(problem: &'a Problem, seed: u64) -> Self {
        let (mut rng, mut values) = (Rng::new(seed), problem.values());
        let (mut holders, _) = Holders::of_clues(problem);
        let mut cells: Vec<_> = problem.blanks().collect();
        rng.shuffle(&mut cells);
        let mean = problem.owed_in_all() / cells.len().max(1) as i64;
        let from_mean = Outwards::new(mean, *problem.entries.start(), *problem.entries.end());
        let mut numbers = from_mean;
        let filled = cells.iter().all(|&cell| {
            if problem.supply != Supply::Once {
                numbers = from_mean;
            }
            let Some(number) = holders.find(&mut numbers, |number| holders.is_free(number)) else {
                return false;
            };
            values[cell] = number;
            holders.hand_over(number, None, Some(cell));
            true
        });
        let error =
            |line: &Vec<usize>| line.iter().map(|&at| values[at]).sum::<i64>() - problem.sum;
        let errors: Vec<_> = problem.lines.iter().map(error).collect();
        let energy = errors.iter().map(|error| error.abs()).sum();
        let mut blanks = problem.lines.clone();
        blanks.iter_mut().for_each(|line| line.retain(|&cell| problem.clues[cell].is_none()));
        let incidence = problem.incidence();
        // Found by trial: more lines need more cold to be right at once, and more clues more heat.
        let temperature = 2.4 * libm::sqrt(problem.order as f64 / cells.len().max(1) as f64);
        let temperature = match problem.supply {
            Supply::Listed(_) => {
                let span = problem.entries.end() - problem.entries.start();
                temperature * (span as f64 / cells.len().max(1) as f64).max(1.0)
            }
            _ => temperature,
        };
        Self {
            problem,
            rng,
            values,
            holders,
            blanks,
            incidence,
            errors,
            energy,
            filled,
            temperature,
            moves: 0,
        }
    }

    /// Tries one move, and says whether the square is now magic.
    pub(super) fn step(&mut self) -> bool {
        self.moves += 1;
        if let Some((cell, number)) = self.propose() {
            self.attempt(cell, number);
        }
        self.filled && self.energy == 0
    }

    pub(super) fn square(&self) -> Square {
        Square::filled(self.problem.order, self.values.iter().copied())
    }

    /// A blank and a new number for it, mostly one that mends a line in whole or in part.
    fn propose(&mut self) -> Option<(usize, i64)> {
        let lines = self.errors.len();
        let start = self.rng.index(lines);
        let wander = self.rng.below(8) == 0;
        let line = (start..lines).chain(0..start).find(|&line| wander || self.errors[line] != 0)?;
        let cell = self.pick_blank(line)?;
        let error = self.errors[line];
        let change = match self.rng.below(4) {
            0 | 1 if !wander => -error,
            2 if !wander => -error.signum() * (1 + self.rng.below(error.unsigned_abs()) as i64),
            _ => {
                let crossing = self.incidence[cell][self.rng.index(self.incidence[cell].len())];
                let other = self.pick_blank(crossing)?;
                self.values[other] - self.values[cell] + self.rng.below(3) as i64 - 1
            }
        };
        // Among many clues, the number wished for is seldom one that can move.
        let (old, entries) = (self.values[cell], &self.problem.entries);
        let movable = |number| {
            let holder = self.holders.get(number);
            number != old && holder.is_none_or(|holder| self.problem.clues[holder].is_none())
        };
        let mut nearby = Outwards::new(old + change, *entries.start(), *entries.end());
        let number = self.holders.find(&mut nearby, movable)?;
        self.filled.then_some((cell, number))
    }

    fn pick_blank(&mut self, line: usize) -> Option<usize> {
        self.blanks[line].get(self.rng.index(self.blanks[line].len())).copied()
    }

    /// Writes `number` in `cell`, and the old number in the cell that held it, if the move is kept.
    fn attempt(&mut self, cell: usize, number: i64) {
        let (old, holder) = (self.values[cell], self.holders.get(number));

        let before = self.energy;
        self.shift(cell, holder, number - old);
        if !self.tolerates(self.energy - before) {
            return self.shift(cell, holder, old - number);
        }
        self.holders.hand_over(number, holder, Some(cell));
        self.holders.hand_over(old, Some(cell), holder);
    }

    fn shift(&mut self, cell: usize, partner: Option<usize>, change: i64) {
        for (cell, change) in [(cell, change)].into_iter().chain(partner.map(|it| (it, -change))) {
            self.values[cell] += change;
            for &line in &self.incidence[cell] {
                let error = &mut self.errors[line];
                self.energy += (*error + change).abs() - error.abs();
                *error += change;
            }
        }
    }

    /// The Metropolis rule, at a temperature that falls again and again.
    fn tolerates(&mut self, rise: i64) -> bool {
        let period = 4096 * self.problem.order as u64;
        let temperature =
            self.temperature * (1.2 - 0.6 * (self.moves % period) as f64 / period as f64);
        rise <= 0 || accepts(rise as f64 / temperature, self.rng.fraction())
    }
}
