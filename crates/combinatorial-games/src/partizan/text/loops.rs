//! Games in braces whose options lead back to themselves, or to the games around them.
//!
//! Such a game has no value until the outermost game that it refers to is complete. Until then it is a draft.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;

use crate::Error;
use crate::partizan::Side::{self, Left, Right};
use crate::partizan::loopy::{Graph, ROOT};
use crate::partizan::side::Sides;
use crate::partizan::{Loopy, MAX_LOOPY_POSITIONS};

/// Where an option of a draft leads.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Link {
    /// To the draft whose option it is.
    Pass,
    /// To the draft that has this label, or will have.
    Label(usize),
    Draft(usize),
    /// To a position in one of the whole values.
    Value {
        index: usize,
        position: usize,
    },
}

#[derive(Debug)]
struct Draft {
    options: Sides<Vec<Link>>,
    /// The outermost label that it leads back to, unless that is its own or lies within it.
    awaited: Option<usize>,
}

#[derive(Debug, Default)]
pub(super) struct Drafts {
    drafts: Vec<Draft>,
    values: Vec<Loopy>,
    /// The draft of each label whose game is complete.
    labels: BTreeMap<usize, usize>,
    /// The positions of all the drafts and values.
    positions: usize,
}

impl Drafts {
    /// The most positions that one expression may draft, for all its loopy games together.
    const MOST_POSITIONS: usize = 256 * MAX_LOOPY_POSITIONS;

    pub(super) fn add_value(&mut self, value: Loopy) -> Result<Link, Error> {
        self.count(value.side(Left).len() + value.side(Right).len())?;
        self.values.push(value);
        Ok(Link::Value { index: self.values.len() - 1, position: ROOT })
    }

    pub(super) fn add_game(&mut self, mut options: Sides<Vec<Link>>) -> Result<Link, Error> {
        self.count(1)?;
        let game = Link::Draft(self.drafts.len());
        let mut awaited = Vec::new();
        for option in options.0.iter_mut().flatten() {
            match *option {
                Link::Pass => *option = game,
                Link::Label(label) => awaited.push(label),
                Link::Draft(index) => awaited.extend(self.drafts[index].awaited),
                Link::Value { .. } => {}
            }
        }
        // An outer label comes earlier in the text.
        self.drafts.push(Draft { options, awaited: awaited.into_iter().min() });
        Ok(game)
    }

    /// Gives `label` to `game`.
    pub(super) fn label(&mut self, game: Link, label: usize) -> Link {
        if let Link::Draft(index) = game {
            self.labels.insert(label, index);
            self.drafts[index].awaited.take_if(|&mut awaited| awaited >= label);
        }
        game
    }

    /// The graphs of the two sides of `game`, unless it still waits for a game around it.
    pub(super) fn graphs(&self, game: Link) -> Result<Option<Sides<Graph>>, Error> {
        if !matches!(game, Link::Draft(index) if self.drafts[index].awaited.is_none()) {
            return Ok(None);
        }
        let graph =
            |favoured| Graph::explore(game, |&link, side| self.options(link, side, favoured));
        Ok(Some(Sides([graph(Left)?, graph(Right)?])))
    }

    /// The options of `side` at `link`, where each whole value stands for its side in favour of `favoured`.
    fn options(&self, link: Link, side: Side, favoured: Side) -> Result<Vec<Link>, Error> {
        let resolve = |&option: &Link| match option {
            Link::Label(label) => self.labels.get(&label).map(|&index| Link::Draft(index)),
            other => Some(other),
        };
        let options = match link {
            Link::Draft(index) => self.drafts[index].options[side].iter().map(resolve).collect(),
            Link::Value { index, position } => {
                let options = self.values[index].side(favoured).options(position, side);
                Some(options.iter().map(|&position| Link::Value { index, position }).collect())
            }
            Link::Pass | Link::Label(_) => None,
        };
        options.ok_or(Error::LoopOutsideOptions)
    }

    fn count(&mut self, positions: usize) -> Result<(), Error> {
        self.positions += positions;
        if self.positions > Self::MOST_POSITIONS {
            Err(Error::TooManyLoopyPositions)
        } else {
            Ok(())
        }
    }
}
