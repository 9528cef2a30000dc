//! Finds the next puzzle in some lines, by asking each family.

use super::found::{Evidence, Found};
use super::line::{Kind, Line, labelled};
use crate::base::diagnostic::Severity;
use crate::base::yaml::Node;
use crate::input::keys::{Key, Keys};
use crate::input::syntax::Syntax;
use crate::input::words::{WORDS, normal};

/// How far below a puzzle that lacks a part another family's whole one may start, and take it for a note.
const MAX_LINES_OF_NOTES: usize = 8;

/// A puzzle and its family.
pub(super) struct Located {
    pub syntax: &'static dyn Syntax,
    pub found: Found,
    /// The line from which `found` counts.
    pub origin: usize,
    is_labelled: bool,
}

impl Located {
    pub fn start(&self) -> usize {
        self.origin + self.found.start()
    }

    pub fn end(&self) -> usize {
        self.origin + self.found.end
    }
}

pub(super) struct Search<'a> {
    pub keys: &'a Keys<'a>,
    pub may_have_prose: bool,
}

impl Search<'_> {
    /// The first puzzle of a text.
    pub fn first(&self, lines: &[Line]) -> Option<Located> {
        let mut slight = None;
        let found = self.from(lines, 0, true, &mut slight);
        found.or_else(|| self.unlabelled(lines, 0)).or(slight)
    }

    /// Whether a puzzle may well be something else: it cannot be read and has no sure labels, or has only a slight sign.
    pub fn is_doubtful(&self, Located { syntax, found, is_labelled, .. }: &Located) -> bool {
        let is_read = |(_, value): &(_, Node)| value.as_str().is_none_or(|text| syntax.reads(text, self.keys));
        let is_refused = || {
            found.diagnostics.iter().any(|found| found.severity == Severity::Error) || !found.values.iter().all(is_read)
        };
        found.evidence == Evidence::Slight || ((!is_labelled || found.evidence < Evidence::Certain) && is_refused())
    }

    /// The puzzle after one that ends before this line.
    pub fn after(&self, lines: &[Line], end: usize) -> Option<Located> {
        self.from(lines, end, false, &mut None)
    }

    fn from(&self, lines: &[Line], from: usize, is_first: bool, slight: &mut Option<Located>) -> Option<Located> {
        // Where the passage began, unless it is the rest of an earlier puzzle's.
        let mut passage = if is_first { Some(from) } else { None };
        let mut may_start_prose = is_first;
        let mut working = Working::No;
        // Before any puzzle, or under a name, "My attempt" is more likely a title than working.
        let mut may_be_working = !is_first;
        let mut skip_until = 0;
        for (index, line) in lines.iter().enumerate().skip(from) {
            let key = line.field(self.keys).map(|((key, _), value)| (key, value.is_empty()));
            let follows_gap = index > 0 && lines[index - 1].is_gap();
            if matches!(line.kind, Kind::Rule | Kind::Title) || key.is_some_and(|(key, _)| key == Key::ID) {
                if let Some(found) = passage.and_then(|start| self.unlabelled(&lines[..index], start)) {
                    return Some(found);
                }
                (passage, may_start_prose, working) = (Some(index), true, Working::No);
                may_be_working &= line.kind == Kind::Rule;
            }
            if line.is_gap() {
                working = if working == Working::Paragraph { Working::Later } else { working };
                continue;
            }
            let is_prose_key = |key| self.keys.syntaxes.iter().any(|syntax| syntax.prose_keys().contains(&key));
            let ends_earlier_puzzle = passage.is_none() && key.is_some_and(|(key, _)| key.is_common());
            if self.may_have_prose && !ends_earlier_puzzle && line.kind != Kind::Comment {
                let may_follow = follows_gap && key.is_some_and(|(key, _)| is_prose_key(key));
                if (std::mem::take(&mut may_start_prose) || may_follow)
                    && let Some(found) = self.best(index, |syntax| syntax.find_prose(&lines[index..], self.keys))
                {
                    return Some(self.outranking(lines, found));
                }
            }
            if working == Working::Heading {
                working = Working::Paragraph;
            }
            let least = if is_first && slight.is_none() { Evidence::Slight } else { Evidence::Partial };
            if index >= skip_until
                && let Some(found) = self.labelled(least, lines, index)
            {
                let is_puzzle = match working {
                    Working::No | Working::Heading => found.found.evidence > Evidence::Slight,
                    Working::Paragraph => false,
                    Working::Later => found.found.evidence == Evidence::Certain,
                };
                if is_puzzle {
                    return Some(self.outranking(lines, found));
                }
                if found.found.evidence > Evidence::Slight {
                    skip_until = found.end();
                } else if slight.is_none() {
                    *slight = Some(found);
                }
            }
            if may_be_working && (key == Some((Key::ANSWER, true)) || is_working_heading(line)) {
                working = if line.text().trim_end().ends_with(':') { Working::Heading } else { Working::Later };
            }
        }
        passage.filter(|_| !is_first).and_then(|start| self.unlabelled(lines, start))
    }

    fn labelled(&self, least: Evidence, lines: &[Line], index: usize) -> Option<Located> {
        self.best(index, |syntax| find_at_least(syntax, least, &lines[index..], self.keys))
    }

    fn unlabelled(&self, lines: &[Line], start: usize) -> Option<Located> {
        let found = self.best(start, |syntax| syntax.find_unlabelled(&lines[start..], self.keys))?;
        Some(Located { is_labelled: false, ..found })
    }

    fn best(&self, origin: usize, find: impl Fn(&dyn Syntax) -> Option<Found>) -> Option<Located> {
        let all = self
            .keys
            .syntaxes
            .iter()
            .filter_map(|&syntax| Some(Located { syntax, found: find(syntax)?, origin, is_labelled: true }));
        all.rev().max_by_key(|located| located.found.evidence)
    }

    /// A line such as `maze: the east wing` is a note, if a whole puzzle of another family follows in its paragraph.
    fn outranking(&self, lines: &[Line], found: Located) -> Located {
        if found.found.evidence > Evidence::Partial {
            return found;
        }
        let paragraph = (found.origin..lines.len()).take(MAX_LINES_OF_NOTES).take_while(|&next| !lines[next].is_gap());
        let mut others = paragraph.filter_map(|next| self.labelled(Evidence::Whole, lines, next));
        let is_other_family = |other: &Located| {
            let owner = |located: &Located| located.found.values.first().map(|((key, _), _)| self.keys.owner(*key));
            owner(other) != owner(&found)
        };
        others.find(is_other_family).unwrap_or(found)
    }
}

