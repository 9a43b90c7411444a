import json

import pytest

from bot.plain import as_text
from graph.magic.league.requests import ChooseCurrency, ImportCollection, UseCollection
from graph.magic.requests import (
    AskAboutDeck,
    BuildDeck,
    ImportDeck,
    SearchCards,
    SuggestCommanders,
    TweakDeck,
)
from graph.privacy import EraseMyData, ExportMyData
from graph.saved_work import SavedWork
from rules.magic.cards.filter import CardFilter
from rules.magic.decks.terms import Terms
from rules.magic.editing.steps import Step
from tests.support.decklists import BURN, as_lines
from tests.support.store_league import held, price, records

EXPORT = """"sep=,"
Binder Type,Name,Set code,Collector number,Quantity
binder,Shock,M21,159,2
deck,Shock,M20,160,1
list,Opt,M21,59,4
binder,Goblin Token,TM21,8,3
binder,Nonesuch Wurm,XYZ,1,1
"""


@pytest.fixture
async def owned(talk):
    cards = {
        name: 1 + place % 3 for place, name in enumerate(records()) if place % 4 and name != "Lightning Bolt"
    }
    await talk.ask(ImportCollection(text=as_lines(cards)))
    return cards


async def copies(talk, name):
    return (await talk.ask(UseCollection(cards={name: None}))).facts.stats[0]["owned"]


def lacking(reply, owned):
    return {name: n - owned.get(name, 0) for name, n in held(reply).items() if n > owned.get(name, 0)}


@pytest.mark.parametrize("separator", [",", ";"])
async def test_an_export_is_summed_and_each_other_row_is_named(talk, separator):
    reply = await talk.say("this is my collection", {"cards.csv": EXPORT.replace(",", separator)})
    assert reply.facts.stats == ({"rows": 2, "skipped": 3, "cards": 3, "different": 1},)
    assert all(name in " ".join(reply.problems) for name in ("Opt", "Goblin Token", "Nonesuch Wurm"))
    assert await copies(talk, "Shock") == 3


async def test_it_is_changed_in_words_undone_and_exported(talk):
    await talk.ask(ImportCollection(text="2x Shock (M21) 159\nOpt x3\nAbrade"))
    await talk.say("add 4 Lightning Bolt to my collection")
    await talk.say("remove 1 Opt from my collection")
    assert [await copies(talk, name) for name in ("Lightning Bolt", "Opt", "Abrade")] == [4, 2, 1]
    await talk.say("undo")
    [file] = (await talk.say("export my collection")).files
    assert file.text().split() == ["Count,Name", "1,Abrade", "4,Lightning", "Bolt", "3,Opt", "2,Shock"]


async def test_a_file_with_no_cards_leaves_it_as_it_was(talk):
    await talk.ask(ImportCollection(text="2 Shock"))
    assert (await talk.say("this is my collection", {"x.csv": "a,b\n1,2"})).failed
    assert await copies(talk, "Shock") == 2


async def test_a_question_beside_a_decks_file_never_replaces_it(talk):
    await talk.ask(ImportCollection(text="2 Opt"))
    await talk.say("can I build this from my collection?", {"burn.txt": as_lines(BURN)})
    assert await copies(talk, "Opt") == 2


async def test_it_is_private_everywhere_exported_and_erased(talk, owned):
    public = talk.but(overheard=True, server="another")
    for text in (
        "show my collection",
        "what can I build?",
        "build a red modern deck from only the cards I own",
    ):
        reply = await public.say(text)
        assert (reply.private, reply.failed) == (True, False)
    assert (await public.ask(SavedWork(action="share", kind="collection"))).failed
    assert (await talk.but(user="bob").say("show my collection")).failed
    works = json.loads((await talk.ask(ExportMyData())).files[0].data)["works"]
    assert [w["versions"][-1]["body"]["cards"] for w in works if w["kind"] == "collection"] == [owned]
    await talk.ask(EraseMyData(confirmed=True))
    assert (await talk.ask(UseCollection())).failed


