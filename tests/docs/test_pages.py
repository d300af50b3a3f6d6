"""Every example in the README, the manual and the docstrings."""

import ast
import doctest
import importlib
import random
import re
import runpy
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
from helpers import ROOT

import fiveup

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
FLAGS = doctest.NORMALIZE_WHITESPACE | doctest.ELLIPSIS


def blocks(page, language):
    return re.findall(
        rf"^```{language}\n(.*?)^```", page.read_text("utf-8"), re.M | re.S
    )


def pages_with(language):
    return pytest.mark.parametrize(
        "page", [p for p in PAGES if blocks(p, language)], ids=lambda p: p.name
    )


@pages_with("pycon")
def test_sessions(page):
    if page.name == "openspiel.md":
        pytest.importorskip("pyspiel")
    # The manual leaves out the module in front of an error's name.
    text = re.sub(
        r"^(?=\w+Error: )",
        "fiveup._base.errors.",
        "\n".join(blocks(page, "pycon")),
        flags=re.M,
    )
    test = doctest.DocTestParser().get_doctest(text, {}, page.name, str(page), 0)
    assert doctest.DocTestRunner(optionflags=FLAGS).run(test).failed == 0


@pages_with("python")
def test_scripts(page, tmp_path):
    for script in blocks(page, "python"):
        (tmp_path / "example.py").write_text(script)
        run = subprocess.run(
            [sys.executable, "example.py"],
            cwd=tmp_path,
            capture_output=True,
            text=True,
            timeout=300,
        )
        assert run.returncode == 0, run.stderr


@pages_with("console")
def test_commands(page, tmp_path):
    for session in "".join(blocks(page, "console")).split("$ ")[1:]:
        command, _, expected = session.partition("\n")
        arguments = [sys.executable, "-X", "utf8", "-m", *shlex.split(command)]
        shown = subprocess.check_output(
            arguments, cwd=tmp_path, input="", encoding="utf-8"
        )
        assert doctest.OutputChecker().check_output(expected, shown, FLAGS), shown


def test_the_pictures_the_games_and_the_options_are_current():
    files = runpy.run_path(str(ROOT / "tools/illustrate.py"))["files"]()
    for path, text in files.items():
        assert path.read_text("utf-8") == text, "run: python tools/illustrate.py"
    pages = "".join(page.read_text("utf-8") for page in PAGES)
    shown = {
        ROOT / "docs" / path for path in re.findall(r"pictures/[\w-]+\.svg", pages)
    }
    assert shown == set(ROOT.glob("docs/pictures/*")) == set(files) - set(PAGES)
    options = re.findall(
        r"(?m)^\| `(\w+)` \| [A-Z].*<br>", files[ROOT / "docs/variants.md"]
    )
    assert options == list(fiveup.Rules().to_dict())


def test_each_rule_of_the_rulebook_names_its_code():
    folded = runpy.run_path(str(ROOT / "tools/manual.py"))["folded_code"]
    rulebook, calls = (
        (ROOT / f"docs/{p}.md").read_text("utf-8") for p in ("rulebook", "calls")
    )
    rules = rulebook.partition("\n## Words")[2]
    assert rules.count("\nThe code: ") == rules.count("\n## ") > 0
    for line in re.findall("(?m)^The code: .*", rulebook + calls):
        assert folded(line).count("\ndef ") == line.count("`") // 2


def test_each_common_question_links_to_its_rule():
    _, *questions = (ROOT / "docs/questions.md").read_text("utf-8").split("\n## ")
    links = r"\]\((rulebook|variants|calls)\.md"
    unlinked = [q.splitlines()[0] for q in questions if not re.search(links, q)]
    assert unlinked == ["What is the best strategy? Any advice for a beginner?"]


def docstring_examples():
    # From the source: doctest's own search skips a function that has a public path.
    package = Path(fiveup.__file__).parent
    for path in package.rglob("*.py"):
        parts = path.relative_to(package.parent).with_suffix("").parts
        name = ".".join(parts).removesuffix(".__init__")
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Constant) and ">>> " in str(node.value):
                names = vars(fiveup) | vars(importlib.import_module(name))
                yield doctest.DocTestParser().get_doctest(
                    node.value, names, name, str(path), node.lineno
                )


def test_docstrings(monkeypatch):
    examples = list(docstring_examples())
    runner = doctest.DocTestRunner(optionflags=FLAGS)
    # An example that gives no seed has to hold however the tiles fall.
    for luck in range(20):
        monkeypatch.setattr("os.urandom", random.Random(luck).randbytes)
        results = [runner.run(example, clear_globs=False) for example in examples]
        assert sum(result.attempted for result in results) > 20
        assert sum(result.failed for result in results) == 0


def test_the_reference_has_every_core_name():
    listed = re.findall(r"::: fiveup\.(\w+)\n", (ROOT / "docs/api/core.md").read_text())
    assert sorted(listed) == sorted(fiveup.__all__)
