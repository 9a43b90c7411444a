import gzip
import io
import json
import tarfile
from contextlib import closing
from dataclasses import replace

import pytest

from knowledge.generations import Generations
from knowledge.magic.bulk import CARDS
from knowledge.magic.catalogue import Catalogue
from knowledge.magic.commander.decks import read_competitive, read_precons
from knowledge.magic.commander.spellbook import read_combos
from knowledge.magic.dataset import DATASET
from knowledge.progress import Progress
from knowledge.shelf import Shelf
from rules.errors import BadInput
from rules.magic.building.commander.real_decks import RealDeck
from rules.magic.decks.combos import Combo
from tests.support.decklists import card, legend
from tests.support.homes import real_samples
from tests.support.scryfall import bulk_file, record
from tests.support.sources import source_server

NAMES = ("Boss", "Spark", "Tinder", "Mountain")
CATALOGUE = Catalogue(list(map(card, NAMES)))
PRECON = """// NAME: Fire Sale
// DATE: 2024-02-09
COMMANDER: 1 Boss [abc:1] [foil]
1 Spark [abc:2★]
1 Not Yet Printed

50 Mountain [abc:3]
47 Mountain [abc:4]

Display Commander
1 Tinder
"""
FIRE_SALE = RealDeck("Fire Sale", ("Boss",), {"Spark": 1, "Mountain": 97}, "2024-02-09")
BURN = Combo(("Spark", "Tinder"), "Infinite damage", 4, wins=True)


def variant(*names, tag="R", results=("Infinite ETB", "Infinite damage"), **more):
    uses = [{"card": {"name": name}} for name in names]
    return {"uses": uses, "produces": [{"feature": {"name": r}} for r in results], "bracketTag": tag, **more}


def spellbook(*variants):
    return gzip.compress(json.dumps({"timestamp": "", "variants": variants}).encode(), mtime=0)


def archive(path, files):
    with tarfile.open(path, "w:gz") as tar:
        for name, text in files.items():
            entry = tarfile.TarInfo(name)
            entry.size = len(text.encode())
            tar.addfile(entry, io.BytesIO(text.encode()))


def lore_in(generations):
    with closing(Shelf(generations)) as shelf, shelf.borrow() as volume:
        return volume.data.commander


@pytest.mark.parametrize("text", [PRECON, "\ufeff" + PRECON.replace("\n", "\r\n")])
def test_precons_are_read_without_the_rest_of_the_box_or_half_known_lists(tmp_path, text):
    archive(tmp_path / "precons.tar.gz", {"a/Fire.txt": text, "a/New.txt": "COMMANDER: 1 Boss\n99 Unknown"})
    assert read_precons(tmp_path, CATALOGUE) == [FIRE_SALE]


def test_competitive_lists_are_read_and_a_wrong_shape_is_named(tmp_path):
    lists = {"Fast": {"commanders": ["Boss"], "mainboard": ["Spark", "Unknown"]}}
    archive(tmp_path / "cedh.tar.gz", {"lists.json": json.dumps(lists)})
    assert read_competitive(tmp_path, CATALOGUE) == [RealDeck("Fast", ("Boss",), {"Spark": 1})]
    archive(tmp_path / "cedh.tar.gz", {"lists.json": "[1]"})
    with pytest.raises(BadInput, match=r"lists\.json is not a file of cEDH lists"):
        read_competitive(tmp_path, CATALOGUE)


def test_only_combos_that_a_list_can_show_are_kept(tmp_path):
    variants = (
        variant("Tinder", "Spark"),
        variant("Boss", "Spark", tag="new", results=["Infinite ETB", "Infinite mana"]),
        variant("Boss", "Unknown"),
        variant("Boss", "Tinder", requires=[{"template": {"name": "A sacrifice outlet"}}]),
        variant(*NAMES),
    )
    (tmp_path / "variants.json.gz").write_bytes(spellbook(*variants))
    assert [*read_combos(tmp_path, CATALOGUE)] == [
        BURN,
        Combo(("Boss", "Spark"), "Infinite mana", 3, wins=False),
    ]


