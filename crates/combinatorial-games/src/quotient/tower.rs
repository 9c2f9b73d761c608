//! A stack of levels, and its link with the quotient that is known so far.
//!
//! An element x of the quotient is the same thing as the set of positions that are lost beside x.
//! Multiplying x by the class of a heap takes one such heap away from every position of the set. So
//! the quotient is all that can be reached from the set of losing positions by taking heaps away.

mod losing;

use alloc::vec;
use alloc::vec::Vec;

use bachet_core::internal::Meter;
use indexmap::IndexSet;

use self::losing::Frame;
use super::bits::Bits;
use super::lasso::Lasso;
use super::level::{Level, NONE, START, Set};
use super::monoid::{Element, IDENTITY, Monoid};
use super::{MAX_QUOTIENT_BYTES, MAX_QUOTIENT_ORDER, Quotient};
use crate::{Hasher, Stopped};

/// About as much work as a step: comparing this many pairs of sets.
const COMPARISONS_PER_STEP: usize = 32;

/// Why the work on a heap ended early.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Halt {
    Stopped(Stopped),
    /// The quotient passes a limit, and may well be infinite.
    TooLarge,
    /// The quotient grows, and the levels that were left out are needed to say how.
    NeedsEveryLevel,
}

impl From<Stopped> for Halt {
    fn from(stopped: Stopped) -> Self {
        Self::Stopped(stopped)
    }
}

/// The ground, and levels for heaps in increasing order. The class of the top one may be open.
#[derive(Clone, Debug)]
pub(super) struct Tower {
    levels: Vec<Level>,
    /// The first heap that has a move but no level, since a smaller heap stands in for it.
    gap: Option<u64>,
    /// The unfinished part of the search for the losing positions, from the top level down.
    frames: Vec<Frame>,
    /// How many sets and proofs have been made since the memory was last added up.
    unweighed: usize,
}

impl Tower {
    pub(super) fn new() -> Self {
        Self { levels: vec![Level::ground()], gap: None, frames: Vec::new(), unweighed: 0 }
    }

    fn height(&self) -> usize {
        self.levels.len() - 1
    }

    /// The heap of the top level.
    pub(super) fn top_heap(&self) -> u64 {
        self.levels[self.height()].heap
    }

    /// The class of `heap`, whose options have the classes `options`, if a level can stand in for it.
    ///
    /// That takes a heap that wins nowhere that `heap` does not, and is lost nowhere that it wins.
    pub(super) fn stand_in(
        &mut self,
        known: &Quotient,
        heap: u64,
        options: &Bits,
    ) -> Option<Element> {
        let wins = known.monoid.winning_contexts(options);
        let class = self.levels[1..].iter().find_map(|level| {
            let class = known.element(level.heap);
            let fits = level.winning_contexts.is_subset(&wins)
                && wins.is_disjoint(known.monoid.losing_contexts(class));
            fits.then_some(class)
        })?;
        self.gap.get_or_insert(heap);
        Some(class)
    }

    /// Adds a level for `heap`, whose class is open.
    pub(super) fn open(&mut self, known: &Quotient, heap: u64, options: Bits) {
        let mut level = Level::above(&self.levels[self.height()], heap);
        level.winning_contexts = known.monoid.winning_contexts(&options);
        level.options = options;
        self.levels.push(level);
    }

    /// Drops the levels above the first gap.
    pub(super) fn cut_at_gap(&mut self) {
        self.levels.retain(|level| self.gap.is_none_or(|gap| level.heap < gap));
        self.frames.clear();
    }

    /// After [`cut_at_gap`](Self::cut_at_gap), gives every known heap a level.
    pub(super) fn fill_gaps(&mut self, known: &Quotient, meter: &mut Meter) -> Result<(), Halt> {
        while let Some(heap) = self.gap {
            self.gap = Some(heap + 1).filter(|&next| next <= known.last_heap());
            let options = known.option_classes(heap);
            if !options.is_empty() {
                self.open(known, heap, options);
                self.settle(&known.monoid, known.element(heap));
                self.weigh()?;
                meter.spend((known.order().pow(2) / 2 / COMPARISONS_PER_STEP) as u64)?;
            }
        }
        Ok(())
    }

    /// Finds the class of the open level, and adds it to `known`, which may grow.
    pub(super) fn close(&mut self, known: &mut Quotient, meter: &mut Meter) -> Result<(), Halt> {
        let losing = self.losing_positions(known, meter)?;
        if let Some(class) = self.old_class(&known.monoid, losing) {
            self.settle(&known.monoid, class);
            self.weigh()?;
            known.classes.push(class);
            Ok(())
        } else if self.gap.is_some() {
            Err(Halt::NeedsEveryLevel)
        } else {
            self.grow(known, losing, meter)
        }
    }

    /// The element x, if the positions lost beside k heaps of the top level are those lost beside xᵏ.
    fn old_class(&self, monoid: &Monoid, losing: Set) -> Option<Element> {
        let [.., below, top] = &self.levels[..] else { return None };
        let class = below.element(top.lasso(losing).at(1))?;
        (top.find(&powers(monoid, below, IDENTITY, class)) == Some(losing)).then_some(class)
    }

