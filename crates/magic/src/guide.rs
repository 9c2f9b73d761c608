#![doc = include_str!("../guide/magic.links.md")]
#![doc = include_str!("../guide/magic.md")]

#[doc = include_str!("../guide/tables.md")]
pub mod tables {}
