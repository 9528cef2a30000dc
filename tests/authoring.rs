//! The tools for phrase authors, and the phrases that they write.

mod common;

use std::fs;
use std::path::{Path, PathBuf};

use common::{Run, arguments, parlor, parlor_in};
use fastrand::Rng;
use parlor::{Body, Engine, Limits, Puzzle, Setup, SourceFile, Text, Verdict};
use regex::Regex;

/// A fresh folder with some files in it.
fn folder(name: &str, files: &[(&str, &str)]) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("authoring").join(name);
    fs::remove_dir_all(&folder).ok();
    fs::create_dir_all(&folder).unwrap();
    files.iter().for_each(|(name, text)| fs::write(folder.join(name), text).unwrap());
    folder
}

fn project_file(path: &str) -> String {
    fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(path)).unwrap()
}

fn engine(phrases: &str) -> Result<Engine, Vec<parlor::Diagnostic>> {
    let phrasebooks = vec![SourceFile { name: "mine.yaml".into(), text: phrases.into() }];
    Engine::new(&Setup { phrasebooks, ..Setup::default() })
}

/// The worlds of a room with the sentence on each box in turn, where every other statement may go either way.
fn worlds(engine: &Engine, sentence: &str) -> Result<Vec<Vec<serde_json::Value>>, String> {
    let on_box = |speaker: usize| {
        let mut boxes = vec![vec![Text::new("This statement is true")]; 3];
        boxes[speaker] = vec![Text::new(sentence)];
        let outcome = engine.solve(&Puzzle::new(Body::Boxes(boxes)), &Limits { max_worlds: 100, ..Limits::default() });
        if outcome.verdict() == Verdict::Unreadable {
            Err(outcome.diagnostics()[0].to_string())
        } else {
            Ok(outcome.worlds())
        }
    };
    (0..3).map(on_box).collect()
}

/// Each message's first line and place, which do not change as the built-in phrases do.
fn headlines(run: &Run) -> String {
    let example = Regex::new("(ambiguous): \".*").unwrap();
    let kept = run
        .stderr
        .lines()
        .filter(|line| ["error", "warning", "-->"].iter().any(|start| line.trim().starts_with(start)));
    kept.map(|line| format!("{}\n", example.replace(line.trim(), "$1"))).collect()
}

#[test]
fn the_manuals_files_and_commands_work_as_shown() {
    let block = Regex::new("(?s)```(\\w+)\n(.*?)```").unwrap();
    let mut commands = 0;
    for name in ["phrasebook", "scenes", "stories", "scene-files"] {
        let (here, page) = (folder(&format!("manual-{name}"), &[]), project_file(&format!("docs/{name}.md")));
        for (_, [language, text]) in block.captures_iter(&page).map(|found| found.extract()) {
            if language == "yaml" {
                match text.lines().next().and_then(|line| line.strip_prefix("# ")).filter(|name| !name.contains(' ')) {
                    Some(name) => fs::write(here.join(name), text).unwrap(),
                    None => assert_eq!(text, project_file("examples/spies.yaml")),
                }
                continue;
            }
            if language == "text" {
                let examples = ["examples/ferry.txt", "examples/marbles.txt"].map(project_file);
                assert!(examples.iter().any(|example| example == text), "{text}");
                continue;
            }
            for (command, shown) in text.split("$ parlor ").filter_map(|step| step.split_once('\n')) {
                let args = arguments(command);
                let run = if command.contains("examples/") { parlor(&args, "") } else { parlor_in(&here, &args, "") };
                let is_printed = |line: &str| run.stdout.lines().any(|printed| printed == line);
                assert!(run.status == 0 && shown.lines().all(is_printed), "{command}\n{}", run.transcript());
                commands += 1;
            }
        }
    }
    assert!(commands >= 17);
}

#[test]
fn parse_shows_each_phrase_with_its_place() {
    let args = ["parse", "--phrasebook", "examples/phrases.yaml", "The treasure naps in this box"];
    let text = parlor(&args, "").stdout;
    insta::assert_snapshot!(Regex::new(r"phrasebook\.yaml:\d+").unwrap().replace_all(&text, "phrasebook.yaml:N"));
    let json = parlor(&[&args[..], &["--format", "json"]].concat(), "").json();
    let tree = &json["parses"][0]["tree"];
    assert_eq!((&tree["phrase"], &tree["line"]), (&"treasure-naps".into(), &4.into()));
    assert_eq!(tree["children"][0]["words"], "this box");
}

