//! Backtracking on bitboards that branches where every choice does damage, for up to 64 empty files.
//!
//! A square is *open* if a queen may still go there, and a queen *closes* the squares that she attacks.
//!
//! 1. **Settle.** A file or rank with no open square ends the branch, and one with a single square
//!    takes its queen. This is repeated until nothing is forced.
//! 2. **Weigh.** Closing a square hurts its file and its rank, and hurts most where few squares are
//!    left. A line with c open squares has the tightness 2 / (c (c − 1)): 1 for two, 1/3 for three.
//! 3. **Guess.** A queen's damage is the tightness of the lines of all the squares that she closes.
//!    The search below her is guessed to be of size 2^−damage.
//! 4. **Branch** on the line whose guesses have the least sum, and try its least damaging queen first.
//!
//! If all queens did the same damage, that would be "the line with the fewest squares". It prefers
//! lines on which every choice squeezes other tight lines, so that dead ends show at once. The guesses
//! only order the search, so each completion is met exactly once.
//!
//! The empty files and ranks are numbered from 0, whatever lies between them, so the board may be of
//! any size. A diagonal then crosses them in no regular way, and is held as a list of its squares.

use alloc::boxed::Box;
use alloc::vec;
use alloc::vec::Vec;
use core::cmp::Reverse;

use bachet_core::internal::{Job, Sort, set_bits, vectorized};
use fearless_simd::Simd;

use super::endgame;
use super::rules::Rules;
use crate::{Solution, Square};

/// The most empty files: a bit for each rank.
pub(super) const FILES: usize = 64;

/// The most diagonals: on a huge board, two for each square.
const DIAGONALS: usize = 2 * FILES * FILES;

/// The damage that halves the guessed size of a search.
const HALVING: u32 = 1 << 10;

/// What closing one square costs a line, by the number of its open squares.
const TIGHTNESS: [u32; FILES + 1] = {
    let mut table = [0; FILES + 1];
    let mut open = 2;
    while open <= FILES {
        table[open] = 2 * HALVING / (open * (open - 1)) as u32;
        open += 1;
    }
    table
};

/// About 2^(56 − damage / `HALVING`), in straight pieces between the powers of two. A whole line of
/// these fits in 64 bits.
fn guessed_work(damage: u32) -> u64 {
    let (whole, part) = (damage / HALVING, damage % HALVING);
    (u64::from(2 * HALVING - part) << (55 - HALVING.ilog2())) >> whole.min(55)
}

/// The empty files and ranks, and the open squares of each file.
#[derive(Clone, Debug)]
struct Position {
    files: u64,
    ranks: u64,
    open: [u64; FILES],
}

/// An open square, by its four lines. `branch_from` first sets its `score` to the tightness of its file
/// plus that of its rank, and then replaces that by the damage of a queen on it.
#[derive(Clone, Copy, Debug, Default)]
struct Scored {
    file: u8,
    rank: u8,
    diagonals: [u16; 2],
    score: u32,
}

impl Scored {
    // The remainders change nothing, but let the compiler drop the checks of bounds.

    fn rank(self) -> usize {
        usize::from(self.rank) % FILES
    }

    fn diagonals(self) -> [usize; 2] {
        self.diagonals.map(|diagonal| usize::from(diagonal) % DIAGONALS)
    }
}

/// The part of the board that is empty at the start.
#[derive(Clone, Debug)]
struct Board {
    /// The true number of each file, and of each rank.
    lines: [Vec<u32>; 2],
    /// The two diagonals of each square, file by file.
    diagonals: Vec<[[u16; 2]; FILES]>,
    /// For each diagonal, its square in each file.
    squares: Vec<u64>,
}

#[derive(Clone, Debug)]
pub(super) struct Damage {
    rules: Rules,
    board: Board,
    /// The positions that have branched, each with the place in `untried` where its queens begin.
    branch: Vec<(Position, usize)>,
    /// The queens still to try, the next one last.
    untried: Vec<Scored>,
    /// The start, until it has been looked at.
    start: Option<Position>,
    /// The rank of the queen on each filled file.
    queens: [u8; FILES],
    /// Room for `branch_from` to work in.
    scored: Vec<Scored>,
    diagonal_weights: Box<[u32; DIAGONALS]>,
}

