//! Reads the story's own sentences clause by clause, and judges what is left of them.
//!
//! A premise can only remove worlds. So a clause that cannot be read is set aside as doubtful, and the reply stands if
//! every world gives the same one. That does not hold of a clause that may change the puzzle's terms, which is refused.

use super::super::{Story, refuse};
use super::Retelling;
use super::turns::Part;
use crate::base::diagnostic::Text;
use crate::family::speakers::narration::Asked;
use crate::input::account::Reason;
use crate::language::phrasebook::Phrasebook;
use crate::language::phrasebook::words::Lexicon;

/// What rules put between clauses that each hold on their own.
const BETWEEN_CLAUSES: char = '|';
/// What rules leave of words that they have read.
const READ: &str = "~";
/// What starts a clause that is a question; one for the scene's answer; one that gives someone traits.
const QUESTION: &str = "_asks ";
const FOR_ANSWER: &str = "_answer";
/// What the question "Which of the following is true?" comes to.
const FOR_OPTION: &str = "option";
const TRAITS: &str = "_traits ";
/// What starts a list of those who may be guilty. It adds nothing if it has the whole cast.
const GUILTY_AMONG: &str = "_guilty_among ";
/// A premise with this is made of each speaker in turn.
const EACH_SPEAKER: &str = "_each";

pub(super) struct Narrator<'a, 'r> {
    pub retelling: &'a mut Retelling<'r>,
    pub story: &'a mut Story,
    pub book: &'a Phrasebook,
    pub lexicon: &'a Lexicon,
}

impl Narrator<'_, '_> {
    pub fn add(&mut self, part: &Part) {
        let divided = self.retelling.rewrite("clauses", &part.text, part);
        let (mut premises, mut unread) = (Vec::new(), Vec::new());
        let mut is_read = divided.split(' ').any(|word| word == READ);
        for clause in divided.split(BETWEEN_CLAUSES).map(str::trim).filter(|clause| !clause.is_empty()) {
            if let Some(question) = clause.strip_prefix(QUESTION) {
                self.add_question(question, part);
                is_read = true;
            } else if let Some(traits) = clause.strip_prefix(TRAITS) {
                is_read = self.add_traits(traits, part);
                unread.extend((!is_read).then_some(clause));
            } else if let Some(read) = self.premises_in(clause, part) {
                premises.extend(read);
                is_read = true;
            } else {
                unread.push(clause);
            }
        }
        let rest = unread.join(" | ");
        // After "if" or "Tom believes", what has been read may not be so.
        let leans_on_rest = is_read || part.is_beside_speech;
        let known = |name: &str| (name == "premise" && !premises.is_empty()) || self.retelling.knows_of(name, part);
        if leans_on_rest && self.retelling.rules.finds("hedges", &rest, &known) {
            return self.refuse_sentence(part, "it may limit or deny the rest of its sentence");
        }
        if part.is_question && !premises.is_empty() {
            self.retelling.conditions.push(part.written.clone());
        }
        for text in premises {
            if self.story.premises.iter().all(|known| known.text != text) {
                self.story.premises.push(Text { text, place: part.written.place.clone() });
            }
        }
        // A question's own condition counts as told before it.
        let told = self.story.told();
        if let Some(asked) = self.story.narration.questions.last_mut().filter(|asked| asked.text == part.written) {
            asked.told_before = told;
        }
        self.judge(part, &rest, is_read);
    }

    /// An option is read only if the question is which of them holds.
    pub fn add_option(&mut self, part: &Part) {
        let is_asked =
            self.story.narration.questions.last().is_some_and(|asked| asked.retold.as_deref() == Some(FOR_OPTION));
        if !is_asked {
            return self.retelling.put_aside(part.written.clone(), Reason::Option);
        }
        let said = self.retelling.rewrite("statement", &part.text, part);
        match (self.premises_in(&said, part).as_deref(), self.story.narration.questions.last_mut()) {
            (Some([plain]), Some(asked)) => {
                let written = part.written.text.trim_end_matches('.').to_owned();
                asked.options.push((written, Text { text: plain.clone(), place: part.written.place.clone() }));
            }
            // It may be the right one, unless another is.
            _ => self.retelling.put_aside(part.written.clone(), Reason::Doubtful),
        }
    }

