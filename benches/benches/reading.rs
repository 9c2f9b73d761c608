//! Reading large texts: a magic square, the ranks of a solution of queens, and a file of sudoku.

use std::time::Duration;

use bachet::magic::{self, Square};
use bachet::queens::{self, Solution};
use bachet::sudoku_subsets::{Format, Grid, read_all};
use criterion::{Criterion, SamplingMode, Throughput, criterion_group, criterion_main};

const ORDER: usize = 3_000;
const QUEENS: usize = 3_000_000;
const PUZZLES: usize = 10_000;
const PUZZLE: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

fn reading(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("read");
    group
        .sampling_mode(SamplingMode::Flat)
        .sample_size(10)
        .warm_up_time(Duration::from_millis(100));
    // `read` gives the size of what it has read, which must be as `expected`.
    let mut measure = |name: &str, text: &str, expected: usize, read: fn(&str) -> usize| {
        group.throughput(Throughput::Bytes(text.len() as u64));
        group.bench_function(name, |bencher| bencher.iter(|| assert_eq!(read(text), expected)));
    };

    let square = magic::magic(ORDER).unwrap();
    let order = |text: &str| text.parse::<Square>().unwrap().order();
    measure("square/aligned", &square.to_string(), ORDER, order);
    measure("square/csv", &square.csv().to_string(), ORDER, order);
    measure("square/with-footer", &format!("{square}\nThe end"), ORDER, order);
    let markdown = format!(
        "|{}|",
        square.csv().to_string().trim_end().replace(',', "|").replace('\n', "|\n|")
    );
    measure("square/markdown", &markdown, ORDER, order);
    // Labels keep a table from being streamed.
    let label = |(row, number)| format!("Row {number}: {row}\n");
    let labelled = String::from_iter(square.to_string().lines().zip(1..).map(label));
    measure("square/labelled", &labelled, ORDER, order);

    let ranks = queens::solve(QUEENS).unwrap().unwrap().to_string();
    let size = |text: &str| text.parse::<Solution>().unwrap().size();
    measure("ranks/one-line", &ranks, QUEENS, size);
    measure("ranks/one-to-a-line", &ranks.replace(' ', "\n"), QUEENS, size);

    let grid: Grid = PUZZLE.parse().unwrap();
    for format in [Format::Line, Format::Grid] {
        let file = format!("{}\n", grid.display(format)).repeat(PUZZLES);
        measure(&format!("sudoku/{format}"), &file, PUZZLES, |text| {
            read_all(text).flatten().count()
        });
    }
    group.finish();
}

criterion_group!(benches, reading);
criterion_main!(benches);
