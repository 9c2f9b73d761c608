//! Sudoku Explainer's scale, as far as singles, locked candidates, subsets and fish decide it.

use core::fmt;
use core::ops::ControlFlow;

use crate::HouseKind::{Box, Column, Row};
use crate::logic::finder::Finder;
use crate::logic::finder::single::{self, Alone};
use crate::{Candidate, Grid, House, HouseKind, Step, Technique};

/// A rating on the scale of Nicolas Juillerat's Sudoku Explainer. It is shown as `2.3`, and
/// converts to `f64`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ExplainerRating(u8);

impl ExplainerRating {
    /// Ten times the rating: 23 for 2.3.
    pub const fn tenths(self) -> u8 {
        self.0
    }
}

impl From<ExplainerRating> for f64 {
    fn from(rating: ExplainerRating) -> Self {
        Self::from(rating.0) / 10.0
    }
}

impl fmt::Display for ExplainerRating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.0 / 10, self.0 % 10)
    }
}

#[derive(Clone, Copy)]
enum Rule {
    LastCell,
    HiddenSingle(HouseKind),
    /// A step that uncovers a hidden single at once. Only the single is taken.
    Direct(Technique),
    Plain(Technique),
}

const HARDEST_HIDDEN_SINGLE: u8 = 15;

/// The rules in the order that they are tried, with their ratings in tenths.
const SCALE: [(u8, Rule); 16] = [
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
];

impl Grid {
    /// Sudoku Explainer's rating, if it is below 4.0: that of the hardest step when the easiest is
    /// always taken. A full grid rates 0.0, and a grid without exactly one solution has no rating.
    ///
    /// ```
    /// use bachet_sudoku_subsets::Grid;
    ///
    /// let grid: Grid =
    ///     "4.....8.5.3..........7......2.....6.....8.4......1.......6.3.7.5..2.....1.4......".parse()?;
    /// assert_eq!(grid.explainer_rating().map(f64::from), Some(2.6));
    /// # Ok::<(), bachet_sudoku_subsets::ParseError>(())
    /// ```
    pub fn explainer_rating(&self) -> Option<ExplainerRating> {
        let (mut grid, mut hardest) = (self.clone(), 0);
        while !grid.is_solved() {
            let finder = Finder::new(&grid);
            let (tenths, step) = (SCALE.iter())
                .find_map(|&(tenths, rule)| Some((tenths, rule.first_step(&grid, &finder)?)))?;
            hardest = hardest.max(tenths);
            grid.take(&step);
            if hardest >= HARDEST_HIDDEN_SINGLE {
                // They come first and can no longer raise the rating, so their order does not matter.
                grid.exhaust(Technique::HiddenSingle.into());
            }
        }
        Some(ExplainerRating(hardest))
    }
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