impl Board {
    fn new(lines: [Vec<u32>; 2]) -> Self {
        let size = lines[0].len();
        let [files, ranks] = &lines;
        let mut diagonals = vec![[[0; 2]; FILES]; size];
        let mut squares = Vec::new();
        for (direction, slope) in [1, -1].into_iter().enumerate() {
            let key = |(file, rank): (usize, usize)| {
                i64::from(ranks[rank]) + slope * i64::from(files[file])
            };
            let mut all: Vec<_> = (0..size * size).map(|cell| (cell / size, cell % size)).collect();
            all.sort_unstable_by_key(|&square| key(square));
            for diagonal in all.chunk_by(|&one, &other| key(one) == key(other)) {
                let first = squares.len();
                squares.resize(first + size, 0);
                for &(file, rank) in diagonal {
                    diagonals[file][rank][direction] = (first / size) as u16;
                    squares[first + file] = 1 << rank;
                }
            }
        }
        Self { lines, diagonals, squares }
    }

    fn size(&self) -> usize {
        self.diagonals.len()
    }

    fn diagonal_count(&self) -> usize {
        self.squares.len() / self.size().max(1)
    }

    fn square(&self, file: usize, rank: usize) -> Square {
        Square::new(self.lines[0][file] as usize, self.lines[1][rank] as usize)
    }

    /// Places a queen, and closes her lines in every file at once, which the compiler does with vectors.
    #[inline(always)]
    fn place(&self, position: &mut Position, file: usize, rank: usize) {
        let [rising, falling] = self.diagonals[file][rank]
            .map(|diagonal| &self.squares[usize::from(diagonal) * self.size()..][..self.size()]);
        for ((open, rising), falling) in position.open.iter_mut().zip(rising).zip(falling) {
            *open &= !(rising | falling | 1 << rank);
        }
        position.files &= !(1 << file);
        position.ranks &= !(1 << rank);
    }
}

impl Damage {
    /// The search of `rules`, unless it has too many empty files.
    pub(super) fn new(rules: &Rules) -> Option<Self> {
        let [files, ranks] = rules.empty_lines();
        if files.len() > FILES {
            return None;
        }
        let board = Board::new([files, ranks]);
        let size = board.size();
        let mut open = [0; FILES];
        for (file, rank) in (0..size * size).map(|cell| (cell / size, cell % size)) {
            open[file] |= u64::from(rules.allow(board.square(file, rank))) << rank;
        }
        let all = u64::MAX.unbounded_shr((FILES - size) as u32);
        Some(Self {
            rules: rules.clone(),
            branch: Vec::with_capacity(size),
            untried: Vec::new(),
            start: Some(Position { files: all, ranks: all, open }),
            queens: [0; FILES],
            scored: vec![Scored::default(); size * size],
            diagonal_weights: Box::new([0; DIAGONALS]),
            board,
        })
    }

    /// Takes one step, and returns how many completions that step has found. `None` means that the
    /// search has ended.
    pub(super) fn count_some(&mut self) -> Option<u128> {
        let mut position = self.next_position()?;
        if position.files.count_ones() as usize <= endgame::FILES {
            let [files, ranks] =
                [position.files, position.ranks].map(|lines| set_bits(lines).collect::<Vec<_>>());
            let square = |file: usize, rank: usize| self.board.square(files[file], ranks[rank]);
            let is_open =
                |file: usize, rank: usize| position.open[files[file]] >> ranks[rank] & 1 == 1;
            return Some(endgame::count(files.len(), square, is_open).into());
        }
        let is_alive = self.settle(&mut position).is_some();
        if is_alive && position.files != 0 {
            self.branch_from(position);
            return Some(0);
        }
        Some(is_alive.into())
    }

    /// The position after the next untried queen.
    #[inline(always)]
    fn next_position(&mut self) -> Option<Position> {
        let Some(queen) = self.untried.pop() else { return self.start.take() };
        while self.branch.pop_if(|(_, first)| *first > self.untried.len()).is_some() {}
        let mut position = self.branch.last()?.0.clone();
        self.place(&mut position, queen.file.into(), queen.rank.into());
        Some(position)
    }

    #[inline(always)]
    fn place(&mut self, position: &mut Position, file: usize, rank: usize) {
        self.board.place(position, file, rank);
        self.queens[file] = rank as u8;
    }

