//! Where results go: never over an input, and with the right exit status when nobody reads them.

mod common;

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use common::parlor_in;
use tempfile::TempDir;

const SOUND: &str = "blue: This box is black\nwhite: The gems are in the black box\nblack: The blue box is true\n";
const AMBIGUOUS: &str = "blue: This box is empty\nwhite: This box is empty\nblack: [nothing]\n";

/// A project with a file of every sort that a run reads.
fn project() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("levels")).unwrap();
    for (name, text) in [
        ("levels/a.txt", SOUND),
        ("levels/b.txt", AMBIGUOUS),
        ("levels/broken.yaml", "blue: ["),
        ("levels/notes.txt", "error: the third level is too hard\n"),
        ("list.txt", include_str!("../examples/statements.txt")),
        ("parlor.yaml", "phrasebooks: [ours.yaml]"),
        ("other.yaml", "allow: [redundant]"),
        ("ours.yaml", "include: [included.yaml]"),
        ("included.yaml", "spellings: {crate: box}"),
        ("extra.yaml", "spellings: {chest: box}"),
        ("spies.yaml", include_str!("../examples/spies.yaml")),
    ] {
        fs::write(folder.path().join(name), text).unwrap();
    }
    folder
}

/// Every file under a folder, with its bytes.
fn contents(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let mut found = BTreeMap::new();
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            found.extend(contents(&path));
        } else {
            found.insert(path.clone(), fs::read(path).unwrap());
        }
    }
    found
}

fn command(folder: &Path, line: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_parlor"));
    command.args(line.split(' ')).current_dir(folder).stdin(Stdio::null());
    command
}

/// The exit status and standard error.
fn run(command: &mut Command) -> (i32, String) {
    let output = command.output().unwrap();
    (output.status.code().expect("the command was killed"), String::from_utf8(output.stderr).unwrap())
}

#[track_caller]
fn assert_refused(folder: &Path, command: &mut Command) {
    let before = contents(folder);
    let (status, stderr) = run(command);
    assert!(status == 2 && stderr.contains("which this run reads"), "{command:?}: exit {status}\n{stderr}");
    assert!(contents(folder) == before, "{command:?} changed a file");
}

#[test]
fn no_command_replaces_a_file_that_it_reads() {
    let folder = project();
    let folder = folder.path();
    for line in [
        "validate levels/a.txt -o levels/a.txt",
        "validate levels -o levels/a.txt",
        "validate levels -o levels/broken.yaml",
        "validate levels -o levels/notes.txt",
        "validate . -o included.yaml",
        "export levels/a.txt -o levels/../levels/a.txt",
        "generate --from list.txt -o list.txt",
        "generate --exclude levels/b.txt --exclude levels/a.txt -o ./levels/a.txt",
    ] {
        assert_refused(folder, &mut command(folder, line));
    }
    for start in ["validate levels/a.txt", "export levels/a.txt", "generate"] {
        for rest in [
            "-o parlor.yaml",
            "-o ours.yaml",
            "-o included.yaml",
            "--config other.yaml -o other.yaml",
            "--phrasebook extra.yaml -o extra.yaml",
            "--config other.yaml --scene spies.yaml -o spies.yaml",
        ] {
            // With a scene, a text file is a story, which `export` would refuse first.
            let line = format!("{start} {rest}");
            let line =
                if rest.contains("--scene") { line.replace("levels/a.txt", "--blue= --white= --black=") } else { line };
            assert_refused(folder, &mut command(folder, &line));
        }
    }
}

#[test]
fn a_link_does_not_hide_an_input() {
    let folder = project();
    let folder = folder.path();
    fs::hard_link(folder.join("levels/a.txt"), folder.join("hard")).unwrap();
    let mut links = vec!["hard"];
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink("levels/a.txt", folder.join("soft")).unwrap();
        links.push("soft");
    }
    for link in links {
        for start in ["validate", "export", "generate --exclude"] {
            assert_refused(folder, &mut command(folder, &format!("{start} levels/a.txt -o {link}")));
            assert_refused(folder, &mut command(folder, &format!("{start} {link} -o levels/a.txt")));
        }
        assert_refused(folder, &mut command(folder, &format!("validate levels -o {link}")));
    }
}

#[test]
fn a_redirection_does_not_hide_an_input() {
    let folder = project();
    let (folder, puzzle) = (folder.path(), folder.path().join("levels/a.txt"));
    for start in ["validate", "validate -", "export", "generate --exclude -"] {
        let mut command = command(folder, &format!("{start} -o levels/a.txt"));
        assert_refused(folder, command.stdin(File::open(&puzzle).unwrap()));
    }
    let appending = || File::options().append(true).open(&puzzle).unwrap();
    assert_refused(folder, command(folder, "validate levels").stdout(appending()));
    // The list is read before any puzzle is made, so a set can grow this way.
    assert_eq!(run(command(folder, "generate --seed 1 --exclude levels/a.txt").stdout(appending())).0, 0);
}

#[test]
fn a_fault_in_the_settings_replaces_no_file_with_its_report() {
    let folder = project();
    fs::write(folder.path().join("included.yaml"), "spellings: [").unwrap();
    let before = contents(folder.path());
    for output in ["included.yaml", "ours.yaml", "parlor.yaml", "levels/a.txt"] {
        let (status, stderr) = run(&mut command(folder.path(), &format!("validate levels --format junit -o {output}")));
        assert!(status == 2 && stderr.contains("is left as it was"), "{stderr}");
    }
    assert!(contents(folder.path()) == before);
}

