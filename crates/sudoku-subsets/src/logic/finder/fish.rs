//! Fish: for one digit, the pigeons are rows and the holes columns, or the reverse.

use core::ops::ControlFlow;

use super::pigeonhole::{self, Confined};
use super::view::Views;
use crate::HouseKind::{Column, Row};
use crate::board::set::ones;
use crate::{Digit, House, Step, Technique};

pub(super) fn each<B>(
    views: &Views<'_>,
    technique: Technique,
    size: usize,
    mut visit: impl FnMut(Step) -> ControlFlow<B>,
) -> ControlFlow<B> {
    let lines = |kind, indices| ones(indices).map(|index| House::of(kind, index)).collect();
    for digit in Digit::all() {
        for (base, cover) in [(Row, Column), (Column, Row)] {
            let matrix = views.lines(base, digit);
            for Confined { pigeons, holes } in pigeonhole::search(&matrix, size) {
                let (base, cover) = (lines(base, pigeons), lines(cover, holes));
                visit(Step::covering(views.grid, technique, digit, base, cover))?;
            }
        }
    }
    ControlFlow::Continue(())
}
