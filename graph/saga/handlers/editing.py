"""Correcting a sheet, by an edit or by a newer sheet."""

from collections import Counter

from graph.reply import Reply
from graph.saga.cabinet import find_to_change, save
from graph.saga.campaign import Hero, glossary_of, is_gm, situation_of
from graph.saga.changes import advance
from graph.saga.handlers.naming import held_pick, pick_named, species_named, swapped
from graph.saga.handlers.retraining import retraining
from graph.saga.requests import EditCharacter
from graph.saga.views.lines import class_line
from graph.saga.views.numbers import changes_line
from graph.saga.views.sheet import show_sheet
from graph.turn import Turn
from knowledge.names import Found, fold
from knowledge.saga.equipment import gear_named
from knowledge.saga.sheets import read_sheet
from knowledge.saga.values import MOST_ENTRIES, scores_in
from rules.errors import BadInput, Refusal
from rules.saga.audit import oddities
from rules.saga.gear import item_of
from rules.saga.levels import with_hit_points
from rules.saga.mentor.progress import levelled
from rules.saga.mentor.reimport import updated
from rules.saga.mentor.retraining import is_fresh
from rules.saga.mentor.situation import Situation
from rules.saga.sheet import Sheet
from rules.saga.terms import KINDS, level_for
from rules.wording import listed


def edit_character(request: EditCharacter, turn: Turn) -> Reply:
    """A correction to the sheet: nothing is refused, and whatever looks odd afterwards is flagged."""
    hero = find_to_change(request, turn)
    situation = situation_of(hero, turn)
    sheet, problems = _with_basics(request, situation.standing.sheet, turn)
    for place in range(len(request.remove)):
        sheet = _removing(request, place, sheet, turn)
    for place in range(len(request.add)):
        sheet = _adding(request, place, sheet, turn)
    if max(len(sheet.picks), len(sheet.gear)) > MOST_ENTRIES:
        raise Refusal(f"A sheet holds at most {MOST_ENTRIES} entries.")
    if sheet == situation.standing.sheet:
        raise BadInput("That changes nothing. Say what to add, remove or set.")
    if request.hit_points is None:
        sheet = with_hit_points(situation.standing, situation.standing.on(sheet))
    granted = tuple(pick for pick in hero.body.granted if pick in sheet.picks)
    reply = update(hero, sheet, situation.of(hero.body.but(granted=granted)), turn, "Edited")
    return reply.but(problems=(*problems, *reply.problems))


def update(hero: Hero, sheet: Sheet, situation: Situation, turn: Turn, verb: str) -> Reply:
    result, old = updated(sheet, situation), hero.body
    character = result.character
    if situation.campaign.retrains is not None and not is_gm(turn, hero) and sheet.level >= old.sheet.level:
        for pick in result.lost:  # or else a correction would get round the GM's limit
            if pick.kind in ("feat", "talent") and situation.book.option(pick) and not is_fresh(pick, old):
                character = retraining(situation.of(character), hero, turn)
    earned = level_for(character.sheet.xp if character.sheet.xp > old.sheet.xp else old.awarded_xp)
    if earned > character.level:
        character = levelled(character, earned)
    after = situation.of(character).standing
    changes = {
        "Now": class_line(sheet) if sheet.classes != old.sheet.classes else "",
        "New": listed(
            [
                *(f"+{n} {p.name}" for p, n in Counter(result.gained).items() if p.kind == "ability"),
                *(pick.label for pick in result.gained if pick.kind != "ability"),
                *(item for item in sheet.gear if item not in old.sheet.gear),
            ]
        ),
        "Gone": listed(
            [
                *(pick.label for pick in result.lost),
                *(item for item in old.sheet.gear if item not in sheet.gear),
            ]
        ),
        "Kept as the GM's grant": listed(pick.label for pick in result.kept),
        "Goal": character.mentor.goal.label
        if character.mentor.goal not in (None, old.mentor.goal) and character.mentor.goal
        else "",
    }
    summary = " ".join(
        [f"{verb} {hero.name}.", *(f"{lead}: {text}." for lead, text in changes.items() if text)]
    )
    if character.level > old.level or any(
        slot.kind == "class" and slot not in old.owed for slot in character.owed
    ):
        problems = tuple(oddities(after, character.granted))
        return advance(turn, hero, character, summary, summary).but(problems=problems)
    if character == old:
        turn.store.works.touch(hero)
        return show_sheet(hero, turn).but(text=f"{hero.name}'s sheet is just as I had it.")
    reply, numbers = (
        show_sheet(save(turn, hero, character, summary), turn),
        changes_line(situation.standing, after),
    )
    return reply.but(text=f"{summary}{f' So: {numbers}.' * bool(numbers)}\n{reply.text}")


