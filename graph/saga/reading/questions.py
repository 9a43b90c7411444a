"""Words that ask the mentor something."""

import re

from graph.requests import Ref, Request
from graph.saga import requests as ask
from graph.saga.reading.said import KIND_WORDS, Said, bare
from knowledge.saga.dataset import SEARCHED
from rules.saga.terms import Kind

PATH = (
    r"path|route|road ?map|way (in)?to|plan|how (do|can|would|could|should|to|long|soon|many levels|far|close)|when (can|could|will|do)|"
    r"what (do|would|will) (i |she |he )?(still )?need|what does it take|get into|get to|become|becoming|steps? to|unlock|fastest|quickest|shortest"
)
GOAL = r"goal|aim(ing)? (for|at)|(build|work|head)(ing)? (toward\w*|for|to)|want to (be|become)|wanna (be|become)"
QUALIFY = r"qualif\w+|eligible|legal|available|open to me|(can|could|may) (i |she |he )?(take|get|pick|choose|enter)|(all|my|every) (the )?options|list"
ADVICE = (
    r"sugg?est\w*|recomm?end\w*|recs?|advi[cs]e|ideas?|should|shud|best|good|what (\w+ )?next|whats next|next level|"
    r"(help me|to) (pick|choose|take)|pick (me )?an?|need an?|give me an?|gimme an?|what now"
)
OWED = r"owed?|owes|left to (pick|choose)|still (need to|have to) (pick|choose)|pending|carry on|continue|where was i|what do i get"
MORE = r"(show|see|any)( me)?( the)? (more|possible|rest|others?|all)|more (options|suggestions|ideas)|what else|anything else|something else|unfold|expand|^more$|^possible$"
DESCRIBING = r"(?:that|which|to|for|about|with|letting|helps?|so)\b"


def path(said: Said) -> Request | None:
    found = said.search(GOAL) or said.search(PATH)
    if not found or said.search(r"how (do|does) .* work"):
        return None
    rest = said.text[found.end() :]
    names = (
        said.names(rest)
        or said.names(said.text)
        or said.pointed_at(re.sub(r"\b(there|make|set)\b", "it", said.without(found)))
    )
    if not names:
        unknown = found[0] in ("path", "route") and bare(rest)
        return ask.FindPath(ref=said.ref, name=unknown) if unknown and said.in_context else None
    if said.search(GOAL) and not said.asks:
        return ask.SetGoal(ref=said.ref, name=names[-1])
    return ask.FindPath(ref=said.ref, name=names[-1])


def search(said: Said) -> Request | None:
    nouns = "|".join(KIND_WORDS[kind] for kind in SEARCHED)
    described = said.search(
        rf"(?:{nouns}|something|anything) (?:is there |are there )?(?={DESCRIBING}|lets?|makes?|gives?|improves?|boosts?)(?P<wish>.+)"
    )
    verb = said.search(r"(?:search|find|look(?:ing)? (?:for|up))(?: me| for)? (?P<wish>.+)")
    if not (found := described or verb) or said.search("qualif\\w+|eligible"):
        return None
    wish = re.sub(rf"^{DESCRIBING}|\b({nouns})\b", "", found["wish"]).strip()
    about_the_build = r"\b(me|my|next|level|lvl|\d+|take|pick|choose|now|build|jedi|noble|scoundrel|scout|soldier|suits?|fits?|her|him|go|consider)\b"
    if not bare(re.sub(about_the_build, "", wish)) or (
        said.search("suggest\\w*|recommend") and said.themes(wish) and len(bare(wish).split()) == 1
    ):
        return None
    if not said.kind and not said.in_context:
        return None
    return ask.SearchOptions(ref=said.ref, text=wish, kind=said.kind if said.kind in SEARCHED else None)


def explain(said: Said) -> Request | None:
    ahead = said.search(r"(jedi knight|jedi|noble|scoundrel|scout|soldier) (?:level |lvl )?(\d\d?)")
    text = re.sub(
        r"\b(im|as|for|my) (an? |my )?(jedi|noble|scoundrel|scout|soldier)\b(?! or)",
        "",
        said.without(ahead) if ahead else said.text,
    )
    cue = said.search(
        r"or|vs|versus|compare|why|how come|(what|how) about|whats|what (is|does|are)|explain|tell me|describe|qualify|eligible|worth|"
        r"(can|could|should|shud|may) (i|she|he)|prereq\w*|requirements?|good|better|how does|info|thoughts"
    )
    names = said.names(text)
    if not names and cue and said.search("why|what does|explain"):
        names = said.pointed_at(re.sub(r"explain|suggest\w*|did|didnt|cant", "", said.text))
    if (
        not names
        and (unknown := re.fullmatch(r"why (?:not|cant i (?:take|get)) (.+)", text))
        and said.in_context
    ):
        names = (unknown[1],)
    if not names or not (cue or said.is_only(text, names)):
        return None
    if said.kind and said.search("what|which|suggest|recommend|any") and not said.search("or|vs|does|is|why"):
        return None  # "what feat should a pilot take?"
    if ahead:
        return ask.Explain(ref=said.ref, names=names[:5], hero_class=ahead[1], class_level=int(ahead[2]))
    return ask.Explain(ref=said.ref, names=names[:5])


def advice(said: Said) -> Request | None:
    kind = said.kind
    if (
        said.search(QUALIFY)
        and not said.search("should|best|suggest\\w*")
        and (kind or said.search("what\\w*|options"))
    ):
        return ask.Qualify(ref=said.ref, kind=kind)
    if said.search(MORE) and said.in_context:
        return ask.Suggest(ref=said.ref, kind=kind or _last_listed(said), unfold=True)
    if said.search(OWED):
        return ask.Suggest(ref=said.ref)
    if said.search(
        r"what (\w+ ){0,2}(am i|do i have)$|(show|whats|what are|what is)( me)? my (feats|talents|skills|stats|level|xp|defen[cs]es|hp|bab)"
    ):
        return ask.ShowCharacter(ref=said.ref)
    brief = kind and len(said.text.split()) <= 4 and not said.search("my|no|nice|cool|great|love|that|this")
    if kind and (said.search(f"{ADVICE}|what|which") or brief):
        theme = (
            ""
            if kind not in ("feat", "talent")
            else next(iter(said.themes(re.sub("jedi", "", said.text))), "")
        )
        request = ask.Suggest(ref=said.ref, kind=kind, theme=theme)
        both = said.search("feats?") and said.search("talents?") and said.search("and|or")
        return (
            ask.Several(requests=(request.but(kind="feat"), request.but(kind="talent"))) if both else request
        )
    if said.search(
        r"sugg?est\w*|recomm?end\w*|advi[cs]e|ideas|what (should|shud|do) i (take|pick|get|choose|do)|what next|whats next|what now|next level|help me (pick|choose|level)"
    ):
        return ask.Suggest(ref=said.ref, theme=next(iter(said.themes(said.text)), ""))
    shows = said.search("show|view|see|sheet|who is|stats") and not bare(
        re.sub("show|view|see|who|stats", "", said.text)
    )
    return ask.ShowCharacter(ref=said.ref) if shows and said.ref != Ref() else None


def _last_listed(said: Said) -> Kind | None:
    """What "more" is more of. While something is owed, that is the post."""
    kinds: tuple[Kind, ...] = ("feat", "talent", "power")
    first = "".join(said.turn.memory.listed[:1])
    return None if said.owes else next((kind for kind in kinds if said.glossary.pick(kind, first)), None)
