//! Combinatorial games. A value goes as its expression, such as `{3|1}`, and heaps count from 1.

mod classic;
mod dialogue;
mod heaps;
mod nim;
mod played;
mod position;
mod value;

pub use self::classic::{Bite, ClassicSolution, Leaves};
pub use self::dialogue::{Party, Remark};
pub use self::heaps::{
    FindPeriod, Genus, GrundyValues, HeapSolution, Period, Quotient, SolveHeaps, Tabulate,
};
pub use self::nim::{ChooseNimMove, DrawNim, HeapMove, NimSolution, SolveNim};
pub use self::played::{Choice, Played};
pub use self::position::{
    Decide, Decision, DrawPosition, FindWinningMove, ListMoves, Moves, Position, PositionSolution,
    SolvePosition, Start,
};
pub use self::value::{
    Compare, Comparison, Describe, Description, DrawThermograph, Evaluate, Evaluated, Figures,
    ListOptions, LoopyFigures, Options, Relation, ShortFigures, written,
};
use crate::subject::subject;

subject! {
    "evaluate" => Evaluate,
    "describe" => Describe,
    "compare" => Compare,
    "options" => ListOptions,
    "thermograph" => DrawThermograph,
    "solve-position" => SolvePosition,
    "outcome" => Decide,
    "winning-move" => FindWinningMove,
    "moves" => ListMoves,
    "draw-position" => DrawPosition,
    "nim" => SolveNim,
    "nim-move" => ChooseNimMove,
    "draw-nim" => DrawNim,
    "solve" => SolveHeaps,
    "values" => Tabulate,
    "period" => FindPeriod,
}
