//! A file of replies: JSON Lines of `id` and `reply`.

use std::io::BufRead;

use serde::Deserialize;
use serde_json::Value;

use super::decode::{self, Decoded, Line};
use super::{MAX_RECORD_BYTES, record_too_long, unreadable_file};
use crate::base::diagnostic::{Diagnostic, Place};

const EXAMPLE: &str =
    r#"write one object a line, such as {"id": "7", "reply": "Answer: blue"}, with no NaN or half of a surrogate pair"#;

pub(crate) struct Reply {
    pub id: String,
    pub text: String,
    pub place: Place,
}

/// Any other key is the user's own.
#[derive(Deserialize)]
#[serde(expecting = "an object")]
struct Written {
    id: Value,
    reply: Value,
}

/// Each line as a reply, or why it is none. Fails if the file cannot be read to its end.
pub(crate) fn read(name: &str, input: impl BufRead) -> Result<Vec<Result<Reply, Diagnostic>>, Diagnostic> {
    let mut place = Place { file: Some(name.into()), ..Place::default() };
    let mut input = Decoded::new(input).map_err(|error| unreadable_file(error).at(&place))?;
    let (mut replies, mut bytes) = (Vec::new(), Vec::new());
    loop {
        bytes.clear();
        place.line += 1;
        match input.line(&mut bytes, MAX_RECORD_BYTES).map_err(|error| unreadable_file(error).at(&place))? {
            Line::EndOfFile => return Ok(replies),
            Line::TooLong => replies.push(Err(record_too_long("line").at(&place))),
            Line::Read if bytes.trim_ascii().is_empty() => {}
            Line::Read => replies.push(reply(&decode::text(&bytes), &place)),
        }
    }
}

fn reply(line: &str, place: &Place) -> Result<Reply, Diagnostic> {
    let error = |cause: &str| Diagnostic::error("reply", format!("this is no reply: {cause}")).at(place).help(EXAMPLE);
    let written: Written = serde_json::from_str(line)
        .map_err(|cause| error(cause.to_string().split(" at line ").next().unwrap_or_default()))?;
    // A data frame turns ids and replies that look like numbers into numbers, and missing text into null.
    let as_text = |value: Value, key: &str| match value {
        Value::String(text) => Ok(text),
        Value::Number(number) => Ok(number.to_string()),
        Value::Null if key == "reply" => Ok(String::new()),
        _ => Err(error(&format!("its `{key}` is not text"))),
    };
    let id = as_text(written.id, "id")?.trim().to_owned();
    Ok(Reply { id, text: as_text(written.reply, "reply")?, place: place.clone() })
}
