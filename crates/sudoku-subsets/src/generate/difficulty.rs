//! The difficulties of a menu.

use bachet_core::named_enum;

use super::attempt::{Demand, Recipe, Span};
use crate::{Technique, Techniques};

named_enum! {
    /// A difficulty to offer players. The techniques of the one before do not solve its puzzles.
    ///
    /// It is shown as, and read from, a name such as `medium`.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
    #[non_exhaustive]
    pub enum Difficulty {
        /// 40 to 45 clues, and hidden singles alone.
        Beginner = "beginner",
        /// 36 to 39 clues, and naked singles too.
        Easy = "easy",
        /// 28 to 35 clues, and locked candidates, pairs or triples.
        Medium = "medium",
        /// 24 to 32 clues, and quads, fish, two strong links or wings.
        Hard = "hard",
        /// No clue to spare, and uniqueness, colouring, finned fish or chains.
        Expert = "expert",
        /// No clue to spare, almost locked sets or forcing, and a rating of 8.0 or more.
        Extreme = "extreme",
    }
    impl listed, parsed;
}

impl Difficulty {
    /// The techniques that solve its puzzles. They never change.
    pub const fn techniques(self) -> Techniques {
        match self {
            Self::Beginner => Techniques::EMPTY.with(Technique::HiddenSingle),
            Self::Easy => Techniques::SINGLES,
            Self::Medium => Technique::NakedQuad.smaller(),
            Self::Hard => Technique::UniqueRectangle.smaller(),
            Self::Expert => Technique::AlsXz.smaller(),
            Self::Extreme => Techniques::EXPERT,
        }
    }

    pub(crate) const fn clues(self) -> Option<Span> {
        match self {
            Self::Beginner => Some(Span { least: 40, most: 45 }),
            Self::Easy => Some(Span { least: 36, most: 39 }),
            Self::Medium => Some(Span { least: 28, most: 35 }),
            Self::Hard => Some(Span { least: 24, most: 32 }),
            Self::Expert | Self::Extreme => None,
        }
    }

    /// `recipe`, for puzzles of this difficulty.
    pub(super) fn apply_to(self, recipe: Recipe) -> Recipe {
        let easier = Self::ALL[..self as usize].last();
        let too_few = easier.map_or(Techniques::EMPTY, |easier| easier.techniques());
        let demand = Some(Demand { enough: self.techniques(), too_few, aim: None });
        let rating = (self == Self::Extreme).then_some(Span { least: 80, most: Span::TENTHS.most });
        Recipe { demand, clues: self.clues(), rating, series: self as u8 + 1, ..recipe }
    }
}
