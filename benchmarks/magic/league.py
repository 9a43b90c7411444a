"""Collections, limits and precons. Name parts to run only those: `imports`, `limits`, `precons`.

Lists are checked against Scryfall's own files, not against what a sync made of them.
"""

import asyncio
import csv
import gzip
import json
import random
import re
import sys
import time
from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import Any

import numpy as np

from benchmarks.harness import DATA, SHARED, duration, real_engine, report, share
from graph.engine import Engine
from graph.facts import DeckFacts
from graph.magic.league.precons import labelled
from graph.magic.league.requests import ImportCollection, OpenPrecon, RunLeague, UseCollection
from graph.magic.requests import AskAboutDeck, BuildDeck, TweakDeck
from graph.reply import Reply
from graph.requests import Request
from graph.turn import Actor
from knowledge.files import File
from knowledge.magic.dataset import DATASET
from knowledge.magic.deckfiles.collections import read_collection
from rules.magic.cards.filter import CardFilter
from rules.magic.editing.steps import Step

Row = tuple[str, str, str]
EXPORTS = [File(name=p.name, data=p.read_bytes()) for p in sorted(SHARED.glob("samples/collections/*.csv"))]
KEPT = (
    "oracle_id",
    "prices",
    "set",
    "rarity",
    "games",
    "game_changer",
    "type_line",
    "oracle_text",
    "card_faces",
)
BUILDS = 100  # each is followed by a tweak
RARITIES = ("common", "uncommon", "rare", "mythic")
PLAIN = ("Plains", "Island", "Swamp", "Mountain", "Forest")
SET_POOLS = (("fdn", "blb", "dsk"), ("dmu", "bro", "one", "mom"), ("woe", "lci", "mkm", "otj"))
BANS = ("Sol Ring", "Lightning Bolt", "Arcane Signet", "Command Tower", "Fatal Push", "Llanowar Elves")
MECHANICS = (
    "token", r"\+1/\+1 counter", "graveyard", "sacrifice", r"gain\w* (?:\w+ )?life|lifelink", "artifact",
    "enchantment", "instant|sorcery|noncreature", "equip|aura", "landfall|land card|additional land",
    "discard", "attack", "dies", "exile", "mill", "copy", "planeswalker", "flying", "treasure", "goad",
    r"\{e\}", "face.down", "legendary",
)  # fmt: skip
LEAST_CARDS, LEAST_LIFT = 8, 2


class Scryfall:
    def __init__(self) -> None:
        with gzip.open(DATA / "magic/oracle-cards.jsonl.gz") as lines:
            records = (json.loads(line) for line in lines)
            self.cards = {
                r["name"]: {key: r[key] for key in KEPT if key in r}
                for r in records
                if {"legal", "banned"} & {*r["legalities"].values()}
            }
        self.printings: defaultdict[str, list[dict[str, str]]] = defaultdict(list)
        with gzip.open(DATA / "magic/printings.csv.gz", "rt", encoding="utf-8") as rows:
            for row in csv.DictReader(rows):
                self.printings[row["oracle_id"]].append(row)

    def printed(self, name: str) -> list[dict[str, Any]]:
        card = self.cards[name]
        return [*self.printings[card["oracle_id"]], card]

    def price(self, name: str, currency: str) -> float:
        prices = self.cards[name]["prices"]
        own = prices[currency] or (currency == "usd" and (prices["usd_foil"] or prices["usd_etched"]))
        others = (float(row[currency]) for row in self.printed(name)[:-1] if row[currency])
        return 0 if name in PLAIN else float(own or min(others, default=np.inf))

    def wildcard(self, name: str) -> str:
        on_arena = (
            r["rarity"] for r in self.printed(name) if r.get("arena_id") or "arena" in r.get("games", ())
        )
        return str(
            min((rarity for rarity in on_arena if rarity in RARITIES), key=RARITIES.index, default="none")
        )

    def text(self, name: str) -> str:
        card = self.cards[name]
        faces = card.get("card_faces", [card])
        return re.sub(
            r"\(.*?\)", "", " ".join(f"{f['type_line']} {f.get('oracle_text', '')}" for f in faces)
        ).lower()

    def broken(self, deck: DeckFacts, limits: dict[str, Any], owned: Counter[str]) -> Iterator[str]:
        held = Counter(deck.commanders)
        for row in (*deck.cards, *deck.sideboard):
            held[row.name] += row.quantity
        spells = Counter({n: c for n, c in held.items() if "Basic" not in self.cards[n]["type_line"]})
        bought, currency = spells - owned if limits.get("owned") else spells, limits.get("currency", "usd")
        cost = sum(self.price(name, currency) * copies for name, copies in bought.items())
        tests = {
            "legal": deck.legal,
            "owned": not limits.get("owned") or "spend" in limits or not bought,
            "money": cost <= limits.get("spend", limits.get("deck_cap", np.inf)) + 0.005,
            "card cap": all(self.price(n, currency) <= limits.get("card_cap", np.inf) for n in held),
            "bans": held.keys().isdisjoint(limits.get("ban", ())),
            "sets": "sets" not in limits
            or all(any(r["set"] in limits["sets"] for r in self.printed(n)) for n in spells),
            "bracket": sum(self.cards[n]["game_changer"] for n in held)
            <= {2: 0, 3: 3}.get(limits.get("bracket", 5), 99),
        }
        for rarity, most in limits.get("wildcards", {}).items():
            tests[rarity] = (
                sum(n for name, n in bought.items() if self.wildcard(name) in (rarity, "none")) <= most
            )
        return (name for name, kept in tests.items() if not kept)


