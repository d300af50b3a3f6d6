"""The `choices` that an app stored with 1.3.0 put each tile where they did."""

import json
import runpy

import pytest
from helpers import ROOT

from fiveup import Layout, Rules

CHOICES = runpy.run_path(str(ROOT / "tests/saves/v4/choices.py"))
ROWS = [*map(json.loads, CHOICES["FROZEN"].read_text().splitlines())]


@pytest.mark.parametrize("row", ROWS)
def test_a_choice_keeps_its_meaning(row):
    layout = Layout.parse(row["layout"], Rules.presets(4)[row["preset"]])
    for max_width in row["max_width"], 48:
        assert CHOICES["meaning"](layout, row["choices"], max_width) == row["meaning"]
