//! Drawing a game of Nim.

use core::fmt;

use bachet_core::internal::{Canvas, Point};

use crate::{Move, Nim};

const MOST_COUNTERS: u64 = 40;

/// The columns and rows. They do not shrink as the game goes on.
pub(super) fn size(game: &Nim) -> [usize; 2] {
    let sizes = game.heaps().iter().copied().chain(game.history().iter().map(Move::from));
    [sizes.max().unwrap_or(0).clamp(1, MOST_COUNTERS) as usize, game.heaps().len()]
}

pub(super) fn draw(game: &Nim, highlights: &[Move], canvas: &mut Canvas<'_>) -> fmt::Result {
    for (heap, &size) in game.heaps().iter().enumerate() {
        let first = Point::centre(0, heap);
        canvas.text("label", first.offset(-0.73, 0.0), 0.25, heap + 1)?;
        if size > MOST_COUNTERS {
            canvas.text("label", first.offset(3.5, 0.0), 0.6, size)?;
            continue;
        }
        for counter in 0..MOST_COUNTERS {
            let takes = |it: &Move| it.heap() == heap && (it.to()..it.from()).contains(&counter);
            let class = match counter < size {
                true if highlights.iter().any(takes) => "counter highlight",
                true => "counter",
                false if game.history().last().is_some_and(takes) => "taken",
                false => break,
            };
            canvas.circle(class, first.offset(counter as f64, 0.0), 0.34)?;
        }
    }
    Ok(())
}
