//! Running the program of an expression.

use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;

use super::Expression;
use super::loops::{Drafts, Link};
use super::operation::{Operation, Program};
use crate::Error;
use crate::partizan::loopy::Making;
use crate::partizan::side::Sides;
use crate::partizan::solver::Walk;
use crate::partizan::store::{Options, Work, ZERO};
use crate::partizan::value::Id;
use crate::partizan::{AnyGame, AnyPosition, Loopy};

/// The value of an expression, or of a part of one.
#[derive(Clone, Debug)]
pub(in crate::partizan) enum Evaluated {
    Short(Id),
    /// A game that equals no short one.
    Loopy(Loopy),
}

impl Evaluated {
    fn of(loopy: Loopy, work: &mut Work<'_>) -> Result<Self, Error> {
        Ok(work.form_of_loopy(&loopy)?.map_or(Self::Loopy(loopy), Self::Short))
    }

    pub(in crate::partizan) fn short(&self) -> Result<Id, Error> {
        match self {
            Self::Short(id) => Ok(*id),
            Self::Loopy(_) => Err(Error::NotShort),
        }
    }

    pub(in crate::partizan) fn into_loopy(self, work: &mut Work<'_>) -> Result<Loopy, Error> {
        match self {
            Self::Short(id) => work.loopy_of_form(id),
            Self::Loopy(loopy) => Ok(loopy),
        }
    }
}

/// What an operation leaves on the stack.
#[derive(Clone, Debug)]
enum Term {
    Whole(Evaluated),
    /// An option that leads back to a game which is not yet complete.
    Open(Link),
}

impl Term {
    fn whole(&self) -> Result<&Evaluated, Error> {
        match self {
            Self::Whole(evaluated) => Ok(evaluated),
            Self::Open(_) => Err(Error::LoopOutsideOptions),
        }
    }

    fn loopy(&self, work: &mut Work<'_>) -> Result<Loopy, Error> {
        self.whole()?.clone().into_loopy(work)
    }
}

/// How far the evaluation of an expression has come.
#[derive(Debug)]
pub(in crate::partizan) struct Evaluation {
    /// The text of the expression.
    text: String,
    /// How many of its operations have been applied.
    applied: usize,
    /// What they have left for later operations.
    stack: Vec<Term>,
    /// The values of the positions that it names, and of their components.
    walk: Walk<AnyPosition>,
    drafts: Drafts,
}

impl Evaluation {
    pub(in crate::partizan) fn new(expression: &Expression) -> Self {
        let text = expression.text.clone();
        Self { text, applied: 0, stack: Vec::new(), walk: Walk::new(), drafts: Drafts::default() }
    }

    pub(in crate::partizan) fn is_of(&self, expression: &Expression) -> bool {
        self.text == expression.text
    }

    /// Applies the operations of `expression` that are still to be applied, and gives its value.
    pub(in crate::partizan) fn run(
        &mut self,
        expression: &Expression,
        work: &mut Work<'_>,
    ) -> Result<Evaluated, Error> {
        // The table of positions counts towards the memory of the store only while it is in use.
        work.forms.memory.add(self.walk.bytes());
        let ended = self.apply_all(&expression.program, work);
        work.forms.memory.give_back(self.walk.bytes());
        ended?;
        self.stack[0].whole().cloned()
    }

    fn apply_all(&mut self, program: &Program, work: &mut Work<'_>) -> Result<(), Error> {
        self.complete_last_draft(work)?;
        for &operation in &program.operations[self.applied..] {
            let first_operand = self.stack.len() - operation.operands();
            let operands = &self.stack[first_operand..];
            let short: Option<Options> =
                operands.iter().map(|term| term.whole().ok()?.short().ok()).collect();
            let id = match (operation, short) {
                (Operation::PushPosition(index), _) => {
                    Some(self.walk.value(&AnyGame, &program.positions[index], work)?)
                }
                (_, Some(short)) => {
                    work.finish(|work, depth| operation.apply(&short, work, depth))?
                }
                (_, None) => None,
            };
            let result = match id {
                Some(id) => Term::Whole(Evaluated::Short(id)),
                None => apply_to_loopy(operation, operands, &mut self.drafts, work)?,
            };
            self.stack.truncate(first_operand);
            self.stack.push(result);
            self.applied += 1;
            self.complete_last_draft(work)?;
        }
        Ok(())
    }

