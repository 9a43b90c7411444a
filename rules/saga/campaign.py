"""What a GM has settled for a table."""

from rules.model import Frozen
from rules.saga.character import Character
from rules.saga.options import Pick
from rules.saga.rulebook import Rulebook
from rules.saga.standing import Standing


class Campaign(Frozen):
    mentor_channel: str = ""
    gm_role: str = ""
    banned: tuple[Pick, ...] = ()
    weights: dict[str, float] = {}
    """Multipliers, by an archetype's key or by "key.signal"."""
    membership: dict[str, bool] = {}
    """By character id, those that the GM has put in the party or left out."""

    def standing(self, character: Character, book: Rulebook) -> Standing:
        waived = frozenset(pick.key for pick in character.waived)
        return Standing(
            character.sheet, book, waived, frozenset((p.kind, p.label.lower()) for p in self.banned)
        )
