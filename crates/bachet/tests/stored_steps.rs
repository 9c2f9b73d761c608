//! A step with a proof has one more field than a basic one, and a positional format must tell them apart.

#![cfg(all(feature = "sudoku-subsets", feature = "serde"))]

use bachet::sudoku_subsets::{Grid, Step, Techniques};

#[test]
fn a_path_of_basic_and_proved_steps_reads_back_from_postcard() {
    let inkala =
        "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
    let steps = inkala.parse::<Grid>().unwrap().deduce(Techniques::EXPERT).steps;
    assert!(steps.array_windows().any(|[a, b]| a.proof().is_none() && b.proof().is_some()));
    let stored = postcard::to_allocvec(&steps).unwrap();
    assert_eq!(postcard::from_bytes::<Vec<Step>>(&stored), Ok(steps));
}
