//! Counting by backtracking, for orders up to 4 and the rarer kinds of order 5.

use alloc::vec;
use alloc::vec::Vec;

use bachet_core::internal::Meter;

use crate::search::complete::{Backtrack, Problem};
use crate::{Cell, Kind, Line, Stopped, Symmetry};

/// About a tenth of a millisecond.
const STEPS_BETWEEN_CHECKS: usize = 1 << 12;

/// A unit that was stopped. It is kept, or slices of less time than a unit takes would never end.
#[derive(Clone, Debug)]
pub(super) struct Begun {
    unit: u64,
    search: Backtrack,
    found: u64,
}

/// A unit puts 1 in one cell, and one other number in the next cell.
#[derive(Clone, Debug)]
pub(super) struct BySearch {
    order: usize,
    lines: Vec<Line>,
    /// Cells for the 1, each with the number of cells that would give the same count.
    orbits: Vec<(usize, u64)>,
}

impl BySearch {
    pub(super) fn new(order: usize, kind: Kind) -> Self {
        let Some(lines) = kind.lines(order) else {
            return Self { order, lines: Vec::new(), orbits: Vec::new() };
        };
        let representative = |cell: Cell| {
            let images = Symmetry::ALL.iter().map(|symmetry| symmetry.source(cell, order));
            let Cell { row, column } = images.min().unwrap_or(cell);
            match kind {
                // These kinds survive wrapped shifts.
                Kind::Semimagic | Kind::Panmagic | Kind::MostPerfect => 0,
                // This one survives any exchange of two rows together with the two that face them.
                Kind::Associative if 2 * column + 1 < order => 0,
                Kind::Associative if row < column => column,
                _ => row * order + column,
            }
        };
        let mut sizes = vec![0; order * order];
        Cell::all(order).for_each(|cell| sizes[representative(cell)] += 1);
        let orbits = sizes.into_iter().enumerate().filter(|&(_, size)| size > 0).collect();
        Self { order, lines, orbits }
    }

    pub(super) fn units(&self) -> u64 {
        (self.orbits.len() * self.choices()) as u64
    }

    /// How many times the units count each square.
    pub(super) const fn images(&self) -> u128 {
        if self.order == 1 { 1 } else { 8 }
    }

    pub(super) fn count(
        &self,
        begun: &mut Option<Begun>,
        unit: u64,
        meter: &Meter,
    ) -> Result<u128, Stopped> {
        let Begun { mut search, mut found, .. } =
            begun.take().filter(|it| it.unit == unit).unwrap_or_else(|| self.begin(unit));
        let mut steps = 0_usize;
        while !search.is_finished() {
            steps += 1;
            if steps.is_multiple_of(STEPS_BETWEEN_CHECKS)
                && let Err(why) = meter.check_cancelled()
            {
                *begun = Some(Begun { unit, search, found });
                return Err(why);
            }
            found += u64::from(search.step());
        }
        let (_, weight) = self.orbits[unit as usize / self.choices()];
        Ok((found * weight).into())
    }

    fn begin(&self, unit: u64) -> Begun {
        let cells = self.order * self.order;
        let (cell, _) = self.orbits[unit as usize / self.choices()];
        let mut clues = vec![None; cells];
        clues[(cell + 1) % cells] = Some((unit as usize % self.choices()) as i64 + 2);
        clues[cell] = Some(1);
        let search = Backtrack::new(&Problem::normal(self.order, clues, self.lines.clone()));
        Begun { unit, search, found: 0 }
    }

    /// The numbers that the next cell can hold. At order 1 it is the same cell.
    fn choices(&self) -> usize {
        (self.order * self.order - 1).max(1)
    }
}
