//! Drawing squares.

use alloc::collections::BTreeSet;
use alloc::format;
use alloc::vec::Vec;
use core::fmt::{self, Display};

use bachet_core::internal::{Canvas, Frame, Point};

use crate::text::width;
use crate::worksheet::Worksheet;
use crate::{Cell, LetterSquare, Puzzle, Square};

const STYLE: &str = "\
.bachet-magic .background{fill:#fffdf7}\
.bachet-magic .highlight{fill:#ffe3a3}\
.bachet-magic .grid{stroke:#b9b2a3;stroke-width:1}\
.bachet-magic .border{fill:none;stroke:#2b2925;stroke-width:2.5}\
.bachet-magic .path{stroke:#c8452d;stroke-width:2;stroke-opacity:.55;stroke-linejoin:round}\
.bachet-magic .start{fill:#fffdf7;stroke:#c8452d;stroke-width:2}\
.bachet-magic .entry{fill:#2b2925;font-family:sans-serif}\
.bachet-magic .written{fill:#1d5fb8}";

/// A picture of a square; `Display` writes the SVG document.
///
/// The root has the CSS class `bachet-magic`. Inside it are `background`, `highlight`, `grid`, `border`,
/// `path`, `start` (a ring where the path begins) and `entry`, with `written` added to a pupil's numbers.
///
/// ```
/// use bachet_magic::{Line, catalogue};
///
/// let mars = catalogue::MARS.square();
/// let picture = mars.svg().title("Mars").path(true).highlight(Line::Row(0).cells(5)).to_string();
/// assert!(picture.contains("<title>Mars</title>"));
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Svg<'a> {
    subject: Subject<'a>,
    title: Option<&'a str>,
    path: bool,
    entries: bool,
    highlights: Vec<Cell>,
}

#[derive(Clone, Copy, Debug)]
enum Subject<'a> {
    Square(&'a Square),
    Puzzle(&'a Puzzle),
    Worksheet(&'a Worksheet),
    Letters(&'a LetterSquare),
}

impl Square {
    /// A picture of this square.
    pub fn svg(&self) -> Svg<'_> {
        Svg::new(Subject::Square(self))
    }
}

impl Puzzle {
    /// A picture of this puzzle, with its blanks left empty.
    pub fn svg(&self) -> Svg<'_> {
        Svg::new(Subject::Puzzle(self))
    }
}

impl Worksheet {
    /// A picture of the clues, and in another colour of what the pupil has written.
    pub fn svg(&self) -> Svg<'_> {
        Svg::new(Subject::Worksheet(self))
    }
}

impl LetterSquare {
    /// A picture of this square.
    pub fn svg(&self) -> Svg<'_> {
        Svg::new(Subject::Letters(self))
    }
}

impl Subject<'_> {
    const fn order(self) -> usize {
        match self {
            Self::Square(square) => square.order(),
            Self::Puzzle(puzzle) => puzzle.order(),
            Self::Worksheet(sheet) => sheet.puzzle().order(),
            Self::Letters(letters) => letters.order(),
        }
    }

    fn numbers(self) -> impl Iterator<Item = (i64, Cell)> {
        Cell::all(self.order()).filter_map(move |cell| match self {
            Self::Square(square) => Some((square[cell], cell)),
            Self::Puzzle(puzzle) => Some((puzzle.get(cell.row, cell.column)?, cell)),
            Self::Worksheet(sheet) => Some((sheet.entries().get(cell.row, cell.column)?, cell)),
            Self::Letters(_) => None,
        })
    }
}

impl<'a> Svg<'a> {
    const fn new(subject: Subject<'a>) -> Self {
        Self { subject, title: None, path: false, entries: true, highlights: Vec::new() }
    }

    /// What a screen reader says, in place of the square's order.
    pub fn title(self, title: &'a str) -> Self {
        Self { title: Some(title), ..self }
    }

