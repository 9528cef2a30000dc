//! The cells, directions and monsters that the facts of a maze are about.

/// A cell, by row and column from 1. The edge lies one step outside.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Square {
    pub row: u8,
    pub column: u8,
}

impl Square {
    pub fn step(self, heading: Heading) -> Self {
        match heading {
            Heading::Up => Self { row: self.row - 1, ..self },
            Heading::Down => Self { row: self.row + 1, ..self },
            Heading::Left => Self { column: self.column - 1, ..self },
            Heading::Right => Self { column: self.column + 1, ..self },
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Heading {
    Up,
    Down,
    Left,
    Right,
}

impl Heading {
    /// The heading after a mirror.
    pub fn off(self, tilt: Tilt) -> Self {
        match (self, tilt) {
            (Self::Right, Tilt::Rising) | (Self::Left, Tilt::Falling) => Self::Up,
            (Self::Left, Tilt::Rising) | (Self::Right, Tilt::Falling) => Self::Down,
            (Self::Down, Tilt::Rising) | (Self::Up, Tilt::Falling) => Self::Left,
            (Self::Up, Tilt::Rising) | (Self::Down, Tilt::Falling) => Self::Right,
        }
    }
}

/// `/` or `\`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Tilt {
    Rising,
    Falling,
}

/// Whether a line of sight has met a mirror.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Seen {
    Directly,
    Reflected,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Monster {
    Ghost,
    Vampire,
    Zombie,
}

impl Monster {
    /// In the order of a choice's values, and of a maze's totals.
    pub const ALL: [Self; 3] = [Self::Ghost, Self::Vampire, Self::Zombie];

    pub fn name(self) -> &'static str {
        ["ghost", "vampire", "zombie"][self as usize]
    }

    pub fn letter(self) -> char {
        ['G', 'V', 'Z'][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Side {
    Top,
    Right,
    Bottom,
    Left,
}

/// A place on the edge: a side, and the column or row that it looks along, from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Viewer {
    pub side: Side,
    pub line: u8,
}

impl Viewer {
    /// Every viewer, clockwise from the top-left corner.
    pub fn around(width: u8, height: u8) -> impl Iterator<Item = Self> {
        let top = (1..=width).map(|line| Self { side: Side::Top, line });
        let right = (1..=height).map(|line| Self { side: Side::Right, line });
        let bottom = (1..=width).rev().map(|line| Self { side: Side::Bottom, line });
        let left = (1..=height).rev().map(|line| Self { side: Side::Left, line });
        top.chain(right).chain(bottom).chain(left)
    }

    /// The first cell that the viewer looks into, and which way.
    pub fn gaze(self, width: u8, height: u8) -> (Square, Heading) {
        match self.side {
            Side::Top => (Square { row: 1, column: self.line }, Heading::Down),
            Side::Right => (Square { row: self.line, column: width }, Heading::Left),
            Side::Bottom => (Square { row: height, column: self.line }, Heading::Up),
            Side::Left => (Square { row: self.line, column: 1 }, Heading::Right),
        }
    }
}
