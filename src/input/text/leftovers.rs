//! The one place where each byte of a text is accounted for. What the family did not claim is worked out here from its
//! spans, and is then read as a key or a clue, set aside, or refused.

use std::ops::Range;

use super::found::Found;
use super::line::{Kind, Line, Span, is_ornament, is_short_label, labelled, title_in};
use super::search::{Located, is_working_heading};
use super::sentence::{Heading, Judge, Standing, Working};
use crate::base::diagnostic::{Diagnostic, Fix, Place, Text};
use crate::base::sorting::CompactSort;
use crate::base::yaml::Node;
use crate::input::account::{Reason, SetAside};
use crate::input::fields::Fields;
use crate::input::keys::{Key, Keys, Numbered};
use crate::input::sentences::{ends_sentence, trimmed, unquoted, without_bullet};
use crate::input::words::{WORDS, bare, normal};

/// The record that some lines come to. None if they have no words.
pub(super) fn fields(lines: &[Line], puzzle: Option<Located>, keys: &Keys) -> Option<Fields> {
    let first = lines.iter().find(|line| matches!(line.kind, Kind::Words | Kind::Title));
    let first = first.or_else(|| lines.get(puzzle.as_ref()?.start()))?;
    let mut fields = Fields::new(Place { column: 1, ..first.raw.place.clone() });
    let Some(Located { syntax, mut found, origin, .. }) = puzzle else {
        without_puzzle(lines, keys, &mut fields);
        return Some(fields);
    };
    found.shift(origin);
    fields.account = std::mem::take(&mut found.account);
    fields.diagnostics = std::mem::take(&mut found.diagnostics);
    let pieces = unclaimed(lines, &mut found, &mut fields);
    let body = found.start()..found.end;
    let judge = Judge::new(syntax, &found, keys, fields);
    let mut leftovers = Leftovers { lines, pieces: &pieces, next: 0, body, title: None, judge };
    while leftovers.next < pieces.len() {
        leftovers.account_for_next();
    }
    let Leftovers { title, judge: Judge { mut fields, .. }, .. } = leftovers;
    if let Some(title) = title.filter(|_| !fields.has(Key::ID)) {
        fields.set((Key::ID, 0), Node::from(title));
    }
    let is_above =
        |(_, node): &(Numbered, Node)| found.values.first().is_none_or(|(_, first)| node.place.line < first.place.line);
    let above = fields.values.iter().take_while(|value| is_above(value)).count();
    fields.values.splice(above..above, found.values);
    fields.account.set_aside.compact_sort_by_key(|aside| (aside.text.place.line, aside.text.place.column));
    Some(fields)
}

/// The parts of the lines that the family did not claim. Comments at the ends of lines are set aside on the way.
fn unclaimed(lines: &[Line], found: &mut Found, fields: &mut Fields) -> Vec<Span> {
    found.claimed.compact_sort_by_key(|span| (span.line, span.range.start));
    let mut claims = found.claimed.iter().peekable();
    let mut pieces = Vec::new();
    for (index, line) in lines.iter().enumerate() {
        if !line.asides.is_empty() && found.claimed_raw.binary_search(&index).is_err() {
            fields
                .account
                .set_aside
                .extend(line.asides.iter().map(|text| SetAside::new(text.clone(), Reason::Comment)));
        }
        let mut add = |range: Range<usize>| {
            if !range.is_empty() && !is_ornament(&line.text()[range.clone()]) {
                pieces.push(Span { line: index, range: trimmed(line.text(), range) });
            }
        };
        let mut offset = 0;
        while let Some(claim) = claims.next_if(|claim| claim.line == index) {
            add(offset..claim.range.start);
            offset = offset.max(claim.range.end);
        }
        add(offset..line.text().len());
    }
    pieces
}

