//! Partizan subtraction games.

use alloc::sync::Arc;
use alloc::vec::Vec;
use core::fmt;
use core::hash::{Hash, Hasher};
use core::str::FromStr;

use bachet_core::internal::Sort;

use crate::partizan::side::Sides;
use crate::partizan::{Game, Side};
use crate::source::{Source, trimmed};
use crate::{Error, MAX_TAKES, ParseError};

/// A subtraction game in which each player has a set of their own. A position is the size of a heap.
///
/// ```
/// use bachet_combinatorial_games::Budget;
/// use bachet_combinatorial_games::partizan::{Solver, Store, Subtraction};
///
/// let mut store = Store::new();
/// let mut solver = Solver::new(Subtraction::new([1, 2], [1, 3])?);
/// let value = solver.value(&mut store, &5, &Budget::unlimited())?;
/// assert_eq!(store.expression(&value)?.as_str(), "^^*");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Subtraction(Sides<Vec<u64>>);

impl Subtraction {
    /// The game in which Left takes a member of `left` from the heap, and Right a member of `right`.
    ///
    /// # Errors
    ///
    /// If a set holds 0, or lists more than [`MAX_TAKES`] numbers.
    pub fn new(
        left: impl IntoIterator<Item = u64>,
        right: impl IntoIterator<Item = u64>,
    ) -> Result<Self, Error> {
        Ok(Self(Sides([sorted(left)?, sorted(right)?])))
    }

    /// What `side` may take, in increasing order.
    pub fn takes(&self, side: Side) -> &[u64] {
        &self.0[side]
    }
}

fn sorted(takes: impl IntoIterator<Item = u64>) -> Result<Vec<u64>, Error> {
    let mut takes: Vec<u64> = takes.into_iter().take(MAX_TAKES + 1).collect();
    if takes.len() > MAX_TAKES {
        return Err(Error::SetTooLarge);
    }
    takes.arrange();
    takes.dedup();
    if takes.first() == Some(&0) { Err(Error::ZeroInSet) } else { Ok(takes) }
}

impl Game for Subtraction {
    type Position = u64;

    fn options(&self, &size: &u64, side: Side) -> impl IntoIterator<Item = u64> {
        self.takes(side).iter().map_while(move |&take| size.checked_sub(take))
    }

    /// A heap has only the smaller heaps as its positions, so a search would be no quicker than its value.
    fn is_easy(&self, _: &u64) -> bool {
        true
    }
}

/// A heap together with its [`Subtraction`] game, as an [`AnyPosition`](super::AnyPosition) holds it.
///
/// As text it is Left's set, a bar, Right's set, a colon and the size.
///
/// ```
/// use bachet_combinatorial_games::partizan::{Heap, Subtraction};
///
/// let heap: Heap = "1,2|1,3:5".parse()?;
/// assert_eq!(heap, Heap::new(Subtraction::new([1, 2], [1, 3])?, 5));
/// assert_eq!(heap.size(), 5);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Heap {
    game: Arc<Subtraction>,
    size: u64,
}

impl Heap {
    /// A heap of `size` counters in `game`.
    pub fn new(game: Subtraction, size: u64) -> Self {
        Self { game: Arc::new(game), size }
    }

    /// The game that is played on it.
    pub fn game(&self) -> &Subtraction {
        &self.game
    }

    /// How many counters it has.
    pub const fn size(&self) -> u64 {
        self.size
    }
}

/// The heaps of a search nearly always share one game, whose sets may be long, so only the size is hashed.
impl Hash for Heap {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.size.hash(state);
    }
}

/// The game in which each [`Heap`] brings its own sets.
pub(super) struct Heaps;

impl Game for Heaps {
    type Position = Heap;

    fn options(&self, heap: &Heap, side: Side) -> impl IntoIterator<Item = Heap> {
        let sizes = heap.game.options(&heap.size, side).into_iter();
        sizes.map(|size| Heap { game: heap.game.clone(), size })
    }

    fn is_easy(&self, heap: &Heap) -> bool {
        heap.game.is_easy(&heap.size)
    }
}

impl FromStr for Heap {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let source = Source(text);
        let heap = trimmed(text);
        let malformed =
            || source.unexpected(heap, "two sets and the size of a heap, such as 1,2|1,3:5");
        let (sets, size) = heap.split_once(':').ok_or_else(malformed)?;
        let (left, right) = sets.split_once('|').ok_or_else(malformed)?;
        let number = |digits: &str| {
            let digits = digits.trim();
            digits.parse().map_err(|_| source.unexpected(digits, "a number of counters below 2^64"))
        };
        let set = |takes: &str| -> Result<Vec<u64>, ParseError> {
            if takes.trim().is_empty() {
                return Ok(Vec::new());
            }
            takes.split(',').take(MAX_TAKES + 1).map(number).collect()
        };
        let game = Subtraction::new(set(left)?, set(right)?)
            .map_err(|error| source.invalid(sets, error))?;
        Ok(Self::new(game, number(size)?))
    }
}

/// Writes the two sets and the size. It reads back.
impl fmt::Display for Heap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (side, end) in [(Side::Left, "|"), (Side::Right, ":")] {
            for (index, take) in self.game.takes(side).iter().enumerate() {
                write!(f, "{}{take}", if index == 0 { "" } else { "," })?;
            }
            f.write_str(end)?;
        }
        write!(f, "{}", self.size)
    }
}
