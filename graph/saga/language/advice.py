"""Words that ask the mentor something, or steer it."""

from collections.abc import Iterator
from itertools import dropwhile

from graph.language.clauses import Clause
from graph.requests import Request
from graph.saga.language.levelling import UNLIKELY, answers_the_post, is_bare
from graph.saga.language.phrases import OPTIONS, character, current, held_by, kind_of, picks, pointed_at
from graph.saga.language.sheets import show
from graph.saga.requests import Decide, LookUp, PlanBuild, Planned, SteerMentor, Suggest
from rules.saga.mentor.archetypes import ARCHETYPES
from rules.saga.terms import TOP_LEVEL

FIGHTING = ("combat", "melee", "ranged")


def suggest(clause: Clause) -> Iterator[Request]:
    if clause.peek("table"):
        yield from show(clause)
        return
    of_class, bonus = clause.peek("of_class"), bool(clause.find("bonus"))
    without = [*_shunned(clause), *(n for found in clause.find_all("refused") for n in found.names(*OPTIONS))]
    request = Suggest(
        ref=character(clause),
        show="more" if clause.peek("more") else "best",
        without=tuple(without) + FIGHTING[1:] * ("combat" in without),
        hero_class=clause.name("class") if of_class else "",
        bonus=bonus,
    )
    if clause.peek("choosing_between") and len(weighed := clause.antecedents("option", "class")) == 2:
        yield LookUp(ref=request.ref, names=weighed[::-1])
        return
    if clause.peek("it") and not clause.peek("kind") and (dreamt := _dreamt_of(clause)):
        yield LookUp(ref=request.ref, names=dreamt)  # "He could be a Gunslinger. What would that take?"
        return
    kinds = list(dict.fromkeys(found.value for found in clause.find_all("kind")))
    kinds = kinds or [found.value for found in clause.labelled("remark").peek("kind")][-1:]
    clause.find_all("background")
    theme = clause.value("theme")
    if not (theme or without) and clause.peek("for_that"):
        theme = clause.labelled("remark").value("theme")
    for kind in kinds or [""]:
        yield request.filled({"kind": kind or None, "theme": theme})


def _dreamt_of(clause: Clause) -> tuple[str, ...]:
    """The one option or class that a remark names, if the sheet lacks it."""
    hero = current(clause)
    held = {*held_by(clause), *(hero.body.sheet.levels if hero else ())}
    named = [name for name in clause.labelled("remark").peek("pick") if name.name("option", "class")]
    names = {found.name("option", "class") for found in named} - held
    return tuple(names) if len(names) == 1 else ()


def _shunned(clause: Clause) -> list[str]:
    return [theme.value for found in clause.find_all("not_theme") for theme in found.all("theme")]


def qualify(clause: Clause) -> Iterator[Request]:
    if not clause.peek("pick"):
        yield Suggest(ref=character(clause), kind=kind_of(clause), show="all")


def explain(clause: Clause) -> Iterator[Request]:
    ref, bare = character(clause), is_bare(clause)
    at = clause.find("in_class")
    clause.find_all("asking_why")
    if len(clause.peek("pick")) > 1:
        clause.find_all("already")
    names = picks(clause, pointing=False) + clause.names("species")
    if not names and not clause.peek("it") and not _weighed_up(clause) and (term := clause.find("term")):
        names = (term.all("term")[0].typed,)
    elif not names and isinstance(last := clause.turn.memory.last, Decide) and not _weighed_up(clause):
        names = pointed_at(clause) if clause.peek("nth") or not last.names else last.names
    elif not names:  # "which would you go for?", after weighing two up
        names = pointed_at(clause) if clause.peek("nth") else clause.antecedents("option", "class")[2::-1]
    clause.find_all("not")
    if bare and names and answers_the_post(names, clause):
        clause.confidence *= UNLIKELY
    if names:
        hero_class, class_level = (at.name("class"), at.count) if at else ("", None)
        yield LookUp(ref=ref, names=names, hero_class=hero_class, class_level=class_level)


