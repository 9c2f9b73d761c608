//! Patterns for the givens.

use bachet_core::named_enum;

use crate::{Cell, CellSet};

named_enum! {
    /// A symmetry of the pattern of givens.
    ///
    /// It is shown as, and read from, a name such as `half-turn`.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    #[non_exhaustive]
    pub enum Symmetry {
        /// No symmetry.
        #[default]
        None = "none",
        /// The same after a half turn, as in most newspapers.
        HalfTurn = "half-turn",
        /// The same after a quarter turn.
        QuarterTurn = "quarter-turn",
        /// The left mirrors the right.
        Mirror = "mirror",
        /// The same when rows and columns are exchanged.
        Diagonal = "diagonal",
    }
    impl parsed;
}

impl Symmetry {
    /// The cells that are given or open together with `cell`.
    pub(super) fn orbit(self, cell: Cell) -> CellSet {
        core::iter::successors(Some(cell), |&cell| Some(self.image(cell))).take(4).collect()
    }

    fn image(self, cell: Cell) -> Cell {
        let (row, column) = (cell.row(), cell.column());
        let (row, column) = match self {
            Self::None => (row, column),
            Self::HalfTurn => (8 - row, 8 - column),
            Self::QuarterTurn => (column, 8 - row),
            Self::Mirror => (row, 8 - column),
            Self::Diagonal => (column, row),
        };
        Cell::at(9 * row + column)
    }
}
