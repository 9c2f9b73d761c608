//! Writing a loopy value: by its name if it has one, and otherwise in braces, with `pass` and labels.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec;
use alloc::vec::Vec;

use super::operation::Name;
use super::write::Writing;
use crate::Error;
use crate::partizan::Side::{self, Left, Right};
use crate::partizan::loopy::{Graph, ROOT};
use crate::partizan::store::Work;
use crate::partizan::value::Id;
use crate::partizan::{Dyadic, Loopy, MAX_EXPRESSION_BYTES};

/// Something that is still to be written.
#[derive(Clone, Copy)]
enum Piece {
    Text(&'static str),
    Position(usize),
    /// The closing brace of the innermost game.
    Close,
}

pub(in crate::partizan) fn loopy_text(loopy: &Loopy, work: &mut Work<'_>) -> Result<String, Error> {
    if let Some((name, _)) = Name::ALL.into_iter().find(|(_, name)| name.value() == *loopy) {
        return Ok(name.into());
    }
    let onside = stopper_text(loopy.side(Left), work)?;
    if loopy.is_stopper() {
        return Ok(onside);
    }
    let text = format!("{onside} & {}", stopper_text(loopy.side(Right), work)?);
    if text.len() > MAX_EXPRESSION_BYTES { Err(Error::TextTooLong) } else { Ok(text) }
}

fn stopper_text(stopper: &Graph, work: &mut Work<'_>) -> Result<String, Error> {
    let forms = work.short_forms(stopper)?;
    // The text is kept in parts, since only a later move back to a game shows that it needs a label.
    let mut parts: Vec<String> = Vec::new();
    let mut length = 0;
    // Each game whose braces are open, and the part that holds its opening brace.
    let mut path: Vec<(usize, usize)> = Vec::new();
    let mut pieces = vec![Piece::Position(ROOT)];
    while let Some(piece) = pieces.pop() {
        let part = match piece {
            Piece::Text(text) => text.into(),
            Piece::Close => {
                path.pop();
                "}".into()
            }
            Piece::Position(position) => {
                match path.iter().position(|&(open, _)| open == position) {
                    Some(depth) if depth == path.len() - 1 => "pass".into(),
                    Some(depth) => {
                        let brace = &mut parts[path[depth].1];
                        let labelled = format!("{}{{", label(depth));
                        length += labelled.len() - brace.len();
                        *brace = labelled;
                        label(depth)
                    }
                    None => match brief_text(stopper, position, &forms, work)? {
                        Some(text) => text,
                        None => {
                            path.push((position, parts.len()));
                            pieces.extend(inside(stopper, position).into_iter().rev());
                            "{".into()
                        }
                    },
                }
            }
        };
        length += part.len();
        if length > MAX_EXPRESSION_BYTES {
            return Err(Error::TextTooLong);
        }
        parts.push(part);
    }
    Ok(parts.concat())
}

/// All that follows the opening brace of `position`.
fn inside(stopper: &Graph, position: usize) -> Vec<Piece> {
    let list = |side| {
        let options = stopper.options(position, side).iter();
        options.flat_map(|&option| [Piece::Text(","), Piece::Position(option)]).skip(1)
    };
    list(Left).chain([Piece::Text("|")]).chain(list(Right)).chain([Piece::Close]).collect()
}

/// The text of a position that is short, or that has a name, where `forms` has those of the short ones.
fn brief_text(
    stopper: &Graph,
    position: usize,
    forms: &[Option<Id>],
    work: &mut Work<'_>,
) -> Result<Option<String>, Error> {
    if let Some(id) = forms[position] {
        return Ok(Some(Writing::new(id).run(work)?.into()));
    }
    // In each named stopper one player can only pass, and the other has one short option or none.
    let Some(passer) =
        Side::BOTH.into_iter().find(|&side| stopper.options(position, side) == [position])
    else {
        return Ok(None);
    };
    let pick = |if_left: &'static str, if_right| if passer == Left { if_left } else { if_right };
    let exit = match *stopper.options(position, passer.other()) {
        [] => return Ok(Some(pick("on", "off").into())),
        [exit] => forms[exit].and_then(|id| work.forms.compact(id)),
        _ => None,
    };
    Ok(exit.and_then(|exit| match (exit.number, exit.ups, exit.star) {
        (Dyadic::ZERO, 0, 0) => Some(pick("under", "over").into()),
        (number, 0, 0) => Some(number.to_string() + pick("under", "over")),
        (Dyadic::ZERO, 0, 1) => Some(pick("upon", "-upon").into()),
        _ => None,
    }))
}

/// The label of the game that is nested this deep: `a` to `j`, and then its digits as such letters after `n`.
fn label(depth: usize) -> String {
    let letters =
        depth.to_string().into_bytes().into_iter().map(|digit| char::from(digit - b'0' + b'a'));
    (depth > 9).then_some('n').into_iter().chain(letters).collect()
}