/// Text in which no family found a puzzle: its keys, and a refusal of its first other line.
fn without_puzzle(lines: &[Line], keys: &Keys, fields: &mut Fields) {
    for line in lines.iter().filter(|line| matches!(line.kind, Kind::Words | Kind::Title)) {
        if line.kind == Kind::Title {
            fields.set(
                (Key::ID, 0),
                Node::from(Text { text: title_in(line.text()).into(), place: line.raw.place.clone() }),
            );
        } else if let Some((key, value)) = line.field(keys) {
            fields.set(key, Node::from(line.slice(value)));
        } else if let Some((label, value)) = labelled(line.text(), line.all()) {
            fields.add_note(line.slice(label), &line.text()[value], keys);
        } else if fields.stopped_by.is_none() {
            let text = line.slice(line.all());
            let example = keys.speakers().next().map_or("", |(name, _)| name);
            let container = &keys.options.container;
            let error = Diagnostic::error("unlabelled", "cannot tell what this line belongs to")
                .pointing(&text, 0..text.text.len(), "it has no label")
                .help(format!("start a statement with its {container}, as in `{example}: …`, and a comment with `#`"))
                .fix(Fix::ChooseScene("knights".into()));
            fields.stopped_by = Some(Box::new(error));
        }
    }
}

struct Leftovers<'a> {
    lines: &'a [Line],
    pieces: &'a [Span],
    /// The index of the next piece.
    next: usize,
    /// The lines from the puzzle's first to its last.
    body: Range<usize>,
    title: Option<Text>,
    judge: Judge<'a>,
}

