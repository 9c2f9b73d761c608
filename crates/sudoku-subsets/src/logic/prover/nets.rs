//! The last resort: forcing chains and nets, written out line by line.

use alloc::vec::Vec;

use bachet_core::Stopped;
use bachet_core::internal::Meter;

use super::{Found, Prover};
use crate::logic::finder::Finder;
use crate::logic::forcing::{Forcing, Keep, Kind};
use crate::logic::marks::{Literal, Marks, Unit, count};
use crate::logic::run::{Cause, Parents, Rules, Run};
use crate::proof::{Line, Net, Proof, Reason, Statement};
use crate::{Technique, Techniques};

/// Nested nets are costly to find, so the shortest is taken of only so many.
const NESTED_NETS_COMPARED: usize = 8;

pub(super) fn flat(prover: &Prover<'_>, found: &mut Found<'_>) -> Result<(), Stopped> {
    let rules =
        if found.technique == Technique::ForcingChain { Rules::Static } else { Rules::Dynamic };
    let keep = if found.wants_all { Keep::Each } else { Keep::Best };
    let mut forcing = Forcing::default();
    for verdict in
        forcing.search(&prover.marks, (rules, keep), &mut |_, _| Ok(false), found.meter)?
    {
        let lines = |assumption, ends: &[u16]| lines(forcing.run(assumption), ends, &[]);
        let branches = match (verdict.kind, &verdict.branches[..]) {
            (Kind::Contradiction, &[(assumption, one), (_, other)]) => {
                Vec::from([lines(assumption, &[one, other])])
            }
            (_, branches) => {
                branches.iter().map(|&(assumption, end)| lines(assumption, &[end])).collect()
            }
        };
        found.offer(Proof::Net(Net { branches, conclusion: statement(verdict.conclusion) }));
    }
    Ok(())
}

/// With one solution, any other candidate can be refuted if assumptions nest deep enough. With
/// several the search might never end, and a run overlooks the singles that the grid has already.
pub(super) fn nested(prover: &Prover<'_>, found: &mut Found<'_>) -> Result<(), Stopped> {
    let has_singles = Finder::new(prover.grid).first(Techniques::SINGLES).is_some();
    let Some(solution) = prover.solution().filter(|_| !has_singles) else { return Ok(()) };
    let is_false = |it: &Literal| solution.digit(it.cell()) != Some(it.candidate().digit);
    let mut assumptions = Vec::from_iter(prover.marks.all(2).into_iter().filter(is_false));
    // What has the most consequences by itself is likeliest to be refuted soon.
    let mut runs = Vec::from([Run::new()]);
    assumptions.sort_by_cached_key(|&it| {
        runs[0].assume(it, &prover.marks, Rules::Dynamic);
        core::cmp::Reverse(runs[0].nodes.len())
    });
    let mut nets = Vec::new();
    while nets.is_empty() && !assumptions.is_empty() {
        runs.push(Run::new());
        for &assumption in &assumptions {
            nets.extend(refute(assumption, &prover.marks, &mut runs, found.meter)?);
            if nets.len() >= if runs.len() == 2 { NESTED_NETS_COMPARED } else { 1 } {
                break;
            }
        }
    }
    nets.sort_by_key(Vec::len);
    for lines in nets.into_iter().take(if found.wants_all { usize::MAX } else { 1 }) {
        found.offer(Proof::Net(Net {
            conclusion: lines[0].statement.opposite(),
            branches: Vec::from([lines]),
        }));
    }
    Ok(())
}

/// Lines that lead from `assumption` to a contradiction, with a run for each depth.
fn refute(
    assumption: Literal,
    marks: &Marks,
    runs: &mut [Run],
    meter: &mut Meter,
) -> Result<Option<Vec<Line>>, Stopped> {
    let Some((run, deeper)) = runs.split_first_mut() else { return Ok(None) };
    meter.tick()?;
    run.assume(assumption, marks, Rules::Dynamic);
    let (mut lemmas, mut depth) = (Vec::new(), 1);
    while run.clash().is_none() && depth <= deeper.len() {
        let before = lemmas.len();
        // A cell of few candidates gives a single soonest.
        let mut open = run.marks.all(2);
        open.sort_by_key(|it| count(run.marks.digits(it.cell())));
        for inner in open {
            let is_open =
                run.clash().is_none() && run.find(inner).or(run.find(inner.opposite())).is_none();
            if is_open && let Some(lemma) = refute(inner, &run.marks, &mut deeper[..depth], meter)?
            {
                let parents: Parents = lemma
                    .iter()
                    .filter_map(unit)
                    .flat_map(|it| run.removals(it, u16::MAX))
                    .collect();
                run.add(
                    inner.opposite(),
                    Cause::Lemma(lemmas.len() as u16),
                    parents.into_iter().chain([0]),
                );
                run.propagate();
                lemmas.push(lemma);
            }
        }
        depth = if lemmas.len() > before { 1 } else { depth + 1 };
    }
    Ok(run.clash().map(|ends| lines(run, &ends, &lemmas)))
}

/// The unit in which a line is the last.
fn unit(line: &Line) -> Option<Unit> {
    let candidate = line.statement.candidate;
    match line.reason {
        Reason::LastInCell => Some(Unit::of_cell(candidate.cell)),
        Reason::LastInHouse(house) => Some(Unit::of_house(house, candidate.digit.index())),
        Reason::Assumed | Reason::ExcludedBy(_) | Reason::Refuted => None,
    }
}

fn statement(literal: Literal) -> Statement {
    Statement { candidate: literal.candidate(), is_true: literal.is_on() }
}

/// The part of a run that its `ends` rest on.
fn lines(run: &Run, ends: &[u16], lemmas: &[Vec<Line>]) -> Vec<Line> {
    let mut lines = Vec::new();
    run.ancestors(ends, |node| {
        let parent = || run.nodes[usize::from(run.parents(node)[0])].literal.candidate();
        let (reason, lemma) = match node.cause {
            Cause::Assumed | Cause::Pattern => (Reason::Assumed, &[][..]),
            Cause::Excluded => (Reason::ExcludedBy(parent()), &[][..]),
            Cause::Last(unit) => {
                (unit.house().map_or(Reason::LastInCell, Reason::LastInHouse), &[][..])
            }
            Cause::Lemma(at) => (Reason::Refuted, &lemmas[usize::from(at)][..]),
        };
        lines.push(Line { statement: statement(node.literal), reason, depth: 0 });
        lines.extend(lemma.iter().rev().map(|line| Line { depth: line.depth + 1, ..*line }));
    });
    lines.reverse();
    lines
}
