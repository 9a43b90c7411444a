"""What a deck is meant to be: a player's wishes, with every name resolved."""

from rules.magic.formats import Archetype, FormatKey
from rules.model import Frozen


class Brief(Frozen):
    format: FormatKey
    colours: str | None = None
    """None leaves them to the builder."""
    archetype: Archetype | None = None
    theme: str | None = None
    tribe: str | None = None
    """A creature type, as a type line spells it."""
    strategy: str = ""
    """In the player's own words."""
    commanders: tuple[str, ...] = ()
    include: dict[str, int | None] = {}
    """Copies of each card, or None for as many as suit."""
    avoid: tuple[str, ...] = ()
    avoid_functions: tuple[str, ...] = ()
    lands: int | None = None
    budget: float | None = None
    """US dollars for everything, the sideboard included."""
    bracket: int | None = None
    no_combos: bool = False
    like: str | None = None
    """An archetype of the metagame, by its name there."""
    against: str | None = None
    """An archetype of the metagame to beat."""
    leads: tuple[str, ...] = ()
    """Cards that search or a model found for the strategy, best first. The builder may pass them over."""
