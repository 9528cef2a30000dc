//! Game IDs of Haunted mazes, such as `4x4:2,4,3,cRLbRaRRbLLa,0,2,2,3,1,1,2,1,2,1,1,1,0,2,1,2`.

use std::ops::Range;

use super::check_size;
use crate::base::diagnostic::{Diagnostic, Text};
use crate::family::maze::{Cell, Maze};
use crate::input::sentences::trimmed;

const SHAPE: &str =
    "a game ID is WIDTHxHEIGHT:GHOSTS,VAMPIRES,ZOMBIES,GRID and then the counts, clockwise from the top left";

/// Whether a line is meant as a game ID, right or wrong.
pub(super) fn is_game_id(line: &str) -> bool {
    line.split_once([':', '#']).is_some_and(|(parameters, description)| {
        let has_grid = description.matches(',').count() > 3 && !description.contains(' ');
        size(parameters).is_some() && (parameters.contains(['x', '×']) || has_grid)
    })
}

/// Whether one word of a longer line is a game ID, or a link that carries one.
pub(super) fn is_whole(word: &str) -> bool {
    let id = in_link(&Text::new(word)).text;
    is_game_id(&id) && (id.matches(',').count() > 3 || id.len() < word.len())
}

/// What follows the `#` of a link to the game on the web, or else the text as it is.
fn in_link(text: &Text) -> Text {
    let Some((address, _)) = text.text.split_once('#').filter(|(address, _)| address.contains(['/', '.'])) else {
        return text.clone();
    };
    let id = text.slice(address.len() + 1..text.text.len());
    Text { text: percent_encoding::percent_decode_str(&id.text).decode_utf8_lossy().into_owned(), ..id }
}

/// The width and height in `7x7`, `7` or `7x7dt`.
fn size(parameters: &str) -> Option<(usize, usize)> {
    let sides =
        ["de", "dn", "dt"].iter().find_map(|difficulty| parameters.strip_suffix(difficulty)).unwrap_or(parameters);
    let (width, height) = sides.split_once(['x', '×']).unwrap_or((sides, sides));
    Some((width.parse().ok()?, height.parse().ok()?))
}

pub(crate) fn read(id: &Text) -> Result<Maze, Diagnostic> {
    let id = &in_link(id);
    let text = &id.text;
    let error = |message: String, range: Range<usize>| Diagnostic::error("maze", message).pointing(id, range, "");
    let colon = text.find([':', '#']).unwrap_or(text.len());
    let (width, height) = size(&text[..colon])
        .filter(|_| colon < text.len())
        .ok_or_else(|| error("this game ID does not start with a size and a colon".into(), 0..colon).help(SHAPE))?;
    if text[colon..].starts_with('#') {
        let help = "copy the ID from the game's Specific… menu, and not from Random Seed…";
        return Err(error("this is a random seed, and does not describe a maze".into(), colon..text.len()).help(help));
    }
    check_size(width, height).map_err(|error| error.pointing(id, 0..colon, ""))?;
    let mut end = colon;
    let fields = text[colon + 1..].split(',').map(|field| {
        end += field.len() + 1;
        trimmed(text, end - field.len()..end)
    });
    let fields: Vec<_> = fields.collect();
    let [ghosts, vampires, zombies, grid, counts @ ..] = &fields[..] else {
        return Err(error("this game ID ends before its grid".into(), colon..text.len()).help(SHAPE));
    };
    let number = |range: &Range<usize>| match &text[range.clone()] {
        "?" => Ok(None),
        field => field
            .parse()
            .map(Some)
            .map_err(|_| error(format!("expected a count, and found \"{field}\""), range.clone()).help(SHAPE)),
    };
    let totals = [number(ghosts)?, number(vampires)?, number(zombies)?];
    let cells = cells(id, grid.clone(), width * height)?;
    if counts.len() != 2 * (width + height) {
        let message = format!(
            "a {width}×{height} maze has {} edge counts, and this one has {}",
            2 * (width + height),
            counts.len()
        );
        return Err(
            error(message, (grid.end + 1).min(text.len())..text.len()).help("write `?` for a count that is not given")
        );
    }
    Ok(Maze {
        place: id.place.clone(),
        width,
        cells,
        totals,
        counts: counts.iter().map(number).collect::<Result<_, _>>()?,
    })
}

fn cells(id: &Text, grid: Range<usize>, expected: usize) -> Result<Vec<Cell>, Diagnostic> {
    let (mut cells, mut found) = (Vec::with_capacity(expected), 0);
    for (offset, letter) in id.text[grid.clone()].char_indices() {
        let (cell, run) = match letter {
            'a'..='z' => (Cell::Unknown, letter as usize - 'a' as usize + 1),
            'L' => (Cell::Falling, 1),
            'R' => (Cell::Rising, 1),
            'G' => (Cell::Ghost, 1),
            'V' => (Cell::Vampire, 1),
            'Z' => (Cell::Zombie, 1),
            _ => {
                let start = grid.start + offset;
                return Err(Diagnostic::error("maze", format!("\"{letter}\" means nothing in the grid of a game ID"))
                    .pointing(id, start..start + letter.len_utf8(), "")
                    .help("a to z are runs of empty cells, L and R are mirrors, and G, V and Z are monsters"));
            }
        };
        found += run;
        cells.resize(found.min(expected), cell);
    }
    if found != expected {
        let message = format!("this grid has {found} cells, and the maze's size calls for {expected}");
        return Err(Diagnostic::error("maze", message).pointing(id, grid, ""));
    }
    Ok(cells)
}
