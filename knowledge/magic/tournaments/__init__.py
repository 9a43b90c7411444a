"""Tournament results: fetched, read, and kept as each format's field."""

from knowledge.magic.tournaments.compiled import compile, load  # noqa: A004
from knowledge.magic.tournaments.mirror import download
from knowledge.magic.tournaments.names import archetypes_named, formats_playing

__all__ = ["archetypes_named", "compile", "download", "formats_playing", "load"]
