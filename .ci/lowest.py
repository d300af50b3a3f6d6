"""Prints a pin for the lowest stated version of each requirement of some extras.

"core" stands for what the package needs, and "build" for what builds it. Where the lowest
version has no wheel for this Python, the requirement is printed as it is stated.
"""

import re
import subprocess
import sys
import tempfile
import tomllib
from pathlib import Path

pyproject = tomllib.loads(Path("pyproject.toml").read_text("utf-8"))
groups = pyproject["project"]["optional-dependencies"] | {
    "build": pyproject["build-system"]["requires"],
    "core": pyproject["project"]["dependencies"],
}


def has_wheel(pin):
    with tempfile.TemporaryDirectory() as folder:
        pip = [
            sys.executable,
            "-m",
            "pip",
            "download",
            "--no-deps",
            "--only-binary=:all:",
        ]
        return not subprocess.run(
            [*pip, pin], cwd=folder, capture_output=True
        ).returncode


for stated in (line for name in sys.argv[1:] for line in groups[name]):
    pin = re.sub(r">=([\d.]+)[^;]*", r"==\1", stated)
    print(pin if has_wheel(pin) else stated)
