//! The crate as its users see it.

mod checker;
mod collecting;
mod corpus;
mod equivalence;
#[cfg(feature = "exchange")]
mod exchange;
mod expert;
mod formats;
mod game;
mod generation;
mod hodoku;
mod languages;
mod layout_files;
mod layout_orders;
mod layouts;
mod lines;
mod logic;
mod many;
mod orders;
mod plain;
mod play;
mod properties;
mod ratings;
mod routes;
mod rulebook;
mod samples;
mod slices;
mod solving;
#[cfg(feature = "serde")]
mod stored;
mod variants;

use bachet_sudoku_subsets::*;

#[test]
fn every_type_can_cross_threads() {
    fn shared<T: Clone + std::fmt::Debug + Send + Sync>() {}
    shared::<(Grid, Cell, Digit, House, Candidate, CellSet, DigitSet, HouseSet, Members<CellSet>)>(
    );
    shared::<(Step, Subset, Hint, Deduction, Status, Contradiction, Mistake, Techniques, Stage)>();
    shared::<(Solution, Solutions, Counter, Generator, Symmetry, Level, ExplainerRating)>();
    shared::<(Deducer, Grader, Rater, Ratings, Scale, proof::Proof)>();
    shared::<(Game, GameOpener, Advice, Difficulty, Phrases, Language, PhraseError)>();
    shared::<(Rules, Alphabet, Solver, Minimiser, Automorphism, PlainLines)>();
    shared::<(Constraint, ConstraintKind, Label, Breach, Variant, Route, Grade)>();
    shared::<(Reader, Entry, Format, Svg<'_>, Error, ParseError)>();
}