def _with_basics(request: EditCharacter, sheet: Sheet, turn: Turn) -> tuple[Sheet, list[str]]:
    numbers = {"hit_points": request.hit_points, "dark_side": request.dark_side}
    sheet = sheet.but(
        scores={**sheet.scores, **(scores_in(request.scores) if request.scores else {})},
        **{name: value for name, value in numbers.items() if value is not None},
    )
    if request.species:
        sheet = sheet.but(
            species=species_named(request.species, turn, lambda name: request.but(species=name)), size=""
        )
        turn.notes.append("Scores are final ones, so a new species leaves them as they are.")
    if not request.classes:
        return sheet, []
    read = read_sheet({"classes": request.classes, "abilities": sheet.scores}, glossary_of(turn))
    return sheet.but(levels=read.sheet.levels), read.problems


def _gear(typed: str, turn: Turn) -> str | None:
    """Where it names an item, and no option."""
    glossary = glossary_of(turn)
    if not glossary.items.exact(typed) and any(glossary.pick(kind, typed) for kind in KINDS):
        return None
    if label := gear_named(typed, glossary):
        return label
    found = glossary.items.lookup(typed)
    return (
        found.name
        if isinstance(found, Found) and not isinstance(glossary.everything.lookup(typed), Found)
        else None
    )


def _adding(request: EditCharacter, place: int, sheet: Sheet, turn: Turn) -> Sheet:
    """New gear goes first, so that new armour is the one worn."""
    typed, glossary = request.add[place], glossary_of(turn)
    if label := _gear(typed, turn):
        return sheet.but(gear=(label, *(other for other in sheet.gear if other != label)))
    pick, _ = pick_named(
        typed,
        turn,
        lambda name: request.but(add=swapped(request.add, place, name)),
        ["feat", "talent", "power", "skill"],
        glossary.items,
    )
    if pick.kind in ("class", "ability"):
        raise BadInput(f"{pick.name} comes with a level. Say “level up”, or set the classes or scores.")
    return sheet if pick.kind == "skill" and pick in sheet.picks else sheet.gaining(pick)


def _removing(request: EditCharacter, place: int, sheet: Sheet, turn: Turn) -> Sheet:
    typed, book = request.remove[place], glossary_of(turn).book
    label, words = _gear(typed, turn), set(fold(typed).replace("armour", "armor").split())
    items = {other: item_of(other, book) for other in sheet.gear}
    held = [
        other
        for other, item in items.items()
        if fold(other) == fold(typed) or (label and label in (other, item and item.name))
    ]
    if not held and all(fold(typed) != fold(pick.name) for pick in sheet.picks):
        held = [
            other
            for other, item in items.items()
            if words <= {*fold(other).split(), *(["armor"] if item and item.kind == "armour" else [])}
        ]
    if len(set(held)) > 1:
        raise BadInput(f"Which one: {listed(dict.fromkeys(held), 'or')}?")
    if held:
        return sheet.but(gear=tuple(other for other in sheet.gear if other != held[0]))
    if label:
        raise BadInput(f"“{typed}” is not on the sheet.")
    return sheet.losing(
        held_pick(
            typed, sheet.picks, turn, lambda name: request.but(remove=swapped(request.remove, place, name))
        )
    )
