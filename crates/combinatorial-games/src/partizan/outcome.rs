//! Who wins, without the value.
//!
//! A canonical form rests on every option of both players. A win rests on one good move, so it can be proved
//! for far larger games. `search` does that for any tree of positions, with a `table` of those it has settled.
//! There are two trees: `sums`, for sums in any game, and `dominoes`, for one board of Domineering.

mod dominoes;
mod search;
mod sums;
mod table;
mod worker;

use alloc::vec::Vec;
use core::{fmt, slice};

use bachet_core::internal::{Meter, Sort};

use self::dominoes::{Dominoes, Rectangle};
use self::search::{Allowance, Attempt, Search};
use self::sums::Sums;
use super::side::Sides;
use super::{Game, Outcome, Side};
use crate::memory::{Memory, owned_bytes};
use crate::{Board, Budget, DEFAULT_SOLVER_BYTES, Error, Stopped};

/// The answer of [`OutcomeSolver::solve_sum`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Decision<P> {
    /// Who wins the sum.
    pub outcome: Outcome,
    winning_moves: Sides<Option<(usize, P)>>,
}

impl<P> Decision<P> {
    /// A move with which `side` wins by beginning: the index of the part, and what it becomes.
    pub fn winning_move(&self, side: Side) -> Option<&(usize, P)> {
        self.winning_moves[side].as_ref()
    }
}

/// Finds who wins a partizan [`Game`], and a winning move, without finding its value.
///
/// It needs only the [`options`](Game::options), and gains from all else that the game tells it:
/// [components](Game::components) in one form for their symmetries, [negatives](Game::negative) that cancel, the
/// exact values of [easy](Game::is_easy) components, [bounds](Game::lead), and an [order](Game::promise) for
/// the moves.
///
/// ```
/// use bachet_combinatorial_games::Budget;
/// use bachet_combinatorial_games::partizan::{Domineering, Outcome, OutcomeSolver};
///
/// let mut solver = OutcomeSolver::new(Domineering);
/// assert_eq!(solver.outcome(&"7x7".parse()?, &Budget::unlimited())?, Outcome::First);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// A step of the budget is one move looked at, or one step in finding the value of a component. A solver that
/// is stopped keeps its place: ask it the same question again, with a budget of any size, and it goes on from
/// there. After another question it has lost its place, but not the positions that it has settled. The answer,
/// and the move too, is the same in slices and on any number of threads.
///
/// # Errors
///
/// Each question fails with [`Error::Cycle`] if the search goes round a cycle, and with [`Error::Stopped`] if it
/// is stopped. It stops with [`Stopped::AtLimit`] if the game does not [know the options](Game::knows_options)
/// of a component, or if even one line of play does not fit in its [memory](Self::memory_limit).
pub struct OutcomeSolver<G: Game> {
    game: G,
    bytes: usize,
    threads: usize,
    engine: Option<Engine<G>>,
    question: Option<Question<G::Position>>,
}

/// The search that the last question needed.
enum Engine<G: Game> {
    Sums(Search<Sums<G>>),
    Dominoes(Rectangle, Search<Dominoes>),
}

/// A sum that has been asked about, and how far each player's moves in it have been tried.
struct Question<P> {
    parts: Vec<P>,
    /// The moves that are not yet known to lose, the most promising last. The last is being searched.
    untried: Sides<Option<Vec<(usize, P)>>>,
    /// Whether some move is known to lose. The next are then expected to lose too.
    has_failed: Sides<bool>,
    /// Whether that last move is known to win.
    is_won: Sides<bool>,
    /// The player whose move the engine is in the middle of.
    searched: Option<Side>,
}

#[expect(
    clippy::missing_errors_doc,
    reason = "the errors are the same for all, and are given above"
)]
impl<G: Game<Position: Send + Sync> + Sync> OutcomeSolver<G> {
    /// A solver that knows nothing yet.
    pub const fn new(game: G) -> Self {
        Self {
            game,
            bytes: DEFAULT_SOLVER_BYTES,
            threads: usize::MAX,
            engine: None,
            question: None,
        }
    }

    /// Lets it take about this many `bytes`, in place of [`DEFAULT_SOLVER_BYTES`], and empties its tables. They
    /// grow as they are needed. At the limit it forgets the positions that were quickest to settle, and goes on.
    ///
    /// ```
    /// use bachet_combinatorial_games::Budget;
    /// use bachet_combinatorial_games::partizan::{Clobber, Outcome, OutcomeSolver};
    ///
    /// let mut solver = OutcomeSolver::new(Clobber).memory_limit(1 << 20).threads(1);
    /// assert_eq!(solver.outcome(&Clobber::start(3, 4)?, &Budget::unlimited())?, Outcome::Second);
    /// # Ok::<(), bachet_combinatorial_games::Error>(())
    /// ```
    #[must_use]
    pub fn memory_limit(self, bytes: usize) -> Self {
        Self { bytes, threads: self.threads, ..Self::new(self.game) }
    }

