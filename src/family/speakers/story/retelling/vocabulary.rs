//! The words that a story brings, with their inflections. Each is replaced by a stand-in, such as `_prize` or `@ann`, so
//! that the later rules need not know it.

use rustc_hash::FxHashMap;

use super::super::refuse;
use super::{Lesson, Retelling};
use crate::base::sorting::CompactSort;
use crate::language::retelling::Rulebook;

/// The most words in a name or a noun.
const MAX_WORDS: usize = 6;

#[derive(Default)]
pub(super) struct Vocabulary {
    /// By the story's words, in lower case.
    stand_ins: FxHashMap<String, String>,
}

impl Vocabulary {
    /// What was learnt first stands. Returns the stand-in that the words now have.
    pub fn add(&mut self, words: &str, stand_in: &str) -> &str {
        self.stand_ins.entry(words.to_lowercase()).or_insert_with(|| stand_in.to_owned())
    }

    pub fn apply(&self, text: &str) -> String {
        let words: Vec<_> = text.split(' ').collect();
        let mut replaced = Vec::new();
        let mut start = 0;
        while start < words.len() {
            let stand_in = |end: usize| Some((self.stand_ins.get(&words[start..end].join(" ").to_lowercase())?, end));
            let longest = (start + 1..=words.len().min(start + MAX_WORDS)).rev().find_map(stand_in);
            // The article is not the person called A.
            match longest.filter(|&(_, end)| end > start + 1 || !matches!(words[start], "a" | "i")) {
                Some((stand_in, end)) => {
                    replaced.push(stand_in.as_str());
                    start = end;
                }
                None => {
                    replaced.push(words[start]);
                    start += 1;
                }
            }
        }
        replaced.join(" ")
    }
}

