//! A puzzle on a layout.

use alloc::vec::Vec;

use super::board::{Board, bits};
use super::{Cell, Error, Layout};

/// A puzzle on a [`Layout`], at some point of its solving. No digit stands twice in a house.
///
/// It is shown as a line of symbols with `.` for an open cell, and by `{:#}` as rows.
/// [`Layout::read`] reads both.
///
/// ```
/// use bachet_sudoku_subsets::layout::{Cell, Layout};
///
/// let puzzle = Layout::boxes(2, 2)?.read("1... ..2. .3.. ...4")?;
/// assert!(puzzle.candidates(Cell { row: 0, column: 1 }).eq([2, 4]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    pub(super) layout: Layout,
    pub(super) board: Board,
    pub(super) givens: Vec<u8>,
}

/// The givens of a 9×9 grid, on the classic layout. That lets a game begin from any of its formats.
impl From<&crate::Grid> for Grid {
    fn from(grid: &crate::Grid) -> Self {
        let mut puzzle = grid.clone();
        puzzle.restart();
        let classic = Layout::boxes(3, 3).and_then(|layout| Self::new(&layout, &puzzle.digits()));
        classic.expect("the rules are the same")
    }
}

impl Grid {
    /// The puzzle with these givens, in reading order, with 0 for an open cell.
    ///
    /// # Errors
    ///
    /// If there is not one for each cell, or a digit is too great, or stands twice in a house.
    pub fn new(layout: &Layout, givens: &[u8]) -> Result<Self, Error> {
        let size = layout.size();
        if givens.len() != layout.area() {
            return Err(Error::CellCount { found: givens.len(), expected: layout.area() });
        }
        if let Some(at) = givens.iter().position(|&digit| usize::from(digit) > size) {
            return Err(Error::Digit { cell: layout.cell(at), digit: givens[at], size });
        }
        for unit in layout.units() {
            let mut held = 0u32;
            for &at in unit.cells.iter().filter(|&&at| givens[at] != 0) {
                if held >> givens[at] & 1 == 1 {
                    return Err(Error::Repeated { cell: layout.cell(at), house: unit.house });
                }
                held |= 1 << givens[at];
            }
        }
        Ok(Self {
            layout: layout.clone(),
            board: Board::new(layout, givens.into()),
            givens: givens.into(),
        })
    }

    /// Its layout.
    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    /// The given and placed digits in reading order, with 0 for an open cell.
    pub fn digits(&self) -> &[u8] {
        &self.board.digits
    }

    /// The digit that is given or placed in `cell`.
    pub fn digit(&self, cell: Cell) -> Option<u8> {
        Some(self.board.digits[self.layout.index(cell)?]).filter(|&digit| digit != 0)
    }

    /// Whether `cell`'s digit is part of the puzzle.
    pub fn is_given(&self, cell: Cell) -> bool {
        self.layout.index(cell).is_some_and(|at| self.givens[at] != 0)
    }

    /// The digits that are still possible in `cell`. A filled cell has none.
    pub fn candidates(&self, cell: Cell) -> impl Iterator<Item = u8> + use<> {
        let candidates = self.layout.index(cell).map_or(0, |at| self.board.candidates[at]);
        bits(candidates).map(|digit| digit as u8 + 1)
    }

    /// The givens alone.
    pub(super) fn restarted(&self) -> Self {
        self.advanced_to(Board::new(&self.layout, self.givens.clone()))
    }

    pub(super) fn advanced_to(&self, board: Board) -> Self {
        Self { layout: self.layout.clone(), board, givens: self.givens.clone() }
    }
}
