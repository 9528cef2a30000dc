//! Tells a file's format from its name and its first lines.

use super::keys::Key;
use super::{Config, Options, table};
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
    Facts,
}

/// Whether a search of a directory should take a file of this name.
pub fn is_puzzle_file(name: &str) -> bool {
    const EXTENSIONS: [&str; 9] = ["txt", "yaml", "yml", "json", "jsonl", "ndjson", "csv", "tsv", "lp"];
    EXTENSIONS.contains(&extension(name).as_str()) && !Config::FILE_NAMES.contains(&name)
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
    pub fn of(name: &str, head: &str, options: &Options) -> Result<Self, Diagnostic> {
        if head.starts_with("PK\x03\x04") || head.starts_with("\u{fffd}\u{fffd}\x11") {
            let error = Diagnostic::error("file", "this is a workbook or an archive, and not text");
            return Err(error.help("save the sheet as CSV"));
        }
        if head.bytes().take(1024).filter(|byte| matches!(byte, 0..=8 | 14..=26)).count() > 16 {
            let error = Diagnostic::error("file", "this is a binary file, and not text");
            return Err(error.help("unpack it, or save it as text, YAML, JSON or CSV"));
        }
        let lines: Vec<_> = head.lines().filter(|line| !line.trim().is_empty() && !is_remark(line.trim())).collect();
        if head.trim().is_empty() {
            return Ok(Self::Text);
        }
        let first = lines.first().map_or("", |line| line.trim());
        // A sheet's first heading may be `#`.
        let separator = |least| table::separator(head, least, options);
        let opens_records = first.strip_prefix('[').is_some_and(|rest| !rest.starts_with(char::is_alphanumeric));
        Ok(match extension(name).as_str() {
            "yaml" | "yml" => Self::Yaml,
            "json" => Self::Json,
            "jsonl" | "ndjson" if first == "{" || first == "[" => Self::Json,
            "jsonl" | "ndjson" if first.starts_with("[{") && !lines.iter().any(|line| line.starts_with('{')) => {
                Self::Json
            }
            "jsonl" | "ndjson" => Self::JsonLines,
            "csv" => Self::Table(separator(1).unwrap_or(',')),
            "tsv" | "tab" => Self::Table(separator(1).unwrap_or('\t')),
            "lp" => Self::Facts,
            _ if lines.iter().skip(1).take(2).filter(|line| line.starts_with("{\"")).count() == 2 && !opens_records => {
                Self::JsonLines
            }
            _ if first.starts_with('{') || opens_records => Self::bracketed(first, &lines),
            _ if has_facts(head) => Self::Facts,
            _ => separator(2).map_or_else(|| Self::labelled(&lines, options), Self::Table),
        })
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
    fn labelled(lines: &[&str], options: &Options) -> Self {
        let mut format = Self::Text;
        for (index, line) in lines.iter().enumerate() {
            let item = line.trim_start().strip_prefix("- ");
            let Some((name, value)) = item.unwrap_or(line).split_once(':') else { continue };
            let (name, value) = (name.trim(), value.trim());
            let key = options.key(name).map(|(key, _)| key);
            let next = lines.get(index + 1).copied().unwrap_or_default();
            let is_list = value.starts_with('[') && value.ends_with(']') && !super::statements::is_blank_mark(value);
            let is_nested = value.is_empty() && next.starts_with([' ', '-']);
            let holds_keys = || next.split_once(':').is_some_and(|(name, _)| options.key(name).is_some());
            match key {
                Some(_) if value.starts_with(['|', '>', '{']) && value.len() < 3 => return Self::Yaml,
                Some(_) if item.is_some() && next.starts_with("  ") && holds_keys() => return Self::Yaml,
                Some(Key::Clues | Key::Answer | Key::Allow | Key::Symbols | Key::Grid) if is_nested => {
                    format = Self::YamlOrText;
                }
                Some(_) if is_list || value.starts_with('{') => format = Self::YamlOrText,
                None if name.starts_with('{') || (is_nested && name == "puzzles") => return Self::Yaml,
                _ => {}
            }
        }
        format
    }
}

fn has_facts(head: &str) -> bool {
    head.lines().any(|line| ["#const ", "count(", "mirror("].iter().any(|start| line.trim_start().starts_with(start)))
}
