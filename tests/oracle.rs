//! The rules against an oracle that shares nothing with them.
//!
//! A random formula is written as a term, given to the engine as a phrase, and also evaluated here directly in every
//! candidate world. The two must find the same worlds.

use std::collections::BTreeSet;

use fastrand::Rng;
use parlor::{Body, Engine, Limits, Puzzle, Setup, SourceFile, Text, Theme, Verdict};

const NAMES: [&str; 8] = ["oak", "iron", "glass", "jade", "tin", "bone", "clay", "wax"];
/// Statements are made of these words, which give claims about wording something to count.
const WORDS: [&str; 5] = ["zap", "zig", "quux", "az", "pizzazz"];

#[derive(Clone, Copy, Debug, PartialEq)]
enum Sort {
    Box,
    Statement,
    Word,
    Letter,
}

const SORTS: [(Sort, &str); 4] =
    [(Sort::Box, "box"), (Sort::Statement, "statement"), (Sort::Word, "word"), (Sort::Letter, "letter")];

/// A thing is its place in the row, then on its box, in its statement and in its word, as far as those apply.
type Thing = Vec<usize>;

struct World<'a> {
    boxes: &'a [Vec<Vec<&'static str>>],
    /// All the things of each sort.
    things: &'a [Vec<Thing>; 4],
    gems: usize,
    truth: &'a [Vec<bool>],
}

impl World<'_> {
    fn has_truth(&self, thing: &Thing, wanted: bool) -> bool {
        let truths = &self.truth[thing[0]];
        match thing.get(1) {
            Some(&statement) => truths[statement] == wanted,
            None => !truths.is_empty() && truths.iter().all(|&truth| truth == wanted),
        }
    }

    fn text(&self, thing: &Thing) -> String {
        let words = &self.boxes[thing[0]][thing[1]];
        match thing[2..] {
            [] => words.join(" "),
            [word] => words[word].to_owned(),
            [word, letter, ..] => words[word][letter..=letter].to_owned(),
        }
    }
}

/// A term, and what it comes to in a world, given a thing for each variable in scope.
struct Formula<T> {
    term: String,
    value: Evaluate<T>,
}

type Evaluate<T> = Box<dyn Fn(&World, &mut Vec<Thing>) -> T>;

fn formula<T>(term: String, value: impl Fn(&World, &mut Vec<Thing>) -> T + 'static) -> Formula<T> {
    Formula { term, value: Box::new(value) }
}

struct Writer<'a> {
    rng: &'a mut Rng,
    /// The variables in scope, starting with `my_box` and `me`.
    scope: Vec<Sort>,
    /// How many of the sorts, from the first, it may speak of.
    sorts: usize,
}

fn name(variable: usize) -> String {
    ["my_box", "me"].get(variable).map_or(format!("v{variable}"), |name| (*name).to_owned())
}

