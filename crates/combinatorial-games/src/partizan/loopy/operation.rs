//! The operations that make a loopy value.

use super::graph::Graph;
use super::value::Loopy;
use crate::Error;
use crate::partizan::side::Sides;

/// One of them, with its operands.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(in crate::partizan) enum Making {
    /// The value of the graph of a short game's canonical form.
    Short(Graph),
    /// The game whose onside is that of Left's graph, and whose offside is that of Right's.
    Simplest(Sides<Graph>),
    Negative(Loopy),
    Sum(Loopy, Loopy),
}

impl Making {
    pub(in crate::partizan) async fn value(self) -> Result<Loopy, Error> {
        match self {
            Self::Short(form) => Ok(Loopy::of_canonical(&form).await),
            Self::Simplest(graphs) => Loopy::of_graphs(&graphs).await,
            Self::Negative(game) => Ok(game.negative().await),
            Self::Sum(first, second) => first.plus(&second).await,
        }
    }
}
