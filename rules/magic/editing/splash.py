"""What follows when a deck takes up a colour: spells of it, and lands that make it."""

from collections import Counter

from rules.errors import Refusal
from rules.magic.cards.card import Card
from rules.magic.cards.colours import WORDS
from rules.magic.cards.roles import STAPLE_JOBS, job_of
from rules.magic.editing.additions import admits, best_additions
from rules.magic.editing.draft import Draft
from rules.magic.editing.lands import add_colour
from rules.magic.editing.repair import open_slots, size_range
from rules.magic.mana.cost import paid_cost
from rules.magic.mana.sources import mana_made
from rules.magic.mana.symbols import mask_of
from rules.wording import listed

SPLASH = 4  # cards of a new colour, where the player names none
WORTH_A_SPLASH = 0.1  # merit: a splash is for answers and cards that are as good late as early


def add_spells(draft: Draft) -> None:
    """A few for a splash, or all that a dropped colour has left open. None if the player named some."""
    gained = set(draft.gained)
    if draft.frame.commanders or any(gained & set(card.colours) for card in draft.pile()):
        return
    vacant = size_range(draft)[0] - draft.size - max(draft.land_target - draft.land_count, 0)
    most = min(max(vacant, SPLASH), draft.allowance(1), open_slots(draft, "main"))
    coming = _from_a_fresh_build(draft, most) if vacant > 2 * SPLASH else Counter[Card]()
    for card, copies in (coming or _to_splash(draft, min(most, SPLASH))).items():
        draft.shift(card.name, copies, f"In the new colour. {draft.reason(card)}")
    draft.reframe()


def _to_splash(draft: Draft, count: int) -> Counter[Card]:
    def fits(card: Card) -> bool:
        return sum(not pip & ~mask_of(draft.gained) for pip in paid_cost(card).pips) == 1

    def bonus(card: Card) -> float:
        return WORTH_A_SPLASH * (job_of(card) in STAPLE_JOBS - {"ramp"} and "fight" not in card.functions)

    draft.appraise_with(best_additions(draft, 1, fits, bonus=bonus))
    return best_additions(draft, count, fits, bonus=bonus)


def _from_a_fresh_build(draft: Draft, most: int) -> Counter[Card]:
    """So many new cards need a plan, which the expert has for a whole deck of these colours."""
    try:
        model = draft.bench.expert(draft.frame.format).build(draft.brief.but(include={})).deck
    except Refusal:
        return Counter()
    admitted, held = admits(draft), draft.boards["main"]
    spells = {card: copies for card, copies in model.spells(draft.pool).items() if admitted(card)}
    new = Counter({card: min(n - held[card.name], draft.room_for(card)) for card, n in spells.items()})
    ordered = sorted(
        new.elements(), key=lambda card: (set(card.colours).isdisjoint(draft.gained), -spells[card])
    )
    coming = Counter(ordered[:most])
    draft.appraise_with(coming)
    return coming


def add_sources(draft: Draft) -> None:
    if draft.most is None:
        add_colour(draft, f"For {listed(WORDS[colour] for colour in draft.gained)} mana.")
    else:
        draft.remarks.append("To stay within your limit I left the lands alone. Say “fix the mana” next.")


def uncastable(draft: Draft) -> list[str]:
    """A word on new spells of a colour that nothing makes. The lands are the player's to change."""
    made = mana_made(draft.pile())
    added = [draft.pool[c.name] for c in draft.net_changes() if c.change > 0 and c.name in draft.pool]
    added = [card for card in added if card.layout != "split"]  # either half may be the one that is meant
    stuck = {card.name: pip for card in added for pip in paid_cost(card).pips if not pip & made}
    needed = listed(word for c, word in WORDS.items() if any(pip & mask_of(c) for pip in stuck.values()))
    if not (needed and made):
        return []
    return [f"Nothing in the deck makes {needed} mana for {listed(stuck)}. Say “splash {needed}”."]
