//! The partizan games that come ready made.

mod domineering;
mod hackenbush;
mod subtraction;
mod toads;

pub use self::domineering::Domineering;
pub use self::hackenbush::{Colour, Drawing, Hackenbush};
pub use self::subtraction::Subtraction;
pub use self::toads::{Row, ToadsAndFrogs};
