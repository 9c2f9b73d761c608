#![doc = include_str!("../guide/games.links.md")]
#![doc = include_str!("../guide/games.md")]

#[doc = include_str!("../guide/partizan.links.md")]
#[doc = include_str!("../guide/partizan.md")]
pub mod partizan {}
