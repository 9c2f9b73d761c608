//! A picture of a grid, with a step highlighted.

mod sketch;

use alloc::borrow::Cow;
use alloc::string::{String, ToString};
use core::fmt::{self, Display};

use bachet_core::internal::{Canvas, Frame, Point};

use self::sketch::Sketch;
use crate::{Candidate, Cell, CellSet, DigitSet, Game, Grid, Stage, Step, Technique};

pub(crate) const CLASS: &str = "bachet-sudoku-subsets";

pub(crate) const STYLE: &str = "\
.bachet-sudoku-subsets text{font-family:sans-serif}\
.bachet-sudoku-subsets .background{fill:#fff}\
.bachet-sudoku-subsets .diagonal{fill:#eceef1}\
.bachet-sudoku-subsets .cover{fill:#fdeee6}\
.bachet-sudoku-subsets .house{fill:#e6effa}\
.bachet-sudoku-subsets .pattern{fill:#fff0b3}\
.bachet-sudoku-subsets .highlight{fill:#fbd0cb}\
.bachet-sudoku-subsets .cell-line{stroke:#b4bac2;stroke-width:1}\
.bachet-sudoku-subsets .box-line{stroke:#1f2933;stroke-width:2.5;stroke-linecap:square}\
.bachet-sudoku-subsets .label{fill:#6b7480}\
.bachet-sudoku-subsets .given{fill:#1f2933;font-weight:bold}\
.bachet-sudoku-subsets .placed{fill:#1d5fb8}\
.bachet-sudoku-subsets .conflict{fill:#c0261b}\
.bachet-sudoku-subsets .blocker{fill:#8fdc9f}\
.bachet-sudoku-subsets .block{stroke:#8fdc9f;stroke-width:4;stroke-linecap:round;fill:none}\
.bachet-sudoku-subsets .mark{fill:#3e4752}\
.bachet-sudoku-subsets .key{fill:#8fdc9f}\
.bachet-sudoku-subsets .alternative{fill:#a9ccf7}\
.bachet-sudoku-subsets .fin{fill:#d9b8f5}\
.bachet-sudoku-subsets .strong-link{stroke:#b4530a;stroke-width:1.8;fill:none}\
.bachet-sudoku-subsets .weak-link{stroke:#b4530a;stroke-width:1.3;stroke-dasharray:3 3;fill:none}\
.bachet-sudoku-subsets .eliminated{fill:#f9b4ae}\
.bachet-sudoku-subsets .strike{stroke:#c0261b;stroke-width:1}\
.bachet-sudoku-subsets .placement{fill:#17803a;font-weight:bold}";

/// The distance between pencil marks, in cells.
const MARK_PITCH: f64 = 0.3;

/// A picture of a grid, which is shown as an SVG document.
///
/// The root has the CSS class `bachet-sudoku-subsets`, and these are within it:
///
/// | Class | What |
/// |---|---|
/// | `background`, `cell-line`, `box-line`, `label` | The board, and the numbers of its rows and columns |
/// | `given`, `placed`, `mark` | Digits and pencil marks |
/// | `conflict` | With `given` or `placed`, a digit of a [`Game`] that stands twice in a house |
/// | `blocker`, `block` | A disc behind each digit that a hidden single rests on, and lines to the cells that it blocks |
/// | `house`, `cover`, `pattern` | The cells of a step's houses, of its cover, and of its pattern |
/// | `highlight` | The cells given to [`highlight`](Self::highlight) |
/// | `key` | A disc behind each mark of the pattern |
/// | `alternative`, `fin` | In its place: behind a mark that is false where the keys are true, and behind a fin or an extra |
/// | `strong-link`, `weak-link` | The links of a chain, a net or a colouring, solid and dashed |
/// | `eliminated`, `strike` | A disc behind each mark that goes, and a line through it |
/// | `placement` | The digit that a step places |
///
/// ```
/// use bachet_sudoku_subsets::{Grid, Techniques};
///
/// let grid: Grid =
///     "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79".parse()?;
/// let step = grid.hint(Techniques::BASIC).step().expect("it is easy");
/// let picture = grid.svg().step(&step).to_string();
/// assert!(picture.contains(r#"class="placement""#));
///
/// let marked = grid.svg().title("Look again").highlight(["r1c3".parse()?]).to_string();
/// assert!(marked.contains(r#"class="highlight""#) && marked.contains("<title>Look again"));
/// # Ok::<(), bachet_sudoku_subsets::ParseError>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Svg<'a> {
    grid: Cow<'a, Grid>,
    /// If there is one, the digits and notes are its own, and `grid` is what its hints start from.
    game: Option<&'a Game>,
    step: Option<&'a Step>,
    stage: Stage,
    candidates: Option<bool>,
    labels: bool,
    highlights: CellSet,
    title: Option<&'a str>,
}

