//! The value of a loopy game, as its two sides.

use bachet_core::named_enum;

use super::graph::{Graph, ROOT};
use super::stopper::{Survival, onside};
use crate::Error;
use crate::partizan::Outcome;
use crate::partizan::Side::{self, Left, Right};
use crate::partizan::side::Sides;

named_enum! {
    /// How a loopy game ends for the player who starts it.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
    pub enum Fate {
        /// The opponent can win.
        Loss = "loss",
        /// Neither can win, so play goes on for ever.
        Draw = "draw",
        /// The player can win.
        Win = "win",
    }
    impl stored;
}

/// The value of a game in which play may go on for ever, which is a draw.
///
/// A **stopper** is a game in which the players cannot go on for ever by turns, from any of its positions.
/// One of them may still make endless moves in a row, which matters in a sum. Stoppers have canonical forms,
/// as short games do. Any other game is held as two stoppers: its **onside**, which it equals if draws are
/// counted as Left's, and its **offside**, if they are Right's. So `==` is equality of games.
///
/// A [`Store`](crate::partizan::Store) adds, negates and compares these values, reads and writes them, and converts them
/// to and from short ones. Unlike a short value, a loopy one may be taken to any other store.
///
/// ```
/// use bachet_combinatorial_games::partizan::{Fate, Loopy, Side, Store};
///
/// let mut store = Store::new();
/// assert_eq!(store.add_loopy(&Loopy::over(), &Loopy::over())?, Loopy::over());
/// let sum = store.add_loopy(&Loopy::over(), &Loopy::under())?;
/// assert_eq!((sum.onside(), sum.offside()), (Loopy::over(), Loopy::under()));
/// assert_eq!(sum.fate(Side::Left), Fate::Draw);
/// # Ok::<(), bachet_combinatorial_games::Error>(())
/// ```
///
/// No game may have more than [`MAX_LOOPY_POSITIONS`](crate::partizan::MAX_LOOPY_POSITIONS). A few games have sides that
/// are not stoppers, and the call that would make one fails with [`Error::SidesNotStoppers`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Loopy {
    /// The canonical stopper that it equals if the draws are given to each player.
    sides: Sides<Graph>,
}

impl Loopy {
    /// {on|}: Left can always move. It is greater than every short game.
    pub fn on() -> Self {
        Self::of_stopper(Graph::of(&[[&[0], &[]]]))
    }

    /// {|off}, the negative of [`on`](Self::on).
    pub fn off() -> Self {
        Self::of_stopper(Graph::of(&[[&[], &[0]]]))
    }

    /// {0|over}: greater than every short infinitesimal, and less than every positive number.
    pub fn over() -> Self {
        Self::of_stopper(Graph::of(&[[&[1], &[0]], [&[], &[]]]))
    }

    /// {under|0}, the negative of [`over`](Self::over).
    pub fn under() -> Self {
        Self::of_stopper(Graph::of(&[[&[0], &[1]], [&[], &[]]]))
    }

    /// {upon|∗}: the sum of all the powers of up.
    pub fn upon() -> Self {
        Self::of_stopper(Graph::of(&[[&[0], &[1]], [&[2], &[2]], [&[], &[]]]))
    }

    /// {dud|dud}, the deathless universal draw: both players can always move.
    pub fn dud() -> Self {
        Self::on().with_offside_of(&Self::off())
    }

    /// Whether it equals a stopper, so that on its own it cannot be drawn.
    pub fn is_stopper(&self) -> bool {
        self.sides[Left] == self.sides[Right]
    }

    /// The stopper that it equals if Left wins all draws.
    #[must_use]
    pub fn onside(&self) -> Self {
        Self::of_stopper(self.sides[Left].clone())
    }

    /// The stopper that it equals if Right wins all draws.
    #[must_use]
    pub fn offside(&self) -> Self {
        Self::of_stopper(self.sides[Right].clone())
    }

    /// How the game ends for `starter`, if both play perfectly.
    pub fn fate(&self, starter: Side) -> Fate {
        // Play in a stopper on its own always ends, so each side has a winner.
        if !self.sides[starter].is_won_by_starting(starter) {
            Fate::Loss
        } else if self.sides[starter.other()].is_won_by_starting(starter) {
            Fate::Win
        } else {
            Fate::Draw
        }
    }

    /// Who wins, or `None` if it is a draw when one of the players starts.
    ///
    /// ```
    /// use bachet_combinatorial_games::partizan::{Loopy, Outcome};
    ///
    /// assert_eq!(Loopy::on().outcome(), Some(Outcome::Left));
    /// assert_eq!(Loopy::dud().outcome(), None);
    /// # Ok::<(), bachet_combinatorial_games::Error>(())
    /// ```
    pub fn outcome(&self) -> Option<Outcome> {
        let fates = Side::BOTH.map(|starter| self.fate(starter));
        let wins = Sides(fates.map(|fate| fate == Fate::Win));
        if fates.contains(&Fate::Draw) { None } else { Some(Outcome::of_starts(wins)) }
    }

    /// The game that is this canonical `stopper`.
    fn of_stopper(stopper: Graph) -> Self {
        Self { sides: Sides([stopper.clone(), stopper]) }
    }

    /// The game of a graph that is known to be a canonical stopper, but is in no particular order.
    pub(super) async fn of_canonical(stopper: &Graph) -> Self {
        Self::of_stopper(stopper.in_order().await)
    }

    /// The game whose onside is that of Left's graph, and whose offside is that of Right's.
    pub(super) async fn of_graphs(graphs: &Sides<Graph>) -> Result<Self, Error> {
        let on = onside(&graphs[Left]).await?;
        if graphs[Left] == graphs[Right] && graphs[Left].is_stopper().await {
            return Ok(Self::of_stopper(on));
        }
        let negative_of_off = onside(&graphs[Right].negative()).await?;
        Ok(Self { sides: Sides([on, negative_of_off.negative().in_order().await]) })
    }

    /// The game with the onside of this one and the offside of `other`, which must not be the greater.
    pub(in crate::partizan) fn with_offside_of(&self, other: &Self) -> Self {
        Self { sides: Sides([self.sides[Left].clone(), other.sides[Right].clone()]) }
    }

    /// The stopper that it equals if `favoured` wins all draws.
    pub(in crate::partizan) fn side(&self, favoured: Side) -> &Graph {
        &self.sides[favoured]
    }

    pub(super) async fn negative(&self) -> Self {
        let on = self.sides[Right].negative().in_order().await;
        let off = self.sides[Left].negative().in_order().await;
        Self { sides: Sides([on, off]) }
    }

    pub(super) async fn plus(&self, other: &Self) -> Result<Self, Error> {
        let sum = |side| self.sides[side].plus(&other.sides[side]);
        Self::of_graphs(&Sides([sum(Left)?, sum(Right)?])).await
    }

    pub(in crate::partizan) async fn is_at_least(&self, other: &Self) -> Result<bool, Error> {
        for side in Side::BOTH {
            let survival = Survival::of(&self.sides[side], &other.sides[side]).await?;
            if !survival.is_at_least(ROOT, ROOT) {
                return Ok(false);
            }
        }
        Ok(true)
    }
}
