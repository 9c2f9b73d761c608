//! A picture of a grid on any layout.

use alloc::borrow::Cow;
use alloc::string::{String, ToString};
use alloc::vec;
use alloc::vec::Vec;
use core::fmt::{self, Display};

use bachet_core::internal::{Canvas, Frame, Point};

use super::text::symbol;
use super::{Advice, Cell, Game, Grid, House, Step};
use crate::Stage;
use crate::svg::{CLASS, STYLE, written_class};
use crate::text::language::ENGLISH;

/// A picture of a [`Grid`] or a [`Game`], which is shown as an SVG document. It has the CSS classes of the
/// [9×9 picture](crate::Svg), and `diagonal` for the cells of a diagonal house.
///
/// ```
/// use bachet_sudoku_subsets::layout::{Game, Layout};
/// use bachet_sudoku_subsets::{Budget, Stage};
///
/// let puzzle = Layout::boxes(2, 2)?.read("1... ..2. .3.. ...4")?;
/// let game = Game::new(&puzzle, &Budget::unlimited())?;
/// let picture = game.svg().advice(&game.hint()).stage(Stage::Place).to_string();
/// assert_eq!(picture.matches(r#"class="house""#).count(), 4);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Svg<'a> {
    grid: Cow<'a, Grid>,
    /// If there is one, the digits and notes are its own, and `grid` is what its hints start from.
    game: Option<&'a Game>,
    advice: Option<&'a Advice>,
    step: Option<&'a Step>,
    stage: Stage,
    title: Option<&'a str>,
}

impl Grid {
    /// A picture of this grid.
    pub fn svg(&self) -> Svg<'_> {
        Svg {
            grid: Cow::Borrowed(self),
            game: None,
            advice: None,
            step: None,
            stage: Stage::Whole,
            title: None,
        }
    }
}

impl Game {
    /// A picture of the entries and notes, with conflicts in red.
    pub fn svg(&self) -> Svg<'_> {
        Svg { grid: Cow::Owned(self.known()), game: Some(self), ..self.puzzle().svg() }
    }
}

fn centre(cell: Cell) -> Point {
    Point::centre(cell.column.into(), cell.row.into())
}

impl<'a> Svg<'a> {
    /// Highlights a step that has not been taken yet, with the candidates of its houses. Its sentence
    /// becomes the picture's title.
    pub fn step(self, step: &'a Step) -> Self {
        Self { step: Some(step), ..self }
    }

    /// Shows a game's advice: its step, or else the cell that it is about.
    pub fn advice(self, advice: &'a Advice) -> Self {
        let step = if let Advice::Step(step) = advice { Some(step) } else { None };
        Self { advice: Some(advice), step, ..self }
    }

    /// Gives away only this much of the step. Before [`Stage::Whole`], the default, the picture shades
    /// where to look and no more.
    pub fn stage(self, stage: Stage) -> Self {
        Self { stage, ..self }
    }

    /// What a screen reader says, in place of the step's sentence.
    pub fn title(self, title: &'a str) -> Self {
        Self { title: Some(title), ..self }
    }

