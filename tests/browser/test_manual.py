"""How the manual's pages look, and what is in them."""

import json
import re

import pytest
from browser.looking import (
    on_a_phone,
)
from helpers import ROOT
from playwright.sync_api import expect


def test_the_site_has_the_schema(page):
    schema = json.loads((ROOT / "src/fiveup/schema.json").read_text("utf-8"))
    assert page.request.get("schema.json").json() == schema


def test_search_leaves_out_source_and_signatures_are_formatted(page):
    assert "def count_points" in page.request.get("rulebook/").text().replace(
        '</span><span class="w"> </span><span class="nf">', " "
    )
    assert "def count_points" not in page.request.get("search/search_index.json").text()
    page.goto("api/core/")
    signatures = page.locator(".doc-signature").all_inner_texts()
    assert max(len(line) for text in signatures for line in text.splitlines()) <= 80


def test_the_reference_shows_no_private_name_that_leads_nowhere(page):
    for address in "api/core/", "api/modules/":
        page.goto(address)
        assert not re.search(
            r"\b_\w+\.", " ".join(page.locator(".doc-signature").all_inner_texts())
        )
        assert page.locator("span[title^='fiveup.'][title*='._']").count() == 0
    page.locator(".doc-signature").get_by_role("link", name="MoveLike").click()
    expect(page.locator(":target")).to_contain_text("MoveLike")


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


# The names of tiles that lie on more than one line.
BROKEN_NAMES = """() => {
  const texts = document.createTreeWalker(document.querySelector("article"), NodeFilter.SHOW_TEXT);
  const broken = [], range = new Range();
  for (let text; (text = texts.nextNode()); ) {
    for (const found of text.data.matchAll(/\\b[0-6]-[0-6]\\b/g)) {
      range.setStart(text, found.index);
      range.setEnd(text, found.index + 3);
      if (new Set([...range.getClientRects()].map((r) => r.top)).size > 1) broken.push(text.data);
    }
  }
  return broken;
}"""


@on_a_phone
@pytest.mark.parametrize("address", ["rulebook/", "try/?layout=6-6+6-3+6-4+3-3"])
def test_no_tiles_name_breaks_across_lines(page, address):
    page.goto(address)
    expect(page.locator("article")).to_contain_text("6-6 adds")
    for width in range(300, 420, 6):
        page.set_viewport_size({"width": width, "height": 740})
        assert page.evaluate(BROKEN_NAMES) == []


@on_a_phone
def test_the_variants_pictures_are_not_shrunk(page):
    page.goto("variants/", wait_until="networkidle")
    widths = page.locator("article img").evaluate_all("all => all.map(i => i.width)")
    assert len(widths) == 5 and min(widths) > 150
