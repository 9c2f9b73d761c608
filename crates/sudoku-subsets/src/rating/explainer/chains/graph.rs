//! The links between single candidates, and the searches along them.
//!
//! Explainer searches breadth first from every candidate, and keeps the best. Nearly all those
//! searches find nothing, so they are first made all at once, with a bit for each start:
//!
//! ```text
//! off[q] |= on[p]   for each weak link    // the starts that turn p on turn q off
//! on[p]  |= off[q]  for each strong link
//! ```
//!
//! That tells which starts have a chain and of what size. Only those are then searched one by one,
//! for the very path that Explainer takes.

use alloc::vec;
use alloc::vec::Vec;
use core::array::from_fn;
use core::mem::{replace, take};
use core::ops::Range;

use smallvec::SmallVec;

use super::super::position::bonus;
use super::{Chain, Found, Pass};
use crate::CellSet;
use crate::board::set::ones;
use crate::logic::forcing::Keep;
use crate::logic::marks::{Literal, Marks, Unit, count, units};

/// What the search from one candidate would find.
#[derive(Clone, Copy, Default)]
pub(super) struct Start {
    /// The size of the chain from it on to it off, and from it off to it on; or 0.
    pub(super) to_off: u16,
    pub(super) to_on: u16,
    pub(super) may_cycle: bool,
}

struct Node {
    on: Literal,
    /// Its weak links to candidates that have a strong one. Those within its cell come first.
    weak: Range<u16>,
    weak_in_houses: u16,
    /// Its strong links, likewise.
    strong: Range<u16>,
    strong_in_houses: u16,
}

/// A statement that a search has reached.
#[derive(Clone, Copy, Default)]
struct Visit {
    node: u16,
    parent: u16,
    size: u16,
    /// The strong link that turned it on.
    unit: Option<Unit>,
}

pub(super) struct Graph {
    nodes: Vec<Node>,
    weak: Vec<u16>,
    strong: Vec<(u16, Unit)>,
    /// For each digit, its candidates.
    places: [CellSet; 9],
    visits: Vec<Visit>,
    /// For each node, the last search that reached it off, and on.
    reached: Vec<[u32; 2]>,
    searches: u32,
}

impl Graph {
    pub(super) fn new(marks: &Marks) -> Self {
        // A candidate alone in its cell is already on, and has no links.
        let candidates: Vec<Literal> = marks.all(2);
        let (mut index, mut linked, mut places) =
            ([0; Literal::COUNT / 2], Marks::NONE, [CellSet::EMPTY; 9]);
        for (at, &on) in candidates.iter().enumerate() {
            index[on.index() / 2] = at as u16;
            places[on.digit()] |= on.cell().into();
            if units(on).iter().any(|&(unit, _)| count(marks.mask(unit)) == 2) {
                linked.toggle(on);
            }
        }
        let (mut weak, mut strong) =
            (Vec::with_capacity(8 * candidates.len()), Vec::with_capacity(candidates.len()));
        let node = |&on: &Literal| {
            let (first_weak, first_strong) = (weak.len() as u16, strong.len() as u16);
            let (mut weak_in_houses, mut strong_in_houses) = (0, 0);
            for (unit, own) in units(on) {
                for other in
                    ones(linked.mask(unit) & !own).map(|at| index[unit.member(at).index() / 2])
                {
                    weak.push(other);
                    if count(marks.mask(unit)) == 2 {
                        strong.push((other, unit));
                    }
                }
                if unit.house().is_none() {
                    (weak_in_houses, strong_in_houses) = (weak.len() as u16, strong.len() as u16);
                }
            }
            let (weak, strong) = (first_weak..weak.len() as u16, first_strong..strong.len() as u16);
            Node { on, weak, weak_in_houses, strong, strong_in_houses }
        };
        let nodes: Vec<Node> = candidates.iter().map(node).collect();
        Self {
            reached: vec![[0; 2]; nodes.len()],
            visits: vec![Visit::default(); 2 * nodes.len() + 1],
            nodes,
            weak,
            strong,
            places,
            searches: 0,
        }
    }

    #[inline]
    fn weak(&self, pass: Pass, node: usize) -> &[u16] {
        let Node { weak, weak_in_houses, .. } = &self.nodes[node];
        &self.weak[usize::from(if pass == Pass::X { *weak_in_houses } else { weak.start })
            ..weak.end.into()]
    }

