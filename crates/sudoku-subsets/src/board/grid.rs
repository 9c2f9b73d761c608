//! The state of a puzzle: givens, placed digits and pencil marks.

use alloc::boxed::Box;
use alloc::vec;
use alloc::vec::Vec;

use super::classic::Classic;
use super::geometry::Geometry;
use super::state::Board;
use crate::{Candidate, Cell, CellSet, Digit, DigitSet, Error, Rules};

/// A puzzle at some point of its solving: givens, placed digits, and the pencil marks of the open
/// cells, which are called candidates.
///
/// It has any [`Rules`], and is the classic 9×9 unless it is made or read with others.
///
/// No digit stands twice in a house, and no candidate is one that a filled peer rules out. Until
/// they are changed, the candidates are all the others. Whatever solves, explains or rates a grid
/// takes it as it stands; [`restart`](Self::restart) goes back to the givens.
///
/// [`FromStr`](core::str::FromStr) reads one puzzle in any format that a [`Reader`](crate::Reader)
/// knows. [`Display`](core::fmt::Display) writes one line, and [`display`](Self::display) the
/// other forms.
///
/// A cell with no candidate is a contradiction; a [`Game`](crate::Game) holds what a player really
/// writes, and can undo it. To save a grid, use serde or
/// [`Format::PencilMarks`](crate::Format::PencilMarks), since a line keeps only the digits.
///
/// ```
/// use bachet_sudoku_subsets::{Cell, Digit, Grid};
///
/// let mut grid: Grid =
///     "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79".parse()?;
/// let cell = Cell::new(0, 2)?;
/// assert_eq!(grid.candidates(cell).to_string(), "124");
///
/// grid.set_candidates(cell, "24".parse()?)?; // the player's own marks
/// grid.place(cell, Digit::new(4)?)?;
/// assert_eq!(grid.digit(cell), Some(Digit::new(4)?));
/// assert!(!grid.givens().contains(cell));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Grid(pub(crate) AnyBoard);

/// The classic grid has sets and searches of its own, which are several times as fast.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) enum AnyBoard {
    Classic(Board<Classic>),
    Other(Box<Board<Rules>>),
}

/// Runs `$body` with the board inside a grid, whichever geometry it has.
macro_rules! on_board {
    ($inner:expr, |$board:ident| $body:expr) => {
        match $inner {
            $crate::board::grid::AnyBoard::Classic($board) => $body,
            #[allow(clippy::useless_conversion, reason = "the other geometry needs it")]
            $crate::board::grid::AnyBoard::Other($board) => $body,
        }
    };
}
pub(crate) use on_board;

impl From<Board<Classic>> for Grid {
    #[inline]
    fn from(board: Board<Classic>) -> Self {
        Self(AnyBoard::Classic(board))
    }
}

#[cfg(any(test, all(feature = "small", target_family = "wasm")))]
impl Board<Classic> {
    /// The same board, for the code that takes any rules.
    pub(crate) fn on_rules(&self) -> Board<Rules> {
        Board {
            geometry: Rules::classic(),
            places: self.places.iter().map(|&cells| cells.into()).collect(),
            open: self.open.into(),
            givens: self.givens.into(),
        }
    }
}

impl From<Board<Rules>> for Grid {
    fn from(board: Board<Rules>) -> Self {
        Self(AnyBoard::Other(Box::new(board)))
    }
}

static CLASSIC: Rules = Rules::classic();

impl Grid {
    /// The classic grid with no digits and every candidate.
    pub const EMPTY: Self = Self(AnyBoard::Classic(Board::EMPTY));

