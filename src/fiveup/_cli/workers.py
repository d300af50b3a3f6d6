"""The processes that play a match, and stopping them."""

import contextlib
import multiprocessing
import signal
import sys
import threading
from collections.abc import Iterator
from concurrent.futures import Executor, ProcessPoolExecutor

from fiveup import FiveUpError


@contextlib.contextmanager
def worker_pool(workers: int) -> Iterator[Executor | None]:
    """Yield a pool, or None for one worker. An error or a signal ends its processes."""
    if not 1 <= workers <= 1000:
        raise FiveUpError(f"--workers must be from 1 to 1000, not {workers}")
    if workers == 1:
        yield None
        return
    if sys.platform == "win32":
        workers = min(workers, 61)  # the most that a pool can wait on there
    # Workers leave Ctrl-C to this process, or each would print a traceback.
    ignore = (signal.SIGINT, signal.SIG_IGN)
    pool = ProcessPoolExecutor(workers, initializer=signal.signal, initargs=ignore)
    others = set(multiprocessing.active_children())
    report = threading.excepthook
    stops: list[BaseException] = []

    def kill_workers() -> bool:
        # In Python 3.11 the pool's thread may trip over tasks that were cancelled.
        threading.excepthook = lambda _: None
        running = set(multiprocessing.active_children()) - others
        for worker in running:
            worker.kill()
        return bool(running)

    def stop(number: int, _: object) -> None:
        typed = number == signal.SIGINT
        stops.append(KeyboardInterrupt() if typed else SystemExit(128 + number))
        # Raising inside a running pool can leave one of its locks held for ever. With
        # its workers dead, the pool raises by itself, at a safe place.
        if not kill_workers() and len(stops) == 1:
            raise stops[0]

    usual = {
        number: signal.signal(number, stop)
        for number in signal.Signals
        if number.name in ("SIGINT", "SIGTERM", "SIGHUP")  # Windows has no SIGHUP
        and signal.getsignal(number) != signal.SIG_IGN
    }
    try:
        yield pool
    except BaseException:
        kill_workers()  # waiting could take hours, or for ever if a bot is stuck
        raise
    finally:
        pool.shutdown(cancel_futures=True)
        threading.excepthook = report
        for number, handler in usual.items():
            signal.signal(number, handler)
        if stops:
            raise stops[0] from None
