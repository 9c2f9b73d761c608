//! What is written in each cell of a game, and the moves that led there.

use alloc::boxed::Box;
use alloc::vec;
use alloc::vec::Vec;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Change<W> {
    /// In reading order.
    pub(crate) cell: usize,
    before: W,
    pub(crate) after: W,
}

/// `W` is what a player can write in one cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct History<W> {
    cells: Vec<W>,
    moves: Vec<Box<[Change<W>]>>,
    /// The moves from here on have been taken back.
    made: usize,
}

impl<W: Copy + Eq> History<W> {
    pub(crate) fn new(cells: usize, blank: W) -> Self {
        Self { cells: vec![blank; cells], moves: Vec::new(), made: 0 }
    }

    pub(crate) fn at(&self, cell: usize) -> W {
        self.cells[cell]
    }

    /// Every move, with those that were taken back last.
    pub(crate) fn moves(&self) -> &[Box<[Change<W>]>] {
        &self.moves
    }

    pub(crate) fn undone(&self) -> usize {
        self.moves.len() - self.made
    }

    /// Makes a move, and says whether it changed anything. If not, it is no move.
    pub(crate) fn record(&mut self, writings: impl IntoIterator<Item = (usize, W)>) -> bool {
        let changes: Box<[Change<W>]> = (writings.into_iter())
            .filter_map(|(cell, after)| {
                let before = core::mem::replace(&mut self.cells[cell], after);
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

    pub(crate) fn undo(&mut self) -> bool {
        let Some(last) = self.made.checked_sub(1) else { return false };
        self.moves[last].iter().rev().for_each(|it| self.cells[it.cell] = it.before);
        self.made = last;
        true
    }

    pub(crate) fn redo(&mut self) -> bool {
        let Some(next) = self.moves.get(self.made) else { return false };
        next.iter().for_each(|it| self.cells[it.cell] = it.after);
        self.made += 1;
        true
    }

    /// Makes the moves of a stored game again, and takes the last `undone` of them back.
    #[cfg(feature = "serde")]
    pub(crate) fn replay(
        &mut self,
        moves: Vec<Vec<(usize, W)>>,
        undone: u64,
    ) -> Result<(), &'static str> {
        if !moves.into_iter().all(|writings| self.record(writings)) {
            return Err("a move must change something");
        }
        (0..undone).all(|_| self.undo()).then_some(()).ok_or("more moves are undone than were made")
    }
}
