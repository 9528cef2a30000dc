//! What a statement asks that can be seen without knowing any truth.

use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::FxHashSet;

use super::words::Tally;
use super::{Gates, Member, bearer, statement_of};
use crate::base::sorting::{CompactCollect, CompactSort};
use crate::family::evidence::{Bearer, Observation, Unit};
use crate::language::meaning::{Input, Measure, Node, Operand, Sort, Test};
use crate::language::phrasebook::tokens::written_words;
use crate::language::phrasebook::words::capitalised;
use crate::logic::program::{Literal, Operator, SpeakerId, StatementId};
use crate::rules::things::{Instance, Thing};

/// What a walk through a statement's gates has met.
#[derive(Default)]
struct Met {
    seen: FxHashSet<Instance>,
    tally: Tally,
    rewritten: BTreeMap<StatementId, Observation>,
    /// The statements that are compared with others.
    compared: BTreeSet<StatementId>,
    /// Whether some comparison is of two other statements.
    compares_others: bool,
    /// None unless it asks who makes some claim.
    claimants: Option<BTreeSet<StatementId>>,
    neighbours: BTreeMap<SpeakerId, BTreeSet<SpeakerId>>,
    /// For each trait that it asks about, those who have it.
    traits: BTreeMap<String, BTreeSet<SpeakerId>>,
    silent: BTreeSet<SpeakerId>,
    statement_counts: BTreeMap<Bearer, usize>,
    asks_own_rank: bool,
    asks_story_traits: bool,
}

