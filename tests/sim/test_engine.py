import os
import subprocess
import sys

import pytest
from helpers import ROOT

from fiveup import Game, Rules, sim
from fiveup.sim._engine import kernel


def test_the_kernel_is_of_the_form_that_the_install_promised():
    expected = {"always": [True], "never": [False]}.get(
        os.environ.get("FIVEUP_COMPILE"), [True, False]
    )
    assert sim.COMPILED in expected
    assert hasattr(kernel.State.__init__, "__code__") != sim.COMPILED


def test_a_seed_gives_these_results_in_either_form():
    game = Game.new(Rules.five_up(4), seed=7)
    assert sim.playouts(game, 1000, seed=1) == sim.Playouts(1000, (4.848, 6.708))
    assert sim.playouts(game, 1000, seed=2) != sim.playouts(game, 1000, seed=1)


@pytest.mark.skipif(not sim.COMPILED, reason="only the interpreted kernel is installed")
def test_the_compiled_kernel_equals_its_source():
    def results(form):
        script = ROOT / "tests/kernel_results.py"
        return subprocess.check_output([sys.executable, script, form], text=True)

    compiled, source = results("compiled").splitlines(), results("source").splitlines()
    assert (compiled[0], source[0]) == ("True", "False")
    assert compiled[1:] == source[1:]
    assert len(source) > 50
