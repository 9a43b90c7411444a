"""Choosing the tournament lists that a request should follow."""

from collections.abc import Iterator
from functools import cache, partial
from math import exp

import numpy as np

from rules.magic.building.constructed.affording import affordable_share
from rules.magic.building.constructed.blueprint import Blueprint, is_named_for
from rules.magic.building.constructed.brews import rewarded_themes
from rules.magic.building.constructed.library import Library
from rules.magic.building.constructed.recipes import wins
from rules.magic.building.constructed.wishes import Wishes, castable, pays_for
from rules.magic.cards.card import Card
from rules.magic.cards.colours import in_order
from rules.magic.cards.themes import Theme
from rules.magic.decks.formats import Archetype
from rules.magic.metagame.field import ROGUE, Field, Vector
from rules.magic.metagame.naming import colours_of
from rules.magic.metagame.neighbours import Neighbours, heaviest, newest_of
from rules.magic.metagame.standings import edge_over, is_losing, standings
from rules.magic.metagame.style import bears_out, style_of

MOST_LOST = 0.25  # of a list's spells, to the colours and the cards to avoid
PER_LOST_COPY, PER_MISSING_CARD, FULLNESS = 0.6, 1e-12, 3
MOST_ILLEGAL, PER_ILLEGAL_COPY = 0.4, 0.85  # bans and rotation leave holes that newer cards can fill
OVERSIZED = 62  # cards: a Yorion list cut to sixty is not quite a real deck
ABSENT_COLOUR, ADDED_SPLASH, SPLASH, REAL_COLOUR = 1e-5, 0.01, 0.15, 8
OTHER_COLOURS = 0.02
THEMED, THEME_PAYOFFS, THEME_THREATS = 0.55, 6, 8
PROVEN_FINISH = 0.5  # a list that is like no other must have done this well to be worth following
MAINSTAY = 3  # copies, in a list that is built on a card
ENOUGH_LISTS, LEAST_EVIDENCE, USABLE = 3, 0.04, 0.05
OLDER, FOREIGN = 0.9, 0.15  # what a format's older lists show, and another format's, beside its recent ones
PER_LEAD = 0.12
FAME, PER_POINT = 0.5, 22
"""A shell's appeal is its weight to the power `FAME`, times e to `PER_POINT` times its edge in win rate:
five points of win rate make up for being played a ninth as much."""
FEW_LISTS, UNTESTED = 12, 0.04  # the win rate that a deck is marked down by when so few have played it
SHORTLIST, BUDGET_SHORTLIST = 4, 24
LEAST_AFFORDED, COMBO_AFFORDED = 0.6, 0.9
VARIANT, SAME_DECK = 0.45, 0.7  # cosines between lists


def shells(wishes: Wishes, library: Library) -> Iterator[Blueprint]:
    """The best first, and none where no tournament deck is what was asked for."""
    field = _source(wishes, library)
    if field is None:
        return
    weights = answers(wishes, field)
    ranked = _ranked(wishes, field, weights)
    if wishes.budget is None:
        if wishes.names_a_deck and ranked:
            yield _blueprint(wishes, field, weights)
        yield from (
            _blueprint(wishes, field, weights * (field.archetype == place)) for _, place in ranked[:SHORTLIST]
        )
        return
    afforded = []
    for appeal, place in ranked[:BUDGET_SHORTLIST]:
        blueprint = _blueprint(wishes, field, weights * (field.archetype == place))
        share = affordable_share(blueprint, wishes.budget)
        if wishes.brief.like or share >= (
            COMBO_AFFORDED if blueprint.style in {"combo", "ramp"} else LEAST_AFFORDED
        ):
            afforded.append((appeal**0.5 * share**8, blueprint))
    yield from (blueprint for _, blueprint in sorted(afforded, key=lambda pair: -pair[0]))


def _source(wishes: Wishes, library: Library) -> Field | None:
    """The lists that best show how the asked cards are played. None where a brew would use them better."""
    brief, recent = wishes.brief, library.field
    needy = any(card.needs or rewarded_themes(card, library) for card in wishes.include)
    if brief.like or brief.against or not wishes.include or ((brief.archetype or wishes.theme) and not needy):
        return recent
    best, source = 0.0, None
    for field in library.fields():
        trust = 1 if field is recent else OLDER if field.format == brief.format else FOREIGN
        if (evidence := trust * _evidence(wishes, field, library)) > best:
            best, source = evidence, field
        if best >= OLDER or (wishes.names_a_deck and source is recent is not None):
            break
    if wishes.names_a_deck and not brief.archetype:
        return source or recent
    if needy:
        return source if best >= LEAST_EVIDENCE else None
    return source or recent


