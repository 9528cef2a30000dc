//! Reads the house rules of a project or of one puzzle, and refuses those that are unclear or that no world could meet.
//!
//! A rule stands over many puzzles, so it is tried on puzzles whose statements may be anything.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::parsed::{Line, ParsedDialogue, add_other_readings};
use super::{Dialogue, MAX_STATEMENTS, facts, size};
use crate::base::bounded::Bounded;
use crate::base::diagnostic::{Diagnostic, Text};
use crate::base::sorting::CompactSort;
use crate::family::{Context, Legend};
use crate::language::meaning::{Meaning, Node, Sort, Test};
use crate::language::phrasebook::reading::Parse;
use crate::language::phrasebook::{Phrasebook, SENTENCE};
use crate::language::scene::{Misfit, Rule, RuleSet, Source};
use crate::logic::program::{Label, Program};
use crate::solve::{Deadline, Proof, Prover, WORK_PER_SECOND};

/// The most house rules that a game or a puzzle has.
const MAX_HOUSE_RULES: usize = 32;
/// A budget of work, so that every machine accepts the same rules. Those that take more are accepted.
const TRIAL_BUDGET: Deadline = Deadline::after_work(WORK_PER_SECOND);
/// So many mixtures of 0 to 3 statements a speaker are tried, which is all of them for up to four speakers.
const MIXED_SHAPES: usize = 256;
/// About what a rule set takes, with the programs that it caches.
const BYTES_PER_RULE_SET: usize = 256 << 10;

/// The rule sets that have been read, by the scene's name, the cast and the words of the rules.
pub(crate) type RuleCache = Bounded<FxHashMap<Vec<String>, Arc<RuleSet>>>;

/// A house rule, with every meaning that a reader may give it.
struct Written<'a> {
    text: &'a Text,
    /// The first is its meaning, provided that the others agree with it.
    parses: Vec<Parse>,
}

/// All that is wrong with the house rules that a project gives a scene.
pub(super) fn check(book: &Arc<Phrasebook>, context: Context) -> Vec<Diagnostic> {
    Dialogue::new(book, None).under_rules(None, context).err().unwrap_or_default()
}

impl Dialogue {
    /// The dialogue under the puzzle's `own` house rules, or else the project's, or else the scene's default rules.
    pub(super) fn under_rules(mut self, own: Option<&[Text]>, context: Context) -> Result<Self, Vec<Diagnostic>> {
        let Some(texts) = own.or(self.scene().house_rules.as_deref()) else { return Ok(self) };
        let mut key = vec![self.scene().name.clone(), self.cast().join("\n")];
        key.extend(self.role_words.iter().map(|(role, word)| format!("{role}\n{word}")));
        key.extend(texts.iter().map(|text| text.text.clone()));
        let known = context.caches.house_rules.read().get(&key).cloned();
        self.house_rules = Some(match known {
            Some(rules) => rules,
            None => {
                let rules = Arc::new(self.read_house_rules(texts, context)?);
                context.caches.house_rules.keep(BYTES_PER_RULE_SET, |cache| {
                    cache.insert(key, rules.clone());
                });
                rules
            }
        });
        Ok(self)
    }

    fn read_house_rules(&self, texts: &[Text], context: Context) -> Result<RuleSet, Vec<Diagnostic>> {
        if let Some(extra) = texts.get(MAX_HOUSE_RULES) {
            let message = format!("this is past the limit of {MAX_HOUSE_RULES} house rules");
            return Err(vec![Diagnostic::error("limit", message).at(&extra.place)]);
        }
        let (mut written, mut errors) = (Vec::new(), Vec::new());
        for text in texts {
            match self.read_house_rule(text, context) {
                Ok(rule) => written.push(rule),
                Err(error) if shares_its_line(text, texts) => {
                    errors.push(
                        error.help("a list in brackets is cut at each comma, so put a rule that has one in quotes"),
                    );
                }
                Err(error) => errors.push(error),
            }
        }
        if !errors.is_empty() {
            return Err(errors);
        }
        let mut rules: Vec<_> =
            self.scene().rules.list.iter().filter(|rule| rule.source != Source::Default).cloned().collect();
        let trial = Trial::new(self, &rules, texts);
        trial.check_senses(&written, &context.chosen_readings(&self.book))?;
        // The cast of a story is known only with the story, whose verdict then shows a rule that cannot be met.
        if !self.scene().cast.is_empty() {
            trial.check_can_be_met(&written)?;
        }
        for Written { text, mut parses } in written {
            // Puzzles share what is cached, so it holds no one puzzle's place.
            rules.push(Rule::of_house(Text::new(&text.text), parses.swap_remove(0).meaning));
        }
        Ok(RuleSet::new(rules))
    }

