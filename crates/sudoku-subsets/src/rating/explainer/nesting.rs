//! The forcing searches, from 7.5 up. From 9.0 a run that comes to a stop goes on with patterns, and
//! then with whole steps found on the grid that it has led to.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::array::from_fn;

use bachet_core::Stopped;
use bachet_core::internal::Meter;

use super::position::{Move, Position, bonus};
use super::{Scale, chains, patterns};
use crate::House;
use crate::logic::forcing::{Forcing, Keep, Verdict};
use crate::logic::marks::{Literal, Marks, Unit};
use crate::logic::run::{Cause, Lemma, Parents, Rules, Run};

/// A way to go on, of which a run takes the first that gives anything.
#[derive(Clone, Copy)]
enum Aid {
    Patterns,
    Chains,
    Forcing(&'static Search),
}

struct Search {
    base: u8,
    rules: Rules,
    aids: &'static [Aid],
}

const fn dynamic(base: u8, aids: &'static [Aid]) -> Search {
    Search { base, rules: Rules::Dynamic, aids }
}

const NISHIO: Search = Search { base: 75, rules: Rules::OneDigit, aids: &[] };
const MULTIPLE: Search = Search { base: 80, rules: Rules::Static, aids: &[] };
const DYNAMIC: Search = dynamic(85, &[]);
const LEVEL_1: Search = dynamic(90, &[Aid::Patterns]);
const LEVEL_2: Search = dynamic(95, &[Aid::Patterns, Aid::Chains]);
const LEVEL_3: Search = dynamic(100, &[Aid::Patterns, Aid::Chains, Aid::Forcing(&MULTIPLE)]);
const LEVEL_4: Search = dynamic(105, &[Aid::Patterns, Aid::Forcing(&DYNAMIC)]);

const SHARED: [Search; 7] = [NISHIO, MULTIPLE, DYNAMIC, LEVEL_1, LEVEL_2, LEVEL_3, LEVEL_4];
const BANK: [Search; 3] = [
    dynamic(105, &[Aid::Patterns, Aid::Forcing(&LEVEL_1)]),
    dynamic(105, &[Aid::Patterns, Aid::Forcing(&LEVEL_2)]),
    dynamic(105, &[Aid::Patterns, Aid::Forcing(&LEVEL_3)]),
];
const CLASSIC: [Search; 1] =
    [dynamic(110, &[Aid::Patterns, Aid::Forcing(&DYNAMIC), Aid::Forcing(&LEVEL_2)])];

/// The memory of a search, and of those within it.
#[derive(Clone, Debug, Default)]
pub(super) struct Nesting {
    forcing: Forcing,
    inner: Option<Box<Self>>,
}

impl Nesting {
    pub(super) fn best(
        &mut self,
        position: &Position<'_>,
        meter: &mut Meter,
    ) -> Result<Option<Move>, Stopped> {
        let open = from_fn(|house| position.open(House::at(house)).len() as u8);
        let last: &[Search] = if position.scale == Scale::Bank { &BANK } else { &CLASSIC };
        for search in SHARED.iter().chain(last) {
            if let Some(best) =
                self.search(&position.marks, search, Keep::Best, &open, meter)?.pop()
            {
                return Ok(Some(Move::concluding(
                    search.base + bonus(best.size),
                    &[best.conclusion],
                )));
            }
        }
        Ok(None)
    }

    fn search(
        &mut self,
        marks: &Marks,
        search: &Search,
        keep: Keep,
        open: &[u8; 27],
        meter: &mut Meter,
    ) -> Result<Vec<Verdict>, Stopped> {
        let mut extend = |run: &mut Run, meter: &mut Meter| {
            let before = run.nodes.len();
            for aid in search.aids {
                match aid {
                    Aid::Patterns => patterns::extend(run, open),
                    Aid::Chains => {
                        meter.check_cancelled()?;
                        for chain in chains::search(&run.marks, Keep::Each) {
                            let lemma = lemma(
                                chain.statements.iter().copied(),
                                chain.statements.len() as u32,
                            );
                            add(run, &chain.conclusions, &chain.units, lemma);
                        }
                    }
                    Aid::Forcing(search) => {
                        let inner = self.inner.get_or_insert_default();
                        let verdicts = inner.search(&run.marks, search, Keep::Each, open, meter)?;
                        verdicts.iter().for_each(|verdict| inner.add_verdict(run, verdict));
                    }
                }
                if run.nodes.len() > before {
                    return Ok(true);
                }
            }
            Ok(false)
        };
        self.forcing.search(marks, (search.rules, keep), &mut extend, meter)
    }

    fn add_verdict(&self, run: &mut Run, verdict: &Verdict) {
        if eliminations(&run.marks, verdict.conclusion).all(|it| run.find(it).is_some()) {
            return;
        }
        let (mut statements, mut units) = (Vec::new(), Vec::from_iter(verdict.unit));
        self.forcing.nodes(&verdict.branches, |_, node| {
            statements.push(node.literal);
            if let Cause::Last(unit) = node.cause {
                units.push(unit);
            }
        });
        add(run, &[verdict.conclusion], &units, lemma(statements, verdict.size));
    }
}

fn lemma(statements: impl IntoIterator<Item = Literal>, size: u32) -> Lemma {
    const ODD_AND_IRREGULAR: u64 = 0x9e37_79b9_7f4a_7c15;
    let mix = |hash: u64, it: Literal| {
        (hash.rotate_left(29) ^ (it.index() as u64 + 1)).wrapping_mul(ODD_AND_IRREGULAR)
    };
    Lemma { identity: statements.into_iter().fold(0, mix), size }
}

/// A conclusion that is on takes the other digits out of its cell.
fn eliminations(marks: &Marks, conclusion: Literal) -> impl Iterator<Item = Literal> + use<> {
    let cell = marks.members(Unit::of_cell(conclusion.cell()));
    cell.filter(move |it| (it.digit() == conclusion.digit()) != conclusion.is_on())
}

/// Adds a step that rests on what the run has taken out of its `units`.
fn add(run: &mut Run, conclusions: &[Literal], units: &[Unit], lemma: Lemma) {
    let mut parents: Parents =
        units.iter().flat_map(|&unit| run.removals(unit, u16::MAX)).collect();
    parents.sort_unstable();
    parents.dedup();
    let (before, cause) = (run.nodes.len(), Cause::Lemma(run.lemmas.len() as u16));
    for &conclusion in conclusions.iter().filter(|_| !parents.is_empty()) {
        eliminations(&run.marks, conclusion)
            .for_each(|it| run.add(it, cause, parents.iter().copied()));
    }
    if run.nodes.len() > before {
        run.lemmas.push(lemma);
    }
}
