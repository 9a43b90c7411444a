"""A player's collection: importing, changing, showing and exporting it."""

from collections import Counter
from collections.abc import Iterator, Mapping

from graph.cabinet import Cabinet, ref_to
from graph.controls import Button
from graph.facts import Facts
from graph.magic.cabinet import DECKS
from graph.magic.handlers.steps import any_card, with_model_named
from graph.magic.league.prices import prices_at
from graph.magic.league.records import COLLECTION, HOW_TO_IMPORT, need_collection, own_collection
from graph.magic.league.requests import ImportCollection, UseCollection
from graph.paging import page_of
from graph.reply import Line, Reply, Section
from graph.saved_work import SavedWork
from graph.turn import Turn
from knowledge.files import File
from knowledge.magic.dataset import DATASET
from knowledge.magic.deckfiles.collections import Inventory, read_collection
from knowledge.magic.search.finding import made_plain
from knowledge.store.works import Work
from knowledge.tables import write_table
from rules.errors import BadInput, Refusal
from rules.magic.decks.collection import Collection
from rules.wording import counted, listed

PAGE, MOST_NAMED = 20, 8


class _Collections(Cabinet[Collection]):
    """A player has one, in every server, and nobody else ever sees it."""

    def create(self, turn: Turn, body: Collection, *, name: str, summary: str) -> Work[Collection]:
        return turn.store.works.create(
            self.kind,
            body,
            name=name,
            owner=turn.actor.user,
            server="",
            summary=summary,
            request=turn.id,
            private=True,
        )

    def share(self, turn: Turn, work: Work[Collection]) -> Work[Collection]:
        raise Refusal("A collection is always private. Export it to hand it to someone.")


def show(request: UseCollection, turn: Turn) -> Reply:
    collection, data, prices = need_collection(turn), turn.data(DATASET), prices_at(turn)
    if request.cards:
        held = {name: collection.cards.get(name, 0) for name in _named(request, turn)}
        text = "You own " + listed(f"{copies or 'no'} {name}" for name, copies in held.items()) + "."
        return Reply(text=text, facts=_facts(held), mentioned=tuple(held))
    pile = {data.catalogue[name]: n for name, n in collection.cards.items() if name in data.catalogue}
    if request.kind:
        kind = with_model_named(request.kind, data, lambda kind: request.but(kind=kind))
        covers = made_plain(kind, data, request.format or "vintage", None).covers
        pile = {card: copies for card, copies in pile.items() if covers(card)}
    page = page_of(sorted(pile, key=lambda card: (-prices.each(card), card.name)), request, PAGE)
    lines = tuple(
        Line(lead=f"{pile[card]} {card.front_name}", text=f"· {prices.show(price)}" if price else "")
        for card in page.items
        for price in [prices.of(card)]
    )
    worth = (
        f", worth about {prices.show(total)}. The dearest are first" if (total := prices.cost(pile)) else ""
    )
    return Reply(
        title=f"Your {request.kind or 'collection'}",
        text=f"{counted(sum(pile.values()), 'card')}, {len(pile):,} of them different{worth}.",
        sections=(Section(lines=lines),) if lines else (),
        notes=("A price is that of one printing, which may not be yours.",) if worth else (),
        controls=(
            *page.buttons,
            Button(label="Export", request=UseCollection(action="export"), shows="private"),
        ),
        facts=_facts({card.name: pile[card] for card in page.items}),
        listed=tuple(card.name for card in page.items),
    )


def export(request: UseCollection, turn: Turn) -> Reply:
    cards = need_collection(turn).cards
    table = write_table(("Count", "Name"), ((cards[name], name) for name in sorted(cards)))
    return Reply(
        text=f"Here are your {counted(sum(cards.values()), 'card')}. Moxfield and I both read this file.",
        files=(File(name="collection.csv", data=table),),
    )


def change(request: UseCollection, turn: Turn) -> Reply:
    work = own_collection(turn)
    held, named = work.body.cards if work else {}, _named(request, turn)
    if request.action == "clear":
        return _saved(Collection(), turn, "Emptied")
    if request.action == "add" and not named:
        named = dict(DECKS.find(request, turn).body.copies)
    if not named:
        raise BadInput("Say which cards, as in “add 4 Lightning Bolt to my collection”.")
    if request.action == "add":
        by = {name: 1 if copies is None else copies for name, copies in named.items()}
    elif request.action == "remove":
        by = {name: -(held.get(name, 0) if copies is None else copies) for name, copies in named.items()}
    else:
        by = {name: (1 if n is None else n) - held.get(name, 0) for name, n in named.items()}
    reply = _saved(Collection(cards=held).changed(by), turn, "Changed")
    return reply.but(problems=tuple(_overdrawn(by, held) if request.action == "remove" else ()))


