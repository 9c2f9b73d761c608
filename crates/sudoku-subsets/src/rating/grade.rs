//! The grade of a puzzle: its hardest step, and the work of the whole way.

use alloc::collections::BTreeMap;

use bachet_core::internal::Meter;
use bachet_core::{Budget, Stopped};

use super::difficulty::Difficulty;
use crate::board::grid::on_board;
use crate::logic::deducer::meter;
use crate::logic::prover::Prover;
use crate::logic::route::Journey;
use crate::{Grid, Solver, Step, Technique, Techniques};

/// A step that is the only one of its kind takes this many times its cost to find, besides the cost itself.
const SEARCH_FOR_A_LONE_STEP: u32 = 4;
/// Work is added up in these parts of a point.
const PARTS: u32 = 100;

/// How hard a puzzle is, and why.
///
/// ```
/// use bachet_sudoku_subsets::{Difficulty, Grid, Technique};
///
/// let grid: Grid =
///     "4.....8.5.3..........7......2.....6.....8.4......1.......6.3.7.5..2.....1.4......".parse()?;
/// let grade = grid.grade().expect("it has one solution");
/// assert_eq!(grade.difficulty, Difficulty::Easy);
/// assert!(grade.techniques[&Technique::Pointing] > 0);
/// assert_eq!(grid.shuffled(7).grade(), Some(grade));
/// # Ok::<(), bachet_sudoku_subsets::ParseError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Grade {
    /// The band that the score is in.
    pub difficulty: Difficulty,
    /// The [least score](Difficulty::least_score) of the lowest difficulty whose techniques solve the puzzle,
    /// and the work. It is held back so that work lifts a puzzle by one band at most. It lifts none out of
    /// `easy`, which the levels fix, and none whose rules are not the classic ones.
    pub score: u32,
    /// The effort of all the steps on the shortest way from digit to digit. A step costs from 1 point for
    /// a hidden single to 200 for a nested net, and up to five times as much if few like it are on offer.
    pub work: u32,
    /// How many of those steps use each technique.
    pub techniques: BTreeMap<Technique, u32>,
}

impl Grid {
    /// The difficulty, the work, and the count of each technique that this grid needs. A grid without exactly
    /// one solution has none. A [`Grader`] does the same under a budget.
    ///
    /// Equivalent classic puzzles have the same grade, since each is graded in its [least form](Self::canonical).
    pub fn grade(&self) -> Option<Grade> {
        // Nothing stops an unlimited budget.
        Grader::new(self).run(&Budget::unlimited()).ok()?
    }

    /// The difficulty of the [`grade`](Self::grade) alone, which is often quicker to find.
    ///
    /// ```
    /// use bachet_sudoku_subsets::{Difficulty, Grid};
    ///
    /// let grid: Grid =
    ///     "4.....8.5.3..........7......2.....6.....8.4......1.......6.3.7.5..2.....1.4......".parse()?;
    /// assert_eq!(grid.difficulty(), Some(Difficulty::Easy));
    /// assert_eq!(Grid::EMPTY.difficulty(), None);
    /// # Ok::<(), bachet_sudoku_subsets::ParseError>(())
    /// ```
    pub fn difficulty(&self) -> Option<Difficulty> {
        // Nothing stops an unlimited budget.
        Grader::new(self).difficulty(&Budget::unlimited()).ok()?
    }
}

/// [`Grid::grade`] under a budget, a slice at a time if need be. The hardest puzzles can take long.
///
/// ```
/// use bachet_sudoku_subsets::{Budget, Difficulty, Grader, Grid};
///
/// let grid: Grid =
///     "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..".parse()?;
/// let mut grader = Grader::new(&grid);
/// let grade = loop {
///     if let Ok(grade) = grader.run(&Budget::steps(100)) {
///         break grade;
///     }
///     // Let the event loop breathe.
/// };
/// assert_eq!(grade.map(|grade| grade.difficulty), Some(Difficulty::Extreme));
/// # Ok::<(), bachet_sudoku_subsets::ParseError>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Grader {
    start: Grid,
    /// Proves that there is one solution.
    solver: Solver,
    /// The difficulty whose techniques are being tried, where the steps so far have led, and the search for the next.
    trying: Difficulty,
    tried: Grid,
    prover: Option<Prover>,
    /// The way whose work is counted, once the hardest step is known, and the techniques that it may use.
    journey: Option<(Journey, Techniques)>,
}

impl Grader {
    /// A grader of `grid` as it stands.
    pub fn new(grid: &Grid) -> Self {
        let mut unmarked = grid.clone();
        unmarked.compute_candidates();
        // Which step is found first depends on how the grid is turned.
        let start = if grid.rules().is_classic() && unmarked == *grid {
            grid.canonical()
        } else {
            grid.clone()
        };
        Self {
            solver: Solver::new(&start),
            trying: Difficulty::Beginner,
            tried: start.clone(),
            prover: None,
            journey: None,
            start,
        }
    }

