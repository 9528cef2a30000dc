//! Writes the JSON Schema of phrasebook and scene files, from the keys that the loader accepts.

use serde::{Serialize, Serializer};
use serde_json::{Map, Value, json};

use crate::base::yaml::fields::{Holds, Key, Record};
use crate::language::keys;
use crate::tools::authoring::Schema;

impl Serialize for Schema {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        // A file may also be a bare list of phrases, so the phrase is defined once and referred to twice.
        let phrases = list(json!({ "$ref": "#/definitions/phrase" }));
        let mut file = object(&keys::FILE);
        file["properties"]["phrases"] = phrases.clone();

        // These two keys are what options take, and the loader's own descriptions name no option.
        let scene_name = "/properties/scene/properties/name";
        let reading_name = "/properties/readings/items/properties/name";
        describe(&mut file, scene_name, "What --scene and a puzzle's `scene` call it");
        describe(&mut file, reading_name, "The NAME of --reading NAME=VALUE");

        let mut phrase = object(&keys::PHRASE);
        let kind = &mut phrase["properties"]["kind"];
        *kind = json!({ "type": "string", "default": "sentence", "examples": self.kinds, "description": kind["description"] });
        phrase["oneOf"] = json!([{ "required": ["same_as"] }, { "required": ["means"] }]);

        let schema = json!({
            "$schema": "http://json-schema.org/draft-07/schema#",
            "title": "A parlor phrasebook or scene",
            "anyOf": [file, phrases],
            "definitions": { "phrase": phrase },
        });
        schema.serialize(serializer)
    }
}

fn describe(schema: &mut Value, pointer: &str, description: &str) {
    schema.pointer_mut(pointer).expect("a declared key")["description"] = description.into();
}

fn object(record: &Record) -> Value {
    let required: Vec<_> = record.keys.iter().filter(|key| key.is_required).map(|key| key.name).collect();
    let properties: Map<_, _> = record.keys.iter().map(|key| (key.name.to_owned(), property(key))).collect();
    json!({ "type": "object", "required": required, "additionalProperties": false, "properties": properties })
}

fn property(key: &Key) -> Value {
    let about = key.about;
    match key.holds {
        Holds::Text => text(about),
        Holds::Texts => texts(about),
        Holds::Flag => json!({ "type": "boolean", "description": about }),
        Holds::WholeNumber => json!({ "type": "integer", "minimum": 0, "description": about }),
        Holds::Version => json!({ "enum": [1, "1"], "description": about }),
        Holds::Pairs => map(about, text("")),
        Holds::TextOrPairs => json!({ "anyOf": [text(about), map(about, text(""))], "description": about }),
        Holds::Groups => list(texts(about)),
        Holds::NamedGroups(about_group) => map(about, list(texts(about_group))),
        Holds::Any => json!({ "description": about }),
        Holds::Record(record) => object(record),
        Holds::Records(record) => list(object(record)),
        Holds::TextsOrRecords(record) => list(json!({ "anyOf": [text(about), object(record)] })),
    }
}

/// YAML reads a bare `2` or `true` as no string, and the loader takes it as text.
fn text(description: &str) -> Value {
    json!({ "type": ["string", "number", "boolean"], "description": description })
}

fn texts(description: &str) -> Value {
    json!({ "anyOf": [text(description), list(text(description))], "description": description })
}

fn list(items: Value) -> Value {
    json!({ "type": "array", "items": items })
}

fn map(description: &str, values: Value) -> Value {
    json!({ "type": "object", "additionalProperties": values, "description": description })
}
