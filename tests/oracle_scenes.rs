//! Every shape of unknown and every layout, against an oracle that shares nothing with the rules.
//!
//! As in `oracle.rs`, a random formula is given to the engine as a phrase, and is evaluated here in every candidate world.

use std::collections::BTreeSet;

use fastrand::Rng;
use parlor::{Body, Engine, Limits, Puzzle, Setup, SourceFile, Text};
use serde_json::{Value, json};

const NAMES: [&str; 6] = ["Ann", "Bob", "Cy", "Dee", "Eve", "Flo"];
const VALUES: [&str; 6] = ["va", "vb", "vc", "vd", "ve", "vf"];
const PUZZLES: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Layout {
    Row,
    Ring,
    /// With so many columns. The cast fills it backwards, so that its order is not the grid's.
    Grid(usize),
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Unknown {
    One,
    Two,
    AnyNumber,
    Role,
    /// Ordered, with no two alike, and as many as the cast.
    Rank,
    /// Ordered, and each of the cast may have any.
    Size,
    /// Cyclic, for each of the cast.
    Shift,
    /// Cyclic, for the whole puzzle.
    Day,
    /// Ordered, for the whole puzzle.
    Hour,
    YesOrNo,
}

impl Unknown {
    fn keys(self) -> String {
        let values = |count: usize| format!("values: {:?}", &VALUES[..count]);
        match self {
            Self::One => "count: 1".into(),
            Self::Two => "count: 2".into(),
            Self::AnyNumber => "count: any".into(),
            Self::Role => values(3),
            Self::Rank => values(6) + ", ordered: true, different: true, fits_cast: true",
            Self::Size => values(3) + ", ordered: true",
            Self::Shift => values(3) + ", cyclic: true",
            Self::Day => values(5) + ", of: puzzle, cyclic: true",
            Self::Hour => values(5) + ", of: puzzle, ordered: true",
            Self::YesOrNo => "of: puzzle".into(),
        }
    }

    /// Each way that it may be: a number for each of the cast, or one in all.
    fn ways(self, cast: usize) -> Vec<Vec<usize>> {
        let lists = |base: usize, length: usize| {
            (0..base.pow(length as u32))
                .map(move |number| (0..length).map(|place| number / base.pow(place as u32) % base).collect::<Vec<_>>())
        };
        match self {
            Self::One => lists(2, cast).filter(|way| way.iter().sum::<usize>() == 1).collect(),
            Self::Two => lists(2, cast).filter(|way| way.iter().sum::<usize>() == 2).collect(),
            Self::AnyNumber => lists(2, cast).collect(),
            Self::Role | Self::Size | Self::Shift => lists(3, cast).collect(),
            Self::Rank => lists(cast, cast).filter(|way| BTreeSet::from_iter(way).len() == cast).collect(),
            Self::Day | Self::Hour => lists(5, 1).collect(),
            Self::YesOrNo => lists(2, 1).collect(),
        }
    }

    /// As a world of the JSON has it.
    fn shown(self, way: &[usize]) -> Value {
        let mut picked = NAMES.iter().zip(way).filter(|(_, value)| **value == 1).map(|(name, _)| *name);
        match self {
            Self::One => json!(picked.next()),
            Self::Two | Self::AnyNumber => picked.collect(),
            Self::Day | Self::Hour => json!(VALUES[way[0]]),
            Self::YesOrNo => json!(way[0] == 1),
            _ => NAMES.iter().zip(way).map(|(name, &value)| (*name, VALUES[value])).collect(),
        }
    }
}

#[derive(Clone, Copy, Debug)]
struct Game {
    cast: usize,
    layout: Layout,
    unknown: Unknown,
}

struct World<'a> {
    way: &'a [usize],
    truths: &'a [bool],
}

/// A term, and whether it holds in a world, given one of the cast for each variable in scope.
struct Formula {
    term: String,
    holds: Holds,
}

type Holds = Box<dyn Fn(&World, &[usize]) -> bool>;

fn formula(term: String, holds: impl Fn(&World, &[usize]) -> bool + 'static) -> Formula {
    Formula { term, holds: Box::new(holds) }
}

fn name(variable: usize) -> String {
    if variable == 0 { "my_box".into() } else { format!("v{variable}") }
}

