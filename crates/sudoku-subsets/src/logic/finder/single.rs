//! Naked and hidden singles, found for every digit and house at once.
//!
//! In plain form, a place is a single if `places_in(house).len() == 1`, or if its cell has no other
//! digit. Here the cells that fail the test are found as a mask over the lanes that
//! [`simd`](crate::board::simd) draws, and what the mask leaves is the singles.

use alloc::vec::Vec;
use core::iter;
use core::ops::ControlFlow;

use bachet_core::internal::{Job, baseline_vectors};
use fearless_simd::prelude::*;

use crate::board::simd::{BOX_STARTS, DigitPlanes, Lanes, ROW_STARTS, Vector};
use crate::{Candidate, Digit, Grid, HouseKind, Step, Technique, Techniques};

/// What makes a single.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Alone {
    InCell,
    InHouse(HouseKind),
}

/// A hidden single is easiest to see in a box, so boxes come first.
pub(super) const HIDDEN: [Alone; 3] = [
    Alone::InHouse(HouseKind::Box),
    Alone::InHouse(HouseKind::Row),
    Alone::InHouse(HouseKind::Column),
];

/// Visits each single once, by the first of `reasons` that shows it, then by digit and by cell.
pub(crate) fn each<B>(
    grid: &Grid,
    reasons: &[Alone],
    mut visit: impl FnMut(Step) -> ControlFlow<B>,
) -> ControlFlow<B> {
    let simd = baseline_vectors();
    let (places, mut unseen) = (DigitPlanes::load(simd, grid.places()), grid.open_cells());
    for reason in reasons {
        let singles = reason.singles(&places, Vector::both(simd, unseen)).store();
        for (digit, cells) in Digit::all().zip(singles) {
            unseen -= cells;
            cells.iter().try_for_each(|cell| visit(reason.step(Candidate { cell, digit })))?;
        }
    }
    ControlFlow::Continue(())
}

/// Takes the first single that [`each`] would give, again and again, with the grid in registers.
pub(crate) struct TakeSingles<'a> {
    pub(crate) grid: &'a mut Grid,
    pub(crate) techniques: Techniques,
    pub(crate) record: Option<&'a mut Vec<Step>>,
}

impl Job for TakeSingles<'_> {
    type Output = ();

    #[inline(always)]
    fn run<S: Simd>(mut self, simd: S) {
        let naked = self.techniques.contains(Technique::NakedSingle);
        let hidden = self.techniques.contains(Technique::HiddenSingle);
        let mut places = DigitPlanes::load(simd, self.grid.places());
        let mut open = Vector::both(simd, self.grid.open_cells());
        loop {
            let (reason, placement) = if naked && let Some(it) = Alone::InCell.first(&places, open)
            {
                it
            } else if !hidden {
                break;
            } else if let Some(it) = HIDDEN[0].first(&places, open) {
                it
            } else if let Some(it) = HIDDEN[1].first(&places, open) {
                it
            } else if let Some(it) = HIDDEN[2].first(&places, open) {
                it
            } else {
                break;
            };
            places.place(placement);
            open &= !Vector::both(simd, placement.cell.into());
            if let Some(steps) = &mut self.record {
                // Made after its room is, the step is written in place. A copy would wait for its parts.
                steps.extend(iter::once_with(|| reason.step(placement)));
            }
        }
        *self.grid = self.grid.advanced_to(places.store(), open.halves()[0]);
    }
}

impl Alone {
    #[inline(always)]
    fn step(self, placement: Candidate) -> Step {
        let (technique, houses) = match self {
            Self::InCell => (Technique::NakedSingle, placement.cell.houses()),
            Self::InHouse(kind) => (Technique::HiddenSingle, placement.cell.house(kind).into()),
        };
        Step::placing(technique, houses, placement)
    }

    #[inline(always)]
    fn first<S: Simd>(self, places: &DigitPlanes<S>, open: Vector<S>) -> Option<(Self, Candidate)> {
        Some((self, self.singles(places, open).first()?))
    }

    /// For each digit, the cells of `open` where it is a single for this reason.
    #[inline(always)]
    fn singles<S: Simd>(self, places: &DigitPlanes<S>, open: Vector<S>) -> DigitPlanes<S> {
        let mut singles = *places;
        for cells in &mut singles.0 {
            let crowded = match self {
                Self::InCell => places.coverage().1,
                Self::InHouse(kind) => crowded_houses(*cells, kind),
            };
            *cells = *cells & open & !crowded;
        }
        singles
    }
}

/// The cells of each house of this kind that has several of `places`.
///
/// Subtracting one takes a house's first place away. It would borrow from the next house if there
/// were no place at all, but filled cells count as places, so that takes a contradiction.
#[inline(always)]
fn crowded_houses<S: Simd>(places: Vector<S>, kind: HouseKind) -> Vector<S> {
    const FIRST_ROW: u32 = 0o777;

    // The three rows of each band, folded onto the first.
    let (once, twice) = any_and_several(places, places >> 9, places >> 18);
    match kind {
        HouseKind::Row => (places & (places - ROW_STARTS)).whole_rows(),
        HouseKind::Box => {
            let extra = twice | (once & (once - BOX_STARTS));
            ((extra | (extra >> 1) | (extra >> 2)) & BOX_STARTS).whole_crossings().whole_columns()
        }
        HouseKind::Column => {
            let (_, across) = any_and_several(once, once.next_band(), once.next_band().next_band());
            let columns = across | twice | (twice | twice.next_band()).next_band();
            (columns & FIRST_ROW).whole_columns()
        }
    }
}

#[inline(always)]
fn any_and_several<S: Simd>(a: Vector<S>, b: Vector<S>, c: Vector<S>) -> (Vector<S>, Vector<S>) {
    (a | b | c, (a & b) | ((a | b) & c))
}
