//! Bytes as people save them, turned into UTF-8 with `\n` at the end of each line.
//!
//! encoding_rs_io does the decoding. No crate guesses an encoding here, since a guess from the start of a file would
//! garble a long set whose first curly quote comes late, or one that was joined from files in two encodings.

use std::borrow::Cow;
use std::io::{self, BufRead, BufReader, Chain, Cursor, Read};

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};
use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

/// How much is read ahead to tell the format.
const HEAD_BYTES: usize = 1 << 16;
const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

/// A stream with the bytes that were read ahead put back before it.
type Rewound<R> = Chain<Cursor<Vec<u8>>, R>;
type Utf8<R> = LineFeeds<DecodeReaderBytes<Rewound<R>, Vec<u8>>>;

/// A stream without UTF-16 or carriage returns. Windows-1252 is told from UTF-8 later, a line at a time, by [`text`].
pub(super) struct Decoded<R> {
    lines: Rewound<BufReader<Utf8<R>>>,
    pub has_byte_order_mark: bool,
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
    pub fn new(input: R) -> io::Result<Self> {
        let input = read_ahead(input, 4)?;
        let encoding = unmarked_encoding(input.get_ref().0.get_ref())?;
        let has_byte_order_mark = Encoding::for_bom(input.get_ref().0.get_ref()).is_some();
        let decoder =
            DecodeReaderBytesBuilder::new().encoding(encoding).utf8_passthru(true).strip_bom(true).build(input);
        let lines = BufReader::with_capacity(HEAD_BYTES, LineFeeds { input: decoder, after_return: false });
        Ok(Self { lines: read_ahead(lines, HEAD_BYTES)?, has_byte_order_mark })
    }

    /// The start of the text.
    pub fn head(&self) -> Cow<'_, str> {
        String::from_utf8_lossy(self.lines.get_ref().0.get_ref())
    }

    /// Appends the next line, without its end, unless it is longer than `limit`.
    pub fn line(&mut self, into: &mut Vec<u8>, limit: usize) -> io::Result<Line> {
        let start = into.len();
        if self.lines.by_ref().take(limit as u64 + 1).read_until(b'\n', into)? == 0 {
            return Ok(Line::EndOfFile);
        }
        into.pop_if(|last| *last == b'\n');
        if into.len() - start > limit {
            into.truncate(start);
            self.lines.skip_until(b'\n')?;
            return Ok(Line::TooLong);
        }
        Ok(Line::Read)
    }

    /// All the text, unless it is longer than `limit`.
    pub fn whole(self, limit: usize) -> io::Result<Option<String>> {
        let mut bytes = Vec::new();
        if self.lines.take(limit as u64 + 1).read_to_end(&mut bytes)? > limit {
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

pub(super) fn read_ahead<R: Read>(mut input: R, count: usize) -> io::Result<Rewound<R>> {
    let mut head = Vec::new();
    input.by_ref().take(count as u64).read_to_end(&mut head)?;
    Ok(Cursor::new(head).chain(input))
}

/// The decoder knows UTF-16 by its byte-order mark alone, and would take UTF-32's mark for that one.
fn unmarked_encoding(start: &[u8]) -> io::Result<Option<&'static Encoding>> {
    match start {
        [0xff, 0xfe, 0, 0] | [0, 0, 0xfe, 0xff] => Err(io::Error::other("it is in UTF-32; save it as UTF-8")),
        [1..=127, 0, 1..=127, 0] => Ok(Some(UTF_16LE)),
        [0, 1..=127, 0, 1..=127] => Ok(Some(UTF_16BE)),
        _ => Ok(None),
    }
}

/// Turns `\r\n`, and `\r` alone, into `\n`.
struct LineFeeds<R> {
    input: R,
    after_return: bool,
}

impl<R: Read> Read for LineFeeds<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            let count = self.input.read(buffer)?;
            if count == 0 || !self.after_return && !buffer[..count].contains(&b'\r') {
                return Ok(count);
            }
            let mut kept = 0;
            for index in 0..count {
                let byte = buffer[index];
                if !(self.after_return && byte == b'\n') {
                    buffer[kept] = if byte == b'\r' { b'\n' } else { byte };
                    kept += 1;
                }
                self.after_return = byte == b'\r';
            }
            // Giving no bytes would say that the file has ended.
            if kept > 0 {
                return Ok(kept);
            }
        }
    }
}
