"""A small made-up Standard metagame of starter-pack cards, in the shape of the public decklist caches."""

import json
from dataclasses import replace
from datetime import date, timedelta
from functools import cache

from bot.games import generations
from knowledge.files import File
from knowledge.magic.bulk import CARDS
from knowledge.magic.catalogue import Catalogue
from knowledge.magic.starter import starter_cards
from knowledge.magic.tournaments.events import EventReader
from knowledge.progress import Progress
from rules.magic.metagame import Metagame
from rules.magic.metagame.learning import learn_field, pedigrees
from tests.support.homes import link_generations, settings_for
from tests.support.scryfall import bulk_file, record

LAST_DAY = date(2025, 10, 26)


def fours(names, **lands):
    return dict.fromkeys(names.split("; "), 4) | lands


BURN = fours(
    "Hired Claw; Ghitu Lavarunner; Viashino Pyromancer; Slickshot Show-Off; Screaming Nemesis; Shock; "
    "Burst Lightning; Lightning Strike; Boltwave; Fanatical Firebrand",
    Mountain=20,
)
ELVES = fours(
    "Llanowar Elves; Dwynen's Elite; Elvish Archdruid; Imperious Perfect; Wildborn Preserver; Bite Down; "
    "Thornweald Archer; Beast-Kin Ranger; Dwynen, Gilt-Leaf Daen",
    Forest=24,
)
CONTROL = fours(
    "Get Lost; No More Lies; Day of Judgment; Stock Up; Refute; Essence Scatter; Banishing Light; "
    "Curator of Destinies; Floodfarm Verge; Temple of Enlightenment",
    Plains=10,
    Island=10,
)
SIDEBOARDS = {
    "burn": {"Abrade": 4, "Obliterating Bolt": 4, "Soul-Guide Lantern": 4, "Scorching Dragonfire": 3},
    "elves": {"Reclamation Sage": 4, "Broken Wings": 4, "Scavenging Ooze": 4, "Vivien Reid": 3},
    "control": {"Negate": 4, "Rest in Peace": 4, "Disenchant": 4, "Authority of the Consuls": 3},
}
MAINS = {"burn": BURN, "elves": ELVES, "control": CONTROL}
BEATS = {("burn", "control"), ("control", "elves"), ("elves", "burn")}


def entry(player, main, sideboard=None, result="5-0"):
    def lines(pile):
        return [{"Count": count, "CardName": name} for name, count in (pile or {}).items()]

    return {"Player": player, "Result": result, "Mainboard": lines(main), "Sideboard": lines(sideboard)}


def event(day=LAST_DAY, formats="Standard", **players):
    """So many players of each deck. All meet, and each matchup goes one way."""
    seats = [(f"secret-{deck}-{n}", deck) for deck, count in players.items() for n in range(count)]
    matches = [
        {"Player1": first, "Player2": second, "Result": "2-1-0"}
        for first, own in seats
        for second, other in seats
        if (own, other) in BEATS
    ]
    return {
        "Tournament": {"Date": f"{day}T10:00:00Z", "Name": "Challenge", "Formats": formats},
        "Decks": [entry(player, MAINS[deck], SIDEBOARDS[deck]) for player, deck in seats],
        "Rounds": [{"RoundName": "Round 1", "Matches": matches}],
    }


def path_of(day, number=1, kind="standard-challenge"):
    return f"MTGO/{day:%Y/%m/%d}/{kind}-{day}{number}.json"


def season():
    """Control is as common as Burn over the whole, but Burn has taken its place in the last two weeks."""
    before = LAST_DAY - timedelta(20)
    return {
        path_of(before, 1): event(before, burn=4, elves=6, control=20),
        path_of(LAST_DAY, 2): event(LAST_DAY, burn=20, elves=6, control=4),
    }


def files_of(events):
    return [File(name=name, data=json.dumps(body).encode()) for name, body in events.items()]


@cache
def priced_pool(*banned):
    """The starter pack at made-up prices, from 5 cents to 12 dollars."""

    def listed(card):
        price = (0.05, 0.1, 0.25, 0.6, 2, 12)[len(card.name) % 6]
        return replace(
            card, price=price, legal=card.legal - {"standard"} if card.name in banned else card.legal
        )

    return Catalogue(map(listed, starter_cards()))


def write_source(folder, banned=()):
    """A folder to sync from: the season, and the Standard cards of the priced pool as Scryfall's records."""

    def scryfall(card):
        return record(
            card.name,
            card.text,
            card.type_line,
            mana_cost=card.mana_cost,
            cmc=card.mana_value,
            colors=list(card.colours),
            color_identity=list(card.identity),
            produced_mana=list(card.produces),
            power=card.power,
            prices={"usd": str(card.price)},
            legalities={"standard": "banned" if card.name in banned else "legal", "commander": "legal"},
        )

    cards = bulk_file(*(scryfall(card) for card in priced_pool().values() if card.legal_in("standard")))
    files = {f"tournaments/{file.name}": file.data for file in files_of(season())} | {CARDS: cards}
    for name, data in files.items():
        (folder / "magic" / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / "magic" / name).write_bytes(data)
    return folder


@cache
def _synced(folder):
    shared = settings_for(folder / "home", ("magic",))
    generations("magic", shared).sync(write_source(folder), Progress())
    return shared


def season_settings(tmp_path, tmp_path_factory):
    """A home of the test's own, on the season, which is synced once a run."""
    link_generations(_synced(tmp_path_factory.getbasetemp() / "season"), tmp_path / "season")
    return settings_for(tmp_path / "season", ("magic",))


def metagame_of(pool):
    field = learn_field(EventReader(pool.names).read(files_of(season())), pool)
    return Metagame({"standard": field}.get, {"standard": pedigrees(field)})
