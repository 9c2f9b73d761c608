//! Where logic ends, and a player's mistakes, in words.

use core::fmt::{self, Display, Formatter};

use super::phrase::list;
use crate::{Contradiction, Hint, Mistake, Status};

impl Display for Contradiction {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str("Contradiction: ")?;
        match *self {
            Self::NoCandidate { cell } => write!(f, "{cell} has no candidate")?,
            Self::NoPlace { house, digit } => write!(f, "{house} has no place for {digit}")?,
            Self::TooFewDigits { house, cells, digits } => {
                let (cells, digits) = (list(cells, "and"), list(digits, "and"));
                write!(f, "{cells} in {house} have only {digits} between them")?;
            }
        }
        f.write_str(", so there is no solution.")
    }
}

impl Display for Status {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        Hint::from(*self).fmt(f)
    }
}

impl Display for Hint {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Step(step) => step.fmt(f),
            Self::Solved => f.write_str("Solved."),
            Self::Stuck => f.write_str("Stuck: none of the chosen techniques finds a step."),
            Self::Contradiction(why) => why.fmt(f),
        }
    }
}

impl Display for Mistake {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::WrongDigit { cell, placed, .. } => write!(f, "The {placed} in {cell} is wrong."),
            Self::MissingMark { cell, .. } => {
                write!(f, "The pencil marks of {cell} leave out the right digit.")
            }
        }
    }
}
