//! Pairing the placements on two quarter boards into those on a half.
//!
//! The plain form is
//!
//! ```text
//! for east in easts { for west in wests { if west & east == 0 { out.push(west | east) } } }
//! ```
//!
//! with a vector of eastern words at a time, whose fitting lanes are [kept](super::filter).

use bachet_core::Stopped;

use super::cache::List;
use super::filter::sort;
use super::signature::in_half;
use super::simd::Simd;
use super::unit::Half;
use super::words::{Buffer, SLACK, STRIDE};

/// Sorting two lists by a diagonal costs more than testing this many pairs.
const FEW_PAIRS: usize = 256;

/// Scratch space for pairing.
#[derive(Debug, Default)]
pub(super) struct Pairing {
    /// Copies of the two lists, and room to sort them.
    room: Buffer,
}

impl Pairing {
    /// Writes the union of every two placements that `half` allows together, and counts them. The
    /// western ones are as they stand in the half, the eastern ones as the quarter boards give them.
    #[inline(always)]
    pub(super) fn pair<S: Simd>(
        &mut self,
        simd: S,
        half: &Half<'_>,
        west: &[u64],
        east: List<'_>,
        out: &mut [u64],
    ) -> Result<usize, Stopped> {
        if half.held != 0 {
            return self.pair_holding(simd, half, west, east, out);
        }
        let mut len = 0;
        for at in (0..east.len).step_by(S::LANES) {
            let (lanes, allowed) = eastern_lanes(simd, half, east, at);
            len = pair_lanes(simd, west, lanes, allowed, 0, out, len);
        }
        Ok(len)
    }

    /// With diagonals that must be held, most pairs can be ruled out in bulk.
    #[inline(never)]
    fn pair_holding<S: Simd>(
        &mut self,
        simd: S,
        half: &Half<'_>,
        west: &[u64],
        east: List<'_>,
        out: &mut [u64],
    ) -> Result<usize, Stopped> {
        let len = west.len() + east.len + SLACK + west.len().max(east.len);
        let (western, room) = self.room.make_room(len, 0)?.split_at_mut(west.len());
        western.copy_from_slice(west);
        let len = simd.vectorize(
            #[inline(always)]
            || {
                let mut len = 0;
                for at in (0..east.len).step_by(S::LANES) {
                    let (lanes, allowed) = eastern_lanes(simd, half, east, at);
                    len += simd.keep(lanes, allowed, &mut room[len..]);
                }
                len
            },
        );
        let (eastern, room) = room.split_at_mut(len);
        Ok(pair_by_sorting(simd, [western, eastern], half.held, room, out))
    }
}

/// The words of `east` from `at` on, as they stand in `half`, and the lanes that it allows.
#[inline(always)]
fn eastern_lanes<S: Simd>(simd: S, half: &Half<'_>, east: List<'_>, at: usize) -> (S::Vector, u8) {
    let (lanes, in_list) = east.lanes(simd, at);
    let lanes = in_half(simd, lanes, half.west.is_south);
    (lanes, simd.disjoint_among(lanes, simd.splat(half.west.blocked), in_list))
}

/// Exactly one word of a pair has each `held` diagonal, so its holders in either list meet only the
/// others of the other.
fn pair_by_sorting<S: Simd>(
    simd: S,
    [west, east]: [&mut [u64]; 2],
    held: u64,
    room: &mut [u64],
    out: &mut [u64],
) -> usize {
    if held == 0 || west.len() * east.len() <= FEW_PAIRS {
        let (short, long) = if west.len() < east.len() { (west, east) } else { (east, west) };
        // A padded copy, since whole vectors are read.
        room[..long.len()].copy_from_slice(long);
        return pair_testing(simd, short, List { padded: room, len: long.len() }, held, out);
    }
    let diagonal = 1 << held.trailing_zeros();
    let [west_lacking, west_holding] = sort(simd, west, diagonal, room);
    let [east_lacking, east_holding] = sort(simd, east, diagonal, room);
    let held = held ^ diagonal;
    let len = pair_by_sorting(simd, [west_holding, east_lacking], held, room, out);
    len + pair_by_sorting(simd, [west_lacking, east_holding], held, room, &mut out[len..])
}

fn pair_testing<S: Simd>(
    simd: S,
    short: &[u64],
    long: List<'_>,
    held: u64,
    out: &mut [u64],
) -> usize {
    simd.vectorize(
        #[inline(always)]
        move || {
            let mut len = 0;
            for at in (0..long.len).step_by(S::LANES) {
                let (lanes, in_list) = long.lanes(simd, at);
                len = pair_lanes(simd, short, lanes, in_list, held, out, len);
            }
            len
        },
    )
}

/// Pairs `words` with the `allowed` ones of `lanes`, and keeps the unions that have all of `held`.
/// They go after the `len` words that `out` has; returns how many it has then.
#[inline(always)]
fn pair_lanes<S: Simd>(
    simd: S,
    words: &[u64],
    lanes: S::Vector,
    allowed: u8,
    held: u64,
    out: &mut [u64],
    mut len: usize,
) -> usize {
    let pair = {
        #[inline(always)]
        |word, out: &mut [u64]| {
            let word = simd.splat(word);
            let union = simd.or(lanes, word);
            let faults = simd.or(simd.and(lanes, word), simd.and_not(simd.splat(held), union));
            simd.keep(union, simd.disjoint_among(faults, faults, allowed), out)
        }
    };
    // On a short list, a second loop would cost more in mispredicted branches than strides save.
    let (strides, rest) =
        if words.len() < 3 * STRIDE { (&[][..], words) } else { words.as_chunks::<STRIDE>() };
    for &stride in strides {
        let out = &mut out[len..][..STRIDE * S::LANES];
        let mut kept = 0;
        for word in stride {
            kept += pair(word, &mut out[kept..]);
        }
        len += kept;
    }
    for &word in rest {
        len += pair(word, &mut out[len..]);
    }
    len
}
