"""The public names are promised for good: add to public_api.txt, but never take away."""

import argparse
import enum
import importlib
import inspect
import subprocess
import sys

import pytest
from helpers import ROOT

import fiveup
from fiveup._cli.parser import parser

MODULES = [
    "arena",
    "bots",
    "events",
    "geometry",
    "pettingzoo",
    "sim",
    "svg",
    "testing",
    "text",
]
MADE_BY_CLASS_METHODS = {fiveup.Game, fiveup.Layout, fiveup.Table, fiveup.View}


def signature(function):
    found = inspect.signature(function)
    bare = [
        p.replace(
            annotation=p.empty,
            default=...
            if "Factory" in repr(p.default) or "NOTHING" in repr(p.default)
            else p.default,
        )
        for p in found.parameters.values()
        if p.name != "self"
    ]
    return str(found.replace(parameters=bare, return_annotation=found.empty))


def described(name, value):
    if not inspect.isclass(value):
        yield name + (signature(value) if inspect.isfunction(value) else "")
    elif issubclass(value, enum.Enum):
        yield from (f"{name}.{member.name} = {member.value}" for member in value)
    else:
        own = [
            vars(base) for base in value.__mro__ if base.__module__.startswith("fiveup")
        ]
        built = any("__init__" in members or "__new__" in members for members in own)
        called = (
            built
            and value not in MADE_BY_CLASS_METHODS
            and value is not fiveup.bots.Bot
        )
        yield name + (signature(value) if called else "")
        for member in sorted(
            {key for members in own for key in members if key[0] != "_"}
        ):
            found = getattr(value, member)
            yield f"{name}.{member}" + (
                signature(found) if inspect.isroutine(found) else ""
            )


def public_api():
    for module in [
        fiveup,
        *(importlib.import_module(f"fiveup.{name}") for name in MODULES),
    ]:
        for name in module.__all__:
            yield from described(f"{module.__name__}.{name}", getattr(module, name))
    (commands,) = (
        a for a in parser()._actions if isinstance(a, argparse._SubParsersAction)
    )
    for name, command in commands.choices.items():
        flags = ((a.option_strings or [a.metavar])[-1] for a in command._actions)
        yield f"$ fiveup {name} {' '.join(flags)}"


def test_names_and_signatures_are_as_pinned():
    assert (
        list(public_api()) == (ROOT / "tests/public_api.txt").read_text().splitlines()
    )


def test_importing_fiveup_loads_only_the_core():
    program = "import sys, fiveup; print(*sys.modules); fiveup.svg.layout"
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    beside = [f"fiveup.{name}" for name in (*MODULES, "_cli", "_records", "_sampling")]
    assert "fiveup._game" in loaded
    assert not {*beside, "argparse", "numpy"} & set(loaded)
    with pytest.raises(AttributeError):
        _ = fiveup.nothing


def test_typical_use_runs_and_type_checks(tmp_path):
    usage = str(ROOT / "tests/typical_use.py")
    for arguments in [usage], ["-m", "mypy", "--strict", usage]:
        run = subprocess.run(
            [sys.executable, *arguments], cwd=tmp_path, capture_output=True, text=True
        )
        assert run.returncode == 0, run.stdout + run.stderr
