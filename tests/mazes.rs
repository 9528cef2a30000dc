//! Haunted mazes, against an oracle that walks each line of sight.

mod common;

use common::{parlor, shared_data};
use fastrand::Rng;
use parlor::{Body, Cell, Engine, Limits, Maze, Place, Puzzle, Setup, Verdict};

const MONSTERS: [u8; 3] = *b"GVZ";

/// The counts seen from the edges of a filled grid, clockwise from the top-left corner.
fn counts(grid: &[u8], width: usize) -> Vec<u32> {
    let (width, height) = (width as i32, (grid.len() / width) as i32);
    let starts = ((0..width).map(|x| (x, 0, 0, 1)))
        .chain((0..height).map(|y| (width - 1, y, -1, 0)))
        .chain((0..width).rev().map(|x| (x, height - 1, 0, -1)))
        .chain((0..height).rev().map(|y| (0, y, 1, 0)));
    let seen = |(mut x, mut y, mut dx, mut dy): (i32, i32, i32, i32)| {
        let (mut count, mut reflected) = (0, false);
        while (0..width).contains(&x) && (0..height).contains(&y) {
            match grid[(y * width + x) as usize] {
                b'/' => (dx, dy, reflected) = (-dy, -dx, true),
                b'\\' => (dx, dy, reflected) = (dy, dx, true),
                monster => count += u32::from(monster != if reflected { b'V' } else { b'G' }),
            }
            (x, y) = (x + dx, y + dy);
        }
        count
    };
    starts.map(seen).collect()
}

fn totals(grid: &[u8]) -> [u32; 3] {
    MONSTERS.map(|monster| grid.iter().filter(|&&cell| cell == monster).count() as u32)
}

fn random_grid(random: &mut Rng, cells: usize) -> Vec<u8> {
    (0..cells).map(|_| if random.bool() { b"/\\"[random.usize(..2)] } else { MONSTERS[random.usize(..3)] }).collect()
}

/// The puzzle of a filled grid, with the monsters at `hidden` left to be found.
fn maze(grid: &[u8], width: usize, hidden: &[usize]) -> Maze {
    let cell = |(index, cell): (usize, &u8)| match cell {
        _ if hidden.contains(&index) => Cell::Unknown,
        b'/' => Cell::Rising,
        b'\\' => Cell::Falling,
        b'G' => Cell::Ghost,
        b'V' => Cell::Vampire,
        _ => Cell::Zombie,
    };
    let (cells, counts) = (grid.iter().enumerate().map(cell).collect(), counts(grid, width).into_iter().map(Some));
    Maze { place: Place::default(), width, cells, totals: totals(grid).map(Some), counts: counts.collect() }
}

/// The cells that hold a monster.
fn haunted(grid: &[u8]) -> Vec<usize> {
    (0..grid.len()).filter(|&index| MONSTERS.contains(&grid[index])).collect()
}

fn fits(grid: &[u8], maze: &Maze) -> bool {
    let found = counts(grid, maze.width).into_iter().chain(totals(grid));
    found.zip(maze.counts.iter().chain(&maze.totals)).all(|(found, given)| given.is_none_or(|given| given == found))
}

fn solve(engine: &Engine, maze: &Maze) -> (Verdict, Vec<Vec<u8>>) {
    let outcome = engine.solve(&Puzzle::new(Body::Maze(maze.clone())), &Limits::default());
    let grid = |answer| serde_json::from_value::<Vec<String>>(answer).unwrap().concat().into_bytes();
    (outcome.verdict(), outcome.candidates().into_iter().map(grid).collect())
}

#[test]
fn random_mazes_have_the_answers_of_brute_force() {
    let (engine, mut verdicts) = (Engine::new(&Setup::default()).unwrap(), std::collections::BTreeSet::new());
    for seed in 0..150 {
        let mut random = Rng::with_seed(seed);
        let (width, height) = (random.usize(1..6), random.usize(1..5));
        let mut grid = random_grid(&mut random, width * height);
        let mut hidden = haunted(&grid);
        random.shuffle(&mut hidden);
        hidden.truncate(6);
        let mut maze = maze(&grid, width, &hidden);
        maze.counts[0] = maze.counts[0].map(|count| count + u32::from(seed % 5 == 0));
        for count in maze.counts.iter_mut().chain(&mut maze.totals) {
            if random.u8(..3) == 0 {
                *count = None;
            }
        }

        let mut expected = Vec::new();
        for number in 0..3usize.pow(hidden.len() as u32) {
            // Each digit of the number, in base 3, is the monster of one hidden cell.
            for (&cell, digit) in hidden.iter().zip(0..) {
                grid[cell] = MONSTERS[number / 3usize.pow(digit) % 3];
            }
            if fits(&grid, &maze) {
                expected.push(grid.clone());
            }
        }
        expected.sort();
        let (verdict, answers) = solve(&engine, &maze);
        assert_eq!(answers, expected, "seed {seed}");
        verdicts.insert(verdict);
    }
    assert_eq!(Vec::from_iter(verdicts), [Verdict::Unique, Verdict::Ambiguous, Verdict::Contradictory]);
}

#[test]
fn a_maze_of_twenty_by_twenty_gets_a_verdict() {
    let grid = random_grid(&mut Rng::with_seed(20), 400);
    let maze = maze(&grid, 20, &haunted(&grid));
    let (verdict, answers) = solve(&Engine::new(&Setup::default()).unwrap(), &maze);
    assert_eq!(verdict, Verdict::Ambiguous);
    assert!(answers[0] != answers[1] && answers.iter().all(|answer| fits(answer, &maze)));
}

#[test]
fn published_mazes_have_their_answers() {
    let Some(path) = shared_data("haunted.jsonl") else { return };
    let run = parlor(&["validate", path.to_str().unwrap(), "--format", "jsonl"], "");
    assert_eq!((run.status, run.json_lines().len()), (0, 106));
}

#[test]
fn a_solved_maze_is_drawn_with_its_counts() {
    insta::assert_snapshot!(parlor(&["solve", "examples/maze.txt"], "").transcript());
}

#[test]
fn an_ambiguous_maze_marks_the_cells_that_differ() {
    insta::assert_snapshot!(parlor(&["solve"], "  1 ?\n1 . / ?\n? . . ?\n  1 ?\n").transcript());
}

#[test]
fn a_search_that_runs_out_of_time_is_undecided() {
    let run = parlor(&["solve", "examples/maze.txt", "--timeout", "0", "--format", "json"], "");
    insta::assert_snapshot!(run.transcript());
}

#[test]
fn parts_that_do_not_fit_together_are_refused() {
    let mazes = ["2x2:1,1,2,aRb,0,0,0,0,0,0,0,0", "2x2:1,1,1,aRb,0,0,0,0,0,0,0", "2x2:0,2,1,GRb,0,0,0,0,0,0,0,0"];
    insta::assert_snapshot!(mazes.map(|id| parlor(&["solve"], format!("undead: {id}")).transcript()).concat());
}
