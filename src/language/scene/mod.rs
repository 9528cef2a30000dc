//! A scene: the things that may speak, how they stand, what is unknown, the standing rules, and what is asked.
//!
//! The Parlor, knights and whodunits differ only in this data. A scene file gives all of it, and a [`House`] then
//! changes parts of it.

mod house;
mod layout;
mod names;
mod rules;
mod unknown;

use serde::{Deserialize, Serialize};

pub(crate) use self::house::House;
pub(crate) use self::layout::{Layout, is_name};
pub(crate) use self::rules::{Rule, RuleSet, Source};
pub(crate) use self::unknown::{Order, Shape, Unknown};
use crate::base::diagnostic::Text;
use crate::base::sorting::CompactSort;
use crate::base::yaml::Node;
use crate::base::yaml::fields::FieldLoader;
use crate::language::keys;
use crate::language::meaning::Meaning;
use crate::language::phrasebook::Open;
use crate::language::phrasebook::fields::{Faults, unknown};
use crate::language::phrasebook::tokens::Spellings;
use crate::language::phrasebook::words::{Lexicon, Words};
use crate::language::setup::Theme;

/// Each name of a cast is compared with only so many before it, or a huge cast would take quadratic time.
const MAX_NAMES_COMPARED: usize = 256;
/// The most traits that one thing has.
const MAX_TRAITS: usize = 32;
/// What `answer` says to ask which statements are true.
const TRUTH: &str = "truth";

#[derive(Serialize, Deserialize)]
pub(crate) struct Scene {
    pub name: String,
    /// Empty when each story names its own.
    pub cast: Vec<String>,
    /// The names that phrases' examples use, when the cast is not fixed.
    example_cast: Vec<String>,
    /// Words of the built-in wording, and what this scene calls them.
    pub words: Vec<(String, String)>,
    /// None for a row that nothing has to be said about.
    layout: Option<Layout>,
    /// The name of one of the cast, and something that is known of it.
    pub traits: Vec<(Text, Text)>,
    pub unknowns: Vec<Unknown>,
    pub rules: RuleSet,
    /// The project's own rules, which replace the scene's default ones. The family reads them.
    pub house_rules: Option<Vec<Text>>,
    /// Whether a project's settings have changed it.
    pub has_house: bool,
    /// The unknowns that are the answer. With none, the answer is which statements are true.
    pub answer: Vec<usize>,
    pub assume_solvable: bool,
    /// The items of a numbered list are the statements of its only speaker, and go by their numbers.
    pub is_numbered: bool,
}

/// Why a sentence that is read cannot be used.
#[derive(Clone, Debug)]
pub(crate) struct Misfit {
    pub why: String,
    pub help: String,
}

impl Scene {
    pub fn load(node: &Node, faults: &mut Faults) -> Self {
        let fields = faults.fields(node, &keys::SCENE);
        let unknowns: Vec<_> = fields.items("unknowns").iter().filter_map(|node| Unknown::load(node, faults)).collect();
        let answer = load_answer(&faults.texts(fields.items("answer")), &unknowns, faults);
        if unknowns.is_empty() && !answer.is_empty() {
            faults.add(&node.place, "a scene needs `unknowns`: what the solver is to find");
        }
        if let Some(name) = unknown::repeated_name(&unknowns) {
            faults.add(&node.place, format!("`{name}` names two unknowns or values; each needs a name of its own"));
        }
        let cast = faults.strings(fields.items("cast"));
        let is_repeat = |index: &usize| cast[..MAX_NAMES_COMPARED.min(*index)].contains(&cast[*index]);
        if let Some(index) = (0..cast.len()).find(is_repeat) {
            faults.add(&node.place, format!("`{}` is in the cast twice", cast[index]));
        }
        let is_numbered = faults.flag(fields.get("numbered"));
        if is_numbered && cast.len() != 1 {
            faults.add(&node.place, "a `numbered` scene has a cast of one, which makes all the statements");
        }
        let words = faults.pairs(fields.get("words"), "`words`");
        Self {
            name: faults.required(fields, "name").unwrap_or_default().text.to_lowercase(),
            example_cast: faults.strings(fields.items("example_cast")),
            words: words.into_iter().map(|(old, new)| (old.text, new.text)).collect(),
            layout: fields.get("layout").and_then(|node| Layout::load(node, faults)),
            traits: load_traits(fields.get("traits"), faults),
            rules: RuleSet::new(fields.items("rules").iter().filter_map(|node| Rule::load(node, faults)).collect()),
            house_rules: None,
            has_house: false,
            assume_solvable: faults.flag(fields.get("assume_solvable")),
            is_numbered,
            answer,
            cast,
            unknowns,
        }
    }

