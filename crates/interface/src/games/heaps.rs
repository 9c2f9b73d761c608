//! Games of taking and splitting heaps.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use bachet::combinatorial_games::{
    self as games, Convention, HeapGame, PeriodSearch, Rules, Values, Verdict,
};
use serde::{Deserialize, Serialize};

use super::nim::HeapMove;
use crate::error::Error;
use crate::field::{Name, Text};
use crate::job::{Job, Request};

/// The most Grundy values that are handed over whole.
const MAX_HELD_VALUES: usize = 1 << 26;

/// Who wins a position of a heap game.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct HeapSolution {
    /// For the player to move.
    pub outcome: Name<Verdict>,
    /// The winning moves.
    pub moves: Vec<HeapMove>,
    /// Whether there are more than those.
    pub more_moves: bool,
    /// What it means to move last.
    pub play: Name<Convention>,
    /// The rules.
    pub rules: Text<Rules>,
    /// The Grundy value in normal play.
    pub value: u64,
}

impl HeapSolution {
    /// How many winning moves are listed, unless a caller asks for another number.
    pub const DEFAULT_MOVES: u32 = 10_000;

    /// The report of a `solution`, with at most so many moves.
    pub fn new(
        solution: &games::Solution<'_>,
        rules: Rules,
        play: Convention,
        most_moves: u32,
    ) -> Self {
        let mut winning = solution.winning_moves();
        let report = |played: games::Move| HeapMove {
            leaves: Some(played.leaves().to_vec()),
            ..(&played).into()
        };
        Self {
            outcome: Name(solution.verdict()),
            moves: winning.by_ref().take(most_moves as usize).map(report).collect(),
            more_moves: winning.next().is_some(),
            play: Name(play),
            rules: Text(rules),
            value: solution.value().0,
        }
    }
}

/// Solves a position of a subtraction game, an octal game, Grundy's game or Lasker's Nim.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub struct SolveHeaps {
    /// An octal code such as `0.77`, a subtraction set such as `1,3,4`, or a name such as `kayles`.
    pub rules: Text<Rules>,
    /// The size of each heap.
    pub heaps: Vec<u64>,
    /// In normal play whoever moves last wins, and in misère play they lose.
    pub play: Name<Convention>,
}

impl Request for SolveHeaps {
    type Report = HeapSolution;

    fn start(self) -> Result<Job<Self::Report>, Error> {
        let Self { rules: Text(rules), heaps, play: Name(play) } = self;
        let mut game = HeapGame::new(&rules, heaps, play)?;
        Ok(Job::new(move |budget| {
            Ok(HeapSolution::new(
                &game.solve(budget)?,
                rules.clone(),
                play,
                HeapSolution::DEFAULT_MOVES,
            ))
        }))
    }
}

/// The Grundy values of the first heaps.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct GrundyValues {
    /// The rules.
    pub rules: Text<Rules>,
    /// The value of each heap, from that of size 0.
    pub values: Vec<u64>,
}

/// Finds the Grundy values of the first heaps.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub struct Tabulate {
    /// The rules.
    pub rules: Text<Rules>,
    /// How many heaps, up to 2²⁶.
    pub count: usize,
}

impl Request for Tabulate {
    type Report = GrundyValues;

    fn start(self) -> Result<Job<Self::Report>, Error> {
        if self.count > MAX_HELD_VALUES {
            return Err(Error::bad_input(format!(
                "the count may be at most {MAX_HELD_VALUES}, not {}",
                self.count
            )));
        }
        let mut values = Values::new(&self.rules.0, self.count)?;
        Ok(Job::new(move |budget| {
            values.run(budget)?;
            Ok(GrundyValues {
                rules: self.rules.clone(),
                values: values.iter().map(u64::from).collect(),
            })
        }))
    }
}

/// How the Grundy values of a game repeat.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Period {
    /// The first heap from which they do.
    pub preperiod: u64,
    /// How many heaps apart they are the same.
    pub period: u64,
    /// The rules.
    pub rules: Text<Rules>,
}

impl Period {
    /// The report of the period that those `rules` have.
    pub fn new(found: games::Period, rules: &Rules) -> Self {
        Self { preperiod: found.preperiod(), period: found.period(), rules: Text(rules.clone()) }
    }
}

/// Finds and proves the period of the Grundy values. There is none if it is proved that they never repeat.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub struct FindPeriod {
    /// The rules.
    pub rules: Text<Rules>,
}

impl Request for FindPeriod {
    type Report = Option<Period>;

    fn start(self) -> Result<Job<Self::Report>, Error> {
        let Text(rules) = self.rules;
        let mut search = PeriodSearch::new(&rules)?;
        Ok(Job::new(move |budget| {
            Ok(search.run(budget).into_result()?.map(|found| Period::new(found, &rules)))
        }))
    }
}

/// The genus of a heap, which describes its misère play.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Genus {
    /// The size of the heap.
    pub heap: usize,
    /// The genus as it is written.
    pub genus: String,
    /// Its Grundy value.
    pub value: u64,
    /// Its misère value with no heap of 2 beside it, with one, and so on.
    pub exponents: Vec<u64>,
}

impl Genus {
    /// The report of that `heap`.
    pub fn new(heap: usize, genus: &games::Genus) -> Self {
        let exponents = genus.exponents().map(u64::from).collect();
        Self { heap, genus: genus.to_string(), value: genus.value().0, exponents }
    }
}

/// A misère quotient, which solves misère play for any heaps.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Quotient {
    /// How many classes of positions it has.
    pub order: usize,
    /// How many of those lose.
    pub losing: usize,
    /// The first heap from which the classes repeat.
    pub preperiod: Option<u64>,
    /// How many heaps apart they are the same.
    pub period: Option<u64>,
    /// The last heap that a partial quotient holds for.
    pub up_to_heap: Option<u64>,
    /// The rules.
    pub rules: Text<Rules>,
    /// Its generators and relations.
    pub presentation: String,
    /// The classes that lose.
    pub losing_classes: Vec<String>,
    /// The class of each heap, until they repeat or as far as they are known.
    pub classes: Vec<String>,
}

impl From<&games::Quotient> for Quotient {
    fn from(quotient: &games::Quotient) -> Self {
        let (presentation, period) = (quotient.presentation(), quotient.period());
        let name = |element| presentation.name(element).map(String::from);
        let heaps = period.map_or(u64::MAX, |period| period.preperiod() + period.period());
        let losing_classes = Vec::from_iter(quotient.losing().filter_map(name));
        Self {
            order: quotient.order(),
            losing: losing_classes.len(),
            preperiod: period.map(|period| period.preperiod()),
            period: period.map(|period| period.period()),
            up_to_heap: quotient.up_to_heap(),
            rules: Text(quotient.rules().clone()),
            presentation: presentation.to_string(),
            losing_classes,
            classes: (0..heaps).map_while(|heap| name(quotient.class(heap)?)).collect(),
        }
    }
}
