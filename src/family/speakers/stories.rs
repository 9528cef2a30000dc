//! Stories: prose that brings its own cast, read with the phrases of a scene.

mod text;

use std::sync::Arc;

use serde_json::{Map, Value as Json};

use super::story::retelling::MAX_RETOLD_BYTES;
use super::{Dialogue, house_rules, write};
use crate::base::diagnostic::{Diagnostic, Fix, Place, Text};
use crate::base::hash::StableHasher;
use crate::base::yaml::{Node, Value};
use crate::family::generate::Written;
use crate::family::speech::Speech;
use crate::family::{Body, Context, Family, Grounded, Holding, Legend, Puzzle, SensitiveWords};
use crate::input::Options;
use crate::input::fields::{Fields, scalar};
use crate::input::keys::{Holds, Key, Keys};
use crate::input::syntax::Syntax;
use crate::input::text::{Evidence, Found, Kind, Line};
use crate::input::words::WORDS;
use crate::language::phrasebooks::PARLOR;
use crate::logic::facts::Trace;

const SCENE: Key = Key { starts_puzzle: true, ..Key::new("scene", Holds::Setting) };
const TEXT: Key = Key::new("text", Holds::Body);

/// What reports call a story that is refused before its scene is known.
const NO_SCENE: &str = "story";

/// The family of [`Body::Story`].
pub(crate) struct Stories;

fn scene_of(body: &Body) -> Option<&Text> {
    if let Body::Story { scene, .. } | Body::StoryWithRules { scene, .. } = body { scene.as_ref() } else { None }
}

fn lines_of(body: &Body) -> &[Text] {
    if let Body::Story { lines, .. } | Body::StoryWithRules { lines, .. } = body { lines } else { &[] }
}

/// Whether the story or the user has named a scene.
fn has_scene(body: &Body, context: Context) -> bool {
    scene_of(body).is_some() || context.phrasebooks.chosen != PARLOR
}

fn no_scene(place: &Place) -> Diagnostic {
    let error = Diagnostic::error("record", "cannot tell from this story's words which scene it has");
    error.at(place).fix(Fix::NameScene("knights".into()))
}

impl Stories {
    /// The story read as it stands.
    fn plain(&self, puzzle: &Puzzle, context: Context) -> Result<Dialogue, Vec<Diagnostic>> {
        if !has_scene(&puzzle.body, context) && self.name(puzzle, context) == NO_SCENE {
            return Err(vec![no_scene(&puzzle.place)]);
        }
        let place = scene_of(&puzzle.body).map_or(&puzzle.place, |scene| &scene.place);
        let book = context.phrasebooks.scene(self.name(puzzle, context)).map_err(|error| vec![error.at(place)])?;
        Dialogue::of_story(book, lines_of(&puzzle.body), &puzzle.place, !has_scene(&puzzle.body, context))?
            .under_rules(puzzle.body.house_rules(), context)
    }

    /// The story, with what a player assumes.
    fn dialogue(&self, puzzle: &Puzzle, context: Context) -> Result<Dialogue, Vec<Diagnostic>> {
        let story = self.story(puzzle, context)?;
        let mut assumed = context.assumed.to_vec();
        if !story.narration.retold.is_empty() {
            assumed = assumed.into_iter().flat_map(|sentence| retold(&story, puzzle, context, sentence)).collect();
        }
        Ok(story.assuming(&assumed))
    }

    /// A story with no scene is retold, unless it is in plain words already.
    fn story(&self, puzzle: &Puzzle, context: Context) -> Result<Dialogue, Vec<Diagnostic>> {
        let plain = self.plain(puzzle, context);
        let is_read = |dialogue: &Dialogue| dialogue.is_read(&context.chosen_readings(&dialogue.book));
        if has_scene(&puzzle.body, context) || plain.as_ref().is_ok_and(is_read) {
            return plain;
        }
        match Dialogue::of_retelling(context.phrasebooks, lines_of(&puzzle.body), &puzzle.place) {
            Some(retold) => retold?.under_rules(puzzle.body.house_rules(), context),
            None => {
                let limit = format!("a story of more than {MAX_RETOLD_BYTES} bytes must be in a scene's plain words");
                plain.map_err(|errors| errors.into_iter().map(|error| error.note(limit.clone())).collect())
            }
        }
    }
}

/// A sentence in the plain words of a story that has been retold.
///
/// It is told as the story's last line, and must add premises and change nothing else. If not, it stays as it is.
fn retold(story: &Dialogue, puzzle: &Puzzle, context: Context, sentence: Text) -> Vec<Text> {
    let mut lines = lines_of(&puzzle.body).to_vec();
    let place = Place { line: lines.last().map_or(0, |last| last.place.line) + 2, column: 1, ..Place::default() };
    lines.push(Text { text: format!("{}.", sentence.text.trim_end_matches('.')), place });
    let Some(Ok(longer)) = Dialogue::of_retelling(context.phrasebooks, &lines, &puzzle.place) else {
        return vec![sentence];
    };
    let is_same = Arc::ptr_eq(&longer.book, &story.book)
        && longer.cast() == story.cast()
        && longer.statements == story.statements
        && longer.role_words == story.role_words
        && longer.story_traits == story.story_traits
        && longer.narration.set_aside == story.narration.set_aside;
    match longer.premises.strip_prefix(&story.premises[..]) {
        Some(added) if is_same && !added.is_empty() => added.iter().map(|premise| Text::new(&premise.text)).collect(),
        _ => vec![sentence],
    }
}

