//! A fact's derivation, as a tree.

use rustc_hash::FxHashSet;
use serde::Serialize;

use super::Inspection;
use super::depth::Depth;
use super::failing::Failure;
use super::omissions::add_notes;
use super::screen::Screen;
use crate::base::diagnostic::Diagnostic;
use crate::base::sorting::CompactSort;
use crate::logic::facts::Expr;
use crate::logic::facts::table::{BuiltIn, Id, Premise, Reason, Source, Step};

/// A tree goes no deeper, which keeps its JSON within what common parsers accept.
const MAX_DEPTH: usize = 48;
/// Nor does it give the premises of more facts than this.
const MAX_DERIVED: usize = 20_000;

/// How much of a derivation to give.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Detail {
    /// The premises that matter most.
    #[default]
    Brief,
    /// Every premise, down to a depth of 48.
    Full,
    /// As many of those that matter most as fit on a screen.
    Screen,
}

/// Why a fact holds, or why it does not.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Why {
    /// The fact that is derived, or else the pattern that no fact fits.
    pub fact: String,
    /// Whether some fact fits what was asked about.
    pub holds: bool,
    /// How many facts fit. The first is the one that is derived.
    pub matches: usize,
    /// How it is derived, if it holds.
    pub derivation: Option<Derivation>,
    /// If it does not hold, what stops each rule that could derive it.
    pub failures: Vec<Failure>,
    /// If it does not hold, the nearest facts that do.
    pub instead: Vec<Derivation>,
    /// False if other facts that fit may be left out. Then it is not known that none holds.
    pub complete: bool,
    /// Sentences about what is left out.
    pub notes: Vec<String>,
    /// With [`Detail::Screen`], the puzzle's words that the folded parts of the derivation rest on.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub words: Vec<Derivation>,
    /// Warnings about the user's rules.
    #[serde(skip)]
    pub warnings: Vec<Diagnostic>,
}

/// A fact, with the rule that derives it and that rule's premises.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Derivation {
    /// The fact as it is printed.
    pub fact: String,
    /// False for a premise which says that no fact fits the pattern in `fact`. Such a premise has no rule.
    pub holds: bool,
    /// Words to show beside the fact.
    pub note: Option<String>,
    /// The rule's name.
    pub rule: Option<&'static str>,
    /// What the rule is for, in a sentence.
    pub intent: Option<&'static str>,
    /// Where the rule, the phrase or the puzzle's words are written.
    pub place: Option<Source>,
    /// What the fact rests on.
    pub premises: Vec<Derivation>,
    /// Why its premises are left out, if they are.
    pub folded: Option<Fold>,
    /// The rule as it is written, if it is one of the user's or of the summary.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rule_text: Option<String>,
    /// With [`Detail::Screen`], how many of its premises are not shown beside the others.
    #[serde(skip)]
    pub more: usize,
}

/// Why a [`Derivation`] is given without its premises.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Fold {
    /// The tree has derived the fact already.
    Above,
    /// They are beside the point, or too deep. Ask why the fact holds to see them.
    Aside,
}

/// What is kept while the trees of one answer are made.
struct Trees {
    detail: Detail,
    /// The facts whose premises have been given.
    derived: FxHashSet<Id>,
    /// What there is room for, if the tree is to fit on a screen.
    screen: Option<Screen>,
}

impl Inspection {
    /// Derives a fact, or the first that fits a pattern in which `_` stands for any argument.
    ///
    /// Fails if the text cannot be read, or has a name that this puzzle does not have.
    pub fn why(&mut self, fact: &str, detail: Detail) -> Result<Why, Diagnostic> {
        let pattern = self.pattern(fact)?;
        self.deepen(Depth::Runs);
        let warnings = self.derive_for(std::slice::from_ref(&pattern))?;
        let mut notes = self.notes_on(&pattern);
        let matching = match self.trace.table.id(&pattern) {
            Some(exact) => vec![exact],
            None => self.trace.table.matching(&pattern),
        };
        if matching.first().is_some_and(|&first| *self.trace.table.fact(first) == pattern) {
            notes.clear();
        }
        let complete = notes.is_empty();
        add_notes(&mut notes, self.runs_left_out());
        let mut why = Why {
            fact: pattern.to_string(),
            holds: !matching.is_empty(),
            matches: matching.len(),
            derivation: None,
            failures: Vec::new(),
            instead: Vec::new(),
            complete,
            notes,
            words: Vec::new(),
            warnings,
        };
        let mut trees = Trees { detail, derived: FxHashSet::default(), screen: None };
        match matching.first() {
            Some(&first) => {
                let derivation = self.derive_whole(first, &mut trees, &mut why);
                why.fact.clone_from(&derivation.fact);
                why.derivation = Some(derivation);
            }
            None => self.add_why_not(&pattern, &mut trees, &mut why)?,
        }
        Ok(why)
    }