    #[inline]
    fn strong(&self, pass: Pass, node: usize) -> &[(u16, Unit)] {
        let Node { strong, strong_in_houses, .. } = &self.nodes[node];
        let start = if pass == Pass::X { *strong_in_houses } else { strong.start };
        let end = if pass == Pass::Y { *strong_in_houses } else { strong.end };
        &self.strong[start.into()..end.into()]
    }

    pub(super) fn survey(&self, pass: Pass, keep: Keep) -> Vec<Start> {
        match self.nodes.len() {
            ..=128 => self.survey_in::<2>(pass, keep),
            129..=256 => self.survey_in::<4>(pass, keep),
            _ => self.survey_in::<12>(pass, keep),
        }
    }

    /// Searches from all starts at once. For the best chain, it stops a round after the first.
    fn survey_in<const WORDS: usize>(&self, pass: Pass, keep: Keep) -> Vec<Start> {
        let has = |set: &[u64; WORDS], at: usize| set[at / 64] >> (at % 64) & 1 == 1;
        let join =
            |set: &mut [u64; WORDS], more: &[u64; WORDS]| *set = from_fn(|at| set[at] | more[at]);
        let none = [0; WORDS];
        let linked: Vec<usize> =
            (0..self.nodes.len()).filter(|&at| !self.strong(pass, at).is_empty()).collect();
        let mut starts = vec![Start::default(); self.nodes.len()];
        // For each node, the starts that turn it off at once, turn it off later, and turn it on.
        let [mut near, mut off, mut on] = [(); 3].map(|()| vec![none; self.nodes.len()]);
        for at in 0..self.nodes.len() {
            self.weak(pass, at)
                .iter()
                .for_each(|&other| near[usize::from(other)][at / 64] |= 1 << (at % 64));
        }
        let (mut refuted, mut changed, mut last_size) = (none, Vec::new(), u16::MAX);
        for size in (4..).step_by(2) {
            let before = refuted;
            for &at in &linked {
                let mut now = on[at];
                for &(other, _) in self.strong(pass, at) {
                    join(&mut now, &(if size == 4 { &near } else { &off })[usize::from(other)]);
                }
                // A start that comes back to itself reaches nothing new from there.
                now[at / 64] &= !(1 << (at % 64));
                if now != on[at] {
                    on[at] = now;
                    changed.push(at);
                    join(&mut refuted, &from_fn(|word| now[word] & near[at][word]));
                    if starts[at].to_on == 0
                        && self.strong(pass, at).iter().any(|it| has(&now, it.0.into()))
                    {
                        starts[at].to_on = size;
                    }
                }
            }
            if refuted != before {
                let fresh = (0..starts.len()).filter(|&at| has(&refuted, at) && !has(&before, at));
                fresh.for_each(|at| starts[at].to_off = size);
                last_size = if keep == Keep::Best { last_size.min(size + 2) } else { last_size };
            }
            let is_last = changed.is_empty() || size >= last_size;
            for at in changed.drain(..) {
                self.weak(pass, at)
                    .iter()
                    .for_each(|&other| join(&mut off[usize::from(other)], &on[at]));
            }
            if is_last {
                break;
            }
        }
        // Whatever a cycle eliminates has a chain of its own, which goes on round the cycle.
        for &at in &linked {
            let is_closed =
                self.strong(pass, at).iter().any(|&(other, _)| has(&off[usize::from(other)], at));
            starts[at].may_cycle = is_closed && on[at].iter().zip(refuted).any(|(a, b)| a & b != 0);
        }
        starts
    }

