//! Values as text.

mod read;
mod token;
mod write;

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;
use core::str::FromStr;

use super::compact::Compact;
use super::side::Sides;
use super::store::{Depth, Options, Work, Worked, ZERO};
use super::value::Id;
use super::{Dyadic, Error};
use crate::ParseError;
use crate::source::{Source, trimmed};

/// Text that is known to be well formed. It is how a value is shown, stored with serde, or carried
/// from one [`Store`](super::Store) to another.
///
/// | Text | Means |
/// |---|---|
/// | `3`, `-3/4`, `½` | A number. The denominator is a power of 2 |
/// | `*`, `*5` | A nimber |
/// | `^`, `^^`, `^3`, `v`, or `↑`, `⇑`, `↓`, `⇓` | Ups and downs |
/// | `-1/2v3*2` | The sum of those three, in this order. The minus belongs to the number |
/// | `{1,*\|0}`, `{\|}` | Left's options and Right's |
/// | `{3\|\|2\|1}` | `{3\|{2\|1}}`: the longest run of bars splits first. `{3\|2\|1}` is ambiguous |
/// | `+-1`, `±{0,1*}` | The switch between some options and their negatives. `2 +-1` is `{3\|1}` |
/// | `Tiny(2)`, `Miny(2)`, `1Tiny(2)` | `{0\|\|0\|-2}`, its negative, and 1 plus the first |
/// | `a + b`, `a - b`, `-a`, `(a)` | Sums, differences and negatives |
///
/// ```
/// use bachet_combinatorial_games::partizan::{Expression, Store};
///
/// let (mut here, mut there) = (Store::new(), Store::new());
/// let value = here.parse("±1 + ±2")?;
/// let expression = here.expression(&value)?;
/// assert_eq!(expression.to_string(), "+-{3|1}");
/// assert_eq!(there.evaluate(&expression)?, there.parse("{3|1||-1|-3}")?);
///
/// assert_eq!("{0|1/3}".parse::<Expression>().unwrap_err().column, 4);
/// # Ok::<(), bachet_combinatorial_games::partizan::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Expression {
    text: String,
    program: Vec<Operation>,
}

/// One step of an expression in postfix order. It takes its operands from a stack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Operation {
    Push(Compact),
    /// A game with this many options for each side.
    Game(Sides<usize>),
    /// The game in which Left has this many options, and Right their negatives.
    Switch(usize),
    Add,
    Negate,
    Tiny,
}

impl Expression {
    /// The text, as it was read or written.
    pub fn as_str(&self) -> &str {
        &self.text
    }

    pub(super) fn of(id: Id, work: &mut Work<'_>) -> Result<Self, Error> {
        Ok(write::text(id, work)?.parse()?)
    }

    pub(super) fn evaluate(&self, work: &mut Work<'_>) -> Result<Id, Error> {
        let mut stack = Vec::new();
        for &operation in &self.program {
            let first = stack.len() - operation.operands();
            let result =
                work.finish(|work, depth| operation.apply(&stack[first..], work, depth))?;
            stack.truncate(first);
            stack.push(result);
        }
        Ok(stack[0])
    }
}

impl Operation {
    fn operands(self) -> usize {
        match self {
            Self::Push(_) => 0,
            Self::Negate | Self::Tiny => 1,
            Self::Add => 2,
            Self::Switch(options) => options,
            Self::Game(Sides([left, right])) => left + right,
        }
    }

    fn apply(self, operands: &[Id], work: &mut Work<'_>, depth: Depth) -> Worked<Id> {
        let game = |left: &[Id], right: &[Id], work: &mut Work<'_>| {
            work.canonical(Sides([left, right].map(Options::from_slice)), depth)
        };
        match self {
            Self::Push(compact) => Ok(work.forms.intern_compact(compact)?),
            Self::Add => work.sum(operands[0], operands[1], depth),
            Self::Negate => work.negative(operands[0], depth),
            Self::Game(Sides([left, _])) => game(&operands[..left], &operands[left..], work),
            Self::Switch(_) => {
                let negatives = operands.iter().map(|&option| work.negative(option, depth));
                game(operands, &negatives.collect::<Worked<Options>>()?, work)
            }
            Self::Tiny => {
                let threat = game(&[ZERO], &[work.negative(operands[0], depth)?], work)?;
                game(&[ZERO], &[threat], work)
            }
        }
    }
}

impl FromStr for Expression {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Ok(Self { program: read::program(text)?, text: trimmed(text).into() })
    }
}

impl FromStr for Dyadic {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        match read::program(text)?[..] {
            [Operation::Push(compact)] if compact.is_number() => Ok(compact.number),
            _ => Err(Source(text).unexpected(trimmed(text), "a number, such as 3 or -5/4")),
        }
    }
}

impl fmt::Display for Expression {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.text)
    }
}

impl fmt::Debug for Expression {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Expression({})", self.text)
    }
}
