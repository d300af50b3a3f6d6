"""What a match came to, and how sure that is."""

from __future__ import annotations

import math
import statistics
from typing import Any, NamedTuple

import attrs

from fiveup._base.wording import counted
from fiveup._state.game import Game

_Z = statistics.NormalDist().inv_cdf(0.975)


def _detail() -> Any:
    return attrs.field(default=(), eq=False, repr=False, kw_only=True)


@attrs.frozen
class MatchResult:
    """How a match came out. `str()` gives a table. Two are equal if the wins are."""

    names: tuple[str, ...]
    """The bots' names, in the order given."""
    wins: tuple[int, ...]
    """The games that each won."""
    unfinished: int
    """The games that reached the cap on hands. Nobody won them."""
    margins: tuple[float, ...] = _detail()
    """For each bot, its points a hand less its opponent's, or less the others' mean."""
    margin_intervals: tuple[tuple[float, float], ...] = _detail()
    """A 95% interval for each margin. The games that share their deals count as one, so
    the luck of the deal cancels. It is infinite until there are two such sets."""
    seconds_per_move: tuple[float, ...] = _detail()
    """Each bot's mean time on the clock for a move that was not forced."""
    kept_games: tuple[Game, ...] = _detail()
    """With `keep_games`, each game's last state. In game `n`, counted from 0, bot `b`
    played for team `(b - n) % len(names)`."""

    @property
    def games(self) -> int:
        """All the games played."""
        return sum(self.wins) + self.unfinished

    @property
    def win_rates(self) -> tuple[float, ...]:
        """The share of all the games that each bot won; 0 if there were none."""
        return tuple(wins / max(1, self.games) for wins in self.wins)

    @property
    def intervals(self) -> tuple[tuple[float, float], ...]:
        """A 95% Wilson interval for each win rate. It treats games as independent."""
        z = _Z
        n = self.games
        bounds = []
        for wins in self.wins:
            middle = (wins + z * z / 2) / (n + z * z)
            spread = wins * (n - wins) / max(1, n)
            reach = z * math.sqrt(spread + z * z / 4) / (n + z * z)
            bounds.append((max(0.0, middle - reach), min(1.0, middle + reach)))
        return tuple(bounds)

    def __str__(self) -> str:
        width = max(map(len, self.names))
        rows = zip(self.names, self.wins, self.win_rates, self.intervals, strict=True)
        lines = [
            f"{name:{width}}  {wins:{len(str(self.games))}} of {self.games}  {rate:6.1%}  "
            f"(95% interval {low:.1%} to {high:.1%})"
            for name, wins, rate, (low, high) in rows
        ]
        for row, (low, high) in enumerate(self.margin_intervals):
            margin = f"{self.margins[row]:+z.2f} points a hand"
            lines[row] += f"  {margin} ({low:+z.2f} to {high:+z.2f})"
        if self.unfinished:
            lines.append(f"{counted(self.unfinished, 'game')} reached the cap on hands")
        return "\n".join(lines)


class Played(NamedTuple):
    """One game of a match. All is by bot, not by team."""

    winner: int | None
    scores: list[int]
    hands: int
    choices: list[int]
    seconds: list[float]
    game: Game | None


class _Margin:
    """One bot's margin for each hand, from its totals for each set of deals."""

    def __init__(self) -> None:
        self._sets = 0
        self._latest = (0.0, 0)
        # Sums over the sets of deals, with m a set's margin and h its hands: m, h, mm, mh, hh.
        self._sums = [0.0] * 5

    def add(self, margin: float, hands: int, *, new_set: bool) -> None:
        """Count one more game."""
        old_m, old_h = (0.0, 0) if new_set else self._latest
        self._sets += new_set
        m, h = self._latest = old_m + margin, old_h + hands
        more = margin, hands, m * m - old_m**2, m * h - old_m * old_h, h * h - old_h**2
        self._sums = [sum(pair) for pair in zip(self._sums, more, strict=True)]

    def mean(self) -> float:
        """Return the margin for each hand."""
        return self._sums[0] / max(1, self._sums[1])

    def interval(self) -> tuple[float, float]:
        """Return the 95% interval for a ratio of two sums."""
        if self._sets < 2:
            return -math.inf, math.inf
        _, hands, mm, mh, hh = self._sums
        mean = self.mean()
        squares = max(0.0, mm - 2 * mean * mh + mean * mean * hh)
        error = math.sqrt(squares * self._sets / (self._sets - 1)) / hands
        reach = error * _student(self._sets - 1)
        return mean - reach, mean + reach


def _student(freedom: int) -> float:
    """Return Student's t for 95%; past 2 degrees of freedom, by Fisher's series."""
    if freedom <= 2:
        return (12.706, 4.303)[freedom - 1]
    terms = _Z, 2.372, 2.823, 2.556, 1.590
    return sum(term / freedom**power for power, term in enumerate(terms))


class Tally:
    """The games of a match so far, which come in their order."""

    def __init__(self, names: tuple[str, ...]) -> None:
        self._names = names
        self._games = 0
        self._wins = [0] * len(names)
        self._margins = [_Margin() for _ in names]
        self._choices = [0] * len(names)
        self._seconds = [0.0] * len(names)
        self._kept: tuple[Game, ...] = ()

    def add(self, played: Played) -> None:
        """Count one more game."""
        teams = len(self._names)
        for bot, score in enumerate(played.scores):
            margin = score - (sum(played.scores) - score) / (teams - 1)
            self._margins[bot].add(
                margin, played.hands, new_set=self._games % teams == 0
            )
            self._wins[bot] += bot == played.winner
            self._choices[bot] += played.choices[bot]
            self._seconds[bot] += played.seconds[bot]
        self._games += 1
        self._kept += (played.game,) if played.game else ()

    def result(self) -> MatchResult:
        """Return how things stand."""
        times = zip(self._seconds, self._choices, strict=True)
        return MatchResult(
            self._names,
            tuple(self._wins),
            self._games - sum(self._wins),
            margins=tuple(margin.mean() for margin in self._margins),
            margin_intervals=tuple(margin.interval() for margin in self._margins),
            seconds_per_move=tuple(total / max(1, moves) for total, moves in times),
            kept_games=self._kept,
        )
