"""SVG elements, with every text escaped, and the drawing of one tile."""

from __future__ import annotations

import functools
import html
import re
from collections.abc import Mapping
from typing import Any, NamedTuple

from fiveup import FiveUpError, Play, Tile
from fiveup._base.checks import instance
from fiveup._base.wording import printable, quoted
from fiveup.svg._captions import Captions

# Each picture paints its own ground, so it reads the same on a light or a dark page.
FELT = "#1f5c45"
IVORY = "#fbf6e9"
INK = "#20201e"
GOLD = "#ffcf4d"
MIST = "#b9d8cb"
BRIGHT = "#ff5ea8"
TEAM_COLOURS = ("#c62828", "#1558b0", "#1b6e35", "#6a2c91")
UNIT = 14  # pixels to one step of the geometry's grid

_USUAL_FONTS = "system-ui, 'DejaVu Sans', sans-serif"
_CORNERS = ((-1, -1), (1, 1), (1, -1), (-1, 1))
_PIPS = (
    (),
    ((0, 0),),
    _CORNERS[:2],
    (*_CORNERS[:2], (0, 0)),
    _CORNERS,
    (*_CORNERS, (0, 0)),
    (*_CORNERS, (0, -1), (0, 1)),
)


class _Svg(str):
    """Text that a notebook shows as a picture."""

    __slots__ = ()

    def _repr_svg_(self) -> str:
        return str(self)

    def __reduce__(self) -> tuple[object, ...]:
        return str, (str(self),)


class Style(NamedTuple):
    """What a picture shows beside its tiles."""

    captions: Captions
    tiles: frozenset[Tile]
    """Those that are highlighted."""
    plays: tuple[Play, ...]
    """Those that are shown where they would land."""
    show_count: bool
    choices: Mapping[Any, int | str] | None = None


class Picture(NamedTuple):
    """A drawing whose top left corner is the origin, and its text alternative."""

    width: float
    height: float
    body: str
    title: str

    def document(self, description: str | None, font: str | None) -> str:
        """Return it as a whole SVG document, perhaps with another text alternative or font."""
        title = (
            self.title
            if description is None
            else instance(description, str, "description")
        )
        markup = element(
            "svg",
            element("title", escaped(title)) + self.body,
            xmlns="http://www.w3.org/2000/svg",
            width=self.width,
            height=self.height,
            viewBox=f"0 0 {self.width:g} {self.height:g}",
            role="img",
            aria_label=title,
            font_family=", ".join([*_families(font), _USUAL_FONTS]),
            direction="ltr",  # or a right-to-left page would draw each name off to the left
            # Not height:auto, which cairosvg takes for a height of nothing.
            style="max-width:100%;block-size:auto",
        )
        return _Svg(markup)


def _families(font: str | None) -> list[str]:
    """Return each font that a caller named, as CSS has it. A generic one has no quotes."""
    if font is None:
        return []
    names = [
        name.strip().strip("'\"") for name in instance(font, str, "font").split(",")
    ]
    if not all(names):
        raise FiveUpError(
            f"font must name a font, such as 'Noto Sans', not {quoted(font)}"
        )
    return [
        name if re.fullmatch("[A-Za-z][A-Za-z-]*", name) else _css(name)
        for name in names
    ]


def _css(text: str) -> str:
    """Return text that stays text in CSS."""
    return "'" + re.sub(r"['\\]", r"\\\g<0>", printable(text)) + "'"


def escaped(text: str) -> str:
    """Return text that stays text in XML."""
    return html.escape(printable(text))


def element(tag: str, inner: str = "", **attributes: str | float) -> str:
    """Return an element. `inner` is markup; attribute values are escaped."""
    written = "".join(
        f' {name.replace("_", "-")}="'
        f'{escaped(value) if isinstance(value, str) else format(round(value, 2), "g")}"'
        for name, value in attributes.items()
    )
    return f"<{tag}{written}>{inner}</{tag}>" if inner else f"<{tag}{written}/>"


def shifted(body: str, x: float, y: float) -> str:
    """Return markup moved right and down."""
    return element("g", body, transform=f"translate({x:g} {y:g})")


def label(
    text: str, x: float, y: float, fill: str, size: int = 13, anchor: str = "middle"
) -> str:
    """Return one line of text, centred on `y`."""
    return element(
        "text",
        escaped(text),
        x=x,
        y=y + size * 0.35,
        fill=fill,
        font_size=size,
        font_weight=600,
        text_anchor=anchor,
    )


def ground(width: float, height: float, fill: str = FELT) -> str:
    """Return a picture's background."""
    return element("rect", width=width, height=height, rx=10, fill=fill)


# From one move to the next, most tiles stay where they were.
@functools.lru_cache(maxsize=1024)
def tile(
    x: float,
    y: float,
    halves: tuple[int, int],
    *,
    standing: bool,
    marked: bool = False,
    highlighted: bool = False,
) -> str:
    """Return a tile whose top left corner is at this pixel."""
    half = 2 * UNIT
    dx, dy = (0, half) if standing else (half, 0)
    parts = [
        element(
            "rect", x=x + 0.5, y=y + 0.5, width=half + dx - 1, height=half + dy - 1, rx=4,
            fill="#ffe9a3" if marked else IVORY, stroke=INK,
        ),
        element(
            "line", x1=x + (dx or 4), y1=y + (dy or 4), x2=x + half - (0 if dx else 4),
            y2=y + half - (0 if dy else 4), stroke="#8f8974",
        ),
    ]  # fmt: skip
    if highlighted:
        outline = {
            "x": x + 0.5,
            "y": y + 0.5,
            "width": half + dx - 1,
            "height": half + dy - 1,
        }
        parts.append(
            element(
                "rect", "", **outline, rx=4, fill="none", stroke=BRIGHT, stroke_width=3
            )
        )
    for index, pips in enumerate(halves):
        for across, down in _PIPS[pips]:
            if standing:
                across, down = -down, across
            cx, cy = (
                x + UNIT + index * dx + 7 * across,
                y + UNIT + index * dy + 7 * down,
            )
            parts.append(element("circle", cx=cx, cy=cy, r=2.6, fill=INK))
    return "".join(parts)
