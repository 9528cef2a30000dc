//! Questions with variables.

use std::sync::Arc;

use super::evaluation::{BYTES_PER_VALUE, Evaluation, MAX_BYTES, TOO_MANY};
use super::omissions::add_notes;
use super::rules::with_summary;
use super::{Inspection, Rules, UnknownNames};
use crate::base::diagnostic::{Diagnostic, Severity, nearest};
use crate::base::sorting::CompactSort;
use crate::logic::facts::Expr;
use crate::tools::datalog::{Origin, Program, Rule, Signature};

/// The relations by which rules report a puzzle. They may have any number of arguments.
const REPORTS: [&str; 2] = ["error", "warning"];

/// A goal and the rules that it may use, ready to be asked of any number of puzzles.
#[derive(Clone, Debug)]
pub struct Query {
    program: Program,
    goal: Arc<Rule>,
}

impl Query {
    /// Reads a goal, which is written as the body of a rule: `gems(W, B), not true_box(W, B)`.
    pub fn new(goal: &str, rules: &Rules) -> Result<Self, Diagnostic> {
        let mut program = (*rules.0).clone();
        let goal = program.add_goal(goal)?;
        Ok(Self { program, goal })
    }

    /// Its variables, in order of first appearance. `_` and those that stand only in a count are left out.
    pub fn variables(&self) -> Vec<String> {
        self.goal.reported()
    }
}

/// What a [`Query`] finds in one puzzle. Every row holds, even where some are missing.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Answer {
    /// The query's variables.
    pub variables: Vec<String>,
    /// Their values, in each way to meet the goal. Text has no quotation marks, and `w2` comes before `w10`.
    pub rows: Vec<Vec<String>>,
    /// Whether there are certainly no other rows.
    pub complete: bool,
    /// Sentences that say why there may be.
    pub notes: Vec<String>,
    /// Whether the cause is more than that some worlds or candidates have no names: a limit stopped the work, a `not`
    /// or a count could not be decided, or it is not known whether there is any row.
    pub is_cut_short: bool,
    /// Warnings about the goal and the rules, for this puzzle.
    pub warnings: Vec<Diagnostic>,
    /// The names that this puzzle does not have. A rule with such a relation in it derives nothing.
    pub unknown: UnknownNames,
}

impl Rules {
    /// Whether some rule derives `warning` or `error`.
    pub fn reports(&self) -> bool {
        self.0.rules.iter().any(|rule| REPORTS.contains(&&*rule.head.relation.name))
    }

    /// A warning for each rule whose head is nearly `warning` or `error`, and which no rule uses.
    pub(crate) fn mistyped_reports(&self) -> Vec<Diagnostic> {
        let rules = &self.0.rules;
        let is_used =
            |name: &str| rules.iter().flat_map(|rule| rule.atoms()).any(|(atom, _)| *atom.relation.name == *name);
        let mistyped = |rule: &Arc<Rule>| {
            let name = &*rule.head.relation.name;
            let meant = nearest(name, REPORTS).filter(|meant| *meant != name && !is_used(name))?;
            let warning = Diagnostic::warning("rules", format!("`{name}` is not reported, and no rule uses it"));
            Some(rule.point(warning, &rule.head.span, "").help(format!("did you mean `{meant}`?")))
        };
        rules.iter().filter_map(mistyped).collect()
    }
}

