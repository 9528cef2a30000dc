//! The lessons that might make two sentences mean the same, with the other forms of their words.

use super::alignment::{Alignment, Match, Piece, Slot, Word, joined};
use super::english::{ENGLISH, singulars};
use super::entry::{Entry, fixed_words};
use crate::language::phrasebook::words::capitalised;
use crate::language::phrasebook::{KindId, Phrasebook, SENTENCE};

/// The most words that a spelling has, on either side.
const MAX_SPELT_WORDS: usize = 4;

pub(super) enum Draft {
    /// Each as written, and as it is read.
    Spellings(Vec<(String, String)>),
    /// The first is the lesson, and any other is its plural or its denial.
    Phrases(Vec<Entry>),
}

/// Those that apply most widely come first.
pub(super) fn drafts(book: &Phrasebook, alignment: &Alignment, sentence: &str) -> Vec<Draft> {
    let mut drafts: Vec<_> = alignment.matches().into_iter().flat_map(|found| phrases(book, found, sentence)).collect();
    let [new, known] = alignment.difference();
    let known_words = &alignment.known[known.clone()];
    if let Some(spellings) = spellings(book, sentence, &alignment.new[new], known_words) {
        let kinds = alignment.kinds_at(&known);
        let is_a_name = kinds.iter().any(|kind| ENGLISH.spelt_kinds.iter().any(|spelt| spelt == kind));
        let starts_a_predicate = (known.end..=alignment.known.len())
            .any(|end| alignment.kinds_at(&(known.start..end)).contains(&"predicate"));
        let is_copula = ENGLISH.copulas.contains(&known_words[0].read);
        // A word that no phrase stands for alone, such as "left", is reached everywhere only by a spelling.
        let comes_first = known.len() == 1 && (is_a_name || kinds.is_empty() && !starts_a_predicate);
        if !is_copula && !kinds.contains(&"predicate") && !alignment.has_another_sense(&known) {
            let place = if comes_first { 0 } else { drafts.len().min(1) };
            drafts.insert(place, Draft::Spellings(spellings));
        }
    }
    drafts
}

/// The whole sentence as one phrase, with no slots.
pub(super) fn idiom(book: &Phrasebook, alignment: &Alignment, kind: KindId, sentence: &str) -> Draft {
    let pieces = |words: &[Word]| words.iter().map(|word| Piece::Word(word.written.clone())).collect();
    let found = Match { kind, new: pieces(&alignment.new), known: pieces(&alignment.known), slots: Vec::new() };
    Draft::Phrases(vec![Entry::new(book, found, sentence)])
}

impl Draft {
    /// Keeps only what the sentence itself needs. False if there was no more.
    pub fn drop_other_forms(&mut self) -> bool {
        match self {
            Self::Spellings(spellings) => !spellings.split_off(1).is_empty(),
            Self::Phrases(entries) => !entries.split_off(1).is_empty(),
        }
    }

    /// For each way to use it, the words that a sentence must have.
    pub fn wordings(&self) -> Vec<String> {
        match self {
            Self::Spellings(spellings) => spellings.iter().map(|(written, _)| written.clone()).collect(),
            Self::Phrases(entries) => {
                entries.iter().flat_map(|entry| &entry.forms).map(|form| joined(fixed_words(form))).collect()
            }
        }
    }
}

/// None unless the new words are few, and one of them is unknown, so that no sentence that reads can have them.
fn spellings(book: &Phrasebook, sentence: &str, new: &[Word], known: &[Word]) -> Option<Vec<(String, String)>> {
    let is_unknown = |word: &str| book.runs.word(word).is_none() && book.lexicon.find(word, &book.spellings).is_empty();
    let are_plain = |words: &[Word]| {
        (1..=MAX_SPELT_WORDS).contains(&words.len())
            && words.iter().all(|word| word.read.starts_with(char::is_alphanumeric))
    };
    if !are_plain(new) || !are_plain(known) || !new.iter().any(|word| is_unknown(&word.read)) {
        return None;
    }
    // A spelling is looked up as it is typed, hyphens and all.
    let typed = sentence.get(new[0].bytes.start..new[new.len() - 1].bytes.end)?.to_lowercase().replace('’', "'");
    let written: Vec<_> = typed.split_whitespace().collect();
    let read_as = joined(known.iter().map(|word| word.read.as_str()));
    let mut spellings = vec![(written.join(" "), read_as.clone())];
    // Both change number together, if the known word has another number.
    let head = ENGLISH.head_of_noun(&written);
    let is_counted = book.kind("number").is_none_or(|number| !book.parses_as(&read_as, number));
    let other_numbers = |word: &str| {
        let found = singulars(word, &book.words);
        if found.is_empty() { vec![book.words.plural(word)] } else { found }
    };
    let is_known = |word: &String| !is_unknown(&book.spellings.respelled(word));
    let is_singular = |word: &str| singulars(word, &book.words).is_empty();
    if known.len() == 1 && is_counted && is_singular(written[head]) == is_singular(&known[0].written) {
        for other in other_numbers(&known[0].written).into_iter().filter(is_known).take(1) {
            let forms = other_numbers(written[head]);
            let mut words = written.clone();
            words[head] = &forms[0];
            if words != written && words.iter().any(|word| is_unknown(word)) {
                spellings.push((words.join(" "), book.spellings.respelled(&other)));
            }
        }
    }
    Some(spellings)
}