impl Syntax for Stories {
    fn keys<'a>(&self, _: &'a Options) -> Vec<(&'a str, Key)> {
        vec![("scene", SCENE), ("text", TEXT), ("story", TEXT)]
    }

    fn find(&self, _: Evidence, _: &[Line], _: &Keys) -> Option<Found> {
        None
    }

    fn find_prose(&self, lines: &[Line], keys: &Keys) -> Option<Found> {
        text::find(lines, keys)
    }

    fn is_like_prose(&self, lines: &[Line]) -> bool {
        WORDS.is_story(lines.iter().filter(|line| line.kind != Kind::Comment).map(Line::text))
    }

    fn prose_keys(&self) -> &'static [Key] {
        &[SCENE, TEXT]
    }
}

impl Family for Stories {
    fn name<'a>(&self, puzzle: &'a Puzzle, context: Context<'a>) -> &'a str {
        if has_scene(&puzzle.body, context) {
            return scene_of(&puzzle.body).map_or(&context.phrasebooks.chosen, |scene| &scene.text);
        }
        WORDS.scene_of(lines_of(&puzzle.body).iter().map(|line| line.text.as_str())).unwrap_or(NO_SCENE)
    }

    fn keys_in_words(&self, _: &Options) -> String {
        "`scene` and `text`".into()
    }

    fn holds(&self, fields: &Fields, options: &Options) -> Holding {
        if fields.has_sentences() || !fields.has(TEXT) {
            Holding::No
        } else if fields.has(SCENE) || options.stories {
            Holding::Yes
        } else if WORDS.is_story(fields.filled(TEXT).flat_map(Node::items).filter_map(Node::as_str)) {
            Holding::Perhaps
        } else {
            Holding::Incomplete(no_scene(&fields.place))
        }
    }

    fn read(&self, fields: &mut Fields, keys: &Keys) -> Result<Body, Diagnostic> {
        let mut lines = fields.lines(TEXT)?;
        let scene = fields.text(SCENE)?.map(|name| Text { text: name.text.to_lowercase(), ..name });
        // Retelling goes by blank lines. A jump in the lines' numbers shows one, but a value of JSON is all on one line.
        let may_be_retold = scene.is_none() && !keys.options.stories;
        let keeps_blanks = may_be_retold && lines.iter().all(|line| line.place.line == lines[0].place.line);
        lines.retain(|line| keeps_blanks || !line.text.is_empty());
        Ok(Body::Story { scene, lines })
    }

    fn read_answer(&self, node: &Node, _: &Keys) -> Result<Json, Diagnostic> {
        answer(node)
    }

    fn check_settings(&self, context: Context) -> Vec<Diagnostic> {
        let books = context.phrasebooks.extended().filter(|(name, book)| *name != PARLOR && book.scene.is_some());
        books.flat_map(|(_, book)| house_rules::check(book, context)).collect()
    }

    fn reads_assumptions(&self) -> bool {
        true
    }

    fn ground(
        &self,
        puzzle: &Puzzle,
        context: Context,
        trace: Option<&mut Trace>,
    ) -> Result<Grounded, Vec<Diagnostic>> {
        let dialogue = Dialogue { is_terse: context.is_terse, ..self.dialogue(puzzle, context)? };
        let chosen = context.chosen_readings(&dialogue.book);
        dialogue.ground_traced(&chosen, trace)
    }

    fn speech(&self, puzzle: &Puzzle, context: Context) -> Option<Box<dyn Speech>> {
        Some(self.dialogue(puzzle, context).ok()?.into_speech(context))
    }

    fn write(&self, body: &Body, legend: &dyn Legend, _: Context) -> Written {
        write::story(lines_of(body), legend)
    }

    fn hash_wording(&self, body: &Body, hasher: &mut StableHasher) {
        for line in lines_of(body).iter().filter(|line| !line.text.is_empty()) {
            hasher.words(&line.text);
        }
    }

    fn sensitive_words(&self, puzzle: &Puzzle, context: Context) -> Vec<SensitiveWords> {
        let Ok(dialogue) = self.dialogue(puzzle, context) else { return Vec::new() };
        dialogue.sensitive_words(context)
    }
}

/// A name or a value, a list of them, or a map of such answers: a role for each name.
fn answer(node: &Node) -> Result<Json, Diagnostic> {
    match &node.value {
        Value::Map(entries) => {
            let mut roles = Map::new();
            // pyarrow gives every record a field for every name in the set.
            for (name, role) in entries.iter().filter(|(_, role)| role.value != Value::Null) {
                roles.insert(scalar(name, "answer")?.text, answer(role)?);
            }
            Ok(roles.into())
        }
        Value::List(items) => items.iter().map(|item| Ok(Json::from(scalar(item, "answer")?.text))).collect(),
        Value::Null | Value::Scalar(_) => {
            let text = scalar(node, "answer")?.text;
            Ok(roles_in(&text).map_or_else(|| text.into(), Json::from))
        }
    }
}

/// The pairs in a text such as `Ann: knight, Bob = knave`, if it holds nothing else.
fn roles_in(text: &str) -> Option<Map<String, Json>> {
    let bare = |word: &str| word.trim_matches([' ', '"', '{', '}']).to_owned();
    let mut roles = Map::new();
    for pair in text.split([',', ';', '\n']) {
        let (name, role) = pair.split_once([':', '=']).map(|(name, role)| (bare(name), bare(role)))?;
        // An answer of several unknowns has names under names, and is compared as it is written.
        if role.contains(':') {
            return None;
        }
        roles.insert(name, role.into());
    }
    Some(roles)
}
