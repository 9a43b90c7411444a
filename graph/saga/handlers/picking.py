"""Taking a pick, putting it off, rejecting it and taking it back."""

from graph.controls import MENU_OPTIONS
from graph.reply import Reply, Unclear
from graph.requests import Ref
from graph.saga.cabinet import check_undo, find_to_change, save
from graph.saga.campaign import Hero, situation_of
from graph.saga.handlers.naming import picks_named, swapped
from graph.saga.handlers.retraining import give_back, is_only_passed_over, returning
from graph.saga.handlers.suggesting import suggest
from graph.saga.requests import (
    Decide,
    EditCharacter,
    LevelUp,
    Suggest,
)
from graph.saga.views.lines import asking, gains_line
from graph.saga.views.numbers import changes_line
from graph.saga.views.offers import offer
from graph.turn import Turn
from rules.errors import BadInput, Refusal, Stale
from rules.saga.legality import choices, is_spent, judge
from rules.saga.mentor import history
from rules.saga.mentor.advice import advise, put_forward
from rules.saga.mentor.plans import replanned
from rules.saga.mentor.progress import decided, routed, taken
from rules.saga.mentor.situation import Situation
from rules.saga.mentor.slots import owed_slots, unspent_slots
from rules.saga.mentor.traps import trap
from rules.saga.mentor.wordings import capitalised
from rules.saga.options import Option, Pick
from rules.saga.requirements import Ruling
from rules.saga.sheet import Slot
from rules.saga.terms import KINDS, NOUNS, Kind
from rules.wording import listed


def decide(request: Decide, turn: Turn) -> Reply:
    if request.declined:
        how, _, name = request.declined.partition(":")
        request = request.but(names=(name,), how="never" if how == "Never" else "not_now", declined="")
    if request.how == "take_back" and request.names:
        return give_back(request, turn)
    handler = {"take": take, "later": decide_later, "take_back": take_back}.get(request.how, decline)
    return handler(request, turn)


def take(request: Decide, turn: Turn) -> Reply:
    hero = find_to_change(request, turn)
    situation, pressed = situation_of(hero, turn), _pressed(request, hero)
    said, labels, likely = [], [], _likely(request, hero)
    request = request.but(instead_of="") if is_only_passed_over(request, situation, turn) else request
    if request.instead_of:
        situation, pressed, line = returning(
            request.instead_of, situation, hero, turn, lambda name: request.but(instead_of=name)
        )
        said, likely = [line], [pressed.kind]
    named = list(enumerate(picks_named(request, "names", turn, likely)))
    if request.instead_of and pressed and all(pick.kind != pressed.kind for _, (pick, _) in named):
        raise Refusal(f"A {NOUNS[pressed.kind]} can be changed only for another {NOUNS[pressed.kind]}.")
    for place, (pick, option) in sorted(named, key=lambda entry: KINDS.index(entry[1][0].kind)):
        pick = _with_choice(pick, option, request, place, situation, turn)
        if pressed and pressed.kind == pick.kind and pressed in situation.character.owed:
            slot = pressed
        else:
            before = situation
            situation, slot = _slot_for(pick, option, situation, hero)
            if (level := situation.character.sheet.level) > before.character.sheet.level:
                said.append(f"I took this level as {gains_line(situation.standing, level)}")
        ruling = allowed(pick, option, slot, situation)
        shown = put_forward(advise(slot, situation)) if pick.kind in ("feat", "talent") else []
        passed, before = [s.pick for s in shown if s.pick.key != pick.key], situation
        situation = situation.of(
            taken(pick, slot, situation, passed, advised=bool(shown) and shown[0].pick == pick)
        )
        said.append(" ".join(filter(None, [_took(pick, slot, before, situation), asking(ruling)])))
        if before.character.mentor.preferences.strictness != "narrative":
            turn.notes += [f"{pick.label}: {line}" for line in [trap(pick, option, before.role)] if line]
        labels.append(pick.label)
    if not labels:
        raise BadInput("Say which pick to take.")
    situation = on_plan(situation, turn)
    summary = f"{said[0]} " * bool(request.instead_of) + f"Took {listed(labels)}"
    reply = offer(save(turn, hero, situation.character, summary), situation)
    return reply.but(text="\n".join([*said, reply.text]))


def on_plan(situation: Situation, turn: Turn) -> Situation:
    if character := replanned(situation):
        turn.notes.append(
            "That class wasn't your plan's, so I planned the later levels again. Say “show my plan”."
        )
    return situation.of(character) if character else situation


def allowed(pick: Pick, option: Option, slot: Slot, situation: Situation) -> Ruling:
    standing = situation.standing.at(slot.level)
    if pick.kind not in ("class", "ability") and is_spent(pick, option, standing):
        raise Refusal(
            f"{pick.choice if option.choosing == 'new skill' else pick.label} is already on the sheet."
        )
    ruling = judge(pick, option, standing, slot)
    if ruling.missing:
        raise Refusal(f"You can't take {pick.label}. It needs: {'; '.join(ruling.missing)}.")
    return ruling


