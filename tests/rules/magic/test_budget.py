from contextlib import closing
from dataclasses import replace

import pytest

from bot.games import generations
from knowledge.shelf import Shelf
from rules.magic.cards.colours import within
from rules.magic.cards.profile import with_profile
from rules.magic.cards.roles import job_of
from rules.magic.cards.similarity import Similarity
from rules.magic.decks.deck import Deck
from rules.magic.decks.legality import faults
from rules.magic.decks.price import deck_price
from rules.magic.editing.budget import cut_price, stand_ins, upgrades
from tests.support.bench import BURN, edit, priced_data, step
from tests.support.decklists import real_catalogue, real_similarity


@pytest.fixture
def games():
    return ("magic",)


@pytest.fixture
def data(run_folder):
    return priced_data(run_folder)


def appraisal(data, deck=BURN):
    return data.expert(deck.format).appraise(deck)


def test_stand_ins_are_cheaper_playable_and_do_the_job(data):
    bolt = data.catalogue["Lightning Bolt"]
    found = stand_ins(bolt, BURN, appraisal(data), data.catalogue, data.similarity, under=1)
    assert found[0].name == "Burst Lightning"
    assert all(c.price <= 1 and within(c.colours, "R") and BURN.copies[c.name] < 4 for c in found)


def test_a_stand_in_needs_no_commander_or_tribe_that_the_deck_lacks(data):
    stone = replace(data.catalogue["Mind Stone"], price=50)
    dragons = replace(
        stone, name="Dragon Stone", price=0.1, text=f"{stone.text} Activate only if you control a Dragon."
    )
    dragons = with_profile(dragons, {"Dragon"})
    pool = {**data.catalogue, stone.name: stone, dragons.name: dragons}
    found = [
        card.name
        for card in stand_ins(stone, Deck(format="vintage"), None, pool, Similarity.of(pool.values()))
    ]
    assert ("Arcane Signet" in found, found[0] == "Dragon Stone") == (False, False)


def test_a_price_cut_stops_at_its_target_and_leaves_locked_cards(data):
    deck, price = BURN.but(locked=("Lightning Bolt",)), deck_price(BURN, data.catalogue)
    swaps = cut_price(deck, appraisal(data), data.catalogue, data.similarity, price - 20, ())
    assert [(swap.out.name, sum(each.copies for each in swaps)) for swap in swaps[:1]] == [("Guttersnipe", 2)]
    assert cut_price(deck, appraisal(data), data.catalogue, data.similarity, price, ()) == []


@pytest.mark.parametrize("spend", [None, 3])
def test_upgrades_come_by_gain_per_dollar_and_can_all_be_made(data, spend):
    found = upgrades(BURN.but(locked=("Shock",)), appraisal(data), data.catalogue, data.similarity, spend)
    rates = [each.per_dollar for each in found]
    assert rates == sorted(rates, reverse=True) != []
    assert spend is None or sum(each.price for each in found) <= spend
    edited = edit(data, BURN, *(step("swap", u.out.name, u.copies, new_card=u.into.name) for u in found))
    assert (edited.problems, faults(edited.deck, data.catalogue), edited.deck.cards["Shock"]) == ((), (), 4)


@pytest.mark.parametrize(
    "name", ["Cyclonic Rift", "Demonic Tutor", "Mana Drain", "Toxic Deluge", "Rest in Peace"]
)
def test_a_real_staple_s_first_stand_ins_share_its_job(real_settings, name):
    pool = real_catalogue(real_settings)
    found = stand_ins(pool[name], Deck(format="commander"), None, pool, real_similarity(real_settings))[:2]
    assert [job_of(card) for card in found] == [job_of(pool[name])] * 2


def test_a_real_precons_upgrades_follow_its_cards_and_leave_its_staples(real_settings):
    with closing(Shelf(generations("magic", real_settings))) as shelf, shelf.borrow() as volume:
        data = volume.data
        precon = next(deck for deck in data.commander.precons if deck.name == "Draconic Rage")
        deck = Deck(format="commander", commanders=precon.commanders, cards=precon.cards)
        found = upgrades(deck, appraisal(data, deck), data.catalogue, data.similarity, 40)
    dragons = [each for each in found if "Dragon" in each.into.type_line + each.into.text]
    assert len(dragons) >= 8  # its commander's text is about dice and damage
    assert max(each.price for each in found) <= 14
    assert not {"Sol Ring", "Arcane Signet", "Cultivate"} & {each.out.name for each in found}
