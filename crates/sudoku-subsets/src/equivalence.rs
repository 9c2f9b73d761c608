//! Puzzles that are the same but for the order of their lines and the names of their digits.

mod least;
mod rows;

use bachet_core::internal::Rng;

use crate::{Cell, CellSet, Digit, Grid};

impl Grid {
    /// The least of the puzzles that are equivalent to this one, so two puzzles are equivalent if and
    /// only if their least forms are equal.
    ///
    /// Transposing, and reordering bands, stacks and the lines within them, rearrange a grid in
    /// 3,359,232 ways, and the digits may be relabelled. The least form is the first of all those in
    /// reading order, with 0 for an open cell, which forums call minlex. The grid may have any number of
    /// solutions. Placed digits become givens, and pencil marks are left out.
    ///
    /// ```
    /// use bachet_sudoku_subsets::Grid;
    ///
    /// let puzzle: Grid =
    ///     "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79".parse()?;
    /// let disguised = puzzle.shuffled(1612);
    /// assert_ne!(disguised, puzzle);
    /// assert_eq!(disguised.canonical(), puzzle.canonical());
    /// # Ok::<(), bachet_sudoku_subsets::ParseError>(())
    /// ```
    #[must_use]
    pub fn canonical(&self) -> Self {
        Self::new(least::form(&self.digits())).expect("rearranging keeps the rules")
    }

    /// An [equivalent](Self::canonical) grid, drawn evenly from them all, with its givens, placed
    /// digits and pencil marks moved along. A seed rearranges every grid in the same way, so a puzzle
    /// and its solution stay a pair.
    #[must_use]
    pub fn shuffled(&self, seed: u64) -> Self {
        let mut rng = Rng::new(seed);
        let (rows, columns) = (random_lines(&mut rng), random_lines(&mut rng));
        let is_transposed = rng.index(2) == 1;
        let mut digits: [Digit; 9] = core::array::from_fn(Digit::at);
        rng.shuffle(&mut digits);

        let image = |cell: Cell| {
            let (row, column) = (rows[cell.row()], columns[cell.column()]);
            Cell::at(if is_transposed { 9 * column + row } else { 9 * row + column })
        };
        let moved = |cells: CellSet| cells.iter().map(image).collect();
        let places = digits.map(|digit| moved(self.places()[digit.index()]));
        Self::from_parts(places, moved(self.open_cells()), moved(self.givens()))
    }
}

/// An order of the rows, or of the columns, that keeps each three together.
fn random_lines(rng: &mut Rng) -> [usize; 9] {
    let mut bands = [[0, 1, 2], [3, 4, 5], [6, 7, 8]];
    rng.shuffle(&mut bands);
    bands.iter_mut().for_each(|band| rng.shuffle(band));
    core::array::from_fn(|at| bands[at / 3][at % 3])
}
