//! Says in plain words what it comes to for a statement to be true, or to be false.
//!
//! The words come from what the statement means and not from how it is put, so they are right for any wording.

use super::{Reason, ReasonKind, Reasons};
use crate::base::words::joined;
use crate::family::evidence::{Bound, Form, Observation, Outline, Unit};
use crate::logic::program::{Literal, SpeakerId, StatementId};

/// The most facts that a gist lists.
const MAX_FACTS: usize = 4;

pub(crate) struct Gist {
    pub text: String,
    /// The facts that it says all hold. Empty if it says something else.
    pub facts: Vec<Literal>,
    pub kind: GistKind,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum GistKind {
    /// The prize is in a box of some kind.
    Holder,
    /// It is not in a box that alone has this truth.
    NotTheOnly(bool),
    /// The prize is in one of some boxes, which it names.
    Among,
    /// Some box of a kind is without the prize.
    Another,
    /// There are so many truths.
    Count,
    /// At least one of some statements has a truth.
    OneOf,
    /// The same, where those are the neighbours of a box, which it names.
    OneNeighbour,
    Other,
}

impl Gist {
    fn new(text: String, kind: GistKind) -> Self {
        Self { text, facts: Vec::new(), kind }
    }
}

/// What may be said of the speaker who has the prize, for some truth.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Holder {
    /// All its statements have that truth.
    Is,
    /// One of them has.
    Has,
    /// It alone is so.
    IsTheOnly,
    /// All the others are so.
    OthersAre,
}

