//! Gathers the cast from those who speak, those who are listed and those who are spoken of, and checks it against every
//! count that the story gives.

use super::super::refuse;
use super::speakers::{Sort, Speaker};
use super::{Lesson, Retelling};
use crate::base::diagnostic::{Text, nearest};
use crate::base::sorting::CompactSort;

/// A larger count, as of coins or miles, is taken to be of something else.
const MAX_HEADCOUNT: usize = 30;
/// The most people who go by numbers, and are known only from a count.
const MAX_SILENT: usize = 1;

#[derive(Clone)]
pub(super) struct Member {
    /// What rules know them by: `@lady+ashby`, `@2`.
    pub stand_in: String,
    /// What tells them from the others, as written: "green".
    pub key: String,
    /// All the words for them, as written: "green case".
    pub name: String,
    pub sort: Sort,
    pub speaks: bool,
    pub is_listed: bool,
    pub is_spoken_of: bool,
    /// They speak, and no unknown is about them.
    pub is_onlooker: bool,
    pub from: Text,
}

impl Retelling<'_> {
    /// `@2` for "2", "two", "2nd" and "second".
    pub(super) fn stand_in(&self, key: &str) -> String {
        let key = key.trim_start_matches('@');
        format!("@{}", self.rules.number(key).map_or(key.to_lowercase().replace(' ', "+"), |number| number.to_string()))
    }

    pub(super) fn member(&self, stand_in: &str) -> Option<usize> {
        let stand_in = self.stand_in(stand_in);
        self.cast.iter().position(|member| member.stand_in == stand_in)
    }

    /// "Yeo" is "Senator Yeo", if nobody else has that word in their name.
    pub(super) fn member_called(&self, key: &str) -> Option<usize> {
        let has_word = |member: &Member| {
            member.sort == Sort::Name && member.stand_in[1..].split('+').any(|word| word.eq_ignore_ascii_case(key))
        };
        let mut fitting = (0..self.cast.len()).filter(|&index| has_word(&self.cast[index]));
        self.member(key).or_else(|| fitting.next().filter(|_| fitting.next().is_none()))
    }

    pub(super) fn add_speakers(&mut self) {
        let mut speakers: Vec<(Speaker, Text)> =
            self.parts.iter().filter_map(|part| Some((part.speaker.clone()?, part.written.clone()))).collect();
        // Whole names come before their parts, and else the story's order stands.
        let is_short_form = |speaker: &Speaker| {
            self.speakers()
                .any(|other| other.key != speaker.key && other.key.split(' ').any(|word| word == speaker.key))
        };
        speakers.compact_sort_by_key(|(speaker, _)| is_short_form(speaker));
        for (speaker, from) in &speakers {
            speaker.learnt.iter().for_each(|(topic, value)| self.learn(topic, value, from));
            if speaker.sort == Sort::Everyone {
                continue;
            }
            let is_namesake = |(other, _): &&(Speaker, Text)| {
                let nouns = other.noun().zip(speaker.noun());
                other.key == speaker.key && nouns.is_some_and(|(one, other)| !one.eq_ignore_ascii_case(other))
            };
            if speakers.iter().any(|other| is_namesake(&other)) {
                let message = format!("two of the cast are called \"{}\"", self.as_written(&speaker.key));
                self.errors.push(refuse(from, message, "").help("give each a name of its own"));
            }
            let index = self.add_member(&speaker.key, &speaker.words, speaker.sort, from);
            self.cast[index].speaks = true;
            if speaker.sort == Sort::Name {
                self.know("names");
            }
        }
        self.add_names();
    }

    fn add_member(&mut self, key: &str, words: &str, sort: Sort, from: &Text) -> usize {
        // A list's numbers are its own, so that item A is not suspect A.
        let key = if sort == Sort::Item { format!("#{key}") } else { key.to_owned() };
        self.member_called(&key).unwrap_or_else(|| {
            self.cast.push(Member {
                stand_in: self.stand_in(&key),
                key: self.as_written(key.trim_start_matches(['#', '@'])),
                name: self.as_written(words.trim_start_matches('@')),
                sort,
                speaks: false,
                is_listed: false,
                is_spoken_of: false,
                is_onlooker: false,
                from: from.clone(),
            });
            self.cast.len() - 1
        })
    }

    /// Numbers and words such as "left" mean other things too, so rules say where those name someone.
    pub(super) fn add_names(&mut self) {
        let titled: Vec<_> = self.lessons("titled").map(|lesson| self.stand_in(&lesson.value)).collect();
        for index in 0..self.cast.len() {
            let stand_in = self.cast[index].stand_in.clone();
            let words: Vec<_> = stand_in[1..].split('+').collect();
            let is_own = |word: &str| {
                word == "a"
                    || !(self.rules.is_listed("closed", word) || word.starts_with(|first: char| !first.is_alphabetic()))
            };
            if words.len() > 1 || is_own(words[0]) {
                self.vocabulary.add(&words.join(" "), &stand_in);
            }
            for word in words.iter().filter(|word| words.len() > 1 && is_own(word)) {
                // Beside "Mrs Pell", "Pell" is not short for "Mr Pell".
                let is_shared = titled.contains(&stand_in)
                    && titled.iter().any(|other| *other != stand_in && other.ends_with(&format!("+{word}")));
                if self.member_called(word) == Some(index) && !is_shared && !self.rules.is_listed("titles", word) {
                    self.vocabulary.add(word, &stand_in);
                }
            }
        }
    }

    /// Beside "the tall one", "short" is "the short one".
    fn ending_of_names(&self) -> String {
        self.cast.first().and_then(|first| first.name.strip_prefix(&first.key)).unwrap_or("").to_owned()
    }

    fn add_silent_member(&mut self, key: &str, from: &Text) -> usize {
        let is_name = key.starts_with(char::is_uppercase) && key.contains(char::is_lowercase)
            || key.len() == 1 && self.rules.number(key).is_none();
        if is_name && !self.knows_one_of("scenes_of_things") {
            self.add_member(key, key, Sort::Name, from)
        } else {
            self.add_member(key, &format!("{key}{}", self.ending_of_names()), Sort::Label, from)
        }
    }

    /// Adds those who do not speak.
    pub(super) fn add_silent(&mut self) {
        // With no speakers to give the cast its order, the story's list does.
        let is_list_first = self.knows("only_facts");
        if is_list_first {
            self.add_listed();
        }
        for Lesson { value, from, .. } in self.lessons("spoken_of").cloned().collect::<Vec<_>>() {
            let index = self.add_silent_member(&value, &from);
            self.cast[index].is_spoken_of = true;
        }
        for Lesson { value, from, .. } in self.lessons("silent").cloned().collect::<Vec<_>>() {
            self.add_silent_member(&value, &from);
        }
        let said = self.parts.iter().filter(|part| part.speaker.is_some()).flat_map(|part| part.text.split(' '));
        for member in said.filter(|word| word.starts_with('@')).filter_map(|word| self.member(word)).collect::<Vec<_>>()
        {
            self.cast[member].is_spoken_of = true;
        }
        if !is_list_first {
            self.add_listed();
        }
        self.add_names();
    }

    /// A list counts if it shares a name with what is said, or is counted as the crowd is.
    fn add_listed(&mut self) {
        for list in self.lessons("list").cloned().collect::<Vec<_>>() {
            let names = list.items();
            let is_its_count = |(count, lesson): (usize, &Lesson)| {
                count == names.len() && (lesson.from == list.from || self.knows("all_cast"))
            };
            let names_crowd = self.knows("crowd") && self.counts().any(is_its_count);
            let is_known = |name: &&str| self.member_called(name).is_some() || self.shares_word_with_speech(name);
            if names_crowd || self.knows("only_facts") || names.iter().any(is_known) {
                for name in names {
                    let index = self.add_silent_member(name, &list.from);
                    self.cast[index].is_listed = true;
                }
            }
        }
    }

    /// A list of the whole cast picks nobody out, and so gives way to `_cast`.
    pub(super) fn without_roll_call(&self, text: &str) -> String {
        let words: Vec<_> = text.split(' ').collect();
        let is_name = |word: &&str| word.starts_with('@');
        let (Some(first), Some(last)) = (words.iter().position(is_name), words.iter().rposition(is_name)) else {
            return text.to_owned();
        };
        let list = &words[first..=last];
        let has_all = self.cast.iter().all(|member| member.is_onlooker || list.contains(&member.stand_in.as_str()));
        if has_all && list.iter().all(|word| is_name(word) || self.rules.is_listed("between_names", word)) {
            return [&words[..first], &["_cast"], &words[last + 1..]].concat().join(" ");
        }
        text.to_owned()
    }

    /// Those who only speak of others, as spectators do of a race, have no part in what is unknown.
    pub(super) fn find_onlookers(&mut self) {
        let has_list = self.cast.iter().any(|member| member.is_listed && !member.speaks);
        let silent = self.cast.iter().filter(|member| !member.speaks).count();
        let is_counted = silent > 0 && self.counts().any(|(count, _)| count == silent);
        let stands_apart = |member: &Member| !member.is_spoken_of;
        let are_items = self.cast.iter().any(|member| member.sort == Sort::Item);
        let are_apart =
            self.cast.iter().filter(|member| member.speaks).all(stands_apart) && !self.knows("first_person");
        let is_one_list = self.lessons("list").any(|list| list.value.split(',').count() == self.cast.len());
        if are_items || (are_apart && (has_list || is_counted) && !is_one_list) {
            self.cast.iter_mut().for_each(|member| member.is_onlooker = member.speaks);
            self.cast.compact_sort_by_key(|member| member.is_onlooker);
            self.know("onlookers");
        }
    }

    /// Each count of some things that the story gives, with its lesson: "3 SUSPECTS".
    fn counts(&self) -> impl Iterator<Item = (usize, &Lesson)> {
        let counts = self
            .lessons("count")
            .filter_map(|lesson| Some((self.rules.number(lesson.value.split(' ').next()?)?, lesson)));
        counts.filter(|(count, _)| (2..=MAX_HEADCOUNT).contains(count))
    }

    /// Where the cast goes by numbers, a count brings in those that are missing. "Each of them" has no others.
    pub(super) fn add_counted(&mut self) {
        let mut counts: Vec<_> = self.counts().map(|(count, lesson)| (count, lesson.clone())).collect();
        counts.dedup_by_key(|(count, _)| *count);
        let [(count, lesson)] = &counts[..] else { return };
        let is_in_range =
            |member: &Member| member.stand_in[1..].parse().is_ok_and(|number: usize| number <= *count && number > 0);
        let is_crowd = self.speakers().any(|speaker| speaker.sort == Sort::Everyone);
        // Of people, many who are missing were more likely left out with "and so on".
        let may_be_silent = !self.cast.is_empty() && (self.knows("things") || *count <= self.cast.len() + MAX_SILENT);
        if (is_crowd || may_be_silent) && self.cast.iter().filter(|member| member.sort != Sort::Item).all(is_in_range) {
            let noun = self.singular(lesson.value.split_once(' ').map_or("", |(_, noun)| noun));
            let noun = if noun.starts_with('_') { self.own_word("box").unwrap_or_default() } else { noun };
            let goes_by_ordinals = self.cast.first().is_some_and(|first| self.rules.is_listed("ordinals", &first.key));
            let ending = self.ending_of_names();
            for number in 1..=*count {
                // Beside "the first", 2 is "the second".
                let ordinal = self.rules.list("ordinals").get(number - 1).filter(|_| goes_by_ordinals);
                let name = ordinal.map_or(format!("{noun} {number}"), |ordinal| format!("{ordinal}{ending}"));
                self.add_member(&number.to_string(), name.trim(), Sort::Label, &lesson.from);
            }
        }
    }

    /// Refuses a cast that may lack someone, and learns the word for its members from a count that fits.
    pub(super) fn check_cast(&mut self) {
        let onlookers = self.cast.iter().filter(|member| member.is_onlooker).count();
        let size = self.cast.len() - onlookers;
        let counts: Vec<_> = self.counts().map(|(count, lesson)| (count, lesson.clone())).collect();
        let is_counted = counts.iter().any(|(count, _)| *count == size);
        let is_listed = self.cast.iter().all(|member| member.is_listed || member.is_onlooker);
        if is_counted || is_listed {
            self.know("cast_stated");
        }
        let names: Vec<_> =
            self.cast.iter().filter(|member| !member.is_onlooker).map(|member| member.name.clone()).collect();
        for (count, Lesson { value, from, .. }) in counts {
            let noun = value.split_once(' ').map_or("", |(_, noun)| noun);
            let counts_a_list = self.lessons("list").any(|list| list.from == from);
            if count == size || count == onlookers {
                if !noun.starts_with('_') {
                    self.learn(if count == size { "box" } else { "onlooker" }, noun, &from);
                }
            } else if count > size || !(is_counted || (is_listed && !counts_a_list)) {
                let message = format!("the story counts {count}, but names {size}: {}", names.join(", "));
                self.errors.push(refuse(&from, message, "").help("mend the number, or name them all"));
            }
        }
        let has_list = self.cast.iter().any(|member| member.is_listed);
        for member in self.cast.iter().filter(|member| !member.is_listed && !member.speaks && member.is_spoken_of) {
            let others = names.iter().filter(|name| **name != member.name && name.len() > 2);
            let may_be_slip = nearest(&member.name, others.map(String::as_str)).is_some();
            // With a prize or a culprit, one more of the cast is one more answer.
            let is_needless = self.knows("knights") || self.knows("spies") || self.knows("whodunit");
            if !is_counted && (has_list || may_be_slip || !is_needless || member.sort != Sort::Name) {
                let error = refuse(&member.from, format!("\"{}\" is not in the cast", member.name), "");
                self.errors.push(error.help("name everyone where the story introduces them"));
            }
        }
    }
}
