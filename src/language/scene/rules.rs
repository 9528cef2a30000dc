//! The rules that hold in every world of a puzzle, whatever is said in it.

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::{Misfit, Scene, Shape, Unknown};
use crate::base::bounded::Bounded;
use crate::base::diagnostic::Text;
use crate::base::yaml::Node;
use crate::base::yaml::fields::FieldLoader;
use crate::language::keys;
use crate::language::meaning::{Meaning, Type};
use crate::language::phrasebook::fields::Faults;
use crate::language::phrasebook::words::{Lexicon, Words};
use crate::language::phrasebook::{Phrasebook, SENTENCE};
use crate::logic::program::Builder;

const MAX_GROUNDING_BYTES: usize = 4 << 20;

#[derive(Serialize, Deserialize)]
pub(crate) struct RuleSet {
    pub list: Vec<Rule>,
    /// A cache of programs that hold just the choices and these rules. Those are the same for all puzzles with the same
    /// unknowns and the same number of statements from each speaker, which is what the key lists.
    #[serde(skip, default = "no_groundings")]
    pub groundings: Groundings,
}

type Groundings = Bounded<FxHashMap<Vec<usize>, Builder>>;

fn no_groundings() -> Groundings {
    Bounded::new(MAX_GROUNDING_BYTES)
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Rule {
    pub says: Text,
    /// The rule as a term, where its English is not to be read.
    means: Option<Text>,
    pub meaning: Meaning,
    pub source: Source,
}

/// Where a rule comes from.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Source {
    /// The shape of an unknown: how many it picks, or that its values all differ.
    Shape,
    Scene,
    /// The scene, unless there are house rules.
    Default,
    /// A project's settings, or the puzzle itself.
    House,
}

impl RuleSet {
    pub fn new(list: Vec<Rule>) -> Self {
        Self { list, groundings: no_groundings() }
    }

    /// Whether a rule depends on what the statements say, and not just on where they stand.
    pub fn looks_at_statements(&self) -> bool {
        self.list.iter().flat_map(|rule| &rule.meaning.nodes).any(|node| node.looks_at_statements())
    }
}

impl Rule {
    pub fn of_house(says: Text, meaning: Meaning) -> Self {
        Self { says, means: None, meaning, source: Source::House }
    }

    /// A rule is English that the scene reads, or `says` with the term that it `means`.
    pub(super) fn load(node: &Node, faults: &mut Faults) -> Option<Self> {
        let meaning = Meaning::default();
        if node.as_str().is_some() {
            return Some(Self { says: faults.text(Some(node))?, means: None, meaning, source: Source::Scene });
        }
        let fields = faults.fields(node, &keys::RULE);
        Some(Self {
            means: faults.text(fields.get("means")),
            source: if faults.flag(fields.get("default")) { Source::Default } else { Source::Scene },
            says: faults.required(fields, "says")?,
            meaning,
        })
    }

    /// The rule that an unknown's choices need, if they do not keep to its shape by themselves.
    pub(super) fn of_shape(unknown: &Unknown, words: &Words) -> Option<Self> {
        let name = &unknown.name;
        let (wording, count, means) = match unknown.shape {
            Shape::Several(Some(count)) => {
                let wording = if unknown.is_prize() { "prizes_rule" } else { "count_rule" };
                (wording, count, format!("picks(\"{name}\", {count})"))
            }
            Shape::Each if unknown.is_different => ("different_rule", 0, format!("all_different(\"{name}\")")),
            _ => return None,
        };
        let says = words.fill(words.wording(wording), &[("name", name), ("count", &count.to_string())]);
        Some(Self {
            says: Text::new(says),
            means: Some(Text::new(means)),
            meaning: Meaning::default(),
            source: Source::Shape,
        })
    }

    /// None if it cannot be read.
    fn meanings(&self, book: &Phrasebook, lexicon: &Lexicon, faults: &mut Faults) -> Option<Vec<Meaning>> {
        if let Some(means) = &self.means {
            let term = faults.ok_within(means, book.language.read_term(&means.text, &[], &Type::Claim))?;
            return Some(book.language.meanings(&term, &[]).unwrap_or_default());
        }
        match book.read(&self.says.text, lexicon, &[]) {
            Ok(parses) => Some(parses.into_iter().map(|parse| parse.meaning).collect()),
            Err(unread) => {
                let refusal = book.refusal(&unread, &self.says.text, lexicon, SENTENCE);
                faults.push(refusal.diagnostic(&self.says, "this rule"));
                None
            }
        }
    }
}

impl Scene {
    /// Gives each standing rule its meaning, once the phrases are loaded.
    pub fn read_rules(&mut self, book: &Phrasebook, faults: &mut Faults) {
        let lexicon = self.lexicon_with(&self.cast, &book.words, &book.spellings);
        for index in 0..self.rules.list.len() {
            let rule = &self.rules.list[index];
            let Some(mut meanings) = rule.meanings(book, &lexicon, faults) else { continue };
            let Some(meaning) = meanings.pop().filter(|last| meanings.is_empty() && !last.needs_speaker()) else {
                let message =
                    "a rule needs exactly one meaning, and has no speaker for \"I\", \"this\" or \"other\" to refer to";
                faults.add(&rule.says.place, message);
                continue;
            };
            match self.misfit(&meaning, self.cast.len(), &book.words) {
                Some(Misfit { why, help }) => {
                    faults.add(&rule.says.place, format!("this rule cannot be used: {why}; {help}"))
                }
                None => self.rules.list[index].meaning = meaning,
            }
        }
    }
}
