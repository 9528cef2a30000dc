//! The short names of statements and speakers.

use super::Wording;
use crate::base::words::joined;
use crate::family::evidence::Bearer;
use crate::logic::program::{SpeakerId, StatementId};

impl Wording<'_> {
    /// "blue", "blue's second statement", "Ann's statement".
    pub fn name(&self, statement: StatementId) -> String {
        self.short_name(&[statement]).unwrap_or_else(|| self.legend.label_name(statement.label()))
    }

    /// "blue's first and third statements, and white's second statement".
    pub fn names(&self, statements: &[StatementId]) -> String {
        let all = &self.graph.program.statements;
        let mut names = Vec::new();
        for own in statements.chunk_by(|&one, &next| all[one].speaker == all[next].speaker) {
            let speaker = all[own[0]].speaker;
            let is_whole = own.len() > 1 && own.len() == all.iter().filter(|one| one.speaker == speaker).count();
            match self.short_name(own) {
                Some(_) if is_whole => {
                    names.push(
                        self.say("all_of_own", &[("who", &self.speaker(speaker)), ("number", &self.number(own.len()))]),
                    );
                }
                Some(name) => names.push(name),
                None => names.extend(own.iter().map(|&statement| self.name(statement))),
            }
        }
        self.list(names)
    }

    /// Of some statements of one speaker.
    fn short_name(&self, statements: &[StatementId]) -> Option<String> {
        // Beside "white's second statement", a bare "blue" would read as "blue's second statement".
        if self.has_several {
            return self.speech?.short_statements_name(statements);
        }
        self.speech?.short_name(self.graph.program.statements[statements[0]].speaker)
    }

    /// Whether the statement goes by its speaker's name alone.
    pub fn has_bare_name(&self, statement: StatementId) -> bool {
        !self.has_several && self.short_name(&[statement]).is_some()
    }

    /// "blue", "what Ann says": the statement as a claim to draw on.
    pub fn what_is_said(&self, statement: StatementId) -> String {
        match self.person_behind(statement) {
            Some(person) if self.is_only_statement(statement) => self.say("what_is_said", &[("name", &person)]),
            _ => self.name(statement),
        }
    }

    /// "blue's claim", "blue's second statement".
    pub fn claim_of(&self, statement: StatementId) -> String {
        let name = self.name(statement);
        if self.has_bare_name(statement) { self.say("claim_of", &[("name", &name)]) } else { name }
    }

    /// Whether a speaker is one who tells the truth or lies, where a box is true or false.
    pub fn is_person(&self, speaker: SpeakerId) -> bool {
        self.speech.is_some_and(|speech| speech.is_person(speaker))
    }

    /// The name of whoever makes the statement, if that is a person.
    fn person_behind(&self, statement: StatementId) -> Option<String> {
        let speaker = self.graph.program.statements[statement].speaker;
        self.is_person(speaker).then(|| self.speaker(speaker))
    }

    /// "blue", "blue's second statement", "Ann": what comes before "says".
    pub fn sayer(&self, statement: StatementId) -> String {
        let speaker = self.graph.program.statements[statement].speaker;
        if self.is_person(speaker) || self.is_only_statement(statement) && self.short_name(&[statement]).is_some() {
            return self.speaker(speaker);
        }
        self.name(statement)
    }

    /// The same, where the statement's words follow and so tell which of the speaker's it is.
    pub fn owner(&self, statement: StatementId) -> String {
        match self.short_name(&[statement]) {
            Some(_) => self.speaker(self.graph.program.statements[statement].speaker),
            None => self.sayer(statement),
        }
    }

    /// Blue says "This box is empty".
    pub fn says(&self, statement: StatementId) -> String {
        self.say("says", &[("who", &self.sayer(statement)), ("quote", &self.quote(statement.label()))])
    }

    /// "blue", "Ann".
    pub fn speaker(&self, speaker: SpeakerId) -> String {
        self.speech.and_then(|speech| speech.short_name(speaker)).unwrap_or_else(|| self.speaker_in_full(speaker))
    }

    pub fn speakers(&self, speakers: &[SpeakerId]) -> String {
        self.list(speakers.iter().map(|&speaker| self.speaker(speaker)))
    }

    /// "the blue box", "Ann".
    pub fn speaker_in_full(&self, speaker: SpeakerId) -> String {
        self.speech.map_or_else(String::new, |speech| speech.speaker_name(speaker))
    }

    pub fn bearer(&self, bearer: Bearer) -> String {
        match bearer {
            Bearer::Speaker(speaker) => self.speaker(speaker),
            Bearer::Statement(statement) => self.name(statement),
            Bearer::Everyone => self.say("everyone", &[]),
        }
    }

    pub fn bearers(&self, bearers: &[Bearer]) -> String {
        let statement =
            |bearer: &Bearer| if let Bearer::Statement(statement) = *bearer { Some(statement) } else { None };
        match bearers.iter().map(statement).collect::<Option<Vec<_>>>() {
            Some(statements) => self.names(&statements),
            None => self.list(bearers.iter().map(|&bearer| self.bearer(bearer))),
        }
    }

    /// "blue or white".
    pub fn any_of(&self, bearers: &[Bearer]) -> String {
        joined(bearers.iter().map(|&bearer| self.bearer(bearer)), &self.say("or", &[]))
    }

    pub fn any_speaker(&self, speakers: impl IntoIterator<Item = SpeakerId>) -> String {
        self.any_of(&speakers.into_iter().map(Bearer::Speaker).collect::<Vec<_>>())
    }

    /// Whether its speaker makes no other.
    pub fn is_only_statement(&self, statement: StatementId) -> bool {
        let statements = &self.graph.program.statements;
        statements.iter().filter(|other| other.speaker == statements[statement].speaker).count() == 1
    }
}
