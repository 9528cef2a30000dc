//! Adds a lesson to the text of a phrasebook, and leaves every line of that as it was.

use super::entry::plain_or_quoted;
use crate::base::yaml::{self, Value};

/// What to add.
pub(super) enum Addition {
    Spellings(Vec<(String, String)>),
    /// Items of a block list, not indented.
    Phrases(String),
}

impl Addition {
    fn key(&self) -> &'static str {
        match self {
            Self::Spellings(_) => "spellings",
            Self::Phrases(_) => "phrases",
        }
    }

    fn pairs(spellings: &[(String, String)]) -> impl Iterator<Item = String> {
        spellings.iter().map(|(written, read_as)| format!("{}: {}", plain_or_quoted(written), plain_or_quoted(read_as)))
    }

    /// Its lines under its key.
    fn indented(&self, indent: usize) -> String {
        let lines: Vec<_> = match self {
            Self::Spellings(spellings) => Self::pairs(spellings).collect(),
            Self::Phrases(items) => items.lines().map(String::from).collect(),
        };
        lines.iter().map(|line| format!("{:indent$}{line}\n", "")).collect()
    }

    /// The same as items of a `[…]` or a `{…}`.
    fn in_flow(&self) -> String {
        match self {
            Self::Spellings(spellings) => Self::pairs(spellings).collect::<Vec<_>>().join(", "),
            Self::Phrases(items) => {
                let entry = |item: &str| format!("{{{}}}", item.lines().map(str::trim).collect::<Vec<_>>().join(", "));
                format!("\n{items}").split("\n- ").skip(1).map(entry).collect::<Vec<_>>().join(", ")
            }
        }
    }

    /// As a file of its own would have it.
    pub fn alone(&self) -> String {
        format!("{}:\n{}", self.key(), self.indented(2))
    }
}

/// False for a file in one pair of braces, as JSON is, and for one that marks the end of a document.
pub(super) fn can_be_added_to(text: &str) -> bool {
    let mut lines = text.lines().skip_while(|line| !has_content(line)).peekable();
    !lines.peek().is_some_and(|line| line.starts_with('{'))
        && lines.all(|line| !["---", "..."].contains(&line.trim_end()))
}

/// `heading` starts a file that has nothing but comments so far. The result is checked by loading it.
pub(super) fn with_addition(text: &str, heading: &str, addition: &Addition) -> String {
    let text = if text.is_empty() || text.ends_with('\n') { text.to_owned() } else { format!("{text}\n") };
    let lines: Vec<_> = text.split_inclusive('\n').collect();
    let root = yaml::load(None, &text, &str::to_owned).ok().and_then(|documents| documents.into_iter().next());
    let section = match root.map(|root| root.value) {
        Some(Value::List(_)) => {
            let start = lines.iter().position(|line| has_content(line)).unwrap_or(0);
            if let Addition::Spellings(_) = addition {
                // A file that is only a list is `phrases`, and needs that key once it has another.
                let space = if lines[start].starts_with('[') { " " } else { "\n" };
                return format!(
                    "{}phrases:{space}{}{}",
                    lines[..start].concat(),
                    lines[start..].concat(),
                    addition.alone()
                );
            }
            start..lines.len()
        }
        Some(Value::Map(entries)) => {
            let line_of = |index: usize| entries.get(index).map_or(lines.len(), |(key, _)| key.place.line as usize - 1);
            match entries.iter().position(|(key, _)| key.as_str() == Some(addition.key())) {
                Some(index) => line_of(index)..line_of(index + 1).max(line_of(index) + 1),
                None => return text + &addition.alone(),
            }
        }
        _ => return text + heading + &addition.alone(),
    };
    // A comment at the margin after the last value is about what comes next. One set in may be a line of that value.
    let is_own = |line: &&str| has_content(line) || line.starts_with(' ') && !line.trim().is_empty();
    let end = section.start + lines[section.clone()].iter().rposition(is_own).unwrap_or(0) + 1;
    let own = lines[section.start..end].concat();
    [lines[..section.start].concat(), added_to_section(&own, addition), lines[end..].concat()].concat()
}

/// `section` is a key with its value, or a list that is the whole file.
fn added_to_section(section: &str, addition: &Addition) -> String {
    let value =
        section.strip_prefix(addition.key()).and_then(|rest| rest.trim_start().strip_prefix(':')).unwrap_or(section);
    let first = value.lines().find(|line| has_content(line));
    let closing = match first.and_then(|line| line.trim_start().chars().next()) {
        Some('[') => ']',
        Some('{') => '}',
        _ => {
            let indent = first.map_or(2, |line| line.len() - line.trim_start().len());
            return section.to_owned() + &addition.indented(indent);
        }
    };
    let (inside, after) = section.split_at(section.rfind(closing).unwrap_or(section.len()));
    let inside_trimmed = inside.trim_end();
    let separator = if inside_trimmed.ends_with(['[', '{']) {
        ""
    } else if inside_trimmed.ends_with(',') {
        " "
    } else {
        ", "
    };
    format!("{inside_trimmed}{separator}{}{}{after}", addition.in_flow(), &inside[inside_trimmed.len()..])
}

fn has_content(line: &str) -> bool {
    let line = line.trim();
    !line.is_empty() && !line.starts_with('#') && line != "---"
}
