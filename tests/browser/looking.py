"""What the tests in a browser share."""

import pytest

SHORTER_PAUSES = """{
  const wait = setTimeout;
  setTimeout = (f, ms, ...more) => wait(f, ms / 5, ...more);
}"""
# Questions reach Python `lag` ms late, as on a slow phone, and every note is kept in `notes`.
SLOW = """{
  [window.lag, window.notes] = [0, []];
  const [post, wait] = [Worker.prototype.postMessage, setTimeout];
  let sent = Promise.resolve();
  Worker.prototype.postMessage = function (message) {
    const late = new Promise((resolve) => wait(resolve, lag));
    sent = Promise.all([sent, late]).then(() => post.call(this, message));
  };
  const keep = ({ target: t }) => t.id === "try-note" && t.textContent && notes.push(t.textContent);
  const changes = { childList: true, subtree: true };
  new MutationObserver((all) => all.forEach(keep)).observe(document, changes);
}"""
MARKUP = "<img src=x id=injected>"
PHONE = {
    "viewport": {"width": 360, "height": 740},
    "has_touch": True,
    "is_mobile": True,
}


on_a_phone = pytest.mark.parametrize("page", [PHONE], indirect=True, ids=["phone"])


def button(page, name):
    return page.locator("#try").get_by_role("button", name=name)


def settle(page):
    """Wait until every press has had its turn."""
    page.wait_for_selector("#try:not([aria-busy=true])")


def is_in_view(element):
    """Whether it is on the screen, with nothing over it."""
    return element.evaluate(
        """e => { const box = e.getBoundingClientRect();
          return [box.top + 2, box.bottom - 2].every(
            y => e.contains(document.elementFromPoint(box.left + box.width / 2, y))) }"""
    )
