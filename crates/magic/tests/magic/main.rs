//! The library as its users meet it, held against a plain checker and published values.

mod alphamagic;
mod catalogue;
mod classify;
mod complete;
mod construct;
mod count;
mod cube;
mod estimate;
mod plain;
mod queens;
mod random;
mod rules;
#[cfg(feature = "serde")]
mod serde;
mod square;
mod svg;
mod text;
mod vector;
mod worksheet;

use bachet_magic::Square;
use proptest::test_runner::{Config, RngSeed};

fn cases(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1514), failure_persistence: None, ..Config::default() }
}

#[track_caller]
fn square(text: &str) -> Square {
    text.parse().unwrap()
}

#[test]
fn public_types_are_send_and_sync() {
    use bachet_magic::*;

    fn shareable<T: Send + Sync + Clone + std::fmt::Debug>() {}
    shareable::<(Square, Puzzle, LetterSquare, Construction, VectorMethod, Prediction)>();
    shareable::<(Completer, Completions, Counter, Squares, Estimator, Estimate)>();
    shareable::<(AlphamagicSearch, AlphamagicSquares, Svg<'_>, Csv<'_>, catalogue::Famous)>();
    shareable::<(RandomSquare, Contradiction, cube::Cube, cube::Construction, cube::Flaw)>();
    shareable::<(worksheet::Worksheet, worksheet::Generator, worksheet::Step)>();
    shareable::<(Error, ParseError, Flaw, Total)>();
}
