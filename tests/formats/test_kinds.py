import typing

from fiveup._formats.kinds import KINDS
from fiveup._state.steps import Step
from fiveup.scoresheet._steps import SheetStep


def test_every_kind_of_step_has_a_row():
    assert set(KINDS) == set(typing.get_args(Step | SheetStep))