    pub fn layout(&self) -> &Layout {
        self.layout.as_ref().unwrap_or(&Layout::Row)
    }

    /// Whether it has no layout or traits of its own.
    pub fn is_plain_row(&self) -> bool {
        self.layout.is_none() && self.traits.is_empty()
    }

    /// The unknown that is the whole answer, if there is just one.
    pub fn only_answer(&self) -> Option<&Unknown> {
        if let [index] = self.answer[..] { self.unknowns.get(index) } else { None }
    }

    /// Whether the answer is one of the cast, as the box with the gems is.
    pub fn answer_is_speaker(&self) -> bool {
        self.only_answer().is_some_and(|unknown| unknown.shape == Shape::One)
    }

    /// Why a meaning makes no sense in this scene with a cast of this size, if it does not.
    pub fn misfit(&self, meaning: &Meaning, cast: usize, words: &Words) -> Option<Misfit> {
        if let Some(misfit) = unknown::undeclared(&self.unknowns, meaning) {
            return Some(misfit);
        }
        let why = self.layout().misfit(meaning, cast)?;
        let say = |name| words.reword(words.wording(name), &self.words);
        Some(Misfit { why: say(why), help: say("layout_help") })
    }

    /// The built-in files that hold the English for what this scene has, once the house has changed it.
    pub fn parts(&self, house: Option<&House>) -> Vec<&'static str> {
        let layout = house.and_then(|house| house.layout.as_ref()).or(self.layout.as_ref());
        let mut parts = Vec::from_iter(layout.and_then(Layout::part));
        if !self.traits.is_empty() || house.is_some_and(|house| !house.traits.is_empty()) {
            parts.push("house/traits");
        }
        if house.is_some_and(|house| !house.hidden.is_empty()) {
            parts.push("house/hidden");
        }
        let own_prizes = self.unknowns.iter().any(|unknown| unknown.is_prize() && unknown.shape != Shape::One);
        if own_prizes || house.is_some_and(House::has_several_prizes) {
            parts.push("house/prizes");
        }
        parts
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

    /// Works out what follows from the cast and the unknowns, once nothing more will change them.
    pub fn settle(&mut self, words: &Words, spellings: &mut Spellings, faults: &mut Faults) {
        self.layout().check(&self.cast, faults);
        let is_in_cast = |name: &Text| self.cast.iter().any(|member| is_name(name, member));
        self.traits.retain(|(who, name)| {
            if !is_in_cast(who) && is_in_cast(name) {
                faults.add(
                    &who.place,
                    format!("the name comes first, and then its traits: `{}: [{}]`", name.text, who.text),
                );
                return false;
            }
            layout::check_in_cast(who, &self.cast, faults).is_some()
        });
        if self.unknowns.iter().any(|unknown| unknown.is_prize() && unknown.shape != Shape::One) {
            self.name_one_prize(words, spellings);
        }
        let of_shapes = self.unknowns.iter().filter_map(|unknown| Rule::of_shape(unknown, words));
        self.rules.list.splice(..0, of_shapes);
    }

    /// Where there are several prizes, the singular and the plural of their name are two words.
    fn name_one_prize(&mut self, words: &Words, spellings: &mut Spellings) {
        let (built_in, one) = (words.wording("prize"), words.wording("one_prize"));
        let name = words.reword(built_in, &self.words);
        let singular = words.singulars(&name).next().filter(|_| words.is_plural(&name)).unwrap_or(name.clone());
        spellings.add(&words.plural(&singular), built_in);
        spellings.add(&singular, one);
        self.words.push((one.to_owned(), singular));
    }

