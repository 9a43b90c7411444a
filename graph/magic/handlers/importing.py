"""Saving a list as the player's deck, and acting on the words that came with it."""

from graph.cabinet import ref_to
from graph.controls import Menu, Option
from graph.magic.cabinet import DECKS
from graph.magic.handlers.remarks import RemarkReader
from graph.magic.league.limits import judged
from graph.magic.league.prices import prices_at
from graph.magic.league.records import house_rules
from graph.magic.requests import ImportDeck, RefileDeck
from graph.magic.views.deck import show_deck
from graph.reply import Choice, Line, Question, Reply, Section
from graph.turn import Turn
from knowledge.magic.dataset import DATASET
from knowledge.magic.deckfiles.arranging import Imported, arrange
from knowledge.magic.deckfiles.detection import format_named, not_covered, other_format_of
from knowledge.magic.deckfiles.links import how_to_export
from knowledge.magic.deckfiles.listing import Listing
from knowledge.magic.deckfiles.reading import listing_of, skipped
from knowledge.magic.deckfiles.writing import write_list
from knowledge.names import fold
from knowledge.store.works import Work
from rules.errors import BadInput, PlayerError
from rules.magic.cards.card import Pool
from rules.magic.cards.colours import NAMES, in_order
from rules.magic.decks.deck import Deck
from rules.magic.decks.formats import FORMATS, FormatKey
from rules.magic.decks.legality import faults
from rules.wording import clipped

MOST_CHOICES, LONGEST_VERDICT = 10, 200
MEANT_FOR = 0.7  # of its different cards, legal in a format
UNTITLED = frozenset({"", "deck", "decklist", "list", "message", "export", "cards", "untitled", "my deck"})


def import_deck(read_remarks: RemarkReader, request: ImportDeck, turn: Turn) -> Reply:
    data = turn.data(DATASET)
    if not request.files and "\n" not in request.text.strip() and (advice := how_to_export(request.text)):
        raise BadInput(advice)
    listings, unreadable = _listings(request, turn)
    listing = listings[0]
    words = [*listing.after, *(request.text.splitlines() if request.files else ())]
    around = " . ".join([*listing.before, *words])
    said = request.format or format_named(around, data.catalogue.names)
    imported = arrange(listing, data.catalogue, said, partial=data.starter)
    if not said and (other := other_format_of(listing, around, data.catalogue.names)):
        return _not_covered(other, imported, request.name or listing.title, turn)
    with turn.store.atomic():
        saved, others = _save_others(listings[1:], said, turn)
        work = _save(_filed(imported.deck, said, turn), request.name or listing.title, turn)
    turn.memory = turn.memory.about(DECKS.subject(work))
    remarks = read_remarks(listing.before, words, turn)
    if remarks.title and not request.name:
        work = turn.store.works.rename(work, remarks.title)
    if request.files:
        turn.notes += [f"I did nothing about “{clipped(line, 80)}”." for line in remarks.unread]
    unread = () if request.files else map(skipped, remarks.unread)
    reply = show_deck(work, turn)
    opening = " ".join([f"Saved as {work.name}.", *imported.guesses])
    if saved:
        reply = _with_verdicts(reply, [work, *saved], turn)
    faults = () if remarks.follow_up else reply.problems  # what follows may mend them
    return reply.but(
        text=opening if remarks.follow_up else f"{reply.text}\n{opening}",
        problems=(*faults, *imported.problems, *unread, *unreadable, *others),
        question=_which_commander(imported, work),
        controls=(*reply.controls, _format_menu(work)),
        then=remarks.follow_up,
    )


def _not_covered(other: str, imported: Imported, name: str, turn: Turn) -> Reply:
    """Nothing is saved, since a saved deck is judged. The player may have it judged as the nearest format."""
    deck = imported.deck
    text = write_list(deck, turn.data(DATASET).catalogue, "text")
    request = ImportDeck(text=text, format=deck.format, name=name)
    choice = Choice(label=f"Save it as {deck.rules.name}", request=request)
    return Reply(
        text=not_covered(other),
        problems=imported.problems,
        question=Question(
            text="I have saved nothing. Shall I take it for another format?", choices=(choice,)
        ),
    )


