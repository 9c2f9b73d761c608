//! Region puzzles: one queen in each row, column and region, and no two that touch.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use bachet::queens::Square;
use bachet::queens::regions::{
    self, Difficulty, Game, Generator, Language, Mark, Phrases, Puzzle, Solver, Stage,
};
use bachet_core::internal::Sort;
use serde::{Deserialize, Serialize};

use crate::error::Error;
use crate::field::{Name, Text, texts};
use crate::job::{Job, Request};
use crate::play::{Advice, AdviceKind, GameState, Mistake, Playable};

/// A region puzzle that has been made.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct RegionPuzzle {
    /// A line for each rank from the top, with the name of each square's region.
    pub regions: Vec<String>,
    /// That of the hardest step that it needs.
    pub difficulty: Name<Difficulty>,
}

impl RegionPuzzle {
    /// The report of a puzzle of that `difficulty`.
    pub fn new(puzzle: &Puzzle, difficulty: Difficulty) -> Self {
        Self { regions: texts(puzzle.to_string().lines()), difficulty: Name(difficulty) }
    }
}

/// Makes region puzzles that have one solution.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub struct GenerateRegions {
    /// The side of the board, from 4 to 16.
    pub size: usize,
    /// By default medium.
    pub difficulty: Option<Name<Difficulty>>,
    /// The same seed and options give the same puzzles.
    pub seed: u64,
}

impl Request for GenerateRegions {
    type Report = RegionPuzzle;

    fn start(self) -> Result<Job<Self::Report>, Error> {
        let difficulty = self.difficulty.map_or(Difficulty::Medium, |Name(difficulty)| difficulty);
        let mut generator = Generator::new(self.size, difficulty)?.seed(self.seed);
        Ok(Job::new(move |budget| Ok(RegionPuzzle::new(&generator.run(budget)?, difficulty))))
    }
}

/// What a puzzle without exactly one solution gets in place of its ranks.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct RegionAnswer {
    /// Null.
    pub ranks: Option<Vec<usize>>,
    /// `none` or `multiple`.
    pub status: &'static str,
}

/// One step of logic.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct RegionStep {
    /// The queen that it places.
    pub queen: Option<String>,
    /// The squares that it rules out.
    pub crosses: Vec<String>,
    /// How hard it is.
    pub difficulty: Name<Difficulty>,
    /// Its sentence.
    pub text: String,
}

impl RegionStep {
    /// Does what `advice` says, and reports it. A wrong cross becomes a queen, and a wrong queen a cross.
    /// There is no step if the game is solved.
    ///
    /// # Errors
    ///
    /// If the advice is that of another game.
    pub fn follow(game: &mut Game, advice: &regions::Advice) -> Result<Option<Self>, Error> {
        let (queen, crosses, difficulty) = match *advice {
            regions::Advice::Step(ref step) => {
                game.apply(step)?;
                (step.queen, texts(&step.crosses), step.difficulty())
            }
            regions::Advice::Mistake(regions::Mistake::WrongCross(square)) => {
                game.enter(square)?;
                (Some(square), Vec::new(), Difficulty::Easy)
            }
            regions::Advice::Mistake(mistake) => {
                game.erase(mistake.square())?;
                game.toggle_note(mistake.square())?;
                (None, texts([mistake.square()]), Difficulty::Easy)
            }
            regions::Advice::Solved => return Ok(None),
        };
        let queen = queen.map(|square| square.to_string());
        Ok(Some(Self { queen, crosses, difficulty: Name(difficulty), text: advice.to_string() }))
    }
}

/// All the steps of a puzzle.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct RegionExplanation {
    /// The steps in order.
    pub steps: Vec<RegionStep>,
    /// That of the hardest.
    pub difficulty: Name<Difficulty>,
}

/// What a player writes on a region puzzle. To tidy is to cross out all that the queens rule out.
#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum RegionWriting {
    /// Places a queen.
    Enter(Text<Square>),
    /// Erases a queen or a cross.
    Erase(Text<Square>),
    /// Crosses a square out, or takes the cross away.
    ToggleNote(Text<Square>),
    /// Crosses out all that the queens rule out.
    FillNotes,
}

/// One square of a region puzzle in play.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct RegionSquare {
    /// Such as `b4`.
    pub cell: String,
    /// The name of its region.
    pub region: String,
    /// What the player has put there.
    pub mark: Name<Mark>,
}

/// Makes `change` and any crosses that come with it one move.
fn tidily(
    game: &mut Game,
    tidy: bool,
    change: impl FnOnce(&mut Game) -> Result<(), bachet::queens::Error>,
) -> Result<(), Error> {
    game.as_one_move(|game| {
        change(game)?;
        if tidy {
            game.fill_notes();
        }
        Ok(())
    })
}

