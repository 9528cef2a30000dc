//! A scene: who speaks, what is unknown, the standing rules, and what the answer is. The Parlor is one.

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use crate::base::bounded::Bounded;
use crate::base::diagnostic::Text;
use crate::base::yaml::Node;
use crate::language::meaning::{Meaning, Test};
use crate::language::phrasebook::fields::{Faults, unknown};
use crate::language::phrasebook::tokens::Spellings;
use crate::language::phrasebook::words::{Lexicon, Words};
use crate::language::phrasebook::{Phrasebook, SENTENCE};
use crate::language::setup::Theme;
use crate::logic::program::Builder;

const SCENE_KEYS: [&str; 8] =
    ["name", "cast", "example_cast", "words", "unknowns", "rules", "answer", "assume_solvable"];
const UNKNOWN_KEYS: [&str; 5] = ["name", "values", "optional", "is", "is_not"];

#[derive(Serialize, Deserialize)]
pub(crate) struct Scene {
    pub name: String,
    /// Empty when each story names its own.
    pub cast: Vec<String>,
    /// The names that phrases' examples use, when the cast is not fixed.
    example_cast: Vec<String>,
    /// Words of the built-in wording, and what this scene calls them.
    pub words: Vec<(String, String)>,
    pub unknowns: Vec<Unknown>,
    pub rules: Vec<Rule>,
    /// The unknown that is the answer.
    pub answer: usize,
    pub assume_solvable: bool,
    /// For each shape of puzzle met lately, a program of its choices and the standing rules.
    #[serde(skip, default = "no_groundings")]
    pub groundings: Groundings,
}

type Groundings = Bounded<FxHashMap<Vec<usize>, Builder>>;

