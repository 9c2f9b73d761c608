//! The crate as its users see it.

mod checker;
mod corpus;
mod equivalence;
mod expert;
mod formats;
mod game;
mod generation;
mod hodoku;
mod languages;
mod layout_games;
mod layouts;
mod logic;
mod orders;
mod plain;
mod play;
mod properties;
mod ratings;
mod samples;
mod solving;
#[cfg(feature = "serde")]
mod stored;

use bachet_sudoku_subsets::*;

#[test]
fn every_type_can_cross_threads() {
    fn shared<T: Clone + std::fmt::Debug + Send + Sync>() {}
    shared::<(Grid, Cell, Digit, House, Candidate, CellSet, DigitSet, HouseSet, Members<CellSet>)>(
    );
    shared::<(Step, Subset, Hint, Deduction, Status, Contradiction, Mistake, Techniques, Stage)>();
    shared::<(Solution, Solutions, Counter, Generator, Symmetry, Level, ExplainerRating)>();
    shared::<(Deducer, Rater, Ratings, Scale, proof::Proof)>();
    shared::<(Game, Advice, Difficulty, Phrases, Language, PhraseError)>();
    shared::<(layout::Grid, layout::Generator, layout::Solver, layout::Deduction, layout::Error)>();
    shared::<(Reader, Entry, Format, Svg<'_>, Error, ParseError)>();
}
