"""Stories of knights and knaves, each written from the same claims as its program."""

import json
import random
import re
from collections.abc import Iterator

from measure import PROJECT, Record
from peer import Atoms, Encoded

# A person's number, and whether they are said to be a knight.
Role = tuple[int, bool]
# A wording, and the roles in it.
Claim = tuple[str, Role, Role]

NAMES = [
    start + end
    for start in ("Al", "Bel", "Cor", "Dar", "El", "Fen", "Gal", "Hal", "Is", "Jor", "Kel", "Lor")
    for end in ("ina", "win", "ric", "ora", "den", "etta", "mund", "ius")
]
# For each wording, the cases in which it is true: what its first and second part must be, or None for either.
CASES: dict[str, list[tuple[bool | None, bool | None]]] = {
    "{} is a {}": [(True, None)],
    "{} is not a {}": [(False, None)],
    "{} is a {} and {} is a {}": [(True, True)],
    "{} is a {} or {} is a {}": [(True, None), (None, True)],
    "If {} is a {} then {} is a {}": [(False, None), (None, True)],
    "{} is a {} if and only if {} is a {}": [(True, True), (False, False)],
}
FRAMES = [
    '{who} says, "{what}."',
    '{who} remarked, "{what}".',
    '"{what}," {who} claimed.',
    'According to {who}, "{what}".',
    'In {who}\'s words: "{what}".',
]
OPENING = (
    "An island is inhabited only by knights and knaves. Knights always tell the truth, and knaves always lie. "
    "You meet {} inhabitants: {}, and {}."
)
TOLD_OPENING = (
    "In the marsh there are two kinds of bird: bitterns, whose statements are always true, and coots, whose "
    "statements are always false. You meet {} and {}."
)
TOLD_FRAMES = ["{who} remarks that {what}.", '{who} squawks, "{what}."', "Then {who} insists that {what}."]
WRITTEN = PROJECT.parent / "shared/data/stories-written.jsonl"
RETOLD = PROJECT / "tests/stories/retold.txt"


def cases(claim: Claim) -> list[list[Role]]:
    wording, *roles = claim
    return [
        [(who, is_knight == holds) for (who, is_knight), holds in zip(roles, case, strict=True) if holds is not None]
        for case in CASES[wording]
    ]


def consistent_claims(rng: random.Random, people: int) -> list[Claim]:
    """A claim for each person, such that at least one world fits them all."""
    world = [rng.random() < 0.5 for _ in range(people)]
    claims: list[Claim] = []
    while len(claims) < people:
        first, second = ((who, rng.random() < 0.5) for who in rng.sample(range(people), 2))
        claim = (rng.choice(list(CASES)), first, second)
        if any(all(world[who] == role for who, role in case) for case in cases(claim)) == world[len(claims)]:
            claims.append(claim)
    return claims


def story(rng: random.Random, claims: list[Claim]) -> tuple[Record, Encoded]:
    names = rng.sample(NAMES, len(claims))
    words = ["knave", "knight"]
    sentences = [OPENING.format(len(names), ", ".join(names[:-1]), names[-1])]
    rules = []
    for speaker, claim in enumerate(claims):
        wording, *roles = claim
        what = wording.format(*(word for who, is_knight in roles for word in (names[who], words[is_knight])))
        sentences.append(rng.choice(FRAMES).format(who=names[speaker], what=what))
        # Under "not not" a rule may support itself, so these few rules need no choice and no constraint.
        for case in cases(claim):
            body = ",".join(f"{'not not' if is_knight else 'not'} k{who}" for who, is_knight in case)
            rules.append(f"k{speaker}:-{body}.")

    def decode(atoms: Atoms) -> object:
        knights = {atom.name for atom in atoms}
        return {name: words[f"k{who}" in knights] for who, name in enumerate(names)}

    text = " ".join([*sentences, "Who is a knight and who is a knave?"])
    # clingo's equivalence preprocessing loses an answer of about one such program in 1,000, and saves no time.
    return {"scene": "knights", "text": text}, Encoded("".join(rules), decode, ("--eq=0",))


def told(people: int) -> Iterator[Record]:
    """Endless stories that name no scene, have their own words for the roles, and report what is said."""
    rng = random.Random(people)
    while True:
        names = rng.sample(NAMES, people)
        sentences = [TOLD_OPENING.format(", ".join(names[:-1]), names[-1])]
        for speaker, (wording, *roles) in enumerate(consistent_claims(rng, people)):
            words = (word for who, is_knight in roles for word in (names[who], "bittern" if is_knight else "coot"))
            what = wording.replace("If", "if").format(*words)
            sentences.append(rng.choice(TOLD_FRAMES).format(who=names[speaker], what=what))
        yield {"text": " ".join([*sentences, "Which is which?"])}


def written() -> tuple[str, list[Record]]:
    """Stories as people write them, and where they are from."""
    if WRITTEN.exists():
        records = map(json.loads, WRITTEN.read_text(encoding="utf-8").splitlines())
        return "model-written in many styles", [{"text": record["text"]} for record in records]
    stories = re.split(r"^=> .*", RETOLD.read_text(encoding="utf-8"), flags=re.MULTILINE)[:-1]
    return f"from {RETOLD.relative_to(PROJECT)}", [{"text": story.strip()} for story in stories]


def stories(people: int) -> Iterator[tuple[Record, Encoded]]:
    """Endless stories with at least one solution."""
    rng = random.Random(people)
    while True:
        yield story(rng, consistent_claims(rng, people))
