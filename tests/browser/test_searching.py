"""The manual's search, which must answer a player's question and find a programmer's name."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

QUESTIONS = Path(__file__).with_name("questions.txt")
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
