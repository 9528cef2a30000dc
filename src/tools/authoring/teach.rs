//! Teaches a new wording from one sentence that has it, and another that means the same.
//!
//! `alignment` finds what the two share, `draft` turns that into lessons, and `file` writes one. Each is then tried by
//! loading the user's files with it, so what is checked is the very text that will be saved.

mod alignment;
mod draft;
mod english;
mod entry;
mod file;
mod samples;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use serde::Serialize;

use self::alignment::Alignment;
use self::draft::Draft;
use self::file::Addition;
use super::changes::examples;
use super::parse::{lexicon, parse};
use crate::base::diagnostic::{Diagnostic, Fix, Text};
use crate::base::yaml::Node;
use crate::engine::Engine;
use crate::language::phrasebook::chart::Tree;
use crate::language::phrasebook::fields::Faults;
use crate::language::phrasebook::files::File;
use crate::language::phrasebook::reading::Unread;
use crate::language::phrasebook::tokens::Tokens;
use crate::language::phrasebook::{KindId, Phrasebook, SENTENCE};
use crate::language::phrasebooks::{CODE, PARLOR, Phrasebooks};
use crate::language::setup::{Setup, SourceFile};

/// The most words and marks in either sentence.
const MAX_TOKENS: usize = 40;
/// Each lesson that is tried loads the phrasebook again.
const MAX_TRIED: usize = 10;
const MAX_OTHERS: usize = 2;

/// What to teach.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Teaching {
    /// A sentence with the new wording.
    pub sentence: String,
    /// A sentence that means the same, and that is already read.
    pub known: String,
    /// The phrasebook to add the lesson to. Its text is empty if it is new.
    pub into: Option<SourceFile>,
    /// Whether to teach the whole sentence as an idiom, and look for no smaller phrase.
    pub is_idiom: bool,
}

impl Teaching {
    /// One that adds to no file.
    pub fn new(sentence: impl Into<String>, known: impl Into<String>) -> Self {
        Self { sentence: sentence.into(), known: known.into(), ..Self::default() }
    }
}

/// What was taught.
#[derive(Clone, Debug, Default, Serialize)]
#[non_exhaustive]
pub struct Lesson {
    /// False if the sentence meant that already, and there is nothing to add.
    pub is_new: bool,
    /// The scene whose phrasebook it is for, or `code`.
    pub scene: String,
    /// In a few words: `"spins a yarn" as the predicate "lies"`.
    pub summary: String,
    /// The lesson as a phrasebook of its own.
    pub yaml: String,
    /// The text of the file that it was to be added to, with it added.
    #[serde(skip)]
    pub file: String,
    /// Other sentences that now read.
    pub samples: Vec<Sample>,
    /// The summaries of narrower lessons that would also have served.
    pub others: Vec<String>,
}

/// A sentence that a lesson reads.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Sample {
    /// In the new words.
    pub sentence: String,
    /// What it means, in words that were known before.
    pub paraphrase: String,
}

/// Finds the most general lesson that makes two sentences mean the same, and changes no example's meaning.
///
/// ```
/// use parlor::authoring::{Teaching, teach};
///
/// let teaching = Teaching::new("The blue box spins a yarn", "The blue box lies");
/// let lesson = teach(&parlor::Setup::default(), &teaching).unwrap();
/// assert!(lesson.yaml.contains("match: 'spins? a yarn'"));
/// assert_eq!(lesson.samples[0].sentence, "This box does not spin a yarn");
/// ```
pub fn teach(setup: &Setup, teaching: &Teaching) -> Result<Lesson, Vec<Diagnostic>> {
    let into = teaching.into.clone().unwrap_or(SourceFile { name: "the lesson".into(), text: String::new() });
    let engine = Engine::load(&with_file(setup, &into))?;
    let (scene, before) = choose_reader(&engine, &into, teaching)?;
    let (sentence, known) = (teaching.sentence.trim(), teaching.known.trim());
    if before.mean_the_same(sentence, known) {
        return Ok(Lesson { scene, file: into.text, ..Lesson::default() });
    }
    if let Some(present) = before.paraphrase(sentence).filter(|_| !before.rests_on_a_new_name(sentence, known)) {
        let error = Diagnostic::error("teach", "this sentence is already read, and means something else");
        let error = error.pointing(&Text::new(sentence), 0..sentence.len(), format!("it means: {present}"));
        let error = before.taught_in(sentence).into_iter().fold(error, Diagnostic::note);
        return Err(vec![
            error.help("use other words for the new meaning; `parlor parse` shows the phrases that read these"),
        ]);
    }
    let heading = heading(&into, &scene, &engine.phrasebooks.chosen).map_err(|error| vec![error])?;
    let teacher = Teacher { setup, into: &into, heading, scene, before, pair: (sentence.to_owned(), known.to_owned()) };
    teacher.best_lesson(teaching.is_idiom).map_err(|error| vec![error])
}