impl Writer<'_> {
    fn claim(&mut self, depth: usize) -> Formula<bool> {
        let Some(depth) = depth.checked_sub(1) else { return self.atom() };
        match self.rng.usize(..11) {
            0 => {
                let inner = self.claim(depth);
                formula(format!("not({})", inner.term), move |world, scope| !(inner.value)(world, scope))
            }
            choice @ 1..=4 => {
                let (p, q) = (self.claim(depth), self.claim(depth));
                let connective = ["and", "or", "iff", "implies"][choice - 1];
                formula(format!("{connective}({}, {})", p.term, q.term), move |world, scope| {
                    let (p, q) = ((p.value)(world, scope), (q.value)(world, scope));
                    [p && q, p || q, p == q, !p || q][choice - 1]
                })
            }
            5..=7 if self.scope.len() < 4 => self.quantified(depth),
            8 => {
                let number = self.number(depth);
                formula(format!("odd({})", number.term), move |world, scope| (number.value)(world, scope) % 2 != 0)
            }
            9 | 10 => {
                let (m, n, choice) = (self.number(depth), self.number(depth), self.rng.usize(..3));
                let comparison = ["equal", "reaches", "exceeds"][choice];
                formula(format!("{comparison}({}, {})", m.term, n.term), move |world, scope| {
                    let (m, n) = ((m.value)(world, scope), (n.value)(world, scope));
                    [m == n, m >= n, m > n][choice]
                })
            }
            _ => self.atom(),
        }
    }

    /// A set of one sort, with whether it holds each thing of that sort.
    fn set(&mut self, sort: usize, depth: usize) -> Formula<Vec<bool>> {
        let variable = name(self.scope.len());
        self.scope.push(SORTS[sort].0);
        let inner = self.claim(depth);
        self.scope.pop();
        formula(format!("{variable} => and({}({variable}), {})", SORTS[sort].1, inner.term), move |world, scope| {
            let holds = |thing: &Thing| {
                scope.push(thing.clone());
                let holds = (inner.value)(world, scope);
                scope.pop();
                holds
            };
            world.things[sort].iter().map(holds).collect()
        })
    }

    fn quantified(&mut self, depth: usize) -> Formula<bool> {
        let (sort, choice) = (self.rng.usize(..self.sorts), self.rng.usize(..6));
        let (noun, predicate) = (self.set(sort, 0), self.set(sort, depth));
        let determiner = ["some", "all", "none", "most", "exactly(1)", "all_of(2)"][choice];
        formula(format!("{determiner}({})({})", noun.term, predicate.term), move |world, scope| {
            let pairs = (noun.value)(world, scope).into_iter().zip((predicate.value)(world, scope));
            let answers: Vec<_> = pairs.filter(|pair| pair.0).map(|pair| pair.1).collect();
            let yes = answers.iter().filter(|answer| **answer).count();
            let no = answers.len() - yes;
            [yes > 0, no == 0, yes == 0, yes > no, yes == 1, (yes, no) == (2, 0)][choice]
        })
    }

    fn number(&mut self, depth: usize) -> Formula<i32> {
        let variable = self.variable();
        match self.rng.usize(..8) {
            0..=3 if self.scope.len() < 4 => {
                let sort = self.rng.usize(..self.sorts);
                let set = self.set(sort, depth);
                formula(format!("count({})", set.term), move |world, scope| {
                    (set.value)(world, scope).into_iter().map(i32::from).sum()
                })
            }
            4 if depth > 0 => {
                let (m, n, adds) = (self.number(depth - 1), self.number(depth - 1), self.rng.bool());
                formula(
                    format!("{}({}, {})", if adds { "plus" } else { "minus" }, m.term, n.term),
                    move |world, scope| (m.value)(world, scope) + (n.value)(world, scope) * if adds { 1 } else { -1 },
                )
            }
            5 if self.scope[variable] == Sort::Word => {
                formula(format!("length({})", name(variable)), move |world, scope| {
                    world.text(&scope[variable]).len() as i32
                })
            }
            5 | 6 => formula(format!("place({})", name(variable)), move |_, scope| place(&scope[variable]) as i32 + 1),
            _ => {
                let constant = self.rng.i32(0..5);
                formula(constant.to_string(), move |_, _| constant)
            }
        }
    }

    /// Mostly the innermost, so that a quantifier's body depends on its variable.
    fn variable(&mut self) -> usize {
        if self.scope.len() > 2 && self.rng.usize(..4) > 0 {
            self.scope.len() - 1
        } else {
            self.rng.usize(..self.scope.len())
        }
    }

    fn atom(&mut self) -> Formula<bool> {
        let (x, y) = (self.variable(), self.rng.usize(..self.scope.len()));
        let (sort, other) = (self.scope[x], self.scope[y]);
        let relation = |relation: &str, x: usize, y: usize, holds: fn(&World, &Thing, &Thing) -> bool| {
            formula(format!("{relation}({}, {})", name(x), name(y)), move |world, scope| {
                holds(world, &scope[x], &scope[y])
            })
        };
        match (self.rng.usize(..12), sort) {
            (0..=2, Sort::Box) => {
                formula(format!("holds(\"gems\", {})", name(x)), move |world, scope| scope[x][0] == world.gems)
            }
            (0..=5, Sort::Box | Sort::Statement) => {
                let wanted = self.rng.bool();
                formula(format!("{wanted}({})", name(x)), move |world, scope| world.has_truth(&scope[x], wanted))
            }
            (0..=4, _) => {
                let word = WORDS[self.rng.usize(..WORDS.len())];
                let text = if sort == Sort::Word { word } else { &word[..1] };
                formula(format!("spelled(\"{text}\", {})", name(x)), move |world, scope| world.text(&scope[x]) == text)
            }
            (6, _) => formula(format!("last({})", name(x)), move |world, scope| {
                !world.things[scope[x].len() - 1].iter().any(|other| is_before(&scope[x], other))
            }),
            _ if sort as usize > other as usize => relation("on", x, y, |_, x, y| x.starts_with(y)),
            _ if sort != other => relation("on", y, x, |_, x, y| x.starts_with(y)),
            _ if x == y => self.atom(),
            (7, _) => relation("same", x, y, |_, x, y| x == y),
            (8, _) => relation("just_before", x, y, |_, x, y| is_before(x, y) && place(x) + 1 == place(y)),
            (9, Sort::Statement | Sort::Word) => {
                relation("same_text", x, y, |world, x, y| world.text(x) == world.text(y))
            }
            (9, Sort::Box) => relation("beside", x, y, |_, x, y| x[0].abs_diff(y[0]) == 1),
            (10, _) => relation("apart", x, y, |_, x, y| x != y),
            _ => relation("before", x, y, |_, x, y| is_before(x, y)),
        }
    }
}

