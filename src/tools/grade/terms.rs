//! The words in which a reply can give one puzzle's answer.

use serde_json::{Map, Value};

use super::tokens::{Sense, Token, tokens};
use super::words::WORDS;
use crate::base::sorting::CompactSort;
use crate::family::{AnswerForm, Grounded};
use crate::logic::program::World;
use crate::tools::lint::wording::plain;

/// The most tokens between two symbols of a code or a grid.
const MAX_GAP: usize = 24;

/// For each part of an answer, its value if the reply gives one.
pub(super) type Values = Vec<Option<usize>>;

pub(super) struct Terms {
    pub form: AnswerForm,
    /// One for each choice of the answer.
    pub parts: Vec<Part>,
    /// The runs of words that have a sense, longest first.
    known: Vec<(Vec<String>, Sense)>,
    /// For a grid, see [`Terms::mirrors_between`].
    mirrors: Vec<bool>,
}

pub(super) struct Part {
    /// Whom it is about, or else what is unknown.
    pub name: String,
    relation: String,
    pub values: Vec<String>,
}

impl Terms {
    /// `world` is any world of the puzzle.
    pub fn new(Grounded { program, legend, .. }: &Grounded, world: &World) -> Self {
        let mut parts = Vec::new();
        for &choice in &program.shown {
            let variable = legend.variable(choice);
            let name = match program.statement_with_truth(choice) {
                Some(statement) => (statement.index() + 1).to_string(),
                None => variable.subject.first().unwrap_or(&variable.relation).replace('_', " "),
            };
            parts.push(Part { name, relation: variable.relation, values: variable.values });
        }
        let mut terms = Self { form: legend.answer_form(), parts, known: Vec::new(), mirrors: Vec::new() };
        if terms.form == AnswerForm::Grid {
            terms.mirrors = terms.mirrors_between(&plain(&legend.answer(world)));
        }
        terms.known = terms.vocabulary();
        terms
    }

    /// Whether a reply gives the answer part by part, and not in one word or row.
    pub fn has_roles(&self) -> bool {
        self.form == AnswerForm::Set || (self.form == AnswerForm::Names && self.parts.len() > 1)
    }

    /// Whether the values are places, so that names alone can give the answer by their order.
    pub fn is_ranking(&self) -> bool {
        self.parts.iter().all(|part| part.values[0] == WORDS.first_place)
    }

    fn vocabulary(&self) -> Vec<(Vec<String>, Sense)> {
        let mut known = Vec::new();
        let mut add = |name: &str, sense: Sense| {
            let synonyms = WORDS.synonyms.get(&name.to_lowercase()).into_iter().flatten();
            for written in synonyms.map(String::as_str).chain([name]) {
                let entry = (tokens(written).into_iter().map(|token| token.word).collect::<Vec<_>>(), sense.clone());
                if !entry.0.is_empty() && !known.contains(&entry) {
                    known.push(entry);
                }
            }
        };
        if self.has_roles() {
            for part in &self.parts {
                add(&part.name, Sense::Name(part.name.clone()));
            }
            for value in self.parts.iter().flat_map(|part| &part.values) {
                add(value, Sense::Role(value.clone()));
                add(&format!("{value}s"), Sense::Role(value.clone()));
            }
            if let Some(last) = self.parts.first().and_then(|part| part.values.last()).filter(|_| self.is_ranking()) {
                add(&WORDS.last_place, Sense::Role(last.clone()));
            }
        } else if let (AnswerForm::Names, [part]) = (self.form, &self.parts[..]) {
            for (index, value) in part.values.iter().enumerate() {
                add(value, Sense::Answer(vec![index]));
                if part.values.len() == WORDS.row_of_three.len() {
                    WORDS.row_of_three[index].iter().for_each(|place| add(place, Sense::Answer(vec![index])));
                }
            }
        }
        known.compact_sort_by_key(|(words, _)| std::cmp::Reverse(words.len()));
        known
    }

    /// The tokens of a reply, with each name, role or whole answer as one token that has its sense.
    pub fn read(&self, reply: &str) -> Vec<Token> {
        let words = tokens(reply);
        let mut read = Vec::new();
        let mut rest = &words[..];
        while let [first, ..] = rest {
            let (length, sense) = match self.form {
                AnswerForm::Row | AnswerForm::Grid => self.row_at(rest, reply),
                AnswerForm::Names | AnswerForm::Set => self.known_at(rest, reply),
            };
            if sense == Sense::None {
                read.extend_from_slice(&rest[..length]);
            } else {
                read.push(Token { range: first.range.start..rest[length - 1].range.end, sense, ..first.clone() });
            }
            rest = &rest[length..];
        }
        read
    }

