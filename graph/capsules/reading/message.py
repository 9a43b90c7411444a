"""Deciding what a message asks of the league, and how sure that is."""

import re

from graph.capsules import requests as ask
from graph.capsules.building.cabinets import CABINETS, talked_about
from graph.capsules.reading import lineups, questions
from graph.capsules.reading.files import holds, pasted
from graph.capsules.reading.league import league_request
from graph.capsules.reading.tweaks import CHANGING, tweak_in
from graph.capsules.reading.wishes import styles_in
from graph.capsules.scope import league_at
from graph.game import CERTAIN, Reading
from graph.requests import Message, Request
from graph.turn import Turn
from knowledge.capsules.league import League
from knowledge.capsules.lexicon import Mention, Scan
from knowledge.files import File
from knowledge.names import fold
from knowledge.store.works import Work
from rules.capsules.lineup import Lineup

NAMED, IN_CONTEXT, POSSIBLE = 0.85, 0.7, 0.55
LONGEST = 2_000  # characters of a sentence; anything longer is another game's list

_OURS = re.compile(
    rf"\b(?:{questions.CAPSULE_WORDS}|sparking|dragon ?ball|dbz|dbsz|match builder|ai strat\w*|next test"
    r"|league (?:rules|status|data|sample|import|battles)|(?:sample|simulated) (?:season|league))\b"
)
_FOREIGN = re.compile(
    r"\b(?:decks?|decklist|commander|edh|mtg|mana|sideboard|lands?|creatures?|cards?|standard|modern|pioneer"
    r"|pauper"
    r"|legacy|vintage|feats?|talents?|jedi|sith|saga|xp|lightsabers?|level up)\b"
)
_EVERYDAY = re.compile(
    r"hit|gamma|destruction|cell|frost|nail|pan|kale|cooler|baby|slug|cold|shallot|satan|turles|omega|dr"
    r"|fury|mirage|performer"
    r"|savior|speed up|warming up|demons|creations|cinema|primal|barrage|restrain|evasion|counters|vanishing"
    r"|garlic"
    r"|master throw|dragon \w+|(?:attack|defen[cs]\w+|def|balanced|offensive) \w+"
)
"""Names that are also plain words, cards or feats."""
_ABOUT_A_NAME = re.compile(r"\b(?:build|team|win ?rate|stats|ai|vs|test|tank\w*|who wins|predict)\b")
_ABOUT_THE_GAME = re.compile(
    r"\b(?:ai|fighters|heat ?map|analy[sz]er|battles|league|pairs|a team|to test|i test|load ?outs?"
    r"|(?:tank\w*|defensive|technical|melee|blasts?|ki|ult\w*) build|^build for)\b"
)
_ORDINALS = ("first", "second", "third", "fourth", "fifth")
_NEW = re.compile(
    r"\b(?:new|another|fresh|from scratch|build (?:me|us|for|an?|FIGHTER\d+|TEAM\d+|around)"
    r"|an? (?:\w+ ){0,3}(?:build|team|load ?out)"
    rf"|(?:best|good|{questions.CAPSULE_WORDS}) (?:\w+ )?for)\b"
)
_SAME = re.compile(
    r"\b(?:same|instead)\b|^(?:now |ok )?(?:switch|change|swap|move|put|try|use|copy|make|run) "
    r"(?:it|this|that|them|these|those|to|over|(?:the |my )?(?:build|fighter|character)|FIGHTER\d+ (?:for|to"
    r"|with) FIG)"
)


def read(message: Message, turn: Turn) -> Reading | None:
    files, text = (message.files, message.text) if message.files else pasted(message.text)
    if files:
        return _read_files(files, text, turn)
    if len(text) > LONGEST or (_FOREIGN.search(plain := fold(text)) and not _OURS.search(plain)):
        return None
    league, talking = league_at(turn), turn.memory.game == "capsules"
    scan = league.lexicon.scan(_with_antecedent(text, turn) if talking else text)
    names = [mention for mention in scan.mentions if mention.kind != "map"]
    named = any(_distinctive(mention, plain) for mention in names) or len(names) > 1
    if _OURS.search(plain) or (talking and names):
        confidence = CERTAIN
    elif talking or named:
        confidence = IN_CONTEXT if talking else NAMED
    elif _hinted(scan, plain, elsewhere=bool(turn.memory.game)):
        confidence = POSSIBLE
    else:
        return None
    request = (talking and _answer(scan, league, turn)) or _request(scan, league, talked_about(turn), turn)
    return Reading(request, confidence) if request else None


