//! Lays a parsed dialogue out as the input facts of the rules.

mod cast;
mod ranges;
mod terms;

use bumpalo::Bump;

use self::ranges::Ranges;
use self::terms::Terms;
use super::Dialogue;
use super::asks::Asks;
use super::parsed::{Mark, Marked, ParsedDialogue};
use super::trace::DialogueTracer;
use crate::base::id::IdVec;
use crate::language::meaning::Sort;
use crate::language::phrasebook::tokens::written_words;
use crate::language::phrasebook::words::Known;
use crate::language::scene::Rule;
use crate::logic::facts::Trace;
use crate::logic::program::{Builder, ChoiceId, Label, Operator, StatementId};
use crate::rules::things::{Instance, Thing};
use crate::rules::{claims, room, setting, speakers, values};

/// How much of what the rules could derive is wanted.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Detail {
    /// Enough to make the program. Inputs that change nothing may be left out, and lines share their equal terms.
    Constraints,
    /// Every input of every gate.
    Inputs,
    /// That, and a term for each node of each line, in order.
    Everything,
}

/// The input facts of the programs, and a program that so far has only the choices.
pub(super) struct FactWriter<'a, 't> {
    dialogue: &'a Dialogue,
    rules: &'a [Rule],
    pub asks: Asks,
    /// Holds the text that facts refer to.
    arena: &'a Bump,
    pub speakers: speakers::InputFacts<'a>,
    pub room: room::InputFacts<'a>,
    /// None when no meaning has a question for it.
    pub claims: Option<claims::InputFacts<'a>>,
    /// The same.
    pub setting: Option<setting::InputFacts<'a>>,
    /// The same.
    pub values: Option<values::InputFacts<'a>>,
    pub builder: Builder,
    /// The choice of each statement's truth.
    pub truths: IdVec<StatementId, ChoiceId>,
    /// For each line, the instance of each of its parses.
    pub instances: Vec<Vec<Instance>>,
    terms: Terms<'a>,
    pub tracer: Option<DialogueTracer<'t>>,
    /// Known from the start, whereas the tracer has to wait for the choices.
    is_traced: bool,
    detail: Detail,
    ranges: Ranges<'a>,
}

impl<'a, 't> FactWriter<'a, 't> {
    pub fn new(
        dialogue: &'a Dialogue,
        parsed: &'a ParsedDialogue,
        rules: &'a [Rule],
        arena: &'a Bump,
        detail: Detail,
        trace: Option<&'t mut Trace>,
    ) -> Self {
        let asks = Asks::of(parsed.meanings().chain(rules.iter().map(|rule| &rule.meaning)));
        let is_traced = trace.is_some();
        let mut writer = Self {
            dialogue,
            rules,
            asks,
            arena,
            speakers: speakers::InputFacts::default(),
            room: room::InputFacts::default(),
            claims: None,
            setting: asks.setting.then(setting::InputFacts::default),
            values: asks.values.then(values::InputFacts::default),
            builder: Builder::new(),
            truths: IdVec::default(),
            instances: Vec::new(),
            terms: Terms::default(),
            tracer: None,
            is_traced,
            detail,
            ranges: Ranges::default(),
        };
        if asks.meanings || is_traced {
            writer.claims = Some(claims::InputFacts::default());
        }
        writer.add_cast();
        writer.tracer = trace.map(|trace| DialogueTracer::start(trace, dialogue, &writer.builder.program));
        match &parsed.marks {
            None => writer.add_wording(asks.finest),
            Some(marks) => {
                // The marks stand in for the words and letters.
                writer.add_wording(Sort::Statement);
                for (index, mark) in marks.iter().enumerate() {
                    writer.add_mark(mark, index);
                }
            }
        }
        writer.add_rules();
        writer.add_lines(parsed);
        writer.add_rewrites(parsed);
        writer.add_ranges();
        writer
    }