fn starts_with(found: &Match, words: &[String]) -> bool {
    matches!(&found.new[0], Piece::Word(first) if words.contains(first))
}

fn phrases(book: &Phrasebook, found: Match, sentence: &str) -> Vec<Draft> {
    let mut drafts = Vec::new();
    // What follows "is" is best a property, which can follow "is not" too.
    if book.kinds[found.kind].name == "predicate"
        && let Some(kind) = book.kind("property")
        && starts_with(&found, &ENGLISH.copulas)
        && fixed_words(&found.new[1..]).next().is_some()
    {
        let mut property = Match { kind, new: found.new[1..].to_vec(), ..found.clone() };
        // As a property "lies" would be the noun, and "lie" can only be the verb.
        if let [Piece::Word(verb)] = &mut property.known[..]
            && book.parses_as(verb, kind)
            && let Some(mut forms) = ENGLISH.verb_forms(verb, &book.words)
        {
            *verb = forms.swap_remove(1);
        }
        drafts.push(with_other_forms(book, property, sentence));
    }
    drafts.push(with_other_forms(book, found, sentence));
    drafts
}

fn with_other_forms(book: &Phrasebook, found: Match, sentence: &str) -> Draft {
    let mut entry = Entry::new(book, found.clone(), sentence);
    let mut further = None;
    match book.kinds[found.kind].name.as_str() {
        "predicate" | "saying" => {
            let is_adverb = |piece: &Piece| matches!(piece, Piece::Word(word) if ENGLISH.adverbs.contains(word));
            entry.inflect_verb(book, found.new.iter().take_while(|piece| is_adverb(piece)).count());
            further = predicate_denial(book, &entry);
        }
        "property" if starts_with(&found, &ENGLISH.articles) && found.slots.is_empty() && found.new.len() > 1 => {
            entry.forms[1] = in_other_number(book, &found.new[1..]);
            entry.pattern = format!("{}|{}", entry.pattern, found.pattern_of(book, &entry.forms[1]));
        }
        "mutual" if starts_with(&found, &ENGLISH.copulas) => further = mutual_denial(book, &entry),
        "noun" => further = plural_noun(book, &mut entry),
        "remark" if matches!(found.new[0], Piece::Slot(_)) => entry.inflect_verb(book, 1),
        _ if found.kind == SENTENCE => further = denial(book, &mut entry),
        _ => {}
    }
    Draft::Phrases([entry].into_iter().chain(further).collect())
}

/// A noun's words with its head in the plural or, if it is in that already, in the singular.
pub(super) fn in_other_number(book: &Phrasebook, noun: &[Piece]) -> Vec<Piece> {
    let words: Vec<_> =
        noun.iter().map(|piece| if let Piece::Word(word) = piece { word.as_str() } else { "" }).collect();
    let mut changed = noun.to_vec();
    if let Some(Piece::Word(head)) = changed.get_mut(ENGLISH.head_of_noun(&words)) {
        *head = singulars(head, &book.words).into_iter().next().unwrap_or_else(|| book.words.plural(head));
    }
    changed
}

/// A singular and a plural claim different things, so each has an entry.
fn plural_noun(book: &Phrasebook, entry: &mut Entry) -> Option<Entry> {
    let Match { new, known, slots, kind } = &entry.found;
    let other = Match { new: in_other_number(book, new), known: in_other_number(book, known), ..entry.found.clone() };
    if !slots.is_empty() || !book.parses_as(&other.same_as(), *kind) {
        return None;
    }
    let words = other.filled(&other.new);
    let is_plural = words.len() > entry.found.filled(new).len();
    let frame = &ENGLISH.frames["noun"][usize::from(!is_plural)][0];
    entry.forms[usize::from(is_plural)] = other.new.clone();
    let mut plural = Entry::new(book, other, &book.words.fill(frame, &[("one", &words), ("many", &words)]));
    if plural.id == entry.id {
        plural.id += "-2";
    }
    Some(plural)
}