class Player:
    """Notes the processor time of each request, which other programs on the machine don't inflate."""

    def __init__(self, engine: Engine, name: str) -> None:
        self.engine, self.actor, self.seconds = engine, Actor(name, name, manages_server=True), 0.0

    async def ask(self, request: Request) -> Reply:
        started = time.process_time()
        reply = await self.engine.run(request, self.actor, None)
        self.seconds = time.process_time() - started
        return reply


async def imports(engine: Engine, scryfall: Scryfall) -> list[Row]:
    catalogue = await engine.peek(Actor(""), lambda turn: turn.data(DATASET).catalogue)
    fronts = {name.partition(" // ")[0]: name for name in scryfall.cards}
    accounted, resolved = [], []
    for file in EXPORTS:
        table = [*csv.DictReader(line for line in file.text().splitlines() if "sep=" not in line[:6])]
        inventory = read_collection(file.text(), file.name, catalogue)
        accounted.append(inventory.rows + sum(map(len, inventory.skipped.values())) == len(table))
        for row in (row for row in table if row.get("Binder Type") != "list"):
            written = next(
                row[key] for key in ("Simple Name", "Name", "NAME", "Card Name", "Card") if key in row
            )
            if name := fronts.get(written.partition(" // ")[0]):
                resolved.append(name in inventory.cards)
    player, largest, times = Player(engine, "importer"), max(EXPORTS, key=lambda file: len(file.data)), []
    header, _, rows = largest.data.partition(b"\n")
    for copies in (1, 10):
        await player.ask(ImportCollection(files=(largest.but(data=header + b"\n" + rows * copies),)))
        times.append(player.seconds)
    return [
        ("Exports with every row read or named as skipped", "all", share(accounted)),
        ("Rows of playable cards resolved", "99%", share(resolved)),
        (
            "Importing 7,385 rows; ten times that",
            "2 s; 12 times",
            f"{duration(times[0])}; {times[1] / times[0]:.1f} times",
        ),
    ]


def _case(number: int) -> tuple[dict[str, Any], dict[str, Any], dict[str, Any]]:
    """Wishes, the player's terms and the house rules."""
    pick = random.Random(number).choice
    key = pick(["standard", "pioneer", "modern", "pauper", "commander", "commander"])
    money = {"spend": pick([20, 40, 80]), "currency": pick(["eur", "tix"])}
    arena = {"wildcards": {"rare": pick([0, 4, 8, 16]), "mythic": pick([0, 0, 2])}}
    own: list[dict[str, Any]] = [
        {"owned": True},
        {"owned": True, "spend": pick([10, 20, 50])},
        arena,
        money,
        {},
        {},
    ]
    terms = own[number % len(own)]
    rules: list[dict[str, Any]] = [
        {"deck_cap": pick([30, 50, 100]), "currency": pick(["usd", "eur"])},
        {"card_cap": pick([1, 2, 5])},
        {"sets": pick(SET_POOLS)},
        {"bracket": pick([2, 3])} if key == "commander" else {},
    ]
    house = {} if terms else {"ban": BANS, **pick(rules), **pick(rules)}
    key = pick(["standard", "pioneer", "brawl"]) if terms is arena else key
    return {"format": key, "colours": pick([None, "R", "G", "WU", "BG", "UR", "WB"])}, terms, house


