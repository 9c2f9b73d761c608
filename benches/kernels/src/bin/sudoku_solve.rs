//! Makes puzzles, and solves each many times.

use std::hint::black_box;

use bachet_sudoku_subsets::{Budget, Generator};

fn main() {
    let mut generator = Generator::new();
    for _ in 0..500 {
        let puzzle = generator.run(&Budget::unlimited()).expect("nothing stops it");
        for _ in 0..500 {
            assert!(black_box(&puzzle).solve().unique().is_some());
        }
    }
}
