//! Arguments that make an assumption and follow it.

use alloc::vec::Vec;

use super::{Argument, Node, Outline, Reach};
use crate::{Candidate, CellSet, DigitSet, House, Technique};

/// That a candidate is true, or that it is false.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Statement {
    /// The candidate.
    pub candidate: Candidate,
    /// Whether the cell takes the digit.
    pub is_true: bool,
}

impl Statement {
    pub(crate) const fn opposite(self) -> Self {
        Self { is_true: !self.is_true, ..self }
    }
}

/// Why a [`Line`] follows from the grid and the lines above it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
pub enum Reason {
    /// It is assumed. The lines that rest on it have its depth, or a greater one.
    Assumed,
    /// It is false, since this candidate of the same cell or house is true.
    ExcludedBy(Candidate),
    /// It is true, since the other candidates of its cell are false.
    LastInCell,
    /// It is true, since the other places of its digit in this house are false.
    LastInHouse(House),
    /// The deeper lines just above assume its opposite, and end in a contradiction. They count no more.
    Refuted,
}

/// One statement of a branch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Line {
    /// What is stated.
    pub statement: Statement,
    /// Why.
    pub reason: Reason,
    /// How many assumptions are in force besides the branch's own.
    pub depth: u8,
}

/// A conclusion that holds however an assumption goes.
///
/// One branch assumes the opposite, and its last line contradicts an earlier one. Several branches each
/// end in the conclusion, and one of their assumptions must hold: they are the candidates of a cell,
/// the places of a digit in a house, or one candidate both ways.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Net {
    /// Each starts with its assumption.
    pub branches: Vec<Vec<Line>>,
    /// What follows. If it is true, the step removes the candidates that it excludes.
    pub conclusion: Statement,
}

impl Net {
    pub(crate) fn assumptions(&self) -> impl ExactSizeIterator<Item = Statement> + Clone {
        self.branches.iter().map(|branch| branch[0].statement)
    }
}

/// The lines that are in force at the end of `branch`, if each has a reason that could hold.
fn in_force(branch: &[Line]) -> Option<Vec<Line>> {
    /// Every candidate both ways.
    const MOST_STATEMENTS: usize = 2 * 729;

    let mut known: Vec<Line> = Vec::new();
    for &line in branch {
        let Line { statement: Statement { candidate, is_true }, reason, depth } = line;
        let last_depth = known.last().map(|last| usize::from(last.depth));
        let is_level = last_depth == Some(depth.into());
        let follows = match reason {
            Reason::Assumed => last_depth.map_or(0, |it| it + 1) == depth.into(),
            Reason::ExcludedBy(other) => {
                let is_known = known
                    .iter()
                    .any(|it| it.statement == Statement { candidate: other, is_true: true });
                is_level && !is_true && is_known && Node::from(other).excludes(candidate.into())
            }
            Reason::LastInCell => is_level && is_true,
            Reason::LastInHouse(house) => {
                is_level && is_true && house.cells().contains(candidate.cell)
            }
            Reason::Refuted => {
                let start = known.iter().rposition(|it| it.reason == Reason::Assumed)?;
                let is_refuted =
                    clashes(&known) && known[start].statement == line.statement.opposite();
                known.truncate(start);
                is_refuted && last_depth == Some(usize::from(depth) + 1)
            }
        };
        (follows && known.len() < MOST_STATEMENTS).then(|| known.push(line))?;
    }
    (known.last()?.depth == 0).then_some(known)
}

fn clashes(lines: &[Line]) -> bool {
    lines
        .last()
        .is_some_and(|last| lines.iter().any(|it| it.statement == last.statement.opposite()))
}

impl Argument for Net {
    fn outline(&self) -> Outline {
        let own = self
            .branches
            .iter()
            .flatten()
            .filter(|line| line.depth == 0)
            .map(|it| it.statement.candidate);
        let (cells, digits): (CellSet, DigitSet) = own.map(|it| (it.cell, it.digit)).unzip();
        Outline::from_box(self.branches[0][0].statement.candidate.cell.into(), cells, digits)
    }

    fn reach(&self) -> Reach {
        let Statement { candidate, is_true } = self.conclusion;
        if is_true {
            Node::from(candidate).excluded()
        } else {
            Reach::of(candidate.cell.into(), candidate.digit)
        }
    }

    fn is_a(&self, technique: Technique) -> bool {
        let is_flat = self.branches.iter().flatten().all(|line| line.depth == 0);
        match technique {
            Technique::ForcingChain => is_flat && self.branches.len() > 1,
            Technique::ForcingNet => is_flat,
            _ => technique == Technique::NestedNet,
        }
    }

    fn is_well_formed(&self) -> bool {
        let ends_well = |lines: Vec<Line>| match self.branches.len() {
            1 => clashes(&lines) && lines[0].statement == self.conclusion.opposite(),
            _ => lines[lines.len() - 1].statement == self.conclusion,
        };
        if !(1..=9).contains(&self.branches.len())
            || !self.branches.iter().all(|it| in_force(it).is_some_and(ends_well))
        {
            return false;
        }
        let assumed = Vec::from_iter(self.assumptions());
        let are_rivals = |a: &Statement, b: &Statement| {
            a.is_true && b.is_true && Node::from(a.candidate).excludes(b.candidate.into())
        };
        matches!(assumed[..], [one, other] if one == other.opposite())
            || (1..assumed.len())
                .all(|at| assumed[..at].iter().all(|earlier| are_rivals(earlier, &assumed[at])))
    }
}
