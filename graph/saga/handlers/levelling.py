"""Reaching a level, and the post that announces it."""

from dataclasses import replace

from graph.reply import Reply, Unclear
from graph.requests import Ref
from graph.saga.cabinet import find_to_change
from graph.saga.campaign import Hero, Table, is_gm, situation_of
from graph.saga.changes import Change, advance, for_each
from graph.saga.handlers.naming import pick_named
from graph.saga.handlers.picking import allowed, on_plan
from graph.saga.handlers.suggesting import suggest
from graph.saga.requests import Award, LevelUp, Suggest
from graph.saga.views.lines import asking, owed_line
from graph.turn import Turn
from rules.errors import BadInput
from rules.saga.audit import left_open
from rules.saga.character import Character
from rules.saga.mentor.progress import levelled, taken
from rules.saga.mentor.situation import Situation
from rules.saga.terms import TOP_LEVEL, level_for, xp_for

MOST_XP = 1_000_000  # level 20 takes 190,000


def level_up(request: LevelUp, turn: Turn) -> Reply:
    hero = find_to_change(request, turn)
    situation, old = situation_of(hero, turn), hero.body
    if request.hero_class:
        character = _in_class(request, situation, turn)
    else:
        character = levelled(old, max(request.to or old.level + request.by, old.level))
    named = request.to or request.class_level
    if character.level > old.level and not named and any(not s.granted for s in old.owed):
        ref = Ref(id=hero.id)
        raise Unclear(
            f"{hero.name} is level {old.level}, with {owed_line(old.owed)} still to choose. Add "
            "another level?",
            [
                (f"Yes, go up to level {character.level}", request.but(ref=ref, to=character.level)),
                (f"No, carry on with level {old.level}", Suggest(ref=ref)),
            ],
        )
    if character.owed != old.owed or character.sheet.levels != old.sheet.levels:
        return advance(turn, hero, character, f"Reached level {character.level}")
    if not old.owed and (slots := left_open(situation.standing, old.granted)):
        said = f"{hero.name}'s sheet has level {old.level} already, but not all of its picks."
        return advance(turn, hero, old.owing(slots), f"Opened level {old.level}'s picks", said)
    reply = suggest(Suggest(ref=Ref(id=hero.id)), turn)
    return reply.but(text=f"{hero.name} is already level {old.level}. {reply.text}")


def _in_class(request: LevelUp, situation: Situation, turn: Turn) -> Character:
    """A level that is waiting for a class gets this one, before any new level is added."""
    old = situation.character
    pick, option = pick_named(request.hero_class, turn, lambda name: request.but(hero_class=name), ["class"])
    if pick.kind != "class":
        raise BadInput(f"{pick.label} is not a class.")
    if request.class_level:
        wanted = request.class_level - old.sheet.classes[pick.name]
    else:
        wanted = request.to - old.sheet.level if request.to else request.by
    character = levelled(old, max(request.to or old.sheet.level + wanted, old.level))
    for slot in [slot for slot in character.owed if slot.kind == "class"][: max(wanted, 0)]:
        turn.notes += filter(None, [asking(allowed(pick, option, slot, situation.of(character)))])
        character = taken(pick, slot, situation.of(character))
    return on_plan(situation.of(character), turn).character


def award(request: Award, turn: Turn) -> Reply:
    """A player may note their own XP, as they may level up. Anyone else's takes a GM."""
    if request.xp is not None and abs(request.xp) > MOST_XP:
        raise BadInput(f"An award is at most {MOST_XP:,} XP.")
    as_gm = bool(turn.actor.server) and is_gm(turn)

    def make(hero: Hero, table: Table) -> Change:
        change = _awarded(request, hero, turn)
        if not as_gm or change.character == hero.body:
            return change
        return replace(change, character=change.character.ruled().but(awarded_xp=change.character.sheet.xp))

    return for_each(request, turn, make)


def _awarded(request: Award, hero: Hero, turn: Turn) -> Change:
    old = hero.body
    if request.xp is None:
        level = request.to or min(old.level + 1, TOP_LEVEL)
        if level <= old.level:
            return Change(hero, old, "", f"{hero.name} is already level {old.level}.")
        return Change(
            hero, levelled(old, level), f"Milestone: level {level}", f"{hero.name} is now level {level}."
        )
    xp = request.xp if request.total else max(old.sheet.xp, xp_for(old.level)) + request.xp
    if request.xp < 0 and xp < xp_for(old.level):
        xp = xp_for(old.level)
        turn.notes.append(
            f"Losing XP takes no level away, so {hero.name} keeps what level {old.level} needs."
        )
    character = old.but(sheet=old.sheet.but(xp=xp), awarded_xp=min(xp, old.awarded_xp))
    said = f"{hero.name} has {xp:,} XP"
    if (level := level_for(xp)) > old.level:
        summary = f"{xp:,} XP: level {level}"
        return Change(hero, levelled(character, level), summary, f"{said} and reaches level {level}.")
    if old.level < TOP_LEVEL:
        said += f", {xp_for(old.level + 1) - xp:,} short of level {old.level + 1}"
    return Change(hero, character, f"{xp:,} XP", f"{said}.")
