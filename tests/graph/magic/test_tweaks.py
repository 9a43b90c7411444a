import pytest

from tests.support.izzet import MAIN, asked, with_deck
from tests.support.talk import main_of


@pytest.fixture
async def player(talk):
    return await with_deck(talk)


ORDERS = {
    "-2 opt +2 consider": {"Opt": -2, "Consider": 2},
    "Could you swpa the shocks for burst lightning?": {"Shock": -4, "Burst Lightning": 4},
    "cut negate, and dont cut counterspell": {"Negate": -2},
    "out: 2 negate\nin: 2 mana leak": {"Negate": -2, "Mana Leak": 2},
    "need the 4th bolt": {"Lightning Bolt": 1},
    "add 2 consider, no wait, 3": {"Consider": 3},
    "swap the negates for mana leak, or rather spell pierce": {"Negate": -2, "Spell Pierce": 2},
    "Negate is to give way to Mana Leak": {"Negate": -2, "Mana Leak": 2},
    "I bought two Spell Pierce. Cut the Negates and run them.": {"Negate": -2, "Spell Pierce": 2},
    "Negate never did anything. Let's try Spell Pierce instead.": {"Negate": -2, "Spell Pierce": 2},
    "axe everything 6+ mana except shivan dragon": {"Tolarian Terror": -2},
    "2 spell pierce in the side": {"Spell Pierce (side)": 2},
    "move the negates to the board": {"Negate": -2, "Negate (side)": 2},
}


async def test_orders_change_what_they_name_and_undo_restores_it(player):
    for text, changes in ORDERS.items():
        reply = await player.say(text)
        assert (reply.intent, asked(reply)) == ("modify_deck", changes), text
        assert (reply.facts.deck.legal, sum(main_of(reply).values())) == (True, 60), text
        assert main_of(await player.say("nah go back")) == MAIN, text


async def test_upkeep_is_shown_apart_with_its_reasons(player):
    reply = await player.say("add 2 consider")
    upkeep = [change for change in reply.facts.changes if not change.asked]
    assert sum(change.change for change in upkeep) == -2
    assert all(change.reason for change in upkeep)
    assert [section.title for section in reply.sections] == [
        "As you asked",
        "To keep it legal and whole",
        "Scores",
    ]


async def test_a_count_of_lands_is_a_total(player):
    reply = await player.say("20 lands")
    assert sum(asked(reply).values()) == -2
    assert set(asked(reply)) <= {"Island", "Mountain"}


async def test_copies_are_capped_and_illegal_or_unknown_cards_refused(player):
    capped = await player.say("add 8 bolts")
    assert (asked(capped), "4 copies" in capped.problems[0]) == ({"Lightning Bolt": 1}, True)
    for text, why in {"add brainstorm": "not legal in Modern", "add 2 flurbleworp": "no card called"}.items():
        refused = await player.say(text)
        assert (refused.facts.changes, why in refused.problems[0]) == ((), True)


async def test_an_ambiguous_name_gets_a_picker(player):
    reply = await player.say("add 2 archmage")
    assert "Archmage of Runes" in [choice.label for choice in reply.question.choices]
    assert asked(await player.say("of runes")) == {"Archmage of Runes": 2}


async def test_pronouns_and_places_point_at_the_last_reply(player):
    await player.say("add 2 consider")
    assert asked(await player.say("hmm, make that 3 of those")) == {"Consider": 1}
    await player.say("why is negate in here?")
    assert asked(await player.say("ew take it out")) == {"Negate": -2}
    second = (await player.say("what should I cut?")).listed[1]
    assert list(asked(await player.say("cut the second one"))) == [second]


async def test_a_lock_holds_until_it_is_lifted(player):
    await player.say("whatever you do, do not cut Shivan Dragon")
    assert "locked" in (await player.say("cut shivan dragon")).problems[0]
    await player.say("unlock shivan dragon")
    assert asked(await player.say("cut shivan dragon")) == {"Shivan Dragon": -1}


async def test_an_undo_and_a_change_in_one_message(player):
    await player.say("swap opt for consider")
    cards = main_of(await player.say("undo that and swap negate for mana leak"))
    assert (cards["Opt"], cards["Mana Leak"], "Consider" in cards) == (4, 2, False)


@pytest.mark.parametrize(
    ("text", "changes"),
    [
        ("take teh Lava Spikes and put in 4 Consider", {"Lava Spike": -4, "Consider": 4}),
        ("My sideboard is thin. Add 2 Spell Pierce.", {"Spell Pierce (side)": 2}),
        ("I found a Spell Pierce in a shoebox. Cut one Negate.", {"Negate": -1, "Spell Pierce": 1}),
    ],
)
async def test_what_the_deck_or_a_remark_makes_doubtful_is_offered_first(player, text, changes):
    assert (await player.say(text)).facts.changes == ()
    assert asked(await player.say("1")) == changes


async def test_a_limit_on_changes_is_read_from_the_words(player):
    reply = await player.say("make it stronger, max 2 changes")
    assert 0 < sum(change.change for change in reply.facts.changes if change.change > 0) <= 2


async def test_a_word_that_has_no_place_is_asked_about_before_anything_changes(player):
    reply = await player.say("cut negate zorply")
    assert (reply.facts.changes, "“zorply”" in reply.question.text) == ((), True)
    assert [choice.label for choice in reply.question.choices] == ["Yes, cut Negate", "No"]
    assert asked(await player.say("yeah do it")) == {"Negate": -2}


async def test_versions_are_compared(player):
    await player.say("swap opt for consider")
    reply = await player.say("what changed since version 1?")
    assert [section.lines for section in reply.sections[:2]] == [("4 Opt",), ("4 Consider",)]


async def test_going_back_to_a_version_counts_from_the_first_and_can_be_undone(player):
    second = main_of(await player.say("swap opt for consider"))
    await player.say("swap shock for burst lightning")
    last = main_of(await player.say("cut negate"))
    assert main_of(await player.say("go back to version 1")) == MAIN
    assert main_of(await player.say("undo")) == last
    assert main_of(await player.say("revert to version 2")) == second
    assert "Name an earlier one" in (await player.say("go back to version 99")).problems[0]
