//! How the facts of a dialogue are printed, and where they come from.

use rustc_hash::FxHashMap;

use super::{Dialogue, mentions, term_words};
use crate::base::diagnostic::Text;
use crate::family::Legend;
use crate::language::meaning::{Binder, Meaning, Measure, Operand, SLOTS, Sort, Test};
use crate::language::phrasebook::reading::Parse;
use crate::logic::facts::names::variant;
use crate::logic::facts::rule::{Stage, Variant};
use crate::logic::facts::table::{BuiltIn, Id, Premise, Reason, Step};
use crate::logic::facts::{Expr, ToExpr, Trace, Tracer, VariantForm};
use crate::logic::program::{ChoiceId, Label, Program, StatementId};
use crate::rules::parses;
use crate::rules::speakers::{Asked, Gate, Input, Requires};
use crate::rules::things::{Atom, Instance, Position, Term, Thing};

/// The tests of a prize and of a role are printed as `has(gems)` and `is(knight)`.
const HAS: &str = "has";
const IS: &str = "is";
const SAID_BY: &str = "said_by";

pub(super) type DialogueTracer<'t> = Tracer<'t, DialogueNames>;

#[derive(Default)]
pub(super) struct DialogueNames {
    things: FxHashMap<Thing, Expr>,
    /// By the terms' indices.
    terms: Vec<TermName>,
    /// How many terms each statement or rule has so far, by its name.
    term_counts: FxHashMap<Expr, usize>,
    /// What the scene calls a speaker: `box`, or else `speaker`.
    speaker_noun: String,
    /// This puzzle's word for each of the scene's unknowns and values, by the scene's name for it in lower case.
    words: FxHashMap<String, String>,
}

struct TermName {
    name: Expr,
    /// The statement and the speaker whose meaning it is a part of. They go without saying in its instances.
    owners: [Thing; 2],
}

impl<'t> DialogueTracer<'t> {
    /// Names the choices, speakers and statements, and adds who says what. The program has its choices by now.
    pub(super) fn start(trace: &'t mut Trace, dialogue: &Dialogue, program: &Program) -> Self {
        trace.name_choices(program, |choice| dialogue.variable(choice));
        trace.variant_forms.insert(Variant { of: "Test", name: "holds" }, VariantForm::Renamed(HAS));
        trace.variant_forms.insert(Variant { of: "Test", name: "role" }, VariantForm::Renamed(IS));
        // The statements' truths are the last choices, and each is printed as `truth(blue_1, …)`.
        let first_truth = program.choices.len() - dialogue.statements.len();
        trace.clue_names = trace.options.iter().skip(first_truth).map(|truth| truth[0].args[0].clone()).collect();

        let container = container_noun(dialogue);
        let says = container.as_ref().map_or_else(|| SAID_BY.into(), |noun| format!("on_{noun}"));
        let mut names = DialogueNames {
            speaker_noun: container.unwrap_or_else(|| "speaker".into()),
            words: own_words(dialogue),
            ..DialogueNames::default()
        };
        for (speaker, name) in dialogue.cast().with_ids() {
            names.things.insert(Thing::speaker(speaker), Expr::constant(name));
        }
        for (statement, name) in dialogue.statements.ids().zip(&trace.clue_names) {
            names.things.insert(Thing::statement(statement), name.clone());
        }

        trace.speaker_noun = Some(names.speaker_noun.clone());

        let mut tracer = Self { trace, names };
        for speaker in dialogue.cast().ids() {
            let fact = Expr::of(&tracer.names.speaker_noun, [tracer.expr(Thing::speaker(speaker))]);
            tracer.trace.table.add(fact, Stage::Text, Reason::Step(Step::built_in(BuiltIn::Written, [])));
        }
        // `said_by` has one name in every scene, so that one rule can serve them all.
        for relation in [&says, SAID_BY] {
            for (statement, (speaker, text)) in dialogue.statements.with_ids() {
                let args = [tracer.expr(statement.label()), tracer.expr(Thing::speaker(*speaker))];
                let reason = Reason::Step(Step::built_in(BuiltIn::Written, []).at(&text.place));
                let id = tracer.trace.table.add(Expr::of(relation, args), Stage::Text, reason);
                tracer.trace.table.rows[id].is_prominent = relation == says;
            }
        }
        for statement in dialogue.statements.ids() {
            tracer.add_text(dialogue, statement.label());
        }
        tracer
    }

