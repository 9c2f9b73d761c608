//! Proofs in words. Each ends where "remove …" can follow.

use alloc::vec::Vec;
use core::fmt::{self, Display, Formatter, from_fn};

use super::language::{Key, Phrases, say};
use super::phrase::Conjunction::{And, Or};
use crate::proof::{
    AlmostLockedSet, Chain, Colouring, DeathBlossom, Escape, Fish, Grave, Line, Net, Node, Proof,
    Reason, Rectangle, Statement, SueDeCoq, Support, Template,
};

pub(super) fn write(f: &mut Formatter<'_>, words: &Phrases, proof: &Proof) -> fmt::Result {
    match proof {
        Proof::Fish(it) => fish(f, words, it),
        Proof::Template(it) => template(f, words, it),
        Proof::Chain(it) => chain(f, words, it),
        Proof::Colouring(it) => colouring(f, words, it),
        Proof::SueDeCoq(it) => sue_de_coq(f, words, it),
        Proof::DeathBlossom(it) => death_blossom(f, words, it),
        Proof::Rectangle(it) => rectangle(f, words, it),
        Proof::Grave(Grave { extra }) => {
            say!(f, words, Key::Grave, digit = extra.digit, cell = words.cell(extra.cell))
        }
        Proof::Net(it) => net(f, words, it),
    }
}

fn fish(f: &mut Formatter<'_>, words: &Phrases, it: &Fish) -> fmt::Result {
    let (digit, base, cover) = (it.digit, words.houses(it.base, And), words.houses(it.cover, And));
    let fish = from_fn(|f| say!(f, words, Key::Fish, digit, base, cover));
    match it.fins.is_empty() {
        true => fish.fmt(f),
        false => say!(f, words, Key::FinnedFish, digit, fins = words.cells(it.fins, Or), fish),
    }
}

fn template(f: &mut Formatter<'_>, words: &Phrases, it: &Template) -> fmt::Result {
    let &Template { digit, layouts: count, possible, certain } = it;
    let key = if count == 1 { Key::OneTemplate } else { Key::Templates };
    say!(f, words, key, count, digit, cells = words.cells(possible, And))?;
    if count > 1 && !certain.is_empty() {
        say!(f, words, Key::TemplatesAgree, cells = words.cells(certain, And))?;
    }
    Ok(())
}

fn claimed(words: &Phrases, Node { digit, cells }: Node, is_true: bool) -> impl Display {
    words.claim(digit, cells, is_true)
}

fn stated(words: &Phrases, statement: Statement) -> impl Display {
    claimed(words, statement.candidate.into(), statement.is_true)
}

fn needs(words: &Phrases, set: &AlmostLockedSet) -> impl Display {
    let (cells, digits) = (words.cells(set.cells(), And), words.digits(set.digits(), And));
    let key = if set.cells().len() == 1 { Key::CellHas } else { Key::CellsHave };
    from_fn(move |f| say!(f, words, key, cells, digits))
}

fn chain(f: &mut Formatter<'_>, words: &Phrases, chain: &Chain) -> fmt::Result {
    for (at, link) in chain.links.iter().enumerate() {
        let (from, to) = (claimed(words, link.from, false), claimed(words, link.to, true));
        let key = match (at, &link.support) {
            (0, Support::Cell) => Key::FirstLinkInCell,
            (0, _) => Key::FirstLink,
            (_, Support::Cell) => Key::NextLinkInCell,
            (_, _) => Key::NextLink,
        };
        say!(f, words, key, from, to, digit = link.to.digit)?;
        match &link.support {
            Support::Cell => Ok(()),
            Support::House(house) => say!(f, words, Key::LastPlace, house = words.house(*house)),
            Support::Set(set) => write!(f, " ({})", needs(words, set)),
        }?;
    }
    let [first, last] = chain.ends();
    if chain.is_loop {
        say!(f, words, Key::ClosedLoop)
    } else if first == last {
        say!(f, words, Key::EitherWay, claim = claimed(words, first, true))
    } else if chain.is_remote_pair() {
        let (cells, other) = (words.cells(first.cells | last.cells, And), chain.links[0].to.digit);
        say!(f, words, Key::RemotePair, cells, digit = first.digit, other)
    } else {
        let [first, last] = [first, last].map(|end| claimed(words, end, true));
        say!(f, words, Key::EitherEnd, first, last)
    }
}

fn colouring(f: &mut Formatter<'_>, words: &Phrases, colouring: &Colouring) -> fmt::Result {
    let Colouring { digit, clusters, .. } = colouring;
    for (cluster, key) in clusters.iter().zip([Key::FirstCluster, Key::SecondCluster]) {
        let [one, other] = cluster.map(|cells| words.cells(cells, And));
        say!(f, words, key, digit, one, other)?;
    }
    let key = match (clusters.len(), colouring.false_colour()) {
        (1, Some(_)) => Key::ColourWrap,
        (1, None) => Key::ColourTrap,
        (_, Some(_)) => Key::ColourSeesBoth,
        (_, None) => Key::ColourWing,
    };
    say!(f, words, key)
}

