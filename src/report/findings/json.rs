//! Results as JSON.

use std::io::{self, BufRead, Write};

use serde_json::json;

use super::{in_full, verdict};
use crate::tools::validate::Checked;

/// Writes a result as one line of JSON: the object of [`Outcome::json`](crate::Outcome::json), and then
/// `difficulty` if that was asked for.
pub fn write_json_line(checked: &Checked, out: &mut impl Write) -> io::Result<()> {
    let id = checked.puzzle().id.as_deref();
    let Some(outcome) = checked.outcome() else {
        let draft = json!({
            "id": id, "family": checked.family(), "verdict": verdict(checked), "answer": null, "candidates": [],
            "likely": null, "ok": true, "complete": false, "world_count": 0, "worlds": [], "worlds_left_out": 0,
            "diagnostics": [], "question": null, "understood": [], "set_aside": checked.record.account.set_aside,
        });
        return write_line(&draft, out);
    };
    let object = outcome.json(id, checked.is_ok());
    // Most results need no change, and are much faster to write without being made into a tree of values.
    if checked.diagnosis().is_none() && !checked.is_rated {
        return write_line(&object, out);
    }
    let mut object = json!(object);
    if checked.diagnosis().is_some() {
        let diagnostics: Vec<_> = checked.diagnostics().iter().map(|diagnostic| in_full(checked, diagnostic)).collect();
        object["diagnostics"] = json!(diagnostics);
    }
    if checked.is_rated {
        object["difficulty"] = json!(checked.difficulty());
    }
    write_line(&object, out)
}

/// Writes the `lines` of [`write_json_line`] as one list.
pub fn write_json_list(lines: impl BufRead, out: &mut impl Write) -> io::Result<()> {
    out.write_all(b"[")?;
    for (index, line) in lines.lines().enumerate() {
        let separator = if index == 0 { "" } else { "," };
        write!(out, "{separator}\n  {}", line?)?;
    }
    out.write_all(b"\n]\n")
}

fn write_line(value: &impl serde::Serialize, out: &mut impl Write) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    out.write_all(b"\n")
}