impl Playable for Game {
    type Writing = RegionWriting;
    type Cell = RegionSquare;
    type Hint = regions::Advice;

    fn read(text: &str) -> Result<Job<Self>, Error> {
        let mut readings = Solver::read_all(text);
        let mut reading =
            readings.next().ok_or_else(|| Error::bad_input("the text has no puzzle"))??;
        if let Some(further) = readings.next() {
            let line = further?.line;
            return Err(Error::bad_input(format!(
                "a game takes one puzzle, but line {line} has another"
            )));
        }
        Ok(Job::new(move |budget| Ok(reading.value.game(budget)?)))
    }

    fn write(&mut self, writing: RegionWriting, tidy: bool) -> Result<(), Error> {
        tidily(self, tidy, |game| match writing {
            RegionWriting::Enter(Text(square)) => game.enter(square),
            RegionWriting::Erase(Text(square)) => game.erase(square),
            RegionWriting::ToggleNote(Text(square)) => game.toggle_note(square),
            RegionWriting::FillNotes => {
                game.fill_notes();
                Ok(())
            }
        })
    }

    fn take(&mut self, hint: &regions::Advice, tidy: bool) -> Result<(), Error> {
        tidily(self, tidy, |game| match hint {
            regions::Advice::Mistake(mistake) => game.erase(mistake.square()),
            regions::Advice::Step(step) => game.apply(step),
            regions::Advice::Solved => Ok(()),
        })
    }

    fn undo(&mut self) -> bool {
        self.undo()
    }

    fn redo(&mut self) -> bool {
        self.redo()
    }

    fn restart(&mut self) {
        self.restart();
    }

    fn find_hint(&self) -> Job<regions::Advice> {
        let mut game = self.clone();
        Job::new(move |budget| Ok(game.hint(budget)?))
    }

    fn tell(hint: &regions::Advice, language: Language) -> Advice {
        let words = Phrases::new(language);
        let kind = match hint {
            regions::Advice::Mistake(_) => AdviceKind::Mistake,
            regions::Advice::Step(_) => AdviceKind::Step,
            regions::Advice::Solved => AdviceKind::Solved,
        };
        Advice::new(kind, |stage| words.reveal(hint, stage).to_string())
    }

    fn state(&self, language: Language) -> GameState<RegionSquare> {
        let (puzzle, words) = (self.puzzle(), Phrases::new(language));
        let size = puzzle.size();
        let report = |square: Square| RegionSquare {
            cell: square.to_string(),
            region: puzzle.region(square).map(|region| region.to_string()).unwrap_or_default(),
            mark: Name(self.mark(square)),
        };
        let row = |rank| Vec::from_iter((0..size).map(|file| report(Square::new(file, rank))));
        let rows = Vec::from_iter((0..size).rev().map(row));
        let queens = rows.iter().flatten().filter(|square| square.mark.0 == Mark::Queen).count();

        let pairs = self.conflicts();
        let mut conflicts = texts(pairs.iter().flatten());
        conflicts.arrange();
        conflicts.dedup();
        let mistake = |mistake: &regions::Mistake| Mistake {
            kind: match mistake {
                regions::Mistake::WrongQueen(_) => "wrong-queen",
                _ => "wrong-cross",
            },
            cell: mistake.square().to_string(),
            text: words.say(mistake).to_string(),
        };
        GameState {
            rows,
            keys: Vec::new(),
            instructions: words.say(puzzle).to_string(),
            conflicts,
            breaches: texts(pairs.iter().map(|pair| words.say(pair))),
            mistakes: self.mistakes().iter().map(mistake).collect(),
            is_full: queens >= size,
            is_solved: self.is_solved(),
            can_undo: self.can_undo(),
            can_redo: self.can_redo(),
        }
    }

    fn draw(&self, hint: Option<(&regions::Advice, Stage)>, shows_mistakes: bool) -> String {
        let shaded = self.mistakes().into_iter().filter(|_| shows_mistakes);
        let svg = self.svg().highlight(shaded.map(regions::Mistake::square));
        match hint {
            Some((regions::Advice::Step(step), stage)) => svg.step(step).stage(stage),
            Some((regions::Advice::Mistake(mistake), _)) => svg.highlight([mistake.square()]),
            Some((regions::Advice::Solved, _)) | None => svg,
        }
        .to_string()
    }

    /// The text of a map has no place for marks.
    fn text(&self, _: bool) -> String {
        self.puzzle().to_string()
    }
}
