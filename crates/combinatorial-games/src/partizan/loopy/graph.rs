//! A game as a graph of positions, which may have cycles.

use alloc::collections::BTreeMap;
use alloc::vec;
use alloc::vec::Vec;
use core::hash::Hash;

use bachet_core::internal::{Sort, at_once, end_step};
use indexmap::IndexSet;

use crate::partizan::side::Sides;
use crate::partizan::{Game, MAX_LOOPY_POSITIONS, Side};
use crate::{Error, Hasher, Stopped};

/// The position from which a game starts.
pub(in crate::partizan) const ROOT: usize = 0;

/// For each position, the positions that each player can move to.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(in crate::partizan) struct Graph(Vec<Sides<Vec<usize>>>);

/// What two positions must have in common to stay in one class.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Signature {
    class: usize,
    /// The classes that each player can move to.
    options: Sides<Vec<usize>>,
}

impl Graph {
    /// The graph with these options of Left and of Right for each position, in its canonical order.
    pub(super) fn of(positions: &[[&[usize]; 2]]) -> Self {
        let lists = positions.iter().map(|options| Sides(options.map(<[usize]>::to_vec)));
        at_once(Self(lists.collect()).in_order())
    }

    /// The graph of all that can be reached from a position of a user's game.
    pub(in crate::partizan) fn of_game<G: Game>(
        game: &G,
        start: &G::Position,
    ) -> Result<Self, Error> {
        Self::explore(start.clone(), |position, side| {
            if !game.knows_options(position) {
                return Err(Stopped::AtLimit.into());
            }
            // One option more than the limit is enough to show that it is passed.
            let mut options = IndexSet::with_hasher(Hasher::default());
            for option in game.options(position, side) {
                if options.insert(option) && options.len() > MAX_LOOPY_POSITIONS {
                    break;
                }
            }
            Ok(options.into_iter().collect())
        })
    }

    /// The graph of all that can be reached from `start`, numbered in the order in which it is met.
    pub(in crate::partizan) fn explore<P: Clone + Eq + Hash>(
        start: P,
        mut options: impl FnMut(&P, Side) -> Result<Vec<P>, Error>,
    ) -> Result<Self, Error> {
        let mut met = IndexSet::with_hasher(Hasher::default());
        met.insert(start);
        let mut graph = Vec::new();
        while let Some(position) = met.get_index(graph.len()).cloned() {
            let mut numbers = Sides::<Vec<usize>>::default();
            for side in Side::BOTH {
                numbers[side]
                    .extend(options(&position, side)?.into_iter().map(|to| met.insert_full(to).0));
                numbers[side].arrange();
                numbers[side].dedup();
            }
            if met.len() > MAX_LOOPY_POSITIONS {
                return Err(Error::TooManyLoopyPositions);
            }
            graph.push(numbers);
        }
        Ok(Self(graph))
    }

    pub(in crate::partizan) fn len(&self) -> usize {
        self.0.len()
    }

    pub(in crate::partizan) fn options(&self, position: usize, side: Side) -> &[usize] {
        &self.0[position][side]
    }

    pub(super) fn set_options(&mut self, position: usize, side: Side, options: Vec<usize>) {
        self.0[position][side] = options;
    }

    pub(super) fn negative(&self) -> Self {
        Self(self.0.iter().cloned().map(Sides::exchanged).collect())
    }

    /// The two games side by side.
    pub(super) fn plus(&self, other: &Self) -> Result<Self, Error> {
        Self::explore((ROOT, ROOT), |&(own, others), side| {
            let here = self.options(own, side).iter().map(|&option| (option, others));
            let there = other.options(others, side).iter().map(|&option| (own, option));
            Ok(here.chain(there).collect())
        })
    }

