//! The techniques and their switches.

use bachet_core::internal::Named;
use bachet_core::named_enum;

use crate::SubsetKind;
use crate::board::set::word_set;

named_enum! {
    /// One way of reasoning. They are listed, compared and tried from the smallest up.
    ///
    /// It is shown as `naked pair`, and read from that or from `naked-pair`.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
    #[non_exhaustive]
    pub enum Technique {
        /// A cell has one candidate.
        NakedSingle = "naked-single" => "naked single",
        /// A digit fits one cell of a house.
        HiddenSingle = "hidden-single" => "hidden single",
        /// A digit's places in a box lie in one line, so it leaves the rest of the line.
        Pointing = "pointing",
        /// A digit's places in a line lie in one box, so it leaves the rest of the box.
        Claiming = "claiming",
        /// Two cells of a house have two digits between them, which leave the houses that they share.
        NakedPair = "naked-pair" => "naked pair",
        /// Two digits fit only two cells of a house, which lose their other candidates.
        HiddenPair = "hidden-pair" => "hidden pair",
        /// A naked subset of three cells.
        NakedTriple = "naked-triple" => "naked triple",
        /// A hidden subset of three digits.
        HiddenTriple = "hidden-triple" => "hidden triple",
        /// A naked subset of four cells.
        NakedQuad = "naked-quad" => "naked quad",
        /// A hidden subset of four digits.
        HiddenQuad = "hidden-quad" => "hidden quad",
        /// A digit's places in two rows lie in two columns, so it leaves the rest of those columns; or
        /// the same with rows and columns exchanged.
        XWing = "x-wing" => "X-wing",
        /// A fish of three lines.
        Swordfish = "swordfish",
        /// A fish of four lines.
        Jellyfish = "jellyfish",
    }
    impl parsed;
}

/// The argument that a technique makes, and its size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pattern {
    Subset(SubsetKind, usize),
    Pointing,
    Claiming,
    Fish(usize),
}

impl Technique {
    /// The name in code, files and commands, such as `naked-pair` or `x-wing`. It never changes.
    pub const fn name(self) -> &'static str {
        Self::NAMES[self.rank()]
    }

    const fn rank(self) -> usize {
        self as usize
    }

    const fn at(rank: usize) -> Self {
        Self::MEMBERS[rank]
    }

    pub(crate) const fn pattern(self) -> Pattern {
        use SubsetKind::{Hidden, Naked};

        match self {
            Self::NakedSingle => Pattern::Subset(Naked, 1),
            Self::HiddenSingle => Pattern::Subset(Hidden, 1),
            Self::Pointing => Pattern::Pointing,
            Self::Claiming => Pattern::Claiming,
            Self::NakedPair => Pattern::Subset(Naked, 2),
            Self::HiddenPair => Pattern::Subset(Hidden, 2),
            Self::NakedTriple => Pattern::Subset(Naked, 3),
            Self::HiddenTriple => Pattern::Subset(Hidden, 3),
            Self::NakedQuad => Pattern::Subset(Naked, 4),
            Self::HiddenQuad => Pattern::Subset(Hidden, 4),
            Self::XWing => Pattern::Fish(2),
            Self::Swordfish => Pattern::Fish(3),
            Self::Jellyfish => Pattern::Fish(4),
        }
    }

    /// The techniques that are tried before this one.
    pub(crate) const fn smaller(self) -> Techniques {
        Techniques((1 << self.rank()) - 1)
    }
}

/// The techniques that are switched on. Each switch is independent of the others.
///
/// The members of a named set never change, and there is no set of "all" techniques, so a release
/// that adds techniques changes no result. A list such as `singles,locked,x-wing` parses.
///
/// ```
/// use bachet_sudoku_subsets::{Technique, Techniques};
///
/// let taught = Techniques::SINGLES.with(Technique::NakedPair);
/// assert_eq!(taught, "singles, naked-pair".parse()?);
/// assert_eq!((Techniques::BASIC - Techniques::FISH).len(), 10);
/// # Ok::<(), bachet_sudoku_subsets::ParseError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Techniques(u64);

word_set!(Techniques of Technique, Technique::rank, Technique::at);

impl Techniques {
    /// Naked and hidden singles.
    pub const SINGLES: Self =
        Self::EMPTY.with(Technique::NakedSingle).with(Technique::HiddenSingle);

    /// Locked candidates: pointing and claiming.
    pub const LOCKED: Self = Self::EMPTY.with(Technique::Pointing).with(Technique::Claiming);

    /// Naked and hidden pairs, triples and quads.
    pub const SUBSETS: Self = (Self::EMPTY.with(Technique::NakedPair).with(Technique::HiddenPair))
        .union(Self::EMPTY.with(Technique::NakedTriple).with(Technique::HiddenTriple))
        .union(Self::EMPTY.with(Technique::NakedQuad).with(Technique::HiddenQuad));

    /// X-wing, swordfish and jellyfish.
    pub const FISH: Self =
        Self::EMPTY.with(Technique::XWing).with(Technique::Swordfish).with(Technique::Jellyfish);

    /// Singles, locked candidates, subsets and fish.
    pub const BASIC: Self =
        Self::SINGLES.union(Self::LOCKED).union(Self::SUBSETS).union(Self::FISH);
}
