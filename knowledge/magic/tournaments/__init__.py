"""Tournament results: fetched, read, and kept as each format's field."""

from knowledge.magic.tournaments.compiled import compile, load  # noqa: A004
from knowledge.magic.tournaments.mirror import download

__all__ = ["compile", "download", "load"]
