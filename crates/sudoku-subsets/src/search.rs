//! The complete solver: it finds and counts solutions by guessing where logic ends.

pub(crate) mod check;
mod propagate;
mod tree;

use core::iter::FusedIterator;

use bachet_core::internal::Meter;
use bachet_core::{Budget, Stopped};
#[cfg(test)]
pub(crate) use tree::Descend;
pub(crate) use tree::Tree;

use crate::{CellSet, Grid};

/// Whether a grid has no solution, one or several.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub enum Solution {
    /// There is none.
    None,
    /// There is this one and no other. It keeps the puzzle's givens as givens.
    Unique(Grid),
    /// There are two or more, which [`Grid::solutions`] lists.
    Multiple,
}

impl Solution {
    /// The solution, if there is exactly one.
    pub fn unique(self) -> Option<Grid> {
        match self {
            Self::Unique(grid) => Some(grid),
            _ => None,
        }
    }
}

impl Grid {
    /// Solves the grid as it stands, pencil marks included, and proves whether the solution is
    /// unique. [`solutions`](Self::solutions) does the same under a budget.
    ///
    /// ```
    /// use bachet_sudoku_subsets::{Grid, Solution};
    ///
    /// let grid: Grid =
    ///     "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..".parse()?;
    /// let solved = grid.solve().unique().expect("it is a proper puzzle");
    /// assert!(solved.to_string().starts_with("812753649"));
    /// assert_eq!(Grid::EMPTY.solve(), Solution::Multiple);
    /// # Ok::<(), bachet_sudoku_subsets::ParseError>(())
    /// ```
    pub fn solve(&self) -> Solution {
        let mut tree = Tree::new(self);
        match tree.next() {
            None => Solution::None,
            Some(_) if tree.next().is_some() => Solution::Multiple,
            Some(places) => Solution::Unique(self.advanced_to(places, CellSet::EMPTY)),
        }
    }

    /// How many solutions there are, or `limit` if there are at least that many. A [`Counter`] does
    /// the same under a budget.
    ///
    /// ```
    /// use bachet_sudoku_subsets::Grid;
    ///
    /// let grid: Grid =
    ///     "6..27.49...9.8..3.73...6..2.473.8.653..4...799....7.....3...9.7.7256.3....47.2.5.".parse()?;
    /// assert_eq!(grid.count_solutions(100), 5);
    /// assert_eq!(grid.count_solutions(2), 2);
    /// # Ok::<(), bachet_sudoku_subsets::ParseError>(())
    /// ```
    pub fn count_solutions(&self, limit: u128) -> u128 {
        (0..limit).zip(Tree::new(self)).fold(0, |count, _| count + 1)
    }

    /// The solutions, one at a time and in no promised order. A step of the budget, which covers the
    /// whole iteration, is one position of the search tree.
    ///
    /// ```
    /// use bachet_sudoku_subsets::{Budget, Grid};
    ///
    /// let two: Vec<Grid> =
    ///     Grid::EMPTY.solutions(&Budget::steps(1000)).take(2).collect::<Result<_, _>>()?;
    /// assert_ne!(two[0], two[1]);
    /// # Ok::<(), bachet_sudoku_subsets::Stopped>(())
    /// ```
    pub fn solutions(&self, budget: &Budget) -> Solutions {
        Solutions { grid: self.clone(), tree: Some(Tree::new(self)), meter: Meter::new(budget) }
    }
}

/// The iterator of [`Grid::solutions`]. If it is stopped, it says so and then ends.
#[derive(Clone, Debug)]
#[must_use]
pub struct Solutions {
    grid: Grid,
    tree: Option<Tree>,
    meter: Meter,
}

impl Iterator for Solutions {
    type Item = Result<Grid, Stopped>;

    fn next(&mut self) -> Option<Self::Item> {
        let next = self.tree.as_mut()?.next_within(&mut self.meter);
        if next.is_err() {
            self.tree = None;
        }
        Some(next.transpose()?.map(|places| self.grid.advanced_to(places, CellSet::EMPTY)))
    }
}

impl FusedIterator for Solutions {}

/// Counts solutions under a budget, a slice at a time if need be.
///
/// ```
/// use bachet_sudoku_subsets::{Budget, Counter, Grid};
///
/// let mut counter = Counter::new(&Grid::EMPTY).limit(1000);
/// let count = loop {
///     if let Ok(count) = counter.run(&Budget::steps(100)) {
///         break count;
///     }
///     // Let the event loop breathe.
/// };
/// assert_eq!(count, 1000);
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Counter {
    tree: Tree,
    limit: u128,
    found: u128,
}

impl Counter {
    /// A count of the solutions of `grid` as it stands, with no limit.
    pub fn new(grid: &Grid) -> Self {
        Self { tree: Tree::new(grid), limit: u128::MAX, found: 0 }
    }

    /// Ends the count when it reaches `limit`.
    pub fn limit(mut self, limit: u128) -> Self {
        self.limit = limit;
        self
    }

    /// Counts on from where the last call stopped. A step is one position of the search tree.
    ///
    /// # Errors
    ///
    /// If the budget ends first.
    pub fn run(&mut self, budget: &Budget) -> Result<u128, Stopped> {
        let mut meter = Meter::new(budget);
        while self.found < self.limit && self.tree.next_within(&mut meter)?.is_some() {
            self.found += 1;
        }
        Ok(self.found.min(self.limit))
    }
}