#[test]
fn parse_reads_stories_and_clues() {
    let kind = |args: &[&str]| {
        parlor(&[&["parse", "--format", "json"], args].concat(), "").json()["parses"][0]["tree"]["kind"].clone()
    };
    assert_eq!(kind(&["--scene", "knights", "Zoe could say that I am a knave"]), "sentence");
    assert_eq!(kind(&["--scene", "knights", "You meet Zoe and Ian"]), "story");
    assert_eq!(kind(&["--scene", "caskets", "--cast", "tin,brass", "The tin casket is empty"]), "sentence");
    assert_eq!(kind(&["One digit is right but in the wrong place"]), "clue");
    assert!(kind(&["--scene", "code", "This box is empty"]).is_null());
}

fn failure(sentence: &str) -> serde_json::Value {
    let run = parlor(&["parse", "--format", "json", sentence], "");
    assert_eq!(run.status, 2, "{}", run.transcript());
    run.json()["failure"].clone()
}

#[test]
fn the_entry_to_paste_is_for_the_unknown_words_and_works() {
    for (sentence, words, meaning, plainly) in [
        ("This box is bereft of jewels", "bereft of jewels", "empty", "This box is empty"),
        ("A shiny box is not next to me", "shiny", "true", "A true box is not next to me"),
        ("The blue box does not twinkle", "twinkle", "is empty", "The blue box is not empty"),
    ] {
        let entry = failure(sentence)["entry"].as_str().unwrap().to_owned();
        assert!(entry.contains(&format!("match: '{words}'")), "{entry}");
        assert!(engine(&entry).err().unwrap()[0].message.contains("still to be written"));
        let taught = engine(&entry.replace("...", meaning)).unwrap();
        assert_eq!(worlds(&taught, sentence).unwrap(), worlds(&taught, plainly).unwrap(), "{entry}");
    }
    for sentence in ["Naught but dust lies within this box", "Hocus-pocus (it's gone)!"] {
        let refusal = parlor(&["parse", sentence], "").stderr;
        assert!(refusal.contains("parlor teach") && !refusal.contains("same_as"), "{refusal}");
    }
}

#[test]
fn a_suggestion_mends_a_slip_and_drops_no_word() {
    assert_eq!(failure("The gems are nto in the blue box")["nearest"], "The gems are not in the blue box");
    assert_ne!(failure("This box is scarcely empty")["nearest"], "This box is empty");
}

