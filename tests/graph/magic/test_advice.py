"""Building with a scripted model, through the real openai client."""

import pytest

from bot.app import open_engine
from bot.plain import as_text
from graph.magic.requests import BuildDeck
from tests.support.model import calls, says
from tests.support.talk import Talk

BURN = BuildDeck(format="standard", colours="R", archetype="aggro", avoid=("Shock",), tries=1)
NO_SWAPS = says({"swaps": []})


@pytest.fixture
async def advised(settings, model):
    async with open_engine(settings.model_copy(update={"openai_base_url": model.url})) as engine:
        yield Talk(engine)


@pytest.fixture
async def alone(talk):
    return (await talk.ask(BURN)).facts.deck


def key_cards(cards):
    return says({"plan": "Burn them out.", "cards": [{"name": n, "copies": c} for n, c in cards.items()]})


async def test_the_model_calls_the_tools_and_the_solver_completes_its_cards(advised, model, alone):
    small = {"format": "standard", "cards": [{"name": "shock", "copies": 9}], "commanders": []}
    spell = next(card for card in alone.cards if card.quantity == 4 and card.name != "Mountain")
    tools = [
        calls("search_cards", {"query": "burn"}),
        calls("validate_deck", small),
        calls("score_deck", small),
    ]
    model.script = [*tools, says("Done."), key_cards({spell.name: 10**15}), NO_SWAPS]
    reply = await advised.ask(BURN)
    found, faults, scores = (m["content"] for m in model.requests[3]["messages"] if m["role"] == "tool")
    assert ("damage" in found, "Shock" in faults, "synergy" in scores) == (True, True, True)
    assert "Standard" in model.requests[0]["messages"][0]["content"]
    assert "Burn them out." in reply.text
    assert spell in reply.facts.deck.cards
    assert reply.facts.deck.scores["overall"] >= alone.scores["overall"]


async def test_invented_illegal_and_unwanted_cards_change_nothing(advised, model, alone):
    picks = {"Inferno of Endless Winning": 4, "Sol Ring": 4, "Shock": 4, "Llanowar Elves": 4, "Mountain": 60}
    model.script = [says("Done."), key_cards(picks), NO_SWAPS]
    reply = await advised.ask(BURN)
    assert reply.facts.deck == alone
    assert "Burn them out." not in reply.text


async def test_only_swaps_that_could_be_made_are_suggested(advised, model, alone):
    held = {card.name for card in alone.cards}
    spare = next(name for name in ("Shivan Dragon", "Etali, Primal Storm") if name not in held)
    swaps = [("Mountain", "Made-up Card of Doom"), ("Plains", spare), ("mountain", spare.lower())]
    model.script = [
        says("Done."),
        key_cards({}),
        says({"swaps": [{"cut": c, "add": a, "why": "Big."} for c, a in swaps]}),
    ]
    shown = as_text(await advised.ask(BURN))
    assert shown.count("would swap") == shown.count(f"would swap Mountain for {spare}") == 1


async def test_a_failing_model_gives_the_same_deck_and_a_note(advised, model, alone):
    model.script = [429]
    reply = await advised.ask(BURN)
    assert (reply.facts.deck, len(model.requests)) == (alone, 1)
    assert any("went on without it" in note for note in reply.notes)
