//! The search for the basic steps.

mod fish;
mod locked;
pub(crate) mod matching;
pub(crate) mod pigeonhole;
pub(crate) mod single;
mod subset;
pub(crate) mod view;

use core::ops::ControlFlow;

use self::single::Alone;
use self::view::Views;
use crate::logic::technique::Pattern;
use crate::{Grid, Step, SubsetKind, Technique, Techniques};

/// Looks for steps in one state of a grid, and shares the work between techniques.
///
/// In a grid with a contradiction the steps mean nothing, but each still removes a candidate.
pub(crate) struct Finder<'a> {
    grid: &'a Grid,
    views: Views<'a>,
}

impl<'a> Finder<'a> {
    #[inline]
    pub(crate) fn new(grid: &'a Grid) -> Self {
        Self { grid, views: Views::new(grid) }
    }

    /// Shows `visit` the steps of one technique until it breaks. A step may come twice.
    pub(crate) fn each<B>(
        &self,
        technique: Technique,
        visit: impl FnMut(Step) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let grid = self.grid;
        match technique.pattern() {
            Pattern::Subset(SubsetKind::Naked, 1) => single::each(grid, &[Alone::InCell], visit),
            Pattern::Subset(SubsetKind::Hidden, 1) => single::each(grid, &single::HIDDEN, visit),
            Pattern::Pointing | Pattern::Claiming => locked::each(grid, technique, visit),
            Pattern::Subset(kind, size) => subset::each(&self.views, technique, kind, size, visit),
            Pattern::Fish(size) => fish::each(&self.views, technique, size, visit),
            Pattern::Proved => ControlFlow::Continue(()),
        }
    }

    /// The first step of the smallest basic technique that has one.
    pub(crate) fn first(&self, techniques: Techniques) -> Option<Step> {
        (techniques & Techniques::BASIC)
            .iter()
            .find_map(|it| self.each(it, ControlFlow::Break).break_value())
    }
}