fn place(thing: &Thing) -> usize {
    thing[thing.len() - 1]
}

/// Order is among the parts of one thing.
fn is_before(x: &Thing, y: &Thing) -> bool {
    x[..x.len() - 1] == y[..y.len() - 1] && place(x) < place(y)
}

/// The gems' place and every statement's truth.
type Found = (usize, Vec<Vec<bool>>);

struct Room {
    boxes: Vec<Vec<Vec<&'static str>>>,
    /// Each statement's meaning, in the order of the statements.
    meanings: Vec<Formula<bool>>,
}

impl Room {
    fn things(&self) -> [Vec<Thing>; 4] {
        let parts = |wholes: &[Thing], count: &dyn Fn(&Thing) -> usize| -> Vec<Thing> {
            wholes.iter().flat_map(|whole| (0..count(whole)).map(move |part| [&whole[..], &[part]].concat())).collect()
        };
        let boxes = parts(&[Vec::new()], &|_| self.boxes.len());
        let statements = parts(&boxes, &|at| self.boxes[at[0]].len());
        let words = parts(&statements, &|at| self.boxes[at[0]][at[1]].len());
        let letters = parts(&words, &|at| self.boxes[at[0]][at[1]][at[2]].len());
        [boxes, statements, words, letters]
    }

    /// Tries every value of the first `free` statements. Each later one must depend only on those before it.
    fn worlds(&self, free: usize) -> BTreeSet<Found> {
        let (things, mut found) = (self.things(), BTreeSet::new());
        for (gems, bits) in (0..self.boxes.len()).flat_map(|gems| (0..1_u32 << free).map(move |bits| (gems, bits))) {
            let mut truth: Vec<_> = self.boxes.iter().map(|statements| vec![false; statements.len()]).collect();
            let holds = |index: usize, truth: &[Vec<bool>]| {
                let world = World { boxes: &self.boxes, things: &things, gems, truth };
                (self.meanings[index].value)(
                    &world,
                    &mut vec![things[1][index][..1].to_vec(), things[1][index].clone()],
                )
            };
            for (index, at) in things[1].iter().enumerate() {
                truth[at[0]][at[1]] = if index < free { bits >> index & 1 == 1 } else { holds(index, &truth) };
            }
            let world = World { boxes: &self.boxes, things: &things, gems, truth: &truth };
            let obeys_rules =
                [true, false].iter().all(|&wanted| things[0].iter().any(|at| world.has_truth(at, wanted)));
            if obeys_rules
                && things[1].iter().enumerate().all(|(index, at)| holds(index, &truth) == truth[at[0]][at[1]])
            {
                found.insert((gems, truth));
            }
        }
        found
    }
}

/// The `number`th of all the statements that can be made of the words. Each has a phrase of its own.
fn wording(mut number: usize) -> Vec<&'static str> {
    let mut words = Vec::new();
    number += 1;
    while number > 0 {
        words.push(WORDS[(number - 1) % WORDS.len()]);
        number = (number - 1) / WORDS.len();
    }
    words
}

/// Rooms that one engine reads, so that its phrasebook is loaded once.
struct Batch {
    rooms: Vec<Room>,
    phrases: String,
    written: usize,
}

impl Batch {
    fn new() -> Self {
        Self { rooms: Vec::new(), phrases: String::new(), written: 0 }
    }

    fn add(&mut self, counts: &[usize], mut meaning: impl FnMut(usize) -> Formula<bool>) {
        let mut room = Room { boxes: vec![Vec::new(); counts.len()], meanings: Vec::new() };
        for speaker in counts.iter().enumerate().flat_map(|(speaker, &count)| std::iter::repeat_n(speaker, count)) {
            let (words, meaning) = (wording(self.written), meaning(room.meanings.len()));
            self.phrases +=
                &format!("- {{id: random-{}, match: {}, means: '{}'}}\n", self.written, words.join(" "), meaning.term);
            self.written += 1;
            room.boxes[speaker].push(words);
            room.meanings.push(meaning);
        }
        self.rooms.push(room);
    }

