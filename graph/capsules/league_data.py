"""A server's own league: who may change it, its imports, its sample, and its status."""

from collections.abc import Callable, Iterator

from graph.capsules import wording
from graph.capsules.building.cabinets import CABINETS
from graph.capsules.requests import ChooseBattles, ClearLeague, ImportLeague, LoadSample, ShowStatus
from graph.capsules.scope import league_at, league_for_reply
from graph.controls import Button
from graph.facts import Facts
from graph.reply import Line, Reply, Section, Unclear
from graph.server_settings import Setup
from graph.turn import Turn
from knowledge.capsules.dataset import DATASET
from knowledge.capsules.servers import ACCESS, BATTLES, MOST_BATTLES, SETUP, Access, Overlay
from knowledge.capsules.uploads import Upload
from knowledge.store.documents import Scope
from rules.capsules.catalogue import Catalogue
from rules.capsules.ruleset import Ruleset
from rules.errors import BadInput, Refusal
from rules.wording import counted, listed


def set_up(request: Setup, turn: Turn) -> tuple[Line, ...]:
    if request.league_role is not None:
        turn.store.documents.put(ACCESS, Scope(turn.actor.server), Access(role=request.league_role))
    role = _role(turn)
    return (Line(lead="League role:", text=f"<@&{role}>" if role else "none, so whoever manages the server"),)


def require_manager(turn: Turn) -> None:
    if not turn.actor.server:
        raise Refusal("A league's data and rules belong to a server. Here you have the public league's.")
    if not (turn.actor.manages_server or _role(turn) in turn.actor.roles):
        raise Refusal(
            "Only members with Manage Server, or the league role from /setup, can change the league."
        )


def change_overlay(turn: Turn, edit: Callable[[Overlay], Overlay]) -> None:
    require_manager(turn)
    turn.store.documents.change(SETUP, Scope(turn.actor.server), edit)


def import_files(request: ImportLeague, turn: Turn) -> Reply:
    require_manager(turn)
    if not request.files:
        raise BadInput("Attach battle results (.json, or a .zip of them), a capsules.csv or a rules file.")
    before, old_rules = league_at(turn).catalogue, league_at(turn).rules.ruleset
    upload = Upload(before, request.ruleset).read(request.files)
    if not (upload.battles or upload.rules.given or upload.catalogue != Catalogue()):
        return Reply(problems=tuple(upload.named_problems) or ("Those files are empty.",), failure="input")
    new = _store(upload, turn)
    repeats = len(upload.battles) - new + upload.repeats
    lines = [*_catalogue_changes(before, upload.catalogue), *(f"New {part}." for part in upload.rules.given)]
    if upload.battles:
        lines.insert(0, f"{counted(new, 'new battle')}; {repeats:,} already known, which count once.")
    turn.progress("Fitting the model…")
    reply = status(ShowStatus(), turn)
    counts = {"imported": new, "duplicates": repeats, "skipped": len(upload.problems)}
    return reply.but(
        title="Imported",
        text="\n".join(lines),
        problems=(
            *upload.named_problems,
            *_lifted(old_rules, upload.rules.ruleset),
            *_strangers(upload, turn),
            *now_broken(turn),
        ),
        facts=Facts(stats=(reply.facts.stats[0] | counts,)),
    )


def now_broken(turn: Turn) -> Iterator[str]:
    """Only the asker's own work, since a manager may be a rival."""
    league = league_at(turn)
    broken = sum(
        not all(league.review(work.body).legal)
        for cabinet in CABINETS.values()
        for work in cabinet.owned(turn)
    )
    if broken:
        yield f"The rules now fault {broken} of your saved builds and teams. Open one to see what it breaks."


def load_sample(request: LoadSample, turn: Turn) -> Reply:
    change_overlay(turn, lambda overlay: overlay.but(sample_seed=request.seed))
    text = (
        "This server now has a simulated season. Any real battles are kept, and an import brings them back."
    )
    return status(ShowStatus(), turn).but(title="A simulated season", text=text)


def choose_battles(request: ChooseBattles, turn: Turn) -> Reply:
    given = {} if request.public is None else {"public_battles": request.public}
    change_overlay(turn, lambda overlay: overlay.but(sample_seed=None, **given))
    return status(ShowStatus(), turn)


def clear(request: ClearLeague, turn: Turn) -> Reply:
    require_manager(turn)
    if request.confirmed is None:
        raise Unclear(
            "Delete this server's imported battles and capsule list? Its rules stay. This can't be undone.",
            [("Yes, delete them", request.but(confirmed=True)), ("No", request.but(confirmed=False))],
        )
    if request.confirmed:
        with turn.store.atomic():
            turn.store.documents.remove(BATTLES, Scope(turn.actor.server))
            change_overlay(turn, lambda overlay: Overlay(rules=overlay.rules))
    return status(ShowStatus(), turn)