    /// Lets it use at most this many threads of the host's rayon pool, in place of all, and empties its tables.
    /// Without the feature `parallel` it uses the caller's thread alone, as it does for any short search.
    #[must_use]
    pub fn threads(self, threads: usize) -> Self {
        Self { threads, bytes: self.bytes, ..Self::new(self.game) }
    }

    /// The game that it solves.
    pub const fn game(&self) -> &G {
        &self.game
    }

    /// Who wins `position`.
    pub fn outcome(&mut self, position: &G::Position, budget: &Budget) -> Result<Outcome, Error> {
        Ok(self.solve_sum(slice::from_ref(position), budget)?.outcome)
    }

    /// Who wins the game in which `parts` lie side by side, and a winning move for each player who has one.
    ///
    /// ```
    /// use bachet_combinatorial_games::partizan::{Clobber, NoGo, Outcome, OutcomeSolver, Side};
    /// use bachet_combinatorial_games::{Budget, Sum, Summand};
    ///
    /// let parts = [Summand::Left("xoxo".parse()?), Summand::Right("...".parse()?)];
    /// let decision = OutcomeSolver::new(Sum(Clobber, NoGo)).solve_sum(&parts, &Budget::unlimited())?;
    /// assert_eq!(decision.outcome, Outcome::First);
    /// assert_eq!(decision.winning_move(Side::Left), Some(&(1, Summand::Right(".x.".parse()?))));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn solve_sum(
        &mut self,
        parts: &[G::Position],
        budget: &Budget,
    ) -> Result<Decision<G::Position>, Error> {
        let allowance = &mut Allowance { meter: Meter::new(budget), budget };
        let left = self.answer(parts, Side::Left, allowance)?;
        let right = match self.mirrored(parts, left.as_ref()) {
            Some(right) => right,
            None => self.answer(parts, Side::Right, allowance)?,
        };
        let outcome = Outcome::of_starts(Sides([left.is_some(), right.is_some()]));
        Ok(Decision { outcome, winning_moves: Sides([left, right]) })
    }

    /// A move with which `side` wins the sum of `parts` by beginning, if there is one: the index of the part,
    /// and what it becomes. That is about half the work of the outcome.
    ///
    /// ```
    /// use bachet_combinatorial_games::Budget;
    /// use bachet_combinatorial_games::partizan::{Domineering, OutcomeSolver, Side};
    ///
    /// let mut solver = OutcomeSolver::new(Domineering);
    /// assert_eq!(solver.winning_move(&["5x5".parse()?], Side::Left, &Budget::unlimited())?, None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn winning_move(
        &mut self,
        parts: &[G::Position],
        side: Side,
        budget: &Budget,
    ) -> Result<Option<(usize, G::Position)>, Error> {
        self.answer(parts, side, &mut Allowance { meter: Meter::new(budget), budget })
    }

    /// Tries the moves of `side` in turn. All the threads work on one move, so the first to win is always the same.
    fn answer(
        &mut self,
        parts: &[G::Position],
        side: Side,
        allowance: &mut Allowance<'_>,
    ) -> Result<Option<(usize, G::Position)>, Error> {
        if self.question.as_ref().is_none_or(|question| question.parts != parts) {
            self.question = None;
        }
        let Self { game, engine, question, bytes, threads } = self;
        let rectangle = match parts {
            [part] => game.as_domineering(part).and_then(|board| Rectangle::of(&board)),
            _ => None,
        };
        // The engine is kept, with all that it knows, for as long as it suits the questions.
        engine.take_if(|engine| engine.rectangle() != rectangle);
        let engine = engine.get_or_insert_with(|| match rectangle {
            Some(rectangle) => Engine::Dominoes(rectangle, Search::new(*bytes, *threads)),
            None => Engine::Sums(Search::new(*bytes, *threads)),
        });
        let question = question.get_or_insert_with(|| Question {
            parts: parts.to_vec(),
            untried: Sides([None, None]),
            has_failed: Sides([false; 2]),
            is_won: Sides([false; 2]),
            searched: None,
        });
        let untried = match &mut question.untried[side] {
            Some(untried) => untried,
            unlisted => {
                let moves = all_moves(game, parts, side, *bytes)?;
                unlisted.insert(engine.in_order(game, parts, moves, side, allowance)?)
            }
        };
        while !question.is_won[side]
            && let Some(played) = untried.last()
        {
            let attempt = Attempt {
                starter: side.other(),
                is_hopeful: question.has_failed[side],
                is_resumed: question.searched.replace(side) == Some(side),
            };
            let is_lost = engine.starter_wins(game, &after(parts, played), attempt, allowance)?;
            question.searched = None;
            if is_lost {
                untried.pop();
                question.has_failed[side] = true;
                allowance.meter.tick()?;
            } else {
                question.is_won[side] = true;
            }
        }
        Ok(untried.last().cloned())
    }

    /// Right's answer, if the sum is its own negative, so that it mirrors Left's.
    fn mirrored(
        &self,
        parts: &[G::Position],
        left: Option<&(usize, G::Position)>,
    ) -> Option<Option<(usize, G::Position)>> {
        let components = |parts: &[G::Position]| -> Vec<_> {
            parts.iter().flat_map(|part| self.game.components(part)).collect()
        };
        let negatives = |parts: &[G::Position]| -> Option<Vec<_>> {
            components(parts).iter().map(|part| self.game.negative(part)).collect()
        };
        if !are_alike(&components(parts), &negatives(parts)?) {
            return None;
        }
        let Some(left) = left else { return Some(None) };
        let wanted = negatives(&after(parts, left))?;
        let moves = all_moves(&self.game, parts, Side::Right, self.bytes).ok()?;
        moves
            .into_iter()
            .find(|played| are_alike(&components(&after(parts, played)), &wanted))
            .map(Some)
    }
}

