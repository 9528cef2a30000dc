//! Small pieces of English that reports share.

/// "1 world", "3 worlds".
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// "a", "a and b", "a, b and c".
pub(crate) fn joined(items: impl IntoIterator<Item = String>, conjunction: &str) -> String {
    let mut items: Vec<_> = items.into_iter().collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} {conjunction} {last}", items.join(", ")) }
}

/// A clause with a capital letter and a full stop.
pub(crate) fn sentence(clause: &str) -> String {
    let (first, rest) = clause.split_at(clause.ceil_char_boundary(1));
    format!("{}{rest}.", first.to_uppercase())
}

/// The items of a list as people type it: `a, b and c`, `a; b` or `["a", "b"]`.
pub(crate) fn list_items(text: &str) -> impl Iterator<Item = &str> {
    let items = text.split([',', ';', '&', '+', '\n']).flat_map(|item| item.split(" and "));
    items.map(|item| item.trim_matches([' ', '\r', '[', ']', '"', '\'', '.'])).filter(|item| !item.is_empty())
}
