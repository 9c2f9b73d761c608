//! A step in words.

use alloc::vec::Vec;
use core::fmt::{self, Display, from_fn};

use bachet_core::internal::listed;

use super::{Inference, Reason, Step, Unit};
use crate::text::FileName;

impl Unit {
    const fn noun(self) -> &'static str {
        match self {
            Self::Region(_) => "region",
            Self::Rank(_) => "rank",
            Self::File(_) => "file",
        }
    }

    fn name(self) -> impl Display {
        from_fn(move |f| match self {
            Self::Region(region) => region.fmt(f),
            Self::Rank(rank) => (rank + 1).fmt(f),
            Self::File(file) => FileName(file).fmt(f),
        })
    }
}

/// Writes `region B`, `rank 3` or `file c`.
impl Display for Unit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.noun(), self.name())
    }
}

/// Units of one kind, such as `ranks 2 and 5`.
fn named(units: &[Unit]) -> impl Display {
    from_fn(move |f| {
        let names: Vec<_> = units.iter().map(|unit| unit.name()).collect();
        let (noun, plural) =
            (units.first().map_or("", |unit| unit.noun()), if units.len() == 1 { "" } else { "s" });
        write!(f, "{noun}{plural} {}", listed(&names, " and "))
    })
}

impl Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let crosses = listed(&self.crosses, " and ");
        match (&self.reason, self.queen) {
            (Reason::Mistake(square), None) => write!(f, "The queen on {square} is a mistake."),
            (Reason::Mistake(square), Some(_)) => {
                write!(f, "The cross on {square} is a mistake: a queen goes there.")
            }
            (Reason::LastSquare(unit), queen) => {
                write!(
                    f,
                    "The only square left in {unit} is {}, so a queen goes there.",
                    listed(queen.as_slice(), "")
                )
            }
            (Reason::Confinement { confined, within }, _) => write!(
                f,
                "Every square left in {} is in {}, so {} no room for another queen. Cross out {crosses}.",
                named(confined),
                named(within),
                if within.len() == 1 { "that has" } else { "those have" },
            ),
            (Reason::Smothering(unit), _) => {
                let them = if self.crosses.len() == 1 { "it" } else { "them" };
                write!(
                    f,
                    "A queen on {} would leave no square in {unit}. Cross {them} out.",
                    listed(&self.crosses, " or ")
                )
            }
            (Reason::Contradiction(proof), _) => {
                proof.iter().try_for_each(|line| write!(f, "{line} "))?;
                write!(f, "So cross out {crosses}.")
            }
        }
    }
}

impl Display for Inference {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Suppose(square) => write!(f, "Suppose a queen on {square}."),
            Self::Forced(unit, square) => write!(f, "Then {unit} must have its queen on {square}."),
            Self::Cases(unit, count) => {
                write!(f, "Then {unit} has {count} squares left, and each fails.")
            }
            Self::NoRoom(unit) => write!(f, "That leaves no square in {unit}."),
        }
    }
}