def decline(request: Decide, turn: Turn) -> Reply:
    hero = find_to_change(request, turn)
    situation = situation_of(hero, turn)
    _pressed(request, hero)
    before = situation.path
    picks = [pick for pick, _ in picks_named(request, "names", turn, _likely(request, hero))]
    if not picks:
        raise BadInput("Say which pick you mean.")
    for pick in picks:
        character = situation.character
        character = character.remembering(history=history.forgiven(character.mentor.history, pick))
        situation = situation.of(character)
        if request.how != "bring_back":
            situation = situation.of(
                decided(pick, "rejected" if request.how == "never" else "ignored", situation)
            )
    names = listed(pick.label for pick in picks)
    said = {
        "not_now": f"Put off {names} until the next level",
        "never": f"Rejected {names} for good",
        "bring_back": f"Brought back {names}",
    }[request.how]
    hero, goal = save(turn, hero, routed(situation), said), situation.character.mentor.goal
    if goal and before and (not (path := situation.path) or path.level > before.level):
        said += (
            f". The path to {goal.label} now takes until level {path.level}"
            if path
            else f". Without it, no path leads to your goal, {goal.label}"
        )
    reply = suggest(Suggest(ref=Ref(id=hero.id), kind=None if request.slot else picks[0].kind), turn)
    return reply.but(text=f"{said}.\n{reply.text}")


def decide_later(request: Decide, turn: Turn) -> Reply:
    hero = find_to_change(request, turn)
    owed = hero.body.owed
    slot = _pressed(request, hero) or next((slot for slot in owed if request.kind in (None, slot.kind)), None)
    if slot is None or slot.kind == "class":
        reply = offer(hero, situation_of(hero, turn))
        return reply.but(text=f"It can wait. Say “what do I still owe?” when you are ready.\n{reply.text}")
    later = sorted(owed, key=lambda other: other.title == slot.title)
    hero = save(turn, hero, hero.body.but(owed=tuple(later)), f"Left the {slot.title} for later")
    reply = offer(hero, situation_of(hero, turn))
    return reply.but(text=f"The {slot.title} can wait.\n{reply.text}")


def take_back(request: Decide, turn: Turn) -> Reply:
    hero = find_to_change(request.but(ref=request.ref.but(version=None)), turn)
    if request.ref.version not in (None, hero.version):
        raise Stale(f"{hero.name} has changed since that message, so I undid nothing. Say “undo” instead.")
    with turn.store.atomic():
        after = turn.store.works.step(hero, "undo", 1, turn.id, touch=hero.owner == turn.actor.user)
        check_undo(hero, after, turn)
    reply = offer(after, situation_of(after, turn))
    return reply.but(text=f"Undone: {hero.summary}.\n{reply.text}")


def _pressed(request: Decide, hero: Hero) -> Slot | None:
    slot = next((slot for slot in hero.body.owed if slot.id == request.slot), None)
    if request.slot and (slot is None or request.kind not in (None, slot.kind)):
        raise Stale(
            f"That pick is already settled, so I did nothing. /mentor suggest shows what {hero.name} is owed."
        )
    return slot


def _likely(request: Decide, hero: Hero) -> list[Kind]:
    return [request.kind] if request.kind else [slot.kind for slot in hero.body.owed]


def _with_choice(
    pick: Pick, option: Option, request: Decide, place: int, situation: Situation, turn: Turn
) -> Pick:
    """The skill or weapon that was just suggested, or the only one possible. Otherwise, a question."""
    if pick.choice or option.choosing in ("", "free"):
        return pick
    possible = [
        each for each in choices(option, situation.standing) if not is_spent(each, option, situation.standing)
    ]
    possible = [each for each in possible if judge(each, option, situation.standing).allowed] or possible[:1]
    likely = [each for each in possible if each.label in turn.memory.listed] or possible
    if len(likely) == 1:
        return likely[0]
    if not likely:
        raise Refusal(f"There is nothing left to choose for {pick.name}.")
    asks = [(each.choice, request.but(names=swapped(request.names, place, each.label))) for each in likely]
    raise Unclear(f"{pick.name} in what?", asks[:MENU_OPTIONS])


def _slot_for(pick: Pick, option: Option, situation: Situation, hero: Hero) -> tuple[Situation, Slot]:
    """The first slot that it fits, or else the first of its kind, to be refused by."""
    ways = [*owed_slots(pick.kind, situation), *unspent_slots(pick.kind, situation)]
    fitting = (way for way in ways if judge(pick, option, way[0].standing.at(way[1].level), way[1]).allowed)
    if found := next(fitting, ways[0] if ways else None):
        return found
    ref = Ref(id=hero.id)
    if pick.kind == "class":
        raise Unclear(
            f"{hero.name} has no level waiting.",
            [
                (f"Yes, level up as {pick.name}", LevelUp(ref=ref, hero_class=pick.name)),
                ("No", Suggest(ref=ref)),
            ],
        )
    allowed(pick, option, Slot(kind=pick.kind, level=situation.character.level), situation)
    anyway = [("Yes, add it anyway", EditCharacter(ref=ref, add=(pick.label,)))] * (pick.kind != "ability")
    raise Unclear(
        f"{hero.name} is owed no {NOUNS[pick.kind]} now, so I haven't taken {pick.label}. What shall I do?",
        [*anyway, ("Level up first", LevelUp(ref=ref)), ("No, leave it", Suggest(ref=ref))],
    )


def _took(pick: Pick, slot: Slot, before: Situation, after: Situation) -> str:
    if pick.kind == "class":
        return gains_line(after.standing, slot.level)
    said = f"Took {pick.label} as your {slot.title}{'' if slot.id else ', unspent from an earlier level'}."
    if pick.kind == "ability":
        said = f"{pick.name} is now {after.character.sheet.scores[pick.name]}."
    gained = after.standing.sheet.picks[len(before.standing.sheet.picks) :]
    if free := [other.label for other in gained if other.kind == "feat" and other != pick]:
        said += f" {listed(free)} comes free with it."
    numbers = changes_line(before.standing, after.standing)
    return f"{said} {capitalised(numbers)}." if numbers else said
