//! Everything that follows from one assumption, by singles, with the reason for each.
//!
//! The order is Sudoku Explainer's, since its ratings depend on it: breadth first, every "on" before
//! any "off", and a cell before its box, row and column.

use alloc::boxed::Box;
use alloc::collections::VecDeque;
use alloc::vec::Vec;
use core::ops::Range;

use smallvec::SmallVec;

use super::marks::{Literal, Marks, Unit, count, units};
use crate::board::set::ones;

/// Which consequences a run draws.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Rules {
    /// Those within one digit.
    OneDigit,
    /// Those that hold on the grid as it stands, so that each has one cause.
    Static,
    /// Also those that need several of the run's own eliminations.
    Dynamic,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cause {
    Assumed,
    /// Its parent is on, in the same cell or house.
    Excluded,
    /// The others of this unit are off.
    Last(Unit),
    /// A pattern holds once its parents are off.
    Pattern,
    /// So does the run's [`Lemma`] with this index.
    Lemma(u16),
}

/// A whole step, found on the grid that a run has led to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Lemma {
    /// Equal for steps with the same statements in the same order.
    pub(crate) identity: u64,
    pub(crate) size: u32,
}

#[derive(Clone, Debug)]
pub(crate) struct Node {
    pub(crate) literal: Literal,
    pub(crate) cause: Cause,
    /// The nodes on the longest way here, which is a bound on the weight.
    pub(crate) depth: u16,
    /// 0 until it is asked for.
    weight: u16,
    parents: Range<u32>,
}

pub(crate) type Parents = SmallVec<[u16; 32]>;

#[derive(Clone, Debug)]
pub(crate) struct Run {
    rules: Rules,
    /// In the order that they were found. After a clash, the last is the one that clashed.
    pub(crate) nodes: Vec<Node>,
    parents: Vec<u16>,
    /// For each literal that the run holds, its node plus one.
    held: Box<[u16; Literal::COUNT]>,
    /// The off-nodes and the on-nodes that are not expanded yet.
    waiting: [VecDeque<u16>; 2],
    /// What is left of the grid, and what the run has taken out of it.
    pub(crate) marks: Marks,
    pub(crate) gone: Marks,
    pub(crate) lemmas: Vec<Lemma>,
    has_clashed: bool,
}

impl Run {
    pub(crate) fn new() -> Self {
        let (nodes, parents, waiting, lemmas, has_clashed) = Default::default();
        let (rules, held) = (Rules::Dynamic, Box::new([0; Literal::COUNT]));
        let (marks, gone) = (Marks::NONE, Marks::NONE);
        Self { rules, nodes, parents, held, waiting, marks, gone, lemmas, has_clashed }
    }

    /// Starts again from `assumption`, and draws its consequences.
    pub(crate) fn assume(&mut self, assumption: Literal, marks: &Marks, rules: Rules) {
        self.nodes.drain(..).for_each(|node| self.held[node.literal.index()] = 0);
        self.parents.clear();
        self.lemmas.clear();
        self.waiting.iter_mut().for_each(VecDeque::clear);
        (self.rules, self.has_clashed) = (rules, false);
        self.marks.clone_from(marks);
        self.gone = Marks::NONE;
        self.add(assumption, Cause::Assumed, []);
        self.propagate();
    }

    #[inline]
    pub(crate) fn find(&self, literal: Literal) -> Option<u16> {
        self.held[literal.index()].checked_sub(1)
    }

    /// The two nodes that contradict each other, the later first.
    pub(crate) fn clash(&self) -> Option<[u16; 2]> {
        let last = self.nodes.last().filter(|_| self.has_clashed)?;
        Some([self.nodes.len() as u16 - 1, self.find(last.literal.opposite())?])
    }

    /// The nodes of the literals that the run holds.
    pub(crate) fn statements(&self) -> &[Node] {
        &self.nodes[..self.nodes.len() - usize::from(self.has_clashed)]
    }

    pub(crate) fn parents(&self, node: &Node) -> &[u16] {
        &self.parents[node.parents.start as usize..node.parents.end as usize]
    }

