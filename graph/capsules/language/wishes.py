"""What a coach wants in a build or out of it, for a new one and for a change alike."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from typing import Any

from graph.capsules.requests import Step
from graph.language.clauses import Clause
from graph.language.grammar import Phrase, name_of
from graph.language.tokens import UNKNOWN, Token

DEAREST, SMALL_SUM = 9, 5  # points
UNSAID = 0.75
"""The confidence in taking a bare name for an order to add it."""
GUESS = 0.5
FIELDS = {"in": ("add", "more"), "out": ("remove", "without"), "less": ("remove", "less")}
"""For each way, where a capsule and where a style go."""


@dataclass
class Wishing:
    """Gathers a step for each fighter that is named as its target, and under "" one for the rest."""

    clause: Clause
    worn: Collection[str] = ()
    """By name, and in the order shown. A new build has none."""
    members: Collection[str] = ()
    """The fighters that a wish may be aimed at."""
    _steps: defaultdict[str, dict[str, Any]] = field(default_factory=lambda: defaultdict(dict))
    _targets: list[Token] = field(default_factory=list)
    _him: list[str] = field(default_factory=list)

    def steps(self) -> list[Step]:
        clause = self.clause
        aimed = (t for found in clause.peek("target") for who in found.all("who") for t in who.tokens)
        self._targets = [token for token in aimed if not set(self.members).isdisjoint(token.named("fighter"))]
        if not self._targets and clause.peek("for_him"):
            earlier = clause.setting.tokens[: clause.setting.tokens.index(clause.tokens[0])]
            self._him = [name for t in earlier for name in t.named("fighter") if name in self.members][-1:]
        self._ai()
        self._limits()
        for found in clause.find_all("level"):
            self._step(found)["levels"] = {found.name("capsule"): found.value or found.all("to")[0].typed}
        for found in clause.find_all("complaint"):
            self._add(found, "more", found.value)
        for found in clause.find_all("wish"):
            self._wish(found)
        for found in clause.peek("thing"):
            self._bare(found)
        self._make_room()
        for step in self._steps.values():  # "he has Savior, so do without it"
            step["add"] = tuple(name for name in step.get("add", ()) if name not in step.get("remove", ()))
        is_idle = any(name in self.worn for name in self._steps.get("", {}).get("add", ()))
        clause.confidence *= GUESS if is_idle and len(self._steps[""]["add"]) > 1 and not self.members else 1
        return [Step(character=who, **fields) for who, fields in self._steps.items()]

    def _make_room(self) -> None:
        """In "Savior is trash, give him Fury" and "… Fury in that slot", the remark says what goes."""
        clause, step = self.clause, self._steps.get("", {})
        if not step.get("add") or step.get("remove") or not self.worn:
            return
        remarks, in_its_place = (
            clause.labelled("remark"),
            Clause(clause.setting, clause.tokens).peek("in_its_place"),
        )
        loose = any(token.text == "it" for token in clause.unclaimed)
        is_sure = in_its_place or remarks.peek("disliked")
        blamed = remarks.peek("thing" if in_its_place or (loose and not is_sure) else "disliked")
        if len(names := {found.name("capsule") for found in blamed} & set(self.worn)) == 1:
            step["remove"] = tuple(names)
            clause.confidence *= 1 if is_sure else GUESS
        elif clause.peek("swapping") and not (step.get("ai") or step.get("less")):
            clause.confidence *= GUESS  # whatever was to go wasn't made out

    def _step(self, phrase: Phrase) -> dict[str, Any]:
        """A wish is for the target nearest to it in its sentence."""
        here = phrase.tokens[0].start
        stops = [token.start for token in self.clause.tokens if token.text in (".", "but")]
        near = [
            t
            for t in self._targets
            if not any(min(here, t.start) < stop < max(here, t.start) for stop in stops)
        ]
        target = min(near, key=lambda token: abs(token.start - here), default=None)
        self.clause.claim(filter(None, [target]))
        return self._steps[
            next(n for n in target.named("fighter") if n in self.members) if target else "".join(self._him)
        ]

    def _add(self, phrase: Phrase, name: str, *values: object) -> None:
        step = self._step(phrase)
        repeats = name == "more"  # "two more defensive capsules"
        step[name] = (*step.get(name, ()), *(v for v in values if repeats or v not in step.get(name, ())))

    def _ai(self) -> None:
        clause = self.clause
        transformed = clause.find("after_transforming")
        if len([token for token in clause.tokens if token.named("ai")]) > 1:
            clause.find_all("old_ai")
        for found in clause.peek("ai"):
            if name := ai_in(found, clause):
                clause.claim(found.tokens)
                self._step(found)["transform_ai" if transformed else "ai"] = name
        for found in clause.find_all("best_ai"):
            self._step(found)["best_ai"] = True
        clause.claim(token for found in clause.peek("ai_word") if self._steps for token in found.tokens)

    def _limits(self) -> None:
        for found in self.clause.find_all("each_cost"):
            costs = {round(token.number) for token in found.tokens if token.number is not None}
            barred = {
                "at": costs,
                "only": set(range(1, DEAREST)) - costs,
                "over": range(max(costs) + 1, DEAREST),
            }
            self._add(found, "barred_costs", *sorted(barred[found.value]))
        names_one = any(token.named("capsule") for token in self.clause.tokens)
        for rule in ("max_capsules", "max_cost"):
            floors = {token.end + 1 for found in self.clause.peek("at_least") for token in found.tokens}
            for found in (each for each in self.clause.peek(rule) if each.tokens[0].start not in floors):
                self.clause.claim(found.tokens)
                strictly = bool(Clause(self.clause.setting, found.tokens).peek("below"))
                is_a_price = rule == "max_cost" and (found.count or 0) <= SMALL_SUM and names_one
                if not is_a_price:  # "the last 3 points on Savior"
                    self._step(found)[rule] = (found.count or 0) - strictly

    def _wish(self, found: Phrase) -> None:
        if found.value == "keep":
            for thing in found.all("thing") if not self.worn else ():
                self._put(thing, "in")
        elif found.value != "swap":
            for thing in found.all("thing"):
                self._put(thing, "out" if self.clause.peek("none_of_them") else found.value)
        else:
            out, coming = found.all("out")[0].all("thing"), found.all("in")[0].all("thing")
            if self._all_worn(coming) and not self._all_worn(out):
                out, coming = coming, out
            for thing, way in (*((each, "out") for each in out), *((each, "in") for each in coming)):
                self._put(thing, "less" if way == "out" and thing.get("style") else way)

    def _all_worn(self, things: list[Phrase]) -> bool:
        return all(any(name in self.worn for t in thing.tokens for name in t.named()) for thing in things)

    def _bare(self, thing: Phrase) -> None:
        """With no verb, a style or a capsule that isn't worn can only be wanted, and one that is may go."""
        is_verb = thing.tokens[0].text.endswith("ing") and any(
            t.names or t.text in ("my", "to") for t in self.clause.after(thing.tokens[-1])[:1]
        )
        is_a_reason = bool(
            self.worn and thing.get("style") and any(s.get("add") for s in self._steps.values())
        )
        is_idle = is_verb or is_a_reason  # "add Savior, so that he starts with ki"
        if (thing.get("style") and not is_idle) or (thing.name("capsule") and not self._all_worn([thing])):
            self.clause.claim(thing.tokens)
            self.clause.confidence *= UNSAID if self.worn and not thing.get("style") else 1
            self._put(thing, "in")
        elif is_idle:
            self.clause.claim(thing.tokens)
        elif thing.name("capsule"):
            self.clause.claim(thing.tokens)
            self.clause.confidence *= (
                1 if thing.name("capsule") in self._step(thing).get("remove", ()) else GUESS
            )
            self._put(thing, "out")

    def _put(self, thing: Phrase, way: str) -> None:
        for_capsule, for_style = FIELDS[way]
        names = list(self._capsules(thing, way))
        if style := style_in(thing):
            times = thing.get("times")
            self._add(thing, for_style, *[style] * ((times.count or 1) if times and way == "in" else 1))
        elif shed := thing.value_of("shed"):
            self._step(thing)["shed"] = shed
        elif names:
            self._add(thing, for_capsule, *names)
        elif way != "in":
            self.clause.claimed.difference_update(thing.tokens)
            self.clause.confidence *= GUESS

    def _capsules(self, thing: Phrase, way: str) -> Iterator[str]:
        token = next((token for token in thing.tokens if token.names), None)
        if token and token.named("capsule", UNKNOWN):
            worn = [name for name in token.named("capsule") if name in self.worn]
            yield (
                worn[0]
                if len(worn) == 1 and way != "in" and thing.tokens[0].text != "all"
                else name_of(token, "capsule")
            )
        elif nth := thing.get("nth"):
            place = len(self.worn) if nth.get("last") else nth.count or 1
            yield from (
                list(self.worn)[place - 1 : place] if way != "in" else filter(None, [self.clause.listed(nth)])
            )
        elif not thing.get("style", "shed") and thing.typed.lower() not in ("him", "her"):
            meant = self.clause.antecedents("capsule", before=thing.tokens[0])
            fitting = [name for name in meant if (name in self.worn) == (way != "in") or not self.worn]
            several = thing.tokens[0].text in ("both", "them", "those", "these")
            self.clause.confidence *= 1 if several or len(fitting) < 2 else GUESS
            yield from fitting[: None if several else 1]


def style_in(phrase: Phrase) -> str:
    return (phrase.value if phrase.rule == "style" else phrase.value_of("style")).replace("_", " ")


def ai_in(found: Phrase, clause: Clause) -> str:
    """ "Melee" alone is a style. It is a strategy only where the talk is of those."""
    if found.get("bare"):
        whole = Clause(clause.setting, clause.setting.tokens)
        of_ais = (
            whole.peek("ai_word") or len({token.names for token in whole.tokens if token.named("ai")}) > 1
        )
        return "" if Clause(clause.setting, found.tokens).peek("style") and not of_ais else found.name("ai")
    said = found.all("named")[0]
    return said.name("ai") or f"{said.typed} ai"
