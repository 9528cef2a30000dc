//! Checks the options for boxes and stories, and reads the statements that they give.

use super::grammar::{Grammar, Phrases};
use super::pool::{self, SentencePool};
use super::sentences::{ParseContext, Sentence};
use super::writing::{Frame, WRITING};
use super::{SpeakerOptions, SpeakerProposer, StatementSource};
use crate::base::diagnostic::{Diagnostic, Fix, Text};
use crate::base::id::IdVec;
use crate::family::generate::{ProposerContext, RequestError};
use crate::family::speakers::Dialogue;
use crate::language::phrasebook::Phrasebook;
use crate::language::phrasebook::fields::unknown;
use crate::language::phrasebook::words::Lexicon;
use crate::language::phrasebooks::PARLOR;
use crate::language::scene::{Scene, Source};
use crate::logic::program::SpeakerId;

const USUAL_PEOPLE: usize = 3;
const USUAL_LIST_LENGTH: usize = 4;
/// After so many unreadable statements, the rest are not looked at.
const MAX_ERRORS: usize = 10;

impl SpeakerProposer {
    pub(super) fn new(options: &SpeakerOptions, setup: &ProposerContext) -> Result<Self, Vec<RequestError>> {
        let alone = |error| vec![error];
        let (context, frame) = parse_context(options, setup).map_err(alone)?;
        let mut options = options.clone();
        if context.book.scene.as_ref().is_some_and(|scene| scene.is_numbered) {
            options.statements = context.size..=context.size;
        }
        let options = &options;
        let game = Dialogue::new(&context.book, Some(context.lexicon.clone())).under_rules(None, setup.engine);
        let game = game.map_err(|errors| errors.into_iter().map(RequestError::from).collect::<Vec<_>>())?;
        check_has_rule(&game).map_err(alone)?;
        let fixed_texts = fixed_by_speaker(options, &context.lexicon.cast).map_err(alone)?;
        check_tags(options, &context).map_err(alone)?;

        let mut errors = Vec::new();
        let mut fixed = IdVec::default();
        for texts in fixed_texts {
            fixed.push(texts.map(|texts| read_statements(&texts, &context, &mut errors)));
        }
        let book = &context.book;
        let avoided = &options.avoided_tags;
        let pool = match &options.source {
            StatementSource::List(texts) => SentencePool::list(read_statements(texts, &context, &mut errors), avoided),
            StatementSource::Phrasebook => {
                let phrases = if setup.is_balanced { Phrases::ForBenchmark } else { Phrases::All };
                SentencePool::random(Grammar::new(book, frame, phrases), setup.seed, avoided)
            }
            StatementSource::OwnPhrases => {
                let Some(sentences) = pool::every_sentence(&Grammar::new(book, frame, Phrases::Own), &context) else {
                    let error = Diagnostic::error("limit", "this phrasebook has too many sentences to list");
                    return Err(vec![error.fix(Fix::ShrinkPhrasebook).into()]);
                };
                SentencePool::list(sentences, avoided)
            }
        };
        let mut premises = Vec::new();
        // House rules take the place of a premise about who lies.
        if frame.name == options.scene && game.house_rules.is_none() {
            premises.extend(frame.premises.iter().map(|premise| book.themed(premise)));
        }
        let mut proposer = Self {
            options: options.clone(),
            context,
            frame,
            game,
            pool,
            fixed,
            premises,
            answer: None,
            is_balanced: setup.is_balanced,
        };
        if let Some(name) = &options.answer {
            match proposer.answer_named(name) {
                Ok(speaker) => proposer.answer = Some(speaker),
                Err(error) => errors.push(error),
            }
        }
        if errors.is_empty() { Ok(proposer) } else { Err(errors) }
    }

    fn answer_named(&self, name: &str) -> Result<SpeakerId, RequestError> {
        if !self.scene().answer_is_speaker() {
            let family = if self.options.makes_boxes() { "a game with several prizes" } else { &self.options.scene };
            return Err(RequestError::DoesNotApply { option: "answer", family: family.into() });
        }
        Ok(find_speaker("answer", name, self.cast())?)
    }
}

/// With no rule, statements are free to be false and so settle next to nothing. For an answer of several unknowns, it
/// would take minutes to find that out by trying.
fn check_has_rule(game: &Dialogue) -> Result<(), RequestError> {
    if game.scene().answer.len() > 1 && game.rules().list.iter().all(|rule| rule.source == Source::Shape) {
        let error = usage("this scene has no rule about which statements are true, so none could settle its answer");
        return Err(error
            .help("give it one under `rules` or `house_rules`, such as \"Every statement is true\"")
            .into());
    }
    Ok(())
}

fn usage(message: impl Into<String>) -> Diagnostic {
    Diagnostic::error("usage", message)
}

