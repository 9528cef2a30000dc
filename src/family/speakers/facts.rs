//! Lays a script out as facts, runs the rules, and wires what they derive into a program.

use bumpalo::Bump;

use super::Stage;
use super::asks::Asks;
use super::script::Script;
use crate::facts::Trace;
use crate::meaning::{Input, Meaning, Node, Sort, Test};
use crate::phrasebook::tokens::written_words;
use crate::phrasebook::words::Known;
use crate::program::{Builder, Label, Literal, Operator, Program, Statement, Wiring};
use crate::rules::things::{Atom, Instance, Term, Thing};
use crate::rules::{room, speakers};
use crate::scene::Rule;

/// A line, one of its later parses, and what holds where that parse disagrees with the first.
pub(super) type Difference = (usize, usize, Literal);

pub(super) fn ground(stage: &Stage, script: &Script, trace: Option<&mut Trace>) -> (Program, Vec<Difference>) {
    ground_with(stage, script, &stage.scene().rules, trace)
}

/// The statements alone, without the standing rules.
pub(super) fn ground_statements(stage: &Stage, script: &Script) -> (Program, Vec<Difference>) {
    ground_with(stage, script, &[], None)
}

fn ground_with(
    stage: &Stage,
    script: &Script,
    rules: &[Rule],
    trace: Option<&mut Trace>,
) -> (Program, Vec<Difference>) {
    let arena = Bump::new();
    let asks = Asks::of(script.meanings().chain(rules.iter().map(|rule| &rule.meaning)));
    let mut layout = Layout {
        stage,
        rules,
        asks,
        arena: &arena,
        speakers: speakers::Facts::new(trace.is_some()),
        room: room::Facts::new(trace.is_some()),
        builder: Builder::new(),
        terms: 0,
        trace,
    };
    let truths = layout.add_cast();
    if let Some(trace) = &mut layout.trace {
        trace.cast(stage, &stage.role_words, &layout.builder.program);
    }
    layout.add_wording();
    let instances = layout.add_lines(script);
    let Layout { speakers, mut room, mut builder, mut trace, .. } = layout;

    let (contains, _, gates, inputs, asked, measured, requires, ..) = speakers.run(trace.as_deref_mut());
    room.extend(contains.into_iter().filter(|_| asks.containment).map(|fact| room::Contains(fact.0, fact.1, fact.2)));
    room.extend(asked.into_iter().map(|fact| room::Asked(fact.0, fact.1, fact.2, fact.3)));
    room.extend(measured.into_iter().map(|fact| room::Measured(fact.0, fact.1, fact.2, fact.3, fact.4)));
    let (_, answers, answer_inputs, ..) = room.run(trace.as_deref_mut());
    let traced =
        trace.map(|trace| (trace, gates.iter().map(|fact| fact.0).chain(answers.iter().map(|fact| fact.0)).collect()));
    let mut wiring = Wiring::new(
        gates.into_iter().map(|fact| (fact.0, fact.1)).chain(answers.into_iter().map(|fact| (fact.0, fact.1))),
        inputs
            .into_iter()
            .map(|fact| (fact.0, fact.1, fact.2, fact.3))
            .chain(answer_inputs.into_iter().map(|fact| (fact.0, fact.1, fact.2, fact.3))),
    );

    let mut requires: Vec<_> = requires.into_iter().map(|fact| (fact.0, fact.1)).collect();
    requires.sort_unstable();
    for (label, atom) in requires {
        let holds = wiring.literal(atom, &mut builder);
        builder.require(label, holds);
    }
    for (index, truth) in truths.into_iter().enumerate() {
        let meaning = wiring.literal(Atom::Holds(instances[index][0]), &mut builder);
        let unknowable = script.lines[index].parses[0].meaning.unknowable;
        builder.program.statements.push(Statement { speaker: stage.statements[index].0, truth, meaning, unknowable });
    }
    for (speaker, truth) in stage.landmarks() {
        let landmark = wiring.literal(Atom::Wholly(Thing::new(Sort::Speaker, speaker), truth), &mut builder);
        builder.program.landmarks.push(landmark);
    }
    let mut differences = Vec::new();
    for (line, parses) in instances.iter().enumerate() {
        for rival in 1..parses.len() {
            let [first, second] = [0, rival].map(|parse| wiring.literal(Atom::Holds(parses[parse]), &mut builder));
            differences.extend((first != second).then(|| (line, rival, !builder.alike(first, second))));
        }
    }
    if let Some((trace, gates)) = traced {
        trace.wire(gates, &mut wiring, &mut builder);
    }
    (builder.program, differences)
}

