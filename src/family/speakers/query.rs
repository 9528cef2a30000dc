//! Reads what a story's question asks, and ties each possible reply to a literal.
//!
//! A `query` phrase means a function of one of the cast and a number. Each possible reply is that function's claim for
//! some arguments: "Who won?" has a claim for each runner, and "How many lie?" has one for each count.

use super::Dialogue;
use super::narration::Asked;
use super::parsed::Line;
use super::reference::has_listed_word;
use super::scenery::Bearing;
use super::topics::Topic;
use crate::base::diagnostic::{Diagnostic, Text};
use crate::family::question::{Form, Part, Question};
use crate::input::account::{Reason, SetAside};
use crate::language::meaning::Term;
use crate::language::phrasebook::reading::{Parse, Unread};
use crate::language::phrasebook::{KindId, QUERY};
use crate::language::scene::{Order, Shape, Unknown};
use crate::logic::program::{Literal, Program, SpeakerId};

/// What a question asks for.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Wanted {
    Answer,
    Option,
    Value,
    Solutions,
    Whether,
    Could,
    WhetherEach,
    Who,
    WhoMust,
    Least,
    Most,
    HowMany,
    WhichStatements,
}

/// The term with which the meaning of a `query` phrase starts, and what it then asks for.
const TERMS: [(&str, Wanted); 11] = [
    ("asks_for_value", Wanted::Value),
    ("asks_which", Wanted::WhichStatements),
    ("asks_for_solutions", Wanted::Solutions),
    ("asks_whether", Wanted::Whether),
    ("asks_could", Wanted::Could),
    ("asks_of_each", Wanted::WhetherEach),
    ("asks_who", Wanted::Who),
    ("asks_who_must", Wanted::WhoMust),
    ("asks_for_least", Wanted::Least),
    ("asks_for_most", Wanted::Most),
    ("asks_how_many", Wanted::HowMany),
];

/// The question that gets the reply.
pub(super) struct Query {
    text: Text,
    /// Those whom it names.
    named: Vec<SpeakerId>,
    /// What each of its options says.
    options: Vec<String>,
    wanted: Wanted,
    /// How many claims it has, each of which is a line of the parsed dialogue.
    pub claims: usize,
}

impl Dialogue {
    /// The first question, with a line for each of its claims. Later ones are set aside, and so is chatter.
    pub(super) fn read_query(&mut self, chosen: &[u8]) -> Result<Option<(Query, Vec<Line>)>, Diagnostic> {
        if self.narration.questions.is_empty() {
            return Ok(None);
        }
        let (mut queries, mut set_aside) = (Vec::new(), Vec::new());
        let bearing = Bearing::new(self, []);
        for asked in &self.narration.questions {
            match self.read_asked(asked, chosen) {
                Ok(read) => queries.push(read),
                // With a named scene the answer is what counts, so the story is solved all the same.
                Err(_) if asked.is_usual && !self.narration.is_scene_inferred => {
                    set_aside.push(SetAside::new(asked.text.clone(), Reason::Question));
                }
                Err(_) if asked.retold.is_some() && !queries.is_empty() => {
                    set_aside.push(SetAside::new(asked.text.clone(), Reason::Question));
                }
                Err(_) if asked.retold.is_some() => {
                    let error = Diagnostic::error("unreadable", "cannot read this question");
                    let error = error.pointing(&asked.text, 0..asked.text.text.len(), "");
                    let error = error.note(format!("in plain words: {}", asked.plain().text));
                    return Err(error.help("ask who, which, how many or whether, in the words that the statements use"));
                }
                Err(Unread::NoParse) if !bearing.may_bear(&asked.text) => {
                    set_aside.push(SetAside::new(asked.text.clone(), Reason::Chatter));
                }
                Err(unread) => return Err(self.unread_question(&asked.text, &unread)),
            }
        }
        self.narration.set_aside.extend(set_aside);
        let is_one_list = self.asks_for_list() && queries.iter().all(|(query, _)| query.wanted == Wanted::Whether);
        let mut queries = queries.into_iter();
        let Some((mut first, mut lines)) = queries.next() else { return Ok(None) };
        for (later, its_lines) in queries {
            if is_one_list {
                first.text.text = format!("{} {}", first.text.text, later.text.text);
                (first.wanted, first.claims) = (Wanted::WhetherEach, first.claims + later.claims);
                lines.extend(its_lines);
            } else {
                self.narration.set_aside.push(SetAside::new(later.text, Reason::Question));
            }
        }
        Ok(Some((first, lines)))
    }

    /// Whether the story says to answer with a list, which makes one question of several for a yes or no.
    fn asks_for_list(&self) -> bool {
        let mut instructions = self.narration.set_aside.iter().filter(|aside| aside.reason == Reason::Instruction);
        instructions.any(|instruction| has_listed_word(&self.book, &instruction.text.text, "list_words"))
    }

