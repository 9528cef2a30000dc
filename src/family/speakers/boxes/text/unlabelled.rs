//! Statements with no labels: a paragraph, a line, a cell or a sentence for each box, from left to right.

use super::scan::content;
use super::{assumption, labels};
use crate::base::diagnostic::{Diagnostic, Text};
use crate::family::speakers::boxes::read::box_key;
use crate::family::speakers::boxes::statements::{Part, join_wrapped, reads, says_blank};
use crate::input::keys::Keys;
use crate::input::sentences::{ends_sentence, sentence_length, trimmed};
use crate::input::text::{
    Evidence, Found, Kind, Line, Span, is_ornament, is_short_label, is_working_heading, labelled,
};
use crate::input::words::WORDS;

/// Only so many lines and sentences are tried, since each has to be parsed.
const MAX_SENTENCES: usize = 80;
/// A longer sentence that cannot be read is more likely a part of a story than a statement.
const MAX_UNREAD_BYTES: usize = 70;

/// A sentence, or one line of one.
struct Piece {
    span: Span,
    /// Where the bullet or number at the start of its line ends.
    mark_end: usize,
    /// Which paragraph it is in, and which line or cell.
    paragraph: usize,
    cell: usize,
}

pub(in crate::family::speakers::boxes) fn find(passage: &[Line], keys: &Keys) -> Option<Found> {
    let count = keys.options.boxes.len();
    let text = |piece: &Piece| passage[piece.span.line].slice(piece.span.range.clone());
    let is_statement = |piece: &Piece| reads(&text(piece).text, keys) || says_blank(&text(piece).text);
    let mut pieces = pieces(passage, keys);
    // The paragraph in which the last piece stopped in the middle of a statement.
    let mut unfinished = None;
    pieces.retain(|piece| {
        let is_wrapped = unfinished.take() == Some(piece.paragraph)
            && (text(piece).text.starts_with(char::is_lowercase) || !text(piece).text.contains(char::is_lowercase));
        let normal = keys.normal(&text(piece).text);
        let is_talk =
            WORDS.is_talk(&normal) || normal.ends_with(':') || super::order_in(&text(piece).text, keys).is_some();
        let is_kept = is_wrapped || (!WORDS.boxes.standing_rules.find(&normal) && (!is_talk || is_statement(piece)));
        unfinished =
            Some(piece.paragraph).filter(|_| is_kept && !ends_sentence(&text(piece).text) && !is_statement(piece));
        is_kept
    });
    // Text with nothing of the game in it may stand before or after the statements, if they are enough without it.
    let is_scenery =
        |piece: &&Piece| !WORDS.boxes.bearing.find(&keys.normal(&text(piece).text)) && !is_statement(piece);
    let start = pieces.iter().take_while(is_scenery).count();
    let end = pieces.len() - pieces[start..].iter().rev().take_while(is_scenery).count();
    let is_apart = |one: usize, other: usize| pieces[one].paragraph != pieces[other].paragraph;
    let has_enough = end - start >= count
        && ((start == 0 || is_apart(start - 1, start)) && (end == pieces.len() || is_apart(end - 1, end))
            || end - start == count);
    let mut pieces = if has_enough { &pieces[start..end] } else { &pieces[..] };

    let mut groups = by_box(pieces, count);
    let first_paragraph = pieces.chunk_by(|one, other| one.paragraph == other.paragraph).next()?;
    let is_square = groups
        .as_ref()
        .is_some_and(|groups| groups.iter().all(|group| group.len() == count && group.iter().all(is_statement)));
    if groups.is_none()
        && first_paragraph.len() == count
        && first_paragraph.len() < pieces.len()
        && pieces.len() > 2 * count
    {
        pieces = first_paragraph;
        groups = by_box(pieces, count);
    }
    let parts =
        |group: &[Piece]| group.iter().map(|piece| Part { text: text(piece), starts_item: false }).collect::<Vec<_>>();
    let boxes = match &groups {
        Some(groups) => groups.iter().map(|group| join_wrapped(&parts(group), keys)).collect(),
        None => join_wrapped(&parts(pieces), keys).map(|all| all.into_iter().map(|one| vec![one]).collect::<Vec<_>>()),
    };
    let mut found = Found::new(Evidence::Whole);
    for piece in pieces {
        found.claim(piece.span.clone());
        found.claim(Span { range: 0..piece.mark_end, ..piece.span.clone() });
    }
    let boxes = boxes.unwrap_or_else(|error| {
        found.diagnostics.push(error);
        vec![Vec::new(); count]
    });
    let all: Vec<_> = boxes.iter().flatten().collect();
    let is_like_statement = |text: &str| {
        reads(text, keys) || (text.len() < MAX_UNREAD_BYTES && WORDS.boxes.bearing.find(&keys.normal(text)))
    };
    let readable = all.iter().filter(|statement| is_like_statement(&statement.text)).count();
    if found.diagnostics.is_empty() && (boxes.len() < count || readable == 0 || 2 * readable + 1 < all.len()) {
        return None;
    }
    if boxes.len() > count || is_square {
        found.diagnostics.push(no_one_order(&all, is_square, keys));
    }
    if is_numbered_out_of_order(pieces, passage) {
        found.diagnostics.push(super::other_order(&text(&pieces[0]), keys));
    }
    found.account.assume(assumption(&WORDS.boxes.assumed.order, keys));
    for (index, statements) in boxes.into_iter().take(count).enumerate() {
        found.set((box_key(index), 0), Text { text: String::new(), place: text(&pieces[0]).place });
        statements.into_iter().for_each(|statement| found.set((box_key(index), 0), statement));
    }
    Some(found)
}

