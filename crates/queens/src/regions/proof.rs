//! Short proofs that a square cannot hold a queen.

use alloc::vec::Vec;

use bachet_core::internal::Meter;

use super::board::{Board, State};
use crate::Stopped;

/// One line of a proof, with its squares and units by number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Line {
    Suppose(usize),
    Forced { unit: usize, square: usize },
    Cases { unit: usize, count: usize },
    NoRoom(usize),
}

impl Board {
    /// The shortest proof found that one of `wrong` has no queen. None of them is in the solution, so
    /// every supposition fails in the end. A proof with no cases beats any that has them.
    pub(super) fn shortest_proof(
        &self,
        state: &State,
        wrong: &[usize],
        meter: &mut Meter,
    ) -> Result<Vec<Line>, Stopped> {
        // The first round allows just a chain of forced queens, and each later one twice the lines.
        let (mut best, mut lines, mut has_cases) = (Vec::new(), self.size + 2, false);
        while best.is_empty() && !wrong.is_empty() {
            for &square in wrong {
                let mut attempt =
                    Attempt { board: self, proof: Vec::new(), lines, has_cases, meter };
                if attempt.refutes(*state, square)? {
                    (lines, best) = (attempt.proof.len() - 1, attempt.proof);
                }
            }
            (lines, has_cases) = (lines.saturating_mul(2), true);
        }
        Ok(best)
    }
}

struct Attempt<'a> {
    board: &'a Board,
    proof: Vec<Line>,
    /// The most lines allowed.
    lines: usize,
    has_cases: bool,
    meter: &'a mut Meter,
}

impl Attempt<'_> {
    /// Adds the proof that `square` fails, if there is room. It is as deep as the board is wide.
    fn refutes(&mut self, mut state: State, mut square: usize) -> Result<bool, Stopped> {
        self.proof.push(Line::Suppose(square));
        while self.proof.len() < self.lines {
            self.meter.tick()?;
            self.board.put_queen(&mut state, square);
            let Some((unit, choices)) = self.board.tightest(&state) else { break };
            match (choices.iter().next(), choices.len()) {
                (None, _) => {
                    self.proof.push(Line::NoRoom(unit));
                    return Ok(true);
                }
                (Some(only), 1) => {
                    square = only;
                    self.proof.push(Line::Forced { unit, square });
                }
                (_, count) => {
                    self.proof.push(Line::Cases { unit, count });
                    let has_cases = self.has_cases;
                    return choices
                        .iter()
                        .try_fold(has_cases, |all, case| Ok(all && self.refutes(state, case)?));
                }
            }
        }
        Ok(false)
    }
}
