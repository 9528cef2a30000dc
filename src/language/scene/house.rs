//! The settings by which a project changes a scene: its house rules, layout, prizes, hidden things and traits.
//!
//! They stand in `parlor.yaml`, which reaches the engine among the phrasebooks.

use super::{Layout, Scene, Shape, Unknown, load_traits, names};
use crate::base::diagnostic::Text;
use crate::base::yaml::fields::FieldLoader;
use crate::base::yaml::{Node, Value};
use crate::language::phrasebook::fields::Faults;
use crate::language::phrasebook::words::Words;

const MAX_HIDDEN: usize = 8;

#[derive(Clone, Default)]
pub(crate) struct House {
    /// The scene that the file chooses.
    pub scene: Option<Text>,
    rules: Option<Vec<Text>>,
    pub(super) layout: Option<Layout>,
    /// The number, and how it was written.
    prizes: Option<(usize, Text)>,
    pub(super) hidden: Vec<Text>,
    pub(super) traits: Vec<(Text, Text)>,
    /// The theme's names for the boxes, with their places.
    pub(super) boxes: Vec<Text>,
}

impl House {
    pub const KEYS: [&str; 6] = ["house_rules", "layout", "rows", "prizes", "hidden", "traits"];

    /// Whether a file holds a project's settings, and so is no phrasebook.
    pub fn is_in(root: &Node) -> bool {
        let Value::Map(entries) = &root.value else { return false };
        let is_house_key = |key: &Node| Self::KEYS.contains(&&*setting_name(key));
        root.get("phrases").is_none() && entries.iter().any(|(key, _)| is_house_key(key))
    }

    /// Takes the settings that change a scene. `Config` reads the others, and refuses any that are unknown.
    pub fn load(root: &Node, faults: &mut Faults) -> Self {
        let mut house = Self::default();
        let entries = faults.entries(Some(root), "the settings");
        let has_rows = entries.iter().any(|(key, _)| setting_name(key) == "rows");
        let mut seen = Vec::new();
        for (key, value) in entries {
            let name = setting_name(key);
            if Self::KEYS.contains(&&*name) && seen.contains(&name) {
                faults.add(&key.place, format!("`{name}` is given twice; join the two"));
            }
            match name.as_str() {
                _ if value.value == Value::Null => {}
                "scene" => house.scene = value.text(),
                "theme" => {
                    house.boxes = value.get("boxes").map_or(&[][..], Node::items).iter().flat_map(Node::text).collect();
                }
                "house_rules" if value.as_str().is_some_and(|text| text.eq_ignore_ascii_case("none")) => {
                    house.rules = Some(Vec::new());
                }
                "house_rules" => house.rules = Some(faults.texts(value.items())),
                "layout" if has_rows && matches!(value.as_str(), Some("grid" | "rows")) => {}
                "layout" if has_rows => {
                    faults.add(&value.place, "`rows` gives the layout already; keep one of the two");
                }
                "layout" | "rows" => house.layout = Layout::load(value, faults),
                "prizes" => house.prizes = load_prizes(value, faults),
                "hidden" => house.hidden = load_hidden(value, faults),
                "traits" => house.traits = load_traits(Some(value), faults),
                _ => {}
            }
            seen.push(name);
        }
        house
    }

    pub(super) fn has_several_prizes(&self) -> bool {
        self.prizes.as_ref().is_some_and(|(count, _)| *count > 1)
    }

    /// Whether it has a setting that only a scene with prizes in boxes can take.
    pub fn needs_prize(&self) -> Option<&Text> {
        self.prizes.iter().map(|(_, written)| written).chain(&self.hidden).next()
    }

    pub fn change(&self, scene: &mut Scene, words: &Words, faults: &mut Faults) {
        scene.has_house = true;
        scene.house_rules.clone_from(&self.rules);
        if self.layout.is_some() {
            scene.layout.clone_from(&self.layout);
        }
        scene.traits.extend_from_slice(&self.traits);
        let clauses = |names: [&str; 2]| names.map(|name| words.wording(name).to_owned());
        if let Some((count @ 2.., written)) = &self.prizes {
            if !scene.cast.is_empty() && *count > scene.cast.len() {
                let boxes = words.reword(&words.plural(words.wording("container")), &scene.words);
                let message = format!("{count} prizes need as many {boxes}, and this game has {}", scene.cast.len());
                faults.add(&written.place, message);
            }
            for prize in scene.unknowns.iter_mut().filter(|unknown| unknown.is_prize()) {
                prize.shape = Shape::Several(Some(*count));
                prize.clauses = clauses(["lacks_prize", "has_prize"]);
            }
        }
        for name in &self.hidden {
            let unknown = Unknown::picking_one(name.text.clone(), clauses(["lacks_hidden", "has_hidden"]));
            scene.unknowns.push(Unknown { is_from_house: true, ..unknown });
        }
        // The arguments for a likely answer know only of one prize and the statements' truths.
        scene.assume_solvable &= self.hidden.is_empty();
    }
}

/// A key in lower case, with `_` between its words.
fn setting_name(key: &Node) -> String {
    key.as_str().unwrap_or("").to_lowercase().replace([' ', '-'], "_")
}

fn load_prizes(node: &Node, faults: &mut Faults) -> Option<(usize, Text)> {
    let written = node.text().unwrap_or_default();
    let Ok(count @ 1..) = written.text.parse::<u8>() else {
        faults.add(&node.place, "`prizes` is how many there are, from 1 to the number of boxes: `prizes: 2`");
        return None;
    };
    Some((count.into(), written))
}

fn load_hidden(node: &Node, faults: &mut Faults) -> Vec<Text> {
    if node.items().len() > MAX_HIDDEN {
        faults.add(&node.place, format!("this is past the limit of {MAX_HIDDEN} hidden things"));
        return Vec::new();
    }
    let mut hidden: Vec<Text> = Vec::new();
    for name in names::load(node.items(), faults) {
        if hidden.iter().any(|other| other.text == name.text) {
            faults.add(&name.place, format!("`{}` is hidden twice; give each thing a name of its own", name.text));
        } else {
            hidden.push(name);
        }
    }
    hidden
}
