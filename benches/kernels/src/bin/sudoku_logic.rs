//! Makes puzzles, and explains each many times.

use std::hint::black_box;

use bachet_sudoku_subsets::{Budget, Generator, Status, Techniques};

fn main() {
    let mut generator = Generator::new();
    for _ in 0..500 {
        let puzzle = generator.run(&Budget::unlimited()).expect("nothing stops it");
        for _ in 0..200 {
            let status = black_box(&puzzle).deduce(Techniques::BASIC).status;
            assert!(matches!(status, Status::Solved | Status::Stuck));
        }
    }
}
