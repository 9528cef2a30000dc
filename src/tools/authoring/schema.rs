//! The JSON Schema of phrasebook and scene files, for editors.

use serde_json::{Value, json};

use crate::language::phrasebook::Phrasebook;

/// The phrasebook's kinds are offered and not required, since a file may declare its own.
pub(crate) fn schema(book: &Phrasebook) -> Value {
    let phrases = json!({ "type": "array", "items": { "$ref": "#/definitions/phrase" } });
    let file = object(
        &[],
        json!({
            "version": { "enum": [1, "1"], "description": "The version of the format" },
            "for": texts("The scenes that this file adds to; by default, the chosen one"),
            "include": texts("Built-in phrasebooks by name, or paths from this file's folder"),
            "scene": scene(),
            "phrases": phrases,
            "spellings": map("Words as written, and what they are read as", text("")),
            "fragments": map("Pieces of regex that patterns use as <name>", text("")),
            "kinds": map("New kinds of phrase, each with the type of its meaning", text("")),
            "features": texts("New features for phrases to carry and slots to ask for"),
            "precedence": texts("Features that say how loosely a phrase is joined"),
            "types": map("Names for types", text("")),
            "terms": texts("Definitions, such as `crowded: set = x => reaches(tally(statement, x), 3)`"),
            "readings": list(object(&["name", "values"], json!({
                "name": text("The NAME of --reading NAME=VALUE"),
                "values": texts("The default first"),
                "about": text("What the choice is between"),
            }))),
            "classes": map("Classes of word, for statements about wording", list(texts("Words that mean the same"))),
            "plurals": map("Plural endings, each with its singular", text("")),
            "swaps": list(texts("Words that a suggested repair may put in each other's place")),
            "wording": map("How reports word things", text("")),
        }),
    );
    json!({
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "A parlor phrasebook or scene",
        "anyOf": [file, phrases],
        "definitions": { "phrase": phrase(book) },
    })
}

fn phrase(book: &Phrasebook) -> Value {
    let mut kinds: Vec<_> = book.kinds.iter().map(|kind| &kind.name).collect();
    kinds.sort_unstable();
    let mut phrase = object(
        &["id", "match"],
        json!({
            "id": text("A name of its own; a built-in id replaces that phrase"),
            "kind": { "type": "string", "default": "sentence", "examples": kinds, "description": "The part that it plays" },
            "match": text("A regex over whole words, with slots such as {where:subject}"),
            "means": text("A term of the meaning language"),
            "same_as": text("English that is already read, with slots such as {where}"),
            "refuse": text("In place of a meaning: why a sentence with these words is refused"),
            "examples": texts("Whole sentences that use the phrase"),
            "features": texts("The features that it carries"),
            "like": texts("The slots whose features it takes as well"),
            "given": text("A regex that must match somewhere in the sentence"),
            "unless": text("A regex that must match nowhere in the sentence"),
            "fallback": flag("Use it only where no parse does without it"),
            "nearest": flag("Prefer to attach it to the nearest phrase of its kind"),
            "plain": by_reading("Its paraphrase, over its slots"),
            "note": by_reading("A clause that explanations add"),
            "say": texts("Its proper wording for the generator: singular, then plural"),
            "weight": { "type": "integer", "minimum": 0, "description": "How often the generator chooses it" },
            "tags": texts("Labels for the generator and for searches"),
        }),
    );
    phrase["oneOf"] = json!([{ "required": ["same_as"] }, { "required": ["means"] }]);
    phrase
}

fn scene() -> Value {
    let rule = object(&["says"], json!({ "says": text("The rule in English"), "means": text("The rule as a term") }));
    object(
        &["name", "unknowns"],
        json!({
            "name": text("What --scene and a puzzle's `scene` call it"),
            "cast": texts("The speakers, in order; leave it out when each story names its own"),
            "example_cast": texts("The names that examples use, when there is no `cast`"),
            "words": map("What this scene calls a box, the gems and a statement", text("")),
            "unknowns": list(object(&["name", "is", "is_not"], json!({
                "name": text("What it is called"),
                "values": texts("Each speaker has one; leave it out for an unknown that picks a speaker"),
                "optional": flag("It exists only in puzzles that mention it"),
                "is": text("A clause over {who} and {value}"),
                "is_not": text("The clause that denies it"),
            }))),
            "rules": list(json!({ "anyOf": [text("A rule in English that the scene reads"), rule] })),
            "answer": text("The unknown that is the answer; by default, the first"),
            "assume_solvable": flag("Offer a likely answer when logic leaves several"),
        }),
    )
}

fn object(required: &[&str], properties: Value) -> Value {
    json!({ "type": "object", "required": required, "additionalProperties": false, "properties": properties })
}

/// YAML reads a bare `2` or `true` as no string, and the loader takes it as text.
fn text(description: &str) -> Value {
    json!({ "type": ["string", "number", "boolean"], "description": description })
}

fn texts(description: &str) -> Value {
    json!({ "anyOf": [text(description), list(text(description))], "description": description })
}

/// A text, or one under `default` and others under keys such as `number=at-least`.
fn by_reading(description: &str) -> Value {
    json!({ "anyOf": [text(description), map(description, text(""))], "description": description })
}

fn list(items: Value) -> Value {
    json!({ "type": "array", "items": items })
}

fn map(description: &str, values: Value) -> Value {
    json!({ "type": "object", "additionalProperties": values, "description": description })
}

fn flag(description: &str) -> Value {
    json!({ "type": "boolean", "description": description })
}
