//! Reads an answer that is given part by part: a role for each name, or the members of a set.

use super::claim::Claim;
use super::terms::{Terms, Values};
use super::tokens::{Sense, Token, are_bare, joined};
use super::words::WORDS;
use crate::family::AnswerForm;

/// Of a set's parts, the values that say a name is not a member, and is one.
const OUT: usize = 0;
const IN: usize = 1;

/// `allows_lists` lets a bare list count: of roles in the puzzle's order, of names in a race's, or of a set's members.
pub(super) fn roles_in(tokens: &[Token], terms: &Terms, allows_lists: bool) -> Claim {
    let mut reader = Reader { terms, values: vec![None; terms.parts.len()], is_hedged: offers_a_choice(tokens) };
    if terms.form == AnswerForm::Set && allows_lists {
        // A second list, or a member that the puzzle does not have.
        reader.is_hedged |= tokens.iter().any(|token| token.is_word() && WORDS.alternatives.has(&token.word));
        reader.is_hedged |=
            are_bare_but_for_numbers(tokens) && tokens.iter().any(|token| token.is_number() && !token.has_sense());
    }
    if !reader.read_in_order(tokens, allows_lists) {
        let mut before = Clause::default();
        for words in tokens.split(|token| token.word == "\n" || token.word == ";") {
            // A role may head a list of names, one a line.
            let heading = before.heading.filter(|_| are_bare(words));
            before = reader.read_clause(
                words,
                Clause { heading, last_name: before.last_name, ..Clause::default() },
                allows_lists,
            );
        }
    }
    if reader.values.iter().any(Option::is_some) {
        return if reader.is_hedged { Claim::Hedge } else { Claim::Answer(reader.values) };
    }
    if terms.form == AnswerForm::Set && allows_lists && tokens.iter().any(|token| WORDS.nobody.has(&token.word)) {
        return Claim::Answer(vec![Some(OUT); terms.parts.len()]);
    }
    Claim::Nothing
}

/// Adds what goes without saying: the one place of a race that is left, and the rest of a set.
pub(super) fn complete(values: &mut Values, terms: &Terms) {
    let untaken: Vec<_> = (0..values.len()).filter(|&place| !values.contains(&Some(place))).collect();
    let unnamed = match untaken[..] {
        // Those that a reply does not name are out of the set, unless it names only those that are out.
        _ if terms.form == AnswerForm::Set => {
            if values.contains(&Some(IN)) {
                OUT
            } else {
                IN
            }
        }
        [place] if terms.has_roles() && terms.is_ranking() => place,
        _ => return,
    };
    for value in values {
        value.get_or_insert(unnamed);
    }
}

fn are_bare_but_for_numbers(tokens: &[Token]) -> bool {
    tokens.iter().all(|token| token.has_sense() || token.is_filler() || token.is_number())
}

/// Whether "or" stands between two names or roles.
fn offers_a_choice(tokens: &[Token]) -> bool {
    let (Some(first), Some(last)) =
        (tokens.iter().position(Token::has_sense), tokens.iter().rposition(Token::has_sense))
    else {
        return false;
    };
    tokens[first..=last].windows(3).any(|three| {
        // A slash also parts whole items, as in "Ann: knight / Bo: knave".
        let parts_roles = three[0].is_role() && three[2].is_role() && three[0].sense != three[2].sense;
        WORDS.alternatives.has(&three[1].word) && (three[1].is_word() || parts_roles)
    })
}

struct Reader<'a> {
    terms: &'a Terms,
    values: Values,
    is_hedged: bool,
}

/// What has been read of one clause.
#[derive(Default)]
struct Clause<'a> {
    /// The names whose role is yet to come.
    waiting: Vec<&'a str>,
    /// Those that were still waiting at a word such as "so".
    passed_over: Vec<&'a str>,
    /// A role whose names are yet to come.
    heading: Option<&'a str>,
    is_denied: bool,
    /// A word such as "is" has come after the names that wait.
    is_linked: bool,
    last_name: Option<&'a str>,
    last_role: Option<&'a str>,
}

impl<'a> Reader<'a> {
    /// Reads two lists that go together, or one that goes with the puzzle's own order. False if the tokens are neither.
    fn read_in_order(&mut self, tokens: &[Token], allows_one_list: bool) -> bool {
        let (mut names, mut roles) = (Vec::new(), Vec::new());
        for token in tokens {
            match &token.sense {
                Sense::Name(name) if roles.is_empty() => names.push(name.as_str()),
                Sense::Role(role) => roles.push(role.as_str()),
                Sense::Name(_) => return false,
                _ if WORDS.negations.has(&token.word) => return false,
                _ => {}
            }
        }
        if names.is_empty() && allows_one_list {
            names.extend(self.all_names());
        } else if roles.is_empty() && allows_one_list && self.terms.is_ranking() {
            roles.extend(self.terms.parts.iter().take(1).flat_map(|part| &part.values).map(String::as_str));
        }
        if names.len() != roles.len() || names.len() != self.terms.parts.len() {
            return false;
        }
        for (name, role) in names.into_iter().zip(roles) {
            self.give(name, role, false);
        }
        true
    }