    /// How many of the first tokens belong together, and their sense.
    fn known_at(&self, tokens: &[Token], reply: &str) -> (usize, Sense) {
        // Someone called A is not the "a" of "a knight".
        let is_article = &reply[tokens[0].range.clone()] == "a";
        let starts_with = |words: &[String]| tokens.iter().map(|token| &token.word).take(words.len()).eq(words);
        match self.known.iter().find(|(words, _)| starts_with(words) && !is_article) {
            Some((words, sense)) => (words.len(), sense.clone()),
            None => (1, Sense::None),
        }
    }

    /// The same for a run of symbols, which is an answer if it has one for each part.
    fn row_at(&self, tokens: &[Token], reply: &str) -> (usize, Sense) {
        let (mut values, mut length) = (Vec::new(), 0);
        for (index, token) in tokens.iter().enumerate() {
            let is_complete = values.len() >= self.parts.len();
            match self.symbols_in(token, reply) {
                // Codes may be listed with commas too, so one that is written as one word stands alone.
                Some(row) if self.form == AnswerForm::Row && row.len() > 1 => {
                    if index == 0 {
                        (values, length) = (row, 1);
                    }
                    break;
                }
                Some(symbols) => {
                    values.extend(symbols);
                    length = index + 1;
                }
                None if index == 0 || index - length > MAX_GAP || (is_complete && token.word == "\n") => break,
                None if self.is_gap(&tokens[index - 1..=index], reply) => {}
                None => break,
            }
        }
        let length = length.max(1);
        if values.len() != self.parts.len() {
            return (length, Sense::None);
        }
        // A grid may leave its mirrors out. With them in other cells, its monsters are in other cells too.
        let mirrors = self.mirrors_between(&reply[tokens[0].range.start..tokens[length - 1].range.end]);
        let is_misplaced = self.form == AnswerForm::Grid && mirrors.contains(&true) && mirrors != self.mirrors;
        (length, if is_misplaced { Sense::None } else { Sense::Answer(values) })
    }

    /// For each two symbols of a grid that follow one another, whether a mirror stands between them.
    fn mirrors_between(&self, grid: &str) -> Vec<bool> {
        let mut between = Vec::new();
        let mut end_of_last = None;
        for token in tokens(grid) {
            let Some(symbols) = self.symbols_in(&token, grid) else { continue };
            between.extend(end_of_last.map(|end| grid[end..token.range.start].contains(['/', '\\'])));
            between.extend(symbols[1..].iter().map(|_| false));
            end_of_last = Some(token.range.end);
        }
        between
    }

    /// Whether the second of two tokens may stand between two symbols: a mark, a mirror, a count or a label.
    fn is_gap(&self, pair: &[Token], reply: &str) -> bool {
        let is_label = |token: &Token| token.is_number() && self.symbols_in(token, reply).is_none();
        match pair[1].word.as_str() {
            "." => is_label(&pair[0]),
            // Digits on the next line are more likely a list's numbers.
            "\n" => self.parts[0].values.iter().all(|name| name != "1"),
            "?" | "(" | ")" => false,
            word => !pair[1].is_word() || is_label(&pair[1]) || WORDS.gaps.has(word),
        }
    }

    /// The value that a word names, or else one for each of its letters.
    fn symbols_in(&self, token: &Token, reply: &str) -> Option<Vec<usize>> {
        let (names, written) = (&self.parts.first()?.values, &reply[token.range.clone()]);
        // A letter in lower case is more likely a word, such as "a", than a symbol.
        let is_named = |name: &String| name == written || (written.len() > 1 && name.to_lowercase() == token.word);
        if let Some(value) = names.iter().position(is_named) {
            return Some(vec![value]);
        }
        let stands_for = |letter: char, name: &String| match self.form {
            AnswerForm::Grid => name.to_uppercase().starts_with(letter),
            _ => name.chars().eq([letter]),
        };
        written.chars().map(|letter| names.iter().position(|name| stands_for(letter, name))).collect()
    }

    /// Some values in the shape of the JSON `answer`. `world` is any world of the puzzle.
    pub fn answer(&self, values: &Values, grounded: &Grounded, world: &World) -> Value {
        if let Some(all) = values.iter().copied().collect::<Option<Vec<_>>>() {
            let mut world = world.clone();
            for (&choice, value) in grounded.program.shown.iter().zip(all) {
                world[choice] = value as u16;
            }
            return grounded.legend.answer(&world);
        }
        let has_several_unknowns = self.parts.iter().any(|part| part.relation != self.parts[0].relation);
        let mut roles = Map::new();
        for (part, value) in self.parts.iter().zip(values) {
            let Some(value) = value else { continue };
            let name =
                if has_several_unknowns { format!("{}.{}", part.relation, part.name) } else { part.name.clone() };
            roles.insert(name, part.values[*value].clone().into());
        }
        roles.into()
    }
}