impl Gates<'_> {
    pub(super) fn observations(&mut self) -> Vec<Observation> {
        let mut met = Met::default();
        self.walk(self.root, &mut met);
        let mut found = self.of_words(met.tally);
        found.extend(met.rewritten.into_values());
        if met.compares_others {
            found.push(Observation::Matching(self.matching(&met.compared)));
        } else if !met.compared.is_empty() {
            let mut twins = self.matching(&[self.statement].into()).concat();
            twins.retain(|&twin| twin != self.statement);
            found.push(Observation::Twins(twins));
        }
        found.extend(met.claimants.map(|claimants| Observation::Claimants(Vec::from_iter(claimants))));
        for (name, speakers) in met.traits {
            found.push(Observation::Trait { name, speakers: Vec::from_iter(speakers) });
        }
        found.extend(self.dialogue.particulars().filter(|_| met.asks_story_traits).map(Observation::Told));
        found
            .extend(met.neighbours.into_iter().map(|(of, others)| Observation::Neighbours(of, Vec::from_iter(others))));
        let is_about_worlds = self.meaning.tests().any(Test::is_about_worlds);
        // As "the statement above" is, where there is none.
        let is_misplaced = met.asks_own_rank && self.literal(self.root).is_constant();
        if found.is_empty() && self.meaning.of_speakers.row {
            let cast: Vec<_> = self.dialogue.cast().ids().collect();
            let is_about_itself =
                self.meaning.needs_speaker() && (!is_about_worlds || self.literal(self.root).is_constant());
            found.push(Observation::Row { own: is_about_itself.then(|| self.speaker()), cast });
        } else if found.is_empty()
            && met.silent.is_empty()
            && (!is_about_worlds || is_misplaced)
            && !self.meaning.unknowable
        {
            found.extend(self.in_plain_view(met.statement_counts, met.asks_own_rank));
        }
        found.extend(met.silent.into_iter().map(Observation::Silent));
        found
    }

    fn speaker(&self) -> SpeakerId {
        self.dialogue.speaker_of(self.statement)
    }

    /// For a statement that asks only who and what is there.
    fn in_plain_view(&self, statement_counts: BTreeMap<Bearer, usize>, asks_own_rank: bool) -> Option<Observation> {
        let dialogue = self.dialogue;
        let asks_own_name = |node: &Node| {
            let Node::Test(Test::Same, first, second) = *node else { return false };
            matches!((first, second), (Operand::Slot(1), Operand::Member(_)) | (Operand::Member(_), Operand::Slot(1)))
        };
        let asks_a_name = |node: &Node| {
            matches!(
                node,
                Node::Test(Test::Same, Operand::Member(_), _) | Node::Test(Test::Same, _, Operand::Member(_))
            )
        };
        let asks_who_is_there = |node: &Node| match node {
            Node::Combine(_, inputs) => inputs.iter().any(|(input, _)| matches!(input, Input::Each(..))),
            Node::Test(..) | Node::Claims(..) => false,
        };
        if asks_own_rank {
            let of = dialogue.statements.iter().filter(|(speaker, _)| *speaker == self.speaker()).count();
            Some(Observation::Rank { statement: self.statement, place: dialogue.position(self.statement).number, of })
        } else if !statement_counts.is_empty() {
            Some(Observation::Counts { unit: Unit::Statements, counts: Vec::from_iter(statement_counts) })
        } else if self.meaning.nodes.iter().any(asks_own_name) {
            Some(Observation::Identity(self.speaker()))
        } else if self.meaning.of_speakers == Default::default() && self.meaning.nodes.iter().any(asks_a_name) {
            Some(Observation::Names)
        } else if self.meaning.of_speakers != Default::default() || self.meaning.nodes.iter().any(asks_who_is_there) {
            Some(Observation::Cast(dialogue.cast().ids().collect()))
        } else {
            self.meaning.tests().any(|test| *test == Test::Same).then_some(Observation::Names)
        }
    }

    fn walk(&mut self, instance: Instance, met: &mut Met) {
        if !met.seen.insert(instance) {
            return;
        }
        let (operator, inputs) = match self.node(instance) {
            Node::Combine(operator, inputs) => (*operator, inputs),
            Node::Test(test, first, second) => {
                return self.meet_test(instance, test, [*first, *second], met);
            }
            Node::Claims(statement, _) => return self.meet_claim(instance, instance.get(*statement), met),
        };
        let members = self.members(instance);
        // Nothing need be seen of what is not spoken of, such as the speaker among "the other boxes".
        if operator == Operator::All && members.iter().any(|member| self.is_passed_over(member)) {
            return;
        }
        for &(input, _) in inputs {
            let own: Vec<_> = members.iter().copied().filter(|member| member.input == input).collect();
            match input {
                Input::Each(binder, part) if binder.sort >= Sort::Word => {
                    self.tally(instance, binder.sort, instance.get(binder.within), part, &own, &mut met.tally);
                    continue;
                }
                Input::Each(binder, _) if binder.sort == Sort::Statement => {
                    let owner = bearer(instance.get(binder.within));
                    met.statement_counts.extend(owner.map(|owner| (owner, own.len())));
                    if let (Some(Bearer::Speaker(speaker)), []) = (owner, &own[..]) {
                        met.silent.insert(speaker);
                    }
                }
                Input::Measure(Measure::Place, Operand::Slot(0)) => met.asks_own_rank = true,
                _ => {}
            }
            for member in own {
                self.walk(member.instance, met);
            }
        }
    }

    /// Whether it asks only who is who, and the answer is no.
    fn is_passed_over(&mut self, member: &Member) -> bool {
        matches!(member.input, Input::Part(part) if self.asks_who_is_who(part))
            && self.literal(member.instance) == Literal::FALSE
    }

    fn asks_who_is_who(&self, node: usize) -> bool {
        match &self.meaning.nodes[node] {
            Node::Test(test, ..) => matches!(test, Test::Same | Test::Apart | Test::On),
            Node::Combine(Operator::All | Operator::Any | Operator::None, inputs) => {
                !inputs.is_empty()
                    && inputs.iter().all(|(input, _)| matches!(*input, Input::Part(part) if self.asks_who_is_who(part)))
            }
            _ => false,
        }
    }

    fn meet_test(&mut self, instance: Instance, test: &Test<Box<str>>, operands: [Operand; 2], met: &mut Met) {
        let things = operands.map(|operand| instance.get(operand));
        let is_of_statements = things.iter().all(|thing| thing.sort() == Sort::Statement);
        match test {
            Test::True | Test::False
                if things[0].sort() == Sort::Speaker && self.literal(instance) == Literal::FALSE =>
            {
                met.silent.insert(SpeakerId::new(things[0].index()));
            }
            Test::Locates => self.meet_claim(instance, things[0], met),
            Test::SameText if is_of_statements => {
                met.compared.extend(things.map(statement_of));
                met.compares_others |= !things.contains(&Thing::statement(self.statement));
            }
            Test::Before | Test::JustBefore | Test::Last if things.contains(&Thing::statement(self.statement)) => {
                met.asks_own_rank = true;
            }
            Test::Adjoins if self.literal(instance) == Literal::TRUE => {
                // The neighbours are those of whichever speaker is named, or is the one who speaks.
                let named =
                    operands.iter().position(|operand| matches!(operand, Operand::Member(_) | Operand::Slot(1)));
                if let Some(named) = named {
                    let [of, other] = [named, 1 - named].map(|side| SpeakerId::new(things[side].index()));
                    met.neighbours.entry(of).or_default().insert(other);
                }
            }
            // A story has traits of its own making, such as lying days, which are no words of the puzzle's.
            Test::Trait(name)
                if self.dialogue.scene().traits.iter().any(|(_, own)| own.text.eq_ignore_ascii_case(name)) =>
            {
                let having = self.dialogue.traits().filter(|(_, own)| own.eq_ignore_ascii_case(name));
                met.traits.insert(name.to_string(), having.map(|(speaker, _)| speaker).compact_collect());
            }
            Test::Trait(_) => met.asks_story_traits = true,
            Test::TrueIfReplaced(old, new) => {
                let statement = statement_of(things[0]);
                let mut rewrites = self.parsed.rewrites.iter();
                let rewrite = rewrites.find(|one| one.statement == statement && one.old == *old && one.new == *new);
                let Some(rewrite) = rewrite else {
                    let (unit, searched) = (Unit::Word(old.to_string()), vec![Bearer::Statement(statement)]);
                    met.rewritten.insert(statement, Observation::Occurs { unit, found: Vec::new(), searched });
                    return;
                };
                let Ok(line) = rewrite.line else { return };
                let literal = self.literal(instance);
                let truth = literal.is_constant().then_some(literal == Literal::TRUE);
                let text = &self.parsed.lines[line].text.text;
                // The new word comes in lower case, whatever the statement is written in.
                let is_in_capitals = !self.dialogue.text_of(statement).text.contains(char::is_lowercase);
                let text = if is_in_capitals { text.to_uppercase() } else { capitalised(text) };
                met.rewritten.insert(statement, Observation::Rewritten { statement, text, truth, holds: literal });
            }
            _ => {}
        }
    }

    fn meet_claim(&mut self, instance: Instance, statement: Thing, met: &mut Met) {
        let claimants = met.claimants.get_or_insert_default();
        if self.literal(instance) == Literal::TRUE {
            claimants.insert(statement_of(statement));
        }
    }

    /// The groups of two or more with one wording.
    fn matching(&self, compared: &BTreeSet<StatementId>) -> Vec<Vec<StatementId>> {
        let mut by_wording = BTreeMap::<Vec<_>, Vec<_>>::new();
        for (statement, (_, text)) in self.dialogue.statements.with_ids() {
            by_wording.entry(written_words(&text.text).collect()).or_default().push(statement);
        }
        let is_compared = |group: &Vec<StatementId>| group.iter().any(|statement| compared.contains(statement));
        let mut groups: Vec<_> =
            by_wording.into_values().filter(|group| group.len() > 1 && is_compared(group)).collect();
        groups.compact_sort();
        groups
    }
}
