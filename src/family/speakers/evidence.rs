//! Reads the evidence for each statement off the gates that the rules derived for it.
//!
//! Nothing here decides a truth. It only finds which of the rules' answers a player would want to be shown.

mod observations;
mod outline;
mod words;

use super::parsed::ParsedDialogue;
use super::{Dialogue, facts};
use crate::family::evidence::{Bearer, Evidence};
use crate::language::meaning::{Input, Meaning, Node, Sort};
use crate::logic::program::{Builder, Literal, SpeakerId, StatementId, Wiring};
use crate::rules::things::{Atom, Instance, Position, Thing};

/// The gates of one statement.
struct Gates<'a> {
    dialogue: &'a Dialogue,
    parsed: &'a ParsedDialogue,
    statement: StatementId,
    meaning: &'a Meaning,
    /// The instance of the whole meaning.
    root: Instance,
    wiring: &'a mut Wiring<Atom>,
    builder: &'a mut Builder,
}

/// One input of a gate.
#[derive(Clone, Copy)]
struct Member {
    input: Input,
    /// The thing that a quantifier's part is said of.
    thing: Thing,
    instance: Instance,
}

/// Empty if the dialogue cannot be read.
pub(super) fn gather(mut dialogue: Dialogue, chosen: &[u8], builder: &mut Builder) -> Vec<Evidence> {
    let Ok(parsed) = ParsedDialogue::read(&mut dialogue, chosen, false) else { return Vec::new() };
    let (mut wiring, instances) = facts::gates(&dialogue, &parsed);
    let mut all = Vec::new();
    for statement in dialogue.statements.ids() {
        let mut gates = Gates {
            dialogue: &dialogue,
            parsed: &parsed,
            statement,
            meaning: &parsed.lines[statement.index()].parses[0].meaning,
            root: instances[statement.index()][0],
            wiring: &mut wiring,
            builder,
        };
        all.push(Evidence { observations: gates.observations(), outline: gates.whole_outline(chosen) });
    }
    all
}

impl<'a> Gates<'a> {
    /// A meaning's terms are numbered in the order of its nodes, and the root is the last.
    fn node(&self, instance: Instance) -> &'a Node {
        &self.meaning.nodes[self.meaning.root() - (self.root.term.index() - instance.term.index())]
    }

    fn literal(&mut self, instance: Instance) -> Literal {
        self.wiring.literal(Atom::Holds(instance), self.builder)
    }

    /// The inputs of a gate that combines parts, less those that are measures.
    fn members(&self, instance: Instance) -> Vec<Member> {
        let Node::Combine(_, inputs) = self.node(instance) else { return Vec::new() };
        let mut members = Vec::new();
        for (position, name) in self.wiring.input_names(Atom::Holds(instance)) {
            if let Atom::Holds(instance) = name {
                let (part, thing) = Position(position).part_and_thing();
                members.push(Member { input: inputs[part as usize].0, thing, instance });
            }
        }
        members
    }
}

fn statement_of(thing: Thing) -> StatementId {
    StatementId::new(thing.index())
}

/// None for a word or a letter.
fn bearer(thing: Thing) -> Option<Bearer> {
    match thing.sort() {
        _ if thing == Thing::ROOM => Some(Bearer::Everyone),
        Sort::Speaker => Some(Bearer::Speaker(SpeakerId::new(thing.index()))),
        Sort::Statement => Some(Bearer::Statement(statement_of(thing))),
        Sort::Word | Sort::Letter => None,
    }
}
