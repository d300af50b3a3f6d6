"""The rulebook as code: a file for each topic, of small values and pure functions.

In the order of a game: `deal`, `lead`, `turn`, `matching`, `spinners`, `count`,
`scoring`, `going_out`, `block`, `bonus`, `muggins`, `winning`; `standing` keeps the score
by them. They speak of `tiles`, `moves`, `ends`, `teams` and `options`, and trust their
arguments. The checks on what a caller gives are in `checks/`, and the English is in `prose/`.
"""