async def test_with_no_collection_it_asks_for_one(talk):
    reply = await talk.say("build a commander deck from only the cards I own")
    assert (reply.facts.deck, "this is my collection" in reply.problems[0]) == (None, True)


@pytest.mark.parametrize("key", ["modern", "commander"])
async def test_a_build_and_its_tweaks_use_only_what_is_owned(talk, owned, key):
    reply = await talk.ask(BuildDeck(format=key, terms=Terms(owned=True), tries=1))
    assert (reply.facts.deck.legal, lacking(reply, owned)) == (True, {})
    reply = await talk.say("add Lightning Bolt and more removal")
    assert lacking(reply, owned) == {}
    assert "Lightning Bolt: you own none." in reply.problems


async def test_money_goes_only_on_what_is_not_owned(talk, owned):
    reply = await talk.say("build a red modern deck, my cards plus $5")
    assert 0 < sum(price(name) * n for name, n in lacking(reply, owned).items()) <= 5


async def test_what_is_missing_is_listed_and_replaced_from_the_collection(talk, owned):
    deck = await talk.ask(ImportDeck(text=as_lines(BURN), format="modern"))
    reply = await talk.say("what am I missing?")
    assert sorted(reply.files[0].text().splitlines()) == sorted(
        f"{n} {c}" for c, n in lacking(deck, owned).items()
    )
    changed = await talk.say("do it")
    assert (changed.facts.deck.legal, lacking(changed, owned)) == (True, {})


async def test_wildcards_are_counted_by_rarity(talk):
    reply = await talk.say("build a standard deck with at most 8 rares and no mythics")
    rarities = [records()[name]["rarity"] for name, n in held(reply).items() for _ in range(n)]
    assert (0 < rarities.count("rare") <= 8, rarities.count("mythic")) == (True, 0)
    assert f"It takes {rarities.count('rare')} rare wildcards." in reply.notes


@pytest.mark.parametrize(("said", "currency", "shown"), [("€30", "eur", "€"), ("10 tix", "tix", "tix")])
async def test_a_budget_is_kept_in_its_own_currency(talk, said, currency, shown):
    reply = await talk.say(f"build a red modern deck under {said}")
    assert (
        sum(price(name, currency) * n for name, n in held(reply).items()) <= int(said.strip("€ tix")) + 1e-6
    )
    assert shown in reply.text


async def test_a_saved_deck_takes_a_budget_in_euros_and_drops_it(talk):
    await talk.ask(BuildDeck(format="modern", colours="R", tries=1))
    reply = await talk.say("get it under 25 euros")
    assert sum(price(name, "eur") * n for name, n in held(reply).items()) <= 25 + 1e-6
    assert "€" not in (await talk.say("drop the collection limit")).text


async def test_a_players_currency_comes_before_the_servers(talk, organiser):
    assert (await talk.say("set the server's prices to euros")).failure == "refusal"
    await organiser.say("set the server's prices to euros")
    assert "€" in (await talk.ask(ImportDeck(text=as_lines(BURN)))).text
    await talk.say("switch to tix")
    assert "tix" in (await talk.say("what does it cost?")).text


async def test_stand_ins_commanders_searches_and_price_cuts_count_in_the_players_currency(talk):
    await talk.ask(ChooseCurrency(currency="tix"))
    await talk.ask(ImportDeck(text=as_lines(BURN)))
    requests = (
        AskAboutDeck(about="stand_ins", dollars=0.1),
        SearchCards(cards=CardFilter.parse("t:instant tix<=0.1")),
        SuggestCommanders(colours="R"),
        TweakDeck(steps=(Step(do="cheaper"),)),
    )
    stand_ins, found, *others = [await talk.ask(request) for request in requests]
    assert {price(card.name, "tix") for card in stand_ins.facts.cards + found.facts.cards} <= {0, 0.02}
    for reply in (stand_ins, found, *others):
        shown = as_text(reply.but(notes=()))
        assert ("tix" in shown, "$" in shown) == (True, False)
