//! A picture of a grid on any layout.

use alloc::string::{String, ToString};
use alloc::vec;
use core::fmt::{self, Display};

use bachet_core::internal::{Canvas, Frame, Point};

use super::text::symbol;
use super::{Cell, Grid, House, Step};
use crate::svg::{CLASS, STYLE};

/// A picture of a [`Grid`], which is shown as an SVG document. It has the CSS classes of the
/// [9×9 picture](crate::Svg), and `diagonal` for the cells of a diagonal house.
#[derive(Clone, Debug)]
#[must_use]
pub struct Svg<'a> {
    grid: &'a Grid,
    step: Option<&'a Step>,
    title: Option<&'a str>,
}

impl Grid {
    /// A picture of this grid.
    pub fn svg(&self) -> Svg<'_> {
        Svg { grid: self, step: None, title: None }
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

    /// What a screen reader says, in place of the step's sentence.
    pub fn title(self, title: &'a str) -> Self {
        Self { title: Some(title), ..self }
    }

    fn shade(&self, canvas: &mut Canvas<'_>) -> fmt::Result {
        let diagonals = [0, 1].map(|it| ("diagonal", Some(House::Diagonal(it))));
        let houses = self.step.map(|it| [("cover", it.cover), ("house", Some(it.house))]);
        for (class, house) in diagonals.into_iter().chain(houses.into_iter().flatten()) {
            let mut cells = house.into_iter().flat_map(|it| self.grid.layout.cells(it));
            cells.try_for_each(|it| canvas.cell(class, it.column.into(), it.row.into()))?;
        }
        let mut pattern = self.step.into_iter().flat_map(|it| &it.cells);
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

    fn mark(&self, canvas: &mut Canvas<'_>, step: &Step, cell: Cell) -> fmt::Result {
        let across = (self.grid.layout.size() - 1).isqrt() as u8 + 1;
        let pitch = 0.9 / f64::from(across);
        for digit in self.grid.candidates(cell) {
            let [right, down] = [(digit - 1) % across, (digit - 1) / across]
                .map(|at| (f64::from(at) + 0.5) * pitch - 0.45);
            let at = centre(cell).offset(right, down);
            if step.eliminations.contains(&(cell, digit)) {
                canvas.circle("eliminated", at, pitch / 2.0)?;
                canvas
                    .line("strike", [-pitch, pitch].map(|it| at.offset(0.37 * it, -0.37 * it)))?;
            } else if step.cells.contains(&cell) && step.digits.contains(&digit) {
                canvas.circle("key", at, pitch / 2.0)?;
            }
            canvas.text("mark", at, 0.83 * pitch, symbol(digit))?;
        }
        Ok(())
    }

    fn fill_in(&self, canvas: &mut Canvas<'_>, cell: Cell) -> fmt::Result {
        let placement = self.step.and_then(|it| it.placement).filter(|it| it.0 == cell);
        let is_in = |house| self.grid.layout.cells(house).any(|it| it == cell);
        let (class, digit) = match (self.grid.digit(cell), placement, self.step) {
            (Some(digit), ..) => (if self.grid.is_given(cell) { "given" } else { "placed" }, digit),
            (_, Some((_, digit)), _) => ("placement", digit),
            (.., Some(step)) if is_in(step.house) || step.cover.is_some_and(is_in) => {
                return self.mark(canvas, step, cell);
            }
            _ => return Ok(()),
        };
        canvas.text(class, centre(cell), 0.62, symbol(digit))
    }
}

impl Display for Svg<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let title = match (self.title, self.step) {
            (None, Some(step)) => step.to_string(),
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
        (0..layout.area()).try_for_each(|at| self.fill_in(&mut canvas, layout.cell(at)))?;
        canvas.finish()
    }
}
