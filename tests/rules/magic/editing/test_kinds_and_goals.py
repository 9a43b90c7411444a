from dataclasses import replace

import pytest

from graph.magic.handlers.steps import bench_for
from rules.magic.cards.colours import within
from rules.magic.decks.legality import faults
from rules.magic.decks.price import deck_price
from rules.magic.editing.applying import apply_steps
from rules.magic.mana import simulate
from rules.magic.mana.sources import land_sources
from tests.support.bench import BURN, built, edit, krenko, step
from tests.support.decklists import small_catalogue


def total(data, deck, measure):
    return sum(copies * measure(card) for card, copies in deck.main(data.catalogue).items())


def test_more_of_a_function_is_more_on_balance(data):
    def removal(deck):
        return total(data, deck, lambda card: "removal" in card.functions)

    assert removal(edit(data, BURN, step("add", kind="removal")).deck) == removal(BURN) + 3


def test_a_filter_cuts_all_but_the_kept_and_brings_none_back(data):
    deck = edit(data, BURN, step("cut", kind="mv>=3"), step("keep", "Shivan Dragon")).deck
    assert [card.name for card in deck.main(data.catalogue) if card.mana_value >= 3] == ["Shivan Dragon"]


@pytest.mark.parametrize("count", [0, 20, 26, 40])
def test_the_land_count_is_set_exactly(data, count):
    deck = edit(data, BURN, step("set", count=count, kind="lands")).deck
    assert (deck.size, total(data, deck, lambda card: card.is_land)) == (60, count)


@pytest.mark.parametrize(("goal", "sign"), [("faster", -1), ("slower", 1)])
def test_the_curve_moves_as_asked_and_the_lands_stay(data, goal, sign):
    for deck in (BURN, krenko(data)):
        after = edit(data, deck, step(goal)).deck
        before, now = (total(data, each, lambda card: card.mana_value) for each in (deck, after))
        assert sign * (now - before) > 0
        assert after.lands(data.catalogue) == deck.lands(data.catalogue)


def test_a_splash_brings_spells_and_the_lands_to_cast_them(data):
    deck = edit(data, BURN, step("splash", colours="W")).deck
    assert total(data, deck, lambda card: "W" in card.colours) == 4
    assert sum(land_sources(deck.main(data.catalogue), "W").values()) >= 8
    assert total(data, deck, lambda card: card.is_land) == 24


def test_a_splash_for_a_named_card_brings_no_other_spell(data):
    deck = edit(data, BURN, step("splash", colours="U"), step("add", "Opt", 2)).deck
    assert [card.name for card in deck.spells(data.catalogue) if "U" in card.colours] == ["Opt"]


def test_dropping_a_colour_drops_its_lands_and_sideboard_cards_too(data):
    deck = edit(data, built(data, format="modern", colours="WR"), step("drop_colour", colours="W")).deck
    assert all(within(data.catalogue[name].colours, "R") for name in deck.copies)
    assert (land_sources(deck.main(data.catalogue), "W"), deck.size) == ({}, 60)


def test_fixing_the_mana_casts_more_spells_on_time(data):
    spells = {name: copies for name, copies in BURN.cards.items() if name not in ("Mountain", "Shock")}
    poor = BURN.but(cards=spells | {"Opt": 4, "Mountain": 6, "Island": 12, "Forest": 6})
    fixed = edit(data, poor, step("fix_mana")).deck
    assert fixed.spells(data.catalogue) == poor.spells(data.catalogue)
    assert simulate(fixed.main(data.catalogue)).on_time > simulate(poor.main(data.catalogue)).on_time + 0.15


@pytest.mark.parametrize("budget", [60, 25, 8])
def test_a_price_is_reached_and_later_picks_stay_within_it(data, budget):
    deck = edit(data, BURN, step("cheaper", budget=budget)).deck
    assert deck_price(deck, data.catalogue) <= budget < deck_price(BURN, data.catalogue)
    later = edit(data, deck, step("set", count=20, kind="lands")).deck
    assert deck_price(later, data.catalogue) <= budget