    fn read_house_rule<'a>(&self, text: &'a Text, context: Context) -> Result<Written<'a>, Diagnostic> {
        let refuse = |why: &str, help: &str| {
            let error = Diagnostic::error("unreadable", "cannot use this house rule");
            Err(error.pointing(text, 0..text.text.len(), why).help(help))
        };
        let (book, lexicon) = (&self.book, self.lexicon());
        let chosen = context.chosen_readings(book);
        let mut parses = book.read(&text.text, lexicon, &chosen).map_err(|unread| {
            book.refusal(&unread, &text.text, lexicon, SENTENCE).diagnostic(text, "this house rule")
        })?;
        parses.retain(|parse| !parse.meaning.needs_speaker());
        if parses.is_empty() {
            return refuse("it refers to its speaker, but nobody says a rule", "name those that it speaks of");
        }
        let is_open = |name: &str| {
            book.words.is_listed("readings_open_in_rules", name)
                && context.settled.iter().all(|(settled, _)| settled != name)
        };
        add_other_readings(&mut parses, book, &chosen, is_open, |other| book.read(&text.text, lexicon, other).ok());
        for Parse { meaning, .. } in &parses {
            if let Some(Misfit { why, help }) = self.misfit(meaning) {
                return refuse(&why, &help);
            }
            if meaning.unknowable || looks_into_meanings(meaning) {
                let why = "a rule cannot be unknowable, or turn on what statements claim";
                return refuse(why, "speak of their truth, their place or their words");
            }
        }
        Ok(Written { text, parses })
    }
}

/// Whether the rule after it is on the same line, and starts as the rest of a sentence would.
fn shares_its_line(rule: &Text, rules: &[Text]) -> bool {
    let is_rest = |other: &Text| other.place.column > rule.place.column && other.text.starts_with(char::is_lowercase);
    rules.iter().any(|other| other.place.line == rule.place.line && is_rest(other))
}

fn looks_into_meanings(meaning: &Meaning) -> bool {
    let looks =
        |node: &Node| matches!(node, Node::Claims(..) | Node::Test(Test::TrueIfReplaced(..) | Test::Locates, ..));
    meaning.nodes.iter().any(looks)
}

/// A dialogue with the house rules for its premises, and statements that mean nothing and so may have any truth.
struct Trial(Dialogue);

impl Trial {
    fn new(dialogue: &Dialogue, kept_rules: &[Rule], texts: &[Text]) -> Self {
        Self(Dialogue {
            house_rules: Some(Arc::new(RuleSet::new(kept_rules.to_vec()))),
            premises: texts.to_vec(),
            unknowns: (0..dialogue.scene().unknowns.len()).collect(),
            ..dialogue.clone()
        })
    }

    /// Refuses each rule whose meanings disagree in some world that the clear rules allow.
    fn check_senses(&self, written: &[Written], chosen: &[u8]) -> Result<(), Vec<Diagnostic>> {
        let Self(dialogue) = self;
        let cast = dialogue.cast().len();
        let one_blank = (0..cast).map(|speaker| speaker.min(1)).collect();
        let is_clear = |label: &Label| {
            let mut unclear = (0..written.len()).filter(|&rule| written[rule].parses.len() > 1);
            unclear.all(|rule| dialogue.premise_label(rule) != *label)
        };
        for shape in [vec![1; cast], vec![2; cast], one_blank] {
            let (program, differences) = self.ground(&shape, written)?;
            let mut prover = Prover::new(&program, TRIAL_BUDGET);
            let clear: Vec<_> = prover.labels().filter(is_clear).collect();
            let mut errors = Vec::new();
            for difference in differences {
                let rule = &written[difference.line - shape.iter().sum::<usize>()];
                if !matches!(prover.ask(&clear, &[difference.differ]), Proof::Conflict) {
                    errors.push(self.two_senses(rule, difference.rival, chosen));
                }
            }
            errors.dedup_by(|one, other| one.place == other.place);
            if !errors.is_empty() {
                return Err(errors);
            }
        }
        // The trial's statements have no words, so it cannot tell whether two senses about wording agree.
        match written.iter().find(|rule| rule.parses.len() > 1 && rule.parses[0].meaning.depends_on_wording()) {
            Some(rule) => Err(vec![self.two_senses(rule, 1, chosen)]),
            None => Ok(()),
        }
    }