    fn judge(&mut self, part: &Part, rest: &str, is_partly_read: bool) {
        let retelling = &*self.retelling;
        let rest = &retelling.without_roll_call(rest);
        let known = |name: &str| retelling.knows_of(name, part);
        let overturning =
            retelling.rules.matches("overturning", rest, &known).find_map(|found| found.refusal().map(str::to_owned));
        if let Some(why) = overturning {
            self.refuse_sentence(part, &why);
        } else if retelling.finds("bearing", rest, part) || retelling.shares_word_with_speech(rest) {
            self.retelling.put_aside(part.written.clone(), Reason::Doubtful);
        } else if !is_partly_read && !part.is_beside_speech {
            self.retelling.put_aside(part.written.clone(), Reason::Scenery);
        }
    }

    fn refuse_sentence(&mut self, part: &Part, why: &str) {
        let error = refuse(&part.written, "cannot read this sentence of the story", why);
        self.retelling.errors.push(error.help("reword it, or start its line with `#` if it is no part of the puzzle"));
    }

    /// The plain sentences that a clause comes to. None unless the scene reads them all.
    fn premises_in(&mut self, clause: &str, part: &Part) -> Option<Vec<String>> {
        let among_all = clause.starts_with(GUILTY_AMONG).then(|| self.retelling.without_roll_call(clause));
        let rewritten = self.retelling.try_rewrite("premise", among_all.as_deref().unwrap_or(clause), part)?;
        let mut premises = Vec::new();
        for premise in rewritten
            .text
            .split(BETWEEN_CLAUSES)
            .map(str::trim)
            .filter(|premise| !premise.is_empty() && *premise != READ)
        {
            let speakers = self.retelling.cast.iter().filter(|member| member.speaks);
            let all: Vec<_> = match premise.contains(EACH_SPEAKER) {
                true => speakers.map(|member| premise.replace(EACH_SPEAKER, &member.stand_in)).collect(),
                false => vec![premise.to_owned()],
            };
            for premise in all {
                let plain = self.retelling.try_rewrite("plain", &premise, part)?;
                let plain = self.retelling.with_names(&plain.text);
                let parses = self.book.read(&plain, self.lexicon, &[]).ok()?;
                // "You are in the garden" is read, as something that nobody can know.
                if !parses.iter().any(|parse| !parse.meaning.needs_speaker() && !parse.meaning.unknowable) {
                    return None;
                }
                premises.push(plain);
            }
        }
        rewritten.learnt.iter().for_each(|(topic, value)| self.retelling.learn(topic, value, &part.written));
        Some(premises)
    }

    /// `@ann lies Monday Friday`. Returns whether that is one of the cast, with no traits so far.
    fn add_traits(&mut self, clause: &str, part: &Part) -> bool {
        let mut words = clause.split(' ');
        let Some(member) = words.next().and_then(|stand_in| self.retelling.member(stand_in)) else { return false };
        let name = Text { text: self.retelling.name_of(member), place: part.written.place.clone() };
        if self.story.traits.iter().any(|(known, _)| known.text == name.text) {
            return false;
        }
        self.story.traits.extend(words.map(|word| (name.clone(), word.replace('+', " "))));
        self.story.narration.add_description(&part.written);
        true
    }

    fn add_question(&mut self, clause: &str, part: &Part) {
        if self.retelling.finds("chatter", clause, part) {
            return self.retelling.put_aside(part.written.clone(), Reason::Chatter);
        }
        self.retelling.errors.extend(self.story.check_nothing_told_since_last_question(&part.written).err());
        let rewritten = self.retelling.rewrite("question", clause, part);
        let plain = self.retelling.rewrite("plain", &rewritten, part);
        let for_answer = plain.strip_prefix(FOR_ANSWER);
        let retold = self.retelling.with_names(for_answer.unwrap_or(&plain).trim());
        let asked = Asked {
            text: part.written.clone(),
            retold: Some(retold),
            is_usual: for_answer.is_some(),
            options: Vec::new(),
            told_before: self.story.told(),
        };
        self.story.narration.questions.push(asked);
    }
}
