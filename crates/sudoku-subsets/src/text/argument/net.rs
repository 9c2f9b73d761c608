//! Forcing chains and nets in words.

use alloc::vec::Vec;
use core::fmt::{self, Display, Formatter, from_fn};

use bachet_core::internal::Sort;
use bachet_core::play::Conjunction::Or;
use bachet_core::say;

use super::{because, claimed, needs_a_constraint};
use crate::board::geometry::Geometry;
use crate::proof::{Line, Net, Reason, Statement};
use crate::text::language::Key;
use crate::text::phrase::Words;
use crate::text::variant;
use crate::{CellSet, DigitSet, Rules};

fn stated(words: &Words<'_>, statement: Statement) -> impl Display {
    claimed(words, statement.candidate.into(), statement.is_true)
}

/// Says why there are no other cases than those of the branches. One candidate both ways needs no reason.
fn write_cases(f: &mut Formatter<'_>, words: &Words<'_>, net: &Net, rules: &Rules) -> fmt::Result {
    if net.branches.len() == 1 || net.assumptions().any(|assumed| !assumed.is_true) {
        return Ok(());
    }
    let (places, choices): (CellSet, DigitSet) =
        net.assumptions().map(|assumed| (assumed.candidate.cell, assumed.candidate.digit)).unzip();
    let (cells, digits) = (words.cells(places, Or), words.digits(choices, Or));
    let houses = rules.shared_houses(places);
    match (places.len(), houses.len()) {
        (1, _) => say!(f, words, Key::CasesOfCell, cell = cells, digits),
        (_, 1) => {
            say!(
                f,
                words,
                Key::CasesOfHouse,
                digit = digits,
                house = words.houses(houses, Or),
                cells
            )
        }
        // The proof does not tell which of the houses has no other place.
        _ => say!(f, words, Key::CasesOfDigit, digit = digits, cells),
    }
}

/// What the last of `lines` clashes with: the digit that has ruled it out, or else its plain opposite.
fn clash(lines: &[Line]) -> Statement {
    let opposite = lines[lines.len() - 1].statement.opposite();
    match lines.iter().rfind(|line| line.statement == opposite).map(|line| line.reason) {
        Some(Reason::ExcludedBy(candidate)) => Statement { candidate, is_true: true },
        _ => opposite,
    }
}

pub(super) fn write(
    f: &mut Formatter<'_>,
    words: &Words<'_>,
    net: &Net,
    rules: &Rules,
) -> fmt::Result {
    let Net { branches, conclusion } = net;
    write_cases(f, words, net, rules)?;
    for (at, lines) in branches.iter().enumerate() {
        f.write_str(if at == 0 { "" } else { "; " })?;
        branch(f, words, lines, branches.len() == 1, rules)?;
    }
    let key = if branches.len() == 1 { Key::Conclusion } else { Key::ConclusionOfCases };
    say!(f, words, key, claim = stated(words, *conclusion))
}

/// Writes what follows from one assumption. A candidate that becomes false is left out unless it ends
/// the branch, since the true candidate in its house or cell shows it.
fn branch(
    f: &mut Formatter<'_>,
    words: &Words<'_>,
    lines: &[Line],
    is_refutation: bool,
    rules: &Rules,
) -> fmt::Result {
    // For each assumption in force, whether anything has followed from it yet.
    let mut has_begun = Vec::new();
    for (at, line) in lines.iter().enumerate() {
        let is_last = lines.get(at + 1).is_none_or(|next| next.reason == Reason::Refuted);
        let clashes = is_last && (is_refutation || line.depth > 0);
        // What one constraint rules out at once is told together, at the last such line.
        let is_alike = |other: &&Line| other.reason == line.reason && other.depth == line.depth;
        let claim = from_fn(|f| {
            let Reason::Unfit(requirement) = line.reason else {
                return stated(words, line.statement).fmt(f);
            };
            let together = lines[..=at].iter().rev().take_while(is_alike);
            let mut gone = Vec::from_iter(together.map(|line| line.statement.candidate));
            gone.arrange();
            say!(
                f,
                words,
                Key::RulesOut,
                name = variant::name(words, requirement, rules),
                removals = words.removals(&gone)
            )
        });
        match line.reason {
            Reason::Assumed => {
                has_begun.push(false);
                f.write_str(if line.depth > 0 { ", [" } else { "" })?;
                let key = if line.depth > 0 { Key::AssumeAlso } else { Key::Assume };
                say!(f, words, key, claim)?;
                continue;
            }
            Reason::ExcludedBy(other)
                if !is_last && !needs_a_constraint(other, line.statement.candidate, rules) =>
            {
                continue;
            }
            Reason::Unfit(_) if lines.get(at + 1).is_some_and(|next| is_alike(&next)) => continue,
            Reason::Refuted => {
                has_begun.pop();
                f.write_str("]")?;
                say!(f, words, Key::Refuted, claim)?;
            }
            Reason::ExcludedBy(_)
            | Reason::LastInCell
            | Reason::LastInHouse(_)
            | Reason::Unfit(_) => {
                let is_first =
                    has_begun.last_mut().is_some_and(|begun| !core::mem::replace(begun, true));
                let key = match (is_first, is_last) {
                    (true, _) => Key::FirstConsequence,
                    (false, false) => Key::NextConsequence,
                    (false, true) => Key::LastConsequence,
                };
                say!(f, words, key, claim)?;
            }
        }
        match line.reason {
            Reason::ExcludedBy(other)
                if needs_a_constraint(other, line.statement.candidate, rules) =>
            {
                because(f, words, [other.into(), line.statement.candidate.into()], rules)
            }
            Reason::ExcludedBy(other) if clashes => {
                say!(f, words, Key::ExcludedBy, candidate = words.candidate(other))
            }
            Reason::LastInHouse(house) => {
                say!(f, words, Key::LastPlace, house = words.house(house))
            }
            _ => Ok(()),
        }?;
        if clashes {
            say!(f, words, Key::Although, claim = stated(words, clash(&lines[..=at])))?;
        }
    }
    Ok(())
}
