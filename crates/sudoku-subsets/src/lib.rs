//! A fast sudoku engine that explains every step, rates puzzles and makes them, from 4×4 to 25×25, killers and
//! other variants included.
//!
//! If you are new here, begin with the [guide], which has a tutorial.
//!
//! ```
//! use bachet_sudoku_subsets::{Grid, Hint, Techniques};
//!
//! let mut grid: Grid =
//!     "4.....8.5.3..........7......2.....6.....8.4......1.......6.3.7.5..2.....1.4......".parse()?;
//! assert_eq!(grid.level().map(|level| level.get()), Some(3));
//!
//! // A hint button, pressed until the end.
//! while let Hint::Step(step) = grid.hint(Techniques::EXPERT) {
//!     println!("{step}");
//!     grid.apply(&step)?;
//! }
//! assert!(grid.is_solved());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! ```
//! use bachet_sudoku_subsets::{Budget, Format, Generator, Level, Symmetry};
//!
//! let mut generator = Generator::new().level(Level::new(4)?).symmetry(Symmetry::HalfTurn).seed(1);
//! let puzzle = generator.run(&Budget::unlimited())?;
//! println!("{}", puzzle.display(Format::Grid));
//! assert!(puzzle.solve().unique().is_some());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Where to look
//!
//! | To | Use |
//! |---|---|
//! | Read puzzles | `parse::<`[`Grid`]`>()`, [`read_all`], [`Reader`] |
//! | Play | [`Game`]; to stay within the rules, [`Grid::place`] and [`Grid::check`] |
//! | Explain | [`Grid::hint`], [`Grid::route`], [`Grid::explain`], [`Grid::steps`], [`Grid::deduce`], with [`Techniques`]; under a budget, a [`Deducer`] |
//! | See why a step holds | [`Step::proof`], [`Step::notation`] |
//! | Rate | [`Grid::grade`], [`Grid::difficulty`], [`Grid::level`], [`Grid::explainer_rating`]; under a budget, [`Grader`] and [`Rater`] |
//! | Solve and count | [`Grid::solve`], [`Grid::solutions`], [`Grid::count_solutions`]; under a budget, [`Solver`] and [`Counter`] |
//! | Solve thousands or millions | [`solve_all`]; straight from a file, [`PlainLines`] |
//! | Thin a puzzle | [`Grid::is_minimal`], [`Grid::minimised`]; under a budget, a [`Minimiser`] |
//! | Make puzzles | [`Generator`], with a [`Difficulty`] |
//! | Find duplicates and symmetries, or disguise a puzzle | [`Grid::canonical`], [`Grid::automorphisms`], [`Grid::shuffled`] |
//! | Do any of that with other sizes, diagonals or jigsaw regions | [`Rules`] |
//! | Do it with cages, thermometers, arrows, dots and the like | [`Constraint`]; to make such puzzles, [`Variant`] |
//! | Speak another language | [`Phrases`] |
//! | Write and draw | [`Grid::display`], [`Grid::svg`] |
//!
//! Code counts rows and columns from 0. Text counts from 1, as in `r5c3`.
//!
//! # Features
//!
//! | Feature | Gives | Costs |
//! |---|---|---|
//! | `std` (default) | The solver finds AVX2 and AVX-512 at run time. Without it the crate is `no_std` with `alloc` | |
//! | `exchange` (default) | Reading and writing f-puzzles and its links, and reading sudoku.coach | `serde_json`, `lz-str`, `miniz_oxide` |
//! | `parallel` | A [`Generator`] and [`solve_all`] use the host's thread pool | rayon |
//! | `serde` | Stored forms of games, grids, steps and their parts, checked on reading | serde |
//! | `small` | A smaller WebAssembly module, with the same results. On other targets it does nothing | Some speed in the classic grid's hard steps |

#![no_std]

extern crate alloc;
#[cfg(any(feature = "std", test))]
extern crate std;

mod board;
mod equivalence;
mod error;
mod game;
mod generate;
mod logic;
pub mod proof;
mod rating;
mod search;
#[cfg(feature = "serde")]
mod stored;
mod svg;
mod text;
mod threads;

// Its examples are tests of the umbrella crate, whose paths they use.
#[cfg(not(doctest))]
#[allow(missing_docs, reason = "only rustdoc reads the pages")]
pub mod guide;

pub use bachet_core::{
    Budget, CancelToken, Language, Note, PhraseError, Progress, Reading, Stage, Stopped, TableError,
};
pub use board::alphabet::Alphabet;
pub use board::cell::{Candidate, Cell};
pub use board::constraint::{Breach, Constraint, ConstraintKind, Label};
pub use board::digit::Digit;
pub use board::grid::Grid;
pub use board::house::{House, HouseKind};
pub use board::rules::Rules;
pub use board::set::{CellSet, DigitSet, HouseSet, Members};
pub use equivalence::Automorphism;
pub use error::Error;
pub use game::{Advice, Game, GameOpener};
pub use generate::{Generator, Symmetry, Variant};
pub use logic::contradiction::Contradiction;
pub use logic::deducer::Deducer;
pub use logic::outcome::{Deduction, Hint, Status};
pub use logic::route::Route;
pub use logic::step::Step;
pub use logic::subset::{Subset, SubsetKind};
pub use logic::technique::{Technique, Techniques};
pub use rating::{Difficulty, ExplainerRating, Grade, Grader, Level, Rater, Ratings, Scale};
pub use search::check::Mistake;
pub use search::{Counter, Minimiser, Solution, Solutions, SolveAll, Solver, solve_all};
pub use svg::Svg;
pub use text::{
    Entry, Format, LineAnswer, MAX_LINE_BYTES, ParseError, ParseErrorKind, Phrases, PlainLines,
    Reader, Worded, read_all,
};

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
