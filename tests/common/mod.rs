//! What the command-line tests share.
#![allow(dead_code, reason = "each test file uses its own part")]

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

pub struct Run {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Run {
    /// All that the user saw, for a snapshot.
    pub fn transcript(&self) -> String {
        format!("exit {}\n--- stdout\n{}--- stderr\n{}", self.status, self.stdout, self.stderr)
    }

    pub fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.stdout).unwrap_or_else(|error| panic!("{error}\n{}", self.transcript()))
    }

    pub fn json_lines(&self) -> Vec<serde_json::Value> {
        self.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

/// Runs the command in the project's root.
pub fn parlor(args: &[&str], input: impl AsRef<[u8]>) -> Run {
    parlor_in(Path::new(env!("CARGO_MANIFEST_DIR")), args, input)
}

pub fn parlor_in(folder: &Path, args: &[&str], input: impl AsRef<[u8]>) -> Run {
    let mut child = Command::new(env!("CARGO_BIN_EXE_parlor"))
        .args(args)
        .current_dir(folder)
        .env_remove("CLICOLOR_FORCE")
        .env_remove("GITHUB_WORKSPACE")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref().to_vec());
    // The command may stop reading early, so a failed write is no fault.
    let writer = std::thread::spawn(move || stdin.write_all(&input).ok());
    let output = child.wait_with_output().unwrap();
    writer.join().unwrap();
    Run {
        status: output.status.code().expect("the command was killed"),
        // A workbook is the one result that is not text.
        stdout: if output.stdout.starts_with(b"PK") {
            "a workbook".into()
        } else {
            String::from_utf8(output.stdout).unwrap()
        },
        stderr: String::from_utf8(output.stderr).unwrap(),
    }
}

/// A published puzzle set, which is kept beside the project and not in it. Says so when it is absent.
pub fn shared_data(name: &str) -> Option<PathBuf> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/data").join(name);
    if !path.exists() {
        // Written directly, because the test harness hides what `eprintln!` prints for a passing test.
        std::io::stderr().write_all(format!("skipped: ../shared/data/{name} is absent\n").as_bytes()).unwrap();
    }
    path.exists().then_some(path)
}

/// The words of a command line in the docs, where single quotes keep words together.
pub fn arguments(command: &str) -> Vec<&str> {
    let argument = regex::Regex::new(r"'([^']*)'|(\S+)").unwrap();
    argument.captures_iter(command).map(|found| found.extract::<1>().1[0]).collect()
}
