"""Compiles the playout kernel into the wheel, or leaves the wheel pure if it cannot.

FIVEUP_COMPILE=never skips the attempt, and FIVEUP_COMPILE=always makes a failure fatal.
"""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

KERNEL = Path("fiveup/sim/_kernel.py")


class CompileKernel(BuildHookInterface):
    def initialize(self, version, build_data):
        # Nothing is built in the source tree, so no binary there can go stale.
        self.scratch = tempfile.TemporaryDirectory()
        mode = os.environ.get("FIVEUP_COMPILE") or "auto"
        if mode not in ("auto", "always", "never"):
            raise ValueError(f"FIVEUP_COMPILE is auto, always or never, not {mode!r}")
        if version == "editable" or mode == "never":
            return
        folder = Path(self.scratch.name)
        run = self.compile_in(folder)
        binaries = [
            path
            for path in (folder / KERNEL.parent).iterdir()
            if path.suffix in (".so", ".pyd")
        ]
        if run.returncode == 0 and binaries:
            build_data.update(pure_python=False, infer_tag=True)
            for path in binaries:
                target = path.relative_to(folder).as_posix()
                build_data["force_include"][str(path)] = target
        elif mode == "always":
            raise RuntimeError(f"the kernel did not compile:\n{run.stdout}")
        else:
            self.app.display_warning(
                f"{run.stdout[-2000:]}\nThe kernel did not compile, so it will run "
                "interpreted."
            )

    def compile_in(self, folder):
        (folder / KERNEL.parent).mkdir(parents=True)
        for package in KERNEL.parents[:-1]:
            (folder / package / "__init__.py").touch()
        shutil.copy(Path(self.root, "src", KERNEL), folder / KERNEL)
        return subprocess.run(
            [sys.executable, "-m", "mypyc", KERNEL.as_posix()],
            cwd=folder,
            env={**os.environ, "MYPYC_DEBUG_LEVEL": "0"},
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            errors="replace",
            check=False,
        )

    def finalize(self, version, build_data, artifact_path):
        self.scratch.cleanup()