#[test]
fn a_same_as_phrase_works_wherever_its_english_does() {
    let engine = engine(
        "
- {id: my-a, match: 'the treasure naps in {where:subject}', same_as: 'the gems are in {where}'}
- {id: my-b, match: 'the treasure shuns {where:subject}', same_as: 'the gems are not in {where}'}
- {id: my-c, match: '{s:subject} sparkles?', same_as: '{s} has the gems'}
- {id: my-d, kind: property, match: bereft of jewels, same_as: empty}
- {id: my-e, kind: property, match: glinting, same_as: holding the gems}
- {id: my-f, kind: predicate, match: 'echo(?:es)?', same_as: is empty}
- {id: my-g, kind: property, match: 'cheek by jowl with {s:subject}', same_as: 'next to {s}'}
- {id: my-h, match: '{a:sentence} lest {b:sentence}', same_as: '{a} unless {b}'}
- {id: my-i, kind: noun, match: whopper, same_as: false statement}
- {id: my-j, kind: colour, match: azure, same_as: blue}
- {id: my-k, kind: number, match: a brace of, same_as: two}
- {id: my-l, kind: subject, match: my humble self, same_as: this box}
",
    )
    .unwrap();
    let pairs = [
        ("The treasure naps in a false box", "The gems are in a false box"),
        ("The treasure naps in neither the blue box nor me", "The gems are in neither the blue box nor me"),
        ("The treasure naps in the blue box and it is true", "The gems are in the blue box and it is true"),
        ("The treasure shuns any false box", "The gems are not in any false box"),
        ("A true box sparkles", "A true box has the gems"),
        ("A box bereft of jewels is true", "An empty box is true"),
        ("Both other boxes are not bereft of jewels", "Both other boxes are not empty"),
        ("Every box that is bereft of jewels is false", "Every box that is empty is false"),
        ("A glinting box is true", "A box holding the gems is true"),
        ("The white box does not echo", "The white box is not empty"),
        ("Both other boxes echo", "Both other boxes are empty"),
        ("The gems are cheek by jowl with the azure box", "The gems are next to the blue box"),
        ("A brace of boxes have a whopper", "Two boxes have a false statement"),
        ("My humble self is not true", "This box is not true"),
        ("Blue is true lest white is true and black is true", "Blue is true unless white is true and black is true"),
    ];
    let mut compared = 0;
    for (own, built_in) in pairs {
        for frame in ["_", "It is not the case that _", "If _, then the black box is true", "Black is false or _"] {
            let Ok(expected) = worlds(&engine, &frame.replace('_', built_in)) else { continue };
            assert_eq!(worlds(&engine, &frame.replace('_', own)), Ok(expected), "{frame}: {own}");
            compared += 1;
        }
    }
    assert!(compared >= 50, "{compared}");
    // "Not in the other boxes" is none of them, so it must never come to "not in all of them".
    let shunned = worlds(&engine, "The treasure shuns the other boxes");
    assert!(shunned.is_err() || shunned == worlds(&engine, "The gems are not in the other boxes"));
}

const FAULTY: &str = r#"version: 1
phrases:
  - {id: regex, match: 'the (gems', same_as: this box is empty}
  - {id: kind, kind: proprety, match: shiny, same_as: empty}
  - {id: slot, match: 'peek in {where:subject}', same_as: 'the gems are in {were}'}
  - {id: unused, match: 'ignore {where:subject}', same_as: this box is empty, examples: [Ignore me]}
  - {id: typed, match: gibber, means: 'count(box)'}
  - {id: twice-over, match: flim, same_as: this box is empty, examples: [Flim]}
  - {id: twice-over, match: flam, same_as: this box is empty}
  - {id: tick, kind: property, match: ticking, same_as: tocking}
  - {id: tock, kind: property, match: tocking, same_as: ticking}
  - {id: mangled, match: "\bzap", same_as: this box is empty}
  - {id: unreached, kind: property, match: dusty, same_as: empty, examples: [This box is empty]}
  - {id: greedy, kind: property, match: 'empty|spiffy', same_as: 'true', examples: [This box is spiffy]}
  - {id: cartons, kind: noun, match: 'cartons?', same_as: box}
"#;

#[test]
fn check_gives_every_fault_with_its_place() {
    let run = parlor_in(&folder("faulty", &[("faulty.yaml", FAULTY)]), &["phrasebook", "check", "faulty.yaml"], "");
    assert_eq!(run.status, 2);
    insta::assert_snapshot!(headlines(&run));
}

#[test]
fn check_passes_sound_files() {
    for args in [&["examples/phrases.yaml"][..], &["--scene", "knights"], &["--scene", "caskets"], &["--scene", "code"]]
    {
        let checked = parlor(&[&["phrasebook", "check", "--format", "json"], args].concat(), "").json();
        assert!(checked["ok"] == true && checked["examples"].as_u64() > Some(3), "{checked}");
    }
}

#[test]
fn a_broken_include_is_one_error() {
    let uses = "phrases: [{id: spiffy, kind: property, match: spiffy, same_as: dapper}]";
    let files = [("broken.yaml", "phrases: [{id: dapper"), ("loop.yaml", "include: [top.yaml, absent.yaml]")];
    for included in ["absent.yaml", "broken.yaml", "loop.yaml", "knights"] {
        let top = format!("include: [{included}]\n{uses}");
        let here = folder("include", &[files[0], files[1], ("top.yaml", &top)]);
        let run = parlor_in(&here, &["phrasebook", "check", "top.yaml"], "");
        assert_eq!((run.status, run.stderr.matches("error:").count()), (2, 1), "{}", run.transcript());
    }
}