    /// Whether to join the numbers in ascending order, by a line that passes behind them. The default is not to.
    pub fn path(self, path: bool) -> Self {
        Self { path, ..self }
    }

    /// Whether to write the entries, as by default. Without them, the path stands alone.
    pub fn entries(self, entries: bool) -> Self {
        Self { entries, ..self }
    }

    /// Shades `cells`, such as a puzzle's clues or the line of a [`Flaw`](crate::Flaw). Each call adds
    /// more; cells outside the square are left out.
    pub fn highlight(mut self, cells: impl IntoIterator<Item = Cell>) -> Self {
        let order = self.subject.order();
        self.highlights.extend(cells.into_iter().filter(|cell| cell.row.max(cell.column) < order));
        self
    }

    fn draw_grid(&self, canvas: &mut Canvas<'_>) -> fmt::Result {
        let order = self.subject.order();
        let (origin, side) = (Point::corner(0, 0), order as f64);
        canvas.rect("background", origin, side, side)?;
        for cell in &self.highlights {
            canvas.cell("highlight", cell.column, cell.row)?;
        }
        for at in 1..order {
            canvas.line("grid", [Point::corner(at, 0), Point::corner(at, order)])?;
            canvas.line("grid", [Point::corner(0, at), Point::corner(order, at)])?;
        }
        canvas.rect("border", origin, side, side)
    }

    fn draw_path(&self, canvas: &mut Canvas<'_>) -> fmt::Result {
        let mut stops: Vec<_> = self.subject.numbers().collect();
        stops.sort_unstable();
        let Some(&(least, start)) = stops.first() else { return Ok(()) };
        canvas.line("path", stops.iter().map(|&(_, cell)| centre(cell)))?;
        if !self.entries {
            return canvas.circle("start", centre(start), 0.1);
        }
        // The path passes behind a disc of the cell's own colour, which is just wider than the number.
        let (size, shaded) = (self.font_size(), BTreeSet::from_iter(&self.highlights));
        let radius = |number| size * libm::hypot(0.3 * width(number) as f64, 0.36) + 0.05;
        for &(number, cell) in &stops {
            let class = if shaded.contains(&cell) { "highlight" } else { "background" };
            canvas.circle(class, centre(cell), radius(number))?;
        }
        canvas.circle("start", centre(start), radius(least) + 0.02)
    }

    /// One size for all, at which the longest number fits its cell.
    fn font_size(&self) -> f64 {
        let longest = self.subject.numbers().map(|(number, _)| width(number)).max().unwrap_or(1);
        (1.2 / longest as f64).min(0.46)
    }

    fn draw_entries(&self, canvas: &mut Canvas<'_>) -> fmt::Result {
        if let Subject::Letters(square) = self.subject {
            let mut letters = Cell::all(square.order()).zip(square.rows().flatten());
            return letters.try_for_each(|(cell, it)| canvas.text("entry", centre(cell), 0.55, it));
        }
        let size = self.font_size();
        let class = |cell: Cell| match self.subject {
            Subject::Worksheet(sheet) if sheet.puzzle().get(cell.row, cell.column).is_none() => {
                "entry written"
            }
            _ => "entry",
        };
        self.subject
            .numbers()
            .try_for_each(|(it, cell)| canvas.text(class(cell), centre(cell), size, it))
    }
}

fn centre(cell: Cell) -> Point {
    Point::centre(cell.column, cell.row)
}

impl Display for Svg<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let order = self.subject.order();
        let untitled = format!("A square of order {order}");
        let title = self.title.unwrap_or(&untitled);
        let frame = Frame {
            columns: order,
            rows: order,
            margin: 0.1,
            class: "bachet-magic",
            style: STYLE,
            title,
        };
        let mut canvas = Canvas::begin(f, &frame)?;
        self.draw_grid(&mut canvas)?;
        if self.path {
            self.draw_path(&mut canvas)?;
        }
        if self.entries {
            self.draw_entries(&mut canvas)?;
        }
        canvas.finish()
    }
}
