"""Changing the lands: more of them, or a new mana base."""

from collections import Counter

from rules.magic.cards.card import Card, CardTest, Pile
from rules.magic.decks.price import FREE, cost_of
from rules.magic.editing.additions import admits, spending_money, usual_price
from rules.magic.editing.draft import Draft
from rules.magic.mana import mana_base
from rules.magic.mana.exchange import does_more
from rules.magic.mana.lands import land_of
from rules.magic.mana.symbols import mask_of

ROOM_FOR_A_SPLASH = 6  # lands


def add_lands(draft: Draft, count: int, reason: str, *, asked: bool) -> None:
    lands = _lands(draft)
    if count > 0:
        _change_to(draft, _solved(draft, lands.total() + count, lands, _is_plain), reason, asked=asked)


def add_colour(draft: Draft, reason: str) -> None:
    """Lands give way to those that make the new colours. Duals stay, where there are enough others."""
    colours, gained = mask_of(draft.colours), mask_of(draft.gained)

    def special(card: Card) -> bool:
        return does_more(card) or (_makes(card) & colours).bit_count() > 1

    plain = sum(copies for card, copies in _lands(draft).items() if not special(card))
    stays = special if plain >= ROOM_FOR_A_SPLASH else does_more

    _rebuild(draft, stays, lambda card: bool(_makes(card) & gained), reason, asked=False)


def rebuild_lands(draft: Draft, reason: str) -> None:
    """Those that are played for more than their colours stay."""
    _rebuild(draft, does_more, _is_plain, reason, asked=True)


def _rebuild(draft: Draft, stays: CardTest, may_come: CardTest, reason: str, *, asked: bool) -> None:
    lands, named = _lands(draft), draft.asked_for() | draft.brief.include.keys()
    fixed = {
        card: n for card, n in lands.items() if draft.is_fixed(card) or card.name in named or stays(card)
    }
    _change_to(draft, _solved(draft, lands.total(), fixed, may_come), reason, asked=asked)


def _solved(draft: Draft, count: int, fixed: Pile, may_come: CardTest) -> Counter[Card]:
    admitted, held, usual = admits(draft), _lands(draft), usual_price(draft)

    def on_offer(card: Card) -> bool:
        if draft.boards["side"][card.name] and not card.is_basic:
            return False
        new = (card.price or 0) <= usual and may_come(card) and admitted(card)
        return new or (card in held and card not in fixed)

    legal = [card for card in draft.bench.legal_in(draft.frame.format) if card.is_land]
    lands = [*filter(on_offer, legal)]
    if not any(card.name in FREE for card in lands):  # the solver starts from basics
        lands += [card for card in legal if card.name in FREE]
    money = spending_money(draft)
    return Counter(
        mana_base(
            {card: copies for card, copies in draft.pile().items() if not card.is_land},
            count,
            draft.rules,
            lands,
            commanders=draft.frame.leaders(draft.pool),
            fixed=fixed,
            popularity={
                card.name: min(n, 2) if draft.gained and card.is_basic else n for card, n in held.items()
            },
            budget=None if money is None else money + cost_of(held),
        )
    )


def _change_to(draft: Draft, lands: Counter[Card], reason: str, *, asked: bool) -> None:
    held = _lands(draft)
    for card in {**held, **lands}:
        draft.shift(card.name, lands[card] - held[card], reason, asked=asked)


def _lands(draft: Draft) -> Counter[Card]:
    return Counter({card: count for card, count in draft.pile().items() if card.is_land})


def _makes(card: Card) -> int:
    land = land_of(card)
    return land.colours if land else 0


def _is_plain(card: Card) -> bool:
    """One who asks for lands wants mana. Colourless utility lands come only when they are asked for."""
    return card.is_basic or not does_more(card) or _makes(card).bit_count() > 1