    fn unread_question(&self, text: &Text, unread: &Unread) -> Diagnostic {
        match self.book.kind(QUERY) {
            Some(kind) => self.book.refusal(unread, &text.text, self.lexicon(), kind).diagnostic(text, "this question"),
            None => Diagnostic::error("unreadable", "cannot read this question")
                .pointing(text, 0..text.text.len(), "the scene has no `query` phrases")
                .help("drop it, or start its line with `#`"),
        }
    }

    fn read_asked(&self, asked: &Asked, chosen: &[u8]) -> Result<(Query, Vec<Line>), Unread> {
        let text = &asked.plain();
        let read = self.book.kind(QUERY).ok_or(Unread::NoParse).and_then(|kind| self.read_claims(text, kind, chosen));
        let (wanted, claims) = match read {
            _ if !asked.options.is_empty() => {
                let claims = asked
                    .options
                    .iter()
                    .map(|(_, plain)| self.usable(self.book.read(&plain.text, self.lexicon(), chosen)?));
                (Wanted::Option, claims.collect::<Result<_, _>>()?)
            }
            Err(Unread::NoParse) if asked.is_usual && self.may_ask_for_answer(text) => (Wanted::Answer, Vec::new()),
            read => read?,
        };
        let options = asked.options.iter().map(|(written, _)| written.clone()).collect();
        let query =
            Query { options, text: asked.text.clone(), named: self.named_in(text), wanted, claims: claims.len() };
        Ok((query, claims.into_iter().map(|parses| Line { text: text.clone(), statement: None, parses }).collect()))
    }

    /// No answer is a count, and one that is a single name or day is no reply to "Who did it, and who is lying?"
    fn may_ask_for_answer(&self, text: &Text) -> bool {
        let has = |list| has_listed_word(&self.book, &text.text, list);
        let has_parts = self.scene().only_answer().is_some_and(|unknown| unknown.shape == Shape::Each);
        !has("counting_words") && (has_parts || !has("question_joiners"))
    }

    /// What is asked for, and the parses of each claim.
    fn read_claims(&self, text: &Text, kind: KindId, chosen: &[u8]) -> Result<(Wanted, Vec<Vec<Parse>>), Unread> {
        let read = |member: SpeakerId, number: usize| {
            let arguments = [Term::Member(member), Term::Number(number as i32)];
            self.usable(self.book.read_applied(&text.text, self.lexicon(), kind, &arguments, chosen)?)
        };
        let anyone = SpeakerId::new(0);
        let parses = read(anyone, 0)?;
        let wanted = self.wanted(&parses[0].tree.term).ok_or(Unread::NoParse)?;
        if parses.iter().any(|parse| self.wanted(&parse.tree.term) != Some(wanted)) {
            return Err(Unread::NoParse);
        }
        let claims = match wanted {
            Wanted::Answer | Wanted::Option | Wanted::Value | Wanted::Solutions | Wanted::Least | Wanted::Most => {
                Ok(Vec::new())
            }
            Wanted::Whether | Wanted::Could => Ok(vec![parses]),
            Wanted::WhichStatements => (1..=self.statements.len()).map(|number| read(anyone, number)).collect(),
            Wanted::WhetherEach => self.named_in(text).into_iter().map(|member| read(member, 0)).collect(),
            Wanted::Who | Wanted::WhoMust => self.cast().ids().map(|member| read(member, 0)).collect(),
            Wanted::HowMany => {
                (0..=self.cast().len().max(self.statements.len())).map(|count| read(anyone, count)).collect()
            }
        };
        Ok((wanted, claims?))
    }

    /// Nobody says the question, so "I" and "this" have nothing to refer to.
    fn usable(&self, mut parses: Vec<Parse>) -> Result<Vec<Parse>, Unread> {
        parses.retain(|parse| !parse.meaning.needs_speaker() && self.has_unknowns_of(&parse.meaning));
        match parses.iter().find_map(|parse| self.misfit(&parse.meaning)) {
            Some(misfit) => Err(Unread::Misfit(Box::new(misfit))),
            None if parses.is_empty() => Err(Unread::NoParse),
            None => Ok(parses),
        }
    }

    fn wanted(&self, term: &Term) -> Option<Wanted> {
        match term {
            Term::Apply(head, _) => self.wanted(head),
            Term::Name(index) => {
                TERMS.iter().find(|(name, _)| self.book.language.find(name) == Some(*index)).map(|(_, wanted)| *wanted)
            }
            _ => None,
        }
    }

    fn named_in(&self, text: &Text) -> Vec<SpeakerId> {
        self.lexicon().members_in(&text.text, &self.book.spellings)
    }

