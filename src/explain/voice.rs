//! Puts facts, statements and rules in the puzzle's own words.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;

use super::grounds::Grounds;
use super::{Citation, Cited, Claim};
use crate::engine::Engine;
use crate::family::Legend;
use crate::family::speakers::Stage;
use crate::phrasebook::reading::Parse;
use crate::phrasebook::words::capitalised;
use crate::program::{Label, Literal};
use crate::puzzle::Puzzle;
use crate::report::words::joined;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Templates {
    wording: BTreeMap<String, String>,
    /// By phrase, the only uses of a statement that the phrase's note bears on.
    notes: BTreeMap<String, Vec<Use>>,
}

/// What a step does with a statement.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Use {
    FoundTrue,
    FoundFalse,
    TakenTrue,
    TakenFalse,
    Other,
}

static TEMPLATES: LazyLock<Templates> = LazyLock::new(|| {
    serde_yaml::from_str(include_str!("../../phrasebooks/explain.yaml")).expect("the built-in templates load")
});

pub(super) struct Voice<'a> {
    pub grounds: &'a Grounds<'a>,
    pub legend: &'a dyn Legend,
    engine: &'a Engine,
    /// Who says what, where there are speakers.
    stage: Option<Stage>,
}

impl<'a> Voice<'a> {
    pub fn new(engine: &'a Engine, puzzle: &Puzzle, grounds: &'a Grounds<'a>, legend: &'a dyn Legend) -> Self {
        Self { grounds, legend, engine, stage: engine.stage(puzzle).ok() }
    }

    /// A template in the scene's words, with its `{name}`s filled. `{Name}` gives the filler a capital letter.
    pub fn say(&self, template: &str, fillers: &[(&str, &str)]) -> String {
        let wording = self.themed(&TEMPLATES.wording[template]);
        let mut parts = wording.split('{');
        let start = parts.next().unwrap_or("").to_owned();
        parts.fold(start, |said, part| {
            let (name, after) = part.split_once('}').unwrap_or(("", part));
            let filler =
                fillers.iter().find(|filler| filler.0.eq_ignore_ascii_case(name)).map_or("", |filler| filler.1);
            said + &if name.starts_with(char::is_uppercase) { capitalised(filler) } else { filler.to_owned() } + after
        })
    }

    fn themed(&self, wording: &str) -> String {
        self.stage.as_ref().map_or_else(|| wording.to_owned(), |stage| stage.book.themed(wording))
    }

    pub fn list(&self, items: impl IntoIterator<Item = String>) -> String {
        joined(items, &TEMPLATES.wording["and"])
    }

    pub fn value(&self, truth: bool) -> String {
        self.say(if truth { "value_true" } else { "value_false" }, &[])
    }

    /// "step 2", "steps 1 and 3".
    pub fn steps(&self, numbers: &[usize]) -> String {
        let listed = self.list(numbers.iter().map(usize::to_string));
        self.say(if numbers.len() == 1 { "step" } else { "steps" }, &[("numbers", &listed)])
    }

    pub fn fact(&self, literal: Literal) -> String {
        let fact = self.grounds.fact(literal);
        match (fact.landmark, fact.single()) {
            // Players call a box true or false only where the game's rules do.
            (Some(landmark), single) if single.is_none() || self.has_standing_rules() => {
                self.legend.landmark(landmark, fact.holds)
            }
            _ => self.legend.clause(fact.takes[0].0, fact.takes[0].1, fact.holds),
        }
    }

    /// Several facts, in as few words as the legend can find.
    pub fn facts(&self, literals: &[Literal]) -> String {
        self.list(self.clauses(literals))
    }

    pub fn clauses(&self, literals: &[Literal]) -> Vec<String> {
        literals.iter().map(|&literal| self.fact(literal)).collect()
    }

    pub fn claim(&self, literal: Literal) -> Claim {
        let fact = self.grounds.fact(literal);
        let atoms = fact.takes.iter().map(|&(choice, value)| self.legend.atom(choice, value)).collect();
        Claim { text: self.fact(literal), atoms, holds: fact.holds }
    }

    pub fn citation(&self, label: Label) -> Citation {
        let (kind, index) = match label {
            Label::Clue(index) if self.stage.is_some() => (Cited::Statement, index),
            Label::Clue(index) => (Cited::Clue, index),
            Label::Rule(index) => (Cited::Rule, index),
        };
        Citation {
            kind,
            number: index + 1,
            name: self.legend.label_name(label),
            text: self.legend.label_text(label).text,
        }
    }

