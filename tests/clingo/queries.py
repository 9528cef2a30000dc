#!/usr/bin/env python3
"""Checks that `parlor query` gives the rows that clingo derives from `parlor facts --format asp`.

Usage: queries.py BINARY [ROUNDS]

The goals and rules are seeded and random. Each is also asked with only two worlds listed, where every row must still
be one of clingo's, and `complete` must be false if any is missing. Needs `pip install clingo`.
"""

import json
import random
import subprocess
import sys
import tempfile
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from pathlib import Path

import clingo

Facts = dict[tuple[str, int], list[list[clingo.Symbol]]]
Rows = set[tuple[str, ...]]

EXAMPLES = Path(__file__).resolve().parents[2] / "examples"
PUZZLES = [
    "blue: This box is empty\nwhite: The blue box is false\nblack: The gems are in the blue box",
    "blue: This statement is true\nblue: A box with a false statement is empty\nwhite: This box is true\nblack: [nothing]",
    'scene: knights\nYou meet three inhabitants: Zoë, Bo and Cy.\nZoë says, "At least one of us is a knight."',
    "symbols: 1-3\n12: At least one is misplaced",
    (EXAMPLES / "parlor.txt").read_text(),
    (EXAMPLES / "caskets.txt").read_text(),
    (EXAMPLES / "list.txt").read_text(),
    (EXAMPLES / "maze.txt").read_text(),
]
MAIN = {"world", "gems", "truth", "role", "code", "true_box", "false_box", "mixed_box", "said_by", "mentions", "always"}
# Their arguments are sets of the named candidates, and so change with how many have names.
OF_NAMED = {"proposed", "holds", "tally"}
# With few worlds listed, a puzzle that has too many candidates to name gives these names to others.
OF_REJECTED = {"rejected", "supposes", "value"}
COMPARISONS = ["=", "!=", "<", "<=", ">", ">="]


def solved(program: str) -> Facts:
    control = clingo.Control(["--warn=none"])
    control.add("base", [], program)
    control.ground([("base", [])])
    facts: Facts = defaultdict(list)
    with control.solve(yield_=True) as models:
        for atom in sorted(next(iter(models)).symbols(atoms=True)):
            facts[atom.name, len(atom.arguments)].append(list(atom.arguments))
    return facts


def printed(value: clingo.Symbol, is_whole: bool = True) -> str:
    if value.type == clingo.SymbolType.String and is_whole:
        return value.string
    if value.type == clingo.SymbolType.Function and value.arguments:
        return f"{value.name}({', '.join(printed(part, False) for part in value.arguments)})"
    return str(value)


@dataclass
class Body:
    """Writes conditions round sample facts, so that most joins have rows."""

    rng: random.Random
    facts: Facts
    prefix: str = "V"
    samples: dict[str, clingo.Symbol] = field(default_factory=dict)

    def atom(self, relations: list[tuple[str, int]], binds: bool) -> str:
        weights = [(8 if name in MAIN or name.startswith("mine") else 0.3) for name, _ in relations]
        for _ in range(20):
            relation = self.rng.choices(relations, weights)[0]
            sample = self.rng.choice(self.facts[relation])
            if not self.samples or any(value in self.samples.values() for value in sample):
                break
        return f"{relation[0]}({', '.join(self.term(value, binds) for value in sample)})" if sample else relation[0]

    def term(self, value: clingo.Symbol, binds: bool) -> str:
        known = [name for name, sample in self.samples.items() if sample == value]
        draw = self.rng.random()
        if known and draw < 0.85:
            return self.rng.choice(known)
        if value.type == clingo.SymbolType.Function and 0 < len(value.arguments) < 5 and draw < 0.5:
            return f"{value.name}({', '.join(self.term(part, binds) for part in value.arguments)})"
        if binds and draw < 0.7:
            return self.variable(value)
        return "_" if self.rng.random() < 0.5 else str(value)

    def variable(self, value: clingo.Symbol) -> str:
        name = f"{self.prefix}{len(self.samples)}"
        self.samples[name] = value
        return name

    def count(self, relations: list[tuple[str, int]]) -> str:
        inner = Body(self.rng, self.facts, "L", dict(self.samples))
        conditions = [inner.atom(relations, True) for _ in range(self.rng.randint(1, 2))]
        if self.rng.random() < 0.3:
            conditions.append("not " + inner.atom(relations, False))
        own = [name for name in inner.samples if name not in self.samples] or ["1"]
        count = f"#count {{ {', '.join(self.rng.sample(own, min(len(own), 2)))} : {', '.join(conditions)} }}"
        if self.rng.random() < 0.5:
            return f"{self.variable(clingo.Number(1))} = {count}"
        return f"{self.rng.choice(['', 'not '])}{count} {self.rng.choice(COMPARISONS)} {self.rng.randint(0, 3)}"

    def conditions(self, relations: list[tuple[str, int]]) -> list[str]:
        parts = [self.atom(relations, True) for _ in range(self.rng.randint(1, 2))]
        if self.rng.random() < 0.4:
            parts.append("not " + self.atom(relations, False))
        if self.rng.random() < 0.3:
            parts.append(self.count(relations))
        names = list(self.samples)
        if names and self.rng.random() < 0.3:
            other = self.rng.choice(names + [str(sample) for sample in self.samples.values()])
            parts.append(f"{self.rng.choice(names)} {self.rng.choice(COMPARISONS)} {other}")
        numbers = [name for name in names if self.samples[name].type == clingo.SymbolType.Number]
        if numbers and self.rng.random() < 0.5:
            operation = self.rng.choice("+-*/\\")
            result = self.variable(clingo.Number(1))
            parts.append(f"{result} = ({self.rng.choice(numbers)} - 2) {operation} {self.rng.randint(0, 3)}")
        self.rng.shuffle(parts)
        return parts


