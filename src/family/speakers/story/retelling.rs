//! The first pass over a story as people write it. It learns the story's own words, chooses a scene, and retells each
//! statement, premise and question in that scene's plain words. The English is all in `phrasebooks/retelling/`.
//!
//! | Module | Job |
//! |---|---|
//! | [`layout`] | Cuts the lines into sentences |
//! | [`turns`], [`speakers`], [`voices`], [`hosts`] | Find what is said, and by whom |
//! | [`vocabulary`], [`cast`] | Learn the story's own words, and its names |
//! | [`values`] | Learns what is guessed at or matched, where no other scene fits |
//! | [`series`], [`statements`] | Write out the speeches that are only implied, and reword what is said |
//! | [`narration`] | Reads, sets aside or refuses each clause of the rest |
//! | [`plain`] | Puts the result in a [`Story`] |

mod cast;
mod hosts;
mod layout;
mod narration;
mod plain;
mod series;
mod speakers;
mod statements;
mod turns;
mod values;
mod vocabulary;
mod voices;

use rustc_hash::{FxHashMap, FxHashSet};

use self::cast::Member;
use self::speakers::Speaker;
use self::turns::Part;
use self::vocabulary::Vocabulary;
use super::{MAX_ERRORS, refuse};
use crate::base::diagnostic::{Diagnostic, Place, Text};
use crate::base::sorting::CompactSort;
use crate::family::speakers::Dialogue;
use crate::input::account::{Reason, SetAside};
use crate::language::phrasebook::tokens::{Shape, pieces};
use crate::language::phrasebooks::Phrasebooks;
use crate::language::retelling::{Rewritten, Rulebook};

/// A longer story is read only if it is in plain words.
pub(crate) const MAX_RETOLD_BYTES: usize = 12_000;
/// A topic that ends in this is learnt only if someone says one of its words.
const IF_SAID: &str = "_if_said";
/// What is known while a story is tried as one that names its own [`values`].
const VALUES: &str = "values";

/// A story, with all that is known of it so far.
struct Retelling<'a> {
    rules: &'a Rulebook,
    parts: Vec<Part>,
    cast: Vec<Member>,
    vocabulary: Vocabulary,
    /// The story's own values, in the order of the scene's.
    values: Vec<String>,
    lessons: Vec<Lesson>,
    /// The topics of the lessons, the scene's name, and what else a rule's `when` may ask about.
    known: FxHashSet<String>,
    /// How the story first writes each word with a capital, or else at all, by its lower case.
    written: FxHashMap<String, String>,
    /// The words that it writes with no capital somewhere.
    in_lower_case: FxHashSet<String>,
    /// The words of all the speeches, in lower case.
    words_said: FxHashSet<String>,
    /// The questions that carry a condition.
    conditions: Vec<Text>,
    set_aside: Vec<SetAside>,
    errors: Vec<Diagnostic>,
}

/// Something that a rule has learnt: that the `prize` is `DIAMONDS`.
#[derive(Clone)]
struct Lesson {
    topic: String,
    value: String,
    from: Text,
}

impl Lesson {
    /// The items of a value that is a list.
    fn items(&self) -> Vec<&str> {
        self.value.split(',').map(str::trim).filter(|item| !item.is_empty()).collect()
    }
}

impl Dialogue {
    /// None if the story is too long to be retold.
    pub fn of_retelling(books: &Phrasebooks, lines: &[Text], place: &Place) -> Option<Result<Self, Vec<Diagnostic>>> {
        if lines.iter().map(|line| line.text.len()).sum::<usize>() > MAX_RETOLD_BYTES {
            return None;
        }
        let mut usual = Retelling::new(books.retelling(), lines, false);
        usual.learn_roles();
        usual.learn_things();
        let dialogue = usual.retell(books, place);
        // "It was Bob" names a culprit before it guesses at a value.
        if dialogue.as_ref().is_ok_and(|dialogue| dialogue.is_read(&[])) {
            return Some(dialogue);
        }
        let mut with_values = Retelling::new(books.retelling(), lines, true);
        with_values.learn_roles();
        Some(if with_values.learn_values() { with_values.retell(books, place) } else { dialogue })
    }
}

