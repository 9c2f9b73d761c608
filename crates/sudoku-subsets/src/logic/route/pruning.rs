//! Leaving out the steps that a digit does not rest on.

use alloc::vec;
use alloc::vec::Vec;

use bachet_core::Stopped;
use bachet_core::internal::Meter;

use super::premises::Premises;
use crate::board::geometry::Geometry;
use crate::board::grid::on_board;
use crate::board::state::Board;
use crate::logic::basic::Basic;
use crate::{Candidate, Grid, Rules, Step, Technique};

/// A step, and the candidates that earlier steps must remove before it holds.
struct Dependent<'a> {
    step: &'a Step,
    /// Each such candidate, with the index of the step that removed it.
    needs: Vec<(Candidate, usize)>,
}

impl<'a> Dependent<'a> {
    fn new(step: &'a Step, earlier: &[Step]) -> Self {
        let premises = Premises::of(step);
        let removed = earlier.iter().enumerate().flat_map(|(index, earlier)| {
            earlier.eliminations().iter().map(move |&gone| (gone, index))
        });
        Self { step, needs: removed.filter(|&(gone, _)| premises.include(gone)).collect() }
    }

    fn holds_in(&self, grid: &Grid) -> bool {
        self.needs.iter().all(|(gone, _)| !grid.options(gone.cell).contains(gone.digit))
    }

    /// The indices of those steps of `path` that it rests on, directly or not.
    fn ancestors(&self, path: &[Self]) -> Vec<usize> {
        let mut is_needed = vec![false; path.len()];
        self.needs.iter().for_each(|&(_, index)| is_needed[index] = true);
        for later in (0..path.len()).rev() {
            if is_needed[later] {
                path[later].needs.iter().for_each(|&(_, index)| is_needed[index] = true);
            }
        }
        (0..path.len()).filter(|&index| is_needed[index]).collect()
    }
}

/// A search for the fewest steps of a path that allow a digit. It can be stopped, and goes on at the next call.
#[derive(Clone, Debug)]
pub(super) struct Pruning {
    /// The step that places the digit.
    ending: Step,
    /// The indices in the path of the steps that it may rest on.
    kept: Vec<usize>,
    /// How many of those, from the first on, have not yet been left out on trial.
    untried: usize,
    /// The shortest route so far.
    best: Vec<Step>,
}

impl Pruning {
    /// The fewest of the steps that were `taken` from `start`, followed by the one of `endings` that they allow.
    /// If the search is stopped it is left in `stopped`, and then it has chosen its ending already.
    pub(super) fn run(
        stopped: &mut Option<Self>,
        start: &Grid,
        taken: &[Step],
        endings: impl FnOnce() -> Vec<Step>,
        meter: &Meter,
    ) -> Result<Vec<Step>, Stopped> {
        let path = Vec::from_iter(
            (0..taken.len()).map(|index| Dependent::new(&taken[index], &taken[..index])),
        );
        let begun = stopped.take().or_else(|| Self::new(start, taken, &path, &endings()));
        let Some(mut search) = begun else { return Ok(Vec::new()) };
        let ending = Dependent::new(&search.ending, taken);

        // Without some steps, others find more to remove, and that can make yet more of them needless.
        while let Some(index) = search.untried.checked_sub(1) {
            let spared = search.kept.remove(index);
            match replay(start, &path, &search.kept, &ending) {
                Some(shorter) => search.best = shorter,
                None => search.kept.insert(index, spared),
            }
            search.untried = index;
            if let Err(why) = meter.check_cancelled() {
                *stopped = Some(search);
                return Err(why);
            }
        }
        Ok(search.best)
    }

    /// Chooses the ending that rests on the fewest steps.
    fn new(start: &Grid, taken: &[Step], path: &[Dependent<'_>], endings: &[Step]) -> Option<Self> {
        let choices = endings
            .iter()
            .map(|ending| Dependent::new(ending, taken))
            .map(|ending| (ending.ancestors(path), ending));
        let effort = |(kept, ending): &(Vec<usize>, Dependent<'_>)| {
            (kept.len(), ending.step.technique() != Technique::HiddenSingle)
        };
        let (kept, ending) = choices.min_by_key(effort)?;
        let best = replay(start, path, &kept, &ending)
            .unwrap_or_else(|| [taken, core::slice::from_ref(ending.step)].concat());
        Some(Self { ending: ending.step.clone(), untried: kept.len(), kept, best })
    }
}

/// Takes the `kept` steps of `path`, the easiest first where the order is free, until the `ending` holds.
fn replay(
    start: &Grid,
    path: &[Dependent<'_>],
    kept: &[usize],
    ending: &Dependent<'_>,
) -> Option<Vec<Step>> {
    let mut grid = start.clone();
    let mut waiting = Vec::from_iter(kept.iter().map(|&index| &path[index]));
    let mut steps = Vec::new();
    while !ending.holds_in(&grid) {
        // A step must not overtake one whose pattern it would change, since that has been put into words.
        let is_ready = |&index: &usize| {
            let eliminations = waiting[index].step.eliminations();
            let is_changed = |earlier: &&Dependent<'_>| {
                eliminations.iter().any(|gone| earlier.step.cells().has(gone.cell))
            };
            waiting[index].holds_in(&grid) && !waiting[..index].iter().any(is_changed)
        };
        let next = (0..waiting.len())
            .filter(is_ready)
            .min_by_key(|&index| waiting[index].step.technique())?;
        let old = waiting.remove(next).step;
        if let Some(step) = on_board!(&grid.0, |board| renewed(old, board)) {
            on_board!(&mut grid.0, |board| step.take(board));
            steps.push(step);
        }
    }
    steps.push(ending.step.clone());
    Some(steps)
}

/// The same pattern as `step` has, with all that it removes from `board`, if that is anything.
fn renewed<G: Geometry + Into<Rules>>(step: &Step, board: &Board<G>) -> Option<Step> {
    if let Some(proof) = step.proof() {
        return Step::proved_on(board, step.technique(), proof.clone());
    }
    let (houses, cover, digits) = (step.houses(), step.cover(), step.digits());
    // Locked candidates and fish name each place of their digit, of which there may now be more.
    let cells = match digits.first() {
        Some(digit) if !cover.is_empty() => {
            board.cells_with_candidate(digit) & board.geometry.cells_of_any(houses)
        }
        _ => step.cells().into(),
    };
    let renewed =
        Step::basic(board, &Basic { technique: step.technique(), houses, cover, cells, digits });
    if renewed.eliminations().is_empty() { None } else { Some(renewed) }
}
