//! What the page is to show.

use std::collections::BTreeMap;
use std::fmt::Display;

use serde::Serialize;

/// Only `picture` is markup. The page shows all the rest as plain text.
#[derive(Default, Serialize)]
pub(crate) struct View {
    /// An SVG document from one of the libraries.
    pub(crate) picture: String,
    /// The accessible name of each cell of the picture that can be chosen, row by row.
    pub(crate) cells: Vec<Vec<String>>,
    /// The state of play, which a screen reader says whenever it changes.
    pub(crate) status: String,
    /// The language of the status, if it is not English.
    pub(crate) language: Option<&'static str>,
    /// What may be too long, or change too fast, to be read aloud.
    pub(crate) detail: String,
    /// What the hint button does next, once it has been pressed.
    pub(crate) next_hint: Option<&'static str>,
    /// The keys of the number pad.
    pub(crate) keys: Vec<String>,
    pub(crate) facts: Vec<Fact>,
    /// The value and the label of each option, by the name of the menu.
    pub(crate) menus: BTreeMap<&'static str, Vec<[String; 2]>>,
    /// Whether an action would do anything, for those that may not.
    pub(crate) enabled: BTreeMap<&'static str, bool>,
    /// To be kept, and sent back in the event `open` on the next visit.
    pub(crate) saved: Option<String>,
    pub(crate) progress: Option<String>,
    pub(crate) error: Option<String>,
}

#[derive(Default, Serialize)]
pub(crate) struct Fact {
    pub(crate) name: String,
    pub(crate) text: String,
    /// For a property, whether it holds.
    pub(crate) holds: Option<bool>,
    /// Whether the event `show`, with this name, would mark it in the picture.
    pub(crate) can_show: bool,
}

impl Fact {
    pub(crate) fn new(name: impl Display, text: impl Display) -> Self {
        Self { name: name.to_string(), text: text.to_string(), ..Self::default() }
    }
}

/// A menu of names that the libraries can parse again.
pub(crate) fn menu(members: &[impl Display]) -> Vec<[String; 2]> {
    members.iter().map(|member| [member.to_string(), member.to_string()]).collect()
}

/// The names of the cells of a square picture.
pub(crate) fn cells(size: usize, name: impl Fn(usize, usize) -> String) -> Vec<Vec<String>> {
    (0..size).map(|row| (0..size).map(|column| name(row, column)).collect()).collect()
}