#[test]
fn an_id_taken_by_chance_is_one_warning_in_the_users_file() {
    let engine = engine("- {id: a, match: flim, same_as: this box is empty}").unwrap();
    let warnings = engine.warnings();
    assert!(matches!(&warnings[..], [one] if one.message.contains("`a` replaces the built-in phrase")), "{warnings:?}");
}

#[test]
fn list_searches_the_words_that_patterns_accept() {
    let ids = |args: &[&str]| -> Vec<_> {
        let run = parlor(
            &[&["phrasebook", "list", "--format", "json", "--phrasebook", "examples/phrases.yaml"], args].concat(),
            "",
        );
        run.json().as_array().unwrap().iter().map(|phrase| phrase["id"].as_str().unwrap().to_owned()).collect()
    };
    assert_eq!(ids(&["naps inside"]), ["treasure-naps"]);
    assert_eq!(ids(&["examples/phrases", "--kind", "property"]), ["hollow"]);
    assert!(parlor(&["phrasebook", "list", "--kind", "nuon"], "").stderr.contains("did you mean `noun`?"));
}

#[test]
fn samples_are_repeatable_and_readable() {
    let args = ["phrasebook", "sample", "treasure-naps", "--count", "6", "--phrasebook", "examples/phrases.yaml"];
    let (sentences, engine) = (parlor(&args, "").stdout, engine(&project_file("examples/phrases.yaml")).unwrap());
    assert_eq!((sentences.lines().count(), &sentences), (6, &parlor(&args, "").stdout));
    assert!(sentences.lines().all(|sentence| sentence.contains("naps in")));
    assert!(sentences.lines().any(|sentence| worlds(&engine, sentence).is_ok()));
}

#[test]
fn coverage_puts_the_commonest_missing_word_first() {
    let sheet = "blue,white,black\nThis box is dapper,I am spiffy,I am empty\nThe Spiffy box lies,I lie,Box the is\nI lie,I lie,I lie\n";
    let here = folder("coverage", &[("set.csv", sheet), ("list.txt", "This box is empty\nNo box is spiffy\n")]);
    insta::assert_snapshot!(parlor_in(&here, &["phrasebook", "coverage", "set.csv", "list.txt"], "").transcript());
}

#[test]
fn the_schema_and_the_manual_have_just_the_keys_that_load() {
    let schema = parlor(&["phrasebook", "schema"], "").json();
    let (file, manual) =
        (&schema["anyOf"][0], project_file("docs/phrasebook.md") + &project_file("docs/scene-files.md"));
    let scene = &file["properties"]["scene"];
    for (text, object) in [
        ("xyzzyx: 1", file),
        ("- {xyzzyx: 1}", &schema["definitions"]["phrase"]),
        ("include: [story]\nscene: {xyzzyx: 1}", scene),
        ("include: [story]\nscene: {unknowns: [{xyzzyx: 1}]}", &scene["properties"]["unknowns"]["items"]),
    ] {
        let faults = engine(text).err().unwrap();
        let choices = faults.iter().find_map(|fault| fault.message.split_once("the choices are: ")).unwrap().1;
        let mut keys: Vec<_> = choices.split(", ").collect();
        let mut described: Vec<_> = object["properties"].as_object().unwrap().keys().map(String::as_str).collect();
        keys.sort_unstable();
        described.sort_unstable();
        assert_eq!(described, keys);
        keys.iter().for_each(|key| assert!(manual.contains(&format!("`{key}`")), "{key} is not in the manual"));
    }
}

#[test]
fn a_long_chain_is_read_up_to_the_limit() {
    let engine = Engine::new(&Setup::default()).unwrap();
    let chain = |links: usize| "blue is true and white is empty or ".repeat(links) + "black is true";
    // A chain may be refused for its depth, but what is read must be right.
    let (long, short) = (worlds(&engine, &chain(24)), worlds(&engine, &chain(1)));
    assert!(long == short || long.as_ref().is_err_and(|error| error.contains("split it")), "{long:?}");
    assert_eq!(worlds(&engine, &chain(4)).unwrap(), short.unwrap());
    assert!(worlds(&engine, &chain(10_000)).unwrap_err().contains("at most 200 words"));
}

