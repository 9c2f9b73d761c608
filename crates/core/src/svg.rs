//! Drawing a grid as SVG.

use core::fmt::{self, Display, Write};

/// The side of a cell in SVG units. Style sheets give font sizes and stroke widths in these units.
const CELL: f64 = 48.0;

/// A position in cells, rightwards and downwards from the grid's top left corner.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    /// Cells from the left edge.
    pub x: f64,
    /// Cells from the top edge.
    pub y: f64,
}

impl Point {
    /// The top left corner of a cell.
    pub fn corner(column: usize, row: usize) -> Self {
        Self { x: column as f64, y: row as f64 }
    }

    /// The middle of a cell.
    pub fn centre(column: usize, row: usize) -> Self {
        Self::corner(column, row).offset(0.5, 0.5)
    }

    /// This point moved by fractions of a cell.
    pub fn offset(self, right: f64, down: f64) -> Self {
        Self { x: self.x + right, y: self.y + down }
    }
}

/// What surrounds a drawing.
#[derive(Clone, Copy, Debug)]
pub struct Frame<'a> {
    /// The width of the grid in cells.
    pub columns: usize,
    /// The height of the grid in cells.
    pub rows: usize,
    /// The room around the grid in cells, for labels and thick borders.
    pub margin: f64,
    /// The root's CSS class. Every rule in `style` starts with it, to keep out of the host page.
    pub class: &'static str,
    /// The default style sheet; a cell is 48 units wide.
    pub style: &'static str,
    /// What a screen reader says. It is escaped.
    pub title: &'a str,
}

/// Streams one SVG document. Shapes carry a CSS class and no style of their own.
pub struct Canvas<'a> {
    out: &'a mut dyn Write,
}

#[expect(clippy::missing_errors_doc, reason = "every method fails only if the writer does")]
impl<'a> Canvas<'a> {
    /// Opens the document.
    pub fn begin(out: &'a mut dyn Write, frame: &Frame<'_>) -> Result<Self, fmt::Error> {
        let Frame { columns, rows, margin, class, style, title } = *frame;
        let [width, height] = [columns, rows].map(|cells| Units(cells as f64 + 2.0 * margin));
        let edge = Units(-margin);
        writeln!(
            out,
            "<svg xmlns=\"http://www.w3.org/2000/svg\" class=\"{class}\" role=\"img\" \
             width=\"{width}\" height=\"{height}\" viewBox=\"{edge} {edge} {width} {height}\">\n\
             <title>{}</title>\n<style>{style}</style>",
            Escaped(title)
        )?;
        Ok(Self { out })
    }

    /// Fills one cell.
    pub fn cell(&mut self, class: &str, column: usize, row: usize) -> fmt::Result {
        self.rect(class, Point::corner(column, row), 1.0, 1.0)
    }

    /// A rectangle, measured in cells.
    pub fn rect(&mut self, class: &str, corner: Point, width: f64, height: f64) -> fmt::Result {
        let [x, y, width, height] = [corner.x, corner.y, width, height].map(Units);
        writeln!(
            self.out,
            r#"<rect class="{class}" x="{x}" y="{y}" width="{width}" height="{height}"/>"#
        )
    }

    /// A circle, its radius in cells.
    pub fn circle(&mut self, class: &str, centre: Point, radius: f64) -> fmt::Result {
        let [x, y, radius] = [centre.x, centre.y, radius].map(Units);
        writeln!(self.out, r#"<circle class="{class}" cx="{x}" cy="{y}" r="{radius}"/>"#)
    }

    /// Straight lines from each point to the next.
    pub fn line(&mut self, class: &str, points: impl IntoIterator<Item = Point>) -> fmt::Result {
        write!(self.out, r#"<polyline class="{class}" fill="none" points=""#)?;
        for (index, point) in points.into_iter().enumerate() {
            let gap = if index == 0 { "" } else { " " };
            write!(self.out, "{gap}{},{}", Units(point.x), Units(point.y))?;
        }
        writeln!(self.out, r#""/>"#)
    }

    /// An outline given as SVG path data for a cell 48 units wide, with its origin at `corner`.
    pub fn shape(&mut self, class: &str, corner: Point, path: &'static str) -> fmt::Result {
        let [x, y] = [corner.x, corner.y].map(Units);
        writeln!(self.out, r#"<path class="{class}" transform="translate({x} {y})" d="{path}"/>"#)
    }

    /// Escaped text, centred on a point, with a font `size` in cells.
    pub fn text(&mut self, class: &str, at: Point, size: f64, text: impl Display) -> fmt::Result {
        // The baseline is placed by hand, since not every renderer knows `dominant-baseline`.
        const HALF_CAPITAL_HEIGHT: f64 = 0.36;

        let [x, y, size] = [at.x, at.y + HALF_CAPITAL_HEIGHT * size, size].map(Units);
        writeln!(
            self.out,
            r#"<text class="{class}" x="{x}" y="{y}" font-size="{size}" text-anchor="middle">{}</text>"#,
            Escaped(text)
        )
    }

    /// Closes the document.
    pub fn finish(self) -> fmt::Result {
        self.out.write_str("</svg>")
    }
}

impl fmt::Debug for Canvas<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Canvas").finish_non_exhaustive()
    }
}

/// A length in cells, shown in SVG units to two decimal places at most.
struct Units(f64);

impl Display for Units {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // This rounds half away from zero, since `f64::round` needs `std`.
        let hundredths = (self.0 * CELL * 100.0 + 0.5f64.copysign(self.0)) as i64;
        // Whole numbers are written faster than floats, and with far less code.
        let sign = if hundredths < 0 { "-" } else { "" };
        let size = hundredths.unsigned_abs();
        write!(f, "{sign}{}", size / 100)?;
        match (size / 10 % 10, size % 10) {
            (0, 0) => Ok(()),
            (tenths, 0) => write!(f, ".{tenths}"),
            (tenths, last) => write!(f, ".{tenths}{last}"),
        }
    }
}

/// Shows text so that XML reads it as text.
struct Escaped<T>(T);

impl<T: Display> Display for Escaped<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(Escaper(f), "{}", self.0)
    }
}

struct Escaper<W>(W);

impl<W: Write> Write for Escaper<W> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        text.chars().try_for_each(|letter| match letter {
            '&' => self.0.write_str("&amp;"),
            '<' => self.0.write_str("&lt;"),
            '>' => self.0.write_str("&gt;"),
            '\t' | '\n' | '\r' => self.0.write_char(letter),
            // XML has no way to spell these, escaped or not.
            '\0'..' ' | '\u{fffe}' | '\u{ffff}' => self.0.write_char(char::REPLACEMENT_CHARACTER),
            _ => self.0.write_char(letter),
        })
    }
}

#[cfg(test)]
mod tests {
    use alloc::string::String;

    use super::*;

    #[test]
    fn text_stays_text() -> fmt::Result {
        let mut svg = String::new();
        let frame =
            Frame { columns: 2, rows: 1, margin: 0.25, class: "c", style: "", title: "<b>" };
        let mut canvas = Canvas::begin(&mut svg, &frame)?;
        canvas.text("entry", Point::centre(1, 0), 0.5, "a & </text>\0")?;
        canvas.finish()?;
        assert!(svg.contains(r#"viewBox="-12 -12 120 72""#), "{svg}");
        assert!(svg.contains("<title>&lt;b&gt;</title>"), "{svg}");
        assert!(svg.contains(">a &amp; &lt;/text&gt;\u{fffd}</text>"), "{svg}");
        Ok(())
    }
}