    /// The classic puzzle with these 81 givens, in reading order, with 0 for an open cell.
    ///
    /// ```
    /// use bachet_sudoku_subsets::Grid;
    ///
    /// let mut givens = [0; 81];
    /// givens[40] = 7;
    /// assert_eq!(Grid::new(givens)?.digits(), givens);
    /// givens[44] = 7;
    /// assert_eq!(Grid::new(givens).unwrap_err().to_string(), "7 in r5c9 repeats the 7 in r5c5");
    /// # Ok::<(), bachet_sudoku_subsets::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As [`with_rules`](Self::with_rules).
    #[inline]
    pub fn new(givens: impl AsRef<[u8]>) -> Result<Self, Error> {
        Self::with_rules(&CLASSIC, givens.as_ref())
    }

    /// The puzzle on these `rules` with these givens, in reading order, with 0 for an open cell.
    ///
    /// ```
    /// use bachet_sudoku_subsets::{Grid, Rules};
    ///
    /// let givens = [1, 0, 0, 0, 0, 0, 2, 0, 0, 3, 0, 0, 0, 0, 0, 4];
    /// assert_eq!(Grid::with_rules(&Rules::boxes(2, 2)?, &givens)?.to_string(), "1.....2..3.....4");
    /// # Ok::<(), bachet_sudoku_subsets::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::CellCount`] unless there is a number for each cell, [`Error::OutOfRange`] for one above
    /// the size, and [`Error::Repeated`] for the first digit that repeats another.
    pub fn with_rules(rules: &Rules, givens: &[u8]) -> Result<Self, Error> {
        let size = rules.size();
        if givens.len() != size * size {
            return Err(Error::CellCount { found: givens.len(), expected: size * size });
        }
        if let (true, Ok(givens)) = (rules.is_classic(), givens.try_into()) {
            return Board::classic(givens).map(Self::from);
        }
        let value = |cell: Cell| givens[cell.row() * size + cell.column()];
        let mut filled = CellSet::EMPTY;
        for (columns, values) in filled.0.iter_mut().zip(givens.chunks(size)) {
            *columns = values.iter().rfold(0, |later, &value| later << 1 | u32::from(value != 0));
        }
        Board::new(rules.clone(), filled, value).map(Self::from)
    }

    /// The grid on these `rules` with no digits and every candidate.
    pub fn empty(rules: &Rules) -> Self {
        if rules.is_classic() {
            return Self::EMPTY;
        }
        let places = rules.planes(|_| rules.cells());
        Board { geometry: rules.clone(), places, open: rules.cells(), givens: CellSet::EMPTY }
            .into()
    }

    /// Its size, houses and alphabet.
    #[inline]
    pub fn rules(&self) -> &Rules {
        match &self.0 {
            AnyBoard::Classic(_) => &CLASSIC,
            AnyBoard::Other(board) => &board.geometry,
        }
    }

    /// The given and placed digits in reading order, with 0 for an open cell.
    pub fn digits(&self) -> Vec<u8> {
        let size = self.rules().size();
        let mut digits = vec![0; size * size];
        on_board!(&self.0, |board| for digit in board.geometry.each_digit() {
            for cell in board.cells_holding(digit) {
                digits[cell.row() * size + cell.column()] = digit.get();
            }
        });
        digits
    }

    /// The digit that is given or placed in `cell`.
    pub fn digit(&self, cell: Cell) -> Option<Digit> {
        self.rules().admit(cell, DigitSet::EMPTY).ok()?;
        on_board!(&self.0, |board| board.digit(cell))
    }

    /// The pencil marks of `cell`. A filled cell has none.
    pub fn candidates(&self, cell: Cell) -> DigitSet {
        if self.is_open(cell) { self.options(cell) } else { DigitSet::EMPTY }
    }

    /// The open cells that have `digit` as a candidate.
    pub fn cells_with_candidate(&self, digit: Digit) -> CellSet {
        if !self.rules().digits().contains(digit) {
            return CellSet::EMPTY;
        }
        on_board!(&self.0, |board| board.cells_with_candidate(digit).into())
    }

    /// The cells whose digits are part of the puzzle.
    pub fn givens(&self) -> CellSet {
        on_board!(&self.0, |board| board.givens.into())
    }

