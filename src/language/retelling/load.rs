//! Loads the `retelling` of the built-in files and of the user's.

use super::pattern::Pattern;
use super::{Rule, Rulebook};
use crate::base::diagnostic::Text;
use crate::base::sorting::CompactSort;
use crate::base::yaml::Node;
use crate::base::yaml::fields::{FieldLoader, Fields};
use crate::language::keys;
use crate::language::phrasebook::fields::{Faults, unknown};
use crate::language::phrasebook::files::File;
use crate::language::phrasebook::fragments::Fragments;

/// Every step, in the order in which a story meets them.
const STEPS: [&str; 38] = [
    "wrapped",
    "runs_on",
    "breaks",
    "markers",
    "labels",
    "quoted",
    "reported",
    "actions",
    "frames",
    "speaker_words",
    "speakers",
    "hedges",
    "list_follows",
    "formula",
    "facts_follow",
    "options_follow",
    "terms",
    "imperatives",
    "survey",
    "tidy",
    "talk",
    "roles",
    "things",
    "deeds",
    "values",
    "cast",
    "scene",
    "wording",
    "replies",
    "going_on",
    "statement",
    "clauses",
    "premise",
    "question",
    "plain",
    "chatter",
    "overturning",
    "bearing",
];

struct Loader<'a> {
    rulebook: Rulebook,
    fragments: Fragments,
    faults: &'a mut Faults,
}

impl Rulebook {
    /// The user's rules come first in each step.
    pub fn load(users: &[File], faults: &mut Faults) -> Self {
        let built_in = File::retelling(faults);
        let mut loader = Loader { rulebook: Self::default(), fragments: Fragments::default(), faults };
        let mut groups = Vec::new();
        for file in built_in.iter().chain(users) {
            let Some(node) = file.root.get("retelling") else { continue };
            let fields = loader.faults.fields(node, &keys::RETELLING);
            loader.add_words(fields);
            groups.extend(fields.items("steps").iter().map(|group| (file.built_in, group)));
        }
        groups.compact_sort_by_key(|(is_built_in, _)| *is_built_in);
        for (is_built_in, group) in groups {
            loader.add_group(group, is_built_in);
        }
        let mut rulebook = loader.rulebook;
        rulebook.closed = rulebook.list("closed").iter().cloned().collect();
        rulebook
    }
}

impl Loader<'_> {
    fn add_words(&mut self, fields: Fields) {
        for (name, regex) in self.faults.pairs(fields.get("fragments"), "`fragments`") {
            let defined = self.fragments.define(name.text, &regex.text);
            self.faults.ok_within(&regex, defined);
        }
        for (written, read_as) in self.faults.pairs(fields.get("spellings"), "`spellings`") {
            self.rulebook.spellings.insert(written.text.to_lowercase(), read_as.text.to_lowercase());
        }
        for (name, words) in self.faults.pairs(fields.get("lists"), "`lists`") {
            let list = self.rulebook.lists.entry(name.text).or_default();
            list.extend(words.text.split_whitespace().map(str::to_lowercase));
        }
    }

    fn add_group(&mut self, node: &Node, is_built_in: bool) {
        let group = self.faults.fields(node, &keys::STEP);
        let Some(step) = self.faults.required(group, "step") else { return };
        if !STEPS.contains(&step.text.as_str()) {
            return self.faults.add(&step.place, unknown("step", &step.text, STEPS.into_iter()));
        }
        for node in group.items("rules") {
            let rule = self.rule(node, group, is_built_in);
            self.rulebook.steps.entry(step.text.clone()).or_default().extend(rule);
        }
    }

    fn rule(&mut self, node: &Node, group: Fields, is_built_in: bool) -> Option<Rule> {
        let fields = self.faults.fields(node, &keys::RETELLING_RULE);
        let source = self.faults.required(fields, "match")?;
        let [given, unless] = ["given", "unless"].map(|key| {
            let source = self.faults.text(fields.get(key))?;
            self.pattern(&source, is_built_in)
        });
        let mut when = Vec::from([group, fields].map(|of| self.faults.strings(of.items("when"))));
        when.retain(|any| !any.is_empty());
        let learns = self.faults.pairs(fields.get("learn"), "`learn`");
        Some(Rule {
            pattern: self.pattern(&source, is_built_in)?,
            given,
            unless,
            when,
            not_when: [group, fields].map(|of| self.faults.strings(of.items("not_when"))).concat(),
            replacement: fields.get("as").map(|node| node.as_str().unwrap_or("").to_owned()),
            learns: learns.into_iter().map(|(topic, template)| (topic.text, template.text)).collect(),
            is_repeated: self.faults.flag(fields.get("again")),
            refusal: self.faults.text(fields.get("refuse")).map(|why| why.text),
        })
    }

    /// A test compiles the built-in ones.
    fn pattern(&mut self, source: &Text, is_built_in: bool) -> Option<Pattern> {
        let expanded = self.fragments.expand(&source.text);
        let pattern = Pattern::new(&self.faults.ok_within(source, expanded)?);
        if (!is_built_in || cfg!(test))
            && let Some(why) = pattern.fault()
        {
            self.faults.add(&source.place, format!("this is no regex: {why}"));
        }
        Some(pattern)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_built_in_rule_compiles_and_every_step_has_some() {
        let mut faults = Faults::default();
        let rulebook = Rulebook::load(&[], &mut faults);
        assert_eq!(faults.0, []);
        assert_eq!(STEPS.iter().find(|step| !rulebook.steps.contains_key(**step)), None);
    }
}
