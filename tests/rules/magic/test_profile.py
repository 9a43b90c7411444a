from dataclasses import replace

import pytest

from rules.magic.cards.roles import job_of
from rules.magic.cards.similarity import Similarity
from rules.magic.decks.deck import Deck
from rules.magic.decks.formats import FORMATS
from rules.magic.decks.legality import faults
from rules.magic.decks.support import Support
from tests.support.decklists import card, legend, profiled_card
from tests.support.tournaments import metagame_of, priced_pool

POOL = priced_pool()
MODERN = FORMATS["modern"]


GIANT = profiled_card("Giant", "Trample", "Creature — Giant", "{7}", power="8", toughness="8")
BEAR = profiled_card("Bear", "", "Creature — Bear", "{2}", power="2", toughness="2")
RAISE = profiled_card("Raise", "Return target creature card from your graveyard to the battlefield.")
LOOT = profiled_card("Loot", "Draw two cards, then discard two cards.")


@pytest.mark.parametrize(
    ("name", "job"),
    [("Lightning Bolt", "removal"), ("Day of Judgment", "sweeper"), ("Llanowar Elves", "ramp"),
     ("Disenchant", "disenchant"), ("Shivan Dragon", "threat"), ("Negate", "counterspell")],
)  # fmt: skip
def test_a_card_has_one_job(name, job):
    assert job_of(POOL[name]) == job


def test_a_need_is_met_only_by_all_that_it_asks_for():
    def lack(deck):
        return Support({RAISE: 4, **deck}, MODERN).lack(RAISE)

    assert (lack({BEAR: 8, LOOT: 8}).key, lack({GIANT: 4}).key) == ("fatties", "graveyard")
    assert lack({GIANT: 4, LOOT: 8}).share == 0


def test_a_need_may_be_of_the_format():
    signet = POOL["Arcane Signet"]
    assert [Support({}, FORMATS[key]).lack(signet).share for key in ("modern", "commander")] == [1, 0]


def test_a_sweeper_clashes_with_its_own_small_creatures_and_not_they_with_it():
    wrath = POOL["Day of Judgment"]
    assert Support({BEAR: 20}, MODERN).clash(wrath).victims == (BEAR,)
    assert Support({BEAR: 4}, MODERN).clash(wrath) is None
    assert Support({BEAR: 20, wrath: 2}, MODERN).clash(BEAR) is None


def test_the_likest_card_does_the_same_job():
    similarity = Similarity.of(POOL.values())
    _, likest = (-similarity.likeness(POOL["Day of Judgment"])).argsort()[:2]
    assert job_of(similarity.cards[likest]) == "sweeper"


def test_cards_are_paired_as_lists_play_them():
    pairings = metagame_of(POOL).pairings(False)
    company = pairings.company({POOL["Llanowar Elves"]: 4, POOL["Elvish Archdruid"]: 4})
    assert company[POOL["Imperious Perfect"]] > 0.8
    assert POOL["Shock"] not in company


def rules_broken(key, leader, *others):
    pool = {**POOL, **{each.name: each for each in (leader, *others)}}
    cards = {"Mountain": 99 - len(others), **{each.name: 1 for each in others}}
    return [fault.text for fault in faults(Deck(format=key, commanders=(leader.name,), cards=cards), pool)]


def test_duel_commander_has_its_own_bans_and_bans_some_cards_only_as_commanders():
    tyrant = legend("Tyrant", restricted=frozenset({"duel"}))
    assert rules_broken("duel", legend("Hero"), tyrant) == []
    assert "banned as a commander" in rules_broken("duel", tyrant)[0]
    assert rules_broken("duel", legend("Hero"), POOL["Sol Ring"]) == ["Sol Ring is banned in Duel Commander."]


def test_pauper_commander_is_led_by_an_uncommon_over_commons():
    uncommon = card("Captain", cost="{R}", uncommon=True, legal=frozenset({"vintage"}))
    assert rules_broken("paupercommander", uncommon, POOL["Lightning Bolt"]) == []
    assert "printed at uncommon" in rules_broken("paupercommander", legend("Hero"))[0]
    assert "not legal" in rules_broken("paupercommander", uncommon, replace(uncommon, name="Mate"))[0]


def test_a_cheap_cascade_clashes_with_a_blank_below_it_and_not_with_a_spell_above():
    elf = profiled_card("Elf", "Cascade", "Creature — Elf", "{2}{R}", keywords=("Cascade",))
    bauble = profiled_card("Bauble", "{T}: Scry 1.", "Artifact", "{0}")
    veto = profiled_card("Veto", "Counter target spell.", "Instant", "{1}{U}{U}")
    assert Support({elf: 4, bauble: 4, veto: 4}, MODERN).clash(elf).posers == (bauble,)


def test_a_card_that_replays_permanents_needs_those_that_sacrifice_themselves():
    keeper = profiled_card("Keeper", "You may cast a permanent spell from your graveyard.", "Enchantment")
    seal = profiled_card("Seal", "Sacrifice this enchantment: Draw a card.", "Enchantment")
    lacks = [Support({other: 12, LOOT: 8}, MODERN).lack(keeper).key for other in (BEAR, seal)]
    assert lacks[0] == "expendable" != lacks[1]