    fn whole_step(&self) -> Option<&'a Step> {
        self.step.filter(|_| self.stage == Stage::Whole)
    }

    /// The 9×9 picture knows how to draw every technique.
    fn draw_classic(&self, f: &mut fmt::Formatter<'_>) -> Option<fmt::Result> {
        let Advice::ClassicStep(step) = self.advice? else { return None };
        let game = self.game?.classic()?;
        let picture = game.svg().step(step).stage(self.stage);
        Some(self.title.into_iter().fold(picture, crate::Svg::title).fmt(f))
    }

    fn shade(&self, canvas: &mut Canvas<'_>) -> fmt::Result {
        let diagonals = [0, 1].map(|it| ("diagonal", Some(House::Diagonal(it))));
        let houses = [
            ("cover", self.whole_step().and_then(|it| it.cover)),
            ("house", self.step.map(|it| it.house)),
        ];
        for (class, house) in diagonals.into_iter().chain(houses) {
            let mut cells = house.into_iter().flat_map(|it| self.grid.layout.cells(it));
            cells.try_for_each(|it| canvas.cell(class, it.column.into(), it.row.into()))?;
        }
        if let Some(
            Advice::WrongDigit(cell, _) | Advice::MissingNote(cell, _) | Advice::Searched(cell, _),
        ) = self.advice
        {
            canvas.cell("highlight", cell.column.into(), cell.row.into())?;
        }
        let mut pattern = self.whole_step().into_iter().flat_map(|it| &it.cells);
        pattern.try_for_each(|it| canvas.cell("pattern", it.column.into(), it.row.into()))
    }

    /// Thin lines between all cells, and then thick ones between boxes or regions.
    fn rule(&self, canvas: &mut Canvas<'_>) -> fmt::Result {
        let (layout, size) = (&self.grid.layout, self.grid.layout.size());
        let mut blocks = vec![0; layout.area()];
        for (block, unit) in layout.units()[..size].iter().enumerate() {
            unit.cells.iter().for_each(|&cell| blocks[cell] = block);
        }
        for at in 1..size {
            canvas.line("cell-line", [Point::corner(at, 0), Point::corner(at, size)])?;
            canvas.line("cell-line", [Point::corner(0, at), Point::corner(size, at)])?;
        }
        for (at, &block) in blocks.iter().enumerate() {
            let (row, column) = (at / size, at % size);
            let corner = Point::corner(column, row);
            if column > 0 && blocks[at - 1] != block {
                canvas.line("box-line", [corner, corner.offset(0.0, 1.0)])?;
            }
            if row > 0 && blocks[at - size] != block {
                canvas.line("box-line", [corner, corner.offset(1.0, 0.0)])?;
            }
        }
        let border = [(0, 0), (size, 0), (size, size), (0, size), (0, 0)];
        canvas.line("box-line", border.map(|(column, row)| Point::corner(column, row)))?;
        (0..size).try_for_each(|at| {
            canvas.text("label", Point::centre(at, 0).offset(0.0, -0.73), 0.25, at + 1)?;
            canvas.text("label", Point::centre(0, at).offset(-0.73, 0.0), 0.25, at + 1)
        })
    }

    fn mark(&self, canvas: &mut Canvas<'_>, cell: Cell) -> fmt::Result {
        let is_in = |house| self.grid.layout.cells(house).any(|it| it == cell);
        let step = self.whole_step().filter(|it| is_in(it.house) || it.cover.is_some_and(is_in));
        let marks: Vec<u8> = match step {
            Some(_) => self.grid.candidates(cell).collect(),
            None => self.game.into_iter().flat_map(|game| game.notes(cell)).collect(),
        };
        let across = (self.grid.layout.size() - 1).isqrt() as u8 + 1;
        let pitch = 0.9 / f64::from(across);
        for digit in marks {
            let [right, down] = [(digit - 1) % across, (digit - 1) / across]
                .map(|at| (f64::from(at) + 0.5) * pitch - 0.45);
            let at = centre(cell).offset(right, down);
            if step.is_some_and(|it| it.eliminations.contains(&(cell, digit))) {
                canvas.circle("eliminated", at, pitch / 2.0)?;
                canvas
                    .line("strike", [-pitch, pitch].map(|it| at.offset(0.37 * it, -0.37 * it)))?;
            } else if step.is_some_and(|it| it.cells.contains(&cell) && it.digits.contains(&digit))
            {
                canvas.circle("key", at, pitch / 2.0)?;
            }
            canvas.text("mark", at, 0.83 * pitch, symbol(digit))?;
        }
        Ok(())
    }

    fn fill_in(&self, canvas: &mut Canvas<'_>, cell: Cell, clashes: bool) -> fmt::Result {
        let placement = self.whole_step().and_then(|it| it.placement).filter(|it| it.0 == cell);
        let (class, digit) =
            match (self.game.map_or(self.grid.digit(cell), |game| game.digit(cell)), placement) {
                (Some(digit), _) => (written_class(self.grid.is_given(cell), clashes), digit),
                (None, Some((_, digit))) => ("placement", digit),
                (None, None) => return self.mark(canvas, cell),
            };
        canvas.text(class, centre(cell), 0.62, symbol(digit))
    }
}

impl Display for Svg<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(drawn) = self.draw_classic(f) {
            return drawn;
        }
        let title = match (self.title, self.step) {
            (None, Some(step)) => step.reveal(self.stage, &ENGLISH).to_string(),
            (title, _) => String::from(title.unwrap_or("A sudoku")),
        };
        let (layout, margin) = (&self.grid.layout, 0.5);
        let (columns, rows) = (layout.size(), layout.size());
        let frame = Frame { columns, rows, margin, class: CLASS, style: STYLE, title: &title };
        let mut canvas = Canvas::begin(f, &frame)?;
        let side = rows as f64 + 2.0 * margin;
        canvas.rect("background", Point { x: -margin, y: -margin }, side, side)?;
        self.shade(&mut canvas)?;
        self.rule(&mut canvas)?;
        let conflicts = self.game.map(Game::conflicts).unwrap_or_default();
        for cell in (0..layout.area()).map(|at| layout.cell(at)) {
            self.fill_in(&mut canvas, cell, conflicts.contains(&cell))?;
        }
        canvas.finish()
    }
}
