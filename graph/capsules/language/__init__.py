"""How the capsule league is talked about."""

from pathlib import Path

from graph.capsules import requests as ask
from graph.capsules.language import builds, questions, tweaks
from graph.capsules.language.files import brought
from graph.capsules.language.glosses import gloss
from graph.capsules.language.lexicon import lexicons
from graph.language.game import Language

LANGUAGE = Language(
    folder=Path(__file__).parent,
    lexicons=lexicons,
    intents={
        "build": builds.build,
        "team": builds.build,
        "lineup": builds.lineup,
        "edit": builds.change,
        "keep": builds.change,
        "correct": builds.correct,
        "again": tweaks.again,
        "option": tweaks.option,
        "check": builds.check,
        "show": questions.show,
        "export": questions.export,
        "predict": questions.predict,
        "compare": questions.compare,
        "top": questions.top,
        "capsule": questions.capsule,
        "pairs": questions.pairs,
        "search": questions.search,
        "ai": questions.strategies,
        "fighters": questions.fighters,
        "fighter": questions.fighter,
        "career": questions.career,
        "test": questions.next_test,
        "rules": questions.rules,
        "settings": questions.settings,
        "status": lambda clause: [ask.ManageLeague()],
        "sample": lambda clause: [ask.ManageLeague(action="sample")],
        "myteam": questions.my_team,
        "schedule": questions.week("schedule"),
        "scout": questions.week("scout"),
        "debrief": questions.week("debrief"),
    },
    gloss=gloss,
    gathers={
        "team": ("build", "edit", "keep"),
        "build": ("edit", "keep"),
        "edit": ("keep",),
        **dict.fromkeys(("check", "top", "capsule", "rules", "search", "test"), ()),
    },
    open_ended=("build", "team", "edit"),
    options={ask.BuildCapsules: "build", ask.BuildTeam: "team", ask.Tweak: "edit"},
    brought=brought,
)
