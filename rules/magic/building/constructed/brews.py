"""Planning a deck that no tournament list shows: its theme, its colours and its style."""

from collections.abc import Iterator
from itertools import combinations, islice

from rules.magic.building.constructed.blueprint import Blueprint
from rules.magic.building.constructed.library import Library
from rules.magic.building.constructed.recipes import THEME_STYLES
from rules.magic.building.constructed.wishes import Wishes
from rules.magic.cards.card import Card
from rules.magic.cards.colours import WUBRG, in_order, within
from rules.magic.cards.themes import (
    BY_CHANCE,
    LAND_THEMES,
    THEMES,
    Theme,
    is_theme,
    theme_of,
)
from rules.magic.decks.formats import Archetype
from rules.magic.decks.price import dollars
from rules.magic.decks.support import SPELLS
from rules.magic.mana import effective_cost

PAYOFFS, ENABLERS, BREADTH = 4, 6, 2.5  # different cards, which make the core of a deck
SECOND_COLOUR, THIRD_COLOUR, POOR_LANDS = 0.75, 1.6, 0.5  # what a colour costs, in cards' power
NO_DUALS, PER_DUAL, ENOUGH_DUALS = 4.5, 0.35, 8  # the same over a whole deck, by the dual lands at hand
PLAYABLE = 0.3  # what a card adds to a colour beside its power, just by filling a slot
LORD = 0.25
FEWEST_ENABLERS = 3  # different cards: with fewer in the pool, a plain deck is better
SURVEYED = 400
RICH = 150  # dollars: with less, dual lands are a sacrifice
DEAREST_SHARE = 1 / 14  # of a budget, for one copy
STYLE_COLOURS: dict[Archetype, tuple[str, ...]] = {
    "aggro": ("R", "W", "WR", "G", "RG", "BR"),
    "tempo": ("UR", "U", "WU", "UB"),
    "midrange": ("BG", "BR", "B", "WB", "G"),
    "control": ("WU", "UB", "UR", "WB"),
    "combo": ("UB", "BG", "UR", "B"),
    "ramp": ("G", "RG", "UG", "BG"),
}
COMBO_THEME = "reanimator"  # the one combo that can be put together from what cards say


def brews(wishes: Wishes, library: Library) -> Iterator[Blueprint]:
    """The best first. There is always one."""
    style = wishes.brief.archetype
    theme = wishes.theme or _theme_round(wishes, library)
    if theme is None and style == "combo":
        theme = THEMES[COMBO_THEME]
    if theme and _is_empty(theme, library):
        theme = None
    cards = [card for card in (library.serving(theme) if theme else ()) if within_means(card, wishes)]
    for colours in _colourings(wishes, library, theme, cards):
        awkward_lands = theme is not None and theme.key in LAND_THEMES
        yield Blueprint(
            colours, style or _style(wishes, theme, colours, cards), theme, easy_mana=awkward_lands
        )


def _is_empty(theme: Theme, library: Library) -> bool:
    needed = theme.rewards if theme.key in LAND_THEMES else theme.enables
    return not theme.tribe and sum(map(needed, library.serving(theme)[:SURVEYED])) < FEWEST_ENABLERS


def within_means(card: Card, wishes: Wishes, share: float = DEAREST_SHARE) -> bool:
    return wishes.allows(card) and (wishes.budget is None or dollars(card) <= wishes.budget * share)


def rewarded_themes(card: Card, library: Library) -> list[Theme]:
    """What a deck round the card would be about. Any creature with an enters ability rewards blink."""
    if card.is_creature and library.limit(card) > library.rules.copies:
        return [theme_of(min(card.subtypes))] if card.subtypes else []
    keys = filter(is_theme, card.rewards - {"blink"})
    return [*map(theme_of, sorted(keys, key=lambda key: (key in THEMES, key in BY_CHANCE, key)))]


def _theme_round(wishes: Wishes, library: Library) -> Theme | None:
    """What the asked cards reward or, where they ask nothing of a deck, what they do again and again."""
    rewarded = [theme for card in wishes.include for theme in rewarded_themes(card, library)]
    if rewarded or wishes.brief.archetype or any(card.needs for card in wishes.include):
        return max(rewarded, key=rewarded.count, default=None)
    engines = (card for card in wishes.spells if "removal" not in card.functions)
    made = (
        THEMES[key]
        for card in engines
        for key in sorted(card.makes & THEMES.keys() - BY_CHANCE)
        if THEMES[key].enabler.in_text(card)
    )
    colours = wishes.colours or in_order(card.colours for card in wishes.spells) or WUBRG

    def payoffs(theme: Theme) -> int:
        return sum(theme.rewards(card) and within(card.identity, colours) for card in library.serving(theme))

    return next((theme for theme in made if payoffs(theme) >= PAYOFFS), None)