/// Reads sentences of one kind with one phrasebook.
struct Reader<'a> {
    book: &'a Phrasebook,
    kind: KindId,
}

impl Reader<'_> {
    fn trees(&self, text: &str) -> Result<Vec<Tree>, Unread> {
        // A story's own sentences are read before its cast is known.
        let lexicon = if self.kind == SENTENCE { lexicon(self.book, text, &[]) } else { self.book.lexicon.clone() };
        super::trees(self.book, text, &lexicon, self.kind, &[])
    }

    /// Whether both are read, and have the same meanings.
    fn mean_the_same(&self, one: &str, other: &str) -> bool {
        let book = self.book;
        if self.kind != SENTENCE {
            let terms = |text| {
                Some(
                    self.trees(text)
                        .ok()?
                        .iter()
                        .map(|tree| tree.term.show(&book.language, &book.lexicon.cast))
                        .collect(),
                )
            };
            let data = |text| {
                Some(
                    book.read_data(text, &book.lexicon, self.kind)
                        .ok()?
                        .into_iter()
                        .map(|parse| parse.meaning)
                        .collect(),
                )
            };
            return are_same_sets(terms(one), terms(other)) || are_same_sets(data(one), data(other));
        }
        // A new word with a capital is no name, so the cast comes from the known sentence.
        let lexicon = lexicon(book, other, &[]);
        let meanings =
            |text| Some(book.read_in_scene(text, &lexicon, &[]).ok()?.into_iter().map(|parse| parse.meaning).collect());
        are_same_sets(meanings(one), meanings(other))
    }

    /// Whether a sentence is read only by taking for a name some word with a capital, as in "Yours truly".
    fn rests_on_a_new_name(&self, text: &str, known: &str) -> bool {
        self.kind == SENTENCE && self.book.read_in_scene(text, &lexicon(self.book, known, &[]), &[]).is_err()
    }

    /// What the user's own phrases in a sentence stand for, since its paraphrase keeps their words.
    fn taught_in(&self, text: &str) -> Vec<String> {
        let mut notes = Vec::new();
        for tree in self.trees(text).unwrap_or_default().iter().take(1) {
            tree.visit(&mut |part| {
                let phrase = part.phrase_id().map(|id| &self.book.phrases[id]).filter(|phrase| !phrase.built_in);
                if let Some(same_as) = phrase.and_then(|phrase| phrase.same_as.as_ref()) {
                    notes.push(format!("\"{}\" is read as \"{}\"", &text[part.written.clone()], same_as.text));
                }
            });
        }
        let respelled = self.book.spellings.respelled(text);
        if notes.is_empty() && !text.to_lowercase().starts_with(&respelled) {
            notes.push(format!("its words are read as \"{respelled}\""));
        }
        notes
    }

    fn paraphrase(&self, text: &str) -> Option<String> {
        let tree = self.trees(text).ok()?.into_iter().next()?;
        Some(self.book.paraphrase(&tree, text, &[]))
    }
}

fn are_same_sets<T: PartialEq>(one: Option<Vec<T>>, other: Option<Vec<T>>) -> bool {
    let (Some(one), Some(other)) = (one, other) else { return false };
    one.iter().all(|item| other.contains(item)) && other.iter().all(|item| one.contains(item))
}

/// The setup with this text for the file, which it may have already.
fn with_file(setup: &Setup, file: &SourceFile) -> Setup {
    let mut setup = setup.clone();
    match setup.phrasebooks.iter_mut().find(|known| known.name == file.name) {
        Some(known) => known.text.clone_from(&file.text),
        None if file.text.trim().is_empty() => {}
        None => setup.phrasebooks.push(file.clone()),
    }
    setup
}

