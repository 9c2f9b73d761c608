//! A table that is streamed reads as it does without streaming. Only a long text is streamed, so the input is
//! just its dialect: what stands above it, between its cells, between its rows, and below it, parted by `~`.

#![no_main]

use std::fmt::Debug;

use bachet::magic::{self, Square};
use bachet::queens::{self, Solution};

const ORDER: usize = 36;
const QUEENS: usize = 1_200;
/// A longer part would only make the text slow to read.
const LONGEST_PART: usize = 60;

fn read_both_ways<T: PartialEq + Debug>(text: &str, read: impl Fn(&str) -> T) {
    // So long a comment at the end keeps a text from being streamed.
    let comment = "very ".repeat(text.len() / 50);
    assert_eq!(read(&format!("{text}\n")), read(&format!("{text}\n# a {comment}long comment")));
}

libfuzzer_sys::fuzz_target!(|dialect: &str| {
    let parts = Vec::from_iter(dialect.split('~').filter(|part| part.len() <= LONGEST_PART));
    let [head, cell_gap, row_gap, foot] = parts[..] else { return };
    let write = |numbers: &[String], width: usize| {
        let rows = Vec::from_iter(numbers.chunks(width).map(|row| row.join(cell_gap)));
        [head, &rows.join(row_gap), foot].concat()
    };

    let square = magic::magic(ORDER).unwrap();
    let entries = Vec::from_iter(square.entries().iter().map(i64::to_string));
    read_both_ways(&write(&entries, ORDER), |text| Square::read(text).ok());

    let solution = queens::solve(QUEENS).unwrap().unwrap();
    let ranks = Vec::from_iter(solution.ranks().map(|rank| (rank + 1).to_string()));
    let width = [1, 2, 7, 100, QUEENS][dialect.len() % 5];
    read_both_ways(&write(&ranks, width), |text| text.parse::<Solution>().ok());
});
