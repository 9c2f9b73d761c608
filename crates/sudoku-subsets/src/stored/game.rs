//! A game is stored as its givens and its moves, and read by making them again.
//!
//! A game that has had corner notes begins with a `version`, and each of its changes has a fourth field.
//! The version is a text of two characters, which no givens are.
//!
//! There is one more form, which is read but never written. It has the rules in fields of their own
//! before the givens, the solution after them, and a cell as its row and column. In JSON the keys tell
//! the two apart. In postcard the first form begins with the length of the givens, and this one with
//! 0 for boxes, or with 1 and the number of regions; so that reads as a text of no or one character. In a
//! format whose integers have a fixed width it reads as no text at all, and the caller must say which form it is.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use serde::de::value::{MapAccessDeserializer, SeqAccessDeserializer};
use serde::de::{DeserializeSeed, Error, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Refusal, named, next};
use crate::game::Writing;
use crate::{Budget, Cell, Digit, DigitSet, Game, GameOpener, Grid, Rules};

/// Reading a game proves again that it has one solution, and gives up after some seconds.
const MOST_POSITIONS: u64 = 1_000_000;

#[derive(Serialize, Deserialize)]
#[serde(rename = "Game")]
struct GameForm<Change> {
    #[serde(default, skip_serializing_if = "Option::is_none", serialize_with = "bare")]
    version: Option<String>,
    #[serde(default, skip_serializing)]
    blocks: Option<Blocks>,
    #[serde(default, skip_serializing)]
    diagonals: bool,
    givens: String,
    moves: Vec<Vec<Change>>,
    /// How many of the last moves have been taken back.
    undone: u64,
}

/// The version of a game with corner notes.
const WITH_CORNERS: &str = "v2";

/// A positional format would put a mark before an option, where the reader expects a text.
fn bare<S: Serializer>(version: &Option<String>, to: S) -> Result<S::Ok, S::Error> {
    to.serialize_str(version.as_deref().unwrap_or_default())
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Blocks {
    /// Their height and width.
    Boxes([usize; 2]),
    Regions(Vec<Vec<Position>>),
}

/// What a cell has after a move.
#[derive(Serialize, Deserialize)]
struct Change<C> {
    cell: C,
    entry: Option<Digit>,
    notes: DigitSet,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    corner: Option<DigitSet>,
}

/// The same in a positional format, if the game has no corner notes.
type ShortChange<C> = (C, Option<Digit>, DigitSet);

impl<C> From<ShortChange<C>> for Change<C> {
    fn from((cell, entry, notes): ShortChange<C>) -> Self {
        Self { cell, entry, notes, corner: None }
    }
}

fn lengthened<C>(moves: Vec<Vec<ShortChange<C>>>) -> Vec<Vec<Change<C>>> {
    moves.into_iter().map(|changes| changes.into_iter().map(Change::from).collect()).collect()
}

/// A cell as its row and its column.
#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "[u8; 2]")]
struct Position(Cell);

impl TryFrom<[u8; 2]> for Position {
    type Error = crate::Error;

    fn try_from([row, column]: [u8; 2]) -> Result<Self, Self::Error> {
        Cell::new(row.into(), column.into()).map(Self)
    }
}

/// A cell as its name, or as its [`Position`].
#[derive(Clone, Copy)]
struct EitherCell(Cell);

impl<'de> Deserialize<'de> for EitherCell {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        from.deserialize_any(NameOrPosition).map(Self)
    }
}

struct NameOrPosition;

impl<'de> Visitor<'de> for NameOrPosition {
    type Value = Cell;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a cell such as r1c3")
    }

    fn visit_str<E: Error>(self, name: &str) -> Result<Cell, E> {
        named(name).map_err(E::custom)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, numbers: A) -> Result<Cell, A::Error> {
        Position::deserialize(SeqAccessDeserializer::new(numbers)).map(|Position(cell)| cell)
    }
}

impl Serialize for Game {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let has_corners =
            self.history.moves().flatten().any(|(_, writing)| !writing.corner.is_empty());
        let change = |(index, &Writing { entry, notes, corner })| Change {
            cell: Cell::at(index),
            entry,
            notes,
            corner: has_corners.then_some(corner),
        };
        let version = has_corners.then(|| WITH_CORNERS.into());
        let moves = self.history.moves().map(|writings| writings.map(change).collect());
        let givens = super::givens(self.puzzle());
        let undone = self.history.undone() as u64;
        GameForm { version, blocks: None, diagonals: false, givens, moves: moves.collect(), undone }
            .serialize(to)
    }
}

impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        proved(GameOpener::deserialize(from)?)
    }
}

fn proved<E: Error>(mut opener: GameOpener) -> Result<Game, E> {
    opener.run(&Budget::steps(MOST_POSITIONS)).map_err(E::custom)
}

impl<'de> Deserialize<'de> for GameOpener {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        from.deserialize_struct("Game", &["version", "givens", "moves", "undone"], Fields)
    }
}

