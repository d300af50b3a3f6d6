"""What 2.0.0 stored opens as it was, though the same input is now refused."""

import pickle
import subprocess

import pytest
from helpers import COMMAND, ROOT, assert_opened_whole, saved

from fiveup import load
from fiveup.events import Event

TAKEN = ROOT / "tests/saves/v5/taken"
VALUES = pickle.loads((TAKEN / "values.pickle").read_bytes())


@pytest.mark.parametrize("name", sorted(VALUES.keys() - {"result"}))
def test_a_save_and_its_pickle(name):
    text = (TAKEN / f"{name}.json").read_text()
    assert_opened_whole(load(text), text)
    assert (load(text), load(text).to_json()) == (VALUES[name], text)


def test_they_mean_what_they_did():
    assert VALUES["sheet-assumed-block"].scores == (0, 4)
    assert len(VALUES["view-joined"].legal_moves()) == 1
    assert VALUES["result"].pips == (160, 160)


def test_an_event():
    text = (TAKEN / "heavy-hand.json").read_text()
    assert_opened_whole(Event.from_json(text), text)


def test_a_total_that_was_typed_before_the_save(tmp_path):
    command = [*COMMAND, "score", "--load", TAKEN / "typed-so-far.json", "--save", "t"]
    subprocess.run(command, input=b"8\n", cwd=tmp_path, check=True)
    assert saved(tmp_path / "t").hand_result.pips == (0, 11, 8)
