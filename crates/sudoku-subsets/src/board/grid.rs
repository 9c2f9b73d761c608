//! The state of a puzzle: givens, placed digits and pencil marks.

use crate::{Candidate, Cell, CellSet, Digit, DigitSet, Error};

/// A puzzle at some point of its solving: givens, placed digits, and the pencil marks of the open
/// cells, which are called candidates.
///
/// No digit stands twice in a house, and no candidate is one that a filled peer rules out. Until
/// they are changed, the candidates are all the others. Whatever solves, explains or rates a grid
/// takes it as it stands; [`restart`](Self::restart) goes back to the givens.
///
/// [`FromStr`](core::str::FromStr) reads one puzzle in any format that a [`Reader`](crate::Reader)
/// knows. [`Display`](core::fmt::Display) writes 81 characters, and [`display`](Self::display) the
/// other forms.
///
/// A cell with no candidate is a contradiction; a [`Game`](crate::Game) holds what a player really
/// writes, and can undo it. To save a grid, use serde or
/// [`Format::PencilMarks`](crate::Format::PencilMarks), since 81 characters keep only the digits.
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
pub struct Grid {
    /// For each digit, the cells that hold it or have it as a candidate.
    places: [CellSet; 9],
    open: CellSet,
    givens: CellSet,
}

impl Grid {
    /// The grid with no digits and every candidate.
    pub const EMPTY: Self =
        Self { places: [CellSet::ALL; 9], open: CellSet::ALL, givens: CellSet::EMPTY };

    /// The puzzle with these givens, in reading order, with 0 for an open cell.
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
    /// [`Error::OutOfRange`] for a number above 9, and [`Error::Repeated`] for the first digit that
    /// repeats another.
    pub fn new(givens: [u8; 81]) -> Result<Self, Error> {
        // Finding the givens first spares the loop below a branch that cannot be predicted.
        let band = |cells: &[u8]| cells.iter().rfold(0, |set, &at| set << 1 | u32::from(at != 0));
        let filled = CellSet([band(&givens[..27]), band(&givens[27..54]), band(&givens[54..]), 0]);
        let (mut held, mut seen) = ([CellSet::EMPTY; 9], [CellSet::EMPTY; 9]);
        for cell in filled {
            let digit = Digit::new(givens[cell.index()])?;
            if let Some(other) = (held[digit.index()] & cell.peers()).first() {
                return Err(Error::Repeated { digit, cell, other });
            }
            held[digit.index()] |= cell.into();
            seen[digit.index()] |= cell.peers();
        }
        let open = CellSet::ALL - filled;
        let places = core::array::from_fn(|digit| (open - seen[digit]) | held[digit]);
        Ok(Self { places, open, givens: filled })
    }

    /// The given and placed digits in reading order, with 0 for an open cell.
    pub fn digits(&self) -> [u8; 81] {
        let mut digits = [0; 81];
        for digit in Digit::all() {
            for cell in self.cells_holding(digit) {
                digits[cell.index()] = digit.get();
            }
        }
        digits
    }

    /// The digit that is given or placed in `cell`.
    pub fn digit(&self, cell: Cell) -> Option<Digit> {
        if self.open.contains(cell) { None } else { self.options(cell).first() }
    }

    /// The pencil marks of `cell`. A filled cell has none.
    pub fn candidates(&self, cell: Cell) -> DigitSet {
        if self.open.contains(cell) { self.options(cell) } else { DigitSet::EMPTY }
    }

    /// The open cells that have `digit` as a candidate.
    #[inline]
    pub fn cells_with_candidate(&self, digit: Digit) -> CellSet {
        self.places[digit.index()] & self.open
    }

    /// The cells whose digits are part of the puzzle.
    pub fn givens(&self) -> CellSet {
        self.givens
    }

    /// The cells without a digit.
    #[inline]
    pub fn open_cells(&self) -> CellSet {
        self.open
    }

    /// Whether every cell is filled, which makes the grid a solution.
    #[inline]
    pub fn is_solved(&self) -> bool {
        self.open.is_empty()
    }

    /// Writes `digit` in `cell`, over any digit placed before, and strikes it from the candidates
    /// of the cell's peers. It need not be a candidate, nor right: see [`check`](Self::check).
    ///
    /// # Errors
    ///
    /// [`Error::Given`] if the cell is a given, and [`Error::Repeated`], which names the other
    /// cell, if a peer holds the digit.
    pub fn place(&mut self, cell: Cell, digit: Digit) -> Result<(), Error> {
        if self.givens.contains(cell) {
            return Err(Error::Given { cell });
        }
        if let Some(other) = (self.cells_holding(digit) & cell.peers()).first() {
            return Err(Error::Repeated { digit, cell, other });
        }
        self.erase(cell)?;
        self.fill(Candidate { cell, digit });
        Ok(())
    }

