//! Reads the names, intents and lines of a program from its file in `rules/`.

use super::value::snake_case;

/// What a file of `rules/` says of itself.
pub(crate) struct Source {
    pub relations: Vec<Signature>,
    /// In written order, which is the order in which they are replayed.
    pub rules: Vec<Rule>,
}

/// A relation, with the names that its comment gives its arguments.
#[derive(Clone)]
pub(crate) struct Signature {
    pub name: String,
    pub fields: Vec<&'static str>,
}

pub(crate) struct Rule {
    pub name: &'static str,
    pub intent: String,
    /// The file and line; none for a step that no crepe rule takes.
    pub place: Option<String>,
    /// The head, then each clause of the body.
    pub lines: Vec<&'static str>,
}

impl Source {
    pub fn read(file: &str, text: &'static str) -> Self {
        let mut source = Self { relations: Vec::new(), rules: Vec::new() };
        let (mut comment, mut in_rule) = (Vec::new(), false);
        for (line, number) in text.lines().zip(1..).skip_while(|(line, _)| !line.ends_with("crepe! {")).skip(1) {
            let line = line.trim();
            if line.starts_with("//") {
                comment.push(line.trim_start_matches('/').trim());
            } else if let Some(declared) = line.strip_prefix("pub struct ") {
                let name = snake_case(declared.split(['(', '<']).next().unwrap_or_default());
                let fields = comment.first().and_then(|first| first.split(['(', ')']).nth(1)).unwrap_or_default();
                source.relations.push(Signature { name, fields: fields.split(", ").collect() });
                comment.clear();
            } else if in_rule || line.starts_with(char::is_uppercase) {
                if !in_rule {
                    let (name, start) = comment.first().and_then(|first| first.split_once(": ")).unwrap_or_default();
                    let intent = comment.iter().skip(1).fold(start.to_owned(), |intent, more| intent + " " + more);
                    let place = Some(format!("rules/{file}:{number}"));
                    source.rules.push(Rule { name, intent, place, lines: Vec::new() });
                }
                let clause = line.trim_end_matches([',', ';']).trim_end_matches(" <-");
                source.rules.last_mut().expect("a rule was begun").lines.push(clause);
                in_rule = !line.ends_with(';');
                comment.clear();
            }
        }
        source
    }
}
