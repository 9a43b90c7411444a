"""What tournament decks teach: each format's archetypes, how they fare, and which cards they play."""

from rules.magic.metagame.formats import Metagame

__all__ = ["Metagame"]
