//! The most used built-in phrasebooks, loaded at build time and stored in postcard's format. Loading one from its YAML takes
//! several times as long as all the rest of a `parlor solve`.
//!
//! This folder is compiled twice: into `build.rs`, which writes the stored files, and into the library, which includes
//! them. `build.rs` sets `cfg(after_build_script)`, so that is set only in the library.

use crate::language::phrasebook::Phrasebook;

/// What `build.rs` writes to `OUT_DIR`, under the phrasebook's name.
#[cfg(not(after_build_script))]
pub(crate) fn encode(book: &Phrasebook) -> postcard::Result<Vec<u8>> {
    postcard::to_allocvec(book)
}

/// None for a phrasebook that is not stored.
#[cfg(all(after_build_script, not(target_arch = "wasm32")))]
pub(super) fn decode(name: &str) -> Option<Phrasebook> {
    let bytes: &[u8] = match name {
        "parlor" => include_bytes!(concat!(env!("OUT_DIR"), "/parlor")),
        "code" => include_bytes!(concat!(env!("OUT_DIR"), "/code")),
        "knights" => include_bytes!(concat!(env!("OUT_DIR"), "/knights")),
        "caskets" => include_bytes!(concat!(env!("OUT_DIR"), "/caskets")),
        _ => return None,
    };
    Some(postcard::from_bytes(bytes).expect("the build stored it"))
}

/// The page loads the YAML instead, which is less to download.
#[cfg(any(not(after_build_script), target_arch = "wasm32"))]
pub(super) fn decode(_name: &str) -> Option<Phrasebook> {
    None
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::language::phrasebook::SENTENCE;
    use crate::language::phrasebook::fields::Faults;
    use crate::language::phrasebook::files::{File, Gatherer, STORED_BOOKS};

    /// How the first example of each phrase is read.
    fn parses(book: &Phrasebook) -> Vec<String> {
        let mut parses = Vec::new();
        for phrase in &book.phrases {
            let Some(example) = phrase.examples.first() else { continue };
            parses.push(match book.whole_kind(phrase.kind) {
                SENTENCE => format!("{:?}", book.read(&example.text, &book.lexicon, &[])),
                kind => format!("{:?}", book.trees(&example.text, &book.lexicon, kind)),
            });
        }
        parses
    }

    #[test]
    fn a_stored_phrasebook_reads_as_its_yaml_does() {
        for name in STORED_BOOKS {
            let mut faults = Faults::default();
            let mut gatherer = Gatherer::new(None);
            gatherer.add(File::built_in(name, &mut faults).unwrap(), &mut faults);
            let expected = parses(&Phrasebook::load(&gatherer.files, None, None, &mut faults));
            assert!(expected.iter().filter(|parse| parse.starts_with("Ok")).count() > 30, "{name}");
            assert_eq!(parses(&decode(name).unwrap()), expected, "{name}");
        }
    }
}
