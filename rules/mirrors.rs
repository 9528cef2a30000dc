//! Grounds a Haunted maze: traces each line of sight, and ties the counts to the monsters on it.

use super::replayable;
use crate::logic::program::{ChoiceId, Label, Operator};
use crate::rules::geometry::{Heading, Monster, Seen, Square, Tilt, Viewer};

/// Something that holds or fails in each way of filling the maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Claim {
    /// The cell holds this monster.
    Is(Square, Monster),
    /// The cell's monster shows to someone who looks at it this way.
    Shows(Square, Seen),
    /// The viewer sees as many monsters as the edge says.
    CountFits(Viewer),
    /// There are as many of this monster as the puzzle says.
    TotalFits(Monster),
}

replayable! {
    program mirrors;

    // The first cell that the viewer looks into.
    @input(text)
    pub struct Looks(viewer: Viewer, cell: Square, heading: Heading);

    // `rising` is `/`, and `falling` is `\`.
    @input(text)
    pub struct Mirror(cell: Square, tilt: Tilt);

    // The cell's monster is to be found.
    @input
    pub struct Unknown(cell: Square, choice: ChoiceId);

    // The puzzle shows this monster.
    @input(text)
    pub struct Given(cell: Square, monster: Monster);

    // So many monsters are seen from there.
    @input(text)
    pub struct EdgeCount(viewer: Viewer, count: i32, label: Label);

    // The maze holds so many of the monster.
    @input(text)
    pub struct Total(monster: Monster, count: i32, label: Label);

    // The cell holds a monster.
    @output
    pub struct Haunted(cell: Square);

    // The monster cannot be seen that way.
    @output
    pub struct Invisible(monster: Monster, seen: Seen);

    // The viewer's line of sight enters the cell.
    @output
    pub struct Sight(viewer: Viewer, cell: Square, heading: Heading, seen: Seen);

    // It holds or fails by this operator over its inputs.
    @output
    pub struct Gate(claim: Claim, operator: Operator);

    // One input of a gate.
    @output
    pub struct Feeds(claim: Claim, position: u32, input: Claim);

    // The gate holds in every world.
    @output
    pub struct Required(label: Label, claim: Claim);

    #[rule("ghosts-need-mirrors", "a ghost cannot be seen directly.")]
    Invisible(Monster::Ghost, Seen::Directly);

    #[rule("vampires-have-no-reflection", "a vampire cannot be seen in a mirror.")]
    Invisible(Monster::Vampire, Seen::Reflected);

    #[rule("haunted-unknown", "a cell to be filled holds a monster.")]
    Haunted(cell) <-
        Unknown(cell, _);

    #[rule("haunted-given", "so does a cell that is already filled.")]
    Haunted(cell) <-
        Given(cell, _);

    #[rule("sight-starts", "a viewer looks straight into the maze.")]
    Sight(viewer, cell, heading, Seen::Directly) <-
        Looks(viewer, cell, heading);

    #[rule("sight-passes", "a monster does not block a line of sight.")]
    Sight(viewer, cell.step(heading), heading, seen) <-
        Sight(viewer, cell, heading, seen),
        Haunted(cell);

    #[rule("sight-turns", "a line of sight that meets a mirror turns, and is reflected from then on.")]
    Sight(viewer, cell.step(heading.off(tilt)), heading.off(tilt), Seen::Reflected) <-
        Sight(viewer, cell, heading, _),
        Mirror(cell, tilt);

    #[rule("monster-chosen", "an unknown cell holds whichever monster its choice takes.")]
    Gate(Claim::Is(cell, monster), Operator::Takes { choice, value: monster as u32 }) <-
        Unknown(cell, choice),
        for monster in Monster::ALL;

    #[rule("monster-given", "a filled cell holds its monster, and no other.")]
    Gate(Claim::Is(cell, monster), Operator::All) <-
        Given(cell, monster);

    #[rule("shows-unless", "a cell's monster shows unless it is of a kind that cannot be seen that way.")]
    Gate(Claim::Shows(cell, seen), Operator::None) <-
        Invisible(_, seen),
        Haunted(cell);

    #[rule("shows-unless-kind", "those kinds are the invisible ones.")]
    Feeds(Claim::Shows(cell, seen), 0, Claim::Is(cell, monster)) <-
        Invisible(monster, seen),
        Haunted(cell);

    #[rule("count-exact", "an edge count is exact.")]
    Gate(Claim::CountFits(viewer), Operator::Exactly(count)) <-
        EdgeCount(viewer, count, _);

    #[rule("count-crossings",
        "it counts each crossing of a cell whose monster shows, so a cell crossed twice counts twice.")]
    Feeds(Claim::CountFits(viewer), heading as u32, Claim::Shows(cell, seen)) <-
        Sight(viewer, cell, heading, seen),
        Haunted(cell);

    #[rule("total-exact", "a total is exact.")]
    Gate(Claim::TotalFits(monster), Operator::Exactly(count)) <-
        Total(monster, count, _);

    #[rule("total-cells", "it counts every cell that holds that monster.")]
    Feeds(Claim::TotalFits(monster), 0, Claim::Is(cell, monster)) <-
        Total(monster, _, _),
        Haunted(cell);

    #[rule("count-required", "every edge count is true.")]
    Required(label, Claim::CountFits(viewer)) <-
        EdgeCount(viewer, _, label);

    #[rule("total-required", "every total is true.")]
    Required(label, Claim::TotalFits(monster)) <-
        Total(monster, _, label);
}