def random_rules(rng: random.Random, base: str, facts: Facts) -> tuple[str, Facts]:
    """Each relation is defined from earlier ones, and may then lead back to itself."""
    rules = ""
    for index in range(rng.randint(0, 3)):
        name, arity = f"mine{index}", rng.randint(0, 2)
        for _ in range(rng.randint(1, 2)):
            body = Body(rng, facts)
            conditions = ", ".join(body.conditions(usable(facts)))
            arguments = ", ".join(rng.choice(list(body.samples) or ["a"]) for _ in range(arity))
            rules += f"{name}({arguments}) :- {conditions}.\n"
        if arity == 2 and rng.random() < 0.7:
            rules += rng.choice(
                [
                    f"{name}(A, C) :- {name}(A, B), {name}(C, B).\n",
                    f"{name}(A, C) :- {name}(A, B), {name}(B, C).\n{name}(A, B) :- {name}(B, A).\n",
                    f"{name}_back(B, A) :- {name}(A, B).\n{name}(A, C) :- {name}(A, B), {name}_back(B, C), A < C.\n",
                ]
            )
        facts = solved(base + rules)
    return rules, facts


def usable(facts: Facts) -> list[tuple[str, int]]:
    """A product of large relations would only be slow."""
    return sorted(relation for relation, tuples in facts.items() if 0 < len(tuples) <= 150)


def parlor(binary: str, puzzle: str, *args: str) -> str:
    done = subprocess.run([binary, args[0], "-", *args[1:]], input=puzzle, text=True, capture_output=True, check=False)
    if done.returncode > 1:
        sys.exit(f"parlor {args} failed:\n{done.stderr}")
    return done.stdout


def agrees(binary: str, puzzle: str, base: str, facts: Facts, rng: random.Random, tally: Counter[str]) -> bool:
    rules, facts = random_rules(rng, base, facts)
    body = Body(rng, facts)
    goal = ", ".join(body.conditions(usable(facts)))
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "rules.lp")
        path.write_text(rules)
        options = ["query", goal, "--rules", str(path), "--format", "json"]
        whole = json.loads(parlor(binary, puzzle, *options))
        part = json.loads(parlor(binary, puzzle, *options, "--max-worlds", "2"))
    variables = whole["variables"]
    # clingo would count the facts that have no names as absent, so only some of its rows can be certain.
    is_exact = "too many candidates" not in base or not uses(OF_REJECTED | OF_NAMED, rules + goal)
    derived = solved(f"{base}{rules}goal({', '.join(variables)}) :- {goal}.")["goal", len(variables)]
    expected: Rows = {tuple(printed(value) for value in row) for row in derived}
    rows: Rows = {tuple(row) for row in whole["rows"]}
    some: Rows = {tuple(row) for row in part["rows"]}
    is_right = sorted(variables) == sorted(body.samples) and whole["rows"] == sorted(whole["rows"])
    is_right &= rows == expected and whole["complete"] if is_exact else rows <= expected
    if is_exact and not uses(OF_NAMED, rules + goal):
        is_right &= some == expected if part["complete"] else some <= expected
        tally["incomplete with two worlds"] += not part["complete"]
    tally["with rows"] += bool(expected)
    tally["with rules"] += "mine" in goal
    tally["with a count"] += "#count" in goal
    if not is_right:
        print(f"clingo disagrees on\n{puzzle}\n{rules}?- {goal}\n{sorted(expected)[:5]}\n{str(whole)[:600]}\n{part}"[:3000])
    return is_right


def uses(relations: set[str], text: str) -> bool:
    return any(f"{name}(" in text for name in relations)


def main() -> int:
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    binary, rounds = sys.argv[1], int(sys.argv[2]) if len(sys.argv) > 2 else 40
    tally: Counter[str] = Counter()
    agreed = 0
    for seed, puzzle in enumerate(PUZZLES):
        base = parlor(binary, puzzle, "facts", "--format", "asp")
        facts = solved(base)
        lines = sum(not line.startswith("%") for line in base.splitlines())
        if sum(map(len, facts.values())) != lines:
            sys.exit(f"clingo does not load each of the {lines} facts of\n{puzzle}")
        # The values of gates are most of the facts, and loading them for each goal would be most of the time.
        if len(facts["value", 3]) > 150:
            base = "".join(line for line in base.splitlines(keepends=True) if not line.startswith("value("))
        rng = random.Random(seed)
        agreed += sum(agrees(binary, puzzle, base, facts, rng, tally) for _ in range(rounds))
    total = rounds * len(PUZZLES)
    print(f"clingo agrees on {agreed} of {total} goals:", ", ".join(f"{n} {kind}" for kind, n in sorted(tally.items())))
    return 0 if agreed == total and tally["with rows"] > total // 3 else 1


if __name__ == "__main__":
    sys.exit(main())
