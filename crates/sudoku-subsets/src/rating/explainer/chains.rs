//! Cycles and chains, from 6.5 up: which to look for, and which is best.

mod graph;

use alloc::vec::Vec;

use smallvec::SmallVec;

use self::graph::Graph;
use super::position::{Move, Position, bonus};
use crate::logic::forcing::Keep;
use crate::logic::marks::{Literal, Marks, Unit};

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
