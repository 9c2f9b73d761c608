//! Normal play, looking at no more options than the answer needs.
//!
//! A component is worth v just when, beside a Nim heap of v, it is lost for the player to move. That
//! is a question of who wins, and so is settled by the first winning move: one option worth v. Asked
//! for v = 0, 1, 2, … in turn, it gives the value. Where an option falls into several components, the
//! easier ones are solved and folded into v, and only the hardest is asked the question (J. Lemoine
//! and S. Viennot, "Nimbers are inevitable", Theoretical Computer Science 462 (2012), 70–79).

mod frame;

use alloc::vec::Vec;

use bachet_core::internal::Meter;
use hashbrown::HashMap;

use self::frame::{Frame, Need, Options};
use super::Game;
use super::halt::{Cycle, Halt};
use crate::{Hasher, Nimber};

/// Values below this are asked for one at a time. A game that has a larger one is dense: so many
/// questions would cost more than solving every option once.
const FEW_VALUES: u64 = u16::BITS as u64;

/// A value is sought from every option for this many steps, which finds any cycle of a small game.
const THOROUGH_STEPS: u64 = 1 << 16;

/// What is known of a component.
#[derive(Clone, Copy, Debug)]
enum Known {
    Value(u64),
    /// A bit for each small value that it does not have.
    Not(u16),
}

impl Known {
    /// Whether it is worth `value`, if that is known.
    fn is(self, value: u64) -> Option<bool> {
        match self {
            Self::Value(own) => Some(own == value),
            Self::Not(excluded) => {
                (value < FEW_VALUES && excluded >> value & 1 == 1).then_some(false)
            }
        }
    }
}

/// [`Known`] as it is stored, in half the room.
#[derive(Clone, Copy, Debug)]
enum Entry {
    Value(u32),
    Open {
        excluded: u16,
        /// Whether it is being searched, and so would close a cycle if it were entered again.
        on_path: bool,
    },
}

/// A question about one component.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Goal {
    Value,
    Is(u64),
}

/// All that has been learnt of the components.
#[derive(Clone, Debug)]
struct Table<P>(HashMap<P, Entry, Hasher>);

impl<P: Eq + core::hash::Hash> Table<P> {
    #[inline]
    fn known(&self, game: &impl Game<Position = P>, component: &P) -> Known {
        if let Some(Nimber(value)) = game.known_value(component) {
            return Known::Value(value);
        }
        match self.0.get(component) {
            Some(&Entry::Value(value)) => Known::Value(value.into()),
            Some(&Entry::Open { excluded, .. }) => Known::Not(excluded),
            None => Known::Not(0),
        }
    }
}

/// The search, with its memory. After a stop, the same question goes on from where it was.
#[derive(Clone, Debug)]
pub(super) struct Normal<P> {
    table: Table<P>,
    path: Vec<Frame<P>>,
    options: Options<P>,
    is_dense: bool,
    thorough_steps: u64,
}

impl<P: Clone + Eq + core::hash::Hash> Normal<P> {
    pub(super) fn new() -> Self {
        let (table, options) = (Table(HashMap::default()), Options::new());
        Self { table, path: Vec::new(), options, is_dense: false, thorough_steps: 0 }
    }

    /// How many components have been searched.
    pub(super) fn len(&self) -> usize {
        self.table.0.len()
    }

    pub(super) fn value(
        &mut self,
        game: &impl Game<Position = P>,
        position: &P,
        meter: &mut Meter,
    ) -> Result<u64, Halt<P>> {
        let value = |sum, part| Ok(sum ^ self.value_of(game, &part, THOROUGH_STEPS, meter)?);
        game.components(position).into_iter().try_fold(0, value)
    }

    /// Whether `position` is worth `value`.
    pub(super) fn is_worth(
        &mut self,
        game: &impl Game<Position = P>,
        position: &P,
        mut value: u64,
        meter: &mut Meter,
    ) -> Result<bool, Halt<P>> {
        let mut parts = game.components(position);
        parts.sort_by_cached_key(|part| game.difficulty(part));
        let Some(hardest) = parts.pop() else { return Ok(value == 0) };
        for part in &parts {
            value ^= self.value_of(game, part, 0, meter)?;
        }
        loop {
            match self.table.known(game, &hardest).is(value) {
                Some(answer) => return Ok(answer),
                None => self.search(game, &hardest, Goal::Is(value), 0, meter)?,
            }
        }
    }

    fn value_of(
        &mut self,
        game: &impl Game<Position = P>,
        component: &P,
        thorough_steps: u64,
        meter: &mut Meter,
    ) -> Result<u64, Halt<P>> {
        loop {
            match self.table.known(game, component) {
                Known::Value(value) => return Ok(value),
                Known::Not(_) => {
                    self.search(game, component, Goal::Value, thorough_steps, meter)?;
                }
            }
        }
    }

    /// Searches until the table answers `goal`.
    fn search(
        &mut self,
        game: &impl Game<Position = P>,
        component: &P,
        goal: Goal,
        thorough_steps: u64,
        meter: &mut Meter,
    ) -> Result<(), Halt<P>> {
        if self.path.first().is_none_or(|root| (&root.component, root.goal) != (component, goal)) {
            self.retreat_to(0)?;
            self.thorough_steps = thorough_steps;
            self.enter(component.clone(), goal)?;
        }
        while let Some(frame) = self.path.last_mut() {
            let is_thorough = self.is_dense || self.thorough_steps > 0;
            match frame.need(game, &self.table, &mut self.options, is_thorough) {
                Need::Options => {
                    let spent = meter.spent();
                    frame.list(game, &self.table, &mut self.options, meter)?;
                    self.thorough_steps = self.thorough_steps.saturating_sub(meter.spent() - spent);
                    // The frames under way are after whole values, which are no longer wanted.
                    if is_thorough && !self.is_dense && self.thorough_steps == 0 {
                        self.retreat_to(1)?;
                    }
                }
                Need::Answer(part, goal) => self.enter(part, goal)?,
                Need::Nothing(known) => self.leave(known)?,
            }
        }
        Ok(())
    }

    /// Leaves all but the first `frames` of the path, and keeps what they have learnt.
    fn retreat_to(&mut self, frames: usize) -> Result<(), Halt<P>> {
        while let Some(frame) = self.path[frames..].last() {
            self.leave(Known::Not(frame.excluded()))?;
        }
        Ok(())
    }

    fn enter(&mut self, component: P, goal: Goal) -> Result<(), Halt<P>> {
        let fresh = Entry::Open { excluded: 0, on_path: false };
        match self.table.0.entry(component.clone()).or_insert(fresh) {
            Entry::Open { on_path: true, .. } => {
                let path = self.path.iter().map(|frame| &frame.component);
                return Err(Cycle::closed_by(&component, path).into());
            }
            Entry::Open { excluded, on_path } => {
                *on_path = true;
                self.path.push(Frame::new(component, goal, *excluded, &self.options));
            }
            Entry::Value(_) => {}
        }
        Ok(())
    }

    fn leave(&mut self, known: Known) -> Result<(), Halt<P>> {
        let entry = match known {
            Known::Value(value) => {
                self.is_dense |= value >= FEW_VALUES;
                Entry::Value(super::graph::narrow(value)?)
            }
            Known::Not(excluded) => Entry::Open { excluded, on_path: false },
        };
        if let Some(frame) = self.path.pop() {
            self.table.0.insert(frame.release(&mut self.options), entry);
        }
        Ok(())
    }
}
