//! What is written in each cell, and the moves that led there.

use alloc::boxed::Box;
use alloc::vec::Vec;

use crate::{Cell, Digit, DigitSet};

/// What the player has written in one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Writing {
    pub(crate) entry: Option<Digit>,
    pub(crate) notes: DigitSet,
}

impl Writing {
    pub(super) const NONE: Self = Self { entry: None, notes: DigitSet::EMPTY };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Change {
    pub(crate) cell: Cell,
    before: Writing,
    pub(crate) after: Writing,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct History {
    cells: [Writing; 81],
    moves: Vec<Box<[Change]>>,
    /// The moves from here on have been taken back.
    made: usize,
}

impl History {
    pub(super) fn new() -> Self {
        Self { cells: [Writing::NONE; 81], moves: Vec::new(), made: 0 }
    }

    pub(super) fn at(&self, cell: Cell) -> Writing {
        self.cells[cell.index()]
    }

    /// Every move, with those that were taken back last.
    pub(crate) fn moves(&self) -> &[Box<[Change]>] {
        &self.moves
    }

    pub(crate) fn undone(&self) -> usize {
        self.moves.len() - self.made
    }

    /// Makes a move, and says whether it changed anything. If not, it is no move.
    pub(crate) fn record(&mut self, writings: impl IntoIterator<Item = (Cell, Writing)>) -> bool {
        let changes: Box<[Change]> = (writings.into_iter())
            .filter_map(|(cell, after)| {
                let before = core::mem::replace(&mut self.cells[cell.index()], after);
                (before != after).then_some(Change { cell, before, after })
            })
            .collect();
        if changes.is_empty() {
            return false;
        }
        self.moves.truncate(self.made);
        self.moves.push(changes);
        self.made += 1;
        true
    }

    pub(super) fn undo(&mut self) -> bool {
        let Some(last) = self.made.checked_sub(1) else { return false };
        self.moves[last].iter().rev().for_each(|it| self.cells[it.cell.index()] = it.before);
        self.made = last;
        true
    }

    pub(super) fn redo(&mut self) -> bool {
        let Some(next) = self.moves.get(self.made) else { return false };
        next.iter().for_each(|it| self.cells[it.cell.index()] = it.after);
        self.made += 1;
        true
    }
}
