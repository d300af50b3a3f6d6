"""The folders are the architecture: each imports only those before it."""

import ast
from pathlib import Path

import pytest
from helpers import ROOT

import fiveup

PACKAGE = Path(fiveup.__file__).parent
LAYERS = [
    "_base", "_rules", "_state", "_inference", "events", "scoresheet", "_formats",
    "_old_paths", "__init__", "geometry", "svg", "text", "sim", "analysis", "bots",
    "arena", "_learning", "pettingzoo", "openspiel", "testing", "_cli", "__main__",
]  # fmt: skip
# The only functions that use a later layer, which they do when they are called.
HANDED_ON = {
    ("_base", "_formats"): "__get_pydantic_core_schema__ __get_pydantic_json_schema__",
    ("_state", "_inference"): "sampler_of reneges",
    ("_state", "scoresheet"): "scoresheet",
    ("_state", "_formats"): "events follow from_events snapshot "
        "from_dict from_json to_dict to_json",
    ("_state", "svg"): "_repr_svg_",
    ("events", "_formats"): "from_dict from_json to_dict",
    ("scoresheet", "svg"): "_repr_svg_",
    ("_formats", "geometry"): "_geometry",
}  # fmt: skip
# These use the public API, and of the rest at most the plumbing that knows no rule.
THIN = {"_cli": [], "svg": ["_base"], "text": ["_base"]}
# One reading of a text gives a layout and its sides, of which `Layout.parse` keeps the first.
THIN["geometry"] = ["_base", "_state"]
SOURCES = sorted(PACKAGE.rglob("*.py"))


def layer_of(path):
    return path.relative_to(PACKAGE).parts[0].removesuffix(".py")


def nodes(path):
    return ast.walk(ast.parse(path.read_text("utf-8")))


def uses(node, within="", package=("fiveup",)):
    """Yield each layer that some code imports or reaches by attribute, and in which function.

    Annotations and what is imported for them are passed over, as they are never run.
    """
    if isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING":
        node = ast.Expr(node.orelse)
    if isinstance(node, ast.Module):
        plain = [n for n in ast.walk(node) if isinstance(n, ast.Import)]
        names = [alias for n in plain for alias in n.names if alias.name == "fiveup"]
        package = {"fiveup", *(alias.asname for alias in names)}
    paths = []
    if isinstance(node, ast.ImportFrom):
        assert not node.level, "write imports in full"
        paths = [f"{node.module}.{alias.name}" for alias in node.names]
    elif isinstance(node, ast.Import):
        paths = [alias.name for alias in node.names]
    elif isinstance(node, ast.Attribute) and getattr(node.value, "id", "") in package:
        paths = [f"fiveup.{node.attr}"]
    elif isinstance(node, ast.FunctionDef):
        within = within or node.name
    for path in paths:
        if path.startswith("fiveup."):
            layer = path.split(".")[1]
            yield layer if layer in LAYERS else "__init__", within
    annotations = getattr(node, "annotation", None), getattr(node, "returns", None)
    for child in ast.iter_child_nodes(node):
        if child not in annotations:
            yield from uses(child, within, package)


def out_of_order(layer, code):
    """Return the uses that a layer's code may make only if they are in `HANDED_ON`."""
    allowed = LAYERS[: LAYERS.index(layer) + 1]
    if layer in THIN:
        public = [name for name in allowed if name[0] != "_"]
        allowed = [*public, "__init__", layer, *THIN[layer]]
    return {use for use in uses(ast.parse(code)) if use[0] not in allowed}


def test_imports_point_one_way_but_for_those_listed():
    found = {}
    for path in SOURCES:
        if (layer := layer_of(path)) != "__init__":  # which loads any on first use
            for used, function in out_of_order(layer, path.read_text("utf-8")):
                found.setdefault((layer, used), set()).add(function)
    assert found == {pair: {*names.split()} for pair, names in HANDED_ON.items()}


@pytest.mark.parametrize(
    "code",
    [
        "import fiveup._cli",
        "import os, fiveup.svg as pictures",
        "from fiveup import svg",
        "try:\n    from fiveup._state.game import Game\nfinally:\n    pass",
        "import fiveup\ndef count(): return fiveup.svg.table",
        "import fiveup as f\nf.Game",
    ],
)
def test_every_way_of_reaching_a_later_layer_is_seen(code):
    assert out_of_order("_rules", code) and not out_of_order("__main__", code)


def test_each_folder_of_tests_mirrors_one_of_the_source():
    sources = {
        tuple(
            part.strip("_") for part in path.relative_to(PACKAGE).with_suffix("").parts
        )
        for path in (
            *SOURCES,
            *(path.parent for path in SOURCES if path.parent != PACKAGE),
        )
    }
    tests = {
        (*path.parts[:-1], path.stem.removeprefix("test_"))
        for path in (
            p.relative_to(ROOT / "tests") for p in ROOT.glob("tests/*/**/test_*.py")
        )
        if path.parts[0] not in ("browser", "docs", "examples", "releases")
    }
    assert tests - sources == {("cli", "main")}


def test_the_examples_use_only_public_names():
    for path in (ROOT / "examples").glob("*.py"):
        used = {layer for layer, _ in uses(ast.parse(path.read_text("utf-8")))}
        assert {layer for layer in used if layer[0] == "_"} <= {"__init__"}


def test_no_module_reads_the_private_attributes_of_another():
    for path in SOURCES:
        private = [
            node
            for node in nodes(path)
            if isinstance(node, ast.Attribute)
            and node.attr[0] == "_"
            and not node.attr.endswith("__")
            and ast.unparse(node.value) not in ("self", "cls")
        ]
        own = {
            getattr(node, "name", None) or getattr(node, "id", None)
            for node in nodes(path)
        } | {node.attr for node in private if isinstance(node.ctx, ast.Store)}
        # `_replace` is namedtuple's, and 1.0.0's pickles are led to `_unpickle`.
        known = {*own, "_replace", "_unpickle"}
        known |= {"_deads_step_first", "_was_dead_step"}  # PettingZoo's
        assert {node.attr for node in private} <= known, path
