//! One try at a puzzle: fill a grid at random, then take givens away.

use alloc::vec::Vec;

use bachet_core::Stopped;
use bachet_core::internal::{Meter, Rng, Sort};

use super::bias::Bias;
use super::cages::Cages;
use super::fill::fill;
use super::judge::{MOST_POSITIONS, finds_again};
use super::killer::Killer;
use super::order::Order;
use super::symmetry::Orbit;
use super::trial::Trial;
use super::variant::{self, Variant};
use crate::board::grid::on_board;
use crate::search::Tree;
use crate::search::batch::uniqueness;
use crate::{CellSet, Difficulty, Grid};

/// With fewer attempts, the lanes would be mostly empty.
const FEWEST_ATTEMPTS_IN_LANES: usize = 16;

/// What an attempt does next. Each stage asks about one puzzle, which is then on trial.
#[derive(Clone, Copy, Debug)]
enum Stage {
    /// Takes away the givens of the next orbit, if the puzzle can spare them.
    Thin,
    /// Asks whether the puzzle is hard enough.
    Weigh,
    /// Gives back the orbit with this index, if the puzzle stays hard enough and has at most so many
    /// clues. Stopping the thinning early would nearly always give an easy one.
    Pad {
        orbit: usize,
        clues: usize,
    },
    /// Asks whether the puzzle is too hard.
    Grade,
    Ended {
        is_accepted: bool,
    },
}

/// An attempt under way. It can be stopped in any stage, and goes on from there.
#[derive(Clone, Debug)]
pub(super) struct Attempt {
    rng: Rng,
    full: Grid,
    puzzle: Grid,
    /// In the order that they are taken away.
    orbits: Vec<Orbit>,
    /// How many of them have been tried. A large grid has a second round.
    tried: usize,
    /// A killer without givens has cages to change in place of givens to take away.
    killer: Option<Killer>,
    stage: Stage,
    /// The searches of a stage that was stopped.
    trial: Option<Trial>,
}

impl Attempt {
    /// Begins the attempt with this number. `spare` is a full grid, for a map that is hard to fill.
    /// It fails at once if the grid cannot be cut into cages.
    pub(super) fn new(order: &Order, number: u64, spare: &Grid) -> Option<Self> {
        let mut rng = Rng::with_stream(order.own_seed(), number);
        let mut full = fill(&order.rules, MOST_POSITIONS, &mut rng)
            .found()
            .unwrap_or_else(|| spare.shuffled(rng.bits()));
        let mut killer = None;
        let drawn = match order.drawn {
            Some(Variant::Killer) => {
                let cages = cages_for(order, &full, &mut rng)?;
                killer = order.has_only_cages().then(|| Killer::new(cages.clone(), order));
                cages.constraints().collect()
            }
            Some(Variant::Thermo) => variant::thermometers(&full, &mut rng),
            Some(Variant::Kropki) => variant::dots(&full, order.is_at_most_easy(), &mut rng),
            Some(Variant::Arrow) => variant::arrows(&full, &mut rng),
            Some(Variant::AntiKnight | Variant::Windoku) | None => Vec::new(),
        };
        if order.drawn.is_some() && killer.is_none() {
            let rules =
                order.rules.with_constraints(drawn).ok().filter(|rules| *rules != order.rules)?;
            full = Grid::with_rules(&rules, &full.digits()).ok()?;
        }
        let mut orbits = order.symmetry.orbits(&order.rules);
        rng.shuffle(&mut orbits);
        if let Some(technique) = order.demand.and_then(|demand| demand.aim) {
            let bias = Bias::towards(technique, &full, &mut rng);
            orbits.arrange_by_key(|orbit| bias.turn(orbit));
        }
        let puzzle = full.clone();
        Some(Self { rng, full, puzzle, orbits, tried: 0, killer, stage: Stage::Thin, trial: None })
    }