impl Retelling<'_> {
    /// Gives a stand-in to each noun that has been learnt, and refuses two words for what a puzzle has only one of.
    pub(super) fn add_nouns(&mut self) {
        let rules = self.rules;
        for topic in rules.list("nouns") {
            let lessons: Vec<_> = self.lessons(topic).cloned().collect();
            let singulars: Vec<_> = lessons.iter().map(|lesson| self.singular(&lesson.value)).collect();
            // "The wedding ring" is also "the ring".
            let longest = singulars.iter().max_by_key(|words| words.len());
            for (Lesson { value, from, .. }, singular) in lessons.iter().zip(&singulars) {
                let other = longest.filter(|longest| !format!(" {longest}").ends_with(&format!(" {singular}")));
                if let Some(other) = other.filter(|_| rules.is_listed("only_one", topic)) {
                    let message = format!("cannot tell whether \"{singular}\" and \"{other}\" are the same");
                    self.errors.push(refuse(from, message, "").help("if they are, use one word for both"));
                }
                let stand_in = format!("_{topic}");
                let is_taken = self.vocabulary.add(singular, &stand_in) != stand_in;
                if is_taken && rules.is_listed("only_one", topic) {
                    let error = refuse(from, format!("\"{singular}\" stands for two things in this story"), "");
                    self.errors.push(error.help("give each a word of its own"));
                }
                for plural in [value.to_lowercase(), plural_of(rules, singular), format!("{singular}s")] {
                    self.vocabulary.add(&plural, &format!("_{topic}s"));
                }
            }
        }
    }

    /// Refuses a story that ranks by both age and height, or has both a thief and a murderer.
    pub(super) fn check_single_topics(&mut self) {
        for topic in self.rules.list("single_topics") {
            if let [one, other, ..] = &self.lessons(topic).cloned().collect::<Vec<_>>()[..] {
                let message = format!(
                    "this story speaks of both {} and {}, and a puzzle has one {topic}",
                    one.value, other.value
                );
                self.errors.push(refuse(&other.from, message, "").help("write a puzzle for each"));
            }
        }
    }

    /// What the boxes hold is a prize if there is one sort of it. Two or three sorts take the parts of the doors' values,
    /// and of two the worse is the tiger.
    pub(super) fn sort_contents(&mut self) {
        let topic = if self.knows("content") { "content" } else { "told_content" };
        let mut sorts: Vec<Vec<Lesson>> = Vec::new();
        for lesson in self.lessons(topic).cloned().collect::<Vec<_>>() {
            let noun = |lesson: &Lesson| self.singular(lesson.value.rsplit(' ').next().unwrap_or(""));
            match sorts.iter_mut().find(|sort| noun(&sort[0]) == noun(&lesson)) {
                Some(sort) => sort.push(lesson),
                None => sorts.push(vec![lesson]),
            }
        }
        let is_bad = |sort: &Vec<Lesson>| self.rules.is_listed("perils", &self.singular(&sort[0].value));
        sorts.compact_sort_by_key(is_bad);
        let is_good = |sort: &Vec<Lesson>| {
            sort.iter()
                .any(|lesson| lesson.value.split(' ').any(|word| self.rules.is_listed("rewards", &self.singular(word))))
        };
        if sorts.first().is_some_and(is_good) && sorts[1..].iter().all(is_bad) {
            self.know("reward");
        }
        let topics = if sorts.len() == 1 { ["prize"; 3] } else { ["lady", "tiger", "nothing"] };
        for (index, sort) in sorts.iter().enumerate() {
            sort.iter().for_each(|lesson| self.learn(topics[index.min(2)], &lesson.value, &lesson.from));
        }
    }

    /// Gives stand-ins to the verb and the other words of what one of the cast has done: "broke the window".
    pub(super) fn add_deed(&mut self) {
        let rules = self.rules;
        let all: Vec<_> =
            ["asked_deed", "deed", "loose_deed"].iter().flat_map(|topic| self.lessons(topic)).cloned().collect();
        let verb = |lesson: &Lesson| verb_forms(rules, lesson.value.split(' ').next().unwrap_or(""));
        let objects = |lesson: &Lesson| -> Vec<String> {
            let own = lesson.value.split(' ').skip(1).filter(|word| word.starts_with(char::is_uppercase));
            own.map(str::to_lowercase).collect()
        };
        // Much else may have happened in a story, so a deed that it only tells of counts if someone speaks of it.
        let is_chief = |lesson: &&Lesson| {
            lesson.topic != "loose_deed" || self.shares_word_with_speech(&verb(lesson).join(" ").to_uppercase())
        };
        let Some(chief) = all.iter().find(is_chief) else { return };
        self.learn("chief_deed", &chief.value, &chief.from);
        let forms = verb(chief);
        for lesson in &all {
            let words = objects(lesson);
            let has_same_verb =
                lesson.value.split(' ').next().is_some_and(|first| forms.contains(&first.to_lowercase()));
            let chiefs = objects(chief);
            let has_other_object =
                !words.is_empty() && !chiefs.is_empty() && !words.iter().any(|word| chiefs.contains(word));
            if has_same_verb && !has_other_object {
                for word in &words {
                    self.vocabulary.add(word, "_thing");
                }
                if !lesson.value.contains(' ') {
                    self.learn("no_object", "yes", &lesson.from);
                }
            } else if has_other_object && (has_same_verb || lesson.topic != "loose_deed") {
                let (one, other) = (chief.value.to_lowercase(), lesson.value.to_lowercase());
                let error =
                    refuse(&lesson.from, format!("cannot tell whether \"{one}\" and \"{other}\" are the same"), "");
                self.errors.push(error.help("if they are, use the same words for both"));
            }
        }
        for form in &forms {
            self.vocabulary.add(form, "_verb");
            for ending in rules.list("doer_endings") {
                self.vocabulary.add(&format!("{form}{ending}"), "_culprit");
            }
        }
    }

    /// A noun in the singular and in lower case. Where the ending leaves a choice, the story's own usage decides.
    pub(super) fn singular(&self, noun: &str) -> String {
        let noun = noun.to_lowercase();
        let endings = self.rules.list("plurals").iter().filter_map(|pair| pair.split_once('/'));
        let candidates: Vec<_> =
            endings.filter_map(|(one, many)| Some(format!("{}{one}", noun.strip_suffix(many)?))).collect();
        let is_used = |candidate: &&String| self.written.contains_key(candidate.rsplit(' ').next().unwrap_or(""));
        let is_singular = self.rules.list("singular_endings").iter().any(|ending| noun.ends_with(ending));
        let is_regular = |candidate: &&String| plural_of(self.rules, candidate) == noun;
        // A made-up word takes a plain "s", whatever it ends in.
        let plain = || candidates.iter().find(|candidate| noun == format!("{candidate}s"));
        let usual = candidates.iter().find(is_regular).or_else(plain).filter(|_| !is_singular);
        candidates.iter().find(is_used).or(usual).cloned().unwrap_or(noun)
    }
}

fn plural_of(rules: &Rulebook, singular: &str) -> String {
    let mut endings = rules.list("plurals").iter().filter_map(|pair| pair.split_once('/'));
    endings.find_map(|(one, many)| Some(format!("{}{many}", singular.strip_suffix(one)?))).unwrap_or(singular.into())
}

/// Every form that a verb may have, given any one of them. Some are no words, and so never turn up.
pub(super) fn verb_forms(rules: &Rulebook, verb: &str) -> Vec<String> {
    let verb = verb.to_lowercase();
    let endings: Vec<_> = rules.list("verb_endings").iter().filter_map(|pair| pair.split_once('/')).collect();
    let mut stems = vec![verb.clone()];
    stems.extend(
        endings.iter().filter_map(|(plain, inflected)| Some(format!("{}{plain}", verb.strip_suffix(inflected)?))),
    );
    stems.retain(|stem| stem.len() > 2);
    let irregular =
        rules.list("irregular_verbs").iter().map(|forms| forms.split('/').map(str::to_owned).collect::<Vec<_>>());
    let mut forms: Vec<_> = irregular.filter(|forms| forms.iter().any(|form| stems.contains(form))).flatten().collect();
    forms.extend(stems);
    let inflect = |stem: &String| -> Vec<String> {
        endings
            .iter()
            .filter_map(|(plain, inflected)| Some(format!("{}{inflected}", stem.strip_suffix(plain)?)))
            .collect()
    };
    let inflected: Vec<_> = forms.iter().flat_map(inflect).collect();
    forms.extend(inflected);
    forms.retain(|form| *form == verb || !rules.is_listed("closed", form));
    forms
}
