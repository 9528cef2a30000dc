//! The limits on a YAML file, and a quick check of them before it is parsed.

use crate::base::diagnostic::Diagnostic;
use crate::base::locate::Locator;

/// The most that a file may hold, with its aliases expanded.
pub(crate) const MAX_BYTES: usize = 16 << 20;
/// Each value costs some hundred bytes of memory, however short it is.
const MAX_VALUES: usize = 2_000_000;
/// The most values that aliases may add to those that are written.
pub(super) const MAX_ALIASED_VALUES: usize = 500_000;
pub(super) const MAX_DEPTH: usize = 64;
/// Far above [`MAX_DEPTH`], because the estimate also counts brackets in unquoted text, which may never close.
const MAX_OPEN_BRACKETS: usize = 1000;

pub(crate) fn too_large() -> Diagnostic {
    Diagnostic::error("limit", "this YAML file is past the limit of 16 MB, with its aliases expanded")
        .help("split the file, or keep a large set as JSON Lines or CSV, which have no limit")
}

pub(super) fn too_deep() -> Diagnostic {
    Diagnostic::error("limit", format!("lists and maps are nested past the limit of {MAX_DEPTH} levels"))
}

/// Estimates how many values the text holds. serde_yaml parses a whole document before any visitor can stop it, in
/// time that grows with the square of the depth of brackets, so the worst files must be refused first.
pub(super) fn estimate_values(text: &str, locator: &Locator) -> Result<usize, Diagnostic> {
    let bytes = text.as_bytes();
    let mut values = 1;
    let mut depth = 0_usize;
    // Inside a quotation or a comment: the byte that ends it. The end of the line ends both.
    let mut skip_until = None;
    for (offset, &byte) in bytes.iter().enumerate() {
        if let Some(end) = skip_until {
            if byte == end || byte == b'\n' {
                skip_until = None;
            }
            continue;
        }
        let starts_token = || b"[{,: \n".contains(&bytes[offset - 1]);
        let ends_token = || bytes.get(offset + 1).is_none_or(u8::is_ascii_whitespace);
        match byte {
            b'"' | b'\'' if depth > 0 && starts_token() => skip_until = Some(byte),
            b'#' if depth > 0 && starts_token() => skip_until = Some(b'\n'),
            b'[' | b'{' => {
                depth += 1;
                values += 2;
            }
            b']' | b'}' => depth = depth.saturating_sub(1),
            b',' if depth > 0 => values += 2,
            b':' | b'?' if depth == 0 && ends_token() => values += 2,
            b'-' if ends_token() => values += 1,
            _ => {}
        }
        if depth > MAX_OPEN_BRACKETS {
            return Err(too_deep().at(&locator.place(offset)));
        }
        if values > MAX_VALUES {
            let message = "this YAML file is past the limit of two million values".to_owned();
            return Err(Diagnostic { message, ..too_large() }.at(&locator.place(offset)));
        }
    }
    Ok(values)
}
