//! Pieces of sentences.

use core::fmt::{self, Display};

/// Such as `a, b and c`, if `last_joint` is `" and "`.
pub fn listed(items: &[impl Display], last_joint: &'static str) -> impl Display {
    fmt::from_fn(move |f| {
        items.iter().enumerate().try_for_each(|(at, item)| {
            let joint = if at + 1 == items.len() { last_joint } else { ", " };
            write!(f, "{}{item}", if at == 0 { "" } else { joint })
        })
    })
}