    /// Adds as much of the statements' text as some meaning looks at, down to the `finest` sort of thing.
    fn add_wording(&mut self, finest: Sort) {
        if finest < Sort::Word && !self.asks.sameness {
            return;
        }
        let mut words = (0..).map(|index| Thing::new(Sort::Word, index));
        let mut letters = (0..).map(|index| Thing::new(Sort::Letter, index));
        for (id, (_, text)) in self.dialogue.statements.with_ids() {
            let statement = Thing::statement(id);
            let wording = self.tidy(&text.text);
            self.room.add(room::Wording(statement, wording));
            if finest < Sort::Word {
                continue;
            }
            let mut rest = wording;
            for ((place, spelling), word) in wording.split_terminator(' ').enumerate().zip(&mut words) {
                self.add_piece(word, statement, place, spelling, rest);
                self.add_length_and_names(word, spelling);
                rest = rest.get(spelling.len() + 1..).unwrap_or("");
                if finest == Sort::Letter {
                    let spellings = spelling.matches(char::is_alphabetic);
                    for ((place, spelling), letter) in spellings.enumerate().zip(&mut letters) {
                        self.add_piece(letter, word, place, spelling, spelling);
                    }
                }
            }
        }
    }

    /// Adds a word of a statement, or a letter of a word. `reads_on` is the text from there on.
    fn add_piece(&mut self, piece: Thing, whole: Thing, index: usize, spelling: &'a str, reads_on: &'a str) {
        self.stand(piece, whole, index);
        if let Some(tracer) = &mut self.tracer {
            tracer.name_piece(piece, whole, index);
        }
        let words = &self.dialogue.book.words;
        if self.asks.spelling {
            self.room.add(room::ReadsOn(piece, reads_on));
        }
        if self.asks.sameness {
            self.room.add(room::Wording(piece, words.first_alike(spelling)));
        }
        if self.asks.classes
            && let Some((class, first_alike)) = words.classes.get(spelling)
        {
            self.room.add(room::InClass(piece, class));
            self.room.add(room::InClass(piece, first_alike));
        }
    }

    fn add_length_and_names(&mut self, word: Thing, spelling: &str) {
        if self.asks.lengths {
            self.room.add(room::Length(word, length(spelling)));
        }
        if self.asks.names {
            for known in self.dialogue.lexicon().find(spelling, &self.dialogue.book.spellings) {
                if let Known::Member(place) = known {
                    self.room.add(room::NameOf(word, Thing::speaker(*place)));
                }
            }
        }
    }

    fn add_mark(&mut self, mark: &'a Mark, index: usize) {
        let statement = Thing::statement(mark.statement);
        let piece = Thing::new(Sort::Word, index);
        match &mark.thing {
            Marked::Statement => self.room.add(room::InClass(statement, &mark.class)),
            Marked::Piece(_) => {
                self.stand(piece, statement, index);
                self.room.add(room::InClass(piece, &mark.class));
            }
            Marked::Word { wording, is_marked } => {
                self.stand(piece, statement, index);
                self.room.add(room::Wording(piece, wording));
                if *is_marked {
                    self.room.add(room::InClass(piece, &mark.class));
                }
            }
        }
    }

    /// Adds the standing rules, but for those about an unknown that this puzzle does not have.
    fn add_rules(&mut self) {
        for (index, rule) in self.rules.iter().enumerate() {
            if !self.dialogue.has_unknowns_of(&rule.meaning) {
                continue;
            }
            if let Some(tracer) = &mut self.tracer {
                tracer.add_rule(self.dialogue, Label::Rule(index), &rule.meaning);
            }
            let term = self.add_meaning(&rule.meaning);
            self.speakers.add(speakers::Premise(index, term));
        }
    }

