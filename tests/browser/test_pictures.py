"""The library's pictures, measured as a browser draws them."""

import itertools

import pytest

from fiveup import Game, Rules, analysis, svg

BOXES = """(picture) => [picture, ...picture.querySelectorAll('text, rect[rx="13"]')].map(
    (part) => ({ ...part.getBoundingClientRect().toJSON(), text: part.textContent }))"""
KEYS = "count point points boneyard seat team target hole chance hand mistake"


def meet(a, b):
    across = min(a["right"], b["right"]) - max(a["left"], b["left"])
    return across > 0 and min(a["bottom"], b["bottom"]) > max(a["top"], b["top"])


@pytest.mark.parametrize("font", [None, "monospace", "serif"])
@pytest.mark.parametrize(
    "names",
    [
        ["Ana", "MOHAMMED", "Mohammed Ali", "GRANDMA MAY"],
        ["W" * 64, "m" * 64, "Щ" * 64, "i" * 64],
        ["김민준" * 20, "@" * 64, "\ufdfd" * 9, "\U0001f634" * 64],
        ["Ana", "WWW", "mmm", "Bo"],
    ],
)
def test_no_name_runs_into_a_score_or_off_the_picture(browser, names, font):
    rules = Rules.five_up(4, target=250)
    game = Game.new(rules, 1, names=names, scores=(34, 134))
    game = game.apply(game.legal_moves()[0])
    report = analysis.review(game, 1, playouts=1)
    with browser.new_page() as page:
        for captions in True, dict.fromkeys(KEYS.split(), "W" * 99):
            style = {"captions": captions, "font": font}
            pictures = [svg.table(game.view(seat), **style) for seat in range(4)]
            pictures += [svg.hand("6-4", name, **style) for name in names]
            pictures += [svg.board(game.table, **style), report.chart(**style)]
            page.set_content(f"<body dir=rtl>{''.join(pictures)}")
            for picture in page.locator("svg").all():
                whole, *parts = picture.evaluate(BOXES)
                for part in parts:
                    assert whole["left"] <= part["left"], part
                    assert part["right"] <= whole["right"], part
                badges = [part for part in parts if not part["text"]]
                worded = [part for part in parts if part["text"].strip("0123456789%")]
                for a, b in itertools.combinations(worded + badges, 2):
                    assert not meet(a, b), (a, b)
