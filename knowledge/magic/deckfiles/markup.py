"""Lists in XML: MTGO's `.dek` and Cockatrice's `.cod`."""

import re
from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException, ElementTree

from knowledge.magic.catalogue import Catalogue
from knowledge.magic.deckfiles.listing import LONGEST_LINE, Listing, Zone, zone_titled
from knowledge.magic.deckfiles.rows import FENCE, add_row
from rules.errors import BadInput

OPENING = re.compile(r"<(?:\?xml|Deck[\s>]|cockatrice_deck)")


def read_markup(text: str, name: str, catalogue: Catalogue) -> Listing:
    """The text is XML, or holds some with a player's words around it."""
    start, end = next(OPENING.finditer(text)).start(), text.rfind(">") + 1
    try:
        root = ElementTree.fromstring(text[start:end], forbid_dtd=True)
    except ParseError as error:
        raise BadInput(f"{name} is damaged or cut short ({error}). Export it again.") from error
    except DefusedXmlException as error:
        raise BadInput(f"{name} declares a document type, which no deck file does.") from error
    listing = Listing(
        title=root.findtext("deckname", "").strip()[:LONGEST_LINE],
        label=root.findtext("format", "")[:LONGEST_LINE],
        before=_words(text[:start]),
        after=_words(text[end:]),
    )
    for row in root.iterfind(".//{*}Cards"):
        aside = row.get("Sideboard", "").lower() == "true"
        add_row(listing, row.get("Quantity", ""), row.get("Name", ""), "side" if aside else "main", catalogue)
    for zone in root.iterfind("zone"):
        for row in zone.iterfind("card"):
            add_row(listing, row.get("number", ""), row.get("name", ""), _zone(zone), catalogue)
    return listing


def _zone(element: Element) -> Zone:
    return zone_titled(element.get("name", "main")) or "outside"


def _words(text: str) -> list[str]:
    return [line.strip() for line in FENCE.sub("", text).strip("\ufeff").splitlines() if line.strip()]
