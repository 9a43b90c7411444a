"""Where decks are kept."""

from collections.abc import Iterator
from weakref import WeakKeyDictionary

from graph.cabinet import Cabinet
from graph.magic.views.deck import show_deck
from graph.turn import Turn
from knowledge.magic.catalogue import Catalogue
from knowledge.magic.dataset import DATASET, MagicData
from knowledge.store.works import Kind, Work
from rules.magic.cards.colours import NAMES, WORDS, in_order
from rules.magic.decks.deck import Deck
from rules.magic.metagame.style import style_of, tribe_of

BURN_SHARE = 0.3  # of the spells: more than the removal that any red deck plays
MOST_DESCRIBED = 5000

_described: WeakKeyDictionary[MagicData, dict[tuple[str, float], tuple[str, ...]]] = WeakKeyDictionary()


def _describe(work: Work[Deck], turn: Turn) -> tuple[str, ...]:
    """Kept, since reading one message may look through all of a player's decks."""
    data, version = turn.data(DATASET), (work.id, work.made)
    known = _described.setdefault(data, {})
    if len(known) > MOST_DESCRIBED:
        known.clear()
    return known.get(version) or known.setdefault(version, tuple(_terms(work.body, data.catalogue)))


def _terms(deck: Deck, pool: Catalogue) -> Iterator[str]:
    spells, brief = deck.spells(pool), deck.brief
    colours = in_order([card.identity for card in deck.leaders(pool)] or [card.colours for card in spells])
    yield from (deck.rules.name, *deck.commanders, NAMES[colours])
    if brief:
        yield from filter(None, (brief.like, brief.theme, brief.tribe, brief.archetype, brief.strategy))
    yield from filter(None, (tribe_of(spells), style_of(spells)))
    if sum(n for card, n in spells.items() if "burn" in card.functions) > BURN_SHARE * sum(spells.values()):
        yield "burn"
    yield from (WORDS[colour] for colour in colours)
    if deck.format == "commander":
        yield "EDH"


DECKS: Cabinet[Deck] = Cabinet(
    game="magic",
    kind=Kind("deck", Deck),
    first_step="Ask me to build one, or send me a list.",
    viewing="deck_question",
    changing="modify_deck",
    show=show_deck,
    other_nouns=("decklist",),
    describe=_describe,
)
