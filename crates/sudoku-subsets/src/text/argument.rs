//! Proofs in words. Each ends where "remove …" can follow.

use alloc::vec::Vec;
use core::fmt::{self, Display, Formatter, from_fn};

use super::phrase::{houses, list};
use crate::proof::{
    AlmostLockedSet, Chain, Colouring, DeathBlossom, Escape, Fish, Grave, Line, Net, Node, Proof,
    Reason, Rectangle, Statement, SueDeCoq, Support, Template,
};

pub(super) fn write(f: &mut Formatter<'_>, proof: &Proof) -> fmt::Result {
    match proof {
        Proof::Fish(it) => fish(f, it),
        Proof::Template(it) => template(f, it),
        Proof::Chain(it) => chain(f, it),
        Proof::Colouring(it) => colouring(f, it),
        Proof::SueDeCoq(it) => sue_de_coq(f, it),
        Proof::DeathBlossom(it) => death_blossom(f, it),
        Proof::Rectangle(it) => rectangle(f, it),
        Proof::Grave(it) => grave(f, it),
        Proof::Net(it) => net(f, it),
    }
}

fn fish(f: &mut Formatter<'_>, &Fish { digit, base, cover, fins, .. }: &Fish) -> fmt::Result {
    let (base, cover) = (houses(base, "and"), houses(cover, "and"));
    if !fins.is_empty() {
        write!(f, "either {digit} is in {}, or else ", list(fins, "or"))?;
    }
    write!(f, "the {digit}s of {base} all lie in {cover}, which then have no room for another")
}

fn template(
    f: &mut Formatter<'_>,
    &Template { digit, layouts, possible, certain }: &Template,
) -> fmt::Result {
    match layouts {
        1 => write!(f, "the one way to put {digit} in every house uses {}", list(possible, "and")),
        _ => write!(
            f,
            "the {layouts} ways to put {digit} in every house use only {}",
            list(possible, "and")
        ),
    }?;
    if layouts > 1 && !certain.is_empty() {
        write!(f, ", and all use {}", list(certain, "and"))?;
    }
    Ok(())
}

/// `r1c2 is 4`, or `4 is not in r1c2 or r1c3`.
fn claim(Node { digit, cells }: Node, is_true: bool) -> impl Display {
    let not = if is_true { "" } else { "not " };
    from_fn(move |f| match cells.len() {
        1 => write!(f, "{} is {not}{digit}", list(cells, "or")),
        _ => write!(f, "{digit} is {not}in {}", list(cells, "or")),
    })
}

fn stated(statement: Statement) -> impl Display {
    claim(statement.candidate.into(), statement.is_true)
}

fn needs(set: &AlmostLockedSet) -> impl Display {
    let (cells, digits) = (list(set.cells(), "and"), list(set.digits(), "and"));
    let verb = if set.cells().len() == 1 { "has" } else { "have" };
    from_fn(move |f| write!(f, "{cells} {verb} only {digits}"))
}

fn chain(f: &mut Formatter<'_>, chain: &Chain) -> fmt::Result {
    for (at, link) in chain.links.iter().enumerate() {
        let (from, to) = (claim(link.from, false), claim(link.to, true));
        match (at, &link.support) {
            (0, Support::Cell) => write!(f, "if {from}, it is {}", link.to.digit),
            (0, _) => write!(f, "if {from}, then {to}"),
            (_, Support::Cell) => write!(f, ", so {from} but {}", link.to.digit),
            (_, _) => write!(f, ", so {from} and {to}"),
        }?;
        match &link.support {
            Support::Cell => Ok(()),
            Support::House(house) => write!(f, " (the last place in {house})"),
            Support::Set(set) => write!(f, " ({})", needs(set)),
        }?;
    }
    let [first, last] = chain.ends();
    if chain.is_loop {
        write!(
            f,
            ", which leads round to the start. So this loop holds throughout or the reverse does, and either way rules out the same"
        )
    } else if first == last {
        write!(f, ". So {} either way", claim(first, true))
    } else if chain.is_remote_pair() {
        let ends = list(first.cells | last.cells, "and");
        write!(
            f,
            "; and likewise the other way. So {ends} hold {} and {} between them",
            first.digit, chain.links[0].to.digit
        )
    } else {
        write!(f, ". So {} or {}", claim(first, true), claim(last, true))
    }
}

fn colouring(f: &mut Formatter<'_>, colouring: &Colouring) -> fmt::Result {
    let Colouring { digit, clusters, .. } = colouring;
    for (at, &[one, other]) in clusters.iter().enumerate() {
        let start = if at == 0 { "by its strong links, " } else { "; and " };
        write!(
            f,
            "{start}{digit} is either in {}, or in {}",
            list(one, "and"),
            list(other, "and")
        )?;
    }
    f.write_str(match (clusters.len(), colouring.false_colour()) {
        (1, Some(_)) => ". Two cells of the first colour see each other, so it is false",
        (1, None) => ". What sees both colours cannot hold it",
        (_, Some(_)) => ". The first colour sees both the third and the fourth, so it is false",
        (_, None) => ". The first colour sees the third, so the second or the fourth is true",
    })
}

