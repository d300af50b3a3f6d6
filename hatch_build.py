"""Compiles the kernel into the wheel, or leaves the wheel pure if it cannot.

FIVEUP_COMPILE=never skips the attempt, and FIVEUP_COMPILE=always makes a failure fatal.
"""

import __future__

import ast
import graphlib
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

KERNEL = Path(__file__).parent / "src/fiveup/sim/_kernel"
PACKAGE = "fiveup.sim._kernel."

DIRECTIVES = (
    "# cython: language_level=3, infer_types=True, cdivision=True, wraparound=False, "
    "auto_pickle=False, embedsignature=False, freethreading_compatible=True"
)
# What the marks of c_types.py mean to Cython.
MARKS = {
    (ast.FunctionDef, "native"): ["cfunc", "inline", "nogil", "exceptval(check=False)"],
    (ast.FunctionDef, "native_long"): ["cfunc", "nogil", f"exceptval({-(2**62)})"],
    (ast.FunctionDef, "native_raising"): ["cfunc"],
    (ast.ClassDef, "native"): ["final", "no_gc", "cclass"],
    (ast.ClassDef, "native_base"): ["no_gc", "cclass"],
}
SETUP = """
import sys
from Cython.Build import cythonize
from setuptools import Extension, setup

flags = [] if sys.platform == "win32" else ["-O3", "-g0"]
native = Extension("fiveup.sim._native", ["_native.pyx"], extra_compile_args=flags)
setup(ext_modules=cythonize([native]), script_args=["build_ext", "--build-lib", "lib"])
"""


def is_own_import(node):
    return isinstance(node, ast.ImportFrom) and node.module.startswith(PACKAGE)


def is_left_out(node):
    return is_own_import(node) or getattr(node, "module", None) == "__future__"


def joined(paths):
    """Return the files' statements as one list, each file after those that it imports."""
    bodies = {path.stem: ast.parse(path.read_text("utf-8")).body for path in paths}
    needs = {
        name: [n.module.removeprefix(PACKAGE) for n in body if is_own_import(n)]
        for name, body in sorted(bodies.items())
    }
    order = graphlib.TopologicalSorter(needs).static_order()
    return [n for name in order for n in bodies.get(name, ()) if not is_left_out(n)]


def in_cython(node, values):
    """Return a statement as Cython, with the constants of a module as C constants."""
    kind = ast.unparse(node.annotation) if isinstance(node, ast.AnnAssign) else None
    if kind == "Int":
        name = node.target.id
        return f'cdef extern from *:\n    const Int {name} "({values[name]}LL)"'
    if kind == "Table":
        name = node.target.id
        numbers = ", ".join(f"{number}LL" for number in values[name])
        return (
            f'cdef extern from *:\n    "static const long long k_{name}[] = {{{numbers}}};"\n'
            f'    const Int *{name} "k_{name}"'
        )
    for mark in getattr(node, "decorator_list", [])[:1]:
        meanings = MARKS[type(node), mark.id]
        node.decorator_list = [ast.Name(f"cython.{meaning}") for meaning in meanings]
        if "inline" in meanings and ast.unparse(node.returns) == "None":
            node.returns = ast.Name("cython.void")
    return ast.unparse(node)


def compile_kernel(folder, more=()):
    """Build the kernel, and any more files in its style. Return the binaries and the log."""
    paths = [
        path for path in KERNEL.glob("*.py") if path.stem not in ("__init__", "c_types")
    ]
    statements = joined([*paths, *more])
    values = {}
    exec((KERNEL / "c_types.py").read_text("utf-8"), values)
    lazy_types = __future__.annotations.compiler_flag
    exec(compile(ast.Module(statements, []), "kernel", "exec", lazy_types), values)
    parts = [DIRECTIVES, (KERNEL / "c_types.pxi").read_text("utf-8")]
    parts += [in_cython(statement, values) for statement in statements]
    (folder / "_native.pyx").write_text("\n\n".join(parts) + "\n", "utf-8")
    run = subprocess.run(
        [sys.executable, "-c", SETUP],
        cwd=folder,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        errors="replace",
        check=False,
    )
    built = folder.glob("lib/fiveup/sim/_native.*") if run.returncode == 0 else ()
    return [path for path in built if path.suffix in (".so", ".pyd")], run.stdout


class CompileKernel(BuildHookInterface):
    def initialize(self, version, build_data):
        # Nothing is built in the source tree, so no binary there can go stale.
        self.scratch = tempfile.TemporaryDirectory()
        mode = os.environ.get("FIVEUP_COMPILE") or "auto"
        if mode not in ("auto", "always", "never"):
            raise ValueError(f"FIVEUP_COMPILE is auto, always or never, not {mode!r}")
        if version == "editable" or mode == "never":
            return
        binaries, log = compile_kernel(Path(self.scratch.name))
        if binaries:
            build_data.update(pure_python=False, infer_tag=True)
            for path in binaries:
                build_data["force_include"][str(path)] = f"fiveup/sim/{path.name}"
        elif mode == "always":
            raise RuntimeError(f"the kernel did not compile:\n{log}")
        else:
            self.app.display_warning(
                f"{log[-2000:]}\nThe kernel did not compile, so it will run interpreted."
            )

    def finalize(self, version, build_data, artifact_path):
        self.scratch.cleanup()
