"""MkDocs hooks: draw the manual's pictures with the library, and publish the schema."""

import importlib.resources
import re

from mkdocs.structure.files import File

from fiveup import Layout, Rules, Table, svg

NAMES = {"Layout": Layout, "Rules": Rules, "Table": Table, "svg": svg}


def on_page_markdown(markdown, **_):
    """Replace each `picture` block by the SVG that its lines evaluate to."""

    def drawn(block):
        pictures = (eval(line, dict(NAMES)) for line in block[1].splitlines())
        style = "display:flex;flex-wrap:wrap;gap:.5em;align-items:flex-start"
        return f'<div style="{style}">{"".join(pictures)}</div>'

    return re.sub(r"^```picture\n(.*?)^```", drawn, markdown, flags=re.M | re.S)


def on_files(files, config):
    schema = (importlib.resources.files("fiveup") / "schema.json").read_text()
    files.append(File.generated(config, "schema.json", content=schema))
