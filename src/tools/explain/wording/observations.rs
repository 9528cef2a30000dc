//! Words what can be seen without knowing any truth.

use std::collections::BTreeSet;

use super::Wording;
use crate::base::sorting::CompactCollect;
use crate::base::words::joined;
use crate::family::evidence::{Bearer, Bound, FoundWord, Observation, Unit};
use crate::logic::program::{SpeakerId, StatementId};

/// The word counts of more statements than this are listed by speaker, without their names.
const MAX_COUNTS_NAMED: usize = 4;

impl Wording<'_> {
    /// A clause that bears on the `own` statement: `"gems" appears in white and black`.
    pub fn observation(&self, own: StatementId, observation: &Observation) -> String {
        match observation {
            Observation::Told(words) => words.clone(),
            Observation::Occurs { unit: Unit::Ending(words), found, searched } => {
                let (template, names) = if found.is_empty() {
                    ("does_not_end", self.any_of(searched))
                } else {
                    ("ends", self.names(found))
                };
                self.say(template, &[("quote", &self.quoted(words)), ("names", &names)])
            }
            Observation::Occurs { unit, found, searched } if found.is_empty() => {
                self.say("does_not_occur", &[("what", &self.sought(unit)), ("names", &self.any_of(searched))])
            }
            Observation::Occurs { unit, found, searched } => self.occurrences(own, unit, found, searched),
            Observation::Letter { letter, found } => {
                let place = |word: &FoundWord| {
                    let fillers = [("name", &*self.name(word.statement)), ("quote", &self.quoted(&word.text))];
                    self.say(if word.letters == 1 { "in_no_word" } else { "in_word" }, &fillers)
                };
                let what = self.sought(&Unit::Letter(letter.clone()));
                let mut lacking: Vec<_> = self.graph.program.statements.ids().collect();
                lacking.retain(|&statement| found.iter().all(|word| word.statement != statement));
                if lacking.is_empty() {
                    let words: BTreeSet<_> = found.iter().map(|word| self.quoted(&word.text)).compact_collect();
                    return self
                        .say("letter_in_all", &[("what", &what), ("words", &joined(words, &self.say("or", &[])))]);
                }
                let template = if lacking.len() == 1 { "letter_in_all_but_one" } else { "occurs" };
                let names = self.list(found.iter().map(place));
                self.say(template, &[("what", &what), ("names", &names), ("lacking", &self.names(&lacking))])
            }
            Observation::Counts { unit, counts } => self.counts(own, unit, counts),
            Observation::Lengths { bound, words, found } => {
                if found.is_empty() && *bound == Bound::AtMost {
                    let amount = self.bounded(Bound::AtLeast, &self.say_for(words + 1, "words", &[]));
                    return self.say("all_have", &[("amount", &amount)]);
                }
                let amount = self.bounded(*bound, &self.say_for(*words, "words", &[]));
                let fillers = [("amount", &*amount), ("names", &self.names(found))];
                match found.len() {
                    0 => self.say("none_has", &fillers),
                    count if count == self.graph.program.statements.len() => self.say("all_have", &fillers),
                    count => self.say_for(count, "only_these_have", &fillers),
                }
            }
            Observation::Words { found, searched, class, shows_lengths } => {
                let template = match (found.is_empty(), class) {
                    (true, None) => "nothing_fits",
                    (true, Some(_)) => "none_of_class",
                    (false, None) => "words_meant",
                    (false, Some(_)) => "words_of_class",
                };
                let (words, names) = (self.located(found, *shows_lengths), self.any_of(searched));
                self.say(template, &[("words", &words), ("names", &names), ("class", class.as_deref().unwrap_or(""))])
            }
            Observation::Extreme { is_longest, found, letters } => {
                let template = if *is_longest { "longest" } else { "shortest" };
                let letters = self.say_for(*letters, "letters", &[]);
                self.say(template, &[("words", &self.located(found, false)), ("letters", &letters)])
            }
            Observation::Rewritten { statement, text, truth, .. } => {
                let value = truth.map(|truth| self.value(truth)).unwrap_or_default();
                let fillers = [
                    ("name", &*self.name(*statement)),
                    ("quote", &self.quoted(&self.softened(text, true))),
                    ("value", &value),
                ];
                self.say(if truth.is_some() { "rewritten_fixed" } else { "rewritten" }, &fillers)
            }
            Observation::Twins(others) if others.is_empty() => self.say("has_no_twin", &[]),
            Observation::Twins(others) => self.say("has_twin", &[("names", &self.names(others))]),
            Observation::Matching(groups) if groups.is_empty() => {
                self.say("nothing_matches", &[]) + &self.near_miss().unwrap_or_default()
            }
            Observation::Matching(groups) => {
                let matches = |group: &Vec<_>| {
                    self.say("matches", &[("name", &self.name(group[0])), ("names", &self.names(&group[1..]))])
                };
                let mut unmatched: Vec<_> = self.graph.program.statements.ids().collect();
                unmatched.retain(|statement| !groups.iter().any(|group| group.contains(statement)));
                match unmatched[..] {
                    [only] => self.say("unmatched", &[("name", &self.name(only))]),
                    _ => self.list(groups.iter().map(matches)),
                }
            }
            Observation::Claimants(found) if found.is_empty() => self.say("nobody_claims", &[]),
            Observation::Claimants(found) => self.say_for(found.len(), "claim", &[("names", &self.names(found))]),
            Observation::Trait { name, speakers } => {
                self.say_for(speakers.len(), "are", &[("names", &self.speakers(speakers)), ("value", name)])
            }
            Observation::Worded(speakers) if 2 * speakers.len() == self.graph.program.landmarks.len() => {
                self.say("all_worded", &[])
            }
            Observation::Worded(speakers) => {
                self.say_for(speakers.len(), "worded", &[("names", &self.speakers(speakers))])
            }
            Observation::Silent(speaker) => self.say("silent", &[("who", &self.speaker(*speaker))]),
            Observation::Neighbours(speaker, others) => self.say_for(
                others.len(),
                "neighbours",
                &[("who", &self.speaker(*speaker)), ("names", &self.speakers(others))],
            ),
            Observation::Identity(speaker) => self.say("identity", &[("who", &self.speaker_in_full(*speaker))]),
            Observation::Row { cast, own } => match (&cast[..], own) {
                (&[left, _, _], Some(own)) if left == *own => self.say("is_left", &[("who", &self.speaker(*own))]),
                (&[_, _, right], Some(own)) if right == *own => self.say("is_right", &[("who", &self.speaker(*own))]),
                (&[_, _, _], Some(own)) => self.say("is_middle", &[("who", &self.speaker(*own))]),
                _ => self.say("row", &[("names", &self.speakers(cast))]),
            },
            Observation::Names => self.say("names_alone", &[]),
            Observation::Cast(cast) => self.say_for(
                cast.len(),
                "cast",
                &[("number", &self.number(cast.len())), ("names", &self.speakers(cast))],
            ),
            Observation::Rank { statement, place, of } => {
                let speaker = self.speaker_in_full(self.graph.program.statements[*statement].speaker);
                self.say("rank", &[("place", &place.to_string()), ("count", &of.to_string()), ("who", &speaker)])
            }
        }
    }

    /// Two statements that differ in one word are easily taken to be the same, so that word is pointed out.
    fn near_miss(&self) -> Option<String> {
        let statements = &self.graph.program.statements;
        let words = |statement: StatementId| -> Vec<String> {
            let text = self.legend.label_text(statement.label()).text.to_lowercase();
            text.split_whitespace().map(|word| self.quoted(word)).collect()
        };
        let all: Vec<_> = statements.ids().map(|statement| (statement, words(statement))).collect();
        for (index, (first, ones)) in all.iter().enumerate() {
            for (second, others) in all[index + 1..].iter().filter(|(_, others)| others.len() == ones.len()) {
                let differing: Vec<_> = ones.iter().zip(others).filter(|(one, other)| one != other).collect();
                if let [(one, other)] = differing[..] {
                    let (first, second) = (self.name(*first), self.name(*second));
                    let fillers = [("first", &*first), ("one", one), ("second", &second), ("other", other)];
                    return Some(self.say("near_miss", &fillers));
                }
            }
        }
        None
    }

    /// Just the part of an observation that shows one witness to be of the kind in question.
    pub fn witness_has(&self, own: StatementId, observation: &Observation, witness: Bearer) -> Option<String> {
        if let (Observation::Neighbours(of, others), Bearer::Speaker(speaker)) = (observation, witness)
            && others.contains(&speaker)
        {
            return Some(self.say("neighbours", &[("who", &self.speaker(speaker)), ("names", &self.speaker(*of))]));
        }
        if let (Observation::Claimants(found), Bearer::Statement(statement)) = (observation, witness)
            && found.contains(&statement)
        {
            return Some(self.say("is_a_claimant", &[("name", &self.name(statement))]));
        }
        let Observation::Occurs { unit: unit @ Unit::Word(_), found, .. } = observation else { return None };
        let speaker = |&statement: &StatementId| Bearer::Speaker(self.graph.program.statements[statement].speaker);
        if !found.iter().any(|statement| witness == Bearer::Statement(*statement) || witness == speaker(statement)) {
            return None;
        }
        let template = if witness == Bearer::Statement(own) || witness == speaker(&own) && !self.has_several {
            "has_word_itself"
        } else {
            "has_word"
        };
        Some(self.say(template, &[("who", &self.bearer(witness)), ("what", &self.sought(unit))]))
    }

    /// Where a word is found. If whole speakers were searched, it does not matter in which of their statements.
    fn occurrences(&self, own: StatementId, unit: &Unit, found: &[StatementId], searched: &[Bearer]) -> String {
        let program = self.graph.program;
        let what = self.sought(unit);
        let mut speakers: Vec<_> = found.iter().map(|&statement| program.statements[statement].speaker).collect();
        speakers.dedup();
        let is_by_speaker = searched.iter().all(|bearer| matches!(bearer, Bearer::Speaker(_)));
        let box_count = program.landmarks.len() / 2;
        let (template, names) = if is_by_speaker && !self.is_person(speakers[0]) {
            let template = if speakers.len() == box_count {
                "occurs_on_all"
            } else if searched.len() == box_count {
                "occurs_only_on"
            } else {
                "occurs_on"
            };
            (template, self.speakers(&speakers))
        } else if found.len() == program.statements.len() {
            ("occurs_in_all", String::new())
        } else {
            ("occurs", self.names(found))
        };
        // Players overlook that to name a word is to use it.
        let is_own_use_hidden = found.contains(&own) && template.ends_with("_all");
        let seen = self.say(template, &[("what", &what), ("names", &names)]);
        if is_own_use_hidden { self.say("own_included", &[("seen", &seen)]) } else { seen }
    }

    /// The statements, with a speaker named once for all of its own.
    fn places(&self, statements: &[StatementId]) -> String {
        let all = &self.graph.program.statements;
        let mut names = Vec::new();
        for own in statements.chunk_by(|&one, &next| all[one].speaker == all[next].speaker) {
            let speaker = all[own[0]].speaker;
            let is_whole = own.len() == all.iter().filter(|statement| statement.speaker == speaker).count();
            names.push(if is_whole && !self.is_person(speaker) { self.speaker(speaker) } else { self.names(own) });
        }
        self.list(names)
    }

    /// `"gems"`, `the letter "b"`.
    pub fn sought(&self, unit: &Unit) -> String {
        match unit {
            Unit::Word(word) if word.contains(' ') => self.quoted(word),
            Unit::Word(word) => self.say("the_word", &[("quote", &self.quoted(word))]),
            Unit::Letter(letter) => self.say("the_letter", &[("quote", &self.quoted(letter))]),
            Unit::Ending(words) => self.quoted(words),
            _ => String::new(),
        }
    }

    /// "blue has 5 words, white 7 and black 4".
    fn counts(&self, own: StatementId, unit: &Unit, counts: &[(Bearer, usize)]) -> String {
        let (template, class) = match unit {
            Unit::Words => ("words", ""),
            Unit::Letters => ("letters", ""),
            Unit::Statements => ("statements", ""),
            Unit::Word(_) | Unit::Letter(_) | Unit::Ending(_) => ("occurrences", ""),
            Unit::Class(class) => ("of_class", class.as_str()),
            Unit::Described => ("described", ""),
        };
        let statements = &self.graph.program.statements;
        if *unit == Unit::Words
            && counts.iter().map(|count| count.0).eq(statements.ids().map(Bearer::Statement))
            && counts.len() > MAX_COUNTS_NAMED
        {
            let by_statement: Vec<_> = statements.iter().map(|statement| statement.speaker).zip(counts).collect();
            let of_speaker = |own: &[(SpeakerId, &(Bearer, usize))]| {
                let numbers = self.list(own.iter().map(|(_, (_, count))| count.to_string()));
                self.say("counts_on", &[("counts", &numbers), ("who", &self.speaker(own[0].0))])
            };
            let lists: Vec<_> = by_statement.chunk_by(|one, next| one.0 == next.0).map(of_speaker).collect();
            return self.say("word_counts", &[("lists", &lists.join("; "))]);
        }
        let clause = |(index, &(bearer, count)): (usize, &(Bearer, usize))| {
            let times = match count {
                1 => self.say("once", &[]),
                2 => self.say("twice", &[]),
                _ => self.say("times", &[("count", &count.to_string())]),
            };
            let amount =
                self.say_for(count, template, &[("what", &self.sought(unit)), ("class", class), ("times", &times)]);
            let count =
                if template == "occurrences" { self.say("it_times", &[("times", &times)]) } else { count.to_string() };
            let is_own = counts.len() == 1 && bearer == Bearer::Statement(own);
            let who = if is_own { self.say("it", &[]) } else { self.bearer(bearer) };
            let fillers = [("who", &*who), ("amount", &amount), ("count", &count)];
            self.say(if index == 0 { "has_so_many" } else { "so_many" }, &fillers)
        };
        self.list(counts.iter().enumerate().map(clause))
    }

    /// `"a" (in blue 1 and white 2) and "i" (in black)`.
    fn located(&self, found: &[FoundWord], shows_lengths: bool) -> String {
        let mut by_word: Vec<(&FoundWord, Vec<StatementId>)> = Vec::new();
        for word @ FoundWord { statement, .. } in found {
            match by_word.iter_mut().find(|(other, _)| other.text == word.text) {
                Some((_, statements)) if statements.contains(statement) => {}
                Some((_, statements)) => statements.push(*statement),
                None => by_word.push((word, vec![*statement])),
            }
        }
        self.list(by_word.into_iter().map(|(word, statements)| {
            let letters = self.say_for(word.letters, "letters", &[]);
            let fillers =
                [("quote", &*self.quoted(&word.text)), ("names", &self.places(&statements)), ("letters", &letters)];
            self.say(if shows_lengths { "word_with_length" } else { "word_in" }, &fillers)
        }))
    }
}
