//! The search for every board with two armies of a given size.
//!
//! No line holds both colours, so the lines of any such board can be coloured to match their queens. The
//! search goes through the colourings of the ranks and files. A square is then a *candidate* for the colour
//! that its rank and its file share, and what is left is to colour the diagonals.
//!
//! Nearly every colouring fails at once, by a count. Pair off white candidates with black ones that they
//! attack. At least one of each pair must stay empty, and each colour can spare only the candidates that it
//! has beyond the size of an army. So if there are more pairs than both can spare, the armies do not fit.
//!
//! If that does not settle it, one diagonal that has candidates of both colours is given to each of them in
//! turn, and the count is made again.

use alloc::vec::Vec;
use core::cmp::Reverse;

use bachet_core::internal::{Job, Sort, set_bits, vectorized};

use super::armies::{Armies, Army};
use crate::Square;

/// The largest board that is searched. That search would take weeks.
pub const MAX_SEARCH_SIZE: usize = 24;

const BOARDS_A_STEP: usize = 64;

/// A set of files or of ranks.
type Lines = u32;

/// The files of each rank's candidates. They have the colour of their rank.
type Candidates = [Lines; MAX_SEARCH_SIZE];

/// Finds boards with `each` queens in each army. Some image of every such board comes, once or more.
pub(super) struct Colourings {
    size: usize,
    each: u32,
    /// The white ranks and the white files of the colouring that is being searched.
    white_ranks: Lines,
    white_files: Lines,
    /// Each white rank with each black one. The furthest apart come first, since they have the fewest
    /// diagonals in common.
    rank_pairs: Vec<[u8; 2]>,
    /// The boards of this colouring that are yet to be searched.
    waiting: Vec<Candidates>,
}

impl Colourings {
    pub(super) fn new(size: usize, each: usize) -> Self {
        let each = each as u32;
        let mut search = Self {
            size,
            each,
            white_ranks: 0,
            white_files: 0,
            rank_pairs: Vec::new(),
            waiting: Vec::new(),
        };
        search.waiting.push(search.candidates());
        search
    }

    #[inline(always)]
    fn all_lines(&self) -> Lines {
        (1 << self.size) - 1
    }

    /// The lesser of a set of lines and its mirror image.
    #[inline(always)]
    fn upright(&self, lines: Lines) -> Lines {
        lines.min(lines.reverse_bits().unbounded_shr(Lines::BITS - self.size as u32))
    }

    /// Goes on to the next colouring, if there is one. The symmetries mirror the ranks, mirror the files,
    /// exchange the two, and exchange the colours. Only the least image of a colouring is wanted.
    #[inline(always)]
    fn next_colouring(&mut self) -> Option<()> {
        let all = self.all_lines();
        loop {
            if self.white_files == all {
                self.next_ranks()?;
            } else {
                self.white_files += 1;
            }
            let own = (self.white_ranks, self.white_files);
            let (ranks, files) = (self.upright(all ^ own.0), self.upright(all ^ own.1));
            if self.upright(own.1) == own.1 && own <= (ranks.min(files), ranks.max(files)) {
                return Some(());
            }
        }
    }

    fn next_ranks(&mut self) -> Option<()> {
        let all = self.all_lines();
        let is_least =
            |&ranks: &Lines| ranks == self.upright(ranks) && ranks <= self.upright(all ^ ranks);
        let white = (self.white_ranks + 1..=all).find(is_least)?;
        self.white_ranks = white;
        self.white_files = white;
        let with_black =
            |rank: usize| set_bits(all ^ white).map(move |black| [rank as u8, black as u8]);
        self.rank_pairs = set_bits(white).flat_map(with_black).collect();
        self.rank_pairs.arrange_by_key(|&[white, black]| Reverse(white.abs_diff(black)));
        Some(())
    }

    #[inline(always)]
    fn candidates(&self) -> Candidates {
        let mut board = [0; MAX_SEARCH_SIZE];
        for (rank, files) in board[..self.size].iter_mut().enumerate() {
            let is_white = self.white_ranks >> rank & 1 == 1;
            *files = if is_white { self.white_files } else { self.all_lines() ^ self.white_files };
        }
        board
    }

    /// The white ranks and the black ones.
    #[inline(always)]
    fn ranks(&self) -> [Lines; 2] {
        [self.white_ranks, self.all_lines() ^ self.white_ranks]
    }

    /// Whether the count of pairs leaves room for both armies.
    ///
    /// The colour with fewer candidates is paired again and again, each time with candidates of the other
    /// that have had no partner. It can give way in only so many pairs of a round, and the other colour
    /// loses a candidate in each of the rest.
    #[inline(always)]
    fn may_fit(&self, board: &Candidates) -> bool {
        let [white, black] = self.ranks();
        let [scarce, plentiful] = if count(board, white) <= count(board, black) {
            [white, black]
        } else {
            [black, white]
        };
        let Some(spare) = count(board, scarce).checked_sub(self.each) else { return false };
        let mut unpaired = *board;
        let mut remaining = count(board, plentiful);
        loop {
            let before = count(&unpaired, plentiful);
            self.pair_off(&mut unpaired);
            let lost = (before - count(&unpaired, plentiful)).saturating_sub(spare);
            remaining -= lost;
            if lost == 0 || remaining < self.each {
                return remaining >= self.each;
            }
            set_bits(scarce).for_each(|rank| unpaired[rank] = board[rank]);
        }
    }

