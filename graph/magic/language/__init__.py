"""How Magic is talked about."""

from pathlib import Path

from graph.language.game import Language
from graph.magic.language import briefs, corrections, edits, league, lists, lookups, questions, reference
from graph.magic.language.glosses import gloss
from graph.magic.language.lexicon import lexicons
from graph.magic.language.reference import or_precon
from graph.magic.language.terms import with_currency, with_terms
from graph.magic.league.requests import UseCollection
from graph.magic.requests import BuildDeck, DrawOdds, SearchCards, TweakDeck

LANGUAGE = Language(
    folder=Path(__file__).parent,
    lexicons=lexicons,
    intents={
        "build": or_precon(with_terms(briefs.build), alone=True),
        "commanders": briefs.commanders,
        "edit": or_precon(with_terms(edits.edit, changing=True)),
        "keep": with_terms(edits.keep, changing=True),
        "whatif": with_currency(edits.what_if),
        "restore": edits.restore,
        "check": questions.check,
        "price": or_precon(with_currency(questions.price)),
        "export": questions.export,
        "why": questions.why,
        "cuts": questions.cuts,
        "adds": questions.additions,
        "contents": questions.contents,
        "plan": questions.plan,
        "sideboard": questions.sideboarding,
        "guide": questions.guide,
        "stock": questions.stock,
        "field": edits.field,
        "playedin": lookups.played_in,
        "matchups": questions.matchups,
        "odds": questions.odds,
        "mana": questions.mana,
        "hand": questions.hand,
        "standin": with_currency(questions.stand_ins),
        "upgrades": or_precon(with_currency(questions.upgrades)),
        "bracket": or_precon(questions.bracket),
        "compare": questions.compare,
        "pod": questions.pod,
        "search": lookups.search,
        "card": lookups.card,
        "meta": lookups.meta,
        "import": lookups.importing,
        "collection": league.collection,
        "own": league.own,
        "canbuild": league.buildable,
        "missing": league.missing,
        "house": league.house,
        "houserules": league.house_rules,
        "register": league.register,
        "entries": league.entries,
        "currency": league.currency,
        "precon": reference.precon,
        "topcards": reference.top_cards,
        "rulings": reference.rulings,
        "keyword": reference.keyword,
        "combos": reference.combos,
        "correct": corrections.correct,
        "again": corrections.again,
    },
    gloss=gloss,
    gathers={
        "build": ("edit", "keep", "correct"),
        "edit": ("keep", "correct"),
        "search": (),
        "whatif": (),
        "commanders": (),
    },
    open_ended=("build", "edit"),
    options={
        BuildDeck: "build",
        TweakDeck: "edit",
        SearchCards: "search",
        DrawOdds: "odds",
        UseCollection: "collection",
    },
    brought=lists.brought,
)
