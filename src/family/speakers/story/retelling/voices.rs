//! Settles whose voice each part is, once the whole story is seen: a list may be statements, facts or options, "he" is
//! someone, and a host's words are the story's own.

use super::super::refuse;
use super::Retelling;
use super::speakers::{Sort, Speaker};
use super::turns::Part;
use crate::input::account::Reason;

/// Rules know the only speaker of a story that calls them just "he" or "she" as `@lone`.
const LONE_SPEAKER: &str = "lone";

/// In a title, only a word of so many letters or fewer has no capital.
const MAX_SMALL_WORD: usize = 3;

/// Fewer lines may be the terms of a puzzle, and not its statements.
const MIN_UNMARKED_ITEMS: usize = 3;

impl Retelling<'_> {
    pub(super) fn settle_voices(&mut self) {
        self.settle_title();
        self.settle_hosts();
        self.settle_lists();
        self.settle_pronouns();
        self.settle_questions();
        let first_speech = self.parts.iter().position(|part| part.speaker.is_some()).unwrap_or(self.parts.len());
        self.parts[first_speech..].iter_mut().for_each(|part| part.is_late = true);
        let last_speech = self.parts.iter().rposition(|part| part.speaker.is_some()).unwrap_or(0);
        let from_question = self.parts[last_speech..].iter_mut().skip_while(|part| !part.is_question);
        from_question
            .filter(|part| !part.is_question && !part.is_option)
            .for_each(|part| part.is_after_question = true);
        if self.speakers().any(|speaker| speaker.sort == Sort::Everyone) {
            self.know("crowd");
        }
    }

    /// A question that someone asks is the puzzle's own only if nothing is said after it, and the story asks no other.
    fn settle_questions(&mut self) {
        let has_own = self.parts.iter().any(|part| part.is_question && !part.is_in_quotation);
        let last_speech = self.parts.iter().rposition(|part| part.speaker.is_some()).unwrap_or(0);
        for (index, part) in std::mem::take(&mut self.parts).into_iter().enumerate() {
            if part.is_in_quotation && (has_own || index < last_speech) {
                self.put_aside(part.written, Reason::Question);
            } else {
                self.parts.push(part);
            }
        }
    }

    /// Sets aside a title in capitals. "Room 9: The Hall" looks like a speech, but nothing else in its story is a room.
    fn settle_title(&mut self) {
        let is_title = |part: &&Part| {
            let mut words = part.written.text.split(' ').filter(|word| word.chars().count() > MAX_SMALL_WORD);
            let has_capitals = words.all(|word| !word.starts_with(char::is_lowercase));
            has_capitals && part.speaker.is_none() && self.rules.finds("chatter", &part.text, &|name| name == "title")
        };
        let titles = self.parts.iter().take_while(is_title).count();
        for title in self.parts.drain(..titles).collect::<Vec<_>>() {
            self.put_aside(title.written, Reason::Title);
        }
        let Some(Part { speaker: Some(first), .. }) = self.parts.first() else { return };
        let is_numbered = first.sort == Sort::Label && first.key.starts_with(char::is_numeric);
        let others: Vec<_> = self.speakers().skip(1).collect();
        let has_no_like = others.iter().all(|other| !other.key.starts_with(char::is_numeric));
        if is_numbered && has_no_like && others.len() > 1 && !self.is_mentioned(first) {
            self.parts[0].speaker = None;
        }
    }

    /// A host states the puzzle's terms, as in "Only one sign is true", and is none of the cast.
    fn settle_hosts(&mut self) {
        let labels: Vec<_> = self.speakers().filter(|speaker| speaker.sort == Sort::Label).cloned().collect();
        let all_said = self.parts.iter().filter(|part| part.speaker.is_some()).map(|part| part.text.as_str());
        let all_said = all_said.collect::<Vec<_>>().join(" | ");
        let are_things = (labels.len() > 1
            && !labels.iter().filter_map(Speaker::noun).any(|noun| self.is_person(noun)))
            || self.rules.finds("terms", &all_said, &|name| name == "on_things");
        let after_questions = self.parts.iter().rposition(|part| part.is_question).map_or(0, |last| last + 1);
        let before_options = &self.parts[..self.parts.len() - self.unmarked_options(after_questions)];
        let has_list = before_options.iter().filter(|part| part.label.is_some()).count() > 1;
        let has_cast = has_list || self.speakers().any(|speaker| !matches!(speaker.sort, Sort::Host | Sort::Pronoun));
        let mut hosts = Vec::new();
        for speaker in self.speakers() {
            let said = self.parts.iter().filter(|part| part.speaker.as_ref().is_some_and(|by| by.key == speaker.key));
            let said = said.map(|part| part.text.as_str()).collect::<Vec<_>>().join(" | ");
            let states_terms = |how: &str| self.rules.finds("terms", &said, &|name| name == how);
            let is_a_label = labels.iter().any(|label| label.key.eq_ignore_ascii_case(&speaker.key))
                || (labels.is_empty() && speaker.sort == Sort::Name);
            let is_host = match speaker.sort {
                Sort::Label | Sort::Heading | Sort::Item | Sort::Everyone => false,
                Sort::Name | Sort::Pronoun if self.stands_apart(speaker) && states_terms("alone") => true,
                // Signs on boxes leave no room for a person among them.
                _ if are_things => !is_a_label && (speaker.sort == Sort::Host || states_terms("of_things")),
                Sort::Host => has_cast && !self.is_mentioned(speaker) && states_terms("of_people"),
                _ => {
                    has_list
                        && speaker.sort == Sort::Pronoun
                        && self.speakers().all(|other| other.key == speaker.key)
                        && states_terms("of_things")
                }
            };
            hosts.extend(is_host.then(|| speaker.key.clone()));
        }
        for index in 0..self.parts.len() {
            if let Some(host) = self.parts[index].speaker.take_if(|speaker| hosts.contains(&speaker.key)) {
                self.parts[index].is_from_host = true;
                self.learn("host", &self.as_written(&host.words), &self.parts[index].written.clone());
            }
        }
        if are_things {
            self.know("things");
        }
    }

    /// Whether a speaker is placed as a detective is: the story gives them that part and puts them in no list with another who speaks,
    /// nobody speaks of them, and the story itself does not say who lies.
    fn stands_apart(&self, speaker: &Speaker) -> bool {
        let told: Vec<_> = self.parts.iter().filter(|part| part.speaker.is_none() && !part.is_question).collect();
        let others: Vec<_> = self.speakers().filter(|other| other.key != speaker.key).collect();
        let finds = |part: &Part, what: &str| self.rules.finds("terms", &part.text, &|name| name == what);
        let is_told_of = speaker.sort == Sort::Pronoun
            || told.iter().any(|part| names(part, speaker) && finds(part, "introduction"));
        let is_listed = told.iter().any(|part| others.iter().any(|other| self.lists_together(part, speaker, other)));
        let has_terms = told.iter().any(|part| finds(part, "narration"));
        let has_cast = others.len() > 1 && others.iter().all(|other| other.sort != Sort::Pronoun);
        has_cast
            && is_told_of
            && !speaker.has_learnt("guesses")
            && !is_listed
            && !has_terms
            && !self.is_mentioned(speaker)
    }

    /// Whether nothing but commas and the like stands between two names.
    fn lists_together(&self, part: &Part, one: &Speaker, other: &Speaker) -> bool {
        let is_of = |word: &str, speaker: &Speaker| speaker.words.split(' ').any(|own| own.eq_ignore_ascii_case(word));
        let words: Vec<_> =
            part.text.split(' ').filter(|word| *word == "A" || !self.rules.is_listed("between_names", word)).collect();
        words
            .windows(2)
            .any(|pair| pair.iter().any(|word| is_of(word, one)) && pair.iter().any(|word| is_of(word, other)))
    }

    fn is_person(&self, noun: &str) -> bool {
        self.rules.is_listed("people", noun)
    }

    /// Whether another's speech has their name.
    fn is_mentioned(&self, speaker: &Speaker) -> bool {
        let is_anothers = |part: &&Part| part.speaker.as_ref().is_some_and(|other| other.key != speaker.key);
        self.parts.iter().filter(is_anothers).any(|part| names(part, speaker))
    }

    /// Items that name no speaker are the puzzle's statements if it has no others. After those, they are options if they
    /// follow the question, and else facts.
    fn settle_lists(&mut self) {
        let mut has_statements = self.speakers().next().is_some();
        if !has_statements {
            self.mark_unmarked_items();
        }
        let mut start = 0;
        while start < self.parts.len() {
            let is_item = |part: &&Part| part.label.is_some() && !part.is_question;
            let mut length = self.parts[start..].iter().take_while(is_item).count();
            // Lettered options may follow numbered statements with nothing in between.
            let is_lettered = |part: &Part| part.label.as_deref() == Some("a");
            let lettered = self.parts[start..start + length].iter().position(is_lettered);
            length = lettered.filter(|&index| index > 0).unwrap_or(length);
            let before = start.checked_sub(1).map(|before| &self.parts[before]);
            let are_facts = before.is_some_and(|part| self.rules.finds("facts_follow", &part.text, &|_| false));
            let is_first_label =
                self.parts[start].label.as_ref().is_some_and(|label| self.rules.is_listed("first_labels", label));
            let follows_question = before.is_some_and(|part| part.is_question);
            let was_asked = lettered == Some(0) && self.parts[..start].iter().any(|part| part.is_question);
            if has_statements && (follows_question || was_asked) {
                let are_marked = follows_question && length > 0 && is_first_label;
                let options = if are_marked { length } else { self.unmarked_options(start) };
                self.known.extend((options > 0).then(|| "options".to_owned()));
                self.parts[start..start + options].iter_mut().for_each(|part| part.is_option = true);
                // Lettered items that are not surely options are not surely facts either.
                if options == 0 && !are_facts {
                    self.parts[start..start + length].iter_mut().for_each(|part| part.is_after_question = true);
                }
            }
            if !has_statements && length > 1 && !are_facts {
                has_statements = true;
                self.know("items");
                for (part, number) in self.parts[start..start + length].iter_mut().zip(1..) {
                    let label = part.label.take().filter(|label| !label.is_empty());
                    part.speaker = Some(Speaker::item(&label.unwrap_or(number.to_string())));
                    part.text = self.rules.normal(&part.written.text);
                }
            }
            start += length.max(1);
        }
    }

    /// Several lines in a row, each of which counts "these statements", are a list though nothing marks them.
    fn mark_unmarked_items(&mut self) {
        let rules = self.rules;
        let is_item = |part: &Part| {
            part.starts_line && part.label.is_none() && rules.finds("list_follows", &part.text, &|name| name == "item")
        };
        for run in self.parts.chunk_by_mut(|one, next| is_item(one) && is_item(next)) {
            if run.len() >= MIN_UNMARKED_ITEMS {
                run.iter_mut().for_each(|part| part.label = Some(String::new()));
            }
        }
    }

    /// How many lines after a question are options, though nothing marks them. They end the story.
    fn unmarked_options(&self, start: usize) -> usize {
        let lines = &self.parts[start..];
        if start == 0 || lines.is_empty() {
            return 0;
        }
        let texts: Vec<_> = self.parts[start - 1..].iter().map(|part| part.text.as_str()).collect();
        let are_options = lines.iter().all(|part| part.speaker.is_none() && !part.is_question)
            && lines[0].starts_line
            && self.rules.finds("options_follow", &texts.join(" | "), &|_| false);
        if are_options { lines.len() } else { 0 }
    }

    /// "He" can be the only speaker that there is, or one who goes on speaking with nothing told in between.
    fn settle_pronouns(&mut self) {
        if self.speakers().next().is_some() && self.speakers().all(|speaker| speaker.sort == Sort::Pronoun) {
            self.know(LONE_SPEAKER);
            let speakers = self.parts.iter_mut().filter_map(|part| part.speaker.as_mut());
            return speakers.for_each(|speaker| speaker.key = LONE_SPEAKER.into());
        }
        let mut last: Option<Speaker> = None;
        for part in &mut self.parts {
            let Some(speaker) = &mut part.speaker else {
                last = last.filter(|_| part.is_beside_speech || part.is_in_quotation);
                continue;
            };
            let goes_on = speaker.has_learnt("goes_on");
            match &last {
                _ if speaker.sort != Sort::Pronoun => last = Some(speaker.clone()),
                Some(last) if goes_on => *speaker = last.clone(),
                _ => self.errors.push(refuse(&part.written, "cannot tell who says this", "").help("name its speaker")),
            }
        }
    }
}

fn names(part: &Part, speaker: &Speaker) -> bool {
    format!(" {} ", part.text.to_lowercase()).contains(&format!(" {} ", speaker.words.to_lowercase()))
}