#[test]
fn left_recursion_ends() {
    let forsooth = engine("- {id: my-a, match: '{s:sentence} forsooth', same_as: '{s}'}").unwrap();
    let long = format!("This box is empty{}", " forsooth".repeat(150));
    assert_eq!(worlds(&forsooth, &long).unwrap(), worlds(&forsooth, "This box is empty").unwrap());
    // A phrase that takes no words of its own gives every sentence endless meanings.
    let endless = engine("- {id: my-a, match: '{s:sentence}', means: not(s)}");
    assert!(endless.map_or(true, |engine| worlds(&engine, "This box is empty").is_err()));
}

fn mangled(text: &str, rng: &mut Rng) -> String {
    let mut bytes = text.as_bytes().to_vec();
    for _ in 0..rng.usize(1..4) {
        let (at, from) = (rng.usize(..bytes.len()), rng.usize(..bytes.len()));
        match rng.usize(..4) {
            0 => bytes[at] = rng.u8(..),
            1 => bytes.insert(at, *rng.choice(b"{}[]()'\"|?*\\:,<>\n -").unwrap()),
            2 => drop(bytes.remove(at)),
            _ => drop(bytes.splice(at..at, bytes[from..bytes.len().min(from + 12)].to_vec())),
        }
    }
    String::from_utf8_lossy(&bytes).into_owned()
}

#[test]
fn a_mangled_phrasebook_loads_or_is_refused_with_a_place() {
    let (mut rng, mut refused) = (Rng::with_seed(1), 0);
    for text in ["examples/phrases.yaml", "examples/spies.yaml"].map(project_file) {
        for _ in 0..12 {
            let faults = engine(&mangled(&text, &mut rng)).err().unwrap_or_default();
            assert!(faults.iter().all(|fault| fault.to_string().contains(".yaml")), "{faults:?}");
            refused += usize::from(!faults.is_empty());
        }
    }
    assert!(refused >= 6);
}

#[test]
fn a_mangled_sentence_is_read_or_refused_with_a_next_step() {
    let (engine, mut rng) = (Engine::new(&Setup::default()).unwrap(), Rng::with_seed(2));
    let sentences = ["If the blue box isn’t true, my neighbour’s top statement lies", "Two boxes have the word “gems”"];
    for sentence in sentences.iter().cycle().take(80) {
        let boxes = vec![vec![Text::new(mangled(sentence, &mut rng))], Vec::new(), Vec::new()];
        let outcome = engine.solve(&Puzzle::new(Body::Boxes(boxes)), &Limits::default());
        let is_helpful = outcome.diagnostics().iter().any(|fault| fault.to_string().contains("help: "));
        assert!(outcome.verdict() != Verdict::Unreadable || is_helpful, "{:?}", outcome.diagnostics());
    }
}

#[test]
fn a_users_own_term_or_kind_may_have_a_built_in_name() {
    let mine = "kinds: {link: set}\nterms: ['whole: set = not(gems)']\nphrases:\n\
        - {id: hollow-link, kind: link, match: hollow, means: whole}\n\
        - {id: rings, kind: predicate, match: 'rings {how:link}', means: how}\n";
    let engine = engine(mine).unwrap();
    assert_eq!(worlds(&engine, "The white box rings hollow"), worlds(&engine, "The white box is empty"));
    // These are built on the built-in term and kind.
    assert_eq!(worlds(&engine, "The other boxes are empty"), worlds(&engine, "This box has the gems"));
    assert!(worlds(&engine, "Blue is true if white is not").is_ok());
}

#[test]
fn a_phrase_can_refuse_its_sentence_or_stand_aside() {
    let mine = "- {id: shady, kind: property, match: shady, same_as: false, unless: not}\n\
        - {id: doubt-honest, kind: property, match: honest, refuse: that may be praise}\n";
    let folder = folder("refuse", &[("mine.yaml", mine)]);
    let parse = |sentence| parlor_in(&folder, &["parse", "--phrasebook", "mine.yaml", sentence], "");
    assert_eq!(parse("The blue box is shady").status, 0);
    assert_eq!(parse("The blue box is not shady").status, 2);
    let refused = parse("The blue box is honest");
    assert!(refused.status == 2 && refused.stderr.contains("^^^^^^ that may be praise"), "{}", refused.transcript());
}

