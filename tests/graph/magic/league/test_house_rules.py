from bot.app import open_engine
from graph.magic.league.records import ENTRY
from graph.magic.league.requests import RunLeague
from graph.magic.requests import BuildDeck, ImportDeck, ShowCard
from graph.server_settings import Setup
from knowledge.store.documents import Scope
from tests.support.decklists import BURN, as_lines
from tests.support.model import calls
from tests.support.store_league import held, price, records
from tests.support.talk import Talk

LIST = ImportDeck(text=as_lines(BURN), format="modern", name="Burn")
ENTRIES = RunLeague(action="entries")


async def test_only_an_organiser_bans_and_only_in_that_server(talk, organiser):
    assert (await talk.say("Ban Shock in our league")).failure == "refusal"
    await organiser.ask(Setup(league_role="7"))
    await talk.but(roles=frozenset({"7"})).say("Ban Shock in our league")
    assert "Shock: banned by the house rules." in (await talk.ask(LIST)).problems
    mended = await talk.say("make it legal")
    assert (mended.facts.deck.legal, "Shock" in held(mended)) == (True, False)
    assert "Shock" not in held(await talk.say("add 4 Shock"))
    assert (await talk.but(server="elsewhere").ask(LIST)).facts.deck.legal


async def test_a_build_keeps_every_rule_and_says_so_unless_it_is_outside_them(talk, organiser):
    rules = RunLeague(action="set", format="modern", ban=("Lightning Bolt",), deck_cap=20, card_cap=1)
    await organiser.ask(rules.but(sets=("brave dawn",)))
    reply = await talk.ask(BuildDeck(colours="R", include={"Lightning Bolt": 4}))
    cards = held(reply)
    assert (reply.facts.deck.format, "Lightning Bolt" in cards) == ("modern", False)
    assert sum(price(name) * n for name, n in cards.items()) <= 20
    assert all(price(name) <= 1 and records()[name]["set"] == "new" for name in cards)
    assert any(note.startswith("House rules apply") for note in reply.notes)
    free = await talk.say("build a red modern deck with 4 Lightning Bolt outside the house rules")
    assert (held(free)["Lightning Bolt"], free.facts.deck.legal) == (4, True)


async def test_an_unbanned_card_may_be_built_with(talk, organiser):
    wish = BuildDeck(format="modern", include={"Outlawed Zap": 4}, tries=1)
    await organiser.ask(RunLeague(action="set", unban=("Outlawed Zap",)))
    reply = await talk.ask(wish)
    assert (held(reply)["Outlawed Zap"], reply.facts.deck.legal) == (4, True)
    assert "Outlawed Zap" not in held(await talk.but(server="elsewhere").ask(wish))


async def test_a_bracket_cap_faults_a_combo(talk, organiser):
    await organiser.say("house rule: max bracket 2")
    reply = await talk.ask(
        ImportDeck(text="Commander\n1 Kiki-Jiki, Mirror Breaker\n\nDeck\n1 Pester Sprite\n98 Mountain")
    )
    assert "over the league's cap of 2" in " ".join(reply.problems)


async def test_a_registered_deck_is_a_copy_at_that_days_prices(engine, talk, organiser):
    cost = (await talk.ask(LIST)).facts.deck.price_usd
    await talk.say("register this deck for the league")
    await talk.say("cut all the Shock")
    entry = engine.store.documents.get(ENTRY, Scope("league", "alice"))
    cheaper = entry.prices | {"usd": {name: amount / 2 for name, amount in entry.prices["usd"].items()}}
    engine.store.documents.put(ENTRY, Scope("league", "alice"), entry.but(prices=cheaper))
    await organiser.ask(RunLeague(action="set", deck_cap=cost * 0.75))
    assert (await organiser.ask(ENTRIES)).facts.stats[0]["legal"]
    assert (await organiser.say("ban Shock in our league")).problems == (
        "The rules now fail 1 registered deck.",
    )
    assert (await organiser.ask(ENTRIES)).facts.stats[0]["faults"] == ["Shock: banned by the house rules."]
    await talk.ask(LIST)
    assert (await talk.ask(RunLeague(action="register"))).failed


async def test_the_organiser_locks_and_publishes(talk, organiser):
    bob = talk.but(user="bob", overheard=True)
    await talk.ask(LIST)
    await talk.ask(RunLeague(action="register"))
    assert ((await bob.ask(ENTRIES)).facts.stats, (await bob.ask(ENTRIES.but(picked="alice"))).failed) == (
        (),
        True,
    )
    assert (await organiser.but(overheard=True).ask(ENTRIES)).private
    assert all([(await bob.ask(RunLeague(action=action))).failed for action in ("export", "publish", "lock")])
    await organiser.say("lock registration")
    assert (await talk.say("withdraw my entry")).failure == "refusal"
    await organiser.say("publish the lists")
    exported = await bob.ask(RunLeague(action="export"))
    assert ("4 Shock" in exported.files[0].text(), exported.private) == (True, False)


async def test_several_lists_get_a_verdict_each(talk):
    files = {"fine.txt": as_lines(BURN), "short.txt": as_lines(BURN | {"Mountain": 30})}
    assert [(r["name"], r["legal"]) for r in (await talk.say("", files)).facts.stats] == [
        ("fine", True),
        ("short", False),
    ]


async def test_a_change_that_a_model_proposes_needs_a_tap(settings, model, organiser):
    model.script = [calls("league", {"action": "set", "ban": ["Shock"]})]
    async with open_engine(settings.model_copy(update={"openai_base_url": model.url})) as engine:
        advised = Talk(engine, organiser.actor)
        assert (
            "ban Shock"
            in (await advised.say("zorp the flibbet with Shock, whatever")).question.choices[0].label
        )
        assert (await advised.ask(RunLeague())).facts.stats[0]["banned"] == []


async def test_a_cards_page_says_whether_the_league_allows_it(talk, organiser):
    assert not (await talk.ask(ShowCard(name="Shock"))).text
    await organiser.ask(RunLeague(action="set", format="modern", ban=("Shock",), unban=("Outlawed Zap",)))
    pages = [await talk.ask(ShowCard(name=name)) for name in ("Shock", "Outlawed Zap", "Sol Ring")]
    assert [page.text for page in pages] == [
        "❌ Not in this league: banned by the house rules.",
        "✅ Allowed in this league.",
        "❌ Not in this league, which plays Modern.",
    ]


async def test_a_question_or_a_later_date_changes_no_rule(organiser):
    before = (await organiser.ask(ENTRIES)).text, (await organiser.ask(RunLeague())).facts
    for text in (
        "did you lock registration?",
        "when should I publish the lists?",
        "publish the lists on Friday",
        "should we ban Shock in our league?",
    ):
        await organiser.say(text)
        assert ((await organiser.ask(ENTRIES)).text, (await organiser.ask(RunLeague())).facts) == before, text


async def test_a_cap_moves_by_an_amount_and_what_is_cleared_is_named(organiser):
    await organiser.say("league budget cap is $100")
    assert (await organiser.say("raise the league budget cap by $20")).facts.stats[0]["deck_cap"][0] == 120
    assert "$120.00" in " ".join((await organiser.say("clear all the house rules")).notes)
