//! Puts facts, statements and rules in the puzzle's own words.

use std::cell::OnceCell;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use serde::Deserialize;

use super::proof_graph::ProofGraph;
use super::{Citation, Cited, Claim};
use crate::base::words::joined;
use crate::engine::Engine;
use crate::engine::puzzle::Puzzle;
use crate::family::Legend;
use crate::family::speakers::Dialogue;
use crate::language::phrasebook::reading::Parse;
use crate::language::phrasebook::words::capitalised;
use crate::logic::program::{Label, Literal};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Templates {
    wording: BTreeMap<String, String>,
    /// By phrase, the only uses of a statement that the phrase's note bears on.
    notes: BTreeMap<String, Vec<Use>>,
    /// The phrases whose note bears only on a speaker with several statements.
    notes_on_several: Vec<String>,
}

/// What a step does with a statement.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Use {
    FoundTrue,
    FoundFalse,
    TakenTrue,
    TakenFalse,
    /// It has that value in every world.
    FixedTrue,
    FixedFalse,
    Other,
}

static TEMPLATES: LazyLock<Templates> =
    LazyLock::new(|| crate::base::yaml::built_in(include_str!("../../../phrasebooks/explain.yaml")));

pub(super) struct Wording<'a> {
    pub graph: &'a ProofGraph<'a>,
    pub legend: &'a dyn Legend,
    engine: &'a Engine,
    /// Who says what, where there are speakers.
    dialogue: Option<Dialogue>,
    introductions: OnceCell<BTreeMap<Label, String>>,
}

impl<'a> Wording<'a> {
    pub fn new(engine: &'a Engine, puzzle: &Puzzle, graph: &'a ProofGraph<'a>, legend: &'a dyn Legend) -> Self {
        Self { graph, legend, engine, dialogue: engine.dialogue(puzzle).ok(), introductions: OnceCell::new() }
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
        self.dialogue.as_ref().map_or_else(|| wording.to_owned(), |dialogue| dialogue.book.themed(wording))
    }

    pub fn list(&self, items: impl IntoIterator<Item = String>) -> String {
        let (mut items, and): (Vec<_>, _) = (items.into_iter().collect(), &TEMPLATES.wording["and"]);
        // Items that are lists themselves need a firmer break between them.
        if items.len() < 2
            || !items.iter().any(|item| item.split('(').next().is_some_and(|words| words.contains(&format!(" {and} "))))
        {
            return joined(items, and);
        }
        let comma = if items.len() > 2 && items.iter().any(|item| item.contains(", ")) { "; " } else { ", " };
        let last = items.pop().unwrap_or_default();
        format!("{}{comma}{and} {last}", items.join(comma))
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
        let fact = self.graph.fact(literal);
        let (choice, value) = fact.takes[0];
        match (fact.landmark, fact.single()) {
            // "Not true" is too easily taken for "false".
            (Some(_), None) if !fact.holds => {
                self.say("has_one", &[("who", &self.speaker_of(literal)), ("value", &self.value(value == 0))])
            }
            // Players call a box true or false only where the game's rules do.
            (Some(landmark), _) if self.has_standing_rules() => self.legend.landmark(landmark, fact.holds),
            (Some(_), None) => {
                self.say("has_only", &[("who", &self.speaker_of(literal)), ("value", &self.value(value == 1))])
            }
            _ => self
                .summary(&[literal])
                .and_then(|mut clauses| clauses.pop())
                .unwrap_or_else(|| self.legend.clause(choice, value, fact.holds)),
        }
    }

    /// The speaker whose statements a fact is about.
    fn speaker_of(&self, literal: Literal) -> String {
        let (choice, _) = self.graph.fact(literal).takes[0];
        let statement = self.graph.program.statements.iter().find(|statement| statement.truth == choice);
        statement.map_or_else(String::new, |statement| self.speaker(statement.speaker))
    }

    /// Several facts, in as few words as can be found.
    pub fn facts(&self, literals: &[Literal]) -> String {
        self.list(self.clauses(literals))
    }