/// Where a line stands in the writer's own working, in which what looks like a puzzle may be a guess at one.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Working {
    No,
    /// Just after a heading such as "My guess:".
    Heading,
    /// In the paragraph under it.
    Paragraph,
    Later,
}

/// A line such as "My reasoning:", under which all is the writer's own working.
pub(crate) fn is_working_heading(line: &Line) -> bool {
    const MAX_BYTES: usize = 80;
    let text = line.text().trim();
    let is_comment = line.kind == Kind::Comment && !text.starts_with("##");
    let is_keyed = labelled(text, 0..text.len()).is_some_and(|(_, value)| !value.is_empty());
    text.len() < MAX_BYTES && !is_comment && !is_keyed && WORDS.working_headings.find(&normal(text))
}

/// Whether a puzzle that could be no part of a story starts on the first of these lines.
pub(crate) fn is_certain_puzzle(lines: &[Line], keys: &Keys) -> bool {
    // It is asked of each line of a story, so it must not go through all the rest.
    const MAX_LINES: usize = 200;
    let lines = &lines[..lines.len().min(MAX_LINES)];
    keys.syntaxes.iter().any(|&syntax| find_at_least(syntax, Evidence::Certain, lines, keys).is_some())
}

fn find_at_least(syntax: &dyn Syntax, least: Evidence, lines: &[Line], keys: &Keys) -> Option<Found> {
    syntax.find(least, lines, keys).filter(|found| found.evidence >= least)
}

/// The puzzle made of those lines of a paragraph that start with one of a family's keys, or stand under one.
pub(crate) fn keyed_lines(lines: &[Line], keys: &Keys, is_own: impl Fn(Key) -> bool) -> Option<Found> {
    lines.first()?.field(keys).filter(|((key, _), _)| is_own(*key) && key.is_body())?;
    let mut found = Found::new(Evidence::Certain);
    // The last key, if it had nothing after it.
    let mut open = None;
    for (index, line) in lines.iter().enumerate().take_while(|(_, line)| !line.is_gap()) {
        let field = line.field(keys);
        if let Some((key, range)) = &field {
            open = Some(*key).filter(|(key, _)| range.is_empty() && is_own(*key));
        }
        let value = field.or(open.filter(|_| line.kind == Kind::Words).map(|key| (key, line.all())));
        if let Some((key, range)) = value.filter(|((key, _), _)| is_own(*key)) {
            found.set(key, line.slice(range));
            found.claim_line(lines, index);
        }
    }
    Some(found)
}
