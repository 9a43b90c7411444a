"""Commander Spellbook's combos. The live file unpacks to 600 MB, so it is read one record at a time."""

import gzip
import re
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import ijson

from knowledge.magic.catalogue import Catalogue
from rules.errors import BadInput
from rules.magic.cards.card import Card
from rules.magic.decks.combos import Combo

FILE = "variants.json.gz"
MOST_PIECES = 3  # larger combos are most of the file, and no bracket counts them
BRACKET_OF_TAG = {"R": 4, "S": 3, "P": 3, "O": 2, "C": 2, "E": 1}
UNKNOWN_TAG = 3
BEFOREHAND = {"manaNeeded": "Mana", "easyPrerequisites": "First", "notablePrerequisites": "First"}
TWO_CARD_INFINITE = 3  # brackets 1 and 2 allow none, however gentle its tag
_ON_COMMANDERS = re.compile(r"[Cc]ommanders? (?:creatures )?you (?:control|own) (?:have|get|gain)")

_WINS = re.compile(
    r"^win the game|each opponent loses the game|^(?:near-)?infinite (?:damage|lifeloss|mill|turns"
    r"|combat phases|combat damage|creature tokens with haste)$",
    re.IGNORECASE,
)
_BY_PRODUCT = re.compile(r"triggers|ETB|LTB|storm count")


def read_combos(folder: Path, catalogue: Catalogue) -> dict[Combo, str]:
    """Each with its steps, one to a line, where the file gives them."""
    if not (folder / FILE).exists():
        return {}
    try:
        with gzip.open(folder / FILE) as stream:
            variants = ijson.items(stream, "variants.item")
            found = {combo.cards: (combo, steps) for combo, steps in _combos(variants, catalogue)}
    except (OSError, EOFError, zlib.error, ijson.JSONError, KeyError, TypeError) as error:
        raise BadInput(f"{FILE} is damaged, or not Commander Spellbook's file of combos.") from error
    return dict(found.values())


def _combos(variants: Iterator[dict[str, Any]], catalogue: Catalogue) -> Iterator[tuple[Combo, str]]:
    for variant in variants:
        # `requires` asks for a kind of card, such as any sacrifice outlet, which a list of names can't show.
        if variant.get("requires") or not 0 < len(variant["uses"]) <= MOST_PIECES:
            continue
        names = [catalogue.names.exact(use["card"]["name"]) for use in variant["uses"]]
        results = [product["feature"]["name"] for product in variant.get("produces", ())]
        winning = next(filter(_WINS.search, results), None)
        if all(names):
            bracket = BRACKET_OF_TAG.get(variant.get("bracketTag", ""), UNKNOWN_TAG)
            result = winning or min(results, key=lambda one: bool(_BY_PRODUCT.search(one)), default="A combo")
            if len(names) <= 2 and (winning or any(one.startswith("Infinite") for one in results)):
                bracket = max(bracket, TWO_CARD_INFINITE)
            pieces = [catalogue[name] for name in filter(None, names)]
            leader = _commander(variant["uses"], pieces)
            cards = tuple(sorted(card.name for card in pieces))
            yield Combo(cards, result, bracket, bool(winning), leader), _steps(variant)


def _steps(variant: dict[str, Any]) -> str:
    if not variant.get("description"):
        return ""
    needs = [(label, " ".join((variant.get(key) or "").split())) for key, label in BEFOREHAND.items()]
    return "\n".join([*(f"{label}: {need}" for label, need in needs if need), variant["description"]])


def _commander(uses: list[dict[str, Any]], pieces: list[Card]) -> str:
    """The piece that must command. Where the file doesn't say, another piece may work only on a commander."""
    if any("mustBeCommander" in use for use in uses):
        return next(
            (card.name for use, card in zip(uses, pieces, strict=True) if use.get("mustBeCommander")), ""
        )
    helpers = [card for card in pieces if _ON_COMMANDERS.search(card.text)]
    legends = (card.name for card in pieces if "Legendary" in card.types and card not in helpers)
    return next(legends, "") if helpers else ""
