//! The hint button of a game.

use alloc::vec::Vec;

use bachet_core::internal::Sort;

use super::Game;
use crate::board::grid::on_board;
use crate::{Candidate, Cell, CellSet, Grid, Mistake, Route, Step, Techniques};

/// What a [`Game`]'s hint button says. It reads as a sentence.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[must_use]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
pub enum Advice {
    /// Mend this first.
    Mistake(Mistake),
    /// Take this step.
    Step(Step),
    /// Nothing: every cell is right.
    Solved,
}

impl Game {
    /// The entries that are not the solution's, and then the centre notes that leave out its digit, each in
    /// reading order. A note that a peer's wrong entry rules out is not missed.
    ///
    /// ```
    /// use bachet_sudoku_subsets::{Digit, Game};
    ///
    /// let puzzle =
    ///     "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79".parse()?;
    /// let mut game = Game::new(&puzzle)?;
    /// let cell = "r1c3".parse()?;
    /// game.enter(cell, Digit::new(2)?)?;
    /// assert_eq!(game.mistakes()[0].cell(), cell);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn mistakes(&self) -> Vec<Mistake> {
        let mistake = |cell: Cell| {
            let solution = self.solution.digit(cell)?;
            if let Some(placed) = self.digit(cell) {
                let alphabet = self.rules().alphabet();
                return (placed != solution).then_some(Mistake::WrongDigit {
                    cell,
                    placed,
                    solution,
                    alphabet,
                });
            }
            let notes = self.notes(cell);
            let is_left_out = !notes.is_empty() && !notes.contains(solution);
            (is_left_out && self.allowed(cell).contains(solution))
                .then_some(Mistake::MissingMark { cell, solution })
        };
        let mut mistakes = Vec::from_iter(self.rules().cells().iter().filter_map(mistake));
        mistakes.arrange_by_key(|mistake| matches!(mistake, Mistake::MissingMark { .. }));
        mistakes
    }

    /// The first mistake, or else the first step of the [`route`](Self::route) to the next digit. It is never
    /// stuck, and never removes only what the notes have left out already.
    ///
    /// ```
    /// use bachet_sudoku_subsets::{Advice, Game, Stage};
    ///
    /// let puzzle =
    ///     "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79".parse()?;
    /// let Advice::Step(step) = Game::new(&puzzle)?.hint() else { panic!("nothing is wrong yet") };
    /// assert_eq!(step.reveal(Stage::Place).to_string(), "Look at box 9.");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn hint(&self) -> Advice {
        if let Some(&mistake) = self.mistakes().first() {
            return Advice::Mistake(mistake);
        }
        self.known().hint(Techniques::EXPERT).step().map_or(Advice::Solved, Advice::Step)
    }

    /// The shortest way to the next digit, from the player's right digits and centre notes. A single that the
    /// digits alone show comes first. There is none once every cell is right.
    ///
    /// ```
    /// use bachet_sudoku_subsets::Game;
    ///
    /// let puzzle =
    ///     "4.....8.5.3..........7......2.....6.....8.4......1.......6.3.7.5..2.....1.4......".parse()?;
    /// let mut game = Game::new(&puzzle)?;
    /// while let Some(route) = game.route() {
    ///     println!("{route}");
    ///     game.enter(route.placement().cell, route.placement().digit)?;
    /// }
    /// assert!(game.is_solved());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn route(&self) -> Option<Route> {
        self.known().route(Techniques::EXPERT)
    }

    /// For a hidden single, the cells whose digit keeps it out of the rest of its house, for an app
    /// to point at. Other steps have none.
    pub fn blockers(&self, step: &Step) -> CellSet {
        self.right_digits().blocks(step).map(|block| block.blocker).collect()
    }

    /// The grid that hints start from: the right entries, and the notes that include the solution. Give it to
    /// a [`Deducer`](crate::Deducer) to find a hint under a budget.
    ///
    /// ```
    /// use bachet_sudoku_subsets::{Budget, Deducer, Game, Techniques};
    ///
    /// let game = Game::new(&"1.....2..3.....4".parse()?)?;
    /// let route = Deducer::new(&game.known(), Techniques::EXPERT).route(&Budget::steps(1000))?;
    /// assert_eq!(route, game.route());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn known(&self) -> Grid {
        let mut grid = self.right_digits();
        for cell in grid.open_cells() {
            let notes = self.notes(cell);
            if self.solution.options(cell).is_subset(notes) {
                (grid.candidates(cell) - notes)
                    .iter()
                    .for_each(|digit| grid.eliminate(cell, digit));
            }
        }
        grid
    }

    /// The puzzle with those of the player's digits that are right.
    fn right_digits(&self) -> Grid {
        let mut grid = self.puzzle.clone();
        for cell in self.puzzle.open_cells() {
            if let Some(digit) = self.digit(cell)
                && self.solution.digit(cell) == Some(digit)
            {
                on_board!(&mut grid.0, |board| board.fill(Candidate { cell, digit }));
            }
        }
        grid
    }
}