    /// Names a word or letter by its place, from 0, in its statement or word.
    pub(super) fn name_piece(&mut self, piece: Thing, whole: Thing, index: usize) {
        let whole = self.expr(whole);
        let letter = if piece.sort() == Sort::Word { 'w' } else { 'l' };
        let name = whole.suffixed(&format!("{letter}{}", index + 1));
        let origins = &mut self.trace.table.origins;
        if let Some(&origin) = origins.get(&whole.head) {
            origins.insert(name.head.clone(), origin);
        }
        self.names.things.insert(piece, name);
    }

    /// Names the terms of a standing rule, whose meaning is the next to be laid out.
    pub(super) fn add_rule(&mut self, dialogue: &Dialogue, label: Label, meaning: &Meaning) {
        let text = self.add_text(dialogue, label);
        let names = self.name_terms(dialogue, label, self.expr(label), meaning, Some(text));
        self.add_words(names, || term_words::of_whole(meaning, &dialogue.label_text(label).text));
    }

    /// Adds how a line was parsed, and names the terms of its meaning, which is the next to be laid out.
    ///
    /// Returns the fact that gives that meaning.
    pub(super) fn add_parse(&mut self, dialogue: &Dialogue, label: Label, line: &Text, parse: &Parse) -> Id {
        let text = self.add_text(dialogue, label);
        let phrase = parses::add_phrases(self.trace, label, &dialogue.book, &line.text, &parse.tree);
        let shown = parse.tree.term.show(&dialogue.book.language, dialogue.cast()).replace('"', "'");
        let origin = parses::add_meaning(self.trace, label, &shown, text, phrase);
        let names = self.name_terms(dialogue, label, self.expr(label), &parse.meaning, Some(origin));
        self.add_words(names, || term_words::of_parse(&dialogue.book, parse, &line.text));
        origin
    }

    /// Names the terms of something that a story's question asks, whose meaning is the next to be laid out.
    pub(super) fn add_query(&mut self, dialogue: &Dialogue, label: Label, line: &Text, parse: &Parse) {
        let names = self.name_terms(dialogue, label, Expr::name("question"), &parse.meaning, None);
        self.add_words(names, || term_words::of_whole(&parse.meaning, &line.text));
    }

    /// Adds what a statement or premise mentions. `origin` is the fact that gives its meaning.
    pub(super) fn add_mentions(&mut self, dialogue: &Dialogue, label: Label, meaning: &Meaning, origin: Id) {
        for name in mentions::of(dialogue, label, meaning) {
            let fact = Expr::of("mentions", [self.expr(label), Expr::constant(&name)]);
            let step = Step::built_in(BuiltIn::Mentioned, [Premise::Main(origin)]);
            self.trace.table.add(fact, Stage::Meaning, Reason::Step(step));
        }
    }

    /// Takes what the runs of the rules came to.
    pub(super) fn add_run(
        &mut self,
        gates: impl Iterator<Item = Gate>,
        inputs: impl Iterator<Item = Input>,
        asked: &[Asked],
        required: &[Requires],
    ) {
        if !self.trace.keeps_runs() {
            return;
        }
        for fact @ Gate(atom, operator) in gates {
            self.add_gate(fact, atom, operator);
            if matches!(atom, Atom::Tied(_)) {
                self.describe_gate(atom, "is its truth that of its meaning?".into());
            }
        }
        for fact @ Input(atom, _, input, _) in inputs {
            self.add_input(fact, atom, input);
        }
        for &question in asked {
            self.add_question(question);
        }
        for &fact @ Requires(label, atom) in required {
            self.add_requirement(fact, label, atom);
        }
        let terms = self.names.terms.iter().map(|term| term.name.clone()).collect();
        self.trace.variant_forms.insert(Variant { of: "Atom", name: "holds" }, VariantForm::Unwrapped(terms));
    }

