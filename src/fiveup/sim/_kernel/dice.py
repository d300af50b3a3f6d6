"""Random numbers: multiply-with-carry in base 2**30, with a period of about 2**59."""

from fiveup.sim._kernel.c_types import Int, native

MULTIPLIER: Int = 1_072_741_761
FRACTION: Int = (1 << 30) - 1


@native
class Dice:
    """A stream of random numbers, from a seed of up to 59 well-mixed bits."""

    state: Int

    def __init__(self, seed: Int) -> None:
        self.state = seed + 1


@native
def roll(dice: Dice) -> Int:
    """Return 30 random bits."""
    state = dice.state
    dice.state = state = MULTIPLIER * (state & FRACTION) + (state >> 30)
    return state & FRACTION


@native
def below(dice: Dice, limit: Int) -> Int:
    """Return a number from 0 up to, but not including, a small limit."""
    return roll(dice) * limit >> 30
