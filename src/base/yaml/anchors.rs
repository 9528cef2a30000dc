//! Makes an alias mean the latest anchor of its name, as YAML says.
//!
//! Once a name has been used for two anchors, serde_yaml gives some aliases the value of another anchor altogether. So
//! it is handed a text in which every anchor has a name of its own.

use std::mem::MaybeUninit;
use std::ops::Range;

use rustc_hash::FxHashMap;

/// A text with its anchors numbered.
pub(super) struct Renamed {
    pub text: String,
    /// In the order of the text.
    ends: Vec<NameEnd>,
}

/// The offsets at which the name of one anchor or alias ends.
struct NameEnd {
    renamed: usize,
    written: usize,
}

impl Renamed {
    /// None if no two anchors share a name.
    pub fn of(written: &str) -> Option<Self> {
        if !written.contains('*') || written.matches('&').nth(1).is_none() {
            return None;
        }
        let mut renamed = Self { text: String::new(), ends: Vec::new() };
        let mut latest: FxHashMap<&str, usize> = FxHashMap::default();
        let mut copied = 0;
        let mut has_repeat = false;
        for (number, token) in anchors_and_aliases(written).into_iter().enumerate() {
            let (sign, name) = written[token.clone()].split_at(1);
            if sign == "&" {
                has_repeat |= latest.insert(name, number).is_some();
            }
            renamed.text += &written[copied..token.start];
            renamed.text += sign;
            // An alias with no anchor takes its own number, which no anchor has, and so stays an error.
            renamed.text += &latest.get(name).unwrap_or(&number).to_string();
            renamed.ends.push(NameEnd { renamed: renamed.text.len(), written: token.end });
            copied = token.end;
        }
        renamed.text += &written[copied..];
        if has_repeat { Some(renamed) } else { None }
    }

    /// Where an offset in the new text stands in the text as written.
    pub fn written_offset(&self, offset: usize) -> usize {
        let earlier = &self.ends[..self.ends.partition_point(|end| end.renamed <= offset)];
        match earlier.last() {
            Some(end) => end.written + (offset - end.renamed),
            None => offset,
        }
    }
}

/// The bytes of each `&anchor` and `*alias`, up to the first syntax error. Only a scanner can tell these from the same
/// signs in text and comments, and this is the one inside serde_yaml.
fn anchors_and_aliases(text: &str) -> Vec<Range<usize>> {
    let mut found = Vec::new();
    let mut parser = MaybeUninit::<unsafe_libyaml::yaml_parser_t>::uninit();
    let mut token = MaybeUninit::<unsafe_libyaml::yaml_token_t>::uninit();
    let (parser, token) = (parser.as_mut_ptr(), token.as_mut_ptr());
    // SAFETY: the parser is initialised before it is used, never moves, and is deleted while `text` is still borrowed.
    // A token is read only after a scan has filled it, and is then deleted once.
    unsafe {
        assert!(unsafe_libyaml::yaml_parser_initialize(parser).ok, "a YAML scanner needs only memory to start");
        unsafe_libyaml::yaml_parser_set_encoding(parser, unsafe_libyaml::YAML_UTF8_ENCODING);
        unsafe_libyaml::yaml_parser_set_input_string(parser, text.as_ptr(), text.len() as u64);
        while unsafe_libyaml::yaml_parser_scan(parser, token).ok {
            let (kind, start, end) = ((*token).type_, (*token).start_mark.index, (*token).end_mark.index);
            unsafe_libyaml::yaml_token_delete(token);
            match kind {
                unsafe_libyaml::YAML_ANCHOR_TOKEN | unsafe_libyaml::YAML_ALIAS_TOKEN => {
                    found.push(start as usize..end as usize)
                }
                unsafe_libyaml::YAML_STREAM_END_TOKEN => break,
                _ => {}
            }
        }
        unsafe_libyaml::yaml_parser_delete(parser);
    }
    found
}
