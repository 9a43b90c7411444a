from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules.errors import Refusal
from rules.magic.building.brief import Brief
from rules.magic.building.commander import CommanderExpert, Lore
from rules.magic.building.commander.choosing import suggestions
from rules.magic.building.commander.judging import Judge
from rules.magic.building.commander.real_decks import RealDeck, Shelf
from rules.magic.building.commander.traits import Traits
from rules.magic.cards.similarity import Similarity
from rules.magic.decks.brackets import estimate_bracket
from rules.magic.decks.combos import Combo
from rules.magic.decks.commanders import identity_of
from rules.magic.decks.formats import FORMATS
from rules.magic.decks.price import deck_price
from tests.support.commander import (
    CHANGERS,
    EARLY,
    KRENKO,
    LATE,
    RECRUITER,
    build,
    expert,
    krenko,
    lore,
    pool,
)


def bracket_of(deck):
    return estimate_bracket([pool()[name] for name in deck.copies], lore()).bracket


@pytest.mark.parametrize(
    ("key", "colours"), [*(("commander", c) for c in "WUBRG"), ("brawl", "UR"), ("standardbrawl", "BG")]
)
def test_each_colour_gets_a_legal_deck_that_passes(key, colours):
    deck = build(key=key, colours=colours).deck
    assert (identity_of(deck.leaders(pool())), deck.size) == (colours, deck.rules.size)
    assert expert(key).judge(deck).passes(0.7)


def test_a_deck_fills_its_quotas_and_says_why_each_card_is_there():
    deck = krenko()
    roles = Counter(role for card in deck.spells(pool()) for role in card.roles)
    assert min(roles["ramp"], roles["draw"], roles["removal"]) >= 6
    assert roles["finisher"] >= 2
    assert 35 <= sum(deck.lands(pool()).values()) <= 39
    assert deck.reasons.keys() == deck.copies.keys()
    assert (deck.reasons["Sol Ring"], "Goblins" in deck.reasons[EARLY[1]]) == ("ramp", True)


def test_the_same_colours_follow_another_commander_elsewhere():
    def dragons(deck):
        return sum("Dragon" in card.subtypes for card in deck.spells(pool()))

    built = build("Lathliss, Dragon Queen")
    assert built.name == "Lathliss Dragons"
    assert dragons(built.deck) > dragons(krenko())


@pytest.mark.parametrize(("bracket", "changers"), [(1, 0), (2, 0), (3, 3), (4, 5)])
def test_a_bracket_takes_as_many_game_changers_as_it_allows(bracket, changers):
    deck = krenko(bracket)
    assert len(deck.cards.keys() & CHANGERS) == changers
    assert bracket_of(deck) <= bracket


def test_no_infinites_breaks_up_the_combos_of_a_strong_deck():
    assert krenko(4).cards.keys() >= set(EARLY)
    cards = build(KRENKO, bracket=4, no_combos=True).deck.cards.keys()
    assert [cards >= set(combo) for combo in (EARLY, LATE)] == [False, False]


@settings(max_examples=8)
@given(st.integers(50, 130), st.integers(1, 4), st.sampled_from([KRENKO, "Tatyova, Benthic Druid"]))
def test_no_budget_or_bracket_is_exceeded(budget, bracket, commander):
    built = build(commander, budget=budget, bracket=bracket)
    assert expert().judge(built.deck).legal
    assert bracket_of(built.deck) <= bracket
    assert (deck_price(built.deck, pool()) <= budget, built.unmet) == (True, ())


def test_an_impossible_budget_is_named():
    built = build(KRENKO, budget=1)
    assert built.deck.size == 100
    assert built.unmet[0].startswith("No such deck fits $1.00")


@pytest.mark.parametrize(
    ("name", "wishes", "why"),
    [
        ("Llanowar Elves", {"colours": "R"}, "outside the colours"),
        (CHANGERS[0], {"bracket": 2}, "1 Game Changer"),
        (CHANGERS[0], {"budget": 14}, "doesn't fit the budget"),
    ],
)
def test_a_card_that_breaks_another_wish_is_left_out_and_named(name, wishes, why):
    built = build(KRENKO, include={name: 1}, **wishes)
    assert name not in built.deck.cards
    assert any(name in line and why in line for line in built.unmet)


