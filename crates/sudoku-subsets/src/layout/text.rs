//! Grids and steps in words and symbols.

use alloc::vec::Vec;
use core::fmt::{self, Display, Formatter, from_fn};

use super::{Advice, Cell, Grid, House, Layout, Status, Step};
use crate::logic::technique::Pattern;
use crate::text::language::{ENGLISH, Key, Phrases, Sealed, display_in_english, say};
use crate::text::phrase::Conjunction::{And, Or};
use crate::text::phrase::capitalized;
use crate::{Stage, SubsetKind};

/// `.` for 0, then `1` to `9`, then `A`, `B`, …
pub(super) fn symbol(digit: u8) -> char {
    let symbol = char::from_digit(digit.into(), 36).filter(|_| digit != 0);
    symbol.map_or('.', |it| it.to_ascii_uppercase())
}

impl Layout {
    /// How its digits are written, from 1 up: `1` to `9`, and then `A`, `B`, …
    pub fn symbols(&self) -> impl Iterator<Item = char> + use<> {
        (1..=self.size() as u8).map(symbol)
    }
}

impl Display for Grid {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        for (at, &digit) in self.digits().iter().enumerate() {
            let gap = match at % self.layout.size() {
                _ if at == 0 || !f.alternate() => "",
                0 => "\n",
                _ => " ",
            };
            write!(f, "{gap}{}", symbol(digit))?;
        }
        Ok(())
    }
}

impl Step {
    /// As much of the step as `stage` gives away, in `words`.
    pub fn reveal<'a>(&'a self, stage: Stage, words: &'a Phrases) -> impl Display + use<'a> {
        from_fn(move |f| {
            let key = match stage {
                Stage::Whole => return self.write(words, f),
                Stage::Place => Key::LookAt,
                Stage::Technique if self.cover.is_some() => Key::LookForLocked,
                Stage::Technique => Key::LookFor,
            };
            let technique = from_fn(|f| match self.large_subset() {
                Some([_, one]) => say!(f, words, one),
                None => f.write_str(words.one(self.technique)),
            });
            say!(f, words, key, technique, houses = words.say(&self.house))
        })
    }

    /// For a subset of more than four cells, its name without and with the article.
    fn large_subset(&self) -> Option<[Key; 2]> {
        match self.technique.pattern() {
            _ if self.digits.len() <= 4 => None,
            Pattern::Subset(SubsetKind::Naked, _) => Some([Key::LargeNaked, Key::OneLargeNaked]),
            _ => Some([Key::LargeHidden, Key::OneLargeHidden]),
        }
    }

    fn reason(&self, words: &Phrases, f: &mut Formatter<'_>) -> fmt::Result {
        let listed =
            |conjunction| words.list(self.cells.iter().map(|it| words.say(it)), conjunction);
        let (cells, house) = (listed(And), words.say(&self.house));
        let digits = words.list(self.digits.iter().copied().map(symbol), And);
        match (self.technique.pattern(), self.cover) {
            (_, Some(cover)) => {
                let (cells, cover) = (listed(Or), words.say(&cover));
                say!(f, words, Key::Locked, digit = digits, house, cells, cover)
            }
            (Pattern::Subset(SubsetKind::Naked, 1), _) => {
                say!(f, words, Key::NakedSingle, cell = cells, digit = digits)
            }
            (Pattern::Subset(SubsetKind::Hidden, 1), _) => {
                say!(f, words, Key::HiddenSingle, cell = cells, digit = digits, house)
            }
            (Pattern::Subset(SubsetKind::Naked, _), _) => {
                say!(f, words, Key::NakedSubset, cells, digits, houses = house)
            }
            _ => say!(f, words, Key::HiddenSubset, cells, digits, house),
        }
    }

    /// Cells that lose the same digits go together.
    fn removals(&self, words: &Phrases, f: &mut Formatter<'_>) -> fmt::Result {
        let mut groups = Vec::<(Vec<char>, Vec<Cell>)>::new();
        for loss in self.eliminations.chunk_by(|a, b| a.0 == b.0) {
            let digits = Vec::from_iter(loss.iter().map(|it| symbol(it.1)));
            match groups.iter_mut().find(|it| it.0 == digits) {
                Some((_, cells)) => cells.push(loss[0].0),
                None => groups.push((digits, [loss[0].0].into())),
            }
        }
        groups.iter().enumerate().try_for_each(|(at, (digits, cells))| {
            f.write_str(if at == 0 { "" } else { "; " })?;
            let cells = words.list(cells.iter().map(|it| words.say(it)), And);
            say!(f, words, Key::Removal, digits = words.list(digits.iter(), And), cells)
        })
    }
}

impl Sealed for Step {
    fn write(&self, words: &Phrases, f: &mut Formatter<'_>) -> fmt::Result {
        let name = self.large_subset().map_or(words.name(self.technique), |[it, _]| words.word(it));
        let key = if self.placement.is_some() { Key::Placing } else { Key::Removing };
        let reason = from_fn(|f| self.reason(words, f));
        let removals = from_fn(|f| self.removals(words, f));
        say!(f, words, key, technique = capitalized(name), reason, removals)
    }
}

impl Advice {
    /// As much of a step as `stage` gives away, or the whole of any other advice, in `words`.
    pub fn reveal<'a>(&'a self, stage: Stage, words: &'a Phrases) -> impl Display + use<'a> {
        from_fn(move |f| {
            let (key, cell, digit) = match self {
                Self::Step(step) => return step.reveal(stage, words).fmt(f),
                Self::ClassicStep(step) => return words.reveal(step, stage).fmt(f),
                Self::Solved => return say!(f, words, Key::Solved),
                Self::WrongDigit(cell, digit) => (Key::WrongDigit, cell, digit),
                Self::MissingNote(cell, digit) => (Key::MissingMark, cell, digit),
                Self::Searched(cell, digit) => (Key::Searched, cell, digit),
            };
            say!(f, words, key, cell = words.say(cell), digit = symbol(*digit))
        })
    }
}

impl Sealed for Advice {
    fn write(&self, words: &Phrases, f: &mut Formatter<'_>) -> fmt::Result {
        self.reveal(Stage::Whole, words).fmt(f)
    }
}

impl Sealed for Status {
    fn write(&self, words: &Phrases, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Solved => say!(f, words, Key::Solved),
            Self::Stuck => say!(f, words, Key::Stuck),
            Self::Contradiction(house) => {
                let reason = from_fn(|f| say!(f, words, Key::Crowded, house = words.say(house)));
                say!(f, words, Key::Contradiction, reason)
            }
        }
    }
}

impl Sealed for Cell {
    fn write(&self, words: &Phrases, f: &mut Formatter<'_>) -> fmt::Result {
        words.position(self.row.into(), self.column.into()).fmt(f)
    }
}

impl Sealed for House {
    fn write(&self, words: &Phrases, f: &mut Formatter<'_>) -> fmt::Result {
        let (key, index) = match *self {
            Self::Box(index) => (Key::Box, index),
            Self::Region(index) => (Key::Region, index),
            Self::Row(index) => (Key::Row, index),
            Self::Column(index) => (Key::Column, index),
            Self::Diagonal(0) => (Key::FallingDiagonal, 0),
            Self::Diagonal(_) => (Key::RisingDiagonal, 0),
        };
        say!(f, words, key, number = index.saturating_add(1))
    }
}

display_in_english!(Step, Advice, Status, Cell, House);