struct Fields;

impl<'de> Visitor<'de> for Fields {
    type Value = GameOpener;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a game")
    }

    fn visit_map<A: MapAccess<'de>>(self, fields: A) -> Result<GameOpener, A::Error> {
        let form = GameForm::deserialize(MapAccessDeserializer::new(fields))?;
        form.check(|EitherCell(cell)| cell).map_err(Error::custom)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut fields: A) -> Result<GameOpener, A::Error> {
        let first: String = next(&mut fields)?;
        let blocks = match *first.as_bytes() {
            [] => Blocks::Boxes(next(&mut fields)?),
            [count] => Blocks::Regions(
                fields.next_element_seed(Regions(count.into()))?.unwrap_or_default(),
            ),
            _ => {
                let (version, givens, moves) = if first.len() == WITH_CORNERS.len() {
                    (Some(first), next(&mut fields)?, next(&mut fields)?)
                } else {
                    (None, first, lengthened(next(&mut fields)?))
                };
                let undone = next(&mut fields)?;
                let form =
                    GameForm { version, blocks: None, diagonals: false, givens, moves, undone };
                return form.check(|cell| cell).map_err(Error::custom);
            }
        };
        let rest = next(&mut fields)?;
        game_of_layout(blocks, rest).map_err(Error::custom)
    }
}

/// What follows the blocks in the form that begins with them: whether the diagonals count, the givens, the
/// solution, the moves, and how many of those are undone.
type AfterBlocks = (bool, String, String, Vec<Vec<ShortChange<Position>>>, u64);

fn game_of_layout(blocks: Blocks, rest: AfterBlocks) -> Result<GameOpener, Refusal> {
    let (diagonals, givens, _solution, moves, undone) = rest;
    let moves = lengthened(moves);
    let form = GameForm { version: None, blocks: Some(blocks), diagonals, givens, moves, undone };
    form.check(|Position(cell)| cell)
}

impl Game {
    /// Opens a game that was stored as a `layout::Game`, from a positional format such as bincode. From postcard,
    /// and from any format that names its fields, such a game also opens as a plain `Game`.
    ///
    /// ```
    /// use bachet_sudoku_subsets::Game;
    ///
    /// #[derive(serde::Deserialize)]
    /// struct OldSave {
    ///     #[serde(deserialize_with = "Game::deserialize_layout_game")]
    ///     game: Game,
    /// }
    /// ```
    ///
    /// # Errors
    ///
    /// If the data are no such game.
    pub fn deserialize_layout_game<'de, D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let (blocks, diagonals, givens, solution, moves, undone) = Deserialize::deserialize(from)?;
        let rest = (diagonals, givens, solution, moves, undone);
        proved(game_of_layout(blocks, rest).map_err(Error::custom)?)
    }
}

/// So many regions, whose number has been read.
struct Regions(usize);

impl<'de> DeserializeSeed<'de> for Regions {
    type Value = Vec<Vec<Position>>;

    fn deserialize<D: Deserializer<'de>>(self, from: D) -> Result<Self::Value, D::Error> {
        from.deserialize_tuple(self.0, self)
    }
}

impl<'de> Visitor<'de> for Regions {
    type Value = Vec<Vec<Position>>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("regions")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut regions: A) -> Result<Self::Value, A::Error> {
        (0..self.0).map(|_| next(&mut regions)).collect()
    }
}

impl<C: Copy> GameForm<Change<C>> {
    fn check(self, cell_of: impl Fn(C) -> Cell) -> Result<GameOpener, Refusal> {
        if self.version.as_ref().is_some_and(|version| version != WITH_CORNERS) {
            return Err("the game was stored by a later release".into());
        }
        let mut opener = GameOpener::new(&self.puzzle()?);
        let game = &mut opener.game;
        let written = |change: &Change<C>| {
            let cell = cell_of(change.cell);
            let writing = Writing {
                entry: change.entry,
                notes: change.notes,
                corner: change.corner.unwrap_or_default(),
            };
            game.admit(cell, writing).map(|()| (cell.index(), writing))
        };
        let moves = self.moves.iter().map(|changes| changes.iter().map(written).collect());
        let moves = moves.collect::<Result<_, _>>()?;
        game.history.replay(moves, self.undone)?;
        Ok(opener)
    }

    fn puzzle(&self) -> Result<Grid, Refusal> {
        let rules = match &self.blocks {
            None => return super::puzzle(&self.givens),
            &Some(Blocks::Boxes([height, width])) => Rules::boxes(height, width)?,
            Some(Blocks::Regions(regions)) => {
                Rules::jigsaw(regions.iter().map(|cells| cells.iter().map(|cell| cell.0)))?
            }
        };
        let rules = if self.diagonals { rules.with_diagonals() } else { rules };
        Ok(Grid::with_rules(&rules, &super::digits(&self.givens, &rules)?)?)
    }
}
