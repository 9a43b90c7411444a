import subprocess
import sys

import pytest

from rules.magic.building.commander.pod import common_ground, level
from rules.magic.building.commander.power import power_of
from rules.magic.cards.profile import with_profile
from rules.magic.decks.brackets import cuts_to_reach, estimate_bracket
from rules.magic.decks.deck import Deck
from rules.magic.decks.formats import FORMATS
from rules.magic.decks.support import Support
from tests.support.commander import CHANGERS, DOOMED, EARLY, KRENKO, LATE, build, expert, krenko, lore, pool
from tests.support.decklists import card


def cards(*names):
    return [pool()[name] for name in names]


@pytest.mark.parametrize(
    ("names", "bracket"),
    [
        (["Sol Ring", EARLY[0]], 1),
        (["Goblin Clockwinder"], 2),
        (CHANGERS[:3], 3),
        (LATE, 3),
        (CHANGERS[:4], 4),
        (EARLY, 4),
        (["Goblin Wrecker"], 4),
    ],
)
def test_a_list_shows_its_lowest_bracket(names, bracket):
    assert estimate_bracket(cards(*names), lore()).bracket == bracket


def test_the_cuts_for_a_lower_bracket_are_few():
    held = cards(KRENKO, "Sol Ring", *CHANGERS[:4], *{*EARLY, *LATE})
    assert {card.name for card in cuts_to_reach(held, lore(), 2)} == {*CHANGERS[:4], "Goblin Tinder"}
    assert len(cuts_to_reach(held, lore(), 3)) == 2


def test_the_wrong_lands_fail():
    deck = build("Tatyova, Benthic Druid").deck
    spells = {card.name: 1 for card in deck.spells(pool())}
    verdict = expert().judge(deck.but(cards={**spells, "Forest": 99 - len(spells)}))
    assert (verdict.legal, verdict.passes(0.7)) == (True, False)
    assert "blue" in verdict.issues[0]


def test_a_deck_without_ramp_is_told_so():
    ramp = [card.name for card in krenko().spells(pool()) if "ramp" in card.roles]
    kept = {name: count for name, count in krenko().cards.items() if name not in ramp}
    verdict = expert().judge(krenko().but(cards=kept))
    assert any("ramp" in line for line in verdict.suggestions)
    assert verdict.scores["consistency"] < expert().judge(krenko()).scores["consistency"]


def test_a_payoff_with_nothing_to_feed_it_is_named():
    deck = build("Talrand, Sky Summoner").deck
    verdict = expert().judge(deck.but(cards={**deck.cards, "Ajani's Pridemate": 1}))
    assert any("Pridemate" in line and "needs cards that feed Lifegain" in line for line in verdict.issues)


@pytest.mark.parametrize("commanders", [(), (KRENKO,), ("No Such Card",)])
def test_a_deck_with_no_spells_is_judged_without_a_crash(commanders):
    deck = Deck(format="commander", commanders=commanders, cards={"Mountain": 99})
    assert not expert().judge(deck).passes(0.7)


def test_what_would_break_a_decks_bracket_is_worth_nothing_to_it():
    changer = pool()[CHANGERS[0]]
    assert expert().appraise(krenko(2)).worth(changer) == 0
    assert expert().appraise(krenko(4)).worth(changer) > 0.5


def test_a_pod_is_levelled_by_toning_down_the_strongest():
    library, decks = expert().library, [krenko(4), krenko(1), krenko(1)]
    powers = [power_of(library, deck) for deck in decks]
    assert common_ground(powers[1:]) is None
    ground = common_ground(powers)
    levelling = level(library, decks[0], powers[0], ground)
    assert levelling.down
    assert levelling.after.level < powers[0].level
    assert levelling.after.estimate.bracket <= ground.bracket < powers[0].estimate.bracket
    assert all(
        out.name in decks[0].cards and into.name not in decks[0].cards for out, into in levelling.swaps
    )


def test_a_commander_that_loses_the_game_is_named_and_scored_down():
    built = build(DOOMED)
    verdict = expert().judge(built.deck)
    assert "Safe Altar" in built.deck.cards
    assert built.unmet[0] == verdict.issues[0]
    assert verdict.issues[0].endswith("loses you the game. It needs Safe Altar first.")
    assert verdict.scores["consistency"] < 0.75


def test_a_lone_cascade_among_singletons_is_no_clash():
    cascade = card("Rush", "Sorcery", "{3}{R}", keywords=("Cascade",))
    main = {with_profile(cascade): 1, pool()["Counterspell"]: 1}
    assert Support(main, FORMATS["modern"]).clash(pool()["Counterspell"])
    assert not Support(main, FORMATS["commander"], cards(KRENKO)).clash(pool()["Counterspell"])


def test_brackets_can_be_imported_alone():
    code = "import sys, rules.magic.decks.brackets; assert 'rules.magic.building' not in sys.modules"
    subprocess.run([sys.executable, "-c", code], check=True)


def test_a_deck_that_seldom_has_its_mana_in_time_loses_curve_and_is_told():
    deck = krenko()
    dear = sorted((c for c in pool().values() if c.identity in ("", "R")), key=lambda c: -c.mana_value)[:71]
    slow = expert().judge(deck.but(cards={**{card.name: 1 for card in dear}, "Mountain": 28}))
    assert slow.scores["mana_curve"] < expert().judge(deck).scores["mana_curve"] - 0.1
    assert any("by the turn of its cost" in issue for issue in slow.issues)


def test_a_commander_clashes_with_the_spells_that_it_forbids():
    codex = with_profile(
        card("Codex", "Legendary Artifact Creature", "{3}", text="You can't cast permanent spells.")
    )
    support = Support({}, FORMATS["commander"], [codex])
    assert support.clash(pool()[KRENKO]).posers == (codex,)
    assert (support.clash(pool()["Counterspell"]), support.clash(codex)) == (None, None)
