//! Making puzzles on a layout: fill a grid at random, then take givens away.

use alloc::vec;
use alloc::vec::Vec;

use bachet_core::internal::{Meter, Rng};
use bachet_core::{Budget, Stopped};

use super::board::Board;
use super::finder::Finder;
use super::search::Tree;
use super::{Grid, Layout};
use crate::{Difficulty, Techniques};

/// Makes puzzles that logic solves. Unless a [`difficulty`](Self::difficulty) is chosen, no given can be taken
/// without it being stuck. The same layout, seed and options give the same puzzles, on every platform and
/// however the work is sliced.
///
/// ```
/// use bachet_sudoku_subsets::layout::Generator;
/// use bachet_sudoku_subsets::{Budget, Difficulty};
///
/// let mut generator = Generator::new(&"6x6".parse()?).difficulty(Difficulty::Beginner).seed(3);
/// let puzzle = generator.run(&Budget::unlimited())?.expect("the layout can be filled");
/// assert_eq!(puzzle.digits().iter().filter(|&&digit| digit != 0).count(), 20);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Generator {
    layout: Layout,
    techniques: Techniques,
    difficulty: Option<Difficulty>,
    seed: u64,
    rng: Rng,
    work: Work,
}

#[derive(Clone, Debug)]
enum Work {
    /// A random search that has gone wrong early rarely recovers, so it starts again once it has no
    /// visits left, with more.
    Filling {
        tree: Tree,
        visits_left: u64,
        allowance: u64,
    },
    Thinning {
        givens: Vec<u8>,
        untried: Vec<usize>,
    },
    Classic(crate::Generator),
}

impl Work {
    fn filling(layout: &Layout, allowance: u64) -> Self {
        let tree = Tree::new(Board::new(layout, vec![0; layout.area()]));
        Self::Filling { tree, visits_left: allowance, allowance }
    }

    fn start(layout: &Layout) -> Self {
        Self::filling(layout, 2 * layout.area() as u64)
    }
}

impl Generator {
    /// A generator of puzzles that singles, locked candidates and subsets solve, from seed 0.
    pub fn new(layout: &Layout) -> Self {
        let (techniques, work) = (Techniques::BASIC, Work::start(layout));
        Self {
            layout: layout.clone(),
            techniques,
            difficulty: None,
            seed: 0,
            rng: Rng::new(0),
            work,
        }
    }

    /// Chooses the sequence of puzzles. The default is 0.
    pub fn seed(self, seed: u64) -> Self {
        let work = match self.difficulty.filter(|_| self.layout.is_classic()) {
            Some(difficulty) => {
                Work::Classic(crate::Generator::new().difficulty(difficulty).seed(seed))
            }
            None => Work::start(&self.layout),
        };
        Self { seed, rng: Rng::new(seed), work, ..self }
    }

    /// Makes puzzles that these solve, as in [`Grid::hint`]. Fewer make easier puzzles.
    pub fn techniques(self, techniques: Techniques) -> Self {
        let seed = self.seed;
        Self { techniques, difficulty: None, ..self }.seed(seed)
    }

    /// Makes puzzles of a named difficulty, in place of any [`techniques`](Self::techniques).
    ///
    /// On the classic layout they are those of the [9×9 generator](crate::Generator::difficulty). On any
    /// other, a puzzle needs that difficulty's techniques at most, and up to `medium` keeps as large a share
    /// of givens as a 9×9 may. From `hard` up there is no difference.
    pub fn difficulty(self, difficulty: Difficulty) -> Self {
        let seed = self.seed;
        Self { techniques: difficulty.techniques(), difficulty: Some(difficulty), ..self }
            .seed(seed)
    }

    /// Thinning ends when only so many givens are left.
    fn fewest_givens(&self) -> usize {
        let clues = self.difficulty.filter(|&it| it < Difficulty::Hard).and_then(Difficulty::clues);
        clues.map_or(0, |clues| self.layout.area() * usize::from(clues.most) / 81)
    }

    /// Makes the next puzzle, or proves that the layout cannot be filled. A step is one position of the
    /// search for a full grid, or one given that is tried.
    ///
    /// # Errors
    ///
    /// If the budget ends first. The next call goes on from there.
    pub fn run(&mut self, budget: &Budget) -> Result<Option<Grid>, Stopped> {
        let (layout, mut meter) = (&self.layout, Meter::new(budget).checking_every(1));
        let fewest_givens = self.fewest_givens();
        loop {
            match &mut self.work {
                Work::Classic(generator) => {
                    return Ok(Grid::new(layout, &generator.run(budget)?.digits()).ok());
                }
                Work::Filling { tree, .. } if tree.is_exhausted() => return Ok(None),
                Work::Filling { visits_left: 0, allowance, .. } => {
                    self.work = Work::filling(layout, *allowance + *allowance / 8);
                }
                Work::Filling { tree, visits_left, .. } => {
                    meter.tick()?;
                    *visits_left -= 1;
                    if let Some(full) = tree.visit(layout, Some(&mut self.rng)) {
                        let mut untried = Vec::from_iter(0..layout.area());
                        self.rng.shuffle(&mut untried);
                        self.work = Work::Thinning { givens: full.digits, untried };
                    }
                }
                Work::Thinning { givens, untried } => {
                    let can_spare = givens.iter().filter(|&&it| it != 0).count() > fewest_givens;
                    let Some(&cell) = untried.last().filter(|_| can_spare) else {
                        let puzzle =
                            Grid::new(layout, givens).expect("a full grid keeps the rules");
                        self.work = Work::start(layout);
                        return Ok(Some(puzzle));
                    };
                    meter.tick()?;
                    untried.pop();
                    let digit = core::mem::take(&mut givens[cell]);
                    // Logic solved the puzzle with this given, so it only has to find it again.
                    let finder = Finder { layout, techniques: self.techniques };
                    let mut board = Board::new(layout, givens.clone());
                    if !finder.advance(&mut board, |it| it.digits[cell] != 0) {
                        givens[cell] = digit;
                    }
                }
            }
        }
    }
}