    /// The cells without a digit.
    pub fn open_cells(&self) -> CellSet {
        on_board!(&self.0, |board| board.open.into())
    }

    /// Whether every cell is filled and every constraint is met, which makes the grid a solution.
    #[inline]
    pub fn is_solved(&self) -> bool {
        on_board!(&self.0, |board| board.is_solved())
    }

    /// Writes `digit` in `cell`, over any digit placed before, and strikes it from the candidates
    /// of the cell's peers. It need not be a candidate, nor right: see [`check`](Self::check).
    ///
    /// # Errors
    ///
    /// [`Error::Given`] if the cell is a given, and [`Error::Repeated`], which names the other
    /// cell, if a peer holds the digit. Also if the grid has no such cell or digit.
    pub fn place(&mut self, cell: Cell, digit: Digit) -> Result<(), Error> {
        self.rules().admit(cell, digit.into())?;
        on_board!(&mut self.0, |board| board.place(cell, digit))
    }

    /// Takes a placed digit out of `cell`. The cell gets computed candidates, and its peers get the
    /// digit back wherever no other cell rules it out. An open cell stays as it is.
    ///
    /// # Errors
    ///
    /// [`Error::Given`] if the cell is a given, and [`Error::Outside`] if the grid lacks it.
    pub fn erase(&mut self, cell: Cell) -> Result<(), Error> {
        self.rules().admit(cell, DigitSet::EMPTY)?;
        on_board!(&mut self.0, |board| board.erase(cell))
    }

    /// Makes `digits` the pencil marks of `cell`, less those that a filled peer rules out.
    ///
    /// # Errors
    ///
    /// [`Error::Filled`] if the cell is not open. Also if the grid has no such cell or digit.
    pub fn set_candidates(&mut self, cell: Cell, digits: DigitSet) -> Result<(), Error> {
        self.rules().admit(cell, digits)?;
        if !self.is_open(cell) {
            return Err(Error::Filled { cell });
        }
        on_board!(&mut self.0, |board| board.allow(cell, digits));
        Ok(())
    }

    /// Strikes `digit` from the candidates of `cell`, if it is one.
    pub fn eliminate(&mut self, cell: Cell, digit: Digit) {
        if self.rules().admit(cell, digit.into()).is_ok() {
            on_board!(&mut self.0, |board| board.eliminate(cell, digit));
        }
    }

    /// Gives every open cell all the candidates that its filled peers allow.
    pub fn compute_candidates(&mut self) {
        on_board!(&mut self.0, |board| board.compute_candidates());
    }

    /// Goes back to the givens, with computed candidates.
    pub fn restart(&mut self) {
        on_board!(&mut self.0, |board| board.keep_as_givens(board.givens));
    }

    /// Starts again with only these filled cells.
    pub(crate) fn keep_as_givens(&mut self, givens: CellSet) {
        on_board!(&mut self.0, |board| board.keep_as_givens(givens.into()));
    }

    /// The filled cells that hold `digit`, which is one of the grid's.
    pub(crate) fn cells_holding(&self, digit: Digit) -> CellSet {
        on_board!(&self.0, |board| board.cells_holding(digit).into())
    }

    /// The candidates of an open cell, or the digit of a filled one. It is one of the grid's.
    pub(crate) fn options(&self, cell: Cell) -> DigitSet {
        on_board!(&self.0, |board| board.options(cell))
    }

    /// The candidates of `cells` that are among `digits`, by cell and then by digit.
    pub(crate) fn candidates_among(&self, cells: CellSet, digits: DigitSet) -> Vec<Candidate> {
        let digits = digits & self.rules().digits();
        on_board!(&self.0, |board| board.candidates_among(cells.into(), digits).collect())
    }

    fn is_open(&self, cell: Cell) -> bool {
        self.rules().admit(cell, DigitSet::EMPTY).is_ok()
            && on_board!(&self.0, |board| board.open.contains(cell))
    }
}

impl Default for Grid {
    fn default() -> Self {
        Self::EMPTY
    }
}
