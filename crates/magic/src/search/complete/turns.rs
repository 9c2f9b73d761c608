//! How the searches share their time, for one sum and for a range of them.

use core::ops::RangeInclusive;

use bachet_core::internal::{Meter, Rng};

use super::backtrack::Backtrack;
use super::contradiction::check_capacity;
use super::problem::{Problem, Supply};
use super::repair::Repair;
use crate::construct::Mender;
use crate::{Square, Stopped};

/// The steps that each search takes before the other has a turn.
const TURN: u64 = 1 << 14;

/// The exhaustive search, unless the unused numbers are plainly too small or too large for the lines.
fn open(problem: &Problem, seed: u64) -> Option<Backtrack> {
    // Pairs and blocks, of which the kinds that are listed have some, need not have a whole share of the sum.
    let is_plain = problem.lines.len() == 2 * problem.order + 2;
    (!is_plain || check_capacity(problem).is_ok()).then(|| Backtrack::seeded(problem, seed))
}

/// The exhaustive search and a local one, in turns.
pub(super) fn with_sum(
    problem: &Problem,
    seed: u64,
    meter: &mut Meter,
) -> Result<Option<Square>, Stopped> {
    let Some(mut backtrack) = open(problem, seed) else { return Ok(None) };
    let mut repair = None;
    // Mending line by line copes with uneven numbers, but cannot keep clues in place.
    let mut mender = match &problem.supply {
        Supply::Listed(all) if all.len() == problem.clues.len() => {
            Some(Mender::new(all.clone(), seed))
        }
        _ => None,
    };
    loop {
        for _ in 0..TURN {
            if backtrack.is_finished() {
                return Ok(None);
            }
            meter.tick()?;
            if backtrack.step() {
                return Ok(Some(backtrack.square()));
            }
        }
        if let Some(mender) = &mut mender {
            match meter.rationed(8 * TURN, |meter| mender.run(meter))? {
                None => continue,
                found => return Ok(found),
            }
        }
        let repair = repair.get_or_insert_with(|| Repair::new(problem, seed));
        for _ in 0..TURN {
            meter.tick()?;
            if repair.step() {
                return Ok(Some(repair.square()));
            }
        }
    }
}

/// A sweep from the least sum could spend for ever on one that has no completion. So it takes turns with
/// searches for larger sums, chosen at random, and the turns grow longer.
pub(super) fn with_any_sum(
    mut problem: Problem,
    sums: RangeInclusive<i64>,
    seed: u64,
    meter: &mut Meter,
) -> Result<Option<Square>, Stopped> {
    let (mut sweep, mut rng) =
        (Sweep::new(problem.clone(), sums.clone()), Rng::with_stream(seed, 2));
    let (order, largest) =
        (problem.order as u64, problem.clues.iter().flatten().map(|it| it.unsigned_abs()).max());
    let reach = (4 * order * (largest.unwrap_or(0) + order * order))
        .min(sums.end().abs_diff(*sums.start()));
    let mut turn = TURN;
    loop {
        if let Some(verdict) = meter.rationed(turn, |meter| sweep.next(meter))? {
            return Ok(verdict);
        }
        let reach = reach >> rng.below(6);
        problem.sum = sums.start() + rng.below(reach + 1) as i64;
        if let Some(Some(square)) =
            meter.rationed(4 * turn, |meter| with_sum(&problem, seed, meter))?
        {
            return Ok(Some(square));
        }
        turn = (turn + turn / 4).min(1 << 40);
    }
}

/// The exhaustive search, for one sum after another.
#[derive(Clone, Debug)]
pub(super) struct Sweep {
    problem: Problem,
    sums: RangeInclusive<i64>,
    backtrack: Option<Backtrack>,
}

impl Sweep {
    pub(super) const fn new(problem: Problem, sums: RangeInclusive<i64>) -> Self {
        Self { problem, sums, backtrack: None }
    }

    pub(super) fn next(&mut self, meter: &mut Meter) -> Result<Option<Square>, Stopped> {
        loop {
            if let Some(backtrack) = &mut self.backtrack {
                while !backtrack.is_finished() {
                    meter.tick()?;
                    if backtrack.step() {
                        return Ok(Some(backtrack.square()));
                    }
                }
            }
            // Planning for a sum takes long, and a sum may be refuted in no steps at all.
            if self.sums.start() < self.sums.end() {
                meter.check_cancelled()?;
                meter.spend(16 * self.problem.clues.len().min(512) as u64)?;
            }
            let Some(sum) = self.sums.next() else { return Ok(None) };
            self.problem.sum = sum;
            self.backtrack = open(&self.problem, 0);
        }
    }
}
