"""Words that change a character. A question or a maybe never does."""

import re

from graph.requests import Request
from graph.saga import requests as ask
from graph.saga.reading.gm import archetype_in
from graph.saga.reading.said import Said, bare
from rules.saga.terms import ABILITIES, ability_named

LEVEL = r"(?:level|lvl|lv|lev)"
NUMBERS = "one two three four five six seven eight nine ten eleven twelve".split()  # noqa: SIM905
LEVELLING = (
    rf"ding\w*|{LEVEL}(?:s|l?ed|l?ing)?(?: me| my \w+| us| him| her)? ?up|levell?ed|(?:gain\w*|got|went up|go up|up) (?:a|another|\d+|\w+) levels?"
    rf"|(?:hit|reach\w*|made|now|am|im|is|got to|to|advance\w*)(?: now| at| just| it to)? (?:{LEVEL} ?\d+|\d+(?:th|rd|nd) {LEVEL})"
    rf"|{LEVEL} ?\d+ now|^{LEVEL} ?\d+$|new level"
)
TAKING = (
    r"take|taking|took|taken|pick(ed|ing)?( up)?|choose|chose|grab\w*|go(ing)? (with|for)|went (with|for)|select\w*|"
    r"learn\w*|train( in)?|accept|lock in|stay(ing)?|stick(ing)? with|dip(ping)?|multiclass|go|ill have|give me|gimme|"
    r"i want|raise|increase|bump|boost|put|plus|\d (to|in)"
)
NEVER = r"never( suggest| show| offer)?|reject|(stop|quit|dont( ever)?|do not) (suggest|push|offer|recommend|show|want|like|giv)\w*|no more|not interested|hate|sick of|tired of|enough|avoid"
NOT_NOW = r"not (right )?now|not yet|later|skip|pass( on)?|put( \w+){0,3}? off|postpone|ignore|hold off|not this (level|time)|no thanks"
OFF = r"off|hide|no|dont|stop|disable|without|ignore|never"
SWITCHES = {
    "show_reasons": "reasons?|explanations?",
    "detect_pivots": r"pivots?( detection)?",
    "party_gaps": r"party gaps?|gap filling",
    "show_all": r"always (show|unfold|open)|(turn|switch) (on|off) show all|show all (suggestions )?(on|off)",
    "show_possible": r"(hide|stop showing|dont show|turn on|turn off|enable|disable) (the )?(possible|low confidence)",
}


def level_up(said: Said) -> Request | None:
    text = re.sub(rf"\b({'|'.join(NUMBERS)})\b", lambda word: str(NUMBERS.index(word[0]) + 1), said.text)
    classes = [name for name in said.names(text) if said.is_class(name)][:1]
    in_class = re.search(rf"\b{classes[0]} (?:{LEVEL} )?(\d\d?)\b", text) if classes else None
    another = classes and re.search(rf"\b(a|another|1) {LEVEL} (of|in)\b", text)
    reached = in_class and re.search(r"\b(hit|now|reached|made|im|am|took)\b", text)
    if not (re.search(rf"\b(?:{LEVELLING})\b", text) or another or reached):
        return None
    if said.asks or said.search("dont|didnt|not|never|havent"):
        return ask.Suggest(ref=said.ref, kind=said.kind)
    rest = text.replace(in_class[0], "") if in_class else text
    by = re.search(r"\b(\d\d?) (?:levels|times)\b", rest)
    to = (
        None
        if by
        else re.search(
            r"(?<!from )(?<!a )(?:level|lvl|lv|to|ding\w*|hit) ?(\d{1,3})\b(?! to)|\b(\d\d?)(?:th|rd|nd)\b",
            rest,
        )
    )
    return ask.LevelUp(
        ref=said.ref,
        to=int(to[1] or to[2]) if to else None,
        by=int(by[1]) if by else 2 if said.search("twice") else 1,
        hero_class="".join(classes),
        class_level=int(in_class[1]) if in_class else None,
    )


def take(said: Said) -> Request | None:
    if said.asks or said.search("or|vs|dont|wont|not|never|cant|didnt"):
        return None
    found = said.search(TAKING)
    rest = said.without(found) if found else said.text
    if pointed := said.pointed_at(rest) if found or not said.search("it|that|this") else ():
        return ask.TakePick(ref=said.ref, names=pointed)
    names = said.names(rest)
    if (
        found
        and names
        and (
            said.is_only(
                re.sub(r"\b(\d|point|points|by|up|lets|well|gonna|going|went|increase|general)\b", "", rest),
                names,
            )
            or (found.start() < 12 and len(found[0]) > 3)
        )
    ):
        return ask.TakePick(ref=said.ref, names=names, kind=said.kind if len(names) == 1 else None)
    if found and said.in_context and found[0] in ("take", "took") and said.kind and bare(rest):
        return ask.TakePick(ref=said.ref, names=(bare(rest),), kind=said.kind)
    # A bare name answers the list that was just shown.
    offered = " | ".join(said.turn.memory.listed).lower() if said.in_context else ""
    if (
        names
        and said.is_only(rest, names)
        and all((said.glossary.everything.exact(n) or n).lower() in offered for n in names)
    ):
        return ask.TakePick(ref=said.ref, names=names) if said.owes else None
    return None