#[test]
fn data_that_doubles_at_each_step_is_refused() {
    let doubled = format!("{}leaf{}", "twice(".repeat(50), ")".repeat(50));
    let mine = format!(
        "for: code\nterms: ['pair(a: data, b: data): data', 'leaf: data', 'twice(a: data): data = pair(a, a)']\n\
         phrases: [{{id: zork, kind: clue, match: zork, examples: [zork], means: '{doubled}'}}]\n"
    );
    let run = parlor_in(&folder("doubling", &[("mine.yaml", &mine)]), &["phrasebook", "check", "mine.yaml"], "");
    assert!(run.status == 2 && run.stderr.contains("nest too deeply"), "{}", run.transcript());
}

#[test]
fn a_word_can_be_left_out_of_a_pattern_that_is_too_open_to_spell_out() {
    let phrase = "{id: hum, kind: predicate, match: 'is (?:quite)? (?:so)? hm+', same_as: is empty}";
    let engine = engine(&format!("phrases:\n  - {phrase}\n")).unwrap();
    let empty = worlds(&engine, "The blue box is empty").unwrap();
    for words in ["is hmm", "is quite hm", "is so hmmm", "is quite so hm"] {
        assert_eq!(worlds(&engine, &format!("The blue box {words}")).as_ref(), Ok(&empty), "{words}");
    }
    assert!(worlds(&engine, "The blue box ishm").is_err());
}

#[test]
fn settings_allow_just_the_lints_that_there_are() {
    // The help for a name that is near none of them lists them all.
    let settings = SourceFile { name: "parlor.yaml".into(), text: "allow: zzz".into() };
    let of_settings = parlor::records::Config::read(&settings).unwrap_err()[0].to_string();
    let lints = of_settings.lines().find_map(|line| line.split_once("the lints are ")).unwrap().1;
    let record = r#"{"blue": "The white box is empty", "white": "The gems are in this box", "black": "Both other boxes are true", "verdict": "ambiguous", "allow": "zzz"}"#;
    let of_record = parlor(&["validate", "--lint", "-"], record);
    assert!(of_record.transcript().contains(&format!("the lints are {lints}\n")), "{}", of_record.transcript());
}

/// This is not left to `tests/every_command.rs`, where each example would cost a process.
#[test]
fn every_example_is_shown_in_each_scene_and_reading() {
    use parlor::authoring::{list, parse};
    use parlor::report::authoring::parsed as shown;

    for scene in ["parlor", "code", "knights", "caskets"] {
        let setup = Setup { scene: Some(scene.into()), ..Setup::default() };
        let usual = Engine::load(&setup).unwrap();
        let mut by_reading = std::collections::HashMap::new();
        let examples: Vec<_> =
            list(&usual, &[], None).unwrap().into_iter().flat_map(|phrase| phrase.examples).collect();
        let mut read = 0;
        for sentence in &examples {
            let parsed = parse(&usual, sentence, &[]);
            assert_eq!(serde_json::to_value(&parsed).unwrap()["ok"], parsed.ok);
            // A scene also holds phrases whose examples are about another cast.
            if !parsed.ok {
                assert!(parsed.diagnostics[0].to_string().starts_with("error: cannot read"), "{sentence}");
                continue;
            }
            read += 1;
            assert!(shown(&parsed).contains("\nplainly: "), "{sentence}");
            for reading in &parsed.parses[0].readings {
                for value in &reading.others {
                    let setting = format!("{}={value}", reading.name);
                    let engine = by_reading.entry(setting.clone()).or_insert_with(|| {
                        let readings = vec![(reading.name.clone(), value.clone())];
                        Engine::load(&Setup { readings, ..setup.clone() }).unwrap()
                    });
                    let text = shown(&parse(engine, sentence, &[]));
                    assert!(text.contains(&format!("follows {setting};")), "{sentence}: {setting}");
                }
            }
        }
        assert!(read * 3 > examples.len(), "{scene}: only {read} of {} examples were read", examples.len());
    }
}
