"""The "Try it" page in headless Chromium, with everything served from localhost.

A plain `pytest` leaves this file out, as it needs Playwright, Chromium and the built manual:

    python tools/manual.py && pytest tests/docs/in_browser.py

Chromium or Chrome is looked for on PATH, unless CHROMIUM names the program.
"""

import json
import os
import re
import runpy
import shutil
import threading

import pytest
from helpers import ROOT, dealt
from playwright.sync_api import expect, sync_playwright

from fiveup import Game

PATIENCE_MS = 120_000
SHORTER_PAUSES = """{
  const wait = setTimeout;
  setTimeout = (f, ms, ...more) => wait(f, ms / 5, ...more);
}"""
LATE_QUESTIONS = """{
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (message) {
    setTimeout(() => post.call(this, message), 2000);
  };
}"""
# Pyodide's os.urandom, and so each shuffle, comes from this function.
SEEDED = """
let luck = %d;
crypto.getRandomValues = (bytes) => {
  bytes.set(bytes.map(() => (luck = (luck * 48271) %% 2147483647)));
  return bytes;
};
"""
SHOWS_A_DECISION_BEFORE_THE_END = """button => new Promise((resolve) => {
  const [list, chart] = ["decisions", "chart"].map((id) => document.getElementById(`try-${id}`));
  const look = () => list.children.length && resolve(chart.hidden);
  new MutationObserver(look).observe(list, { childList: true });
  button.click();
})"""
MARKUP = "<img src=x id=injected>"
PHONE = {
    "viewport": {"width": 360, "height": 740},
    "has_touch": True,
    "is_mobile": True,
}


@pytest.fixture(scope="module")
def site():
    manual = runpy.run_path(str(ROOT / "tools/manual.py"))
    assert manual["SITE"].is_dir(), "build the manual first: python tools/manual.py"
    with manual["server"](0) as server:
        threading.Thread(target=server.serve_forever).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()


@pytest.fixture(scope="module")
def browser():
    names = (
        os.environ.get("CHROMIUM") or "chromium",
        "chromium-browser",
        "google-chrome",
    )
    program = next(filter(None, map(shutil.which, names)), None)
    assert program, "install Chromium, or set CHROMIUM to its path"
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)


@pytest.fixture
def page(request, browser, site):
    device = getattr(request, "param", {})
    with browser.new_context(base_url=site, **device) as context:
        context.set_default_timeout(PATIENCE_MS)
        addresses, errors = [], []
        context.on("request", lambda request: addresses.append(request.url))
        context.on("weberror", lambda error: errors.append(error.error))
        yield context.new_page()
    assert [url for url in addresses if not url.startswith((site, "data:"))] == []
    assert errors == []


def seed_shuffles(page, seed):
    def prepend(route):
        original = route.fetch()
        route.fulfill(response=original, body=SEEDED % seed + original.text())

    page.context.route("**/worker.js", prepend)


def button(page, name):
    return page.locator("#try").get_by_role("button", name=name)


def place_of(page, tile):
    return page.locator(f".table:visible [data-tile='{tile}']").get_attribute(
        "transform"
    )


def is_in_view(element):
    """Whether it is on the screen, with nothing over it."""
    return element.evaluate(
        """e => { const box = e.getBoundingClientRect();
          return [box.top + 2, box.bottom - 2].every(
            y => e.contains(document.elementFromPoint(box.left + box.width / 2, y))) }"""
    )


def downloaded_game(page):
    with page.expect_download() as download:
        button(page, "Download").click()
    return Game.from_json(download.value.path().read_bytes())


def next_control(page):
    """Wait for the bots, and return a tile that can be played or else the main button."""
    control = page.locator("#try-game :is(.rack :enabled, .offers .main)").first
    control.wait_for()
    return control


