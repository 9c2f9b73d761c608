//! The forcing searches, from 7.5 up. From 9.0 a run that comes to a stop goes on with patterns, and
//! then with whole steps found on the grid that it has led to.

use alloc::boxed::Box;
use alloc::vec::Vec;

use bachet_core::Stopped;
use bachet_core::internal::{Meter, Sort};

use super::chains;
use super::patterns::{self, OpenCells};
use super::position::{Move, Position, bonus};
use super::scale::Scale;
use crate::board::literal::{Literal, Unit};
use crate::logic::forcing::{Forcing, Keep, Task, Verdict};
use crate::logic::marks::Marks;
use crate::logic::run::{Cause, Inference, Lemma, Parents, Run};

/// A way for a run to go on when it has no consequence left to draw.
#[derive(Clone, Copy)]
enum Aid {
    /// Locked candidates, pairs and X-wings.
    Patterns,
    /// Cycles and chains.
    Chains,
    /// A whole forcing search inside this one.
    Forcing(&'static Search),
}

/// One of Explainer's forcing searches.
struct Search {
    /// The rating in tenths of its smallest steps. A larger step has a bonus on top.
    base: u8,
    inference: Inference,
    /// A run takes the first of these that gives it anything.
    aids: &'static [Aid],
}

const NISHIO: Search = Search { base: 75, inference: Inference::OneDigit, aids: &[] };
const MULTIPLE: Search = Search { base: 80, inference: Inference::Static, aids: &[] };
const DYNAMIC: Search = Search { base: 85, inference: Inference::Dynamic, aids: &[] };
const LEVEL_1: Search = Search { base: 90, aids: &[Aid::Patterns], ..DYNAMIC };
const LEVEL_2: Search = Search { base: 95, aids: &[Aid::Patterns, Aid::Chains], ..DYNAMIC };
const LEVEL_3: Search =
    Search { base: 100, aids: &[Aid::Patterns, Aid::Chains, Aid::Forcing(&MULTIPLE)], ..DYNAMIC };
const LEVEL_4: Search =
    Search { base: 105, aids: &[Aid::Patterns, Aid::Forcing(&DYNAMIC)], ..DYNAMIC };

/// The searches of both scales, in the order that they are tried.
const ON_BOTH_SCALES: [Search; 7] = [NISHIO, MULTIPLE, DYNAMIC, LEVEL_1, LEVEL_2, LEVEL_3, LEVEL_4];
/// The bank's scale then repeats level 4 with stronger searches inside it.
const LAST_ON_BANK: [Search; 3] = [
    Search { aids: &[Aid::Patterns, Aid::Forcing(&LEVEL_1)], ..LEVEL_4 },
    Search { aids: &[Aid::Patterns, Aid::Forcing(&LEVEL_2)], ..LEVEL_4 },
    Search { aids: &[Aid::Patterns, Aid::Forcing(&LEVEL_3)], ..LEVEL_4 },
];
/// The classic scale has a fifth level instead.
const LAST_ON_CLASSIC: [Search; 1] = [Search {
    base: 110,
    aids: &[Aid::Patterns, Aid::Forcing(&DYNAMIC), Aid::Forcing(&LEVEL_2)],
    ..DYNAMIC
}];

/// The forcing searches on one position. If it is stopped, it goes on at the next call.
#[derive(Clone, Debug, Default)]
pub(super) struct Nesting {
    /// The index of the search that was stopped, if one was.
    stopped_in: Option<usize>,
    outermost: Layer,
}

impl Nesting {
    pub(super) const fn is_under_way(&self) -> bool {
        self.stopped_in.is_some()
    }

