//! Drawing a Hackenbush position.

use alloc::collections::BTreeMap;
use alloc::vec;
use alloc::vec::Vec;
use core::fmt;

use bachet_core::internal::{Canvas, Point};

use crate::partizan::{Colour, Drawing};

/// The straight pieces of a curved edge.
const PIECES: u8 = 16;

/// Where the vertices go: in a tree of shortest ways from the ground, each above the middle of its parent's
/// share of the width.
pub(super) struct Layout {
    /// In cells.
    pub(super) size: [usize; 2],
    points: BTreeMap<u32, Point>,
}

impl Layout {
    pub(super) fn of(drawing: &Drawing) -> Self {
        // Each vertex in breadth-first order, with its parent's place and its height.
        let mut tree: Vec<(u32, usize, usize)> = vec![(0, 0, 0)];
        let mut next = 0;
        while let Some(&(vertex, _, height)) = tree.get(next) {
            for &(from, to, _) in drawing.edges() {
                let other = if from == vertex { to } else { from };
                if (from == vertex || to == vertex)
                    && tree.iter().all(|&(placed, ..)| placed != other)
                {
                    tree.push((other, next, height + 1));
                }
            }
            next += 1;
        }
        let mut widths = vec![0; tree.len()];
        for (place, &(_, parent, _)) in tree.iter().enumerate().skip(1).rev() {
            widths[place] = widths[place].max(1);
            widths[parent] += widths[place];
        }
        let top = tree[tree.len() - 1].2;
        let (mut free, mut points) = (vec![0.5; tree.len()], BTreeMap::new());
        for (place, &(vertex, parent, height)) in tree.iter().enumerate() {
            if place > 0 {
                free[place] = free[parent];
                free[parent] += widths[place] as f64;
            }
            points.insert(
                vertex,
                Point {
                    x: free[place] + widths[place] as f64 / 2.0,
                    y: (top - height) as f64 + 0.8,
                },
            );
        }
        Self { size: [widths[0] + 1, top + 1], points }
    }

    pub(super) fn draw(&self, drawing: &Drawing, canvas: &mut Canvas<'_>) -> fmt::Result {
        let ground = self.points[&0];
        canvas.line("axis", [0.0, self.size[0] as f64].map(|x| Point { x, ..ground }))?;
        let mut drawn: BTreeMap<[u32; 2], u32> = BTreeMap::new();
        for &(from, to, colour) in drawing.edges() {
            let ends = [from.min(to), from.max(to)];
            let [mut start, end] = ends.map(|vertex| self.points[&vertex]);
            // The ground is a line, so an edge meets it straight below its other end.
            if ends[0] == 0 {
                start.x = end.x;
            }
            let earlier = drawn.entry(ends).or_default();
            let class = match colour {
                Colour::Blue => "left",
                Colour::Red => "right",
                Colour::Green => "either",
            };
            canvas.line(class, curve(start, end, *earlier))?;
            *earlier += 1;
        }
        self.points.values().skip(1).try_for_each(|&point| canvas.circle("vertex", point, 0.09))
    }
}

/// The edge from `start` to `end`, bent aside from the `earlier` ones that join them.
fn curve(start: Point, end: Point, earlier: u32) -> impl Iterator<Item = Point> {
    let (across, down) = (end.x - start.x, end.y - start.y);
    let side = if earlier.is_multiple_of(2) { -1.0 } else { 1.0 };
    let spread = |rank: u32| f64::from(rank) / f64::from(rank + 1);
    let controls = if start == end {
        let reach = 1.4 * spread(earlier / 2 + 1);
        [start.offset(-side * reach, -reach), start.offset(-side * reach, reach / 3.0)]
    } else {
        // A long edge bows, so as not to run through the vertices between.
        let is_long = down == 0.0 && across.abs() > 1.0;
        let bend = side * spread(earlier.div_ceil(2) + u32::from(is_long)) * 0.7
            / across.abs().max(down.abs());
        [1.0, 2.0].map(|thirds| {
            start.offset(across * thirds / 3.0 - down * bend, down * thirds / 3.0 + across * bend)
        })
    };
    (0..=PIECES).map(move |piece| {
        let (t, u) =
            (f64::from(piece) / f64::from(PIECES), f64::from(PIECES - piece) / f64::from(PIECES));
        let weighted = [
            (start, u * u * u),
            (controls[0], 3.0 * u * u * t),
            (controls[1], 3.0 * u * t * t),
            (end, t * t * t),
        ];
        weighted.into_iter().fold(Point { x: 0.0, y: 0.0 }, |sum, (point, weight)| {
            sum.offset(point.x * weight, point.y * weight)
        })
    })
}
