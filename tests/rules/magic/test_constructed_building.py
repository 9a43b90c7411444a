from datetime import timedelta
from functools import cache
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from knowledge.magic.catalogue import Catalogue
from knowledge.magic.starter import starter_cards
from knowledge.magic.tournaments.events import EventReader
from rules.errors import Refusal
from rules.magic.building.brief import Brief
from rules.magic.building.constructed import ConstructedExpert
from rules.magic.building.constructed.reputations import REPUTATIONS
from rules.magic.cards.colours import WUBRG, in_order, within
from rules.magic.cards.themes import THEMES, tribe_theme
from rules.magic.decks.formats import FORMATS
from rules.magic.decks.price import deck_price
from rules.magic.decks.support import Support
from rules.magic.metagame import Metagame
from rules.magic.metagame.learning import learn_metagame
from tests.support.decklists import profiled_card
from tests.support.tournaments import (
    BURN,
    ELVES,
    LAST_DAY,
    SIDEBOARDS,
    event,
    files_of,
    metagame_of,
    path_of,
    priced_pool,
)

POOL = priced_pool()


@cache
def informed(*banned):
    return ConstructedExpert(FORMATS["standard"], priced_pool(*banned), metagame_of(priced_pool(*banned)))


@cache
def starter():
    return ConstructedExpert(FORMATS["standard"], Catalogue(starter_cards()), Metagame())


def build(expert, **wishes):
    return expert.finish(expert.build(Brief(format="standard", **wishes)))


@pytest.mark.parametrize("colours", [*WUBRG, *map("".join, combinations(WUBRG, 2))])
def test_the_starter_pack_makes_a_tidy_deck_of_any_one_or_two_colours(colours):
    deck = build(starter(), colours=colours).deck
    spells = deck.spells(POOL)
    assert (deck.size, sum(deck.sideboard.values()), starter().judge(deck).passes(0.7)) == (60, 15, True)
    assert in_order(card.identity for card in spells) == colours
    assert all(within(POOL[name].identity, colours) for name in deck.sideboard)
    assert min(spells.values()) > 1
    assert deck.reasons.keys() == deck.copies.keys()


def test_every_card_with_a_reputation_is_in_the_starter_pack():
    assert not REPUTATIONS.keys() - POOL.keys()


def test_a_named_deck_is_its_tournament_list_and_sideboard():
    built = build(informed(), like="Mono-Red Burn")
    assert (built.name, built.deck.cards, built.deck.sideboard) == ("Mono-Red Burn", BURN, SIDEBOARDS["burn"])
    assert built.deck.reasons["Soul-Guide Lantern"].startswith("Graveyard hate")


def test_the_deck_to_beat_another_has_the_best_record_against_it():
    built = build(informed(), against="Mono-Red Burn")
    assert built.deck.cards == ELVES
    assert "Against Mono-Red Burn it has won 144 of 144" in built.plan


def test_a_banned_card_is_replaced_and_named():
    built = build(informed("Boltwave"), like="Mono-Red Burn")
    assert (informed("Boltwave").judge(built.deck).legal, built.deck.size) == (True, 60)
    assert "Boltwave, which is not legal" in built.unmet[0]


def test_cards_and_counts_are_as_asked():
    wishes = {"include": {"Shivan Dragon": 2}, "avoid": ("Shock",), "lands": 23}
    deck = build(informed(), colours="R", archetype="aggro", **wishes).deck
    assert (deck.cards["Shivan Dragon"], deck.copies["Shock"], sum(deck.lands(POOL).values())) == (2, 0, 23)


def test_a_wish_that_cannot_be_met_is_named():
    built = build(informed(), colours="R", include={"Shock": 9, "Sol Ring": None, "Get Lost": 2})
    assert (built.deck.cards["Shock"], built.deck.cards["Get Lost"]) == (4, 2)
    for words in ("Shock: Standard allows 4", "Sol Ring", "also plays white"):
        assert any(words in line for line in built.unmet)


@pytest.mark.parametrize("theme", [THEMES["lifegain"], tribe_theme("Vampire"), tribe_theme("Cat")])
def test_a_brew_balances_enablers_and_payoffs(theme):
    deck = build(informed(), **{"tribe" if theme.tribe else "theme": theme.key}).deck
    spells = deck.spells(POOL)
    thread = Support(spells, FORMATS["standard"]).thread_of(theme)
    assert min(thread.enablers, thread.payoffs) >= 8
    assert sum(n for card, n in spells.items() if theme.serves(card)) >= 0.6 * sum(spells.values())
    assert informed().judge(deck).passes(0.7)


def test_a_deck_round_one_card_feeds_it():
    deck = build(informed(), include={"Ajani's Pridemate": None}).deck
    assert deck.cards["Ajani's Pridemate"] == 4
    assert Support(deck.spells(POOL), FORMATS["standard"]).thread_of(THEMES["lifegain"]).enablers >= 12