def test_a_price_that_kept_cards_rule_out_is_reported(data):
    edited = edit(data, BURN, step("cheaper", budget=20), step("keep", "Guttersnipe"))
    assert edited.deck.cards["Guttersnipe"] == 4
    assert "over its budget of $20.00" in edited.problems[-1]


def test_a_commander_of_fewer_colours_has_the_whole_deck_checked_again(data):
    deck = built(data, format="commander", colours="BR")
    for asked in (
        step("commander", "Krenko, Mob Boss"),
        step("swap", deck.commanders[0], new_card="Krenko, Mob Boss"),
    ):
        after = edit(data, deck, asked).deck
        assert (after.commanders, faults(after, data.catalogue)) == (("Krenko, Mob Boss",), ())
    assert "can't be a commander" in edit(data, deck, step("commander", "Shock")).problems[0]


@pytest.mark.parametrize("key", ["standard", "pauper", "commander"])
def test_a_deck_changes_format_and_back(data, key):
    there = edit(data, BURN, step("format", format=key)).deck
    back = edit(data, there, step("format", format="modern")).deck
    assert [(deck.format, faults(deck, data.catalogue)) for deck in (there, back)] == [
        (key, ()),
        ("modern", ()),
    ]


def test_a_change_of_colours_keeps_the_land_count_and_can_cast_its_spells(data):
    deck = edit(data, BURN, step("recolour", colours="G")).deck
    assert all(within(card.identity, "G") for card in deck.main(data.catalogue))
    assert (deck.size, sum(land_sources(deck.main(data.catalogue), "G").values())) == (60, 24)


def test_a_companion_is_released_only_by_a_card_that_the_player_names(data):
    lurrus = small_catalogue()["Lurrus of the Dream-Den"]
    bench = replace(bench_for((), BURN, data), pool={**data.catalogue, lurrus.name: lurrus})
    cards = {
        name: copies for name, copies in BURN.cards.items() if name not in ("Guttersnipe", "Shivan Dragon")
    }
    deck = BURN.but(cards=cards | {"Mountain": 30}, sideboard={lurrus.name: 1}, companion=lurrus.name)
    assert apply_steps(deck, [step("cut", "Mountain", 12)], bench).deck.companion == lurrus.name
    edited = apply_steps(deck, [step("add", "Guttersnipe")], bench)
    assert (edited.deck.companion, "no longer the companion" in edited.remarks[0]) == (None, True)


@pytest.mark.parametrize(("going", "coming"), [("is:spell", "ramp"), ("creatures", "goblin creatures")])
def test_a_cut_by_kind_leaves_room_for_a_narrower_kind(data, going, coming):
    edited = edit(data, BURN, step("cut", count=3, kind=going), step("add", kind=coming))
    assert (edited.problems, sum(abs(c.change) for c in edited.changes if c.asked)) == ((), 6)


def test_less_removal_in_an_aggro_deck_brings_in_no_sweeper_and_more_brings_nothing_slow(data):
    deck = built(data, format="standard", colours="WR", archetype="aggro")
    for change in (step("cut", kind="does:removal", some=True), step("add", kind="does:removal")):
        coming = [data.catalogue[c.name] for c in edit(data, deck, change).changes if c.change > 0]
        assert coming
        assert [card for card in coming if "sweeper" in card.roles or card.mana_value > 3] == []


def test_a_later_tweak_spares_the_cards_that_an_earlier_one_brought_in(data):
    first = edit(data, krenko(data), step("add", kind="t:equipment", count=1))
    added = {change.name for change in first.changes if change.change > 0}
    weakest = first.deck.but(locked=tuple(sorted(first.deck.cards.keys() - added))[12:])
    assert added <= edit(data, weakest, step("add", kind="removal", count=4)).deck.cards.keys()
