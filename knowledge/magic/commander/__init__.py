"""Precons, cEDH lists and combos: fetched, read, and kept with every card's traits."""

from knowledge.magic.commander.compiled import compile, load  # noqa: A004
from knowledge.magic.commander.mirror import download

__all__ = ["compile", "download", "load"]
