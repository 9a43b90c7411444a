"""Whatever a parser is given, it reads it or raises an error that is written for players."""

from contextlib import suppress
from functools import cache

from hypothesis import given

from knowledge.capsules.starter_pack import read_starter as read_league
from knowledge.capsules.uploads import Upload
from knowledge.files import File
from knowledge.magic.deckfiles.reading import read_list
from knowledge.magic.deckfiles.writing import write_list
from knowledge.saga.glossary import Glossary
from knowledge.saga.importing import import_sheet
from knowledge.saga.starter import read_starter as read_saga
from rules.capsules.effects import parse_effect
from rules.errors import PlayerError
from rules.saga.options import Option
from rules.saga.rulebook import Rulebook
from tests.support import fuzz_seeds as seeds
from tests.support.decklists import small_catalogue
from tests.support.fuzzing import as_json, as_yaml, fuzz, garbled

capsules = cache(lambda: read_league()[0])
saga = cache(read_saga)
glossary = cache(lambda: Glossary(Rulebook(saga())))


def named(name, texts):
    return texts.map(lambda text: File(name=name, data=text.encode()))


@fuzz(150)
@given(named("deck.txt", garbled(seeds.DECK_FILES)))
def test_a_deck_that_is_read_survives_an_export(file):
    pool = small_catalogue()
    with suppress(PlayerError):
        deck = read_list(file, pool).deck
        assert all(name in pool and count > 0 for name, count in deck.copies.items())
        again = read_list(write_list(deck, pool, "arena"), pool, deck.format)
        assert again.deck.copies == deck.copies or "counts once" in " ".join(again.guesses)


@fuzz(150)
@given(
    named("battle.json", as_json(seeds.BATTLE))
    | named("rules.yaml", as_yaml(seeds.RULES))
    | named("capsules.csv", garbled([seeds.CAPSULE_TABLE]))
)
def test_a_league_file_is_kept_or_named(file):
    upload = Upload(capsules()).read([file])
    assert upload.battles or upload.rules.given or upload.problems or file.suffix == ".csv"
    assert all(len(battle.sides) == 2 and all(battle.sides) for battle in upload.battles.values())


@fuzz(100)
@given(garbled(seeds.EFFECTS))
def test_an_effect_gives_amounts_that_can_be_stored(text):
    for modifier in parse_effect(text):
        assert type(modifier).model_validate_json(modifier.model_dump_json()) == modifier


@fuzz(100)
@given(named("kira.yaml", as_yaml(seeds.SHEET)) | named("kira.json", as_json(seeds.ACTOR)))
def test_a_sheet_that_is_read_has_levels_and_can_be_stored(file):
    with suppress(PlayerError):
        sheet = import_sheet(file, glossary()).sheet
        assert sheet.levels
        assert type(sheet).model_validate_json(sheet.model_dump_json()) == sheet


@fuzz(100)
@given(garbled(seeds.PREREQUISITES))
def test_any_prerequisite_is_parsed(text):
    option = Option(kind="feat", name=text, prerequisites=text)
    assert len(glossary().book.requirement(option).parts) <= len(text)
