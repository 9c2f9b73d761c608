//! Making puzzles that have one solution.
//!
//! Regions grown at random almost always admit rival solutions. Here each begins as just the square
//! of its queen, which is a puzzle that logic solves at a glance. A square then joins a region only if
//! logic of the wanted difficulty still solves it, so no rival can ever arise. When that leaves squares
//! over, or the puzzle is too easy, squares change hands along the borders under the same rule.

use alloc::vec;
use alloc::vec::Vec;

use bachet_core::internal::{Meter, Rng};

use super::board::{Board, Kind};
use super::squares::Squares;
use super::{Difficulty, GENERATED_SIZES, Puzzle, Region};
use crate::{Budget, Error, Stopped};

/// After this many changes for each square, a draft that is still not done is dropped.
const PATIENCE: usize = 24;

/// A seeded source of puzzles with connected regions, one solution, and a chosen difficulty.
///
/// An easy puzzle has one region of a single square, since it must begin somewhere. Others have none.
///
/// ```
/// use bachet_queens::Budget;
/// use bachet_queens::regions::{Difficulty, Game, Generator};
///
/// let mut generator = Generator::new(9, Difficulty::Hard)?.seed(7);
/// let [first, second] = [(); 2].map(|()| generator.run(&Budget::unlimited()));
/// assert_ne!(first, second);
/// assert_eq!(Game::new(first?, &Budget::unlimited())?.difficulty(), Difficulty::Hard);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Generator {
    size: usize,
    difficulty: Difficulty,
    rng: Rng,
    draft: Option<Draft>,
}

#[derive(Clone, Debug)]
struct Draft {
    board: Board,
    queens: Squares,
    /// The squares that are in no region yet.
    loose: Squares,
    /// How readily each region grows, so that they come out in different sizes.
    vigour: Vec<usize>,
    /// Whether the board is full, and needs a step of the wanted difficulty.
    is_hard_enough: bool,
    /// For each square, the rival solution that its last change would have let in.
    rivals: Vec<Option<Squares>>,
    changes: usize,
}

impl Generator {
    /// A generator of puzzles of this size and difficulty, with the seed 0.
    ///
    /// # Errors
    ///
    /// If `size` is not in [`GENERATED_SIZES`], or is 4 with the difficulty `Expert`, since no such
    /// puzzle exists.
    pub fn new(size: usize, difficulty: Difficulty) -> Result<Self, Error> {
        if !GENERATED_SIZES.contains(&size) {
            return Err(Error::NoGenerator { size });
        } else if (size, difficulty) == (4, Difficulty::Expert) {
            return Err(Error::TooSmallForExpert);
        }
        Ok(Self { size, difficulty, rng: Rng::new(0), draft: None })
    }

    /// Chooses the puzzles.
    pub fn seed(self, seed: u64) -> Self {
        Self { rng: Rng::new(seed), draft: None, ..self }
    }

    /// The next puzzle. A step is one change of a square's region that is tried.
    ///
    /// # Errors
    ///
    /// If it is stopped. The next call goes on, and gives the same puzzle as one that was not.
    pub fn run(&mut self, budget: &Budget) -> Result<Puzzle, Stopped> {
        let Self { size, difficulty, rng, draft } = self;
        let mut meter = Meter::new(budget).checking_every(4);
        loop {
            meter.tick()?;
            draft.take_if(|draft| draft.changes > PATIENCE * size.pow(2));
            draft.get_or_insert_with(|| Draft::new(*size, rng)).change(*difficulty, rng);
            if let Some(done) = draft.take_if(|draft| draft.is_done(*difficulty)) {
                return Ok(done.puzzle());
            }
        }
    }
}

impl Draft {
    fn new(size: usize, rng: &mut Rng) -> Self {
        let mut files: Vec<usize> = (0..size).collect();
        while files.windows(2).any(|pair| pair[0].abs_diff(pair[1]) == 1) {
            rng.shuffle(&mut files);
        }
        let queens: Squares =
            files.iter().enumerate().map(|(rank, file)| rank * size + file).collect();
        let mut board = Board::blank(size);
        queens.iter().zip(0..).for_each(|(queen, region)| board.set_region(queen, Some(region)));
        let vigour = (0..size).map(|_| 1 + rng.index(6)).collect();
        Self {
            loose: board.start().open - queens,
            board,
            queens,
            vigour,
            is_hard_enough: false,
            rivals: vec![None; size * size],
            changes: 0,
        }
    }

    fn region(&self, region: u8) -> Squares {
        self.board.squares(self.board.unit(Kind::Region, region.into()))
    }

    fn single_squares(&self) -> impl Iterator<Item = u8> {
        (0..self.board.size as u8).filter(|&region| self.region(region).len() == 1)
    }