fn sue_de_coq(f: &mut Formatter<'_>, words: &Phrases, it: &SueDeCoq) -> fmt::Result {
    let side = |house, cells, digits| {
        let (cells, digits) = (words.cells(cells, And), words.digits(digits, Or));
        from_fn(move |f| {
            say!(f, words, Key::SueDeCoqSide, cells, house = words.house(house), digits)
        })
    };
    let (cells, digits) = (words.cells(it.crossing, And), words.digits(it.crossing_digits, Or));
    let line = side(it.line, it.line_cells, it.line_digits);
    let block = side(it.block, it.block_cells, it.block_digits);
    say!(f, words, Key::SueDeCoq, cells, digits, line, block)
}

fn death_blossom(f: &mut Formatter<'_>, words: &Phrases, it: &DeathBlossom) -> fmt::Result {
    let stem = words.cell(it.stem);
    for petal in &it.petals {
        let claim = words.claim(it.digit, petal.set.places(it.digit), true);
        say!(
            f,
            words,
            Key::Petal,
            stem,
            digit = petal.digit,
            claim,
            set = needs(words, &petal.set)
        )?;
    }
    say!(f, words, Key::Stem, stem)
}

fn rectangle(f: &mut Formatter<'_>, words: &Phrases, it: &Rectangle) -> fmt::Result {
    let (corners, roof) = (words.cells(it.corners, And), words.cells(it.roof, Or));
    say!(f, words, Key::Rectangle, corners, digits = words.digits(it.digits, And))?;
    let (key, digit) = match it.escape {
        Escape::Corner => return say!(f, words, Key::RectangleCorner, roof),
        Escape::Subset { cells, digits } => {
            let (cells, digits) = (words.cells(cells, And), words.digits(digits, And));
            return say!(f, words, Key::RectangleSubset, roof, cells, digits);
        }
        Escape::Extra(digit) => (Key::RectangleExtra, digit),
        Escape::Confined(digit) => (Key::RectangleConfined, digit),
        Escape::Diagonal(digit) => (Key::RectangleDiagonal, digit),
        Escape::Hidden(digit) => (Key::RectangleHidden, digit),
    };
    say!(f, words, key, roof, digit, other = words.digits(it.digits.without(digit), And))
}

fn net(f: &mut Formatter<'_>, words: &Phrases, Net { branches, conclusion }: &Net) -> fmt::Result {
    for (at, lines) in branches.iter().enumerate() {
        f.write_str(if at == 0 { "" } else { "; " })?;
        branch(f, words, lines, branches.len() == 1)?;
    }
    let key = if branches.len() == 1 { Key::Conclusion } else { Key::ConclusionOfCases };
    say!(f, words, key, claim = stated(words, *conclusion))
}

/// Most candidates that become false go without saying, since a true one in their house or cell shows it.
fn branch(
    f: &mut Formatter<'_>,
    words: &Phrases,
    lines: &[Line],
    is_refutation: bool,
) -> fmt::Result {
    // For each assumption in force, whether anything has followed from it yet.
    let mut has_begun = Vec::new();
    for (at, line) in lines.iter().enumerate() {
        let is_last = lines.get(at + 1).is_none_or(|next| next.reason == Reason::Refuted);
        let clashes = is_last && (is_refutation || line.depth > 0);
        let claim = stated(words, line.statement);
        match line.reason {
            Reason::Assumed => {
                has_begun.push(false);
                f.write_str(if line.depth > 0 { ", [" } else { "" })?;
                say!(f, words, Key::Assume, claim)?;
                continue;
            }
            Reason::ExcludedBy(_) if !is_last => continue,
            Reason::Refuted => {
                has_begun.pop();
                f.write_str("]")?;
                say!(f, words, Key::Refuted, claim)?;
            }
            Reason::ExcludedBy(_) | Reason::LastInCell | Reason::LastInHouse(_) => {
                let is_first = has_begun.last_mut().is_some_and(|it| !core::mem::replace(it, true));
                let key = match (is_first, is_last) {
                    (true, _) => Key::FirstConsequence,
                    (false, false) => Key::NextConsequence,
                    (false, true) => Key::LastConsequence,
                };
                say!(f, words, key, claim)?;
            }
        }
        match line.reason {
            Reason::ExcludedBy(other) if clashes => {
                say!(f, words, Key::ExcludedBy, candidate = words.candidate(other))
            }
            Reason::LastInHouse(house) => write!(f, " ({})", words.house(house)),
            _ => Ok(()),
        }?;
        if clashes {
            say!(f, words, Key::Although, claim = stated(words, line.statement.opposite()))?;
        }
    }
    Ok(())
}
