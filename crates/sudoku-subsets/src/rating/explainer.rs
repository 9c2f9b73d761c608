//! Sudoku Explainer's scale: take the easiest step, again and again, and rate the hardest.
//!
//! Which step of a rating is taken changes all that follows, so each search here breaks ties as
//! Explainer does. That is why they are not the searches of the hints, which want what is plainest
//! to a reader.

mod aligned;
mod basic;
mod chains;
mod nesting;
mod patterns;
mod position;
mod strong_links;
mod uniqueness;
mod wings;

use core::fmt;

use bachet_core::internal::Meter;
use bachet_core::{Budget, Stopped, named_enum};

use self::nesting::Nesting;
use self::position::{Move, Position};
use crate::{Grid, Technique};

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

named_enum! {
    /// Which Sudoku Explainer to rate as. It is shown as, and read from, `bank` or `classic`.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    #[non_exhaustive]
    pub enum Scale {
        /// Sukaku Explainer 1.15, which rated the Sudoku Exchange puzzle bank.
        #[default]
        Bank = "bank",
        /// Sudoku Explainer 1.2.1, which forums quote. It lacks the patterns of two and three strong
        /// links and the larger wings, so it rates most puzzles from 4.0 to 6.4 higher.
        Classic = "classic",
    }
    impl parsed;
}

/// The three ratings of a puzzle. They are shown as forums write them: `7.2/1.5/1.2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Ratings {
    /// ER, the rating of the puzzle: that of its hardest step.
    pub hardest: ExplainerRating,
    /// EP, the "pearl" rating: that of the hardest step up to the first digit placed.
    pub pearl: ExplainerRating,
    /// ED, the "diamond" rating: that of the first step.
    pub diamond: ExplainerRating,
}

impl fmt::Display for Ratings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}/{}", self.hardest, self.pearl, self.diamond)
    }
}

/// Rates a puzzle on the whole of Sudoku Explainer's scale, from 1.0 to about 12.
///
/// Most puzzles take under a millisecond, and the hardest known take some seconds.
///
/// ```
/// use bachet_sudoku_subsets::{Budget, Grid, Rater, Scale};
///
/// let grid: Grid =
///     "000100060908000000004087190007902003003000200800706500052840900000000801080001000".parse()?;
/// let rate = |scale| Rater::new(&grid).scale(scale).run(&Budget::unlimited());
/// assert_eq!(rate(Scale::Bank)?.unwrap().to_string(), "5.5/1.2/1.2");
/// assert_eq!(rate(Scale::Classic)?.unwrap().hardest.tenths(), 67);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Rater {
    puzzle: Grid,
    scale: Scale,
    /// Where the steps so far have led.
    grid: Grid,
    hardest: u8,
    pearl: Option<u8>,
    diamond: Option<u8>,
    nesting: Nesting,
}

impl Rater {
    /// A rater of `grid` as it stands, on the bank's scale.
    pub fn new(grid: &Grid) -> Self {
        let (scale, hardest, pearl, diamond, nesting) = Default::default();
        Self { puzzle: grid.clone(), scale, grid: grid.clone(), hardest, pearl, diamond, nesting }
    }

    /// Starts again, on this scale.
    pub fn scale(self, scale: Scale) -> Self {
        Self { scale, ..Self::new(&self.puzzle) }
    }

    /// Rates the puzzle. One without exactly one solution has no rating, and a full grid rates 0.0.
    ///
    /// A step of the budget is one deduction past the basic ones, or one assumption that is followed
    /// in search of it. A puzzle rated 9 takes some thousands, and one rated 11.9 some millions.
    ///
    /// # Errors
    ///
    /// If the budget ends first. The next call goes on from the last deduction.
    pub fn run(&mut self, budget: &Budget) -> Result<Option<Ratings>, Stopped> {
        if self.puzzle.count_solutions(2) != 1 {
            return Ok(None);
        }
        let mut meter = Meter::new(budget).checking_every(32);
        while !self.take_basic_steps() {
            meter.check_cancelled()?;
            meter.tick()?;
            let Some(found) = self.advanced_step(&mut meter)? else { return Ok(None) };
            found.take(&mut self.grid);
            self.record(found.tenths, found.is_placement());
        }
        let [hardest, pearl, diamond] = [Some(self.hardest), self.pearl, self.diamond]
            .map(|tenths| ExplainerRating(tenths.unwrap_or(0)));
        Ok(Some(Ratings { hardest, pearl, diamond }))
    }

