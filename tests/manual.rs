//! Runs the commands that the docs show, so that what they print there cannot go stale. The pages whose commands need
//! files of their own are run by `tests/authoring.rs`.

mod common;

use std::fs;

use common::{arguments, parlor};
use regex::Regex;

#[test]
fn commands_print_what_the_docs_show() {
    let block = Regex::new("(?s)```console\n(.*?)```").unwrap();
    let pages =
        [("README.md", 4), ("docs/explain.md", 1), ("docs/facts.md", 6), ("docs/haunted.md", 1), ("docs/posts.md", 2)];
    for (page, fewest) in pages {
        let text = fs::read_to_string(page).unwrap();
        let blocks = block.captures_iter(&text).map(|found| found.extract::<1>().1[0]);
        let steps: Vec<_> = blocks.flat_map(|block| block.split("$ ").skip(1)).collect();
        assert!(steps.len() >= fewest, "{page} shows only {} commands", steps.len());
        for step in steps {
            let (command, shown) = step.split_once('\n').unwrap();
            let words = arguments(command);
            let printed = match words.as_slice() {
                ["cat", file] => fs::read_to_string(file).unwrap(),
                ["parlor", args @ ..] => {
                    let run = parlor(args, "");
                    assert_eq!(run.status, 0, "{page}: {command}");
                    run.stdout
                }
                _ => panic!("{page}: cannot run {command}"),
            };
            // A line with only "…" stands for lines that the page leaves out.
            let expected = format!("^{}$", regex::escape(shown).replace("…\n", "(?s:.*)"));
            assert!(Regex::new(&expected).unwrap().is_match(&printed), "{page}: {command} printed\n{printed}");
        }
    }
}
