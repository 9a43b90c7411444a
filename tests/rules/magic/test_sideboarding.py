import pytest

from rules.magic.building.constructed import ConstructedExpert
from rules.magic.decks.deck import Deck
from rules.magic.decks.formats import FORMATS
from rules.magic.sideboarding.opponents import Rival, opposition_in
from rules.magic.sideboarding.plan import Planner
from rules.magic.sideboarding.targets import can_hit
from tests.support.decklists import profiled_card
from tests.support.tournaments import BURN, CONTROL, ELVES, SIDEBOARDS, metagame_of, priced_pool

POOL = priced_pool()
WIZARD = profiled_card("Wizard", "", "Creature — Wizard", "{1}{U}", power="1", toughness="3")
ENGINE = profiled_card("Engine", "", "Artifact", "{6}")
DISPUTE = "This spell costs {2} less to cast if it targets a blue spell.\nCounter target spell."


@pytest.mark.parametrize(
    ("text", "hits"),
    [
        ("Counter target spell.", [True, True]),
        (DISPUTE, [True, False]),
        ("Counter target noncreature spell.", [False, True]),
        ("Counter target colorless spell.", [False, True]),
        ("Counter target spell with mana value 4 or greater.", [False, True]),
        ("Answer deals 2 damage to target creature.", [False, False]),
        (
            "Choose one —\n• Answer deals 3 damage to target creature.\n• Destroy target artifact.",
            [True, True],
        ),
        ("Destroy target nonblue creature.", [False, False]),
    ],
)
def test_an_answer_hits_only_within_the_limits_in_its_text(text, hits):
    answer = profiled_card("Answer", text, "Instant")
    assert [can_hit(answer, target) for target in (WIZARD, ENGINE)] == hits


def test_a_card_for_one_colour_has_no_use_against_a_deck_without_it():
    dispute = profiled_card("Dispute", DISPUTE, "Instant")
    assert [Rival("Them", "ramp", 0.1, {card: 20}).use(dispute) >= 1 for card in (WIZARD, ENGINE)] == [
        True,
        False,
    ]


@pytest.mark.parametrize(("main", "side"), [(BURN, "burn"), (ELVES, "elves"), (CONTROL, "control")])
def test_plans_are_even_and_spare_locked_cards_and_the_engine(main, side):
    metagame = metagame_of(POOL)
    field, locked = metagame.field("standard"), next(iter(main))
    deck = Deck(format="standard", cards=main, sideboard=SIDEBOARDS[side], locked=(locked,))
    planner = Planner.of(
        deck, POOL, ConstructedExpert(FORMATS["standard"], POOL, metagame).appraise(deck), field
    )
    plans = [planner.plan(rival) for rival in opposition_in(field).rivals.values()]
    assert any(plan.coming for plan in plans)
    for plan in plans:
        assert sum(move.copies for move in plan.coming) == sum(move.copies for move in plan.going)
        assert all(
            move.card.name != locked and (move.copies == 1 or not move.card.is_creature)
            for move in plan.going
        )


def test_a_wish_s_targets_stay_in_the_sideboard_and_the_plan_names_those_to_fetch():
    wish = profiled_card("Wish", "Put an artifact card you own from outside the game into your hand.")
    bomb = profiled_card("Bomb", "When Bomb enters, destroy all creatures.", "Artifact", "{4}")
    pool, metagame = {**POOL, "Wish": wish, "Bomb": bomb}, metagame_of(POOL)
    field = metagame.field("standard")
    deck = Deck(format="standard", cards=BURN | {"Wish": 2}, sideboard={"Bomb": 1})
    planner = Planner.of(
        deck, pool, ConstructedExpert(FORMATS["standard"], pool, metagame).appraise(deck), field
    )
    plans = [planner.plan(rival) for rival in opposition_in(field).rivals.values()]
    assert {plan.fetched for plan in plans} == {(bomb,), ()}
    assert not any(plan.coming for plan in plans)