    /// Searches on from where the last call stopped. The steps of the budget are those of a
    /// [`Solver`] and of a [`Deducer`](crate::Deducer).
    ///
    /// # Errors
    ///
    /// If the budget ends first.
    pub fn run(&mut self, budget: &Budget) -> Result<Option<Grade>, Stopped> {
        let Some(mut grade) = self.grade(&mut meter(budget))? else { return Ok(None) };
        for step in self.journey.iter().flat_map(|(journey, _)| &journey.steps) {
            *grade.techniques.entry(step.technique()).or_default() += 1;
        }
        Ok(Some(grade))
    }

    /// The same for the [difficulty](Grid::difficulty) alone.
    ///
    /// # Errors
    ///
    /// If the budget ends first.
    pub fn difficulty(&mut self, budget: &Budget) -> Result<Option<Difficulty>, Stopped> {
        self.difficulty_within(&mut meter(budget))
    }

    pub(crate) fn difficulty_within(
        &mut self,
        meter: &mut Meter,
    ) -> Result<Option<Difficulty>, Stopped> {
        match self.by_hardest_step(meter)? {
            Some(least) if self.highest_for(least) > least => {
                Ok(self.grade(meter)?.map(|grade| grade.difficulty))
            }
            settled => Ok(settled),
        }
    }

    /// The lowest difficulty whose techniques solve the grid.
    fn by_hardest_step(&mut self, meter: &mut Meter) -> Result<Option<Difficulty>, Stopped> {
        // The extreme techniques solve every puzzle that has one solution, so they need no trying.
        while let Some(harder) = self.trying.harder() {
            let techniques = self.trying.techniques();
            if !techniques.is_subset(Techniques::QUICK)
                && self.solver.run_beside(meter)?.unique().is_none()
            {
                return Ok(None);
            }
            self.tried.advance(techniques, None, &mut self.prover, meter)?;
            if self.tried.is_solved() {
                break;
            }
            self.trying = harder;
            self.prover = None;
        }
        Ok(Some(self.trying))
    }

    /// The highest difficulty that work can lift the grid to from the `least`.
    fn highest_for(&self, least: Difficulty) -> Difficulty {
        let can_rise = self.start.rules().is_classic() && least != Difficulty::Easy;
        if can_rise { least.harder().unwrap_or(least) } else { least }
    }

    /// The grade without its count of techniques, which the difficulty does not need.
    fn grade(&mut self, meter: &mut Meter) -> Result<Option<Grade>, Stopped> {
        let Some(least) = self.by_hardest_step(meter)? else { return Ok(None) };
        let (journey, allowed) =
            self.journey.get_or_insert_with(|| (Journey::new(&self.start), least.techniques()));
        while !journey.end.is_solved() {
            if !journey.go_on(*allowed, meter)? {
                // On this way, some step may have spoilt a rectangle that the plain order used.
                if *allowed == Techniques::EXPERT {
                    break;
                }
                *allowed = Techniques::EXPERT;
                journey.look_again();
            }
        }
        let work = work(&self.start, &journey.steps, *allowed);

        let highest = self.highest_for(least);
        let ceiling = highest.harder().map_or(u32::MAX, |above| above.least_score() - 1);
        let score = ceiling.min(least.least_score() + work);
        let difficulty = if score >= highest.least_score() { highest } else { least };
        Ok(Some(Grade { difficulty, score, work, techniques: BTreeMap::new() }))
    }
}

fn work(start: &Grid, steps: &[Step], allowed: Techniques) -> u32 {
    let mut grid = start.clone();
    let mut parts = 0;
    for step in steps {
        // The steps beyond the quick ones are too many to list, and each is a long search anyway.
        let on_offer = grid.quick_steps(allowed & step.technique().into()).len().max(1) as u32;
        parts += cost(step.technique()) * (PARTS + PARTS * SEARCH_FOR_A_LONE_STEP / on_offer);
        on_board!(&mut grid.0, |board| step.take(board));
    }
    parts / PARTS
}

/// How much effort a step takes, compared with a hidden single.
const fn cost(technique: Technique) -> u32 {
    use Technique::*;
    match technique {
        HiddenSingle | MarkedCell | LastCell => 1,
        NakedSingle | CageCombination | Thermometer | KropkiPair | XvPair | Whisper
        | BannedNeighbour => 2,
        Renban | ArrowSum | LittleKillerSum | Sandwich | Pointing | Claiming => 3,
        NakedPair | RuleOf45 | CombinationFit => 4,
        HiddenPair | NakedTriple | CageOverlap => 6,
        InniesAndOuties | HiddenTriple | XWing => 8,
        NakedQuad | HiddenQuad | Skyscraper | TwoStringKite | TurbotFish | EmptyRectangle => 10,
        Swordfish | XyWing | XyzWing | UniqueRectangle | HiddenRectangle | AvoidableRectangle
        | BugPlusOne => 12,
        Jellyfish | WWing | RemotePair | SimpleColouring => 16,
        MultiColouring | FinnedFish | SashimiFish | XChain | XyChain => 20,
        SueDeCoq | ContinuousLoop | Aic | GroupedLoop | GroupedAic => 25,
        AlsXz | AlsXyWing | AlsChain | DeathBlossom | AlsAic => 40,
        FrankenFish | MutantFish | Template | ForcingChain => 60,
        ForcingNet => 100,
        NestedNet => 200,
    }
}
