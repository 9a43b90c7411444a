"""A character as a player sees it."""

from collections import Counter

from graph.controls import Button
from graph.facts import Facts
from graph.reply import Line, Reply, Section
from graph.requests import Ref
from graph.saga.campaign import Hero, situation_of
from graph.saga.requests import ShowCharacter, Suggest
from graph.saga.views.lines import class_line, owed_line, subject_of
from graph.saga.views.numbers import character_facts, number_sections, uncounted_line
from graph.saga.views.offers import with_anchor_question
from graph.turn import Turn
from rules.saga.audit import missing_starting_feats, oddities, unspent
from rules.saga.levels import PRODIGY
from rules.saga.mentor.archetypes import ARCHETYPES
from rules.saga.mentor.memory import MentorMemory
from rules.saga.mentor.situation import Situation
from rules.saga.mentor.wordings import capitalised
from rules.saga.numbers import Numbers
from rules.saga.options import Pick
from rules.saga.terms import ABILITIES, KINDS, NOUNS, TOP_LEVEL, Kind, xp_for
from rules.wording import listed


def show_sheet(hero: Hero, turn: Turn) -> Reply:
    situation, ref = situation_of(hero, turn), Ref(id=hero.id)
    character, standing = hero.body, situation.standing
    sheet, numbers = standing.sheet, Numbers(standing)
    scores = " · ".join(f"{ability[:3]} {sheet.scores.get(ability, '—')}" for ability in ABILITIES)
    ahead = character.level + 1
    record = (
        f"{sheet.xp or xp_for(min(sheet.level, TOP_LEVEL)):,} XP"
        + f", and level {ahead} at {xp_for(ahead):,}" * (ahead <= TOP_LEVEL)
        + f" · Dark Side Score {sheet.dark_side}" * bool(sheet.dark_side)
    )
    general, attacks = number_sections(numbers)
    lists = {
        "Skills": _skills(numbers),
        **{f"{capitalised(NOUNS[kind])}s": _listing(kind, situation) for kind in KINDS if kind != "skill"},
        "Gear": ", ".join(sheet.gear),
    }
    mentor = (*mentor_lines(character.mentor), *_still_open(situation))
    reply = Reply(
        title=hero.name,
        text=f"Level {character.level} {sheet.species} {class_line(sheet)}".replace("  ", " "),
        sections=(
            general.but(lines=(scores, *general.lines, record)),
            attacks,
            *(Section(title=title, lines=(text,)) for title, text in lists.items() if text),
            *([Section(title="Mentor", lines=mentor)] if mentor else []),
        ),
        problems=tuple(oddities(standing, character.granted)),
        notes=uncounted_line(numbers),
        facts=Facts(character=character_facts(hero.name, numbers)),
        controls=(
            Button(
                label="Carry on" if character.owed else "Next level",
                request=Suggest(ref=ref),
                style="primary",
            ),
            Button(label="Sums", request=ShowCharacter(ref=ref, view="sums"), shows="private"),
            Button(label="Stat block", request=ShowCharacter(ref=ref, view="stat_block"), shows="private"),
            Button(label="Export", request=ShowCharacter(ref=ref, view="export"), shows="private"),
        ),
        subject=subject_of(hero),
    )
    return with_anchor_question(reply, hero, situation)


def mentor_lines(memory: MentorMemory) -> list[Line]:
    lines = []
    if anchor := memory.anchor:
        state = "confirmed and locked" if anchor.state == "confirmed" else anchor.state
        lines.append(Line(lead="Anchor:", text=f"{ARCHETYPES[anchor.archetype].name} ({state})"))
    if memory.pivot.exploring:
        toward = f" toward {ARCHETYPES[memory.pivot.emerging].name}" if memory.pivot.emerging else ""
        lines.append(Line(lead="Direction:", text=memory.pivot.state + toward))
    if memory.goal:
        lines.append(Line(lead="Goal:", text=memory.goal.label))
    if memory.plan:
        lines.append(Line(lead="Plan:", text=f"saved, to level {max(step.level for step in memory.plan)}"))
    return lines


def _skills(numbers: Numbers) -> str:
    """Initiative and Perception are rolled by everyone."""
    standing = numbers.standing
    trained = [pick.name for pick in standing.sheet.of("skill")]
    return ", ".join(
        name
        + (f" {numbers.skills[name].total:+}" if name in numbers.skills else "")
        + " (untrained)" * (name not in trained and name not in numbers.usual_skills)
        for name in dict.fromkeys((*trained, *numbers.usual_skills, "Initiative", "Perception"))
    )


def _listing(kind: Kind, situation: Situation) -> str:
    character, standing = situation.character, situation.standing

    def marked(pick: Pick, copies: int) -> str:
        marks = {
            " [granted by the GM]": pick in character.granted,
            " [house rule]": pick in standing.house,
            " [waived by the GM]": pick.key in standing.waived,
        }
        return (
            pick.label + f" ×{copies}" * (copies > 1) + next((mark for mark, due in marks.items() if due), "")
        )

    picks = Counter(pick for pick in standing.picks if pick.kind == kind)
    return ", ".join(marked(pick, copies) for pick, copies in picks.items())


def _still_open(situation: Situation) -> list[Line]:
    character = situation.character
    slots = unspent(character, situation.standing)
    known = any(step.pick == PRODIGY for step in character.progression)
    maybe = [slot for slot in slots if slot.pool == "telekinetic" and not known]
    texts = {
        "To choose:": owed_line(character.owed),
        "Still owed from earlier levels:": owed_line(slot for slot in slots if slot not in maybe),
        "Owed if Telekinetic Prodigy came before Force Training:": owed_line(maybe),
        "Starting feats that the sheet lacks:": listed(
            p.label for p in missing_starting_feats(situation.standing)
        ),
        "Waived by the GM:": listed(
            pick.label for pick in character.waived if not situation.standing.has(pick)
        ),
    }
    return [Line(lead=lead, text=text) for lead, text in texts.items() if text]
