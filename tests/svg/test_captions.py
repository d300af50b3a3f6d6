import re
import xml.etree.ElementTree as ET

import pytest
from helpers import ROOT, parts, played
from hypothesis import given
from hypothesis import strategies as st

from fiveup import FiveUpError, Game, Layout, Rules, Table, analysis, svg

SPANISH = {
    "count": "Cuenta",
    "point": "punto",
    "points": "puntos",
    "boneyard": "Pozo",
    "seat": "Asiento",
    "team": "Equipo",
    "target": "Partida a",
    "hole": "un agujero vale",
    "chance": "Probabilidad de ganar de",
    "hand": "Mano",
    "mistake": "Un punto dorado es un error.",
}
NAMES = ["Ana", "Bo", "José", "김민준"]
REVIEW = analysis.review(played(Rules(target=5), 1), 0, seed=1, playouts=1)


def pictures(names=None, **options):
    game = Game.parse("five_up target=121; -; 6-4 1-1 / 2-1 / 3-1 / 4-1", seed=1)
    game = Game.from_position(game.layout, game.hands, names=names).apply("6-4")
    return {
        "table": svg.table(game.view(0), **options),
        "layout": svg.layout(game.layout, **options),
        "hand": svg.hand("6-4", names and names[2], **options),
        "board": svg.board(game.table, **options),
        "sheet": svg.board(game.scoresheet(), **options),
        "chart": REVIEW.chart(**options),
    }


def drawn(picture):
    return [e.text for e in parts(picture, "text") if e.text]


def words(picture):
    """Return every word that is drawn or read aloud."""
    root = ET.fromstring(picture)
    return set(
        re.findall(r"[^\W\d]+", " ".join([*root.itertext(), root.get("aria-label")]))
    )


def test_without_captions_only_the_english_goes():
    shown = pictures(NAMES, captions=False)
    assert {*NAMES, "10: +2", "2", "0"} <= set(drawn(shown["table"]))
    assert "10: +2" in drawn(shown["layout"])
    assert drawn(shown["hand"]) == ["José"]
    assert {"Ana & José: 2", "Bo & 김민준: 0"} <= set(drawn(shown["board"]))
    assert words(shown["table"]) == words(shown["sheet"]) == set(NAMES)
    for picture in pictures(captions=False).values():
        assert words(picture) == set()
    assert pictures(captions={}) == pictures(captions=False)


def test_an_apps_own_words():
    shown = pictures(captions=SPANISH)
    assert {"Cuenta 10: 2 puntos", "Pozo 23", "Asiento 3"} <= set(drawn(shown["table"]))
    assert {"Equipo 0: 2", "Partida a 121; un agujero vale 2 puntos"} <= set(
        drawn(shown["board"])
    )
    assert {"Probabilidad de ganar de Asiento 0", "Mano"} <= set(drawn(shown["chart"]))
    assert "Cuenta 5: 1 punto" in drawn(
        svg.layout(Layout.parse("4-1"), captions=SPANISH)
    )
    assert set().union(*map(words, shown.values())) == set(
        re.findall(r"\w+", " ".join(SPANISH.values()))
    )


def test_a_long_word_is_drawn_whole_where_there_is_room():
    long = {"count": "Suma de los extremos", "target": "Das Spiel endet bei"}
    shown = pictures(captions=long | {"hand": "Spielrunde"})
    assert "Suma de los extremos 10: +2" in drawn(shown["table"])
    assert "Das Spiel endet bei 121" in drawn(shown["board"])
    assert "Spielrunde" in drawn(shown["chart"])


@pytest.mark.parametrize(
    ("key", "picture", "figure"),
    [
        ("count", "layout", "10: +2"),
        ("boneyard", "table", "23"),
        ("target", "board", "121"),
        ("hole", "board", "+2"),
        ("chance", "chart", ""),
    ],
)
def test_a_word_with_no_room_is_cut_but_not_its_figure_or_the_title(
    key, picture, figure
):
    word = "lange " * 30 + "Worte"
    shown = pictures(captions={key: word})[picture]
    (line,) = [text for text in drawn(shown) if "lange" in text]
    assert line.endswith(f"… {figure}".strip())
    assert word in ET.fromstring(shown).get("aria-label")


def test_a_word_that_is_not_given_is_left_out():
    table = pictures(captions={"count": "Cuenta"})["table"]
    assert words(table) == {"Cuenta"}
    assert "Cuenta 10: +2" in drawn(table)
    assert "10" not in drawn(pictures(captions=False)["layout"]) + drawn(
        svg.layout(Layout.parse("6-4"), captions=False, show_count=False)
    )


def test_the_manual_lists_every_key_and_an_unknown_one_is_refused():
    manual = (ROOT / "docs/pictures.md").read_text("utf-8")
    with pytest.raises(FiveUpError, match="no key 'pozo'") as caught:
        svg.hand("6-4", captions={"pozo": "Pozo"})
    assert re.findall(r"'(\w+)'", str(caught.value))[1:] == list(SPANISH)
    assert all(f"`{key}`" in manual for key in SPANISH)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"captions": {"count": 1}}, "caption for 'count' must be"),
        ({"captions": "es"}, "True, False or a mapping"),
        ({"captions": None}, "True, False or a mapping"),
        ({"font": 12}, "font must be"),
        ({"font": " "}, "must name a font"),
    ],
)
def test_what_is_not_text_is_refused(options, cause):
    with pytest.raises(FiveUpError, match=cause):
        svg.table(Table.new(), **options)


@pytest.mark.parametrize(
    ("font", "first"),
    [
        ("NanumGothic", "NanumGothic"),
        ("Source Sans 3", "'Source Sans 3'"),
        ("나눔고딕", "'나눔고딕'"),
        ('"Noto Sans",serif', "'Noto Sans', serif"),
        ("a';fill:red;\\", "'a\\';fill:red;\\\\'"),
    ],
)
def test_a_font_comes_before_the_usual_ones(font, first):
    for picture in pictures(font=font).values():
        family = ET.fromstring(picture).get("font-family")
        assert family == f"{first}, system-ui, 'DejaVu Sans', sans-serif"


@given(st.text() | st.just('"><script>{0}%s</script>&amp;\x00\ud800'))
def test_words_and_fonts_stay_text(text):
    font = f"x{text.replace(',', '')}"
    for picture in pictures(captions=dict.fromkeys(SPANISH, text), font=font).values():
        tags = {e.tag.partition("}")[2] for e in ET.fromstring(picture).iter()}
        assert tags <= {
            "svg",
            "title",
            "g",
            "rect",
            "line",
            "circle",
            "text",
            "path",
            "polyline",
        }
