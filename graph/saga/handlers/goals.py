"""The path to a class or feat, and making it the character's goal."""

from graph.controls import Button
from graph.facts import Facts
from graph.reply import Line, Reply, Section
from graph.requests import Ref
from graph.saga.cabinet import CHARACTERS, find, find_to_change, save
from graph.saga.campaign import Hero, situation_of
from graph.saga.handlers.lookups import look_up
from graph.saga.handlers.naming import pick_named, unwanted_picks
from graph.saga.requests import LookUp, PlanBuild
from graph.saga.views.lines import asking, subject_of
from graph.saga.views.plans import step_facts, step_lines
from graph.turn import Turn
from rules.saga.legality import check, judge
from rules.saga.mentor.goals import is_reached
from rules.saga.mentor.situation import Situation
from rules.saga.options import Option, Pick
from rules.saga.requirements import Answer, Ruling
from rules.saga.sheet import Step
from rules.saga.terms import TOP_LEVEL
from rules.wording import counted, listed

MARKS = {Answer.MET: "✅", Answer.ASK_THE_GM: "❔", Answer.NOT_MET: "❌"}


def show_path(request: PlanBuild, turn: Turn) -> Reply:
    """With the action "save", it becomes the goal."""
    if request.action == "show" and request.ref == Ref() and not CHARACTERS.current(turn):
        return look_up(LookUp(names=(request.goal,)), turn)
    hero = find_to_change(request, turn) if request.changes_work else find(request, turn)
    pick, option = pick_named(request.goal, turn, lambda name: request.but(goal=name))
    character, without = hero.body, unwanted_picks(request, turn)
    history = character.mentor.history
    character = character.remembering(history=history.but(rejected=(*history.rejected, *without)))
    situation = situation_of(hero, turn).of(character)
    reply = Reply(
        title=f"{hero.name}'s path to {pick.label}", subject=subject_of(hero), mentioned=(pick.label,)
    )
    if is_reached(pick, situation.standing):
        return reply.but(text=f"{pick.label} is already on the sheet.")
    if (path := situation.path_to(pick)) is None:
        return reply.but(problems=(_why_not(pick, option, situation),))
    levels, steps = path.level - character.level, tuple(Step.of(*step) for step in path.steps)
    away = (
        f"At level {path.level}, {counted(levels, 'level')} from now."
        if levels > 0
        else "It is within reach now."
    )
    unproved = ["This path is short, but I stopped before proving it the shortest."] * (not path.shortest)
    saving = request.but(ref=Ref(id=hero.id), goal=pick.label, action="save")
    reply = reply.but(
        text=f"{away} {asking(Ruling(questions=path.questions))}".strip(),
        sections=(
            Section(lines=(*_needs(pick, option, situation), *step_lines(steps, character.sheet.levels))),
        ),
        notes=("Picks that aren't listed are yours to choose.", *unproved),
        facts=Facts(plan=step_facts(steps)),
    )
    if request.action == "show":
        return reply.but(
            controls=(Button(label="Make it my goal", request=saving, style="primary"),), draft=saving
        )
    return _saved(reply, hero, situation.of(character.remembering(goal=pick, route=steps)), pick, turn)


def _needs(pick: Pick, option: Option, situation: Situation) -> list[Line]:
    """Each prerequisite, as it stands today."""
    parts = situation.book.requirement(option).parts
    marked = [f"{MARKS[check(part, situation.standing, pick.choice).answer]} {part.text}" for part in parts]
    return [Line(lead="Needs:", text=" · ".join(marked))] if marked else []


def _saved(reply: Reply, hero: Hero, situation: Situation, goal: Pick, turn: Turn) -> Reply:
    character, said = (
        situation.character,
        f"{goal.label} is now the goal, and steps toward it will come first.",
    )
    memory = character.mentor
    if memory.plan and all(step.pick.key != goal.key for step in memory.plan):
        character = character.remembering(plan=(), brief=None)
        said += " Your saved plan led elsewhere, so I dropped it. Undo brings it back."
    save(turn, hero, character, f"Goal: {goal.label}")
    return reply.but(text=f"{said}\n{reply.text}", draft=PlanBuild(ref=Ref(id=hero.id)))


def _why_not(pick: Pick, option: Option, situation: Situation) -> str:
    rejected = {other.key for other in situation.character.mentor.history.rejected}
    if rejected and (path := situation.path_to(pick, despite_rejections=True)):
        needed = list(dict.fromkeys(step.label for _, step in path.steps if step.key in rejected))
        if needed:
            return (
                f"Every path to {pick.label} needs something that you turned down, such as "
                f"{listed(needed)}. Say “bring back {needed[0]}”."
            )
    missing = "; ".join(judge(pick, option, situation.standing).missing) or "a pick to spend on it"
    return f"No choice of picks reaches {pick.label} by level {TOP_LEVEL}. It needs: {missing}."
