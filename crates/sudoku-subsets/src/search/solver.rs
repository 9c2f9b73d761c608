//! Solving one grid.

use bachet_core::internal::Meter;
use bachet_core::{Budget, Stopped};

use super::batch::{Batch, Finding};
use super::lanes;
use super::tree::{Descent, Tree};
use crate::{Error, Grid};

/// A classic puzzle that needs more positions than this is solved afresh in lanes. They take about as
/// long to get going as this many do, so no puzzle loses much, and the hardest gain.
const POSITIONS_BEFORE_LANES: u64 = 64;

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

    /// The same, for work that needs a proper puzzle.
    pub(crate) fn proper(self) -> Result<Grid, Error> {
        match self {
            Self::Unique(solved) => Ok(solved),
            Self::None => Err(Error::NoSolution),
            Self::Multiple => Err(Error::MultipleSolutions),
        }
    }
}

impl Grid {
    /// Solves the grid as it stands, pencil marks included, and proves whether the solution is
    /// unique. A [`Solver`] does the same under a budget, and [`solve_all`](crate::solve_all) is faster
    /// for many grids.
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
        let mut allowance = POSITIONS_BEFORE_LANES;
        let mut found = Solution::None;
        loop {
            match tree.descend(&mut allowance) {
                Descent::Solution(_) if matches!(found, Solution::Unique(_)) => {
                    return Solution::Multiple;
                }
                Descent::Solution(solved) => found = Solution::Unique(solved),
                Descent::Exhausted => return found,
                Descent::Paused => match self.solve_in_lanes() {
                    Some(solution) => return solution,
                    None => allowance = u64::MAX,
                },
            }
        }
    }

    /// The answer of the search in lanes, if it is the faster here and can give one.
    #[cold]
    fn solve_in_lanes(&self) -> Option<Solution> {
        if !lanes::are_wide() {
            return None;
        }
        let batch = Batch::solve_unwatched(&[self.as_line()?]);
        match batch.findings().next()? {
            Finding::None => Some(Solution::None),
            Finding::Unique(line) => Some(Solution::Unique(self.solved_as(line))),
            Finding::Multiple => Some(Solution::Multiple),
            Finding::Unsettled => None,
        }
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
        Solutions { tree: Tree::new(self), meter: Some(Meter::new(budget)) }
    }
}

/// [`Grid::solve`] under a budget, a slice at a time if need be. The givens of a 9×9 take
/// microseconds, but a puzzle of pencil marks or a sparse 25×25 can take minutes, or far longer.
///
/// ```
/// use bachet_sudoku_subsets::{Budget, Grid, Solution, Solver};
///
/// let mut solver = Solver::new(&Grid::EMPTY);
/// assert!(solver.run(&Budget::steps(10)).is_err());
/// assert_eq!(solver.run(&Budget::unlimited()), Ok(Solution::Multiple));
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Solver {
    tree: Tree,
    /// What the part of the tree that has been seen holds.
    found: Solution,
}

impl Solver {
    /// A search for the solutions of `grid` as it stands.
    pub fn new(grid: &Grid) -> Self {
        Self { tree: Tree::new(grid), found: Solution::None }
    }

    /// Searches on from where the last call stopped. A step is one position of the search tree.
    ///
    /// # Errors
    ///
    /// If the budget ends first.
    pub fn run(&mut self, budget: &Budget) -> Result<Solution, Stopped> {
        self.run_within(&mut self.tree.meter(budget))
    }

    /// The same, as a small part of other work, which pays only if the search is a long one.
    pub(crate) fn run_beside(&mut self, meter: &mut Meter) -> Result<Solution, Stopped> {
        const FREE_POSITIONS: u64 = 1 << 10;
        match meter.uncounted().rationed(FREE_POSITIONS, |free| self.run_within(free))? {
            Some(solution) => Ok(solution),
            None => self.run_within(meter),
        }
    }

    /// The same, for work that counts its steps in another way, but may be cancelled through `meter`.
    pub(crate) fn run_until_cancelled(&mut self, meter: &Meter) -> Result<Solution, Stopped> {
        meter.check_cancelled()?;
        self.run_within(&mut meter.uncounted())
    }

    pub(crate) fn run_within(&mut self, meter: &mut Meter) -> Result<Solution, Stopped> {
        while self.found != Solution::Multiple
            && let Some(solved) = self.tree.next_within(meter)?
        {
            self.found = match self.found {
                Solution::None => Solution::Unique(solved),
                _ => Solution::Multiple,
            };
        }
        Ok(self.found.clone())
    }
}

/// The iterator of [`Grid::solutions`]. If it is stopped, it says so and then ends, until it is resumed.
#[derive(Clone, Debug)]
#[must_use]
pub struct Solutions {
    tree: Tree,
    /// There is none after a stop.
    meter: Option<Meter>,
}

impl Solutions {
    /// Goes on under a new budget, from the very position at which the list was stopped.
    ///
    /// ```
    /// use bachet_sudoku_subsets::{Budget, Grid, Stopped};
    ///
    /// let mut solutions = Grid::empty(&"4x4".parse()?).solutions(&Budget::steps(0));
    /// assert_eq!(solutions.next(), Some(Err(Stopped::OutOfBudget)));
    /// solutions.resume(&Budget::unlimited());
    /// assert_eq!(solutions.count(), 288);
    /// # Ok::<(), bachet_sudoku_subsets::ParseError>(())
    /// ```
    pub fn resume(&mut self, budget: &Budget) {
        self.meter = Some(Meter::new(budget));
    }
}

impl Iterator for Solutions {
    type Item = Result<Grid, Stopped>;

    fn next(&mut self) -> Option<Self::Item> {
        let next = self.tree.next_within(self.meter.as_mut()?);
        if next.is_err() {
            self.meter = None;
        }
        next.transpose()
    }
}
