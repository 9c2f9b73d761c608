//! Bordered squares, a ring at a time.
//!
//! A ring of order m holds the 2m − 2 least of its square's numbers and the 2m − 2 greatest. The label x
//! stands for the x-th least and −x for the x-th greatest. Cells that face each other have opposite
//! labels, so each line through the core gains the same, and it is enough that the labels of the top
//! row, and those of the left column, add up to their share.

use super::classical::Formula;

pub(super) fn entry(n: i64, i: i64, j: i64) -> i64 {
    let depth = i.min(j).min(n - 1 - i).min(n - 1 - j).min((n - 3).max(0) / 2);
    let (m, i, j) = (n - 2 * depth, i - depth, j - depth);
    let own = if m <= 4 {
        Formula::default_for(m as usize).entry(m as usize, i as usize, j as usize)
    } else {
        let label = label(m, i, j);
        if label > 0 { label } else { m * m + 1 + label }
    };
    own + (n * n - m * m) / 2
}

fn label(m: i64, i: i64, j: i64) -> i64 {
    let last = m - 1;
    let [left_corner, right_corner] = if m % 2 == 1 { [m + 1, m - 1] } else { [1, 2] };
    match (i, j) {
        (0, 0) => left_corner,
        (0, _) if j == last => right_corner,
        (_, 0) if i == last => -right_corner,
        _ if (i, j) == (last, last) => -left_corner,
        (0, _) => top(m, j - 1),
        (_, 0) => left(m, i - 1),
        _ if i == last => -top(m, j - 1),
        _ => -left(m, i - 1),
    }
}

/// The label that is `k` places past the first corner.
fn top(m: i64, k: i64) -> i64 {
    match m % 4 {
        0 => even_side(&[4, 14, -3, -5, -6, -7], 15, k),
        2 => even_side(&[9, -3, -4, -5], 11, k),
        _ if k < m / 2 => -(2 * k + 1),
        _ => 2 * k + 3,
    }
}

fn left(m: i64, k: i64) -> i64 {
    match m % 4 {
        0 => even_side(&[8, 11, 13, -9, -10, -12], 19, k),
        2 => even_side(&[6, 10, -7, -8], 15, k),
        _ if k < m / 2 - 1 => -(2 * k + 2),
        _ if k == m / 2 - 1 => m,
        _ => 2 * k + 4,
    }
}

/// After its `opening`, a side has runs t, −(t + 1), −(t + 2), t + 3, which change no sum.
fn even_side(opening: &[i64], first_run: i64, k: i64) -> i64 {
    opening.get(k as usize).copied().unwrap_or_else(|| {
        let past = k - opening.len() as i64;
        (first_run + past / 4 * 8 + past % 4) * [1, -1, -1, 1][past as usize % 4]
    })
}
