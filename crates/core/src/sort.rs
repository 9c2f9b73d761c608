//! Sorting that keeps a WebAssembly module small.
//!
//! The standard library's sorts take some kilobytes of code for each type and key that they are used with. In a
//! module that a page must download, they would be a tenth of the whole. So plain sorts stand in for them there.

/// Sorts for any list whose sorting is not where the time goes. The order is the same on every platform.
pub trait Sort<T> {
    /// Puts the least first. Items that are equal must be alike in all ways.
    fn arrange(&mut self)
    where
        T: Ord;

    /// Puts the least `key` first, and keeps the order of items whose keys are equal.
    fn arrange_by_key<Key: Ord>(&mut self, key: impl FnMut(&T) -> Key);
}

impl<T> Sort<T> for [T] {
    #[inline]
    fn arrange(&mut self)
    where
        T: Ord,
    {
        #[cfg(target_family = "wasm")]
        tiny_sort::unstable::sort(self);
        #[cfg(not(target_family = "wasm"))]
        self.sort_unstable();
    }

    #[inline]
    fn arrange_by_key<Key: Ord>(&mut self, key: impl FnMut(&T) -> Key) {
        #[cfg(target_family = "wasm")]
        tiny_sort::stable::sort_by_key(self, key);
        #[cfg(not(target_family = "wasm"))]
        self.sort_by_key(key);
    }
}
