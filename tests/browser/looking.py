"""What the tests in a browser share."""

import pytest

SHORTER_PAUSES = """{
  const wait = setTimeout;
  setTimeout = (f, ms, ...more) => wait(f, ms / 5, ...more);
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


def is_in_view(element):
    """Whether it is on the screen, with nothing over it."""
    return element.evaluate(
        """e => { const box = e.getBoundingClientRect();
          return [box.top + 2, box.bottom - 2].every(
            y => e.contains(document.elementFromPoint(box.left + box.width / 2, y))) }"""
    )
