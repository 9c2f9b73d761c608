//! The values and winning moves of any partizan game.

use alloc::vec::Vec;
use core::fmt;

use bachet_core::internal::Meter;
use hashbrown::HashMap;

use super::side::Sides;
use super::store::{Options, Work, ZERO};
use super::value::{Id, Mark};
use super::{Error, Game, Outcome, Side, SolveError, Store, Value};
use crate::{Budget, Cycle, Hasher};

/// Stands in the table for a component that is being solved, and would close a cycle if entered again.
const ON_PATH: Id = Id::MAX;

/// Finds the values and winning moves of a partizan [`Game`], and remembers the value of each component.
///
/// It uses no recursion, so the length of a game is no limit. A step of the budget is one option looked
/// at, or one step of the [`Store`], and memory grows with the steps. What was solved before a stop is
/// kept, though the next call must find its way back there. Given another store, it starts afresh.
///
/// ```
/// use bachet_combinatorial_games::partizan::{Domineering, Outcome, Side, Solver, Store, ToadsAndFrogs};
/// use bachet_combinatorial_games::{Budget, Sum, Summand};
///
/// let mut solver = Solver::new(Sum(Domineering, ToadsAndFrogs));
/// let parts = [Summand::Left(".#|..".parse()?), Summand::Right("T.TFF".parse()?)];
/// let solution = solver.solve_sum(&mut Store::new(), &parts, &Budget::unlimited())?;
/// assert_eq!(solution.outcome, Outcome::First);
/// assert_eq!(solution.winning_moves(Side::Left), [(0, Summand::Left("##|#.".parse()?))]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Solver<G: Game> {
    game: G,
    /// The store that the table points into.
    store: Mark,
    table: HashMap<G::Position, Id, Hasher>,
}

/// The answer of [`Solver::solve_sum`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution<P> {
    /// The value of the sum.
    pub value: Value,
    /// Who wins it.
    pub outcome: Outcome,
    winning_moves: Sides<Vec<(usize, P)>>,
}

impl<P> Solution<P> {
    /// Every move with which `side` wins by beginning: the index of the part, and what it becomes.
    pub fn winning_moves(&self, side: Side) -> &[(usize, P)] {
        &self.winning_moves[side]
    }
}

/// The components that are being solved, and what they wait for, one after another.
struct Path<P> {
    frames: Vec<Frame<P>>,
    /// For each option, the sum of those of its components that are solved.
    sums: Vec<Id>,
    /// The other components, each with its place in `sums`.
    unsolved: Vec<(P, usize)>,
}

struct Frame<P> {
    component: P,
    /// Where each side's options begin in [`Path::sums`].
    sums: Sides<usize>,
    /// Where its own entries begin in [`Path::unsolved`].
    unsolved: usize,
}

type Solved<T, G> = Result<T, SolveError<<G as Game>::Position>>;

impl<G: Game> Solver<G> {
    /// A solver that knows nothing yet.
    pub fn new(game: G) -> Self {
        Self { game, store: Mark::default(), table: HashMap::default() }
    }

    /// The game that it solves.
    pub const fn game(&self) -> &G {
        &self.game
    }

    /// The value of `position`, in `store`.
    ///
    /// # Errors
    ///
    /// If play can go round a cycle, a value passes a limit, or the work is stopped.
    pub fn value(
        &mut self,
        store: &mut Store,
        position: &G::Position,
        budget: &Budget,
    ) -> Result<Value, SolveError<G::Position>> {
        let mut work = self.begin(store, budget);
        self.solve(position, &mut work).map(|id| work.value(id))
    }

    /// Solves the game in which `parts` lie side by side, and a move is made in any one of them.
    ///
    /// # Errors
    ///
    /// As for [`value`](Self::value).
    pub fn solve_sum(
        &mut self,
        store: &mut Store,
        parts: &[G::Position],
        budget: &Budget,
    ) -> Result<Solution<G::Position>, SolveError<G::Position>> {
        let work = &mut self.begin(store, budget);
        let values =
            parts.iter().map(|part| self.solve(part, work)).collect::<Solved<Vec<_>, G>>()?;
        let total = values.iter().try_fold(ZERO, |sum, &part| add(work, sum, part))?;
        let mut winning_moves = Sides::<Vec<_>>::default();
        for (index, part) in parts.iter().enumerate() {
            // A move wins if it leaves this part at least as good as the other parts are bad.
            let bar = work.finish(|work, depth| work.difference(values[index], total, depth))?;
            for side in Side::BOTH {
                let options = self.game.options(part, side).into_iter();
                let options = options.map(|option| work.meter.tick().map(|()| option));
                for option in options.collect::<Result<Vec<_>, _>>()? {
                    let value = self.solve(&option, work)?;
                    let wins = work.finish(|work, depth| work.prefers(side, value, bar, depth))?;
                    winning_moves[side].extend(wins.then_some((index, option)));
                }
            }
        }
        let outcome = match winning_moves.0.each_ref().map(|moves| !moves.is_empty()) {
            [true, true] => Outcome::First,
            [true, false] => Outcome::Left,
            [false, true] => Outcome::Right,
            [false, false] => Outcome::Second,
        };
        Ok(Solution { value: work.value(total), outcome, winning_moves })
    }

