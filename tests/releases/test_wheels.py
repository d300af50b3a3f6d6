"""The wheels that the release workflow builds can be tested."""

import subprocess
import sys
import tomllib

from helpers import ROOT


def test_the_wheel_that_has_no_hypothesis_has_tests_that_need_none():
    pyproject = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    (override,) = pyproject["tool"]["cibuildwheel"]["overrides"]
    files = [word.format(project=ROOT) for word in override["test-command"].split()[1:]]
    options = ["--collect-only", "-n0", "--disable-plugin-autoload", "-p", "xdist"]
    program = (
        "import sys, pytest; sys.modules['hypothesis'] = None; "
        f"sys.exit(pytest.main({[*options, *files]!r}))"
    )
    subprocess.run([sys.executable, "-c", program], check=True)