def _weighed_up(clause: Clause) -> bool:
    return any(token.names for token in clause.labelled("remark").tokens)


def search(clause: Clause) -> Iterator[Request]:
    ref = character(clause)
    framing = {token for found in clause.peek("finding") for token in found.tokens}
    words = list(dropwhile(lambda t: t in framing or t.text in clause.setting.grammar.glue, clause.unclaimed))
    kind = kind_of(Clause(clause.setting, [token for token in clause.tokens if token not in words]))
    if effect := clause.quote(words):
        yield LookUp(ref=ref, effect=effect, kind=kind)


def tree(clause: Clause) -> Iterator[Request]:
    ref = character(clause)
    if named := clause.find("tree_name"):
        yield LookUp(ref=ref, names=(f"{named.all('tree')[0].typed} tree",))
    else:
        yield Suggest(ref=ref, kind="talent", hero_class=clause.name("class"), show="all")


def path(clause: Clause) -> Iterator[Request]:
    ref = character(clause)
    clause.find_all("starting_from")
    if goal := next(iter(picks(clause) or clause.antecedents("class")), ""):
        yield PlanBuild(ref=ref, goal=goal)


def goal(clause: Clause) -> Iterator[Request]:
    ref = character(clause)
    clause.confidence *= UNLIKELY if "path" in clause.labels.values() else 1  # it only leads up to a question
    clause.find_all("postponed")
    clause.find_all("refused")
    if clause.peek("pick") and not clause.peek("clearing"):
        yield PlanBuild(ref=ref, goal=clause.name("class") or picks(clause)[0], action="save")
    elif clause.find("clearing"):
        clause.names(*OPTIONS)
        yield PlanBuild(ref=ref, action="drop", only="plan" if clause.peek("plan_word") else "goal")
    elif meant := pointed_at(clause):
        yield PlanBuild(ref=ref, goal=meant[0], action="save")


def plan(clause: Clause) -> Iterator[Request]:
    if clause.peek("table"):
        yield from show(clause)
        return
    ref, hero = character(clause), current(clause)
    without = tuple(name for found in clause.find_all("refused") for name in found.names(*OPTIONS))
    ahead, reach = clause.count("plan_ahead"), clause.find("plan_reach")
    to = int(reach.value) if reach and reach.value else (reach.get("to") or reach).count if reach else None
    if ahead and hero and not to:
        to = min(hero.body.level + ahead, TOP_LEVEL)
    aim = clause.find("plan_goal") if to else None
    including = tuple(
        Planned(name=found.name(*OPTIONS), level=at.count if (at := found.get("level")) else None)
        for found in clause.find_all("planned")
    )
    if not (to or including or without) and clause.find("clearing"):
        yield PlanBuild(ref=ref, action="drop", only="plan")
    else:
        yield PlanBuild(
            ref=ref, to=to, goal=aim.name("class") if aim else "", including=including, without=without
        )


def save_plan(clause: Clause) -> Iterator[Request]:
    yield PlanBuild(ref=character(clause), action="save")


def anchor(clause: Clause) -> Iterator[Request]:
    request = SteerMentor(ref=character(clause))
    key = clause.value("archetype")
    if clause.find_all("disowning"):
        yield request.but(anchor="drop")
    elif clause.tokens[0].text in ("what", "whats", "which", "show"):
        yield request
    else:
        yield request.but(anchor="confirm", archetype=ARCHETYPES[key].name if key else "")


def prefer(clause: Clause) -> Iterator[Request]:
    switches = [found.value for found in clause.find_all("switch")]
    off = switches and clause.find_all("off")
    wishes = {
        "strictness": clause.value("strictness") or None,
        "turn_off" if off else "turn_on": switches,
        "avoid": _shunned(clause),
        "favour": [found.value for found in clause.find_all("theme")],
    }
    if any(wishes.values()) or clause.peek("preferences"):
        yield SteerMentor(ref=character(clause)).filled(wishes)


def survey(clause: Clause) -> Iterator[Request]:
    yield SteerMentor(ref=character(clause), survey=True)
