//! The steps up to 4.0: singles, locked candidates, pairs, triples and the smaller fish.

use core::ops::ControlFlow;

use crate::HouseKind::{Box, Column, Row};
use crate::logic::finder::Finder;
use crate::logic::finder::single::{self, Alone};
use crate::{Candidate, Grid, House, HouseKind, Step, Technique, Techniques};

/// In whatever order these are taken, they end in the grid that the rules here end in.
pub(super) const TECHNIQUES: Techniques = (Techniques::BASIC.without(Technique::Jellyfish))
    .without(Technique::NakedQuad)
    .without(Technique::HiddenQuad);

#[derive(Clone, Copy)]
enum Rule {
    LastCell,
    HiddenSingle(HouseKind),
    /// A step that uncovers a hidden single at once. Only the single is taken.
    Direct(Technique),
    Plain(Technique),
}

pub(super) const HARDEST_HIDDEN_SINGLE: u8 = 15;

/// The rules in the order that they are tried, with their ratings in tenths.
const SCALE: [(u8, Rule); 17] = [
    (10, Rule::LastCell),
    (12, Rule::HiddenSingle(Box)),
    (HARDEST_HIDDEN_SINGLE, Rule::HiddenSingle(Column)),
    (HARDEST_HIDDEN_SINGLE, Rule::HiddenSingle(Row)),
    (17, Rule::Direct(Technique::Pointing)),
    (19, Rule::Direct(Technique::Claiming)),
    (20, Rule::Direct(Technique::HiddenPair)),
    (23, Rule::Plain(Technique::NakedSingle)),
    (25, Rule::Direct(Technique::HiddenTriple)),
    (26, Rule::Plain(Technique::Pointing)),
    (28, Rule::Plain(Technique::Claiming)),
    (30, Rule::Plain(Technique::NakedPair)),
    (32, Rule::Plain(Technique::XWing)),
    (34, Rule::Plain(Technique::HiddenPair)),
    (36, Rule::Plain(Technique::NakedTriple)),
    (38, Rule::Plain(Technique::Swordfish)),
    (40, Rule::Plain(Technique::HiddenTriple)),
];

/// The easiest step, and its rating.
pub(super) fn first(grid: &Grid) -> Option<(u8, Step)> {
    let finder = Finder::new(grid);
    SCALE.iter().find_map(|&(tenths, rule)| Some((tenths, rule.first_step(grid, &finder)?)))
}

impl Rule {
    fn first_step(self, grid: &Grid, finder: &Finder<'_>) -> Option<Step> {
        match self {
            Self::LastCell => House::all().find_map(|house| {
                let open = house.cells() & grid.open_cells();
                let cell = open.first().filter(|&cell| open == cell.into())?;
                Some(hidden_single(house, Candidate { cell, digit: grid.options(cell).first()? }))
            }),
            Self::HiddenSingle(kind) => {
                single::each(grid, &[Alone::InHouse(kind)], ControlFlow::Break).break_value()
            }
            Self::Direct(technique) => {
                let visit = |step| match uncovered(grid, &step) {
                    Some(single) => ControlFlow::Break(single),
                    None => ControlFlow::Continue(()),
                };
                finder.each(technique, visit).break_value()
            }
            Self::Plain(technique) => finder.first(technique.into()),
        }
    }
}

/// A hidden single that `step` leaves: in its own house after a hidden subset, and in a house of the
/// same kind after locked candidates.
fn uncovered(grid: &Grid, step: &Step) -> Option<Step> {
    let base = step.houses().first()?;
    let mut after = grid.clone();
    after.take(step);
    step.eliminations().iter().find_map(|&Candidate { cell, digit }| {
        let house = cell.house(base.kind());
        let left = after.cells_with_candidate(digit) & house.cells();
        let cell = left.first().filter(|_| left.len() == 1)?;
        Some(hidden_single(house, Candidate { cell, digit }))
    })
}

fn hidden_single(house: House, placement: Candidate) -> Step {
    Step::placing(Technique::HiddenSingle, house.into(), placement)
}