@pytest.mark.parametrize("body", [b"<html>", spellbook(variant("Boss"))[:-20], spellbook({"id": 1})])
def test_a_damaged_file_of_combos_is_named(tmp_path, body):
    (tmp_path / "variants.json.gz").write_bytes(body)
    with pytest.raises(BadInput, match=r"variants\.json\.gz is damaged"):
        read_combos(tmp_path, CATALOGUE)


def test_a_folder_sync_goes_on_without_damaged_combos(tmp_path):
    folder = tmp_path / "magic" / "commander"
    folder.mkdir(parents=True)
    (folder.parent / CARDS).write_bytes(bulk_file(*map(record, NAMES)))
    (folder / "variants.json.gz").write_bytes(b"<html>")
    archive(folder / "precons.tar.gz", {"Fire.txt": PRECON})
    generations = Generations(DATASET, tmp_path / "home", "words")
    generations.sync(tmp_path, Progress())
    lore = lore_in(generations)
    assert (lore.precons, lore.combos) == ([FIRE_SALE], [])
    assert lore.traits.has("is:Instant")[lore.traits.row["Spark"]]


def test_a_network_sync_brings_precons_and_combos_and_keeps_them_through_an_outage(tmp_path):
    generations = Generations(DATASET, tmp_path, "words")
    with source_server() as server:
        listing = [{"type": "oracle_cards", "jsonl_download_uri": f"{server.url}/cards"}]
        server.put("/scryfall/bulk-data", {"data": listing})
        server.put("/cards", bulk_file(*map(record, NAMES)))
        server.put(
            "/spellbook/variants.json.gz", spellbook(variant(*BURN.cards)), {"Content-Encoding": "gzip"}
        )
        server.put_in_repository(
            server.sources.precons_repository, "data/cmd/abc/Fire Sale.txt", PRECON.encode()
        )
        for _ in ("first", "with only Scryfall up"):
            generations.sync(server.sources, Progress())
            lore = lore_in(generations)
            assert (lore.precons, lore.combos) == ([FIRE_SALE], [BURN])
            server.put("/cards", bulk_file(*map(record, (*NAMES, "Newcomer"))))
            server.files = {
                path: file for path, file in server.files.items() if "cards" in path or "scry" in path
            }
    assert "Newcomer" in lore.traits.row


def combos_read(tmp_path, catalogue, *variants):
    (tmp_path / "variants.json.gz").write_bytes(spellbook(*variants))
    return [*read_combos(tmp_path, catalogue)]


def test_a_whole_record_of_commander_spellbook_gives_its_steps_and_what_they_need(tmp_path):
    whole = json.loads(real_samples("api/spellbook-variant.json").read_bytes()) | {"manaNeeded": "{2}{G}"}
    del whole["uses"][3:]  # a fourth piece is more than is kept
    (tmp_path / "variants.json.gz").write_bytes(spellbook(whole))
    catalogue = Catalogue(replace(CATALOGUE["Spark"], name=use["card"]["name"]) for use in whole["uses"])
    [steps] = map(str.splitlines, read_combos(tmp_path, catalogue).values())
    assert steps[:2] == ["Mana: {2}{G}", f"First: {whole['notablePrerequisites']}"]
    assert steps[2:] == whole["description"].splitlines()


def test_a_two_card_infinite_is_never_below_bracket_three(tmp_path):
    assert combos_read(tmp_path, CATALOGUE, variant("Spark", "Tinder", tag="E"))[0].bracket == 3


@pytest.mark.parametrize("stated", [True, False])
def test_a_combo_counts_only_under_the_commander_that_it_needs(tmp_path, stated):
    ward = card("Ward", text="" if stated else "Commanders you control have indestructible.")
    listed = variant("Mole", "Ward")
    for use in listed["uses"] if stated else ():
        use["mustBeCommander"] = use["card"]["name"] == "Mole"
    [combo] = combos_read(tmp_path, Catalogue([legend("Mole"), ward]), listed)
    assert (combo.works_under(["Mole"]), combo.works_under(["Boss"])) == (True, False)
