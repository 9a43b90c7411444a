import gzip
from contextlib import closing
from dataclasses import astuple

import pytest

from bot.games import generations
from knowledge.magic.catalogue import Catalogue
from knowledge.magic.catalogue_file import FILE, read_catalogue, write_catalogue
from knowledge.magic.nicknames import NICKNAMES
from knowledge.magic.scryfall import card_from, read_cards
from knowledge.names import Ambiguous, Found
from knowledge.shelf import Shelf
from rules.errors import Unavailable
from tests.support.homes import real_samples
from tests.support.scryfall import record


@pytest.fixture
def games():
    return ("magic",)


def test_every_real_layout_is_read_and_comes_back_from_disk(tmp_path):
    (tmp_path / "cards.gz").write_bytes(
        gzip.compress(real_samples("api/scryfall-layouts.jsonl").read_bytes())
    )
    catalogue = Catalogue(read_cards(tmp_path / "cards.gz"))
    layouts = {card.layout for card in catalogue.values()}
    assert layouts >= {"adventure", "flip", "meld", "modal_dfc", "reversible_card", "split", "transform"}
    assert layouts.isdisjoint({"token", "art_series", "emblem"})
    assert all(card.type_line and card.oracle_id and card.image_url for card in catalogue.values())
    write_catalogue(tmp_path, catalogue)
    assert list(map(astuple, read_catalogue(tmp_path).values())) == list(map(astuple, catalogue.values()))


def test_a_damaged_catalogue_says_how_to_mend_it(tmp_path):
    (tmp_path / FILE).write_bytes(b"not a database" * 100)
    with pytest.raises(Unavailable, match="sync --force"):
        read_catalogue(tmp_path)


def test_a_joke_card_takes_no_real_cards_name_or_face():
    faces = [{"name": "Ebb", "type_line": "Instant"}, {"name": "Flow", "type_line": "Instant"}]
    records = [
        record("Flow", legalities={}),
        record("Zap", legalities={}),
        record("Zap"),
        record("Ebb // Flow", card_faces=faces),
    ]
    catalogue = Catalogue(map(card_from, records))
    assert catalogue["Zap"].legal
    assert catalogue.names.exact("flow") == "Ebb // Flow"


def test_real_names_are_found_however_players_type_them(real_settings):
    with closing(Shelf(generations("magic", real_settings))) as shelf, shelf.borrow() as volume:
        catalogue = volume.data.catalogue
    names = catalogue.names
    for typed, name in {
        "lim-duls vault": "Lim-Dûl's Vault",
        "Urza’s Saga": "Urza's Saga",
        "Æther Vial": "Aether Vial",
        "fire/ice": "Fire // Ice",
        "stomp": "Bonecrusher Giant // Stomp",
        "delver of secrets": "Delver of Secrets // Insectile Aberration",
        "Godzilla, King of the Monsters": "Zilortha, Strength Incarnate",
    }.items():
        assert names.lookup(typed) == Found(name)
    assert names.lookup("thoughtsieze") == Found("Thoughtseize", exact=False)
    assert isinstance(names.lookup("liliana"), Ambiguous)
    assert {nickname: names.exact(nickname) for nickname in NICKNAMES} == NICKNAMES
    assert {"Elf", "Zombie"} <= set(catalogue.creature_types) - {"Equipment"}