#[test]
fn a_run_that_finds_no_puzzle_replaces_no_set() {
    let folder = project();
    let before = contents(folder.path());
    for format in ["text", "csv", "junit", "github"] {
        for input in ["missing.txt", "levels/notes.txt"] {
            let line = format!("validate {input} --format {format} -o levels/a.txt");
            let (status, stderr) = run(&mut command(folder.path(), &line));
            assert!(status == 2 && stderr.contains("is left as it was"), "{line}: {stderr}");
        }
    }
    assert!(contents(folder.path()) == before);
}

#[test]
fn a_report_sheet_with_a_row_added_is_the_users_own() {
    let folder = project();
    let folder = folder.path();
    let report = parlor_in(folder, &["validate", "levels/a.txt", "--format", "csv"], "").stdout;
    let headings: Vec<_> = report.lines().next().unwrap().split(',').collect();
    let cell = |heading: &&str| if ["blue", "white", "black"].contains(heading) { "I am empty" } else { "" };
    let row = headings.iter().map(cell).collect::<Vec<_>>().join(",");
    fs::write(folder.join("levels/c.csv"), format!("{report}{row}\n")).unwrap();
    assert_refused(folder, &mut command(folder, "validate levels --format csv -o levels/c.csv"));
}

#[test]
fn an_earlier_report_in_the_directory_is_passed_over_and_replaced() {
    let sets = [SOUND.to_owned(), format!("{AMBIGUOUS}\n{SOUND}\nskip: yes\n{SOUND}"), "Dear diary".to_owned()];
    for set in sets {
        for options in ["", " --difficulty --lint"] {
            let folder = tempfile::tempdir().unwrap();
            fs::write(folder.path().join("a.txt"), &set).unwrap();
            // Each format meets the report of the one before it, and the first meets the last one's.
            for format in ["text", "jsonl", "json", "csv", "junit", "github", "text"] {
                let line = format!("validate . --format {format} -o report.txt{options}");
                let (status, stderr) = run(&mut command(folder.path(), &line));
                let fresh = tempfile::tempdir().unwrap();
                fs::write(fresh.path().join("a.txt"), &set).unwrap();
                assert_eq!((status, stderr), run(&mut command(fresh.path(), &line)), "{line}");
                let report = |folder: &TempDir| fs::read_to_string(folder.path().join("report.txt")).unwrap();
                assert_eq!(report(&folder), report(&fresh), "{line}");
            }
        }
    }
}

#[test]
fn puzzles_that_look_like_a_report_are_kept() {
    let folder = project();
    let folder = folder.path();
    let output = |line: &str| parlor_in(folder, &line.split(' ').collect::<Vec<_>>(), "").stdout;
    let (summary, result) = (output("validate levels/a.txt"), output("validate levels/a.txt --format jsonl"));
    let generated = output("generate --seed 1 --benchmark --format jsonl");
    for text in [format!("{SOUND}{summary}"), format!("{summary}{SOUND}"), format!("{result}{generated}"), generated] {
        fs::write(folder.join("levels/c.txt"), text).unwrap();
        assert_refused(folder, &mut command(folder, "validate levels -o levels/c.txt"));
    }
}

/// Runs a command whose reader has already gone.
fn into_closed_pipe(folder: &Path, line: &str) -> (i32, String) {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    run(command(folder, line).stdout(writer))
}

#[test]
fn a_closed_pipe_changes_no_exit_status() {
    let folder = project();
    for (line, status) in [
        ("solve levels/a.txt", 0),
        ("solve levels/b.txt", 1),
        ("solve levels/b.txt --format json", 1),
        ("explain levels/b.txt", 1),
        ("clues levels/b.txt", 1),
        ("facts levels/a.txt", 0),
        ("why levels/a.txt world(c1)", 1),
        ("export levels/a.txt", 0),
        ("parse nonsense --format json", 2),
        ("phrasebook coverage levels/notes.txt", 1),
        ("phrasebook check levels/a.txt", 2),
        ("phrasebook list", 0),
        ("completions bash", 0),
        ("validate levels/a.txt", 0),
        ("validate levels/b.txt", 1),
        ("validate levels/b.txt --quiet", 1),
        ("validate levels/a.txt absent.txt", 2),
        ("generate --seed 1", 0),
    ] {
        let open = run(&mut command(folder.path(), line));
        assert_eq!(open.0, status, "{line}: {}", open.1);
        assert_eq!(into_closed_pipe(folder.path(), line), open, "{line}");
    }
    for format in ["jsonl", "json", "csv", "junit", "github"] {
        let line = format!("validate levels/b.txt --format {format}");
        assert_eq!(into_closed_pipe(folder.path(), &line), (1, String::new()), "{line}");
    }
}

#[test]
fn a_run_that_a_closed_pipe_cuts_short_ends_quietly() {
    let folder = tempfile::tempdir().unwrap();
    let sound = format!("{SOUND}\n").repeat(3_000);
    fs::write(folder.path().join("sound.txt"), &sound).unwrap();
    fs::write(folder.path().join("failing.txt"), format!("{AMBIGUOUS}\n{sound}")).unwrap();
    for (line, status) in [
        ("validate sound.txt --format jsonl", 2),
        ("validate failing.txt --format jsonl", 1),
        ("validate failing.txt", 1),
        ("generate --seed 1 --count 100000000", 0),
    ] {
        for jobs in [1, 2] {
            let line = format!("{line} --jobs {jobs}");
            assert_eq!(into_closed_pipe(folder.path(), &line), (status, String::new()), "{line}");
        }
    }
}
