//! The rules that retell a story, as people write it, in the plain words that a scene reads.
//!
//! A rule is a regex over text in [normal form](prose), with what to put in its place and what it teaches about the story.
//! Rules are grouped in steps. docs/retelling.md says what each step is for.

mod load;
mod pattern;
pub(crate) mod prose;

use std::ops::Range;

use regex_automata::util::captures::Captures;
use rustc_hash::{FxHashMap, FxHashSet};

use self::pattern::Pattern;

/// A rule that is applied `again` stops after so many rounds.
const MAX_ROUNDS: usize = 32;
/// No rule is applied to a longer text, so that rules which lengthen it cannot fill the memory.
const MAX_BYTES: usize = 16_000;

#[derive(Default)]
pub(crate) struct Rulebook {
    steps: FxHashMap<String, Vec<Rule>>,
    spellings: FxHashMap<String, String>,
    lists: FxHashMap<String, Vec<String>>,
    /// The list of that name, which is asked about every word.
    closed: FxHashSet<String>,
}

struct Rule {
    pattern: Pattern,
    /// It must match somewhere in the text.
    given: Option<Pattern>,
    /// It must match nowhere in the text.
    unless: Option<Pattern>,
    /// Something of each list must be known of the story.
    when: Vec<Vec<String>>,
    not_when: Vec<String>,
    replacement: Option<String>,
    /// Each topic, with a template for what is learnt of it.
    learns: Vec<(String, String)>,
    is_repeated: bool,
    refusal: Option<String>,
}

/// Says whether something is known of the story or the sentence: that it has a prize, or that this is a question.
pub(crate) type Known<'a> = &'a dyn Fn(&str) -> bool;

/// What a step made of a text.
#[derive(Default)]
pub(crate) struct Rewritten {
    pub text: String,
    /// Each topic, with what was learnt of it.
    pub learnt: Vec<(String, String)>,
    /// Why the text must be refused.
    pub refusal: Option<String>,
}

/// Where one rule fits a text.
pub(crate) struct Match<'a> {
    rule: &'a Rule,
    text: &'a str,
    captures: Captures,
}

impl Rulebook {
    /// Applies each rule of a step in turn, wherever it fits.
    pub fn rewrite(&self, step: &str, text: &str, known: Known) -> Rewritten {
        let mut result = Rewritten { text: text.to_owned(), ..Rewritten::default() };
        for rule in self.rules(step, known) {
            for _ in 0..if rule.is_repeated { MAX_ROUNDS } else { 1 } {
                if result.text.len() > MAX_BYTES || !rule.apply(&mut result) {
                    break;
                }
            }
        }
        result
    }

    /// The first place where each rule of a step fits, in the rules' order.
    pub fn matches<'a>(&'a self, step: &str, text: &'a str, known: Known<'a>) -> impl Iterator<Item = Match<'a>> {
        self.rules(step, known).filter_map(move |rule| {
            let captures = rule.pattern.captures(text, 0).filter(|_| rule.suits(text))?;
            Some(Match { rule, text, captures })
        })
    }

    /// Whether some rule of a step fits.
    pub fn finds(&self, step: &str, text: &str, known: Known) -> bool {
        self.rules(step, known).any(|rule| rule.pattern.is_in(text) && rule.suits(text))
    }

    pub fn list(&self, name: &str) -> &[String] {
        self.lists.get(name).map_or(&[], Vec::as_slice)
    }

    pub fn is_listed(&self, name: &str, word: &str) -> bool {
        self.list(name).iter().any(|listed| listed.eq_ignore_ascii_case(word))
    }

    /// The number that "3", "3rd", "three" and "third" stand for.
    pub fn number(&self, word: &str) -> Option<usize> {
        let place_in = |list| self.list(list).iter().position(|listed| listed.eq_ignore_ascii_case(word));
        let digits = word.trim_end_matches(char::is_alphabetic);
        if digits.len() == word.len() || self.is_listed("ordinal_endings", &word[digits.len()..]) {
            return digits.parse().ok();
        }
        Some(place_in("cardinals").or_else(|| place_in("ordinals"))? + 1)
    }

    fn rules<'a>(&'a self, step: &str, known: Known<'a>) -> impl Iterator<Item = &'a Rule> + use<'a> {
        self.steps.get(step).into_iter().flatten().filter(move |rule| {
            rule.when.iter().all(|any| any.iter().any(|name| known(name)))
                && !rule.not_when.iter().any(|name| known(name))
        })
    }
}

impl Rule {
    fn suits(&self, text: &str) -> bool {
        self.given.as_ref().is_none_or(|given| given.is_in(text))
            && !self.unless.as_ref().is_some_and(|unless| unless.is_in(text))
    }

    /// Returns whether the text changed.
    fn apply(&self, result: &mut Rewritten) -> bool {
        let text = &result.text;
        if !self.pattern.is_in(text) || !self.suits(text) {
            return false;
        }
        let mut parts = Vec::new();
        let (mut copied, mut next) = (0, 0);
        while let Some(captures) = self.pattern.captures(text, next) {
            let found = Match { rule: self, text, captures };
            let range = found.range();
            result.learnt.extend(found.learnt());
            if let Some(replacement) = found.replacement() {
                parts.extend([text[copied..range.start.max(copied)].to_owned(), replacement]);
                copied = range.end;
            }
            if range.end <= next || range.end >= text.len() {
                break;
            }
            next = range.end;
        }
        result.refusal = result.refusal.take().or_else(|| self.refusal.clone());
        parts.push(text[copied..].to_owned());
        let changed = single_spaced(&parts.join(" "));
        changed != std::mem::replace(&mut result.text, changed.clone())
    }
}

impl Match<'_> {
    /// The bytes of a named group.
    pub fn group(&self, name: &str) -> Option<Range<usize>> {
        self.captures.get_group_by_name(name).map(|group| group.range()).filter(|range| !range.is_empty())
    }

    /// The rule's `as`, with its groups filled in.
    pub fn replacement(&self) -> Option<String> {
        self.rule.replacement.as_ref().map(|template| self.fill(template))
    }

    pub fn refusal(&self) -> Option<&str> {
        self.rule.refusal.as_deref()
    }

    /// A topic whose groups took no part in the match is left out.
    pub fn learnt(&self) -> Vec<(String, String)> {
        let filled = self.rule.learns.iter().map(|(topic, template)| (topic.clone(), self.fill(template)));
        filled.filter(|(_, value)| !value.is_empty()).collect()
    }

    /// The bytes that were matched, without the space on either side.
    fn range(&self) -> Range<usize> {
        let whole = self.captures.get_match().expect("these are the captures of a match").range();
        let bytes = &self.text.as_bytes()[whole.clone()];
        let start = whole.start + usize::from(bytes.starts_with(b" "));
        start..start.max(whole.end - usize::from(bytes.ends_with(b" ")))
    }

    fn fill(&self, template: &str) -> String {
        let filled = self.captures.interpolate_bytes(self.text.as_bytes(), template.as_bytes());
        single_spaced(&String::from_utf8_lossy(&filled))
    }
}

fn single_spaced(text: &str) -> String {
    text.split(' ').filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}