impl Grid {
    /// A picture of this grid.
    pub fn svg(&self) -> Svg<'_> {
        Svg::new(Cow::Borrowed(self), None)
    }
}

impl Game {
    /// A picture of the entries and notes, with conflicts in red. With a step that needs candidates,
    /// it has those that the step rests on in place of the notes.
    pub fn svg(&self) -> Svg<'_> {
        Svg::new(Cow::Owned(self.known()), Some(self))
    }
}

impl<'a> Svg<'a> {
    fn new(grid: Cow<'a, Grid>, game: Option<&'a Game>) -> Self {
        Self {
            grid,
            game,
            step: None,
            stage: Stage::Whole,
            candidates: None,
            labels: true,
            highlights: CellSet::EMPTY,
            title: None,
        }
    }

    /// Highlights a step that has not been taken yet. Its sentence becomes the picture's title.
    pub fn step(self, step: &'a Step) -> Self {
        Self { step: Some(step), ..self }
    }

    /// Gives away only this much of the step. Before [`Stage::Whole`], the default, the picture
    /// shades where to look and no more.
    pub fn stage(self, stage: Stage) -> Self {
        Self { stage, ..self }
    }

    /// Whether to draw the pencil marks. By default they are drawn for a game, and when there is a step.
    pub fn candidates(self, shown: bool) -> Self {
        Self { candidates: Some(shown), ..self }
    }

    /// Whether to number the rows and columns, as is the default.
    pub fn labels(self, labels: bool) -> Self {
        Self { labels, ..self }
    }

    /// Shades `cells`, such as those of a player's [mistakes](Grid::check). Each call adds more.
    pub fn highlight(self, cells: impl IntoIterator<Item = Cell>) -> Self {
        Self { highlights: self.highlights | cells.into_iter().collect::<CellSet>(), ..self }
    }

    /// What a screen reader says, in place of the step's sentence.
    pub fn title(self, title: &'a str) -> Self {
        Self { title: Some(title), ..self }
    }

    fn whole_step(&self) -> Option<&'a Step> {
        self.step.filter(|_| self.stage == Stage::Whole)
    }

    fn shade(&self, canvas: &mut Canvas<'_>) -> fmt::Result {
        let layers = match (self.step, self.whole_step()) {
            (_, Some(step)) => [step.cover.cells(), step.houses.cells(), step.cells],
            (Some(step), None) => [CellSet::EMPTY, step.focus().cells(), CellSet::EMPTY],
            (None, None) => return Ok(()),
        };
        for (class, cells) in ["cover", "house", "pattern"].into_iter().zip(layers) {
            cells.iter().try_for_each(|cell| canvas.cell(class, cell.column(), cell.row()))?;
        }
        Ok(())
    }

    fn rule(&self, canvas: &mut Canvas<'_>) -> fmt::Result {
        for (class, every) in [("cell-line", 1), ("box-line", 3)] {
            for at in (0..=9).step_by(every) {
                canvas.line(class, [Point::corner(at, 0), Point::corner(at, 9)])?;
                canvas.line(class, [Point::corner(0, at), Point::corner(9, at)])?;
            }
        }
        for at in (0..9).filter(|_| self.labels) {
            canvas.text("label", Point::centre(at, 0).offset(0.0, -0.73), 0.25, at + 1)?;
            canvas.text("label", Point::centre(0, at).offset(-0.73, 0.0), 0.25, at + 1)?;
        }
        Ok(())
    }

    fn block(&self, canvas: &mut Canvas<'_>) -> fmt::Result {
        let middle = |cell: Cell| Point::centre(cell.column(), cell.row());
        for block in self.whole_step().into_iter().flat_map(|step| self.grid.blocks(step)) {
            for cell in block.blocked {
                canvas.line("block", [middle(block.blocker), middle(cell)])?;
                canvas.circle("blocker", middle(cell), 0.1)?;
            }
            canvas.circle("blocker", middle(block.blocker), 0.42)?;
        }
        Ok(())
    }

    fn marks(&self, cell: Cell) -> DigitSet {
        let needs_candidates =
            self.whole_step().is_some_and(|it| it.technique != Technique::HiddenSingle);
        match self.game {
            _ if !self.candidates.unwrap_or(self.step.is_some() || self.game.is_some()) => {
                DigitSet::EMPTY
            }
            Some(game) if !needs_candidates => game.notes(cell),
            _ => self.grid.candidates(cell),
        }
    }

    fn fill_in(
        &self,
        canvas: &mut Canvas<'_>,
        sketch: &Sketch,
        cell: Cell,
        clashes: bool,
    ) -> fmt::Result {
        let placement = self.whole_step().and_then(Step::placement).filter(|it| it.cell == cell);
        let written = self.game.map_or(self.grid.digit(cell), |game| game.digit(cell));
        let (class, digit) = match (written, placement) {
            (Some(digit), _) => (written_class(self.grid.givens().contains(cell), clashes), digit),
            (None, Some(Candidate { digit, .. })) => ("placement", digit),
            (None, None) => {
                let mut marks = self.marks(cell).iter();
                return marks
                    .try_for_each(|digit| self.mark(canvas, sketch, Candidate { cell, digit }));
            }
        };
        canvas.text(class, Point::centre(cell.column(), cell.row()), 0.62, digit)
    }

    fn mark(&self, canvas: &mut Canvas<'_>, sketch: &Sketch, mark: Candidate) -> fmt::Result {
        let goes = self.whole_step().is_some_and(|it| it.eliminations.contains(&mark));
        let centre = centre(mark);
        if let Some(class) = if goes { Some("eliminated") } else { sketch.class(mark) } {
            canvas.circle(class, centre, MARK_PITCH / 2.0)?;
        }
        canvas.text("mark", centre, 0.25, mark.digit)?;
        if goes {
            canvas.line("strike", [centre.offset(-0.11, 0.11), centre.offset(0.11, -0.11)])?;
        }
        Ok(())
    }
}