    /// Whether a puzzle that has one solution rates this much or more. It rates no further than that.
    pub(crate) fn reaches(&mut self, tenths: u8) -> bool {
        let mut meter = Meter::new(&Budget::unlimited());
        while !self.take_basic_steps() && self.hardest < tenths {
            let Ok(Some(found)) = self.advanced_step(&mut meter) else { return true };
            found.take(&mut self.grid);
            self.record(found.tenths, found.is_placement());
        }
        self.hardest >= tenths
    }

    fn record(&mut self, tenths: u8, is_placement: bool) {
        self.hardest = self.hardest.max(tenths);
        self.diamond.get_or_insert(tenths);
        self.pearl = self.pearl.or(is_placement.then_some(self.hardest));
    }

    /// Takes the steps up to 4.0, and says whether that solved the grid.
    fn take_basic_steps(&mut self) -> bool {
        let mut is_hardest_here = false;
        while !self.grid.is_solved() {
            if self.pearl.is_some() && !is_hardest_here {
                // If a harder step has come or must come, these can change no rating.
                let mut ahead = self.grid.clone();
                is_hardest_here = ahead.exhaust(basic::TECHNIQUES) && self.hardest < FIRST_ADVANCED;
                if !is_hardest_here {
                    self.grid = ahead;
                    break;
                }
            }
            let Some((tenths, step)) = basic::first(&self.grid) else { break };
            self.grid.take(&step);
            self.record(tenths, step.placement().is_some());
            if self.pearl.is_some() && self.hardest >= basic::HARDEST_HIDDEN_SINGLE {
                // They come first and can no longer raise the rating, so their order does not matter.
                self.grid.exhaust(Technique::HiddenSingle.into());
            }
        }
        self.grid.is_solved()
    }

    /// The first search that finds a step gives it, although a later one may rate lower.
    fn advanced_step(&mut self, meter: &mut Meter) -> Result<Option<Move>, Stopped> {
        type Search = fn(&Position<'_>) -> Option<Move>;
        const BOTH: &[Scale] = &[Scale::Bank, Scale::Classic];
        const BANK: &[Scale] = &[Scale::Bank];
        const SEARCHES: [(Search, &[Scale]); 12] = [
            (strong_links::two, BANK),
            (wings::xy, BOTH),
            (wings::xyz, BOTH),
            (uniqueness::loops, BOTH),
            (patterns::quads, BOTH),
            (strong_links::three, BANK),
            (|position| wings::of_cells(position, 4), BANK),
            (uniqueness::bug, BOTH),
            (|position| wings::of_cells(position, 5), BANK),
            (aligned::pair, BOTH),
            (chains::best, BOTH),
            (aligned::triple, BOTH),
        ];
        let position = Position::new(&self.grid, self.scale);
        let mut searches = SEARCHES.iter().filter(|(_, scales)| scales.contains(&self.scale));
        match searches.find_map(|(search, _)| search(&position)) {
            None => self.nesting.best(&position, meter),
            found => Ok(found),
        }
    }
}

/// The least rating of a step that is not basic.
const FIRST_ADVANCED: u8 = 40;

impl Grid {
    /// Sudoku Explainer's rating, if it is below 4.0, where its scales agree; a [`Rater`] knows the
    /// rest. A full grid rates 0.0, and a grid without exactly one solution has no rating.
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
        let mut rater = Rater::new(self);
        let is_basic = rater.take_basic_steps() && rater.hardest < FIRST_ADVANCED;
        is_basic.then_some(ExplainerRating(rater.hardest))
    }
}
