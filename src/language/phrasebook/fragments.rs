//! The named pieces of regex that patterns use as `<name>`.

use rustc_hash::FxHashMap;

use crate::language::meaning::Mistake;

/// A fragment may use earlier ones twice, so a few lines can stand for gigabytes. These bound the bytes that
/// fragments put into one regex, and into all of them.
const MAX_BYTES_IN_ONE: usize = 100_000;
const MAX_BYTES_IN_ALL: usize = 16_000_000;

#[derive(Default)]
pub(crate) struct Fragments {
    expanded: FxHashMap<String, String>,
    bytes_put_in: usize,
}

impl Fragments {
    pub fn define(&mut self, name: String, regex: &str) -> Result<(), Mistake> {
        match self.expand(regex) {
            Ok(expanded) => {
                self.expanded.insert(name, expanded);
                Ok(())
            }
            Err(mistake) => {
                // A stand-in, so that those that use it do not repeat the fault.
                self.expanded.insert(name, "fragment".to_owned());
                Err(mistake)
            }
        }
    }

    /// The regex with each `<fragment>` put in.
    pub fn expand(&mut self, regex: &str) -> Result<String, Mistake> {
        let past = |limit: String| Mistake { offset: 0, message: format!("fragments are past the limit of {limit}") };
        let mut parts = regex.split('<');
        let mut expanded = parts.next().unwrap_or("").to_owned();
        let earlier = self.bytes_put_in;
        for part in parts {
            let known = part.split_once('>').and_then(|(name, after)| Some((self.expanded.get(name)?, after)));
            // In `(?<name>…)` and `(?P<name>…)`, the brackets are the regex's own.
            let names_a_group = expanded.ends_with("(?") || expanded.ends_with("(?P");
            let Some((fragment, after)) = known.filter(|_| !names_a_group) else {
                expanded.extend(["<", part]);
                continue;
            };
            self.bytes_put_in += fragment.len();
            if self.bytes_put_in - earlier > MAX_BYTES_IN_ONE {
                return Err(past(format!("{} kB in one regex", MAX_BYTES_IN_ONE / 1_000)));
            }
            if self.is_past_limit() {
                return Err(past(format!("{} MB in one phrasebook", MAX_BYTES_IN_ALL / 1_000_000)));
            }
            expanded.extend(["(?:", fragment, ")", after]);
        }
        Ok(expanded)
    }

    pub fn is_past_limit(&self) -> bool {
        self.bytes_put_in > MAX_BYTES_IN_ALL
    }
}
