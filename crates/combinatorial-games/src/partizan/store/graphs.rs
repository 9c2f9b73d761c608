//! A store's work on loopy games, and the way between their graphs and its short forms.

use alloc::vec;
use alloc::vec::Vec;

use super::Work;
use crate::Error;
use crate::partizan::Loopy;
use crate::partizan::Side::{self, Left};
use crate::partizan::loopy::{Graph, Making, ROOT};
use crate::partizan::side::Sides;
use crate::partizan::value::Id;

/// A step takes some microseconds, so the reasons to stop are looked at often.
const STEPS_BETWEEN_CHECKS: u64 = 16;

impl Work<'_> {
    pub(in crate::partizan) fn make_loopy(&mut self, making: Making) -> Result<Loopy, Error> {
        self.check_often();
        self.memos.loopy.answer(making, Making::value, &mut self.meter, &mut self.forms.memory)
    }

    pub(in crate::partizan) fn is_loopy_at_least(
        &mut self,
        high: &Loopy,
        low: &Loopy,
    ) -> Result<bool, Error> {
        self.check_often();
        let games = [high.clone(), low.clone()];
        let compare = |[high, low]: [Loopy; 2]| async move { high.is_at_least(&low).await };
        self.memos.loopy_order.answer(games, compare, &mut self.meter, &mut self.forms.memory)
    }

    fn check_often(&mut self) {
        self.meter = self.meter.clone().checking_every(STEPS_BETWEEN_CHECKS);
    }

    pub(in crate::partizan) fn loopy_of_form(&mut self, id: Id) -> Result<Loopy, Error> {
        let graph = Graph::explore(id, |&id, side| Ok(self.forms.options(id, side)?.to_vec()))?;
        self.make_loopy(Making::Short(graph))
    }

    /// The short form that `loopy` equals, if there is one.
    pub(in crate::partizan) fn form_of_loopy(
        &mut self,
        loopy: &Loopy,
    ) -> Result<Option<Id>, Error> {
        if loopy.is_stopper() { Ok(self.short_forms(loopy.side(Left))?[ROOT]) } else { Ok(None) }
    }

    /// The short form of each position of `graph` from which no cycle can be reached.
    pub(in crate::partizan) fn short_forms(
        &mut self,
        graph: &Graph,
    ) -> Result<Vec<Option<Id>>, Error> {
        let mut forms = vec![None; graph.len()];
        let mut has_grown = true;
        while has_grown {
            has_grown = false;
            for position in (0..graph.len()).rev() {
                let known = |side| {
                    graph.options(position, side).iter().map(|&option| forms[option]).collect()
                };
                if forms[position].is_none()
                    && let [Some(left), Some(right)] = Side::BOTH.map(known)
                {
                    let options = Sides([left, right]);
                    forms[position] =
                        Some(self.finish(|work, depth| work.canonical(options.clone(), depth))?);
                    has_grown = true;
                }
            }
        }
        Ok(forms)
    }
}
