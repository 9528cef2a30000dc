//! Finds the words of a statement that each node of its meaning comes from.
//!
//! Reducing a term loses track of its phrases. So each phrase is reduced again by itself, and a node that has the same
//! form as the result gets its words. Any other node is "part of" the words of the node above it.

use std::hash::BuildHasher;

use rustc_hash::{FxBuildHasher, FxHashMap};

use crate::language::meaning::{Binder, Input, Meaning, Node, Operand, Term, Type};
use crate::language::phrasebook::Phrasebook;
use crate::language::phrasebook::chart::Tree;
use crate::language::phrasebook::reading::Parse;
use crate::logic::program::SpeakerId;

/// Longer words are cut short.
const MAX_BYTES: usize = 70;
/// Stands for every variable, since their numbers depend on what is round them.
const VARIABLE: Operand = Operand::Slot(u8::MAX);

/// The words of each node, in quotation marks.
pub(super) fn of_parse(book: &Phrasebook, parse: &Parse, text: &str) -> Vec<String> {
    let mut phrases = FxHashMap::<u64, &str>::default();
    parse.tree.visit(&mut |part| {
        if let (Some(form), Some(words)) = (form_of_phrase(book, part), text.get(part.written.clone())) {
            // Phrases come before their parts, so of "is empty" and "empty" the shorter stays.
            phrases.insert(form, words);
        }
    });
    words(&parse.meaning, text, &phrases)
}

/// The same for a meaning whose phrases are not known.
pub(super) fn of_whole(meaning: &Meaning, text: &str) -> Vec<String> {
    words(meaning, text, &FxHashMap::default())
}

fn words(meaning: &Meaning, text: &str, phrases: &FxHashMap<u64, &str>) -> Vec<String> {
    let forms = forms(meaning);
    let mut within = vec![text; meaning.nodes.len()];
    let mut described = vec![String::new(); meaning.nodes.len()];
    for (index, node) in meaning.nodes.iter().enumerate().rev() {
        // "True" is a test of any one thing, and so of the blue box too.
        let of_anything = || match node {
            Node::Test(test, _, Operand::Room) => phrases.get(&hash(Node::Test(test.clone(), VARIABLE, Operand::Room))),
            _ => None,
        };
        let own = if index == meaning.root() { Some(&text) } else { phrases.get(&forms[index]).or_else(of_anything) };
        let words = own.copied().unwrap_or(within[index]);
        node.parts().for_each(|part| within[part] = words);
        let start = if own.is_some() { "" } else { "part of " };
        let end = if words.len() > MAX_BYTES { "…" } else { "" };
        described[index] = format!("{start}\"{}{end}\"", &words[..words.floor_char_boundary(MAX_BYTES)]);
    }
    described
}

/// None unless the phrase is a clause or a property, and has a meaning by itself.
fn form_of_phrase(book: &Phrasebook, phrase: &Tree) -> Option<u64> {
    let reduced = |term: &Term| book.language.meanings(term, &[]).ok()?.into_iter().next();
    match &book.kinds[phrase.kind].meaning {
        Type::Claim => forms(&reduced(&phrase.term)?).pop(),
        Type::Function(function) if **function == (Type::Thing, Type::Claim) => {
            let exists = Term::Name(book.language.find("exists")?);
            let Some(meaning) = reduced(&Term::Apply(exists.into(), [phrase.term.clone()].into())) else {
                // "True" does not say what sort of thing it is said of, so it is tried on a box.
                let any_box = Term::Member(SpeakerId::new(0));
                let meaning = reduced(&Term::Apply(phrase.term.clone().into(), [any_box].into()))?;
                let [Node::Test(test, _, Operand::Room)] = &meaning.nodes[..] else { return None };
                return Some(hash(Node::Test(test.clone(), VARIABLE, Operand::Room)));
            };
            let Node::Combine(_, inputs) = &meaning.nodes[meaning.root()] else { return None };
            let [(Input::Each(_, body), _)] = inputs[..] else { return None };
            Some(forms(&meaning)[body])
        }
        _ => None,
    }
}

/// For each node, a hash that is the same for the same node in any other meaning.
fn forms(meaning: &Meaning) -> Vec<u64> {
    let general = |operand| if let Operand::Slot(2..) = operand { VARIABLE } else { operand };
    let mut forms: Vec<u64> = Vec::new();
    for node in &meaning.nodes {
        let form_of = |part: usize| forms[part] as usize;
        let input = |&(input, weight): &(Input, i32)| match input {
            Input::Part(part) => (Input::Part(form_of(part)), weight),
            Input::Each(Binder { sort, within, .. }, part) => {
                (Input::Each(Binder { slot: 0, sort, within: general(within) }, form_of(part)), weight)
            }
            Input::Measure(measure, thing) => (Input::Measure(measure, general(thing)), weight),
        };
        let form = hash(match node {
            Node::Combine(operator, inputs) => Node::Combine(*operator, inputs.iter().map(input).collect()),
            Node::Test(test, first, second) => Node::Test(test.clone(), general(*first), general(*second)),
            Node::Claims(statement, part) => Node::Claims(general(*statement), form_of(*part)),
        });
        forms.push(form);
    }
    forms
}

fn hash(node: Node) -> u64 {
    FxBuildHasher.hash_one(node)
}