def test_a_theme_with_no_cards_gives_a_plain_deck_and_says_so():
    built = build(starter(), theme="energy")
    assert starter().judge(built.deck).passes(0.7)
    assert "too few Energy cards" in built.unmet[0]


def test_a_sideboard_holds_nothing_that_ruins_its_own_deck():
    sideboard = build(starter(), colours="W", archetype="aggro").deck.sideboard
    assert not {"Day of Judgment", "Fumigate"} & sideboard.keys()


@settings(max_examples=12)
@given(
    st.floats(8, 120), st.sampled_from([None, "R", "WU", "BG"]), st.sampled_from([None, "aggro", "control"])
)
def test_a_budget_is_never_exceeded(budget, colours, archetype):
    deck = build(informed(), budget=budget, colours=colours, archetype=archetype).deck
    assert deck_price(deck, POOL) <= budget
    assert (deck.size, informed().judge(deck).legal) == (60, True)


def test_a_budget_that_buys_no_deck_is_refused():
    with pytest.raises(Refusal, match=r"\$0\.50"):
        build(informed(), budget=0.5)


def test_refining_acts_on_the_lowest_score():
    brief = Brief(format="standard", like="Mono-Red Burn")
    built = informed().build(brief)
    cards = {name: n for name, n in BURN.items() if name not in {"Shock", "Hired Claw"}} | {"Mountain": 28}
    flooded = built.but(deck=built.deck.but(cards=cards))
    mended = informed().refine(brief, [(flooded, informed().judge(flooded.deck))])
    assert (mended.change, mended.deck.cards["Mountain"]) == ("Went to 20 lands.", 20)


def test_an_illegal_card_still_sets_the_colours():
    built = build(informed(), include={"Sheoldred, the Apocalypse": None})
    assert in_order(card.colours for card in built.deck.spells(POOL)) == "B"
    assert "not legal in Standard" in built.unmet[0]


def test_a_strategy_that_left_no_mark_is_named():
    assert "“counterspells”" in build(informed(), colours="G", strategy="counterspells").unmet[0]
    assert not build(informed(), colours="R", strategy="cheap damage", leads=("Shock",)).unmet


def test_a_strategy_is_about_the_theme_that_the_cards_found_for_it_share():
    leads = ("Ajani's Pridemate", "Healer's Hawk", "Hinterland Sanctifier", "Shock")
    assert build(informed(), strategy="outlasts them", leads=leads).name.endswith("Lifegain")
    assert not build(informed(), strategy="outlasts them", leads=leads[2:]).name.endswith("Lifegain")


def expert_with(*cards, combos=()):
    return ConstructedExpert(
        FORMATS["standard"], Catalogue([*starter_cards(), *cards]), Metagame(), lambda: combos
    )


def test_a_brew_meets_its_card_s_needs_and_keeps_clear_of_what_spoils_it():
    text = (
        "Destroy target creature. Its controller reveals cards from the top of their library until they "
        "reveal a creature card. The player puts that card onto the battlefield."
    )
    built = build(
        expert_with(profiled_card("Morph", text, cost="{3}{R}")), include={"Morph": None}, colours="WR"
    )
    creatures = {
        POOL[name]: n for name, n in built.deck.cards.items() if name in POOL and POOL[name].is_creature
    }
    assert sum(creatures.values()) >= 4
    assert min(card.mana_value for card in creatures) >= 5


def test_a_card_that_cannot_work_in_the_format_is_named():
    wits = profiled_card(
        "Wits", "If you have 200 or more cards in your library, you win the game.", "Enchantment"
    )
    assert "needs a library of 200 cards" in build(expert_with(wits), include={"Wits": None}).unmet[0]


def test_a_card_that_no_list_plays_gets_the_other_half_of_its_combo():
    halves = [profiled_card(name, "Nothing happens.", "Enchantment") for name in ("Spark", "Tinder")]
    built = build(expert_with(*halves, combos=[("Spark", "Tinder")]), include={"Spark": None})
    assert (built.deck.cards["Tinder"], built.deck.reasons["Tinder"]) == (4, "A combo with Spark")


def test_a_card_that_needs_a_combo_is_not_doubted_beside_its_other_half():
    halves = [profiled_card(name, "You lose the game.", "Enchantment") for name in ("Spark", "Tinder")]
    both = {"Spark": None, "Tinder": None}
    assert "needs a combo" in build(expert_with(*halves), include=both).unmet[0]
    assert not build(expert_with(*halves, combos=[("Spark", "Tinder")]), include=both).unmet


def test_a_card_that_only_older_lists_play_is_built_as_they_played_it():
    reader, past = EventReader(POOL.names), LAST_DAY - timedelta(300)
    recent = reader.read(files_of({path_of(LAST_DAY): event(burn=5)}))
    older = reader.read(files_of({path_of(past): event(past, elves=5)}))
    expert = ConstructedExpert(FORMATS["standard"], POOL, learn_metagame(recent, older, POOL))
    built = build(expert, include={"Bite Down": None})
    assert (built.deck.cards, "No recent Standard deck" in built.plan) == (ELVES, True)
