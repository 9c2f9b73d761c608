//! The questions that can be asked of any impartial game.

use alloc::vec::Vec;
use core::{fmt, slice};

use bachet_core::internal::Meter;

use super::graph::{Graph, Id};
use super::halt::{Cycle, Halt};
use super::misere::{Misere, ReducedSum, Single};
use super::normal::Normal;
use super::{Game, Genus};
use crate::{Budget, Convention, Nimber, Stopped, Verdict};

/// Finds values, verdicts and winning moves in a [`Game`], and remembers what it has found.
///
/// It looks at no more of a game than it must, and uses no recursion, so the length of a game is no
/// limit:
///
/// - A [`verdict`](Self::verdict) stops at the first winning move, and tries easy options first.
/// - A value in normal play is found by asking in turn whether it is 0, 1, 2, …, each of which is such
///   a verdict. For its first 65,536 steps, and in a game with large values, it looks at every option.
/// - A [`genus`](Self::genus), and a sum in misère play, need every component that play can reach. Sums
///   of those are then searched, except where the Nim rule is proved to hold for them.
///
/// So a genus reports any [`Cycle`], and a value any in a small game. Otherwise a cycle that cannot
/// change the answer may go unmet.
///
/// A step of the budget is one option looked at. Memory grows with the steps taken, so give a
/// budget unless the game is known to be small. After a stop, a value or verdict in normal play goes
/// on from where it was. The rest must find their way back there, so raise their budget.
///
/// Every answer comes in two layers: the outer error is a [`Cycle`], which is a fault of the game,
/// and the inner one is [`Stopped`]. Where either will do as an error, write `??`.
///
/// ```
/// use bachet_combinatorial_games::{Budget, Game, Solver};
///
/// /// Halve an even number, or triple an odd one and add 1.
/// struct Collatz;
///
/// impl Game for Collatz {
///     type Position = u64;
///
///     fn options(&self, &n: &u64) -> impl IntoIterator<Item = u64> {
///         [if n % 2 == 0 { n / 2 } else { 3 * n + 1 }]
///     }
/// }
///
/// let cycle = Solver::new(Collatz).value(&6, &Budget::steps(100)).unwrap_err();
/// assert_eq!(cycle.positions(), [4, 2, 1]);
/// ```
#[derive(Clone)]
pub struct Solver<G: Game> {
    game: G,
    normal: Normal<G::Position>,
    single: Single<G::Position>,
    graph: Graph<G::Position>,
    misere: Misere,
}

/// The answer for a sum of positions: see [`Solver::solve_sum`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct SumSolution<P> {
    /// The Grundy value of the sum, as in normal play.
    pub value: Nimber,
    /// The outcome for the player to move.
    pub verdict: Verdict,
    /// Every winning move: the index of the part to move in, and what that part becomes.
    pub winning_moves: Vec<(usize, P)>,
}

impl<G: Game> Solver<G> {
    /// A solver that knows nothing yet.
    pub fn new(game: G) -> Self {
        let (normal, single, graph) = (Normal::new(), Single::new(), Graph::new());
        Self { game, normal, single, graph, misere: Misere::default() }
    }

    /// The game that it solves.
    pub const fn game(&self) -> &G {
        &self.game
    }

    /// The Grundy value of `position`.
    ///
    /// # Errors
    ///
    /// If it meets a cycle.
    pub fn value(
        &mut self,
        position: &G::Position,
        budget: &Budget,
    ) -> Result<Result<Nimber, Stopped>, Cycle<G::Position>> {
        metered(budget, |meter| self.normal.value(&self.game, position, meter).map(Nimber))
    }

    /// Whether the player to move from `position` wins or loses.
    ///
    /// # Errors
    ///
    /// If it meets a cycle.
    pub fn verdict(
        &mut self,
        position: &G::Position,
        convention: Convention,
        budget: &Budget,
    ) -> Result<Result<Verdict, Stopped>, Cycle<G::Position>> {
        let Self { game, normal, single, graph, misere } = self;
        metered(budget, |meter| match convention {
            Convention::Normal => Ok(Verdict::win_if(!normal.is_worth(game, position, 0, meter)?)),
            Convention::Misere => single.verdict(game, position, meter, |parts, meter| {
                let sum = graph.explore(game, parts, meter)?.into_iter();
                Ok(misere.verdict(&graph.nodes, ReducedSum::new(&graph.nodes, sum), meter)?)
            }),
        })
    }

    /// The options of `position` that leave the other player lost, in the game's own order.
    ///
    /// # Errors
    ///
    /// If it meets a cycle.
    #[expect(clippy::type_complexity, reason = "an alias would hide the two layers")]
    pub fn winning_moves(
        &mut self,
        position: &G::Position,
        convention: Convention,
        budget: &Budget,
    ) -> Result<Result<Vec<G::Position>, Stopped>, Cycle<G::Position>> {
        let solution = self.solve_sum(slice::from_ref(position), convention, budget)?;
        Ok(solution.map(|found| found.winning_moves.into_iter().map(|(_, to)| to).collect()))
    }