fn sue_de_coq(f: &mut Formatter<'_>, it: &SueDeCoq) -> fmt::Result {
    let side = |house, cells, digits| {
        from_fn(move |f| write!(f, "{} of {house} ({})", list(cells, "and"), list(digits, "or")))
    };
    write!(
        f,
        "{} ({}), with {} and {}, have no digit to spare, so each house has all of its own among them",
        list(it.crossing, "and"),
        list(it.crossing_digits, "or"),
        side(it.line, it.line_cells, it.line_digits),
        side(it.block, it.block_cells, it.block_digits),
    )
}

fn death_blossom(
    f: &mut Formatter<'_>,
    DeathBlossom { stem, petals, digit }: &DeathBlossom,
) -> fmt::Result {
    for petal in petals {
        let then = claim(Node { digit: *digit, cells: petal.set.places(*digit) }, true);
        write!(f, "if {stem} is {}, then {then} ({}); ", petal.digit, needs(&petal.set))?;
    }
    write!(f, "and {stem} has no other candidate")
}

fn rectangle(
    f: &mut Formatter<'_>,
    &Rectangle { corners, digits, roof, escape, .. }: &Rectangle,
) -> fmt::Result {
    let (corners, pair) = (list(corners, "and"), list(digits, "and"));
    write!(f, "if {corners} held only {pair}, those could be exchanged for a second solution. ")?;
    let (either, other) = (list(roof, "or"), |digit| list(digits.without(digit), "and"));
    match escape {
        Escape::Corner => write!(f, "So {either} is neither"),
        Escape::Extra(digit) => write!(f, "So {either} is {digit}"),
        Escape::Subset { cells, digits } => {
            write!(
                f,
                "So {either} takes another digit, and with {} uses up {}",
                list(cells, "and"),
                list(digits, "and")
            )
        }
        Escape::Confined(digit) => {
            write!(f, "But {either} must be {digit}, so neither can be {}", other(digit))
        }
        Escape::Diagonal(digit) => write!(
            f,
            "In these rows and columns {digit} fits only the corners, so {digit} in {either} would bring that about"
        ),
        Escape::Hidden(digit) => write!(
            f,
            "In the row and column of {either}, {digit} fits only the corners, so {} there would bring that about",
            other(digit)
        ),
    }
}

fn grave(f: &mut Formatter<'_>, Grave { extra }: &Grave) -> fmt::Result {
    write!(
        f,
        "without the {extra}, every cell would have two candidates and every digit two places in a house, \
         which leaves no solution or several. So {} is {}",
        extra.cell, extra.digit
    )
}

fn net(f: &mut Formatter<'_>, Net { branches, conclusion }: &Net) -> fmt::Result {
    for (at, lines) in branches.iter().enumerate() {
        f.write_str(if at == 0 { "" } else { "; " })?;
        branch(f, lines, branches.len() == 1)?;
    }
    let anyway = if branches.len() == 1 { "" } else { " in any case" };
    write!(f, ". So {}{anyway}", stated(*conclusion))
}

/// Most candidates that become false go without saying, since a true one in their house or cell shows it.
fn branch(f: &mut Formatter<'_>, lines: &[Line], is_refutation: bool) -> fmt::Result {
    // For each assumption in force, whether anything has followed from it yet.
    let mut has_begun = Vec::new();
    for (at, line) in lines.iter().enumerate() {
        let is_last = lines.get(at + 1).is_none_or(|next| next.reason == Reason::Refuted);
        let (clashes, statement) =
            (is_last && (is_refutation || line.depth > 0), stated(line.statement));
        match line.reason {
            Reason::Assumed => {
                has_begun.push(false);
                write!(f, "{}if {statement}", if line.depth > 0 { ", [" } else { "" })?;
                continue;
            }
            Reason::ExcludedBy(_) if !is_last => continue,
            Reason::Refuted => {
                has_begun.pop();
                write!(f, "] so {statement}")?;
            }
            Reason::ExcludedBy(_) | Reason::LastInCell | Reason::LastInHouse(_) => {
                let is_first = has_begun.last_mut().is_some_and(|it| !core::mem::replace(it, true));
                write!(
                    f,
                    ", {}{statement}",
                    if is_first {
                        "then "
                    } else if is_last {
                        "and "
                    } else {
                        ""
                    }
                )?;
            }
        }
        match line.reason {
            Reason::ExcludedBy(other) if clashes => write!(f, " (by the {other})"),
            Reason::LastInHouse(house) => write!(f, " ({house})"),
            _ => Ok(()),
        }?;
        if clashes {
            write!(f, ", although {}", stated(line.statement.opposite()))?;
        }
    }
    Ok(())
}
