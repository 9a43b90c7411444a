"""How Saga Edition is talked about."""

from pathlib import Path

from graph.language.game import Language
from graph.saga.language import advice, gm, levelling, sheets
from graph.saga.language.glosses import gloss
from graph.saga.language.lexicon import lexicons

LANGUAGE = Language(
    folder=Path(__file__).parent,
    lexicons=lexicons,
    intents={
        "level": levelling.level,
        "xp": levelling.xp,
        "take": levelling.take,
        "skip": levelling.declining("not_now"),
        "never": levelling.declining("never"),
        "forgive": levelling.declining("bring_back"),
        "later": levelling.later,
        "retrain": levelling.retrain,
        "create": sheets.create,
        "edit": sheets.edit,
        "show": sheets.show,
        "sum": sheets.sums,
        "export": sheets.export,
        "open": sheets.switch,
        "suggest": advice.suggest,
        "qualify": advice.qualify,
        "explain": advice.explain,
        "search": advice.search,
        "tree": advice.tree,
        "path": advice.path,
        "goal": advice.goal,
        "plan": advice.plan,
        "saveplan": advice.save_plan,
        "anchor": advice.anchor,
        "prefer": advice.prefer,
        "survey": advice.survey,
        "grant": gm.grant,
        "waive": gm.waive,
        "ban": gm.banning(lift=False),
        "unban": gm.banning(lift=True),
        "homebrew": gm.homebrew,
        "party": gm.party,
        "join": gm.membership("join"),
        "leave": gm.membership("bench"),
        "settings": gm.settings,
    },
    gloss=gloss,
    gathers={
        "create": ("edit",),
        **dict.fromkeys(("level", "xp", "take", "edit", "plan", "homebrew", "suggest", "explain"), ()),
    },
    brought=sheets.brought,
)