    /// Names come before their role, as in "Ann and Bo are knaves", or after it, as in "Knaves: Ann and Bo".
    fn read_clause(&mut self, tokens: &'a [Token], mut clause: Clause<'a>, allows_lists: bool) -> Clause<'a> {
        for (index, token) in tokens.iter().enumerate() {
            let (before, after) = (&tokens[index.saturating_sub(2)..index], &tokens[index + 1..]);
            match &token.sense {
                Sense::Name(name) => self.read_name(name, before, after, &mut clause),
                Sense::Role(role) => self.read_role(role, before, &mut clause),
                _ if WORDS.exceptions.are_in(&joined(&tokens[index.saturating_sub(1)..=index]))
                    && self.terms.form == AnswerForm::Set =>
                {
                    (clause.waiting, clause.is_denied) = (Vec::new(), true);
                }
                _ => self.read_word(&token.word, after, &mut clause),
            }
        }
        if self.terms.form == AnswerForm::Set && allows_lists {
            for name in &clause.waiting {
                self.give(name, &self.terms.parts[0].values[IN], clause.is_denied);
            }
        }
        clause
    }

    fn read_name(&mut self, name: &'a str, before: &[Token], after: &[Token], clause: &mut Clause<'a>) {
        clause.last_name = Some(name);
        if WORDS.likewise.are_in(&joined(before)) {
            clause.heading = clause.last_role;
        }
        let next = after.first().map_or("", |token| &token.word);
        let role_follows = |reach| after.iter().take(reach).any(Token::is_role);
        if next == "'s" && !role_follows(3) {
            // "Ann's statement is false" gives Ann no role.
        } else if clause.waiting.last().is_some_and(|other| self.part(other, name).is_some()) {
            // A name is also the value of an unknown that picks one of the cast.
            self.read_role(name, before, clause);
        } else if let Some(role) = clause.heading.filter(|_| !(WORDS.links.has(next) && role_follows(5))) {
            self.give(name, role, clause.is_denied);
        } else {
            clause.waiting.push(name);
            (clause.heading, clause.is_linked) = (None, false);
        }
    }

    fn read_role(&mut self, role: &'a str, before: &[Token], clause: &mut Clause<'a>) {
        let is_denied = std::mem::take(&mut clause.is_denied);
        // Where each has several unknowns, a further value is that of the latest name.
        let is_open = |name: &&str| self.part(name, role).is_some_and(|(part, _)| self.values[part].is_none());
        let has_a_value = |name: &&str| !self.parts_of(name).all(|part| self.values[part].is_none());
        if clause.waiting.is_empty() && clause.heading.is_none() {
            clause.waiting.extend(clause.last_name.filter(has_a_value).filter(is_open));
        }
        clause.heading = Some(role).filter(|_| clause.waiting.is_empty() && !is_denied);
        clause.last_role = Some(role);
        let named = std::mem::take(&mut clause.waiting);
        for name in &named {
            self.give(name, role, is_denied);
        }
        if !named.is_empty() && !is_denied && before.last().is_some_and(|token| WORDS.sole.has(&token.word)) {
            for other in self.unnamed() {
                self.give(other, role, true);
            }
        }
    }

    fn read_word(&mut self, word: &str, after: &[Token], clause: &mut Clause<'a>) {
        if WORDS.negations.has(word) {
            clause.is_denied = true;
        } else if WORDS.breaks.has(word) || (word == "," && clause.is_linked && !clause.waiting.is_empty()) {
            clause.passed_over = std::mem::take(&mut clause.waiting);
            (clause.heading, clause.is_denied) = (None, false);
        } else if !clause.waiting.is_empty() {
            // In "Ann and Bo are all knaves", "all" adds nobody.
            clause.is_linked |= WORDS.links.has(word);
        } else if WORDS.nobody.has(word) && clause.heading.is_none() {
            (clause.waiting, clause.is_denied) = (self.all_names().collect(), true);
        } else if WORDS.plural_pronouns.has(word) {
            clause.waiting = std::mem::take(&mut clause.passed_over);
        } else if WORDS.pronouns.has(word) {
            clause.waiting.extend(clause.last_name);
        } else if WORDS.the_rest.has(word) && self.values.iter().any(Option::is_some) {
            match clause.heading {
                Some(role) if !after.iter().any(Token::is_role) => {
                    self.unnamed().iter().for_each(|name| self.give(name, role, false))
                }
                _ => clause.waiting = self.unnamed(),
            }
        } else if WORDS.everyone.has(word) && !after.iter().take(2).any(|token| WORDS.the_rest.has(&token.word)) {
            clause.waiting.extend(self.all_names());
        }
    }

    fn all_names(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        self.terms.parts.iter().map(|part| part.name.as_str())
    }

    fn unnamed(&self) -> Vec<&'a str> {
        self.all_names().zip(&self.values).filter(|(_, value)| value.is_none()).map(|(name, _)| name).collect()
    }

    fn parts_of(&self, name: &str) -> impl Iterator<Item = usize> {
        (0..self.values.len()).filter(move |&part| self.terms.parts[part].name == name)
    }

    /// The part that is about a name and can have a role, and the role's index among its values.
    fn part(&self, name: &str, role: &str) -> Option<(usize, usize)> {
        let position_in = |part: usize| self.terms.parts[part].values.iter().position(|value| value == role);
        self.parts_of(name).find_map(|part| Some((part, position_in(part)?)))
    }

    fn give(&mut self, name: &str, role: &str, is_denied: bool) {
        let Some((part, mut value)) = self.part(name, role) else { return };
        if is_denied {
            // Only with two values does one follow from the denial of the other.
            if self.terms.parts[part].values.len() != 2 {
                return;
            }
            value = 1 - value;
        }
        self.is_hedged |= self.values[part].replace(value).is_some_and(|earlier| earlier != value);
    }
}