def _read_files(files: tuple[File, ...], text: str, turn: Turn) -> Reading | None:
    kind, words = holds(files), fold(text[:LONGEST])
    if kind == "lineup" or (not kind and re.search(r"\b(?:predict|lineup)\b", words)):
        scan = league_at(turn).lexicon.scan(text[:LONGEST])
        place, test = scan.first("map") or "", lineups.is_test(words)
        if lineups.PREDICTING.search(words):
            return Reading(ask.Predict(files=files, map=place, test=test), 1)
        changing = scan.of("capsule") or re.search(
            r"\b(?:fix|fill|improve|optimi[sz]e|make it|more)\b", words
        )
        then = ask.Tweak(text=text) if changing and not questions.asks(scan.skeleton) else None
        return Reading(ask.Check(files=files, map=place, test=test, then=then, export="export" in words), 1)
    if kind == "rules" or (not kind and "league rules" in words):
        mode = re.search(r"\b(soft|hard)\b", words)
        return Reading(ask.LeagueRules(files=files).filled({"mode": mode and mode[1]}), 1)
    hinted = re.search(r"\b(?:league|battles?|results?|capsules?)\b", words) or files[0].suffix == ".zip"
    if kind or hinted or turn.memory.game == "capsules":
        return Reading(ask.ImportLeague(files=files), 1 if kind else POSSIBLE)
    return None


def _request(scan: Scan, league: League, work: Work[Lineup] | None, turn: Turn) -> Request | None:
    words = scan.skeleton
    if said := re.search(r"\b(?:my|the|this|our) (team|build)\b", words):
        work = CABINETS["team" if said[1] == "team" else "build"].current(turn) or work
    kind: ask.WorkKind | None = None if not work else "team" if work.kind.name == "team" else "build"
    plain = league_request(words) or questions.next_test_in(scan) or lineups.prediction_in(scan, league, kind)
    if request := plain or lineups.check_in(scan) or _about_saved(scan, kind):
        return request
    if work and _changes(scan, work, league) and (tweak := tweak_in(scan, work, league)):
        return tweak
    if question := questions.question_in(scan):
        return _for_current(question, words, work, league)
    return _something_new(scan, has_work=bool(work))


def _something_new(scan: Scan, *, has_work: bool) -> Request | None:
    words = scan.skeleton
    if lineups.wants_build(scan):
        return lineups.build_in(scan)
    if scan.of("capsule"):
        if not has_work and re.match(r"(?:add|remove|drop|swap|replace|throw|bump)\b", words):
            return ask.Tweak(text=words)  # answered with how to make a first build
        return ask.ShowCapsules(**questions.scoped(scan), names=scan.typed("capsule"))
    about_capsules = re.search(rf"\b(?:{questions.CAPSULE_WORDS}|cap)\b", words)
    if about_capsules or (styles_in(words) and questions.asks(words)) or words.startswith(("search", "find")):
        if about_capsules and lineups.build_in(scan).wish.character:
            return lineups.build_in(scan)
        return questions.search_in(scan) or questions.browse_in(scan)
    if scan.of("ai"):
        return ask.ShowStrategies(**questions.scoped(scan))
    return questions.browse_in(scan) if scan.of("map") and questions.asks(words) else None


def _about_saved(scan: Scan, kind: ask.WorkKind | None) -> Request | None:
    words = scan.skeleton
    if (
        scan.of("capsule")
        or re.search(r"\b(?:csv|table|stats|win rate|make it)\b", words)
        or _NEW.search(words)
    ):
        return None
    if re.search(r"\b(?:export|yaml|yml|download|submit|match builder)\b", words):
        return ask.Export(kind=kind or "build")
    about_it = re.search(r"\b(?:it|this|that|my|the build|the team)\b|^\w+$", words)
    looking = lineups.CHECKING.search(words) or re.search(
        r"\b(?:cost|explain|breakdown|why|how good|points left)\b", words
    )
    changing = re.search(r"\b(?:make|fix|under|below|down|to \d)\b", words)
    return ask.ShowLineup(kind=kind) if kind and about_it and looking and not changing else None


