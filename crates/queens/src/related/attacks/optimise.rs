//! The most and the fewest: a greedy walk for the witness, beside an exhaustive search for the proof.

use alloc::vec::Vec;

use bachet_core::internal::{Meter, optimum};

use super::cells::Graph;
use super::dominating::Dominating;
use super::greedy::{Goal, Greedy};
use super::peaceful::Peaceful;
use crate::find::search;
use crate::{Budget, Optimum, Stopped};

/// The walk takes one step for this many of the exhaustive search, whose steps are far cheaper.
const STEPS_A_WALK: u64 = 64;

pub(super) fn most_peaceful<const WORDS: usize>(
    graph: &Graph<WORDS>,
    budget: &Budget,
) -> Optimum<Vec<usize>> {
    let (mut walk, mut meter) = (Greedy::new(graph, Goal::MostPeaceful), search::meter(budget));
    let (mut most, mut stopped) = (graph.cliques(graph.open).count(), None);
    while walk.best.len() < most && stopped.is_none() {
        let pieces = walk.best.len() + 1;
        let search = Peaceful::up_to_symmetry(graph.clone(), pieces);
        match race(search, &mut walk, |found| found >= pieces, &mut meter) {
            Ok(true) => {}
            Ok(false) => most = pieces - 1,
            Err(why) => stopped = Some(why),
        }
    }
    let found = walk.best.len();
    optimum(walk.best, found..=most, stopped)
}

pub(super) fn fewest_dominating<const WORDS: usize>(
    graph: &Graph<WORDS>,
    independent: bool,
    budget: &Budget,
) -> Optimum<Vec<usize>> {
    let mut walk = Greedy::new(graph, Goal::FewestDominating { independent });
    let (mut meter, mut stopped) = (search::meter(budget), None);
    let widest = graph.reach.iter().map(|reach| reach.len()).max().unwrap_or(1);
    let mut fewest = graph.open.len().div_ceil(widest);
    while fewest < walk.best.len() && stopped.is_none() {
        let search = Dominating::some(graph.clone(), fewest, independent);
        match race(search, &mut walk, |found| found <= fewest, &mut meter) {
            Ok(true) => {}
            Ok(false) => fewest += 1,
            Err(why) => stopped = Some(why),
        }
    }
    let found = walk.best.len();
    optimum(walk.best, fewest..=found, stopped)
}

/// Runs both until one has a set whose size `will_do`, and leaves it as the walk's best. It is
/// `false` if the search ends without one.
fn race<const WORDS: usize>(
    mut search: impl Iterator<Item = Option<Vec<usize>>>,
    walk: &mut Greedy<'_, WORDS>,
    will_do: impl Fn(usize) -> bool,
    meter: &mut Meter,
) -> Result<bool, Stopped> {
    while !will_do(walk.best.len()) {
        meter.tick()?;
        if meter.spent().is_multiple_of(STEPS_A_WALK) {
            walk.step();
            continue;
        }
        match search.next() {
            Some(Some(found)) => walk.best = found,
            Some(None) => {}
            None => return Ok(false),
        }
    }
    Ok(true)
}