/// The scenes that a file says it is for.
fn scenes_of(file: &SourceFile) -> Vec<String> {
    let Some(file) = File::parse(file, &mut Faults::default()) else { return Vec::new() };
    let named = file
        .root
        .get("for")
        .map_or(&[][..], Node::items)
        .iter()
        .chain(file.scene().and_then(|scene| scene.get("name")));
    named.filter_map(Node::as_str).map(str::to_lowercase).collect()
}

/// The first scene and kind that the known sentence is read in: the chosen scene, the file's, or else a likely one.
fn choose_reader<'a>(
    engine: &'a Engine,
    into: &SourceFile,
    teaching: &Teaching,
) -> Result<(String, Reader<'a>), Vec<Diagnostic>> {
    for text in [&teaching.sentence, &teaching.known] {
        let length = Tokens::of_sentence(text, &engine.phrasebook().spellings).list.len();
        if !(1..=MAX_TOKENS).contains(&length) {
            let error = Diagnostic::error("teach", format!("a sentence to teach by has from 1 to {MAX_TOKENS} words"));
            return Err(vec![error.help("give a short one, with just the new wording in it")]);
        }
    }
    let chosen = &engine.phrasebooks.chosen;
    let mut scenes = vec![chosen.clone()];
    if chosen == PARLOR {
        scenes = [scenes_of(into), [PARLOR, CODE, "knights"].map(String::from).into()].concat();
    }
    for scene in scenes {
        let Ok(book) = engine.phrasebooks.book(&scene) else { continue };
        let statement = book.scene.as_ref().map(|_| SENTENCE);
        for kind in [statement, book.kind("story"), book.kind("clue"), book.kind("condition")].into_iter().flatten() {
            let reader = Reader { book, kind };
            if reader.trees(&teaching.known).is_ok() {
                return Ok((scene, reader));
            }
        }
    }
    let mut refusals = parse(engine, &teaching.known, &[]).diagnostics;
    for refusal in &mut refusals {
        refusal.fixes.retain(|fix| !matches!(fix, Fix::Teach { .. } | Fix::AddPhrase(_)));
        refusal.notes.push("this sentence gives the meaning, so it must be in words that are already read".to_owned());
    }
    Err(refusals)
}

/// What a new file starts with. It is an error if the file is for another scene.
fn heading(into: &SourceFile, scene: &str, chosen: &str) -> Result<String, Diagnostic> {
    if !file::can_be_added_to(&into.text) {
        let message = format!("cannot add to {}, which is all in braces or marks the end of a document", into.name);
        return Err(
            Diagnostic::error("teach", message).help("add the lesson to another file, or print it and paste it")
        );
    }
    let is_new = into.text.lines().all(|line| line.trim().is_empty() || line.trim_start().starts_with('#'));
    let mut scenes = scenes_of(into);
    if scenes.is_empty() {
        scenes.push(chosen.to_owned());
    }
    if !is_new && !scenes.iter().any(|name| name == scene) {
        let message = format!("{} is for `{}`, and this lesson is for `{scene}`", into.name, scenes.join("`, `"));
        return Err(Diagnostic::error("teach", message).help("add it to another file"));
    }
    Ok(if scene == PARLOR { "version: 1\n".to_owned() } else { format!("version: 1\nfor: {scene}\n") })
}

struct Teacher<'a> {
    setup: &'a Setup,
    into: &'a SourceFile,
    heading: String,
    scene: String,
    before: Reader<'a>,
    /// The new sentence, and the known one.
    pair: (String, String),
}

