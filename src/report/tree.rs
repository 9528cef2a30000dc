//! The one tree printer.

/// Every node from the top down, each with the lines that join it to its parent, such as `│ └ `.
pub(crate) fn outline<Node>(root: &Node, children: fn(&Node) -> &[Node]) -> Vec<(String, &Node)> {
    let mut rows = vec![(String::new(), root)];
    add_below(root, children, "", &mut rows);
    rows
}

fn add_below<'a, Node>(
    node: &'a Node,
    children: fn(&Node) -> &[Node],
    margin: &str,
    rows: &mut Vec<(String, &'a Node)>,
) {
    let below = children(node);
    for (index, child) in below.iter().enumerate() {
        let (joint, indent) = if index + 1 == below.len() { ("└ ", "  ") } else { ("├ ", "│ ") };
        rows.push((format!("{margin}{joint}"), child));
        add_below(child, children, &format!("{margin}{indent}"), rows);
    }
}
