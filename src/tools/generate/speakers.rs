//! Puts statements on boxes, or in the mouths of a story's cast.

use super::grammar::Grammar;
use super::guess_heuristics;
use super::rng::Rng;
use super::sentences::{ParseContext, Sentence, SentencePool};
use super::writing::{Frame, WRITING};
use super::{Candidate, Generated, Generator, Rejection, Rejections, Request, Source, cannot};
use crate::base::diagnostic::{Diagnostic, Text};
use crate::engine::Engine;
use crate::engine::puzzle::Body;
use crate::language::phrasebook::fields::unknown;
use crate::language::phrasebook::words::{Lexicon, capitalised};
use crate::language::phrasebook::{Phrasebook, SENTENCE};
use crate::language::phrasebooks::PARLOR;
use crate::language::scene::Scene;

/// How many candidates are solved in search of one puzzle.
const MAX_ATTEMPTS: usize = 1_500;
/// After so many, the guess_heuristics rules are let be; after twice as many, any answer will do.
const BALANCED_ATTEMPTS: usize = 500;
/// A box said to be empty seldom has the gems, so the last guess_heuristics rule is let be sooner.
const ATTEMPTS_WITH_DENIALS: usize = 60;
/// After so many, the numbers of statements are drawn again, in case these allow no puzzle.
const ATTEMPTS_A_SHAPE: usize = 250;
/// How many draws may be passed over, unsolved, for each attempt.
const MAX_DRAWS: usize = 300;
const MAX_FAILED_DRAWS: usize = 20;
const USUAL_PEOPLE: usize = 3;
/// How many sentences are looked through for a tag or a phrase before it is taken to be missing.
const SEARCHED: usize = 4_000;

pub(super) struct Speakers {
    pub context: ParseContext,
    pub frame: &'static Frame,
    pub pool: SentencePool,
    /// For each speaker, the statements that the user has fixed.
    fixed: Vec<Option<Vec<Sentence>>>,
    /// The facts of which a story states one.
    premises: Vec<String>,
    /// The speaker whom the answer must pick.
    answer: Option<usize>,
}

/// Who says what.
pub(super) struct Script<'a> {
    pub statements: Vec<Vec<&'a Sentence>>,
    pub premise: Option<&'a str>,
    /// What this puzzle calls the cast.
    pub names: Vec<String>,
}

impl Speakers {
    pub fn new(engine: &Engine, request: &Request, scene: &str) -> Result<Self, Vec<Diagnostic>> {
        let book = if scene == PARLOR { Ok(engine.parlor()) } else { engine.phrasebooks.scene(scene) };
        let book = book.map_err(|error| vec![error])?;
        let frame = WRITING.frame(scene, book);
        let lexicon = lexicon(book, frame, request).map_err(|error| vec![error])?;
        let context = ParseContext { book: book.clone(), chosen: engine.chosen_readings(book), lexicon };
        let tags = context.tags();
        if let Some(tag) = request.used.iter().chain(&request.avoided).find(|tag| !tags.contains(tag.as_str())) {
            return Err(vec![Diagnostic::error("usage", unknown("tag", tag, tags.iter().copied()))]);
        }
        let mut errors = Vec::new();
        let mut given = |texts: &[Text]| -> Vec<_> {
            let mut read = |text| (errors.len() < 10).then(|| context.given(text).map_err(|error| errors.push(error)));
            texts.iter().filter_map(|text| read(text)?.ok()).collect()
        };
        let cast = &context.lexicon.cast;
        let fixed = (0..cast.len()).map(|place| Some(given(request.fixed.get(place)?.as_ref()?))).collect();
        let pool = match &request.source {
            Source::List(texts) => SentencePool::list(given(texts), &request.avoided),
            Source::Phrasebook => SentencePool::pool(Grammar::new(book, frame, false), request.seed, &request.avoided),
            Source::OwnPhrases => {
                let sentences =
                    SentencePool::every_sentence(&Grammar::new(book, frame, true), &context).ok_or_else(|| {
                        let help = "give it a few `sentence` phrases with few slots, or list statements with --from";
                        vec![Diagnostic::error("limit", "this phrasebook has too many sentences to list").help(help)]
                    })?;
                SentencePool::list(sentences, &request.avoided)
            }
        };
        let premises = frame.premises.iter().filter(|_| frame.name == scene).map(|fact| book.themed(fact)).collect();
        let mut speakers = Self { context, frame, pool, fixed, premises, answer: None };
        if let Some(name) = &request.answer {
            let cast = speakers.cast();
            let answer = cast.iter().position(|known| known.eq_ignore_ascii_case(name.trim()));
            if !speakers.picks_one() {
                errors.push(Diagnostic::error("usage", format!("--answer does not apply to {scene}")));
            } else if answer.is_none() {
                errors.push(Diagnostic::error("usage", unknown("answer", name, cast.iter().map(String::as_str))));
            }
            speakers.answer = answer;
        }
        if errors.is_empty() { Ok(speakers) } else { Err(errors) }
    }

