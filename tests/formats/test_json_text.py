import codecs
import json

import pytest
from helpers import sample
from hypothesis import given
from hypothesis import strategies as st

from fiveup import Game, RecordError, Table
from fiveup._formats import json_text


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
)
def test_files_as_other_programs_save_them(encoding):
    text = json.dumps(
        sample("table"), ensure_ascii=False, indent=1, sort_keys=True
    ).replace("\n", "\r\n")
    clean = Table.from_dict(sample("table"))
    assert (
        Table.from_json(text.encode(encoding))
        == Table.from_json("\ufeff" + text)
        == clean
    )


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "empty"),
        ('{"format": "fi', "cut short"),
        ("[]", "must be an object"),
        ("{}", "not a fiveup save"),
        (b'{"a": "\xff"}', "not utf-8"),
        (codecs.BOM_UTF16_LE + b"{", "not utf-16"),
        (None, "text or bytes"),
        ('{"a": 1, "a": 2}', "'a' twice"),
        ("[" * 10**6, "deeper than"),
        (" " * (4 * 2**20 + 1), "4 MiB"),
        ("é" * 3 * 2**20, "4 MiB"),
        ("9" * 5000, "too long"),
        ('"' + '\\"' * 10**6, "not JSON"),
    ],
    ids=lambda value: ascii(value)[:20],
)
def test_what_is_not_a_save(text, cause):
    with pytest.raises(RecordError, match=cause):
        Game.from_json(text)


def test_a_save_too_large_to_read_is_not_written(monkeypatch):
    monkeypatch.setattr(json_text, "MOST_BYTES", 100)
    with pytest.raises(RecordError, match="use to_dict"):
        Game.new().to_json()


@given(st.binary() | st.text())
def test_noise_is_refused(noise):
    with pytest.raises(RecordError):
        Game.from_json(noise)
