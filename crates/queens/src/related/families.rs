//! Listing and counting by a search that finds one board of each family.
//!
//! A *family* is a board with its turns and mirror images. Such a search is an iterator of steps, as
//! [`search`](crate::find::search) describes, whose witnesses are whole families.

use alloc::vec::Vec;
use core::iter;

use bachet_core::internal::Sort;

use crate::{Budget, Listing, Ways};

/// The different images of one board, in order. There is one at least.
pub(super) struct Family<T>(Vec<T>);

impl<T: Ord> Family<T> {
    pub(super) fn of(images: impl IntoIterator<Item = T>) -> Self {
        let mut images = Vec::from_iter(images);
        images.arrange();
        images.dedup();
        Self(images)
    }

    pub(super) fn first(&self) -> &T {
        &self.0[0]
    }

    /// All its boards, or just the first if only the `fundamental` ones are wanted.
    fn members(mut self, fundamental: bool) -> Vec<T> {
        if fundamental {
            self.0.truncate(1);
        }
        self.0
    }
}

pub(super) fn listing<T: Ord + Send + Sync + 'static>(
    search: impl Iterator<Item = Option<Family<T>>> + Send + Sync + 'static,
    fundamental: bool,
    budget: &Budget,
) -> Listing<T> {
    let boards = search.flat_map(move |family| {
        let members = family.map(|family| family.members(fundamental));
        // A step that found nothing is still a step.
        iter::once(None).chain(members.into_iter().flatten().map(Some))
    });
    Listing::new(boards, budget)
}

pub(super) fn ways<T: Ord>(
    search: impl Iterator<Item = Option<Family<T>>> + Send + Sync + 'static,
    fundamental: bool,
) -> Ways {
    Ways::new(
        search.map(move |family| {
            family.map_or(0, |family| family.members(fundamental).len() as u128)
        }),
    )
}

/// Runs a count to its end.
pub(super) fn total(mut ways: Ways) -> u128 {
    ways.run(&Budget::unlimited())
        .unwrap_or_else(|_| unreachable!("an unlimited budget stops nothing"))
}