    /// The nodes that took candidates out of `unit`, at the places in `among`.
    pub(crate) fn removals(&self, unit: Unit, among: u16) -> impl Iterator<Item = u16> {
        ones(self.gone.mask(unit) & among).filter_map(move |at| self.find(unit.member(at)))
    }

    /// Adds a consequence, unless the run has it already or has ended.
    #[inline(always)]
    pub(crate) fn add(
        &mut self,
        literal: Literal,
        cause: Cause,
        parents: impl IntoIterator<Item = u16>,
    ) {
        if self.has_clashed || self.find(literal).is_some() {
            return;
        }
        let (start, mut depth) = (self.parents.len() as u32, 0);
        for parent in parents {
            depth = self.nodes[usize::from(parent)].depth.max(depth);
            self.parents.push(parent);
        }
        let parents = start..self.parents.len() as u32;
        self.waiting[usize::from(literal.is_on())].push_back(self.nodes.len() as u16);
        self.nodes.push(Node { literal, cause, depth: depth + 1, weight: 0, parents });
        self.has_clashed = self.find(literal.opposite()).is_some();
        if !self.has_clashed {
            self.held[literal.index()] = self.nodes.len() as u16;
        }
    }

    /// Draws consequences until there is a clash, or none is left.
    pub(crate) fn propagate(&mut self) {
        while !self.has_clashed {
            if let Some(at) = self.waiting[1].pop_front() {
                self.expand_on(at.into());
            } else if let Some(at) = self.waiting[0].pop_front() {
                self.expand_off(at.into());
            } else {
                return;
            }
        }
    }

    #[inline]
    fn expand_on(&mut self, at: usize) {
        let (units, parent) = (units(self.nodes[at].literal), [at as u16]);
        for &(unit, own) in &units[usize::from(self.rules == Rules::OneDigit)..] {
            for other in ones(self.marks.mask(unit) & !own) {
                self.add(unit.member(other), Cause::Excluded, parent);
            }
        }
    }

    #[inline]
    fn expand_off(&mut self, at: usize) {
        let (literal, units) = (self.nodes[at].literal, units(self.nodes[at].literal));
        // Few units are down to two, and one branch for all four is easier to predict.
        let is_pair =
            |index: usize| u16::from(count(self.marks.mask(units[index].0)) == 2) << index;
        let pairs = is_pair(1)
            | is_pair(2)
            | is_pair(3)
            | if self.rules == Rules::OneDigit { 0 } else { is_pair(0) };
        for (unit, own) in ones(pairs).map(|index| units[index]) {
            let last =
                unit.member((self.marks.mask(unit) & !own).trailing_zeros() as usize).opposite();
            if self.find(last).is_none() {
                let (mut parents, mut len) = ([at as u16; 9], 1);
                for removal in self.removals(unit, u16::MAX) {
                    (parents[len], len) = (removal, len + 1);
                }
                self.add(last, Cause::Last(unit), parents[..len].iter().copied());
            }
        }
        if self.rules != Rules::Static {
            self.marks.toggle(literal);
            self.gone.toggle(literal);
        }
    }

    /// Shows `visit` the `ends` and all that they rest on, the latest first.
    pub(crate) fn ancestors(&self, ends: &[u16], mut visit: impl FnMut(&Node)) {
        let mut waiting = [0u64; Literal::COUNT.div_ceil(2 * 64)];
        let mark = |waiting: &mut [u64], nodes: &[u16]| {
            nodes.iter().for_each(|&at| waiting[usize::from(at / 64)] |= 1 << (at % 64));
        };
        mark(&mut waiting, ends);
        for word in (0..self.nodes.len().div_ceil(64)).rev() {
            while let Some(bit) = waiting[word].checked_ilog2() {
                waiting[word] ^= 1 << bit;
                let node = &self.nodes[64 * word + bit as usize];
                mark(&mut waiting, self.parents(node));
                visit(node);
            }
        }
    }

    /// How many nodes this one rests on, itself included.
    pub(crate) fn weight(&mut self, at: u16) -> u32 {
        let node = &self.nodes[usize::from(at)];
        let mut weight = if self.rules == Rules::Static { node.depth } else { node.weight };
        if weight == 0 {
            self.ancestors(&[at], |_| weight += 1);
            self.nodes[usize::from(at)].weight = weight;
        }
        weight.into()
    }
}
