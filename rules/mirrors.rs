//! Grounds a Haunted maze: traces each line of sight, and ties the counts to the monsters on it.

use crepe::crepe;

use crate::logic::facts::replay::replayable;
use crate::logic::program::{Label, Operator};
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

replayable! { "mirrors.rs", Crepe, crepe! {
    // looks(viewer, cell, heading): the first cell that the viewer looks into.
    @input
    pub struct Looks(pub Viewer, pub Square, pub Heading);

    // mirror(cell, tilt)
    @input
    pub struct Mirror(pub Square, pub Tilt);

    // unknown(cell, choice): the cell's monster is to be found.
    @input
    pub struct Unknown(pub Square, pub u32);

    // given(cell, monster)
    @input
    pub struct Given(pub Square, pub Monster);

    // edge_count(viewer, count, label): so many monsters are seen from there.
    @input
    pub struct EdgeCount(pub Viewer, pub i32, pub Label);

    // total(monster, count, label): the maze holds so many of the monster.
    @input
    pub struct Total(pub Monster, pub i32, pub Label);

    // haunted(cell): the cell holds a monster.
    @output
    pub struct Haunted(pub Square);

    // invisible(monster, seen)
    @output
    pub struct Invisible(pub Monster, pub Seen);

    // sight(viewer, cell, heading, seen): the viewer's line of sight enters the cell.
    @output
    pub struct Sight(pub Viewer, pub Square, pub Heading, pub Seen);

    // gate(claim, operator)
    @output
    pub struct Gate(pub Claim, pub Operator);

    // feeds(claim, position, input)
    @output
    pub struct Feeds(pub Claim, pub u32, pub Claim);

    // required(label, claim)
    @output
    pub struct Required(pub Label, pub Claim);

    // ghosts-need-mirrors: a ghost cannot be seen directly.
    Invisible(Monster::Ghost, Seen::Directly);

    // vampires-have-no-reflection: a vampire cannot be seen in a mirror.
    Invisible(Monster::Vampire, Seen::Reflected);

    // haunted-unknown: a cell to be filled holds a monster.
    Haunted(cell) <-
        Unknown(cell, _);

    // haunted-given: so does a cell that is already filled.
    Haunted(cell) <-
        Given(cell, _);

    // sight-starts: a viewer looks straight into the maze.
    Sight(viewer, cell, heading, Seen::Directly) <-
        Looks(viewer, cell, heading);

    // sight-passes: a monster does not block a line of sight.
    Sight(viewer, cell.step(heading), heading, seen) <-
        Sight(viewer, cell, heading, seen),
        Haunted(cell);

    // sight-turns: a line of sight that meets a mirror turns, and is reflected from then on.
    Sight(viewer, cell.step(heading.off(tilt)), heading.off(tilt), Seen::Reflected) <-
        Sight(viewer, cell, heading, _),
        Mirror(cell, tilt);

    // monster-chosen: an unknown cell holds whichever monster its choice takes.
    Gate(Claim::Is(cell, monster), Operator::Takes { choice, value: monster as u32 }) <-
        Unknown(cell, choice),
        for monster in Monster::ALL;

    // monster-given: a filled cell holds its monster, and no other.
    Gate(Claim::Is(cell, monster), Operator::All) <-
        Given(cell, monster);

    // shows-unless: a cell's monster shows unless it is of a kind that cannot be seen that way.
    Gate(Claim::Shows(cell, seen), Operator::None) <-
        Invisible(_, seen),
        Haunted(cell);

    // shows-unless-kind: those kinds are the invisible ones.
    Feeds(Claim::Shows(cell, seen), 0, Claim::Is(cell, monster)) <-
        Invisible(monster, seen),
        Haunted(cell);

    // count-exact: an edge count is exact.
    Gate(Claim::CountFits(viewer), Operator::Exactly(count)) <-
        EdgeCount(viewer, count, _);

    // count-crossings: it counts each crossing of a cell whose monster shows, so a cell crossed twice counts twice.
    Feeds(Claim::CountFits(viewer), heading as u32, Claim::Shows(cell, seen)) <-
        Sight(viewer, cell, heading, seen),
        Haunted(cell);

    // total-exact: a total is exact.
    Gate(Claim::TotalFits(monster), Operator::Exactly(count)) <-
        Total(monster, count, _);

    // total-cells: it counts every cell that holds that monster.
    Feeds(Claim::TotalFits(monster), 0, Claim::Is(cell, monster)) <-
        Total(monster, _, _),
        Haunted(cell);

    // count-required: every edge count is true.
    Required(label, Claim::CountFits(viewer)) <-
        EdgeCount(viewer, _, label);

    // total-required: every total is true.
    Required(label, Claim::TotalFits(monster)) <-
        Total(monster, _, label);
}}