def take_turn(page):
    """Play a tile, draw, pass or deal. A tile must come to lie where its preview did."""
    control = next_control(page)
    if not control.get_attribute("aria-pressed"):
        press(control)
        return
    control.click()
    offer = page.locator("#try-game .offers button").last
    offer.focus()
    drawn = "tiles => tiles.map(t => [t.dataset.tile, t.getAttribute('transform')])"
    previews = dict(page.locator("#try-game .ghost").evaluate_all(drawn))
    press(offer)
    # A lead has no preview, and a bot may already have replied.
    for tile, place in page.locator("#try-game .latest").evaluate_all(drawn):
        assert place == previews.get(tile, place)


def press(control):
    """Click a control of the table, and wait until the answer has replaced it."""
    element = control.element_handle()
    element.click()
    element.wait_for_element_state("hidden")


@pytest.mark.parametrize("page", [PHONE], indirect=True, ids=["phone"])
def test_counting_a_layout(page):
    headline, error = page.locator("#try-headline"), page.locator("#try-count-error")
    plays = page.get_by_label("Plays, or a line")
    page.goto("rulebook/")
    page.get_by_role("link", name="the second").first.tap()
    expect(page.get_by_role("progressbar", name="Loading")).to_be_visible()
    expect(headline).to_contain_text("the count is 5, which scores 1 point")
    expect(page.locator("#try-scoring")).to_contain_text("5-0 on the 5-5 makes 5")

    # By touch, on each of a spinner's two tips.
    places = []
    for letter in "AB":
        button(page, "6-5").tap()
        page.locator(".target", has_text=letter).tap()
        expect(headline).to_contain_text("the count is 11")
        places.append(place_of(page, "6-5"))
        if letter == "A":
            button(page, "Take back").tap()
            expect(headline).to_contain_text("the count is 5")
    assert places[0] != places[1]
    page.reload()
    assert place_of(page, "6-5") == places[1]
    assert page.evaluate("document.documentElement.scrollWidth") == 360

    # By keyboard.
    button(page, "6-1").press("Enter")
    page.keyboard.press("Escape")
    expect(page.locator(".target")).to_have_count(0)
    page.keyboard.press("Enter")
    page.keyboard.press("Enter")
    expect(plays).to_have_value(re.compile("6-1@6-5$"))
    expect(page.locator("#try-count .rack :focus")).to_have_count(1)

    # Bad text is refused, and neither it nor the layout is lost.
    address = page.url
    plays.fill(MARKUP)
    plays.press("Enter")
    expect(error).to_contain_text("<img")
    assert is_in_view(error)
    expect(plays).to_have_value(MARKUP)
    expect(page.locator("#injected")).to_have_count(0)
    expect(headline).to_contain_text("the count is 6")
    assert page.url == address

    plays.fill("[6|6][6|3]")
    page.locator("#try-count").get_by_label("Game").select_option("Fives and Threes")
    expect(headline).to_contain_text("the count is 15, which scores 8 points")
    expect(error).to_be_empty()
    assert is_in_view(headline)
    # A badge lies clear of its tile's pips.
    scorer = page.locator("#try-count .rack button:has(.points)").first
    badge = scorer.locator(".points").bounding_box()
    tops = scorer.locator("circle").evaluate_all(
        "c => c.map(p => p.getBoundingClientRect().top)"
    )
    assert badge["y"] + badge["height"] <= min(tops)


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
    press(page.locator("#try-game .offers :focus"))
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