def _colourings(wishes: Wishes, library: Library, theme: Theme | None, cards: list[Card]) -> list[str]:
    if wishes.colours is not None:
        return [wishes.colours]
    needed = in_order(
        card.identity if card.is_land else card.colours or card.identity for card in wishes.include
    )
    options = ["".join(picked) for size in (1, 2, 3) for picked in combinations(WUBRG, size)]
    poor = (
        not library.priced
        or library.rules.key == "pauper"
        or (wishes.budget is not None and wishes.budget < RICH)
    )
    options = [
        colours for colours in options if set(colours).isdisjoint(set(wishes.brief.not_colours) - set(needed))
    ]
    if theme is None and wishes.brief.terms.owned and not wishes.brief.archetype:
        return _deepest([c for c in options if within(needed, c) and len(c) < 3], wishes, library) or [needed]
    if theme is None:
        liked = STYLE_COLOURS[wishes.brief.archetype or _style(wishes, None, needed or "R", [])]
        options = [colours for colours in liked if within(needed, colours) and colours in options]
        return sorted(options, key=lambda colours: poor * len(colours)) or [needed]
    cards = [card for card in cards if card.colours and theme.is_native(card)][:SURVEYED]
    must = {"ramp": "G", "tempo": "U"}.get(wishes.brief.archetype or "", "")

    def worth(card: Card) -> float:
        lord = bool(theme.tribe) and "anthem" in card.functions and card.mana_value <= 3
        return PLAYABLE + library.strength(card).alone + LORD * lord

    cards.sort(key=worth, reverse=True)
    payoffs = [card for card in cards if theme.rewards(card)]
    enablers = [card for card in cards if theme.enables(card)]

    def promise(colours: str) -> float:
        def best(among: list[Card], most: int) -> float:
            playable = (card for card in among if within(card.identity, colours))
            return sum(map(worth, islice(playable, most)))

        cost = (len(colours) > 1) * (SECOND_COLOUR + POOR_LANDS * poor) + (len(colours) > 2) * THIRD_COLOUR
        breadth = sum(within(card.identity, colours) for card in payoffs or cards) / max(
            len(payoffs or cards), 1
        )
        return (
            BREADTH * breadth
            + 1.5 * best(payoffs, PAYOFFS)
            + best(enablers, ENABLERS)
            - cost
            + (must in colours)
        )

    return sorted((colours for colours in options if within(needed, colours)), key=promise, reverse=True)[
        :3
    ] or [needed]


def _deepest(options: list[str], wishes: Wishes, library: Library) -> list[str]:
    """The colours in which a collection has the strongest spells, enough of them for a deck."""
    spells = (card for card in library.spells if card.colours and not card.needs)
    owned = [card for card in spells for _ in range(wishes.brief.within_reach(card, library.limit(card)))]
    lands = [land for land in library.lands if "tapland" not in land.functions and wishes.allows(land)]

    def depth(colours: str) -> float:
        best = islice((card for card in owned if within(card.identity, colours)), SPELLS)
        duals = (land for land in lands if in_order(land.produces.replace("C", "")) == colours)
        held = min(sum(wishes.brief.within_reach(land, library.limit(land)) for land in duals), ENOUGH_DUALS)
        return sum(library.strength(card).alone for card in best) - (NO_DUALS - PER_DUAL * held) * (
            len(colours) > 1
        )

    return sorted(options, key=depth, reverse=True)[:3]


def _style(wishes: Wishes, theme: Theme | None, colours: str, cards: list[Card]) -> Archetype:
    if any(effective_cost(card) >= 5 and not card.is_creature for card in wishes.spells):
        return "ramp" if "G" in colours else "control"
    if theme and theme.key in THEME_STYLES:
        style = THEME_STYLES[theme.key]
        return "midrange" if style == "ramp" and "G" not in colours else style
    if any("bodiless" in card.needs or "sweeper" in card.roles for card in wishes.include):
        return "control"
    members = [card for card in cards if card.is_creature and within(card.identity, colours)][:10]
    typical = members if theme and theme.tribe else wishes.spells
    if not typical:
        return "aggro" if theme is None and colours in STYLE_COLOURS["aggro"] else "midrange"
    cost = sum(map(effective_cost, typical)) / len(typical)
    if cost >= 4.5 and "G" in colours:
        return "ramp"
    return "aggro" if cost <= 2.5 and all(card.is_creature for card in typical) else "midrange"


def combo_partner(wishes: Wishes, library: Library) -> Card | None:
    """The best other half of a known two-card combo, for one asked card that wants nothing else of a deck."""
    if len(wishes.include) != 1 or wishes.theme or wishes.needs or wishes.brief.no_combos:
        return None
    [card] = wishes.include
    if rewarded_themes(card, library) or wishes.brief.archetype not in (None, "combo"):
        return None
    pairs = (pair for pair in library.combos() if len(pair) == 2 and card.name in pair)
    halves = [library.pool[name] for pair in pairs for name in pair if name != card.name]
    colours = wishes.colours or WUBRG
    usable = (
        c for c in halves if library.limit(c) and within(c.identity, colours) and within_means(c, wishes)
    )
    return min(
        usable,
        key=lambda c: (len(in_order([c.identity, card.identity])) + c.mana_value, c.name),
        default=None,
    )