    /// The best step of the first search that has any.
    pub(super) fn best(
        &mut self,
        position: &Position<'_>,
        meter: &mut Meter,
    ) -> Result<Option<Move>, Stopped> {
        let open = OpenCells::of(position);
        let last: &[Search] =
            if position.scale == Scale::Bank { &LAST_ON_BANK } else { &LAST_ON_CLASSIC };
        let searches = ON_BOTH_SCALES.iter().chain(last);
        for (index, search) in searches.enumerate().skip(self.stopped_in.unwrap_or(0)) {
            self.stopped_in = Some(index);
            let verdicts =
                self.outermost.search(&position.marks, search, Keep::Best, &open, meter)?;
            self.stopped_in = None;
            if let Some(best) = verdicts.first() {
                return Ok(Some(Move::concluding(
                    search.base + bonus(best.size),
                    &[best.conclusion],
                )));
            }
        }
        Ok(None)
    }
}

/// The state of one search, and of those inside it.
#[derive(Clone, Debug, Default)]
struct Layer {
    forcing: Forcing,
    aids: Aids,
}

impl Layer {
    fn search(
        &mut self,
        marks: &Marks,
        search: &Search,
        keep: Keep,
        open: &OpenCells,
        meter: &mut Meter,
    ) -> Result<Vec<Verdict>, Stopped> {
        let extend =
            &mut |run: &mut Run, meter: &mut Meter| self.aids.extend(run, search.aids, open, meter);
        self.forcing.search(&mut Task { marks, inference: search.inference, keep, extend }, meter)
    }
}

/// The state of the aids to a layer's latest run.
#[derive(Clone, Debug, Default)]
struct Aids {
    /// How many have been tried in vain since the run last had a consequence to draw.
    tried: usize,
    /// The search of an [`Aid::Forcing`].
    inner: Option<Box<Layer>>,
}

impl Aids {
    /// Adds to `run` all that the first useful aid gives, and says whether there is one.
    fn extend(
        &mut self,
        run: &mut Run,
        aids: &[Aid],
        open: &OpenCells,
        meter: &mut Meter,
    ) -> Result<bool, Stopped> {
        let before = run.nodes.len();
        while run.nodes.len() == before
            && let Some(aid) = aids.get(self.tried)
        {
            match aid {
                Aid::Patterns => patterns::extend(run, open),
                Aid::Chains => {
                    meter.check_cancelled()?;
                    for chain in chains::search(&run.marks, Keep::Each) {
                        let lemma = lemma(&chain.statements, chain.size());
                        add_lemma(run, &chain.conclusions, &chain.units, lemma);
                    }
                }
                Aid::Forcing(search) => {
                    let inner = self.inner.get_or_insert_default();
                    for verdict in &inner.search(&run.marks, search, Keep::Each, open, meter)? {
                        add_verdict(run, verdict, &inner.forcing);
                    }
                }
            }
            self.tried += 1;
        }
        self.tried = 0;
        Ok(run.nodes.len() > before)
    }
}

/// Adds to `run` a verdict of the `inner` search, which was made on the grid that `run` has led to.
fn add_verdict(run: &mut Run, verdict: &Verdict, inner: &Forcing) {
    if eliminations(&run.marks, verdict.conclusion).all(|elimination| run.holds(elimination)) {
        return;
    }
    let mut statements = Vec::new();
    let mut units = Vec::from_iter(verdict.unit);
    inner.nodes(&verdict.branches, |_, node| {
        statements.push(node.literal);
        if let Cause::Last(unit) = node.cause {
            units.push(unit);
        }
    });
    add_lemma(run, &[verdict.conclusion], &units, lemma(&statements, verdict.size));
}

fn lemma(statements: &[Literal], size: u32) -> Lemma {
    const ODD_AND_IRREGULAR: u64 = 0x9e37_79b9_7f4a_7c15;
    let mix = |hash: u64, statement: &Literal| {
        (hash.rotate_left(29) ^ (statement.index() as u64 + 1)).wrapping_mul(ODD_AND_IRREGULAR)
    };
    Lemma { identity: statements.iter().fold(0, mix), size }
}

/// A conclusion that is off removes its own candidate. One that is on removes the others of its cell.
fn eliminations(marks: &Marks, conclusion: Literal) -> impl Iterator<Item = Literal> + use<> {
    marks.members(Unit::of_cell(conclusion.cell())).filter(move |candidate| {
        let is_own = candidate.digit() == conclusion.digit();
        if conclusion.is_on() { !is_own } else { is_own }
    })
}

/// Adds a step whose strong links are in `units`, so that it rests on what the run has taken out of
/// those. It is left out if the run has taken nothing out of them.
fn add_lemma(run: &mut Run, conclusions: &[Literal], units: &[Unit], lemma: Lemma) {
    let mut parents: Parents = units.iter().flat_map(|&unit| run.removals(unit)).collect();
    if parents.is_empty() {
        return;
    }
    parents.arrange();
    parents.dedup();
    let before = run.nodes.len();
    let cause = Cause::Lemma(run.lemmas.len() as u16);
    for &conclusion in conclusions {
        for elimination in eliminations(&run.marks, conclusion) {
            run.add(elimination, cause, parents.iter().copied());
        }
    }
    if run.nodes.len() > before {
        run.lemmas.push(lemma);
    }
}
