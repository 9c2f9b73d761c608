//! Colouring: the clusters of each digit's strong links, alone and in pairs.

use alloc::vec::Vec;

use super::{Found, Prover};
use crate::proof::{Colouring, Proof};
use crate::{Cell, CellSet, Digit, Technique};

struct Cluster {
    colours: [CellSet; 2],
    links: Vec<[Cell; 2]>,
}

fn clusters(places: CellSet) -> Vec<Cluster> {
    let (mut clusters, mut uncoloured) = (Vec::new(), places);
    while let Some(start) = uncoloured.first() {
        let mut cluster = Cluster { colours: [start.into(), CellSet::EMPTY], links: Vec::new() };
        let mut waiting = CellSet::from(start);
        uncoloured -= waiting;
        while let Some(from) = waiting.first() {
            waiting = waiting.without(from);
            let others = from.houses().iter().map(|house| (house.cells() & places).without(from));
            for to in others.filter(|others| others.len() == 1).filter_map(CellSet::first) {
                if uncoloured.contains(to) {
                    cluster.colours[usize::from(cluster.colours[0].contains(from))] |= to.into();
                    cluster.links.push([from, to]);
                    (waiting, uncoloured) = (waiting.with(to), uncoloured.without(to));
                }
            }
        }
        clusters.extend((!cluster.links.is_empty()).then_some(cluster));
    }
    clusters
}

pub(super) fn search(prover: &Prover<'_>, found: &mut Found<'_>) {
    let is_simple = found.technique == Technique::SimpleColouring;
    for digit in Digit::all() {
        let clusters = clusters(prover.places(digit));
        // Each cluster, with either colour first.
        let ways =
            clusters.iter().enumerate().flat_map(|(at, Cluster { colours: [a, b], links })| {
                [(at, [*a, *b], links), (at, [*b, *a], links)]
            });
        for (at, colours, links) in ways.clone() {
            let mut offer = |clusters: &[[CellSet; 2]], more: &[[Cell; 2]]| {
                let links = [links, more].concat();
                found.has_enough()
                    || found.offer(Proof::Colouring(Colouring {
                        digit,
                        clusters: clusters.into(),
                        links,
                    }))
            };
            if is_simple {
                offer(&[colours], &[]);
                continue;
            }
            let seen = colours[0].peers();
            for (_, other, more) in
                ways.clone().filter(|(it, other, _)| *it != at && !(other[0] & seen).is_empty())
            {
                offer(&[colours, other], more);
            }
        }
    }
}
