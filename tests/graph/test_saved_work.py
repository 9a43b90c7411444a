"""Which work a request is about, and what a conversation remembers."""

import pytest

from graph.memory import Memory
from graph.reply import Reply
from graph.requests import Message, Ref
from graph.saved_work import Deletion, SavedWork
from tests.support.notes import new_note
from tests.support.toy import Change, Echo, Make, toy_engine


@pytest.fixture
def games():
    return ()


@pytest.fixture
async def engine(settings):
    async with toy_engine(settings) as engine:
        yield engine


def asking(action, name=None, **fields):
    return SavedWork(action=action, kind="note", ref=Ref(name=name), **fields)


def memory_of(talk):
    """As the next turn would recall it."""
    thread = {"configurable": {"thread_id": "league/general/alice"}}
    with talk.engine.store.conversations.checkpointer() as saver:
        return Memory.recalled(saver.get(thread)["channel_values"]["memory"])


async def test_a_reply_to_deleted_work_changes_no_other(talk):
    await talk.ask(Make(name="Kept"))
    gone = await talk.ask(Make(name="Gone"))
    await talk.ask(Deletion(kind="note", confirmed=True))
    assert "deleted" in (await talk.ask(Message(text="change a", about=gone.subject))).problems[0]
    question = (await talk.ask(Change(text="b"))).question
    assert ("deleted" in question.text, [choice.label for choice in question.choices]) == (True, ["Kept"])
    assert (await talk.ask(asking("open"))).text == "try 1 of 1"


async def test_looking_at_anothers_work_leaves_ones_own_current(talk):
    await talk.ask(Make(name="Mine"))
    theirs = (await talk.but(user="bob").ask(Make(name="Theirs"))).subject
    assert (await talk.ask(SavedWork(kind="note", ref=Ref(id=theirs.id)))).title == "Theirs"
    assert (await talk.ask(Message(text="show this note", about=theirs))).title == "Theirs"
    assert (await talk.ask(Change(text="a"))).title == "Mine"


async def test_a_question_about_a_message_replied_to_is_answered_for_that_message(talk):
    await talk.ask(Make(name="Mine"))
    theirs = (await talk.but(user="bob").ask(Make(name="Theirs"))).subject
    assert (await talk.ask(Message(text="write the word this if it rains", about=theirs))).question
    assert (await talk.say("yes")).title == "Theirs"


async def test_works_of_one_name_are_told_apart(talk):
    for text in ("older", "newer"):
        await talk.ask(Make(name="W" * 80))
        await talk.ask(Change(text=text))
    listing = await talk.ask(asking("list"))
    labels = [line.lead for line in listing.sections[0].lines]
    assert [option.label for option in listing.controls[0].options] == labels
    assert [label.split()[1] for label in labels] == ["#2", "#1"]
    assert max(map(len, labels)) <= 80
    assert [c.label for c in (await talk.ask(asking("delete", "W" * 80))).question.choices] == labels
    assert labels[1] in (await talk.say(labels[1])).question.text
    await talk.say("no")
    for name in (labels[1], f"{'W' * 80} #1"):
        assert (await talk.ask(asking("open", name))).text == "older"


async def test_the_oldest_of_many_works_is_listed_and_found(talk):
    with talk.engine.store.atomic():
        for number in range(502):
            new_note(talk.engine.store, name=f"Plan {number}" if number else "Oldest")
    assert (await talk.ask(asking("list", page=50))).sections[0].lines[-1].lead == "Oldest"
    assert (await talk.ask(asking("open", "oldest"))).title == "Oldest"


async def test_only_the_answer_to_the_question_deletes(talk):
    await talk.ask(Make())
    assert (await talk.ask(asking("delete"))).question
    assert (Deletion.tool, "confirmed" in SavedWork.model_fields) == ("", False)
    assert not (await talk.ask(asking("open"))).failed


async def test_work_made_in_a_dm_is_private_in_a_server_until_shared(talk):
    made = (await talk.but(server="").ask(Make(name="Secret"))).subject
    aloud, bob = talk.but(overheard=True), talk.but(user="bob")
    assert not (await aloud.ask(Make(name="Open"))).private
    assert not (await aloud.ask(asking("open", "Open"))).private
    assert (await aloud.ask(asking("list"))).private
    assert (await aloud.ask(Echo(reply=Reply(then=asking("open", "Secret"))))).private
    assert not (await aloud.ask(asking("share", "Secret"))).private
    assert (await aloud.ask(Change(text="later"))).private
    assert (await bob.ask(SavedWork(kind="note", ref=Ref(id=made.id)))).text == "try 1 of 1"


def test_a_private_reply_stays_private_whatever_follows():
    assert Reply(text="a", private=True).followed_by(Reply(text="b")).private


async def test_the_last_turns_are_remembered_and_private_ones_stay_out_of_public(talk):
    await talk.but(server="").ask(Make(name="Secret"))
    aloud = talk.but(overheard=True)
    for text in ("hello", "make A", "change " + "b" * 900, "open Secret", "make C"):
        before = (memory_of(talk)) if text == "make C" else None
        await aloud.say(text)
    assert before.turns[-1].reply.startswith("Secret")
    memory = memory_of(talk)
    assert [turn.said[:8] for turn in memory.turns] == ["hello", "make A", "change b", "make C"]
    assert max(len(turn.said + turn.reply) for turn in memory.turns) <= 800
    assert memory.last == Make(name="C")


async def test_the_next_page_is_remembered_until_the_last(talk):
    for number in range(11):
        new_note(talk.engine.store, name=f"Plan {number}")
    await talk.ask(asking("list"))
    await talk.say("help")
    last_page = await talk.ask((memory_of(talk)).next_page)
    assert [line.lead for line in last_page.sections[0].lines] == ["Plan 0"]
    assert (memory_of(talk)).next_page is None
