"""Decks built from a commander alone, beside real decks of that commander which the builder never saw."""

import time
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from benchmarks.harness import duration, real_data, report
from knowledge.magic.catalogue import Catalogue
from knowledge.magic.dataset import DATASET
from rules.magic.building.brief import Brief
from rules.magic.building.commander import CommanderExpert, Lore
from rules.magic.building.commander.real_decks import Game, RealDeck, Shelf
from rules.magic.cards.card import Pool
from rules.magic.cards.colours import within
from rules.magic.decks.commanders import identity_of
from rules.magic.decks.deck import Deck
from rules.magic.decks.formats import FORMATS, FormatKey
from rules.magic.decks.legality import faults, why_not_commander

TYPICAL_CARDS = Path(__file__).with_name("typical_cards")
FOLDS = 5
TYPICAL = 30
FEW_OTHERS = 3
"""A theme card is in at most this many precons of other commanders."""
HELD_OUT_FROM, ENOUGH_LISTS = "2023-01-01", 50
"""The precons and the Duel commanders that are measured on."""
LATER = 0.25  # the newest share of the Duel Commander lists


def as_deck(real: RealDeck, key: FormatKey = "commander") -> Deck:
    return Deck(format=key, commanders=real.commanders, cards=real.cards)


def legal_precons(pool: Pool, lore: Lore) -> list[RealDeck]:
    """Each commander's newest, unless it holds a card that has since been banned."""
    newest = {frozenset(real.commanders): real for real in lore.precons}
    return [real for real in newest.values() if not faults(as_deck(real), pool)]


def without(shelf: Shelf, commanders: Collection[str]) -> Shelf:
    kept = [row for row, led in enumerate(shelf.leaders) if led.isdisjoint(commanders)]
    leaders = [shelf.leaders[row] for row in kept]
    return replace(shelf, leaders=leaders, plays=shelf.plays[kept], lists=shelf.lists[kept])


def unseen(
    key: FormatKey, pool: Pool, lore: Lore, leaders: Sequence[Collection[str]], games: Collection[Game]
) -> Iterator[tuple[CommanderExpert, int]]:
    """Each place in `leaders`, with an expert that knows no list of those commanders in those games."""
    for fold in range(FOLDS):
        hidden = {name for led in leaders[fold::FOLDS] for name in led}
        expert = CommanderExpert(FORMATS[key], pool, lore)
        shelves = lore.shelves | {game: without(lore.shelves[game], hidden) for game in games}
        expert.library.shelves = shelves
        yield from ((expert, place) for place in range(fold, len(leaders), FOLDS))


def typical(shelf: Shelf, commanders: Collection[str]) -> list[str]:
    """The spells whose share in a commander's lists is furthest over their usual one."""
    lifts = shelf.plays[[shelf.leaders.index(frozenset(commanders))]].toarray()[0] - shelf.usual
    lifts[shelf.traits.marked(commanders) | shelf.traits.has("is:Land")] = 0
    return [shelf.traits.similarity.cards[row].name for row in np.argsort(-lifts, kind="stable")[:TYPICAL]]


