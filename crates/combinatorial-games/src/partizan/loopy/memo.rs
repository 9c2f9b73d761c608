//! What a store remembers of its work on loopy games.

use core::hash::Hash;

use bachet_core::internal::{Meter, Resumable};
use hashbrown::HashMap;

use crate::memory::{Memory, owned_bytes};
use crate::{Error, Hasher};

/// The answers to one kind of question, and the work on the one that was last stopped.
#[derive(Debug)]
pub(in crate::partizan) struct Memo<Question, Answer> {
    answers: HashMap<Question, Answer, Hasher>,
    stopped: Option<(Question, Resumable<Result<Answer, Error>>)>,
}

impl<Question, Answer> Default for Memo<Question, Answer> {
    fn default() -> Self {
        Self { answers: HashMap::default(), stopped: None }
    }
}

impl<Question: Clone + Eq + Hash, Answer: Clone + Hash> Memo<Question, Answer> {
    /// The answer to `question`. Unless that is known or under way, `start` sets up the work.
    pub(in crate::partizan) fn answer<Work>(
        &mut self,
        question: Question,
        start: fn(Question) -> Work,
        meter: &mut Meter,
        memory: &mut Memory,
    ) -> Result<Answer, Error>
    where
        Work: Future<Output = Result<Answer, Error>> + Send + Sync + 'static,
    {
        if let Some(answer) = self.answers.get(&question) {
            return Ok(answer.clone());
        }
        let mut work = match self.stopped.take() {
            Some((earlier, work)) if earlier == question => work,
            _ => Resumable::new(start(question.clone())),
        };
        let answer = match work.run(meter) {
            Ok(answer) => answer?,
            Err(why) => {
                self.stopped = Some((question, work));
                return Err(why.into());
            }
        };
        memory.take(owned_bytes(&question) + owned_bytes(&answer))?;
        memory.insert(&mut self.answers, question, answer.clone())?;
        Ok(answer)
    }
}
