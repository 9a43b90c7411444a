"""The guard on how Magic's messages are read, judged by the saved decks and the replies."""

from random import Random

import pytest

from benchmarks.magic.conversation import miss, played
from benchmarks.magic.messages.cases import batch
from bot.app import open_engine
from graph.language.reader import read
from graph.magic.language.lexicon import GRAMMAR
from graph.magic.requests import BuildDeck, TweakDeck
from graph.requests import Message
from tests.support.izzet import MAIN, asked, with_deck
from tests.support.talk import main_of

WORDS = [*sorted(GRAMMAR.words), *["shock", "opt", "consider", "lands", "2", "$5", ",", "[[x]]", "-"] * 60]
WISHES = {
    "standard boros aggro, if you would": {"format": "standard", "colours": "WR", "archetype": "aggro"},
    "edh with krenko mob boss, under 50 dollars": {
        "format": "commander", "commanders": ("Krenko, Mob Boss",), "budget": 50,
    },
    "smth w goblins, edh, bracket 2, no infinites": {
        "format": "commander", "theme": "Goblin", "bracket": 2, "no_combos": True,
    },
    "red white, no wait, red black. modren": {"format": "modern", "colours": "BR"},
    "pioneer, 22 lands, 4 llanowar elves, without shock": {
        "format": "pioneer", "lands": 22, "include": {"Llanowar Elves": 4}, "avoid": ("Shock",),
    },
    "build a green pioneer deck. 4 llanowar elves obviously": {
        "format": "pioneer", "colours": "G", "include": {"Llanowar Elves": 4},
    },
    "My aunt won by gaining life. I want to try that in a white Modern deck": {
        "format": "modern", "colours": "W", "theme": "lifegain",
    },
    "build a green pioneer deck. Llanowar Elves x4.": {
        "format": "pioneer", "colours": "G", "include": {"Llanowar Elves": 4},
    },
    "build a red pioneer deck. I can't get Shock anywhere": {
        "format": "pioneer", "colours": "R", "avoid": ("Shock",),
    },
    "build a historic deck": {"other_format": "Historic"},
    "edh bracket 2 $1,200": {"format": "commander", "bracket": 2, "budget": 1200},
    "a commander deck with Zorblax Prime": {"format": "commander", "commanders": ("Zorblax Prime",)},
    "build a green deck, threshold 0.8, 5 tries": {"colours": "G", "threshold": 0.8, "tries": 5},
}  # fmt: skip
SWAPS = {
    "swap opt for consider and negate for cancel": {"Opt": -4, "Consider": 4, "Negate": -2, "Cancel": 2},
    "swap consider for opt": {"Opt": -4, "Consider": 4},
    "cut negate, and add 2 consider over islands": {"Negate": -2, "Consider": 2, "Island": -2},
    "take opt out of the deck": {"Opt": -4},
    "get rid of all the counterspells": {"Counterspell": -3, "Negate": -2},
    "stick the negates in the side": {"Negate": -2, "Negate (side)": 2},
    "don't swap opt for consider": {},
    "don't take opt out, cut negate": {"Negate": -2},
    "not swap Opt for Consider": {},
    "change 2 opt on 2 consider": {"Opt": -2, "Consider": 2},
    "I only own three Opt. Make up the difference with Consider": {"Opt": -1, "Consider": 1},
    "Sideboard only:\nadd 2 Consider\nThe main deck stays as is": {"Consider (side)": 2},
    "cut the socks": {"Shock": -4},
    "I lost my Negates on the bus. Add 2 Consider": {"Negate": -2, "Consider": 2},
    "minus one opt plus one consider": {"Opt": -1, "Consider": 1},
    "opt + negate out": {"Opt": -4, "Negate": -2},
    "one opt goes to the side": {"Opt": -1, "Opt (side)": 1},
    "replace the copies of Negate with Consider": {"Negate": -2, "Consider": 2},
}  # fmt: skip


@pytest.fixture
async def reading(talk):
    """Reads a message from a player who has a deck."""
    await with_deck(talk)
    return lambda text: talk.engine.peek(talk.actor, lambda t: read(Message(text=text), talk.engine.games, t))


async def test_every_phrase_of_the_manual_works_at_once(engine):
    assert [miss(each) for each in await played(batch("manual"), engine) if each.verdict != "right"] == []


async def test_wishes_are_read_and_no_others(reading):
    for text, wishes in WISHES.items():
        assert (await reading(text)).requests == (BuildDeck(**wishes),), text


async def test_each_card_goes_the_way_that_was_meant(talk):
    await with_deck(talk)
    for text, changes in SWAPS.items():
        assert asked(await talk.say(text)) == changes, text
        await talk.say("undo")


@pytest.mark.parametrize(
    "text",
    [
        "add more removal to Big Red",
        "cut opt?",
        "two of my Opts are fakes. use Consider instead",
        "cut opt if that keeps it legal",
        "make it a Historic deck",
        "swap opt for Zorblax Prime",
        "add one more opt and cut opt",
        "change opt to a wibble and then negate to an island",
        "take it up to 21 wibbles",
    ],
)
async def test_what_cannot_be_done_as_said_changes_nothing(talk, text):
    await with_deck(talk)
    reply = await talk.say(text)
    assert reply.problems or reply.question or "Nothing has changed yet." in reply.notes
    assert main_of(await talk.say("show my deck")) == MAIN


async def test_a_format_that_is_not_covered_is_named(talk):
    await with_deck(talk)
    assert "I don't cover Oathbreaker" in (await talk.say("is it legal in oathbreaker?")).problems[0]


async def test_an_answer_to_which_format_may_bring_more_wishes(talk):
    assert (await talk.say("build me a green deck")).question
    deck = (await talk.say("pioneer, 20 lands")).facts.deck
    assert (deck.format, "Forest" in [row.name for row in deck.cards]) == ("pioneer", True)


async def test_a_commands_own_fields_win_over_its_words(talk):
    within = BuildDeck(format="standard", colours="G")
    assert (await talk.ask(Message(text="modern aggro", within=within))).facts.deck.format == "standard"


async def test_a_commands_words_keep_the_same_rule(talk):
    await with_deck(talk)
    reply = await talk.ask(Message(text="cut opt unless it is needed", within=TweakDeck()))
    assert (reply.facts.changes, "unless" in reply.question.text) == ((), True)


async def test_no_words_raise_and_no_what_if_is_a_tweak(reading):
    random = Random(0)
    for _ in range(40):
        text = " ".join(random.choices(WORDS, k=random.randint(1, 8)))
        await reading(text)
        first = (await reading(f"should i cut {text}?")).requests[:1]
        assert not any(isinstance(request, TweakDeck) and request.changes_work for request in first), text


@pytest.mark.slow
@pytest.mark.timeout(1800)
@pytest.mark.parametrize("games", [("magic", "league", "saga")])
async def test_the_tuning_messages_keep_their_level_on_the_real_data(real_settings):
    """A build takes seconds, so only one in four is played."""
    cases = [
        case for place, case in enumerate(batch("tuning")) if "build" not in case.labels or place % 4 == 0
    ]
    async with open_engine(real_settings) as engine:
        verdicts = [outcome.verdict for outcome in await played(cases, engine)]
    assert verdicts.count("right") >= 0.80 * len(verdicts)
    assert verdicts.count("right") + verdicts.count("tapped") >= 0.85 * len(verdicts)
    assert verdicts.count("harm") <= 0.05 * len(verdicts)
