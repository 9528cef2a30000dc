//! Settles whose voice each part is, once the whole story is seen: a list may be statements, facts or options, and "he"
//! is someone.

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
                // What was asked may show what an answer that nobody caught must have been.
                self.rewrite("frames", &part.text, &part);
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

    /// Items that name no speaker are the puzzle's statements if it has no others. After those, they are options if they
    /// follow the question, and else facts.
    fn settle_lists(&mut self) {
        let mut has_statements = self.speakers().next().is_some();
        if !has_statements {
            self.write_out_formula();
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
                let is_answer = |part: &Part| self.rules.finds("options_follow", &part.text, &|name| name == "answer");
                if options > 0 && self.parts[start..start + options].iter().all(is_answer) {
                    self.know("options_are_answers");
                }
                // Lettered items that are not surely options are not surely facts either.
                if options == 0 && !are_facts {
                    self.parts[start..start + length].iter_mut().for_each(|part| part.is_after_question = true);
                }
            }
            if !has_statements && length > 1 && !are_facts {
                has_statements = true;
                self.know("items");
                // An item that was taken for the story's own words would be believed.
                if !is_first_label && self.parts[start].label.as_ref().is_some_and(|label| !label.is_empty()) {
                    let error = refuse(&self.parts[start].written, "cannot find the first item of this list", "");
                    self.errors.push(error.help("give each item a line of its own, and number them from the start"));
                }
                for (part, number) in self.parts[start..start + length].iter_mut().zip(1..) {
                    let label = part.label.take().filter(|label| !label.is_empty());
                    part.speaker = Some(Speaker::item(&label.unwrap_or(number.to_string())));
                    part.text = self.rules.normal(&part.written.text);
                }
            }
            start += length.max(1);
        }
    }

    /// Several sentences in a row that are alike, as when each counts "these statements", are a list though nothing marks them.
    fn mark_unmarked_items(&mut self) {
        let rules = self.rules;
        let is_item = |part: &Part| {
            let known = |name: &str| name == "item" || (name == "start" && part.starts_line);
            part.label.is_none() && rules.finds("list_follows", &part.text, &known)
        };
        for run in self.parts.chunk_by_mut(|one, next| is_item(one) && is_item(next)) {
            if run.len() >= MIN_UNMARKED_ITEMS {
                run.iter_mut().for_each(|part| part.label = Some(String::new()));
            }
        }
    }

    /// How many lines after a question are options, though nothing marks them. They end the story.
    pub(super) fn unmarked_options(&self, start: usize) -> usize {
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
