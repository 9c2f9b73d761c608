//! Where things go on the pages of a booklet. Lengths are in points, from the top left corner of the page.

use super::font::Font;
use super::pdf::{Document, Face, Page, Text};
use super::picture;
use super::puzzles::Puzzle;
use crate::failure::Failure;

const MARGIN: f32 = 42.0;
/// The room between two puzzles.
const GUTTER: f32 = 20.0;
const TITLE_SIZE: f32 = 18.0;
const CAPTION_SIZE: f32 = 11.0;
const RULES_SIZE: f32 = 9.0;
/// How high a line is, for the size of its letters.
const LINE_HEIGHT: f32 = 1.35;
/// No cell is drawn larger than this, however much room there is.
const LARGEST_CELL: f32 = 64.0;

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
pub(super) enum Paper {
    A4,
    Letter,
}

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
pub(super) enum PerPage {
    #[value(name = "1")]
    One,
    #[value(name = "2")]
    Two,
    #[value(name = "4")]
    Four,
    #[value(name = "6")]
    Six,
}

pub(super) struct Booklet<'a> {
    pub(super) title: &'a str,
    /// The heading of the answers.
    pub(super) answers: &'a str,
    pub(super) paper: Paper,
    pub(super) per_page: PerPage,
}

/// One picture on a page.
struct Panel<'a> {
    caption: String,
    /// Empty if the page has them at its top, or needs none.
    rules: &'a str,
    picture: &'a str,
    size: usize,
}

/// A part of a page.
#[derive(Clone, Copy)]
struct Area {
    left: f32,
    top: f32,
    width: f32,
    bottom: f32,
}

impl Booklet<'_> {
    pub(super) fn set<'f>(
        &self,
        puzzles: &[Puzzle],
        title_font: Font<'f>,
    ) -> Result<Document<'f>, Failure> {
        let size = match self.paper {
            Paper::A4 => [595.28, 841.89],
            Paper::Letter => [612.0, 792.0],
        };
        let mut document = Document::new(size, title_font)?;
        let numbered = Vec::from_iter((1..).zip(puzzles));

        let grid @ [columns, rows] = match self.per_page {
            PerPage::One => [1, 1],
            PerPage::Two => [1, 2],
            PerPage::Four => [2, 2],
            PerPage::Six => [2, 3],
        };
        for page in numbered.chunks(columns * rows) {
            let first_rules = &page[0].1.rules;
            let share_rules = page.iter().all(|(_, puzzle)| puzzle.rules == *first_rules);
            let panels = page.iter().map(|&(number, puzzle): &(u32, &Puzzle)| Panel {
                caption: format!("{number}.  {}", capitalized(&puzzle.difficulty)),
                rules: if share_rules { "" } else { &puzzle.rules },
                picture: &puzzle.picture,
                size: puzzle.size,
            });
            let introduction = if share_rules { first_rules } else { "" };
            self.add_page(&mut document, (Face::Regular, RULES_SIZE, introduction), grid, panels);
        }

        let has_large = puzzles.iter().any(|puzzle| puzzle.size > 12);
        let grid @ [columns, rows] = if has_large { [2, 3] } else { [3, 4] };
        for page in numbered.chunks(columns * rows) {
            let panels = page.iter().map(|&(number, puzzle)| Panel {
                caption: format!("{number}."),
                rules: "",
                picture: &puzzle.answer,
                size: puzzle.size,
            });
            self.add_page(&mut document, (Face::Bold, CAPTION_SIZE, self.answers), grid, panels);
        }
        Ok(document)
    }

    fn add_page<'a>(
        &self,
        document: &mut Document<'_>,
        (face, size, introduction): (Face, f32, &str),
        [columns, rows]: [usize; 2],
        panels: impl Iterator<Item = Panel<'a>>,
    ) {
        let number = (document.pages() + 1).to_string();
        let mut page = document.page();
        let [width, height] = page.size();
        let foot = Text { face: Face::Regular, size: RULES_SIZE, text: &number };
        page.write_centred(foot, [width / 2.0, height - MARGIN * 0.7]);

        let mut body = Area {
            left: MARGIN,
            top: MARGIN,
            width: width - 2.0 * MARGIN,
            bottom: height - MARGIN,
        };
        body.write(&mut page, Text { face: Face::Title, size: TITLE_SIZE, text: self.title });
        body.write(&mut page, Text { face, size, text: introduction });
        body.top += GUTTER / 2.0;

        // Each panel has a gutter after it, which for the last ones lies in the margin.
        let across = (body.width + GUTTER) / columns as f32;
        let down = (body.bottom - body.top + GUTTER / 2.0) / rows as f32;
        for (index, panel) in panels.enumerate() {
            let left = body.left + across * (index % columns) as f32;
            let top = body.top + down * (index / columns) as f32;
            Area { left, top, width: across - GUTTER, bottom: top + down - GUTTER / 2.0 }
                .fill(&mut page, &panel);
        }
        page.finish();
    }
}

impl Area {
    /// Writes a paragraph at the top, which then moves down past it.
    fn write(&mut self, page: &mut Page<'_, '_>, paragraph: Text<'_>) {
        for line in page.wrap(paragraph, self.width) {
            page.write(Text { text: line, ..paragraph }, [self.left, self.top + paragraph.size]);
            self.top += LINE_HEIGHT * paragraph.size;
        }
    }

    fn fill(self, page: &mut Page<'_, '_>, panel: &Panel<'_>) {
        let caption = Text { face: Face::Bold, size: CAPTION_SIZE, text: &panel.caption };
        // A puzzle with very many rules has them in smaller letters, so that they leave it room.
        let lines = |size| {
            page.wrap(Text { face: Face::Regular, size, text: panel.rules }, self.width).len()
                as f32
        };
        let height = |size| lines(size) * LINE_HEIGHT * size;
        let sizes = [RULES_SIZE - 1.0, RULES_SIZE - 2.5];
        let size = sizes
            .into_iter()
            .find(|&size| height(size) < (self.bottom - self.top) / 3.0)
            .unwrap_or(RULES_SIZE / 2.0);
        let room = self.bottom - self.top - LINE_HEIGHT * CAPTION_SIZE - height(size);
        let side = self.width.min(room).min(LARGEST_CELL * panel.size as f32);

        let left = self.left + (self.width - side) / 2.0;
        let mut above = Self { left, width: side, ..self };
        above.write(page, caption);
        picture::draw(page, panel.picture, [left, above.top], side);
        let mut below = Self { top: above.top + side, ..self };
        below.write(page, Text { face: Face::Regular, size, text: panel.rules });
    }
}

fn capitalized(word: &str) -> String {
    let mut letters = word.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
