//! Where logic ends, a player's mistakes, and difficulties, in words.

use core::fmt::{self, Display, Formatter, from_fn};

use super::language::{ENGLISH, Key, Phrases, Sealed, display_in_english, say};
use super::phrase::Conjunction::And;
use crate::{Advice, Contradiction, Difficulty, Hint, Level, Mistake, Status, Step};

impl Sealed for Contradiction {
    fn write(&self, words: &Phrases, f: &mut Formatter<'_>) -> fmt::Result {
        let reason = from_fn(|f| match *self {
            Self::NoCandidate { cell } => say!(f, words, Key::NoCandidate, cell = words.cell(cell)),
            Self::NoPlace { house, digit } => {
                say!(f, words, Key::NoPlace, house = words.house(house), digit)
            }
            Self::TooFewDigits { house, cells, digits } => {
                let (cells, digits) = (words.cells(cells, And), words.digits(digits, And));
                say!(f, words, Key::TooFewDigits, cells, house = words.house(house), digits)
            }
        });
        say!(f, words, Key::Contradiction, reason)
    }
}

impl Sealed for Status {
    fn write(&self, words: &Phrases, f: &mut Formatter<'_>) -> fmt::Result {
        Hint::from(*self).write(words, f)
    }
}

impl Sealed for Hint {
    fn write(&self, words: &Phrases, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Step(step) => step.write(words, f),
            Self::Solved => say!(f, words, Key::Solved),
            Self::Stuck => say!(f, words, Key::Stuck),
            Self::Contradiction(why) => why.write(words, f),
        }
    }
}

impl Sealed for Advice {
    fn write(&self, words: &Phrases, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Mistake(mistake) => mistake.write(words, f),
            Self::Step(step) => step.write(words, f),
            Self::Solved => say!(f, words, Key::Solved),
        }
    }
}

impl Sealed for Mistake {
    fn write(&self, words: &Phrases, f: &mut Formatter<'_>) -> fmt::Result {
        let cell = words.cell(self.cell());
        match self {
            Self::WrongDigit { placed, .. } => {
                say!(f, words, Key::WrongDigit, digit = placed, cell)
            }
            Self::MissingMark { .. } => say!(f, words, Key::MissingMark, cell),
        }
    }
}

impl Sealed for [Mistake] {
    fn write(&self, words: &Phrases, f: &mut Formatter<'_>) -> fmt::Result {
        let Some((first, rest)) = self.split_first() else {
            return say!(f, words, Key::NoMistakes);
        };
        first.write(words, f)?;
        rest.iter().try_for_each(|mistake| write!(f, " {}", words.say(mistake)))
    }
}

impl Sealed for Difficulty {
    fn write(&self, words: &Phrases, f: &mut Formatter<'_>) -> fmt::Result {
        let key = match self {
            Self::Beginner => Key::Beginner,
            Self::Easy => Key::Easy,
            Self::Medium => Key::Medium,
            Self::Hard => Key::Hard,
            Self::Expert => Key::Expert,
            Self::Extreme => Key::Extreme,
        };
        say!(f, words, key)
    }
}

impl Sealed for Level {
    fn write(&self, words: &Phrases, f: &mut Formatter<'_>) -> fmt::Result {
        let key = match self.get() {
            1 => Key::Beginner,
            2 | 3 => Key::Easy,
            4 => Key::Moderate,
            _ => Key::Challenging,
        };
        say!(f, words, key)
    }
}

display_in_english!(Step, Hint, Advice, Status, Contradiction, Mistake);
