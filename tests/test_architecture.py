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
# A public method may hand its work on to a later folder, which it imports when called.
HANDED_ON = {
    "_base": {"_formats"},  # pydantic's hooks
    "_state": {"_inference", "scoresheet", "_formats", "svg"},
    "events": {"_formats"},
    "scoresheet": {"svg"},
    "_formats": {"geometry"},
}
# These use the public API, and of the rest at most the plumbing that knows no rule.
THIN = {"_cli": [], "geometry": ["_base"], "svg": ["_base"], "text": ["_base"]}
SOURCES = sorted(PACKAGE.rglob("*.py"))


def layer_of(path):
    return path.relative_to(PACKAGE).parts[0].removesuffix(".py")


def nodes(path):
    return ast.walk(ast.parse(path.read_text("utf-8")))


def layers_imported(statements):
    for node in statements:
        if isinstance(node, ast.ImportFrom) and node.module.startswith("fiveup"):
            for alias in node.names:
                layer = f"{node.module}.{alias.name}".split(".")[1]
                yield layer if layer in LAYERS else "__init__"


@pytest.mark.parametrize("path", SOURCES, ids=lambda p: str(p.relative_to(PACKAGE)))
def test_imports_point_one_way(path):
    layer = layer_of(path)
    allowed = LAYERS[: LAYERS.index(layer) + 1]
    at_the_top = ast.parse(path.read_text("utf-8")).body
    assert set(layers_imported(at_the_top)) <= set(allowed)
    if layer != "__init__":  # which loads any of them on first use
        assert set(layers_imported(nodes(path))) <= {
            *allowed,
            *HANDED_ON.get(layer, ()),
        }
    if layer in THIN:
        private = {name for name in layers_imported(nodes(path)) if name[0] == "_"}
        assert private <= {"__init__", layer, *THIN[layer]}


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
        if path.parts[0] not in ("docs", "examples", "releases")
    }
    assert tests - sources == {("cli", "main")}


def test_the_examples_use_only_public_names():
    for path in (ROOT / "examples").glob("*.py"):
        assert {n for n in layers_imported(nodes(path)) if n[0] == "_"} <= {"__init__"}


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
        assert {node.attr for node in private} <= known, path
