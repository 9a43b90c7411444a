"""Deck lists that are pasted, attached or linked, and the words that come with them."""

from collections.abc import Sequence
from itertools import dropwhile
from typing import Literal

from graph.language.tokens import Token, tokenise
from graph.magic.cabinet import DECKS
from graph.magic.handlers.remarks import Remarks
from graph.magic.language.lexicon import GRAMMAR
from graph.magic.league.requests import ImportCollection
from graph.magic.requests import ComparePod, ExplainImport, ImportDeck
from graph.requests import Message, Request
from graph.turn import Turn
from knowledge.files import File
from knowledge.magic.dataset import DATASET
from knowledge.magic.deckfiles.collections import is_collection
from knowledge.magic.deckfiles.links import how_to_export
from knowledge.magic.deckfiles.listing import Listing, total
from knowledge.magic.deckfiles.markup import OPENING
from knowledge.magic.deckfiles.reading import listing_of, looks_like_list
from knowledge.magic.deckfiles.spelling import card_meant
from rules.errors import PlayerError

DECK_SUFFIXES = frozenset({".dek", ".cod", ".dck", ".dec", ".mwdeck"})
TEXT_SUFFIXES = frozenset({"", ".txt", ".text", ".csv", ".tsv", ".xml", ".md", ".deck"})
WHOLE_DECK = 40
"""Fewer cards than this may be a tweak or a wish for a new deck, so the words around them decide."""
TITLE_WORDS, LONGEST_OPENING = 6, 60


def brought(message: Message, turn: Turn) -> Sequence[Request]:
    if collection := _collection(message, turn):
        return (collection,)
    request = ImportDeck(text=message.text, files=message.files)
    if message.files:
        if not any(_is_a_list(file, turn) for file in message.files):
            return ()
        at_a_table = message.files[1:] and _cues(tokenise(message.text)) & {"pod", "compare"}
        return (ComparePod(files=message.files) if at_a_table else request,)
    if looks_like_list(message.text) and _holds_list(message.text, turn):
        return (request,)
    return (ExplainImport(text=message.text),) if how_to_export(message.text) else ()


def read_remarks(above: Sequence[str], others: Sequence[str], turn: Turn) -> Remarks:
    """Only a line above the cards can be a title. One that neither asks nor chats is a card gone wrong."""
    above, others = ([line for line in lines if not _only_presents(line)] for lines in (above, others))
    title = above.pop() if above and len(above[-1].split()) <= TITLE_WORDS and not _is_talk(above[-1]) else ""
    said = filter(_is_talk, (*above, *others))
    talk = "\n".join(",".join(dropwhile(_only_presents, line.split(","))) for line in said)
    follow_up = Message(text=talk, within=ImportDeck()) if talk else None
    return Remarks(title, follow_up, tuple(line for line in (*above, *others) if not _is_talk(line)))


def _collection(message: Message, turn: Turn) -> ImportCollection | None:
    """A list that the words call a collection, or a file with far more cards than any deck."""
    opening, _, rest = message.text.strip().partition("\n")
    tokens = tokenise(message.text if message.files else opening)[:LONGEST_OPENING]
    ways = {found.value for found in GRAMMAR.phrases("owning", tokens)}
    mode: Literal["replace", "add", "remove"] = (
        "remove" if "remove" in ways else "add" if "add" in ways else "replace"
    )
    called = GRAMMAR.phrases("mine", tokens) and not GRAMMAR.phrases("comparing", tokens)
    if not message.files:
        return ImportCollection(text=rest, mode=mode) if called and looks_like_list(rest) else None
    if not all(file.suffix in TEXT_SUFFIXES for file in message.files):
        return None
    if called or all(is_collection(file, turn.data(DATASET).catalogue) for file in message.files):
        return ImportCollection(files=message.files, mode=mode)
    return None


def _cues(tokens: Sequence[Token]) -> set[str]:
    return {cue for cues in GRAMMAR.values_from("cue", tokens) for cue in cues}


def _only_presents(line: str) -> bool:
    tokens = [token for token in tokenise(line) if token.form != "mark" and token.text not in GRAMMAR.glue]
    return sum(len(phrase.tokens) for phrase in GRAMMAR.phrases("presenting", tokens)) == len(tokens)


def _is_talk(line: str) -> bool:
    return bool(GRAMMAR.phrases("talk", tokenise(line)))


def _is_a_list(file: File, turn: Turn) -> bool:
    if file.suffix not in TEXT_SUFFIXES:
        return file.suffix in DECK_SUFFIXES
    try:
        listing = listing_of(file, turn.data(DATASET).catalogue)
    except PlayerError:
        return file.suffix in (".txt", ".csv")  # the import says what is wrong with it
    return _is_magic(listing, turn) or listing.tabled or total(listing.entries) >= WHOLE_DECK


def _holds_list(text: str, turn: Turn) -> bool:
    if OPENING.search(text):
        return True
    try:
        listing = listing_of(text, turn.data(DATASET).catalogue)
    except PlayerError:
        return False
    entries, words = listing.entries, tokenise(" . ".join([*listing.before, *listing.after]))
    if not _is_magic(listing, turn):
        return False
    if total(entries) < WHOLE_DECK and any(token.text == "->" for token in tokenise(text)):
        return False  # "2 Opt -> 2 Consider"
    if total(entries) >= WHOLE_DECK or GRAMMAR.phrases("importing", words):
        return len(entries) > 1 or "\n" in text
    several_lines = len(entries) > 1 and "\n" in text.strip()
    no_tweak = not words and text.lstrip()[:1].isdecimal() and not DECKS.current(turn)
    ordering = _cues(words) & {"edit", "keep", "build", "wanted", "request"} or text.lstrip()[:1] in "+-"
    is_prose = sum(token.form == "word" for token in words) >= TITLE_WORDS
    return not (ordering or is_prose) and (several_lines or entries[0].printed or no_tweak)


def _is_magic(listing: Listing, turn: Turn) -> bool:
    """Other games share a few cards' names, and the starter pack knows few of a real deck's."""
    data = turn.data(DATASET)
    meant = (
        e.card or card_meant(e, data.catalogue, partial=data.starter) for e in listing.entries[:WHOLE_DECK]
    )
    known = list(filter(None, meant))
    with_basics = any(card.is_basic for card in known) and total(listing.entries) >= WHOLE_DECK
    return bool(known) and (2 * len(known) >= len(listing.entries[:WHOLE_DECK]) or with_basics)
