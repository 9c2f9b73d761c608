//! Solving by logic and guesses.

use alloc::vec;
use alloc::vec::Vec;

use bachet_core::internal::{Meter, Rng};
use bachet_core::{Budget, Stopped};

use super::board::{Board, bits};
use super::finder::Finder;
use super::{Grid, Layout, Status};
use crate::Techniques;

/// How many solutions a grid has.
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub enum Solution {
    /// There is none.
    None,
    /// There is this one, and no other.
    Unique(Grid),
    /// There are several.
    Multiple,
}

/// Solves a grid, and proves whether the solution is unique. A sparse 25×25 can take very long.
///
/// ```
/// use bachet_sudoku_subsets::Budget;
/// use bachet_sudoku_subsets::layout::{Layout, Solution, Solver};
///
/// let puzzle = Layout::boxes(2, 2)?.read("1... ..2. .3.. ...4")?;
/// let Solution::Unique(solved) = Solver::new(&puzzle).run(&Budget::unlimited())? else { panic!() };
/// assert_eq!(solved.to_string(), "1243342143122134");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Solver {
    puzzle: Grid,
    tree: Tree,
    found: Vec<Board>,
}

impl Solver {
    /// A solver of `grid` as it stands.
    pub fn new(grid: &Grid) -> Self {
        Self { puzzle: grid.clone(), tree: Tree::new(grid.board.clone()), found: Vec::new() }
    }

    /// Searches for two solutions. A step is one position of the search tree.
    ///
    /// # Errors
    ///
    /// If the budget ends first. The next call goes on from there.
    pub fn run(&mut self, budget: &Budget) -> Result<Solution, Stopped> {
        let mut meter = Meter::new(budget).checking_every(1);
        while self.found.len() < 2 && !self.tree.is_exhausted() {
            meter.tick()?;
            self.found.extend(self.tree.visit(&self.puzzle.layout, None));
        }
        Ok(match &self.found[..] {
            [] => Solution::None,
            [only] => Solution::Unique(self.puzzle.advanced_to(only.clone())),
            _ => Solution::Multiple,
        })
    }
}

/// The positions that are still to be visited. There is at most one for each cell.
#[derive(Clone, Debug)]
pub(super) struct Tree(Vec<Board>);

impl Tree {
    pub(super) fn new(root: Board) -> Self {
        Self(vec![root])
    }

    pub(super) fn is_exhausted(&self) -> bool {
        self.0.is_empty()
    }

    /// Takes the next position as far as logic goes. Unless that fills it or refutes it, it is split in
    /// two: with a candidate of its tightest cell, and without.
    pub(super) fn visit(&mut self, layout: &Layout, rng: Option<&mut Rng>) -> Option<Board> {
        let (mut board, finder) = (self.0.pop()?, Finder { layout, techniques: Techniques::BASIC });
        let has_bare_cell =
            |it: &Board| it.digits.iter().zip(&it.candidates).any(|pair| pair == (&0, &0));
        finder.advance(&mut board, has_bare_cell);
        match finder.status(&board) {
            Status::Solved => return Some(board),
            Status::Contradiction(_) => return None,
            Status::Stuck => {}
        }
        let open = (0..layout.area()).filter(|&cell| board.digits[cell] == 0);
        let cell = open.min_by_key(|&cell| board.candidates[cell].count_ones())?;
        let choice = rng.map_or(0, |rng| rng.index(board.candidates[cell].count_ones() as usize));
        let digit = bits(board.candidates[cell]).nth(choice)?;
        let mut guessed = board.clone();
        guessed.fill(layout, cell, digit);
        board.candidates[cell] &= !(1 << digit);
        self.0.extend([board, guessed]);
        None
    }
}
