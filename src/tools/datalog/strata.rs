//! Orders rules so that a relation is finished before any rule denies it or counts it.

use std::collections::BTreeMap;

use petgraph::algo::kosaraju_scc;
use petgraph::graph::{DiGraph, NodeIndex};
use petgraph::visit::Dfs;

use super::syntax::{Program, Signature};
use crate::base::diagnostic::Diagnostic;

/// Each relation that rules define, with the indices of those rules and an edge to each such relation that they use.
struct Dependencies<'p> {
    graph: DiGraph<Vec<usize>, ()>,
    nodes: BTreeMap<&'p Signature, NodeIndex>,
}

impl Program {
    /// The indices of the rules that some relations need. Rules that need one another form a group, and each group comes
    /// after all that it needs.
    pub fn strata(&self, wanted: &[Signature]) -> Vec<Vec<usize>> {
        let Dependencies { graph, nodes } = self.dependencies();
        let mut search = Dfs::empty(&graph);
        search.stack.extend(wanted.iter().filter_map(|relation| nodes.get(relation)));
        while search.next(&graph).is_some() {}
        let needed = kosaraju_scc(&graph).into_iter().filter(|group| search.discovered[group[0].index()]);
        needed.map(|group| group.iter().flat_map(|&node| &graph[node]).copied().collect()).collect()
    }

    pub(super) fn check_strata(&self) -> Result<(), Diagnostic> {
        let Dependencies { graph, nodes } = self.dependencies();
        let mut groups = vec![0; graph.node_count()];
        for (index, group) in kosaraju_scc(&graph).into_iter().enumerate() {
            group.into_iter().for_each(|node| groups[node.index()] = index);
        }
        let group_of = |relation: &Signature| nodes.get(relation).map(|node| groups[node.index()]);
        for rule in &self.rules {
            let head = &rule.head.relation;
            for (atom, is_plain) in rule.atoms() {
                if !is_plain && group_of(&atom.relation) == group_of(head) {
                    let message = format!("`{}` depends on itself through `not` or a count", head.name);
                    let label = format!("this cannot be settled before `{}` is", head.name);
                    let error = rule.point(Diagnostic::error("recursion", message), &atom.span, &label);
                    return Err(error.help("deny or count only what does not depend on the rule's own head"));
                }
            }
        }
        Ok(())
    }

    fn dependencies(&self) -> Dependencies<'_> {
        let mut graph = DiGraph::<Vec<usize>, ()>::new();
        let mut nodes = BTreeMap::new();
        for (index, rule) in self.rules.iter().enumerate() {
            let node = *nodes.entry(&rule.head.relation).or_insert_with(|| graph.add_node(Vec::new()));
            graph[node].push(index);
        }
        for rule in &self.rules {
            for &used in rule.atoms().filter_map(|(atom, _)| nodes.get(&atom.relation)) {
                graph.add_edge(nodes[&rule.head.relation], used, ());
            }
        }
        Dependencies { graph, nodes }
    }
}