    /// Puts its value in the place of the last term, if that is a draft which waits for nothing more.
    fn complete_last_draft(&mut self, work: &mut Work<'_>) -> Result<(), Error> {
        if let Some(term) = self.stack.last_mut()
            && let Term::Open(draft) = *term
            && let Some(graphs) = self.drafts.graphs(draft)?
        {
            let value = work.make_loopy(Making::Simplest(graphs))?;
            *term = Term::Whole(Evaluated::of(value, work)?);
        }
        Ok(())
    }
}

/// Applies an operation whose operands or result may be loopy.
fn apply_to_loopy(
    operation: Operation,
    operands: &[Term],
    drafts: &mut Drafts,
    work: &mut Work<'_>,
) -> Result<Term, Error> {
    let draft = match (operation, operands) {
        (Operation::Pass, _) => Link::Pass,
        (Operation::BackTo(label), _) => Link::Label(label),
        (Operation::Label(label), &[Term::Open(game)]) => drafts.label(game, label),
        (Operation::Label(_), [whole]) => return Ok(whole.clone()),
        (Operation::Game(Sides([left_count, _])), _) => {
            let mut left = links(operands, drafts, work)?;
            let right = left.split_off(left_count);
            drafts.add_game(Sides([left, right]))?
        }
        (Operation::Switch(count), _) => {
            let options = [operands, &negatives(operands, work)?].concat();
            let mut left = links(&options, drafts, work)?;
            let right = left.split_off(count);
            drafts.add_game(Sides([left, right]))?
        }
        // The tiny of G is {0||0|−G}.
        (Operation::Tiny, _) => {
            let mut options = negatives(operands, work)?;
            options.push(Term::Whole(Evaluated::Short(ZERO)));
            let mut loss = links(&options, drafts, work)?;
            let zero = loss.split_off(1);
            let threat = drafts.add_game(Sides([zero.clone(), loss]))?;
            drafts.add_game(Sides([zero, vec![threat]]))?
        }
        _ => return Ok(Term::Whole(Evaluated::of(arithmetic(operation, operands, work)?, work)?)),
    };
    Ok(Term::Open(draft))
}

/// A link to each of the `terms`.
fn links(terms: &[Term], drafts: &mut Drafts, work: &mut Work<'_>) -> Result<Vec<Link>, Error> {
    // All that can be stopped comes first, so that a call which goes on drafts nothing twice.
    for term in terms {
        if let &Term::Whole(Evaluated::Short(id)) = term {
            work.loopy_of_form(id)?;
        }
    }
    let link = |term: &Term| match term {
        Term::Open(link) => Ok(*link),
        Term::Whole(_) => drafts.add_value(term.loopy(work)?),
    };
    terms.iter().map(link).collect()
}

fn negatives(terms: &[Term], work: &mut Work<'_>) -> Result<Vec<Term>, Error> {
    let negative = |term: &Term| {
        let game = term.loopy(work)?;
        Ok(Term::Whole(Evaluated::Loopy(work.make_loopy(Making::Negative(game))?)))
    };
    terms.iter().map(negative).collect()
}

/// The result of an operation that takes whole games.
fn arithmetic(
    operation: Operation,
    operands: &[Term],
    work: &mut Work<'_>,
) -> Result<Loopy, Error> {
    let operands: Vec<Loopy> =
        operands.iter().map(|term| term.loopy(work)).collect::<Result<_, _>>()?;
    match (operation, &operands[..]) {
        (Operation::PushNamed(name), _) => Ok(name.value()),
        (Operation::Negate, [game]) => work.make_loopy(Making::Negative(game.clone())),
        (Operation::Add, [first, second]) => {
            work.make_loopy(Making::Sum(first.clone(), second.clone()))
        }
        (Operation::Sides, [on, off]) => {
            let are_in_order = work.is_loopy_at_least(&on.onside(), &off.offside())?;
            if are_in_order { Ok(on.with_offside_of(off)) } else { Err(Error::SidesOutOfOrder) }
        }
        _ => Err(Error::NotShort),
    }
}
