//! The breadth-first search from one candidate, which finds the very path that Explainer takes.

use alloc::vec;
use alloc::vec::Vec;
use core::mem::replace;
use core::ops::ControlFlow;

use bachet_core::internal::Sort;

use super::found::{Chain, Found};
use super::graph::{Graph, Pass, StrongLink};
use crate::board::literal::{Literal, Unit};
use crate::board::set::Bands;

/// A statement that a search has reached. Along a path they are on and off by turns.
#[derive(Clone, Copy, Default)]
struct Visit {
    node: u16,
    /// The index of the visit before it on its path.
    parent: u16,
    /// How many statements that path has, with the start and this one.
    size: u16,
    /// The unit of the strong link that turned it on.
    unit: Option<Unit>,
}

/// The memory of the searches in one graph.
pub(super) struct Walker<'a> {
    graph: &'a Graph,
    /// Room for every statement, and one more.
    visits: Vec<Visit>,
    /// For each node, the number of the last search that reached it off, and of the last that reached it on.
    reached: Vec<[u32; 2]>,
    searches: u32,
}

impl<'a> Walker<'a> {
    pub(super) fn new(graph: &'a Graph) -> Self {
        let visits = vec![Visit::default(); 2 * graph.len() + 1];
        Self { graph, visits, reached: vec![[0; 2]; graph.len()], searches: 0 }
    }

    /// The first chain from `start` on to `start` off, or from off to on.
    pub(super) fn chain(
        &mut self,
        pass: Pass,
        start: usize,
        starts_on: bool,
        base: u8,
    ) -> Option<Chain> {
        let graph = self.graph;
        let mut chain = self.walk(pass, start, starts_on, |last, visits| {
            let is_end = if starts_on {
                graph.weak(pass, start).contains(&last.node)
            } else {
                usize::from(last.node) == start
            };
            if is_end {
                ControlFlow::Break(path(graph, last, visits))
            } else {
                ControlFlow::Continue(())
            }
        })?;
        let conclusion = graph.statement(start, !starts_on);
        // A path ends in a statement that is on, so one that is off has yet to be added.
        if starts_on {
            chain.statements.push(conclusion);
        }
        chain.conclusions.push(conclusion);
        Some(chain.rated(base))
    }

    /// Offers the cycles through `start`, up to the size `largest`.
    pub(super) fn cycles(
        &mut self,
        pass: Pass,
        start: usize,
        base: u8,
        largest: u32,
        found: &mut Found,
    ) {
        let graph = self.graph;
        let links_of_start = graph.strong(pass, start);
        self.walk(pass, start, true, |last, visits| {
            if u32::from(last.size) >= largest {
                return ControlFlow::Break(());
            }
            if last.size == 1 {
                return ControlFlow::Continue(());
            }
            // A cycle closes if the last turns off a node that has a strong link to the start.
            for &node in graph.weak(pass, last.node.into()) {
                if let Some(&link) = links_of_start.iter().find(|link| link.to == node)
                    && let Some(cycle) = close(graph, path(graph, last, visits), link)
                {
                    found.offer(cycle.rated(base));
                }
            }
            ControlFlow::Continue(())
        });
    }

    /// Searches from `start`. It shows `visit` each statement that is on, with all the visits so far,
    /// until that breaks.
    fn walk<B>(
        &mut self,
        pass: Pass,
        start: usize,
        starts_on: bool,
        mut visit: impl FnMut(Visit, &[Visit]) -> ControlFlow<B>,
    ) -> Option<B> {
        self.searches += 1;
        let search = self.searches;
        let visits = &mut self.visits[..];
        let reached = &mut self.reached[..];
        visits[0] = Visit { node: start as u16, parent: 0, size: 1, unit: None };
        reached[start][usize::from(starts_on)] = search;
        let mut len = 1;
        let mut next = 0;
        while next < len {
            let current = visits[next];
            let is_on = (current.size % 2 == 1) == starts_on;
            if is_on && let ControlFlow::Break(result) = visit(current, visits) {
                return Some(result);
            }
            // Whether a statement is new cannot be predicted, so it is always written, and then
            // counted only if it is new. That takes no branch.
            let mut reach = |node: u16, unit| {
                visits[len] = Visit { node, parent: next as u16, size: current.size + 1, unit };
                let last_search = &mut reached[usize::from(node)][usize::from(!is_on)];
                len += usize::from(replace(last_search, search) != search);
            };
            let node = current.node.into();
            if is_on {
                self.graph.weak(pass, node).iter().for_each(|&other| reach(other, None));
            } else {
                self.graph
                    .strong(pass, node)
                    .iter()
                    .for_each(|link| reach(link.to, Some(link.unit)));
            }
            next += 1;
        }
        None
    }
}

/// The path from the start to `last`, which is on.
fn path(graph: &Graph, last: Visit, visits: &[Visit]) -> Chain {
    let mut chain = Chain::default();
    let mut visit = last;
    for steps_back in 0..last.size {
        chain.statements.push(graph.statement(visit.node.into(), steps_back % 2 == 0));
        chain.units.extend(visit.unit);
        visit = visits[usize::from(visit.parent)];
    }
    chain.statements.reverse();
    chain
}

/// Closes a path with a strong `link` of its start, if that makes a cycle that removes anything. A
/// candidate outside the cycle's cells goes if it sees both an on and an off of its digit in the cycle.
fn close(graph: &Graph, mut cycle: Chain, link: StrongLink) -> Option<Chain> {
    let last = graph.statement(link.to.into(), false);
    if cycle.statements.contains(&last) {
        return None;
    }
    cycle.statements.push(last);
    cycle.units.push(link.unit);

    // For each digit, the cells that see it off in the cycle, and those that see it on.
    let mut seers = [[Bands::EMPTY; 2]; 9];
    let mut cells = Bands::EMPTY;
    for statement in &cycle.statements {
        seers[statement.digit()][usize::from(statement.is_on())] |= statement.cell().seen();
        cells |= statement.cell().into();
    }
    for (digit, [of_off, of_on]) in seers.into_iter().enumerate() {
        let targets = (of_off & of_on & graph.places[digit]) - cells;
        cycle.conclusions.extend(targets.iter().map(|cell| Literal::off(cell, digit)));
    }
    cycle.conclusions.arrange();
    if cycle.conclusions.is_empty() { None } else { Some(cycle) }
}
