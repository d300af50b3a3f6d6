import os
import subprocess
import sys
import sysconfig
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from helpers import ROOT, after, dealt

from fiveup import Game, Rules, analysis, sim
from fiveup.sim._engine import kernel

FREE_THREADED = bool(sysconfig.get_config_var("Py_GIL_DISABLED"))
LONG = Game.new(Rules(draw_at_will=True), 1)
DRAWN = after(dealt("6-4 2-1 6-6", "0-0 1-0 5-5", front="4-1"), "6-4 draw 4-1")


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

    compiled = results("compiled").splitlines()
    source = results("source").splitlines()
    assert (compiled[0], source[0]) == ("True", "False")
    assert compiled[1:] == source[1:]
    assert len(source) > 50


@pytest.mark.slow
def test_threads_get_the_results_that_one_would():
    game = Game.new(Rules.five_up(4, hand_size=3), seed=7, leader=0)
    game = game.apply(game.legal_moves()[0])
    view = game.view(game.turn)
    node = sim.Node.of(game)

    def work(seed):
        return (
            sim.playouts(view, 300, seed),
            analysis.solve(game, goal=["margin", "game"][seed % 2 * sim.COMPILED]),
            analysis.evaluate(view, seed, playouts=20),
            sim.Node.sample(view, seed, weighted=True),
            node.preferences(),
        )

    with ThreadPoolExecutor(4) as pool:
        assert [*pool.map(work, range(8))] == [*map(work, range(8))]


@pytest.mark.skipif(not sim.COMPILED, reason="the interpreter shares the GIL unasked")
@pytest.mark.skipif(FREE_THREADED, reason="there is no GIL to let go of")
@pytest.mark.parametrize(
    "call",
    [
        lambda: sim.playouts(LONG, 200_000, seed=1),
        lambda: sim.playouts(DRAWN.view(0), 200_000, seed=1),
        lambda: analysis.solve(LONG, max_nodes=10**6),
    ],
    ids=["playouts", "from a view", "solve"],
)
def test_other_threads_run_during_a_long_call(call):
    def ran_meanwhile():
        order = []
        worker = threading.Thread(target=lambda: (call(), order.append("done")))
        worker.start()
        order.append("meanwhile")
        worker.join()
        return order == ["meanwhile", "done"]

    call()
    # Now a thread runs only if the other lets go of the GIL, and not after any time.
    usual = sys.getswitchinterval()
    sys.setswitchinterval(1000)
    try:
        # A busy machine may not give this thread a turn during any one call.
        assert any(ran_meanwhile() for _ in range(10))
    finally:
        sys.setswitchinterval(usual)


@pytest.mark.skipif(not FREE_THREADED, reason="has a GIL")
def test_free_threaded_python_keeps_its_gil_off():
    program = "import sys, fiveup.sim; assert not sys._is_gil_enabled()"
    subprocess.run([sys.executable, "-W", "error", "-c", program], check=True)
