//! The order in which to fill the blanks, found by Gaussian elimination.
//!
//! Which cells the lines determine depends on which cells are filled, not on what they hold. So the
//! algebra is done once, and it finds what no single line shows: that the centre of order 3 is a
//! third of the sum, or that the corners of order 4 have the sum.

use alloc::vec;
use alloc::vec::Vec;
use core::cmp::Reverse;
use core::iter::zip;

use super::Problem;
use crate::modular::gcd;

/// One blank to fill.
#[derive(Clone, Debug)]
pub(super) struct Step {
    pub(super) cell: usize,
    /// Its value, if earlier steps determine it.
    pub(super) formula: Option<Formula>,
    /// The lines through it, each with the number of its blanks that are filled later.
    pub(super) lines: Vec<(usize, i64)>,
    /// The ascending pairs of which it is the later to be filled.
    pub(super) ascending: Vec<[usize; 2]>,
}

/// (constant + Σ weight × cell) / divisor.
#[derive(Clone, Debug)]
pub(super) struct Formula {
    constant: i64,
    terms: Vec<(i64, usize)>,
    divisor: i64,
}

impl Formula {
    /// The value, if it is whole.
    #[inline]
    pub(super) fn value(&self, values: &[i64]) -> Option<i64> {
        let terms = self.terms.iter().map(|&(weight, cell)| weight * values[cell]);
        let total = self.constant + terms.sum::<i64>();
        if self.divisor == 1 {
            return Some(total);
        }
        (total % self.divisor == 0).then(|| total / self.divisor)
    }
}

/// A step for each blank, or `None` if the clues contradict the equations.
pub(super) fn plan(problem: &Problem) -> Option<Vec<Step>> {
    let mut system = System::new(problem)?;
    let incidence = problem.incidence();
    let count_blanks = |line: &Vec<usize>| line.iter().filter(|&&cell| system.open[cell]).count();
    let mut blanks: Vec<_> = problem.lines.iter().map(|line| count_blanks(line) as i64).collect();
    let mut steps = Vec::new();
    loop {
        let (cell, formula) = if let Some((cell, formula)) = system.take_determined() {
            (cell, Some(formula))
        } else {
            // Closing lines early prunes early.
            let urgency = |&cell: &usize| {
                let left = incidence[cell].iter().map(|&line| blanks[line]);
                (left.clone().min(), Reverse(left.len()), left.sum::<i64>())
            };
            let open = problem.blanks().filter(|&cell| system.open[cell]);
            let Some(cell) = open.min_by_key(urgency) else { return Some(steps) };
            system.take_free(cell);
            (cell, None)
        };
        incidence[cell].iter().for_each(|&line| blanks[line] -= 1);
        let lines = incidence[cell].iter().map(|&line| (line, blanks[line])).collect();
        let closed =
            |pair: &[usize; 2]| pair.contains(&cell) && !pair.iter().any(|&at| system.open[at]);
        let ascending = problem.ascending.iter().copied().filter(closed).collect();
        steps.push(Step { cell, formula, lines, ascending });
    }
}

/// Homogeneous equations in the cells and, last, the magic sum. Each has a pivot: an open cell that
/// no other equation mentions. Clues stay symbolic, which keeps the weights small.
struct System<'a> {
    problem: &'a Problem,
    open: Vec<bool>,
    equations: Vec<Vec<i64>>,
    pivots: Vec<usize>,
}

impl<'a> System<'a> {
    fn new(problem: &'a Problem) -> Option<Self> {
        let open = problem.clues.iter().map(Option::is_none).collect();
        let mut system = Self { problem, open, equations: Vec::new(), pivots: Vec::new() };
        for line in &problem.lines {
            let mut equation = vec![0; problem.clues.len()];
            line.iter().for_each(|&cell| equation[cell] += problem.order as i64);
            equation.push(-(line.len() as i64));
            reduce(&mut equation);
            zip(&system.equations, &system.pivots)
                .for_each(|(other, &pivot)| eliminate(&mut equation, other, pivot));
            if system.open_cells(&equation).next().is_some() {
                system.insert(equation);
            } else if system.constant(&equation) != 0 {
                return None;
            }
        }
        Some(system)
    }

    fn open_cells(&self, equation: &[i64]) -> impl Iterator<Item = usize> {
        (0..self.open.len()).filter(move |&cell| self.open[cell] && equation[cell] != 0)
    }

    /// The part of an equation that the clues and the sum make up.
    fn constant(&self, equation: &[i64]) -> i64 {
        let known = self.problem.clues.iter().copied().chain([Some(self.problem.sum)]);
        zip(equation, known).filter_map(|(weight, value)| Some(weight * value?)).sum()
    }

    /// Adds an equation that mentions an open cell and no pivot.
    fn insert(&mut self, equation: Vec<i64>) {
        let Some(pivot) = self.open_cells(&equation).last() else { return };
        self.equations.iter_mut().for_each(|other| eliminate(other, &equation, pivot));
        self.equations.push(equation);
        self.pivots.push(pivot);
    }

    fn remove(&mut self, index: usize) -> Vec<i64> {
        self.pivots.remove(index);
        self.equations.remove(index)
    }

    /// Closes a cell that is the only open one in its equation.
    fn take_determined(&mut self) -> Option<(usize, Formula)> {
        let index = self.equations.iter().position(|it| self.open_cells(it).nth(1).is_none())?;
        let cell = self.pivots[index];
        let equation = self.remove(index);
        self.open[cell] = false;
        let sign = -equation[cell].signum();
        let earlier = self.problem.blanks().filter(|&other| other != cell && equation[other] != 0);
        let terms = earlier.map(|other| (sign * equation[other], other)).collect();
        let constant = sign * self.constant(&equation);
        Some((cell, Formula { constant, terms, divisor: equation[cell].abs() }))
    }

    /// Closes a cell that is not determined.
    fn take_free(&mut self, cell: usize) {
        self.open[cell] = false;
        if let Some(index) = self.pivots.iter().position(|&pivot| pivot == cell) {
            let equation = self.remove(index);
            self.insert(equation);
        }
    }
}

/// Takes `pivot` out of `equation` with a multiple of `other`.
pub(super) fn eliminate(equation: &mut [i64], other: &[i64], pivot: usize) {
    let (scale, multiple) = (other[pivot], equation[pivot]);
    if multiple != 0 {
        zip(&mut *equation, other).for_each(|(own, other)| *own = *own * scale - other * multiple);
        reduce(equation);
    }
}

/// Divides out the weights' common factor.
fn reduce(equation: &mut [i64]) {
    let divisor = equation.iter().fold(0, |divisor, &weight| gcd(divisor, weight));
    if divisor > 1 {
        equation.iter_mut().for_each(|weight| *weight /= divisor);
    }
}
