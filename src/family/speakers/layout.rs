//! Lays a parsed out as the input facts of the rules.

use bumpalo::Bump;

use super::Dialogue;
use super::asks::Asks;
use super::parsed::{Mark, Marked, ParsedDialogue};
use crate::language::meaning::{Input, Meaning, Node, Sort, Test};
use crate::language::phrasebook::tokens::written_words;
use crate::language::phrasebook::words::Known;
use crate::language::scene::Rule;
use crate::logic::facts::Trace;
use crate::logic::program::{Builder, Label, Operator};
use crate::rules::things::{Instance, Term, Thing};
use crate::rules::{claims, room, speakers};

pub(super) struct Layout<'a, 't> {
    dialogue: &'a Dialogue,
    rules: &'a [Rule],
    pub asks: Asks,
    arena: &'a Bump,
    pub speakers: speakers::Facts<'a>,
    pub room: room::Facts<'a>,
    /// None when no meaning has a question for it.
    pub claims: Option<claims::Facts<'a>>,
    pub builder: Builder,
    /// The choice of each statement's truth.
    pub truths: Vec<usize>,
    /// For each line, the instance of each of its parses.
    pub instances: Vec<Vec<Instance>>,
    terms: usize,
    pub trace: Option<&'t mut Trace>,
}

/// Adds a fact that `speakers` and `claims` both take.
macro_rules! add_to_both {
    ($layout:ident, $Relation:ident $fields:tt) => {{
        $layout.speakers.extend([speakers::$Relation $fields]);
        if let Some(facts) = &mut $layout.claims {
            facts.extend([claims::$Relation $fields]);
        }
    }};
}

impl<'a, 't> Layout<'a, 't> {
    pub fn new(
        dialogue: &'a Dialogue,
        parsed: &'a ParsedDialogue,
        rules: &'a [Rule],
        arena: &'a Bump,
        trace: Option<&'t mut Trace>,
    ) -> Self {
        let (asks, is_traced) =
            (Asks::of(parsed.meanings().chain(rules.iter().map(|rule| &rule.meaning))), trace.is_some());
        let mut layout = Self {
            dialogue,
            rules,
            asks,
            arena,
            speakers: speakers::Facts::new(is_traced),
            room: room::Facts::new(is_traced),
            claims: (asks.meanings || is_traced).then(|| claims::Facts::new(is_traced)),
            builder: Builder::new(),
            truths: Vec::new(),
            instances: Vec::new(),
            terms: 0,
            trace,
        };
        layout.truths = layout.add_cast();
        if let Some(trace) = &mut layout.trace {
            trace.cast(dialogue, &dialogue.role_words, &layout.builder.program);
        }
        layout.add_wording(if parsed.marks.is_some() { Sort::Statement } else { asks.finest });
        parsed.marks.iter().flatten().zip(0..).for_each(|(mark, index)| layout.add_mark(mark, index));
        layout.instances = layout.add_lines(parsed);
        layout
    }

