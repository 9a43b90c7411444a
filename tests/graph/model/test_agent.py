"""The model as an agent over typed requests, through the real openai client."""

import json
from dataclasses import replace

import pytest

from bot.games import part
from graph.model.adviser import CHARACTERS_A_TOKEN, REQUEST_TOKENS, REQUEST_TOOL_CALLS
from graph.model.prompt import system_for, tools_for
from graph.requests import Message
from tests.support.homes import settings_for
from tests.support.model import calls, calls_each, says
from tests.support.toy import TOY, Change, toy_engine

VAGUE = "write the word apple if it rains"
HISTORY = calls("saved_work", {"action": "history", "kind": "note"})


@pytest.fixture
async def engine(model, tmp_path):
    limits = {"openai_timeout_seconds": 3, "daily_tokens_per_server": 60_000, "daily_tokens": 100_000}
    settings = settings_for(tmp_path, (), openai_base_url=model.url, openai_api_key="sk-secret", **limits)
    async with toy_engine(settings) as engine:
        yield engine


@pytest.fixture
async def talk(talk):
    await talk.say("make Plan")
    return talk


def told(model):
    return [message["content"] for message in model.requests[-1]["messages"] if message["role"] == "tool"]


async def note(talk):
    return (await talk.say("show my note")).text


async def test_what_the_grammar_wholly_reads_costs_no_call(talk, model):
    assert (await talk.say("write the word apple")).text == "apple"
    assert model.requests == []


async def test_an_order_among_much_talk_is_read_by_the_model(talk, model):
    model.script = [calls("change_note", {"text": "pear"})]
    reply = await talk.say("My brother came over last night and we had a long chat. Write the word apple")
    assert (reply.text, len(model.requests)) == ("pear", 1)


async def test_a_change_ends_the_turn_and_shows_its_own_reply_with_undo(talk, model):
    model.script = [calls("change_note", {"text": "manzana"})]
    reply = await talk.say("escribe manzana si llueve")
    assert (reply.text, reply.intent, len(model.requests)) == ("manzana", "modify_deck", 1)
    assert (await talk.press(reply, "Undo")).text.endswith("try 1 of 1")


async def test_it_looks_and_then_acts_in_several_steps(talk, model):
    model.script = [HISTORY, calls_each(("make_note", {"name": "Other"}), ("change_note", {"text": "b"}))]
    reply = await talk.say(VAGUE)
    assert "Version 1" in told(model)[0]
    assert (reply.title, await note(talk)) == ("Other", "b")
    assert "History" not in reply.text


async def test_an_answer_shows_the_last_look_up_and_changes_nothing(talk, model):
    model.script = [HISTORY, says("It has one version.")]
    reply = await talk.say(VAGUE)
    assert (reply.text.splitlines()[0], reply.title) == ("It has one version.", "History of Plan")
    assert await note(talk) == "try 1 of 1"


@pytest.mark.parametrize(
    ("call", "fault"),
    [
        (("change_note", {"text": "a", "colour": "red"}), "no field called colour"),
        (("change_note", {"text": "a", "ref": {"id": "x"}}), "no field called id"),
        (
            ("saved_work", {"action": "delete", "kind": "note", "confirmed": True}),
            "called confirmed",
        ),
        (("change_note", {"text": "a", "ref": {"name": "Zorblax"}}), "Zorblax"),
        (("launch", {}), "no such tool"),
    ],
)
async def test_a_bad_call_does_nothing_and_the_model_is_told_why(talk, model, call, fault):
    model.script = [calls(*call), says("I couldn't.")]
    reply = await talk.say(VAGUE)
    assert fault in told(model)[0]
    assert fault in reply.problems[0]
    assert await note(talk) == "try 1 of 1"


async def test_a_plan_with_one_bad_call_is_not_begun(talk, model):
    model.script = [calls_each(("change_note", {"text": "a"}), ("launch", {})), says("No.")]
    await talk.say(VAGUE)
    assert await note(talk) == "try 1 of 1"


@pytest.mark.parametrize("action", ["delete", "share"])
async def test_deleting_and_sharing_need_the_players_tap(talk, model, action):
    model.script = [calls("saved_work", {"action": action, "kind": "note"})]
    assert (await talk.say(VAGUE)).question.choices[0].label.startswith("Yes")
    await talk.say("no")
    assert await note(talk) == "try 1 of 1"


async def test_a_change_to_what_is_anothers_needs_a_tap(engine, talk, model):
    engine.games = {"toy": replace(TOY, affects_others=lambda request, turn: True)}
    model.script = [calls("change_note", {"text": "theirs"})]
    assert (await talk.say(VAGUE)).question.choices[0].label == "Yes, change it to theirs"
    assert (await talk.say("yes")).text == "theirs"


async def test_a_commands_own_fields_win_over_the_model(talk, model):
    model.script = [calls("change_note", {"text": "the model's"})]
    assert (await talk.ask(Message(text=VAGUE, within=Change(text="the command's")))).text == "the command's"


async def test_it_is_shown_the_last_turns_and_the_same_prompt_each_time(talk, model):
    model.script = [says("Hm.")]
    other = talk.but(user="bob", server="elsewhere")
    await other.say("make Plan")
    await talk.say(VAGUE)
    await other.say(VAGUE)
    assert model.requests[0] == model.requests[1]
    assert [message["content"] for message in model.requests[0]["messages"]][1] == "make Plan"


@pytest.mark.parametrize(
    ("script", "why"),
    [
        ([3.5], "took too long"),
        ([429], "rate limit"),
        ([401], "refused the key"),
        ([500], "an error"),
        ([says(None, refusal="No.")], "declined"),
        ([says("It is", "length")], "cut off"),
        ([{"choices": []}], "wrong form"),
        ([calls("change_note", "{oops")], "wrong form"),
        ([HISTORY], "kept calling tools"),
        ([says("")], "said nothing"),
        ([HISTORY | {"usage": says("", tokens=REQUEST_TOKENS)["usage"]}], "too many tokens"),
    ],
)
async def test_each_failure_falls_back_to_the_question_with_a_note(talk, model, caplog, script, why):
    model.script = list(script)
    reply = await talk.say(VAGUE)
    assert reply.question.choices[0].label == "Yes, change it to apple"
    assert [why in note for note in reply.notes] == [True]
    assert len(model.requests) <= REQUEST_TOOL_CALLS + 2
    assert "sk-secret" not in caplog.text


async def test_each_server_and_the_whole_bot_have_a_daily_allowance(talk, model):
    model.script = [says("Hm.", tokens=30_000)]
    replies = [await talk.but(server=server).say(VAGUE) for server in "aaabbc"]
    refused = [any("allowance" in note for note in reply.notes) for reply in replies]
    assert refused == [False, False, True, False, False, True]
    assert len(model.requests) == 4


@pytest.mark.parametrize("name", ["magic", "league", "saga"])
def test_a_games_tools_and_system_prompt_fit_in_5000_tokens(name):
    every = {each: part("graph", each, "game").GAME for each in ("magic", "league", "saga")}
    game, games = every[name], {game.name: game for game in every.values()}
    sent = json.dumps([system_for(game), tools_for(game, games)], separators=(",", ":"), ensure_ascii=False)
    assert len(sent) / CHARACTERS_A_TOKEN <= 5_000
    assert all(tool["function"]["description"] for tool in tools_for(game, games))