async def limits(engine: Engine, scryfall: Scryfall) -> list[Row]:
    catalogue = await engine.peek(Actor(""), lambda turn: turn.data(DATASET).catalogue)
    kept, refused, scores, builds, surveys = [], 0, [], [], []
    for number in range(BUILDS):
        (wishes, terms, house), player = _case(number), Player(engine, f"player {number}")
        export, owned = EXPORTS[number // 6 % len(EXPORTS)], Counter[str]()
        if terms.get("owned"):
            owned = read_collection(export.text(), export.name, catalogue).cards
            await player.ask(ImportCollection(files=(export,)))
            await player.ask(UseCollection(action="buildable"))
            surveys.append(player.seconds)
        await player.ask(RunLeague(action="set").filled(house))
        kind = CardFilter.parse(("does:removal", "t:creature", "does:draw")[number // 6 % 3])
        step = Step(do="add", kind=kind, count=4) if number % 5 else Step(do="fix_mana")
        for request in (BuildDeck().filled({**wishes, "terms": terms}), TweakDeck(steps=(step,))):
            reply = await player.ask(request)
            if not reply.facts.deck:
                refused += 1
                print(number, "refused", wishes, terms, house, reply.problems)
                continue
            if faults := [*scryfall.broken(reply.facts.deck, terms | house, owned)]:
                print(number, type(request).__name__, faults, wishes, terms, house, reply.problems)
            kept.append(not faults)
            print(f"{len(kept)}: {player.seconds:.1f} s, passed {reply.facts.deck.passed}", file=sys.stderr)
            if isinstance(request, BuildDeck):
                scores.append(bool(reply.facts.deck.passed))
                builds += [player.seconds] * bool(owned)
    return [
        ("Builds and tweaks that keep every limit", "all", f"{share(kept)}, and {refused} refused"),
        ("Of those builds, at or over the pass mark", "", share(scores)),
        ("A build from a collection, p95", "2 s", duration(float(np.percentile(builds, 95)))),
        ("“What can I build?”, p95", "3 s", duration(float(np.percentile(surveys, 95)))),
    ]


async def precons(engine: Engine, scryfall: Scryfall) -> list[Row]:
    data = await engine.peek(Actor(""), lambda turn: turn.data(DATASET))
    decks = labelled(data.commander.precons)
    texts = {name: scryfall.text(name) for deck in decks.values() for name in deck.cards if name not in PLAIN}
    patterns = [*MECHANICS, *(rf"\b{tribe.lower()}" for tribe in data.catalogue.creature_types)]
    having = {p: {name for name, text in texts.items() if re.search(p, text)} for p in patterns}
    usual = {
        p: np.mean([len(names & deck.cards.keys()) for deck in decks.values()]) for p, names in having.items()
    }
    opened, serving, spent = [], [], []
    for number, deck in enumerate(decks.values()):
        player = Player(engine, f"precon {number}")
        found = (await player.ask(OpenPrecon(name=deck.name))).facts.deck
        twins = [other.commanders for other in decks.values() if other.name == deck.name]
        opened.append(bool(found and found.commanders in twins))
        held = {p: len(names & deck.cards.keys()) for p, names in having.items()}
        plan = [p for p in patterns if held[p] >= max(LEAST_CARDS, LEAST_LIFT * usual[p])]
        rows = (await player.ask(AskAboutDeck(about="upgrades", dollars=40))).facts.stats
        spent.append((len(rows), sum(float(str(row["price_usd"])) for row in rows)))
        serving += [any(re.search(p, scryfall.text(str(row["add"]))) for p in plan) for row in rows if plan]
    cards, dollars = np.median(spent, axis=0)
    return [
        ("Precons that open by their name", "all", share(opened)),
        ("A $40 upgrade's cards that serve its plan", "75%", share(serving)),
        ("Its size, median", "", f"{cards:.0f} cards for ${dollars:.0f}"),
    ]


async def main(names: list[str]) -> None:
    scryfall = Scryfall()
    async with real_engine("magic") as engine:
        parts = [part for part in (imports, limits, precons) if not names or part.__name__ in names]
        report([row for part in parts for row in await part(engine, scryfall)])


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1:]))
