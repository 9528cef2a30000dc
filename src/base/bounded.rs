//! A cache that threads share, and that is emptied when it is full.

use std::sync::{PoisonError, RwLock, RwLockReadGuard};

#[derive(Default)]
struct Kept<T> {
    contents: T,
    /// About how much memory the contents take.
    bytes: usize,
}

pub(crate) struct Bounded<T> {
    kept: RwLock<Kept<T>>,
    /// In bytes.
    capacity: usize,
}

impl<T: Default> Bounded<T> {
    pub fn new(capacity: usize) -> Self {
        Self { kept: RwLock::default(), capacity }
    }

    pub fn read(&self) -> ReadGuard<'_, T> {
        ReadGuard(self.kept.read().unwrap_or_else(PoisonError::into_inner))
    }

    /// Lets `add` put in something of about so many bytes, after emptying the cache if that would not fit.
    pub fn keep(&self, bytes: usize, add: impl FnOnce(&mut T)) {
        let mut kept = self.kept.write().unwrap_or_else(PoisonError::into_inner);
        if kept.bytes + bytes > self.capacity {
            *kept = Kept::default();
        }
        kept.bytes += bytes;
        add(&mut kept.contents);
    }
}

/// Nothing can be kept until it is dropped.
pub(crate) struct ReadGuard<'a, T>(RwLockReadGuard<'a, Kept<T>>);

impl<T> std::ops::Deref for ReadGuard<'_, T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0.contents
    }
}
