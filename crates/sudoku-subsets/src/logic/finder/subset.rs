//! Naked and hidden subsets: the pigeons are a house's cells and the holes its digits, or the reverse.

use core::ops::ControlFlow;

use super::pigeonhole::{self, Confined};
use super::view::Views;
use crate::{DigitSet, House, Step, SubsetKind, Technique};

pub(super) fn each<B>(
    views: &Views<'_>,
    technique: Technique,
    kind: SubsetKind,
    size: usize,
    mut visit: impl FnMut(Step) -> ControlFlow<B>,
) -> ControlFlow<B> {
    for (house, matrix) in House::all().zip(views.houses(kind)) {
        for Confined { pigeons, holes } in pigeonhole::search(matrix, size) {
            visit(match kind {
                SubsetKind::Naked => {
                    Step::naked(views.grid, technique, house.cells_at(pigeons), DigitSet(holes))
                }
                SubsetKind::Hidden => {
                    let (cells, digits) = (house.cells_at(holes), DigitSet(pigeons));
                    Step::hidden(views.grid, technique, house, cells, digits)
                }
            })?;
        }
    }
    ControlFlow::Continue(())
}
