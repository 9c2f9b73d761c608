//! Breaking ties at random.

use bachet_core::internal::Rng;

/// An item with the least key, each such item being equally likely.
pub(crate) fn any_least<T, K: Ord>(
    items: impl Iterator<Item = T>,
    key: impl Fn(&T) -> K,
    rng: &mut Rng,
) -> Option<T> {
    let (mut best, mut ties) = (None::<(K, T)>, 0);
    for item in items {
        let key = key(&item);
        ties = match &best {
            Some((least, _)) if key > *least => continue,
            Some((least, _)) if key == *least => ties + 1,
            _ => 1,
        };
        if ties == 1 || rng.below(ties) == 0 {
            best = Some((key, item));
        }
    }
    best.map(|(_, item)| item)
}
