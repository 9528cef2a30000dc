//! Bytes as people save them, turned into UTF-8 with `\n` at the end of each line.

use std::borrow::Cow;
use std::io::{self, BufRead, Read};

use encoding_rs::{Decoder, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// How much is read ahead to tell the encoding and the format.
const HEAD_BYTES: usize = 1 << 16;
const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

/// A stream without UTF-16 or carriage returns. Windows-1252 is told from UTF-8 later, a line at a time, by [`text`].
pub(super) struct Decoded<R> {
    input: R,
    utf16: Option<Decoder>,
    buffer: Vec<u8>,
    consumed: usize,
    after_return: bool,
}

/// What [`Decoded::line`] found.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Line {
    Read,
    /// It was passed over.
    TooLong,
    EndOfFile,
}

impl<R: BufRead> Decoded<R> {
    pub fn new(mut input: R) -> io::Result<Self> {
        let mut head = Vec::new();
        input.by_ref().take(HEAD_BYTES as u64).read_to_end(&mut head)?;
        let encoding = match head[..] {
            [0xff, 0xfe, 0, 0, ..] | [0, 0, 0xfe, 0xff, ..] => {
                return Err(io::Error::other("it is in UTF-32; save it as UTF-8"));
            }
            [0xff, 0xfe, ..] | [1..=127, 0, 1..=127, 0, ..] => Some(UTF_16LE),
            [0xfe, 0xff, ..] | [0, 1..=127, 0, 1..=127, ..] => Some(UTF_16BE),
            _ => None,
        };
        let utf16 = encoding.map(|encoding| encoding.new_decoder_with_bom_removal());
        let mut decoded = Self { input, utf16, buffer: Vec::new(), consumed: 0, after_return: false };
        let head = head.strip_prefix(BYTE_ORDER_MARK).unwrap_or(&head);
        convert(head, &mut decoded.utf16, &mut decoded.after_return, &mut decoded.buffer);
        Ok(decoded)
    }

    /// The start of the text, before any of it is read.
    pub fn head(&self) -> Cow<'_, str> {
        String::from_utf8_lossy(&self.buffer)
    }

    /// Appends the next line, without its end, unless it is longer than `limit`.
    pub fn line(&mut self, into: &mut Vec<u8>, limit: usize) -> io::Result<Line> {
        let start = into.len();
        if self.by_ref().take(limit as u64 + 1).read_until(b'\n', into)? == 0 {
            return Ok(Line::EndOfFile);
        }
        into.pop_if(|last| *last == b'\n');
        if into.len() - start > limit {
            into.truncate(start);
            self.skip_until(b'\n')?;
            return Ok(Line::TooLong);
        }
        Ok(Line::Read)
    }

    /// All the text, unless it is longer than `limit`.
    pub fn whole(self, limit: usize) -> io::Result<Option<String>> {
        let mut bytes = Vec::new();
        if self.take(limit as u64 + 1).read_to_end(&mut bytes)? > limit {
            return Ok(None);
        }
        let by_line = |bytes: &[u8]| bytes.split_inclusive(|&byte| byte == b'\n').map(text).collect();
        Ok(Some(String::from_utf8(bytes).unwrap_or_else(|error| by_line(error.as_bytes()))))
    }
}

/// One line as text: UTF-8 if it can be, and otherwise Windows-1252.
pub(super) fn text(line: &[u8]) -> Cow<'_, str> {
    // Files that were joined end to end have a mark at the start of each.
    let line = line.strip_prefix(BYTE_ORDER_MARK).unwrap_or(line);
    str::from_utf8(line).map_or_else(|_| WINDOWS_1252.decode_without_bom_handling(line).0, Cow::Borrowed)
}

fn convert(bytes: &[u8], utf16: &mut Option<Decoder>, after_return: &mut bool, into: &mut Vec<u8>) {
    into.clear();
    match utf16 {
        Some(decoder) => {
            into.resize(decoder.max_utf8_buffer_length(bytes.len()).unwrap_or_default(), 0);
            let (_, _, written, _) = decoder.decode_to_utf8(bytes, into, false);
            into.truncate(written);
        }
        None => into.extend_from_slice(bytes),
    }
    if *after_return || into.contains(&b'\r') {
        into.retain_mut(|byte| {
            let is_second_half = *after_return && *byte == b'\n';
            *after_return = *byte == b'\r';
            if *after_return {
                *byte = b'\n';
            }
            !is_second_half
        });
    }
}

impl<R: BufRead> BufRead for Decoded<R> {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        while self.consumed == self.buffer.len() {
            let bytes = self.input.fill_buf()?;
            let count = bytes.len().min(HEAD_BYTES);
            if count == 0 {
                break;
            }
            convert(&bytes[..count], &mut self.utf16, &mut self.after_return, &mut self.buffer);
            self.input.consume(count);
            self.consumed = 0;
        }
        Ok(&self.buffer[self.consumed..])
    }

    fn consume(&mut self, count: usize) {
        self.consumed += count;
    }
}

impl<R: BufRead> Read for Decoded<R> {
    fn read(&mut self, into: &mut [u8]) -> io::Result<usize> {
        let count = self.fill_buf()?.read(into)?;
        self.consume(count);
        Ok(count)
    }
}
