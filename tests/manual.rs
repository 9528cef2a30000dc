//! Runs the commands that the docs show, so that what they print there cannot go stale. The pages whose commands need
//! files of their own are run by `tests/authoring.rs`.

mod common;

use std::fs;

use common::parlor;
use regex::Regex;

#[test]
fn commands_print_what_the_docs_show() {
    let (block, argument) = (Regex::new("(?s)```console\n(.*?)```").unwrap(), Regex::new(r"'([^']*)'|(\S+)").unwrap());
    for page in ["README.md", "docs/explain.md", "docs/facts.md", "docs/haunted.md", "docs/posts.md"] {
        let text = fs::read_to_string(page).unwrap();
        let blocks = block.captures_iter(&text).map(|found| found.extract::<1>().1[0]);
        let steps: Vec<_> = blocks.flat_map(|block| block.split("$ ").skip(1)).collect();
        assert!(!steps.is_empty(), "{page} shows no command");
        for step in steps {
            let (command, shown) = step.split_once('\n').unwrap();
            let words: Vec<_> = argument.captures_iter(command).map(|found| found.extract::<1>().1[0]).collect();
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
