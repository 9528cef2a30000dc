//! Words an inference from two statements whose truths are linked.

use crate::logic::program::{SpeakerId, StatementId};
use crate::tools::explain::proof::Inference;
use crate::tools::explain::proof_graph::{Link, Pair, simplest};
use crate::tools::explain::prose::Writer;
use crate::tools::explain::wording::Mood;

impl Writer<'_, '_> {
    /// One of two statements that mean the same, or the opposite, settles the other.
    pub(super) fn of_twins(&mut self, pair: Pair, inference: &Inference) -> String {
        let link = self.told_link(pair);
        let template = if inference.is_clash() { "twins_clash" } else { "twins" };
        let givens = self.unless_just_said(&inference.givens);
        let givens = if inference.is_clash() { &inference.givens } else { &givens };
        link.evidence + &self.fill(template, givens, inference, &[("link", &link.clause)])
    }

    /// Two statements of one speaker tell whether it can be all true or all false.
    pub(super) fn of_linked(&mut self, pair: Pair, inference: &Inference) -> String {
        let is_fresh = self.are_fresh(&inference.givens);
        if is_fresh && inference.is_clash() && self.is_told_alike(pair) {
            return self.wording.say("breaks_link", &[("names", &self.names_of(pair))]);
        }
        let linked = self.of_pair(pair);
        let is_planned = self.plan.as_ref().is_some_and(|plan| inference.facts.iter().any(|&fact| plan.awaits(fact)));
        if inference.givens.is_empty() && !inference.is_clash() && self.is_opposed_on_box(pair) {
            return linked + &self.of_mixed(inference);
        }
        if is_planned && inference.givens.is_empty() {
            return linked;
        }
        let template = if inference.is_clash() { "linked_clash" } else { "what_is_left" };
        let givens = if is_fresh && inference.is_clash() { &[][..] } else { &inference.givens };
        format!("{linked} {}", self.fill(template, givens, inference, &[]))
    }

    fn is_opposed_on_box(&self, pair: Pair) -> bool {
        let statements = &self.wording.graph.program.statements;
        matches!(pair.link, Link::Opposite | Link::Accuses)
            && statements[pair.first].speaker == statements[pair.second].speaker
            && self.wording.has_moods()
    }

    /// Ahead of some cases, that the two boxes besides a mixed one are the true one and the false one.
    fn of_mixed(&mut self, inference: &Inference) -> String {
        let wording = self.wording;
        let mixed = wording.speaker_of(inference.facts[0]);
        let is_wanted = self.has_cases && self.supposed.is_none() && self.neither_box.is_none();
        let Some(others) = self.two_besides(mixed).filter(|_| is_wanted) else { return String::new() };
        self.neither_box = Some(mixed);
        self.forget_ruling_out(&inference.facts);
        wording.say("neither_box_of_three", &[("names", &wording.speakers(&others))])
    }

    /// The other boxes, if they are two and so must be the true one and the false one.
    pub(super) fn two_besides(&self, neither: SpeakerId) -> Option<Vec<SpeakerId>> {
        let graph = self.wording.graph;
        let speakers = (0..graph.program.landmarks.len() / 2).map(SpeakerId::new);
        let others: Vec<_> = speakers.filter(|&speaker| speaker != neither).collect();
        (others.len() == 2 && graph.asks_for_both()).then_some(others)
    }

    /// How the truths of two statements are linked.
    pub fn of_pair(&mut self, pair: Pair) -> String {
        if self.is_told_alike(pair) {
            self.just_said.clear();
            return self.wording.say("stand_again", &[("names", &self.names_of(pair))]);
        }
        self.told_pairs.push(pair);
        let link = self.told_link(pair);
        let template = match pair.link {
            _ if self.is_opposed_on_box(pair) && !link.clause.is_empty() => "opposed_on_box",
            Link::Same => "stand_together",
            Link::Vouches if link.clause.is_empty() => "so_stand_with",
            Link::Vouches => "stand_with",
            Link::Accuses if link.clause.is_empty() => "so_opposed_to",
            Link::Opposite => "one_of_two_lies",
            Link::Accuses => "opposed_to",
            Link::Rivals => "not_both_true",
        };
        self.just_said.clear();
        let who = self.wording.speaker(self.wording.graph.program.statements[pair.first].speaker);
        let fillers = [("link", &*link.clause), ("names", &self.names_of(pair)), ("who", &who)];
        link.evidence + &self.wording.say(template, &fillers)
    }

    /// Whether the two have been said to be both true or both false.
    pub fn is_told_alike(&self, pair: Pair) -> bool {
        self.told_pairs.contains(&pair) && pair.stands_together()
    }

    pub(super) fn names_of(&self, Pair { first, second, .. }: Pair) -> String {
        self.wording.names(&[first.min(second), first.max(second)])
    }

