//! Misère verdicts while play stays in one component, stopping at the first winning move.

use alloc::vec::{self, Vec};
use core::hash::Hash;

use bachet_core::internal::Meter;
use hashbrown::HashMap;

use crate::impartial::halt::{Cycle, Halt};
use crate::{Game, Hasher, Verdict};

/// Options are listed this many at first, so that a huge list need not be read to its end.
const FIRST_BATCH: usize = 128;

/// The verdict on each component that has been entered, or `None` while it is on the path.
#[derive(Clone, Debug)]
pub(in crate::impartial) struct Single<P>(HashMap<P, Option<Verdict>, Hasher>);

struct Frame<P> {
    component: P,
    /// The listed options that are still to be tried, each as its components.
    untried: vec::IntoIter<Vec<P>>,
    listed: usize,
    is_listed: bool,
}

impl<P: Clone + Eq + Hash> Single<P> {
    pub(in crate::impartial) fn new() -> Self {
        Self(HashMap::default())
    }

    /// The verdict on `position`. Sums of several components are left to `judge_sum`.
    pub(in crate::impartial) fn verdict(
        &mut self,
        game: &impl Game<Position = P>,
        position: &P,
        meter: &mut Meter,
        judge_sum: impl FnMut(Vec<P>, &mut Meter) -> Result<Verdict, Halt<P>>,
    ) -> Result<Verdict, Halt<P>> {
        let mut path = Vec::new();
        let verdict = self.search(game, game.components(position), &mut path, meter, judge_sum);
        for frame in path {
            self.0.remove(&frame.component);
        }
        verdict
    }

    fn search(
        &mut self,
        game: &impl Game<Position = P>,
        mut parts: Vec<P>,
        path: &mut Vec<Frame<P>>,
        meter: &mut Meter,
        mut judge_sum: impl FnMut(Vec<P>, &mut Meter) -> Result<Verdict, Halt<P>>,
    ) -> Result<Verdict, Halt<P>> {
        loop {
            // The verdict on the option just tried. A new frame has as yet found no loss.
            let mut verdict = match <[P; 1]>::try_from(parts) {
                Ok([component]) => self.enter(component, path)?.unwrap_or(Verdict::Win),
                Err(parts) => judge_sum(parts, meter)?,
            };
            parts = loop {
                let Some(frame) = path.last_mut() else { return Ok(verdict) };
                if verdict == Verdict::Win {
                    if let Some(parts) = frame.untried.next() {
                        break parts;
                    } else if !frame.is_listed {
                        verdict = self.list(game, frame, meter)?;
                        continue;
                    }
                }
                verdict = Verdict::win_if(verdict == Verdict::Loss || frame.listed == 0);
                self.0.extend(path.pop().map(|frame| (frame.component, Some(verdict))));
            };
        }
    }

    /// The verdict on `component` if it is known. Otherwise it gets a frame.
    fn enter(
        &mut self,
        component: P,
        path: &mut Vec<Frame<P>>,
    ) -> Result<Option<Verdict>, Cycle<P>> {
        match self.0.get(&component) {
            Some(None) => {
                Err(Cycle::closed_by(&component, path.iter().map(|frame| &frame.component)))
            }
            Some(&verdict) => Ok(verdict),
            None => {
                self.0.insert(component.clone(), None);
                let untried = Vec::new().into_iter();
                path.push(Frame { component, untried, listed: 0, is_listed: false });
                Ok(None)
            }
        }
    }

    /// Lists more options, and answers `Loss` as soon as one is known to be lost.
    fn list(
        &self,
        game: &impl Game<Position = P>,
        frame: &mut Frame<P>,
        meter: &mut Meter,
    ) -> Result<Verdict, Halt<P>> {
        let (mut untried, end) = (Vec::new(), frame.listed.saturating_mul(4).max(FIRST_BATCH));
        for option in game.options(&frame.component).into_iter().take(end).skip(frame.listed) {
            meter.tick()?;
            frame.listed += 1;
            let parts = game.components(&option);
            match if let [component] = &parts[..] { self.0.get(component) } else { None } {
                Some(Some(Verdict::Loss)) => return Ok(Verdict::Loss),
                Some(Some(Verdict::Win)) => {}
                _ => untried.push(parts),
            }
        }
        // A sum takes a search of all that follows it, so it is tried last.
        untried.sort_by_cached_key(|parts| {
            (parts.len() > 1, parts.iter().map(|part| game.difficulty(part)).max())
        });
        (frame.untried, frame.is_listed) = (untried.into_iter(), frame.listed < end);
        Ok(Verdict::Win)
    }
}
