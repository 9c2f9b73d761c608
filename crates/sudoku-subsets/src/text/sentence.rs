//! Steps in words.

use core::fmt::{self, Display, Formatter, from_fn};

use super::argument;
use super::language::{ENGLISH, Key, Phrases, Sealed, say};
use super::phrase::Conjunction::{And, Or};
use super::phrase::capitalized;
use crate::logic::technique::Pattern;
use crate::{HouseKind, HouseSet, Step, Subset, SubsetKind, Technique};

/// How much of a hint to give away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Stage {
    /// Where to look.
    Place,
    /// Also which technique to look for.
    Technique,
    /// The whole step.
    Whole,
}

impl Step {
    /// As much of the step as `stage` gives away, in English.
    ///
    /// ```
    /// use bachet_sudoku_subsets::{Grid, Stage, Technique};
    ///
    /// let grid: Grid =
    ///     "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79".parse()?;
    /// let step = grid.hint(Technique::HiddenSingle.into()).step().expect("there is one");
    /// assert_eq!(
    ///     [Stage::Place, Stage::Technique, Stage::Whole].map(|it| step.reveal(it).to_string()),
    ///     [
    ///         "Look at box 9.",
    ///         "Look for a hidden single in box 9.",
    ///         "Hidden single: the only place for 1 in box 9 is r9c7, so r9c7 is 1.",
    ///     ]
    /// );
    /// # Ok::<(), bachet_sudoku_subsets::ParseError>(())
    /// ```
    pub fn reveal(&self, stage: Stage) -> impl Display + use<'_> {
        ENGLISH.reveal(self, stage)
    }

    /// The houses that [`Stage::Place`] names, for an app to shade. Of a naked subset's
    /// [`houses`](Self::houses) it is only one, since together they would give the cells away.
    pub fn focus(&self) -> HouseSet {
        match self.technique.pattern() {
            Pattern::Subset(..) => self.houses.iter().last().into_iter().collect(),
            Pattern::Pointing | Pattern::Claiming | Pattern::Fish(_) | Pattern::Proved => {
                self.houses
            }
        }
    }
}

impl Phrases {
    /// As much of `step` as `stage` gives away, in these words.
    pub fn reveal<'a>(&'a self, step: &'a Step, stage: Stage) -> impl Display + use<'a> {
        from_fn(move |f| {
            let (houses, technique) = (self.houses(step.focus(), And), self.one(step.technique));
            let key = match (stage, step.technique) {
                (Stage::Whole, _) => return step.write(self, f),
                (Stage::Place, _) => Key::LookAt,
                (_, Technique::Pointing | Technique::Claiming) => Key::LookForLocked,
                _ if step.proof.is_some() => Key::LookFrom,
                _ => Key::LookFor,
            };
            say!(f, self, key, technique, houses)
        })
    }
}

impl Sealed for Step {
    fn write(&self, words: &Phrases, f: &mut Formatter<'_>) -> fmt::Result {
        let key = if self.placement.is_some() { Key::Placing } else { Key::Removing };
        let technique = capitalized(words.name(self.technique));
        let reason = from_fn(|f| reason(f, words, self));
        say!(f, words, key, technique, reason, removals = words.removals(&self.eliminations))
    }
}

fn reason(f: &mut Formatter<'_>, words: &Phrases, step: &Step) -> fmt::Result {
    let (cells, digits) = (words.cells(step.cells, And), words.digits(step.digits, And));
    let (house, cover) = (words.houses(step.houses, And), words.houses(step.cover, And));
    match step.technique.pattern() {
        Pattern::Subset(SubsetKind::Naked, 1) => {
            say!(f, words, Key::NakedSingle, cell = cells, digit = digits)
        }
        Pattern::Subset(SubsetKind::Hidden, 1) => {
            say!(f, words, Key::HiddenSingle, cell = cells, digit = digits, house)
        }
        Pattern::Subset(SubsetKind::Naked, _) => {
            say!(f, words, Key::NakedSubset, cells, digits, houses = words.houses(step.houses, Or))
        }
        Pattern::Subset(SubsetKind::Hidden, _) => {
            say!(f, words, Key::HiddenSubset, cells, digits, house)
        }
        Pattern::Pointing | Pattern::Claiming => {
            let cells = words.cells(step.cells, Or);
            say!(f, words, Key::Locked, digit = digits, house, cells, cover)
        }
        Pattern::Fish(_) => {
            let in_rows = step.houses.iter().all(|line| line.kind() == HouseKind::Row);
            let key = if in_rows { Key::FishInRows } else { Key::FishInColumns };
            say!(f, words, key, base = house, digit = digits, cover)
        }
        Pattern::Proved => step.proof().map_or(Ok(()), |proof| argument::write(f, words, proof)),
    }
}

/// A phrase such as `hidden subset of 1 and 4 at r8c1 and r8c5 in row 8`.
impl Display for Subset {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let kind = if self.kind == SubsetKind::Naked { "naked" } else { "hidden" };
        let (digits, cells) = (ENGLISH.digits(self.digits, And), ENGLISH.cells(self.cells, And));
        write!(f, "{kind} subset of {digits} at {cells} in {}", self.house)
    }
}
