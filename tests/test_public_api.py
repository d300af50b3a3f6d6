"""The public names are promised: add to public_api.txt, but do not take away."""

import argparse
import enum
import importlib
import importlib.util
import inspect
import itertools
import subprocess
import sys
import typing

import attrs
import pytest
from helpers import ROOT

import fiveup
from fiveup._cli.parser import parser

MODULES = [
    "analysis",
    "arena",
    "bots",
    "events",
    "geometry",
    "openspiel",
    "pettingzoo",
    "scoresheet",
    "sim",
    "svg",
    "testing",
    "text",
]
PINNED = ROOT / "tests/public_api.txt"
# OpenSpiel has no wheel for some Pythons.
MISSING = () if importlib.util.find_spec("pyspiel") else ("fiveup.openspiel",)
MADE_BY_CLASS_METHODS = {
    fiveup.Game,
    fiveup.Layout,
    fiveup.Table,
    fiveup.View,
    fiveup.scoresheet.Scoresheet,
    fiveup.sim.Node,
}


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
        if p.name != "self" and not p.name.startswith("_")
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


def public_modules():
    names = ["fiveup", *(f"fiveup.{name}" for name in MODULES)]
    return [importlib.import_module(name) for name in names if name not in MISSING]


def pinned(path):
    lines = path.read_text().splitlines()
    return [line for line in lines if not line.startswith(MISSING)]


def public_api():
    for module in public_modules():
        for name in module.__all__:
            yield from described(f"{module.__name__}.{name}", getattr(module, name))
    (commands,) = (
        a for a in parser()._actions if isinstance(a, argparse._SubParsersAction)
    )
    for name, command in commands.choices.items():
        flags = ((a.option_strings or [a.metavar])[-1] for a in command._actions)
        yield f"$ fiveup {name} {' '.join(flags)}"


def test_names_and_signatures_are_as_pinned():
    """To pin what was added: python tests/test_public_api.py"""
    assert list(public_api()) == pinned(PINNED)


def parts(line):
    """Split a pinned line into its name and its arguments or flags."""
    if line.startswith("$"):
        words = line.split()
        return " ".join(words[:3]), words[3:]
    name, _, arguments = line.removesuffix(")").partition("(")
    return name, arguments.split(", ") if arguments else []


# The changelog gives the upgrade step for each.
NEW_DEFAULTS = {
    "version=0": "version=1",
    "seat=None": "seat=Ellipsis",
    "went_out=None": "went_out=Ellipsis",
}


@pytest.mark.parametrize(
    "release",
    [
        "v1/public_api.txt",
        *(f"v{version}/release/public_api.txt" for version in (2, 3, 4, 5)),
        "public_api-3.0.0.txt",
    ],
)
def test_every_call_that_a_release_took_is_still_taken(release):
    now = dict(map(parts, public_api()))
    released = pinned(ROOT / "tests/saves" / release)
    for name, old in map(parts, released):
        if name.endswith((".env", ".apply", ".claim", ".settle_hand", ".end_hand")):
            old = [NEW_DEFAULTS.get(argument, argument) for argument in old]
        # An argument may have gained a default.
        bare = [new.partition("=")[0] for new in now[name]]
        now[name] = [b if b in old else n for b, n in zip(bare, now[name], strict=True)]
        assert set(old) <= set(now[name]), name
        if not name.startswith("$"):
            in_order = list(itertools.takewhile("*".__ne__, old))
            assert now[name][: len(in_order)] == in_order, name
            assert (
                all("=" in new or "**" in new for new in set(now[name]) - {"*", *old})
                or not old
            ), name


def public_code():
    """Every public class and function, and each public method or property of a class."""
    for module in public_modules():
        for value in (getattr(module, name) for name in module.__all__):
            if inspect.isfunction(value) or inspect.isclass(value):
                yield value
            for name, member in inspect.getmembers(value) * inspect.isclass(value):
                code = getattr(member, "fget", getattr(member, "__func__", member))
                ours = inspect.isfunction(code) and "fiveup" in str(code.__module__)
                if ours and (name[0] != "_" or name in ("__init__", "__new__")):
                    yield code


def test_pythons_own_tools_work_on_everything_public():
    found = list(public_code())
    assert {fiveup.Game, fiveup.Game.apply, fiveup.load, fiveup.View.hand.fget} <= {
        *found
    }
    for value in found:
        assert value.__name__ in inspect.getsource(value)
        typing.get_type_hints(value)
        if inspect.isclass(value) and attrs.has(value):
            fields = attrs.fields(attrs.resolve_types(value))
            assert not any(isinstance(field.type, str) for field in fields)


def test_importing_fiveup_loads_only_the_core():
    program = "import sys, fiveup; print(*sys.modules); fiveup.svg.layout"
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    beside = [
        f"fiveup.{name}"
        for name in (*MODULES, "_cli", "_formats", "_inference.sampler")
    ]
    assert "fiveup._state.game" in loaded
    assert not {*beside, "argparse", "hashlib", "numpy"} & set(loaded)
    with pytest.raises(AttributeError):
        _ = fiveup.nothing
    assert set(fiveup.__all__) <= set(dir(fiveup))


@pytest.mark.parametrize(
    "look",
    [
        "[getattr(m, '__file__', None) for m in sys.modules.values()]",
        "[hasattr(m, '__wrapped__') for m in list(sys.modules.values())]",
        "inspect.stack()",
    ],
)
def test_looking_at_every_module_imports_nothing(look):
    program = f"""
import inspect, sys, fiveup
before = set(sys.modules)
{look}
print(*(name for name in set(sys.modules) - before if name.startswith("fiveup")))
"""
    assert not subprocess.check_output([sys.executable, "-c", program]).split()


@pytest.mark.slow
def test_typical_use_runs_and_type_checks(tmp_path):
    usage = str(ROOT / "tests/typical_use.py")
    for arguments in [usage], ["-m", "mypy", "--strict", usage]:
        run = subprocess.run(
            [sys.executable, *arguments], cwd=tmp_path, capture_output=True, text=True
        )
        assert run.returncode == 0, run.stdout + run.stderr


if __name__ == "__main__":
    assert not MISSING, "install the openspiel extra first"
    PINNED.write_text("".join(f"{line}\n" for line in public_api()))
