"""Generated sets in the packages that benchmarks are kept and run with."""

import json
import pickle
import subprocess
import sys

import datasets
import pandas
import parlor
import parlor.gym
import pyarrow.json
import pyarrow.parquet
import pytest
import reasoning_gym
import yaml

FAMILIES = ["parlor", "knights", "statements", "doors", "haunted", "code"]


def write(path, records):
    path.write_text("".join(json.dumps(record) + "\n" for record in records))
    return path


def read(path):
    return [json.loads(line) for line in path.read_text().splitlines()]


def through_pandas(source, target):
    pandas.read_json(source, lines=True).to_json(target, orient="records", lines=True)


def through_pyarrow(source, target):
    pyarrow.parquet.write_table(pyarrow.json.read_json(source), target)
    write(target, pyarrow.parquet.read_table(target).to_pylist())


def through_datasets(source, target):
    datasets.Dataset.from_json(str(source), cache_dir=str(source.parent / "cache")).to_json(target)


@pytest.fixture(scope="module")
def sets():
    made = [list(parlor.generate(3, 1, family=family, flat=True, twins=True)) for family in FAMILIES]
    with_zero = next(code for code in parlor.generate(200, 1, family="code", flat=True) if code["answer"][0] == "0")
    return [*made, [with_zero], [record for records in made for record in records]]


@pytest.mark.parametrize("load_and_save", [through_pandas, through_pyarrow, through_datasets])
def test_flat_records_come_back_unharmed(load_and_save, sets, tmp_path):
    for number, records in enumerate(sets):
        target = tmp_path / f"back{number}.jsonl"
        load_and_save(write(tmp_path / f"set{number}.jsonl", records), target)
        assert read(target) == records


def test_a_set_saved_as_csv_validates_and_its_rows_are_graded(sets, tmp_path):
    path = tmp_path / "set.csv"
    pandas.DataFrame(sets[-1]).to_csv(path, index=False)
    assert all(result.ok for result in parlor.validate(path))
    assert all(parlor.grade(row, row["answer"]).score == 1 for row in pandas.read_csv(path).to_dict("records"))


def test_pyyaml_reads_a_code_as_text():
    options = ["--seed=1", "--count=2", "--family=code", "--symbols=NOY", "--places=2", "--format=yaml"]
    written = subprocess.check_output([sys.executable, "-m", "parlor", "generate", *options])
    assert "NO" in [record["answer"] for record in yaml.safe_load(written)]


def test_reasoning_gym_makes_and_scores_the_data_set():
    settings = {"size": 10, "seed": 3, "family": "knights", "options": {"people": 2}}
    dataset = reasoning_gym.create_dataset("parlor", **settings)
    entries = list(dataset)
    assert len({entry["question"] for entry in entries}) == 10
    assert pickle.loads(pickle.dumps(reasoning_gym.create_dataset("parlor", **settings)))[9] == entries[9]
    score = reasoning_gym.get_score_answer_fn("parlor")
    assert [score(reply, entries[0]) for reply in [entries[0]["answer"], "No idea", None]] == [1, 0, 0]