    /// Solves the game in which `parts` lie side by side, and a move is made in any one of them.
    ///
    /// See [`Sum`](crate::Sum) for parts from different games.
    ///
    /// ```
    /// use bachet_combinatorial_games::classic::Wythoff;
    /// use bachet_combinatorial_games::{Budget, Convention, Solver, Verdict};
    ///
    /// // The second player copies the first.
    /// let twins = Solver::new(Wythoff).solve_sum(&[(4, 9), (4, 9)], Convention::Normal, &Budget::unlimited())??;
    /// assert_eq!(twins.verdict, Verdict::Loss);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If it meets a cycle.
    #[expect(clippy::type_complexity, reason = "an alias would hide the two layers")]
    pub fn solve_sum(
        &mut self,
        parts: &[G::Position],
        convention: Convention,
        budget: &Budget,
    ) -> Result<Result<SumSolution<G::Position>, Stopped>, Cycle<G::Position>> {
        metered(budget, |meter| match convention {
            Convention::Normal => self.normal_sum(parts, meter),
            Convention::Misere => self.misere_sum(parts, meter),
        })
    }

    /// The genus of `position`, which holds its Grundy values in both conventions.
    ///
    /// # Errors
    ///
    /// If it meets a cycle.
    pub fn genus(
        &mut self,
        position: &G::Position,
        budget: &Budget,
    ) -> Result<Result<Genus, Stopped>, Cycle<G::Position>> {
        self.metered_genus(position, &mut Meter::new(budget))
    }

    /// As [`genus`](Self::genus), charged to a meter that outlasts it.
    pub(crate) fn metered_genus(
        &mut self,
        position: &G::Position,
        meter: &mut Meter,
    ) -> Result<Result<Genus, Stopped>, Cycle<G::Position>> {
        layered(self.explore(position, meter).and_then(|components| {
            let sum = ReducedSum::new(&self.graph.nodes, components.into_iter());
            Ok(self.misere.genus(&self.graph.nodes, sum, meter)?)
        }))
    }

    /// As [`solve_sum`](Self::solve_sum) in misère play, charged to a meter that outlasts it.
    #[expect(clippy::type_complexity, reason = "an alias would hide the two layers")]
    pub(crate) fn metered_misere_sum(
        &mut self,
        parts: &[G::Position],
        meter: &mut Meter,
    ) -> Result<Result<SumSolution<G::Position>, Stopped>, Cycle<G::Position>> {
        layered(self.misere_sum(parts, meter))
    }

    fn normal_sum(
        &mut self,
        parts: &[G::Position],
        meter: &mut Meter,
    ) -> Result<SumSolution<G::Position>, Halt<G::Position>> {
        let Self { game, normal, .. } = self;
        let values = parts.iter().map(|part| normal.value(game, part, meter));
        let values = values.collect::<Result<Vec<_>, _>>()?;
        let value = values.iter().fold(0, |sum, value| sum ^ value);
        let mut winning_moves = Vec::new();
        for (index, part) in parts.iter().enumerate().filter(|_| value != 0) {
            for option in game.options(part) {
                meter.tick()?;
                let wins = normal.is_worth(game, &option, value ^ values[index], meter)?;
                winning_moves.extend(wins.then_some((index, option)));
            }
        }
        Ok(SumSolution {
            value: Nimber(value),
            verdict: Verdict::win_if(value != 0),
            winning_moves,
        })
    }

    fn misere_sum(
        &mut self,
        parts: &[G::Position],
        meter: &mut Meter,
    ) -> Result<SumSolution<G::Position>, Halt<G::Position>> {
        let sums =
            parts.iter().map(|part| self.explore(part, meter)).collect::<Result<Vec<_>, _>>()?;
        let Self { game, graph, misere, .. } = self;
        let mut judge =
            |graph: &Graph<_>, sum: &mut dyn Iterator<Item = &Id>, meter: &mut Meter| {
                misere.verdict(&graph.nodes, ReducedSum::new(&graph.nodes, sum.copied()), meter)
            };
        let verdict = judge(graph, &mut sums.iter().flatten(), meter)?;
        let mut winning_moves = Vec::new();
        for (index, part) in parts.iter().enumerate().filter(|_| verdict == Verdict::Win) {
            for option in game.options(part) {
                meter.tick()?;
                let moved = graph.explore(game, game.components(&option), meter)?;
                let others = sums[..index].iter().chain(&sums[index + 1..]).flatten();
                let wins = judge(graph, &mut others.chain(&moved), meter)? == Verdict::Loss;
                winning_moves.extend(wins.then_some((index, option)));
            }
        }
        let value = Nimber(graph.nodes.value(sums.iter().flatten()));
        Ok(SumSolution { value, verdict, winning_moves })
    }

    /// The components of `position`, with all that follows them explored.
    fn explore(
        &mut self,
        position: &G::Position,
        meter: &mut Meter,
    ) -> Result<Vec<Id>, Halt<G::Position>> {
        self.graph.explore(&self.game, self.game.components(position), meter)
    }
}

fn metered<T, P>(
    budget: &Budget,
    work: impl FnOnce(&mut Meter) -> Result<T, Halt<P>>,
) -> Result<Result<T, Stopped>, Cycle<P>> {
    layered(work(&mut Meter::new(budget)))
}

fn layered<T, P>(result: Result<T, Halt<P>>) -> Result<Result<T, Stopped>, Cycle<P>> {
    match result {
        Ok(answer) => Ok(Ok(answer)),
        Err(Halt::Stopped(why)) => Ok(Err(why)),
        Err(Halt::Cycle(cycle)) => Err(cycle),
    }
}

impl<G: Game + fmt::Debug> fmt::Debug for Solver<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver")
            .field("game", self.game())
            .field("components", &self.graph.len().max(self.normal.len()))
            .finish_non_exhaustive()
    }
}