def test_what_is_typed_is_never_lost_or_rewritten(page):
    headline, error = page.locator("#try-headline"), page.locator("#try-count-error")
    plays, game = (
        page.get_by_label("Plays, or a line"),
        page.locator("#try-count select"),
    )
    page.goto("try/?layout=3-6+6-1@R")
    expect(headline).to_contain_text("the count is 4")
    plays.press("End")
    plays.press_sequentially(" 3-1@L\n")
    expect(headline).to_contain_text("the count is 2")

    plays.fill("5-5 5-")
    button(page, "4-1").click()
    page.locator("#try-count .offers button").first.dblclick()
    expect(headline).to_contain_text("the count is 5")
    button(page, "Clear").click()
    expect(headline).to_contain_text("Choose the first tile")
    button(page, "Undo").click()
    expect(page.locator("#try-count .table .tile")).to_have_count(4)
    expect(plays).to_have_value("5-5 5-")

    line = "[1|3][3|3][3|5][5|5][5|1][1|6]"
    plays.fill(line)
    plays.press("Enter")
    expect(headline).to_contain_text("the count is 7")
    game.select_option("Sniff")
    expect(error).to_contain_text("in Sniff: only the first double")
    expect(game).to_have_value("sniff")
    expect(plays).to_have_value(line)

    # The keyboard: one stop for all the tiles, and no shortcut that leaves the page.
    button(page, "0-0").press("ArrowRight")
    expect(button(page, "1-0")).to_be_focused()
    page.keyboard.press("n")
    page.keyboard.press("Tab")
    expect(button(page, "Take back")).to_be_focused()
    button(page, "Undo").press("Enter")
    button(page, "Clear").press("Enter")
    expect(button(page, "Clear")).to_be_disabled()
    expect(button(page, "Clear")).to_be_focused()


@pytest.mark.parametrize("page", [PHONE], indirect=True, ids=["phone"])
def test_two_tabs_keep_their_games_and_the_lobby_its_choices(page):
    # Seat 0 must draw several times.
    game = dealt("0-0 1-0", "6-6 5-5", front="1-1 2-2", leader=1).apply("6-6")
    stored = json.dumps({"game": game.to_dict(), "level": "casual", "choices": {}})
    page.goto("rulebook/")
    page.evaluate("stored => localStorage.setItem('fiveup-game', stored)", stored)
    other = page.context.new_page()
    for tab in page, other:
        tab.goto("try/?tab=play")
    for tab in page, other:
        next_control(tab)
    page.bring_to_front()
    x, y, width, height = button(page, "draw").bounding_box().values()
    page.mouse.move(x + width / 2, y + height / 2)
    for clicks, tiles in (1, 3), (2, 3):
        page.mouse.down(click_count=clicks)
        page.mouse.up(click_count=clicks)
        expect(page.locator("#try-game .rack button")).to_have_count(tiles)
    assert is_in_view(button(page, "draw"))

    button(other, "New game").click()
    other.locator("#try-lobby summary").click()
    other.locator("[name=target]").fill("30")
    other.locator("#try-lobby [name=game]").select_option("Block")
    button(other, "Start the game").click()
    expect(other.locator("#try-facts")).to_contain_text("Game to 30")
    other.close()

    page.reload()
    next_control(page)
    assert downloaded_game(page) == game.apply("draw")
    button(page, "New game").click()
    expect(page.locator("#try-lobby [name=game]")).to_have_value("block")
    expect(page.locator("#try-lobby summary")).to_contain_text("1 changed")
    button(page, "Carry on").click()
    expect(page.locator("#try-facts")).to_contain_text("Game to 30")


def test_a_download_that_stalls_can_be_tried_again(page):
    page.add_init_script(SHORTER_PAUSES.replace("/ 5", "/ 20"))
    page.context.route("**/python_stdlib.zip", lambda route: None, times=1)
    with page.context.expect_event("request", lambda r: r.url.endswith("stdlib.zip")):
        page.goto("try/")
    expect(page.locator("#try-failure")).to_contain_text("stalled")
    button(page, "Try again").click()
    expect(page.locator("#try-headline")).to_contain_text("Choose the first tile")
    expect(page.locator("#try-failure")).to_be_empty()