struct Layout<'a, 't> {
    stage: &'a Stage,
    rules: &'a [Rule],
    asks: Asks,
    arena: &'a Bump,
    speakers: speakers::Facts<'a>,
    room: room::Facts<'a>,
    builder: Builder,
    terms: usize,
    trace: Option<&'t mut Trace>,
}

impl<'a> Layout<'a, '_> {
    /// Adds the speakers, their statements and every choice. Returns the choice of each statement's truth.
    fn add_cast(&mut self) -> Vec<usize> {
        let (stage, scene) = (self.stage, self.stage.scene());
        let cast = (0..stage.cast().len()).map(|index| Thing::new(Sort::Speaker, index));
        cast.clone().for_each(|speaker| self.stand(speaker, Thing::ROOM, speaker.index()));
        for &index in &stage.unknowns {
            let (unknown, first) = (&scene.unknowns[index], self.builder.program.choices.len());
            if unknown.values.is_empty() {
                let (choice, test) =
                    (self.builder.choice(cast.len()) as u32, Test::Holds(self.keep(&unknown.name.to_lowercase())));
                self.room.extend(
                    cast.clone().map(|speaker| room::Possibility(test, speaker, choice, speaker.index() as u32)),
                );
            } else {
                let tests: Vec<_> =
                    unknown.values.iter().map(|value| Test::Role(self.keep(&value.to_lowercase()))).collect();
                for speaker in cast.clone() {
                    let choice = self.builder.choice(tests.len()) as u32;
                    self.room.extend(
                        tests.iter().zip(0..).map(|(&test, value)| room::Possibility(test, speaker, choice, value)),
                    );
                }
            }
            if index == scene.answer {
                self.builder.program.shown.extend(first..self.builder.program.choices.len());
            }
        }
        let mut made = vec![0; cast.len()];
        let truths = stage.statements.iter().enumerate().map(|(index, &(speaker, _))| {
            let (statement, truth) = (Thing::new(Sort::Statement, index), self.builder.choice(2));
            self.stand(statement, Thing::new(Sort::Speaker, speaker), made[speaker]);
            made[speaker] += 1;
            self.room.extend([room::TruthChoice(statement, truth as u32)]);
            truth
        });
        truths.collect()
    }

    /// Adds as much of the statements' text as some meaning looks at.
    fn add_wording(&mut self) {
        let (stage, asks, finest) = (self.stage, self.asks, self.asks.finest);
        if finest < Sort::Word && !asks.sameness {
            return;
        }
        let (mut words, mut letters) =
            ((0..).map(|index| Thing::new(Sort::Word, index)), (0..).map(|index| Thing::new(Sort::Letter, index)));
        for (index, (_, text)) in stage.statements.iter().enumerate() {
            let (statement, mut rest) = (Thing::new(Sort::Statement, index), self.tidy(&text.text));
            self.room.extend([room::Wording(statement, rest)]);
            for ((place, spelling), word) in
                rest.split_terminator(' ').enumerate().filter(|_| finest >= Sort::Word).zip(&mut words)
            {
                self.add_piece(word, statement, place, spelling, rest);
                rest = rest.get(spelling.len() + 1..).unwrap_or("");
                let length = || spelling.chars().filter(|next| next.is_alphanumeric()).count() as i32;
                self.room.extend(asks.lengths.then(|| room::Length(word, length())));
                for known in if asks.names { stage.lexicon().find(spelling, &stage.book.spellings) } else { &[] } {
                    if let Known::Member(place) = known {
                        self.room.extend([room::NameOf(word, Thing::new(Sort::Speaker, usize::from(*place)))]);
                    }
                }
                for ((place, spelling), letter) in spelling
                    .matches(char::is_alphabetic)
                    .enumerate()
                    .filter(|_| finest == Sort::Letter)
                    .zip(&mut letters)
                {
                    self.add_piece(letter, word, place, spelling, spelling);
                }
            }
        }
    }

    fn add_piece(&mut self, piece: Thing, whole: Thing, index: usize, spelling: &'a str, reads_on: &'a str) {
        self.stand(piece, whole, index);
        if let Some(trace) = &mut self.trace {
            trace.piece(piece, whole, index);
        }
        self.room.extend(self.asks.spelling.then_some(room::ReadsOn(piece, reads_on)));
        let class =
            (self.asks.sameness || self.asks.classes).then(|| self.stage.book.words.classes.get(spelling)).flatten();
        self.room.extend(self.asks.sameness.then(|| room::Wording(piece, class.map_or(spelling, |class| &class.1))));
        self.room.extend(
            class.into_iter().flat_map(|(class, first)| [room::InClass(piece, class), room::InClass(piece, first)]),
        );
    }

    /// Returns, for each line, the instance of each of its parses.
    fn add_lines(&mut self, script: &'a Script) -> Vec<Vec<Instance>> {
        let (stage, rules) = (self.stage, self.rules);
        for (index, rule) in rules.iter().enumerate().filter(|(_, rule)| stage.has_unknowns_of(&rule.meaning)) {
            if let Some(trace) = &mut self.trace {
                trace.meaning(stage, Label::Rule(index), None, &rule.meaning);
            }
            let term = self.add_meaning(&rule.meaning);
            self.speakers.extend([speakers::Premise(index, term)]);
        }
        let mut instances = Vec::new();
        for (index, line) in script.lines.iter().enumerate() {
            let statement = line.statement.map_or(Thing::ROOM, |index| Thing::new(Sort::Statement, index));
            let speaker =
                line.statement.map_or(Thing::ROOM, |index| Thing::new(Sort::Speaker, stage.statements[index].0));
            let parses = line.parses.iter().enumerate().map(|(rank, parse)| {
                let premise = || rules.len() + index - stage.statements.len();
                if let Some(trace) = &mut self.trace {
                    let label = line.statement.map_or_else(|| Label::Rule(premise()), Label::Clue);
                    trace.meaning(stage, label, Some((&line.text, &parse.tree)), &parse.meaning);
                }
                let term = self.add_meaning(&parse.meaning);
                match line.statement {
                    Some(own) if own == index && rank == 0 => self.speakers.extend([speakers::Means(statement, term)]),
                    Some(_) => self.speakers.extend([speakers::MayMean(statement, term)]),
                    // A premise's parses must all agree, so each may as well be required.
                    None => self.speakers.extend([speakers::Premise(premise(), term)]),
                }
                term.said_by(statement, speaker)
            });
            instances.push(parses.collect::<Vec<_>>());
        }
        for (rewrite, doubt) in script.rewrites.iter().zip(1..) {
            let meaning = rewrite.line.as_ref().ok().map(|&line| instances[line][0]);
            let operator = if meaning.is_some() { Operator::All } else { Operator::Doubt(doubt) };
            let (old, new) = (self.tidy(&rewrite.old), self.tidy(&rewrite.new));
            self.room.extend([room::Rewritten(
                Thing::new(Sort::Statement, rewrite.statement),
                old,
                new,
                operator,
                meaning,
            )]);
        }
        instances
    }

    fn add_meaning(&mut self, meaning: &'a Meaning) -> Term {
        let first = self.terms;
        self.terms += meaning.nodes.len();
        let term = |node: usize| Term::new(first + node, meaning.uses[node]);
        for (index, node) in meaning.nodes.iter().enumerate() {
            let whole = term(index);
            match node {
                Node::Claims(statement, part) => {
                    self.speakers.extend([speakers::Claims(whole, *statement, term(*part))])
                }
                Node::Test(test, first, second) => {
                    let test = match test {
                        Test::Holds(_) | Test::Role(_) => test.map(|name| &**name),
                        Test::InClass(word) => Test::InClass(
                            self.stage.book.words.classes.get(self.tidy(word)).map_or(&**word, |class| &class.1),
                        ),
                        _ => test.map(|text| self.tidy(text)),
                    };
                    self.speakers.extend([speakers::Tests(whole, test, *first, *second)]);
                }
                Node::Combine(operator, inputs) => {
                    self.speakers.extend([speakers::Combines(whole, *operator)]);
                    for (&(input, weight), position) in inputs.iter().zip(0..) {
                        match input {
                            Input::Part(part) => {
                                self.speakers.extend([speakers::HasPart(whole, position, term(part), weight)])
                            }
                            Input::Each(binder, part) => self.speakers.extend([speakers::HasPartForEach(
                                whole,
                                position,
                                binder,
                                term(part),
                                weight,
                            )]),
                            Input::Measure(measure, thing) => {
                                self.speakers.extend([speakers::HasMeasure(whole, position, measure, thing, weight)])
                            }
                        }
                    }
                }
            }
        }
        term(meaning.root())
    }

    fn stand(&mut self, part: Thing, whole: Thing, index: usize) {
        self.speakers.extend([speakers::StandsOn(part, whole, index as i32 + 1)]);
        if self.asks.order || part.sort() < Sort::Word {
            self.room.extend([room::StandsOn(part, whole, index as i32 + 1)]);
        }
    }

    /// The text's words alone, with one space between each two.
    fn tidy(&self, text: &str) -> &'a str {
        let mut tidied = String::with_capacity(text.len());
        written_words(text).for_each(|word| tidied.extend([if tidied.is_empty() { "" } else { " " }, &word]));
        self.keep(&tidied)
    }

    fn keep(&self, text: &str) -> &'a str {
        self.arena.alloc_str(text)
    }
}