    /// Describes a gate that answers a question: `has(white, gems)?`.
    fn add_question(&mut self, Asked(instance, test, first, second): Asked) {
        let test = self.expr(test);
        let things = [first, second].into_iter().filter(|&thing| thing != Thing::ROOM);
        let question = Expr::of(test.head, things.map(|thing| self.expr(thing)).chain(test.args));
        self.describe_gate(instance, format!("{question}?"));
    }

    fn add_text(&mut self, dialogue: &Dialogue, label: Label) -> Id {
        self.trace.add_text(label, &dialogue.label_text(label))
    }

    /// Returns the name of each node.
    fn name_terms(
        &mut self,
        dialogue: &Dialogue,
        label: Label,
        owner: Expr,
        meaning: &Meaning,
        origin: Option<Id>,
    ) -> Vec<Expr> {
        let owners = match label {
            Label::Clue(index) => {
                let statement = StatementId::new(index);
                [Thing::statement(statement), Thing::speaker(dialogue.speaker_of(statement))]
            }
            Label::Rule(_) => [Thing::ROOM; 2],
        };
        let count = self.names.term_counts.entry(owner.clone()).or_default();
        *count += meaning.nodes.len();
        // The node of the whole meaning comes last, so counting down gives it the lowest number.
        let names: Vec<_> =
            (0..meaning.nodes.len()).map(|index| owner.suffixed(&format!("t{}", *count - index))).collect();
        for name in &names {
            self.trace.table.origins.extend(origin.map(|origin| (name.head.clone(), origin)));
            self.names.terms.push(TermName { name: name.clone(), owners });
        }
        names
    }

    /// Finding the words of terms is slow, and only derivations need them.
    fn add_words(&mut self, terms: Vec<Expr>, words: impl FnOnce() -> Vec<String>) {
        self.trace.check_allowance();
        if self.trace.keeps_runs() {
            self.trace.term_words.extend(terms.into_iter().map(|term| term.head).zip(words()));
        }
    }
}

/// The scene's word for the things that statements are written on. None where the speakers have roles, and so are
/// people, or where the word cannot be part of a relation's name.
fn container_noun(dialogue: &Dialogue) -> Option<String> {
    let book = &dialogue.book;
    let scene = dialogue.scene();
    let noun = Expr::constant(&book.themed(book.words.wording("container")));
    let has_roles = scene.only_answer().is_none_or(|unknown| !unknown.picks());
    let is_taken = ["world", "always", "never", "verdict"].contains(&noun.head.as_str());
    if has_roles || noun.is_quoted() || is_taken { None } else { Some(noun.head) }
}

/// The theme's words for the unknowns, and the story's words for roles.
fn own_words(dialogue: &Dialogue) -> FxHashMap<String, String> {
    let mut words = FxHashMap::default();
    for unknown in &dialogue.scene().unknowns {
        words.entry(unknown.name.to_lowercase()).or_insert_with(|| dialogue.unknown_name(unknown));
    }
    for (role, word) in &dialogue.role_words {
        words.entry(role.to_lowercase()).or_insert_with(|| word.clone());
    }
    words
}

impl ToExpr<DialogueNames> for Thing {
    fn to_expr(self, tracer: &DialogueTracer) -> Expr {
        tracer.names.things.get(&self).cloned().unwrap_or_else(|| Expr::name("room"))
    }
}

impl ToExpr<DialogueNames> for Position {
    fn to_expr(self, tracer: &DialogueTracer) -> Expr {
        match self.part_and_thing() {
            (part, Thing::ROOM) => Expr::name(part),
            (part, thing) => Expr::of("for", [Expr::name(part), tracer.expr(thing)]),
        }
    }
}

