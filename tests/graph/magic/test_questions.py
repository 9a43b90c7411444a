import pytest

from bot.plain import as_text
from tests.support.izzet import MAIN, asked, with_deck
from tests.support.talk import main_of


@pytest.fixture
async def player(talk):
    return await with_deck(talk)


ANSWERS = {
    "is it legal in standard?": "not legal in Standard",
    "how many lands does it have": "Lands in the main deck: 22.",
    "what's in the sideboard": "3 Abrade",
    "why is guttersnipe in here": "Guttersnipe: 3 in the main deck.",
    "what should i cut": "would miss least",
    "what would you add": "doesn't play",
    "should i cut opt?": "Nothing has changed yet.",
    "add bolt or add consider, which is better": "Nothing has changed yet.",
    "am i running too many lands?": "Its land count scores",
    "export as .dek": "(MTGO)",
    "how do i pilot this": "built on",
    "how much $$ is it": "no prices",
    "on the play, what are my odds of 3 lands by t3?": "%",
}
SMALL_TALK = (
    "I'll opt out of tonight's game",
    "my friend said to cut negate but he's wrong",
    "I cut Shock from all my decks",
    "if I ever get a fourth bolt I'll add it",
    "no lands again, typical",
    "i need more food",
    "thanks, it plays way better",
    "much better, thanks",
    "leave it alone, its great as it is ty",
)


async def test_questions_are_answered_and_change_nothing(player):
    for text, answer in ANSWERS.items():
        reply = await player.say(text)
        assert (reply.intent, answer in as_text(reply)) == ("deck_question", True), text
    assert main_of(await player.say("show my deck")) == MAIN


async def test_small_talk_and_searches_change_nothing(player):
    for text in (*SMALL_TALK, "ramp for mono green", "removal in red", "counterspells under $1"):
        assert (await player.say(text)).facts.changes == (), text
    assert main_of(await player.say("show my deck")) == MAIN


async def test_a_search_is_not_taken_for_a_budget_or_an_order(player):
    for text in (
        "red instants under $1",
        "izzet cards under $3",
        "two mana rocks",
        "what's banned in commander",
    ):
        assert (await player.say(text)).intent == "search_cards", text


async def test_a_price_in_passing_sets_no_budget(player):
    for text in ("not bad for $50", "modern staples under $5"):
        assert (await player.say(text)).intent != "modify_deck", text


async def test_the_previous_deck_is_another_deck_and_not_a_version(player):
    await player.say("build a standard green deck")
    assert (await player.say("compare it with my previous deck")).title.startswith("Izzet → ")


async def test_advice_is_taken_by_its_button_or_a_yes_but_not_by_thanks(player):
    advice = await player.say("what if I swapped opt for consider?")
    assert (await player.say("ok thanks")).intent == "other"
    assert (await player.say("do it")).facts.changes == ()
    assert asked(await player.press(advice, "Make this change")) == {"Opt": -4, "Consider": 4}
    await player.say("should I cut negate?")
    assert asked(await player.say("yes, do it")) == {"Negate": -2}