def _changes(scan: Scan, work: Work[Lineup], league: League) -> bool:
    """Whether the words act on the saved lineup, and neither ask about capsules nor start another."""
    words = scan.skeleton
    suggesting = re.match(
        r"(?:what|how) (?:about|if)\b(?!.*FIGHTER)|(?:can|could|would) (?:you|u|we|i)\b", words
    )
    if questions.question_in(scan) and not (
        suggesting and not questions.asks(words[suggesting.end() :].strip())
    ):
        return bool(
            re.match(r"(?:add|drop|remove|swap|replace|use|give|put|switch|set|make)\b(?! me)", words)
        )
    if _SAME.search(words) and not re.search(r"\bnew\b", words):
        return True
    if (
        _NEW.search(words)
        or scan.of("team")
        or (questions.asks(words) and not suggesting and "make" not in words)
    ):
        return False
    members = {league.catalogue.character(build.character) for build in work.body.members}
    if any(not members & set(mention.names) for mention in scan.of("fighter")):
        joining = re.search(r"\b(?:add|swap|replace|bring|sub|put|drop|remove|bench|in for|out)\b", words)
        return work.kind.name == "team" and bool(joining)
    if (
        scan.of("fighter")
        and re.search(r"\b(?:build|load ?out)\b", words)
        and not re.search(r"\b(?:my|the)\b", words)
    ):
        return False
    browsing = re.search(rf"^(?:search|find)\b|^(?:[a-z]+ ){{0,3}}(?:{questions.CAPSULE_WORDS})\b", words)
    return bool(CHANGING.search(words)) if scan.of("capsule") else not browsing or bool(CHANGING.match(words))


def _for_current(question: ask.Scoped, words: str, work: Work[Lineup] | None, league: League) -> Request:
    """ "Why Savior?" and "is it good on him?" are about the fighter of the build in hand."""
    about_it = re.search(
        r"\b(?:why|him|her|here|(?:this|my) (?:build|guy|fighter)|for (?:it|this)|should i)\b", words
    )
    if not (work and about_it and len(work.body.members) == 1) or question.character:
        return question
    return question.but(character=league.catalogue.characters.get(work.body.members[0].character or "", ""))


def _answer(scan: Scan, league: League, turn: Turn) -> Request | None:
    """A fighter that the open question didn't offer, or the rest of a name that it asked about."""
    question = turn.memory.question
    if question and not scan.mentions and (unclear := re.search(r"“(.+)”", question.text)):
        meant = league.lexicon.meant("fighter", f"{unclear[1]} {scan.skeleton.replace('base', '')}")
        return next((choice.request for choice in question.choices if (choice.label,) == meant), None)
    if not (question and re.fullmatch(r"(?:(?:for|its|and|,|FIGHTER\d+|please) ?)+", scan.skeleton)):
        return None
    asked, names = question.choices[0].request if question.choices else None, scan.typed("fighter")
    if isinstance(asked, ask.BuildCapsules) and len(names) == 1 and "fighter" in question.text:
        return asked.but(wish=asked.wish.but(character=names[0]))
    if isinstance(asked, ask.BuildTeam) and not asked.members and names:
        return asked.but(team="", members=tuple(ask.Wish(character=name) for name in names))
    return asked.but(character=names[0]) if isinstance(asked, ask.NextTest) and names else None


def _with_antecedent(text: str, turn: Turn) -> str:
    """The text with "it" or "the second one" replaced by the capsule that was last shown."""
    memory, known = turn.memory, league_at(turn).lexicon.ids["capsule"]
    if len(memory.mentioned) == 1 and memory.mentioned[0] in known:
        pointing = r"\b(add|equip|drop|remove|settle|compare|(?:pairs?|goes) (?:\w+ )?with) (?:it|that)\b"
        text = re.sub(
            r"(?i)\b(?:that|this) cap(?:sule)?\b|\bits(?= win)", lambda _: memory.mentioned[0], text
        )
        text = re.sub(pointing, lambda found: f"{found[1]} {memory.mentioned[0]}", text, flags=re.IGNORECASE)
    for ordinal, name in zip(_ORDINALS, memory.listed, strict=False):
        if name in known:
            text = re.sub(
                rf"(?<=add |out )the {ordinal} one", name.replace("\\", ""), text, flags=re.IGNORECASE
            )
    return text


def _distinctive(mention: Mention, plain: str) -> bool:
    """A short name that was only reached by correcting a word is too likely to be chance."""
    typed_so = any(word in plain for word in mention.words.split())
    return not _EVERYDAY.fullmatch(mention.words) and (typed_so or len(mention.words) > 4)


def _hinted(scan: Scan, plain: str, *, elsewhere: bool) -> bool:
    """Whether words that may be any game's have the shape of a coach's request."""
    words = scan.skeleton
    if any(mention.words in plain for mention in scan.of("capsule")):
        return True
    if scan.mentions:
        return bool(_ABOUT_A_NAME.search(words) or (scan.of("fighter") and lineups.BUILDING.search(words)))
    return not elsewhere and bool(_ABOUT_THE_GAME.search(words))
