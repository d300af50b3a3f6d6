"""The kernel: compiled if the install has it so, and otherwise as source."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from fiveup.sim import _kernel as kernel
else:
    # Plain import statements, so that a freezer such as PyInstaller sees both.
    try:
        import fiveup.sim._native as kernel
    except ModuleNotFoundError:
        from fiveup.sim import _kernel as kernel

__all__ = ["COMPILED", "kernel"]

COMPILED: bool = kernel.__name__.endswith("_native")
"""Whether the kernel is native code. The results are the same either way."""
