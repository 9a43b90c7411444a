"""Bringing a deck within its allowance. Every build and tweak ends here, whatever chose its cards."""

from collections.abc import Callable, Collection, Iterator

from rules.errors import Refusal
from rules.magic.building.brief import Brief
from rules.magic.cards.card import Card
from rules.magic.decks.allowance import Allowance, pile_of
from rules.magic.decks.brackets import cuts_to_reach, estimate_bracket
from rules.magic.decks.deck import Deck
from rules.magic.editing.draft import Change, Draft, Workbench
from rules.magic.editing.repair import keep_up
from rules.magic.editing.replacement import Merits
from rules.magic.editing.steps import BOARDS

ROUNDS = 4
SPARED, COMMANDING = 10, 100  # in worth, which otherwise stops near 1
SIDEBOARD_WORTH, LAND_WORTH = 0.26, 0.8


def breaches(deck: Deck, allowance: Allowance, bench: Workbench) -> Iterator[str]:
    yield from allowance.breaches(deck, bench.pool)
    if allowance.bracket and deck.commanders:
        estimate = estimate_bracket(pile_of(deck, bench.pool), bench.lore(), deck.commanders)
        if estimate.bracket > allowance.bracket:
            why = estimate.reasons[0].text
            yield f"It is bracket {estimate.bracket} ({why}), over the league's cap of {allowance.bracket}."


def is_within(deck: Deck, allowance: Allowance, bench: Workbench) -> bool:
    """Stricter than a check, which can't fault a card for having no price."""
    at_hand = all(allowance.most(card) >= n for card, n in pile_of(deck, bench.pool).items())
    return at_hand and not any(breaches(deck, allowance, bench))


def best_buys(
    deck: Deck, allowance: Allowance, bench: Workbench, spared: Collection[str] = ()
) -> Callable[[Card], int]:
    """The copies at hand if the deck keeps what it most needs of all that costs something."""
    appraisal, cuts = bench.expert(deck.format).appraise(deck), list[Card]()
    merits = Merits(deck, bench.pool, appraisal)
    if allowance.bracket and deck.commanders:
        cards = [*deck.leaders(bench.pool), *deck.main(bench.pool)]
        cuts = cuts_to_reach(cards, bench.lore(), allowance.bracket, deck.commanders)

    def worth(card: Card, copy: int) -> float:
        if card.name in deck.commanders:
            return COMMANDING
        if card.name in spared or card.name in deck.locked:
            return SPARED
        if copy > deck.cards.get(card.name, 0):
            return SIDEBOARD_WORTH
        return appraisal.worth(card, copy) * LAND_WORTH if card.is_land else merits.of(card, copy)

    at_hand = allowance.narrowed(deck, bench.pool, worth, appraisal.candidates())
    return lambda card: 0 if card in cuts else at_hand(card)


def conformed(
    deck: Deck, allowance: Allowance, bench: Workbench, spared: Collection[str] = ()
) -> tuple[Deck, tuple[Change, ...]]:
    """The same size, with the least swapped. `spared` cards are the last to go."""
    if is_within(deck, allowance, bench):
        return deck, ()
    brief = allowance.binding(deck.brief or Brief(format=deck.format))
    draft = Draft(deck.but(brief=brief.but(budget=None)), bench, None)
    for turn in range(ROUNDS):
        at_hand = best_buys(draft.deck, allowance, bench, spared)
        draft.rebrief(at_hand=at_hand)
        for card, held in pile_of(draft.deck, bench.pool).items():
            _cut(draft, card, held - at_hand(card), allowance)
        if turn:  # the mana solver knows only the format's limit on copies
            draft.barred.append(lambda card: card.is_land and not card.is_basic)
        keep_up(draft)
        if is_within(draft.deck, allowance, bench):
            return draft.deck.but(brief=deck.brief), draft.net_changes()
    why = next(breaches(draft.deck, allowance, bench), "")
    raise Refusal(f"I found no such deck within those limits. {why}".strip())


def _cut(draft: Draft, card: Card, over: int, allowance: Allowance) -> None:
    if over <= 0:
        return
    why = (
        allowance.why_not(card, draft.deck.copies[card.name]) or f"The limits leave no room for {card.name}."
    )
    if card.name in draft.frame.commanders:
        raise Refusal(f"{why} It is the commander, so no deck of its keeps to the limits.")
    if card.name in draft.frame.locked:
        raise Refusal(f"{why} It is locked, so I changed nothing.")
    for board in BOARDS:
        copies = min(over, draft.boards[board][card.name])
        draft.shift(card.name, -copies, why.removeprefix(f"{card.name}: "), board=board, asked=False)
        over -= copies
