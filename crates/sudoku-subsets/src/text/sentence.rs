//! Steps in words.

use alloc::string::ToString;
use core::fmt::{self, Display, Formatter, from_fn};

use super::argument;
use super::phrase::{houses, list, removals};
use crate::logic::technique::Pattern;
use crate::{HouseSet, Step, Subset, SubsetKind, Technique};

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
    /// As much of the step as `stage` gives away, in words.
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
        from_fn(move |f| {
            let (place, technique) = (houses(self.focus(), "and"), self.technique);
            match (stage, technique) {
                (Stage::Place, _) => write!(f, "Look at {place}."),
                (Stage::Whole, _) => write!(f, "{self}"),
                (_, Technique::Pointing | Technique::Claiming) => {
                    write!(f, "Look for locked candidates ({technique}) in {place}.")
                }
                _ if self.proof.is_some() => {
                    write!(f, "Look for {}, starting in {place}.", indefinite(technique))
                }
                _ => write!(f, "Look for {} in {place}.", indefinite(technique)),
            }
        })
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

/// The technique with its article.
fn indefinite(technique: Technique) -> impl Display {
    from_fn(move |f| match technique {
        Technique::SimpleColouring | Technique::MultiColouring => write!(f, "{technique}"),
        _ if technique.name().starts_with(['a', 'e', 'x']) && technique != Technique::AlsAic => {
            write!(f, "an {technique}")
        }
        _ => write!(f, "a {technique}"),
    })
}

impl Display for Step {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let name = self.technique.to_string();
        let (initial, rest) = name.split_at(1);
        write!(f, "{}{rest}: ", initial.to_ascii_uppercase())?;
        let (cells, digits) = (list(self.cells, "and"), list(self.digits, "and"));
        let place = houses(self.houses, "and");
        match self.technique.pattern() {
            Pattern::Subset(SubsetKind::Naked, 1) => {
                return write!(f, "{cells} has no candidate but {digits}, so it is {digits}.");
            }
            Pattern::Subset(SubsetKind::Hidden, 1) => {
                let reason = format_args!("the only place for {digits} in {place} is {cells}");
                return write!(f, "{reason}, so {cells} is {digits}.");
            }
            Pattern::Subset(SubsetKind::Naked, _) => write!(
                f,
                "{cells} have only {digits} between them, so no other cell of {} can hold those",
                houses(self.houses, "or")
            )?,
            Pattern::Subset(SubsetKind::Hidden, _) => write!(
                f,
                "the only places for {digits} in {place} are {cells}, \
                 so those cells can hold nothing else"
            )?,
            Pattern::Pointing | Pattern::Claiming => write!(
                f,
                "the {digits} of {place} must be in {}, within {cover}, \
                 so no other cell of {cover} can hold it",
                list(self.cells, "or"),
                cover = houses(self.cover, "and")
            )?,
            Pattern::Fish(_) => write!(
                f,
                "in {place}, the digit {digits} fits only {}, \
                 so no other cell of those {}s can hold it",
                houses(self.cover, "and"),
                self.cover.first().map_or("line", |line| line.kind().name())
            )?,
            Pattern::Proved => self.proof().map_or(Ok(()), |proof| argument::write(f, proof))?,
        }
        write!(f, ": remove {}.", removals(&self.eliminations))
    }
}

/// A phrase such as `hidden subset of 1 and 4 at r8c1 and r8c5 in row 8`.
impl Display for Subset {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let kind = if self.kind == SubsetKind::Naked { "naked" } else { "hidden" };
        let (digits, cells) = (list(self.digits, "and"), list(self.cells, "and"));
        write!(f, "{kind} subset of {digits} at {cells} in {}", self.house)
    }
}
