from collections import Counter

import pytest

from rules.magic.building.constructed import ConstructedExpert
from rules.magic.decks.deck import Deck
from rules.magic.decks.formats import FORMATS
from rules.magic.metagame import Metagame
from rules.magic.scoring.overall import FLOOR, Score, verdict_of
from tests.support.tournaments import BURN, CONTROL, ELVES, fours, metagame_of, priced_pool

PILE = fours(
    "Crash Through; Kindled Fury; Axgard Cavalry; Goblin Oriflamme; Impact Tremors; Seize the Spoils; "
    "Spitfire Lagac; Gleaming Barrier; Swiftfoot Boots",
    Mountain=24,
)


@pytest.fixture(scope="module")
def judge():
    expert = ConstructedExpert(FORMATS["standard"], priced_pool(), metagame_of(priced_pool()))
    return lambda cards: expert.judge(Deck(format="standard", cards=cards))


def changed(cards, changes):
    return dict(+Counter({name: cards.get(name, 0) + changes.get(name, 0) for name in cards | changes}))


@pytest.mark.parametrize("cards", [BURN, ELVES, CONTROL])
def test_tournament_decks_of_every_style_pass(judge, cards):
    assert judge(cards).passes(0.85)


@pytest.mark.parametrize(
    ("cards", "score", "words"),
    [
        (PILE, "synergy", "Replace"),
        (changed(BURN, {"Mountain": -20, "Island": 20}), "consistency", "No land makes red mana"),
        (changed(BURN, {"Mountain": 8, "Shock": -4, "Boltwave": -4}), "land_ratio", "Cut 8 lands"),
        (changed(ELVES, {"Forest": -8, "Bushwhack": 4, "Giant Growth": 4}), "land_ratio", "Add 8 lands"),
    ],
)
def test_a_spoiled_deck_fails_on_the_right_score_and_says_why(judge, cards, score, words):
    result = judge(cards)
    assert (result.legal, result.passes(0.7), result.scores[score] < FLOOR) == (True, False, True)
    assert words in " ".join(result.issues + result.suggestions)


def test_worse_cards_score_lower(judge):
    swaps = {"Hired Claw": -4, "Lightning Strike": -4, "Frenzied Goblin": 4, "Sure Strike": 4}
    assert judge(changed(BURN, swaps)).overall < judge(BURN).overall


def test_an_illegal_deck_never_passes(judge):
    result = judge(changed(BURN, {"Shock": 1}))
    assert (result.overall > 0.9, result.passes(0.7)) == (True, False)


@pytest.mark.parametrize("cards", [{}, {"Mountain": 60}, {"Shock": 4}, {"No Such Card": 60}])
def test_what_is_hardly_a_deck_is_still_judged(judge, cards):
    assert not judge(cards).passes(0.7)


def test_with_no_results_a_tribe_holds_a_deck_together_and_a_starved_card_is_named():
    judge = ConstructedExpert(FORMATS["standard"], priced_pool(), Metagame()).judge
    assert judge(Deck(format="standard", cards=ELVES)).passes(0.85)
    starved = judge(Deck(format="standard", cards=changed(CONTROL, {"Refute": -2, "Overrun": 2})))
    assert any(issue.startswith("Overrun does") for issue in starved.issues)


def test_the_four_scores_weigh_the_same_and_one_very_low_score_fails_a_deck():
    result = verdict_of(
        dict.fromkeys(("mana_curve", "land_ratio", "consistency"), Score(1)) | {"synergy": Score(0.2)}
    )
    assert (result.overall, result.passes(0.7)) == (0.8, False)


def test_a_playset_that_no_land_pays_for_fails_a_deck_and_is_named(judge):
    result = judge(changed(BURN, {"Shock": -4, "Llanowar Elves": 4}))
    assert (result.passes(0.7), result.issues[0]) == (False, "No land makes green mana for Llanowar Elves.")


def test_a_list_without_what_all_its_like_play_scores_lower_and_says_so(judge):
    swaps = {"Elvish Archdruid": -4, "Imperious Perfect": -4, "Scavenging Ooze": 4, "Mossborn Hydra": 4}
    result = judge(changed(ELVES, swaps))
    assert result.overall < judge(ELVES).overall
    assert any("Elvish Archdruid" in issue for issue in result.issues)


def test_a_sweeper_among_its_own_creatures_is_named_as_a_clash(judge):
    result = judge(changed(BURN, {"Shock": -2, "Pyroclasm": 2}))
    assert any(issue.startswith("Pyroclasm would hurt its own deck's") for issue in result.issues)


def test_a_plain_deck_of_weak_cards_that_all_work_passes(judge):
    spells = "Leonin Vanguard; Healer's Hawk; Savannah Lions; Prideful Parent; Vanguard Seraph; Serra Angel"
    verdict = judge(fours(f"{spells}; Pacifism; Banishing Light; Helpful Hunter", Plains=24))
    assert verdict.passes(0.7)
