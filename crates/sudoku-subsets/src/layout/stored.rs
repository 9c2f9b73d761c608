//! A game is stored as its layout, givens, solution and moves, and read by making the moves again.

use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;

use bachet_core::stored_as;
use serde::{Deserialize, Serialize};

use super::game::{Writing, bit, digits};
use super::text::symbol;
use super::{Cell, Game, Grid, Layout, Solution};

stored_as! {
    Game => GameForm;
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Game")]
struct GameForm {
    blocks: Blocks,
    diagonals: bool,
    /// A symbol for each cell.
    givens: String,
    /// Finding it again could take long, and reading has no budget.
    solution: String,
    moves: Vec<Vec<ChangeForm>>,
    /// How many of the last moves have been taken back.
    undone: u64,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Blocks {
    /// Their height and width.
    Boxes([usize; 2]),
    Regions(Vec<Vec<CellForm>>),
}

/// The row and the column.
type CellForm = [u8; 2];

/// What a cell has after a move.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Change")]
struct ChangeForm {
    cell: CellForm,
    entry: Option<u8>,
    notes: Vec<u8>,
}

const fn cell([row, column]: CellForm) -> Cell {
    Cell { row, column }
}

type Refusal = Box<dyn core::error::Error>;

impl GameForm {
    fn of(game: &Game) -> Self {
        let layout = game.layout();
        let form = |at: usize| [layout.cell(at).row, layout.cell(at).column];
        let regions = || {
            layout.units()[..layout.size()]
                .iter()
                .map(|unit| unit.cells.iter().copied().map(form).collect())
        };
        let moves = game.history.moves().iter().map(|changes| {
            let forms = changes.iter().map(|it| (form(it.cell), it.after));
            forms
                .map(|(cell, it)| ChangeForm {
                    cell,
                    entry: it.entry,
                    notes: digits(it.notes).collect(),
                })
                .collect()
        });
        let [givens, solution] = [game.puzzle().digits(), &game.solution]
            .map(|it| it.iter().copied().map(symbol).collect());
        Self {
            blocks: layout
                .box_shape()
                .map_or_else(|| Blocks::Regions(regions().collect()), Blocks::Boxes),
            diagonals: layout.has_diagonals(),
            givens,
            solution,
            moves: moves.collect(),
            undone: game.history.undone() as u64,
        }
    }

    fn check(self) -> Result<Game, Refusal> {
        let layout = self.layout()?;
        let (puzzle, solved) = (grid(&layout, &self.givens)?, grid(&layout, &self.solution)?);
        let mut pairs = puzzle.digits().iter().zip(solved.digits());
        if pairs.any(|(&given, &digit)| digit == 0 || given != 0 && given != digit) {
            return Err("the solution must be full, and agree with the givens".into());
        }
        let mut game = Game::try_from(Solution::Unique(puzzle.advanced_to(solved.board)))?;
        let writing = |ChangeForm { cell: form, entry, notes }: &ChangeForm| {
            let at = game.writable(cell(*form), notes.iter().chain(entry).copied())?;
            Ok((
                at,
                Writing { entry: *entry, notes: notes.iter().fold(0, |mask, &it| mask | bit(it)) },
            ))
        };
        let moves = self.moves.iter().map(|changes| changes.iter().map(writing).collect());
        let moves = moves.collect::<Result<_, super::Error>>()?;
        game.history.replay(moves, self.undone)?;
        Ok(game)
    }

    fn layout(&self) -> Result<Layout, Refusal> {
        let layout = match &self.blocks {
            &Blocks::Boxes([height, width]) => Layout::boxes(height, width),
            Blocks::Regions(regions) => Layout::jigsaw(&Vec::from_iter(
                regions.iter().map(|it| Vec::from_iter(it.iter().copied().map(cell))),
            )),
        }?;
        Ok(if self.diagonals { layout.with_diagonals() } else { layout })
    }
}

fn grid(layout: &Layout, symbols: &str) -> Result<Grid, Refusal> {
    let digit =
        |symbol: char| symbol.to_digit(36).map(|it| it as u8).or((symbol == '.').then_some(0));
    let digits: Option<Vec<u8>> = symbols.chars().map(digit).collect();
    Ok(Grid::new(layout, &digits.ok_or("a grid must be digits, letters and dots")?)?)
}
