//! From a game's options to its canonical form.

use alloc::vec::Vec;
use core::ops::Range;

use hashbrown::HashMap;

use super::order::by_stops;
use super::{Depth, Options, Work, Worked};
use crate::Hasher;
use crate::partizan::Side::{self, Left, Right};
use crate::partizan::compact::Compact;
use crate::partizan::side::Sides;
use crate::partizan::value::Id;
use crate::partizan::{Dyadic, Error};

/// A game that is no number, and is not yet in the store.
struct Unreduced {
    options: Sides<Options>,
    stops: Sides<Dyadic>,
    /// The answers of [`Work::is_no_better`].
    compared: HashMap<(Id, Side), bool, Hasher>,
}

impl Work<'_> {
    /// The form of the game with these options.
    pub(in crate::partizan) fn canonical(
        &mut self,
        mut options: Sides<Options>,
        depth: Depth,
    ) -> Worked<Id> {
        let stop = |side: Side| {
            let stops = options[side].iter().map(|&option| self.forms.stops(option)[side.other()]);
            if side == Left { stops.max() } else { stops.min() }
        };
        let stops = Sides(Side::BOTH.map(stop));
        if let Some(number) = self.as_number(&options, stops, depth)? {
            return Ok(self.forms.intern_number(number)?);
        }
        for side in Side::BOTH {
            self.drop_dominated(side, &mut options[side], depth)?;
        }
        if let Some(id) = self.forms.find(&options) {
            return Ok(id);
        }
        let stops = Sides(stops.0.map(Option::unwrap_or_default));
        let mut game = Unreduced { options, stops, compared: HashMap::default() };
        let reduced =
            Sides([self.bypass(Left, &mut game, depth)?, self.bypass(Right, &mut game, depth)?]);
        let id = match self.as_compact(&reduced)? {
            Some(id) => id,
            None => self.forms.intern(&reduced, stops)?,
        };
        if self.forms.find(&game.options).is_none() {
            self.forms.add_alias(&game.options, id)?;
        }
        self.step()?;
        Ok(id)
    }

    /// The simplest number that is at most no Left option and at least no Right one, if there is any.
    ///
    /// `stops` are the best that each player's options reach if the other then begins. Every number
    /// between them fits, none outside does, and only the ends need a comparison.
    fn as_number(
        &mut self,
        options: &Sides<Options>,
        stops: Sides<Option<Dyadic>>,
        depth: Depth,
    ) -> Worked<Option<Dyadic>> {
        if stops[Right].is_some() && stops[Left] > stops[Right] {
            return Ok(None);
        }
        let mut ends = Sides([-Dyadic::MAX, Dyadic::MAX]);
        for (side, inwards) in [(Left, Dyadic::STEP), (Right, -Dyadic::STEP)] {
            let Some(stop) = stops[side] else { continue };
            let (number, mut fits) = (self.forms.intern_number(stop)?, true);
            for &option in &options[side] {
                fits = fits && !self.prefers(side, option, number, depth)?;
            }
            if !fits && stops[Left] == stops[Right] {
                return Ok(None);
            }
            ends[side] = if fits { stop } else { stop.plus(inwards)? };
        }
        let simplest = Dyadic::simplest(ends[Left], ends[Right])?;
        // With one player out of moves the answer is an integer, perhaps one that is out of range.
        let is_cut_short = stops.0.contains(&None) && simplest.halvings() > 0;
        if is_cut_short { Err(Error::Overflow.into()) } else { Ok(Some(simplest)) }
    }

    /// Keeps the options that no other is as good as, and sorts them.
    fn drop_dominated(&mut self, side: Side, options: &mut Options, depth: Depth) -> Worked<()> {
        let mut best = Options::new();
        'options: for &option in &*options {
            let mut at = 0;
            while let Some(&rival) = best.get(at) {
                if self.prefers(side, rival, option, depth)? {
                    continue 'options;
                } else if self.prefers(side, option, rival, depth)? {
                    best.swap_remove(at);
                } else {
                    at += 1;
                }
            }
            best.push(option);
        }
        best.sort_unstable();
        *options = best;
        Ok(())
    }

    /// The canonical options of `side`. If the opponent can answer an option with a position that is no
    /// better for `side` than the game was, the option is as good as the moves from there.
    fn bypass(&mut self, side: Side, game: &mut Unreduced, depth: Depth) -> Worked<Options> {
        let (mut open, mut kept) = (game.options[side].clone(), Options::new());
        let (mut next, listed) = (0, open.len());
        'options: while let Some(&option) = open.get(next) {
            next += 1;
            for place in self.forms.places(option, side.other())? {
                let answer = self.forms.option(place);
                if self.is_no_better(side, answer, game, depth)? {
                    for onward in self.forms.options(answer, side)? {
                        open.extend((!open.contains(&onward)).then_some(onward));
                    }
                    continue 'options;
                }
            }
            kept.push(option);
        }
        if open.len() > listed {
            self.drop_dominated(side, &mut kept, depth)?;
        }
        Ok(kept)
    }

    /// Whether `side` likes `game` at least as well as `rival`.
    ///
    /// That fails if the opponent has a move in `game` that `side` likes no more than `rival`, which
    /// the store can say. It also fails if `side` has a move in `rival` that the opponent likes no more
    /// than `game`, which is this question again with the sides exchanged.
    fn is_no_better(
        &mut self,
        side: Side,
        rival: Id,
        game: &mut Unreduced,
        depth: Depth,
    ) -> Worked<bool> {
        let mut path: Vec<(Id, Side, Range<usize>)> = Vec::new();
        let (mut side, mut rival) = (side, rival);
        loop {
            let mut answer = match self.is_no_better_at_once(side, rival, game, depth)? {
                Some(answer) => answer,
                None => {
                    path.push((rival, side, self.forms.places(rival, side)?));
                    false
                }
            };
            (rival, side) = loop {
                let Some((rival, side, places)) = path.last_mut() else { return Ok(answer) };
                if let Some(place) = places.next().filter(|_| !answer) {
                    break (self.forms.option(place), side.other());
                }
                answer = !answer;
                game.compared.insert((*rival, *side), answer);
                path.pop();
            };
        }
    }

    /// The answer of [`is_no_better`](Self::is_no_better), unless it needs the options of `rival`.
    fn is_no_better_at_once(
        &mut self,
        side: Side,
        rival: Id,
        game: &Unreduced,
        depth: Depth,
    ) -> Worked<Option<bool>> {
        let stops = self.forms.stops(rival);
        let known =
            if side == Left { by_stops(stops, game.stops) } else { by_stops(game.stops, stops) };
        if let Some(answer) = known.or_else(|| game.compared.get(&(rival, side)).copied()) {
            return Ok(Some(answer));
        }
        for &option in &game.options[side.other()] {
            if self.prefers(side, rival, option, depth)? {
                return Ok(Some(false));
            }
        }
        Ok(self.forms.number(rival).map(|_| true))
    }

    /// The compact form that has these canonical options, if there is one.
    fn as_compact(&mut self, options: &Sides<Options>) -> Result<Option<Id>, Error> {
        let compact = |option: &Id| self.forms.compact(*option);
        if !options.0.iter().flatten().all(|option| compact(option).is_some()) {
            return Ok(None);
        }
        let [Some(left), Some(right)] =
            options.0.each_ref().map(|side| side.first().and_then(compact))
        else {
            return Ok(None);
        };
        let one_more = |ups| Compact { ups, star: 1, ..Compact::default() };
        let guess = if left.number != right.number {
            return Ok(None);
        } else if options[Left] == options[Right] {
            Compact { ups: 0, star: options[Left].len() as u64, ..left }
        } else if options[Right].len() == 1
            && left.ups == 0
            && right.ups >= 0
            && (left.star == 0 || options[Left].len() > 1)
        {
            right.plus(one_more(1))?
        } else {
            left.plus(one_more(-1))?
        };
        let id = self.forms.intern_compact(guess)?;
        Ok((self.forms.options(id, Left)? == options[Left]
            && self.forms.options(id, Right)? == options[Right])
            .then_some(id))
    }
}
