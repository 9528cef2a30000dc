//! What holds instead, for a fact that does not hold.

use super::Inspection;
use crate::logic::facts::Expr;
use crate::logic::facts::table::Id;

const MAX_NEAREST: usize = 3;

impl Inspection {
    /// The facts that best show what is so instead.
    pub(super) fn nearest(&self, fact: &Expr) -> Vec<Id> {
        let mut nearest = Vec::new();
        if let Some(id) = self.contradiction(fact) {
            nearest.push(id);
        }
        for id in self.most_alike(fact) {
            if !nearest.contains(&id) {
                nearest.push(id);
            }
        }
        nearest.truncate(MAX_NEAREST);
        nearest
    }

    /// For a fact about candidates, one that shows it to be wrong.
    fn contradiction(&self, fact: &Expr) -> Option<Id> {
        let worlds = &self.worlds;
        let first = fact.args.first()?;
        let first_match = |pattern: Expr| self.trace.table.matching(&pattern).first().copied();
        let rejection = |candidate| first_match(worlds.rejected_fact(candidate, &Expr::anything()));
        match fact.head.as_str() {
            "value" | "supposes" => None,
            "always" => first_match(Expr::of("never", [first.clone()])).or_else(|| self.counterexample(first, false)),
            "never" => first_match(Expr::of("always", [first.clone()])).or_else(|| self.counterexample(first, true)),
            _ if first.is_anything() => None,
            relation => {
                let candidate = worlds.names.iter().position(|name| first.matches(name))?;
                if candidate >= worlds.world_count {
                    rejection(candidate)
                } else if relation == "rejected" {
                    first_match(worlds.world_fact(candidate))
                } else {
                    // The world would be rejected if it had this option.
                    let option = Expr::of(relation, fact.args[1..].iter().cloned());
                    rejection(worlds.changed(candidate, &option)?)
                }
            }
        }
    }

    /// What a world says of an option's choice, in a world that has the option, or in one that does not.
    fn counterexample(&self, option: &Expr, has_it: bool) -> Option<Id> {
        let choice = self.worlds.options.iter().find(|options| options.iter().any(|own| option.matches(own)))?;
        for world in 0..self.worlds.world_count {
            for own in choice.iter().filter(|own| option.matches(own) == has_it) {
                if let Some(id) = self.trace.table.id(&self.worlds.option_fact(world, own)) {
                    return Some(id);
                }
            }
        }
        None
    }

    /// The facts of the same relation that agree with it on the most leading arguments, and then on the most in all.
    fn most_alike(&self, fact: &Expr) -> Vec<Id> {
        let agreement = |id: Id| {
            let agrees = fact.args.iter().zip(&self.trace.table.fact(id).args).map(|(wanted, arg)| wanted.matches(arg));
            let leading = agrees.clone().take_while(|&agrees| agrees).count();
            let in_all = agrees.filter(|&agrees| agrees).count();
            (leading, in_all)
        };
        let mut alike = self.trace.table.matching(&Expr::of(&fact.head, vec![Expr::anything(); fact.args.len()]));
        let best = alike.iter().map(|&id| agreement(id)).max();
        if best == Some((0, 0)) {
            return Vec::new();
        }
        alike.retain(|&id| Some(agreement(id)) == best);
        alike
    }
}
