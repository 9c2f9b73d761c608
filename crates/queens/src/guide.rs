#![doc = include_str!("../guide/queens.links.md")]
#![doc = include_str!("../guide/queens.md")]

#[doc = include_str!("../guide/cluster.links.md")]
#[doc = include_str!("../guide/cluster.md")]
pub mod cluster {}

#[doc = include_str!("../guide/shard-format.links.md")]
#[doc = include_str!("../guide/shard-format.md")]
pub mod shard_format {}

#[doc = include_str!("../guide/tables.md")]
pub mod tables {}