impl Inspection {
    /// Fails if one of the query's rules would add to a relation of the puzzle's own.
    pub fn query(&mut self, query: &Query) -> Result<Answer, Diagnostic> {
        let program = with_summary(&query.program, self.trace.speaker_noun.as_deref());
        let relation = &query.goal.head.relation;
        let evaluation = self.evaluate(program, std::slice::from_ref(relation), false)?;
        let (values, facts) = (&evaluation.model.values, evaluation.model.facts(relation));
        let mut bytes = 0;
        let fitting = facts.iter().take_while(|(tuple, _)| {
            bytes += tuple.iter().map(|&value| BYTES_PER_VALUE + values.bytes(value)).sum::<usize>();
            bytes <= MAX_BYTES
        });
        let row =
            |(tuple, _): &(Arc<[_]>, _)| tuple.iter().map(|&value| Expr::name(plain(&values.expr(value)))).collect();
        let mut rows: Vec<Vec<Expr>> = fitting.map(row).collect();
        rows.compact_sort();

        // A goal with no variables has only one row to find.
        let has_its_row = relation.arity == 0 && !rows.is_empty();
        let omissions = if has_its_row { Vec::new() } else { evaluation.omissions(relation) };
        let mut notes: Vec<_> = omissions.into_iter().map(|omission| omission.note).collect();
        let is_too_long = rows.len() < facts.len();
        add_notes(&mut notes, is_too_long.then(|| TOO_MANY.to_owned()));
        let Evaluation { model, stop, unknown, .. } = evaluation;
        let is_cut_short = rows.is_empty()
            || is_too_long
            || stop.is_some()
            || model.has_withheld
            || self.is_undecided()
            || self.untraced.is_some();
        Ok(Answer {
            variables: query.variables(),
            rows: rows.into_iter().map(|row| row.into_iter().map(|cell| cell.head).collect()).collect(),
            complete: notes.is_empty(),
            is_cut_short: is_cut_short && !notes.is_empty(),
            notes,
            warnings: model.warnings,
            unknown,
        })
    }

    /// A message for each `warning` and `error` that the inspection's own rules derive, and one if there may be more.
    pub(crate) fn reports(&mut self) -> Result<(Vec<Diagnostic>, UnknownNames), Diagnostic> {
        /// A rule that is true of every world of a large puzzle must not bury the other puzzles' findings.
        const MAX_REPORTS: usize = 100;
        let program = self.own_program();
        let heads = program.rules.iter().map(|rule| rule.head.relation.clone());
        let mut wanted: Vec<Signature> = heads.filter(|relation| REPORTS.contains(&&*relation.name)).collect();
        wanted.compact_sort();
        wanted.dedup();
        let evaluation = self.evaluate(program, &wanted, false)?;
        let (mut messages, mut notes) = (Vec::new(), Vec::new());
        let mut may_lack_error = false;
        for relation in &wanted {
            let mut facts: Vec<_> = evaluation.model.facts(relation).iter().collect();
            let count = facts.len();
            let values = &evaluation.model.values;
            facts.compact_sort_by(|(one, _), (other, _)| values.compare_all(one, other));
            for (tuple, origin) in facts.into_iter().take(MAX_REPORTS) {
                let words: Vec<_> = tuple.iter().map(|&value| plain(&values.expr(value))).collect();
                let text = if words.is_empty() { relation.name.to_string() } else { words.join(" ") };
                let report = if *relation.name == *"error" { Diagnostic::error } else { Diagnostic::warning };
                let mut message = report("rule", text);
                if let &Origin::Derived { rule, .. } = origin {
                    let rule = &evaluation.program.rules[rule];
                    message =
                        message.note(format!("by the rule at {}:{}", rule.file().map_or("", |file| file), rule.line));
                }
                messages.push(message);
            }
            if let Some(last) = messages.pop_if(|_| count > MAX_REPORTS) {
                messages.push(last.note(format!("the rules derive {} more like it", count - MAX_REPORTS)));
            }
            let omissions = evaluation.omissions(relation);
            may_lack_error |= *relation.name == *"error" && !omissions.is_empty();
            add_notes(&mut notes, omissions.into_iter().map(|omission| omission.note));
        }
        if !notes.is_empty() {
            let severity = if may_lack_error { Severity::Error } else { Severity::Warning };
            let mut message = Diagnostic::new(severity, "partial", "your rules could not be checked in full");
            message.notes = notes;
            messages.push(message);
        }
        for message in &mut messages {
            message.place = self.record.puzzle.place.clone();
        }
        messages.extend(evaluation.model.warnings);
        Ok((messages, evaluation.unknown))
    }
}

/// A value as it is printed, but for the quotation marks round text.
fn plain(value: &Expr) -> String {
    if value.is_quoted() { value.unescaped() } else { value.to_string() }
}
