//! The families of normal squares that can be counted.

use alloc::vec::Vec;

use bachet_core::named_enum;

use crate::{Line, Property};

named_enum! {
    /// Which normal squares to count or list. Each is defined by its [`Property`].
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
    #[non_exhaustive]
    pub enum Kind {
        /// Magic squares.
        #[default]
        Magic = "magic",
        /// Semimagic squares, the magic ones included.
        Semimagic = "semimagic",
        /// Panmagic squares.
        Panmagic = "panmagic",
        /// Associative squares.
        Associative = "associative",
        /// Squares that are both panmagic and associative.
        Ultramagic = "ultramagic",
        /// Most-perfect squares.
        MostPerfect = "most-perfect",
    }
    impl listed, parsed, stored;
}

impl Kind {
    /// The lines whose entries must have the square's mean, or `None` if the order rules the kind
    /// out.
    pub(crate) fn lines(self, order: usize) -> Option<Vec<Line>> {
        let (main, broken) = (Line::main(order), Line::broken(order));
        Some(match self {
            Self::Magic => main.collect(),
            Self::Semimagic => Line::straight(order).collect(),
            Self::Panmagic => main.chain(broken).collect(),
            Self::Associative => main.chain(Line::opposite_pairs(order)).collect(),
            Self::Ultramagic => main.chain(broken).chain(Line::opposite_pairs(order)).collect(),
            Self::MostPerfect if !order.is_multiple_of(4) => return None,
            Self::MostPerfect => main.chain(Line::most_perfect(order)).collect(),
        })
    }
}

impl From<Kind> for Property {
    fn from(kind: Kind) -> Self {
        match kind {
            Kind::Magic => Self::Magic,
            Kind::Semimagic => Self::Semimagic,
            Kind::Panmagic => Self::Panmagic,
            Kind::Associative => Self::Associative,
            Kind::Ultramagic => Self::Ultramagic,
            Kind::MostPerfect => Self::MostPerfect,
        }
    }
}
