//! The search of one component's options.

use alloc::vec::Vec;
use core::hash::Hash;
use core::ops::Range;

use bachet_core::internal::Meter;

use super::{FEW_VALUES, Goal, Known, Table};
use crate::nimber::mex;
use crate::{Game, Stopped};

/// Options are listed this many at first, so that a huge list need not be read to its end.
const FIRST_BATCH: usize = 128;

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
}

/// An option whose value was not known when it was listed.
#[derive(Clone, Debug)]
struct Unsolved {
    /// The nim-sum of its solved components.
    solved: u64,
    /// Where the others are. Once it is ranked, the hardest is last.
    parts: Range<usize>,
    difficulty: usize,
}

/// What a frame needs before it can go on.
pub(super) enum Need<P> {
    Options,
    Answer(P, Goal),
    /// It has reached its goal.
    Nothing(Known),
}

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
    /// How many options have been listed, and whether those are all.
    listed: usize,
    is_listed: bool,
    /// The lengths of the lists in [`Options`] before this frame.
    starts: [usize; 3],
    /// In `Options::unsolved`, the next one to try and the end of those that are in order.
    next: usize,
    ranked: usize,
}

impl<P: Clone + Eq + Hash> Frame<P> {
    pub(super) const fn new(component: P, goal: Goal, excluded: u16, options: &Options<P>) -> Self {
        let first = options.unsolved.len();
        let starts = [first, options.parts.len(), options.large_values.len()];
        Self {
            component,
            goal,
            excluded,
            sought: None,
            has_cleared_goal: false,
            listed: 0,
            is_listed: false,
            starts,
            next: first,
            ranked: first,
        }
    }

    pub(super) const fn excluded(&self) -> u16 {
        self.excluded
    }

    /// Drops its options, and gives back its component.
    pub(super) fn release(self, options: &mut Options<P>) -> P {
        options.unsolved.truncate(self.starts[0]);
        options.parts.truncate(self.starts[1]);
        options.large_values.truncate(self.starts[2]);
        self.component
    }

    fn is_refuted(&self) -> bool {
        matches!(self.goal, Goal::Is(value) if Known::Not(self.excluded).is(value).is_some())
    }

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
        meter: &mut Meter,
    ) -> Result<(), Stopped> {
        let (component, end) =
            (self.component.clone(), self.listed.saturating_mul(4).max(FIRST_BATCH));
        for option in game.options(&component).into_iter().skip(self.listed) {
            if self.listed == end || self.is_refuted() {
                return Ok(());
            }
            meter.tick()?;
            self.listed += 1;
            let (mut solved, first) = (0, options.parts.len());
            for part in game.components(&option) {
                match table.known(game, &part) {
                    Known::Value(value) => solved ^= value,
                    Known::Not(_) => options.parts.push(part),
                }
            }
            match first..options.parts.len() {
                parts if parts.is_empty() => self.note_option(solved, &mut options.large_values),
                parts => options.unsolved.push(Unsolved { solved, parts, difficulty: 0 }),
            }
        }
        self.is_listed = true;
        Ok(())
    }

    /// Goes on as far as the table allows.
    pub(super) fn need(
        &mut self,
        game: &impl Game<Position = P>,
        table: &Table<P>,
        options: &mut Options<P>,
        is_thorough: bool,
    ) -> Need<P> {
        while !self.is_refuted() {
            let least = u64::from(self.excluded.trailing_ones());
            let sought = match self.goal {
                Goal::Is(value) if self.has_cleared_goal && value == least => {
                    return Need::Nothing(Known::Value(value));
                }
                _ if least == FEW_VALUES || is_thorough && self.goal != Goal::Is(0) => None,
                // Most answers are no, and one option shows that sooner than the lesser values do.
                Goal::Is(value) if !self.has_cleared_goal && value < FEW_VALUES => Some(value),
                _ => Some(least),
            };
            if self.sought != sought {
                (self.sought, self.next) = (sought, self.starts[0]);
            }
            if sought.is_some() && self.ranked < options.unsolved.len() {
                self.rank(game, options);
            }
            let Some(option) = options.unsolved.get_mut(self.next) else {
                if !self.is_listed {
                    return Need::Options;
                } else if sought.is_none_or(|value| value == least) {
                    return Need::Nothing(self.mex(options));
                }
                self.has_cleared_goal = true;
                continue;
            };
            let Some(part) = options.parts[option.parts.clone()].first() else {
                self.next += 1;
                continue;
            };
            let wanted =
                sought.filter(|_| option.parts.len() == 1).map(|value| value ^ option.solved);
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
                    return Need::Answer(part.clone(), wanted.map_or(Goal::Value, Goal::Is));
                }
            }
        }
        Need::Nothing(Known::Not(self.excluded))
    }

    /// Puts the newly listed options in order, the easiest first.
    fn rank(&mut self, game: &impl Game<Position = P>, options: &mut Options<P>) {
        let fresh = &mut options.unsolved[self.ranked..];
        for option in fresh.iter_mut() {
            let parts = &mut options.parts[option.parts.clone()];
            if let Some((difficulty, at)) =
                parts.iter().map(|part| game.difficulty(part)).zip(0..).max()
            {
                option.difficulty = difficulty;
                parts.swap(at, parts.len() - 1);
            }
        }
        fresh.sort_by_key(|option| option.difficulty);
        (self.next, self.ranked) = (self.next.min(self.ranked), options.unsolved.len());
    }

    /// The value, once no option has the one sought, or all are solved.
    fn mex(&self, options: &Options<P>) -> Known {
        Known::Value(match u64::from(self.excluded.trailing_ones()) {
            FEW_VALUES => {
                let large = &options.large_values[self.starts[2]..];
                FEW_VALUES + mex(large.iter().map(|value| value - FEW_VALUES))
            }
            least => least,
        })
    }
}
