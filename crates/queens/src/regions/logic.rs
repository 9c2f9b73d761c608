//! The deductions that need no supposing, and the grade of a puzzle.

use super::board::{Board, Kind, LOOSE, State};
use super::squares::Squares;
use super::{Difficulty, MAX_SIZE};
use crate::arithmetic::ones;

/// For each unit of one kind, a bit for each unit of another that shares an open square with it. The
/// last entry is for the squares that are in no region yet.
type Crossings = [u32; LOOSE as usize + 1];

/// Some units whose open squares all lie in as many units of another kind. Those need as many
/// queens, so their other squares close.
#[derive(Clone, Copy, Debug)]
pub(super) struct Confinement {
    pub(super) confined: (Kind, u32),
    pub(super) within: (Kind, u32),
    pub(super) closes: Squares,
}

impl Board {
    /// The smallest confinement that closes a square.
    pub(super) fn confinement(&self, state: &State) -> Option<Confinement> {
        let pairs = [Kind::Rank, Kind::File]
            .into_iter()
            .flat_map(|line| [(Kind::Region, line), (line, Kind::Region)]);
        let all = pairs
            .filter_map(|(confined, within)| self.confinements(state, confined, within))
            .flatten();
        all.min_by_key(|found| (found.confined.1.count_ones(), found.confined.0 != Kind::Region))
    }

    /// Closes all that one round of confinements does, or gives `None` if some regions have fewer lines
    /// than they need. Lines confined to regions would add nothing: the other regions are then confined
    /// to the other lines.
    pub(super) fn confine(&self, state: &mut State) -> Option<()> {
        for line in [Kind::Rank, Kind::File] {
            state.open = self
                .confinements(state, Kind::Region, line)?
                .fold(state.open, |open, found| open - found.closes);
        }
        Some(())
    }

    /// For each empty unit of the kind `confined`, the least confinement that holds it, if that closes
    /// anything; or `None` if the units of the two kinds cannot be paired off.
    ///
    /// Pair them off in any way. A confined set uses up exactly its own partners, so with each unit it
    /// must hold the partner of every unit that this one crosses. No subsets need be tried.
    fn confinements(
        &self,
        state: &State,
        confined: Kind,
        within: Kind,
    ) -> Option<impl Iterator<Item = Confinement> + use<'_>> {
        let (open, mut crossings) = (state.open, Crossings::default());
        open.visit(self.size, |square| {
            crossings[self.place(square, confined)] |=
                1 << self.place(square, within) & !(1 << LOOSE);
        });
        let mut partners = [None; MAX_SIZE];
        let units = ones(state.empty(confined).into());
        units.clone().all(|unit| pair_off(unit, &crossings, &mut partners, &mut 0)).then_some(())?;
        let squares = move |kind, units: u32| {
            ones(units.into())
                .fold(Squares::default(), |all, place| all | self.squares(self.unit(kind, place)))
        };
        let empty = state.empty(confined);
        Some(units.filter_map(move |unit| {
            let (mut held, mut used, mut fresh) = (0, 0, 1u32 << unit);
            while fresh != 0 {
                held |= fresh;
                let crossed =
                    ones(fresh.into()).fold(0, |crossed, unit| crossed | crossings[unit]) & !used;
                used |= crossed;
                fresh = ones(crossed.into())
                    .filter_map(|other| partners[other])
                    .fold(0, |units, unit| units | 1 << unit)
                    & !held;
            }
            let others = ones((empty & !held).into())
                .fold(crossings[usize::from(LOOSE)], |all, other| all | crossings[other]);
            (others & used != 0).then(|| {
                let closes = (open & squares(within, used)) - squares(confined, held);
                Confinement { confined: (confined, held), within: (within, used), closes }
            })
        }))
    }

    /// Each empty unit with the open squares from which a queen would close all of its own.
    pub(super) fn smotherings(
        &self,
        state: &State,
    ) -> impl Iterator<Item = (usize, Squares)> + use<'_> {
        let open = state.open;
        self.empty_units(state).filter_map(move |unit| {
            let narrow = |all: Squares, square| {
                Some(all & self.closed_by(square)).filter(|all| !all.is_empty())
            };
            Some((
                unit,
                (open & self.squares(unit)).iter().try_fold(open - self.squares(unit), narrow)?,
            ))
        })
    }

    /// Whether a queen on `square` leads, by forced queens alone, to a unit with no square.
    fn fails_by_force(&self, mut state: State, mut square: usize) -> bool {
        loop {
            self.put_queen(&mut state, square);
            let Some((_, choices)) = self.tightest(&state) else { return false };
            match (choices.iter().next(), choices.len()) {
                (Some(only), 1) => square = only,
                (_, count) => return count == 0,
            }
        }
    }

    /// The hardest step that the whole puzzle needs, unless that is above `ceiling`.
    pub(super) fn grade(&self, ceiling: Difficulty) -> Option<Difficulty> {
        let mut state = self.start();
        let all = state.open;
        self.settle(&mut state, all, ceiling)
    }

    /// Deduces until no square of `goal` is open, and gives the hardest step that this needs; or `None`
    /// if it needs one above `ceiling`, or a proof by cases. The puzzle must have a solution.
    pub(super) fn settle(
        &self,
        state: &mut State,
        goal: Squares,
        ceiling: Difficulty,
    ) -> Option<Difficulty> {
        let mut hardest = Difficulty::Easy;
        while !(state.open & goal).is_empty() {
            let (_, choices) = self.tightest(state)?;
            if choices.len() == 1 {
                choices.iter().for_each(|only| self.put_queen(state, only));
                continue;
            }
            let before = state.open;
            let levels = Difficulty::ALL[1..].iter().take_while(|&&level| level <= ceiling);
            let used = levels.copied().find(|&level| {
                self.close_some(state, level);
                state.open != before
            });
            hardest = hardest.max(used?);
        }
        Some(hardest)
    }

    fn close_some(&self, state: &mut State, level: Difficulty) {
        match level {
            Difficulty::Easy => {}
            Difficulty::Medium => self.confine(state).unwrap_or(()),
            Difficulty::Hard => {
                state.open =
                    self.smotherings(state).fold(state.open, |open, (_, closes)| open - closes);
            }
            Difficulty::Expert => {
                // A unit with two squares has the best chance, and one that fails places a queen.
                let pairs = self.empty_units(state).map(|unit| self.squares(unit) & state.open);
                let likely = pairs
                    .filter(|squares| squares.len() == 2)
                    .fold(Squares::default(), |all, pair| all | pair);
                let mut squares = likely.iter().chain((state.open - likely).iter());
                let failing = squares.find(|&square| self.fails_by_force(*state, square));
                state.open = state.open - failing.into_iter().collect();
            }
        }
    }
}

/// Finds `unit` a partner, moving others on if it must. It is as deep as there are units.
fn pair_off(
    unit: usize,
    crossings: &Crossings,
    partners: &mut [Option<usize>; MAX_SIZE],
    tried: &mut u32,
) -> bool {
    let free = ones(crossings[unit].into()).find(|&other| partners[other].is_none());
    let found = free.or_else(|| {
        ones(crossings[unit].into()).find(|&other| {
            let is_new = *tried >> other & 1 == 0;
            *tried |= 1 << other;
            is_new
                && partners[other].is_none_or(|rival| pair_off(rival, crossings, partners, tried))
        })
    });
    found.map(|other| partners[other] = Some(unit)).is_some()
}
