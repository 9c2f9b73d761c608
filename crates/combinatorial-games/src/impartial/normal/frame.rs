//! The search of one component's options.

use alloc::vec::Vec;
use core::hash::Hash;
use core::ops::Range;

use bachet_core::internal::Sort;

use super::table::{FEW_VALUES, Goal, Known, Table};
use crate::impartial::allowance::Allowance;
use crate::impartial::batch::Batches;
use crate::memory::{Memory, Shortage, owned_bytes};
use crate::nimber::{MEX_BYTES, mex};
use crate::{Game, Stopped};

/// The options of all the frames on the path, one frame after another, so that none allocates.
#[derive(Clone, Debug)]
pub(super) struct Options<P> {
    unsolved: Vec<Unsolved>,
    parts: Vec<P>,
    /// The values of solved options that are too large for a frame's bits.
    large_values: Vec<u64>,
}

impl<P> Options<P> {
    pub(super) const fn new() -> Self {
        Self { unsolved: Vec::new(), parts: Vec::new(), large_values: Vec::new() }
    }

    /// Makes room for `count` more options, apart from their parts.
    fn make_room(&mut self, count: usize, memory: &mut Memory) -> Result<(), Shortage> {
        memory.make_room(&mut self.unsolved, count)?;
        // Any option that is not yet solved may turn out to have a large value.
        memory.make_room(&mut self.large_values, self.unsolved.len().saturating_add(count))
    }
}

/// An option whose value was not known when it was listed.
#[derive(Clone, Debug)]
struct Unsolved {
    /// The nim-sum of its solved components.
    solved: u64,
    /// Where the others are in [`Options::parts`]. Once it is ranked, the hardest is last.
    parts: Range<usize>,
    /// That of its hardest component, once it is ranked.
    difficulty: usize,
}

/// What a frame needs before it can go on.
pub(super) enum Need<P> {
    /// More of its options must be listed.
    Options,
    /// This question about a part of one option must be answered first.
    Answer(P, Goal),
    /// It has reached its goal.
    Nothing(Known),
}

/// A component on the path of the search, and how far the search of its options has come.
#[derive(Clone, Debug)]
pub(super) struct Frame<P> {
    pub(super) component: P,
    pub(super) goal: Goal,
    /// A bit for each small value that some option has.
    excluded: u16,
    /// The value that options are being searched for, or `None` if each is being solved.
    sought: Option<u64>,
    /// Whether it is known that no option has the value of the goal.
    has_cleared_goal: bool,
    batches: Batches,
    starts: Starts,
    /// The place in [`Options::unsolved`] of the next option to try.
    next: usize,
    /// The place in [`Options::unsolved`] up to which its options are in order.
    ranked: usize,
}

/// Where a frame's own entries begin in each list of [`Options`].
#[derive(Clone, Copy, Debug)]
struct Starts {
    unsolved: usize,
    parts: usize,
    large_values: usize,
}

impl<P: Clone + Eq + Hash> Frame<P> {
    pub(super) const fn new(component: P, goal: Goal, excluded: u16, options: &Options<P>) -> Self {
        let starts = Starts {
            unsolved: options.unsolved.len(),
            parts: options.parts.len(),
            large_values: options.large_values.len(),
        };
        Self {
            component,
            goal,
            excluded,
            sought: None,
            has_cleared_goal: false,
            batches: Batches::new(),
            starts,
            next: starts.unsolved,
            ranked: starts.unsolved,
        }
    }

    pub(super) const fn excluded(&self) -> u16 {
        self.excluded
    }

    /// Drops its options, and gives back its component.
    pub(super) fn release(self, options: &mut Options<P>, memory: &mut Memory) -> P {
        let positions = options.parts[self.starts.parts..].iter().chain([&self.component]);
        memory.give_back(positions.map(owned_bytes).sum());
        options.unsolved.truncate(self.starts.unsolved);
        options.parts.truncate(self.starts.parts);
        options.large_values.truncate(self.starts.large_values);
        self.component
    }

    /// Whether the goal is to have a value that some option is known to have, so that the answer is no.
    fn is_refuted(&self) -> bool {
        matches!(self.goal, Goal::Is(value) if Known::Not(self.excluded).is(value).is_some())
    }

    /// Notes that some option has `value`.
    fn note_option(&mut self, value: u64, large_values: &mut Vec<u64>) {
        if value < FEW_VALUES {
            self.excluded |= 1 << value;
        } else {
            large_values.push(value);
        }
    }

