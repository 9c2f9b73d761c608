//! Completing a square of any order, if the sums of its lines determine every blank.
//!
//! A row or a column with one blank left gives that blank, in terms of the magic sum. Filling it may leave
//! another line with one blank, and so on. When no such line is left, some blank is made an *unknown* of its
//! own, and the filling goes on in terms of that too. At the end, the lines that gave no blank, the diagonals
//! among them, are equations in a few unknowns, which Gaussian elimination solves.
//!
//! The unknowns are few. Draw the rows and columns as points, and each blank as an edge that joins its row to
//! its column. Round a cycle of edges, one can add and take away any amount in turn, and no row or column will
//! notice. Only the two diagonals can, so a determined puzzle has at most two independent cycles. The filling
//! needs an unknown for each, and at worst one for the path between them. So it takes one pass over the clues.

use alloc::collections::BTreeSet;
use alloc::vec;
use alloc::vec::Vec;
use core::iter::zip;

use bachet_core::internal::Sort;

use super::contradiction::Contradiction;
use super::problem::{Problem, Supply};
use crate::modular::wide_gcd;
use crate::{Cell, Flaw, Line, Property, Square};

/// The magic sum, and three blanks.
const MOST_UNKNOWNS: usize = 4;

/// A weight for each unknown and, last, a constant.
type Formula = [i128; MOST_UNKNOWNS + 1];
const CONSTANT: usize = MOST_UNKNOWNS;

/// What the lines make each blank, or why they cannot all have the sum.
pub(super) type Determined = Result<Vec<(Cell, i128)>, Contradiction>;

/// Solves the equations of the lines for this sum, or with `None` for an unknown one. The answer is `None` if
/// they leave a blank open, or if solving them overflows 128 bits.
pub(super) fn determine(
    order: usize,
    clues: &[Option<i64>],
    sum: Option<i64>,
) -> Option<Determined> {
    let mut filling = Filling::new(order, clues, sum)?;
    filling.fill_all()?;
    let solved = match filling.equations()? {
        Ok(solved) => solved,
        Err(clash) => {
            return Some(Err(Contradiction::Lines { lines: filling.grounds(clash), sum }));
        }
    };
    if solved.len() < filling.unknowns.len() {
        return None;
    }
    let mut values = [0; MOST_UNKNOWNS + 1];
    values[CONSTANT] = 1;
    for Equation { formula, pivot, .. } in solved {
        let times = formula[pivot].abs();
        let total = -formula[CONSTANT] * formula[pivot].signum();
        if total % times != 0 {
            let cell = filling.unknowns[pivot];
            let denominator = times.try_into().ok()?;
            return Some(Err(Contradiction::Fraction { cell, numerator: total, denominator }));
        }
        values[pivot] = total / times;
    }
    let evaluate = |blank: &Blank| {
        let mut value = 0_i128;
        for (weight, unknown) in zip(blank.formula?, values) {
            value = value.checked_add(weight.checked_mul(unknown)?)?;
        }
        Some((blank.cell, value))
    };
    filling.blanks.iter().map(evaluate).collect::<Option<_>>().map(Ok)
}

/// The square that has these `values` in the problem's blanks, if the problem allows them.
pub(super) fn completed(
    problem: &Problem,
    values: &[(Cell, i128)],
) -> Result<Square, Contradiction> {
    let mut entries = problem.values();
    let mut supply = problem.supply.clone();
    for &(cell, value) in values {
        let allowed =
            i64::try_from(value).ok().filter(|&value| supply.take(value, &problem.entries));
        entries[cell.index(problem.order)] =
            allowed.ok_or(Contradiction::Unavailable { cell, value })?;
    }
    let square = Square::filled(problem.order, entries);
    if supply == Supply::Once
        && let Err(Flaw::Repeated { value, first, second }) = square.check(Property::Distinct)
    {
        return Err(Contradiction::Repeated { first, second, value: Some(value) });
    }
    Ok(square)
}

struct Blank {
    cell: Cell,
    /// Its value, once it is filled.
    formula: Option<Formula>,
    /// The line that gave it, unless it is an unknown.
    source: Option<usize>,
}

/// What a line has so far.
#[derive(Clone, Default)]
struct Tally {
    /// The total of its clues and of its filled blanks, less the magic sum.
    excess: Formula,
    blanks: Vec<usize>,
    unfilled: usize,
}

/// A formula that must be 0.
struct Equation {
    formula: Formula,
    /// An unknown that no other solved equation mentions.
    pivot: usize,
    /// The lines that went into it.
    lines: BTreeSet<usize>,
}

/// Lines are numbered in the order of [`Line::main`].
struct Filling {
    order: usize,
    blanks: Vec<Blank>,
    tallies: Vec<Tally>,
    /// The cell of each unknown, or `None` for the magic sum.
    unknowns: Vec<Option<Cell>>,
}

/// The row, the column and any diagonals that a cell is on.
#[inline]
fn lines_through(Cell { row, column }: Cell, order: usize) -> impl Iterator<Item = usize> {
    let diagonal = (row == column).then_some(2 * order);
    let antidiagonal = (row + column + 1 == order).then_some(2 * order + 1);
    [row, order + column].into_iter().chain(diagonal).chain(antidiagonal)
}

