//! Turns the arguments into an engine and a request.

use parlor::diagnostic::Diagnostic;
use parlor::generate::{self, FamilyOptions, Request, SpeakerOptions, StatementSource};
use parlor::{Engine, Level};

use super::super::Failure;
use super::super::common::Project;
use super::{Args, SpeakerArgs, inputs};

pub(super) fn project(args: &Args) -> Result<Project, Failure> {
    let mut settings = args.engine.settings()?;
    // Phrases that name no scene are for the one being generated.
    if let Some(family) = family_argument(args)
        && let FamilyOptions::Speakers(options) = FamilyOptions::named(&family)
    {
        settings.setup.scene = Some(options.scene);
    }
    if let Some(path) = &args.speakers.from
        && inputs::is_phrasebook(path)
    {
        settings.setup.phrasebooks.push(inputs::source_file(path)?);
    }
    match Engine::load(&settings.setup) {
        Ok(engine) => Ok(Project { engine, settings }),
        Err(mut errors) => {
            // The error for an unknown scene lists the phrasebooks, and mazes have none.
            for error in errors.iter_mut().filter(|error| error.code == "scene" && args.family.is_some()) {
                error.notes.push("--family may also be haunted".to_owned());
            }
            Err(errors.into())
        }
    }
}

pub(super) fn request(args: &Args, project: &Project) -> Result<Request, Failure> {
    let name = family_argument(args).unwrap_or_else(|| generate::default_family(&project.engine).to_owned());
    let mut family = FamilyOptions::named(&name);
    if let Some(misplaced) = misplaced_options(args, &family) {
        let error = Diagnostic::error("usage", format!("{misplaced}, and the family is {name}"));
        return Err(error.help("choose the family with --family").into());
    }
    if let FamilyOptions::Speakers(options) = &mut family {
        set_speaker_options(options, args, project)?;
    } else if let FamilyOptions::Maze(options) = &mut family {
        if let Some(size) = args.size {
            (options.width, options.height) = size;
        }
        options.mirrors = args.mirrors;
    } else if let FamilyOptions::Code(options) = &mut family {
        if let Some(places) = args.places {
            options.places = places;
        }
        options.symbols = args.symbols.clone();
        options.repeats = args.repeats;
    }
    let level_named = |name: &str| Level::ALL.into_iter().find(|level| name.eq_ignore_ascii_case(level.name()));
    let is_robust_by_default = !args.speakers.all;
    Ok(Request::new(family)
        .difficulty(args.difficulty.as_deref().and_then(level_named))
        .unique_world(args.unique_world)
        .robust(args.speakers.robust || (is_robust_by_default && !args.speakers.fragile))
        .twins(args.twins)
        .min_score(args.min_score)
        .balanced(args.benchmark)
        .timeout(args.timeout))
}

fn family_argument(args: &Args) -> Option<String> {
    args.family.as_ref().map(|family| family.trim().to_lowercase())
}

/// Says whom some options are for, if they are given and this family has no use for them.
fn misplaced_options(args: &Args, family: &FamilyOptions) -> Option<&'static str> {
    let has_maze_options = args.size.is_some() || args.mirrors.is_some();
    let has_code_options = args.places.is_some() || args.symbols.is_some() || args.repeats;
    let has_speaker_options = *args.speakers != SpeakerArgs::default();
    let makes_boxes = matches!(family, FamilyOptions::Speakers(options) if options.makes_boxes());
    if has_maze_options && !matches!(family, FamilyOptions::Maze(_)) {
        Some("--size and --mirrors are for haunted")
    } else if has_code_options && !matches!(family, FamilyOptions::Code(_)) {
        Some("--places, --symbols and --repeats are for code")
    } else if args.boxes.are_given() && !makes_boxes {
        Some("fixed boxes are for parlor")
    } else if has_speaker_options && !matches!(family, FamilyOptions::Speakers(_)) {
        Some("the options for boxes and stories are for parlor and scenes")
    } else {
        None
    }
}

fn set_speaker_options(options: &mut SpeakerOptions, args: &Args, project: &Project) -> Result<(), Failure> {
    let given = &args.speakers;
    options.source = statement_source(given, project)?;
    options.fixed = inputs::fixed_statements(&args.boxes, project)?;
    if let Some(statements) = &given.statements {
        options.statements = statements.clone();
    }
    options.answer = given.answer.clone();
    options.required_tags = given.used.clone();
    options.avoided_tags = given.avoided.clone();
    options.people = given.people;
    Ok(())
}

fn statement_source(args: &SpeakerArgs, project: &Project) -> Result<StatementSource, Diagnostic> {
    match &args.from {
        Some(path) if inputs::is_phrasebook(path) => Ok(StatementSource::OwnPhrases),
        Some(path) => Ok(StatementSource::List(inputs::listed_statements(path, project)?)),
        None if !args.all => Ok(StatementSource::Phrasebook),
        None if project.settings.setup.phrasebooks.is_empty() => {
            let error = Diagnostic::error("usage", "the built-in phrasebook has too many puzzles for --all");
            Err(error.help("give a list of statements or a small phrasebook with --from"))
        }
        None => Ok(StatementSource::OwnPhrases),
    }
}
