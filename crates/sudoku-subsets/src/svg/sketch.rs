//! Which marks of a step get a disc, and which are joined.

use alloc::vec::Vec;

use crate::proof::{
    Chain, Colouring, DeathBlossom, Escape, Line, Node, Proof, Reach, Reason, Rectangle, Support,
};
use crate::{Candidate, CellSet, Step};

const STRONG: &str = "strong-link";
const WEAK: &str = "weak-link";

#[derive(Default)]
pub(super) struct Sketch {
    keys: Reach,
    alternatives: Reach,
    fins: Reach,
    /// Each with its class.
    pub(super) links: Vec<(&'static str, [Candidate; 2])>,
}

impl Sketch {
    pub(super) fn of(step: &Step) -> Self {
        let pattern = Self { keys: Reach::of(step.cells, step.digits), ..Self::default() };
        match step.proof() {
            None | Some(Proof::Template(_) | Proof::Grave(_)) => pattern,
            Some(Proof::Fish(fish)) => Self { fins: Reach::of(fish.fins, fish.digit), ..pattern },
            Some(Proof::SueDeCoq(it)) => {
                let alternatives = Reach::of(it.crossing | it.block_cells, it.block_digits);
                Self { alternatives, ..pattern }
            }
            Some(Proof::Rectangle(it)) => Self::rectangle(it, pattern),
            Some(Proof::Chain(it)) => Self::chain(it),
            Some(Proof::Colouring(it)) => Self::colouring(it),
            Some(Proof::DeathBlossom(it)) => Self::death_blossom(it),
            Some(Proof::Net(net)) => {
                net.branches.iter().fold(Self::default(), |it, lines| it.branch(lines))
            }
        }
    }

    pub(super) fn class(&self, mark: Candidate) -> Option<&'static str> {
        let classes =
            [("fin", &self.fins), ("alternative", &self.alternatives), ("key", &self.keys)];
        classes.into_iter().find(|(_, marks)| marks.contains(mark)).map(|(class, _)| class)
    }

    fn mark(&mut self, Node { digit, cells }: Node, is_true: bool) {
        let marks = if is_true { &mut self.keys } else { &mut self.alternatives };
        *marks = *marks | Reach::of(cells, digit);
    }

    /// Groups are joined at their nearest cells.
    fn join(&mut self, class: &'static str, [from, to]: [Node; 2]) {
        let marks = |Node { digit, cells }| cells.iter().map(move |cell| Candidate { cell, digit });
        let pairs =
            marks(from).flat_map(|a| marks(to).map(move |b| [a, b])).filter(|[a, b]| a != b);
        let distance = |[a, b]: &[Candidate; 2]| {
            a.cell.row().abs_diff(b.cell.row()) + a.cell.column().abs_diff(b.cell.column())
        };
        self.links.extend(pairs.min_by_key(distance).map(|ends| (class, ends)));
    }

    fn rectangle(&Rectangle { corners, digits, escape, .. }: &Rectangle, pattern: Self) -> Self {
        let fins = match escape {
            Escape::Extra(extra) => Reach::of(corners, extra),
            Escape::Subset { cells, digits: subset } => {
                Reach::of(cells, subset) | Reach::of(corners, subset - digits)
            }
            Escape::Corner | Escape::Confined(_) | Escape::Diagonal(_) | Escape::Hidden(_) => {
                Reach::default()
            }
        };
        Self { fins, ..pattern }
    }

    fn chain(chain: &Chain) -> Self {
        let mut sketch = Self::default();
        for link in &chain.links {
            sketch.mark(link.from, false);
            sketch.mark(link.to, true);
            sketch.join(STRONG, [link.from, link.to]);
            if let Support::Set(set) = &link.support {
                let others = set.digits().without(link.from.digit).without(link.to.digit);
                sketch.fins = sketch.fins | Reach::of(set.cells(), others);
            }
        }
        chain.weak_links().for_each(|ends| sketch.join(WEAK, ends));
        sketch
    }

    fn colouring(Colouring { digit, clusters, links }: &Colouring) -> Self {
        let (mut sketch, node) = (Self::default(), |cells| Node { digit: *digit, cells });
        for (&[one, other], is_first) in clusters.iter().zip([true, false]) {
            sketch.mark(node(one), !is_first);
            sketch.mark(node(other), is_first);
        }
        links.iter().for_each(|ends| sketch.join(STRONG, ends.map(|cell| node(cell.into()))));
        if let [[one, _], [other, _]] = clusters[..] {
            let from: CellSet = (one & other.peers()).iter().take(1).collect();
            sketch.join(WEAK, [node(from), node(other & from.peers())]);
        }
        sketch
    }

    fn death_blossom(DeathBlossom { stem, petals, digit }: &DeathBlossom) -> Self {
        let mut sketch = Self::default();
        for petal in petals {
            let own = Node { digit: petal.digit, cells: (*stem).into() };
            let [lost, needed] =
                [petal.digit, *digit].map(|digit| Node { digit, cells: petal.set.places(digit) });
            [(own, true), (lost, false), (needed, true)]
                .into_iter()
                .for_each(|(node, it)| sketch.mark(node, it));
            sketch.join(WEAK, [own, lost]);
            sketch.join(STRONG, [lost, needed]);
        }
        sketch
    }

    /// Deeper assumptions are left out, since they would cover the grid.
    fn branch(mut self, lines: &[Line]) -> Self {
        let lines = Vec::from_iter(lines.iter().filter(|line| line.depth == 0));
        for (at, line) in lines.iter().enumerate() {
            let own = line.statement.candidate;
            self.mark(own.into(), line.statement.is_true);
            let mut earlier = lines[..at]
                .iter()
                .rev()
                .map(|it| it.statement)
                .filter(|it| !it.is_true)
                .map(|it| it.candidate);
            let cause = match line.reason {
                Reason::Assumed | Reason::Refuted => None,
                Reason::ExcludedBy(other) => Some((WEAK, other)),
                Reason::LastInCell => {
                    earlier.find(|it| it.cell == own.cell && *it != own).map(|it| (STRONG, it))
                }
                Reason::LastInHouse(house) => {
                    let is_rival = |it: &Candidate| {
                        it.digit == own.digit && house.cells().contains(it.cell) && *it != own
                    };
                    earlier.find(is_rival).map(|it| (STRONG, it))
                }
            };
            self.links.extend(cause.map(|(class, other)| (class, [other, own])));
        }
        self
    }
}