impl<'a> Retelling<'a> {
    fn new(rules: &'a Rulebook, lines: &[Text], has_values: bool) -> Self {
        let mut written: FxHashMap<String, String> = FxHashMap::default();
        let mut in_lower_case = FxHashSet::default();
        for Text { text, .. } in lines {
            let words = pieces(text, false).filter(|(shape, _)| *shape == Shape::Word).map(|(_, range)| &text[range]);
            for word in words.flat_map(|word| word.trim_end_matches("'s").trim_end_matches("’s").split('-')) {
                in_lower_case.extend(word.starts_with(char::is_lowercase).then(|| word.to_owned()));
                let known = written.entry(word.to_lowercase()).or_insert_with(|| word.to_owned());
                // A label may be in capitals, or in none.
                if word.starts_with(char::is_uppercase)
                    && (known.to_uppercase() == *known || known.to_lowercase() == *known)
                {
                    word.clone_into(known);
                }
            }
        }
        let mut errors = Vec::new();
        let parts = turns::parts_of(rules, &layout::sentences_of(rules, lines), has_values, &mut errors);
        Self {
            rules,
            parts,
            cast: Vec::new(),
            vocabulary: Vocabulary::default(),
            values: Vec::new(),
            lessons: Vec::new(),
            known: FxHashSet::from_iter(has_values.then(|| VALUES.to_owned())),
            written,
            in_lower_case,
            words_said: FxHashSet::default(),
            conditions: Vec::new(),
            set_aside: Vec::new(),
            errors,
        }
    }

    fn retell(mut self, books: &Phrasebooks, place: &Place) -> Result<Dialogue, Vec<Diagnostic>> {
        let dialogue = self.learn_scene(place).and_then(|scene| self.dialogue(books, &scene, place));
        dialogue.ok_or_else(|| {
            let mut errors = self.errors;
            errors.compact_sort_by_key(|error| (error.place.line, error.place.column));
            errors.dedup_by(|one, other| one.place == other.place);
            errors.truncate(MAX_ERRORS);
            errors
        })
    }

    /// Learns who speaks, and the story's words for their roles.
    fn learn_roles(&mut self) {
        self.settle_voices();
        let speeches = self.parts.iter().filter(|part| part.speaker.is_some());
        self.words_said = speeches.flat_map(|part| part.text.split(' ')).map(str::to_lowercase).collect();
        self.run("survey");
        self.run("tidy");
        self.write_out_series();
        self.add_speakers();
        self.add_nouns();
        self.put_talk_aside();
        self.run("roles");
    }

    /// Learns the story's words for its boxes, its prize and its deed.
    fn learn_things(&mut self) {
        for step in ["things", "deeds"] {
            self.add_nouns();
            self.run(step);
        }
        self.sort_contents();
        self.add_nouns();
        self.add_deed();
    }

    /// Learns the rest of the cast, and rewords what is said. Returns the name of the scene.
    fn learn_scene(&mut self, place: &Place) -> Option<String> {
        self.run("cast");
        let scene = self.choose_scene(place)?;
        self.know(&scene);
        self.settle_cast();
        self.add_nouns();
        self.run("wording");
        self.check_single_topics();
        self.reword_statements();
        Some(scene)
    }

    /// What the writer of a post says of their own work teaches nothing about the puzzle, so it goes early.
    fn put_talk_aside(&mut self) {
        for part in std::mem::take(&mut self.parts) {
            let is_own_sentence = part.speaker.is_none() && !part.is_beside_speech && !part.is_from_host;
            if is_own_sentence && self.finds("talk", &self.vocabulary.apply(&part.text), &part) {
                self.put_aside(part.written, Reason::Chatter);
            } else {
                self.parts.push(part);
            }
        }
    }

    /// Puts in the stand-ins that are known so far, and applies a step to every part.
    fn run(&mut self, step: &str) {
        let mut parts = std::mem::take(&mut self.parts);
        // What one sentence teaches must not depend on whether another comes before it.
        let known = self.known.clone();
        let mut learnt = FxHashSet::default();
        for part in &mut parts {
            let text = self.rewrite(step, &self.vocabulary.apply(&part.text), part);
            // A rule may write `@second` for `@2`.
            let word = |word: &str| if word.starts_with('@') { self.stand_in(word) } else { word.to_owned() };
            part.text = text.split(' ').map(word).collect::<Vec<_>>().join(" ");
            learnt.extend(std::mem::replace(&mut self.known, known.clone()));
        }
        self.known.extend(learnt);
        self.parts = parts;
    }

    fn choose_scene(&mut self, place: &Place) -> Option<String> {
        let is_asked = |part: &Part| part.is_question && !self.finds("chatter", &part.text, part);
        let told = self.parts.iter().filter(|part| part.speaker.is_some() || is_asked(part));
        let told = told.map(|part| part.text.as_str()).collect::<Vec<_>>().join(" | ");
        let has_speech = self.speakers().next().is_some();
        let known = |name: &str| self.knows(name) || (name == "speech" && has_speech);
        let found = self.rules.matches("scene", &told, &known).next();
        let scene = found.as_ref().and_then(|found| found.replacement());
        let learnt = found.iter().flat_map(|found| found.learnt()).map(|(topic, _)| topic).collect::<Vec<_>>();
        let why = found.and_then(|found| found.refusal().map(str::to_owned));
        self.known.extend(learnt);
        if scene.is_none() {
            let help = "docs/stories.md lists the kinds that are read; for another, write a scene";
            self.errors.push(Diagnostic::error("story", why.unwrap_or_default()).at(place).help(help));
        }
        scene
    }