    /// Adds the speakers, their statements and every choice.
    fn add_cast(&mut self) -> Vec<usize> {
        let (dialogue, scene) = (self.dialogue, self.dialogue.scene());
        let cast = (0..dialogue.cast().len()).map(|index| Thing::new(Sort::Speaker, index));
        cast.clone().for_each(|speaker| self.stand(speaker, Thing::ROOM, speaker.index()));
        for &index in &dialogue.unknowns {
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
        let truths = dialogue.statements.iter().enumerate().map(|(index, &(speaker, _))| {
            let (statement, truth) = (Thing::new(Sort::Statement, index), self.builder.choice(2));
            self.stand(statement, Thing::new(Sort::Speaker, speaker), made[speaker]);
            made[speaker] += 1;
            self.room.extend([room::TruthChoice(statement, truth as u32)]);
            truth
        });
        truths.collect()
    }

    /// Adds as much of the statements' text as some meaning looks at.
    fn add_wording(&mut self, finest: Sort) {
        let (dialogue, asks) = (self.dialogue, self.asks);
        if finest < Sort::Word && !asks.sameness {
            return;
        }
        let (mut words, mut letters) =
            ((0..).map(|index| Thing::new(Sort::Word, index)), (0..).map(|index| Thing::new(Sort::Letter, index)));
        for (index, (_, text)) in dialogue.statements.iter().enumerate() {
            let (statement, mut rest) = (Thing::new(Sort::Statement, index), self.tidy(&text.text));
            self.room.extend([room::Wording(statement, rest)]);
            for ((place, spelling), word) in
                rest.split_terminator(' ').enumerate().filter(|_| finest >= Sort::Word).zip(&mut words)
            {
                self.add_piece(word, statement, place, spelling, rest);
                rest = rest.get(spelling.len() + 1..).unwrap_or("");
                self.room.extend(asks.lengths.then(|| room::Length(word, length(spelling))));
                for known in if asks.names { dialogue.lexicon().find(spelling, &dialogue.book.spellings) } else { &[] }
                {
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

    fn add_mark(&mut self, mark: &'a Mark, index: usize) {
        let (statement, piece) = (Thing::new(Sort::Statement, mark.statement), Thing::new(Sort::Word, index));
        let marked = match &mark.thing {
            Marked::Statement => return self.room.extend([room::InClass(statement, &mark.class)]),
            Marked::Piece(_) => Some(piece),
            Marked::Word { wording, is_marked } => {
                self.room.extend([room::Wording(piece, wording)]);
                is_marked.then_some(piece)
            }
        };
        self.stand(piece, statement, index);
        self.room.extend(marked.map(|piece| room::InClass(piece, &mark.class)));
    }

    fn add_piece(&mut self, piece: Thing, whole: Thing, index: usize, spelling: &'a str, reads_on: &'a str) {
        self.stand(piece, whole, index);
        if let Some(trace) = &mut self.trace {
            trace.piece(piece, whole, index);
        }
        self.room.extend(self.asks.spelling.then_some(room::ReadsOn(piece, reads_on)));
        let words = &self.dialogue.book.words;
        let class = self.asks.classes.then(|| words.classes.get(spelling)).flatten();
        self.room.extend(self.asks.sameness.then(|| room::Wording(piece, words.first_alike(spelling))));
        self.room.extend(
            class.into_iter().flat_map(|(class, first)| [room::InClass(piece, class), room::InClass(piece, first)]),
        );
    }

    fn add_lines(&mut self, parsed: &'a ParsedDialogue) -> Vec<Vec<Instance>> {
        let (dialogue, rules) = (self.dialogue, self.rules);
        for (index, rule) in rules.iter().enumerate().filter(|(_, rule)| dialogue.has_unknowns_of(&rule.meaning)) {
            if let Some(trace) = &mut self.trace {
                trace.meaning(dialogue, Label::Rule(index), None, &rule.meaning);
            }
            let term = self.add_meaning(&rule.meaning);
            self.speakers.extend([speakers::Premise(index, term)]);
        }
        let (mut instances, mut previous) = (Vec::new(), None);
        for (index, line) in parsed.lines.iter().enumerate() {
            let statement = line.statement.map_or(Thing::ROOM, |index| Thing::new(Sort::Statement, index));
            let speaker =
                line.statement.map_or(Thing::ROOM, |index| Thing::new(Sort::Speaker, dialogue.statements[index].0));
            let parses = line.parses.iter().enumerate().map(|(rank, parse)| {
                let premise = || dialogue.scene().rules.len() + index - dialogue.statements.len();
                if let Some(trace) = &mut self.trace {
                    let label = line.statement.map_or_else(|| Label::Rule(premise()), Label::Clue);
                    trace.meaning(dialogue, label, Some((&line.text, &parse.tree)), &parse.meaning);
                }
                // A trace names each line's terms after it, so only other runs let equal lines share them.
                let known = previous.filter(|&(meaning, _)| self.trace.is_none() && meaning == &parse.meaning);
                let term = known.map_or_else(|| self.add_meaning(&parse.meaning), |(_, term)| term);
                previous = Some((&parse.meaning, term));
                match line.statement {
                    Some(own) if own == index && rank == 0 => add_to_both!(self, Means(statement, term)),
                    Some(_) => self.speakers.extend([speakers::MayMean(statement, term)]),
                    // A premise's parses must all agree, so each may as well be required.
                    None => self.speakers.extend([speakers::Premise(premise(), term)]),
                }
                term.said_by(statement, speaker)
            });
            instances.push(parses.collect::<Vec<_>>());
        }
        for (rewrite, doubt) in parsed.rewrites.iter().zip(1..) {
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
                    add_to_both!(self, Claims(whole, *statement, term(*part)))
                }
                Node::Test(test, first, second) => {
                    let test = match test {
                        Test::Holds(_) | Test::Role(_) => test.map(|name| &**name),
                        Test::InClass(word) => Test::InClass(
                            self.dialogue.book.words.classes.get(self.tidy(word)).map_or(&**word, |class| &class.1),
                        ),
                        _ => test.map(|text| self.tidy(text)),
                    };
                    add_to_both!(self, Tests(whole, test, *first, *second));
                }
                Node::Combine(operator, inputs) => {
                    add_to_both!(self, Combines(whole, *operator));
                    for (&(input, weight), position) in inputs.iter().zip(0..) {
                        match input {
                            Input::Part(part) => {
                                add_to_both!(self, HasPart(whole, position, term(part), weight))
                            }
                            Input::Each(binder, part) => {
                                add_to_both!(self, HasPartForEach(whole, position, binder, term(part), weight))
                            }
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
        let (place, asks) = (index as i32 + 1, self.asks);
        let is_shown = self.trace.is_some() && part.sort() < Sort::Word;
        if part.sort() > Sort::Speaker || asks.ranges || asks.containment || is_shown {
            self.speakers.extend([speakers::StandsOn(part, whole, place)]);
        }
        if let Some(facts) = self.claims.as_mut().filter(|_| part.sort() == Sort::Statement) {
            facts.extend([claims::StandsOn(part, whole, place)]);
        }
        let makes_truth = part.sort() == Sort::Statement && (asks.truth || self.dialogue.landmarks().next().is_some());
        if asks.order || makes_truth || is_shown {
            self.room.extend([room::StandsOn(part, whole, place)]);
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

/// A word's letters and digits.
pub(super) fn length(word: &str) -> i32 {
    word.chars().filter(|next| next.is_alphanumeric()).count() as i32
}