/// Whether the lines are numbered as in `3.`, `2.`, `1.`. Numbers that start again count each box's statements.
fn is_numbered_out_of_order(pieces: &[Piece], passage: &[Line]) -> bool {
    let number = |line: &[Piece]| {
        let mark = &passage[line[0].span.line].text()[..line[0].mark_end];
        mark.trim_matches(|other: char| !other.is_ascii_digit()).parse::<u32>().ok()
    };
    let numbers: Vec<_> = pieces.chunk_by(|one, other| one.span.line == other.span.line).filter_map(number).collect();
    !numbers.is_sorted() && numbers.iter().filter(|&&number| number == 1).count() < 2
}

/// The pieces as one group for each box, if there are just so many paragraphs, or lines or cells.
fn by_box(pieces: &[Piece], count: usize) -> Option<Vec<&[Piece]>> {
    let paragraphs: Vec<_> = pieces.chunk_by(|one, other| one.paragraph == other.paragraph).collect();
    let cells: Vec<_> = pieces.chunk_by(|one, other| one.cell == other.cell).collect();
    [paragraphs, cells].into_iter().find(|groups| groups.len() == count)
}

fn pieces(passage: &[Line], keys: &Keys) -> Vec<Piece> {
    let (mut pieces, mut paragraph, mut cell_count) = (Vec::new(), 0, 0);
    for (index, line) in passage.iter().enumerate() {
        paragraph += usize::from(line.is_gap());
        if pieces.len() > MAX_SENTENCES || (!pieces.is_empty() && is_working_heading(line)) {
            break;
        }
        let mut range = content(line);
        let mark = labels::of_statement(line.text(), range.clone()).filter(|&(number, _)| number > 0);
        let mark_end = mark.map_or(range.start, |(_, end)| end);
        match (mark, labelled(line.text(), range.clone())) {
            _ if line.kind != Kind::Words => continue,
            (Some((_, end)), _) => range.start = end,
            (None, Some((label, _))) if line.field(keys).is_some() || is_short_label(&line.text()[label.clone()]) => {
                continue;
            }
            (None, Some((_, value)))
                if !value.is_empty()
                    && reads(&line.text()[value.start..][..sentence_length(&line.text()[value.clone()])], keys) =>
            {
                range = value
            }
            _ => {}
        }
        for mut rest in line.cells().unwrap_or_else(|| vec![range]) {
            cell_count += 1;
            while !rest.is_empty() && pieces.len() <= MAX_SENTENCES {
                let end = rest.start + sentence_length(&line.text()[rest.clone()]);
                let range = trimmed(line.text(), rest.start..end);
                if !is_ornament(&line.text()[range.clone()]) {
                    pieces.push(Piece { span: Span { line: index, range }, mark_end, paragraph, cell: cell_count });
                }
                rest.start = end;
            }
        }
    }
    pieces
}

fn no_one_order(statements: &[&Text], is_square: bool, keys: &Keys) -> Diagnostic {
    let (first, container, count) = (&keys.options.boxes[0], &keys.options.container, keys.options.boxes.len());
    let mut error = Diagnostic::error("layout", format!("cannot tell which {container} each statement is on"))
        .pointing(statements[0], 0..statements[0].text.len(), "no statement has a label");
    if is_square {
        error = error.note(format!("each paragraph may be one {container}")).note("or each may be a whole puzzle");
    } else if statements.len().is_multiple_of(count) {
        error = error
            .note(format!(
                "they may go {container} by {container}, so that {first} also says \"{}\"",
                statements[1].text
            ))
            .note(format!("or row by row, so that it also says \"{}\"", statements[count].text));
    }
    error.help(format!("start the first statement of each {container} with its label, as in `{first}: …`"))
}
