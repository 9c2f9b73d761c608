//! Cycles and chains, from 6.5 up.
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
use core::ops::Range;

use smallvec::SmallVec;

use super::position::{Move, Position, bonus};
use crate::CellSet;
use crate::board::set::ones;
use crate::logic::forcing::Keep;
use crate::logic::marks::{Literal, Marks, Unit, count, units};

/// Which links a search follows. Of two equal chains, the earlier pass's is taken.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Pass {
    /// None within a cell.
    X,
    /// No strong link within a house. It finds only cycles.
    Y,
    Xy,
}

/// A cycle or a chain.
pub(super) struct Chain {
    pub(super) tenths: u8,
    pub(super) statements: SmallVec<[Literal; 16]>,
    /// The units of its strong links.
    pub(super) units: SmallVec<[Unit; 8]>,
    pub(super) conclusions: SmallVec<[Literal; 4]>,
}

pub(super) fn best(position: &Position<'_>) -> Option<Move> {
    let best = search(&position.marks, Keep::Best).pop()?;
    Some(Move::concluding(best.tenths, &best.conclusions))
}

/// The chains on `marks`, best first.
pub(super) fn search(marks: &Marks, keep: Keep) -> Vec<Chain> {
    let mut found = Found { keep, chains: Vec::new() };
    let mut graph = Graph::new(marks);
    // Its links include the others', so if it has no chain there is nothing to find.
    let any = graph.survey(Pass::Xy, keep);
    if any.iter().all(|start| start.to_off == 0) {
        return found.chains;
    }
    for (pass, cycles, chains) in [(Pass::X, 65, 66), (Pass::Y, 65, 0), (Pass::Xy, 70, 70)] {
        let starts = if pass == Pass::Xy { any.clone() } else { graph.survey(pass, Keep::Each) };
        let sizes = starts.iter().map(|start| u32::from(start.to_off)).filter(|&size| size > 0);
        // No chain or cycle of this pass can win with a key above that of its shortest chain.
        let ceiling = sizes
            .min()
            .filter(|_| keep == Keep::Best && pass != Pass::Y)
            .map(|size| (chains + bonus(size), size));
        for (at, start) in starts.iter().enumerate() {
            let admits = |found: &Found, base: u8, size: u32| {
                let key = (base + bonus(size), size);
                ceiling.is_none_or(|it| key <= it) && found.admits(key)
            };
            if start.may_cycle {
                let longest = (4..)
                    .step_by(2)
                    .take_while(|&size| size < 200 && admits(&found, cycles, size))
                    .last();
                graph.cycles(
                    pass,
                    at,
                    cycles,
                    if keep == Keep::Each { u32::MAX } else { longest.unwrap_or(0) },
                    &mut found,
                );
            }
            for (is_on, size) in [(true, start.to_off), (false, start.to_on)] {
                if size > 0 && pass != Pass::Y && admits(&found, chains, size.into()) {
                    found.offer(graph.chain(pass, at, is_on, chains));
                }
            }
        }
    }
    found.chains.sort_by_key(|chain| (chain.tenths, chain.statements.len()));
    found.chains
}

struct Found {
    keep: Keep,
    chains: Vec<Chain>,
}

impl Found {
    fn admits(&self, key: (u8, u32)) -> bool {
        self.keep == Keep::Each
            || self
                .chains
                .last()
                .is_none_or(|best| key < (best.tenths, best.statements.len() as u32))
    }

    fn offer(&mut self, chain: Option<Chain>) {
        if let Some(chain) = chain.filter(|it| self.admits((it.tenths, it.statements.len() as u32)))
        {
            self.chains.truncate(if self.keep == Keep::Best { 0 } else { usize::MAX });
            self.chains.push(chain);
        }
    }
}

