//! Writing a canonical form as briefly as the notation allows.

use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;
use core::fmt::Write;

use crate::partizan::Side::{self, Left, Right};
use crate::partizan::compact::Compact;
use crate::partizan::store::Work;
use crate::partizan::value::Id;
use crate::partizan::{Dyadic, Error, MAX_EXPRESSION_BYTES};

/// The longest run of bars. A deeper game gets braces.
const BARS: &str = "||||";

/// Something that is still to be written.
#[derive(Clone, Copy, Debug)]
enum Piece {
    Text(&'static str),
    Game(Id),
    /// The options and bars of a game, without its braces.
    Inside(Id),
}

/// The way in which a form is written.
#[derive(Clone, Copy, Debug)]
enum Style {
    Compact(Compact),
    /// A number, plus or minus the tiny of `threat`.
    Tiny {
        number: Dyadic,
        name: &'static str,
        threat: Id,
    },
    Switch,
    Plain,
}

pub(super) fn text(id: Id, work: &mut Work<'_>) -> Result<String, Error> {
    let (mut text, mut stack) = (String::new(), vec![Piece::Game(id)]);
    while let Some(piece) = stack.pop() {
        let pieces = match piece {
            Piece::Text(piece) => {
                text.push_str(piece);
                vec![]
            }
            Piece::Inside(id) => inside(id, work)?,
            Piece::Game(id) => match style(id, work)? {
                Style::Compact(compact) => {
                    let _ = write!(text, "{compact}");
                    vec![]
                }
                Style::Tiny { number, name, threat } => {
                    if number != Dyadic::ZERO {
                        let _ = write!(text, "{number}");
                    }
                    vec![Piece::Text(name), Piece::Game(threat), Piece::Text(")")]
                }
                Style::Switch => switch(id, work)?,
                Style::Plain => vec![Piece::Text("{"), Piece::Inside(id), Piece::Text("}")],
            },
        };
        stack.extend(pieces.into_iter().rev());
        if text.len().max(stack.len()) > MAX_EXPRESSION_BYTES {
            return Err(Error::TextTooLong);
        }
    }
    Ok(text)
}

fn style(id: Id, work: &mut Work<'_>) -> Result<Style, Error> {
    if let Some(compact) = work.forms.compact(id) {
        return Ok(Style::Compact(compact));
    }
    for side in Side::BOTH {
        if let Some(tiny) = as_tiny(id, side, work)? {
            return Ok(tiny);
        }
    }
    let stops = work.forms.stops(id);
    let is_switch =
        stops[Left] == -stops[Right] && work.finish(|work, depth| work.negative(id, depth))? == id;
    Ok(if is_switch { Style::Switch } else { Style::Plain })
}

/// For Left, {x || x | x − T} where T is more than infinitesimal; for Right, its mirror image.
fn as_tiny(id: Id, side: Side, work: &mut Work<'_>) -> Result<Option<Style>, Error> {
    let (Some(base), Some(answer)) =
        (only_option(id, side, work)?, only_option(id, side.other(), work)?)
    else {
        return Ok(None);
    };
    let Some(number) = work.forms.number(base) else { return Ok(None) };
    let (Some(again), Some(loss)) =
        (only_option(answer, side, work)?, only_option(answer, side.other(), work)?)
    else {
        return Ok(None);
    };
    if again != base || work.forms.stops(loss)[side] == number {
        return Ok(None);
    }
    let (name, from, taken) =
        if side == Left { ("Tiny(", base, loss) } else { ("Miny(", loss, base) };
    match work.finish(|work, depth| work.difference(from, taken, depth)) {
        Err(Error::Overflow) => Ok(None),
        threat => Ok(Some(Style::Tiny { number, name, threat: threat? })),
    }
}

/// The option of `side` in a form that is not compact, if it has just one.
fn only_option(id: Id, side: Side, work: &mut Work<'_>) -> Result<Option<Id>, Error> {
    if work.forms.compact(id).is_some() {
        return Ok(None);
    }
    let places = work.forms.places(id, side)?;
    Ok((places.len() == 1).then(|| work.forms.option(places.start)))
}

fn switch(id: Id, work: &mut Work<'_>) -> Result<Vec<Piece>, Error> {
    let (open, close) = match only_option(id, Left, work)? {
        None => ("+-{", "}"),
        Some(option) => match style(option, work)? {
            Style::Plain => ("+-", ""),
            Style::Compact(compact) if compact.is_number() => ("+-", ""),
            _ => ("+-(", ")"),
        },
    };
    Ok([vec![Piece::Text(open)], list(id, Left, work)?, vec![Piece::Text(close)]].concat())
}

fn inside(id: Id, work: &mut Work<'_>) -> Result<Vec<Piece>, Error> {
    let bars = bars_needed(id, BARS.len(), work)?;
    let mut side = |side| match unbraced_option(id, side, work)? {
        Some(option) if bars.is_some() => Ok(vec![Piece::Inside(option)]),
        _ => list(id, side, work),
    };
    Ok([side(Left)?, vec![Piece::Text(&BARS[..bars.unwrap_or(1)])], side(Right)?].concat())
}

/// The option that can do without braces: one that would have them, and has no siblings.
fn unbraced_option(id: Id, side: Side, work: &mut Work<'_>) -> Result<Option<Id>, Error> {
    let Some(option) = only_option(id, side, work)? else { return Ok(None) };
    Ok(matches!(style(option, work)?, Style::Plain).then_some(option))
}

/// The bars between the sides of `id` if its options drop their braces, unless that is over `most`.
fn bars_needed(id: Id, most: usize, work: &mut Work<'_>) -> Result<Option<usize>, Error> {
    let mut bars = (most > 0).then_some(1);
    for side in Side::BOTH {
        if let (Some(own), Some(option)) = (bars, unbraced_option(id, side, work)?) {
            bars = bars_needed(option, most - 1, work)?.map(|inner| own.max(inner + 1));
        }
    }
    Ok(bars)
}

fn list(id: Id, side: Side, work: &mut Work<'_>) -> Result<Vec<Piece>, Error> {
    let options = work.forms.options_in_order(id, side)?;
    Ok(options
        .into_iter()
        .flat_map(|option| [Piece::Text(","), Piece::Game(option)])
        .skip(1)
        .collect())
}
