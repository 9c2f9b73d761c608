//! Why a step holds, as data: its fins, links, sets or branches.
//!
//! Each [`Step`](crate::Step) beyond the [basic](crate::Techniques::BASIC) ones has a [`Proof`], which
//! with the grid is all that is needed to check it, to word it in another language or to draw it.
//!
//! ```
//! use bachet_sudoku_subsets::proof::Proof;
//! use bachet_sudoku_subsets::{Grid, Techniques};
//!
//! let grid: Grid =
//!     "000100060908000000004087190007902003003000200800706500052840900000000801080001000".parse()?;
//! for step in grid.deduce(Techniques::EXPERT).steps {
//!     if let Some(Proof::Chain(chain)) = step.proof() {
//!         println!("{} strong links: {chain}", chain.links.len());
//!     }
//! }
//! # Ok::<(), bachet_sudoku_subsets::ParseError>(())
//! ```

mod chain;
mod colouring;
mod fish;
mod net;
mod sets;
mod uniqueness;

use core::array::from_fn;
use core::ops::{BitAnd, BitOr};

pub use chain::{Chain, Link, Node, Support};
pub use colouring::Colouring;
pub use fish::{Fish, Template};
pub use net::{Line, Net, Reason, Statement};
pub use sets::{AlmostLockedSet, DeathBlossom, Petal, SueDeCoq};
pub use uniqueness::{Escape, Grave, Rectangle};

use crate::{Candidate, Cell, CellSet, Digit, DigitSet, HouseKind, HouseSet, Technique};

/// The argument of a step, by its family.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
pub enum Proof {
    /// A finned, sashimi, Franken or mutant fish.
    Fish(Fish),
    /// The ways to lay out one digit.
    Template(Template),
    /// Strong and weak links by turns: every wing, chain and loop.
    Chain(Chain),
    /// Simple or multi-colouring.
    Colouring(Colouring),
    /// A Sue de Coq.
    SueDeCoq(SueDeCoq),
    /// A death blossom.
    DeathBlossom(DeathBlossom),
    /// A unique, hidden or avoidable rectangle.
    Rectangle(Rectangle),
    /// A bivalue universal grave, but for one candidate.
    Grave(Grave),
    /// A forcing chain or net.
    Net(Net),
}

impl Proof {
    pub(crate) fn argument(&self) -> &dyn Argument {
        match self {
            Self::Fish(it) => it,
            Self::Template(it) => it,
            Self::Chain(it) => it,
            Self::Colouring(it) => it,
            Self::SueDeCoq(it) => it,
            Self::DeathBlossom(it) => it,
            Self::Rectangle(it) => it,
            Self::Grave(it) => it,
            Self::Net(it) => it,
        }
    }
}

/// What a proof shows by itself, without a grid.
pub(crate) trait Argument {
    fn outline(&self) -> Outline;

    /// The candidates that it rules out, whether or not a grid has them.
    fn reach(&self) -> Reach;

    /// Whether it has the shape that `technique` names.
    fn is_a(&self, technique: Technique) -> bool;

    /// Whether its parts fit together. The other methods may assume so.
    #[cfg_attr(not(feature = "serde"), expect(dead_code))]
    fn is_well_formed(&self) -> bool;
}

/// What every step tells of its pattern.
pub(crate) struct Outline {
    pub(crate) houses: HouseSet,
    pub(crate) cover: HouseSet,
    pub(crate) cells: CellSet,
    pub(crate) digits: DigitSet,
}

impl Outline {
    /// A pattern that is to be looked for from the box of `start`.
    fn from_box(start: CellSet, cells: CellSet, digits: DigitSet) -> Self {
        let houses = start.iter().take(1).map(|cell| cell.house(HouseKind::Box)).collect();
        Self { houses, cover: HouseSet::EMPTY, cells, digits }
    }
}

/// A set of candidates: for each digit, its cells.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Reach([CellSet; 9]);

impl Reach {
    pub(crate) fn of(cells: CellSet, digits: impl Into<DigitSet>) -> Self {
        let digits = digits.into();
        Self(from_fn(|at| if digits.contains(Digit::at(at)) { cells } else { CellSet::EMPTY }))
    }

    pub(crate) fn cells(&self, digit: Digit) -> CellSet {
        self.0[digit.index()]
    }

    pub(crate) fn contains(&self, candidate: Candidate) -> bool {
        self.cells(candidate.digit).contains(candidate.cell)
    }

    /// By cell, and then by digit.
    pub(crate) fn iter(self) -> impl Iterator<Item = Candidate> {
        let cells = self.0.into_iter().fold(CellSet::EMPTY, BitOr::bitor);
        let digits = move |cell: Cell| DigitSet(CellSet::holding(&self.0, cell));
        cells
            .iter()
            .flat_map(move |cell| digits(cell).iter().map(move |digit| Candidate { cell, digit }))
    }

    pub(crate) fn each(cells: impl Fn(Digit) -> CellSet) -> Self {
        Self(from_fn(|at| cells(Digit::at(at))))
    }
}

impl BitOr for Reach {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self::each(|digit| self.cells(digit) | other.cells(digit))
    }
}

impl BitAnd for Reach {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self::each(|digit| self.cells(digit) & other.cells(digit))
    }
}