def _evidence(wishes: Wishes, field: Field, library: Library) -> float:
    """From 0 to 1: whether enough usable lists are built on the asked cards. A recent one-of shows little."""
    cards = list(wishes.include)
    if not all(card in field.columns for card in cards):
        return 0
    mainstays = [[min(MAINSTAY, library.limit(card))] for card in cards]
    full = np.minimum(field.copies(cards) / mainstays, 1).prod(axis=0)
    if field is library.field and not wishes.names_a_deck:
        full **= FULLNESS
    lists = float(full @ np.minimum(_fit(wishes, field) / USABLE, 1))
    return min(lists / (1 if wishes.names_a_deck else ENOUGH_LISTS), 1)


def answers(wishes: Wishes, field: Field) -> Vector:
    """How well each list answers the wishes, or 0 where it doesn't."""
    brief, like = wishes.brief, field.place_of(wishes.brief.like)
    weights = np.where(field.sizes > OVERSIZED, 0.2, 1.0)
    if like is not None:
        fit = np.maximum(_fit(wishes, field), 1e-9)
        return np.asarray(weights * (field.archetype == like) * fit * _holding(wishes, field, 0.05))
    weights *= _fit(wishes, field) * _holding(wishes, field, 0)
    if not wishes.names_a_deck:
        weights *= (field.archetype != ROGUE) | (field.finish >= PROVEN_FINISH)
        weights *= ~np.isin(field.archetype, _gutted(wishes, field))
    if not wishes.include:
        weights *= ~np.isin(field.archetype, [row.place for row in standings(field) if is_losing(row)])
    if brief.archetype and field.archetypes and not (wishes.names_a_deck and weights.any()):
        weights *= np.isin(field.archetype, _of_style(brief.archetype, field))
    if wishes.theme:
        weights *= _themed(wishes.theme, field)
    if brief.leads:
        weights *= np.exp(PER_LEAD * field.marked(lambda card: card.name in brief.leads))
    return weights


def _of_style(style: Archetype, field: Field) -> list[int]:
    """Midrange is what an archetype is called when nothing else fits, so there the cards must show it."""
    places = [place for place, deck in enumerate(field.archetypes) if deck.style == style]

    def shown(place: int) -> bool:
        mean = field.mean_deck(np.flatnonzero(field.archetype == place))
        return bears_out(style, {card: copies for card, copies in mean.items() if not card.is_land})

    return [place for place in places if style != "midrange" or shown(place)]


def _gutted(wishes: Wishes, field: Field) -> list[int]:
    """The archetypes that would lose the card that they are built on."""
    lost = {card.name for card in field.main_cards if _is_barred(card, wishes)}
    return [place for place, deck in enumerate(field.archetypes) if lost.intersection(deck.key_cards[:1])]


def _is_barred(card: Card, wishes: Wishes) -> bool:
    off_colour = wishes.colours is not None and not castable(card, wishes.colours)
    cheated = "fatties" in card.makes and len(card.colours) > 1
    scarce = not card.is_land and card not in wishes.include and wishes.brief.within_reach(card, 2) < 2
    return wishes.avoids(card) or scarce or (off_colour and not cheated)


def _fit(wishes: Wishes, field: Field) -> Vector:
    """A list counts for less with each card that it would lose, and each colour that it would have to add."""
    colours = wishes.colours
    open_to_all = colours is None and not (wishes.brief.avoid or wishes.brief.shuns_kinds)
    lost = 0.0 if open_to_all else field.marked(lambda card: _is_barred(card, wishes)).astype(float)
    illegal = field.marked(lambda card: not card.legal_in(wishes.brief.format)).astype(float)
    fit = PER_LOST_COPY**lost * PER_ILLEGAL_COPY**illegal * (lost <= MOST_LOST * field.spell_counts)
    fit *= lost + illegal <= MOST_ILLEGAL * field.spell_counts
    # A ramp deck's lands are its plan, so it can't take on another colour.
    ramp = [place for place, deck in enumerate(field.archetypes) if deck.style == "ramp"]
    absent = ABSENT_COLOUR * ~np.isin(field.archetype, ramp)
    for colour in colours or "":
        copies = field.copies_in_colour[colour]
        if wishes.names_a_deck:
            fit *= np.where(
                field.copies_in_identity[colour] > 0, np.where(copies > 0, 1, SPLASH), ADDED_SPLASH
            )
        else:
            copies = field.marked(partial(pays_for, colour))
            real = min(REAL_COLOUR, 20 / len(colours or ""))
            fit *= np.where(copies > 0, SPLASH ** (1 - np.minimum(copies / real, 1)), absent)
    return np.asarray(fit)