impl Filling {
    /// `None` if there are more blanks than lines.
    fn new(order: usize, clues: &[Option<i64>], sum: Option<i64>) -> Option<Self> {
        let mut empty = Tally::default();
        let mut unknowns = Vec::new();
        match sum {
            Some(sum) => empty.excess[CONSTANT] = -i128::from(sum),
            None => {
                empty.excess[0] = -1;
                unknowns.push(None);
            }
        }
        let mut tallies = vec![empty; 2 * order + 2];
        let mut blanks = Vec::new();
        for (cell, &clue) in Cell::all(order).zip(clues) {
            if let Some(clue) = clue {
                lines_through(cell, order)
                    .for_each(|line| tallies[line].excess[CONSTANT] += i128::from(clue));
                continue;
            }
            if blanks.len() == tallies.len() {
                return None;
            }
            for line in lines_through(cell, order) {
                tallies[line].blanks.push(blanks.len());
                tallies[line].unfilled += 1;
            }
            blanks.push(Blank { cell, formula: None, source: None });
        }
        Some(Self { order, blanks, tallies, unknowns })
    }

    /// Gives every blank a formula. `None` if that takes too many unknowns.
    fn fill_all(&mut self) -> Option<()> {
        let mut to_visit = Vec::from_iter(0..2 * self.order);
        loop {
            while let Some(line) = to_visit.pop() {
                let tally = &self.tallies[line];
                if tally.unfilled == 1 {
                    let is_unfilled = |&&blank: &&usize| self.blanks[blank].formula.is_none();
                    let &blank = tally.blanks.iter().find(is_unfilled)?;
                    let formula = tally.excess.map(|weight| -weight);
                    self.blanks[blank].source = Some(line);
                    to_visit.extend(self.fill(blank, formula));
                }
            }
            let Some(blank) = self.blanks.iter().position(|blank| blank.formula.is_none()) else {
                return Some(());
            };
            if self.unknowns.len() == MOST_UNKNOWNS {
                return None;
            }
            let mut formula = Formula::default();
            formula[self.unknowns.len()] = 1;
            self.unknowns.push(Some(self.blanks[blank].cell));
            to_visit.extend(self.fill(blank, formula));
        }
    }

    /// Writes a formula in a blank, and gives the row and the column that this has changed.
    fn fill(&mut self, blank: usize, formula: Formula) -> [usize; 2] {
        let cell = self.blanks[blank].cell;
        self.blanks[blank].formula = Some(formula);
        for line in lines_through(cell, self.order) {
            let tally = &mut self.tallies[line];
            tally.unfilled -= 1;
            zip(&mut tally.excess, formula).for_each(|(excess, weight)| *excess += weight);
        }
        [cell.row, self.order + cell.column]
    }

    /// An equation for each unknown that the lines determine, or else the lines of one that is false.
    fn equations(&self) -> Option<Result<Vec<Equation>, BTreeSet<usize>>> {
        // The fullest lines come first, so that a contradiction rests on few lines.
        let mut lines = Vec::from_iter(0..self.tallies.len());
        lines.arrange_by_key(|&line| self.tallies[line].blanks.len());
        let mut solved: Vec<Equation> = Vec::new();
        for line in lines {
            let formula = self.tallies[line].excess;
            let mut equation = Equation { formula, pivot: 0, lines: BTreeSet::from([line]) };
            solved.iter().try_for_each(|other| equation.eliminate(other))?;
            match equation.formula.iter().position(|&weight| weight != 0) {
                None => {}
                Some(CONSTANT) => return Some(Err(equation.lines)),
                Some(pivot) => {
                    equation.pivot = pivot;
                    solved.iter_mut().try_for_each(|other| other.eliminate(&equation))?;
                    solved.push(equation);
                }
            }
        }
        Some(Ok(solved))
    }

    /// These lines, with all those that gave their blanks.
    fn grounds(&self, mut lines: BTreeSet<usize>) -> Vec<Line> {
        let mut to_visit = Vec::from_iter(lines.iter().copied());
        while let Some(line) = to_visit.pop() {
            let sources =
                self.tallies[line].blanks.iter().filter_map(|&blank| self.blanks[blank].source);
            to_visit.extend(sources.filter(|&source| lines.insert(source)));
        }
        let numbered = Line::main(self.order).enumerate();
        numbered.filter(|(number, _)| lines.contains(number)).map(|(_, line)| line).collect()
    }
}

impl Equation {
    /// Takes a multiple of `other` away, so that the other's pivot is gone from this equation.
    fn eliminate(&mut self, other: &Self) -> Option<()> {
        let (own_factor, other_factor) = (other.formula[other.pivot], self.formula[other.pivot]);
        if other_factor == 0 {
            return Some(());
        }
        for (weight, other_weight) in zip(&mut self.formula, other.formula) {
            let taken = other_weight.checked_mul(other_factor)?;
            *weight = weight.checked_mul(own_factor)?.checked_sub(taken)?;
        }
        let common = self.formula.into_iter().fold(0, wide_gcd).max(1);
        self.formula = self.formula.map(|weight| weight / common);
        self.lines.extend(&other.lines);
        Some(())
    }
}
