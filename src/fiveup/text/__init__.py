"""For a terminal or a chat: the layout or the table as text, and text made safe to print."""

from fiveup._base.public_names import publish as _publish
from fiveup._base.wording import printable
from fiveup.text._layout import layout
from fiveup.text._table import table

__all__ = ["layout", "printable", "table"]

_publish(globals())
