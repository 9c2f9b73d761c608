//! The one search for alternating chains. A technique only says which links may come where.
//!
//! From each node in turn, taken to be false, the search goes breadth first: a strong link makes its
//! other end true, and a weak link from there makes another false. Each node that becomes true is the
//! end of a chain, which is a step if something is excluded by both ends.

use alloc::vec;
use alloc::vec::Vec;

use bachet_core::Stopped;

use super::graph::sort::{ANY, BOX, CELL, HOUSE, LINE, SET};
use super::graph::{Links, Strong, Vertex};
use super::{Found, Prover};
use crate::Technique;
use crate::logic::marks::count;
use crate::proof::{Chain, Proof};

/// Whether a chain whose ends are weakly linked is taken as a loop.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Loops {
    Never,
    Also,
    Only,
}

struct Shape {
    links: Links,
    /// The sorts of the first strong links, and of any further ones.
    first: &'static [u8],
    further: u8,
    loops: Loops,
}

impl Shape {
    const fn of(technique: Technique) -> Option<Self> {
        use Links::*;
        use Technique::*;

        const SETS: u8 = CELL | SET;
        let (links, first, further, loops): (_, &[u8], _, _) = match technique {
            Skyscraper | TwoStringKite => (Plain, &[LINE, LINE], 0, Loops::Never),
            TurbotFish => (Plain, &[BOX, HOUSE], 0, Loops::Never),
            EmptyRectangle => (Grouped, &[BOX, LINE], 0, Loops::Never),
            XyWing => (Plain, &[CELL; 3], 0, Loops::Never),
            WWing => (Plain, &[CELL, HOUSE, CELL], 0, Loops::Never),
            XyzWing => (SmallSets, &[SET, CELL], 0, Loops::Never),
            RemotePair | XyChain => (Plain, &[CELL; 4], CELL, Loops::Never),
            XChain => (Plain, &[HOUSE; 3], HOUSE, Loops::Never),
            ContinuousLoop => (Plain, &[ANY; 2], ANY, Loops::Only),
            Aic => (Plain, &[ANY; 2], ANY, Loops::Never),
            GroupedLoop => (Grouped, &[ANY; 2], ANY, Loops::Only),
            GroupedAic => (Grouped, &[ANY; 2], ANY, Loops::Never),
            AlsXz => (Sets, &[SETS; 2], 0, Loops::Also),
            AlsXyWing => (Sets, &[SETS; 3], 0, Loops::Also),
            AlsChain => (Sets, &[SETS; 4], SETS, Loops::Also),
            AlsAic => (All, &[ANY; 2], ANY, Loops::Also),
            _ => return None,
        };
        Some(Self { links, first, further, loops })
    }
}

/// A node that the search has made true.
#[derive(Clone, Copy)]
struct Visit {
    /// The visit before, and the node that it made false.
    parent: Option<u32>,
    from: u16,
    link: Strong,
}

pub(super) fn search(prover: &Prover<'_>, found: &mut Found<'_>) -> Result<(), Stopped> {
    let Some(shape) = Shape::of(found.technique) else { return Ok(()) };
    let graph = prover.graph(shape.links);
    let vertex = |at: u16| &graph.0[usize::from(at)];
    // A short pattern is followed by every path, so that none hides another of its own name.
    let is_pruned = shape.further != 0 || shape.links == Links::Sets;
    let has_cell_links = shape.further == ANY;
    let is_remote = found.technique == Technique::RemotePair;
    let digits = |vertex: &Vertex| vertex.cell.map(|cell| prover.marks.digits(cell));

    // For each node, the last start that made it false, and true.
    let mut reached = vec![[u16::MAX; 2]; graph.0.len()];
    let (mut visits, mut falsified, mut longest) = (Vec::<Visit>::new(), Vec::new(), usize::MAX);
    for (start, first) in (0..).zip(&graph.0) {
        found.meter.tick()?;
        let mut is_new = |at: u16, is_true: bool| {
            core::mem::replace(&mut reached[usize::from(at)][usize::from(is_true)], start) != start
                || !is_pruned
        };
        is_new(start, false);
        visits.clear();
        falsified.clear();
        falsified.push((None, start));
        for length in 1..=longest {
            let (sorts, layer) =
                (*shape.first.get(length - 1).unwrap_or(&shape.further), visits.len());
            for (parent, from) in falsified
                .drain(..)
                .filter(|&(_, it)| !is_remote || digits(vertex(it)) == digits(first))
            {
                // Each set that closes a loop locks digits of its own.
                let closes = |link: &Strong| link.sort == SET && excludes(first, vertex(link.to));
                let links = vertex(from).strong.iter().filter(|link| link.sort & sorts != 0);
                let links = links.filter(|link| is_new(link.to, true) || closes(link));
                visits.extend(links.map(|&link| Visit { parent, from, link }));
            }
            for (at, visit) in visits.iter().enumerate().skip(layer) {
                let last = vertex(visit.link.to);
                let is_loop = shape.loops != Loops::Never && excludes(first, last);
                let is_worth_a_look =
                    is_loop || shape.loops != Loops::Only && have_a_target(prover, first, last);
                if length >= shape.first.len() && is_worth_a_look {
                    let path = core::iter::successors(Some(visit), |it| {
                        Some(&visits[it.parent? as usize])
                    });
                    let mut links =
                        Vec::from_iter(path.map(|it| graph.link(prover, it.from, it.link)));
                    links.reverse();
                    if found.offer(Proof::Chain(Chain { links, is_loop })) && !found.wants_all {
                        longest = length - 1;
                        break;
                    }
                }
                if length < shape.first.len() || shape.further != 0 {
                    let weak = last.weak[..=usize::from(has_cell_links)].iter().flatten();
                    falsified.extend(
                        weak.filter(|&&it| is_new(it, false)).map(|&it| (Some(at as u32), it)),
                    );
                }
            }
            if falsified.is_empty() || length >= longest {
                break;
            }
        }
        if longest < shape.first.len() {
            break;
        }
    }
    Ok(())
}

fn excludes(one: &Vertex, other: &Vertex) -> bool {
    match one.node.digit == other.node.digit {
        true => other.node.cells.is_subset(one.seen),
        false => one.cell.is_some() && one.cell == other.cell,
    }
}

/// Whether both exclude some candidate.
fn have_a_target(prover: &Prover<'_>, one: &Vertex, other: &Vertex) -> bool {
    if one.node.digit == other.node.digit {
        return !(one.seen & other.seen).is_empty();
    }
    let sees = |a: &Vertex, b: &Vertex| b.cell.is_some_and(|cell| a.seen.contains(cell));
    let has_a_third = |cell| one.cell == other.cell && count(prover.marks.digits(cell)) > 2;
    sees(one, other) || sees(other, one) || one.cell.is_some_and(has_a_third)
}