    pub fn cast(&self) -> &[String] {
        &self.context.lexicon.cast
    }

    pub fn scene(&self) -> &Scene {
        self.context.book.scene.as_ref().expect("checked with the cast")
    }

    /// Whether the frame was made for this scene, and is not just that of a scene like it.
    pub fn has_own_frame(&self) -> bool {
        self.frame.name == self.scene().name
    }

    /// Whether the answer is one of the cast.
    fn picks_one(&self) -> bool {
        self.scene().unknowns[self.scene().answer].values.is_empty()
    }

    fn searched(&self) -> impl Iterator<Item = &Sentence> {
        let count = if let SentencePool::List(all) = &self.pool { all.len() } else { SEARCHED };
        (0..count).filter_map(|index| self.pool.get(index, &self.context))
    }

    /// Why no puzzle can be made, where that shows without trying.
    pub fn obstacle(&self, request: &Request) -> Option<Diagnostic> {
        if (0..self.pool.size().min(64)).all(|index| self.pool.get(index, &self.context).is_none()) {
            let help = "give statements with --from or phrases with --phrasebook, or avoid fewer tags";
            return Some(cannot("there is no statement to draw from").help(help));
        }
        let is_missing = |tag: &&String| {
            !self.fixed.iter().flatten().flatten().chain(self.searched()).any(|sentence| sentence.tags.contains(*tag))
        };
        request.used.iter().find(is_missing).map(|tag| cannot(format!("no statement to draw from has the tag `{tag}`")))
    }

    /// A warning for each of the user's phrases that statements could have, and do not.
    pub fn unwritten_phrases(&self) -> Vec<Diagnostic> {
        let (SentencePool::Pool(_), book) = (&self.pool, &self.context.book) else { return Vec::new() };
        let own = book.phrases.with_ids().filter(|(_, phrase)| !phrase.built_in && phrase.weight != Some(0));
        own.filter(|(_, phrase)| book.whole_kind(phrase.kind) == SENTENCE)
            .filter(|(index, _)| !self.searched().any(|sentence| sentence.own_phrases.contains(index)))
            .map(|(_, phrase)| {
                Diagnostic::warning("unwritten", format!("no statement was written with the phrase `{}`", phrase.id))
                    .at(&phrase.place)
                    .help("give it a `say` that names each slot and that its pattern matches, or `weight: 0`")
            })
            .collect()
    }

    pub fn sample(&self, generator: &Generator, rng: &mut Rng) -> Result<Generated, Rejections> {
        let request = &generator.request;
        let target = self.answer.or_else(|| self.picks_one().then(|| rng.below(self.cast().len())));
        let (mut rejections, mut shape, mut luck) = (Rejections::default(), Vec::<usize>::new(), None);
        let (names, mut failed_draws) = (self.names(rng), 0);
        // The arrangements of a short list are soon all seen, so each attempt at them counts for several.
        let pace = self.arrangements(request).map_or(1, |count| (MAX_ATTEMPTS as u64 / count.max(1)).clamp(1, 50));
        for attempt in (0..MAX_ATTEMPTS).step_by(pace as usize) {
            if shape.is_empty() || attempt % ATTEMPTS_A_SHAPE == 0 {
                let (least, most) = (*request.statements.start(), *request.statements.end());
                let mut count = || least + rng.below(most - least + 1);
                let new: Vec<_> =
                    self.fixed.iter().map(|fixed| fixed.as_ref().map_or_else(&mut count, Vec::len)).collect();
                if new != shape {
                    (shape, luck) = (new, None);
                }
            }
            let balanced = target.filter(|_| attempt < BALANCED_ATTEMPTS);
            let drawn = (0..MAX_DRAWS).filter_map(|_| self.draw(&shape, request, rng)).find(|statements| {
                let Some(answer) = balanced else { return true };
                let own = guess_heuristics::luck(statements, answer);
                let rules = own.len() - usize::from(attempt >= ATTEMPTS_WITH_DENIALS);
                own[..rules] == luck.get_or_insert(own)[..rules]
            });
            let Some(statements) = drawn else {
                if balanced.is_none() || luck.is_none() {
                    rejections.add(Rejection::NoDraw);
                    shape.clear();
                    failed_draws += 1;
                }
                if failed_draws == MAX_FAILED_DRAWS {
                    break;
                }
                continue;
            };
            let premise = (!self.premises.is_empty()).then(|| self.premises[rng.below(self.premises.len())].as_str());
            let answer = target.filter(|_| attempt < 2 * BALANCED_ATTEMPTS).or(self.answer);
            match generator.judge(self.candidate(Script { statements, premise, names: names.clone() }, answer)) {
                Ok(generated) => return Ok(generated),
                Err(rejection) => rejections.add(rejection),
            }
        }
        Err(rejections)
    }