/// The grammar can deny a predicate, but a sentence with a subject of its own needs a phrase for that.
fn denial(book: &Phrasebook, entry: &mut Entry) -> Option<Entry> {
    let found = entry.found.clone();
    let place = match &found.new[0] {
        Piece::Slot(slot) if book.kinds[found.slots[*slot].kind].name == "prize" || found.slots[*slot].is_single => 1,
        Piece::Word(first)
            if ENGLISH.determiners.contains(first) && matches!(found.new.get(1), Some(Piece::Word(_))) =>
        {
            2
        }
        _ => return None,
    };
    let Some(Piece::Word(verb)) = found.new.get(place).filter(|_| !found.slots.is_empty()) else { return None };
    // In "the blue box" the third word is still the subject.
    if place == 2 && book.kind("noun").is_some_and(|noun| book.parses_as(verb, noun)) {
        return None;
    }
    let word = |word: &str| Piece::Word(word.to_owned());
    let mut does_not = &ENGLISH.denial.say;
    let mut new = found.new.clone();
    if ENGLISH.takes_not(verb, fixed_words(&found.new[place + 1..]).next().unwrap_or("")) {
        new.insert(place + 1, word(&ENGLISH.denial.of_copula));
    } else {
        let plural = ENGLISH.verb_forms(verb, &book.words)?.swap_remove(1);
        if plural != *verb {
            does_not = &ENGLISH.denial.say_singular;
        }
        new.splice(place..=place, [word(does_not), word(&plural)]);
        entry.inflect_verb(book, place);
        entry.forms = [found.new.clone(), found.new.clone()];
    }
    let known = [vec![word(&ENGLISH.denial.same_as)], found.known.clone()].concat();
    let denied = Match { new, known, ..found };
    let mut denial = Entry::new(book, denied.clone(), &capitalised(&denied.filled(&denied.new)));
    denial.id = book.free_id(&format!("not-{}", entry.id));
    denial.pattern = denial.pattern.replace(does_not, &ENGLISH.denial.pattern);
    Some(denial)
}

/// The grammar denies a predicate by "does not", which will not do for "has been picked clean".
fn predicate_denial(book: &Phrasebook, entry: &Entry) -> Option<Entry> {
    let word = |word: &str| Piece::Word(word.to_owned());
    let denied = |pieces: &[Piece]| {
        let [Piece::Word(verb), rest @ ..] = pieces else { return None };
        let start = if ENGLISH.takes_not(verb, fixed_words(rest).next().unwrap_or("")) {
            [word(verb), word(&ENGLISH.denial.of_copula)]
        } else {
            [word(&ENGLISH.denial.say_singular), word(&ENGLISH.verb_forms(verb, &book.words)?[1])]
        };
        Some([&start, rest].concat())
    };
    let found = &entry.found;
    let new = denied(&found.new).filter(|new| new[0] == found.new[0] && found.new.get(1) != new.get(1))?;
    let other = Match { new, known: denied(&found.known)?, ..found.clone() };
    let subject = entry.subject()?;
    let mut denial = Entry::new(book, other.clone(), &format!("{subject}{}", other.filled(&other.new)));
    denial.inflect_verb(book, 0);
    denial.id = book.free_id(&format!("not-{}", entry.id));
    Some(denial)
}

/// "Are not the same" is read as part of a sentence, so "are not birds of a feather" must be too.
fn mutual_denial(book: &Phrasebook, entry: &Entry) -> Option<Entry> {
    let found = &entry.found;
    let subject = entry.subject()?.trim_end();
    let slot =
        Slot { name: "them".to_owned(), kind: book.kind("several")?, words: subject.to_owned(), is_single: false };
    let not = Piece::Word(ENGLISH.denial.of_copula.clone());
    let denied =
        |pieces: &[Piece]| [&[Piece::Slot(found.slots.len()), pieces[0].clone(), not.clone()], &pieces[1..]].concat();
    let slots = [found.slots.clone(), vec![slot]].concat();
    let other = Match { kind: SENTENCE, new: denied(&found.new), known: denied(&found.known), slots };
    let example = other.filled(&other.new);
    let mut denial = Entry::new(book, other, &example);
    denial.id = book.free_id(&format!("not-{}", entry.id));
    Some(denial)
}
