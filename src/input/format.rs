//! Tells a file's format from its name and its first lines.

use super::keys::{Key, Keys};
use super::syntax::Syntax;
use super::{sentences, table};
use crate::base::diagnostic::Diagnostic;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Format {
    Text,
    Yaml,
    /// Labels with bullets, which are YAML only by chance.
    YamlOrText,
    Json,
    JsonLines,
    /// With the character between its cells.
    Table(char),
    /// A family's own, by its extension.
    OfFamily(&'static str),
}

/// Whether a file's name is that of a format that can be read.
pub(crate) fn has_known_extension(name: &str, syntaxes: &[&dyn Syntax]) -> bool {
    const EXTENSIONS: [&str; 11] =
        ["txt", "yaml", "yml", "json", "jsonl", "ndjson", "csv", "tsv", "xlsx", "xlsm", "ods"];
    let extension = extension(name);
    let mut own_formats = syntaxes.iter().filter_map(|syntax| syntax.own_format());
    EXTENSIONS.contains(&extension.as_str()) || own_formats.any(|format| format.extension == extension)
}

/// The container of an old `.xls`, and of any workbook that has a password.
pub(super) const COMPOUND_FILE: &[u8] = b"\xd0\xcf\x11\xe0";

pub(super) fn starts_as_workbook(start: &[u8]) -> bool {
    const ZIP: &[u8] = b"PK\x03\x04";
    start.starts_with(ZIP) || start.starts_with(COMPOUND_FILE)
}

fn extension(name: &str) -> String {
    name.rsplit_once('.').map_or_else(String::new, |(_, extension)| extension.to_lowercase())
}

/// A line that opens or closes a block of code, as text copied from a chat or a README has.
pub(super) fn is_fence(line: &str) -> bool {
    line.starts_with("```")
}

/// A line that says nothing about any puzzle.
pub(super) fn is_remark(line: &str) -> bool {
    line.starts_with('#') || line.starts_with("//") || is_fence(line)
}

impl Format {
    pub fn of(name: &str, head: &str, keys: &Keys) -> Result<Self, Diagnostic> {
        if matches!(extension(name).as_str(), "xlsx" | "xlsm" | "ods") && table::separator(head, 2, keys).is_none() {
            let error = Diagnostic::error("workbook", "this workbook is damaged: it does not start as one does");
            return Err(error.help("open it in a spreadsheet, and save it again"));
        }
        if head.bytes().take(1024).filter(|byte| matches!(byte, 0..=8 | 14..=26)).count() > 16 {
            let error = Diagnostic::error("file", "this is a binary file, and not text");
            return Err(error.help("unpack it, or save it as text, YAML, JSON or CSV"));
        }
        let lines: Vec<_> = head.lines().filter(|line| !line.trim().is_empty() && !is_remark(line.trim())).collect();
        if head.trim().is_empty() {
            return Ok(Self::Text);
        }
        match Self::by_name(name, head, &lines, keys) {
            Some(format) => Ok(format),
            None => Ok(Self::by_content(head, &lines, keys)),
        }
    }

    fn by_name(name: &str, head: &str, lines: &[&str], keys: &Keys) -> Option<Self> {
        Some(match extension(name).as_str() {
            "yaml" | "yml" => Self::Yaml,
            "json" => Self::Json,
            "jsonl" | "ndjson" => {
                // People also give this name to JSON that is spread over lines.
                let first = lines.first().map_or("", |line| line.trim());
                let is_one_list = first.starts_with("[{") && !lines.iter().any(|line| line.starts_with('{'));
                if first == "{" || first == "[" || is_one_list { Self::Json } else { Self::JsonLines }
            }
            "csv" => Self::Table(table::separator(head, 1, keys).unwrap_or(',')),
            "tsv" | "tab" => Self::Table(table::separator(head, 1, keys).unwrap_or('\t')),
            other => {
                let mut own_formats = keys.syntaxes.iter().filter_map(|syntax| syntax.own_format());
                Self::OfFamily(own_formats.find(|format| format.extension == other)?.extension)
            }
        })
    }

    fn by_content(head: &str, lines: &[&str], keys: &Keys) -> Self {
        let first = lines.first().map_or("", |line| line.trim());
        let opens_list = first
            .strip_prefix('[')
            .is_some_and(|rest| !rest.starts_with(|next: char| next.is_alphanumeric() || "*/?_".contains(next)));
        // A guess at a lock may be written `[ 6 ] [ 8 ] [ 2 ]`.
        let opens_list = opens_list && !first.trim_start_matches(['[', ' ']).starts_with(char::is_numeric);
        // The first line may be damaged, so it is the next two that tell.
        if !opens_list && lines.iter().skip(1).take(2).filter(|line| line.starts_with("{\"")).count() == 2 {
            return Self::JsonLines;
        }
        if first.starts_with('{') || opens_list {
            return Self::bracketed(first, lines);
        }
        let mut own_formats = keys.syntaxes.iter().filter_map(|syntax| syntax.own_format());
        if let Some(format) = own_formats.find(|format| (format.is_like)(head)) {
            return Self::OfFamily(format.extension);
        }
        // This looks at the head and not at its lines without remarks, since a sheet's first heading may be `#`.
        match table::separator(head, 2, keys) {
            Some(separator) if !table::is_one_puzzle(head, separator, keys) => Self::Table(separator),
            _ => Self::labelled(lines, keys),
        }
    }

    fn bracketed(first: &str, lines: &[&str]) -> Self {
        let inside = first.trim_start_matches(['{', '[', ' ']);
        let next_is_record = lines.get(1).is_some_and(|line| line.starts_with('{'));
        if inside.starts_with(char::is_alphabetic) {
            Self::Yaml
        } else if first.starts_with('{') && next_is_record {
            Self::JsonLines
        } else {
            Self::Json
        }
    }

    /// Text and YAML look alike. It is YAML if it uses something that text has no use for.
    fn labelled(lines: &[&str], keys: &Keys) -> Self {
        let mut format = Self::Text;
        // YAML would take a title, a question or a `#2` at the margin for an error or a comment.
        let is_keyed = |line: &&str| line.starts_with([' ', '-', '\t']) || line.contains(": ") || line.ends_with(':');
        let has_talk = lines.iter().any(|line| !is_keyed(line));
        let answers = |document: &[&str]| {
            let labels =
                document.iter().filter(|line| !line.starts_with([' ', '-'])).filter_map(|line| line.split_once(':'));
            labels.filter(|(name, _)| keys.key(name) == Some(Key::ANSWER)).count()
        };
        let has_several_puzzles = lines.split(|line| line.starts_with("---")).any(|document| answers(document) > 1);
        for (index, line) in lines.iter().enumerate() {
            let item = line.trim_start().strip_prefix("- ");
            let Some((name, value)) = item.unwrap_or(line).split_once(':') else { continue };
            let (name, value) = (name.trim(), value.trim());
            let key = keys.key(name);
            let next = lines.get(index + 1).copied().unwrap_or_default();
            let is_markup = value.contains("[/") || value.contains("][") || value.contains("] [");
            let is_list =
                value.starts_with('[') && value.ends_with(']') && !sentences::is_blank_mark(value) && !is_markup;
            let is_nested = value.is_empty() && next.starts_with([' ', '-']);
            let holds_keys = || next.split_once(':').is_some_and(|(name, _)| keys.find(name).is_some());
            match key {
                Some(_) if value.starts_with(['|', '>', '{']) && value.len() < 3 && value != "||" && value != ">!" => {
                    return Self::Yaml;
                }
                Some(_) if item.is_some() && next.starts_with("  ") && holds_keys() && !has_talk => return Self::Yaml,
                // Text can hold these lists too, and YAML would make one puzzle of all that blank lines part.
                Some(Key::HOUSE_RULES) => {}
                Some(Key::ANSWER) if has_several_puzzles && !value.starts_with('{') => {}
                Some(key) if key.may_be_list && is_nested => {
                    format = Self::YamlOrText;
                }
                Some(_) if is_list || value.starts_with('{') => format = Self::YamlOrText,
                None if name.starts_with('{') || (is_nested && name == "puzzles") => return Self::Yaml,
                _ => {}
            }
        }
        if has_talk { Self::Text } else { format }
    }
}