    fn two_senses(&self, rule: &Written, rival: usize, chosen: &[u8]) -> Diagnostic {
        self.0.two_readings(rule.text, [&rule.parses[0], &rule.parses[rival]], chosen)
    }

    /// Refuses rules that leave no world, however many statements each speaker makes.
    fn check_can_be_met(&self, written: &[Written]) -> Result<(), Vec<Diagnostic>> {
        let Self(dialogue) = self;
        // Whether such a rule holds is up to each puzzle's words, or to a number of statements that no trial may have.
        let is_up_to_puzzle = |meaning: &Meaning| {
            let counts_statements =
                meaning.finest_sort() > Sort::Speaker && !meaning.tests().any(Test::is_about_worlds);
            counts_statements || meaning.depends_on_wording()
        };
        let is_tried = |label: &Label| {
            let mut untried = (0..written.len()).filter(|&rule| is_up_to_puzzle(&written[rule].parses[0].meaning));
            untried.all(|rule| dialogue.premise_label(rule) != *label)
        };
        let mut first_conflict = None;
        for shape in shapes(dialogue.cast().len()) {
            let Ok((program, _)) = self.ground(&shape, written) else { return Ok(()) };
            let mut prover = Prover::new(&program, TRIAL_BUDGET);
            let tried: Vec<_> = prover.labels().filter(is_tried).collect();
            if !matches!(prover.ask(&tried, &[]), Proof::Conflict) {
                return Ok(());
            }
            first_conflict.get_or_insert_with(|| prover.minimal_conflict(&[], &tried, &[]).unwrap_or(tried));
        }
        Err(vec![self.unmet(first_conflict.unwrap_or_default())])
    }

    /// It points at the last of the rules that conflict, which is a house rule if any is.
    fn unmet(&self, mut conflict: Vec<Label>) -> Diagnostic {
        let Self(dialogue) = self;
        conflict.compact_sort();
        let last = conflict.pop().map(|label| dialogue.label_text(label)).unwrap_or_default();
        let why = if conflict.is_empty() { "it fails whatever is said" } else { "it cannot hold with the others" };
        let mut error =
            Diagnostic::error("config", "no world could meet this house rule").pointing(&last, 0..last.text.len(), why);
        for label in conflict {
            error = error.note(format!("it conflicts with \"{}\"", dialogue.label_text(label).text));
        }
        error.help("change the rule, or drop it")
    }

    /// `shape` is how many statements each speaker makes.
    fn ground(
        &self,
        shape: &[usize],
        written: &[Written],
    ) -> Result<(Program, Vec<facts::Difference>), Vec<Diagnostic>> {
        let mut dialogue = self.0.clone();
        let speakers = self.0.cast().ids().zip(shape).flat_map(|(speaker, &count)| std::iter::repeat_n(speaker, count));
        dialogue.statements = speakers.map(|speaker| (speaker, Text::default())).collect();
        let idle = |statement| Line { text: Text::default(), statement: Some(statement), parses: Vec::new() };
        let mut lines: Vec<_> = dialogue.statements.ids().map(idle).collect();
        for rule in written {
            let parses = rule.parses.iter().map(|parse| Parse::without_tree(parse.meaning.clone())).collect();
            lines.push(Line { text: rule.text.clone(), statement: None, parses });
        }
        let parsed = ParsedDialogue { lines, ..ParsedDialogue::default() };
        size::check(&dialogue, &parsed)?;
        Ok(facts::ground_constraints(&dialogue, &parsed, &dialogue.rules().list))
    }
}

/// How many statements each speaker may make, the likeliest first.
fn shapes(cast: usize) -> impl Iterator<Item = Vec<usize>> {
    let even = (1..=MAX_STATEMENTS).map(move |count| vec![count; cast]);
    // Each two bits of the number give one speaker's count. In a larger cast they come round again.
    let mixed = (0..MIXED_SHAPES).map(move |number| (0..cast).map(|speaker| number >> (speaker % 4 * 2) & 3).collect());
    let one_differs = (0..cast.min(8)).flat_map(move |odd_one| {
        (0..=4).map(move |count| (0..cast).map(|speaker| if speaker == odd_one { count } else { 1 }).collect())
    });
    even.chain(one_differs).chain(mixed)
}
