//! Misère play of the heap games in which the Nim rule fails.

use bachet_core::internal::Meter;

use super::{Solution, largest, search};
use crate::{Budget, Error, Quotient, QuotientSearch, Rules, Solver, Stopped};

/// The steps of each method's first turn.
const FIRST_TURN: u64 = 1 << 10;

/// The two ways to an answer. Neither is always the quicker, so they take turns.
#[derive(Clone, Debug)]
pub(super) struct Misere {
    quotient: QuotientSearch,
    solver: Solver<Rules>,
}

impl Misere {
    pub(super) fn new(rules: &Rules) -> Self {
        Self { quotient: QuotientSearch::new(rules), solver: Solver::new(rules.clone()) }
    }

    pub(super) const fn quotient(&self) -> &Quotient {
        self.quotient.quotient()
    }

    /// Checks that one of the methods may yet answer for `heaps`.
    pub(super) fn check(&self, heaps: &[u64]) -> Result<(), Error> {
        if self.quotient.falls_short_of(largest(heaps)) { check_search(heaps) } else { Ok(()) }
    }

    /// Works until the search has solved `heaps`, or else the quotient holds for them.
    pub(super) fn solve(
        &mut self,
        heaps: &[u64],
        budget: &Budget,
    ) -> Result<Option<Solution<'static>>, Stopped> {
        let (size, mut turn) = (largest(heaps), FIRST_TURN);
        let mut for_quotient = Some(Meter::new(budget));
        let mut for_search = check_search(heaps).ok().map(|()| Meter::new(budget));
        while self.quotient().class(size).is_none() {
            for_quotient.take_if(|_| self.quotient.falls_short_of(size));
            if for_quotient.is_none() {
                let mut meter = for_search.ok_or(Stopped::OutOfBudget)?;
                return search::solve(&mut self.solver, heaps, &mut meter).map(Some);
            }
            take_turn(&mut for_quotient, turn, |meter| self.quotient.reach(size, meter))?;
            if self.quotient().class(size).is_none() {
                let search = |meter: &mut Meter| search::solve(&mut self.solver, heaps, meter);
                if let Some(solution) = take_turn(&mut for_search, turn, search)? {
                    return Ok(Some(solution));
                }
            }
            turn = turn.saturating_mul(2);
        }
        Ok(None)
    }
}

/// Gives `work` some `steps` of its meter, and takes away a meter that is spent.
fn take_turn<T>(
    meter: &mut Option<Meter>,
    steps: u64,
    work: impl FnOnce(&mut Meter) -> Result<T, Stopped>,
) -> Result<Option<T>, Stopped> {
    match meter.as_mut().map_or(Ok(None), |meter| meter.rationed(steps, work)) {
        Err(Stopped::OutOfBudget) => {
            *meter = None;
            Ok(None)
        }
        answer => answer,
    }
}

fn check_search(heaps: &[u64]) -> Result<(), Error> {
    search::check_counters(heaps.iter().copied().map(u128::from).sum())
}
