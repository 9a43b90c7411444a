"""Lists whose counts and names stand in cells: CSV from any site or spreadsheet, and XML's rows."""

import re

from knowledge.magic.catalogue import Catalogue
from knowledge.magic.deckfiles.listing import LONGEST_LINE, Entry, Listing, Zone, zone_tagged
from knowledge.magic.deckfiles.spelling import read_name
from knowledge.names import fold
from knowledge.tables import Row, read_table
from rules.errors import BadInput
from rules.wording import clipped

COLUMNS = {
    "name": ("Name", "Card Name", "Card", "Cards", "Simple Name"),
    "count": ("Quantity", "Count", "Qty", "Amount", "Copies", "QuantityX", "Total Qty", "Number of Copies"),
    "board": ("Board", "Section", "Zone", "Category", "Categories", "Location"),
    "commander": ("Commander", "Is Commander"),
    "side": ("Sideboard", "Sideboarded", "Is Sideboard"),
    "outside": ("Maybeboard",),
}
FLAGS: tuple[Zone, ...] = ("commander", "side", "outside")
YES = frozenset({"1", "true", "yes", "y", "x"})

FENCE = re.compile(r"```[a-z]*")
_COUNT = re.compile(r"x?(\d{1,12})(?:[.,]0{1,2})? ?x?", re.IGNORECASE)


def read_rows(text: str, name: str, catalogue: Catalogue, *, surely: bool) -> Listing | None:
    """None where there is no header. Only what is `surely` a table may do without counts."""
    for required in (("name", "count"), ("name",))[: 1 + surely]:
        try:
            rows = read_table(FENCE.sub("", text), name, COLUMNS, required)
        except BadInput:
            continue
        listing = Listing(tabled="count" in required)
        for row in (row for row in rows if fold(row.cells["name"]) != "total"):
            count = row.cells["count"] if listing.tabled else "1"
            add_row(listing, count, row.cells["name"], _zone(row), catalogue)
        if not listing.tabled:
            listing.problems.append(f"{name} has no “Quantity” column, so I took each row as one card.")
        return listing
    return None


def add_row(listing: Listing, count: str, name: str, zone: Zone, catalogue: Catalogue) -> None:
    source = clipped(f"{count} {name}".strip(), 80)
    card, bare, _, _ = read_name(name[:LONGEST_LINE], catalogue)
    if number := _COUNT.fullmatch(count.strip()):
        listing.entries.append(Entry(int(number[1]), bare, card, zone, source, printed=True, headed=True))
    else:
        listing.problems.append(
            f"Skipped “{source or 'a row with no name'}”: it needs a whole number of copies."
        )


def _zone(row: Row) -> Zone:
    flagged = (zone for zone in FLAGS if fold(row.cells[zone]) in YES)
    return next(flagged, None) or zone_tagged(row.cells["board"]) or "main"
