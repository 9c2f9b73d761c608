//! Counts 17 queens.

fn main() {
    assert_eq!(bachet_queens::count(17), Ok(95_815_104));
}