    /// Gives the top level the sets that follow from its having an old `class`.
    fn settle(&mut self, monoid: &Monoid, class: Element) {
        let [.., below, top] = &mut self.levels[..] else { return };
        let set = |element| top.intern(powers(monoid, below, element, class), below);
        let lost_beside: Vec<Set> = monoid.elements().map(set).collect();
        top.add_proof(lost_beside[0], Bits::from_iter([START.into()]));
        top.set_elements(lost_beside);
    }

    /// Replaces `known` by the quotient that the set `losing` of the top level generates.
    fn grow(&mut self, known: &mut Quotient, losing: Set, meter: &mut Meter) -> Result<(), Halt> {
        let top = self.height();
        let mut sets: IndexSet<Set, Hasher> = [losing].into_iter().collect();
        let mut generators: Vec<(usize, Vec<Element>)> = Vec::new();
        let mut classes = vec![IDENTITY; self.top_heap() as usize + 1];
        for level in 1..=top {
            let beside_one = self.take_away(known, top, losing, level, meter)?;
            if !sets.contains(&beside_one) {
                generators.push((level, Vec::new()));
            }
            while let Some((by, action)) =
                generators.iter_mut().find(|(_, done)| done.len() < sets.len())
            {
                while let Some(&set) = sets.get_index(action.len()) {
                    let product = self.take_away(known, top, set, *by, meter)?;
                    action.push(sets.insert_full(product).0 as Element);
                }
            }
            classes[self.levels[level].heap as usize] = sets.insert_full(beside_one).0 as Element;
        }
        if sets.len() > MAX_QUOTIENT_ORDER {
            return Err(Halt::TooLarge);
        }
        // Entry 0 of a lasso is the set's part in the level below.
        let mut lost_beside: Vec<Set> = sets.into_iter().collect();
        for level in self.levels[1..].iter_mut().rev() {
            let below = lost_beside.iter().map(|&set| level.lasso(set).at(0)).collect();
            level.set_elements(core::mem::replace(&mut lost_beside, below));
        }
        let losing = (0..lost_beside.len()).filter(|&class| lost_beside[class] == START).collect();
        let actions: Vec<_> = generators.into_iter().map(|(_, action)| action).collect();
        known.monoid = Monoid::new(lost_beside.len(), &actions, &losing)
            .expect("each element was reached by a generator");
        known.classes = classes;
        self.levels[0].set_elements(lost_beside);
        for level in &mut self.levels[1..] {
            level.options = known.option_classes(level.heap);
            level.winning_contexts = known.monoid.winning_contexts(&level.options);
        }
        Ok(())
    }

    /// The positions that, with one more heap of the level `by`, are in `set` of `level`.
    fn take_away(
        &mut self,
        known: &Quotient,
        level: usize,
        set: Set,
        by: usize,
        meter: &mut Meter,
    ) -> Result<Set, Halt> {
        let mut waiting = Vec::new();
        loop {
            if let Some(answer) = self.taken_away(known, level, set, by) {
                return Ok(answer);
            }
            let (level, set) = waiting.pop().unwrap_or((level, set));
            if self.taken_away(known, level, set, by).is_some() {
                continue;
            }
            let lasso = self.levels[level].lasso(set);
            let below = |entry| self.taken_away(known, level - 1, entry, by);
            let lasso = if level == by {
                lasso.tail()
            } else if let Some(&open) =
                lasso.entries().iter().find(|&&entry| below(entry).is_none())
            {
                waiting.extend([(level, set), (level - 1, open)]);
                continue;
            } else {
                lasso.map(|entry| below(entry).unwrap_or(NONE))
            };
            let (answer, steps) = self.intern(level, lasso)?;
            self.levels[level].set_quotient(set, by, level, answer);
            meter.spend(steps)?;
        }
    }

    /// The answer of [`take_away`](Self::take_away), if it needs no work.
    #[inline]
    fn taken_away(&self, known: &Quotient, level: usize, set: Set, by: usize) -> Option<Set> {
        let (level, heap) = (&self.levels[level], self.levels[by].heap);
        match level.element(set) {
            Some(class) => {
                Some(level.lost_beside(known.monoid.product(class, known.element(heap))))
            }
            None => level.quotient(set, by),
        }
    }

    /// The set that `lasso` describes, and the steps that it cost.
    fn intern(&mut self, level: usize, lasso: Lasso) -> Result<(Set, u64), Halt> {
        self.unweighed += 1;
        if self.unweighed > self.levels.len() {
            self.weigh()?;
        }
        let [.., below, level] = &mut self.levels[..=level] else { return Err(Halt::TooLarge) };
        let before = level.len();
        let set = level.intern(lasso, below);
        // Every set but the first two is the part of some element.
        if level.len() > MAX_QUOTIENT_ORDER + 2 {
            return Err(Halt::TooLarge);
        }
        Ok((set, (1 + (level.len() - before) * before / COMPARISONS_PER_STEP) as u64))
    }

    fn weigh(&mut self) -> Result<(), Halt> {
        self.unweighed = 0;
        let bytes: usize = self.levels.iter().map(Level::bytes).sum();
        if bytes > MAX_QUOTIENT_BYTES { Err(Halt::TooLarge) } else { Ok(()) }
    }
}

/// The set, one level above `below`, that is lost beside `element` if that level has `class`.
fn powers(monoid: &Monoid, below: &Level, element: Element, class: Element) -> Lasso {
    Lasso::orbit(element, |power| monoid.product(power, class))
        .map(|power| below.lost_beside(power))
}
