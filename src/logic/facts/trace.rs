//! What a family tells of its puzzle while it grounds it, so that the facts get names and sources.

use rustc_hash::FxHashMap;

use super::names::{Argument, Names};
use super::table::{Carried, Id, Premise, Reason, Stage, Step, Table};
use super::value::Value;
use crate::base::diagnostic::{Place, Text};
use crate::family::{Legend, speakers};
use crate::language::meaning::{Meaning, Node, Sort};
use crate::language::phrasebook::Phrasebook;
use crate::language::phrasebook::chart::Tree;
use crate::logic::program::{Builder, Label, Literal, Program, Wiring};
use crate::rules::things::Thing;

/// The facts of the runs that it is passed to.
pub(crate) struct Trace {
    pub(crate) table: Table,
    pub(crate) names: Names,
    /// Each gate, and the literal of the program that it became.
    pub(crate) wired: Vec<(Value, Literal)>,
    /// How many terms each statement or rule has so far.
    terms_of: FxHashMap<Label, usize>,
}

impl Trace {
    pub fn new() -> Self {
        Self { table: Table::new(), names: Names::default(), wired: Vec::new(), terms_of: FxHashMap::default() }
    }

    pub(crate) fn is_judging(&self) -> bool {
        !self.names.candidates.is_empty()
    }

    /// Names the choices and their values. This comes before any run.
    pub fn choices(&mut self, legend: &dyn Legend, program: &Program) {
        let option = |choice, value| {
            let atom = legend.atom(choice, value);
            Value::parse(&atom).unwrap_or_else(|_| Value::text(&atom))
        };
        let choices = program.choices.iter().enumerate();
        self.names.options = choices
            .map(|(index, choice)| (0..choice.values.len()).map(|value| option(index, value)).collect())
            .collect();
    }

    pub fn symbols(&mut self, symbols: &[String]) {
        self.names.symbols = symbols.iter().map(|symbol| Value::constant(symbol)).collect();
    }

    /// Names the speakers and statements, and the choices too. `role_words` are the story's words for roles.
    pub fn cast(&mut self, dialogue: &speakers::Dialogue, role_words: &[(String, String)], program: &Program) {
        self.choices(dialogue, program);
        let (book, scene) = (&dialogue.book, dialogue.scene());
        let container = Value::constant(&book.themed(book.words.wording("container")));
        // Speakers with roles are people, and nothing stands on them.
        let has_containers = scene.unknowns[scene.answer].values.is_empty() && !container.head.starts_with('"');
        self.names.speaker = if has_containers { container.head } else { "speaker".into() };
        let unknowns = scene.unknowns.iter().map(|unknown| (unknown.name.clone(), book.themed(&unknown.name)));
        let words = unknowns.chain(role_words.iter().cloned());
        self.names.words = words.map(|(name, word)| (name.to_lowercase(), word)).collect();
        for (index, name) in dialogue.cast().iter().enumerate() {
            self.names.things.insert(Thing::new(Sort::Speaker, index), Value::constant(name));
        }
        let first_truth = program.choices.len() - dialogue.statements.len();
        for (index, truth) in self.names.options[first_truth..].iter().enumerate() {
            self.names.things.insert(Thing::new(Sort::Statement, index), truth[0].args[0].clone());
        }
        let relation = if has_containers { format!("on_{}", self.names.speaker) } else { "said_by".into() };
        for (index, (speaker, text)) in dialogue.statements.iter().enumerate() {
            let args = [self.names.of(Label::Clue(index)), self.names.of(Thing::new(Sort::Speaker, *speaker))];
            self.table.add_prominent(Value::of(&relation, args), Stage::Text, written(Carried::Written, &text.place));
        }
        for index in 0..dialogue.statements.len() {
            self.words(dialogue, Label::Clue(index));
        }
    }

    /// Names a word or letter by its place, from 0, in its statement or word.
    pub fn piece(&mut self, piece: Thing, whole: Thing, index: usize) {
        let whole = self.names.of(whole);
        let name = whole.suffixed(&format!("{}{}", if piece.sort() == Sort::Word { 'w' } else { 'l' }, index + 1));
        self.table.sources.extend(self.table.sources.get(&whole.head).map(|&source| (name.head.clone(), source)));
        self.names.things.insert(piece, name);
    }

