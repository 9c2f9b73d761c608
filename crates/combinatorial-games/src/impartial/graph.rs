//! Every component that play can reach, with its options and its value: what misère play rests on.

use alloc::vec::Vec;
use core::hash::Hash;

use bachet_core::internal::Meter;
use indexmap::IndexSet;

use super::Game;
use super::halt::{Cycle, Halt};
use crate::nim_rule::NimSum;
use crate::nimber::mex;
use crate::{Convention, Hasher, Stopped};

/// The index of a component.
pub(super) type Id = u32;

/// What one look at the options of a component shows.
#[derive(Clone, Copy, Debug)]
pub(super) struct Summary {
    /// The Grundy value.
    pub(super) value: u32,
    pub(super) nature: Nature,
}

/// How much like a Nim heap a component is in misère play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Nature {
    /// Equal to the Nim heap of its value, in every sum.
    NimHeap,
    /// It and all that follows it have a pair of values, normal and misère, that some sum of Nim
    /// heaps has. The Nim rule decides any sum of such components (Conway; Gurvich and Ho).
    Tame {
        firm: bool,
    },
    Wild,
}

impl Summary {
    /// Its part in the Nim rule, if that applies.
    pub(super) fn tame(self) -> Option<NimSum> {
        let value = self.value.into();
        match self.nature {
            Nature::NimHeap => Some(NimSum::heap(value)),
            Nature::Tame { firm } => Some(NimSum { value, firm: firm.into() }),
            Nature::Wild => None,
        }
    }
}

#[derive(Clone, Copy, Debug, Default)]
enum State {
    #[default]
    Met,
    /// Its options are listed.
    Expanded,
    /// It is being explored, and so would close a cycle if it were met again.
    OnPath,
    Solved(Summary),
}

#[derive(Clone, Debug, Default)]
struct Node {
    state: State,
    /// The components of all its options, one option after another.
    parts: Vec<Id>,
    /// Where in `parts` each option ends.
    ends: Vec<u32>,
}

/// The shape of a game, without its positions.
#[derive(Clone, Debug, Default)]
pub(super) struct Nodes(Vec<Node>);

impl Nodes {
    pub(super) fn option_count(&self, id: Id) -> u32 {
        self.0[id as usize].ends.len() as u32
    }

    /// The components of one option.
    pub(super) fn option(&self, id: Id, option: u32) -> &[Id] {
        let Node { parts, ends, .. } = &self.0[id as usize];
        let start = option.checked_sub(1).map_or(0, |previous| ends[previous as usize]);
        &parts[start as usize..ends[option as usize] as usize]
    }

    /// The summary of a component that has been explored.
    pub(super) fn summary(&self, id: Id) -> Summary {
        match self.0[id as usize].state {
            State::Solved(summary) => summary,
            _ => unreachable!("a component is explored before it is used"),
        }
    }

    /// The Grundy value of a sum of explored components.
    pub(super) fn value<'a>(&self, sum: impl IntoIterator<Item = &'a Id>) -> u64 {
        sum.into_iter().fold(0, |value, &id| value ^ u64::from(self.summary(id).value))
    }

    /// Summarises a component whose options have all been explored.
    fn summarise(&self, id: Id) -> Summary {
        let options = || (0..self.option_count(id)).map(|option| self.option(id, option));
        let value = mex(options().map(|option| self.value(option)));
        let tame = |option: &[Id]| {
            let mut parts = option.iter().map(|&part| self.summary(part).tame());
            parts.try_fold(NimSum::default(), |sum, part| Some(sum.plus(part?)))
        };
        // The misère mex rule: Nim heaps for options make a Nim heap, if one of them is 0 or 1.
        let is_heap = |option: &[Id]| {
            option.iter().all(|&part| self.summary(part).nature == Nature::NimHeap)
                && tame(option).is_some_and(|sum| sum.firm <= 1)
        };
        let nature = match options().map(tame).collect::<Option<Vec<NimSum>>>() {
            None => Nature::Wild,
            Some(sums) if sums.is_empty() => Nature::NimHeap,
            Some(sums) if options().all(is_heap) && sums.iter().any(|sum| sum.value <= 1) => {
                Nature::NimHeap
            }
            Some(sums) => match mex(sums.iter().map(|sum| sum.balance(Convention::Misere))) {
                misere if misere == value => Nature::Tame { firm: true },
                misere if misere + value == 1 => Nature::Tame { firm: false },
                _ => Nature::Wild,
            },
        };
        Summary { value: value as u32, nature }
    }
}

