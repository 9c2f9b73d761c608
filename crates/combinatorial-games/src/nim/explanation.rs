//! Why a Nim position is won or lost.

use alloc::vec::Vec;
use core::fmt;

use super::Nim;
use crate::{Convention, Move, Nimber, Verdict};

/// The reasoning behind a [`Nim`] verdict, as data. `Display` puts it in words.
///
/// ```
/// use bachet_combinatorial_games::{Nim, Nimber, Verdict};
///
/// let why = Nim::new([4, 5, 9]).capped().explain();
/// assert_eq!(why.residues, [0, 1, 1]);
/// assert_eq!((why.nim_sum, why.misere_ending, why.verdict), (Nimber(0), true, Verdict::Win));
/// assert!(why.to_string().starts_with("A move takes 1 to 3"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Explanation {
    /// The convention that the verdict is for.
    pub convention: Convention,
    /// The most that a move may take, in the capped game.
    pub cap: Option<u64>,
    /// What each heap is worth: its size, modulo `cap + 1` in the capped game.
    pub residues: Vec<u64>,
    /// The exclusive or of the residues.
    pub nim_sum: Nimber,
    /// Whether play is misère and no residue is above 1. Then a nim-sum of 1 loses, instead of 0.
    pub misere_ending: bool,
    /// The outcome for the player to move.
    pub verdict: Verdict,
    /// Every winning move.
    pub winning_moves: Vec<Move>,
}

impl Nim {
    /// The verdict and the winning moves, with the reasons for them.
    pub fn explain(&self) -> Explanation {
        let sum = self.nim_sum();
        let misere = self.convention == Convention::Misere;
        let winning_moves: Vec<Move> = self.winning_moves().collect();
        Explanation {
            convention: self.convention,
            cap: self.cap(),
            residues: self.heaps.iter().map(|&size| self.residue(size)).collect(),
            nim_sum: Nimber(sum.value),
            misere_ending: misere && sum.firm == 0,
            verdict: self.verdict(),
            winning_moves,
        }
    }
}

impl fmt::Display for Explanation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let noun = self.write_residues(f)?;
        let nim_sum = self.nim_sum.0;
        writeln!(f, "Their nim-sum (binary addition without carries) is {nim_sum}.")?;
        self.write_rule(noun, f)?;
        match (self.verdict, self.winning_moves.as_slice()) {
            (Verdict::Loss, _) => f.write_str("So the player to move loses."),
            (Verdict::Win, []) => f.write_str("Nothing is left, so the player to move has won."),
            (Verdict::Win, moves) => {
                f.write_str("So the player to move wins:")?;
                moves.iter().try_for_each(|winning| write!(f, "\n  {winning}"))
            }
        }
    }
}

impl Explanation {
    /// Says what the heaps are worth, and returns the word for that.
    fn write_residues(&self, f: &mut fmt::Formatter<'_>) -> Result<&'static str, fmt::Error> {
        match self.cap {
            None => f.write_str("The heaps are")?,
            Some(cap) => write!(
                f,
                "A move takes 1 to {cap}, so a heap is worth its residue modulo {}.\n\
                 The residues are",
                u128::from(cap) + 1
            )?,
        }
        match self.residues.split_first() {
            None => f.write_str(" none")?,
            Some((first, others)) => {
                write!(f, " {first}")?;
                others.iter().try_for_each(|residue| write!(f, ", {residue}"))?;
            }
        }
        f.write_str(".\n")?;
        Ok(if self.cap.is_some() { "residue" } else { "heap" })
    }

    fn write_rule(&self, noun: &str, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.convention == Convention::Normal {
            return writeln!(f, "In normal play a nim-sum of 0 loses, and any other wins.");
        }
        if self.misere_ending {
            return writeln!(
                f,
                "No {noun} is above 1, and this is where misère play differs: the 1s go one a \
                 turn, and whoever takes the last loses. Here a nim-sum of 1 loses, and 0 wins."
            );
        }
        writeln!(f, "Some {noun} is above 1, so as in normal play only a nim-sum of 0 loses.")?;
        if self.residues.iter().filter(|&&residue| residue > 1).count() == 1 {
            writeln!(
                f,
                "But only one is. Whoever takes the last counter loses, so a move that leaves \
                 no {noun} above 1 must leave an odd number of 1s: a nim-sum of 1."
            )?;
        }
        Ok(())
    }
}