impl Game {
    /// `scope` is how many variables there are, of which the first is the speaker.
    fn claim(self, rng: &mut Rng, scope: usize, depth: usize) -> Formula {
        let Some(depth) = depth.checked_sub(1) else { return self.atom(rng, scope) };
        if scope == 3 || (scope > 1 && rng.bool()) {
            let (p, q, choice) = (self.claim(rng, scope, depth), self.atom(rng, scope), rng.usize(..3));
            return formula(format!("{}({}, {})", ["and", "or", "iff"][choice], p.term, q.term), move |world, who| {
                let (p, q) = ((p.holds)(world, who), (q.holds)(world, who));
                [p && q, p || q, p == q][choice]
            });
        }
        let (inner, least) = (self.claim(rng, scope + 1, depth), rng.usize(..=3));
        let count = format!("count({0} => and(box({0}), {1}))", name(scope), inner.term);
        let term = if least == 0 { format!("odd({count})") } else { format!("reaches({count}, {least})") };
        formula(term, move |world, who| {
            let count = (0..self.cast).filter(|&member| (inner.holds)(world, &[who, &[member]].concat())).count();
            if least == 0 { count % 2 == 1 } else { count >= least }
        })
    }

    fn atom(self, rng: &mut Rng, scope: usize) -> Formula {
        let (x, y) = (scope - 1, rng.usize(..scope.max(2) - 1));
        match rng.usize(..8) {
            0 => formula(format!("true({})", name(x)), move |world, who| world.truths[who[x]]),
            1 => formula(format!("has_trait(\"tall\", {})", name(x)), move |_, who| who[x] % 2 == 1),
            2..=4 => self.about_places(rng, x, y),
            _ => self.about_the_unknown(rng, x, y),
        }
    }

    fn about_places(self, rng: &mut Rng, x: usize, y: usize) -> Formula {
        let cast = self.cast;
        let relation = |term: &str, holds: Box<dyn Fn(usize, usize) -> bool>| {
            formula(term.replace('X', &name(x)).replace('Y', &name(y)), move |_, who| holds(who[x], who[y]))
        };
        match (self.layout, rng.usize(..3)) {
            (Layout::Row, 0) => relation("before(X, Y)", Box::new(|x, y| x < y)),
            (Layout::Row, _) => relation("adjoins(X, Y)", Box::new(|x, y| x.abs_diff(y) == 1)),
            (Layout::Ring, 0) => relation("clockwise(X, Y)", Box::new(move |x, y| (x + 1) % cast == y)),
            (Layout::Ring, 1) if cast.is_multiple_of(2) => {
                relation("across(X, Y)", Box::new(move |x, y| (x + cast / 2) % cast == y))
            }
            (Layout::Ring, _) => {
                relation("adjoins(X, Y)", Box::new(move |x, y| (x + 1) % cast == y || (y + 1) % cast == x))
            }
            (Layout::Grid(width), choice) => {
                let row = move |member: usize| (cast - 1 - member) / width;
                let column = move |member: usize| (cast - 1 - member) % width;
                let steps = move |x, y| row(x).abs_diff(row(y)) + column(x).abs_diff(column(y));
                match choice {
                    0 => relation("exceeds(row_of(X), row_of(Y))", Box::new(move |x, y| row(x) > row(y))),
                    1 => relation("equal(column_of(X), 2)", Box::new(move |x, _| column(x) == 1)),
                    _ => relation("adjoins(X, Y)", Box::new(move |x, y| steps(x, y) == 1)),
                }
            }
        }
    }

    fn about_the_unknown(self, rng: &mut Rng, x: usize, y: usize) -> Formula {
        let (first, second) = (name(x), name(y));
        let (value, steps) = (rng.usize(..3), rng.i32(-4..=4));
        let signed = |steps: i32| if steps < 0 { format!("minus(0, {})", -steps) } else { steps.to_string() };
        let stepped = |steps: i32, cycle: Option<i32>| {
            move |from: usize| cycle.map_or(from as i32 + steps, |size| (from as i32 + steps).rem_euclid(size))
        };
        match (self.unknown, rng.usize(..3)) {
            (Unknown::One | Unknown::Two | Unknown::AnyNumber, _) => {
                formula(format!("holds(\"u\", {first})"), move |world, who| world.way[who[x]] == 1)
            }
            (Unknown::YesOrNo, _) => formula("is_so(\"u\")".into(), |world, _| world.way[0] == 1),
            (Unknown::Day | Unknown::Hour, _) => {
                let step = stepped(steps, Some(5).filter(|_| self.unknown == Unknown::Day));
                let term = format!("value_in(\"{}\", {})", VALUES[value], signed(steps));
                formula(term, move |world, _| step(world.way[0]) == value as i32)
            }
            (_, 0) => {
                formula(format!("role(\"{}\", {first})", VALUES[value]), move |world, who| world.way[who[x]] == value)
            }
            (Unknown::Rank | Unknown::Size, 1) => {
                formula(format!("earlier(\"u\", {first}, {second})"), move |world, who| {
                    world.way[who[x]] < world.way[who[y]]
                })
            }
            (unknown, _) => {
                let steps = if unknown == Unknown::Role { 0 } else { steps / 2 };
                let step = stepped(steps, Some(3).filter(|_| unknown == Unknown::Shift));
                formula(format!("steps(\"u\", {}, {first}, {second})", signed(steps)), move |world, who| {
                    step(world.way[who[x]]) == world.way[who[y]] as i32
                })
            }
        }
    }