class Rebuilder:
    def __init__(self, pool: Catalogue, lore: Lore) -> None:
        self.pool, self.lore = pool, lore
        self.seconds: list[float] = []
        self._ranked = sorted((c for c in pool.values() if c.edhrec_rank), key=lambda c: c.edhrec_rank or 0)

    def found(
        self, expert: CommanderExpert, commanders: Collection[str], **sought: list[str]
    ) -> Counter[str]:
        """Of each set of cards: its legal ones, those in our deck, and those in as many picked by rank."""
        key, started = expert.library.rules.key, time.process_time()
        deck = expert.build(Brief(format=key, commanders=tuple(sorted(commanders)))).deck
        self.seconds.append(time.process_time() - started)
        colours = identity_of(self.pool[name] for name in commanders)
        able = [
            c.name for c in self._ranked if c.legal_in(key) and not c.is_land and within(c.identity, colours)
        ]
        counts = Counter[str]()
        for kind, names in sought.items():
            legal = {name for name in names if self.pool[name].legal_in(key)}
            counts[kind] = len(legal)
            counts[f"{kind} built"] = len(legal & deck.cards.keys())
            counts[f"{kind} ranked"] = len(legal.intersection(able[: len(deck.spells(self.pool))]))
        return counts

    def precons(self) -> Counter[str]:
        every, total = legal_precons(self.pool, self.lore), Counter[str]()
        homes = Counter(name for real in every for name in real.cards if not self.pool[name].is_land)
        precons = [real for real in every if real.date >= HELD_OUT_FROM]
        leaders = [real.commanders for real in precons]
        for expert, place in unseen("commander", self.pool, self.lore, leaders, self.lore.shelves):
            theme = [name for name in precons[place].cards if 0 < homes[name] <= FEW_OTHERS + 1]
            cards = typical(self.lore.shelves["precons"], leaders[place])
            total += self.found(expert, leaders[place], typical=cards, theme=theme)
        return total + Counter(decks=len(precons))

    def recalled(self, name: str) -> Counter[str]:
        """Here the builder knows all its lists, as it does for a player."""
        expert = CommanderExpert(FORMATS["commander"], self.pool, self.lore)
        lines = (TYPICAL_CARDS / f"{name}.txt").read_text(encoding="utf-8").splitlines()[1:]
        total = Counter(decks=len(lines))
        for leader, cards in (line.split(": ", 1) for line in lines):
            first, *rest = (self.pool.names.exact(card) or card for card in (leader, *cards.split("; ")))
            total += self.found(
                expert, [first], typical=[card for card in rest if not self.pool[card].is_land]
            )
        return total

    def duels(self, key: FormatKey) -> Counter[str]:
        shelf = self.lore.shelves["duels"]
        leaders = self._well_known(shelf, key)
        experts = unseen(key, self.pool, self.lore, leaders, self.lore.shelves)
        found = (self.found(one, leaders[n], typical=typical(shelf, leaders[n])) for one, n in experts)
        return sum(found, Counter(decks=len(leaders)))

    def later_duels(self) -> Counter[str]:
        duels = self.lore.duels()
        split = round(LATER * len(duels))
        later, earlier = (Shelf.of(self.lore.traits, part) for part in (duels[:split], duels[split:]))
        expert = CommanderExpert(FORMATS["duel"], self.pool, self.lore)
        expert.library.shelves = self.lore.shelves | {"duels": earlier}
        leaders = [led for led in self._well_known(later, "duel", LATER) if led in earlier.leaders]
        found = (self.found(expert, led, typical=typical(later, led)) for led in leaders)
        return sum(found, Counter(decks=len(leaders)))

    def _well_known(self, shelf: Shelf, key: FormatKey, part: float = 1) -> list[frozenset[str]]:
        least = part * ENOUGH_LISTS
        known = (led for led, lists in zip(shelf.leaders, shelf.lists, strict=True) if lists >= least)
        return [led for led in known if not any(why_not_commander(self.pool[n], FORMATS[key]) for n in led)]


def result(counts: Counter[str], kind: str = "typical") -> str:
    built, ranked = (counts[f"{kind} {way}"] / counts[kind] for way in ("built", "ranked"))
    return f"{built:.1%} (by `edhrec_rank`: {ranked:.1%}), {counts['decks']} commanders"


def main() -> None:
    with real_data(DATASET) as data:
        rebuilder = Rebuilder(data.catalogue, data.commander)
        recalled = rebuilder.recalled("held_out")
        precons, casual = rebuilder.precons(), rebuilder.duels("commander")
        seconds = duration(float(np.percentile(rebuilder.seconds, 95)))
        duels, later = rebuilder.duels("duel"), rebuilder.later_duels()
    report(
        [
            ("A casual deck's typical cards (model-labelled) in our Commander deck", "45%", result(recalled)),
            ("A precon's 30 most typical cards in our Commander deck", "45%", result(precons)),
            ("… its theme cards", "3 times `edhrec_rank`", result(precons, "theme")),
            ("A Duel commander's 30 most typical cards in our Commander deck", "45%", result(casual)),
            ("… in our Duel Commander deck", "", result(duels)),
            ("… of its later lists, with its earlier ones known", "", result(later)),
            ("A Commander build, p95 of processor time", "1 s", seconds),
        ]
    )


if __name__ == "__main__":
    main()