    fn is_done(&self, wanted: Difficulty) -> bool {
        self.is_hard_enough
            && self.single_squares().count() == usize::from(wanted == Difficulty::Easy)
    }

    /// Tries one square in a neighbour's region, and keeps it there if the puzzle is still solved.
    fn change(&mut self, wanted: Difficulty, rng: &mut Rng) {
        self.changes += 1;
        let Some((square, region)) = self.propose(rng) else { return };
        let before = self.board.region(square);
        // Small regions are what makes a puzzle easy, so one that is too easy feeds them.
        let is_too_easy = self.loose.is_empty() && !self.is_hard_enough;
        let is_wrong_way =
            |before| is_too_easy && self.region(before).len() <= self.region(region).len();
        if before.is_some_and(|before| is_wrong_way(before) || !self.can_spare(before, square)) {
            return;
        }
        self.board.set_region(square, Some(region));
        // Proofs by contradiction are slow, so they wait until the board is full.
        let ceiling = if self.loose.is_empty() { wanted } else { wanted.min(Difficulty::Hard) };
        let Some(needed) = self.level_that_closes(square, ceiling) else {
            return self.board.set_region(square, before);
        };
        self.loose.set(square, false);
        if self.loose.is_empty() {
            // The rest is no harder than it was, so it need be graded only if it may be hard enough.
            self.is_hard_enough =
                needed == wanted || !is_too_easy && self.board.grade(wanted) == Some(wanted);
        }
    }

    /// The hardest step on the way to closing a square that has just changed its region.
    ///
    /// That decides the whole puzzle: with the square closed it is the one that logic solved before.
    fn level_that_closes(&mut self, square: usize, ceiling: Difficulty) -> Option<Difficulty> {
        let (board, goal) = (&self.board, Squares::from_iter([square]));
        // Most changes fail, and one that is tried again mostly lets the same rival in again.
        if self.rivals[square].is_some_and(|rival| board.is_solved_by(rival)) {
            return None;
        }
        let mut state = board.start();
        board.settle(&mut state, goal, ceiling.min(Difficulty::Hard)).or_else(|| {
            // Contradictions are sought longest where there is none, and a rival shows that sooner.
            self.rivals[square] = board.solution_with(state, square);
            let may_close = ceiling == Difficulty::Expert && self.rivals[square].is_none();
            may_close.then(|| board.settle(&mut state, goal, ceiling))?
        })
    }

    /// A square, and a region beside it that it is not in.
    fn propose(&self, rng: &mut Rng) -> Option<(usize, u8)> {
        let (board, area) = (&self.board, self.board.size.pow(2));
        let singles = self.single_squares().flat_map(|region| self.region(region).iter());
        let beside_singles: Squares = singles.flat_map(|queen| board.neighbours(queen)).collect();
        // Borders move more and more as the squares that are left prove hard to place.
        let moves_border =
            self.loose.is_empty() || rng.index(4 * area) + area < self.changes.min(4 * area);
        let (squares, is_for_single) = match rng.index(2) {
            0 if !beside_singles.is_empty() => (beside_singles, true),
            _ if moves_border => (board.start().open - self.queens, false),
            _ => (self.loose, false),
        };
        let mut listed = Vec::with_capacity(area);
        squares.visit(board.size, |square| listed.push(square));
        (0..area).find_map(|_| {
            let square = listed[rng.index(listed.len())];
            let region = board.region(board.neighbours(square).nth(rng.index(4))?)?;
            let is_keen = if is_for_single {
                self.region(region).len() == 1
            } else {
                rng.index(6) < self.vigour[usize::from(region)]
            };
            (is_keen && board.region(square) != Some(region) && !self.queens.contains(square))
                .then_some((square, region))
        })
    }

    /// Whether `region` is still in one piece, and more than a single square, without `square`.
    fn can_spare(&self, region: u8, square: usize) -> bool {
        let mut rest = self.region(region);
        rest.set(square, false);
        let (is_large_enough, mut reached) =
            (rest.len() > 1, Vec::from_iter((rest & self.queens).iter()));
        while let Some(square) = reached.pop() {
            rest.set(square, false);
            reached.extend(self.board.neighbours(square).filter(|&next| rest.contains(next)));
        }
        is_large_enough && rest.is_empty()
    }

    /// Regions get their letters in reading order, which says nothing of where their queens are.
    fn puzzle(&self) -> Puzzle {
        let (size, mut met) = (self.board.size, Vec::new());
        let mut letter = |square| {
            let region = self.board.region(square);
            met.extend((!met.contains(&region)).then_some(region));
            Region::nth_letter(met.iter().take_while(|&&other| other != region).count() as u8)
        };
        let rows = (0..size)
            .rev()
            .map(|rank| (rank * size..).take(size).map(&mut letter).collect::<Vec<_>>());
        Puzzle::new(rows).expect("each region holds its queen")
    }
}
