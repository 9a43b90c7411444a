"""Lists with a card to a line: Arena, MTGO, Moxfield, Archidekt, Forge, XMage and whatever players type."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from knowledge.magic.catalogue import Catalogue
from knowledge.magic.deckfiles.lines import Cards, Comment, Fact, Heading, Line, read_line
from knowledge.magic.deckfiles.listing import Listing, Zone
from knowledge.names import fold

MOSTLY = 0.8
HEADING_WORDS = 4
CARDS_AND_CATEGORIES = frozenset({"blink", "brawl", "burn", "counterspell", "sacrifice"})
"""Cards' names that deck sites also use for a group of cards or a format."""

_NEXT_ON_THE_LINE = re.compile(r"(?:[,;:] +(?:and )?|(?<=\w)[.?!] +)(?=\d{1,2}x? +[^\W\d])")
_RUN_ON = re.compile(r"(?<=[^\s:]) +(?=\d{1,2}x? +[A-Z])")
_NUMBERED = re.compile(r"^ *(\d{1,3})[.)] +", re.MULTILINE)
_PREAMBLE = re.compile(
    r"^\W*(?:about\s*\n\s*name (.*)|about|\[(?:metadata|quest|duel|shop)\].*(?:\n[\w ]+=.*)*)\s*?$",
    re.IGNORECASE | re.MULTILINE,
)


def read_text(text: str, catalogue: Catalogue) -> Listing:
    lines = [read_line(line, catalogue) for line in _single_spaced(list(_split(text)))]
    places = [place for place, line in enumerate(lines) if isinstance(line, Cards) and line.certain]
    reader = _Reader()
    if places:
        lines = list(_with_categories(lines, places))
        for place, line in enumerate(lines):
            reader.take(line, above=place < places[0], below=place > places[-1])
    return reader.listing


@dataclass
class _Reader:
    listing: Listing = field(default_factory=Listing)
    zone: Zone = "main"
    block: int = 0
    headed: bool = False
    filled: bool = False
    """Cards have come since the zone's heading."""
    grouped: bool = False
    """The zone has groups of its own, so a group's heading doesn't end it."""

    def take(self, line: Line, *, above: bool, below: bool) -> None:
        listing = self.listing
        match line:
            case Cards(entry) if not line.certain and (above or below):
                (listing.before if above else listing.after).append(entry.source)
            case Cards(entry, zone):
                entry.zone, entry.block = zone or self.zone, self.block
                entry.headed = self.headed or zone is not None
                listing.entries.append(entry)
                self.filled = True
            case Heading():
                self._open(line)
            case Fact("name" | "deck name" | "deckname" | "title", value):
                listing.title = value
            case Fact("format" | "deck type", value):
                listing.label = value
            case Comment(text) if above:
                listing.title = listing.title or text
            case Comment() | None:
                self._pause(headed=line is not None)

    def _open(self, heading: Heading) -> None:
        if heading.zone:
            self.zone, self.filled, self.grouped = heading.zone, False, False
        elif not self.filled and self.zone in ("side", "outside"):
            self.grouped = True
        elif not self.grouped:
            self.zone = "main"
        if heading.title == "commander":
            self.listing.label = self.listing.label or "singleton"
        self.listing.has_deck_heading |= heading.zone == "main"
        self.block, self.headed = self.block + 1, True

    def _pause(self, *, headed: bool) -> None:
        if self.listing.entries and self.listing.entries[-1].block == self.block:
            self.block, self.headed = self.block + 1, False
            if self.zone in ("commander", "companion"):
                self.zone = "main"
        self.headed |= headed


def _split(text: str) -> Iterator[str]:
    """Its lines, with a list that was typed or pasted on one line spread over several."""
    text = _PREAMBLE.sub(_facts_of, "\n".join(text.splitlines()))
    numbers = [int(number) for number in _NUMBERED.findall(text)]
    if numbers[:3] == [1, 2, 3]:
        text = _NUMBERED.sub("", text)
    for line in text.split("\n"):
        parts = [line] if line.lstrip().startswith(("//", "#")) else _NEXT_ON_THE_LINE.split(line)
        if len(parts) == 2 and len(parts[0].split()) <= 1:  # SB: 2 Duress
            parts = [line]
        for part in parts:
            run_on = _RUN_ON.split(part)
            yield from run_on if len(run_on) > HEADING_WORDS else [part]


def _facts_of(preamble: re.Match[str]) -> str:
    """Arena's "About" and Forge's "[metadata]" as lines that state a fact."""
    if preamble[1]:
        return f"Name: {preamble[1]}"
    return "\n".join(re.findall(r"^(?:name|deck type)=.*", preamble[0], re.IGNORECASE | re.MULTILINE))


def _single_spaced(lines: list[str]) -> list[str]:
    """A list copied from a web page may have a blank line after every line."""
    text = "\n".join(line.strip() and line for line in lines).strip("\n")
    gaps = re.findall(r"\n+", text)
    if len(gaps) > HEADING_WORDS and sum(len(gap) > 1 for gap in gaps) >= MOSTLY * len(gaps):
        usual = sorted(map(len, gaps))[len(gaps) // 2]
        text = re.sub(r"\n+", lambda gap: "\n\n" if len(gap[0]) > usual else "\n", text)
    return text.split("\n")


def _with_categories(lines: list[Line], places: list[int]) -> Iterator[Line]:
    """Where cards have counts, a few words that open a block are the player's own heading, or a title."""
    cards = [line for line in lines if isinstance(line, Cards) and line.certain]
    openers = {
        place: line
        for place, line in enumerate(lines[: places[-1]])
        if isinstance(line, Cards) and not line.counted and (place == 0 or lines[place - 1] is None)
        if sum(card.counted for card in cards) >= MOSTLY * len(cards)
    }
    categories = {
        place
        for place, line in openers.items()
        if (line.entry.card is None or fold(line.entry.name) in CARDS_AND_CATEGORIES)
        and len(line.entry.name.split()) <= HEADING_WORDS
        and isinstance(lines[place + 1], Cards)
    }
    others = sum(isinstance(line, Heading) for line in lines)
    counted = {line.entry.card for line in cards if line.counted}
    for place, line in enumerate(lines):
        opener = openers.get(place)
        if opener and place in categories and max(categories) > places[0] and len(categories) + others > 1:
            yield Heading(None, opener.entry.name)
        elif opener and place == places[0] and _is_title(opener, opener.entry.card in counted):
            yield Comment(opener.entry.source)
        else:
            yield line


def _is_title(line: Cards, listed_below: bool) -> bool:
    """Decks are named for a card in them, as Scapeshift is."""
    return listed_below or fold(line.entry.name) in CARDS_AND_CATEGORIES