    fn scene(self, formulas: &[Formula]) -> String {
        let backwards: Vec<_> = NAMES[..self.cast].iter().rev().collect();
        let layout = match self.layout {
            Layout::Row => "row".into(),
            Layout::Ring => "ring".into(),
            Layout::Grid(width) => format!("{:?}", Vec::from_iter(backwards.chunks(width))),
        };
        let tall: Vec<_> = NAMES[..self.cast].iter().skip(1).step_by(2).map(|name| format!("{name}: tall")).collect();
        let mut scene = format!(
            "include: [story]\nscene:\n  name: random\n  cast: {:?}\n  layout: {layout}\n  traits: {{{}}}\n  \
            unknowns: [{{name: u, {}, is: so, is_not: not so}}]\nphrases:\n",
            &NAMES[..self.cast],
            tall.join(", "),
            self.unknown.keys()
        );
        for (index, formula) in formulas.iter().enumerate() {
            scene += &format!("  - {{id: random-{index}, match: zap{index}, means: '{}'}}\n", formula.term);
        }
        scene
    }

    fn worlds(self, said: &[Formula]) -> BTreeSet<String> {
        let mut worlds = BTreeSet::new();
        for way in self.unknown.ways(self.cast) {
            for bits in 0..1 << self.cast {
                let truths: Vec<_> = (0..self.cast).map(|member| bits >> member & 1 == 1).collect();
                let world = World { way: &way, truths: &truths };
                if (0..self.cast).all(|member| (said[member].holds)(&world, &[member]) == truths[member]) {
                    let truth: Value = NAMES.iter().zip(&truths).map(|(name, truth)| (*name, json!([truth]))).collect();
                    worlds.insert(json!({"u": self.unknown.shown(&way), "truth": truth}).to_string());
                }
            }
        }
        worlds
    }

    fn compare(self, seed: u64) {
        let mut rng = Rng::with_seed(seed);
        let formulas: Vec<_> = (0..PUZZLES * self.cast).map(|index| self.claim(&mut rng, 1, 1 + index % 3)).collect();
        let file = SourceFile { name: "random.yaml".into(), text: self.scene(&formulas) };
        let engine = Engine::new(&Setup { phrasebooks: vec![file], ..Setup::default() });
        let engine = engine.unwrap_or_else(|faults| panic!("{}", faults[0]));
        let mut consistent = 0;
        for (number, said) in formulas.chunks(self.cast).enumerate() {
            let line = |member: usize| Text::new(format!("{}: zap{}.", NAMES[member], number * self.cast + member));
            let story = Body::Story { scene: Some(Text::new("random")), lines: (0..self.cast).map(line).collect() };
            let outcome = engine.solve(&Puzzle::new(story), &Limits { max_worlds: usize::MAX, ..Limits::default() });
            let expected = self.worlds(said);
            let terms: Vec<_> = said.iter().map(|formula| &formula.term).collect();
            assert!(outcome.diagnostics().is_empty(), "{self:?}\n{terms:#?}\n{}", outcome.diagnostics()[0]);
            let found: BTreeSet<_> = outcome.worlds().iter().map(Value::to_string).collect();
            assert_eq!(found, expected, "{self:?}\n{terms:#?}");
            consistent += usize::from(!expected.is_empty());
        }
        // Agreeing that there is no world proves little.
        assert!(consistent * 2 > PUZZLES, "{self:?}: only {consistent} have a world");
    }
}

fn compare_each_unknown(cast: usize, layout: Layout) {
    use Unknown::*;
    for (seed, unknown) in (0..).zip([One, Two, AnyNumber, Role, Rank, Size, Shift, Day, Hour, YesOrNo]) {
        // A value for each of a large cast is more than the oracle can go through quickly.
        if cast <= 4 || ![Role, Rank, Size, Shift].contains(&unknown) {
            Game { cast, layout, unknown }.compare(seed + 100 * cast as u64);
        }
    }
}

#[test]
fn the_rules_agree_with_the_oracle_in_a_row() {
    compare_each_unknown(3, Layout::Row);
}

#[test]
fn the_rules_agree_with_the_oracle_in_a_ring() {
    compare_each_unknown(4, Layout::Ring);
    compare_each_unknown(5, Layout::Ring);
}

#[test]
fn the_rules_agree_with_the_oracle_in_a_grid() {
    compare_each_unknown(4, Layout::Grid(2));
    compare_each_unknown(6, Layout::Grid(3));
}
