import pytest

from fiveup import (
    Layout,
    Rules,
)


@pytest.mark.parametrize(
    ("plays", "rules", "sentence"),
    [
        ("", None, "Nothing has been played, so the count is 0."),
        (
            "6-6",
            None,
            "6-6 adds both halves, 12, while a side is open. "
            "The count is 12, which scores nothing.",
        ),
        (
            "5-5 5-2 5-3",
            None,
            "5-2 adds its open 2; 5-3 adds its open 3; 5-5 adds nothing, as both its sides "
            "are covered (a bare tip can be played on but does not count). "
            "The count is 2 + 3 = 5, which scores 1 point.",
        ),
        (
            "5-5 5-2 5-3",
            Rules.sniff(),
            "5-5 adds 10 for 2 bare tips; 5-2 adds its open 2; 5-3 adds its open 3. "
            "The count is 10 + 2 + 3 = 15, which scores 15 points.",
        ),
    ],
)
def test_explanations(plays, rules, sentence):
    assert str(Layout.parse(plays, rules).explain()) == sentence
