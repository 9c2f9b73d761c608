//! Steps in words.

use core::fmt::{self, Display, Formatter, from_fn};

use bachet_core::play::Conjunction::{And, Or};
use bachet_core::play::Worded;
use bachet_core::say;

use super::argument;
use super::language::{Key, Phrases};
use super::phrase::{Words, technique_names};
use crate::logic::finder::QUAD;
use crate::logic::technique::Pattern;
use crate::{HouseKind, HouseSet, Route, Stage, Step, Subset, SubsetKind, Technique, Techniques};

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
    ///     [Stage::Place, Stage::Technique, Stage::Whole].map(|stage| step.reveal(stage).to_string()),
    ///     [
    ///         "Look at box 9.",
    ///         "Look for a hidden single in box 9.",
    ///         "Hidden single: the only place for 1 in box 9 is r9c7, so r9c7 is 1.",
    ///     ]
    /// );
    /// # Ok::<(), bachet_sudoku_subsets::ParseError>(())
    /// ```
    pub fn reveal(&self, stage: Stage) -> impl Display + use<'_> {
        from_fn(move |f| self.write_stage(stage, &Phrases::default(), f))
    }

    /// The houses that [`Stage::Place`] names, for an app to shade. Of a naked subset's
    /// [`houses`](Self::houses) it is only one, since together they would give the cells away.
    pub fn focus(&self) -> HouseSet {
        match self.technique().pattern() {
            Pattern::Subset(..) => self
                .houses()
                .iter()
                .max_by_key(|house| (house.kind().is_block(), *house))
                .into_iter()
                .collect(),
            Pattern::Pointing | Pattern::Claiming | Pattern::Fish(_) | Pattern::Proved => {
                self.houses()
            }
        }
    }

    /// What its technique is called, without and with the article.
    fn names<'a>(&self, words: &'a Phrases) -> [&'a str; 2] {
        let technique = self.technique();
        let keys = match technique {
            Technique::NakedQuad if self.digits().len() > QUAD => {
                [Key::LargeNaked, Key::OneLargeNaked]
            }
            Technique::HiddenQuad if self.digits().len() > QUAD => {
                [Key::LargeHidden, Key::OneLargeHidden]
            }
            _ => return technique_names(words, technique),
        };
        keys.map(|key| words.word(key))
    }
}

impl Worded<Key> for Step {
    fn write(&self, phrases: &Phrases, f: &mut Formatter<'_>) -> fmt::Result {
        let key = if self.placement().is_some() { Key::Placing } else { Key::Removing };
        let words = &Words::new(phrases, self.rules().alphabet());
        let [name, _] = self.names(words);
        let technique = phrases.capitalized(name);
        let reason = from_fn(|f| reason(f, words, self));
        say!(f, words, key, technique, reason, removals = words.removals(self.eliminations()))
    }

    fn write_stage(&self, stage: Stage, phrases: &Phrases, f: &mut Formatter<'_>) -> fmt::Result {
        let key = match (stage, self.technique()) {
            (Stage::Whole, _) => return self.write(phrases, f),
            (Stage::Place, _) => Key::LookAt,
            (_, Technique::Pointing | Technique::Claiming) => Key::LookForLocked,
            (_, technique) if !Techniques::QUICK.contains(technique) => Key::LookFrom,
            _ => Key::LookFor,
        };
        let words = Words::new(phrases, self.rules().alphabet());
        let [_, technique] = self.names(phrases);
        say!(f, words, key, technique, houses = words.houses(self.focus(), And))
    }
}

impl Route {
    /// As much of the route as `stage` gives away, in English. Short of the whole, that is the cell that it is
    /// heading for, and as much of its first step.
    ///
    /// ```
    /// use bachet_sudoku_subsets::{Grid, Stage, Techniques};
    ///
    /// let grid: Grid =
    ///     "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79".parse()?;
    /// let route = grid.route(Techniques::EXPERT).expect("it has one solution");
    /// assert_eq!(route.reveal(Stage::Place).to_string(), "Look at box 9.");
    /// # Ok::<(), bachet_sudoku_subsets::ParseError>(())
    /// ```
    pub fn reveal(&self, stage: Stage) -> impl Display + use<'_> {
        from_fn(move |f| self.write_stage(stage, &Phrases::default(), f))
    }
}

impl Worded<Key> for Route {
    fn write(&self, words: &Phrases, f: &mut Formatter<'_>) -> fmt::Result {
        self.write_stage(Stage::Whole, words, f)
    }

    fn write_stage(&self, stage: Stage, words: &Phrases, f: &mut Formatter<'_>) -> fmt::Result {
        let steps = self.steps();
        if let [only] = steps {
            return only.write_stage(stage, words, f);
        }
        say!(
            f,
            words,
            Key::Heading,
            cell = words.say(&self.placement().cell),
            count = steps.len()
        )?;
        if stage != Stage::Whole {
            return write!(f, " {}", words.reveal(&steps[0], stage));
        }
        (1..).zip(steps).try_for_each(|(number, step)| write!(f, " ({number}) {}", words.say(step)))
    }
}

fn reason(f: &mut Formatter<'_>, words: &Words<'_>, step: &Step) -> fmt::Result {
    let (cells, digits) = (words.cells(step.cells(), And), words.digits(step.digits(), And));
    let (house, cover) = (words.houses(step.houses(), And), words.houses(step.cover(), And));
    match step.technique().pattern() {
        Pattern::Subset(SubsetKind::Naked, 1) => {
            say!(f, words, Key::NakedSingle, cell = cells, digit = digits)
        }
        Pattern::Subset(SubsetKind::Hidden, 1) => {
            say!(f, words, Key::HiddenSingle, cell = cells, digit = digits, house)
        }
        Pattern::Subset(SubsetKind::Naked, _) => {
            say!(
                f,
                words,
                Key::NakedSubset,
                cells,
                digits,
                houses = words.houses(step.houses(), Or)
            )
        }
        Pattern::Subset(SubsetKind::Hidden, _) => {
            say!(f, words, Key::HiddenSubset, cells, digits, house)
        }
        Pattern::Pointing | Pattern::Claiming => {
            let cells = words.cells(step.cells(), Or);
            say!(f, words, Key::Locked, digit = digits, house, cells, cover)
        }
        Pattern::Fish(_) => {
            let in_rows = step.houses().iter().all(|line| line.kind() == HouseKind::Row);
            let key = if in_rows { Key::FishInRows } else { Key::FishInColumns };
            say!(f, words, key, base = house, digit = digits, cover)
        }
        Pattern::Proved => {
            step.proof().map_or(Ok(()), |proof| argument::write(f, words, proof, step))
        }
    }
}

/// A phrase such as `hidden subset of 1 and 4 at r8c1 and r8c5 in row 8`.
impl Display for Subset {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let kind = if self.kind == SubsetKind::Naked { "naked" } else { "hidden" };
        let english = Phrases::default();
        let words = Words::new(&english, self.alphabet);
        let (digits, cells) = (words.digits(self.digits, And), words.cells(self.cells, And));
        write!(f, "{kind} subset of {digits} at {cells} in {}", self.house)
    }
}
