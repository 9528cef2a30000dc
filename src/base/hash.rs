//! A hash that is the same on every machine and in every version.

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

    /// Hashes counts that a puzzle may leave out.
    pub fn counts(&mut self, counts: impl IntoIterator<Item = Option<u32>>) {
        self.numbers(counts.into_iter().map(|count| count.map_or(u64::MAX, u64::from)));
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

/// Scrambles two numbers into one, by SplitMix64's last step. A sum of these is a hash that ignores their order.
pub(crate) fn mixed(first: u64, second: u64) -> u64 {
    let mut state = first.wrapping_mul(0x9e37_79b9_7f4a_7c15).wrapping_add(second).wrapping_add(1);
    state = (state ^ (state >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    state = (state ^ (state >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    state ^ (state >> 31)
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
