//! Finding steps and taking them: first the quick ones, and then those of a [`Prover`].
//!
//! Only the prover is charged to a meter, so only it can be stopped. Each function here is given a
//! place to keep its prover in. If the same place is given again after a stop, the search goes on.

use alloc::collections::BTreeSet;
use alloc::vec::Vec;
use core::ops::ControlFlow;

use bachet_core::Stopped;
use bachet_core::internal::{Meter, Sort};

use super::forcing::Keep;
use super::kernels::{Kernels, Views};
use super::prover::Prover;
use crate::board::grid::on_board;
use crate::board::state::Board;
use crate::{Contradiction, Deduction, Grid, Hint, Status, Step, Techniques};

impl<G: Kernels> Views<'_, G> {
    /// The status that the board would have if no step were left.
    #[inline]
    fn status(&self) -> Status {
        if self.board.is_solved() {
            return Status::Solved;
        }
        Contradiction::find(self).map_or(Status::Stuck, Status::Contradiction)
    }
}

impl<G: Kernels> Board<G> {
    /// The first step of the quick ones among `techniques`.
    fn first_quick_step(views: Views<'_, G>, techniques: Techniques) -> Option<Step> {
        let mut first = None;
        G::quick_steps(views, techniques, |step| {
            first = Some(step);
            ControlFlow::Break(())
        });
        first
    }

    /// That step, unless the board is solved or has a contradiction.
    fn quick_hint(&self, techniques: Techniques) -> Hint {
        let views = Views::new(self);
        match views.status() {
            Status::Stuck => {
                Self::first_quick_step(views, techniques).map_or(Hint::Stuck, Hint::Step)
            }
            status => status.into(),
        }
    }
}

impl Grid {
    #[inline]
    pub(super) fn status(&self) -> Status {
        on_board!(&self.0, |board| Views::new(board).status())
    }

    /// The first step of the quick ones among `techniques`, with no look for a contradiction.
    pub(super) fn first_quick_step(&self, techniques: Techniques) -> Option<Step> {
        on_board!(&self.0, |board| Board::first_quick_step(Views::new(board), techniques))
    }

    /// Every step of those.
    pub(crate) fn quick_steps(&self, techniques: Techniques) -> Vec<Step> {
        let mut steps: Vec<Step> = Vec::new();
        on_board!(&self.0, |board| Kernels::quick_steps(Views::new(board), techniques, |step| {
            // A naked subset in both a line and a box is found in each.
            if step.placement().is_some() || !steps.contains(&step) {
                steps.push(step);
            }
            ControlFlow::Continue(())
        }));
        steps
    }

    /// The first step of the easiest of `techniques` that has one.
    pub(super) fn find_plain_hint(
        &self,
        techniques: Techniques,
        prover: &mut Option<Prover>,
        meter: &mut Meter,
    ) -> Result<Hint, Stopped> {
        if prover.is_none() {
            let hint = on_board!(&self.0, |board| board.quick_hint(techniques));
            if !matches!(hint, Hint::Stuck) || techniques.is_subset(Techniques::QUICK) {
                return Ok(hint);
            }
        }
        let prover = prover.get_or_insert_with(|| Prover::new(self, techniques, Keep::Best));
        Ok(prover.run(meter)?.first().cloned().map_or(Hint::Stuck, Hint::Step))
    }

    pub(super) fn find_steps(
        &self,
        techniques: Techniques,
        prover: &mut Option<Prover>,
        meter: &mut Meter,
    ) -> Result<Vec<Step>, Stopped> {
        if prover.is_none() && self.status() != Status::Stuck {
            return Ok(Vec::new());
        }
        // The quick steps are listed first but found last, so that a stop never wastes them.
        let proved = if techniques.is_subset(Techniques::QUICK) {
            &[]
        } else {
            prover.get_or_insert_with(|| Prover::new(self, techniques, Keep::Each)).run(meter)?
        };
        let mut steps = self.quick_steps(techniques);
        for of_one_technique in proved.chunk_by(|step, next| step.technique() == next.technique()) {
            // Of the steps that remove the same candidates, the one with the fewest cells stays.
            let mut by_size = Vec::from_iter(of_one_technique);
            by_size.arrange_by_key(|step| step.cells().len());
            let mut results = BTreeSet::new();
            by_size.retain(|step| results.insert(step.eliminations()));
            steps.extend(by_size.into_iter().cloned());
        }
        Ok(steps)
    }

    /// Takes steps until none is left, and adds them to any `record`.
    #[inline]
    pub(crate) fn advance(
        &mut self,
        techniques: Techniques,
        mut record: Option<&mut Vec<Step>>,
        prover: &mut Option<Prover>,
        meter: &mut Meter,
    ) -> Result<(), Stopped> {
        loop {
            if prover.is_none() {
                on_board!(&mut self.0, |board| board.advance(techniques, record.as_deref_mut()));
                if techniques.is_subset(Techniques::QUICK) || self.status() != Status::Stuck {
                    return Ok(());
                }
            }
            let search = prover.get_or_insert_with(|| Prover::new(self, techniques, Keep::Best));
            // A prover that has found nothing is kept, and answers the next call at once.
            let Some(step) = search.run(meter)?.first().cloned() else { return Ok(()) };
            *prover = None;
            on_board!(&mut self.0, |board| step.take(board));
            if let Some(steps) = &mut record {
                steps.push(step);
            }
        }
    }

    /// The path of `steps` from here to `end`, cut off at the first grid that has a contradiction.
    #[inline]
    pub(super) fn deduction(&self, mut steps: Vec<Step>, mut end: Self) -> Deduction {
        let mut status = end.status();
        if matches!(status, Status::Contradiction(_)) {
            // No step takes a contradiction away, so it is enough to look for one at the end. In the
            // rare case that there is one, the steps are taken again to see where it arose.
            end = self.clone();
            status = end.status();
            let mut taken = 0;
            while status == Status::Stuck && taken < steps.len() {
                on_board!(&mut end.0, |board| steps[taken].take(board));
                status = end.status();
                taken += 1;
            }
            steps.truncate(taken);
        }
        Deduction { steps, grid: end, status }
    }
}