    /// For each position and each player to move, whether the two can go on for ever by turns.
    pub(super) async fn endless(&self) -> Vec<Sides<bool>> {
        let can_go_on = |endless: &[Sides<bool>], position| {
            Sides(Side::BOTH.map(|side| {
                self.options(position, side).iter().any(|&option| endless[option][side.other()])
            }))
        };
        // Everything is taken to be endless, until all its moves are known to lead to an end.
        self.settled(Sides([true; 2]), can_go_on).await
    }

    pub(super) async fn is_stopper(&self) -> bool {
        !self.endless().await.iter().any(|endless| endless.0.contains(&true))
    }

    /// Whether `starter` wins this stopper.
    pub(super) fn is_won_by_starting(&self, starter: Side) -> bool {
        let has_winning_move = |wins: &[Sides<bool>], position| {
            Sides(Side::BOTH.map(|side| {
                self.options(position, side).iter().any(|&option| !wins[option][side.other()])
            }))
        };
        // Play by turns has no cycle, so the answers become right from the last moves back.
        at_once(self.settled(Sides([false; 2]), has_winning_move))[ROOT][starter]
    }

    /// For each position, the most moves that play can last, unless a cycle can be reached from it.
    async fn heights(&self) -> Vec<Option<usize>> {
        let height = |heights: &[Option<usize>], position: usize| {
            let mut options = self.0[position].0.iter().flatten();
            options.try_fold(0, |height: usize, &option| Some(height.max(heights[option]? + 1)))
        };
        self.settled(None, height).await
    }

    /// A fact about each position, which starts as `guess` and is renewed by `rule` until it stays.
    async fn settled<Fact: Copy + PartialEq>(
        &self,
        guess: Fact,
        rule: impl Fn(&[Fact], usize) -> Fact,
    ) -> Vec<Fact> {
        let mut facts = vec![guess; self.len()];
        let mut has_changed = true;
        while has_changed {
            has_changed = false;
            for position in (0..self.len()).rev() {
                // After a pass, the new fact rests on the old one, so it may change twice.
                while let renewed = rule(&facts, position)
                    && renewed != facts[position]
                {
                    facts[position] = renewed;
                    has_changed = true;
                }
            }
            end_step().await;
        }
        facts
    }

    /// The same game, with the positions that no sequence of moves tells apart made one, and numbered in an
    /// order that depends only on its shape.
    pub(super) async fn in_order(&self) -> Self {
        // The positions begin in a class for each height, which spares a round for each move of a short game.
        let first_class = |height: Option<usize>| height.unwrap_or(usize::MAX);
        let mut classes: Vec<usize> = self.heights().await.into_iter().map(first_class).collect();
        let mut class_count = 0;
        // Each round splits the classes by those of their options.
        loop {
            let mut members: BTreeMap<Signature, Vec<usize>> = BTreeMap::new();
            for position in 0..self.len() {
                members.entry(self.signature(position, &classes)).or_default().push(position);
                end_step().await;
            }
            if members.len() == class_count {
                let signatures = Vec::from_iter(members.keys());
                let options = |&class: &usize, side| Ok(signatures[class].options[side].clone());
                // There are no more classes than positions, so the limit cannot be passed.
                return Self::explore(classes[ROOT], options).unwrap_or_else(|_| self.clone());
            }
            class_count = members.len();
            for (class, positions) in members.into_values().enumerate() {
                positions.into_iter().for_each(|position| classes[position] = class);
            }
        }
    }

    fn signature(&self, position: usize, classes: &[usize]) -> Signature {
        let classes_of_options = |side| {
            let mut met =
                Vec::from_iter(self.options(position, side).iter().map(|&to| classes[to]));
            met.arrange();
            met.dedup();
            met
        };
        Signature { class: classes[position], options: Sides(Side::BOTH.map(classes_of_options)) }
    }

    /// The same game, without the positions that cannot be reached.
    pub(super) fn reachable(&self) -> Result<Self, Error> {
        Self::explore(ROOT, |&position, side| Ok(self.options(position, side).to_vec()))
    }
}
