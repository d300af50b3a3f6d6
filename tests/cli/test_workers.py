import os
import signal
import subprocess
import sys
import types
from concurrent.futures import ThreadPoolExecutor

import pytest
from helpers import COMMAND


def test_windows_gets_no_more_workers_than_it_can_have(run, monkeypatch):
    asked = []
    monkeypatch.setattr(
        "fiveup._cli.workers.sys",
        types.SimpleNamespace(platform="win32", stderr=sys.stderr),
    )
    monkeypatch.setattr(
        "fiveup._cli.workers.ProcessPoolExecutor",
        lambda n, **_: asked.append(n) or ThreadPoolExecutor(1),
    )
    run("match", "greedy", "greedy", "--games", "2", "--workers", "64")
    assert asked == [61]


@pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals")
@pytest.mark.parametrize(
    ("sent", "status"), [("SIGINT", 130), ("SIGTERM", 143), ("SIGHUP", 129)]
)
def test_a_stopped_match_leaves_no_worker(tmp_path, sent, status):
    (tmp_path / "stuck.py").write_text(
        "import os, time\n"
        "class Bot:\n"
        "    def choose(self, view):\n"
        "        os.write(1, b'%d\\n' % os.getpid())\n"
        "        time.sleep(600)\n"
    )
    with subprocess.Popen(
        [*COMMAND, "match", "stuck:Bot", "stuck:Bot", "--games", "100000", "--workers", "2"],
        cwd=tmp_path, stdout=subprocess.PIPE, stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(getattr(signal, sent), signal.SIG_DFL),
    ) as process:  # fmt: skip
        workers = [int(process.stdout.readline()) for _ in range(2)]
        process.send_signal(getattr(signal, sent))
        _, errors = process.communicate(timeout=120)
    assert (process.returncode, errors.strip()) == (status, b"")
    for worker in workers:
        with pytest.raises(ProcessLookupError):
            os.kill(worker, 0)


@pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals")
@pytest.mark.parametrize(("sent", "status"), [("SIGINT", 130), ("SIGTERM", 143)])
@pytest.mark.parametrize("task", [0, 1, 50, 99])
def test_a_match_stops_even_while_its_pool_holds_a_lock(tmp_path, sent, status, task):
    (tmp_path / "unlucky.py").write_text(
        "import queue, signal, time\n"
        "def put(self, number, put=queue.Queue.put):\n"
        f"    if number == {task}:\n"
        "        self.mutex.acquire()\n"
        f"        signal.raise_signal(signal.{sent})\n"
        "        self.mutex.release()\n"
        "    put(self, number)\n"
        "queue.Queue.put = put\n"
        "class Bot:\n"
        "    def choose(self, view):\n"
        "        time.sleep(600)\n"
    )
    done = subprocess.run(
        [*COMMAND, "match", "unlucky:Bot", "greedy", "--games", "100", "--workers", "2"],
        cwd=tmp_path, capture_output=True, timeout=60, check=False,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )  # fmt: skip
    assert (done.returncode, done.stderr.strip()) == (status, b"")
