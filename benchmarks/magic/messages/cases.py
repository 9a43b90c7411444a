"""The labelled messages.

A file has a `[context]` heading, which names the player's work: one of `decks/`, then perhaps
`build` or `character`. Under it are lines of the form
`earlier message >> message => label: check; check`. `checks.py` says what a check can be.
"""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from benchmarks.harness import SHARED

FOLDER = Path(__file__).parent
MAKING = {
    "build": "best capsules for Jiren",
    "character": "name: Kira\nspecies: Human\nclasses: {Scout: 2}\n"
    "abilities: {str: 14, dex: 14, con: 12, int: 10, wis: 14, cha: 12}",
}


@dataclass(frozen=True)
class Case:
    text: str
    labels: tuple[str, ...]
    """Any of these readings is right."""
    checks: tuple[str, ...] = ()
    deck: str = "none"
    earlier: tuple[str, ...] = ()


def batch(name: str) -> list[Case]:
    """The cases of each file whose name starts so."""
    if name == "samples":
        return list(_shared_samples())
    return [case for path in sorted(FOLDER.glob(f"{name}*.txt")) for case in _cases_in(path)]


def _cases_in(path: Path) -> Iterator[Case]:
    context: list[str] = []
    for line in path.read_text("utf-8").splitlines():
        if "=>" in line:
            said, _, expected = line.rpartition(" => ")
            *earlier, text = said.replace("\\n", "\n").split(" >> ")
            labels, _, checks = expected.partition(": ")
            listed = tuple(filter(None, checks.split("; ")))
            made = [MAKING[work] for work in context if work in MAKING]
            deck = next((work for work in context if work not in MAKING), "none")
            yield Case(text, tuple(labels.split("|")), listed, deck, (*made, *earlier))
        elif line.startswith("["):
            context = line.strip("[]").split()


def _shared_samples() -> Iterator[Case]:
    """The project's sample messages, which are about all three games. Only their intents are compared."""
    for line in (SHARED / "samples" / "messages.jsonl").read_text("utf-8").splitlines():
        sample: dict[str, Any] = json.loads(line)
        context, expected = sample["context"], sample["expect"]
        names = [
            entry["name"] for key in ("remove", "keep") for entry in expected.get(key, ()) if "name" in entry
        ]
        prior = sample.get("prior", sample["text"])
        earlier = MAKING.get(context) or next((said for cue, said in _PRIORS.items() if cue in prior), None)
        deck = _deck_with(names) if context == "deck" else "none"
        yield Case(sample["text"], (expected["intent"],), (), deck, (earlier,) if earlier else ())


_PRIORS = {
    "go back": "cut Opt",
    "Fatal Push": "add 2 Fatal Push",
    "Rhystic Study": "why is Rhystic Study in the deck?",
    "Farseek": "find green ramp",
}


def _deck_with(names: list[str]) -> str:
    held = (FOLDER / "decks" / "izzet.txt").read_text("utf-8")
    return "izzet" if all(name in held for name in names) else "atraxa"
