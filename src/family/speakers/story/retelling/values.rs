//! Learns the values of a story that names its own: the colours that are guessed, the numbers that are claimed, or the
//! jobs that people have. They take the places of the values of the scene `guesses` or `matching`.

use std::ops::Range;

use super::super::refuse;
use super::vocabulary::verb_forms;
use super::{Lesson, Retelling, VALUES};
use crate::base::diagnostic::{Diagnostic, Place, Text};
use crate::base::sorting::CompactSort;
use crate::family::speakers::narration::Narration;
use crate::language::phrasebook::Phrasebook;
use crate::language::scene::Scene;

/// What starts the stand-in for a value. Its place among the values follows.
const VALUE: &str = "_value";
/// What rules put before a number that is claimed.
const NUMBER: &str = "_n";

impl Retelling<'_> {
    /// Returns whether most of what is said is about such values.
    pub(super) fn learn_values(&mut self) -> bool {
        if self.knows_one_of("topics_of_roles") {
            return false;
        }
        self.run("values");
        let has_many = self.lessons("owner").count() > 1 || self.knows("of_self");
        if self.knows("claimed_number") {
            self.know("numbers");
            self.add_numbers();
        } else {
            self.know(if has_many { "many_owners" } else { "one_owner" });
            self.add_words();
        }
        self.add_frame();
        self.add_nouns();
        let speeches: Vec<_> = self.parts.iter().filter(|part| part.speaker.is_some()).collect();
        let with_value = speeches.iter().filter(|part| self.vocabulary.apply(&part.text).contains(VALUE)).count();
        let named = self.values.len() - usize::from(self.knows("one_owner"));
        named > 1 && with_value > 1 && 2 * with_value >= speeches.len()
    }

    /// The story's word for the value that a stand-in stands for.
    pub(super) fn value_of(&self, stand_in: &str) -> Option<&String> {
        self.values.get(stand_in.strip_prefix(VALUE)?.parse::<usize>().ok()?)
    }

    /// Notes the values, and what is assumed of them.
    pub(super) fn describe_values(&self, narration: &mut Narration, book: &Phrasebook, place: &Place) {
        narration.values = self.values.clone();
        if self.knows("numbers") {
            narration.assumed.push(book.words.wording("numbers_told").to_owned());
        } else if self.knows("one_owner") {
            let values = self.values[..self.values.len() - 1].join(", ");
            narration.assumed.push(book.words.fill(book.words.wording("guesses_told"), &[("values", &values)]));
            let refusal = |message: &str| {
                Diagnostic::error("story", message).at(place).help("list what it may be: \"It is red, green or blue.\"")
            };
            // After "not heads" a reader knows what is left, and parlor does not.
            narration.if_unnamed = Some(refusal("the answer may be something that the story does not name"));
            if !self.knows("closed") {
                narration.if_unsettled = Some(refusal("the guesses settle nothing, if they rule each other out"));
            }
        }
    }

    /// Refuses more values than the scene has places for, and things that do not pair off with the cast.
    pub(super) fn check_value_count(&mut self, scene: &Scene, place: &Place) {
        let Some(unknown) = scene.unknowns.first().filter(|_| self.knows(VALUES)) else { return };
        let entrants = self.cast.iter().filter(|member| !member.is_onlooker).count();
        let (message, help) = if self.values.len() > unknown.values.len() {
            (format!("this story is past the limit of {} values", unknown.values.len()), "name fewer things or numbers")
        } else if unknown.is_different && self.values.len() != entrants {
            (format!("cannot pair off a cast of {entrants} with {}", self.values.join(", ")), "list one thing for each")
        } else {
            return;
        };
        self.errors.push(Diagnostic::error("story", message).at(place).help(help));
    }

    /// Each number that is named is a value. All those between two of them fare alike, so they share values.
    fn add_numbers(&mut self) {
        let number = |lesson: &Lesson| Some((self.rules.number(&lesson.value)?, lesson.value.clone()));
        let mut named: Vec<_> = self.lessons("number").filter_map(number).collect();
        named.compact_sort();
        let mut next = 0;
        for (number, written) in named {
            if number >= next {
                self.add_range(next..number);
                self.values.push(number.to_string());
                next = number + 1;
            }
            self.vocabulary.add(&format!("{NUMBER} {written}"), &format!("{VALUE}{}", self.values.len() - 1));
        }
        self.values.extend([next.to_string(), format!("{} {}", next + 1, self.rules.list("open_range").join(" "))]);
    }

    /// The first and the last of a range have values to themselves, so that several numbers never pass for one answer.
    fn add_range(&mut self, range: Range<usize>) {
        if range.len() > 3 {
            let (first, last) = (range.start, range.end - 1);
            self.values.extend([first.to_string(), format!("{}–{}", first + 1, last - 1), last.to_string()]);
        } else {
            self.values.extend(range.map(|number| number.to_string()));
        }
    }

    /// The values that are said, and the rest of any list that has one of those.
    fn add_words(&mut self) {
        let mut named: Vec<_> = self.lessons("value").cloned().collect();
        self.learn_shared_noun(&named);
        let said: Vec<_> = named.iter().map(|lesson| self.key_of(&lesson.value)).collect();
        for list in self.lessons("value_list").cloned().collect::<Vec<_>>() {
            let items = self.items_of(&list, &said);
            if items.iter().any(|item| said.contains(&self.key_of(item))) {
                // The story's own list has the spelling and the order to keep.
                named.splice(..0, items.into_iter().map(|value| Lesson { value, ..list.clone() }));
            }
        }
        let mut keys: Vec<String> = Vec::new();
        for Lesson { value, from, .. } in &named {
            let key = self.key_of(value);
            let index = keys.iter().position(|known| *known == key).unwrap_or(keys.len());
            // A "team" or a "tea" is no part of a name, as a "University" is.
            let noun = value.rsplit_once(' ').filter(|(_, noun)| is_common(noun) && self.is_sort(noun));
            if index == keys.len() {
                self.check_told_apart(&key, &keys, from);
                self.values.push(self.as_written(noun.map_or(value, |(words, _)| words)));
                keys.push(key.clone());
            }
            for words in [value, &key] {
                self.vocabulary.add(words, &format!("{VALUE}{index}"));
            }
        }
        if self.knows("one_owner") {
            self.values.push(self.rules.list("unnamed_value").join(" "));
        }
    }

    /// In "green tea" and "mint tea", the noun that they share tells neither from the other.
    fn learn_shared_noun(&mut self, named: &[Lesson]) {
        for Lesson { value, from, .. } in named {
            let Some((_, noun)) = value.rsplit_once(' ') else { continue };
            if named.iter().any(|other| other.value != *value && other.value.ends_with(&format!(" {noun}"))) {
                self.learn("sort", noun, from);
            }
        }
    }

    fn is_sort(&self, noun: &str) -> bool {
        self.lessons("sort").any(|sort| self.singular(&sort.value) == self.singular(noun))
    }

    /// What tells a value from the others, however it is written.
    fn key_of(&self, value: &str) -> String {
        self.singular(value.rsplit_once(' ').filter(|(_, noun)| self.is_sort(noun)).map_or(value, |(words, _)| words))
    }

    /// In "plays chess, golf and tennis matches", the first and last words belong to no item.
    fn items_of(&self, list: &Lesson, said: &[String]) -> Vec<String> {
        let items = list.items();
        let length = items.iter().map(|item| item.split(' ').count()).min().unwrap_or(1);
        let trimmed = |(index, item): (usize, &&str)| {
            let words: Vec<_> = item.split(' ').collect();
            let spare = words.len() - length;
            if said.contains(&self.key_of(item)) {
                (*item).to_owned()
            } else if index == 0 && words[..spare].iter().all(|word| is_common(word)) {
                words[spare..].join(" ")
            } else if index + 1 == items.len() && words[length..].iter().all(|word| is_common(word)) {
                words[..length].join(" ")
            } else {
                (*item).to_owned()
            }
        };
        items.iter().enumerate().map(trimmed).collect()
    }

    /// The scene has it that just one value is right. That may not hold of "blue" and "light blue", or "red" and "round".
    fn check_told_apart(&mut self, key: &str, others: &[String], from: &Text) {
        let has = |whole: &str, part: &str| format!(" {whole} ").contains(&format!(" {part} "));
        let class = |key: &str| self.rules.list("value_classes").iter().find(|list| self.rules.is_listed(list, key));
        let fits_any = |key: &str| self.knows("many_owners") || self.rules.is_listed("of_any_class", key);
        let may_both_hold = |other: &&String| {
            has(key, other) || has(other, key) || (class(key) != class(other) && !fits_any(key) && !fits_any(other))
        };
        if let Some(other) = others.iter().find(may_both_hold) {
            let error = refuse(from, format!("cannot tell whether \"{key}\" rules out \"{other}\""), "");
            self.errors.push(error.help("name things of one sort, of which only one can be right"));
        }
    }

    /// Gives stand-ins to the words around a value: whose it is, and the verb.
    fn add_frame(&mut self) {
        let forms = self.lessons("link").next().map_or(Vec::new(), |link| verb_forms(self.rules, &link.value));
        for form in &forms {
            self.vocabulary.add(form, "_link");
        }
        if self.knows("many_owners") {
            return;
        }
        // Any other stays as it is, and so is not read.
        let owner = self.lessons("owner").next().cloned();
        if let Some(owner) = owner {
            self.vocabulary.add(&owner.value, "_owner");
        }
    }
}

/// In normal form, a word that the story writes with no capital is all in capitals.
fn is_common(word: &str) -> bool {
    !word.contains(char::is_lowercase)
}
