//! Sums and negatives.

use super::work::{Question, pair};
use super::{Depth, Options, Work, Worked, ZERO};
use crate::partizan::Side::{self, Left, Right};
use crate::partizan::side::Sides;
use crate::partizan::value::Id;
use crate::partizan::{Error, MAX_EXPANDED};

impl Work<'_> {
    #[inline]
    pub(in crate::partizan) fn sum(&mut self, a: Id, b: Id, depth: Depth) -> Worked<Id> {
        let (a, b) = (a.min(b), a.max(b));
        if a == ZERO {
            return Ok(b);
        }
        match self.memos.sums.get(&pair(a, b)) {
            Some(&sum) => Ok(sum),
            None => self.new_sum(a, b, depth),
        }
    }

    pub(in crate::partizan) fn difference(&mut self, a: Id, b: Id, depth: Depth) -> Worked<Id> {
        let negative = self.negative(b, depth)?;
        self.sum(a, negative, depth)
    }

    fn new_sum(&mut self, a: Id, b: Id, depth: Depth) -> Worked<Id> {
        let depth = self.begin(Question::Sum(a, b), depth)?;
        let sum = match [a, b].map(|id| self.forms.compact(id)) {
            [Some(a), Some(b)] => self.forms.intern_compact(a.plus(b)?)?,
            [Some(compact), _] | [_, Some(compact)]
                if compact.ups.unsigned_abs().max(compact.star) > MAX_EXPANDED =>
            {
                return Err(Error::TooLargeToExpand.into());
            }
            [Some(compact), _] if compact.is_number() => self.translated(b, a, depth)?,
            [_, Some(compact)] if compact.is_number() => self.translated(a, b, depth)?,
            _ => {
                let mut options =
                    self.map_options(a, |work, _, option| work.sum(option, b, depth))?;
                let more = self.map_options(b, |work, _, option| work.sum(a, option, depth))?;
                Side::BOTH
                    .into_iter()
                    .for_each(|side| options[side].extend_from_slice(&more[side]));
                self.canonical(options, depth)?
            }
        };
        self.memos.sums.insert(pair(a, b), sum);
        self.step()?;
        Ok(sum)
    }

    /// Nobody moves in a number while there is another game to move in, so adding one only shifts the
    /// form, which stays canonical.
    fn translated(&mut self, id: Id, number: Id, depth: Depth) -> Worked<Id> {
        let mut options =
            self.map_options(id, |work, _, option| work.sum(option, number, depth))?;
        options.0.iter_mut().for_each(|side| side.sort_unstable());
        let (stops, by) = (self.forms.stops(id), self.forms.stops(number)[Left]);
        Ok(self.forms.intern(&options, Sides([stops[Left].plus(by)?, stops[Right].plus(by)?]))?)
    }

    pub(in crate::partizan) fn negative(&mut self, id: Id, depth: Depth) -> Worked<Id> {
        if let Some(compact) = self.forms.compact(id) {
            return Ok(self.forms.intern_compact(-compact)?);
        } else if let Some(&negative) = self.memos.negatives.get(&id) {
            return Ok(negative);
        }
        let depth = self.begin(Question::Negative(id), depth)?;
        let mut options = self.map_options(id, |work, _, option| work.negative(option, depth))?;
        options.0.reverse();
        options.0.iter_mut().for_each(|side| side.sort_unstable());
        let stops = self.forms.stops(id);
        let negative = self.forms.intern(&options, Sides([-stops[Right], -stops[Left]]))?;
        self.memos.negatives.extend([(id, negative), (negative, id)]);
        self.step()?;
        Ok(negative)
    }

    /// What `change` makes of each option of `id`.
    pub(super) fn map_options(
        &mut self,
        id: Id,
        mut change: impl FnMut(&mut Self, Side, Id) -> Worked<Id>,
    ) -> Worked<Sides<Options>> {
        let mut changed = Sides::<Options>::default();
        for side in Side::BOTH {
            for place in self.forms.places(id, side)? {
                let option = self.forms.option(place);
                changed[side].push(change(self, side, option)?);
            }
        }
        Ok(changed)
    }
}
