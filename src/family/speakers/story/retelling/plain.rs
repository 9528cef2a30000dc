//! Puts a story whose words have been learnt into the plain words of its scene.

use super::super::{Speech, Story, refuse};
use super::Retelling;
use super::narration::Narrator;
use super::speakers::{Sort, Speaker};
use super::turns::Part;
use crate::base::diagnostic::{Diagnostic, Place, Text};
use crate::family::speakers::Dialogue;
use crate::family::speakers::narration::Retold;
use crate::language::phrasebook::Phrasebook;
use crate::language::phrasebook::words::capitalised;
use crate::language::phrasebooks::Phrasebooks;

/// What a statement's rules put for its speaker, for the other of a `pair`, and for the `one_silent`.
const SPEAKER: &str = "_speaker";
const OTHER: &str = "_other";
const SILENT: &str = "_silent";
/// A topic that starts with this is known only until the end of the next sentence, whose "the others" may lean on it.
const JUST: &str = "just_";

impl Retelling<'_> {
    /// Completes the cast, in the way that the scene needs.
    pub(super) fn settle_cast(&mut self) {
        let is_list = self.knows("statements");
        if is_list || self.knows("items_are_boxes") {
            self.take_items_for_cast();
            self.add_names();
        }
        if !is_list {
            self.add_silent();
            self.add_counted();
            if self.knows_one_of("scenes_with_onlookers") {
                self.find_onlookers();
            }
            self.check_cast();
        }
        if self.cast.iter().all(|member| member.is_onlooker || member.stand_in[1..].parse::<u32>().is_ok()) {
            self.know("numbered");
        }
        match self.cast.len() {
            2 => self.know("pair"),
            3 => self.know("trio"),
            _ => {}
        }
        match self.part_counts().iter().filter(|&&count| count == 0).count() {
            0 => self.know("all_speak"),
            1 => self.know("one_silent"),
            _ => {}
        }
        self.note_one_each();
    }

    fn take_items_for_cast(&mut self) {
        for member in self.cast.iter_mut().filter(|member| member.sort == Sort::Item) {
            (member.stand_in, member.sort) = (member.stand_in.replace('#', ""), Sort::Label);
        }
        for speaker in self.parts.iter_mut().filter_map(|part| part.speaker.as_mut()) {
            speaker.sort = if speaker.sort == Sort::Item { Sort::Label } else { speaker.sort };
        }
    }

    /// Those whom a speaker stands for.
    fn members_of(&self, speaker: &Speaker) -> Vec<usize> {
        match speaker.sort {
            Sort::Item => Vec::from_iter(self.member(&format!("#{}", speaker.key))),
            Sort::Everyone => {
                let is_for_rest = speaker.has_learnt("the_rest");
                let is_silent =
                    |member| self.lessons("says_nothing").any(|who| self.member(&who.value) == Some(member));
                let is_told_of = |member: usize| self.cast[member].speaks || is_silent(member);
                (0..self.cast.len()).filter(|&member| !(is_for_rest && is_told_of(member))).collect()
            }
            _ => Vec::from_iter(self.member_called(&speaker.key)),
        }
    }

    /// How many parts each of the cast says.
    pub(super) fn part_counts(&self) -> Vec<usize> {
        let mut counts = vec![0; self.cast.len()];
        for member in self.speakers().flat_map(|speaker| self.members_of(speaker)) {
            counts[member] += 1;
        }
        counts
    }

    /// None if there are errors.
    pub(super) fn dialogue(&mut self, books: &Phrasebooks, scene: &str, place: &Place) -> Option<Dialogue> {
        let book = books.scene(scene).map_err(|error| self.errors.push(error.at(place))).ok()?;
        let scene = book.scene.as_ref()?;
        let mut story = Story { is_retold: true, has_no_roles: self.knows("no_roles"), ..Story::default() };
        if scene.cast.is_empty() {
            let name = |member: usize| Text { text: self.name_of(member), place: self.cast[member].from.place.clone() };
            story.introduced = (0..self.cast.len()).map(name).collect();
            let onlookers = story.introduced.iter().zip(&self.cast).filter(|(_, member)| member.is_onlooker);
            story.traits = onlookers.map(|(name, _)| (name.clone(), "onlooker".to_owned())).collect();
        }
        let names: Vec<_> = story.introduced.iter().map(|name| name.text.clone()).chain(scene.cast.clone()).collect();
        // "The boys" may then be only some of them.
        let has_one_of = |list: &str| names.iter().any(|name| book.words.is_listed(list, name));
        if has_one_of("women") && has_one_of("men") {
            self.know("women_and_men");
        }
        let mut lexicon = scene.lexicon_with(&names, &book.words, &book.spellings);
        scene.name_values(&self.values, &mut lexicon, &book.spellings);
        for part in self.parts.clone() {
            let passing: Vec<_> = self.known.iter().filter(|topic| topic.starts_with(JUST)).cloned().collect();
            if part.speaker.is_some() {
                self.add_speech(&part, book, &mut story);
            } else if part.is_option {
                Narrator { retelling: self, story: &mut story, book, lexicon: &lexicon }.add_option(&part);
            } else {
                let premises = story.premises.len();
                Narrator { retelling: self, story: &mut story, book, lexicon: &lexicon }.add(&part);
                if !story.speeches.is_empty() && story.premises.len() > premises {
                    story.first_late_premise.get_or_insert(premises);
                }
            }
            self.known.retain(|topic| !passing.contains(topic));
        }
        self.check_statement_counts(&story);
        self.check_conditions(&story);
        self.check_value_count(scene, place);
        self.check_truth_is_tied(&story, place);
        self.describe(&mut story, book);
        self.describe_values(&mut story.narration, book, place);
        let narration = story.narration.clone();
        let dialogue =
            story.into_dialogue(book, &[], place).map_err(|error| self.errors.push(narration.as_written(error)));
        let mut dialogue = dialogue.ok()?;
        let roles = scene.roles().filter_map(|role| Some((role.clone(), self.role_word(role)?)));
        let values = scene.unknowns.iter().flat_map(|unknown| &unknown.values).cloned().zip(self.values.clone());
        dialogue.role_words = roles.chain(values).collect();
        if !self.errors.is_empty() {
            // The statements that cannot be read stand in the way too.
            self.errors.extend(dialogue.ground(&[]).err().unwrap_or_default());
            return None;
        }
        Some(dialogue)
    }

    fn add_speech(&mut self, part: &Part, book: &Phrasebook, story: &mut Story) {
        let Some(speaker) = &part.speaker else { return };
        for member in self.members_of(speaker) {
            let name = match book.scene.as_ref().and_then(|scene| scene.cast.first()) {
                Some(list) if member == story.speeches.len() && self.is_in_order(member) => list.clone(),
                Some(_) => {
                    let error = refuse(&part.written, "cannot tell which number this statement has", "");
                    return self.errors.push(error.help("number the statements in order, with one sentence for each"));
                }
                None => self.name_of(member),
            };
            let other = &self.cast[self.cast.len() - 1 - member].stand_in;
            let said = part.text.replace(SPEAKER, &self.cast[member].stand_in).replace(OTHER, other);
            let silent = self.cast.iter().find(|member| !member.speaks);
            let said = said.replace(SILENT, silent.map_or(SILENT, |member| &member.stand_in));
            let plain = self.rewrite("plain", &said, part);
            let said = Text { text: self.with_names(&plain), place: part.written.place.clone() };
            let written = if part.is_split { said.clone() } else { part.written.clone() };
            story.narration.retold.push(Retold { written, plain: said.text.clone() });
            let name = Text { text: name, place: part.written.place.clone() };
            story.speeches.push(Speech { form: part.form, ..Speech::new(name, said) });
        }
    }

    /// Whether a statement that has a number has that of its place.
    fn is_in_order(&self, member: usize) -> bool {
        self.cast[member].stand_in[1..].parse().ok().is_none_or(|number: usize| number == member + 1)
    }

    /// "Exactly one of the three statements" is read without its "three", which must be all of them.
    fn check_statement_counts(&mut self, story: &Story) {
        let statements = story.speeches.len();
        let speakers = self.cast.iter().filter(|member| member.speaks).count();
        let each = if speakers > 0 && statements.is_multiple_of(speakers) { statements / speakers } else { 0 };
        let is_even = self.cast.iter().zip(self.part_counts()).all(|(member, count)| !member.speaks || count == each);
        let entrants = self.cast.iter().filter(|member| !member.is_onlooker).count();
        let right = [
            ("all_statements", statements),
            ("all_speakers", speakers),
            ("all_cast", entrants),
            ("each_makes", if is_even { each } else { 0 }),
        ];
        let mut errors = Vec::new();
        for (topic, right) in right {
            for lesson in self.lessons(topic).filter(|lesson| self.rules.number(&lesson.value) != Some(right)) {
                let error = refuse(&lesson.from, format!("cannot tell which {} this speaks of", lesson.value), "");
                errors.push(error.note(format!("{speakers} of the cast speak, and make {statements} statements")));
            }
        }
        self.errors.extend(errors.into_iter().map(|error| error.help("mend the number, or name those that are meant")));
    }

    /// In a scene with no rule about truth, a story that gives none either has surely been misread.
    fn check_truth_is_tied(&mut self, story: &Story, place: &Place) {
        let needs_rule = self.knows_one_of("scenes_with_no_rule");
        let is_about_truth =
            |premise: &Text| premise.text.split([' ', ',']).any(|word| self.rules.is_listed("truth_words", word));
        let speaks_of_truth =
            story.premises.iter().chain(story.speeches.iter().map(|speech| &speech.said)).any(is_about_truth);
        if needs_rule && !speaks_of_truth && !story.speeches.is_empty() && self.errors.is_empty() {
            let error =
                Diagnostic::error("story", "cannot find which of the statements are true, or how many").at(place);
            self.errors.push(error.help("add a sentence such as \"Exactly one of the statements is true.\""));
        }
    }

    /// A condition holds only for its own question.
    fn check_conditions(&mut self, story: &Story) {
        let Some(first) = story.narration.questions.first() else { return };
        for condition in &self.conditions {
            let is_for_first =
                story.narration.questions.iter().any(|asked| asked.text == *condition && asked.retold == first.retold);
            if !is_for_first || self.conditions.len() > 1 {
                self.errors.push(super::super::questions::for_which_question(condition));
            }
        }
    }

    /// Notes what was set aside and assumed, and the story's words for what reports speak of.
    fn describe(&mut self, story: &mut Story, book: &Phrasebook) {
        let narration = &mut story.narration;
        narration.is_scene_inferred = true;
        narration.is_cast_stated = self.knows("cast_stated");
        narration.lists_roles = self.knows("lists_roles");
        narration.states_one = self.knows("states_one");
        narration.has_list = self.cast.iter().any(|member| member.sort == Sort::Item);
        narration.onlookers = self.cast.iter().filter(|member| member.is_onlooker).count();
        narration.set_aside = std::mem::take(&mut self.set_aside);
        let roles = book.scene.iter().flat_map(|scene| scene.roles());
        narration.described_roles = roles.filter(|role| self.knows(&format!("{role}_described"))).cloned().collect();
        for pair in self.rules.list("reported_as") {
            let Some((topic, word)) = pair.split_once('/') else { continue };
            narration.own_words.extend(self.own_word(topic).map(|own| (word.to_owned(), own)));
        }
        let fill = |name: &str, words: &str| book.words.fill(book.words.wording(name), &[("words", words)]);
        narration.assumed.extend(self.lessons("host").map(|host| fill("host_told", &host.value)));
        narration.assumed.extend(self.lessons("assumed").map(|lesson| lesson.value.clone()));
        let deed = self.lessons("chief_deed").next();
        if let Some(deed) = deed.filter(|_| self.knows("whodunit") || self.knows("culprits")) {
            narration.assumed.push(fill("deed_told", &deed.value.to_lowercase()));
        }
    }

    /// The story's first word for something, in the singular unless it is a prize.
    pub(super) fn own_word(&self, topic: &str) -> Option<String> {
        let word = &self.lessons(topic).next()?.value;
        Some(if topic == "prize" { word.to_lowercase() } else { self.singular(word) })
    }

    /// It keeps its capitals if the story never writes it without them.
    fn role_word(&self, role: &str) -> Option<String> {
        let plain = || Some(self.singular(&self.lessons(&format!("plain_{role}")).next()?.value).replace(' ', "-"));
        let word = self.own_word(role).or_else(plain)?;
        let is_capitalised = |word: &str| {
            self.written.get(word).is_some_and(|written| written != word) && !self.in_lower_case.contains(word)
        };
        let has_capitals =
            word.split([' ', '+']).next().is_some_and(is_capitalised) && !self.rules.is_listed("closed", &word);
        let words = word.split([' ', '+']).map(|word| if has_capitals { capitalised(word) } else { word.to_owned() });
        Some(words.collect::<Vec<_>>().join(" ")).filter(|word| word != role)
    }

    /// A box goes by its key alone, since reports add the word for it.
    pub(super) fn name_of(&self, member: usize) -> String {
        let member = &self.cast[member];
        match member.sort {
            Sort::Item => format!("{} {}", self.rules.list("item_name").join(" "), member.key),
            Sort::Pronoun => self.own_word("lone_speaker").unwrap_or(member.name.to_lowercase()),
            _ if self.knows_one_of("scenes_of_things") => {
                self.rules.number(&member.key).map_or(member.key.clone(), |number| number.to_string())
            }
            _ => member.name.clone(),
        }
    }

    /// Plain text, with the name of each of the cast in place of its stand-in.
    pub(super) fn with_names(&self, text: &str) -> String {
        let word = |word: &str| match self.member(word).filter(|_| word.starts_with('@')) {
            Some(member) if self.knows("statements") => (member + 1).to_string(),
            Some(member) => self.name_of(member),
            None => self.value_of(word).cloned().unwrap_or_else(|| word.trim_start_matches('_').to_lowercase()),
        };
        let plain = text.split(' ').map(word).collect::<Vec<_>>().join(" ");
        plain.replace(" ,", ",").replace(" 's", "'s")
    }
}