    /// Takes away pairs of a white and a black candidate on one diagonal, until there are none.
    #[inline(always)]
    fn pair_off(&self, board: &mut Candidates) {
        for &[white_rank, black_rank] in &self.rank_pairs {
            let distance = white_rank.abs_diff(black_rank);
            let mut white = board[usize::from(white_rank)];
            let mut black = board[usize::from(black_rank)];
            let to_the_right = black & white << distance;
            white ^= to_the_right >> distance;
            black ^= to_the_right;
            let to_the_left = black & white >> distance;
            board[usize::from(white_rank)] = white ^ to_the_left << distance;
            board[usize::from(black_rank)] = black ^ to_the_left;
        }
    }

    /// Puts in `waiting` the smaller boards that `board` leads to, or gives its armies if it is finished.
    #[inline(always)]
    fn branch(&mut self, board: &Candidates) -> Option<Armies> {
        if let Some(diagonal) = self.most_contested(board) {
            for ranks in self.ranks() {
                let mut smaller = *board;
                set_bits(ranks).for_each(|rank| smaller[rank] &= !diagonal.on(rank));
                self.waiting.push(smaller);
            }
            return None;
        }
        // The candidates are at peace. If a colour has too many, any one of them may be the next to go.
        if let Some(ranks) = self.ranks().into_iter().find(|&ranks| count(board, ranks) > self.each)
        {
            for Square { file, rank } in squares(board, ranks) {
                let mut smaller = *board;
                smaller[rank] ^= 1 << file;
                self.waiting.push(smaller);
            }
            return None;
        }
        let [white, black] = self.ranks().map(|ranks| Army::of(squares(board, ranks)));
        Some(Armies::evened(self.size, white, black))
    }

    /// The diagonal with the most pairs of a white and a black candidate, if any has one.
    #[inline(always)]
    fn most_contested(&self, board: &Candidates) -> Option<Diagonal> {
        let mut candidates = [[0_u8; Diagonal::COUNT]; 2];
        for (on_diagonal, ranks) in candidates.iter_mut().zip(self.ranks()) {
            for rank in set_bits(ranks) {
                for file in set_bits(board[rank]) {
                    for diagonal in Diagonal::through(Square::new(file, rank)) {
                        on_diagonal[diagonal.0] += 1;
                    }
                }
            }
        }
        let [white, black] = candidates;
        let pairs = |number: usize| u16::from(white[number]) * u16::from(black[number]);
        // With the number in its low byte, one maximum finds the diagonal as well as its pairs.
        let best = (0..Diagonal::COUNT).map(|number| pairs(number) << 8 | number as u16).max()?;
        (best >> 8 > 0).then_some(Diagonal(usize::from(best as u8)))
    }
}

/// A diagonal of the largest board. The falling ones have the lower half of the numbers.
#[derive(Clone, Copy)]
struct Diagonal(usize);

impl Diagonal {
    const EACH_WAY: usize = 2 * MAX_SEARCH_SIZE;
    const COUNT: usize = 2 * Self::EACH_WAY;

    #[inline(always)]
    fn through(square: Square) -> [Self; 2] {
        [Self(square.falling()), Self(Self::EACH_WAY + square.rising(MAX_SEARCH_SIZE))]
    }

    /// The file on which it crosses `rank`, as a set. That is empty or off the board if it does not.
    #[inline(always)]
    fn on(self, rank: usize) -> Lines {
        let file = match self.0.checked_sub(Self::EACH_WAY) {
            None => self.0.wrapping_sub(rank),
            Some(rising) => (rank + MAX_SEARCH_SIZE - 1).wrapping_sub(rising),
        };
        Lines::unbounded_shl(1, file as u32)
    }
}

#[inline(always)]
fn count(board: &Candidates, ranks: Lines) -> u32 {
    let mut candidates = 0;
    for rank in set_bits(ranks) {
        candidates += board[rank].count_ones();
    }
    candidates
}

fn squares(board: &Candidates, ranks: Lines) -> impl Iterator<Item = Square> {
    set_bits(ranks).flat_map(|rank| set_bits(board[rank]).map(move |file| Square::new(file, rank)))
}

/// One step of the search. As a job it gets the instruction that counts bits.
impl Job for &mut Colourings {
    type Output = Option<Option<Armies>>;

    #[inline(always)]
    fn run<S: fearless_simd::Simd>(self, _: S) -> Self::Output {
        for _ in 0..BOARDS_A_STEP {
            let board = match self.waiting.pop() {
                Some(board) => board,
                None => {
                    self.next_colouring()?;
                    self.candidates()
                }
            };
            if self.may_fit(&board)
                && let Some(armies) = self.branch(&board)
            {
                return Some(Some(armies));
            }
        }
        Some(None)
    }
}

impl Iterator for Colourings {
    type Item = Option<Armies>;

    fn next(&mut self) -> Option<Self::Item> {
        vectorized(self)
    }
}
