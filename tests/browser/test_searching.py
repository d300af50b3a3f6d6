"""The manual's search, which must answer a player's question and find a programmer's name."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

QUESTIONS = Path(__file__).with_name("questions.txt")
OTHER_GAMES = Path(__file__).with_name("other_games.txt")
MUST_BE_ANSWERED = [
    "spinner?",
    "What is a spinner?",
    "Who wins a block?",
    "Do I have to draw?",
    "When can I pass?",
    "How many points to win?",
    "What is muggins?",
    "MUGGINS",
    "what happens in a tie",
    "how many tiles do you start with",
    "can the first tile score",
    "how do you score",
    "blocked game",
    "doubles",
]
# A result is a page, and the sections of it that are not folded away.
SHOWN = """(results) => results.slice(0, 3).map((result) =>
  [...result.querySelectorAll(":scope > a")].map((a) => a.pathname.slice(1) + a.hash).at(-1))"""


@pytest.fixture
def search(page):
    page.goto("")
    box = page.get_by_role("textbox", name="Search")
    summary = page.locator(".md-search-result__meta")

    def search(text):
        """Return the address that each of the first three results leads to."""
        box.fill("")
        box.press("End")
        expect(summary).to_have_text("Type to start searching")
        box.fill(text)
        box.press("End")
        expect(summary).to_contain_text("matching")
        return page.locator(".md-search-result__item").evaluate_all(SHOWN)

    return search


def answers(path):
    """Return the sections that answer each question of a list."""
    found = {}
    for group in path.read_text("utf-8").split("\n: ")[1:]:
        sections, *questions = group.splitlines()
        found |= dict.fromkeys(questions, tuple(sections.split()))
    return found


def test_four_questions_in_five_are_answered_in_the_first_three_results(search):
    wanted = answers(QUESTIONS)
    missed = {
        question
        for question, sections in wanted.items()
        if not any(f"{found}$".startswith(sections) for found in search(question))
    }
    print(f"{len(missed)} of {len(wanted)} missed:", *sorted(missed), sep="\n")
    assert len(missed) <= len(wanted) / 5
    assert set(MUST_BE_ANSWERED) <= wanted.keys() - missed


def test_four_questions_in_five_about_another_game_get_its_entry_first(search):
    wanted = answers(OTHER_GAMES)
    missed = [q for q, entry in wanted.items() if (f"{search(q)[0]}$",) != entry]
    print(f"{len(missed)} of {len(wanted)} missed:", *missed, sep="\n")
    assert len(missed) <= len(wanted) / 5


@pytest.mark.parametrize(
    ("question", "address", "said"),
    [
        ("who goes first in muggins", "variants/#muggins", "highest double goes first"),
        ("who calls the first tile in muggins", "variants/#muggins", "highest double"),
        ("do tips count in sniff", "variants/#sniff", "counts even while it is bare"),
        ("how many tiles do you start with in all fives", "variants/#all-fives", "7 tiles"),
        ("how many points to win in block", "variants/#block", "100 points"),
        ("draw variant first player", "variants/#draw", "by lot goes first"),
        ("who goes first", "questions/#who-goes-first", "Five Up"),
        ("who wins a block", "questions/#who-wins-a-block", "Five Up"),
        ("when do you draw dominoes", "questions/#what-if-i-cant-go", "Five Up"),
        ("when do you call muggins", "questions/#what-is-muggins", "Five Up"),
        ("how many points to win in five up", "questions/#how-many-points", "61"),
    ],
)  # fmt: skip
def test_the_first_result_gives_the_rule_of_the_game_that_is_meant(
    page, search, question, address, said
):
    assert search(question)[0].startswith(address)
    assert said in page.locator(".md-search-result__item").first.inner_text()


def test_an_apostrophe_may_be_curly_or_missing(search):
    for question in "what if i can't go", "i can't play":
        found = search(question)
        assert found[0].startswith("questions/#what-if-i-cant-go")
        for other in "\u2019", "":
            assert search(question.replace("'", other)) == found


def test_a_programmers_question_finds_its_section(search):
    assert search("save a game")[0] == "apps/#saving-and-going-back"
    assert "rulebook/#going-out" in search("score the end of a hand")


def test_a_word_of_the_game_finds_the_rules_before_the_api(search):
    for word in "spinner", "block", "count", "draw", "pass", "boneyard", "tile":
        assert search(word)[0].startswith(("questions/", "rulebook/")), word


def test_a_name_finds_its_entry_first(search):
    names = "legal_moves SearchBot RandomBot settle_hand to_move IllegalMoveError"
    for name in names.split():
        first = search(name)[0]
        assert first.startswith("api/") and first.endswith(f".{name}"), name


def test_a_programmers_word_finds_its_page(search):
    for word, address in ("pettingzoo", "pettingzoo/"), ("install", "#install"):
        assert address in search(word)
