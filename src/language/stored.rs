//! The most used built-in phrasebooks, loaded at build time and stored in postcard's format. Loading one from its YAML takes
//! several times as long as all the rest of a `parlor solve`.
//!
//! This folder is compiled twice: into `build.rs`, which writes the stored files, and into the library, which includes
//! them. `build.rs` sets `cfg(after_build_script)`, so that is set only in the library.

use crate::language::phrasebook::Phrasebook;
use crate::language::phrasebook::files::File;

/// What `build.rs` writes to `OUT_DIR` for a phrasebook: the phrasebook itself, and its files without their phrases.
#[cfg(not(after_build_script))]
pub(crate) fn encode(book: &Phrasebook, mut files: Vec<File>) -> postcard::Result<[Vec<u8>; 2]> {
    for file in &mut files {
        if let crate::base::yaml::Value::Map(entries) = &mut file.root.value {
            entries.retain(|(key, _)| key.as_str() != Some("phrases"));
        }
    }
    Ok([postcard::to_allocvec(book)?, postcard::to_allocvec(&files)?])
}

/// None for a phrasebook that is not stored.
pub(super) fn decode(name: &str) -> Option<Phrasebook> {
    read(name, "")
}

/// The files of a stored phrasebook, in order, with all that they declare but without their phrases.
pub(super) fn declarations(name: &str) -> Option<Vec<File>> {
    read(name, ".files")
}

#[cfg(all(after_build_script, not(target_arch = "wasm32")))]
fn read<T: serde::de::DeserializeOwned>(name: &str, ending: &str) -> Option<T> {
    macro_rules! stored {
        ($($file:literal),*) => {
            [$(($file, include_bytes!(concat!(env!("OUT_DIR"), "/", $file)))),*]
        };
    }
    static FILES: [(&str, &[u8]); 8] =
        stored!("parlor", "parlor.files", "code", "code.files", "knights", "knights.files", "caskets", "caskets.files");
    let (_, bytes) = FILES.iter().find(|(file, _)| file.strip_suffix(ending) == Some(name))?;
    Some(postcard::from_bytes(bytes).expect("the build stored it"))
}

/// The page loads the YAML instead, which is less to download.
#[cfg(any(not(after_build_script), target_arch = "wasm32"))]
fn read<T>(_name: &str, _ending: &str) -> Option<T> {
    None
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::language::phrasebook::SENTENCE;
    use crate::language::phrasebook::fields::Faults;
    use crate::language::phrasebook::files::{STORED_BOOKS, with_includes};
    use crate::language::phrasebooks::Phrasebooks;
    use crate::language::setup::{Setup, SourceFile, Theme};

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
            let expected = parses(&Phrasebook::load(None, &with_includes(name, &mut faults), None, None, &mut faults));
            assert!(expected.iter().filter(|parse| parse.starts_with("Ok")).count() > 30, "{name}");
            assert_eq!(parses(&decode(name).unwrap()), expected, "{name}");
        }
    }

    #[test]
    fn a_stored_phrasebook_that_a_user_adds_to_reads_as_all_the_yaml_does() {
        let theme = Theme {
            boxes: ["white", "blue", "black"].map(String::from).into(),
            container: "urn".into(),
            prize: "key".into(),
        };
        let phrases = include_str!("../../examples/phrases.yaml");
        for more in [
            "",
            "  - {id: also-empty, kind: property, match: empty, means: 'x => false(x)'}",
            "  - {id: empty, replaces: true, kind: property, match: 'empty|void', means: 'x => false(x)'}",
            "spellings: {contains: holds}",
            "fragments: {except: barring}",
            "fragments: {of_my_own: barring}",
        ] {
            let source = SourceFile { name: "own.yaml".into(), text: format!("{phrases}{more}") };
            let mut faults = Faults::default();
            let mut files = with_includes("parlor", &mut faults);
            files.extend(File::parse(&source, &mut faults));
            let expected = parses(&Phrasebook::load(None, &files, Some(&theme), None, &mut faults));
            let setup = Setup { phrasebooks: vec![source], theme: Some(theme.clone()), ..Setup::default() };
            let (phrasebooks, found) = Phrasebooks::with_faults(&setup);
            assert_eq!(found, faults.into_sorted(), "{more}");
            assert!(parses(phrasebooks.built_in("parlor")) == expected, "{more}");
        }
    }
}
