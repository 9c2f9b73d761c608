//! Recursion over games that takes a bounded part of the call stack.
//!
//! The definitions of order, sum and temperature are recursive, and are clearest when written so. Each
//! remembers its answers, which allows a trick. At a fixed depth a call gives up, and names the question
//! that it was about to work on. [`Work::finish`] answers that question first, from the top of the
//! stack, and then tries again; this time the answer is found in the memo.
//!
//! The memos also let a stopped call go on. Asked again, it finds all that it had answered, and soon gives
//! up at the same question as before. The deeper questions that were waiting then are still in
//! [`Memos::waiting`], so the way back is never longer than the fixed depth.

use alloc::vec::Vec;

use bachet_core::internal::Meter;
use hashbrown::HashMap;

use super::Forms;
use super::transform::Transform;
use crate::memory::Shortage;
use crate::partizan::loopy::{Making, Memo};
use crate::partizan::value::{Id, Mark};
use crate::partizan::{Dyadic, Loopy, Side, Thermograph};
use crate::{Error, Hasher};

/// The deepest that calls nest.
const DEEPEST: u32 = 32;

/// How deep the calls are nested.
#[derive(Clone, Copy, Debug)]
pub(in crate::partizan) struct Depth(u32);

/// A question whose answer is remembered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Question {
    AtMost(Id, Id),
    Sum(Id, Id),
    Negative(Id),
    Thermograph(Id),
    Cooled(Id, Dyadic),
    AtomicWeight(Id),
    AtMostWithStar(Id, u64, Id),
    Transformed(Id, Transform),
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

impl From<Shortage> for Interruption {
    fn from(shortage: Shortage) -> Self {
        Self::Failed(shortage.into())
    }
}

pub(in crate::partizan) type Worked<T> = Result<T, Interruption>;

#[derive(Debug, Default)]
pub(super) struct Memos {
    pub(super) at_most: HashMap<u64, bool, Hasher>,
    pub(super) sums: HashMap<u64, Id, Hasher>,
    pub(super) negatives: HashMap<Id, Id, Hasher>,
    pub(super) thermographs: HashMap<Id, Thermograph, Hasher>,
    pub(super) cooled: HashMap<(Id, Dyadic), Id, Hasher>,
    pub(super) atomic_weights: HashMap<Id, Id, Hasher>,
    pub(super) transformed: HashMap<(Id, Transform), Id, Hasher>,
    /// For a form that was made by adding a large nimber to another, that form and the nimber.
    pub(super) starred: HashMap<Id, (Id, u64), Hasher>,
    pub(super) at_most_with_star: HashMap<(Id, u64, Id), bool, Hasher>,
    /// For a player's option in a form plus any remote nimber, the answer that reverses it, if one does.
    pub(super) remote_reversals: HashMap<(Side, Id, Id), Option<Id>, Hasher>,
    pub(super) loopy: Memo<Making, Loopy>,
    /// Whether the first of two loopy games is at least the second.
    pub(super) loopy_order: Memo<[Loopy; 2], bool>,
    /// The questions that were too deep, and are not yet answered. Each needs the answer to the next.
    waiting: Vec<Question>,
}

/// Two forms as one key, which is quicker to hash than a pair.
pub(super) const fn pair(a: Id, b: Id) -> u64 {
    (a as u64) << Id::BITS | b as u64
}

/// A store at work on one call.
pub(in crate::partizan) struct Work<'a> {
    pub(in crate::partizan) mark: &'a Mark,
    pub(in crate::partizan) forms: &'a mut Forms,
    pub(super) memos: &'a mut Memos,
    pub(in crate::partizan) meter: Meter,
    /// The question at which the last call gave up, since it was too deep.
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

    /// Answers the question in `deferred`, and first all the deeper ones that it needs.
    #[cold]
    fn answer_deferred(&mut self) -> Result<(), Error> {
        let is_resumed = self.memos.waiting.first() == self.deferred.as_ref();
        if !is_resumed {
            self.memos.waiting.clear();
            self.wait_for_deferred()?;
        }
        while let Some(&question) = self.memos.waiting.last() {
            let answered = match question {
                Question::AtMost(a, b) => self.is_at_most(a, b, Depth(0)).map(drop),
                Question::Sum(a, b) => self.sum(a, b, Depth(0)).map(drop),
                Question::Negative(id) => self.negative(id, Depth(0)).map(drop),
                Question::Thermograph(id) => self.thermograph(id, Depth(0)).map(drop),
                Question::Cooled(id, by) => self.cooled(id, by, Depth(0)).map(drop),
                Question::AtomicWeight(id) => self.atomic_weight(id, Depth(0)).map(drop),
                Question::AtMostWithStar(a, star, b) => {
                    self.is_at_most_with_star(a, star, b, Depth(0)).map(drop)
                }
                Question::Transformed(id, how) => self.transformed(id, how, Depth(0)).map(drop),
            };
            match answered {
                Ok(()) => {
                    self.memos.waiting.pop();
                }
                Err(Interruption::Failed(error)) => return Err(error),
                Err(Interruption::TooDeep) => self.wait_for_deferred()?,
            }
        }
        Ok(())
    }

    fn wait_for_deferred(&mut self) -> Result<(), Shortage> {
        self.forms.memory.make_room(&mut self.memos.waiting, 1)?;
        self.memos.waiting.extend(self.deferred.take());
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
        Ok(self.meter.tick()?)
    }
}