impl Teacher<'_> {
    fn best_lesson(&self, is_idiom: bool) -> Result<Lesson, Diagnostic> {
        let (sentence, known) = &self.pair;
        let alignment =
            Alignment::new(self.before.book, sentence, known, &self.before.trees(known).unwrap_or_default());
        let mut drafts = draft::drafts(self.before.book, &alignment, sentence);
        let idiom = draft::idiom(self.before.book, &alignment, self.before.kind, sentence);
        drafts.retain(|draft| self.summary(draft) != self.summary(&idiom));
        if is_idiom || drafts.is_empty() {
            drafts = vec![idiom];
        }
        drafts.truncate(MAX_TRIED);

        let mut first_fault = None;
        let mut drafts = drafts.into_iter();
        while let Some(mut draft) = drafts.next() {
            let mut tried = self.try_safely(&draft);
            // A plural or a denial that will not do is no reason to give the lesson up.
            if tried.is_err() && draft.drop_other_forms() {
                tried = self.try_safely(&draft);
            }
            let (file, book) = match tried {
                Ok(found) => found,
                Err(fault) => {
                    first_fault.get_or_insert_with(|| format!("with {}, {fault}", self.summary(&draft)));
                    continue;
                }
            };
            let others = drafts.take(MAX_OTHERS).filter(|other| self.try_safely(other).is_ok());
            return Ok(Lesson {
                is_new: true,
                scene: self.scene.clone(),
                summary: self.summary(&draft),
                yaml: self.heading.clone() + &self.addition(&draft).alone(),
                samples: samples::samples(
                    &self.before,
                    &Reader { book: &book, kind: self.before.kind },
                    &draft,
                    &self.pair,
                ),
                others: others.map(|other| self.summary(&other)).collect(),
                file,
            });
        }
        let error = Diagnostic::error("teach", "no safe lesson makes these mean the same")
            .note(first_fault.unwrap_or_default());
        Err(if is_idiom { error.help("use other words") } else { error.fix(Fix::TeachAsIdiom) })
    }

    fn summary(&self, draft: &Draft) -> String {
        match draft {
            Draft::Spellings(spellings) => {
                let pairs =
                    spellings.iter().map(|(written, read_as)| format!("\"{written}\" as a spelling of \"{read_as}\""));
                pairs.collect::<Vec<_>>().join(", and ")
            }
            Draft::Phrases(entries) => {
                let found = &entries[0].found;
                let kind = &self.before.book.kinds[found.kind].name;
                format!("\"{}\" as the {kind} \"{}\"", found.with_slot_names(&found.new), found.same_as())
            }
        }
    }

    fn addition(&self, draft: &Draft) -> Addition {
        match draft {
            Draft::Spellings(spellings) => Addition::Spellings(spellings.clone()),
            Draft::Phrases(entries) => {
                Addition::Phrases(entries.iter().map(|entry| entry.yaml(self.before.book)).collect())
            }
        }
    }

    /// The file with the lesson added, and the phrasebook that it gives; or else a clause that says what goes wrong.
    fn try_safely(&self, draft: &Draft) -> Result<(String, Arc<Phrasebook>), String> {
        let text = file::with_addition(&self.into.text, &self.heading, &self.addition(draft));
        let file = SourceFile { name: self.into.name.clone(), text };
        let loaded = Phrasebooks::new(&with_file(self.setup, &file));
        let book = loaded.and_then(|books| books.book(&self.scene).cloned().map_err(|fault| vec![fault]));
        let book = book.map_err(|faults| format!("the phrasebook does not load: {}", faults[0].message))?;
        let after = Reader { book: &book, kind: self.before.kind };
        let (sentence, known) = &self.pair;
        if !after.mean_the_same(sentence, known) {
            return Err(match after.trees(sentence) {
                Ok(_) => "the sentence can be read in another way than the known one".to_owned(),
                Err(unread) => {
                    format!("it is refused: {}", book.refusal(&unread, sentence, &book.lexicon, after.kind).label)
                }
            });
        }
        if let Draft::Phrases(entries) = draft
            && let Some(other) = entries[1..].iter().find(|entry| after.trees(&entry.example).is_err())
        {
            return Err(format!("\"{}\" is not read", other.example));
        }
        match self.changed_example(&book, draft) {
            Some(example) => Err(format!("the example \"{example}\" changes its meaning")),
            None => Ok((file.text, book)),
        }
    }

    /// The first example that is not read as it was. Only one with some word of the lesson can change.
    fn changed_example(&self, after: &Phrasebook, draft: &Draft) -> Option<String> {
        let before = self.before.book;
        let wordings: Vec<_> = draft.wordings().iter().map(|words| before.spellings.respelled(words)).collect();
        let has_a_wording = |example: &str| {
            let example = before.spellings.respelled(example);
            wordings.iter().any(|wording| wording.split(' ').all(|word| example.split(' ').any(|own| own == word)))
        };
        let is_changed = |(example, kind): &(String, &str)| {
            let terms = |book: &Phrasebook| {
                let trees = book.trees(example, &book.lexicon, book.kind(kind)?).ok()?;
                Some(trees.iter().map(|tree| tree.term.show(&book.language, &book.lexicon.cast)).collect::<Vec<_>>())
            };
            has_a_wording(example) && terms(before).is_some_and(|old| Some(old) != terms(after))
        };
        examples(before).find(is_changed).map(|(example, _)| example)
    }
}