/// The part of a game that has been explored.
#[derive(Clone)]
pub(super) struct Graph<P> {
    positions: IndexSet<P, Hasher>,
    pub(super) nodes: Nodes,
}

impl<P: Clone + Eq + Hash> Graph<P> {
    pub(super) fn new() -> Self {
        Self { positions: IndexSet::default(), nodes: Nodes::default() }
    }

    pub(super) fn len(&self) -> usize {
        self.positions.len()
    }

    /// Explores `components`, and all that follows them.
    pub(super) fn explore(
        &mut self,
        game: &impl Game<Position = P>,
        components: Vec<P>,
        meter: &mut Meter,
    ) -> Result<Vec<Id>, Halt<P>> {
        let mut sum = Vec::new();
        for component in components {
            let id = intern(&mut self.positions, &mut self.nodes, component)?;
            let mut path = Vec::new();
            let descent = self.descend(game, id, &mut path, meter);
            path.iter().for_each(|&(id, _)| self.nodes.0[id as usize].state = State::Expanded);
            descent?;
            sum.push(id);
        }
        Ok(sum)
    }

    /// A depth-first walk. `path` holds each unfinished component and how many parts it has done.
    fn descend(
        &mut self,
        game: &impl Game<Position = P>,
        root: Id,
        path: &mut Vec<(Id, usize)>,
        meter: &mut Meter,
    ) -> Result<(), Halt<P>> {
        self.enter(game, root, path, meter)?;
        while let Some((id, done)) = path.last_mut() {
            let id = *id;
            if let Some(&part) = self.nodes.0[id as usize].parts.get(*done) {
                *done += 1;
                self.enter(game, part, path, meter)?;
            } else {
                self.nodes.0[id as usize].state = State::Solved(self.nodes.summarise(id));
                path.pop();
            }
        }
        Ok(())
    }

    fn enter(
        &mut self,
        game: &impl Game<Position = P>,
        id: Id,
        path: &mut Vec<(Id, usize)>,
        meter: &mut Meter,
    ) -> Result<(), Halt<P>> {
        match self.nodes.0[id as usize].state {
            State::Solved(_) => return Ok(()),
            State::OnPath => {
                let path = path.iter().map(|&(id, _)| &self.positions[id as usize]);
                return Err(Cycle::closed_by(&self.positions[id as usize], path).into());
            }
            State::Met => self.expand(game, id, meter)?,
            State::Expanded => {}
        }
        self.nodes.0[id as usize].state = State::OnPath;
        path.push((id, 0));
        Ok(())
    }

    fn expand(
        &mut self,
        game: &impl Game<Position = P>,
        id: Id,
        meter: &mut Meter,
    ) -> Result<(), Stopped> {
        let position = self.positions[id as usize].clone();
        let mut node = Node::default();
        for option in game.options(&position) {
            meter.tick()?;
            for component in game.components(&option) {
                node.parts.push(intern(&mut self.positions, &mut self.nodes, component)?);
            }
            narrow(node.ends.len())?;
            node.ends.push(narrow(node.parts.len())?);
        }
        node.parts.shrink_to_fit();
        node.ends.shrink_to_fit();
        self.nodes.0[id as usize] = node;
        Ok(())
    }
}

fn intern<P: Eq + Hash>(
    positions: &mut IndexSet<P, Hasher>,
    nodes: &mut Nodes,
    position: P,
) -> Result<Id, Stopped> {
    let (index, _) = positions.insert_full(position);
    nodes.0.resize_with(positions.len(), Node::default);
    narrow(index)
}

/// Indices and values stay below this, which leaves a bit of an [`Id`] free.
pub(super) const INDEX_LIMIT: u32 = 1 << 31;

/// No budget reaches past 2³¹ components, or options of one: that many fill any memory.
pub(super) fn narrow(index: impl TryInto<u32>) -> Result<u32, Stopped> {
    index.try_into().ok().filter(|&index| index < INDEX_LIMIT - 1).ok_or(Stopped::OutOfBudget)
}