fn no_groundings() -> Groundings {
    Bounded::new(4 << 20)
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Unknown {
    pub name: String,
    /// The values of which each speaker has one. Empty for an unknown that picks one of the speakers.
    pub values: Vec<String>,
    /// It exists only in puzzles that mention it.
    pub optional: bool,
    /// Clauses over `{who}` and `{value}`, for when it does not and does hold.
    pub clauses: [String; 2],
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Rule {
    pub says: Text,
    means: Option<Text>,
    pub meaning: Meaning,
}

impl Unknown {
    pub fn answers(&self, test: &Test<Box<str>>) -> bool {
        match test {
            Test::Holds(name) => self.values.is_empty() && self.name.to_lowercase() == **name,
            Test::Role(name) => self.values.iter().any(|value| value.to_lowercase() == **name),
            _ => false,
        }
    }
}

/// Whether each unknown and value that a meaning asks about is one of these.
pub(crate) fn declares(unknowns: &[Unknown], meaning: &Meaning) -> bool {
    let mut asked = meaning.tests().filter(|test| matches!(test, Test::Holds(_) | Test::Role(_)));
    asked.all(|test| unknowns.iter().any(|unknown| unknown.answers(test)))
}

impl Scene {
    pub fn load(node: &Node, faults: &mut Faults) -> Self {
        let fields = faults.fields(node, "a scene", &SCENE_KEYS);
        let unknowns: Vec<_> = fields.items("unknowns").iter().filter_map(|node| load_unknown(node, faults)).collect();
        if unknowns.is_empty() {
            faults.add(&node.place, "a scene needs `unknowns`: what the solver is to find");
        }
        let mut names: Vec<_> = unknowns
            .iter()
            .flat_map(|unknown| unknown.values.iter().chain([&unknown.name]))
            .map(|name| name.to_lowercase())
            .collect();
        names.sort_unstable();
        if let Some(pair) = names.windows(2).find(|pair| pair[0] == pair[1]) {
            faults
                .add(&node.place, format!("`{}` names two unknowns or values; each needs a name of its own", pair[0]));
        }
        let answer = faults.text(fields.get("answer")).and_then(|name| {
            let names = unknowns.iter().map(|unknown| unknown.name.as_str());
            let index = names.clone().position(|known| known == name.text);
            index.ok_or_else(|| faults.add(&name.place, unknown("unknown of this scene", &name.text, names))).ok()
        });
        let cast = faults.strings(fields.items("cast"));
        if let Some(name) =
            cast.iter().enumerate().find_map(|(index, name)| cast[..index.min(256)].contains(name).then_some(name))
        {
            faults.add(&node.place, format!("`{name}` is in the cast twice"));
        }
        Self {
            name: faults.required(fields, "name", node).map_or(String::new(), |name| name.text.to_lowercase()),
            example_cast: faults.strings(fields.items("example_cast")),
            words: faults
                .pairs(fields.get("words"), "`words`")
                .into_iter()
                .map(|(old, new)| (old.text, new.text))
                .collect(),
            rules: fields.items("rules").iter().filter_map(|node| load_rule(node, faults)).collect(),
            answer: answer.unwrap_or(0),
            assume_solvable: faults.flag(fields.get("assume_solvable")),
            groundings: no_groundings(),
            cast,
            unknowns,
        }
    }

    /// Whether a standing rule depends on what the statements say, and not just on where they stand.
    pub fn rules_look_at_statements(&self) -> bool {
        self.rules.iter().flat_map(|rule| &rule.meaning.nodes).any(|node| node.looks_at_statements())
    }

    /// Takes the theme's cast, and has its words read as the scene's own.
    pub fn apply(&mut self, theme: &Theme, words: &Words, spellings: &mut Spellings) {
        let (container, prize) = (words.wording("container"), words.wording("prize"));
        spellings.add(&words.plural(&theme.prize), prize);
        spellings.add(&theme.prize, prize);
        spellings.add(&words.plural(&theme.container), &words.plural(container));
        spellings.add(&theme.container, container);
        // A box called "1" is not the word "one".
        theme.boxes.iter().filter(|name| name.parse::<u32>().is_ok()).for_each(|name| spellings.add(name, name));
        let names = self.cast.iter().cloned().zip(theme.boxes.iter().cloned().cycle());
        self.words = names
            .chain([(container.to_owned(), theme.container.clone()), (prize.to_owned(), theme.prize.clone())])
            .collect();
        self.cast = theme.boxes.clone();
    }

    /// The words for the scene's own cast and roles.
    pub fn lexicon(&self, words: &Words, spellings: &Spellings) -> Lexicon {
        self.lexicon_with(if self.cast.is_empty() { &self.example_cast } else { &self.cast }, words, spellings)
    }

    /// The words for some cast, and for the scene's roles.
    pub fn lexicon_with(&self, cast: &[String], words: &Words, spellings: &Spellings) -> Lexicon {
        let mut lexicon = Lexicon::default();
        cast.iter().for_each(|name| lexicon.add_member(name, spellings));
        for value in self.unknowns.iter().flat_map(|unknown| &unknown.values) {
            lexicon.add_role(value, value, false, spellings);
            lexicon.add_role(&words.plural(value), value, true, spellings);
        }
        lexicon
    }

    /// Gives each standing rule its meaning, once the phrases are loaded.
    pub fn read_rules(&mut self, book: &Phrasebook, faults: &mut Faults) {
        let lexicon = self.lexicon_with(&self.cast, &book.words, &book.spellings);
        for rule in &mut self.rules {
            let meanings = match &rule.means {
                Some(means) => {
                    book.read_claim(means, faults).map(|term| book.language.meanings(&term, &[]).unwrap_or_default())
                }
                None => match book.read(&rule.says.text, &lexicon, &[]) {
                    Ok(parses) => Some(parses.into_iter().map(|parse| parse.meaning).collect()),
                    Err(unread) => {
                        faults.0.push(
                            book.refusal(&unread, &rule.says.text, &lexicon, SENTENCE)
                                .diagnostic(&rule.says, "this rule"),
                        );
                        None
                    }
                },
            };
            match meanings.as_deref() {
                Some([meaning]) if !declares(&self.unknowns, meaning) => faults.add(
                    &rule.says.place,
                    "this rule speaks of a value or an unknown that the scene does not declare; add it to `unknowns`",
                ),
                Some([meaning]) if !meaning.needs_speaker() => rule.meaning = meaning.clone(),
                Some(_) => faults.add(
                    &rule.says.place,
                    "a rule needs exactly one meaning, and has no speaker for \"I\", \"this\" or \"other\" to refer to",
                ),
                None => {}
            }
        }
    }
}

fn load_unknown(node: &Node, faults: &mut Faults) -> Option<Unknown> {
    let fields = faults.fields(node, "an unknown", &UNKNOWN_KEYS);
    let values = faults.strings(fields.items("values"));
    if fields.get("values").is_some() && !(2..=64).contains(&values.len()) {
        faults
            .add(&node.place, "`values` lists 2 to 64 values; leave it out for an unknown that picks one of the cast");
    }
    let clauses = ["is_not", "is"].map(|key| {
        let clause = faults.required(fields, key, node).unwrap_or_default();
        if clause.text.replace("{who}", "").replace("{value}", "").contains('{') {
            faults.add(&clause.place, "the blanks of a clause are `{who}` and `{value}`");
        }
        clause.text
    });
    Some(Unknown {
        optional: faults.flag(fields.get("optional")),
        name: faults.required(fields, "name", node)?.text,
        values,
        clauses,
    })
}

/// A rule is English that the scene reads, or `says` with the term that it `means`.
fn load_rule(node: &Node, faults: &mut Faults) -> Option<Rule> {
    if node.as_str().is_some() {
        return Some(Rule { says: faults.text(Some(node))?, means: None, meaning: Meaning::default() });
    }
    let fields = faults.fields(node, "a rule", &["says", "means"]);
    Some(Rule {
        means: faults.text(fields.get("means")),
        says: faults.required(fields, "says", node)?,
        meaning: Meaning::default(),
    })
}