    /// Applies a step to some of a part's text, and keeps what it learns or refuses.
    fn rewrite(&mut self, step: &str, text: &str, part: &Part) -> String {
        let Rewritten { text, learnt, refusal } = self.rules.rewrite(step, text, &|name| self.knows_of(name, part));
        if part.is_option {
            return text;
        }
        learnt.iter().for_each(|(topic, value)| self.learn(topic, value, &part.written));
        if let Some(why) = refusal {
            let error = refuse(&part.written, "cannot read this sentence", &why);
            self.errors.push(error.help("reword it, or start its line with `#` if it is no part of the puzzle"));
        }
        text
    }

    /// The same with nothing kept. None if a rule refuses the text.
    fn try_rewrite(&self, step: &str, text: &str, part: &Part) -> Option<Rewritten> {
        Some(self.rules.rewrite(step, text, &|name| self.knows_of(name, part)))
            .filter(|result| result.refusal.is_none())
    }

    fn finds(&self, step: &str, text: &str, part: &Part) -> bool {
        self.rules.finds(step, text, &|name| self.knows_of(name, part))
    }

    /// A rule puts `|` between several values.
    fn learn(&mut self, topic: &str, value: &str, from: &Text) {
        if let Some(topic) = topic.strip_suffix(IF_SAID) {
            if self.shares_word_with_speech(value) {
                self.learn(topic, value, from);
            }
            return;
        }
        self.know(topic);
        for value in value.split(" | ") {
            if !self.lessons(topic).any(|lesson| lesson.value == value) {
                self.lessons.push(Lesson { topic: topic.to_owned(), value: value.to_owned(), from: from.clone() });
            }
        }
    }

    fn lessons(&self, topic: &str) -> impl Iterator<Item = &Lesson> {
        self.lessons.iter().filter(move |lesson| lesson.topic == topic)
    }

    fn know(&mut self, name: &str) {
        self.known.insert(name.to_owned());
    }

    fn knows(&self, name: &str) -> bool {
        self.known.contains(name)
    }

    /// Whether some scene or topic of a list is known.
    fn knows_one_of(&self, list: &str) -> bool {
        self.rules.list(list).iter().any(|name| self.knows(name))
    }

    fn knows_of(&self, name: &str, part: &Part) -> bool {
        match name {
            "spoken" => !self.words_said.is_empty(),
            "speech" => part.speaker.is_some(),
            "narration" => part.speaker.is_none(),
            "question" => part.is_question,
            "reported" => part.form == super::Form::Reported,
            "after_unquoted" => part.is_after_unquoted,
            "only_speech" => part.is_only_speech,
            "late" => part.is_late,
            "after_question" => part.is_after_question,
            "from_host" => part.is_from_host,
            "beside_speech" => part.is_beside_speech,
            _ => self.knows(name),
        }
    }

    fn speakers(&self) -> impl Iterator<Item = &Speaker> {
        self.parts.iter().filter_map(|part| part.speaker.as_ref())
    }

    /// Whether a text has one of the story's own words that a speech has too.
    fn shares_word_with_speech(&self, text: &str) -> bool {
        let mut own = text.split(' ').filter(|word| word.starts_with(char::is_uppercase));
        own.any(|word| self.words_said.contains(&word.to_lowercase()))
    }

    /// Words in normal form, with the capitals that the story gives them.
    fn as_written(&self, words: &str) -> String {
        let written = |word: &str| {
            let known = self.written.get(&word.to_lowercase());
            let is_name =
                word.starts_with(char::is_uppercase) && (word.len() == 1 || word != word.to_ascii_uppercase());
            let is_lone_name = !words.contains(' ') && !self.rules.is_listed("ordinals", word);
            known.filter(|_| is_name || is_lone_name).cloned().unwrap_or_else(|| word.to_lowercase())
        };
        words.split(' ').map(written).collect::<Vec<_>>().join(" ")
    }

    fn put_aside(&mut self, text: Text, reason: Reason) {
        if self.set_aside.last().is_none_or(|last| last.text.place != text.place) {
            self.set_aside.push(SetAside::new(text, reason));
        }
    }
}