    pub fn clauses(&self, literals: &[Literal]) -> Vec<String> {
        if let Some(summary) = self.summary(literals) {
            return summary;
        }
        let mut groups = Vec::<(Option<(bool, bool)>, Vec<Literal>)>::new();
        for &literal in literals {
            let fact = self.graph.fact(literal);
            let is_whole = fact.landmark.is_some() && fact.holds && self.has_standing_rules();
            let is_truth = is_whole || self.graph.statement_of(literal).is_some();
            let kind = is_truth.then_some((is_whole, fact.takes[0].1 == 1));
            let is_other_half = |other: Literal| {
                let other = self.graph.fact(other);
                fact.single().is_none() && !fact.holds && !other.holds && other.takes[0].0 == fact.takes[0].0
            };
            match groups
                .iter_mut()
                .find(|group| if kind.is_some() { group.0 == kind } else { is_other_half(group.1[0]) })
            {
                Some(group) => group.1.push(literal),
                None => groups.push((kind, vec![literal])),
            }
        }
        let clause = |(kind, group): (Option<(bool, bool)>, Vec<Literal>)| match (kind, &group[..]) {
            (_, &[only]) => self.fact(only),
            (None, _) => self.say("has_both", &[("who", &self.speaker_of(group[0]))]),
            (Some((is_whole, value)), _) => {
                let name = |&literal: &Literal| match self.graph.statement_of(literal).filter(|_| !is_whole) {
                    Some(index) => self.legend.label_name(Label::Clue(index)),
                    None => self.speaker_of(literal),
                };
                let fillers = [("names", &*self.list(group.iter().map(name))), ("value", &self.value(value))];
                self.say(if group.len() == 2 { "both_are" } else { "all_are" }, &fillers)
            }
        };
        groups.iter_mut().for_each(|group| group.1.sort_by_key(|&literal| self.graph.fact(literal).takes[0]));
        groups.into_iter().map(clause).collect()
    }

    fn summary(&self, literals: &[Literal]) -> Option<Vec<String>> {
        let mut left = BTreeMap::new();
        for fact in literals.iter().map(|&literal| self.graph.fact(literal)) {
            let (choice, value) = fact.single()?;
            let all = || (0..self.graph.program.choices[choice].values.len()).collect::<Vec<_>>();
            left.entry(choice).or_insert_with(all).retain(|&other| (other == value) == fact.holds);
        }
        self.legend.summary(&left.into_iter().collect::<Vec<_>>())
    }

    /// The facts, with more from the pool where that rules a value out everywhere: "the code has no 8".
    pub fn rounded(&self, facts: &[Literal], pool: &[Literal]) -> Vec<Literal> {
        let denied =
            |&literal: &Literal| Some(self.graph.fact(literal)).filter(|fact| !fact.holds).map(|fact| fact.takes[0].1);
        let mut rounded = facts.to_vec();
        for value in facts.iter().filter_map(denied).collect::<BTreeSet<_>>() {
            let more = pool.iter().filter(|other| denied(other) == Some(value) && !rounded.contains(other));
            let wider: Vec<_> = rounded.iter().chain(more).copied().collect();

            if self.is_everywhere(&wider, value) {
                rounded = wider;
            }
        }
        rounded
    }

    fn is_everywhere(&self, facts: &[Literal], value: usize) -> bool {
        let program = self.graph.program;
        program
            .shown
            .iter()
            .all(|&choice| program.choices[choice].values.get(value).is_some_and(|&takes| facts.contains(&!takes)))
    }

    /// How a step brings in a clue or rule of a family that has its own words for that.
    pub fn introduction(&self, label: Label) -> Option<&str> {
        self.introductions.get_or_init(|| self.legend.introductions()).get(&label).map(String::as_str)
    }

    pub fn claim(&self, literal: Literal) -> Claim {
        let fact = self.graph.fact(literal);
        let atoms = fact.takes.iter().map(|&(choice, value)| self.legend.atom(choice, value)).collect();
        Claim { text: self.fact(literal), atoms, holds: fact.holds }
    }