    /// Adds each parse of each statement, premise and rewritten statement.
    fn add_lines(&mut self, parsed: &'a ParsedDialogue) {
        let dialogue = self.dialogue;
        for (index, line) in parsed.lines.iter().enumerate() {
            let (label, statement, speaker) = match line.statement {
                Some(own) => (own.label(), Thing::statement(own), Thing::speaker(dialogue.speaker_of(own))),
                // Premises follow the statements among the lines.
                None => (dialogue.premise_label(index - dialogue.statements.len()), Thing::ROOM, Thing::ROOM),
            };
            let mut instances = Vec::with_capacity(line.parses.len());
            let is_queried = parsed.claims(dialogue).contains(&index);
            for (rank, parse) in line.parses.iter().enumerate() {
                match &mut self.tracer {
                    Some(tracer) if is_queried => tracer.add_query(dialogue, label, &line.text, parse),
                    Some(tracer) => {
                        let meaning = tracer.add_parse(dialogue, label, &line.text, parse);
                        if index < dialogue.statements.len() + dialogue.premises.len() {
                            tracer.add_mentions(dialogue, label, &parse.meaning, meaning);
                        }
                    }
                    None => {}
                }
                let term = self.add_meaning(&parse.meaning);
                match label {
                    Label::Clue(own) if own == index && rank == 0 => {
                        self.speakers.add(speakers::Means(statement, term));
                        if let Some(facts) = &mut self.claims {
                            facts.add(claims::Means(statement, term));
                        }
                    }
                    Label::Clue(_) => self.speakers.add(speakers::MayMean(statement, term)),
                    Label::Rule(_) if is_queried => self.speakers.add(speakers::Queried(term)),
                    // A premise's parses must all agree, so each may as well be required.
                    Label::Rule(rule) => self.speakers.add(speakers::Premise(rule, term)),
                }
                instances.push(term.said_by(statement, speaker));
            }
            self.instances.push(instances);
        }
    }

    fn add_rewrites(&mut self, parsed: &ParsedDialogue) {
        // Doubt 0 is the wiring's own, so the doubt about a rewrite that cannot be read is numbered from 1.
        for (rewrite, doubt) in parsed.rewrites.iter().zip(1..) {
            let (operator, meaning) = match rewrite.line {
                Ok(line) => (Operator::All, Some(self.instances[line][0])),
                Err(_) => (Operator::Doubt(doubt), None),
            };
            let statement = Thing::statement(rewrite.statement);
            let (old, new) = (self.tidy(&rewrite.old), self.tidy(&rewrite.new));
            self.room.add(room::Rewritten(statement, old, new, operator, meaning));
        }
    }

    /// Says that a part stands on a whole, at a place from 0, to each program that may need to know.
    fn stand(&mut self, part: Thing, whole: Thing, index: usize) {
        let place = index as i32 + 1;
        let asks = self.asks;
        // A trace always shows where the speakers and statements stand.
        let is_shown = self.is_traced && part.sort() < Sort::Word;
        let is_statement = part.sort() == Sort::Statement;
        if part.sort() >= Sort::Word {
            self.ranges.pieces.push(speakers::StandsOn(part, whole, place));
        } else if is_statement || asks.ranges || asks.containment || is_shown {
            self.speakers.add(speakers::StandsOn(part, whole, place));
        }
        if is_statement && let Some(claims) = &mut self.claims {
            claims.add(claims::StandsOn(part, whole, place));
        }
        let decides_speakers_truth = is_statement && (asks.truth || self.dialogue.landmarks().next().is_some());
        if asks.order || decides_speakers_truth || is_shown {
            self.room.add(room::StandsOn(part, whole, place));
        }
    }

    /// The text's words alone, with one space between each two.
    fn tidy(&self, text: &str) -> &'a str {
        let mut tidied = String::with_capacity(text.len());
        for word in written_words(text) {
            if !tidied.is_empty() {
                tidied.push(' ');
            }
            tidied.push_str(&word);
        }
        self.keep(&tidied)
    }

    fn keep(&self, text: &str) -> &'a str {
        self.arena.alloc_str(text)
    }
}

/// How many letters and digits a word has.
pub(super) fn length(word: &str) -> i32 {
    word.chars().filter(|next| next.is_alphanumeric()).count() as i32
}
