"""A score sheet, for a scorekeeper who writes down counts and never tiles.

Examples:
    >>> sheet = Scoresheet.new(names=["Ana", "Bo"]).count(team=0, count=15)
    >>> print(sheet.end_hand(pips=[0, 12], went_out=0))
          Ana                 Bo
    Hand  Play  Bonus  Total  Play  Bonus  Total
       1     3      2      5     0      0      0
"""

from fiveup._base.public_names import publish as _publish
from fiveup.scoresheet._lines import HandScore
from fiveup.scoresheet._sheet import Scoresheet

__all__ = ["HandScore", "Scoresheet"]

_publish(globals())
