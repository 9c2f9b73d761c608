//! Positions of the partizan games that have a name.

use alloc::string::String;
use alloc::vec::Vec;
use core::cmp::Reverse;
use core::fmt::{self, Display};
use core::slice;

use bachet::combinatorial_games::partizan::{
    AnyGame, AnyPosition, Game, Outcome, OutcomeSolver, RuleSet, Side, Solver,
};
use serde::{Deserialize, Serialize};

use super::played::{Choice, Played};
use super::value::{Figures, MOST_BYTES, in_a_store};
use crate::error::Error;
use crate::field::{Name, Picture};
use crate::job::{Job, Request};

/// A position of a partizan game.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub struct Position {
    /// The rules.
    pub game: Name<RuleSet>,
    /// A size such as `4x5`, or rows such as `xox|ox.`, as the manual has them for that game.
    pub position: String,
}

impl Position {
    fn read(&self) -> Result<AnyPosition, Error> {
        Ok(self.game.0.position(&self.position)?)
    }
}

/// Some moves of each player. In text they are the winning ones.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Moves {
    /// Those of Left, unless only Right's start is asked about.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub left_moves: Option<Vec<Played>>,
    /// Those of Right, unless only Left's is.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub right_moves: Option<Vec<Played>>,
}

impl Moves {
    /// These moves, with those by which `side` goes from `position` to each of `afters`.
    pub fn with<'a>(
        mut self,
        side: Side,
        position: &AnyPosition,
        afters: impl IntoIterator<Item = &'a (usize, AnyPosition)>,
    ) -> Self {
        let moves = afters.into_iter().map(|(_, after)| Played::between(position, after)).collect();
        match side {
            Side::Left => self.left_moves = Some(moves),
            Side::Right => self.right_moves = Some(moves),
        }
        self
    }

    /// The moves of both players.
    pub fn of_both<'a, Afters: IntoIterator<Item = &'a (usize, AnyPosition)>>(
        position: &AnyPosition,
        afters: impl Fn(Side) -> Afters,
    ) -> Self {
        Side::BOTH
            .into_iter()
            .fold(Self::default(), |moves, side| moves.with(side, position, afters(side)))
    }
}

impl Display for Moves {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sides = Side::BOTH.into_iter().zip([&self.left_moves, &self.right_moves]);
        for (index, (side, moves)) in
            sides.filter_map(|(side, moves)| Some((side, moves.as_ref()?))).enumerate()
        {
            let verb = if moves.is_empty() { "loses" } else { "wins" };
            write!(f, "{}{side} {verb} by starting", if index == 0 { "" } else { "\n" })?;
            moves.iter().try_for_each(|played| write!(f, "\n  {}", played.text))?;
        }
        Ok(())
    }
}

/// The value of a position, and all the winning moves.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct PositionSolution {
    /// The value.
    #[serde(flatten)]
    pub figures: Figures,
    /// The winning moves.
    #[serde(flatten)]
    pub moves: Moves,
}

/// Finds the value of a position.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(transparent)]
pub struct SolvePosition(pub Position);

impl Request for SolvePosition {
    type Report = PositionSolution;

    fn start(self) -> Result<Job<Self::Report>, Error> {
        let position = self.0.read()?;
        let mut solver = Solver::new(AnyGame);
        Ok(in_a_store(move |store, budget| {
            let solution = solver.solve_sum(store, slice::from_ref(&position), budget)?;
            Ok(PositionSolution {
                figures: Figures::of(store, &solution.value)?,
                moves: Moves::of_both(&position, |side| solution.winning_moves(side)),
            })
        }))
    }
}

/// Who wins a position, and one way how.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Decision {
    /// Who wins.
    pub outcome: Name<Outcome>,
    /// One winning move for each player who has any.
    #[serde(flatten)]
    pub moves: Moves,
}

/// Finds only who wins, which reaches much larger boards than the value does.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(transparent)]
pub struct Decide(pub Position);

impl Request for Decide {
    type Report = Decision;

    fn start(self) -> Result<Job<Self::Report>, Error> {
        let position = self.0.read()?;
        let mut solver = OutcomeSolver::new(AnyGame).memory_limit(MOST_BYTES);
        let job = Job::new(move |budget| {
            let decision = solver.solve_sum(slice::from_ref(&position), budget)?;
            let moves = Moves::of_both(&position, |side| decision.winning_move(side));
            Ok(Decision { outcome: Name(decision.outcome), moves })
        });
        Ok(job.on_threads())
    }
}

/// Whether one player wins by starting.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Start {
    /// The player.
    pub starter: Name<Side>,
    /// Whether they win.
    pub wins: bool,
    /// One winning move, if they do.
    #[serde(flatten)]
    pub moves: Moves,
}

impl Start {
    /// The report of the `winning` move that a solver has found, or not.
    pub fn new(
        position: &AnyPosition,
        starter: Side,
        winning: Option<&(usize, AnyPosition)>,
    ) -> Self {
        let moves = Moves::default().with(starter, position, winning);
        Self { starter: Name(starter), wins: winning.is_some(), moves }
    }
}

/// Finds a winning move for one player, if there is any.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub struct FindWinningMove {
    /// The position.
    pub position: Position,
    /// The player to move.
    pub starter: Name<Side>,
}

impl Request for FindWinningMove {
    type Report = Start;

    fn start(self) -> Result<Job<Self::Report>, Error> {
        let (position, Name(starter)) = (self.position.read()?, self.starter);
        let mut solver = OutcomeSolver::new(AnyGame).memory_limit(MOST_BYTES);
        let job = Job::new(move |budget| {
            let winning = solver.winning_move(slice::from_ref(&position), starter, budget)?;
            Ok(Start::new(&position, starter, winning.as_ref()))
        });
        Ok(job.on_threads())
    }
}

/// Lists all the moves of one player, those that look best first.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(transparent)]
pub struct ListMoves(pub FindWinningMove);

impl ListMoves {
    /// The positions that `side` can move to, in that order.
    pub fn options(position: &AnyPosition, side: Side) -> Vec<AnyPosition> {
        let promise = |after: &AnyPosition| -> i32 {
            AnyGame.components(after).iter().map(|component| AnyGame.promise(component, side)).sum()
        };
        let mut options = Vec::from_iter(AnyGame.options(position, side));
        options.sort_by_cached_key(|after| Reverse(promise(after)));
        options
    }
}

impl Request for ListMoves {
    type Report = Vec<Choice>;

    fn start(self) -> Result<Job<Self::Report>, Error> {
        let (position, Name(side)) = (self.0.position.read()?, self.0.starter);
        Ok(Job::quick(move || {
            Ok(Self::options(&position, side)
                .iter()
                .map(|after| Played::between(&position, after).into())
                .collect())
        }))
    }
}

/// Draws a position.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(transparent)]
pub struct DrawPosition(pub Position);

impl Request for DrawPosition {
    type Report = Picture;

    fn start(self) -> Result<Job<Self::Report>, Error> {
        let position = self.0.read()?;
        Ok(Job::quick(move || Ok(Picture::of(position.svg()))))
    }
}