    /// Places every forced queen, or gives `None` at a dead end.
    #[inline(always)]
    fn settle(&mut self, position: &mut Position) -> Option<()> {
        loop {
            // These are the ranks that have at least one open square, those that have at least two, and
            // the files that have at most one.
            let mut once = 0;
            let mut twice = 0;
            let mut forced = 0;
            for file in set_bits(position.files) {
                let open = position.open[file];
                (once, twice) = (once | open, twice | once & open);
                forced |= u64::from(open & open.wrapping_sub(1) == 0) << file;
            }
            if once != position.ranks {
                return None;
            } else if forced == 0 && once == twice {
                return Some(());
            }
            // A file with the only square of some rank has to use it.
            let usable = if forced == 0 { !twice } else { u64::MAX };
            if forced == 0 {
                forced = set_bits(position.files).fold(0, |files, file| {
                    files | u64::from(position.open[file] & usable != 0) << file
                });
            }
            for file in set_bits(forced) {
                self.place(position, file, set_bits(position.open[file] & usable).next()?);
            }
        }
    }

    /// Lists the open squares of the best line as untried.
    #[inline(always)]
    fn branch_from(&mut self, position: Position) {
        let mut on_rank = [0u8; FILES];
        let mut listed = 0;
        let mut spans = [(0, 0); FILES];
        for file in set_bits(position.files) {
            let diagonals = &self.board.diagonals[file];
            let first = listed;
            for rank in set_bits(position.open[file]) {
                on_rank[rank] += 1;
                self.scored[listed] = Scored {
                    file: file as u8,
                    rank: rank as u8,
                    diagonals: diagonals[rank],
                    score: 0,
                };
                listed += 1;
            }
            spans[file] = (first as u16, listed as u16);
        }
        let span = |file: usize| usize::from(spans[file].0)..usize::from(spans[file].1);
        let scored = &mut self.scored[..listed];
        let on_diagonal = &mut *self.diagonal_weights;
        let mut file_weights = [0u32; FILES];
        let mut rank_weights = [0u32; FILES];
        on_diagonal[..self.board.diagonal_count()].fill(0);
        for file in set_bits(position.files) {
            let of_file = TIGHTNESS[span(file).len()];
            let mut weight = 0;
            for square in &mut scored[span(file)] {
                let of_rank = TIGHTNESS[usize::from(on_rank[square.rank()])];
                square.score = of_file + of_rank;
                // A queen fills her own file and rank, so there only the crossing lines are hurt.
                weight += of_rank;
                rank_weights[square.rank()] += of_file;
                square
                    .diagonals()
                    .into_iter()
                    .for_each(|diagonal| on_diagonal[diagonal] += square.score);
            }
            file_weights[file] = weight;
        }
        let mut work = [0u64; 2 * FILES];
        for file in set_bits(position.files) {
            let mut on_file = 0;
            for square in &mut scored[span(file)] {
                let [rising, falling] = square.diagonals().map(|diagonal| on_diagonal[diagonal]);
                // Her own square does no damage, but its score is in the sum three times: once for
                // each diagonal, and once for her file and her rank together.
                square.score = file_weights[file] + rank_weights[square.rank()] + rising + falling
                    - 3 * square.score;
                let guess = guessed_work(square.score);
                on_file += guess;
                work[FILES + square.rank()] += guess;
            }
            work[file] = on_file;
        }
        let empty =
            set_bits(position.files).chain(set_bits(position.ranks).map(|rank| FILES + rank));
        let best = empty.min_by_key(|&line| work[line]).unwrap_or(0);
        let first = self.untried.len();
        match best.checked_sub(FILES) {
            None => self.untried.extend_from_slice(&scored[span(best)]),
            Some(rank) => self.untried.extend(scored.iter().filter(|square| square.rank() == rank)),
        }
        self.untried[first..].arrange_by_key(|square| Reverse(square.score));
        self.branch.push((position, first));
    }

    fn solution(&self) -> Solution {
        let queen = |file: usize| self.board.square(file, self.queens[file].into());
        self.rules.completed_with((0..self.board.size()).map(queen))
    }
}

/// Each item is one step: a queen tried, with all those that she forces. It holds a solution only if
/// that step has filled the board.
impl Iterator for Damage {
    type Item = Option<Solution>;

    fn next(&mut self) -> Option<Self::Item> {
        vectorized(self)
    }
}

/// A step spends most of its time counting bits and finding the lowest. Running it as a job compiles it
/// for AVX2, which brings fast instructions for both.
impl Job for &mut Damage {
    type Output = Option<Option<Solution>>;

    #[inline(always)]
    fn run<S: Simd>(self, _: S) -> Self::Output {
        let mut position = self.next_position()?;
        match self.settle(&mut position) {
            Some(()) if position.files == 0 => return Some(Some(self.solution())),
            Some(()) => self.branch_from(position),
            None => {}
        }
        Some(None)
    }
}
