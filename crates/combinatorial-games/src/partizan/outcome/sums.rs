//! The tree of a sum in any game.
//!
//! A position is the components that are too hard to value, and one value for all the rest. That value has few
//! options and is the same for many positions, so the search is far smaller than one of the positions themselves.

use alloc::vec::Vec;
use core::hash::{BuildHasher, Hash};
use core::marker::PhantomData;

use bachet_core::internal::Sort;
use smallvec::SmallVec;

use super::table::{Key, Table};
use super::worker::{Batch, Expansion, Request, Tree};
use crate::memory::owned_bytes;
use crate::partizan::compact::Compact;
use crate::partizan::game::PROMISE_OF_A_MOVE;
use crate::partizan::solver::Walk;
use crate::partizan::store::{Work, ZERO};
use crate::partizan::value::Id;
use crate::partizan::{Dyadic, Game, Side};
use crate::{Error, Hasher, Stopped};

type Components<P> = SmallVec<[P; 1]>;

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct SumKey<P> {
    /// The hard components, in the order of their hashes.
    hard: Components<P>,
    /// The print of the value of the rest.
    rest: Print,
    starter: Side,
}

impl<P: Clone + Eq + Hash> Key for SumKey<P> {
    fn owned_bytes(&self) -> usize {
        let list = if self.hard.spilled() { size_of_val(&self.hard[..]) } else { 0 };
        list + self.hard.iter().map(owned_bytes).sum::<usize>()
    }
}

pub(super) struct SumNode<P> {
    key: SumKey<P>,
    rest: Id,
    /// How good it seems for the player who has moved to it.
    promise: i64,
}

/// A name for a value that is the same in every thread's store: 128 bits of hash, which two values share with
/// far less chance than that the hardware errs.
type Print = [u64; 2];

pub(super) struct Sums<G: Game> {
    /// The values of the easy components.
    walk: Walk<G::Position>,
    /// The print of each form of the store, as far as they have been needed.
    prints: Vec<Print>,
    is_frugal: bool,
    game: PhantomData<fn(&G)>,
}

impl<G: Game> Tree for Sums<G> {
    type Rules = G;
    type Start = Vec<G::Position>;
    type Node = SumNode<G::Position>;
    type Key = SumKey<G::Position>;

    fn new(_: &G, is_frugal: bool) -> Self {
        Self { walk: Walk::new(), prints: Vec::new(), is_frugal, game: PhantomData }
    }

    fn node(
        &mut self,
        game: &G,
        parts: &Self::Start,
        starter: Side,
        work: &mut Work<'_>,
    ) -> Result<Self::Node, Error> {
        let components = parts.iter().flat_map(|part| game.components(part)).collect();
        self.sum(game, Components::new(), ZERO, components, starter, work)
    }

    fn key(node: &Self::Node) -> &Self::Key {
        &node.key
    }

    fn expand(
        &mut self,
        game: &G,
        node: &Self::Node,
        Request { table, .. }: Request<'_, Self::Key>,
        children: &mut Vec<Self::Node>,
        work: &mut Work<'_>,
    ) -> Result<Expansion, Error> {
        let SumKey { hard, starter: mover, .. } = &node.key;
        let mut steps = 0;
        for option in work.forms.options(node.rest, *mover)? {
            steps += 1;
            let child = self.sum(game, hard.clone(), option, Vec::new(), mover.other(), work)?;
            if consider(game, child, table, children, work)? {
                return Ok(Expansion { verdict: Batch::Wins, steps });
            }
        }
        for (index, component) in hard.iter().enumerate() {
            // A move in one of two equal components is as good as the same move in the other.
            if hard[..index].last() == Some(component) {
                continue;
            } else if !game.knows_options(component) {
                return Err(Stopped::AtLimit.into());
            }
            let others: Components<_> =
                hard[..index].iter().chain(&hard[index + 1..]).cloned().collect();
            for option in game.options(component, *mover) {
                steps += 1;
                let child = self.sum(
                    game,
                    others.clone(),
                    node.rest,
                    game.components(&option),
                    mover.other(),
                    work,
                )?;
                if consider(game, child, table, children, work)? {
                    return Ok(Expansion { verdict: Batch::Wins, steps });
                }
            }
        }
        for child in children.iter_mut() {
            child.promise = promise(game, child, *mover, work)?;
        }
        // Of two equal moves, the one that the game has listed first must come last.
        children.reverse();
        children.arrange_by_key(|child| child.promise);
        Ok(Expansion { verdict: Batch::Last, steps })
    }
}

