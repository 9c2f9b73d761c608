//! Temperature, cooling, and the atomic weight of what is too small to have a temperature.

use alloc::vec::Vec;

use super::work::Question;
use super::{Depth, Work, Worked};
use crate::partizan::Side::{self, Left, Right};
use crate::partizan::compact::Compact;
use crate::partizan::side::Sides;
use crate::partizan::value::Id;
use crate::partizan::{Dyadic, Error, Thermograph};

impl Work<'_> {
    pub(super) fn thermograph(&mut self, id: Id, depth: Depth) -> Worked<Thermograph> {
        if let Some(compact) = self.forms.compact(id) {
            let temperature =
                if compact.is_number() { -compact.number.unit() } else { Dyadic::ZERO };
            return Ok(Thermograph::mast(compact.number, temperature));
        } else if let Some(thermograph) = self.memos.thermographs.get(&id) {
            return Ok(thermograph.clone());
        }
        let depth = self.begin(Question::Thermograph(id), depth)?;
        let mut options = Sides::<Vec<Thermograph>>::default();
        for side in Side::BOTH {
            for option in self.forms.options(id, side)? {
                options[side].push(self.thermograph(option, depth)?);
            }
        }
        let thermograph = Thermograph::from_options(&options)?;
        let walls = Side::BOTH.map(|side| size_of_val(thermograph.wall(side)));
        self.memos.corner_bytes += walls[0] + walls[1];
        self.memos.thermographs.insert(id, thermograph.clone());
        self.step()?;
        Ok(thermograph)
    }

    pub(super) fn cooled(&mut self, id: Id, by: Dyadic, depth: Depth) -> Worked<Id> {
        if by == Dyadic::ZERO {
            return Ok(id);
        } else if let Some(&cooled) = self.memos.cooled.get(&(id, by)) {
            return Ok(cooled);
        }
        let depth = self.begin(Question::Cooled(id, by), depth)?;
        let thermograph = self.thermograph(id, depth)?;
        let cooled = if by > thermograph.temperature() {
            self.forms.intern_number(thermograph.mean())?
        } else {
            self.taxed(id, by, depth, |work, option| work.cooled(option, by, depth))?.0
        };
        self.memos.cooled.insert((id, by), cooled);
        self.step()?;
        Ok(cooled)
    }

    pub(super) fn atomic_weight(&mut self, id: Id, depth: Depth) -> Worked<Id> {
        if let Some(Compact { ups, .. }) = self.forms.compact(id) {
            return Ok(self
                .forms
                .intern_number(Dyadic::new(ups.into(), 1).ok_or(Error::Overflow)?)?);
        } else if let Some(&weight) = self.memos.atomic_weights.get(&id) {
            return Ok(weight);
        }
        let depth = self.begin(Question::AtomicWeight(id), depth)?;
        let (mut weight, options) =
            self.taxed(id, 2.into(), depth, |work, option| work.atomic_weight(option, depth))?;
        // An integer is the exception. It goes as far as it can for the side that beats a remote star.
        if self.forms.number(weight).is_some_and(|number| number.halvings() == 0) {
            let star = self.forms.traits(id).largest_star.saturating_add(1);
            let remote = self.forms.intern_compact(Compact { star, ..Compact::default() })?;
            let integer = if self.is_at_most(remote, id, depth)? {
                self.furthest_integer(Left, &options[Right], depth)?
            } else if self.is_at_most(id, remote, depth)? {
                self.furthest_integer(Right, &options[Left], depth)?
            } else {
                Dyadic::ZERO
            };
            weight = self.forms.intern_number(integer)?;
        }
        self.memos.atomic_weights.insert(id, weight);
        self.step()?;
        Ok(weight)
    }

    /// The game {f(Gᴸ) − `tax` | f(Gᴿ) + `tax`}, and those options.
    fn taxed(
        &mut self,
        id: Id,
        tax: Dyadic,
        depth: Depth,
        mut f: impl FnMut(&mut Self, Id) -> Worked<Id>,
    ) -> Worked<(Id, Sides<super::Options>)> {
        let taxes = Sides([self.forms.intern_number(-tax)?, self.forms.intern_number(tax)?]);
        let options = self.map_options(id, |work, side, option| {
            let changed = f(work, option)?;
            work.sum(changed, taxes[side], depth)
        })?;
        Ok((self.canonical(options.clone(), depth)?, options))
    }

    /// The best integer for `side` that it does not like as well as any of `bounds`.
    fn furthest_integer(&mut self, side: Side, bounds: &[Id], depth: Depth) -> Worked<Dyadic> {
        let signed = |number: Dyadic| if side == Left { number } else { -number };
        let mut furthest = Dyadic::MAX;
        for &bound in bounds {
            let integer = signed(self.forms.stops(bound)[side]).floor()?;
            let id = self.forms.intern_number(signed(integer))?;
            let is_too_far = self.prefers(side, id, bound, depth)?;
            furthest = furthest.min(if is_too_far { integer.plus(-Dyadic::ONE)? } else { integer });
        }
        Ok(signed(furthest))
    }
}
