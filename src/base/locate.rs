//! Turns byte offsets into lines and columns.

use crate::base::diagnostic::Place;

/// Characters are counted once for each so many bytes, which bounds what a look-up has to count.
const STRIDE: usize = 256;

/// An index of one text. A look-up costs the same however long the line is.
pub(crate) struct Locator<'a> {
    text: &'a str,
    /// Where the text's first character stands.
    origin: Place,
    /// Where each line after the first starts.
    line_starts: Vec<usize>,
    /// How many characters come before each multiple of `STRIDE`; empty when every character is one byte.
    characters: Vec<usize>,
}

impl<'a> Locator<'a> {
    pub fn new(text: &'a str, origin: Place) -> Self {
        let line_starts = memchr::memchr_iter(b'\n', text.as_bytes()).map(|offset| offset + 1).collect();
        let mut characters = Vec::new();
        if !text.is_ascii() {
            characters.push(0);
            for chunk in text.as_bytes().chunks(STRIDE) {
                characters.push(characters[characters.len() - 1] + count_characters(chunk));
            }
        }
        Self { text, origin, line_starts, characters }
    }

    pub fn place(&self, offset: usize) -> Place {
        let offset = offset.min(self.text.len());
        let line = self.line_starts.partition_point(|&start| start <= offset);
        let start = if line == 0 { 0 } else { self.line_starts[line - 1] };
        let first_column = if line == 0 { self.origin.column } else { 1 };
        let column = self.characters_before(offset) - self.characters_before(start);
        Place {
            file: self.origin.file.clone(),
            line: self.origin.line.saturating_add(line as u32),
            column: first_column + column as u32,
            cell: None,
        }
    }

    /// The offset of a line and a column in characters, both from 1.
    pub fn offset(&self, line: usize, column: usize) -> usize {
        let start = if line < 2 { 0 } else { self.line_starts.get(line - 2).copied().unwrap_or(self.text.len()) };
        let wanted = self.characters_before(start) + column.saturating_sub(1);
        if self.characters.is_empty() {
            return wanted.min(self.text.len());
        }
        let stride = self.characters.partition_point(|&before| before <= wanted) - 1;
        let mut starts = (stride * STRIDE..self.text.len()).filter(|&offset| self.text.is_char_boundary(offset));
        starts.nth(wanted - self.characters[stride]).unwrap_or(self.text.len())
    }

    /// The offset of a slice that was borrowed from the text.
    pub fn offset_of(&self, part: &str) -> Option<usize> {
        (part.as_ptr() as usize).checked_sub(self.text.as_ptr() as usize).filter(|&offset| offset <= self.text.len())
    }

    fn characters_before(&self, offset: usize) -> usize {
        let Some(before_stride) = self.characters.get(offset / STRIDE) else { return offset };
        let stride_start = offset - offset % STRIDE;
        before_stride + count_characters(&self.text.as_bytes()[stride_start..offset])
    }
}

/// Counts the bytes that start a character in UTF-8, so a slice may cut one in two.
fn count_characters(bytes: &[u8]) -> usize {
    bytes.iter().filter(|&&byte| byte & 0xc0 != 0x80).count()
}