impl<G: Game> Sums<G> {
    /// The position that is made of some `hard` components, the value `rest`, and `more` components of either kind.
    #[inline]
    fn sum(
        &mut self,
        game: &G,
        mut hard: Components<G::Position>,
        mut rest: Id,
        more: Vec<G::Position>,
        starter: Side,
        work: &mut Work<'_>,
    ) -> Result<SumNode<G::Position>, Error> {
        for component in more {
            let value = if !self.is_frugal && game.is_easy(&component) {
                self.walk.component_value(game, component, work)?
            } else if let Some(value) = game.known_value(&component) {
                work.id(&value)?
            } else {
                // A component and its negative add up to 0.
                let negative = if hard.is_empty() { None } else { game.negative(&component) };
                match negative.and_then(|negative| hard.iter().position(|other| *other == negative))
                {
                    Some(index) => drop(hard.remove(index)),
                    None => hard.push(component),
                }
                continue;
            };
            rest = work.add(rest, value)?;
        }
        if hard.len() > 1 {
            hard.arrange_by_key(|component| Hasher::default().hash_one(component));
        }
        Ok(SumNode {
            key: SumKey { hard, rest: self.print(rest, work)?, starter },
            rest,
            promise: 0,
        })
    }

    #[inline]
    fn print(&mut self, id: Id, work: &mut Work<'_>) -> Result<Print, Error> {
        // The options of a form that is not compact are older than it, so their prints are always ready.
        while self.prints.len() <= id as usize {
            let next = self.prints.len() as Id;
            let print = match work.forms.compact(next) {
                Some(compact) => print_of(&compact),
                None => {
                    let mut options = [Vec::new(), Vec::new()];
                    for (prints, side) in options.iter_mut().zip(Side::BOTH) {
                        prints.extend(
                            work.forms
                                .options(next, side)?
                                .iter()
                                .map(|&option| self.prints[option as usize]),
                        );
                        prints.arrange();
                    }
                    print_of(&options)
                }
            };
            work.forms.memory.push(&mut self.prints, print)?;
        }
        Ok(self.prints[id as usize])
    }
}

fn print_of(value: &impl Hash) -> Print {
    [1, 2].map(|seed| foldhash::quality::FixedState::with_seed(seed).hash_one(value))
}

/// Adds `child` to the `children` unless the move to it is known to lose, and says whether it is known to win.
#[inline]
fn consider<G: Game>(
    game: &G,
    child: SumNode<G::Position>,
    table: &Table<SumKey<G::Position>>,
    children: &mut Vec<SumNode<G::Position>>,
    work: &mut Work<'_>,
) -> Result<bool, Error> {
    let opponent_wins = by_bounds(game, &child, work)?.or_else(|| table.get(&child.key));
    if opponent_wins != Some(true) {
        work.forms.memory.push(children, child)?;
    }
    Ok(opponent_wins == Some(false))
}

/// Whether the starter wins, if the leads in the hard components settle that. With none of those they always do.
#[inline]
fn by_bounds<G: Game>(
    game: &G,
    node: &SumNode<G::Position>,
    work: &mut Work<'_>,
) -> Result<Option<bool>, Error> {
    let SumKey { hard, starter, .. } = &node.key;
    for side in [*starter, starter.other()] {
        let lead = hard
            .iter()
            .try_fold(0_i32, |lead, component| lead.checked_add(game.lead(component, side)?));
        let Some(lead) = lead else { continue };
        // The lead makes up for a rest that is this number.
        let even = if side == Side::Left { -Dyadic::from(lead) } else { Dyadic::from(lead) };
        let even = if lead == 0 { ZERO } else { work.forms.intern_number(even)? };
        // Whoever starts loses just when the opponent likes the sum at least as well as 0.
        let starter_loses =
            work.finish(|work, depth| work.prefers(starter.other(), node.rest, even, depth))?;
        if starter_loses == (side != *starter) {
            return Ok(Some(!starter_loses));
        }
    }
    Ok(None)
}

/// How good a position seems for the `mover` who has made it.
fn promise<G: Game>(
    game: &G,
    node: &SumNode<G::Position>,
    mover: Side,
    work: &mut Work<'_>,
) -> Result<i64, Error> {
    let hard: i64 =
        node.key.hard.iter().map(|component| i64::from(game.promise(component, mover))).sum();
    // Where no player can gain a move, the ups count as the moves do elsewhere.
    let worth = match work.forms.compact(node.rest) {
        Some(Compact { number: Dyadic::ZERO, ups, .. }) => ups as f64,
        None if work.forms.traits(node.rest).is_all_small => {
            let weight = work.finish(|work, depth| work.atomic_weight(node.rest, depth))?;
            work.forms.stops(weight)[mover.other()].to_f64()
        }
        _ => work.forms.stops(node.rest)[mover.other()].to_f64(),
    };
    let rest = (worth * f64::from(PROMISE_OF_A_MOVE)) as i32;
    Ok(hard + if mover == Side::Left { i64::from(rest) } else { -i64::from(rest) })
}
