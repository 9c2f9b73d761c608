//! Why a hidden single has no other place.

use crate::{Cell, CellSet, Grid, Step, Technique};

/// A filled cell, and the open ones that it is the first to keep its digit out of.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Block {
    pub(crate) blocker: Cell,
    pub(crate) blocked: CellSet,
}

impl Grid {
    /// The blocks of a hidden single, the widest first, so that few are needed.
    pub(crate) fn blocks(&self, step: &Step) -> impl Iterator<Item = Block> + use<> {
        let single = step.placement.filter(|_| step.technique == Technique::HiddenSingle);
        let holders = single.map_or(CellSet::EMPTY, |it| self.cells_holding(it.digit));
        let mut rest = (step.houses.cells() & self.open_cells()) - step.cells;
        core::iter::from_fn(move || {
            let blocks = holders.iter().map(|it| Block { blocker: it, blocked: it.peers() & rest });
            let widest = blocks.max_by_key(|it| it.blocked.len())?;
            rest -= widest.blocked;
            (!widest.blocked.is_empty()).then_some(widest)
        })
    }
}
