//! A list that can be filled without a hard branch.

use alloc::vec::Vec;

/// The search's choices are close to coin tosses, so a branch on each would often be mispredicted.
/// Items are written whether wanted or not, and only the length depends on the choice.
#[derive(Default)]
pub(super) struct Stack<T> {
    len: usize,
    slots: Vec<T>,
}

impl<T: Copy + Default> Stack<T> {
    /// Starts again with those of `items` that are wanted.
    #[inline(always)]
    pub(super) fn select(&mut self, items: &[T], wanted: impl Fn(T) -> bool) {
        let mut writer = self.rewrite(items.len());
        for &item in items {
            writer.push_if(wanted(item), item);
        }
    }

    /// Starts again, with room for `room` items.
    #[inline(always)]
    pub(super) fn rewrite(&mut self, room: usize) -> Writer<'_, T> {
        self.len = 0;
        self.resume(room)
    }

    /// Goes on, with room for `room` items in all.
    #[inline(always)]
    pub(super) fn resume(&mut self, room: usize) -> Writer<'_, T> {
        if self.slots.len() <= room {
            self.slots.resize(room + 1, T::default());
        }
        Writer { len: self.len, slots: &mut self.slots, home: &mut self.len }
    }

    #[inline(always)]
    pub(super) fn items(&self) -> &[T] {
        &self.slots[..self.len]
    }
}

/// Keeps the length in a register while a loop fills the stack.
pub(super) struct Writer<'a, T> {
    len: usize,
    slots: &'a mut [T],
    home: &'a mut usize,
}

impl<T: Copy> Writer<'_, T> {
    #[inline(always)]
    pub(super) fn push_if(&mut self, wanted: bool, item: T) {
        self.slots[self.len] = item;
        self.len += usize::from(wanted);
    }

    /// The item at `index`, for reading the stack as a queue while it grows.
    #[inline(always)]
    pub(super) fn get(&self, index: usize) -> Option<T> {
        (index < self.len).then(|| self.slots[index])
    }
}

impl<T> Drop for Writer<'_, T> {
    #[inline(always)]
    fn drop(&mut self) {
        *self.home = self.len;
    }
}
