"""Measurements behind the figures in docs/benchmarks.md. Run one with `python -m benchmarks.NAME`."""

import bot  # noqa: F401 - its settings for numpy must be in place before numpy loads