def decline(said: Said) -> Request | None:
    if said.search("why|what|which|should|how"):
        return None
    if (found := said.search(r"unreject|bring back|suggest .* again|reconsider")) and not said.search(NEVER):
        names = said.names(re.sub("suggest|again", "", said.text))
        return ask.Decline(ref=said.ref, names=names, how="forgiven") if names else None
    if not (found := said.search(NEVER) or said.search(NOT_NOW)):
        return None
    never, rest = (
        bool(said.search(NEVER)),
        re.sub(
            rf"\b({NEVER}|not (right )?now|not yet|later|skip|pass|put|off|postpone|ignore|hold|no|maybe|decide)\b",
            "or",
            said.text,
        ),
    )
    names, themes = said.pointed_at(rest) or said.names(rest), said.themes(rest)
    general = said.search("stuff|things|picks|options|feats|talents|powers|suggestions|anything|related")
    if never and themes and (general or not names or set(names) <= {"stealth", "pilot", "mechanics"}):
        return ask.SetPreferences(ref=said.ref, avoid=themes)
    if names:
        return ask.Decline(ref=said.ref, names=names, how="rejected" if never else "ignored")
    return (
        ask.DecideLater(ref=said.ref, kind=said.kind)
        if not never and said.in_context and (said.kind or not bare(rest))
        else None
    )


def steer(said: Said) -> Request | None:
    if said.search("survey|questionnaire|quiz"):
        return ask.Survey(ref=said.ref)
    strict = said.search(r"narrative|balanced|optimi[sz]ed|exploratory")
    if strict and (
        said.search("strictness|mode|be|set|switch|suggestions|use") or not bare(said.without(strict))
    ):
        return ask.SetPreferences(ref=said.ref).filled(
            {
                "strictness": {"n": "narrative", "e": "narrative", "b": "balanced", "o": "optimized"}[
                    strict[0][0]
                ]
            }
        )
    for name, words in SWITCHES.items():
        if said.search(words) and not said.asks and said.search(f"{OFF}|on|show|enable|always"):
            return ask.SetPreferences(ref=said.ref).but(**{name: not said.search(OFF)})
    if said.search(
        "not my style|wrong anchor|(reject|drop|clear|unlock|decline) (the |my |that )?(anchor|pivot|archetype)"
    ):
        return ask.SetAnchor(ref=said.ref, agreed=False)
    if not said.asks and said.search(
        "(confirm|lock|accept|set|change)\\b.* (anchor|archetype|pivot)|my (anchor|archetype) is|^confirm\\w*( it| that)?$"
    ):
        return ask.SetAnchor(ref=said.ref, archetype=archetype_in(said.text))
    if said.search("anchor|archetype|preferences|strictness|mentor settings"):
        return ask.SetPreferences(ref=said.ref)
    if said.search("(clear|drop|forget|remove) (my|the) goal"):
        return ask.SetGoal(ref=said.ref)
    liking = said.search(
        r"i (prefer|like|love|enjoy)|focus (more )?on|lean (into|toward\w*)|(want|give me|push) more"
    )
    if liking and not said.asks and (themes := said.themes(said.text[liking.end() :])):
        return ask.SetPreferences(ref=said.ref, favour=themes)
    return None


def create(said: Said) -> Request | None:
    if not said.search(r"(create|make|new|start|roll( up)?|build)\b.*|^new .*") or said.kind in (
        "feat",
        "talent",
    ):
        return None
    named = re.search(
        r"\b(?:named|called) +[\"“]?([^,.!\"”]+?)(?: with .*|[,.!\"”].*)?$", said.raw, re.IGNORECASE
    )
    words = re.split(r"\b(?:named|called)\b", said.text)[0].split()
    phrases = [" ".join(words[start : start + size]) for size in (2, 1) for start in range(len(words))]
    species = next(
        filter(None, map(said.glossary.species.exact, phrases)), "Droid" if "droid" in words else ""
    )
    hero_class = next(
        (word for word in words if word in ("jedi", "noble", "scoundrel", "scout", "soldier")), ""
    )
    if said.search("deck|capsules?|team|path|goal|into|toward\\w*|should|my") or not (
        said.search("character|char|pc") or (species and hero_class) or (hero_class and named)
    ):
        return None
    scores = re.search(r"(\d+[ ,/]+){5}\d+|\bstr\w* *:? *\d.*\d", said.raw, re.IGNORECASE)
    return ask.CreateCharacter(
        name=named[1].strip() if named else "",
        species=species,
        hero_class=hero_class,
        scores=scores[0] if scores else "",
    )


def edit(said: Said) -> Request | None:
    if said.search("export|download|back ?up|(as|to|in) (yaml|json|a file)"):
        return (
            ask.ExportCharacter(ref=said.ref)
            if said.in_context or said.search("character|sheet") or said.ref.name
            else None
        )
    if said.asks:
        return None
    request, value = ask.EditCharacter(ref=said.ref), r"(?: score)?(?: to| is| now| at| of)* (\d{1,2})\b"
    scores = re.findall(
        rf"\b({'|'.join(a[:3].lower() + f'(?:{a[3:]})?' for a in ABILITIES)}){value}", said.text
    )
    if scores := [f"{ability_named(name)} {score}" for name, score in scores if int(score) > 2]:
        return request.but(scores=", ".join(scores))
    if found := said.search(
        r"(hp|hit points|dark side(?: score| points)?)(?: to| is| are| now| at| of)* (\d{1,3})"
    ):
        return request.but(**{"dark_side" if "dark" in found[1] else "hit_points": int(found[2])})
    if found := said.search(r"(species|classes) (?:to|is|are) (.+)"):
        return request.but(**{found[1]: found[2]})
    if found := said.search(r"(?:swap|replace|retrain|trade)(?: out)? (.+?) (?:for|with|to|into) (.+)"):
        old, new = said.names(found[1]), said.names(found[2])
        return request.but(remove=old, add=new) if old and new else None
    if (found := said.search("add|remove|delete|drop")) and (names := said.names(said.without(found))):
        if found[0] == "add" and not said.search("sheet|anyway"):
            return ask.TakePick(ref=said.ref, names=names)
        return request.but(**{"add" if found[0] == "add" else "remove": names})
    return None