    /// Searches from a start, and shows `visit` each statement that it turns on, until that says no more.
    fn walk(
        &mut self,
        pass: Pass,
        start: usize,
        is_on: bool,
        mut visit: impl FnMut(&Self, &[Visit]) -> bool,
    ) {
        self.searches += 1;
        let (mut visits, mut reached) = (take(&mut self.visits), take(&mut self.reached));
        visits[0] = Visit { node: start as u16, parent: 0, size: 1, unit: None };
        reached[start][usize::from(is_on)] = self.searches;
        let (mut at, mut len) = (0, 1);
        while at < len {
            let Visit { node, size, .. } = visits[at];
            let turns_off = (size % 2 == 1) == is_on;
            if turns_off && !visit(self, &visits[..=at]) {
                break;
            }
            // Whether a node is new cannot be predicted, so it is written first and counted after.
            let mut reach = |node: u16, unit| {
                visits[len] = Visit { node, parent: at as u16, size: size + 1, unit };
                let last = &mut reached[usize::from(node)][usize::from(!turns_off)];
                len += usize::from(replace(last, self.searches) != self.searches);
            };
            if turns_off {
                self.weak(pass, node.into()).iter().for_each(|&other| reach(other, None));
            } else {
                self.strong(pass, node.into())
                    .iter()
                    .for_each(|&(other, unit)| reach(other, Some(unit)));
            }
            at += 1;
        }
        (self.visits, self.reached) = (visits, reached);
    }

    /// The path to the last of `visits`, which is on, from its start.
    fn path(&self, visits: &[Visit]) -> Chain {
        let mut at = visits.len() - 1;
        let mut chain = Chain {
            tenths: 0,
            statements: SmallVec::new(),
            units: SmallVec::new(),
            conclusions: SmallVec::new(),
        };
        for is_on in [true, false].into_iter().cycle().take(visits[at].size.into()) {
            let Visit { node, parent, unit, .. } = visits[at];
            let on = self.nodes[usize::from(node)].on;
            chain.statements.push(if is_on { on } else { on.opposite() });
            chain.units.extend(unit);
            at = parent.into();
        }
        chain.statements.reverse();
        chain
    }

    pub(super) fn chain(
        &mut self,
        pass: Pass,
        start: usize,
        is_on: bool,
        base: u8,
    ) -> Option<Chain> {
        let (own, mut found) = (self.nodes[start].on, None);
        self.walk(pass, start, is_on, |graph, visits| {
            let node = visits[visits.len() - 1].node;
            let ends = if is_on {
                graph.weak(pass, start).contains(&node)
            } else {
                usize::from(node) == start
            };
            found = ends.then(|| graph.path(visits));
            !ends
        });
        let mut chain = found?;
        chain.statements.extend(is_on.then_some(own.opposite()));
        chain.conclusions.push(if is_on { own.opposite() } else { own });
        Some(Chain { tenths: base + bonus(chain.statements.len() as u32), ..chain })
    }

    pub(super) fn cycles(
        &mut self,
        pass: Pass,
        start: usize,
        base: u8,
        longest: u32,
        found: &mut Found,
    ) {
        self.walk(pass, start, true, |graph, visits| {
            let Visit { node, size, .. } = visits[visits.len() - 1];
            if u32::from(size) >= longest {
                return false;
            }
            let strong = graph.strong(pass, start);
            for &last in graph.weak(pass, node.into()).iter().filter(|_| size > 1) {
                if let Some(&(_, unit)) = strong.iter().find(|(other, _)| *other == last) {
                    found.offer(graph.cycle(
                        visits,
                        graph.nodes[usize::from(last)].on.opposite(),
                        unit,
                        base,
                    ));
                }
            }
            true
        });
    }

    /// A candidate outside the cycle goes if it sees both an on and an off of its digit in it.
    fn cycle(&self, visits: &[Visit], last: Literal, unit: Unit, base: u8) -> Option<Chain> {
        let mut cycle = self.path(visits);
        if cycle.statements.contains(&last) {
            return None;
        }
        cycle.statements.push(last);
        cycle.units.push(unit);
        let (mut seen, mut cells) = ([[CellSet::EMPTY; 2]; 9], CellSet::EMPTY);
        for statement in &cycle.statements {
            seen[statement.digit()][usize::from(statement.is_on())] |= statement.cell().peers();
            cells |= statement.cell().into();
        }
        for (digit, [off, on]) in seen.into_iter().enumerate() {
            let targets = (off & on & self.places[digit]) - cells;
            cycle.conclusions.extend(targets.iter().map(|cell| Literal::off(cell, digit)));
        }
        cycle.conclusions.sort_unstable();
        cycle.tenths = base + bonus(cycle.statements.len() as u32);
        (!cycle.conclusions.is_empty()).then_some(cycle)
    }
}
