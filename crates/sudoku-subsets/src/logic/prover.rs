//! The search for the steps that carry a proof: a few general searches, each behind many names.

mod chains;
mod colouring;
mod constraints;
mod fish;
mod found;
mod graph;
mod nested;
mod nets;
mod position;
mod sets;
mod solvers;
mod templates;
mod uniqueness;

use alloc::boxed::Box;
use alloc::vec::Vec;

use bachet_core::Stopped;
use bachet_core::internal::Meter;

use self::found::Found;
use self::graph::Graphs;
use self::position::Position;
use self::solvers::Solvers;
use self::templates::Unusable;
use super::forcing::{Forcing, Keep};
use super::kernels::Kernels;
use crate::board::grid::AnyBoard;
use crate::board::state::Board;
use crate::{Grid, Rules, Step, Technique, Techniques};

/// Looks for the steps beyond the quick ones, in one state of a grid that has no contradiction.
///
/// In a `small` WebAssembly module, the search for any rules serves the classic grid too. It finds the same steps.
#[derive(Clone, Debug)]
pub(crate) enum Prover {
    #[cfg(not(all(feature = "small", target_family = "wasm")))]
    Classic(Box<Search<crate::board::classic::Classic>>),
    Other(Box<Search<Rules>>),
}

impl Prover {
    /// With [`Keep::Best`] it looks for one step: the best of the easiest technique that has any.
    /// With [`Keep::Each`] it lists the steps of every technique.
    pub(super) fn new(grid: &Grid, techniques: Techniques, keep: Keep) -> Self {
        match &grid.0 {
            #[cfg(all(feature = "small", target_family = "wasm"))]
            AnyBoard::Classic(board) => Self::new(&board.on_rules().into(), techniques, keep),
            #[cfg(not(all(feature = "small", target_family = "wasm")))]
            AnyBoard::Classic(board) => Self::Classic(Search::new(board, techniques, keep).into()),
            AnyBoard::Other(board) => Self::Other(Search::new(board, techniques, keep).into()),
        }
    }

    /// Searches on from where the last call stopped.
    pub(super) fn run(&mut self, meter: &mut Meter) -> Result<&[Step], Stopped> {
        match self {
            #[cfg(not(all(feature = "small", target_family = "wasm")))]
            Self::Classic(search) => search.run(meter),
            Self::Other(search) => search.run(meter),
        }
    }
}

/// A [`Prover`] for one geometry.
#[derive(Clone, Debug)]
pub(crate) struct Search<G: Kernels> {
    position: Position<G>,
    keep: Keep,
    /// The techniques that are not finished. The first of them is under way.
    untried: Techniques,
    progress: Progress<G>,
    /// The steps of the techniques that are finished.
    steps: Vec<Step>,

    // What several techniques need is worked out once, when the first of them asks for it.
    graphs: Graphs<G::Cells>,
    unusable: Option<Unusable<G>>,
    solvers: Solvers,
    forcing: Forcing<G>,
}

/// How far the search for one technique has come. A technique uses the field of its own family.
#[derive(Clone, Debug)]
struct Progress<G: Kernels> {
    /// The steps that it has found so far.
    steps: Vec<Step>,
    chains: chains::Progress,
    fish: Option<fish::Search<G::Cells>>,
    templates: Option<templates::Search<G>>,
    nested: Option<nested::Search<G>>,
}

impl<G: Kernels> Progress<G> {
    const START: Self = Self {
        steps: Vec::new(),
        chains: chains::Progress::START,
        fish: None,
        templates: None,
        nested: None,
    };
}

impl<G: Kernels> Search<G> {
    fn new(board: &Board<G>, techniques: Techniques, keep: Keep) -> Self {
        // Those rest on exchanging two digits, which a sum, a line or a knight's move may forbid.
        let unsound = if board.geometry.primitives().is_some() {
            Techniques::UNIQUENESS
        } else {
            Techniques::EMPTY
        };
        Self {
            position: Position::new(board),
            keep,
            untried: techniques - Techniques::QUICK - unsound,
            progress: Progress::START,
            steps: Vec::new(),
            graphs: Graphs::default(),
            unusable: None,
            solvers: Solvers::default(),
            forcing: Forcing::default(),
        }
    }

