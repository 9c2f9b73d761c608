//! Pictures of region puzzles.

use alloc::format;
use alloc::vec::Vec;
use core::fmt;

use bachet_core::internal::{Canvas, Frame, Point};

use super::{Game, Mark, Puzzle, Step, Unit};
use crate::board::square::all_squares;
use crate::svg::{draw_labels, figure};
use crate::{Piece, Square};

/// How many colours the style has. On a larger board they come round again.
const COLOURS: usize = 16;

const STYLE: &str = "\
.bachet-regions .region-0{fill:#f6b8ae}.bachet-regions .region-1{fill:#a9cdf5}\
.bachet-regions .region-2{fill:#f8e58f}.bachet-regions .region-3{fill:#b3e0a6}\
.bachet-regions .region-4{fill:#cdb6ee}.bachet-regions .region-5{fill:#fbc98e}\
.bachet-regions .region-6{fill:#9fe0dc}.bachet-regions .region-7{fill:#e3e3e3}\
.bachet-regions .region-8{fill:#f4b4dc}.bachet-regions .region-9{fill:#d3bfa2}\
.bachet-regions .region-10{fill:#dcee8b}.bachet-regions .region-11{fill:#9aaee6}\
.bachet-regions .region-12{fill:#ef9a84}.bachet-regions .region-13{fill:#86c7a2}\
.bachet-regions .region-14{fill:#fff6e0}.bachet-regions .region-15{fill:#adb8c2}\
.bachet-regions .grid{stroke:#22201e;stroke-opacity:.25;stroke-width:1}\
.bachet-regions .border{stroke:#22201e;stroke-width:3.5;stroke-linecap:square}\
.bachet-regions .name{fill:#22201e;fill-opacity:.75;font-family:sans-serif}\
.bachet-regions .label{fill:#857a6b;font-family:sans-serif}\
.bachet-regions .dimmed{fill:#fff;fill-opacity:.62}\
.bachet-regions .piece{fill:#22201e;stroke:#fffaf0;stroke-width:1.2;stroke-linejoin:round}\
.bachet-regions .piece.conflict{fill:#d1242f}\
.bachet-regions .piece.advised{fill:#0b5cad}\
.bachet-regions .cross{fill:none;stroke:#22201e;stroke-width:2;stroke-linecap:round}\
.bachet-regions .cross.advised{stroke:#d1242f;stroke-width:3.5}";

const CROSS: &str = "M18 18l12 12M30 18 18 30";

/// A picture of a puzzle or a game. Displaying it writes one SVG document.
///
/// Each region has a colour, a heavy border, and its name in the corner of each of its pieces, so it
/// can be told apart without the colour.
///
/// ```
/// use bachet_queens::regions::Puzzle;
///
/// let puzzle: Puzzle = "AABB\nACBB\nCCBB\nCCDB".parse()?;
/// assert_eq!(puzzle.svg().to_string().matches(r#"class="region-1""#).count(), 7);
/// # Ok::<(), bachet_queens::ParseError>(())
/// ```
///
/// | CSS class, under `bachet-regions` | What it marks |
/// |---|---|
/// | `region-0` to `region-15` | A square, by the place of its region in [`Puzzle::regions`] |
/// | `grid`, `border` | The lines within regions, and between them |
/// | `name`, `label` | The name of a region, and of a file or rank |
/// | `piece`, `cross` | The marks, with `conflict` on queens that break a rule |
/// | `advised`, `dimmed` | Added to the marks of a step; a veil on the squares that it is not about |
#[derive(Clone, Debug)]
#[must_use = "a picture is written only when it is displayed"]
pub struct Svg<'a> {
    puzzle: &'a Puzzle,
    game: Option<&'a Game>,
    step: Option<&'a Step>,
    labels: bool,
    title: Option<&'a str>,
}

impl Puzzle {
    /// A picture of this puzzle.
    pub const fn svg(&self) -> Svg<'_> {
        Svg { puzzle: self, game: None, step: None, labels: true, title: None }
    }
}

impl Game {
    /// A picture of this game, with its marks and conflicts.
    pub const fn svg(&self) -> Svg<'_> {
        Svg { game: Some(self), ..self.puzzle().svg() }
    }
}

impl<'a> Svg<'a> {
    /// Shows a step: its marks, and the units that it is about.
    pub const fn step(self, step: &'a Step) -> Self {
        Self { step: Some(step), ..self }
    }

    /// Whether to name the files and ranks in the margin; on by default.
    pub const fn labels(self, labels: bool) -> Self {
        Self { labels, ..self }
    }

    /// What a screen reader says in place of the size.
    pub const fn title(self, title: &'a str) -> Self {
        Self { title: Some(title), ..self }
    }