def status(request: ShowStatus, turn: Turn) -> Reply:
    league, scope = league_for_reply(turn), Scope(turn.actor.server)
    overlay = turn.store.documents.get(SETUP, scope) or Overlay()
    own, catalogue = turn.store.documents.stamp(BATTLES, scope)[0], league.catalogue
    public = len(turn.data(DATASET).leagues.public.season.battles)
    sources = f"{own:,} imported here; {public:,} public{', not in use' * (not overlay.public_battles)}"
    sizes = (len(catalogue.capsules), "capsule"), (len(catalogue.characters), "fighter")
    lines = (
        Line(lead="Estimates:", text=wording.sample(league)),
        Line(lead="Real battles:", text=sources),
        Line(lead="Catalogue:", text=listed(counted(*size) for size in sizes)),
        Line(lead="Rules:", text=f"{league.rules.ruleset.name}{', set here' * bool(overlay.rules.given)}"),
    )
    controls = []
    if league.season.simulated:
        controls.append(Button(label="Back to real battles", request=ChooseBattles()))
    elif own and public:
        label = "Use only our battles" if overlay.public_battles else "Add the public battles"
        controls.append(Button(label=label, request=ChooseBattles(public=not overlay.public_battles)))
    row = {
        "battles": len(league.season.battles),
        "uses": len(league.model.uses),
        "capsules": len(catalogue.capsules),
        "characters": len(catalogue.characters),
        "simulated": league.season.simulated,
    }
    sections = (Section(lines=lines),)
    return Reply(title="The league", sections=sections, controls=tuple(controls), facts=Facts(stats=(row,)))


def _role(turn: Turn) -> str:
    return (turn.store.documents.get(ACCESS, Scope(turn.actor.server)) or Access()).role


def _store(upload: Upload, turn: Turn) -> int:
    """Save all of an upload or none of it, and count the battles that the league didn't have."""
    documents, scope = turn.store.documents, Scope(turn.actor.server)
    overlay = documents.get(SETUP, scope) or Overlay()
    counted_already = overlay.public_battles and upload.battles
    public = {b.id for b in turn.data(DATASET).leagues.public.season.battles} if counted_already else set()
    with turn.store.atomic():
        change_overlay(
            turn,
            lambda old: old.but(
                catalogue=old.catalogue.updated(upload.catalogue),
                rules=old.rules.but(**upload.rules.given),
                sample_seed=None if upload.battles else old.sample_seed,
            ),
        )
        documents.add(BATTLES, scope, {key: b for key, b in upload.battles.items() if key in public})
        new = documents.add(
            BATTLES, scope, {key: b for key, b in upload.battles.items() if key not in public}
        )
        if documents.stamp(BATTLES, scope)[0] > MOST_BATTLES:
            raise Refusal(f"A server can keep at most {MOST_BATTLES:,} battles, so I imported nothing.")
    return new


def _catalogue_changes(before: Catalogue, given: Catalogue) -> Iterator[str]:
    if given.capsules:
        new = [capsule.name for key, capsule in given.capsules.items() if key not in before.capsules]
        yield f"Read {counted(len(given.capsules), 'capsule')}. New: {listed(new, most=8) or 'none'}."
    costs = [
        f"{capsule.name} {before.capsules[key].cost} → {capsule.cost}"
        for key, capsule in given.capsules.items()
        if key in before.capsules and before.capsules[key].cost != capsule.cost
    ]
    if costs:
        yield f"Changed costs: {listed(costs, most=12)}."
    for names, noun in (
        (given.characters, "fighter"),
        (given.maps, "map"),
        (given.forms, "transformation list"),
    ):
        if names:
            yield f"Read {counted(len(names), noun)}."


def _lifted(old: Ruleset, new: Ruleset | None) -> Iterator[str]:
    """A ruleset replaces the old one whole, which a short file may not have meant."""
    limits = {
        "banned": "bans",
        "cost_groups": "caps on groups of capsules",
        "copies_per_team": "limit on copies in a team",
        "exclusive": "one-kind-only team limits",
    }
    if lost := [
        name for field, name in limits.items() if new and getattr(old, field) and not getattr(new, field)
    ]:
        yield f"These rules lift the old {listed(lost)}. /league rules with reset restores the public ones."


def _strangers(upload: Upload, turn: Turn) -> Iterator[str]:
    catalogue = league_at(turn).catalogue
    records = [record for battle in upload.battles.values() for side in battle.sides for record in side]
    if unknown := {key for record in records for key in record.capsules} - catalogue.capsules.keys():
        yield f"I can't name {counted(len(unknown), 'capsule')} in these battles: import a capsules.csv."
    if unknown := {record.character for record in records} - catalogue.characters.keys():
        yield f"I can't name {counted(len(unknown), 'fighter')} in these battles: import a characters.csv."
    if unread := [
        c.name for c in upload.catalogue.capsules.values() if not any(m.benefit for m in c.modifiers)
    ]:
        yield f"I couldn't read the effect of {listed(unread, most=5)}, so only battles will rate it."
