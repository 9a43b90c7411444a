"""Magic, as it plugs into the graph."""

from dataclasses import replace
from functools import partial

from graph import organisers
from graph.game import Game, on
from graph.magic import requests
from graph.magic.cabinet import DECKS
from graph.magic.handlers import (
    commanders,
    comparing,
    decks,
    draw_odds,
    importing,
    meta,
    pod,
    questions,
    search,
)
from graph.magic.handlers.workshop import DeckWorkshop
from graph.magic.language import LANGUAGE
from graph.magic.language.lists import read_remarks
from graph.magic.league import handlers as league
from graph.magic.league.collection import COLLECTIONS
from graph.magic.provenance import rests_on
from graph.magic.tools.briefing import briefing
from graph.magic.views.changes import show_change
from graph.reply import Line, Section
from graph.turn import Turn
from graph.workshop import project
from knowledge.magic.dataset import DATASET
from knowledge.magic.deckfiles import DECK_FILES

HELP = Section(
    title="Magic: The Gathering",
    lines=(
        Line(
            lead="/build deck",
            text="“Build a Standard Aggro deck with red and white”, “a Krenko commander deck under $100”",
        ),
        Line(lead="/deck tweak", text="“swap Shock for Burst Lightning”, “more removal”, “22 lands”, “undo”"),
        Line(lead="/deck", text="Paste or attach a list. Then “is it legal?”, “what should I cut?”"),
        Line(lead="/card, /search", text="“[[Llanowar Elves]]”, “find a cheap board wipe”, “t:dragon mv<=5”"),
        Line(lead="/meta", text="“what is the Standard meta?”"),
        Line(
            lead="/collection, /precon", text="“what can I build?”, “upgrade the Blood Rites precon for $40”"
        ),
        Line(
            lead="/house, /lookup", text="“ban Sol Ring in our league”, “register it”, “what does ward mean?”"
        ),
    ),
)


def _warm(turn: Turn) -> object:
    data = turn.data(DATASET)
    data.index.check()
    return data.catalogue.names, data.metagame.pairings(False), data.commander


WORKSHOP = DeckWorkshop()
GAME = Game(
    name="magic",
    title="Magic",
    dataset=DATASET,
    language=LANGUAGE,
    handlers=(
        on(requests.TweakDeck, WORKSHOP.edit),
        on(requests.SearchCards, search.search_cards),
        on(requests.ShowCard, search.show_card),
        on(requests.AskAboutDeck, questions.answer),
        on(requests.DrawOdds, draw_odds.draw_odds),
        on(requests.CompareDecks, comparing.compare),
        on(requests.ComparePod, pod.compare_pod),
        on(requests.SuggestCommanders, commanders.suggest_commanders),
        on(requests.ShowMeta, meta.show_meta),
        on(requests.ImportDeck, partial(importing.import_deck, read_remarks)),
        on(requests.ExplainImport, decks.explain_import),
        on(requests.RefileDeck, decks.refile_deck),
        *league.HANDLERS,
    ),
    help=HELP,
    files=DECK_FILES,
    rests_on=rests_on,
    projects=(on(requests.BuildDeck, project(WORKSHOP)),),
    cabinets=(replace(DECKS, show_change=show_change), COLLECTIONS),
    warm=_warm,
    briefing=briefing,
    setup=organisers.set_up,
    affects_others=league.affects_others,
)
