//! How a game's stops draw together as a tax on moving rises.

use alloc::vec;
use alloc::vec::Vec;

use bachet_core::internal::Sort;

use super::Dyadic;
use super::Side::{self, Left, Right};
use super::side::Sides;
use crate::Error;

/// The stops of a game when every move is taxed, for each tax from 0 up.
///
/// The left wall begins at the Left stop and the right wall at the Right stop. Each is upright or
/// leans inwards at 45°. They meet at the **temperature**, which says how urgent it is to move, and
/// go on as one mast at the **mean**, which is about what each of many copies of the game is worth.
///
/// ```
/// use bachet_combinatorial_games::partizan::{Side, Store};
///
/// let mut store = Store::new();
/// let game = store.parse("{3|-1}")?;
/// let thermograph = store.thermograph(&game)?;
/// assert_eq!((thermograph.temperature(), thermograph.mean()), (2.into(), 1.into()));
/// assert_eq!(thermograph.wall(Side::Left), [(0.into(), 3.into()), (2.into(), 1.into())]);
/// # Ok::<(), bachet_combinatorial_games::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Thermograph {
    temperature: Dyadic,
    walls: Sides<Vec<(Dyadic, Dyadic)>>,
}

impl Thermograph {
    /// The tax at which the walls meet. A number is colder than 0: minus one over its denominator.
    pub const fn temperature(&self) -> Dyadic {
        self.temperature
    }

    /// The value of the mast.
    pub fn mean(&self) -> Dyadic {
        self.walls[Left].last().map_or(Dyadic::ZERO, |&(_, value)| value)
    }

    /// The tax and the value at 0, at each corner of a wall, and at the foot of the mast.
    pub fn wall(&self, side: Side) -> &[(Dyadic, Dyadic)] {
        &self.walls[side]
    }

    pub(super) fn mast(mean: Dyadic, temperature: Dyadic) -> Self {
        Self { temperature, walls: Sides(Side::BOTH.map(|_| vec![(Dyadic::ZERO, mean)])) }
    }

    /// The thermograph of a game that is no number, from those of its options.
    pub(super) fn from_options(options: &Sides<Vec<Self>>) -> Result<Self, Error> {
        let scaffold = |side: Side| -> Result<Scaffold, Error> {
            let (first, others) = options[side].split_first().ok_or(Error::Overflow)?;
            let mut best = Scaffold::after_move(side, first)?;
            for option in others {
                best = best.max(&Scaffold::after_move(side, option)?)?;
            }
            Ok(best)
        };
        let scaffolds = Sides([scaffold(Left)?, scaffold(Right)?]);
        let temperature = scaffolds[Left].meeting(&scaffolds[Right])?;
        let wall = |side: Side| -> Result<Vec<_>, Error> {
            let corners = scaffolds[side].taxes().take_while(|&tax| tax < temperature);
            let corner = |tax| Ok((tax, signed(side, scaffolds[side].at(tax)?.gain)));
            corners.chain([temperature]).map(corner).collect()
        };
        Ok(Self { temperature, walls: Sides([wall(Left)?, wall(Right)?]) })
    }
}

/// A value as a gain for `side`, or a gain as a value.
fn signed(side: Side, number: Dyadic) -> Dyadic {
    if side == Left { number } else { -number }
}

/// What a player gains by having to move, as the tax rises from 0. The last stretch has no end.
struct Scaffold(Vec<Stretch>);

/// From `tax` on, the gain either stays, or falls as fast as the tax rises.
#[derive(Clone, Copy)]
struct Stretch {
    tax: Dyadic,
    gain: Dyadic,
    falls: bool,
}

impl Scaffold {
    /// The opponent's wall of `option`, less the tax on the move there. Where that wall is upright the
    /// gain falls, and where it leans the opponent's tax makes up for it.
    fn after_move(side: Side, option: &Thermograph) -> Result<Self, Error> {
        let wall = option.wall(side.other());
        let mut scaffold = Self(Vec::new());
        for (corner, &(tax, value)) in wall.iter().enumerate() {
            let falls = wall.get(corner + 1).is_none_or(|&(_, next)| next == value);
            scaffold.push(Stretch { tax, gain: signed(side, value).plus(-tax)?, falls });
        }
        Ok(scaffold)
    }

    /// Adds `stretch`, unless it only continues the last one.
    fn push(&mut self, stretch: Stretch) {
        if self.0.last().is_none_or(|last| last.falls != stretch.falls) {
            self.0.push(stretch);
        }
    }

    fn taxes(&self) -> impl Iterator<Item = Dyadic> {
        self.0.iter().map(|stretch| stretch.tax)
    }

    /// The stretch that goes on from `tax`.
    fn at(&self, tax: Dyadic) -> Result<Stretch, Error> {
        let stretch = self.0[self.0.partition_point(|stretch| stretch.tax <= tax) - 1];
        let gain =
            if stretch.falls { stretch.gain.plus(stretch.tax.plus(-tax)?)? } else { stretch.gain };
        Ok(Stretch { tax, gain, ..stretch })
    }

    /// Each tax at which either has a corner, with the next such tax.
    fn joint_stretches(&self, other: &Self) -> impl Iterator<Item = (Dyadic, Dyadic)> {
        let mut taxes: Vec<Dyadic> =
            self.taxes().chain(other.taxes()).chain([Dyadic::MAX]).collect();
        taxes.arrange();
        taxes.dedup();
        (1..taxes.len()).map(move |next| (taxes[next - 1], taxes[next]))
    }

    /// The better of the two at every tax.
    fn max(&self, other: &Self) -> Result<Self, Error> {
        let mut best = Self(Vec::new());
        for (tax, end) in self.joint_stretches(other) {
            let mut both = [self.at(tax)?, other.at(tax)?];
            both.arrange_by_key(|stretch| (stretch.gain, !stretch.falls));
            let [lower, upper] = both;
            best.push(upper);
            // A falling gain that is on top may sink below a level one before the next corner.
            if upper.falls && !lower.falls {
                let crossing = tax.plus(upper.gain.plus(-lower.gain)?)?;
                if crossing < end {
                    best.push(Stretch { tax: crossing, ..lower });
                }
            }
        }
        Ok(best)
    }

    /// The least tax at which the two players' gains add up to nothing.
    fn meeting(&self, other: &Self) -> Result<Dyadic, Error> {
        for (tax, end) in self.joint_stretches(other) {
            let (own, other) = (self.at(tax)?, other.at(tax)?);
            let gap = own.gain.plus(other.gain)?;
            if gap <= Dyadic::ZERO {
                return Ok(tax);
            }
            // How much more tax closes the gap.
            let rise = match (own.falls, other.falls) {
                (false, false) => continue,
                (true, true) => gap.half()?,
                _ => gap,
            };
            if tax.plus(rise)? <= end {
                return tax.plus(rise);
            }
        }
        Err(Error::Overflow)
    }
}