impl Reasons<'_> {
    pub fn gist(&mut self, statement: StatementId, truth: bool) -> Option<Gist> {
        let wording = self.wording;
        let said = wording.graph.program.statements[statement].meaning.negated_if(!truth);
        let few_facts = |literal| wording.graph.as_facts(literal).filter(|facts| facts.len() <= MAX_FACTS);
        if let Some(facts) = few_facts(said) {
            let text = wording.facts(&facts);
            return Some(Gist { facts, ..Gist::new(text, GistKind::Other) });
        }
        if let Some(text) = self.outline(statement).and_then(|outline| self.of_count(outline, truth)) {
            return Some(Gist::new(text, GistKind::Count));
        }
        match few_facts(!said) {
            Some(denied) => Some(self.one_of(statement, denied, truth)),
            None => self.of_holder(said),
        }
    }

    /// That these facts do not all hold: "blue or black is true", "at least one of blue and black is true".
    fn one_of(&self, own: StatementId, denied: Vec<Literal>, truth: bool) -> Gist {
        let wording = self.wording;
        let or = wording.say("or", &[]);
        let statements: Option<Vec<_>> = denied.iter().map(|&fact| wording.graph.statement_of(fact)).collect();
        let was_true = |fact: &Literal| wording.graph.fact(*fact).first().value == 1;
        if let Some(statements) =
            statements.filter(|_| denied.iter().all(|fact| was_true(fact) == was_true(&denied[0])))
        {
            let value = !was_true(&denied[0]);
            if let Some(gist) = self.one_of_a_kind(own, &statements, value) {
                return gist;
            }
            let text = if truth && statements.len() == 2 {
                wording.are(vec![joined(statements.into_iter().map(|statement| wording.name(statement)), &or)], value)
            } else if statements.len() == 2 {
                wording.say("not_both", &[("names", &wording.names(&statements)), ("value", &wording.value(!value))])
            } else {
                wording.say("one_of_these", &[("names", &wording.names(&statements)), ("value", &wording.value(value))])
            };
            return Gist::new(text, GistKind::OneOf);
        }
        if wording.is_answer_a_box() && denied.iter().all(|&fact| wording.graph.is_an_answer(!fact)) {
            let holders = denied.iter().map(|&fact| wording.graph.holder(fact));
            return Gist::new(
                wording.say("holder_among", &[("names", &wording.any_speaker(holders))]),
                GistKind::Among,
            );
        }
        let text =
            wording.say("either", &[("facts", &joined(denied.into_iter().map(|fact| wording.fact(!fact)), &or))]);
        Gist::new(text, GistKind::Other)
    }

    /// "one of white's neighbours is true", where the statements are just those that the evidence picks out.
    fn one_of_a_kind(&self, own: StatementId, statements: &[StatementId], truth: bool) -> Option<Gist> {
        let wording = self.wording;
        let speakers: Vec<_> = statements.iter().map(|&id| wording.graph.program.statements[id].speaker).collect();
        let value = wording.value(truth);
        match self.observations(own) {
            [Observation::Neighbours(of, others)] if *others == speakers && !wording.has_several => {
                let fillers =
                    [("who", &*wording.speaker(*of)), ("names", &wording.speakers(others)), ("value", &value)];
                Some(Gist::new(wording.say("has_such_a_neighbour", &fillers), GistKind::OneNeighbour))
            }
            [Observation::Occurs { unit: unit @ Unit::Word(_), found, .. }] if found == statements => {
                let text = wording.say("some_with_word", &[("what", &wording.sought(unit)), ("value", &value)]);
                Some(Gist::new(text, GistKind::OneOf))
            }
            _ => None,
        }
    }

    /// "there are exactly 2 true statements".
    fn of_count(&self, outline: &Outline, holds: bool) -> Option<String> {
        let count = match &outline.form {
            Form::Not(inner) => return self.of_count(inner, !holds),
            Form::Count(count) => count,
            _ => return None,
        };
        let (template, bound, number) = match (count.bound?, holds) {
            ((bound, number), true) => ("there_are", bound, number),
            ((Bound::Exactly, 0), false) => ("there_are", Bound::AtLeast, 1),
            ((Bound::Exactly, number), false) => ("there_are_not", Bound::Exactly, number),
            ((Bound::AtLeast, number), false) => ("there_are", Bound::AtMost, number.checked_sub(1)?),
            ((Bound::AtMost, number), false) => ("there_are", Bound::AtLeast, number + 1),
        };
        Some(self.wording.say_for(number, template, &[("things", &self.counted(count, bound, number)?)]))
    }

    /// "the gems are not in a true box".
    fn of_holder(&mut self, said: Literal) -> Option<Gist> {
        let wording = self.wording;
        let program = wording.graph.program;
        if !self.is_always_held() {
            return None;
        }
        let templates = [
            (Holder::Is, ["holder_is", "holder_is_not"]),
            (Holder::Has, ["holder_has", "holder_has_no"]),
            (Holder::IsTheOnly, ["holder_is_the_only", "holder_is_not_the_only"]),
            (Holder::OthersAre, ["others_are", "others_are_not"]),
        ];
        // What the box with the prize is like is easier to use than what it is not like.
        for (is_denied, claim) in [(false, said), (true, !said)] {
            for (holder, names) in templates {
                for truth in [true, false] {
                    if self.says_of_holder(claim, holder, truth) {
                        let is_two_valued = !wording.has_several && !program.landmarks.contains(&Literal::FALSE);
                        let (template, truth) = match holder {
                            Holder::OthersAre if is_denied && is_two_valued => ("an_other_is", !truth),
                            Holder::IsTheOnly
                                if !is_denied && !truth && is_two_valued && program.statements.len() == 3 =>
                            {
                                ("holder_is_the_third", truth)
                            }
                            _ => (names[usize::from(is_denied)], truth),
                        };
                        let text = wording.say(template, &[("value", &wording.value(truth))]);
                        let kind = match (holder == Holder::OthersAre, is_denied) {
                            (false, false) => GistKind::Holder,
                            (true, true) => GistKind::Another,
                            _ if holder == Holder::IsTheOnly => GistKind::NotTheOnly(truth),
                            _ => GistKind::Other,
                        };
                        return Some(Gist::new(text, kind));
                    }
                }
            }
        }
        None
    }

    /// Where it is known which box has the prize, what is so of the others that settles a statement.
    pub(super) fn by_holder(&mut self, statement: StatementId, known: &[Literal]) -> Option<Reason> {
        let wording = self.wording;
        let program = wording.graph.program;
        let said = program.statements[statement].meaning;
        if !wording.has_moods() || !self.is_always_held() || wording.graph.as_facts(said).is_some() {
            return None;
        }
        let holder = wording.graph.holder(
            *known.iter().find(|&&fact| wording.graph.facts.contains_key(&fact) && wording.graph.is_an_answer(fact))?,
        );
        let claim = said.negated_if(!self.value(known, said)?);
        for truth in [true, false] {
            if self.says_of_holder(claim, Holder::OthersAre, truth) {
                let speakers = (0..program.landmarks.len() / 2).map(SpeakerId::new);
                let names = wording.speakers(&speakers.filter(|&speaker| speaker != holder).collect::<Vec<_>>());
                let text =
                    wording.say("these_others_are", &[("names", &names), ("value", &wording.whole_value(truth))]);
                return Some(Reason::new(text, ReasonKind::Described));
            }
        }
        None
    }

    /// Why a box that truly says this has the prize itself.
    pub fn why_own_prize(&mut self, statement: StatementId) -> Option<String> {
        let said = self.wording.graph.program.statements[statement].meaning;
        if !self.is_always_held() {
            return None;
        }
        if self.says_of_holder(said, Holder::OthersAre, false) {
            return Some(self.wording.say("own_is_not_empty", &[]));
        }
        self.says_of_holder(said, Holder::IsTheOnly, true).then(|| self.wording.say("own_is_the_only", &[]))
    }

    /// Whether the answer is which box has the prize, and each box can be true or false as a whole.
    pub(super) fn is_always_held(&self) -> bool {
        let program = self.wording.graph.program;
        self.wording.is_answer_a_box() && 2 * program.choices[program.shown[0]].values.len() == program.landmarks.len()
    }

    /// Whether, wherever the prize is, the claim holds just when this is so of the speaker who has it.
    fn says_of_holder(&mut self, claim: Literal, holder: Holder, truth: bool) -> bool {
        let program = self.wording.graph.program;
        let holders = &program.choices[program.shown[0]].values;
        let is = |speaker: usize, truth: bool| program.landmarks[2 * speaker + usize::from(!truth)];
        holders.iter().enumerate().all(|(speaker, &has_prize)| {
            let others = (0..holders.len()).filter(|&other| other != speaker);
            let parts: Vec<_> = match holder {
                Holder::Is => vec![is(speaker, truth)],
                // A blank box is not wholly false, and yet has no true statement.
                Holder::Has if is(speaker, truth) == Literal::FALSE => vec![Literal::FALSE],
                Holder::Has => vec![!is(speaker, !truth)],
                Holder::IsTheOnly => others.map(|other| !is(other, truth)).chain([is(speaker, truth)]).collect(),
                Holder::OthersAre => others.map(|other| is(other, truth)).collect(),
            };
            let prover = self.prover();
            prover.entails(&[&parts[..], &[has_prize]].concat(), claim)
                && parts.iter().all(|&part| prover.entails(&[has_prize, claim], part))
        })
    }
}
