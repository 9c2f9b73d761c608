//! The verdict on a position of a heap game, and its winning moves.

use alloc::vec::Vec;
use core::fmt;

use crate::moves::Remains;
use crate::nim_rule::NimSum;
use crate::quotient::Context;
use crate::rules::Take;
use crate::sequence::Sequence;
use crate::{Convention, Move, Nimber, Period, Quotient, Verdict};

/// The answer of [`HeapGame::solve`](crate::HeapGame::solve).
#[derive(Clone)]
pub struct Solution<'a> {
    value: Nimber,
    verdict: Verdict,
    /// The winning moves, if a search found them.
    found: Vec<Move>,
    /// Otherwise, one of two means to list them.
    rule: Option<Rule<'a>>,
    classes: Option<Classes<'a>>,
}

/// A position that the Nim rule decides from its Grundy values.
#[derive(Clone, Copy)]
struct Rule<'a> {
    sequence: &'a Sequence,
    heaps: &'a [u64],
    convention: Convention,
    sum: NimSum,
}

/// A position that a misère quotient decides.
#[derive(Clone)]
struct Classes<'a> {
    quotient: &'a Quotient,
    heaps: &'a [u64],
    contexts: Vec<Context>,
}

impl<'a> Solution<'a> {
    /// `sequence` must reach the largest of `heaps`.
    pub(super) fn by_rule(
        sequence: &'a Sequence,
        heaps: &'a [u64],
        convention: Convention,
    ) -> Self {
        let sum = NimSum::of_heaps(heaps.iter().map(|&size| sequence.value(size)));
        let verdict = sum.verdict(convention);
        let rule = (verdict == Verdict::Win).then_some(Rule { sequence, heaps, convention, sum });
        Self { rule, ..Self::by_search(Nimber(sum.value), verdict, Vec::new()) }
    }

    /// `sequence` and `quotient` must both reach the largest of `heaps`.
    pub(super) fn by_quotient(
        sequence: &Sequence,
        quotient: &'a Quotient,
        heaps: &'a [u64],
    ) -> Self {
        let value = heaps.iter().map(|&size| Nimber(sequence.value(size))).sum();
        let wins = quotient.verdict(heaps) == Some(Verdict::Win);
        let classes = wins.then(|| Classes { quotient, heaps, contexts: quotient.contexts(heaps) });
        Self { classes, ..Self::by_search(value, Verdict::win_if(wins), Vec::new()) }
    }

    pub(super) const fn by_search(value: Nimber, verdict: Verdict, found: Vec<Move>) -> Self {
        Self { value, verdict, found, rule: None, classes: None }
    }

    /// Whether the player to move wins or loses under perfect play.
    pub const fn verdict(&self) -> Verdict {
        self.verdict
    }

    /// The Grundy value of the position, as in normal play.
    pub const fn value(&self) -> Nimber {
        self.value
    }

    /// Every move that leaves the other player lost, heap by heap and the smallest take first.
    ///
    /// Each is found as it is asked for: a huge heap that can be split may have billions.
    pub fn winning_moves(&self) -> impl Iterator<Item = Move> + Clone {
        let by_rule = self.rule.into_iter().flat_map(Rule::winning_moves);
        let by_class = self.classes.iter().flat_map(Classes::winning_moves);
        self.found.iter().copied().chain(by_rule).chain(by_class)
    }
}

impl Rule<'_> {
    fn winning_moves(self) -> impl Iterator<Item = Move> + Clone {
        let Self { sequence, heaps, convention, sum } = self;
        heaps.iter().enumerate().flat_map(move |(heap, &size)| {
            let (rules, target) = (sequence.rules(), sum.target(sequence.value(size), convention));
            let wins = move |[larger, smaller]: Remains| {
                sequence.value(larger) ^ sequence.value(smaller) == target
            };
            // A game with a formula may have too many takes to try, and needs no trying.
            let direct = rules.formula().map(|formula| formula.remains_worth(size, target));
            let takes = direct.is_none().then(|| rules.takes(size)).into_iter().flatten();
            let tried = takes.flat_map(move |take| winning_remains(take, sequence.period(), wins));
            direct.into_iter().flatten().chain(tried).map(move |left| Move::new(heap, size, left))
        })
    }
}

impl Classes<'_> {
    fn winning_moves(&self) -> impl Iterator<Item = Move> + Clone {
        let quotient = self.quotient;
        self.heaps.iter().zip(&self.contexts).enumerate().flat_map(
            move |(heap, (&size, &context))| {
                let wins = move |remains| quotient.is_lost(context, remains);
                let takes = quotient.rules().takes(size);
                let remains =
                    takes.flat_map(move |take| winning_remains(take, quotient.period(), wins));
                remains.map(move |left| Move::new(heap, size, left))
            },
        )
    }
}

/// What the winning moves of `take` leave. `wins` cannot tell heaps apart that `period` joins.
fn winning_remains(
    take: Take,
    period: Option<Period>,
    wins: impl Fn(Remains) -> bool + Clone,
) -> impl Iterator<Item = Remains> + Clone {
    let tried = take.remains().scan(0, move |last_hit, remains @ [_, smaller]| {
        // Past the preperiod the splits repeat, so after a period of misses none can hit.
        let hopeless = period
            .is_some_and(|period| smaller > period.preperiod().max(*last_hit) + period.period());
        let hit = wins(remains);
        if hit {
            *last_hit = smaller;
        }
        (!hopeless).then_some(hit.then_some(remains))
    });
    tried.flatten()
}

impl fmt::Debug for Solution<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solution")
            .field("value", &self.value)
            .field("verdict", &self.verdict)
            .finish_non_exhaustive()
    }
}