impl ToExpr<DialogueNames> for Term {
    fn to_expr(self, tracer: &DialogueTracer) -> Expr {
        tracer.names.terms[self.index()].name.clone()
    }
}

impl ToExpr<DialogueNames> for Instance {
    fn to_expr(self, tracer: &DialogueTracer) -> Expr {
        let TermName { name, owners } = &tracer.names.terms[self.term.index()];
        let mut instance = name.clone();
        for (slot, thing) in (0..SLOTS).map(|slot| (slot, self.thing(slot))) {
            if thing != Thing::ROOM && owners.get(slot) != Some(&thing) {
                instance.args.push(tracer.expr(thing));
            }
        }
        instance
    }
}

/// The meaning of a statement with a word replaced, which may not be readable.
impl ToExpr<DialogueNames> for Option<Instance> {
    fn to_expr(self, tracer: &DialogueTracer) -> Expr {
        self.map_or_else(|| Expr::name("unreadable"), |instance| tracer.expr(instance))
    }
}

impl ToExpr<DialogueNames> for Sort {
    fn to_expr(self, tracer: &DialogueTracer) -> Expr {
        if self == Self::Speaker { Expr::name(&tracer.names.speaker_noun) } else { variant(self, []) }
    }
}

impl ToExpr<DialogueNames> for Measure {
    fn to_expr(self, _: &DialogueTracer) -> Expr {
        variant(self, [])
    }
}

impl ToExpr<DialogueNames> for Operand {
    fn to_expr(self, tracer: &DialogueTracer) -> Expr {
        match self {
            Self::Room => tracer.expr(Thing::ROOM),
            Self::Slot(0) => Expr::name("this_statement"),
            Self::Slot(1) => Expr::name(format!("this_{}", tracer.names.speaker_noun)),
            Self::Slot(slot) => Expr::name(format!("x{}", slot - 1)),
            Self::Member(place) => tracer.expr(Thing::speaker(place)),
        }
    }
}

impl ToExpr<DialogueNames> for Binder {
    fn to_expr(self, tracer: &DialogueTracer) -> Expr {
        Expr::of("each", [tracer.expr(Operand::Slot(self.slot)), tracer.expr(self.sort), tracer.expr(self.within)])
    }
}

impl ToExpr<DialogueNames> for Test<&str> {
    fn to_expr(self, tracer: &DialogueTracer) -> Expr {
        let own_word = |name: &str| Expr::constant(tracer.names.words.get(name).map_or(name, String::as_str));
        match self {
            Self::Holds(unknown) => Expr::of(HAS, [own_word(unknown)]),
            Self::Role(role) => Expr::of(IS, [own_word(role)]),
            _ => {
                let mut texts = Vec::new();
                self.map(|text| texts.push(Expr::text(text)));
                if let Self::Steps(_, steps) | Self::Value(_, steps) = self {
                    texts.push(Expr::name(steps));
                }
                variant(self, texts)
            }
        }
    }
}

impl ToExpr<DialogueNames> for Atom {
    fn to_expr(self, tracer: &DialogueTracer) -> Expr {
        match self {
            Self::Always => variant(self, []),
            Self::Truth(thing, truth) | Self::Wholly(thing, truth) => {
                variant(self, [tracer.expr(thing), tracer.expr(truth)])
            }
            Self::Tied(statement) => variant(self, [tracer.expr(statement)]),
            Self::Holds(instance) => tracer.expr(instance),
            Self::Asserted(instance) => variant(self, [tracer.expr(instance)]),
            Self::Takes(choice, value) => variant(self, [tracer.trace.options[choice][usize::from(value)].clone()]),
            Self::Pair(first, its_value, second, other_value) => {
                let option = |choice: ChoiceId, value: u8| tracer.trace.options[choice][usize::from(value)].clone();
                variant(self, [option(first, its_value), option(second, other_value)])
            }
        }
    }
}
