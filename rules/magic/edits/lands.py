"""Changing the lands: more of them, or a new mana base."""

from collections import Counter

from rules.magic.card import Card, Pile
from rules.magic.edits.choosing import admits, spending_money
from rules.magic.edits.draft import Draft
from rules.magic.mana import mana_base
from rules.magic.price import price_of


def add_lands(draft: Draft, count: int, reason: str, *, asked: bool) -> None:
    lands = _lands(draft)
    if count > 0:
        _change_to(draft, _solved(draft, lands.total() + count, lands), reason, asked=asked)


def rebuild_lands(draft: Draft, reason: str, *, asked: bool, afresh: bool = False) -> None:
    """New lands for the spells as they now stand. Unless `afresh`, only those of one colour may go."""
    lands, named, colours = _lands(draft), draft.asked_for(), set(draft.colours)

    def stays(card: Card) -> bool:
        makes = len(colours.intersection(card.produces))
        return draft.is_fixed(card) or card.name in named or (makes != 1 and not (afresh and makes))

    fixed = {card: count for card, count in lands.items() if stays(card)}
    _change_to(draft, _solved(draft, lands.total(), fixed), reason, asked=asked)


def _lands(draft: Draft) -> Counter[Card]:
    return Counter({card: count for card, count in draft.pile().items() if card.is_land})


def _solved(draft: Draft, count: int, fixed: Pile) -> Counter[Card]:
    admitted, held = admits(draft), _lands(draft)
    lands = [
        card
        for card in draft.bench.legal_in(draft.frame.format)
        if card.is_land
        and (card.is_basic or not draft.boards["side"][card.name])
        and ((card in held and card not in fixed) or admitted(card))
    ]
    money = spending_money(draft)
    spent = sum((price_of(card) or 0) * copies for card, copies in held.items())
    basics = [card for card in draft.bench.legal_in(draft.frame.format) if card.is_basic]
    return Counter(
        mana_base(
            {card: copies for card, copies in draft.pile().items() if not card.is_land},
            count,
            draft.rules,
            lands if any(card.is_basic for card in lands) else [*lands, *basics],
            commanders=draft.frame.leaders(draft.pool),
            fixed=fixed,
            popularity={card.name: copies for card, copies in held.items()},
            budget=None if money is None else money + spent,
        )
    )


def _change_to(draft: Draft, lands: Counter[Card], reason: str, *, asked: bool) -> None:
    held = _lands(draft)
    for card in {**held, **lands}:
        draft.shift(card.name, lands[card] - held[card], reason, asked=asked)
