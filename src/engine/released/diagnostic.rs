//! A diagnostic whose fixes are in words. They are the command line's words, which the released JSON has too.

use crate::base::diagnostic::{self, Excerpt, Fix, Place, Severity};

/// A message about the input, with its next steps in the words of the command line.
///
/// It converts to and from [`diagnostic::Diagnostic`], which has them as data.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnostic {
    /// How much it matters.
    pub severity: Severity,
    /// A stable name for this kind of message, such as `unreadable`.
    pub code: &'static str,
    /// The cause, in one line.
    pub message: String,
    /// Where the cause stands.
    pub place: Place,
    /// The words at that place.
    pub excerpt: Option<Excerpt>,
    /// More about the cause.
    pub notes: Vec<String>,
    /// Next steps.
    pub help: Vec<String>,
}

impl From<diagnostic::Diagnostic> for Diagnostic {
    fn from(diagnostic: diagnostic::Diagnostic) -> Self {
        let diagnostic::Diagnostic { severity, code, message, place, excerpt, notes, fixes } = diagnostic;
        Self { severity, code, message, place, excerpt, notes, help: fixes.into_iter().map(in_words).collect() }
    }
}

impl From<Diagnostic> for diagnostic::Diagnostic {
    fn from(diagnostic: Diagnostic) -> Self {
        let Diagnostic { severity, code, message, place, excerpt, notes, help } = diagnostic;
        Self { severity, code, message, place, excerpt, notes, fixes: help.into_iter().map(Fix::Advice).collect() }
    }
}

/// A list of diagnostics of either type as the other.
pub(crate) fn converted<Source: Into<Target>, Target>(diagnostics: Vec<Source>) -> Vec<Target> {
    diagnostics.into_iter().map(Into::into).collect()
}

fn in_words(fix: Fix) -> String {
    match fix {
        Fix::Advice(words) => words,
        Fix::Replace(name) => format!("did you mean \"{name}\"?"),
        Fix::AddPhrase(entry) => format!("or put this in a file, and pass it with --phrasebook:\n{entry}"),
        Fix::Teach { sentence, scene } => {
            let scene = scene.map(|name| format!(" --scene {}", shell_quoted(&name))).unwrap_or_default();
            let sentence = shell_quoted(&sentence);
            format!(
                "say what it means: parlor teach{scene} {sentence} --as 'THE SAME IN PLAIN WORDS' --into phrases.yaml"
            )
        }
        Fix::TeachAsIdiom => "to teach just this one sentence, whole, add --idiom".into(),
        Fix::AllowMoreTime => "allow more time with --timeout".into(),
        Fix::GiveBoxes(names) => format!("give --box NAME=TEXT for each of {}", names.join(", ")),
        Fix::AssumeSolvable => {
            "if players are meant to assume that, write `verdict: ambiguous` or pass --assume-solvable".into()
        }
        Fix::NameBox => "write --box NAME=TEXT".into(),
        Fix::KeepSceneCast => "leave out --people; a theme in parlor.yaml can name other boxes".into(),
        Fix::RequireStatements => "start --statements at 1".into(),
        Fix::ShrinkPhrasebook => {
            "give it a few `sentence` phrases with few slots, or list statements with --from".into()
        }
        Fix::SupplyStatements => "give statements with --from or phrases with --phrasebook, or avoid fewer tags".into(),
        Fix::DrawSomePuzzles => "use fewer, or draw some with --count alone".into(),
        Fix::ChooseScene(name) => format!("to read a story, choose its scene: --scene {name}"),
        Fix::NameScene(name) => format!("add a key such as `scene: {name}`, or pass --scene"),
        Fix::ChooseStoryScene(names) => {
            let flags: String = names.iter().map(|name| format!("--scene {name}, ")).collect();
            format!("pass {flags}or a scene file that includes `story`")
        }
        Fix::LoadSceneFile => "a scene of your own is a YAML file: pass it with --scene".into(),
        Fix::NameSceneOfPhrases => {
            "to add phrases to a scene, write `for:` and its name; to choose it, pass --scene".into()
        }
        Fix::LoadAsPhrases => "add one, or pass a file of phrases with --phrasebook".into(),
    }
}

/// Text as one argument of a POSIX shell's command.
fn shell_quoted(text: &str) -> String {
    if text.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
        return text.to_owned();
    }
    format!("'{}'", text.split_whitespace().collect::<Vec<_>>().join(" ").replace('\'', r"'\''"))
}