    fn run(&mut self, meter: &mut Meter) -> Result<&[Step], Stopped> {
        while (self.keep == Keep::Each || self.steps.is_empty())
            && let Some(technique) = self.untried.first()
        {
            self.search(technique, meter)?;
            self.steps.append(&mut self.progress.steps);
            self.progress = Progress::START;
            self.untried = self.untried.without(technique);
            // Some techniques take no step of the budget, and on a large grid they are slow all the same.
            meter.check_cancelled()?;
        }
        Ok(&self.steps)
    }

    /// Goes on with the search for `technique`, which leaves its steps in `self.progress`.
    fn search(&mut self, technique: Technique, meter: &mut Meter) -> Result<(), Stopped> {
        use Technique::*;

        let Self { position, progress, graphs, solvers, .. } = self;
        let board = &position.board;
        let found = &mut Found { technique, board, keep: self.keep, steps: &mut progress.steps };
        match technique {
            UniqueRectangle | HiddenRectangle | AvoidableRectangle | BugPlusOne => {
                uniqueness::search(position, solvers, found, meter)?;
            }
            SimpleColouring | MultiColouring => colouring::search(position, found),
            FinnedFish | SashimiFish | FrankenFish | MutantFish => {
                let unusable = self.unusable.get_or_insert_with(|| Unusable::new(board));
                let targets = unusable.run(board, meter)?;
                let begin = || fish::Search::new(position, technique, targets);
                progress.fish.get_or_insert_with(begin).run(position, found, meter)?;
            }
            Template => {
                let begin = || templates::Search::new(board);
                progress.templates.get_or_insert_with(begin).run(board, found, meter)?;
            }
            SueDeCoq => sets::sue_de_coq(position, found),
            DeathBlossom => sets::death_blossom(position, graphs.sets(position), found),
            ForcingChain | ForcingNet => nets::search(position, &mut self.forcing, found, meter)?,
            NestedNet => {
                if progress.nested.is_none() {
                    progress.nested = nested::Search::new(position, solvers, meter)?;
                }
                if let Some(search) = &mut progress.nested {
                    search.run(position, found, meter)?;
                }
            }
            _ => chains::search(position, graphs, &mut progress.chains, found, meter)?,
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::logic::deduce::unlimited;
    use crate::{Budget, Difficulty, Generator};

    /// The feature `small` rests on this.
    #[test]
    fn the_search_for_any_rules_finds_the_same_steps_on_the_classic_grid() {
        use Technique::*;

        let extreme = Generator::new().difficulty(Difficulty::Extreme);
        let mut generators = Vec::from_iter((0..6).map(|seed| extreme.clone().seed(seed)));
        // These are too rare to turn up by chance.
        let rare = [XyzWing, RemotePair, AvoidableRectangle, BugPlusOne];
        generators.extend(rare.map(|technique| Generator::new().needing(technique)));
        let wanted = (Techniques::EXPERT | Techniques::EXOTIC) - Techniques::QUICK;
        let mut seen = Techniques::EMPTY;
        for mut generator in generators {
            let mut grid = generator.run(&Budget::unlimited()).unwrap();
            for step in grid.deduce(Techniques::EXPERT).steps {
                let AnyBoard::Classic(board) = &grid.0 else { panic!("it is classic") };
                if !Techniques::QUICK.contains(step.technique()) {
                    for technique in wanted {
                        let best = |grid: &Grid| {
                            let mut prover = Prover::new(grid, technique.into(), Keep::Best);
                            prover.run(&mut unlimited()).unwrap().first().cloned()
                        };
                        let found = best(&grid);
                        assert_eq!(best(&board.on_rules().into()), found, "{grid:?}");
                        seen.extend(found.map(|step| step.technique()));
                    }
                }
                grid.apply(&step).unwrap();
            }
        }
        assert_eq!(wanted - seen, Techniques::EMPTY, "these are never found");
    }
}
