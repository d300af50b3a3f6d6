"""The tab that plays a game."""

import pytest
from browser.looking import (
    MARKUP,
    PHONE,
    SHORTER_PAUSES,
    SLOW,
    button,
    is_in_view,
    on_a_phone,
)
from browser.playing import (
    downloaded_game,
    next_control,
    press,
    seed_shuffles,
    sit_down_at,
    take_turn,
)
from playwright.sync_api import expect

from fiveup import Game

SHOWS_A_DECISION_BEFORE_THE_END = """button => new Promise((resolve) => {
  const [list, chart] = ["decisions", "chart"].map((id) => document.getElementById(`try-${id}`));
  const look = () => list.children.length && resolve(chart.hidden);
  new MutationObserver(look).observe(list, { childList: true });
  button.click();
})"""


def test_playing_a_whole_game(page):
    seed_shuffles(page, 1)
    page.add_init_script(SHORTER_PAUSES)
    page.goto("try/?tab=play")
    page.get_by_label("Your name").fill(MARKUP)
    page.locator("#try-lobby summary").click()
    page.get_by_label("Tiles in a hand").fill("15")
    button(page, "Start the game").click()
    expect(page.locator("#try-lobby-error")).to_contain_text("from 1 to 14")
    expect(page.get_by_label("Tiles in a hand")).to_have_attribute(
        "aria-invalid", "true"
    )
    expect(
        page.locator("label:has([aria-invalid]) + #try-lobby-error")
    ).to_be_in_viewport()
    expect(page.get_by_label("Tiles in a hand")).to_be_focused()
    page.get_by_label("Tiles in a hand").fill("7")
    page.locator("[name=target]").fill("20")
    button(page, "Start the game").click()

    next_control(page)
    first = downloaded_game(page)
    assert (first.rules.hand_size, first.names[0]) == (7, MARKUP)
    button(page, "Hint").click()
    expect(page.locator("#try-values li")).to_have_count(len(first.legal_moves()))
    # Not by :focus, which nothing has while Firefox shows its downloads.
    offers = page.locator("#try-game .offers button")
    focused = offers.evaluate_all("all => all.indexOf(document.activeElement)")
    assert focused >= 0
    press(offers.nth(focused))
    next_control(page)
    later = downloaded_game(page)
    assert later.seq > first.seq

    page.reload()
    next_control(page)
    assert downloaded_game(page) == later
    button(page, "Undo").click()
    expect(button(page, "Undo")).to_be_disabled()
    assert downloaded_game(page) == first

    while next_control(page).text_content() != "Review the game":
        take_turn(page)
    game = downloaded_game(page)
    assert game.is_over
    assert page.locator("#try-seats b").all_inner_texts() == list(map(str, game.scores))
    expect(page.locator("#try-log li")).to_have_count(game.seq)

    expect(page.locator("#try-log")).not_to_contain_text("@")

    page.context.set_offline(True)
    # In one step, so that the review cannot finish before it is stopped.
    start_and_stop = "b => { b.click(); document.getElementById('try-stop').click() }"
    button(page, "Review the game").evaluate(start_and_stop)
    expect(page.locator("#try-reviewing")).to_be_hidden()
    assert button(page, "Review the game").evaluate(SHOWS_A_DECISION_BEFORE_THE_END)
    assert is_in_view(page.locator("#try-review h2").first)
    expect(page.locator("#try-summary")).to_contain_text(f"decisions by {MARKUP}")
    for picture in "#try-chart", "#try-board":
        page.locator(picture).evaluate("image => image.decode()")
    expect(page.locator("#injected")).to_have_count(0)
    button(page, "Undo").click()
    expect(page.locator("#try-log li")).not_to_have_count(game.seq)


def test_a_house_rule_that_is_put_back_does_not_follow_to_another_game(page):
    page.goto("try/?tab=play")
    page.locator("#try-lobby summary").click()
    target = page.locator("[name=target]")
    target.fill("30")
    target.fill("61")
    page.locator("#try-lobby [name=game]").select_option("Muggins")
    expect(target).to_have_value("200")
    expect(page.locator("#try-changed")).to_be_empty()


@pytest.mark.parametrize(
    ("page", "width", "height"),
    [(PHONE, 375, 667), ({}, 1366, 650)],
    indirect=["page"],
    ids=["phone", "laptop"],
)
def test_the_end_of_a_hand_can_be_seen(page, width, height):
    page.set_viewport_size({"width": width, "height": height})
    plays = "6-5 6-6 5-4 6-4@6-6 6-1@6-6 4-1@5-4 4-0@6-4 3-1@6-1 6-2@6-6 2-2 3-3"
    sit_down_at(
        page, Game.parse(f"five_up; {plays}; 0-0 / 5-5 4-4 5-3 5-2 / 1-1 / 2-1 3-2")
    )
    take_turn(page)
    expect(page.locator("#try-prompt")).to_have_text("The hand is over.")
    for _ in range(3):
        for name in "#try-seats", "#try-news", "#try-game .offers":
            assert is_in_view(page.locator(name)), name
        page.reload()
        next_control(page)


@on_a_phone
@pytest.mark.parametrize("reply", ["6-3 2-0", "6-3"], ids=["plays on", "goes out"])
@pytest.mark.parametrize("read", ["#try-log", "#how-to-use-this-page"])
def test_the_page_stays_at_what_is_read_while_a_bot_moves(page, reply, read):
    page.add_init_script(SLOW)
    sit_down_at(page, Game.parse(f"five_up; 6-6 6-5 5-5; 5-1 1-0 / {reply}"))
    page.evaluate("lag = 1500")
    take_turn(page)
    text = page.locator(read)
    text.evaluate("text => text.scrollIntoView()")
    top = text.bounding_box()["y"]
    expect(page.locator("#try-log")).to_contain_text("plays the 6-3")
    assert text.bounding_box()["y"] == pytest.approx(top, abs=1)


@on_a_phone
def test_a_hint_can_be_seen(page):
    page.set_viewport_size({"width": 375, "height": 667})
    sit_down_at(page, Game.parse("five_up; 6-6 6-3; 6-4 6-1 3-2 / 2-1 5-5; turn 0"))
    button(page, "Hint").evaluate("b => b.scrollIntoView({ block: 'end' })")
    button(page, "Hint").tap()
    expect(page.locator("#try-values li")).to_have_count(3)
    for name in "#try-prompt", "#try-game .offers", "#try-values":
        assert is_in_view(page.locator(name)), name


def test_the_form_remembers_its_choices(page):
    page.goto("try/?tab=play")
    page.locator("#try-lobby summary").click()
    page.locator("[name=target]").fill("30")
    page.locator("#try-lobby [name=game]").select_option("Block")
    page.reload()
    expect(page.locator("#try-lobby [name=game]")).to_have_value("block")
    expect(page.locator("#try-lobby summary")).to_contain_text("1 changed")
    button(page, "Start the game").click()
    expect(page.locator("#try-facts")).to_contain_text("Game to 30")
