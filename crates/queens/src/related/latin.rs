//! Latin squares, through the [exact cover](crate::exact_cover) solver.
//!
//! ```
//! use bachet_queens::Budget;
//! use bachet_queens::latin::{self, LatinSquare};
//!
//! let puzzle: LatinSquare = "1 . .\n. . 1\n. . 2".parse()?;
//! let square = puzzle.complete(&Budget::unlimited()).found().unwrap();
//! assert_eq!(square.to_string(), "1 2 3\n2 3 1\n3 1 2");
//!
//! assert_eq!(latin::ways(5)?.run(&Budget::unlimited()), Ok(161_280));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use alloc::vec;
use alloc::vec::Vec;
use core::iter;

use crate::board::size;
use crate::exact_cover::ExactCover;
use crate::find::search;
use crate::{Budget, Error, Listing, Outcome, Ways};

/// The largest order of a [`LatinSquare`].
pub const MAX_ORDER: usize = 64;

/// The largest order whose count fits in a `u128`. Past order 7, the search is far too long to finish.
pub const MAX_COUNT_ORDER: usize = 10;

/// The number of Latin squares of `order`.
///
/// It searches for those whose first row and column are in order, and multiplies by the ways to
/// reorder them. A step is one symbol tried in one cell.
///
/// # Errors
///
/// If `order` is over [`MAX_COUNT_ORDER`].
pub fn ways(order: usize) -> Result<Ways, Error> {
    size::within(order, MAX_COUNT_ORDER)?;
    let cell = |row, column| (row == 0 || column == 0).then_some(row + column);
    let reduced = LatinSquare::new((0..order).map(|r| (0..order).map(move |c| cell(r, c))))?;
    let factorial = |n: usize| (1..=n as u128).product::<u128>();
    let each = factorial(order) * factorial(order.saturating_sub(1));
    Ok(Ways::new(reduced.problem().0.into_dance().map(move |solved| each * u128::from(solved))))
}

/// A grid in which no row or column holds a symbol twice. Some cells may be empty.
///
/// Rows count from the top, and the symbols are `0..order`; text shows them from 1.
///
/// ```
/// use bachet_queens::Budget;
/// use bachet_queens::latin::LatinSquare;
///
/// let begun: LatinSquare = "1 2 3\n. . .\n. . .".parse()?;
/// assert_eq!(begun.ways().run(&Budget::unlimited())?, 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct LatinSquare {
    order: usize,
    cells: Vec<Option<usize>>,
}

/// A cell's index, and a symbol for it.
type Filling = (usize, usize);

impl LatinSquare {
    /// Checks a grid. A cell is a symbol, or an `Option` of one.
    ///
    /// ```
    /// use bachet_queens::latin::LatinSquare;
    ///
    /// assert!(LatinSquare::new([[0, 1], [1, 0]])?.is_full());
    /// let error = LatinSquare::new([[Some(0), None], [Some(0), None]]).unwrap_err();
    /// assert_eq!(error.to_string(), "r1c1 and r2c1 hold the same symbol");
    /// # Ok::<(), bachet_queens::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the grid is not square or is larger than [`MAX_ORDER`], or a symbol is out of range or
    /// repeated in a row or column.
    pub fn new(
        rows: impl IntoIterator<Item: IntoIterator<Item: Into<Option<usize>>>>,
    ) -> Result<Self, Error> {
        let rows = rows.into_iter().take(MAX_ORDER + 1);
        let rows: Vec<Vec<_>> =
            rows.map(|row| row.into_iter().take(MAX_ORDER + 1).map(Into::into).collect()).collect();
        let mut square = Self::empty(rows.len())?;
        for (row, cells) in rows.iter().enumerate() {
            if cells.len() != square.order {
                return Err(Error::NotSquare { row, cells: cells.len(), rows: square.order });
            }
            for (column, &cell) in cells.iter().enumerate() {
                cell.map(|symbol| square.check(row, column, symbol)).transpose()?;
                square.cells[row * square.order + column] = cell;
            }
        }
        Ok(square)
    }

    /// A grid with every cell empty.
    ///
    /// # Errors
    ///
    /// If `order` is over [`MAX_ORDER`].
    pub fn empty(order: usize) -> Result<Self, Error> {
        size::within(order, MAX_ORDER)?;
        Ok(Self { order, cells: vec![None; order * order] })
    }

    /// The number of rows, of columns and of symbols.
    pub fn order(&self) -> usize {
        self.order
    }

    /// The symbol in a cell, or `None` if the cell is empty or outside the grid.
    pub fn get(&self, row: usize, column: usize) -> Option<usize> {
        *self.rows().nth(row)?.get(column)?
    }

    /// The rows, from the top.
    pub fn rows(&self) -> impl ExactSizeIterator<Item = &[Option<usize>]> + Clone {
        self.cells.chunks(self.order.max(1))
    }

    /// Whether every cell is filled.
    pub fn is_full(&self) -> bool {
        self.cells.iter().all(Option::is_some)
    }

    /// Fills the empty cells, or proves that it cannot be done. A step is one symbol tried in one
    /// cell, here and in the next two methods.
    pub fn complete(&self, budget: &Budget) -> Outcome<Self> {
        search::first(self.search(), budget)
    }

    /// Every way to fill the empty cells, lazily.
    pub fn solutions(&self, budget: &Budget) -> Listing<Self> {
        Listing::new(self.search(), budget)
    }

    /// The number of ways to fill the empty cells.
    pub fn ways(&self) -> Ways {
        self.problem().0.ways()
    }

    /// Whether `symbol` may go in an empty cell.
    fn check(&self, row: usize, column: usize, symbol: usize) -> Result<(), Error> {
        let order = self.order;
        if symbol >= order {
            return Err(Error::UnknownSymbol { row, column, order });
        }
        let mut peers = (0..order).flat_map(|other| [(row, other), (other, column)]);
        let twin = peers.find(|&(row, column)| self.cells[row * order + column] == Some(symbol));
        twin.map_or(Ok(()), |first| Err(Error::RepeatedSymbol { first, second: (row, column) }))
    }

    fn search(&self) -> impl Iterator<Item = Option<Self>> + use<> {
        let ((problem, fillings), puzzle) = (self.problem(), self.clone());
        let filled = move |options: Vec<usize>| {
            let mut square = puzzle.clone();
            for (cell, symbol) in options.into_iter().map(|option| fillings[option]) {
                square.cells[cell] = Some(symbol);
            }
            square
        };
        problem.into_search().map(move |found| found.map(&filled))
    }

    /// Each cell, each symbol of each row, and each symbol of each column is an item.
    fn problem(&self) -> (ExactCover, Vec<Filling>) {
        let (order, area) = (self.order, self.cells.len());
        let symbols = |cell: Option<usize>| cell.map_or(0..order, |given| given..given + 1);
        let cells = self.cells.iter().enumerate();
        let fillings: Vec<_> =
            cells.flat_map(|(index, &cell)| iter::repeat(index).zip(symbols(cell))).collect();
        let items = |&(cell, symbol): &Filling| {
            let (row, column) = (cell / order, cell % order);
            [cell, area + row * order + symbol, 2 * area + column * order + symbol]
        };
        (ExactCover::trusted(3 * area, fillings.iter().map(items)), fillings)
    }
}