    /// Takes a placed digit out of `cell`. The cell gets computed candidates, and its peers get the
    /// digit back wherever no other cell rules it out. An open cell stays as it is.
    ///
    /// # Errors
    ///
    /// [`Error::Given`] if the cell is a given.
    pub fn erase(&mut self, cell: Cell) -> Result<(), Error> {
        if self.givens.contains(cell) {
            return Err(Error::Given { cell });
        }
        if let Some(digit) = self.digit(cell) {
            self.open |= cell.into();
            let freed = cell.peers() & self.unseen_by(digit);
            self.places[digit.index()] |= freed;
            self.allow(cell, DigitSet::ALL);
        }
        Ok(())
    }

    /// Makes `digits` the pencil marks of `cell`, less those that a filled peer rules out.
    ///
    /// # Errors
    ///
    /// [`Error::Filled`] if the cell is not open.
    pub fn set_candidates(&mut self, cell: Cell, digits: DigitSet) -> Result<(), Error> {
        if !self.open.contains(cell) {
            return Err(Error::Filled { cell });
        }
        self.allow(cell, digits);
        Ok(())
    }

    /// Strikes `digit` from the candidates of `cell`, if it is one.
    #[inline]
    pub fn eliminate(&mut self, cell: Cell, digit: Digit) {
        self.places[digit.index()] -= self.open & cell.into();
    }

    /// Gives every open cell all the candidates that its filled peers allow.
    pub fn compute_candidates(&mut self) {
        for digit in Digit::all() {
            let allowed = self.unseen_by(digit);
            self.places[digit.index()] |= allowed;
        }
    }

    /// Goes back to the givens, with computed candidates.
    pub fn restart(&mut self) {
        self.keep_as_givens(self.givens);
    }

    /// Starts again with only these filled cells.
    pub(crate) fn keep_as_givens(&mut self, givens: CellSet) {
        self.places = self.places.map(|places| places & givens);
        (self.givens, self.open) = (givens, CellSet::ALL - givens);
        self.compute_candidates();
    }

    /// Opens givens again, in a grid whose candidates are computed.
    pub(crate) fn withdraw(&mut self, givens: CellSet) {
        let held = givens.iter().fold(DigitSet::EMPTY, |held, cell| held | self.options(cell));
        (self.givens, self.open) = (self.givens - givens, self.open | givens);
        for digit in held {
            let allowed = self.unseen_by(digit);
            self.places[digit.index()] |= allowed;
        }
        for cell in givens {
            self.allow(cell, DigitSet::ALL);
        }
    }

    /// Gives an open cell those of `digits` that no filled peer rules out, and no others.
    fn allow(&mut self, cell: Cell, digits: DigitSet) {
        let filled_peers = cell.peers() - self.open;
        for (digit, places) in Digit::all().zip(&mut self.places) {
            let allowed = digits.contains(digit) & (*places & filled_peers).is_empty();
            *places = places.without(cell) | if allowed { cell.into() } else { CellSet::EMPTY };
        }
    }

    /// The open cells that no cell holding `digit` sees.
    fn unseen_by(&self, digit: Digit) -> CellSet {
        self.cells_holding(digit).iter().fold(self.open, |unseen, cell| unseen - cell.peers())
    }

    /// The filled cells that hold `digit`.
    #[inline]
    pub(crate) fn cells_holding(&self, digit: Digit) -> CellSet {
        self.places[digit.index()] - self.open
    }

    /// The candidates of an open cell, or the digit of a filled one.
    #[inline]
    pub(crate) fn options(&self, cell: Cell) -> DigitSet {
        DigitSet(CellSet::holding(&self.places, cell))
    }

    /// For each digit, the cells that hold it or have it as a candidate.
    #[inline]
    pub(crate) fn places(&self) -> &[CellSet; 9] {
        &self.places
    }

    /// Places a digit in an open cell that no peer rules it out of.
    #[inline]
    pub(crate) fn fill(&mut self, Candidate { cell, digit }: Candidate) {
        let (only, own) = (CellSet::from(cell), self.places[digit.index()]);
        for places in &mut self.places {
            *places -= only;
        }
        self.places[digit.index()] = (own - cell.peers()) | only;
        self.open -= only;
    }

    /// A grid that the caller knows to keep the rules.
    pub(crate) fn from_parts(places: [CellSet; 9], open: CellSet, givens: CellSet) -> Self {
        Self { places, open, givens }
    }

    /// This puzzle at a later point, which the caller has reached by the rules.
    #[inline]
    pub(crate) fn advanced_to(&self, places: [CellSet; 9], open: CellSet) -> Self {
        Self { places, open, givens: self.givens }
    }
}

impl Default for Grid {
    fn default() -> Self {
        Self::EMPTY
    }
}
