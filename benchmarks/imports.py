"""The time to import fiveup, beside the time to import attrs, which it includes."""

import statistics
import subprocess
import sys

PROGRAM = (
    "import time; t = time.perf_counter(); import {}; print(time.perf_counter() - t)"
)

if __name__ == "__main__":
    times = {"attrs": [], "fiveup": []}
    for _ in range(31):
        for name, results in times.items():
            results.append(
                float(
                    subprocess.check_output(
                        [sys.executable, "-c", PROGRAM.format(name)]
                    )
                )
            )
    for name, results in times.items():
        print(f"import {name}: {1000 * statistics.median(results):.1f} ms")
