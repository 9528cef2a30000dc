//! A scene: who speaks, what is unknown, the standing rules, and what the answer is. The Parlor is one.

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use crate::base::bounded::Bounded;
use crate::base::diagnostic::Text;
use crate::base::yaml::Node;
use crate::base::yaml::fields::FieldLoader;
use crate::language::keys;
use crate::language::meaning::{Meaning, Test, Type};
use crate::language::phrasebook::fields::{Faults, unknown};
use crate::language::phrasebook::tokens::Spellings;
use crate::language::phrasebook::words::{Lexicon, Words};
use crate::language::phrasebook::{Phrasebook, SENTENCE};
use crate::language::setup::Theme;
use crate::logic::program::Builder;

/// Each name of a cast is compared with only so many before it, or a huge cast would take quadratic time.
const MAX_NAMES_COMPARED: usize = 256;
const MAX_GROUNDING_BYTES: usize = 4 << 20;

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
    /// A cache of programs that hold just the choices and the standing rules. Those are the same for all puzzles with
    /// the same unknowns and the same number of statements from each speaker, which is what the key lists.
    #[serde(skip, default = "no_groundings")]
    pub groundings: Groundings,
}

type Groundings = Bounded<FxHashMap<Vec<usize>, Builder>>;

fn no_groundings() -> Groundings {
    Bounded::new(MAX_GROUNDING_BYTES)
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
    /// The rule as a term, where its English is not to be read.
    means: Option<Text>,
    pub meaning: Meaning,
}

impl Unknown {
    /// Whether the test asks about this unknown.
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
        let fields = faults.fields(node, &keys::SCENE);
        let unknowns: Vec<_> = fields.items("unknowns").iter().filter_map(|node| load_unknown(node, faults)).collect();
        if unknowns.is_empty() {
            faults.add(&node.place, "a scene needs `unknowns`: what the solver is to find");
        }
        if let Some(name) = repeated_name(&unknowns) {
            faults.add(&node.place, format!("`{name}` names two unknowns or values; each needs a name of its own"));
        }
        let mut answer = 0;
        if let Some(name) = faults.text(fields.get("answer")) {
            let names = unknowns.iter().map(|unknown| unknown.name.as_str());
            match names.clone().position(|known| known == name.text) {
                Some(index) => answer = index,
                None => faults.add(&name.place, unknown("unknown of this scene", &name.text, names)),
            }
        }
        let cast = faults.strings(fields.items("cast"));
        let is_repeat = |index: &usize| cast[..MAX_NAMES_COMPARED.min(*index)].contains(&cast[*index]);
        if let Some(index) = (0..cast.len()).find(is_repeat) {
            faults.add(&node.place, format!("`{}` is in the cast twice", cast[index]));
        }
        let words = faults.pairs(fields.get("words"), "`words`");
        Self {
            name: faults.required(fields, "name").unwrap_or_default().text.to_lowercase(),
            example_cast: faults.strings(fields.items("example_cast")),
            words: words.into_iter().map(|(old, new)| (old.text, new.text)).collect(),
            rules: fields.items("rules").iter().filter_map(|node| load_rule(node, faults)).collect(),
            assume_solvable: faults.flag(fields.get("assume_solvable")),
            groundings: no_groundings(),
            answer,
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
        let container = words.wording("container");
        let prize = words.wording("prize");
        spellings.add(&words.plural(&theme.prize), prize);
        spellings.add(&theme.prize, prize);
        spellings.add(&words.plural(&theme.container), &words.plural(container));
        spellings.add(&theme.container, container);
        // A box called "1" is not the word "one".
        for name in theme.boxes.iter().filter(|name| name.parse::<u32>().is_ok()) {
            spellings.add(name, name);
        }
        // Built-in examples use every built-in name, so a theme with fewer boxes gives some of its names twice.
        self.words = self.cast.iter().cloned().zip(theme.boxes.iter().cloned().cycle()).collect();
        self.words.push((container.to_owned(), theme.container.clone()));
        self.words.push((prize.to_owned(), theme.prize.clone()));
        self.cast = theme.boxes.clone();
    }

    /// The words for the scene's own cast and roles.
    pub fn lexicon(&self, words: &Words, spellings: &Spellings) -> Lexicon {
        self.lexicon_with(if self.cast.is_empty() { &self.example_cast } else { &self.cast }, words, spellings)
    }

    /// The words for some cast, and for the scene's roles.
    pub fn lexicon_with(&self, cast: &[String], words: &Words, spellings: &Spellings) -> Lexicon {
        let mut lexicon = Lexicon::default();
        for name in cast {
            lexicon.add_member(name, spellings);
        }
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
            let Some(meanings) = rule.meanings(book, &lexicon, faults) else { continue };
            match &meanings[..] {
                [meaning] if !declares(&self.unknowns, meaning) => faults.add(
                    &rule.says.place,
                    "this rule speaks of a value or an unknown that the scene does not declare; add it to `unknowns`",
                ),
                [meaning] if !meaning.needs_speaker() => rule.meaning = meaning.clone(),
                _ => faults.add(
                    &rule.says.place,
                    "a rule needs exactly one meaning, and has no speaker for \"I\", \"this\" or \"other\" to refer to",
                ),
            }
        }
    }
}

impl Rule {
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

/// A name that two unknowns or values share, letter case aside.
fn repeated_name(unknowns: &[Unknown]) -> Option<String> {
    let names = unknowns.iter().flat_map(|unknown| unknown.values.iter().chain([&unknown.name]));
    let mut names: Vec<_> = names.map(|name| name.to_lowercase()).collect();
    names.sort_unstable();
    names.windows(2).find(|pair| pair[0] == pair[1]).map(|pair| pair[0].clone())
}

fn load_unknown(node: &Node, faults: &mut Faults) -> Option<Unknown> {
    let fields = faults.fields(node, &keys::UNKNOWN);
    let values = faults.strings(fields.items("values"));
    if fields.get("values").is_some() && !(2..=64).contains(&values.len()) {
        faults
            .add(&node.place, "`values` lists 2 to 64 values; leave it out for an unknown that picks one of the cast");
    }
    let clauses = ["is_not", "is"].map(|key| {
        let clause = faults.required(fields, key).unwrap_or_default();
        if clause.text.replace("{who}", "").replace("{value}", "").contains('{') {
            faults.add(&clause.place, "the blanks of a clause are `{who}` and `{value}`");
        }
        clause.text
    });
    Some(Unknown {
        optional: faults.flag(fields.get("optional")),
        name: faults.required(fields, "name")?.text,
        values,
        clauses,
    })
}

/// A rule is English that the scene reads, or `says` with the term that it `means`.
fn load_rule(node: &Node, faults: &mut Faults) -> Option<Rule> {
    if node.as_str().is_some() {
        return Some(Rule { says: faults.text(Some(node))?, means: None, meaning: Meaning::default() });
    }
    let fields = faults.fields(node, &keys::RULE);
    Some(Rule {
        means: faults.text(fields.get("means")),
        says: faults.required(fields, "says")?,
        meaning: Meaning::default(),
    })
}