    /// Returns how many worlds each room has.
    fn compare(self, most_free: usize) -> Vec<usize> {
        let names = &NAMES[..self.rooms[0].boxes.len()];
        let boxes = names.iter().map(|name| (*name).to_owned()).collect();
        let engine = Engine::new(&Setup {
            phrasebooks: vec![SourceFile { name: "random.yaml".into(), text: self.phrases }],
            theme: Some(Theme { boxes, container: "box".into(), prize: "gems".into() }),
            ..Setup::default()
        });
        let engine = engine.unwrap_or_else(|faults| panic!("{}", faults[0]));
        let compare = |room: &Room| {
            let texts = room.boxes.iter().map(|said| said.iter().map(|words| Text::new(words.join(" "))).collect());
            let limits = Limits { max_worlds: usize::MAX, timeout: std::time::Duration::from_secs(600) };
            let outcome = engine.solve(&Puzzle::new(Body::Boxes(texts.collect())), &limits);
            let read = |world: &serde_json::Value| {
                let truth = names.iter().map(|name| serde_json::from_value(world["truth"][name].clone()).unwrap());
                (names.iter().position(|name| world["gems"] == *name).unwrap(), truth.collect())
            };
            let expected = room.worlds(most_free.min(room.meanings.len()));
            let places: BTreeSet<_> = expected.iter().map(|world| world.0).collect();
            let verdict = [Verdict::Contradictory, Verdict::Unique, Verdict::Ambiguous][places.len().min(2)];
            let terms: Vec<_> = room.meanings.iter().map(|meaning| &meaning.term).collect();
            let context = format!("{:?}\n{terms:#?}\n{:?}", room.boxes, outcome.diagnostics());
            assert_eq!(outcome.verdict(), verdict, "{context}");
            assert_eq!(outcome.worlds().iter().map(read).collect::<BTreeSet<Found>>(), expected, "{context}");
            assert!(outcome.is_complete() && outcome.worlds().len() == expected.len(), "{context}");
            expected.len()
        };
        self.rooms.iter().map(compare).collect()
    }
}

fn random_claim(rng: &mut Rng, sorts: usize) -> Formula<bool> {
    let depth = rng.usize(1..=3);
    Writer { rng, scope: vec![Sort::Box, Sort::Statement], sorts }.claim(depth)
}

/// Agreeing that there is no world proves little, so enough rooms must have some.
fn assert_telling(counts: &[usize]) {
    let consistent = counts.iter().filter(|count| **count > 0).count();
    assert!(consistent * 5 >= counts.len(), "only {consistent} of {} rooms have a world", counts.len());
}

fn compare_small_rooms(seed: u64, boxes: usize, most_statements: usize, sorts: usize, rooms: usize) {
    let (mut rng, mut batch) = (Rng::with_seed(seed), Batch::new());
    for _ in 0..rooms {
        let counts: Vec<_> = (0..boxes).map(|_| rng.usize(..=most_statements).max(rng.usize(..5).min(1))).collect();
        batch.add(&counts, |_| random_claim(&mut rng, sorts));
    }
    assert_telling(&batch.compare(usize::MAX));
}

#[test]
fn the_rules_agree_with_the_oracle_on_boxes_and_statements() {
    compare_small_rooms(1, 2, 3, 2, 100);
    compare_small_rooms(2, 3, 2, 2, 200);
    compare_small_rooms(3, 6, 1, 2, 50);
}

#[test]
fn the_rules_agree_with_the_oracle_on_words_and_letters() {
    compare_small_rooms(4, 3, 2, 3, 60);
    compare_small_rooms(5, 3, 1, 4, 60);
}

/// With 40 statements there are 8 × 2^40 candidates, which only the SAT solver can search. The oracle can still list
/// the worlds, because it is known which statements settle the rest.
#[test]
fn the_rules_agree_with_the_oracle_past_what_can_be_listed() {
    const EACH: usize = 5;
    let (mut rng, mut batch) = (Rng::with_seed(6), Batch::new());
    for _ in 0..12 {
        batch.add(&[EACH; 8], |index| {
            if index < EACH {
                return random_claim(&mut rng, 2);
            }
            let (least, wanted, prize) = (rng.usize(..index / EACH * EACH), rng.bool(), rng.usize(..8));
            let earlier = format!("count(s => and(statement(s), {wanted}(s), some(b => before(b, my_box))(on(s))))");
            let test = if wanted { format!("odd({earlier})") } else { format!("reaches({earlier}, {least})") };
            let gems = format!("some(b => holds(\"gems\", b))(b => reaches(place(b), {}))", prize + 1);
            formula(format!("iff({test}, {gems})"), move |world, scope| {
                let count = world.truth[..scope[0][0]].iter().flatten().filter(|truth| **truth == wanted).count();
                (if wanted { count % 2 == 1 } else { count >= least }) == (world.gems >= prize)
            })
        });
    }
    assert_telling(&batch.compare(EACH));
}