    fn told_link(&mut self, pair: Pair) -> ToldLink {
        let (wording, Pair { first, second, link, .. }) = (self.wording, pair);
        if matches!(link, Link::Vouches | Link::Accuses) {
            let evidence = self.evidence_first([first]);
            // The evidence ends with what the statement comes to.
            if !evidence.is_empty() {
                return ToldLink { evidence, clause: String::new() };
            }
            if self.quoted.insert(first.label()) {
                if link == Link::Accuses && self.is_opposed_on_box(pair) {
                    let fillers = [("says", &*wording.says(first)), ("second", &wording.name(second))];
                    return ToldLink { evidence, clause: wording.say("denies", &fillers) };
                }
                let is_returned = |back: &Pair| (back.first, back.second, back.link) == (second, first, link);
                let mut clauses = vec![wording.says(first)];
                if wording.graph.extended.pairs.iter().any(is_returned)
                    && self.needs_no_introduction(second)
                    && self.quoted.insert(second.label())
                {
                    clauses.push(wording.says(second));
                }
                return ToldLink { evidence, clause: wording.list(clauses) };
            }
            let template = if link == Link::Vouches { "vouches" } else { "accuses" };
            let clause = wording.say(template, &[("first", &wording.sayer(first)), ("second", &wording.name(second))]);
            return ToldLink { evidence, clause };
        }
        let quote = wording.quote(first.label());
        // Words such as "next to this box" may mean different things on different boxes.
        let is_plain = self.observations(first) == self.observations(second);
        if link == Link::Same && is_plain && quote == wording.quote(second.label()) {
            let is_new = [first, second].map(|statement| self.quoted.insert(statement.label())) == [true, true];
            let template = if is_new { "both_read" } else { "have_same_words" };
            let clause = wording.say(template, &[("names", &wording.names(&[first, second])), ("quote", &quote)]);
            return ToldLink { evidence: String::new(), clause };
        }
        let program = wording.graph.program;
        let meaning = simplest(program, program.statements[first].meaning);
        let is_shared = link == Link::Same && wording.graph.facts.contains_key(&meaning);
        let shared = is_shared.then(|| wording.in_mood(Mood::Plain, || wording.fact(meaning)));
        self.said.extend(shared.clone());
        if let Some(shared) = shared.as_ref().filter(|_| quote == wording.quote(second.label())) {
            return self.same_words_in_two_places([first, second], shared);
        }
        let evidence = self.evidence_first([first, second]);
        let speaker = program.statements[first].speaker;
        let are_new = [first, second].iter().all(|statement| !self.quoted.contains(&statement.label()));
        if link != Link::Same && are_new && speaker == program.statements[second].speaker {
            self.quoted.extend([first.label(), second.label()]);
            let fillers =
                [("who", &*wording.speaker(speaker)), ("first", &quote), ("second", &wording.quote(second.label()))];
            return ToldLink { evidence, clause: wording.say("contradicts_itself", &fillers) };
        }
        let template = match link {
            Link::Same if shared.is_some() => "both_say",
            Link::Same => "say_the_same",
            _ => "contradict",
        };
        let fillers =
            [("first", &*self.named(first)), ("second", &self.named(second)), ("facts", &shared.unwrap_or_default())];
        ToldLink { evidence, clause: wording.say(template, &fillers) }
    }

    /// Two statements have one wording and different evidence, and yet come to the same `shared` fact.
    fn same_words_in_two_places(&mut self, both: [StatementId; 2], shared: &str) -> ToldLink {
        let wording = self.wording;
        let are_new = both.map(|statement| self.quoted.insert(statement.label())) == [true, true];
        let seen = self.unsaid(both.map(|statement| self.observations(statement)).concat());
        let is_quoted = |id: StatementId| {
            !both.contains(&id)
                && self.quoted.contains(&id.label())
                && wording.quote(id.label()) == wording.quote(both[0].label())
        };
        let other = wording.graph.program.statements.ids().find(|&id| is_quoted(id));
        let template = match (are_new, other) {
            (_, Some(_)) => "both_read_as",
            (true, None) => "both_read",
            (false, None) => "both_have_them",
        };
        let other = other.map(|other| wording.name(other)).unwrap_or_default();
        let says = wording.say(
            template,
            &[("names", &wording.names(&both)), ("quote", &wording.quote(both[0].label())), ("other", &other)],
        );
        let mut evidence = wording.say("introduction", &[("says", &says)]);
        if !seen.is_empty() {
            evidence += &wording.say("observed", &[("observations", &wording.list(seen))]);
        }
        ToldLink { evidence, clause: wording.say("both_claim", &[("facts", shared)]) }
    }
}

struct ToldLink {
    /// The sentences that must come first.
    evidence: String,
    /// `blue ("…") and white ("…") contradict each other`.
    clause: String,
}
