//! Turning Corners.

use alloc::collections::BTreeSet;

use bachet_core::internal::Meter;

use crate::{Budget, Game, Nimber, Stopped, Verdict};

/// Turning Corners: in a grid of coins, turn over the four corners of a rectangle. The corner with
/// the largest coordinates must go from heads to tails.
///
/// A position is the set of coins that show heads. Each is worth the nim-product of its coordinates.
///
/// ```
/// use std::collections::BTreeSet;
///
/// use bachet_combinatorial_games::classic::TurningCorners;
/// use bachet_combinatorial_games::{Budget, Verdict};
///
/// let heads = BTreeSet::from([(2, 2), (1, 1)]);
/// let left = TurningCorners.winning_moves(&heads, &Budget::unlimited()).next().unwrap()?;
/// assert_eq!(TurningCorners.verdict(&left), Verdict::Loss);
/// # Ok::<(), bachet_combinatorial_games::Stopped>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct TurningCorners;

type Heads = BTreeSet<(u64, u64)>;

impl TurningCorners {
    /// Whether the player to move wins or loses.
    pub fn verdict(self, heads: &BTreeSet<(u64, u64)>) -> Verdict {
        Verdict::win_if(value(heads) != Nimber::ZERO)
    }

    /// What each winning move leaves. If it is stopped, the last item says so.
    ///
    /// One side of a winning rectangle fixes the other, by a nim-division, but no formula says which
    /// sides fit. So a step is one side tried, and a coin takes as many as its smaller coordinate.
    pub fn winning_moves<'a>(
        self,
        heads: &'a BTreeSet<(u64, u64)>,
        budget: &Budget,
    ) -> impl Iterator<Item = Result<BTreeSet<(u64, u64)>, Stopped>> + use<'a> {
        let (value, mut meter) = (value(heads), Some(Meter::new(budget)));
        let coins = heads.iter().filter(move |_| value != Nimber::ZERO);
        let sides = coins.flat_map(|&(x, y)| (0..x.min(y)).map(move |side| (x, y, side)));
        let tried = sides.map_while(move |(x, y, side)| {
            let allowed = meter.as_mut()?.tick().inspect_err(|_| meter = None);
            Some(allowed.map(|()| {
                // The four corners are together worth (x + x′)(y + y′).
                let other = x.max(y) ^ (value * Nimber(x.min(y) ^ side).inverse()?).0;
                let opposite = if x <= y { (side, other) } else { (other, side) };
                (other < x.max(y)).then(|| turned(heads, (x, y), opposite))
            }))
        });
        tried.filter_map(Result::transpose)
    }
}

fn value(heads: &Heads) -> Nimber {
    heads.iter().map(|&(x, y)| Nimber(x) * Nimber(y)).sum()
}

fn turned(heads: &Heads, (x, y): (u64, u64), (left, low): (u64, u64)) -> Heads {
    heads ^ &Heads::from([(x, y), (left, y), (x, low), (left, low)])
}

impl Game for TurningCorners {
    type Position = BTreeSet<(u64, u64)>;

    fn options(&self, heads: &Heads) -> impl IntoIterator<Item = Heads> {
        heads.iter().filter(|&&(_, y)| y > 0).flat_map(move |&(x, y)| {
            (0..x).flat_map(move |left| (0..y).map(move |low| turned(heads, (x, y), (left, low))))
        })
    }

    fn known_value(&self, heads: &Heads) -> Option<Nimber> {
        Some(value(heads))
    }
}