def test_a_bad_address_and_a_damaged_game_leave_the_page_working(page):
    page.add_init_script("localStorage.setItem('fiveup-game', '{\"game\": [')")
    page.goto("try/?layout=6-6+5-4")
    expect(page.locator("#try-count-error")).to_contain_text("5-4")
    expect(page.get_by_label("Plays, or a line")).to_have_value("6-6 5-4")
    button(page, "Play a game").click()
    expect(page.locator("#try-lobby-error")).to_contain_text("cannot be resumed")
    page.get_by_label("Who else plays").select_option("A partner and two opponents")
    button(page, "Start the game").click()
    expect(page.locator("#try-seats")).to_contain_text("Ben (partner)")


@pytest.mark.parametrize("missing", ["pyodide.asm.wasm", "worker.js", "picker.js"])
def test_a_failure_to_load_is_explained(page, missing):
    # On a busy machine, a download can fail before the worker has been asked anything.
    page.add_init_script(LATE_QUESTIONS)
    page.context.route(f"**/{missing}", lambda route: route.fulfill(status=404))
    page.goto("try/")
    expect(page.locator("#try-failure")).to_contain_text("could not start")
    expect(page.locator("#try-loading")).to_be_hidden()


def test_other_pages_do_not_load_python(page):
    addresses = []
    page.context.on("request", lambda request: addresses.append(request.url))
    for other in "", "rulebook/":
        page.goto(other, wait_until="networkidle")
        expect(page.locator("article img").first).to_be_visible()
    assert [url for url in addresses if re.search(r"/try/.*(?<!\.css)$", url)] == []


def test_the_site_has_the_schema(page):
    schema = json.loads((ROOT / "src/fiveup/schema.json").read_text("utf-8"))
    assert page.request.get("schema.json").json() == schema


@pytest.mark.parametrize("word", ["spinner", "block", "count"])
def test_search_puts_the_rulebook_first(page, word):
    page.goto(f"?q={word}")
    expect(page.locator(".md-search-result__link").first).to_have_attribute(
        "href", re.compile("/rulebook/")
    )


def test_search_leaves_out_source_and_signatures_are_formatted(page):
    assert "def count_points" in page.request.get("rulebook/").text().replace(
        '</span><span class="w"> </span><span class="nf">', " "
    )
    assert "def count_points" not in page.request.get("search/search_index.json").text()
    page.goto("api/core/")
    signatures = page.locator(".doc-signature").all_inner_texts()
    assert max(len(line) for text in signatures for line in text.splitlines()) <= 80


# The text whose contrast with what lies behind it is under 4.5 to 1.
FAINT = """() => {
  const pen = document.createElement("canvas").getContext("2d", { willReadFrequently: true });
  const light = (colours) => {
    for (const colour of colours) { pen.fillStyle = colour; pen.fillRect(0, 0, 1, 1) }
    const [r, g, b] = [...pen.getImageData(0, 0, 1, 1).data].map(
      (c) => (c <= 10 ? c / 3294 : ((c + 14) / 269) ** 2.4));
    return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
  };
  const behind = (e) =>
    e ? [...behind(e.parentElement), getComputedStyle(e).backgroundColor] : ["white"];
  const faint = [...document.querySelectorAll("body *:not(svg *)")].filter((e) => {
    const hasText = [...e.childNodes].some((n) => n.nodeType === 3 && n.data.trim());
    if (!hasText || !e.checkVisibility({ opacityProperty: true })) return false;
    const ratio = light(behind(e)) / light([...behind(e), getComputedStyle(e).color]);
    return Math.max(ratio, 1 / ratio) < 4.5;
  });
  return [...new Set(faint.map((e) => `${e.tagName}.${e.className} ${getComputedStyle(e).color}`))];
}"""


@pytest.mark.parametrize(
    "page",
    [{"color_scheme": "light"}, {"color_scheme": "dark"}],
    indirect=True,
    ids=str,
)
def test_text_has_enough_contrast(page):
    for address in "rulebook/", "search/", "cli/", "api/modules/":
        page.goto(address, wait_until="networkidle")
        assert "; ".join(page.evaluate(FAINT)) == ""