    fn begin<'a>(&mut self, store: &'a mut Store, budget: &Budget) -> Work<'a> {
        let work = store.work_on(Meter::new(budget));
        if self.store != *work.mark {
            (self.store, self.table) = (work.mark.clone(), HashMap::default());
        }
        work
    }

    fn solve(&mut self, position: &G::Position, work: &mut Work<'_>) -> Solved<Id, G> {
        let unsolved = self.game.components(position).into_iter().map(|part| (part, 0)).collect();
        let mut path = Path { frames: Vec::new(), sums: Vec::from([ZERO]), unsolved };
        let walked = self.walk(&mut path, work);
        for frame in &path.frames {
            self.table.remove(&frame.component);
        }
        walked.map(|()| path.sums[0])
    }

    /// A depth-first walk, until nothing is unsolved.
    fn walk(&mut self, path: &mut Path<G::Position>, work: &mut Work<'_>) -> Solved<(), G> {
        loop {
            if let Some(frame) = path.frames.last()
                && frame.unsolved == path.unsolved.len()
            {
                let Sides([left, right]) = frame.sums;
                let options = [&path.sums[left..right], &path.sums[right..]];
                let value = work.finish(|work, depth| {
                    work.canonical(Sides(options.map(Options::from_slice)), depth)
                })?;
                path.sums.truncate(left);
                self.table.extend(path.frames.pop().map(|frame| (frame.component, value)));
                self.take_in(value, path, work)?;
                continue;
            }
            let Some((component, _)) = path.unsolved.last() else { return Ok(()) };
            match self.look_up(component, work)? {
                Some(ON_PATH) => {
                    let components = path.frames.iter().map(|frame| &frame.component);
                    return Err(SolveError::Cycle(Cycle::closed_by(component, components)));
                }
                Some(value) => self.take_in(value, path, work)?,
                None => self.enter(component.clone(), path, work)?,
            }
        }
    }

    /// The value of a component, if it or its negative is solved or has a formula.
    fn look_up(
        &mut self,
        component: &G::Position,
        work: &mut Work<'_>,
    ) -> Result<Option<Id>, Error> {
        if let Some(&value) = self.table.get(component) {
            return Ok(Some(value));
        }
        let solved_negative =
            || self.table.get(&self.game.negative(component)?).filter(|&&id| id != ON_PATH);
        let value = if let Some(value) = self.game.known_value(component) {
            work.id(&value)?
        } else if let Some(&negative) = solved_negative() {
            work.finish(|work, depth| work.negative(negative, depth))?
        } else {
            return Ok(None);
        };
        self.table.insert(component.clone(), value);
        Ok(Some(value))
    }

    /// Adds the value of the last unsolved component to its option.
    fn take_in(
        &self,
        value: Id,
        path: &mut Path<G::Position>,
        work: &mut Work<'_>,
    ) -> Result<(), Error> {
        if let Some((_, option)) = path.unsolved.pop() {
            path.sums[option] = add(work, path.sums[option], value)?;
        }
        Ok(())
    }

    /// Gives a component a frame, and lists its options.
    fn enter(
        &mut self,
        component: G::Position,
        path: &mut Path<G::Position>,
        work: &mut Work<'_>,
    ) -> Result<(), Error> {
        let (mut sums, unsolved) = (Sides([0; 2]), path.unsolved.len());
        for side in Side::BOTH {
            sums[side] = path.sums.len();
            for option in self.game.options(&component, side) {
                work.step()?;
                let mut sum = ZERO;
                for part in self.game.components(&option) {
                    match self.table.get(&part) {
                        Some(&value) if value != ON_PATH => sum = add(work, sum, value)?,
                        _ => path.unsolved.push((part, path.sums.len())),
                    }
                }
                path.sums.push(sum);
            }
        }
        self.table.insert(component.clone(), ON_PATH);
        path.frames.push(Frame { component, sums, unsolved });
        Ok(())
    }
}

#[inline]
fn add(work: &mut Work<'_>, a: Id, b: Id) -> Result<Id, Error> {
    work.finish(|work, depth| work.sum(a, b, depth))
}

impl<G: Game + fmt::Debug> fmt::Debug for Solver<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver")
            .field("game", &self.game)
            .field("components", &self.table.len())
            .finish_non_exhaustive()
    }
}
