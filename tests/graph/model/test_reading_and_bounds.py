from dataclasses import replace

import pytest
from langchain_core.tools import tool

from graph.model.adviser import REQUEST_TOKENS, REQUEST_TOOL_CALLS
from tests.support.homes import settings_for
from tests.support.model import calls, says
from tests.support.toy import TOY, toy_engine

QUESTION = says({"kind": "question", "instruction": ""})


@tool
def double(number: int) -> str:
    """Double a number."""
    return str(2 * number)


@pytest.fixture
async def engine(model, tmp_path):
    limits = {"openai_timeout_seconds": 3, "daily_tokens_per_server": 60_000, "daily_tokens": 100_000}
    async with toy_engine(
        settings_for(tmp_path, (), openai_base_url=model.url, openai_api_key="sk-secret", **limits)
    ) as engine:
        engine.games = {"toy": replace(TOY, tools=lambda turn: [double])}
        yield engine


def restated(instruction, **more):
    return says({"kind": "request", "instruction": instruction}, **more)


async def test_what_the_grammar_knows_costs_no_call(talk, model):
    assert (await talk.say("make Plan")).title == "Plan"
    assert model.requests == []


async def test_the_model_restates_and_the_grammar_reads(talk, model):
    model.script = [restated("make Fancy")]
    reply = await talk.say("conjure me something fancy")
    assert (reply.title, reply.notes) == ("Fancy", ("I read that as “make Fancy”.",))
    assert model.requests[0]["response_format"]["json_schema"]["strict"]


async def test_the_models_word_alone_changes_nothing(talk, model):
    await talk.say("make")
    model.script = [restated("change everything")]
    assert (await talk.say("gg")).question
    assert (await talk.say("show my note")).text == "try 1 of 1"
    assert (await talk.say("maybe everything")).text == "everything"  # here the grammar agreed


async def test_an_open_question_is_answered_with_tools(talk, model):
    model.script = [
        QUESTION,
        calls("double", {"number": "many"}),
        calls("double", {"number": 21}),
        says("It is 42."),
    ]
    assert (await talk.say("what is twice 21?")).text == "It is 42."
    assert [m["content"] for m in model.requests[-1]["messages"] if m["role"] == "tool"][-1] == "42"


@pytest.mark.parametrize(
    ("script", "why"),
    [
        ([3.5], "took too long"),
        ([429], "rate limit"),
        ([401], "refused the key"),
        ([500], "an error"),
        ([says(None, refusal="No.")], "declined"),
        ([says('{"kind": "req', "length")], "cut off"),
        ([says("Sure! Here you go")], "wrong form"),
        ([says({"kind": "dance"})], "wrong form"),
        ([{"choices": []}], "wrong form"),
        ([QUESTION, calls("launch", {})], "doesn't exist"),
        ([QUESTION, calls("double", "{oops")], "wrong form"),
        ([QUESTION, calls("double", {"number": 1})], "kept calling tools"),
        ([QUESTION, says("")], "said nothing"),
        ([says({"kind": "question", "instruction": ""}, tokens=REQUEST_TOKENS)], "too many tokens"),
    ],
)
async def test_each_failure_falls_back_with_a_note(talk, model, caplog, script, why):
    model.script = list(script)
    reply = await talk.say("hmm what now")
    assert not reply.failed
    assert [why in note for note in reply.notes] == [True]
    assert len(model.requests) <= REQUEST_TOOL_CALLS + 2
    assert "sk-secret" not in caplog.text


async def test_each_server_and_the_whole_bot_have_a_daily_allowance(talk, model):
    model.script = [says({"kind": "small_talk", "instruction": ""}, tokens=30_000)]
    servers = ["a", "a", "a", "b", "b", "c"]
    refused = [
        any("allowance" in note for note in (await talk.but(server=s).say("hi there")).notes) for s in servers
    ]
    assert refused == [False, False, True, False, False, True]
    assert len(model.requests) == 4
