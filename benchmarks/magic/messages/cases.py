"""The labelled messages.

A file has a `[context]` heading, which names one of `decks/` or is `[none]`, over lines of the form
`earlier message >> message => label: check; check`. `checks.py` says what a check can be.
"""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from benchmarks.harness import SHARED

FOLDER = Path(__file__).parent


@dataclass(frozen=True)
class Case:
    text: str
    labels: tuple[str, ...]
    """Any of these readings is right."""
    checks: tuple[str, ...] = ()
    deck: str = "none"
    earlier: tuple[str, ...] = ()


def cases_in(batch: str) -> Iterator[Case]:
    deck = "none"
    for line in (FOLDER / f"{batch}.txt").read_text("utf-8").splitlines():
        if "=>" in line:
            said, _, expected = line.rpartition(" => ")
            *earlier, text = said.replace("\\n", "\n").split(" >> ")
            labels, _, checks = expected.partition(": ")
            listed = tuple(filter(None, checks.split("; ")))
            yield Case(text, tuple(labels.split("|")), listed, deck, tuple(earlier))
        elif line.startswith("["):
            deck = line.strip("[]")


def shared_samples() -> Iterator[Case]:
    """The project's sample messages, which are about all three games. Only their intents are compared."""
    for line in (SHARED / "samples" / "messages.jsonl").read_text("utf-8").splitlines():
        sample: dict[str, Any] = json.loads(line)
        context, expected = sample["context"], sample["expect"]
        names = [
            entry["name"] for key in ("remove", "keep") for entry in expected.get(key, ()) if "name" in entry
        ]
        earlier = _EARLIER.get(context) or next(
            (said for name, said in _EARLIER.items() if name in sample.get("prior", "")), None
        )
        deck = _deck_with(names) if context == "deck" else "none"
        yield Case(sample["text"], (expected["intent"],), (), deck, (earlier,) if earlier else ())


_EARLIER = {
    "build": "best capsules for Gohan Beast",
    "character": "make me a human scout named Kira",
    "Fatal Push": "add 2 Fatal Push",
    "Rhystic Study": "why is Rhystic Study in the deck?",
    "Farseek": "find green ramp",
}


def _deck_with(names: list[str]) -> str:
    held = (FOLDER / "decks" / "izzet.txt").read_text("utf-8")
    return "izzet" if all(name in held for name in names) else "atraxa"
