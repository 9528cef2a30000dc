//! Applies the rules that find a speech, and its speaker, in one sentence.

use std::ops::Range;

use super::super::speakers::{Sort, Speaker};
use super::{Floor, Form, Reader};
use crate::base::diagnostic::Text;
use crate::language::retelling::Match;
use crate::language::retelling::prose::Prose;

const FORMS: [(&str, Form); 3] =
    [("labels", Form::Unquoted), ("quoted", Form::Delimited), ("reported", Form::Reported)];

/// A speech that a rule has found in a sentence.
pub(super) struct Found {
    pub speakers: Vec<Speaker>,
    pub who: Text,
    pub form: Form,
    pub before: Option<Text>,
    /// Narration between the speaker and the verb.
    pub aside: Option<Text>,
    /// The question that it answers.
    pub asked: Option<Text>,
    /// Whom it is said to, in normal form.
    pub to: Option<String>,
    /// None for a heading.
    pub what: Option<Text>,
    /// What is said in normal form, where the rule puts it in other words: "Ann calls Bob a liar".
    pub reworded: Option<String>,
    pub rest: Option<Text>,
}

impl Reader<'_> {
    /// Who acts in a sentence that opens a paragraph, as in `Dag shrugs. "Ebba lies."` A quotation after it is theirs.
    pub(super) fn actor_in(&self, text: &Text) -> Option<Vec<Speaker>> {
        if !self.sentence.starts_paragraph || *text != self.sentence.text {
            return None;
        }
        let prose = self.rules.prose(&text.text).text;
        let who = self.rules.matches("actions", &prose, &|_| false).find_map(|found| found.group("who"))?;
        Speaker::all_in(self.rules, &prose[who])
    }

    /// The first rule that finds a speech, and someone who could be its speaker.
    pub(super) fn find(&self, text: &Text, is_start: bool) -> Option<Found> {
        let prose = self.rules.prose(&text.text);
        let follows_speech = matches!(self.floor, Floor::Quoted(_));
        let is_first = self.parts.iter().all(|part| part.speaker.is_none());
        let known = |name: &str| match name {
            "start" => is_start,
            "after_speech" => follows_speech,
            "before_speech" => is_first,
            super::super::VALUES => self.has_values,
            _ => false,
        };
        FORMS.into_iter().find_map(|(step, form)| {
            self.rules.matches(step, &prose.text, &known).find_map(|found| self.speech(&found, form, text, &prose))
        })
    }

    fn speech(&self, found: &Match, form: Form, text: &Text, prose: &Prose) -> Option<Found> {
        let written = |range: Range<usize>| text.slice(prose.written(range));
        let mut speakers = match (found.group("who"), &self.floor) {
            (Some(who), _) => Speaker::all_in(self.rules, &prose.text[who])?,
            (None, _) if found.group("what").is_none() && found.group("asked").is_some() => Vec::new(),
            (None, Floor::Quoted(speakers)) => speakers.clone(),
            (None, _) => return None,
        };
        let learnt = self.rules.rewrite("frames", &frame(found, prose), &|_| false).learnt;
        for speaker in &mut speakers {
            speaker.learnt.extend(learnt.clone());
            // One who only guesses states no terms.
            if speaker.has_learnt("only_claims") && speaker.sort == Sort::Host {
                speaker.sort = Sort::Description;
            }
        }
        Some(Found {
            speakers,
            who: found.group("who").map(written).unwrap_or_default(),
            form,
            before: found.group("before").map(written),
            aside: found.group("aside").map(written),
            asked: found.group("asked").map(written),
            to: found.group("to").map(|range| prose.text[range].to_owned()),
            what: found.group("what").map(written),
            reworded: found.replacement(),
            rest: found.group("rest").map(written),
        })
    }
}

/// The words that tell of a speech and are read nowhere else: "last night Ann guessed".
fn frame(found: &Match, prose: &Prose) -> String {
    let parts: Vec<_> =
        ["before", "aside", "asked", "what", "rest"].iter().filter_map(|name| found.group(name)).collect();
    let outside = prose.text.char_indices().filter(|(at, _)| !parts.iter().any(|part| part.contains(at)));
    outside.map(|(_, character)| character).collect()
}
