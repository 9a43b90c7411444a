"""Importing a league's files, and saying what they changed."""

from collections.abc import Iterator

from graph.capsules.cabinets import CABINETS
from graph.capsules.handlers.debrief import MOST_DEBRIEFED, debrief, debrief_of
from graph.capsules.handlers.league_access import change_overlay, require_manager
from graph.capsules.handlers.league_data import league_sizes, status
from graph.capsules.requests import ManageLeague, Week
from graph.capsules.scope import league_at
from graph.capsules.views.rules import rule_changes
from graph.capsules.views.tables import Row
from graph.facts import Facts
from graph.reply import Reply
from graph.turn import Turn
from knowledge.capsules.dataset import DATASET
from knowledge.capsules.league import League
from knowledge.capsules.servers import BATTLES, MOST_BATTLES, SETUP, Overlay
from knowledge.capsules.uploads import Upload
from knowledge.store.documents import Scope
from rules.capsules.catalogue import Catalogue
from rules.errors import BadInput, Refusal
from rules.wording import counted, listed

BATCH = 500


def import_files(request: ManageLeague, turn: Turn) -> Reply:
    try:
        require_manager(turn)
    except Refusal as refusal:
        return _only_debriefed(request, refusal, turn)
    if not request.files:
        raise BadInput("Attach battle results (.json, or a .zip of them), a capsules.csv or a rules file.")
    before = league_at(turn)
    upload = Upload(before.catalogue, request.ruleset, before.rules).read(request.files)
    if not (upload.battles or upload.rules.given or upload.catalogue != Catalogue()):
        return Reply(problems=tuple(upload.named_problems) or ("Those files are empty.",), failure="input")
    debriefed = _debriefed_at_once(upload, before)
    new = _store(upload, turn)
    repeats, league = len(upload.battles) - new + upload.repeats, league_at(turn)
    lines = list(_catalogue_changes(before.catalogue, upload.catalogue))
    if upload.battles:
        lines.insert(0, f"{counted(new, 'new battle')}; {repeats:,} already known, which count once.")
    reply, sizes = debriefed or _refitted(upload, league, turn)
    counts = {"imported": new, "duplicates": repeats, "skipped": len(upload.problems)}
    changes = [rule_changes(before.rules, league.rules, league.catalogue)] if upload.rules.given else []
    broken = now_broken(turn) if upload.rules.given or upload.catalogue.capsules else ()
    return reply.but(
        title="Imported",
        text="\n".join(filter(None, [*lines, reply.text])),
        sections=(*changes, *reply.sections),
        problems=(*upload.named_problems, *_strangers(upload, league.catalogue), *broken),
        facts=Facts(stats=(sizes | counts, *reply.facts.stats)),
    )


def _only_debriefed(request: ManageLeague, refusal: Refusal, turn: Turn) -> Reply:
    """A coach who may not import a test still gets it gone over."""
    try:
        reply = debrief(Week(view="debrief", files=request.files), turn) if request.files else Reply()
    except BadInput:
        reply = Reply()
    return reply.but(problems=(str(refusal), *reply.problems), failure="refusal")


def _debriefed_at_once(upload: Upload, before: League) -> tuple[Reply, Row] | None:
    """A test alone is gone over with the fit that there is. The next request that needs one refits."""
    alone = not upload.rules.given and upload.catalogue == Catalogue() and not before.season.simulated
    if not (alone and 0 < len(upload.battles) <= MOST_DEBRIEFED):
        return None
    held = before.model.ledger.holds(upload.battles)
    added = [battle for battle, known in zip(upload.battles.values(), held, strict=True) if not known]
    return debrief_of(upload, before), league_sizes(before, added)


def _refitted(upload: Upload, league: League, turn: Turn) -> tuple[Reply, Row]:
    turn.progress("Fitting the model…")
    if 0 < len(upload.battles) <= MOST_DEBRIEFED:
        return debrief_of(upload, league), league_sizes(league)
    return status(ManageLeague(), turn).but(facts=Facts()), league_sizes(league)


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


def _store(upload: Upload, turn: Turn) -> int:
    """Save an upload, and count the battles that the league didn't have.

    Battles go in batches, so that no other server waits long to write. Sending them again is harmless.
    """
    documents, scope = turn.store.documents, Scope(turn.actor.server)
    kept = set(documents.keys(BATTLES, scope))
    new = [key for key in upload.battles if key not in kept]
    if len(kept) + len(new) > MOST_BATTLES:
        raise Refusal(f"A server can keep at most {MOST_BATTLES:,} battles, so I imported nothing.")
    change_overlay(
        turn,
        lambda old: old.but(
            catalogue=old.catalogue.updated(upload.catalogue),
            rules=old.rules.but(**upload.rules.given),
            sample_seed=None if upload.battles else old.sample_seed,
        ),
    )
    for start in range(0, len(new), BATCH):
        documents.add(BATTLES, scope, {key: upload.battles[key] for key in new[start : start + BATCH]})
    with_public = (documents.get(SETUP, scope) or Overlay()).public_battles
    return len(set(new) - turn.data(DATASET).public_ids) if with_public else len(new)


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


def _strangers(upload: Upload, catalogue: Catalogue) -> Iterator[str]:
    if unknown := upload.battles.capsules - catalogue.capsules.keys():
        yield f"I can't name {counted(len(unknown), 'capsule')} in these battles: import a capsules.csv."
    if unknown := upload.battles.characters - catalogue.characters.keys():
        yield f"I can't name {counted(len(unknown), 'fighter')} in these battles: import a characters.csv."
    if unread := [
        c.name for c in upload.catalogue.capsules.values() if not any(m.benefit for m in c.modifiers)
    ]:
        yield f"I couldn't read the effect of {listed(unread, most=5)}, so only battles will rate it."
