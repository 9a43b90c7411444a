"""What follows when a deck takes up a colour: spells of it, and lands that make it."""

from rules.magic.budget.jobs import STAPLE_JOBS, job_of
from rules.magic.card import Card
from rules.magic.colours import WORDS
from rules.magic.edits.choosing import best_additions
from rules.magic.edits.draft import Draft, names_of
from rules.magic.edits.lands import add_colour
from rules.magic.edits.upkeep import open_slots, size_range
from rules.magic.mana.cost import paid_cost
from rules.magic.mana.sources import mana_made
from rules.magic.mana.symbols import mask_of
from rules.wording import listed

SPLASH = 4  # cards of a new colour, where the player names none
WORTH_A_SPLASH = 0.1  # merit: a splash is for answers and cards that are as good late as early


def add_spells(draft: Draft) -> None:
    """Unless the player has named some."""
    gained = set(draft.gained)
    if draft.frame.commanders or any(gained & set(card.colours) for card in draft.pile()):
        return
    count = max(SPLASH, (size_range(draft)[0] - draft.size) * 2 // 3)
    light = count == SPLASH

    def fits(card: Card) -> bool:
        symbols = sum(not pip & ~mask_of(gained) for pip in paid_cost(card).pips)
        return symbols == 1 if light else symbols > 0

    def bonus(card: Card) -> float:
        return WORTH_A_SPLASH * (light and job_of(card) in STAPLE_JOBS - {"ramp"})

    count = min(count, draft.allowance(1), open_slots(draft, "main"))
    draft.appraise_with(next(iter(best_additions(draft, 1, fits, bonus=bonus)), None))
    for card, copies in best_additions(draft, count, fits, bonus=bonus).items():
        draft.shift(card.name, copies, f"In the new colour. {draft.reason(card)}")


def add_sources(draft: Draft) -> None:
    if draft.most is None:
        add_colour(draft, f"For {listed(WORDS[colour] for colour in draft.gained)} mana.")
    else:
        draft.remarks.append("To stay within your limit I left the lands alone. Say “fix the mana” next.")


def uncastable(draft: Draft) -> list[str]:
    """A word on new spells of a colour that nothing makes. The lands are the player's to change."""
    made = mana_made(draft.pile())
    added = [draft.pool[c.name] for c in draft.net_changes() if c.change > 0 and c.name in draft.pool]
    stuck = {card: pip for card in added for pip in paid_cost(card).pips if not pip & made}
    needed = listed(word for c, word in WORDS.items() if any(pip & mask_of(c) for pip in stuck.values()))
    if not (needed and made):
        return []
    return [f"Nothing in the deck makes {needed} mana for {listed(names_of(stuck))}. Say “splash {needed}”."]
