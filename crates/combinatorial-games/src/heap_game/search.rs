//! Heap games through the solver for any game: their misère play, and their part in sums.

use alloc::vec;
use alloc::vec::Vec;
use core::iter::FusedIterator;

use bachet_core::internal::Meter;

use super::Solution;
use crate::moves::leaves;
use crate::{Budget, Cycle, Error, Game, Genus, MAX_MISERE_COUNTERS, Move, Rules, Solver, Stopped};

/// A position is a list of heaps, so that a heap game can stand in a [`Sum`](crate::Sum).
///
/// A [`Solver`] looks at every option of every smaller heap. For a heap game on its own,
/// [`HeapGame`](crate::HeapGame) is far quicker. The start of an infinite subtraction set counts
/// here as the whole set.
impl Game for Rules {
    type Position = Vec<u64>;

    fn options(&self, heaps: &Vec<u64>) -> impl IntoIterator<Item = Vec<u64>> {
        heaps.iter().enumerate().flat_map(move |(heap, &size)| {
            let (before, after) = (&heaps[..heap], &heaps[heap + 1..]);
            self.remains(size).map(move |remains| [before, leaves(&remains), after].concat())
        })
    }

    fn components(&self, heaps: &Vec<u64>) -> Vec<Vec<u64>> {
        heaps.iter().map(|&size| vec![size]).collect()
    }

    fn difficulty(&self, heaps: &Vec<u64>) -> usize {
        usize::try_from(super::largest(heaps)).unwrap_or(usize::MAX)
    }
}

impl Rules {
    /// The genus of each heap from 0 to `count` − 1, found as it is asked for.
    ///
    /// A step is one option looked at, and the budget is for all the heaps together. After a stop
    /// the iterator ends.
    ///
    /// ```
    /// use bachet_combinatorial_games::{Budget, Rules};
    ///
    /// let genera = Rules::grundys_game().genera(14, &Budget::steps(10_000))?;
    /// assert_eq!(genera.last().unwrap()?.to_string(), "3^1431");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the last heap is over [`MAX_MISERE_COUNTERS`], or past the bound of its subtraction set.
    pub fn genera(
        &self,
        count: usize,
        budget: &Budget,
    ) -> Result<impl FusedIterator<Item = Result<Genus, Stopped>> + use<>, Error> {
        let largest = count.saturating_sub(1) as u64;
        check_counters(largest.into())?;
        self.check_bound(largest)?;
        let mut work = Some((Solver::new(self.clone()), Meter::new(budget)));
        Ok((0..count as u64)
            .map_while(move |size| {
                let (solver, meter) = work.as_mut()?;
                Some(acyclic(solver.metered_genus(&vec![size], meter)).inspect_err(|_| work = None))
            })
            .fuse())
    }
}

pub(super) fn check_counters(counters: u128) -> Result<(), Error> {
    if counters > MAX_MISERE_COUNTERS.into() {
        return Err(Error::TooManyCounters { counters });
    }
    Ok(())
}

/// Solves `heaps` in misère play.
pub(super) fn solve(
    solver: &mut Solver<Rules>,
    heaps: &[u64],
    meter: &mut Meter,
) -> Result<Solution<'static>, Stopped> {
    let places: Vec<usize> = (0..heaps.len()).filter(|&heap| heaps[heap] > 0).collect();
    let parts: Vec<Vec<u64>> = places.iter().map(|&heap| vec![heaps[heap]]).collect();
    let found = acyclic(solver.metered_misere_sum(&parts, meter))?;
    let moves = found.winning_moves.iter().map(|&(part, ref leaves)| {
        let remains = [0, 1].map(|at| leaves.get(at).copied().unwrap_or(0));
        Move::new(places[part], heaps[places[part]], remains)
    });
    Ok(Solution::by_search(found.value, found.verdict, moves.collect()))
}

fn acyclic<T>(answer: Result<T, Cycle<Vec<u64>>>) -> T {
    answer.expect("every move leaves smaller heaps")
}