/// What the search from one candidate would find.
#[derive(Clone, Copy, Default)]
struct Start {
    /// The size of the chain from it on to it off, and from it off to it on; or 0.
    to_off: u16,
    to_on: u16,
    may_cycle: bool,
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
#[derive(Clone, Copy)]
struct Visit {
    node: u16,
    parent: u16,
    size: u16,
    /// The strong link that turned it on.
    unit: Option<Unit>,
}

struct Graph {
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
    fn new(marks: &Marks) -> Self {
        // A candidate alone in its cell is already on, and has no links.
        let candidates: Vec<Literal> =
            marks.all().filter(|it| count(marks.digits(it.cell())) > 1).collect();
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
                if matches!(unit, Unit::Cell(_)) {
                    (weak_in_houses, strong_in_houses) = (weak.len() as u16, strong.len() as u16);
                }
            }
            let (weak, strong) = (first_weak..weak.len() as u16, first_strong..strong.len() as u16);
            Node { on, weak, weak_in_houses, strong, strong_in_houses }
        };
        let nodes: Vec<Node> = candidates.iter().map(node).collect();
        Self {
            reached: vec![[0; 2]; nodes.len()],
            nodes,
            weak,
            strong,
            places,
            visits: Vec::new(),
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

    fn survey(&self, pass: Pass, keep: Keep) -> Vec<Start> {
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
        mut visit: impl FnMut(&Self, usize) -> bool,
    ) {
        self.searches += 1;
        let (mut visits, mut reached) =
            (core::mem::take(&mut self.visits), core::mem::take(&mut self.reached));
        visits.clear();
        visits.push(Visit { node: start as u16, parent: 0, size: 1, unit: None });
        reached[start][usize::from(is_on)] = self.searches;
        self.visits = visits;
        let mut at = 0;
        while let Some(&Visit { node, size, .. }) = self.visits.get(at) {
            let turns_off = (size % 2 == 1) == is_on;
            if turns_off && !visit(self, at) {
                break;
            }
            let mut visits = core::mem::take(&mut self.visits);
            let mut reach = |node: u16, unit| {
                let last = &mut reached[usize::from(node)][usize::from(!turns_off)];
                if core::mem::replace(last, self.searches) != self.searches {
                    visits.push(Visit { node, parent: at as u16, size: size + 1, unit });
                }
            };
            match turns_off {
                true => self.weak(pass, node.into()).iter().for_each(|&other| reach(other, None)),
                false => self
                    .strong(pass, node.into())
                    .iter()
                    .for_each(|&(other, unit)| reach(other, Some(unit))),
            }
            (self.visits, at) = (visits, at + 1);
        }
        self.reached = reached;
    }

    /// The path to an on-statement, from its start.
    fn path(&self, mut at: usize) -> Chain {
        let mut chain = Chain {
            tenths: 0,
            statements: SmallVec::new(),
            units: SmallVec::new(),
            conclusions: SmallVec::new(),
        };
        for is_on in [true, false].into_iter().cycle().take(self.visits[at].size.into()) {
            let Visit { node, parent, unit, .. } = self.visits[at];
            let on = self.nodes[usize::from(node)].on;
            chain.statements.push(if is_on { on } else { on.opposite() });
            chain.units.extend(unit);
            at = parent.into();
        }
        chain.statements.reverse();
        chain
    }

    fn chain(&mut self, pass: Pass, start: usize, is_on: bool, base: u8) -> Option<Chain> {
        let (own, mut found) = (self.nodes[start].on, None);
        self.walk(pass, start, is_on, |graph, at| {
            let node = graph.visits[at].node;
            let ends = if is_on {
                graph.weak(pass, start).contains(&node)
            } else {
                usize::from(node) == start
            };
            found = ends.then(|| graph.path(at));
            !ends
        });
        let mut chain = found?;
        chain.statements.extend(is_on.then_some(own.opposite()));
        chain.conclusions.push(if is_on { own.opposite() } else { own });
        Some(Chain { tenths: base + bonus(chain.statements.len() as u32), ..chain })
    }

    fn cycles(&mut self, pass: Pass, start: usize, base: u8, longest: u32, found: &mut Found) {
        self.walk(pass, start, true, |graph, at| {
            let Visit { node, size, .. } = graph.visits[at];
            if u32::from(size) >= longest {
                return false;
            }
            let strong = graph.strong(pass, start);
            for &last in graph.weak(pass, node.into()).iter().filter(|_| at > 0) {
                if let Some(&(_, unit)) = strong.iter().find(|(other, _)| *other == last) {
                    found.offer(graph.cycle(
                        at,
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
    fn cycle(&self, at: usize, last: Literal, unit: Unit, base: u8) -> Option<Chain> {
        let mut cycle = self.path(at);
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