def _listings(request: ImportDeck, turn: Turn) -> tuple[list[Listing], list[str]]:
    """Those that hold cards first, and what is wrong with each file that can't be read."""
    listings, errors = [], []
    for source in request.files or (request.text,):
        try:
            listings.append(listing_of(source, turn.data(DATASET).catalogue))
        except PlayerError as error:
            errors.append(error)
    if not listings:
        raise errors[0]
    listings.sort(key=lambda listing: not any(entry.card for entry in listing.entries))
    return listings, list(map(str, errors))


def _save(deck: Deck, title: str, turn: Turn) -> Work[Deck]:
    name = name_for(deck, turn.data(DATASET).catalogue) if fold(title) in UNTITLED else title
    return DECKS.create(turn, deck, name=name, summary="Imported")


def _filed(deck: Deck, said: FormatKey | None, turn: Turn) -> Deck:
    """A list that names no format is for the league's, unless it is plainly for another."""
    key, pool = house_rules(turn).format, turn.data(DATASET).catalogue
    if said or not key or FORMATS[key].has_commander != deck.rules.has_commander:
        return deck
    moved = deck.but(format=key)
    fits = [pool[name].legal_in(key) for name in deck.copies if name in pool]
    return moved if faults(deck, pool) or sum(fits) >= MEANT_FOR * len(fits) else deck


def _save_others(
    listings: list[Listing], said: FormatKey | None, turn: Turn
) -> tuple[list[Work[Deck]], list[str]]:
    data, saved, problems = turn.data(DATASET), [], []
    for listing in listings:
        try:
            imported = arrange(listing, data.catalogue, said, partial=data.starter)
        except PlayerError as error:
            problems.append(f"{listing.title}: {error}")
            continue
        if not said and (other := other_format_of(listing, "", data.catalogue.names)):
            problems.append(f"{listing.title} is not saved. {not_covered(other)}")
            continue
        saved.append(work := _save(_filed(imported.deck, said, turn), listing.title, turn))
        turn.notes.append(f"Also saved {work.name}, as {work.body.rules.name}.")
        problems += (f"{work.name}: {problem}" for problem in imported.problems)
    return saved, problems


def _with_verdicts(reply: Reply, works: list[Work[Deck]], turn: Turn) -> Reply:
    """Opening with a line for each of several lists."""
    pool, prices, lines = turn.data(DATASET).catalogue, prices_at(turn), []
    verdicts = [judged(work.body, turn) for work in works]
    for work, verdict in zip(works, verdicts, strict=True):
        price = prices.total(work.body, pool)
        outcome = (
            clipped(" ".join(verdict.faults), LONGEST_VERDICT) or f"legal, and scores {verdict.overall:.2f}"
        )
        parts = filter(None, [work.body.rules.name, price and prices.show(price), outcome])
        lines.append(
            Line(
                lead=f"{'✅' if verdict.legal else '❌'} {work.name}", text=f"· {' · '.join(map(str, parts))}"
            )
        )
    facts = reply.facts.but(
        stats=tuple(
            {
                "name": work.name,
                "format": work.body.format,
                "legal": verdict.legal,
                "faults": [*verdict.faults],
            }
            for work, verdict in zip(works, verdicts, strict=True)
        )
    )
    return reply.but(sections=(Section(title="Verdicts", lines=tuple(lines)), *reply.sections), facts=facts)


def name_for(deck: Deck, pool: Pool) -> str:
    if deck.commanders:
        return " and ".join(card.front_name for card in deck.leaders(pool))
    return f"{NAMES[in_order(card.colours for card in deck.spells(pool))]} {deck.rules.name}"


def _which_commander(imported: Imported, work: Work[Deck]) -> Question | None:
    choices = tuple(
        Choice(label=name, request=RefileDeck(ref=ref_to(work), commanders=(name,)))
        for name in imported.could_command[:MOST_CHOICES]
    )
    return Question(text="The list names no commander. Which is it?", choices=choices) if choices else None


def _format_menu(work: Work[Deck]) -> Menu:
    options = tuple(
        Option(label=rules.name, value=key)
        for key, rules in FORMATS.items()
        if rules.has_commander == work.body.rules.has_commander and key != work.body.format
    )
    request = RefileDeck(ref=ref_to(work))
    return Menu(placeholder="It's for another format", request=request, field="format", options=options)
