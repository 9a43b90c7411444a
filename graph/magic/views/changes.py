"""The reply to a change: the diff, with asked changes apart from upkeep, and how the scores moved."""

from collections import Counter
from collections.abc import Iterator, Sequence

from graph.cabinet import ref_to
from graph.controls import Button
from graph.facts import ChangeFacts, Facts
from graph.magic.cabinet import DECKS
from graph.magic.league.limits import format_here, judged
from graph.magic.league.prices import deck_prices
from graph.magic.views.deck import deck_controls, deck_facts
from graph.magic.views.sections import SCORES
from graph.reply import Line, Reply, Section
from graph.requests import DEFAULT_THRESHOLD
from graph.saved_work import SavedWork
from graph.turn import Turn
from knowledge.magic.dataset import DATASET
from knowledge.store.works import Work
from rules.magic.decks.deck import Deck
from rules.magic.editing.applying import Edited
from rules.magic.editing.copies import ASKED
from rules.magic.editing.draft import Change
from rules.verdict import Verdict
from rules.wording import clipped, counted, listed

PLACES = {"main": "", "side": " (sideboard)", "command": " (commander)"}
BOARDS = {"main": "main", "side": "sideboard", "command": "commander"}

MOST_UPSETS = 3


def show_edit(
    before: Work[Deck],
    after: Work[Deck],
    edited: Edited,
    turn: Turn,
    *,
    quality_check: bool = False,
    title: str = "As you asked",
) -> Reply:
    data, deck = turn.data(DATASET), after.body
    verdict = judged(deck, turn)
    was = data.expert(before.body.format).judge(before.body) if edited.changes else verdict
    opening = [] if edited.changes or edited.remarks else ["I changed nothing."]
    asked = [change for change in edited.changes if change.asked]
    named = [c.name for c in asked if c.change > 0] or [c.name for c in asked]
    named = named or sorted(set(before.body.locked) ^ set(deck.locked))
    show = Button(label="Show deck", request=SavedWork(kind=after.kind.name, ref=ref_to(after)))
    return Reply(
        title=after.name,
        text="\n".join([*opening, *edited.remarks, standing(before.body, deck, verdict, turn)]),
        sections=(
            *diff_sections(edited.changes, title),
            *score_changes(was, verdict),
            *_quality(verdict, quality_check),
        ),
        problems=(*edited.problems, *verdict.faults, *(() if quality_check else _upsets(was, verdict, deck))),
        controls=(show, *(c for c in deck_controls(after) if getattr(c, "label", "") != "Sample hand")),
        facts=Facts(
            deck=deck_facts(deck, verdict, data.catalogue), changes=tuple(map(_facts, edited.changes))
        ),
        subject=DECKS.subject(after),
        mentioned=tuple(dict.fromkeys(named)),
    )


def show_change(before: Work[Deck], after: Work[Deck], turn: Turn) -> Reply:
    """An undo or a redo."""
    changes = differences(before.body, after.body, ASKED)
    locks = set(before.body.locked) ^ set(after.body.locked)
    remarks = (f"Locked now: {listed(after.body.locked, most=8) or 'nothing'}.",) if locks else ()
    return show_edit(
        before,
        after,
        Edited(deck=after.body, changes=changes, remarks=remarks, problems=()),
        turn,
        title="Changes",
    )


def differences(before: Deck, after: Deck, reason: str) -> tuple[Change, ...]:
    boards = (
        ("command", Counter(before.commanders), Counter(after.commanders)),
        ("main", Counter(before.cards), Counter(after.cards)),
        ("side", Counter(before.sideboard), Counter(after.sideboard)),
    )
    return tuple(
        Change.model_validate(
            {"name": name, "change": new[name] - old[name], "board": board, "asked": True, "reason": reason}
        )
        for board, old, new in boards
        for name in {**old, **new}
        if old[name] != new[name]
    )


def summary_of(edited: Edited) -> str:
    """A line for the deck's history."""
    asked = [signed(change) for change in edited.changes if change.asked]
    return clipped(listed(asked, most=4) or " ".join(edited.remarks) or "Changed", 200)


def signed(change: Change) -> str:
    sign, front = "+" if change.change > 0 else "−", change.name.partition(" // ")[0]
    return f"{sign}{abs(change.change)} {front}{PLACES[change.board]}"


def diff_sections(changes: Sequence[Change], title: str) -> Iterator[Section]:
    for heading, asked in ((title, True), ("To keep it legal and whole", False)):
        part = sorted((c for c in changes if c.asked == asked), key=lambda change: change.change > 0)
        if part:
            lines = (
                Line(lead=signed(c), text="" if c.reason in (ASKED, "") else f"· {c.reason}") for c in part
            )
            yield Section(title=heading, lines=tuple(lines))


def score_changes(was: Verdict, now: Verdict) -> Iterator[Section]:
    pairs = {"Overall": (was.overall, now.overall)}
    pairs |= {
        label: (was.scores[key], now.scores[key]) for key, (label, _) in SCORES.items() if key in now.scores
    }
    lines = tuple(
        Line(lead=label, text=f"{old:.2f} → {new:.2f} {'▲' if new > old else '▼'}")
        if round(new, 2) != round(old, 2)
        else Line(lead=label, text=f"{new:.2f}, as before")
        for label, (old, new) in pairs.items()
        if label == "Overall" or round(new, 2) != round(old, 2)
    )
    if was is not now:
        yield Section(title="Scores", lines=lines)


def standing(before: Deck, deck: Deck, verdict: Verdict, turn: Turn) -> str:
    pool, prices = turn.data(DATASET).catalogue, deck_prices(deck, turn)
    old, new, money = prices.total(before, pool), prices.total(deck, pool), prices.show
    price = [] if new is None else [money(new) if old in (new, None) else f"{money(old)} → {money(new)}"]
    legal = f"{'✅ Legal' if verdict.legal else '❌ Not legal'} in {format_here(deck, turn)}"
    return " · ".join([legal, counted(deck.size, "card"), *price])


def _upsets(was: Verdict, now: Verdict, deck: Deck) -> list[str]:
    """What the judge newly says of a card. The counts in its other complaints move with every tweak."""
    return [
        issue
        for issue in now.issues
        if issue not in was.issues
        and (names := [name for name in deck.cards if name in issue])
        and not any(names[0] in old for old in was.issues)
    ][:MOST_UPSETS]


def _quality(verdict: Verdict, wanted: bool) -> Iterator[Section]:
    if wanted:
        passes = "passes" if verdict.passes(DEFAULT_THRESHOLD) else "doesn't pass"
        advice = (f"• {line}" for line in (*verdict.issues, *verdict.suggestions))
        yield Section(title="Quality check", lines=(f"It {passes} at {DEFAULT_THRESHOLD:.2f}.", *advice))


def _facts(change: Change) -> ChangeFacts:
    return ChangeFacts(
        name=change.name,
        change=change.change,
        asked=change.asked,
        reason=change.reason,
        board=BOARDS[change.board],
    )