pub(crate) const fn written_class(is_given: bool, clashes: bool) -> &'static str {
    match (is_given, clashes) {
        (true, false) => "given",
        (true, true) => "given conflict",
        (false, false) => "placed",
        (false, true) => "placed conflict",
    }
}

fn centre(Candidate { cell, digit }: Candidate) -> Point {
    let [right, down] =
        [digit.index() % 3, digit.index() / 3].map(|at| (at as f64 - 1.0) * MARK_PITCH);
    Point::centre(cell.column(), cell.row()).offset(right, down)
}

/// A link bows a little, so that it does not strike through the marks in line with its ends.
fn arc([from, to]: [Point; 2]) -> impl Iterator<Item = Point> {
    const SEGMENTS: u8 = 12;
    let (right, down) = (to.x - from.x, to.y - from.y);
    let bow = MARK_PITCH / (right.abs() + down.abs()).max(1.0) * 2.4;
    (0..=SEGMENTS).map(move |at| {
        let along = f64::from(at) / f64::from(SEGMENTS);
        let aside = bow * along * (1.0 - along);
        from.offset(along * right - aside * down, along * down + aside * right)
    })
}

impl Display for Svg<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let title = match (self.title, self.step) {
            (None, Some(step)) => step.reveal(self.stage).to_string(),
            (title, _) => String::from(title.unwrap_or("A sudoku")),
        };
        let margin = if self.labels { 0.5 } else { 0.125 };
        let frame =
            Frame { columns: 9, rows: 9, margin, class: CLASS, style: STYLE, title: &title };
        let mut canvas = Canvas::begin(f, &frame)?;
        let side = 9.0 + 2.0 * margin;
        canvas.rect("background", Point { x: -margin, y: -margin }, side, side)?;
        self.shade(&mut canvas)?;
        for cell in self.highlights {
            canvas.cell("highlight", cell.column(), cell.row())?;
        }
        self.rule(&mut canvas)?;
        let sketch = self.whole_step().map(Sketch::of).unwrap_or_default();
        if self.candidates != Some(false) {
            sketch
                .links
                .iter()
                .try_for_each(|&(class, ends)| canvas.line(class, arc(ends.map(centre))))?;
        }
        self.block(&mut canvas)?;
        let conflicts = self.game.map_or(CellSet::EMPTY, Game::conflicts);
        for cell in Cell::all() {
            self.fill_in(&mut canvas, &sketch, cell, conflicts.contains(cell))?;
        }
        canvas.finish()
    }
}
