//! A step in words.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt::{self, Display, from_fn};

use bachet_core::internal::listed;

use super::{Need, Reason, Step};
use crate::Line;

fn capitalised(line: Line) -> String {
    let mut name = line.to_string();
    name[..1].make_ascii_uppercase();
    name
}

/// Such as `Row 2 needs 19 more: 3 + 16 or 7 + 12.`
impl Display for Need {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let added = |way: &Vec<i64>| Vec::from_iter(way.iter().map(i64::to_string)).join(" + ");
        let ways = Vec::from_iter(self.ways.iter().map(added));
        write!(
            f,
            "{} needs {} more: {}.",
            capitalised(self.line),
            self.total,
            listed(&ways, " or ")
        )
    }
}

/// The lines whose counts have this sign, such as `row 1 and column 2 twice`.
fn counted(lines: &[(Line, i64)], sign: i64) -> Vec<impl Display> {
    let named = |&(line, count): &(Line, i64)| {
        from_fn(move |f| match count.abs() {
            1 => line.fmt(f),
            2 => write!(f, "{line} twice"),
            count => write!(f, "{line} {count} times"),
        })
    };
    lines.iter().filter(|(_, count)| count.signum() == sign).map(named).collect()
}

impl Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { cell, value, reason } = self;
        match reason {
            Reason::Mistake(wrong) => {
                write!(f, "The {wrong} in {cell} is a mistake: {value} goes there.")
            }
            Reason::LastBlank { line, sum } => {
                let (line, given) = (capitalised(*line), i128::from(*sum) - i128::from(*value));
                write!(f, "{line} must sum to {sum}, and has {given} so far. So {cell} is {value}.")
            }
            Reason::Crossing([first, second]) => {
                write!(
                    f,
                    "Look at the unused numbers. {first} {second} Only {value} suits both, so it goes in {cell}."
                )
            }
            Reason::OnlyPlace(needs) => {
                write!(f, "{value} has yet to be used.")?;
                needs.iter().try_for_each(|need| write!(f, " {need}"))?;
                write!(f, " None of that uses {value}, which leaves it only {cell}.")
            }
            Reason::Combination { lines, times } => {
                if let [(first, 1), (second, -1)] | [(second, -1), (first, 1)] = lines[..] {
                    let first = capitalised(first);
                    return write!(
                        f,
                        "{first} and {second} have the same sum, and share their other blank. So {cell} is {value}."
                    );
                }
                let (added, taken) = (counted(lines, 1), counted(lines, -1));
                write!(f, "Add up {}", listed(&added, " and "))?;
                if !taken.is_empty() {
                    write!(f, ", and take away {}", listed(&taken, " and "))?;
                }
                write!(f, ". Every other blank cancels, which leaves ")?;
                match i128::from(*times) {
                    1 => write!(f, "{cell} = {value}."),
                    times => write!(
                        f,
                        "{times} × {cell} = {}. So {cell} is {value}.",
                        times * i128::from(*value)
                    ),
                }
            }
            Reason::Trial => write!(
                f,
                "No short argument is left. Of all the numbers tried in {cell}, only {value} leads to a magic square."
            ),
        }
    }
}