    /// Lists more options. Those that the table knows may settle the question with no search.
    pub(super) fn list(
        &mut self,
        game: &impl Game<Position = P>,
        table: &Table<P>,
        options: &mut Options<P>,
        Allowance { meter, memory }: &mut Allowance<'_>,
    ) -> Result<(), Stopped> {
        let component = self.component.clone();
        self.batches.open();
        options.make_room(self.batches.room(), memory)?;
        for option in game.options(&component).into_iter().skip(self.batches.listed()) {
            if self.batches.room() == 0 || self.is_refuted() {
                return Ok(());
            }
            meter.tick()?;
            let parts = game.components(&option);
            // An option is listed whole or not at all, so that the search can go on after a shortage.
            memory.make_room(&mut options.parts, parts.len())?;
            memory.afford(parts.iter().map(owned_bytes).sum())?;
            self.batches.count_option();
            let first = options.parts.len();
            let mut solved = 0;
            for part in parts {
                match table.known(game, &part) {
                    Known::Value(value) => solved ^= value,
                    Known::Not(_) => {
                        memory.add(owned_bytes(&part));
                        options.parts.push(part);
                    }
                }
            }
            let parts = first..options.parts.len();
            if parts.is_empty() {
                self.note_option(solved, &mut options.large_values);
            } else {
                options.unsolved.push(Unsolved { solved, parts, difficulty: 0 });
            }
        }
        self.batches.finish();
        Ok(())
    }

    /// Goes on as far as the table allows.
    pub(super) fn need(
        &mut self,
        game: &impl Game<Position = P>,
        table: &Table<P>,
        options: &mut Options<P>,
        is_thorough: bool,
        memory: &mut Memory,
    ) -> Result<Need<P>, Shortage> {
        if self.batches.room() > 0 && !self.is_refuted() {
            // The listing was stopped in the middle of a batch.
            return Ok(Need::Options);
        }
        while !self.is_refuted() {
            // The least value that no option is yet known to have.
            let least = u64::from(self.excluded.trailing_ones());
            let sought = match self.goal {
                // The options have every smaller value, and none has this one.
                Goal::Is(value) if self.has_cleared_goal && value == least => {
                    return Ok(Need::Nothing(Known::Value(value)));
                }
                // In a dense game every option is solved, except for a verdict, which needs only one.
                _ if least == FEW_VALUES || (is_thorough && self.goal != Goal::Is(0)) => None,
                // Most components do not have the value asked for, and one option with that value proves
                // it. So such an option is sought before those with the smaller values.
                Goal::Is(value) if !self.has_cleared_goal && value < FEW_VALUES => Some(value),
                _ => Some(least),
            };
            if self.sought != sought {
                self.sought = sought;
                self.next = self.starts.unsolved;
            }
            if sought.is_some() && self.ranked < options.unsolved.len() {
                // Sorting takes a copy of them.
                memory.afford(size_of_val(&options.unsolved[self.ranked..]))?;
                self.rank(game, options);
            }
            let Some(option) = options.unsolved.get_mut(self.next) else {
                if !self.batches.has_listed_all() {
                    return Ok(Need::Options);
                } else if sought.is_none_or(|value| value == least) {
                    return self.mex(options, memory).map(Need::Nothing);
                }
                self.has_cleared_goal = true;
                continue;
            };
            let Some(part) = options.parts[option.parts.clone()].first() else {
                self.next += 1;
                continue;
            };
            // The easier parts of an option are solved. The last is only asked whether it has the value
            // that would give the whole option the value sought.
            let is_last_part = option.parts.len() == 1;
            let wanted =
                if is_last_part { sought.map(|value| value ^ option.solved) } else { None };
            match (table.known(game, part), wanted) {
                (Known::Value(value), _) => {
                    option.solved ^= value;
                    option.parts.start += 1;
                    if option.parts.is_empty() {
                        self.note_option(option.solved, &mut options.large_values);
                    }
                }
                (known, Some(value)) if known.is(value).is_some() => self.next += 1,
                (_, wanted) => {
                    return Ok(Need::Answer(part.clone(), wanted.map_or(Goal::Value, Goal::Is)));
                }
            }
        }
        Ok(Need::Nothing(Known::Not(self.excluded)))
    }

    /// Puts the newly listed options in order, the easiest first.
    fn rank(&mut self, game: &impl Game<Position = P>, options: &mut Options<P>) {
        let fresh = &mut options.unsolved[self.ranked..];
        for option in fresh.iter_mut() {
            let parts = &mut options.parts[option.parts.clone()];
            if let Some((difficulty, hardest)) =
                parts.iter().map(|part| game.difficulty(part)).zip(0..).max()
            {
                option.difficulty = difficulty;
                parts.swap(hardest, parts.len() - 1);
            }
        }
        fresh.arrange_by_key(|option| option.difficulty);
        self.next = self.next.min(self.ranked);
        self.ranked = options.unsolved.len();
    }

    /// The value, once no option has the one sought, or all are solved.
    fn mex(&self, options: &Options<P>, memory: &mut Memory) -> Result<Known, Shortage> {
        Ok(Known::Value(match u64::from(self.excluded.trailing_ones()) {
            FEW_VALUES => {
                let large = &options.large_values[self.starts.large_values..];
                memory.afford(large.len() * MEX_BYTES)?;
                FEW_VALUES + mex(large.iter().map(|value| value - FEW_VALUES))
            }
            least => least,
        }))
    }
}
