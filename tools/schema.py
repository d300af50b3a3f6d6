"""Writes src/fiveup/schema.json from the library's own description: python tools/schema.py"""

import json
from pathlib import Path

from fiveup._formats.schema import document


def schema_text():
    """JSON with a line for each definition, so that a diff shows which changed."""
    schema = document()
    defined = (f'  "{k}": {json.dumps(v)}' for k, v in schema.pop("$defs").items())
    return f'{json.dumps(schema)[:-1]}, "$defs": {{\n' + ",\n".join(defined) + "\n}}\n"


if __name__ == "__main__":
    (Path(__file__).parent.parent / "src/fiveup/schema.json").write_text(schema_text())
