//! One try at a puzzle: fill a grid at random, then take givens away.

use alloc::vec::Vec;

use bachet_core::internal::Rng;

use super::Symmetry;
use super::bias::Bias;
use crate::search::Tree;
use crate::{Candidate, Cell, CellSet, Grid, Rater, Technique, Techniques};

/// The techniques that a puzzle is to need.
#[derive(Clone, Copy, Debug)]
pub(super) struct Demand {
    /// These solve it.
    pub(super) enough: Techniques,
    /// These do not.
    pub(super) too_few: Techniques,
    /// The technique to steer towards.
    pub(super) aim: Option<Technique>,
}

/// The numbers of clues, or the tenths of a rating, from one to another.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Span {
    pub(super) least: u8,
    pub(crate) most: u8,
}

impl Span {
    /// An exhaustive search of 2012 showed that no puzzle has 16.
    pub(super) const CLUES: Self = Self { least: 17, most: 81 };
    pub(super) const TENTHS: Self = Self { least: 10, most: 119 };

    pub(super) fn narrowed(self, is_wanted: impl Fn(u8) -> bool) -> Option<Self> {
        let mut wanted = (self.least..=self.most).filter(|&it| is_wanted(it));
        let least = wanted.next()?;
        Some(Self { least, most: wanted.next_back().unwrap_or(least) })
    }

    fn contains(self, count: usize) -> bool {
        (self.least.into()..=self.most.into()).contains(&count)
    }
}

/// Everything that decides which puzzles are made.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Recipe {
    pub(super) seed: u64,
    /// Each series of a seed has full grids of its own.
    pub(super) series: u8,
    pub(super) symmetry: Symmetry,
    pub(super) demand: Option<Demand>,
    pub(super) clues: Option<Span>,
    pub(super) rating: Option<Span>,
}

impl Recipe {
    /// The puzzle of one attempt, if it meets the order.
    pub(super) fn attempt(&self, number: u64) -> Option<Grid> {
        let mut rng = Rng::with_stream(self.seed, u64::from(self.series) << 56 | number);
        let mut full = random_completion(&Grid::EMPTY, &mut rng)?;
        full.keep_as_givens(CellSet::ALL);

        let mut orbits: Vec<CellSet> = Cell::all()
            .map(|cell| (cell, self.symmetry.orbit(cell)))
            .filter_map(|(cell, orbit)| (orbit.first() == Some(cell)).then_some(orbit))
            .collect();
        rng.shuffle(&mut orbits);
        if let Some(technique) = self.demand.and_then(|demand| demand.aim) {
            let bias = Bias::towards(technique, &full, &mut rng);
            orbits.sort_by_key(|&orbit| bias.turn(orbit));
        }
        let mut puzzle = Some(self.thinned(&full, &orbits)).filter(|it| self.is_hard_enough(it))?;
        if let Some(clues) = self.clues {
            let wanted =
                usize::from(clues.least) + rng.index((clues.most - clues.least + 1).into());
            rng.shuffle(&mut orbits);
            puzzle = self.padded(puzzle, &full, &orbits, wanted);
            // A further given can spoil a unique rectangle, and so make a puzzle harder.
            if !clues.contains(puzzle.givens().len()) || !self.is_within_reach(&puzzle) {
                return None;
            }
        }
        let too_hard = self.rating.is_some_and(|it| Rater::new(&puzzle).reaches(it.most + 1));
        (!too_hard).then_some(puzzle)
    }

    fn thinned(&self, full: &Grid, orbits: &[CellSet]) -> Grid {
        orbits.iter().fold(full.clone(), |puzzle, &orbit| {
            let mut sparser = puzzle.clone();
            sparser.withdraw(orbit);
            if self.is_within_reach(&sparser) { sparser } else { puzzle }
        })
    }

    /// Gives back, up to `clues`, the givens that leave the puzzle hard enough. Stopping the thinning
    /// early would nearly always give an easy one.
    fn padded(&self, mut puzzle: Grid, full: &Grid, orbits: &[CellSet], clues: usize) -> Grid {
        for &orbit in orbits {
            let givens = puzzle.givens() | orbit;
            if givens != puzzle.givens() && givens.len() <= clues {
                let mut fuller = full.clone();
                fuller.keep_as_givens(givens);
                if self.is_hard_enough(&fuller) {
                    puzzle = fuller;
                }
            }
        }
        puzzle
    }

    fn is_hard_enough(&self, puzzle: &Grid) -> bool {
        self.demand.is_none_or(|it| !puzzle.clone().exhaust(it.too_few))
            && self.rating.is_none_or(|it| Rater::new(puzzle).reaches(it.least))
    }

    /// Whether `puzzle`, which has a solution, has no other and is not too hard.
    fn is_within_reach(&self, puzzle: &Grid) -> bool {
        // The search is much faster than logic, and settles most cases.
        let mut tree = Tree::new(puzzle);
        if tree.nth(1).is_some() {
            return false;
        }
        self.demand.is_none_or(|Demand { enough, .. }| {
            Techniques::EXPERT.is_subset(enough)
                || (Techniques::SINGLES | Techniques::LOCKED).is_subset(enough)
                    && !tree.has_guessed()
                || puzzle.clone().exhaust(enough)
        })
    }
}

/// Plain backtracking, so that tuning the solver can never change what a seed gives.
fn random_completion(grid: &Grid, rng: &mut Rng) -> Option<Grid> {
    let Some(cell) = grid.open_cells().first() else { return Some(grid.clone()) };
    let mut untried = grid.options(cell);
    while let Some(digit) = untried.iter().nth(rng.index(untried.len())) {
        untried = untried.without(digit);
        let mut next = grid.clone();
        next.fill(Candidate { cell, digit });
        if let Some(full) = random_completion(&next, rng) {
            return Some(full);
        }
    }
    None
}