fn parse_context(
    options: &SpeakerOptions,
    setup: &ProposerContext,
) -> Result<(ParseContext, &'static Frame), RequestError> {
    let most = *options.statements.end();
    if options.statements.is_empty() || !(1..=SpeakerOptions::MAX_STATEMENTS).contains(&most) {
        let allowed = 1..=SpeakerOptions::MAX_STATEMENTS;
        return Err(RequestError::OutOfRange { option: "statements", allowed, family: options.scene.clone() });
    }
    if let Some(tag) = options.required_tags.iter().find(|tag| options.avoided_tags.contains(tag)) {
        return Err(usage(format!("the tag `{tag}` is both used and avoided")).into());
    }
    let phrasebooks = setup.engine.phrasebooks;
    let book = if options.makes_boxes() { phrasebooks.built_in(PARLOR) } else { phrasebooks.scene(&options.scene)? };
    let frame = WRITING.frame(&options.scene, book);
    let scene = book.scene.as_ref().ok_or_else(|| usage("this phrasebook has no scene"))?;
    let lexicon = lexicon(book, scene, frame, options)?;
    let size = if scene.is_numbered { list_length(options)? } else { lexicon.cast.len() };
    Ok((
        ParseContext {
            book: book.clone(),
            chosen: setup.engine.chosen_readings(book),
            lexicon,
            size,
            allows_two_senses: frame.has_two_senses,
        },
        frame,
    ))
}

/// A numbered list has a statement for each that would be in another story's cast.
fn list_length(options: &SpeakerOptions) -> Result<usize, RequestError> {
    let asked = options.people.or(Some(*options.statements.end()).filter(|&most| most > 1));
    let allowed = 2..=SpeakerOptions::MAX_STATEMENTS;
    match asked.unwrap_or(USUAL_LIST_LENGTH) {
        length if allowed.contains(&length) => Ok(length),
        _ => Err(RequestError::OutOfRange { option: "people", allowed, family: options.scene.clone() }),
    }
}

/// The scene's own cast, or else as many of the frame's names as are asked for.
fn lexicon(book: &Phrasebook, scene: &Scene, frame: &Frame, options: &SpeakerOptions) -> Result<Lexicon, RequestError> {
    if !scene.cast.is_empty() {
        if !scene.is_numbered && options.people.is_some_and(|people| people != scene.cast.len()) {
            let message = format!("the cast of {} is fixed: {}", scene.name, scene.cast.join(", "));
            return Err(usage(message).fix(Fix::KeepSceneCast).into());
        }
        return Ok(book.lexicon.clone());
    }
    let people = options.people.unwrap_or(USUAL_PEOPLE);
    let limited = scene.unknowns.iter().filter(|unknown| unknown.is_different || unknown.fits_cast);
    let allowed = 2..=limited.map(|unknown| unknown.values.len()).fold(frame.cast.len(), usize::min);
    if !allowed.contains(&people) {
        return Err(RequestError::OutOfRange { option: "people", allowed, family: scene.name.clone() });
    }
    if *options.statements.start() == 0 {
        return Err(usage("in a story, everyone makes a statement").fix(Fix::RequireStatements).into());
    }
    Ok(scene.lexicon_with(&frame.cast[..people], &book.words, &book.spellings))
}

/// For each speaker, the statements that the options fix.
fn fixed_by_speaker(options: &SpeakerOptions, cast: &[String]) -> Result<Vec<Option<Vec<Text>>>, RequestError> {
    let mut fixed: Vec<Option<Vec<Text>>> = vec![None; cast.len()];
    for (name, texts) in &options.fixed {
        let speaker = find_speaker("box", name, cast).map_err(|error| error.fix(Fix::NameBox))?;
        fixed[speaker.index()].get_or_insert_default().extend_from_slice(texts);
    }
    Ok(fixed)
}

/// `noun` is what the error calls the speaker.
fn find_speaker(noun: &str, name: &str, cast: &[String]) -> Result<SpeakerId, Diagnostic> {
    let speaker = cast.iter().position(|known| known.eq_ignore_ascii_case(name.trim())).map(SpeakerId::new);
    speaker.ok_or_else(|| usage(unknown(noun, name, cast.iter().map(String::as_str))))
}

fn check_tags(options: &SpeakerOptions, context: &ParseContext) -> Result<(), RequestError> {
    let known = context.tags();
    for tag in options.required_tags.iter().chain(&options.avoided_tags) {
        if !known.contains(tag.as_str()) {
            return Err(usage(unknown("tag", tag, known.iter().copied())).into());
        }
    }
    Ok(())
}

/// The statements that can be read. The others are added to `errors`.
fn read_statements(texts: &[Text], context: &ParseContext, errors: &mut Vec<RequestError>) -> Vec<Sentence> {
    let mut sentences = Vec::new();
    for text in texts {
        if errors.len() == MAX_ERRORS {
            break;
        }
        match context.read_given(text) {
            Ok(sentence) => sentences.push(sentence),
            Err(error) => errors.push(error.into()),
        }
    }
    sentences
}
