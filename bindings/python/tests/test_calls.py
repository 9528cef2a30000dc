"""The module, as it is installed from its wheel."""

import json
import re
import signal
import subprocess
import sys
import threading
from pathlib import Path

import parlor
import pytest

PROJECT = Path(__file__).parents[3]
BOXES = (PROJECT / "examples/parlor.txt").read_text()
# No maze of this size is settled within a minute.
SLOW = "undead: 64x64:1365,1365,1366," + "z" * 157 + "n," + ",".join(["43"] * 256)


def command(*arguments):
    return subprocess.run([Path(sys.executable).parent / "parlor", *arguments], capture_output=True, text=True, check=False)


def test_solve_gives_the_verdict_the_answer_and_the_reply():
    solved = parlor.solve(BOXES)
    assert (solved.verdict, solved.answer, solved.reply) == ("unique", "blue", None)
    assert parlor.solve((PROJECT / "examples/fete.txt").read_text()).reply == "Tam"


@pytest.mark.parametrize("text", ["", "\0", "blue: The moon is cheese\nwhite: [nothing]\nblack: [nothing]", '{"blue":'])
def test_what_cannot_be_read_is_a_result(text):
    solved = parlor.solve(text)
    assert solved.verdict == "unreadable" and not solved.ok and solved.diagnostics


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: parlor.solve(BOXES + "\n" + BOXES), "several puzzles"),
        (lambda: parlor.solve(BOXES, timeout=-1), "timeout"),
        (lambda: parlor.explain("blue: Cheese\nwhite: [nothing]\nblack: [nothing]"), "cannot read"),
        (lambda: parlor.validate([]), "no puzzle"),
        (lambda: list(parlor.generate(colour="red")), "colour"),
        (lambda: list(parlor.generate(seed=1, min_score=500)), "lower min_score"),
        (lambda: parlor.Engine(reading={"or": "both"}).solve(BOXES), "exclusive"),
        (lambda: parlor.grade(BOXES + "answer: white", "white"), "expected white"),
    ],
)
def test_other_refusals_are_exceptions(call, cause):
    with pytest.raises(parlor.ParlorError, match=cause):
        call()


def test_explain_and_generate_give_what_the_command_gives():
    assert str(parlor.explain(BOXES)) == command("explain", PROJECT / "examples/parlor.txt").stdout
    engine = parlor.Engine(reading={"or": "exclusive"})
    records = list(engine.generate(count=3, seed=4, family="knights", benchmark=True, avoid=["counting"]))
    options = "--count 3 --seed 4 --family knights --benchmark --avoid counting --reading or=exclusive --format jsonl"
    assert records == [json.loads(line) for line in command("generate", *options.split()).stdout.splitlines()]


def test_the_command_has_its_exit_statuses_and_the_modules_version():
    assert command("--version").stdout == f"parlor {parlor.__version__}\n"
    assert [command(name, PROJECT / "examples/sets/broken.txt").returncode for name in ["validate", "solve"]] == [1, 2]


def test_validate_takes_records_and_files():
    first, second = parlor.generate(count=2, seed=1)
    wrong = {**second, "answer": next(box for box in ["blue", "white"] if box != second["answer"])}
    assert [result.ok for result in parlor.validate([first, wrong])] == [True, False]
    assert all(result.ok for result in parlor.validate(PROJECT / "examples/sets/levels.csv"))


def test_grade_gives_the_score_and_the_first_false_step():
    grade = parlor.grade(BOXES, "The white box is true.\nAnswer: blue")
    assert (grade.score, grade.answer_right, grade.steps["first_false"]["line"]) == (1.0, True, 1)
    assert parlor.grade(BOXES, None).status == "missing"


def test_generate_makes_only_what_is_taken():
    assert next(parlor.generate(count=10**9, seed=1))["id"] == "1"


def test_a_long_call_lets_other_threads_run():
    ticks = 0
    solving = threading.Thread(target=lambda: parlor.solve(SLOW, timeout=2))
    solving.start()
    while solving.is_alive():
        solving.join(0.001)
        ticks += 1
    assert ticks > 20


@pytest.mark.skipif(sys.platform == "win32", reason="sends SIGINT")
@pytest.mark.parametrize("call", ["parlor.solve(SLOW, timeout=600)", "list(parlor.generate(10**9, 1))"])
def test_a_long_call_answers_ctrl_c(call):
    program = f"""
import os, parlor, signal, threading
SLOW = {SLOW!r}
signal.signal(signal.SIGINT, signal.default_int_handler)
threading.Timer(0.5, os.kill, [os.getpid(), signal.SIGINT]).start()
{call}"""
    ended = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, timeout=120, check=False)
    assert ended.returncode == -signal.SIGINT and "KeyboardInterrupt" in ended.stderr


def test_the_examples_of_the_manual_run():
    examples = re.findall(r"```python\n(.*?)```", (PROJECT / "docs/python.md").read_text(), re.DOTALL)
    scores, answer, rewards = [subprocess.check_output([sys.executable, "-c", example], text=True) for example in examples]
    assert re.fullmatch(r"\d+ of 30 right, mean score 0\.\d\d\n", scores)
    assert (answer, json.loads(rewards)) == ("white\n", [1] * 5)
