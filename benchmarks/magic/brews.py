"""Is a deck round an unfashionable card what players built round it, and is a budget kept?"""

import argparse
from collections.abc import Iterator
from datetime import timedelta
from math import inf
from random import Random
from statistics import mean
from typing import NamedTuple

from benchmarks.harness import Stopwatch, real_data, report, share
from benchmarks.magic.later_decks import decks_of, real_events
from benchmarks.magic.rebuilding import CONSENSUS_DECKS, commonest, matched, spells_of
from knowledge.magic.catalogue import Catalogue
from knowledge.magic.dataset import DATASET, MagicData
from rules.magic.building.brief import Brief
from rules.magic.building.constructed import ConstructedExpert
from rules.magic.cards.colours import WUBRG, in_order
from rules.magic.decks.deck import Deck
from rules.magic.decks.formats import FORMATS, FormatKey
from rules.magic.decks.legality import faults
from rules.magic.decks.price import deck_price
from rules.magic.metagame.learning import learn_metagame
from rules.magic.metagame.results import Event

HELD_BACK_DAYS = 35  # the first of the recent events
HELD_BACK_WEEKS = 6  # one week in so many, of the older leagues
MAINSTAY = 3  # copies
ESTABLISHED = 10  # lists
SPELLS = 38
BUDGETS = (10, 20, 35, 50, 100, 250)
BUDGET_THEMES = (None, None, "tokens", "graveyard")


class Events(NamedTuple):
    held: list[Event]
    """Nothing learns from these."""
    recent: list[Event]
    older: list[Event]


def of_its_day() -> Events:
    """Decks from when the card was in fashion."""
    recent, older = real_events()
    held = {event.day for event in older if event.day.toordinal() // 7 % HELD_BACK_WEEKS == 0}
    return Events([e for e in older if e.day in held], recent, [e for e in older if e.day not in held])


def of_a_later_day() -> Events:
    """Decks from after all the older lists, most of them one player's own idea."""
    events, older = real_events()
    cut = events[0].day + timedelta(HELD_BACK_DAYS)
    return Events([e for e in events if e.day < cut], [e for e in events if e.day >= cut], older)


def forgotten(events: Events, pool: Catalogue) -> Iterator[tuple[str, Deck]]:
    """Each card that a held-back legal deck is built on and no recent list plays, with one such deck."""
    for key in sorted({event.format for event in events.recent}):
        played = {name for e in events.recent if e.format == key for entry in e.lists for name in entry.main}
        decks = decks_of(key, [event for event in events.held if event.format == key])
        found = {
            name: deck
            for deck in Random(0).sample(decks, len(decks))
            for name, copies in deck.cards.items()
            if copies >= MAINSTAY and name not in played and not (pool[name].is_land or faults(deck, pool))
        }
        yield from found.items()


def found_again(
    events: Events, pool: Catalogue, cases: int, seed: int, watch: Stopwatch
) -> Iterator[tuple[str, str]]:
    metagame = learn_metagame(events.recent, events.older, pool)
    experts = {key: ConstructedExpert(FORMATS[key], pool, metagame) for key in metagame.formats}
    every = list(forgotten(events, pool))
    cases_found: list[tuple[int, float, float]] = []
    for name, real in Random(seed).sample(every, min(cases, len(every))):
        with watch.lap():
            built = experts[real.format].build(Brief(format=real.format, include={name: None})).deck
        others = {other: copies for other, copies in spells_of(real, pool).items() if other != name}
        peers = decks_playing(name, real.format, events.older)
        baseline = commonest((spells_of(peer, pool) for peer in peers[:CONSENSUS_DECKS]), SPELLS)
        cases_found.append((len(peers), matched(others, built.cards), matched(others, baseline)))
    for words, least, most in (("some", 1, inf), (f"{ESTABLISHED} or more", ESTABLISHED, inf), ("no", 0, 0)):
        if own := [case for case in cases_found if least <= case[0] <= most]:
            _, ours, usual = map(mean, zip(*own, strict=True))
            yield f"round a card in {words} older lists ({len(own)})", f"{ours:.2f} (baseline: {usual:.2f})"


def decks_playing(name: str, key: FormatKey, events: list[Event]) -> list[Deck]:
    """The newest first."""
    lists = (entry for event in reversed(events) if event.format == key for entry in event.lists)
    return [Deck(format=key, cards=entry.main) for entry in lists if name in entry.main]


def within_budgets(data: MagicData, watch: Stopwatch) -> Iterator[bool]:
    random = Random(1)
    for key in data.metagame.formats:
        for budget in BUDGETS:
            colours = in_order(random.sample(WUBRG, random.randint(0, 3))) or None
            brief = Brief(format=key, colours=colours, budget=budget, theme=random.choice(BUDGET_THEMES))
            with watch.lap():
                deck = data.expert(key).finish(data.expert(key).build(brief)).deck
            yield (deck_price(deck, data.catalogue) or 0) <= budget and not faults(deck, data.catalogue)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cases", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    options, watch = parser.parse_args(), Stopwatch()
    with real_data(DATASET) as data:
        rows = [
            (f"The other spells of a deck of {day}, {cards}", "0.50", result)
            for day, events in (("the card's day", of_its_day()), ("a later day", of_a_later_day()))
            for cards, result in found_again(events, data.catalogue, options.cases, options.seed, watch)
        ]
        kept = share([*within_budgets(data, watch)])
    rows.append(("Budget decks that are legal and within the budget", "all", kept))
    report([*rows, ("A brew or budget deck, p95", "0.5 s", watch.p95)])


if __name__ == "__main__":
    main()
