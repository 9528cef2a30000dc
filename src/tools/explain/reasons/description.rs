//! Says what a box must be like to be one of those that a statement speaks of: "both false and empty".

use super::{MAX_NAMED, Reason, ReasonKind, Reasons};
use crate::family::evidence::{Bearer, Bound, Form};
use crate::logic::program::{Literal, SpeakerId, StatementId};

impl Reasons<'_> {
    /// Where a statement comes to "some box is of this kind" and the known facts leave only one that can be, the kind and the box.
    pub fn only_candidate(
        &mut self,
        statement: StatementId,
        truth: bool,
        known: &[Literal],
    ) -> Option<(String, SpeakerId)> {
        let members = match (&self.outline(statement)?.form, truth) {
            (Form::Some(members), true) => members,
            (Form::Not(inner), false) => {
                let Form::Some(members) = &inner.form else { return None };
                members
            }
            _ => return None,
        };
        let (ruled_out, left): (Vec<_>, Vec<_>) =
            members.iter().partition(|(_, fits)| self.value(known, *fits) == Some(false));
        let ([(Bearer::Speaker(speaker), _)], [_, ..]) = (&left[..], &ruled_out[..]) else { return None };
        Some((self.counted_kind(members)?, *speaker))
    }

    /// Two members of which one is sure to fit, though it is not known which: one of two false boxes is empty.
    pub(super) fn one_of_two(&mut self, members: &[(Bearer, Literal)], known: &[Literal]) -> Option<Reason> {
        let misfits: Vec<_> = members.iter().map(|&(_, fits)| !fits).collect();
        let needed = self.prover().blame(known, &misfits);
        let two: Vec<_> = members.iter().copied().filter(|(_, fits)| needed.contains(&!*fits)).collect();
        let [(first, fits), (second, second_fits)] = two[..] else { return None };
        // The two may fit for different reasons.
        let kind = self
            .description(first, fits)
            .filter(|kind| self.description(second, second_fits).as_ref() == Some(kind))?;
        let program = self.wording.graph.program;
        let Bearer::Speaker(speaker) = first else { return None };
        let is_empty = self.value(&[fits], program.choices[program.shown[0]].values[speaker.index()]) == Some(false);
        let template = if is_empty { "one_of_two_is_empty" } else { "one_of_two" };
        let text = self.wording.say(template, &[("names", &self.wording.bearers(&[first, second])), ("kind", &kind)]);
        Some(Reason::new(text, ReasonKind::Described))
    }

    /// "a false box without the gems", if that is just what it takes for a box to fit.
    pub(super) fn description(&mut self, member: Bearer, fits: Literal) -> Option<String> {
        let wording = self.wording;
        let program = wording.graph.program;
        let Bearer::Speaker(speaker) = member else { return None };
        let is_blank = program.statements.iter().all(|statement| statement.speaker != speaker);
        if !wording.has_moods() || !wording.graph.has_landmarks() || is_blank {
            return None;
        }
        let has_prize = program.choices[program.shown[0]].values[speaker.index()];
        let is_wholly = |truth: bool| program.landmarks[2 * speaker.index() + usize::from(!truth)];
        for truth in [true, false] {
            let mut kinds = vec![
                ([has_prize, is_wholly(truth)], "box_with_prize"),
                ([!has_prize, is_wholly(truth)], "box_without_prize"),
            ];
            if wording.has_several {
                kinds.push(([has_prize, !is_wholly(!truth)], "box_with_prize_and_one"));
            }
            for (parts, template) in kinds {
                let prover = self.prover();
                if prover.entails(&parts, fits) && parts.iter().all(|&part| prover.entails(&[fits], part)) {
                    return Some(wording.say(template, &[("value", &wording.value(truth))]));
                }
            }
        }
        None
    }

    /// "a box with exactly one true statement", if those that fit are just the boxes with so many.
    pub(super) fn counted_kind(&mut self, members: &[(Bearer, Literal)]) -> Option<String> {
        let wording = self.wording;
        let program = wording.graph.program;
        if !wording.has_several || !wording.has_moods() {
            return None;
        }
        // For each way that a box's statements can be, how many are true and whether the box then fits.
        let mut rows = Vec::new();
        for speaker in (0..program.landmarks.len() / 2).map(SpeakerId::new) {
            let own: Vec<_> =
                program.statements.ids().filter(|&id| program.statements[id].speaker == speaker).collect();
            if own.len() > MAX_NAMED {
                return None;
            }
            let member = members.iter().find(|(bearer, _)| *bearer == Bearer::Speaker(speaker));
            let fits = member.map_or(Literal::FALSE, |&(_, fits)| fits);
            for bits in 0..1_usize << own.len() {
                let truth =
                    |(place, &id): (usize, &StatementId)| program.truth(id).negated_if((bits >> place) & 1 == 0);
                let truths: Vec<_> = own.iter().enumerate().map(truth).collect();
                rows.push((bits.count_ones() as usize, self.value(&truths, fits)?));
            }
        }
        let &(count, _) = rows.iter().find(|(_, is_fit)| *is_fit)?;
        if rows.iter().any(|&(other, is_fit)| is_fit != (other == count)) {
            return None;
        }
        let fillers = [("amount", &*self.amount(Bound::Exactly, count)), ("value", &wording.value(true))];
        Some(wording.say("box_with", &[("things", &wording.say_for(count, "true_statements", &fillers))]))
    }
}
