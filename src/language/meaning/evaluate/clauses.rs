//! Reduces the primitives that let one clause refer to another: `tell` and `joined`.

use super::{Evaluator, Fault, MAX_STEPS, Reduced, Value};
use crate::language::meaning::Test;
use crate::language::meaning::antecedent::{Antecedent, CHOSEN, Offer, describes_one, find_offers};
use crate::language::meaning::claim::{
    ASKS_EARLIER, ASKS_EARLIER_SUBJECT, Claim, MENTIONS_ANCHOR, MENTIONS_IT, MENTIONS_OTHERS, Shape, Thing,
};
use crate::language::meaning::senses::Fork;

impl<'a> Evaluator<'a, '_> {
    /// Says the predicate of the subject, and keeps both for a later clause to take up.
    pub(super) fn tell(&mut self, subject: Value<'a>, predicate: Value<'a>) -> Reduced<Value<'a>> {
        let clause = self.apply(subject, Value::Told(self.arena.alloc(predicate)))?.claim();
        Ok(self.make(Shape::Topic(clause, subject, predicate)))
    }

    /// Joins two clauses, so that words in the second can refer to the first.
    pub(super) fn joined(&mut self, connective: Value<'a>, first: Claim<'a>, second: Claim<'a>) -> Reduced<Value<'a>> {
        let has_it = second.mentions & MENTIONS_IT != 0;
        let has_anchor = second.mentions & MENTIONS_ANCHOR != 0;
        let mut subject = None;
        if let Shape::Topic(clause, topic, predicate) = *first.shape
            && (describes_one(clause) || find_offers(clause).subject.is_some())
        {
            let asks_subject = second.mentions & ASKS_EARLIER_SUBJECT != 0 && describes_one(clause);
            // The subject takes in both clauses, so that the second speaks of the same thing as the first.
            if has_it || asks_subject || (has_anchor && self.anchor_follows()?) {
                let both = self.arena.alloc([connective, predicate, Value::Claim(second)]);
                return self.tell(topic, Value::Continued(both));
            }
        } else if (has_it || has_anchor) && first.mentions & MENTIONS_OTHERS != 0 {
            // "The gems are not in the white box" has no subject of the usual sort, but is about that box.
            subject = find_offers(first).subject.filter(|thing| has_it && matches!(thing, Thing::Member(_)));
            if subject.is_none() {
                return Err(Fault::UnclearPronoun);
            }
        }
        let points_forwards = first.mentions & MENTIONS_IT != 0 && second.mentions & MENTIONS_OTHERS != 0;
        let mut second = self.after(first, second)?;
        if let Some(subject) = subject {
            second = self.make(Shape::About(subject, second.claim()));
        }
        let first = if points_forwards { self.make(Shape::Unsettled(first)) } else { Value::Claim(first) };
        self.join(connective, first, second)
    }

    /// Whether "other" starts from the subject of the clause before. Both answers are tried, as senses.
    fn anchor_follows(&mut self) -> Reduced<bool> {
        let follows = self.choices.take(Fork::Anchor)?;
        self.choices.describe(if follows {
            "it starts from the subject of the clause before"
        } else {
            "it starts from the speaker"
        });
        Ok(follows)
    }

    /// The second clause, with what the first offers it.
    pub(super) fn after(&mut self, first: Claim<'a>, second: Claim<'a>) -> Reduced<Value<'a>> {
        self.has_antecedent |= second.mentions & ASKS_EARLIER != 0;
        if second.mentions & ASKS_EARLIER == 0 || !self.refers_back {
            return Ok(Value::Claim(second));
        }
        let found = find_offers(first);
        let mut offers = [Vec::new(), Vec::new()];
        if let Some(subject) = found.subject {
            let variable = Thing::Variable(self.new_variable());
            let member = self.make(Shape::Test(Test::Same, variable, subject)).claim();
            offers[0].push(Offer { name: CHOSEN, variable, member });
        }
        for (offers, sets) in offers.iter_mut().zip(found.sets) {
            for (name, set) in sets {
                let variable = Thing::Variable(self.new_variable());
                offers.push(Offer { name, variable, member: self.apply(set, Value::Thing(variable))?.claim() });
            }
        }
        let named = self.cast_named(first)?;
        let clause = Antecedent {
            offers: offers.map(|offers| &*self.arena.alloc_slice_copy(&offers)),
            named: self.arena.alloc_slice_copy(&named),
            mentions_others: first.mentions & MENTIONS_OTHERS != 0,
        };
        Ok(self.make(Shape::After(self.arena.alloc(clause), second)))
    }

    fn cast_named(&mut self, clause: Claim<'a>) -> Reduced<Vec<Thing>> {
        let mut named = Vec::new();
        let mut waiting = vec![clause];
        while let Some(part) = waiting.pop() {
            self.steps += 1;
            if self.steps > MAX_STEPS {
                return Err(Fault::TooComplex);
            }
            let (things, parts) = part.shape.contents();
            for thing in things {
                if matches!(thing, Thing::Member(_) | Thing::ThisBox) && !named.contains(&thing) {
                    named.push(thing);
                }
            }
            waiting.extend(parts.into_iter().flatten());
        }
        Ok(named)
    }

    pub(super) fn join(&mut self, connective: Value<'a>, first: Value<'a>, second: Value<'a>) -> Reduced<Value<'a>> {
        let partial = self.apply(connective, first)?;
        self.apply(partial, second)
    }
}
