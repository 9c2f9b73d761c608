//! The project's defining test: the bitwise counter against plain backtracking, and both against
//! the published numbers of solutions.

use bachet_queens::{Budget, Counter, Kind, Method};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// OEIS A000170, from size 0: all solutions.
const ALL: [u128; 13] = [1, 1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14_200];

/// OEIS A002562, with 1 for the empty board: solutions up to rotation and reflection.
const FUNDAMENTAL: [u128; 13] = [1, 1, 0, 0, 1, 2, 1, 6, 12, 46, 92, 341, 1787];

/// Counts on `threads` threads, `steps` steps at a time.
fn count(size: usize, kind: Kind, method: Method, threads: usize, steps: u64) -> u128 {
    let mut counter = Counter::new(size).unwrap().kind(kind).method(method).threads(threads);
    loop {
        if let Ok(solutions) = counter.run(&Budget::steps(steps)) {
            return solutions;
        }
    }
}

/// The textbook search, which shares nothing with the library. `queens` has a column for each row.
fn backtrack(size: usize, queens: &mut Vec<usize>) -> u128 {
    if queens.len() == size {
        return 1;
    }
    let mut solutions = 0;
    for column in 0..size {
        let attacks =
            |(rows_up, &other): (usize, &usize)| [0, rows_up].contains(&column.abs_diff(other));
        if !(1..).zip(queens.iter().rev()).any(attacks) {
            queens.push(column);
            solutions += backtrack(size, queens);
            queens.pop();
        }
    }
    solutions
}

#[test]
fn the_textbook_search_gives_the_published_values() {
    for (size, &published) in ALL[..=10].iter().enumerate() {
        assert_eq!(backtrack(size, &mut Vec::new()), published, "size {size}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 6,
        rng_seed: RngSeed::Fixed(1848),
        failure_persistence: None,
        ..Default::default()
    })]

    /// Every case takes every size, so that chance can leave none out.
    #[test]
    fn the_bitwise_counter_equals_backtracking_and_the_oeis(
        threads in 1..=4usize,
        steps in 1..200u64,
    ) {
        for (kind, published) in [(Kind::All, ALL), (Kind::Fundamental, FUNDAMENTAL)] {
            for (size, published) in published.into_iter().enumerate() {
                let bitwise = count(size, kind, Method::Bitwise, threads, steps);
                let backtracking = count(size, kind, Method::Backtracking, threads, steps);
                prop_assert_eq!(bitwise, backtracking, "{:?}, size {}", kind, size);
                prop_assert_eq!(bitwise, published, "{:?}, size {}", kind, size);
            }
        }
    }
}