    /// `claims` has the literal of each of the query's claims.
    pub(super) fn question(&self, query: &Query, claims: &[Literal], program: &Program) -> Question {
        let word = |name: &str| self.book.words.wording(name).to_owned();
        let part = |options: Vec<(String, Literal)>| Part { name: String::new(), options };
        let yes_or_no = || claims.iter().map(|&claim| part(vec![(word("yes"), claim), (word("no"), !claim)])).collect();
        let picked = |names: Vec<String>| {
            let parts =
                names.into_iter().zip(claims).map(|(name, &claim)| part(vec![(name, claim), (String::new(), !claim)]));
            (Form::Picked { nobody: word("nobody") }, parts.collect())
        };
        let (form, parts) = match query.wanted {
            Wanted::Answer => self.parts_of_answer(&query.named, program),
            Wanted::Value => match self.parts_of_answer(&query.named, program) {
                (Form::Map, parts) if parts.len() == 1 => (Form::One, parts),
                other => other,
            },
            Wanted::Option => {
                (Form::One, vec![part(query.options.iter().cloned().zip(claims.iter().copied()).collect())])
            }
            Wanted::Solutions => (Form::Solutions, Vec::new()),
            Wanted::Whether => (Form::One, yes_or_no()),
            Wanted::Could => (Form::Could, yes_or_no()),
            Wanted::WhetherEach => (Form::Each { unsettled: word("unknown") }, yes_or_no()),
            Wanted::Who => picked(self.cast().to_vec()),
            Wanted::WhoMust => {
                let names = self.cast().iter().zip(claims);
                (Form::Sure, names.map(|(name, &claim)| part(vec![(name.clone(), claim)])).collect())
            }
            Wanted::Least | Wanted::Most => (Form::FirstPossible, self.parts_of_extreme(query.wanted, program)),
            Wanted::WhichStatements => picked((1..=claims.len()).map(|number| number.to_string()).collect()),
            Wanted::HowMany => (
                Form::One,
                vec![part(claims.iter().enumerate().map(|(count, &claim)| (count.to_string(), claim)).collect())],
            ),
        };
        Question { text: query.text.clone(), form, parts, decides_success: self.narration.is_scene_inferred }
    }

    /// A part for each value of the whole puzzle, from the end that is asked for.
    fn parts_of_extreme(&self, wanted: Wanted, program: &Program) -> Vec<Part> {
        let mut parts = Vec::new();
        let whole = self.topics().zip(&program.choices).find(|(topic, _)| matches!(topic, Topic::Whole(_)));
        let Some((topic, choice)) = whole else { return parts };
        for (value, &literal) in choice.values.iter().enumerate() {
            parts.push(Part {
                name: self.value_name(topic, value).to_owned(),
                options: vec![(String::new(), !literal)],
            });
        }
        if wanted == Wanted::Most {
            parts.reverse();
            // A story's last value has no upper end, so it is nobody's most.
            if !self.narration.values.is_empty() {
                parts[0].name.clear();
            }
        }
        parts
    }

    /// An answer that has a value for each of the cast can be settled in part, or be asked of only some of them.
    fn parts_of_answer(&self, named: &[SpeakerId], program: &Program) -> (Form, Vec<Part>) {
        let [picked, not_picked] = ["picked", "not_picked"].map(|name| self.book.words.wording(name));
        let has_parts = |unknown: &&Unknown| unknown.shape == Shape::Each || !picked.is_empty();
        let Some(unknown) = self.scene().only_answer().filter(has_parts) else { return (Form::Answer, Vec::new()) };
        let mut parts = Vec::new();
        for (topic, choice) in self.topics().zip(&program.choices).filter(|(topic, _)| topic.is_about(unknown)) {
            if let Topic::Among(_, member) = topic {
                let options = vec![(not_picked.to_owned(), choice.values[0]), (picked.to_owned(), choice.values[1])];
                parts.push(Part { name: self.cast()[member].clone(), options });
            } else if let Topic::Role(_, member) = topic
                && (named.is_empty() || named.contains(&member))
            {
                let values = choice.values.iter().enumerate();
                let options = values.map(|(value, &literal)| (self.value_name(topic, value).to_owned(), literal));
                parts.push(Part { name: self.cast()[member].clone(), options: options.collect() });
            }
        }
        let is_ranking = unknown.is_different && unknown.fits_cast && unknown.order == Order::Linear;
        if !is_ranking || !named.is_empty() {
            return (Form::Map, parts);
        }
        let holders = |rank: usize| parts.iter().map(|part| (part.name.clone(), part.options[rank].1)).collect();
        (Form::Order, (0..parts.len()).map(|rank| Part { name: String::new(), options: holders(rank) }).collect())
    }
}
