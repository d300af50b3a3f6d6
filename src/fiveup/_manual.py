"""The manual's own kinds of fenced block, for pymdownx.superfences.

They are in the package so that any site builder can import them by name. Nothing in the
library uses them.
"""

from __future__ import annotations

import html
import importlib
import inspect
import itertools
from typing import Any

from fiveup import Layout, Rules, Table, svg


def picture(source: str, *_: Any, **__: Any) -> str:
    """Draw each line of a `picture` block, which is a call such as `svg.layout(...)`."""
    names = {"Layout": Layout, "Rules": Rules, "Table": Table, "svg": svg}
    drawn = (eval(line, names) for line in source.splitlines())
    return f'<div class="pictures">{"".join(drawn)}</div>'


def rule(source: str, *_: Any, **__: Any) -> str:
    """Show, folded, the source of the functions that a `rule` block names."""
    pygments, lexers, formatters = (
        importlib.import_module(f"pygments{part}")
        for part in ("", ".lexers", ".formatters")
    )
    code = []
    names = (name.split(".") for name in source.split())
    for file, group in itertools.groupby(names, lambda name: name[0]):
        module = importlib.import_module(f"fiveup._rules.{file}")
        functions = (inspect.getsource(getattr(module, name)) for _, name in group)
        code.append(f"# fiveup/_rules/{file}.py\n" + "\n".join(functions))
    shown = pygments.highlight(
        "\n".join(code), lexers.PythonLexer(), formatters.HtmlFormatter(wrapcode=True)
    )
    summary = "<summary>This rule in fiveup's source</summary>"
    return f'<details class="quote">{summary}{shown}</details>'


def options(*_: Any, **__: Any) -> str:
    """Fill an `options` block with a table of `Rules.options()`."""
    rows = []
    for option in Rules.options():
        values = {repr(value): meaning for value, meaning in option.choices.items()}
        most = "up" if (option.maximum or 0) > 10_000 else f"to {option.maximum}"
        values = values or {
            repr(option.default): f"Or any from {option.minimum} {most}."
        }
        items = "".join(
            f"<li><code>{f'<b>{value}</b>' if value == repr(option.default) else value}</code> "
            f"{html.escape(meaning)}</li>"
            for value, meaning in values.items()
        )
        about = f"{html.escape(option.description)}<ul>{items}</ul>"
        rows.append(f"<tr><td><code>{option.name}</code></td><td>{about}</td></tr>")
    head = "<thead><tr><th>Option</th><th>What it decides</th></tr></thead>"
    return f"<div><table>{head}<tbody>{''.join(rows)}</tbody></table></div>"