    /// Names the terms of the next meaning that is laid out. A standing rule has no parse.
    pub fn meaning(
        &mut self,
        dialogue: &speakers::Dialogue,
        label: Label,
        parse: Option<(&Text, &Tree)>,
        meaning: &Meaning,
    ) {
        let source = match parse {
            Some((text, tree)) => {
                let term = tree.term.show(&dialogue.book.language, dialogue.cast()).replace('"', "'");
                self.reading(dialogue, label, &term, Some((&dialogue.book, text, tree)))
            }
            None => self.words(dialogue, label),
        };
        let own = match label {
            Label::Clue(index) => {
                [Thing::new(Sort::Statement, index), Thing::new(Sort::Speaker, dialogue.statements[index].0)]
            }
            Label::Rule(_) => [Thing::ROOM; 2],
        };
        let count = self.terms_of.entry(label).or_default();
        *count += meaning.nodes.len();
        // The whole comes last and gets the lowest number.
        for (index, node) in meaning.nodes.iter().enumerate() {
            let name = self.names.of(label).suffixed(&format!("t{}", *count - index));
            self.table.sources.insert(name.head.clone(), source);
            self.names.combining.extend(matches!(node, Node::Combine(..)).then(|| name.head.clone()));
            self.names.terms.push((name, own));
        }
    }

    /// Notes the literal of every gate, also of those that nothing requires.
    pub fn wire<Name>(&mut self, wiring: &mut Wiring<Name>, builder: &mut Builder)
    where
        Name: Argument + Copy + Ord + std::hash::Hash,
    {
        let mut gates: Vec<_> = wiring.names().collect();
        gates.sort_unstable();
        self.wired = gates.into_iter().map(|gate| (self.names.of(gate), wiring.literal(gate, builder))).collect();
    }

    /// The fact that gives the words of a statement, clue or rule.
    pub(crate) fn words(&mut self, legend: &dyn Legend, label: Label) -> Id {
        let (name, text) = (self.names.of(label), legend.label_text(label));
        let step =
            if matches!(label, Label::Rule(_)) && text.place.line == 0 { Carried::Standing } else { Carried::Written };
        let fact = Value::of("text", [name.clone(), Value::text(&text.text)]);
        let id = self.table.add_prominent(fact, Stage::Text, written(step, &text.place));
        self.table.sources.entry(name.head).or_insert(id);
        id
    }

    /// The fact that says what some words were read as, with the phrases that read them.
    pub(crate) fn reading(
        &mut self,
        legend: &dyn Legend,
        label: Label,
        reading: &str,
        parse: Option<(&Phrasebook, &Text, &Tree)>,
    ) -> Id {
        let (name, words) = (self.names.of(label), self.words(legend, label));
        let phrase = parse.and_then(|(book, text, tree)| self.phrase(&name, book, &text.text, tree));
        let step = Step::carried(Carried::Read, [words].into_iter().chain(phrase).map(Premise::Main));
        self.table.add_prominent(
            Value::of("reads_as", [name, Value::text(reading)]),
            Stage::Meaning,
            Reason::Step(step),
        )
    }

    fn phrase(&mut self, owner: &Value, book: &Phrasebook, text: &str, tree: &Tree) -> Option<Id> {
        let phrase = &book.phrases[tree.phrase?.0];
        let words = text.get(tree.written.clone()).unwrap_or(text);
        let fact = Value::of("phrase", [owner.clone(), Value::text(words), Value::text(&phrase.id)]);
        let id = self.table.add(fact, Stage::Meaning, Reason::Pending);
        let slots: Vec<_> = tree.children.iter().filter_map(|child| self.phrase(owner, book, text, child)).collect();
        let step = Step::carried(Carried::Phrase, slots.into_iter().filter(|&slot| slot != id).map(Premise::Main));
        self.table.rows[id].reason = Reason::Step(Step { place: in_words(&phrase.place), ..step });
        Some(id)
    }
}

fn written(step: Carried, place: &Place) -> Reason {
    Reason::Step(Step { place: in_words(place), ..Step::carried(step, []) })
}

/// The file and line, if there are any.
pub(crate) fn in_words(place: &Place) -> Option<String> {
    let file = crate::base::escape::escape_controls(place.file.as_deref()?);
    Some(if place.line == 0 { file.into() } else { format!("{file}:{}", place.line) })
}