    fn corner(&self, square: Square) -> Point {
        Point::corner(square.file, self.puzzle.size() - 1 - square.rank)
    }

    fn draw_squares(&self, canvas: &mut Canvas<'_>) -> fmt::Result {
        let units = self.step.map(Step::units);
        all_squares(self.puzzle.size()).try_for_each(|square| {
            let class = format!("region-{}", self.puzzle.region_index(square) % COLOURS);
            canvas.rect(&class, self.corner(square), 1.0, 1.0)?;
            let holds = |unit: &Unit| match *unit {
                Unit::Region(region) => self.puzzle.region(square) == Some(region),
                Unit::Rank(rank) => rank == square.rank,
                Unit::File(file) => file == square.file,
            };
            match &units {
                Some(units) if !units.iter().any(holds) => {
                    canvas.rect("dimmed", self.corner(square), 1.0, 1.0)
                }
                _ => Ok(()),
            }
        })
    }

    fn draw_borders(&self, canvas: &mut Canvas<'_>) -> fmt::Result {
        let (size, side) = (self.puzzle.size(), self.puzzle.size() as f64);
        for at in 1..size {
            canvas.line("grid", [Point::corner(at, 0), Point::corner(at, size)])?;
            canvas.line("grid", [Point::corner(0, at), Point::corner(size, at)])?;
        }
        for square in all_squares(size) {
            let end = self.corner(square).offset(1.0, 0.0);
            for (step, start) in [((1, 0), end.offset(0.0, 1.0)), ((0, 1), self.corner(square))] {
                let next = square.moved(step).and_then(|next| self.puzzle.region(next));
                if next.is_some() && next != self.puzzle.region(square) {
                    canvas.line("border", [start, end])?;
                }
            }
        }
        let outline = [(0.0, 0.0), (side, 0.0), (side, side), (0.0, side), (0.0, 0.0)];
        canvas.line("border", outline.map(|(x, y)| Point { x, y }))
    }

    /// Names each piece of a region in its first square, in reading order.
    fn draw_names(&self, canvas: &mut Canvas<'_>) -> fmt::Result {
        let (board, size) = (self.puzzle.board(), self.puzzle.size());
        let mut unnamed = board.start().open;
        for first in (0..size).rev().flat_map(|rank| (rank * size..).take(size)) {
            if unnamed.contains(first) {
                let square = board.square(first);
                let name = self.puzzle.regions()[self.puzzle.region_index(square)];
                canvas.text("name", self.corner(square).offset(0.19, 0.19), 0.24, name)?;
                let mut reached = Vec::from([first]);
                while let Some(square) = reached.pop() {
                    unnamed.set(square, false);
                    let is_joined = |&next: &usize| {
                        unnamed.contains(next) && board.region(next) == board.region(first)
                    };
                    reached.extend(board.neighbours(square).filter(is_joined));
                }
            }
        }
        Ok(())
    }

    fn draw_marks(&self, canvas: &mut Canvas<'_>) -> fmt::Result {
        let (conflicts, queen) = (
            self.game.map(|game| game.check().conflicts).unwrap_or_default(),
            figure(Piece::Queen).1,
        );
        all_squares(self.puzzle.size()).try_for_each(|square| {
            let (class, shape) =
                match (self.step, self.game.map_or(Mark::Empty, |game| game.mark(square))) {
                    (Some(step), _) if step.queen == Some(square) => ("piece advised", queen),
                    (Some(step), _) if step.crosses.contains(&square) => ("cross advised", CROSS),
                    (_, Mark::Queen) if conflicts.as_flattened().contains(&square) => {
                        ("piece conflict", queen)
                    }
                    (_, Mark::Queen) => ("piece", queen),
                    (_, Mark::Cross) => ("cross", CROSS),
                    (_, Mark::Empty) => return Ok(()),
                };
            canvas.shape(class, self.corner(square), shape)
        })
    }
}

impl fmt::Display for Svg<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let size = self.puzzle.size();
        let described = format!("A {size}×{size} board in {size} regions");
        let (title, margin) =
            (self.title.unwrap_or(&described), if self.labels { 0.5 } else { 0.05 });
        let frame = Frame {
            columns: size,
            rows: size,
            margin,
            class: "bachet-regions",
            style: STYLE,
            title,
        };
        let mut canvas = Canvas::begin(f, &frame)?;
        self.draw_squares(&mut canvas)?;
        self.draw_borders(&mut canvas)?;
        self.draw_names(&mut canvas)?;
        self.draw_marks(&mut canvas)?;
        if self.labels {
            draw_labels(&mut canvas, size)?;
        }
        canvas.finish()
    }
}