def import_collection(request: ImportCollection, turn: Turn) -> Reply:
    data = turn.data(DATASET)
    sources = [(file.text(), file.name) for file in request.files] or [(request.text, "that list")]
    read = [read_collection(text, name, data.catalogue, partial=data.starter) for text, name in sources]
    cards = sum((inventory.cards for inventory in read), Counter[str]())
    work, sign = own_collection(turn), -1 if request.mode == "remove" else 1
    start = work.body if work and request.mode != "replace" else Collection()
    reply = _saved(start.changed({name: sign * n for name, n in cards.items()}), turn, "Imported")
    skipped = [
        (why, name) for inventory in read for why, names in inventory.skipped.items() for name in names
    ]
    rows = sum(inventory.rows for inventory in read)
    replaced = " It replaces the one that I had." * bool(
        work and work.body.cards and request.mode == "replace"
    )
    report = File(name="skipped.csv", data=write_table(("Why", "Row"), skipped))
    stats = {"rows": rows, "skipped": len(skipped), "cards": cards.total(), "different": len(cards)}
    if data.starter:
        turn.notes.append("The starter pack has few cards. Import it again after “theorycraft sync magic”.")
    return reply.but(
        text=f"Read {counted(rows, 'row')} and skipped {len(skipped) or 'none'}. {reply.text}{replaced}",
        problems=tuple(problem for inventory in read for problem in _unread(inventory)),
        files=(report,) if len(skipped) > MOST_NAMED else (),
        facts=Facts(stats=({**stats},)),
    )


def _saved(after: Collection, turn: Turn, summary: str) -> Reply:
    """It starts empty, so that even the first import can be undone."""
    with turn.store.atomic():
        before = own_collection(turn) or COLLECTIONS.create(
            turn, Collection(), name="My collection", summary="Begun"
        )
        work = before if after == before.body else COLLECTIONS.save(turn, before, after, summary)
    return _show_change(before, work, turn)


def _show_change(before: Work[Collection], after: Work[Collection], turn: Turn) -> Reply:
    old, new = before.body.cards, after.body.cards
    moved = {name: new.get(name, 0) for name in old | new if new.get(name, 0) != old.get(name, 0)}
    few = moved if len(moved) <= MOST_NAMED else {}
    lines = tuple(Line(lead=name, text=f"{old.get(name, 0)} → {copies}") for name, copies in few.items())
    size = f"Your collection has {counted(sum(new.values()), 'card')}, {len(new):,} of them different."
    undo = Button(label="Undo", request=SavedWork(action="undo", kind=COLLECTION.name, ref=ref_to(after)))
    ideas = Button(label="What can I build?", request=UseCollection(action="buildable"))
    return Reply(
        text=size if moved else f"Nothing changed. {size}",
        sections=(Section(lines=lines),) if lines else (),
        controls=(*[ideas] * bool(new), *[undo] * bool(after.undo_to)),
        facts=_facts(few),
        subject=COLLECTIONS.subject(after),
        mentioned=tuple(few),
    )


def _named(request: UseCollection, turn: Turn) -> dict[str, int | None]:
    def full_name(typed: str) -> str:
        def retry(name: str) -> UseCollection:
            return request.but(cards={name if t == typed else t: n for t, n in request.cards.items()})

        return any_card(typed, turn.data(DATASET), lambda card: True, retry)

    return {full_name(typed): copies for typed, copies in request.cards.items()}


def _overdrawn(by: Mapping[str, int], held: Mapping[str, int]) -> Iterator[str]:
    for name, change in by.items():
        if (copies := held.get(name, 0)) < max(-change, 1):
            yield f"You had {f'only {copies}' if copies else 'no'} {name}."


def _unread(inventory: Inventory) -> Iterator[str]:
    for why, names in inventory.skipped.items():
        named = listed(dict.fromkeys(names), most=MOST_NAMED)
        yield f"Skipped {counted(len(names), 'row')} ({why}): {named}."
    if guesses := [f"“{written}” as {name}" for written, name in inventory.guesses.items()]:
        yield f"I read {listed(guesses, most=MOST_NAMED)}."


def _facts(held: Mapping[str, int]) -> Facts:
    return Facts(stats=tuple({"name": name, "owned": copies} for name, copies in held.items()))


COLLECTIONS = _Collections(
    game="magic",
    kind=COLLECTION,
    first_step=HOW_TO_IMPORT,
    viewing="deck_question",
    changing="other",
    show=lambda work, turn: show(UseCollection(), turn),
    show_change=_show_change,
)
