//! N queens, their relatives, and region puzzles. A square is named as in chess, such as `b4`, and ranks count from 1.

mod board;
mod count;
mod find;
mod regions;
mod relatives;
#[cfg(feature = "std")]
mod shards;

pub use self::board::{Board, Check, Draw, MAX_DRAWN_SIZE, Verdict};
pub use self::count::{Count, CountCompletions, PieceTotal, Problem, Total};
pub use self::find::{Complete, Frame, List, MAX_HELD_SIZE, Method, Ranks, Solve, Watch};
pub use self::regions::{
    GenerateRegions, RegionAnswer, RegionExplanation, RegionPuzzle, RegionSquare, RegionStep,
    RegionWriting,
};
pub use self::relatives::{
    Armies, Dominate, Domination, FindArmies, FindCostas, FindNoThree, RelativeVerdict,
};
#[cfg(feature = "std")]
pub use self::shards::{CoreHours, MissingShards, NoTotal, ShardProgress, ShardState};
use crate::subject::subject;

subject! {
    "count" => Count,
    "solve" => Solve,
    "list" => List,
    "complete" => Complete,
    "count-completions" => CountCompletions,
    "watch" => Watch,
    "check" => Check,
    "draw" => Draw,
    "dominate" => Dominate,
    "costas" => FindCostas,
    "no-three" => FindNoThree,
    "peaceable" => FindArmies,
    "regions" => GenerateRegions,
    ; playing bachet::queens::regions::Game
}