impl<G: Game<Position: Send + Sync> + Sync> Engine<G> {
    const fn rectangle(&self) -> Option<Rectangle> {
        match self {
            Self::Sums(_) => None,
            Self::Dominoes(rectangle, _) => Some(*rectangle),
        }
    }

    /// The `moves` of `side` in `parts`, with the most promising last.
    fn in_order(
        &mut self,
        game: &G,
        parts: &[G::Position],
        moves: Vec<(usize, G::Position)>,
        side: Side,
        allowance: &mut Allowance<'_>,
    ) -> Result<Vec<(usize, G::Position)>, Error> {
        let results: Vec<_> = moves.iter().map(|played| after(parts, played)).collect();
        let ranks = match self {
            Self::Sums(search) => search.ranks(game, &parts.to_vec(), side, &results, allowance)?,
            Self::Dominoes(rectangle, search) => {
                let boards = results
                    .iter()
                    .map(|parts| board(game, parts))
                    .collect::<Result<Vec<_>, _>>()?;
                search.ranks(rectangle, &board(game, parts)?, side, &boards, allowance)?
            }
        };
        let mut ranked: Vec<_> = ranks.into_iter().zip(moves).collect();
        ranked.arrange_by_key(|&(rank, _)| rank);
        Ok(ranked.into_iter().rev().map(|(_, played)| played).collect())
    }

    fn starter_wins(
        &mut self,
        game: &G,
        parts: &[G::Position],
        attempt: Attempt,
        allowance: &mut Allowance<'_>,
    ) -> Result<bool, Error> {
        match self {
            Self::Sums(search) => search.starter_wins(game, &parts.to_vec(), attempt, allowance),
            Self::Dominoes(rectangle, search) => {
                search.starter_wins(rectangle, &board(game, parts)?, attempt, allowance)
            }
        }
    }
}

/// The one board of Domineering that `parts` are. A game whose options are not such boards too is at fault.
fn board<G: Game>(game: &G, parts: &[G::Position]) -> Result<Board, Stopped> {
    game.as_domineering(&parts[0]).ok_or(Stopped::AtLimit)
}

/// Every move of `side` in `parts`, unless they take more than `bytes`.
fn all_moves<G: Game>(
    game: &G,
    parts: &[G::Position],
    side: Side,
    bytes: usize,
) -> Result<Vec<(usize, G::Position)>, Stopped> {
    let mut memory = Memory::new(bytes);
    let mut moves = Vec::new();
    for (index, part) in parts.iter().enumerate() {
        if !game.components(part).iter().all(|component| game.knows_options(component)) {
            return Err(Stopped::AtLimit);
        }
        for option in game.options(part, side) {
            memory.take(owned_bytes(&option))?;
            memory.push(&mut moves, (index, option))?;
        }
    }
    Ok(moves)
}

/// The `parts` after a move in one of them.
fn after<P: Clone>(parts: &[P], (index, option): &(usize, P)) -> Vec<P> {
    let mut parts = parts.to_vec();
    parts[*index] = option.clone();
    parts
}

/// Whether two lists have the same members, each as often, in any order.
fn are_alike<P: Eq>(one: &[P], other: &[P]) -> bool {
    let count = |list: &[P], wanted: &P| list.iter().filter(|&member| member == wanted).count();
    one.len() == other.len() && one.iter().all(|member| count(one, member) == count(other, member))
}

impl<G: Game + fmt::Debug> fmt::Debug for OutcomeSolver<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("OutcomeSolver").field("game", &self.game).finish_non_exhaustive()
    }
}
