//! The hint button of a game on any layout.

use alloc::vec::Vec;

use super::board::Board;
use super::game::{bit, digits};
use super::{Cell, Error, Game, Grid, Step};
use crate::{Digit, Techniques};

/// What a [`Game`]'s hint button says. It reads as a sentence, and [`Game::apply`] follows it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[must_use]
pub enum Advice {
    /// This entry is wrong.
    WrongDigit(Cell, u8),
    /// The notes of the cell leave out this digit, which is the right one. The sentence does not name it.
    MissingNote(Cell, u8),
    /// Take this step.
    Step(Step),
    /// Take this step of the classic 9×9 layout, which may use any technique.
    ClassicStep(crate::Step),
    /// No technique applies, and the solution has this digit. A generated puzzle never needs this.
    Searched(Cell, u8),
    /// Nothing: every cell is right.
    Solved,
}

impl Advice {
    /// Whether it can be [revealed](Self::reveal) bit by bit, as a step can.
    pub const fn has_stages(&self) -> bool {
        matches!(self, Self::Step(_) | Self::ClassicStep(_))
    }
}

fn from_classic(crate::Candidate { cell, digit }: crate::Candidate) -> (Cell, u8) {
    (Cell { row: cell.row() as u8, column: cell.column() as u8 }, digit.get())
}

impl Game {
    /// The first mistake, or else the easiest step from the player's digits and notes. It is never stuck.
    pub fn hint(&self) -> Advice {
        let right = |at: usize| (self.layout().cell(at), self.solution[at]);
        let cells = || 0..self.layout().area();
        let is_missed =
            |&at: &usize| self.notes_at(at) != 0 && self.notes_at(at) & bit(self.solution[at]) == 0;
        let wrong = |at| {
            Some(Advice::WrongDigit(
                right(at).0,
                self.digit_at(at).filter(|&it| it != right(at).1)?,
            ))
        };
        let missed = || {
            cells().find(is_missed).map(right).map(|(cell, digit)| Advice::MissingNote(cell, digit))
        };
        if let Some(mistake) = cells().find_map(wrong).or_else(missed) {
            return mistake;
        }
        let Some((cell, digit)) = cells().find(|&at| self.digit_at(at).is_none()).map(right) else {
            return Advice::Solved;
        };
        match self.classic().map(|game| game.hint()) {
            Some(crate::Advice::Step(step)) => Advice::ClassicStep(step),
            _ => self
                .known()
                .hint(Techniques::BASIC)
                .map_or(Advice::Searched(cell, digit), Advice::Step),
        }
    }

    /// Follows advice, as one move: mends the mistake, enters the digit, or takes the notes away. A cell
    /// without notes gets those that are left, so that the next hint goes on from there.
    ///
    /// # Errors
    ///
    /// If the advice is for another game, and does not fit this one.
    pub fn apply(&mut self, advice: &Advice) -> Result<(), Error> {
        let (placement, losses) = match advice {
            Advice::Solved => return Ok(()),
            &Advice::WrongDigit(cell, digit) if self.digit(cell) == Some(digit) => {
                return self.erase(cell);
            }
            &Advice::MissingNote(cell, digit) if self.notes(cell).all(|it| it != digit) => {
                return self.toggle_note(cell, digit);
            }
            Advice::WrongDigit(..) | Advice::MissingNote(..) => return Ok(()),
            &Advice::Searched(cell, digit) => (Some((cell, digit)), Vec::new()),
            Advice::Step(step) => (step.placement, step.eliminations.clone()),
            Advice::ClassicStep(step) => (
                step.placement().map(from_classic),
                step.eliminations().iter().copied().map(from_classic).collect(),
            ),
        };
        if let Some((cell, digit)) = placement {
            return self.enter(cell, digit);
        }
        let mut lost = alloc::vec![0; self.layout().area()];
        for (cell, digit) in losses {
            let at = self.writable(cell, [digit])?;
            lost[at] |= bit(digit);
        }
        self.rewrite_notes(|game, at| {
            if lost[at] == 0 { game.notes_at(at) } else { game.options(at) & !lost[at] }
        });
        Ok(())
    }

    /// The grid that hints start from: the right entries, and the notes that include the solution.
    pub(super) fn known(&self) -> Grid {
        let right = |at| self.digit_at(at).filter(|&digit| digit == self.solution[at]).unwrap_or(0);
        let mut board = Board::new(self.layout(), (0..self.layout().area()).map(right).collect());
        for (at, candidates) in board.candidates.iter_mut().enumerate() {
            if self.notes_at(at) & bit(self.solution[at]) != 0 {
                *candidates &= self.notes_at(at);
            }
        }
        self.puzzle().advanced_to(board)
    }

    /// The same entries and notes as a 9×9 game, if the layout is the classic one.
    pub(super) fn classic(&self) -> Option<crate::Game> {
        let givens =
            self.puzzle().digits().try_into().ok().filter(|_| self.layout().is_classic())?;
        let mut game = crate::Game::new(&crate::Grid::new(givens).ok()?).ok()?;
        for cell in game.puzzle().open_cells() {
            let notes = digits(self.notes_at(cell.index())).flat_map(Digit::new).collect();
            match self.digit_at(cell.index()) {
                Some(digit) => game.enter(cell, Digit::new(digit).ok()?).ok()?,
                None => game.set_notes(cell, notes).ok()?,
            }
        }
        Some(game)
    }
}