    /// The puzzle, if it meets the order. The `meter` must count no steps.
    pub(super) fn run(
        &mut self,
        order: &Order,
        meter: &mut Meter,
    ) -> Result<Option<Grid>, Stopped> {
        loop {
            self.stage = match self.stage {
                Stage::Thin if self.killer.is_some() => self.change_cages(order, meter)?,
                Stage::Thin => self.thin(order, meter)?,
                Stage::Weigh => self.weigh(order, meter)?,
                Stage::Pad { orbit, clues } => self.pad(order, orbit, clues, meter)?,
                Stage::Grade => self.grade(order, meter)?,
                Stage::Ended { is_accepted } => return Ok(is_accepted.then(|| self.puzzle.clone())),
            };
            self.trial = None;
            if order.is_slow() {
                meter.check_cancelled()?;
            }
        }
    }

    fn change_cages(&mut self, order: &Order, meter: &mut Meter) -> Result<Stage, Stopped> {
        let Some(killer) = self.killer.as_mut().filter(|killer| killer.may_change()) else {
            return Ok(Stage::Ended { is_accepted: false });
        };
        let trial = match &mut self.trial {
            Some(trial) => trial,
            vacant => match killer.puzzle(order) {
                Some(puzzle) => vacant.insert(Trial::new(puzzle)),
                None => return Ok(Stage::Ended { is_accepted: false }),
            },
        };
        if killer.improve(trial, order, &mut self.rng, meter)? {
            return Ok(Stage::Thin);
        }
        self.puzzle = trial.puzzle.clone();
        Ok(Stage::Grade)
    }

    /// On a large grid the harder techniques are slow. So a first round takes away what the easier ones
    /// can find again, and a second goes on only until the puzzle is hard enough.
    fn thin(&mut self, order: &Order, meter: &mut Meter) -> Result<Stage, Stopped> {
        let is_first_round = self.tried < self.orbits.len();
        let orbit = &self.orbits[self.tried % self.orbits.len()];
        let mut sparser = self.puzzle.clone();
        on_board!(&mut sparser.0, |board| board.withdraw(orbit));
        let can_spare = match orbit[..] {
            _ if !is_first_round && self.puzzle.digit(orbit[0]).is_none() => false,
            _ if is_first_round && order.is_large() => {
                finds_again(&sparser, orbit, order.easier_techniques())
            }
            [cell] if order.finds_at_once(&sparser, cell) => true,
            // The cell is not needed if no other digit there leads to a solution.
            [cell] if order.wants_only_uniqueness() => {
                let altered = self.puzzle.with_other_digit_in(cell);
                if order.is_slow() {
                    let trial = self.trial.get_or_insert_with(|| Trial::new(altered));
                    trial.census(1, u64::MAX, meter)?.solutions.is_empty()
                } else {
                    Tree::new(&altered).next().is_none()
                }
            }
            _ => {
                let trial = self.trial.get_or_insert_with(|| Trial::new(sparser.clone()));
                order.is_within_reach(trial, orbit, meter)?
            }
        };
        self.tried += 1;
        if can_spare {
            self.puzzle = sparser;
        }
        let may_have_hardened = self.tried == self.orbits.len() || !is_first_round && can_spare;
        let may_stop_early = order.is_large() && order.clues.is_none();
        let is_to_be_weighed = self.is_thinned(order) || may_stop_early && may_have_hardened;
        Ok(if is_to_be_weighed { Stage::Weigh } else { Stage::Thin })
    }

    fn is_thinned(&self, order: &Order) -> bool {
        let rounds = if order.is_large() { 2 } else { 1 };
        self.tried == rounds * self.orbits.len()
    }

    fn weigh(&mut self, order: &Order, meter: &mut Meter) -> Result<Stage, Stopped> {
        let trial = self.trial.get_or_insert_with(|| Trial::new(self.puzzle.clone()));
        if !order.is_hard_enough(trial, meter)? {
            let failed = Stage::Ended { is_accepted: false };
            return Ok(if self.is_thinned(order) { failed } else { Stage::Thin });
        }
        let Some(span) = order.wanted_clues() else { return Ok(Stage::Grade) };
        let clues = span.least + self.rng.index(span.most - span.least + 1);
        self.rng.shuffle(&mut self.orbits);
        Ok(Stage::Pad { orbit: 0, clues })
    }

