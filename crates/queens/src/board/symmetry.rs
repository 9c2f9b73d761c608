//! The eight symmetries of the board, and what they do to a solution.

use alloc::vec;
use alloc::vec::Vec;

use bachet_core::internal::{Named, Sort};
use bachet_core::named_enum;

use crate::{Solution, Square};

named_enum! {
    /// A rotation or reflection of the board.
    ///
    /// ```
    /// use bachet_queens::{Square, Symmetry};
    ///
    /// let a1 = Square::new(0, 0);
    /// assert_eq!(Symmetry::Rotate90.apply(a1, 8), Some("a8".parse()?));
    /// assert_eq!(Symmetry::Rotate90.then(Symmetry::Rotate90), Symmetry::Rotate180);
    /// # Ok::<(), bachet_queens::ParseError>(())
    /// ```
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
    pub enum Symmetry {
        /// Leaves every square where it is.
        #[default]
        Identity = "identity",
        /// Turns the board 90° clockwise.
        Rotate90 = "rotate-90",
        /// Turns the board 180°.
        Rotate180 = "rotate-180",
        /// Turns the board 270° clockwise.
        Rotate270 = "rotate-270",
        /// Swaps left and right.
        FlipHorizontal = "flip-horizontal",
        /// Swaps top and bottom.
        FlipVertical = "flip-vertical",
        /// Reflects in the diagonal through `a1`, which swaps files and ranks.
        Transpose = "transpose",
        /// Reflects in the other long diagonal.
        AntiTranspose = "anti-transpose",
    }
    impl stored;
}

impl Symmetry {
    /// All eight, the identity first.
    pub const ALL: [Self; 8] = *Self::MEMBERS.as_array().unwrap();

    /// Where `square` goes on a board of `size`, or `None` if it is off that board.
    pub fn apply(self, square: Square, size: usize) -> Option<Square> {
        square.on_board(size).ok().map(|square| self.image(square, size))
    }

    /// The one symmetry that does the work of this one followed by `next`.
    #[must_use]
    pub fn then(self, next: Self) -> Self {
        Self::the_one_that(|symmetry| probe(&[symmetry]) == probe(&[self, next]))
    }

    /// The symmetry that undoes this one.
    #[must_use]
    pub fn inverse(self) -> Self {
        Self::the_one_that(|symmetry| probe(&[self, symmetry]) == probe(&[]))
    }

    fn the_one_that(fits: impl Fn(Self) -> bool) -> Self {
        Self::ALL.into_iter().find(|&symmetry| fits(symmetry)).unwrap_or_default()
    }

    /// The image of a board that has one piece on each file and rank, given by each file's rank.
    pub(crate) fn image_of_ranks(self, ranks: impl ExactSizeIterator<Item = usize>) -> Vec<u32> {
        let size = ranks.len();
        let mut images = vec![0; size];
        for (file, rank) in ranks.enumerate() {
            let image = self.image(Square::new(file, rank), size);
            images[image.file] = image.rank as u32;
        }
        images
    }

    pub(crate) const fn image(self, Square { file, rank }: Square, size: usize) -> Square {
        let (far_file, far_rank) = (size - 1 - file, size - 1 - rank);
        match self {
            Self::Identity => Square::new(file, rank),
            Self::Rotate90 => Square::new(rank, far_file),
            Self::Rotate180 => Square::new(far_file, far_rank),
            Self::Rotate270 => Square::new(far_rank, file),
            Self::FlipHorizontal => Square::new(far_file, rank),
            Self::FlipVertical => Square::new(file, far_rank),
            Self::Transpose => Square::new(rank, file),
            Self::AntiTranspose => Square::new(far_rank, far_file),
        }
    }
}

/// Where `a2` of a 4×4 board ends after each of `symmetries` in turn. Its eight images all differ, so two
/// sequences that take it to the same square are the same symmetry.
fn probe(symmetries: &[Symmetry]) -> Square {
    symmetries.iter().fold(Square::new(0, 1), |square, symmetry| symmetry.image(square, 4))
}

named_enum! {
    /// Which symmetries leave a solution unchanged. No solution of two or more queens is its own
    /// mirror image. It is shown as a name such as `half-turn`.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
    pub enum SymmetryClass {
        /// Only the identity: the solution has eight images.
        Asymmetric = "asymmetric",
        /// The half turn too: four images.
        HalfTurn = "half-turn",
        /// Every turn: two images.
        QuarterTurn = "quarter-turn",
        /// All eight, which happens only on boards of size 0 and 1: one image.
        Full = "full",
    }
    impl stored;
}

/// # Symmetry
///
/// ```
/// use bachet_queens::{Solution, SymmetryClass};
///
/// let solution: Solution = "6 4 7 1 8 2 5 3".parse()?;
/// assert_eq!(solution.symmetry_class(), SymmetryClass::HalfTurn);
/// assert_eq!(solution.orbit().len(), 4);
/// assert_eq!(solution.canonical().to_string(), "3 5 2 8 1 7 4 6");
/// # Ok::<(), bachet_queens::ParseError>(())
/// ```
impl Solution {
    /// The image under `symmetry`.
    ///
    /// ```
    /// use bachet_queens::{Solution, Symmetry};
    ///
    /// let board: Solution = "2 4 1 3".parse()?;
    /// assert_eq!(board.transformed(Symmetry::FlipHorizontal).to_string(), "3 1 4 2");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn transformed(&self, symmetry: Symmetry) -> Self {
        Self::trusted(symmetry.image_of_ranks(self.ranks()))
    }

    /// The distinct images under all eight symmetries, this solution among them, in order.
    pub fn orbit(&self) -> Vec<Self> {
        let mut images: Vec<_> = self.images().collect();
        images.arrange();
        images.dedup();
        images
    }

    /// The first of the [`orbit`](Self::orbit). Two solutions are the same up to symmetry exactly
    /// when their canonical forms are equal.
    #[must_use]
    pub fn canonical(&self) -> Self {
        self.images().min().unwrap_or_default()
    }

    /// Which symmetries leave this solution unchanged.
    pub fn symmetry_class(&self) -> SymmetryClass {
        let fixed_by = |symmetry: Symmetry| {
            self.squares().all(|square| self.contains(symmetry.image(square, self.size())))
        };
        if fixed_by(Symmetry::FlipHorizontal) {
            SymmetryClass::Full
        } else if fixed_by(Symmetry::Rotate90) {
            SymmetryClass::QuarterTurn
        } else if fixed_by(Symmetry::Rotate180) {
            SymmetryClass::HalfTurn
        } else {
            SymmetryClass::Asymmetric
        }
    }

    fn images(&self) -> impl Iterator<Item = Self> {
        Symmetry::ALL.into_iter().map(|symmetry| self.transformed(symmetry))
    }
}
