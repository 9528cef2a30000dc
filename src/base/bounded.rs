//! A store that threads share, and that forgets everything when it is full.

use std::sync::{PoisonError, RwLock, RwLockReadGuard};

pub(crate) struct Bounded<T> {
    /// The contents, and about how many bytes they take.
    kept: RwLock<(T, usize)>,
    capacity: usize,
}

impl<T: Default> Bounded<T> {
    pub fn new(capacity: usize) -> Self {
        Self { kept: RwLock::default(), capacity }
    }

    pub fn read(&self) -> ReadGuard<'_, T> {
        ReadGuard(self.kept.read().unwrap_or_else(PoisonError::into_inner))
    }

    /// Adds about so many bytes.
    pub fn keep(&self, bytes: usize, add: impl FnOnce(&mut T)) {
        let mut kept = self.kept.write().unwrap_or_else(PoisonError::into_inner);
        if kept.1 + bytes > self.capacity {
            *kept = Default::default();
        }
        kept.1 += bytes;
        add(&mut kept.0);
    }
}

/// Nothing can be kept until it is dropped.
pub(crate) struct ReadGuard<'a, T>(RwLockReadGuard<'a, (T, usize)>);

impl<T> std::ops::Deref for ReadGuard<'_, T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0.0
    }
}
