"""Words for the GM's powers."""

import re

from graph.requests import Ref, Request
from graph.saga import requests as ask
from graph.saga.reading.said import Said, bare
from graph.saga.reading.steering import archetype_in
from rules.saga.mentor.archetypes import SIGNALS

EVERYONE = r"everyone|everybody|party|all|group|players|table|each"
WAIVING = r"(un)?waive[ds]?|(ignore|ignoring|skip|restore|without) (the |its )?(prereq|requirement)\w*"
BANNING = (
    r"un ?ban|lift (the )?ban|re ?allow|ban|banned|forbid|disallow|not allowed"
    r"|(nobody|no one|noone) (may|can|gets to|is allowed)"
)
SHOWING = (
    r"(show|whos|who is|list|view|whats|what is|what does)\b.* (party|campaign|banned)"
    r"|^(the )?(party|campaign)$|party gaps"
)


def award(said: Said) -> Request | None:
    everyone = bool(said.search(EVERYONE))
    amount = r"(-?\d[\d,]{0,10}(?:\.\d+)?) ?(k\b)?"
    unit = r"(?:xp|exp|experience)\b"
    raw = said.raw.lower()
    if (
        found := re.search(rf"{amount} ?{unit}", raw) or re.search(rf"\b{unit}\D{{0,12}}?{amount}", raw)
    ) and not said.asks:
        xp = round(float(found[1].replace(",", "")) * (1000 if found[2] else 1))
        total = bool(said.search("set|total|(am|im|is) (now )?at|now (at|have|has)"))
        return ask.Award(ref=said.ref, xp=xp, total=total, everyone=everyone)
    levels = said.search(r"level(s|ed|led)?|lvl|ding\w*")
    if not said.asks and (
        said.search("milestone")
        or (levels and everyone and said.search(r"up|gains?|gets?|give|award|to|reach\w*|now|hits?|is"))
    ):
        to = said.search(r"(?:level|lvl|to) (\d\d?)")
        return ask.Award(ref=said.ref, to=int(to[1]) if to else None, everyone=everyone)
    return None


def ruling(said: Said) -> Request | None:
    if said.asks:
        return None
    if found := said.search(WAIVING):
        names = said.names(said.without(found))
        return (
            ask.Waive(ref=said.ref, name=names[-1], lift=found[0].startswith(("un", "restore")))
            if names
            else None
        )
    if found := said.search(BANNING):
        names = said.names(said.without(found))
        bans = [ask.Ban(name=name, lift=found[0].startswith(("un", "lift", "re"))) for name in names]
        return ask.Several(requests=tuple(bans)) if len(bans) > 1 else next(iter(bans), None)
    found = said.search("grant(s|ed)?") or (
        said.search("give|award|gets") if said.ref != Ref() or said.search("extra|free") else None
    )
    if found and not said.search(r"suggest\w*|ideas?|advice|options?"):
        names = said.names(
            re.sub(r"\b(extra|free|additional)( bonus)? (?=feat|talent|force|skill)", "", said.without(found))
        )
        if names or said.kind:
            return ask.Grant(ref=said.ref, name=names[0] if names else "", kind=said.kind or "feat")
    return None


def campaign(said: Said) -> Request | None:
    clear = said.search("clear|unset|remove|no")
    if said.search(r"(mentor|level ?ups?) channel|post level ?ups?") and not said.asks:
        named = re.search(r"#([\w-]+)|channel (?:to|is) (?!here|this)([\w-]+)", said.raw)
        channel = (named[1] or named[2]) if named else said.turn.actor.channel
        return ask.SetCampaign(mentor_channel="" if clear else channel)
    if said.search("gm role") and not said.asks:
        named = re.search(r"@&?([\w-]+)|role (?:to|is) ([\w-]+)", said.raw, re.IGNORECASE)
        return ask.SetCampaign(gm_role="" if clear else named and (named[1] or named[2]))
    if said.ref != Ref() and (found := said.search(r"(add|put|joins?|remove|drop|leaves?)\b.* party|bench")):
        return ask.SetMembership(ref=said.ref, member=found[1] in ("add", "put", "join", "joins"))
    if said.search("weights?") and (number := re.search(r"\d+(\.\d+)?", said.raw)):
        signal = next((name for name in SIGNALS if said.search(f"{name[:4]}\\w*(?! monkey)")), "")
        return ask.TuneArchetype(
            archetype=archetype_in(said.text) or bare(said.text), signal=signal, weight=float(number[0])
        )
    if said.search(SHOWING):
        return None if said.kind or said.search("on|off|ignore|stop|disable|enable") else ask.SetCampaign()
    return None
