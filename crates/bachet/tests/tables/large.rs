//! A large table of whole numbers is streamed, which must find what the general reader finds.

use std::fmt::Debug;

use bachet::magic::{self, Square};
use bachet::queens::{self, Reading, Solution};
use bachet_core::internal::Rng;
use bachet_core::table::Streamed;

use crate::spellings::{Cells, spellings};

/// So long a comment at the end keeps a text from being streamed, and changes nothing else.
fn read_both_ways<T: PartialEq + Debug>(text: &str, read: impl Fn(&str) -> T) -> T {
    let streamed = read(text);
    let comment = "very ".repeat(text.len() / 50);
    assert!(streamed == read(&format!("{text}\n# a {comment}long comment")), "{text:?}");
    streamed
}

/// A place in a text of this length. Two in three are near an end, where the dialect is learnt and left.
fn place(length: usize, rng: &mut Rng) -> usize {
    [rng.index(40), rng.index(length), length - 1 - rng.index(40)][rng.index(3)]
}

/// The text with one character put in, changed or taken out.
fn damaged(text: &str, rng: &mut Rng) -> String {
    const SLIPS: [&str; 14] =
        ["", " ", ",", ";", "\t", "\n", "\n\n", "\r", "-", "0", "[", "]", "x", "."];

    let start = text.floor_char_boundary(place(text.len(), rng));
    let end = text.ceil_char_boundary(start + rng.index(2));
    let mut text = text.to_owned();
    text.replace_range(start..end, SLIPS[rng.index(SLIPS.len())]);
    text
}

fn values<T, E>(readings: Vec<Result<Reading<T>, E>>) -> Vec<Option<T>> {
    readings.into_iter().map(|reading| Some(reading.ok()?.value)).collect()
}

#[test]
fn a_large_square_is_read_alike_either_way() {
    let square = magic::magic(36).unwrap();
    let entries = Vec::from_iter(square.entries().iter().map(|entry| Some(entry.to_string())));
    let cells: Cells = entries.chunks(square.order()).map(<[_]>::to_vec).collect();
    let read = |text: &str| Vec::from_iter(Square::read_all(text));
    let rows = format!("{:?}", Vec::from_iter(square.entries().chunks(square.order())));
    let plain = [
        square.to_string(),
        format!("Order 36\n{square}\nMade in 2026"),
        format!("A square\r\n\r\n# by rows\r\n{}", square.csv().to_string().replace('\n', "\r\n")),
        format!("{{\"order\": 36,\n\"rows\": {rows}, \"method\": \"auto\"}}"),
        rows,
    ];
    let mut rng = Rng::new(26);
    for text in &plain {
        assert_eq!(values(read_both_ways(text, read)), [Some(square.clone())]);
        (0..60).for_each(|_| drop(read_both_ways(&damaged(text, &mut rng), read)));
    }
    // Letters cannot label so many rows.
    for text in spellings(&cells, "_").iter().filter(|text| !text.contains('Z')) {
        assert_eq!(values(read_both_ways(text, read)), [Some(square.clone())], "{text}");
        (0..10).for_each(|_| drop(read_both_ways(&damaged(text, &mut rng), read)));
    }
}

#[test]
fn the_totals_of_a_large_square_are_still_found() {
    let square = magic::magic(36).unwrap();
    let sum = square.magic_sum().unwrap();
    let rows = square.to_string().replace('\n', &format!(" {sum}\n"));
    let text = format!("{rows} {sum}\n{}{}", format!("{sum} ").repeat(36), 36 * sum);
    let reading = Square::read(&text).unwrap();
    assert!(reading.value == square && reading.notes[0].skips_cells());
}

#[test]
fn many_ranks_are_read_alike_either_way() {
    let solution = queens::solve(1_200).unwrap().unwrap();
    let ranks = Vec::from_iter(solution.ranks().map(|rank| (rank + 1).to_string()));
    let read = |text: &str| Vec::from_iter(Solution::read_all(text));
    let mut rng = Rng::new(26);
    for text in [
        ranks.join(" "),
        format!("({})\n# the end", ranks.join(", ")),
        format!("\"{}\",\nThe end", ranks.join("\",\"")),
        format!("{{\"ranks\":[{}],\"size\":1200}}", ranks.join(",")),
        format!("rank\n{}\n", ranks.join("\n")),
        Vec::from_iter(ranks.chunks(7).map(|line| line.join("\t"))).join("\n"),
        format!("{:?}", Vec::from_iter(solution.ranks())),
        format!("{{\"size\":1200,\"ranks\":[{}]}}", ranks.join(",")),
    ] {
        assert_eq!(values(read_both_ways(&text, read)), [Some(solution.clone())]);
        (0..60).for_each(|_| drop(read_both_ways(&damaged(&text, &mut rng), read)));
    }
    let list = "2 4 1 3\n".repeat(1_000);
    assert_eq!(read_both_ways(&list, read).len(), 1_000);
}

#[test]
fn regular_spellings_are_streamed() {
    let square = magic::magic(60).unwrap();
    let csv = square.csv().to_string();
    let read_sample = |sample: &str| Some(Square::read(sample).ok()?.map(Square::into_entries));
    for [head, cell_gap, row_gap, foot] in [
        ["Order 60\n", " ", "\n\n", "\nMade in 2026"],
        ["\"", "\",\"", "\",\r\n\"", "\",\r\n"],
        ["", ".0;", ".0\n", ".0\n# the end"],
        ["| ", " | ", " |\n| ", " |"],
        ["{\"order\": 60, \"rows\": [[", ",", "],[", "]], \"sum\": 108030}"],
        ["A = [", " ", ";\n", "];"],
        ["\\begin{pmatrix}\n", " & ", " \\\\\n", "\n\\end{pmatrix}"],
    ] {
        let rows = Vec::from_iter(csv.lines().map(|row| row.replace(',', cell_gap)));
        let text = [head, &rows.join(row_gap), foot].concat();
        let table = Streamed::<i64>::of(&text, read_sample).expect(&text);
        assert!(table.is_square() && table.numbers == square.entries(), "{text}");
    }

    // Markdown has a rule below its first row alone.
    let mut lines = Vec::from_iter(csv.lines().map(|row| format!("|{}|", row.replace(',', "|"))));
    lines.insert(1, format!("{}|", "|---".repeat(square.order())));
    let table = Streamed::<i64>::of(&lines.join("\n"), read_sample).unwrap();
    assert!(table.is_square() && table.numbers == square.entries());
}

#[test]
fn a_size_above_the_ranks_is_not_streamed_as_one_of_them() {
    // With a queen in its corner, this solution also reads as the size and the ranks of a smaller one.
    let ranks = Vec::from_iter(queens::solve(1_201).unwrap().unwrap().ranks().rev());
    assert_eq!(ranks[0], 1_200);
    let text = Vec::from_iter(ranks.iter().map(usize::to_string)).join("\n");
    let readings = read_both_ways(&text, |text| Vec::from_iter(Solution::read_all(text)));
    assert_eq!(values(readings), [Solution::new(ranks[1..].iter().copied()).ok()]);
}