    fn pad(
        &mut self,
        order: &Order,
        index: usize,
        clues: usize,
        meter: &mut Meter,
    ) -> Result<Stage, Stopped> {
        let givens = self.puzzle.givens();
        let Some(orbit) = self.orbits.get(index) else {
            let is_counted = order.clues.is_none_or(|span| span.contains(givens.len()));
            // A further given can spoil a unique rectangle, and so make a puzzle harder.
            let open = Vec::from_iter(self.puzzle.open_cells());
            let trial = self.trial.get_or_insert_with(|| Trial::new(self.puzzle.clone()));
            let is_fit = is_counted && order.is_within_reach(trial, &open, meter)?;
            return Ok(if is_fit { Stage::Grade } else { Stage::Ended { is_accepted: false } });
        };
        if givens.len() + orbit.len() <= clues && self.puzzle.digit(orbit[0]).is_none() {
            let mut fuller = self.full.clone();
            fuller.keep_as_givens(givens | orbit.iter().copied().collect());
            let trial = self.trial.get_or_insert_with(|| Trial::new(fuller));
            if order.is_hard_enough(trial, meter)? {
                self.puzzle = trial.puzzle.clone();
            }
        }
        Ok(Stage::Pad { orbit: index + 1, clues })
    }

    fn grade(&mut self, order: &Order, meter: &mut Meter) -> Result<Stage, Stopped> {
        let trial = self.trial.get_or_insert_with(|| Trial::new(self.puzzle.clone()));
        Ok(Stage::Ended { is_accepted: order.grades_as_ordered(trial, meter)? })
    }

    /// Thins some fresh `attempts` to the end, if that is faster than one by one.
    pub(super) fn thin_together(attempts: &mut [Self], order: &Order) {
        if order.suits_lanes() && attempts.len() >= FEWEST_ATTEMPTS_IN_LANES {
            Self::thin_in_lanes(attempts);
        }
    }

    /// Each attempt must wait for one answer before it can ask the next question. So the lanes are
    /// filled with the same turn of many attempts.
    fn thin_in_lanes(attempts: &mut [Self]) {
        let mut puzzles = Vec::from_iter(attempts.iter().filter_map(|each| each.full.as_line()));
        let mut givens = alloc::vec![CellSet::ALL; attempts.len()];
        let mut trials = Vec::new();
        for turn in 0..attempts[0].orbits.len() {
            trials.clone_from(&puzzles);
            for (trial, attempt) in trials.iter_mut().zip(&*attempts) {
                attempt.orbits[turn].iter().for_each(|cell| trial[cell.index()] = b'.');
            }
            for (index, is_unique) in uniqueness(&trials).into_iter().enumerate() {
                let Self { full, orbits, .. } = &attempts[index];
                let orbit = &orbits[turn];
                let solve_alone = || {
                    let mut sparser = full.clone();
                    sparser.keep_as_givens(givens[index] - orbit.iter().copied().collect());
                    sparser.solve().unique().is_some()
                };
                if is_unique.unwrap_or_else(solve_alone) {
                    puzzles[index] = trials[index];
                    orbit.iter().for_each(|&cell| givens[index].remove(cell));
                }
            }
        }
        for (attempt, givens) in attempts.iter_mut().zip(givens) {
            attempt.puzzle.keep_as_givens(givens);
            attempt.tried = attempt.orbits.len();
            attempt.stage = Stage::Weigh;
        }
    }
}

/// The first cages of a killer. The harder it is to be, the larger they are.
fn cages_for(order: &Order, full: &Grid, rng: &mut Rng) -> Option<Cages> {
    // The mean number of cells in a cage, in tenths.
    let tenths_per_cage = match order.difficulty {
        Some(Difficulty::Beginner | Difficulty::Easy | Difficulty::Medium) => 26,
        None | Some(Difficulty::Hard) => 29,
        Some(Difficulty::Expert | Difficulty::Extreme) => 33,
    };
    let mut cages = Cages::small(full, order.symmetry, rng)?;
    while cages.count() * tenths_per_cage > 10 * full.rules().cells().len() && cages.join_two(rng) {
    }
    Some(cages)
}