def test_cards_and_a_land_count_are_taken_as_asked():
    built = build(KRENKO, include={"Lava Spike": None}, avoid=("Sol Ring",), lands=34)
    assert (built.deck.cards["Lava Spike"], "Sol Ring" in built.deck.cards, built.unmet) == (1, False, ())
    assert sum(built.deck.lands(pool()).values()) == 34


@pytest.mark.parametrize(
    ("named", "colours", "commanders"),
    [
        (["Ash, Left Hand"], None, ("Ash, Left Hand",)),
        (["Ash, Left Hand"], "RG", ("Ash, Left Hand", "Elm, Right Hand")),
        (["Raised at Sea"], None, ("Orphan of the Road", "Raised at Sea")),
        ([KRENKO, "Elm, Right Hand"], None, (KRENKO,)),
    ],
)
def test_a_second_commander_joins_where_it_may_and_is_needed(named, colours, commanders):
    deck = build(*named, colours=colours).deck
    assert (deck.commanders, expert().judge(deck).faults) == (commanders, ())


def test_a_card_that_cannot_command_joins_the_deck():
    built = build("Guttersnipe")
    assert ("Guttersnipe" in built.deck.cards, "can't be a commander" in built.unmet[0]) == (True, True)


def test_a_banned_commander_gives_way_to_one_of_its_colours():
    built = build("Zap, the Banned")
    assert (built.deck.commanders, built.unmet) == ((KRENKO,), ("Zap, the Banned is banned in Commander.",))


def test_a_search_with_nothing_to_find_is_left_out():
    assert "Far Search" not in build("Bristly Bill, Spine Sower").deck.cards
    assert "Far Search" in build("Tatyova, Benthic Druid").deck.cards


@pytest.mark.parametrize(
    ("wish", "best"), [({"tribe": "Goblin"}, KRENKO), ({"theme": "poison"}, "Fynn, the Fangbearer")]
)
def test_the_commander_that_serves_a_theme_is_suggested_first(wish, best):
    assert suggestions(expert().library, Brief(format="commander", **wish), 3)[0][0].name == best


def test_a_pool_with_no_commander_cards_is_a_refusal():
    empty = CommanderExpert(FORMATS["commander"], {}, Lore(Traits.of(Similarity.of([]))))
    with pytest.raises(Refusal, match="no card that can lead"):
        empty.build(Brief(format="commander"))


def test_refining_acts_on_the_worst_score():
    brief = Brief(format="commander", commanders=(KRENKO,))
    built = expert().build(brief)
    again = expert().refine(brief, [(built, expert().judge(built.deck))])
    assert (again.change, again.deck.size) == ("Replaced its weakest cards", 100)
    assert set(Judge(expert().library, built.deck).weakest) - again.deck.cards.keys()


def test_a_commanders_need_gets_its_share_of_the_deck():
    built = build(RECRUITER)
    attackers = sum("non-humans" in card.makes for card in built.deck.spells(pool()))
    assert attackers >= 20
    assert f"For Ila it has {attackers} cheap attackers that aren't Human" in built.plan


def test_a_high_bracket_plays_the_commanders_combo_though_it_does_not_win():
    combo = Combo((KRENKO, "Ornate Lever"), "Infinite creature tokens", 4, wins=False)
    keen = CommanderExpert(FORMATS["commander"], pool(), replace(lore(), combos=[combo]))
    decks = (keen.build(Brief(format="commander", commanders=(KRENKO,), bracket=n)).deck for n in (4, 2))
    assert ["Ornate Lever" in deck.cards for deck in decks] == [True, False]


def test_a_card_that_only_this_commanders_lists_play_is_valued_under_it_alone():
    lists = [RealDeck("", (KRENKO,), {"Ornate Lever": 1})] * 3
    lists += [RealDeck("", (name,), {"Sol Ring": 1}) for name in ("Lathliss, Dragon Queen", "Ash, Left Hand")]
    shelf, row = Shelf.of(lore().traits, lists), lore().traits.row["Ornate Lever"]
    assert shelf.own_lift([KRENKO])[row] > 0.5
    assert shelf.own_lift(["Lathliss, Dragon Queen"])[row] < 0
    taught = CommanderExpert(FORMATS["commander"], pool(), replace(lore(), precons=lists))
    lever = pool()["Ornate Lever"]
    assert taught.appraise(krenko()).worth(lever) > expert().appraise(krenko()).worth(lever) + 0.1