    fn add_why_not(&mut self, pattern: &Expr, trees: &mut Trees, why: &mut Why) -> Result<(), Diagnostic> {
        self.check_values(pattern)?;
        // With facts left out, a clause would be blamed for what is only missing.
        if why.complete {
            why.failures = self.failures(pattern);
            why.failures.extend(self.evaluated_failures(pattern));
        }
        for (rank, id) in self.nearest(pattern).into_iter().enumerate() {
            // The rules' failures are the answer where there are any. Otherwise the nearest fact is.
            let is_the_answer = rank == 0 && why.failures.is_empty();
            let is_whole = is_the_answer || trees.detail == Detail::Full;
            let nearest = if is_whole { self.derive_whole(id, trees, why) } else { self.derive(id, 0, trees) };
            why.instead.push(nearest);
        }
        // Single lines go first, where a long tree does not push them out of sight.
        why.instead.compact_sort_by_key(|nearest| !nearest.premises.is_empty());
        Ok(())
    }

    /// The tree of a fact, as far down as it is to go. It adds to `why` the words that a screen has no room to reach.
    fn derive_whole(&mut self, id: Id, trees: &mut Trees, why: &mut Why) -> Derivation {
        if trees.detail == Detail::Screen {
            let screen = self.screen(id);
            why.notes.extend(screen.has_more_words.then(|| "It rests on more of the puzzle's words too.".to_owned()));
            why.words.extend(screen.words.iter().map(|&text| self.derive(text, 0, trees)));
            trees.screen = Some(screen);
        }
        self.derive(id, MAX_DEPTH, trees)
    }

    pub(super) fn step(&mut self, id: Id) -> Step {
        let row = &self.trace.table.rows[id];
        match &row.reason {
            Reason::Step(step) => step.clone(),
            &Reason::InWorld(reason) => self.worlds.step(&mut self.trace.table, reason),
            Reason::Evaluated => self.evaluated_step(id),
            Reason::Input | Reason::Pending => {
                debug_assert!(matches!(row.reason, Reason::Input), "the replay did not derive {}", row.fact);
                match self.trace.table.origin_of(&row.fact) {
                    Some(origin) => Step::built_in(BuiltIn::LaidOut, [Premise::Main(origin)]),
                    None => Step::built_in(BuiltIn::LaidOut, []).at(&self.record.puzzle.place),
                }
            }
        }
    }

    /// The tree of a fact, with up to `depth` levels of premises.
    fn derive(&mut self, id: Id, depth: usize, trees: &mut Trees) -> Derivation {
        let mut step = self.step(id);
        let is_brief = trees.detail != Detail::Full;
        if is_brief {
            step.premises.retain(|premise| !matches!(premise, Premise::Detail(_)));
        }
        let mut more = 0;
        let mut has_room = depth > 0 && trees.derived.len() < MAX_DERIVED;
        match trees.screen.as_ref().map(|screen| screen.opened.get(&id)) {
            Some(Some(opened)) => (step.premises, more) = (opened.premises.clone(), opened.more),
            Some(None) => has_room = false,
            None => {}
        }
        let folded = if step.premises.is_empty() {
            None
        } else if trees.derived.contains(&id) {
            Some(Fold::Above)
        } else if !has_room {
            Some(Fold::Aside)
        } else {
            None
        };
        let mut premises = Vec::new();
        if folded.is_none() {
            trees.derived.insert(id);
            for premise in step.premises {
                premises.push(match premise {
                    Premise::Absent(pattern) => absence(&pattern),
                    Premise::Aside(id) if is_brief => self.derive(id, 0, trees),
                    Premise::Main(id) | Premise::Aside(id) | Premise::Detail(id) => self.derive(id, depth - 1, trees),
                });
            }
        }
        let row = &self.trace.table.rows[id];
        let (rule, intent) = step.inference.name_and_intent();
        Derivation {
            fact: row.fact.to_string(),
            holds: true,
            note: self.note(id),
            rule: Some(rule),
            intent: Some(intent),
            place: step.source,
            more: if folded.is_none() { more } else { 0 },
            premises,
            folded,
            rule_text: self.evaluated_rule(id).map(|rule| rule.text()),
        }
    }
}

/// The premise that no fact fits a pattern.
fn absence(pattern: &Expr) -> Derivation {
    Derivation {
        fact: pattern.to_string(),
        holds: false,
        note: None,
        rule: None,
        intent: None,
        place: None,
        premises: Vec::new(),
        folded: None,
        rule_text: None,
        more: 0,
    }
}
