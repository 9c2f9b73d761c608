//! Counts a part of the magic squares of order 5.

use bachet_magic::{Budget, Counter, Stopped};

fn main() {
    let mut counter = Counter::new(5).expect("order 5 can be counted");
    assert_eq!(counter.run(&Budget::steps(1000)), Err(Stopped::OutOfBudget));
}
