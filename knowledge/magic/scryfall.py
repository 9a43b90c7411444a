"""Scryfall's card objects as cards."""

import gzip
import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from rules.magic.card import Card, Face
from rules.magic.colours import in_order
from rules.magic.formats import FORMATS

NOT_CARDS = frozenset({"art_series", "double_faced_token", "emblem", "planar", "scheme", "token", "vanguard"})


def read_cards(path: Path) -> Iterator[Card]:
    with gzip.open(path) as lines:
        for line in lines:
            record = json.loads(line)
            if record.get("layout") not in NOT_CARDS:
                yield card_from(record)


def card_from(record: dict[str, Any]) -> Card:
    faces = record.get("card_faces") or []
    front = {**record, **(faces[0] if faces else {})}
    legalities = record.get("legalities", {})
    prices = record.get("prices", {})
    price = prices.get("usd") or prices.get("usd_foil") or prices.get("usd_etched")
    produced = record.get("produced_mana", ())

    def formats(*statuses: str) -> frozenset[str]:
        return frozenset(key for key in FORMATS if legalities.get(key) in statuses)

    return Card(
        name=record["name"],
        type_line=record.get("type_line") or front.get("type_line", ""),
        mana_cost=front.get("mana_cost", ""),
        mana_value=record.get("cmc", 0),
        text="\n".join(face.get("oracle_text", "") for face in faces or [record]),
        colours=in_order(record.get("colors") or front.get("colors", ())),
        identity=in_order(record.get("color_identity", ())),
        produces=in_order(produced) + "C" * ("C" in produced),
        power=front.get("power"),
        toughness=front.get("toughness"),
        keywords=tuple(record.get("keywords", ())),
        layout=record.get("layout", "normal"),
        faces=tuple(
            Face(
                face["name"],
                face.get("mana_cost", ""),
                face.get("type_line", ""),
                face.get("oracle_text", ""),
            )
            for face in faces
        ),
        legal=formats("legal", "restricted"),
        restricted=formats("restricted"),
        banned=formats("banned"),
        price=float(price) if price else None,
        edhrec_rank=record.get("edhrec_rank"),
        game_changer=bool(record.get("game_changer")),
        rarity=record.get("rarity", ""),
        oracle_id=front.get("oracle_id", ""),
        image_url=front.get("image_uris", {}).get("normal"),
    )
