//! The equations of the lines, solved exactly, with a record of which lines gave what.
//!
//! Each line says that its cells less the magic sum make 0. An equation is a weighted total of lines, and is
//! held as the weight of each cell, then of the sum, then of each line. The blanks are unknown, and perhaps the
//! sum too.

use alloc::collections::BTreeMap;
use alloc::vec;
use alloc::vec::Vec;
use core::iter::zip;
use core::ops::RangeInclusive;

use super::plan::eliminate;
use crate::modular::gcd;
use crate::{Cell, Line};

#[derive(Debug)]
pub(crate) struct Equations {
    order: usize,
    /// Each cell, and last the sum.
    known: Vec<Option<i64>>,
    /// Each with its pivot: an unknown that no other mentions.
    solved: Vec<(usize, Vec<i64>)>,
    /// An equation with no unknown that does not hold.
    false_one: Option<Vec<i64>>,
}

/// An unknown that some lines determine.
#[derive(Clone, Debug)]
pub(crate) struct Forced {
    /// `None` for the sum.
    pub(crate) cell: Option<Cell>,
    /// The unknown, taken `times` times, makes `total`.
    pub(crate) times: i64,
    pub(crate) total: i128,
    /// How often each line is added, or taken away.
    pub(crate) lines: Vec<(Line, i64)>,
}

impl Forced {
    pub(crate) fn value(&self) -> Option<i64> {
        let times = i128::from(self.times);
        (self.total % times == 0).then(|| (self.total / times).try_into().ok())?
    }
}

impl Equations {
    pub(crate) fn new(order: usize, clues: &[Option<i64>], sum: Option<i64>) -> Self {
        let known = [clues, &[sum]].concat();
        let mut equations = Self { order, known, solved: Vec::new(), false_one: None };
        // The fullest lines come first, so that a conclusion rests on few lines.
        let mut lines = Vec::from_iter(equations.of_lines());
        lines.sort_by_cached_key(|line| equations.unknowns(line).count());
        for mut line in lines {
            equations.solved.iter().for_each(|(pivot, other)| eliminate(&mut line, other, *pivot));
            // The sum is the last unknown, so it is a pivot only if the lines determine it.
            let pivot = equations.unknowns(&line).next();
            if let Some(pivot) = pivot {
                equations.solved.iter_mut().for_each(|(_, other)| eliminate(other, &line, pivot));
                equations.solved.push((pivot, line));
            } else if equations.constant(&line) != 0 {
                equations.false_one.get_or_insert(line);
            }
        }
        equations
    }

    fn of_lines(&self) -> impl Iterator<Item = Vec<i64>> {
        let (order, sum) = (self.order, self.known.len() - 1);
        Line::main(order).enumerate().map(move |(index, line)| {
            let mut equation = vec![0; sum + 1 + 2 * order + 2];
            line.cells(order).for_each(|cell| equation[cell.index(order)] = 1);
            (equation[sum], equation[sum + 1 + index]) = (-1, 1);
            equation
        })
    }

    fn unknowns(&self, equation: &[i64]) -> impl Iterator<Item = usize> {
        (0..self.known.len()).filter(move |&at| self.known[at].is_none() && equation[at] != 0)
    }

    fn constant(&self, equation: &[i64]) -> i128 {
        zip(equation, &self.known)
            .filter_map(|(&weight, &known)| Some(i128::from(weight) * i128::from(known?)))
            .sum()
    }

    /// The lines of an equation. All the rows less all the columns make nothing, so any multiple of that may
    /// be added; the one that leaves the fewest lines is.
    fn lines(&self, equation: &[i64], sign: i64) -> Vec<(Line, i64)> {
        let (order, weights) = (self.order, &equation[self.known.len()..]);
        let direction = |index: usize| [1, -1].get(index / order).copied().unwrap_or(0);
        let shifted = |shift: i64| {
            let weights = weights
                .iter()
                .enumerate()
                .map(move |(at, weight)| sign * (weight + shift * direction(at)));
            zip(Line::main(order), weights).filter(|&(_, weight)| weight != 0)
        };
        let shifts = [0].into_iter().chain((0..2 * order).map(|at| -weights[at] * direction(at)));
        shifted(shifts.min_by_key(|&shift| shifted(shift).count()).unwrap_or(0)).collect()
    }

    /// Lines that cannot all have the magic sum, whatever the blanks hold.
    pub(super) fn clash(&self) -> Option<Vec<Line>> {
        Some(self.lines(self.false_one.as_ref()?, 1).into_iter().map(|(line, _)| line).collect())
    }

    pub(crate) fn forced(&self) -> impl Iterator<Item = Forced> {
        let alone =
            self.solved.iter().filter(|(_, equation)| self.unknowns(equation).nth(1).is_none());
        alone.map(|&(pivot, ref equation)| {
            let sign = equation[pivot].signum();
            Forced {
                cell: (pivot < self.order.pow(2)).then(|| Cell::at(pivot, self.order)),
                times: equation[pivot].abs(),
                total: -self.constant(equation) * i128::from(sign),
                lines: self.lines(equation, sign),
            }
        })
    }

    /// Two blanks that must be equal, whatever the free unknowns are.
    pub(super) fn twins(&self) -> Option<[Cell; 2]> {
        let mut seen = BTreeMap::new();
        (0..self.order.pow(2)).filter(|&cell| self.known[cell].is_none()).find_map(|cell| {
            // The cell as (constant + Σ weight × free unknown) / divisor, in lowest terms.
            let formula = match self.solved.iter().find(|(pivot, _)| *pivot == cell) {
                None => (Vec::from([(cell, 1)]), 0, 1),
                Some((_, equation)) => {
                    let constant = self.constant(equation);
                    let common =
                        self.unknowns(equation).fold(0, |common, at| gcd(common, equation[at]));
                    let scale = gcd(common, (constant % i128::from(common)) as i64)
                        * -equation[cell].signum();
                    let free = self.unknowns(equation).filter(|&at| at != cell);
                    (
                        free.map(|at| (at, equation[at] / scale)).collect(),
                        constant / i128::from(scale),
                        -equation[cell] / scale,
                    )
                }
            };
            seen.insert(formula, cell)
                .map(|earlier| [earlier, cell].map(|at| Cell::at(at, self.order)))
        })
    }

    /// Bounds on an unknown sum, if every blank is in `entries`.
    pub(super) fn sums(&self, entries: &RangeInclusive<i64>) -> [i128; 2] {
        let (sum, ends) =
            (self.known.len() - 1, [*entries.start(), *entries.end()].map(i128::from));
        let equations =
            self.of_lines().chain(self.solved.iter().map(|(_, equation)| equation.clone()));
        equations.fold([i128::MIN, i128::MAX], |[least, greatest], equation| {
            // So many sums make a constant and some weighted blanks.
            let (sums, sign) =
                (i128::from(equation[sum].abs()), if equation[sum] > 0 { -1 } else { 1 });
            let [low, high] = [false, true].map(|is_high| {
                let weights = self
                    .unknowns(&equation)
                    .filter(|&at| at != sum)
                    .map(|at| sign * i128::from(equation[at]));
                let terms =
                    weights.map(|weight| weight * ends[usize::from(is_high == (weight > 0))]);
                sign * self.constant(&equation) + terms.sum::<i128>()
            });
            match sums {
                0 if low <= 0 && 0 <= high => [least, greatest],
                0 => [i128::MAX, i128::MIN],
                _ => [least.max(-(-low).div_euclid(sums)), greatest.min(high.div_euclid(sums))],
            }
        })
    }
}
