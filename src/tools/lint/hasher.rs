//! A hasher whose results are the same across runs, machines and versions.

use std::hash::Hasher;

use fnv::FnvHasher;

/// FNV-1a over bytes in a fixed order. The standard library promises neither a stable hasher nor stable input to one.
#[derive(Default)]
pub(crate) struct StableHasher(FnvHasher);

impl StableHasher {
    pub fn bytes(&mut self, bytes: &[u8]) {
        self.0.write(bytes);
    }

    pub fn numbers(&mut self, numbers: impl IntoIterator<Item = u64>) {
        for number in numbers {
            self.bytes(&number.to_le_bytes());
        }
    }

    /// Hashes the words of a text, whatever their letter case and punctuation.
    pub fn words(&mut self, text: &str) {
        let is_separator = |character: char| !character.is_alphanumeric() && character != '?';
        for word in text.split(is_separator).filter(|word| !word.is_empty()) {
            self.bytes(word.to_lowercase().as_bytes());
            self.bytes(b" ");
        }
    }

    pub fn finish(&self) -> u64 {
        self.0.finish()
    }
}

#[cfg(test)]
mod tests {
    use super::StableHasher;

    #[test]
    fn the_hash_is_fnv_1a() {
        let mut hasher = StableHasher::default();
        assert_eq!(hasher.finish(), 0xcbf2_9ce4_8422_2325);
        hasher.bytes(b"foobar");
        assert_eq!(hasher.finish(), 0x8594_4171_f739_67e8);
    }
}