def _holding(wishes: Wishes, field: Field, otherwise: float) -> Vector:
    """Favour the lists with most of the asked cards. With none of them, a list is `otherwise` as good."""
    if not wishes.include:
        return np.ones(len(field.age))
    copies = field.copies([card for card in wishes.include if card in field.columns])
    held = (copies > 0).sum(axis=0)
    if not held.any() and wishes.brief.archetype:
        return np.ones(len(field.age))  # a card for a deck of that style, not one to build round
    fullness = np.prod(np.where(copies > 0, np.minimum(copies / 4, 1), 1), axis=0) ** (
        FULLNESS if field.archetypes else 2
    )
    # A combo has no room for a card that isn't its own.
    combo = np.isin(
        field.archetype, [place for place, deck in enumerate(field.archetypes) if deck.style == "combo"]
    )
    fits = (held > 0) & ~(combo & (held < len(wishes.spells)))
    return np.asarray(np.where(fits, PER_MISSING_CARD ** (held.max() - held) * fullness, otherwise))


def _themed(theme: Theme, field: Field) -> Vector:
    named = [n for n, deck in enumerate(field.archetypes) if is_named_for(deck, theme)]
    enables, rewards = cache(theme.enables), cache(theme.rewards)
    serving = field.marked(lambda card: enables(card) or rewards(card)) / field.spell_counts
    full = (serving >= THEMED) & (field.marked(enables) >= 8)
    full &= field.marked(wins) >= THEME_THREATS  # a player who names a theme wants no prison deck
    if theme.payoff:
        full &= field.marked(rewards) >= THEME_PAYOFFS
    return np.asarray(np.where(np.isin(field.archetype, named), 1, full * serving**4 / 10))


def _ranked(wishes: Wishes, field: Field, weights: Vector) -> list[tuple[float, int]]:
    """Each archetype with a list that answers, by appeal. The rogue decks count as one."""
    edges = {row.place: row.strength for row in standings(field)}
    if (rival := field.place_of(wishes.brief.against)) is not None:
        edges = {rival: 0.3, **edge_over(field, rival)}
    fame = 1 if wishes.include else FAME / 2 if rival is not None else FAME
    weights = weights * field.recency
    ranked = []
    for place in np.unique(field.archetype[weights > 0]).tolist():
        own = weights[field.archetype == place]
        mass = own.max() if place == ROGUE else own.sum()
        if place != ROGUE or wishes.include:
            mass *= OTHER_COLOURS if _differs(wishes, field, place) else 1
            untested = place == ROGUE or len(own) < FEW_LISTS
            edge = 0 if wishes.names_a_deck else edges.get(place, 0.5) - 0.5 - UNTESTED * untested
            ranked.append((float(mass) ** fame * exp(PER_POINT * edge), place))
    return sorted(ranked, reverse=True)


def _differs(wishes: Wishes, field: Field, place: int) -> bool:
    """Whether the archetype is known by other colours than those asked for."""
    return (
        not wishes.include
        and place != ROGUE
        and wishes.colours not in {None, field.archetypes[place].colours}
    )


def _blueprint(wishes: Wishes, field: Field, weights: Vector) -> Blueprint:
    shell = _commonest_variant(newest_of(field, weights))
    spells = {card: copies for card, copies in shell.mean.items() if not card.is_land}
    deck = shell.archetype
    style: Archetype = deck.style if deck else style_of(spells)
    paid = colours_of(shell.mean)
    known_as = (paid, deck.colours if deck else paid)
    whole = wishes.colours is None or (wishes.brief.like is not None and wishes.colours in known_as)
    asked = (card.colours for card in wishes.spells if not shell.share(card))
    colours = in_order([paid, *asked]) if wishes.colours is None else wishes.colours
    return Blueprint(colours, style, wishes.theme, shell, whole)


def _commonest_variant(lists: Neighbours) -> Neighbours:
    """An average of two different builds of a deck is neither, so keep to the one with most weight."""
    points = lists.field.main[lists.rows].toarray() * lists.field.is_spell
    points = points[:, points.any(axis=0)]
    points /= np.maximum(np.linalg.norm(points, axis=1, keepdims=True), 1e-6)
    kinship = np.clip((points @ points.T - VARIANT) / (SAME_DECK - VARIANT), 0, 1)
    weights = lists.weights * kinship[(kinship @ lists.weights).argmax()]
    kept = heaviest(weights)
    return Neighbours(lists.field, lists.rows[kept], weights[kept] / weights.sum())