impl Leftovers<'_> {
    fn account_for_next(&mut self) {
        let Span { line: index, range } = self.pieces[self.next].clone();
        let previous = self.next.checked_sub(1).map(|previous| self.pieces[previous].line);
        self.next += 1;
        let line = &self.lines[index];
        let whole = line.slice(range.clone());
        let has_gap = previous.is_none_or(|previous| self.lines[previous..index].iter().any(Line::is_gap));
        let has_passed_body = previous.is_some_and(|previous| previous < self.body.start && index >= self.body.start);
        if has_passed_body || (has_gap && self.judge.working == Working::Paragraph) {
            self.judge.working = Working::No;
        }
        self.judge.is_after_talk &= !has_passed_body;
        self.judge.is_below = index >= self.body.start;
        let follows_heading = previous.is_some_and(|previous| self.lines[previous].text().trim_end().ends_with(':'));
        let follows_clue =
            previous.is_some_and(|previous| !self.lines[previous..index].iter().skip(1).all(Line::is_gap));
        let heading_ends = match self.judge.heading {
            Heading::Doubtful => follows_clue || (has_gap && !follows_heading),
            Heading::OfClues | Heading::None => has_gap,
        };
        if heading_ends {
            self.judge.heading = Heading::None;
        }

        if is_working_heading(line) && line.field(self.judge.keys).is_none() {
            self.judge.working = if index >= self.body.start { Working::Rest } else { Working::Paragraph };
            if index < self.body.start && line.kind == Kind::Words && !whole.text.ends_with(':') {
                self.title = Some(whole.clone());
            }
            return self.judge.fields.account.put_aside(whole, Reason::Working);
        }
        match line.kind {
            Kind::Comment if line.is_numbered_with_hash() && self.judge.takes_clues() => {
                let words = line.text()[range.clone()]
                    .trim_start_matches(|mark: char| mark.is_numeric() || "#.:) ".contains(mark));
                self.sentences(index, range.end - words.len()..range.end, Standing::ClueLabel);
            }
            Kind::Comment => self.judge.fields.account.put_aside(whole, Reason::Comment),
            Kind::Title => {
                self.title = Some(Text { text: title_in(line.text()).into(), place: line.raw.place.clone() })
            }
            _ => match labelled(line.text(), range.clone()) {
                Some((label, value)) => self.labelled(index, range, label, value),
                None => self.sentences(index, range, Standing::Bare),
            },
        }
    }

    fn labelled(&mut self, index: usize, whole: Range<usize>, label: Range<usize>, value: Range<usize>) {
        let line = &self.lines[index];
        let written = &line.text()[label.clone()];
        let name = bare(written);
        let name = name.trim_end_matches(|last: char| last.is_ascii_digit() || last == ' ');
        let key = self.judge.keys.find(written);
        let is_capital = !written.starts_with(char::is_lowercase);
        if key.is_some_and(|(key, _)| key == Key::ANSWER) {
            self.answer(index, whole, value);
        } else if self.judge.working == Working::Rest {
            self.sentences(index, whole, Standing::Bare);
        } else if let Some(key) = key.filter(|(key, _)| !key.is_body()) {
            self.setting(key, index, whole, value);
        } else if WORDS.clue_labels.has(name) && (is_capital || self.judge.takes_clues()) {
            // "Hints:" above the puzzle heads its clues, and whatever else the writer has to say.
            if value.is_empty() && index >= self.body.start {
                self.judge.heading = Heading::OfClues;
            } else if self.judge.heading == Heading::OfClues {
                self.judge.heading = Heading::None;
            }
            self.after_label(index, whole, value, Standing::ClueLabel);
        } else if WORDS.open_labels.has(name) || (is_capital && WORDS.capital_clue_labels.has(name)) {
            let adds_clue = !WORDS.corrections.find(name) && self.judge.is_clue(&line.slice(value.clone()));
            if adds_clue || !self.judge.refuses_correction(&line.slice(whole.clone())) {
                let standing = if WORDS.open_labels.has(name) { Standing::OpenLabel } else { Standing::NoteLabel };
                self.after_label(index, whole, value, standing);
            }
        } else if WORDS.working_headings.find(&normal(written)) && written.contains(' ') {
            self.judge.working = if index >= self.body.start { Working::Rest } else { Working::Paragraph };
            self.sentences(index, whole, Standing::Bare);
        } else if key.is_none()
            && is_short_label(written)
            && !written.contains(',')
            && !value.is_empty()
            && !is_time_or_link(line, &label)
        {
            self.judge.fields.add_note(line.slice(label), &line.text()[value], self.judge.keys);
        } else if let Some(key) = key.filter(|(key, _)| !key.holds_sentences()) {
            self.judge.fields.set(key, Node::from(line.slice(value)));
        } else {
            self.judge.fields.unknown_keys.extend(Some(line.slice(label)).filter(|_| value.is_empty()));
            let heading = bare(written);
            self.sentences(index, whole, Standing::Bare);
            if value.is_empty() {
                if key.is_none() && (!WORDS.clue_headings.find(&heading) || WORDS.hedges.find(&heading)) {
                    self.judge.heading = Heading::Doubtful;
                } else if self.judge.heading == Heading::Doubtful {
                    self.judge.heading = Heading::None;
                }
            }
        }
    }

    fn after_label(&mut self, index: usize, whole: Range<usize>, value: Range<usize>, standing: Standing) {
        if value.is_empty() || is_ornament(&self.lines[index].text()[value.clone()]) {
            self.judge.fields.account.put_aside(self.lines[index].slice(whole), Reason::Chatter);
        } else {
            self.sentences(index, value, standing);
        }
    }

    fn setting(&mut self, key: Numbered, index: usize, whole: Range<usize>, value: Range<usize>) {
        let line = &self.lines[index];
        let text = self.value(index, value);
        // `Code: _ _ _` and `Code: ?` leave room for the reader's answer.
        let is_placeholder = is_ornament(&text.text) && text.text.matches('?').count() < 2;
        if is_placeholder && !key.0.is_common() {
            self.judge.fields.account.put_aside(line.slice(whole), Reason::Chatter);
        } else {
            self.judge.fields.set(key, Node::from(text));
        }
    }

    fn answer(&mut self, index: usize, whole: Range<usize>, value: Range<usize>) {
        let (next, was_working) = (self.next, self.judge.working == Working::Rest);
        let text = self.value(index, value);
        let is_given = self.judge.keys.key(&text.text).is_some() || !WORDS.no_answer.find(&normal(&text.text));
        if is_given && !was_working && self.judge.syntax.is_answer(&text.text, self.judge.keys) {
            return self.judge.fields.set((Key::ANSWER, 0), Node::from(text));
        }
        if index >= self.body.start && (is_given || self.next > next) {
            self.judge.working = Working::Rest;
        }
        self.next = next;
        self.judge.fields.account.put_aside(self.lines[index].slice(whole), Reason::Working);
    }

    /// A key's value: the rest of its line or, if that is empty, the lines below that have no key.
    fn value(&mut self, index: usize, value: Range<usize>) -> Text {
        let line = &self.lines[index];
        if !value.is_empty() {
            // An id or a maze's answer may have marks that look like markup.
            let written = line.written();
            let is_marked_up =
                !written.text.starts_with(char::is_alphabetic) || written.text.contains(['*', '<', '|', '[']);
            return match labelled(&written.text, 0..written.text.len()) {
                Some((_, as_written)) if !is_marked_up && self.pieces[self.next - 1].range == line.all() => {
                    written.slice(unquoted(&written.text, as_written))
                }
                _ => line.slice(unquoted(line.text(), value)),
            };
        }
        let mut below: Option<Text> = None;
        for (later, line) in self.lines.iter().enumerate().skip(index + 1) {
            let is_keyed = line.field(self.judge.keys).is_some() || self.body.contains(&later);
            match &mut below {
                None if line.kind == Kind::Blank => continue,
                _ if line.kind != Kind::Words || is_keyed => break,
                None => below = Some(line.slice(without_bullet(line.text(), line.all()))),
                Some(text) => text.text += &format!("\n{}", &line.text()[without_bullet(line.text(), line.all())]),
            }
            self.next += usize::from(self.pieces.get(self.next).is_some_and(|piece| piece.line == later));
        }
        below.unwrap_or_else(|| line.slice(value))
    }

    fn sentences(&mut self, index: usize, range: Range<usize>, standing: Standing) {
        let line = &self.lines[index];
        let is_whole_line = range == line.all();
        let mut text = line.slice(range);
        let mut last = index;
        while let Some(next) = self.pieces.get(self.next).filter(|next| next.line == last + 1) {
            let more = self.lines[next.line].slice(next.range.clone());
            if !self.is_wrapped(&text, &more, &self.lines[next.line]) {
                break;
            }
            text.text += &format!(" {}", more.text);
            (last, self.next) = (next.line, self.next + 1);
        }
        let is_bare = |span: &Span| {
            let line = &self.lines[span.line];
            line.kind == Kind::Words && labelled(line.text(), span.range.clone()).is_none()
        };
        let mut later_above = self.pieces[self.next..].iter().take_while(|span| span.line < self.body.start);
        let may_be_title = is_whole_line && last < self.body.start && is_bare(&self.pieces[self.next - 1]);
        if may_be_title && !later_above.any(is_bare) {
            self.title = self.judge.title(text).or(self.title.take());
        } else {
            self.judge.paragraph(&text, standing);
        }
    }

    /// Whether a sentence goes on in the next line.
    fn is_wrapped(&self, text: &Text, more: &Text, line: &Line) -> bool {
        const MAX_BYTES: usize = 2000;
        let may_go_on = !ends_sentence(&text.text) && !text.text.ends_with(':') && text.text.len() < MAX_BYTES;
        let is_plain = line.kind == Kind::Words && labelled(&more.text, 0..more.text.len()).is_none();
        if !may_go_on || !is_plain || !more.text.starts_with(char::is_lowercase) {
            return false;
        }
        // Where nothing has a capital, a line that can be read alone is a sentence, unless "or" or the like follows it.
        let first_word = more.text.split(' ').next().unwrap_or_default();
        text.text.starts_with(char::is_uppercase)
            || WORDS.boxes.continuations.has(first_word)
            || !(self.judge.reads(text) || self.judge.reads(more))
    }
}

/// The colon of `10:32` or `https://` ends no label.
fn is_time_or_link(line: &Line, label: &Range<usize>) -> bool {
    let (before, after) = line.text().split_at(label.end);
    let is_digit = |character: char| character.is_ascii_digit();
    after.starts_with("://") || (before.ends_with(is_digit) && after.trim_start_matches(':').starts_with(is_digit))
}