    /// The user's words, in quotation marks that they do not use themselves.
    pub fn quote(&self, label: Label) -> String {
        let text = self.legend.label_text(label).text;
        let words = text.trim().trim_end_matches(['.', ',']);
        self.say(if words.contains('"') { "quote_with_quotes" } else { "quote" }, &[("words", words)])
    }

    /// The blue box's statement "This box is empty".
    pub fn statement(&self, index: usize) -> String {
        let label = Label::Clue(index);
        self.say("statement", &[("name", &self.legend.label_name(label)), ("quote", &self.quote(label))])
    }

    pub fn speaker(&self, speaker: usize) -> String {
        self.stage.as_ref().map_or_else(String::new, |stage| stage.speaker_name(speaker))
    }

    pub fn is_only_statement(&self, index: usize) -> bool {
        let statements = &self.grounds.program.statements;
        statements.iter().filter(|other| other.speaker == statements[index].speaker).count() == 1
    }

    /// The blue box says "This box is empty".
    pub fn says(&self, index: usize) -> String {
        let who = match &self.stage {
            Some(stage) if self.is_only_statement(index) => stage.speaker_name(stage.statements[index].0),
            _ => self.legend.label_name(Label::Clue(index)),
        };
        self.say("says", &[("who", &who), ("quote", &self.quote(Label::Clue(index)))])
    }

    /// A rule of the game, as a clause. None for what the puzzle's own text lays down.
    pub fn standing_rule(&self, label: Label) -> Option<String> {
        let (Label::Rule(index), Some(stage)) = (label, &self.stage) else { return None };
        let text = (index < stage.scene().rules.len()).then(|| self.legend.label_text(label).text)?;
        let values = stage.scene().unknowns.iter().flat_map(|unknown| &unknown.values).chain(stage.cast());
        let starts_with_name =
            values.filter(|name| name.starts_with(char::is_uppercase)).any(|name| text.starts_with(name));
        let mut letters = text.trim_end_matches('.').chars();
        let first = letters.next()?;
        Some(if starts_with_name { first.to_string() } else { first.to_lowercase().to_string() } + letters.as_str())
    }

    fn has_standing_rules(&self) -> bool {
        let count = self.stage.as_ref().map_or(0, |stage| stage.scene().rules.len());
        self.grounds
            .program
            .constraints
            .iter()
            .any(|constraint| matches!(constraint.label, Label::Rule(index) if index < count))
    }

    fn parse(&self, index: usize) -> Option<Parse> {
        let stage = self.stage.as_ref()?;
        let chosen = self.engine.chosen_readings(&stage.book);
        stage.book.read(&stage.statements[index].1.text, stage.lexicon(), &chosen).ok()?.into_iter().next()
    }

    /// How those of a statement's words are read that people get wrong, where that bears on this use of it.
    pub fn notes(&self, index: usize, used: Use) -> Vec<String> {
        let (Some(stage), Some(parse)) = (&self.stage, self.parse(index)) else { return Vec::new() };
        let (book, mut notes) = (&stage.book, Vec::new());
        let chosen = self.engine.chosen_readings(book);
        parse.tree.visit(&mut |part| {
            let Some((phrase, template)) = part.phrase.map(|(phrase, template)| (&book.phrases[phrase], template))
            else {
                return;
            };
            // A note describes the default reading.
            let readings = book.language.readings_of(&phrase.templates[template].term);
            let is_default =
                chosen.iter().enumerate().all(|(reading, &value)| value == 0 || readings >> reading & 1 == 0);
            let bears = TEMPLATES.notes.get(&phrase.id).is_none_or(|uses| !phrase.built_in || uses.contains(&used));
            if let Some(note) = phrase.note.as_ref().filter(|_| is_default && bears) {
                notes.push(if phrase.built_in { book.themed(note) } else { note.clone() });
            }
        });
        notes
    }

    /// Why a statement has one value in every world, as the name of a template.
    pub fn why_fixed(&self, index: usize) -> &'static str {
        let (Some(stage), Some(parse)) = (&self.stage, self.parse(index)) else { return "fixed_by_logic" };
        let asks_of = |unknown: &crate::scene::Unknown| parse.meaning.tests().any(|test| unknown.answers(test));
        let asks_truth =
            parse.meaning.tests().any(|test| matches!(test, crate::meaning::Test::True | crate::meaning::Test::False));
        match stage.scene().unknowns.iter().find(|unknown| asks_of(unknown)) {
            _ if parse.meaning.depends_on_wording() => "fixed_by_wording",
            Some(unknown) if unknown.values.is_empty() && !asks_truth => "fixed_by_prize",
            None if !asks_truth => "fixed_by_sight",
            _ => "fixed_by_logic",
        }
    }
}
