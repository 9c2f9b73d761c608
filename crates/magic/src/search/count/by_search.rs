//! Counting by backtracking, for orders up to 4 and the rarer kinds of order 5.

use alloc::vec;
use alloc::vec::Vec;

use crate::search::complete::{Backtrack, Problem};
use crate::{Cell, Kind, Line, Symmetry};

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

    pub(super) fn count(&self, unit: u64) -> u64 {
        let (cells, unit) = (self.order * self.order, unit as usize);
        let (cell, weight) = self.orbits[unit / self.choices()];
        let mut clues = vec![None; cells];
        clues[(cell + 1) % cells] = Some((unit % self.choices()) as i64 + 2);
        clues[cell] = Some(1);
        let mut search = Backtrack::new(&Problem::normal(self.order, clues, self.lines.clone()));
        let mut found = 0;
        while !search.is_finished() {
            found += u64::from(search.step());
        }
        found * weight
    }

    /// The numbers that the next cell can hold. At order 1 it is the same cell.
    fn choices(&self) -> usize {
        (self.order * self.order - 1).max(1)
    }
}