    /// The words for the scene's own cast and unknowns.
    pub fn lexicon(&self, words: &Words, spellings: &Spellings) -> Lexicon {
        self.lexicon_with(if self.cast.is_empty() { &self.example_cast } else { &self.cast }, words, spellings)
    }

    /// The words for some cast, and for the scene's unknowns.
    pub fn lexicon_with(&self, cast: &[String], words: &Words, spellings: &Spellings) -> Lexicon {
        let mut lexicon = Lexicon::default();
        for name in cast {
            lexicon.add_member(name, spellings);
        }
        for value in self.roles() {
            lexicon.add_role(value, value, false, spellings);
            lexicon.add_role(&words.plural(value), value, true, spellings);
        }
        self.add_own_words(&mut lexicon, words, spellings);
        lexicon
    }

    /// Adds the words that no story renames: all but the cast and the roles.
    pub fn add_own_words(&self, lexicon: &mut Lexicon, words: &Words, spellings: &Spellings) {
        for kind in [Open::Value, Open::Trait, Open::Hidden] {
            for name in self.words_of(kind) {
                lexicon.add_word(name, kind, name, false, spellings);
                if kind == Open::Value {
                    lexicon.add_word(&words.plural(name), kind, name, true, spellings);
                }
            }
        }
    }

    /// Adds a story's own words for the values of the first unknown, in order.
    pub fn name_values(&self, own: &[String], lexicon: &mut Lexicon, spellings: &Spellings) {
        let Some(unknown) = self.unknowns.first() else { return };
        for (word, value) in own.iter().zip(&unknown.values) {
            if unknown.shape == Shape::Each {
                lexicon.add_role(word, value, false, spellings);
            } else {
                lexicon.add_word(word, Open::Value, value, false, spellings);
            }
        }
    }

    /// The values that one of the cast can have.
    pub fn roles(&self) -> impl Iterator<Item = &String> {
        self.unknowns.iter().filter(|unknown| unknown.shape == Shape::Each).flat_map(|unknown| &unknown.values)
    }

    /// The scene's words of an open kind, each once. Empty for a kind that the scene does not fill.
    pub fn words_of(&self, kind: Open) -> Vec<&String> {
        let of_shape = |shape| self.unknowns.iter().filter(move |unknown| unknown.shape == shape);
        match kind {
            Open::Role => self.roles().collect(),
            Open::Value => of_shape(Shape::Whole).flat_map(|unknown| &unknown.values).collect(),
            Open::Hidden => {
                of_shape(Shape::One).filter(|unknown| !unknown.is_prize()).map(|unknown| &unknown.name).collect()
            }
            Open::Trait => {
                let mut traits: Vec<_> = self.traits.iter().map(|(_, name)| &name.text).collect();
                traits.compact_sort();
                traits.dedup();
                traits
            }
            _ => Vec::new(),
        }
    }
}

/// The indices of the unknowns that are named. With no name, it is the first.
fn load_answer(names: &[Text], unknowns: &[Unknown], faults: &mut Faults) -> Vec<usize> {
    let known = unknowns.iter().map(|unknown| unknown.name.as_str());
    if matches!(names, [only] if only.text == TRUTH) && known.clone().all(|name| name != TRUTH) {
        return Vec::new();
    }
    let mut answer = Vec::new();
    for name in names {
        match known.clone().position(|known| known == name.text) {
            Some(index) => answer.push(index),
            None => faults.add(&name.place, unknown("unknown of this scene", &name.text, known.clone())),
        }
    }
    answer.compact_sort();
    answer.dedup();
    if answer.is_empty() { vec![0] } else { answer }
}

/// From a map of names to lists of traits.
fn load_traits(node: Option<&Node>, faults: &mut Faults) -> Vec<(Text, Text)> {
    let mut traits = Vec::new();
    for (who, list) in faults.entries(node, "`traits`").iter().take(MAX_NAMES_COMPARED) {
        let Some(who) = faults.text(Some(who)) else { continue };
        if list.items().len() > MAX_TRAITS {
            faults.add(&list.place, format!("`{}` is past the limit of {MAX_TRAITS} traits", who.text));
            continue;
        }
        traits.extend(names::load(list.items(), faults).into_iter().map(|name| (who.clone(), name)));
    }
    traits
}