    fn names(&self, rng: &mut Rng) -> Vec<String> {
        // The user's statements speak of the cast by name, so those names stay.
        if !self.frame.shuffled || !self.scene().cast.is_empty() || matches!(self.pool, SentencePool::List(_)) {
            return self.cast().to_vec();
        }
        let mut names = self.frame.cast.clone();
        rng.shuffle(&mut names);
        names.truncate(self.cast().len());
        names
    }

    fn draw(&self, shape: &[usize], request: &Request, rng: &mut Rng) -> Option<Vec<Vec<&Sentence>>> {
        let mut statements: Vec<Vec<&Sentence>> = Vec::new();
        for (speaker, fixed) in self.fixed.iter().enumerate() {
            let mut own: Vec<_> = fixed.iter().flatten().collect();
            while own.len() < shape[speaker] {
                let fits = |sentence: &&Sentence| {
                    let spoken_of = if sentence.named.is_empty() { &[speaker][..] } else { &sentence.named };
                    let is_new = |others: &[&Sentence]| others.iter().all(|other| other.text != sentence.text);
                    is_new(&own)
                        && (!sentence.is_drafted
                            || !sentence.named.contains(&speaker)
                                && (!sentence.several || spoken_of.iter().all(|&place| shape[place] > 1))
                                && statements.iter().all(|others| is_new(others)))
                };
                let size = self.pool.size().max(1);
                let sentence = (0..40).filter_map(|_| self.pool.get(rng.below(size), &self.context)).find(fits)?;
                own.push(sentence);
            }
            statements.push(own);
        }
        has_tags(&statements, request).then_some(statements)
    }

    /// For each number of statements that a free speaker may have, how many ways there are to draw them in order.
    fn ways(&self, request: &Request) -> impl Iterator<Item = (usize, u64)> {
        request.statements.clone().map(|count| (count, (self.pool.size() as u64).saturating_pow(count as u32)))
    }

    /// How many arrangements a list has. None for the pool, which is not all that the phrasebook can say.
    pub fn arrangements(&self, request: &Request) -> Option<u64> {
        let each = self.ways(request).fold(0_u64, |sum, (_, ways)| sum.saturating_add(ways));
        let free = self.fixed.iter().filter(|fixed| fixed.is_none()).count();
        let all = each.saturating_pow(free as u32).saturating_mul(self.premises.len().max(1) as u64);
        matches!(self.pool, SentencePool::List(_)).then_some(all)
    }

