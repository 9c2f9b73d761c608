//! Recursion over games that takes a bounded part of the call stack.
//!
//! The definitions of order, sum and temperature are recursive, and are clearest when written so. Each
//! remembers its answers, which allows a trick. At a fixed depth a call gives up, and names the question
//! that it was about to work on. [`Work::finish`] answers that question first, from the top of the
//! stack, and then tries again; this time the answer is found in the memo.

use alloc::vec::Vec;

use bachet_core::internal::Meter;
use hashbrown::HashMap;

use super::Forms;
use crate::Hasher;
use crate::partizan::value::{Id, Mark};
use crate::partizan::{Dyadic, Error, Thermograph};

/// The deepest that calls nest.
const DEEPEST: u32 = 32;

/// Steps between two looks at the memory in use.
const WEIGHING_INTERVAL: u64 = 1 << 8;

/// How deep the calls are nested.
#[derive(Clone, Copy, Debug)]
pub(in crate::partizan) struct Depth(u32);

/// A question whose answer is remembered.
#[derive(Clone, Copy, Debug)]
pub(super) enum Question {
    AtMost(Id, Id),
    Sum(Id, Id),
    Negative(Id),
    Thermograph(Id),
    Cooled(Id, Dyadic),
    AtomicWeight(Id),
}

/// Why a call returned early.
#[derive(Debug)]
pub(in crate::partizan) enum Interruption {
    Failed(Error),
    /// It has left its question in [`Work::deferred`].
    TooDeep,
}

impl From<Error> for Interruption {
    fn from(error: Error) -> Self {
        Self::Failed(error)
    }
}

pub(in crate::partizan) type Worked<T> = Result<T, Interruption>;

#[derive(Debug, Default)]
pub(super) struct Memos {
    pub(super) at_most: HashMap<u64, bool, Hasher>,
    pub(super) sums: HashMap<u64, Id, Hasher>,
    pub(super) negatives: HashMap<Id, Id, Hasher>,
    pub(super) thermographs: HashMap<Id, Thermograph, Hasher>,
    /// The memory that the thermographs' corners take.
    pub(super) corner_bytes: usize,
    pub(super) cooled: HashMap<(Id, Dyadic), Id, Hasher>,
    pub(super) atomic_weights: HashMap<Id, Id, Hasher>,
}

impl Memos {
    pub(super) fn bytes(&self) -> usize {
        self.at_most.allocation_size()
            + self.sums.allocation_size()
            + self.negatives.allocation_size()
            + self.thermographs.allocation_size()
            + self.corner_bytes
            + self.cooled.allocation_size()
            + self.atomic_weights.allocation_size()
    }
}

/// Two forms as one key, which is quicker to hash than a pair.
pub(super) const fn pair(a: Id, b: Id) -> u64 {
    (a as u64) << 32 | b as u64
}

/// A store at work on one call.
pub(in crate::partizan) struct Work<'a> {
    pub(in crate::partizan) mark: &'a Mark,
    pub(in crate::partizan) forms: &'a mut Forms,
    pub(super) memos: &'a mut Memos,
    pub(super) memory_limit: usize,
    pub(in crate::partizan) meter: Meter,
    pub(super) deferred: Option<Question>,
}

impl Work<'_> {
    /// Calls `attempt` until it no longer meets a question that is too deep.
    #[inline]
    pub(in crate::partizan) fn finish<T>(
        &mut self,
        mut attempt: impl FnMut(&mut Self, Depth) -> Worked<T>,
    ) -> Result<T, Error> {
        loop {
            match attempt(self, Depth(0)) {
                Ok(answer) => return Ok(answer),
                Err(Interruption::Failed(error)) => return Err(error),
                Err(Interruption::TooDeep) => self.answer_deferred()?,
            }
        }
    }

    #[cold]
    fn answer_deferred(&mut self) -> Result<(), Error> {
        let mut waiting = Vec::from_iter(self.deferred.take());
        while let Some(&question) = waiting.last() {
            let answered = match question {
                Question::AtMost(a, b) => self.is_at_most(a, b, Depth(0)).map(drop),
                Question::Sum(a, b) => self.sum(a, b, Depth(0)).map(drop),
                Question::Negative(id) => self.negative(id, Depth(0)).map(drop),
                Question::Thermograph(id) => self.thermograph(id, Depth(0)).map(drop),
                Question::Cooled(id, by) => self.cooled(id, by, Depth(0)).map(drop),
                Question::AtomicWeight(id) => self.atomic_weight(id, Depth(0)).map(drop),
            };
            match answered {
                Ok(()) => waiting.truncate(waiting.len() - 1),
                Err(Interruption::Failed(error)) => return Err(error),
                Err(Interruption::TooDeep) => waiting.extend(self.deferred.take()),
            }
        }
        Ok(())
    }

    /// Begins on a question that is not in its memo, and gives the depth for the calls that it makes.
    #[inline]
    pub(super) fn begin(&mut self, question: Question, Depth(depth): Depth) -> Worked<Depth> {
        if depth == DEEPEST {
            self.deferred = Some(question);
            return Err(Interruption::TooDeep);
        }
        Ok(Depth(depth + 1))
    }

    /// Charges a step. It comes after an answer is stored, so that any budget gets something done.
    #[inline]
    pub(in crate::partizan) fn step(&mut self) -> Result<(), Error> {
        if self.meter.spent().is_multiple_of(WEIGHING_INTERVAL)
            && self.forms.bytes() + self.memos.bytes() > self.memory_limit
        {
            return Err(Error::StoreFull { limit: self.memory_limit });
        }
        Ok(self.meter.tick()?)
    }
}
