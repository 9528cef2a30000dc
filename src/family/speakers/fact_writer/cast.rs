//! The facts of the cast: where each stands, what is known of each, and the choices for what is not.

use super::FactWriter;
use crate::family::speakers::topics::Topic;
use crate::language::meaning::Test;
use crate::language::scene::{Layout, Shape, Unknown};
use crate::logic::program::ChoiceId;
use crate::rules::things::Thing;
use crate::rules::{room, setting, values};

impl<'a> FactWriter<'a, '_> {
    /// Adds the speakers, their statements and every choice.
    pub(super) fn add_cast(&mut self) {
        let dialogue = self.dialogue;
        let scene = dialogue.scene();
        for speaker in dialogue.cast().ids() {
            self.stand(Thing::speaker(speaker), Thing::ROOM, speaker.index());
        }
        self.add_setting();
        for &index in &dialogue.unknowns {
            let first_choice = self.builder.program.choices.len();
            self.add_unknown(&scene.unknowns[index]);
            if scene.answer.contains(&index) {
                self.builder.program.shown.extend(self.builder.program.choices.ids().skip(first_choice));
            }
        }
        let mut statements_so_far = vec![0; dialogue.cast().len()];
        for (id, &(speaker, _)) in dialogue.statements.with_ids() {
            let statement = Thing::statement(id);
            self.stand(statement, Thing::speaker(speaker), statements_so_far[speaker.index()]);
            statements_so_far[speaker.index()] += 1;
            let truth = self.builder.choice(2);
            self.room.add(room::TruthChoice(statement, truth));
            self.truths.push(truth);
        }
        if scene.answer.is_empty() {
            self.builder.program.shown.extend(self.truths.iter());
        }
    }

    fn add_setting(&mut self) {
        let dialogue = self.dialogue;
        let Some(facts) = &mut self.setting else { return };
        let layout = dialogue.scene().layout();
        for (speaker, name) in dialogue.cast().with_ids() {
            if let Some((row, column)) = layout.cell(name, speaker.index()) {
                facts.add(setting::StandsAt(Thing::speaker(speaker), row as i32, column as i32));
            }
        }
        if matches!(layout, Layout::Ring) {
            facts.add(setting::Ring(dialogue.cast().len() as i32));
        }
        for (speaker, name) in dialogue.traits() {
            facts.add(setting::HasTrait(Thing::speaker(speaker), self.arena.alloc_str(&name.to_lowercase())));
        }
    }

    fn add_unknown(&mut self, unknown: &'a Unknown) {
        let dialogue = self.dialogue;
        let name = self.keep(&unknown.name.to_lowercase());
        let value_names = dialogue.values_in(unknown);
        let value_names: Vec<_> = value_names.iter().map(|value| self.keep(&value.to_lowercase())).collect();
        for topic in dialogue.topics_of(unknown) {
            let choice = self.builder.choice(dialogue.value_count(topic));
            let possibility =
                |test, speaker, value: usize| room::Possibility(test, Thing::speaker(speaker), choice, value as u32);
            match topic {
                Topic::Pick(_) => {
                    let cast = dialogue.cast().ids().take(dialogue.entrants());
                    self.room.extend(cast.map(|speaker| possibility(Test::Holds(name), speaker, speaker.index())));
                }
                Topic::Among(_, speaker) => self.room.add(possibility(Test::Holds(name), speaker, 1)),
                Topic::Role(_, speaker) => {
                    let roles = value_names.iter().enumerate();
                    self.room.extend(roles.map(|(value, &role)| possibility(Test::Role(role), speaker, value)));
                    self.add_value_choice(name, Thing::speaker(speaker), choice);
                }
                Topic::Whole(_) | Topic::YesOrNo(_) | Topic::Truth(_) => {
                    self.add_value_choice(name, Thing::ROOM, choice)
                }
            }
        }
        let Some(facts) = &mut self.values else { return };
        facts.extend(value_names.iter().zip(0..).map(|(value_name, value)| values::HasValue(name, value_name, value)));
        if unknown.shape == Shape::YesOrNo {
            facts.add(values::HasValue(name, name, 1));
        }
        if unknown.is_cyclic() {
            facts.add(values::Cycle(name, value_names.len() as i32));
        }
    }

    fn add_value_choice(&mut self, unknown: &'a str, owner: Thing, choice: ChoiceId) {
        if let Some(facts) = &mut self.values {
            facts.add(values::ValueChoice(unknown, owner, choice));
        }
    }
}