    /// The arrangement with this number. The last speaker's last statement changes fastest.
    pub fn arrangement(&self, request: &Request, mut number: u64) -> Result<Candidate<'_>, Rejection> {
        let (each, size) = (self.ways(request).map(|(_, ways)| ways).sum::<u64>(), self.pool.size() as u64);
        let mut statements = Vec::new();
        for fixed in self.fixed.iter().rev() {
            let mut own: Vec<_> = fixed.iter().flatten().collect();
            if fixed.is_none() {
                let mut way = number % each;
                number /= each;
                let is_here = |&(_, ways): &(usize, u64)| way.checked_sub(ways).map(|rest| way = rest).is_none();
                for _ in 0..self.ways(request).find(is_here).map_or(0, |(count, _)| count) {
                    let sentence = self.pool.get((way % size) as usize, &self.context);
                    let is_new = |sentence: &&Sentence| own.iter().all(|other| other.text != sentence.text);
                    own.insert(0, sentence.filter(is_new).ok_or(Rejection::SaidTwice)?);
                    way /= size;
                }
            }
            statements.insert(0, own);
        }
        if !has_tags(&statements, request) {
            return Err(Rejection::Tag);
        }
        let premise = self.premises.get(number as usize).map(String::as_str);
        Ok(self.candidate(Script { statements, premise, names: self.cast().to_vec() }, self.answer))
    }

    fn candidate<'a>(&'a self, script: Script<'a>, answer: Option<usize>) -> Candidate<'a> {
        let texts = script.statements.iter().map(|own| own.iter().map(|sentence| sentence.text.clone()).collect());
        let body = self.body(texts.collect(), script.premise, &script.names, 0);
        Candidate { body, answer: answer.map(|place| script.names[place].clone()), script: Some(script) }
    }

    /// `variant` picks among the frame's ways to report speech.
    pub fn body(&self, statements: Vec<Vec<String>>, premise: Option<&str>, names: &[String], variant: usize) -> Body {
        if self.scene().name == PARLOR {
            return Body::Boxes(statements.into_iter().map(|own| own.into_iter().map(Text::new).collect()).collect());
        }
        let (book, frame) = (&self.context.book, Some(self.frame).filter(|_| self.has_own_frame()));
        let (count, cast) = (WRITING.number(names.len()), WRITING.list(names));
        let fill = |line: &String| book.words.fill(&book.themed(line), &[("count", &count), ("cast", &cast)]);
        let mut lines: Vec<_> = frame.iter().flat_map(|frame| &frame.opening).map(fill).collect();
        lines.extend(premise.map(str::to_owned));
        let speech = frame.map_or(&WRITING.other_scenes.speech, |frame| &frame.speech[variant % frame.speech.len()]);
        let renamings: Vec<_> = self.cast().iter().zip(names).filter(|(old, new)| old != new).collect();
        for (name, own) in names.iter().zip(statements) {
            for statement in own {
                let mut what = renamed(&statement, &renamings);
                if !what.ends_with(['.', '!', '?']) {
                    what.push('.');
                }
                lines.push(book.words.fill(speech, &[("Who", &capitalised(name)), ("what", &what)]));
            }
        }
        lines.extend(frame.and_then(|frame| frame.closing.as_ref()).map(fill));
        Body::Story { scene: Some(Text::new(&self.scene().name)), lines: lines.into_iter().map(Text::new).collect() }
    }
}

fn has_tags(statements: &[Vec<&Sentence>], request: &Request) -> bool {
    request.used.iter().all(|tag| statements.iter().flatten().any(|sentence| sentence.tags.contains(tag)))
}

fn renamed(text: &str, renamings: &[(&String, &String)]) -> String {
    let rename = |piece: &str| {
        let word = piece.trim_end_matches(|letter: char| !letter.is_alphanumeric());
        let new = renamings.iter().find(|(old, _)| *old == word).map_or(word, |(_, new)| new);
        format!("{new}{}", &piece[word.len()..])
    };
    text.split_inclusive(|letter: char| !letter.is_alphanumeric()).map(rename).collect()
}

/// The scene's own cast, or else as many of the frame's names as are asked for.
fn lexicon(book: &Phrasebook, frame: &Frame, request: &Request) -> Result<Lexicon, Diagnostic> {
    let usage = |message: String| Diagnostic::error("usage", message);
    let scene = book.scene.as_ref().ok_or_else(|| usage("this phrasebook has no scene".into()))?;
    if !scene.cast.is_empty() {
        return match request.people.filter(|&people| people != scene.cast.len()) {
            Some(_) => Err(usage(format!("the cast of {} is fixed: {}", scene.name, scene.cast.join(", ")))
                .help("leave out --people; a theme in parlor.yaml can name other boxes")),
            None => Ok(book.lexicon.clone()),
        };
    }
    let people = request.people.unwrap_or(USUAL_PEOPLE);
    if !(2..=frame.cast.len()).contains(&people) {
        return Err(usage(format!("--people is 2 to {} for {}", frame.cast.len(), scene.name)));
    }
    if *request.statements.start() == 0 {
        return Err(usage("in a story, everyone makes a statement".into()).help("start --statements at 1"));
    }
    let mut lexicon = Lexicon::default();
    frame.cast[..people].iter().for_each(|name| lexicon.add_member(name, &book.spellings));
    for value in scene.unknowns.iter().flat_map(|unknown| &unknown.values) {
        lexicon.add_role(value, value, false, &book.spellings);
        lexicon.add_role(&book.words.plural(value), value, true, &book.spellings);
    }
    Ok(lexicon)
}
