//! What a move on a board has done, worked out from the positions before and after it.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec;
use alloc::vec::Vec;

use bachet::combinatorial_games::Board;
use bachet::combinatorial_games::partizan::{AnyPosition, ColouredBoard, Drawing, Square};
use serde::Serialize;

/// A move on a board.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Played {
    /// On a grid: the squares that it covers, or those that a piece goes from and to and shoots at.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub squares: Option<Vec<String>>,
    /// On a graph: the vertex that it takes, from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub vertex: Option<usize>,
    /// In Hackenbush: the edge that it cuts.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub edge: Option<String>,
    /// From a heap: how many it takes.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub take: Option<u64>,
    /// The position after it.
    pub leaves: String,
    /// It, as an order to the player.
    #[serde(skip)]
    pub text: String,
    /// What a player types or presses to make it.
    #[serde(skip)]
    pub keys: Vec<String>,
}

/// A move that a player may choose.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Choice {
    /// The move.
    #[serde(flatten)]
    pub played: Played,
    /// It, as an order to the player.
    pub text: String,
    /// What a player types or presses to make it.
    pub keys: Vec<String>,
}

impl From<Played> for Choice {
    fn from(played: Played) -> Self {
        Self { text: played.text.clone(), keys: played.keys.clone(), played }
    }
}

impl Played {
    /// The move that leads from one position to the other.
    pub fn between(before: &AnyPosition, after: &AnyPosition) -> Self {
        use AnyPosition::*;

        let leaves = after.text().to_string();
        let one_key = |text: String, key: String| Self {
            text,
            keys: vec![key],
            leaves: leaves.clone(),
            ..Self::default()
        };
        match (before, after) {
            (Domineering(before), Domineering(after)) => Self::domino(before, after),
            (Clobber(before), Clobber(after))
            | (NoGo(before), NoGo(after))
            | (Amazons(before), Amazons(after))
            | (Col(before), Col(after))
            | (Snort(before), Snort(after)) => Self::piece(before, after),
            (ColOnGraph(before), ColOnGraph(after))
            | (SnortOnGraph(before), SnortOnGraph(after)) => {
                let vertex = 1 + before
                    .vertices()
                    .zip(after.vertices())
                    .take_while(|(was, is)| was == is)
                    .count();
                Self {
                    vertex: Some(vertex),
                    ..one_key(format!("take vertex {vertex}"), vertex.to_string())
                }
            }
            (Toads(before), Toads(after)) => {
                let is_vacated = |(was, is): (Option<_>, Option<_>)| was.is_some() && is.is_none();
                let square =
                    1 + before.squares().zip(after.squares()).position(is_vacated).unwrap_or(0);
                one_key(format!("leave {leaves}"), square.to_string())
            }
            (Hackenbush(before), Hackenbush(after)) => {
                let edge = cut_edge(before, after);
                Self { edge: Some(edge.clone()), ..one_key(format!("cut {edge}"), edge) }
            }
            (Subtraction(before), Subtraction(after)) => {
                let taken = before.size() - after.size();
                let text = format!("take {taken}, leaving {}", after.size());
                Self { take: Some(taken), ..one_key(text, taken.to_string()) }
            }
            _ => one_key(format!("leave {leaves}"), leaves.clone()),
        }
    }

    fn on_squares(text: String, squares: Vec<String>, leaves: String) -> Self {
        Self { text, keys: squares.clone(), squares: Some(squares), leaves, ..Self::default() }
    }

    /// The laying of a domino.
    pub fn domino(before: &Board, after: &Board) -> Self {
        let covered = before.free_squares().filter(|&(row, column)| !after.is_free(row, column));
        let squares: Vec<String> = covered.map(|(row, column)| square_name(row, column)).collect();
        Self::on_squares(format!("cover {}", squares.join(" and ")), squares, after.to_string())
    }

    /// A piece that is put down or moved, and any arrow that it shoots.
    fn piece(before: &ColouredBoard, after: &ColouredBoard) -> Self {
        let changed = |wanted: fn(Square, Square) -> bool| {
            before.squares().find_map(|(row, column, was)| {
                let is = after.square(row, column);
                (was != is && wanted(was, is)).then(|| square_name(row, column))
            })
        };
        let from =
            changed(|was, is| matches!(was, Square::Piece(_)) && !matches!(is, Square::Piece(_)));
        let to = changed(|_, is| matches!(is, Square::Piece(_)));
        let arrow = changed(|_, is| is == Square::Blocked);
        let squares: Vec<String> = [from, to, arrow].into_iter().flatten().collect();
        let text = match &squares[..] {
            [from, to, arrow] => format!("move {from} to {to} and shoot {arrow}"),
            [from, to] => format!("move {from} to {to}"),
            _ => format!("take {}", squares.concat()),
        };
        Self::on_squares(text, squares, after.to_string())
    }
}

fn square_name(row: usize, column: usize) -> String {
    format!("r{}c{}", row + 1, column + 1)
}

/// Of the edges that are gone, only the one that was cut has an end that still stands.
fn cut_edge(before: &Drawing, after: &Drawing) -> String {
    let stands = |vertex| {
        vertex == 0 || after.edges().iter().any(|&(from, to, _)| vertex == from || vertex == to)
    };
    let mut kept = after.edges().iter().peekable();
    let mut gone = before.edges().iter().filter(|edge| kept.next_if_eq(edge).is_none());
    let cut = gone.find(|&&(from, to, _)| stands(from) || stands(to));
    cut.map_or_else(String::new, |(from, to, colour)| format!("{from}-{to}:{colour}"))
}