    pub fn citation(&self, label: Label) -> Citation {
        let (kind, index) = match label {
            Label::Clue(index) if self.dialogue.is_some() => (Cited::Statement, index),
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
        self.dialogue.as_ref().map_or_else(String::new, |dialogue| dialogue.speaker_name(speaker))
    }

    pub fn is_only_statement(&self, index: usize) -> bool {
        let statements = &self.graph.program.statements;
        statements.iter().filter(|other| other.speaker == statements[index].speaker).count() == 1
    }

    /// The blue box says "This box is empty".
    pub fn says(&self, index: usize) -> String {
        let who = match &self.dialogue {
            Some(dialogue) if self.is_only_statement(index) => dialogue.speaker_name(dialogue.statements[index].0),
            _ => self.legend.label_name(Label::Clue(index)),
        };
        self.say("says", &[("who", &who), ("quote", &self.quote(Label::Clue(index)))])
    }

    /// A rule of the game, as a clause. None for what the puzzle's own text lays down.
    pub fn standing_rule(&self, label: Label) -> Option<String> {
        let (Label::Rule(index), Some(dialogue)) = (label, &self.dialogue) else { return None };
        let text = (index < dialogue.scene().rules.len()).then(|| self.legend.label_text(label).text)?;
        let values = dialogue.scene().unknowns.iter().flat_map(|unknown| &unknown.values).chain(dialogue.cast());
        let starts_with_name =
            values.filter(|name| name.starts_with(char::is_uppercase)).any(|name| text.starts_with(name));
        let mut letters = text.trim_end_matches('.').chars();
        let first = letters.next()?;
        Some(if starts_with_name { first.to_string() } else { first.to_lowercase().to_string() } + letters.as_str())
    }

    fn has_standing_rules(&self) -> bool {
        let count = self.dialogue.as_ref().map_or(0, |dialogue| dialogue.scene().rules.len());
        self.graph
            .program
            .constraints
            .iter()
            .any(|constraint| matches!(constraint.label, Label::Rule(index) if index < count))
    }

    fn parse(&self, index: usize) -> Option<Parse> {
        let dialogue = self.dialogue.as_ref()?;
        let chosen = self.engine.chosen_readings(&dialogue.book);
        dialogue.read_line(index, &chosen, true).ok()?.into_iter().next()
    }

    /// How those of a statement's words are read that people get wrong, where that bears on this use of it.
    pub fn notes(&self, index: usize, used: Use) -> Vec<String> {
        let (Some(dialogue), Some(parse)) = (&self.dialogue, self.parse(index)) else { return Vec::new() };
        let (book, mut notes) = (&dialogue.book, Vec::new());
        let chosen = self.engine.chosen_readings(book);
        parse.tree.visit(&mut |part| {
            let (Some((phrase, _)), Some(note)) = (part.phrase, book.note(part, &chosen)) else { return };
            let phrase = &book.phrases[phrase];
            let bears = TEMPLATES.notes.get(&phrase.id).is_none_or(|uses| !phrase.built_in || uses.contains(&used));
            let needs_several = TEMPLATES.notes_on_several.contains(&phrase.id);
            if bears && !(needs_several && self.is_only_statement(index)) {
                notes.push(if phrase.built_in { book.themed(note) } else { note.to_owned() });
            }
        });
        notes.extend(parse.meaning.depends_on_wording().then(|| self.picked_out(index)).flatten());
        notes
    }

    /// The statements that one about wording turns out to speak of, where those are few.
    fn picked_out(&self, index: usize) -> Option<String> {
        let statements = &self.graph.program.statements;
        let scope = super::proof_graph::scope(self.graph.program, &[statements[index].meaning]);
        let picked = scope.iter().map(|&choice| statements.iter().position(|statement| statement.truth == choice));
        let mut picked = picked.collect::<Option<Vec<_>>>().filter(|picked| (1..=3).contains(&picked.len()))?;
        picked.sort_by_key(|&other| other != index);
        let name =
            |other| if other == index { self.say("itself", &[]) } else { self.legend.label_name(Label::Clue(other)) };
        Some(self.say("picks_out", &[("names", &self.list(picked.into_iter().map(name)))]))
    }

    /// Why a statement has one value in every world, as the end of a template's name.
    pub fn why_fixed(&self, index: usize) -> &'static str {
        let (Some(dialogue), Some(parse)) = (&self.dialogue, self.parse(index)) else { return "by_logic" };
        let asks_of =
            |unknown: &crate::language::scene::Unknown| parse.meaning.tests().any(|test| unknown.answers(test));
        let asks_truth = parse
            .meaning
            .tests()
            .any(|test| matches!(test, crate::language::meaning::Test::True | crate::language::meaning::Test::False));
        match dialogue.scene().unknowns.iter().find(|unknown| asks_of(unknown)) {
            _ if parse.meaning.depends_on_wording() => "by_wording",
            Some(unknown) if unknown.values.is_empty() && !asks_truth => "by_prize",
            None if !asks_truth => "by_sight",
            _ => "by_logic",
        }
    }
}
