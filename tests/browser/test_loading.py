"""How the "Try it" page starts, and fails to."""

import re

import pytest
from browser.looking import (
    SHORTER_PAUSES,
    button,
)
from playwright.sync_api import expect

LATE_QUESTIONS = """{
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (message) {
    setTimeout(() => post.call(this, message), 2000);
  };
}"""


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
    page.goto("rulebook/")
    page.evaluate("localStorage.setItem('fiveup-game', '{\"game\": [')")
    page.goto("try/?layout=6-6+5-4")
    expect(page.locator("#try-count-error")).to_contain_text("5-4")
    expect(page.get_by_label("Plays, or a row")).to_have_value("6-6 5-4")
    button(page, "Play a game").click()
    expect(page.locator("#try-lobby-error")).to_contain_text("cannot be resumed")
    page.get_by_label("Who else plays").select_option("A partner and two opponents")
    button(page, "Start the game").click()
    expect(page.locator("#try-seats")).to_contain_text("Ben (partner)")


@pytest.mark.parametrize("missing", ["pyodide.asm.wasm", "worker.js", "picker.js"])
def test_a_failure_to_load_is_explained(page, missing):
    # On a busy machine, a download can fail before the worker has been asked anything.
    page.add_init_script(LATE_QUESTIONS)
    page.context.route(
        f"**/{missing}",
        lambda route: route.fulfill(status=404, content_type="text/javascript"),
    )
    page.goto("try/")
    expect(page.locator("#try-failure")).to_contain_text("could not start")
    expect(page.locator("#try-loading")).to_be_hidden()


def test_other_pages_do_not_load_python(page):
    addresses = []
    page.context.on("request", lambda request: addresses.append(request.url))
    for other in "", "rulebook/":
        page.goto(other, wait_until="networkidle")
        expect(page.locator("article img").first).to_be_visible()
    assert [url for url in addresses if re.search(r"/try/.+(?<!\.css)$", url)] == []
