"""Threads may be the first to use the parts of fiveup that load on first use.

Python locks a module before it loads the module's package. So if one thread imports a
package, which imports its module, while another begins with that module, each waits for
the other. A package must therefore be imported before any module in it.
"""

import pkgutil
import subprocess
import sys

import pytest

import fiveup

# Fails at any import of a module whose package has code and is not yet loaded.
WATCHED = """
import importlib, sys
import fiveup

def watch(event, arguments):
    if event == "import" and arguments[0].startswith("fiveup."):
        package = ".".join(arguments[0].split(".")[:2])
        if package != arguments[0] and package not in sys.modules:
            assert package.startswith("fiveup._"), arguments[0]

sys.addaudithook(watch)
importlib.import_module(sys.argv[1])
"""
AT_ONCE = """
import concurrent.futures, sys, threading
import fiveup

def first_use(name):
    ready.wait()
    return getattr(fiveup, name)

names = sys.argv[1:]
ready = threading.Barrier(len(names))
sys.setswitchinterval(1e-6)
with concurrent.futures.ThreadPoolExecutor(len(names)) as pool:
    list(pool.map(first_use, names))
"""
LAZY = [
    "analysis",
    "arena",
    "bots",
    "events",
    "geometry",
    "scoresheet",
    "sim",
    "svg",
    "text",
]
FORMATS = [
    f"_formats.{m.name}"
    for m in pkgutil.iter_modules([f"{fiveup.__path__[0]}/_formats"])
]


@pytest.mark.parametrize("name", [*LAZY, *FORMATS, "_cli", "testing"])
def test_a_package_is_imported_before_its_modules(name):
    if name.endswith("pydantic_fields"):
        pytest.importorskip("pydantic")
    subprocess.run([sys.executable, "-c", WATCHED, f"fiveup.{name}"], check=True)


@pytest.mark.slow
@pytest.mark.parametrize("first", range(len(LAZY)))
def test_threads_can_load_every_part_at_once(first):
    names = [*LAZY[first:], *LAZY[:first], "load", "Table", "View", "Renege"]
    subprocess.run([sys.executable, "-c", AT_ONCE, *names], check=True)
