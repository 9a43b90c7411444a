"""Search: how many of the top ten are right for slang that was not tuned on, and how long it takes.

`searches/held_out.yaml` holds model-labelled verdicts, made by reading each card's rules text and never
its function tags. A card with no verdict counts as wrong; `--unjudged` prints those, to be read.
"""

import argparse
import asyncio
from pathlib import Path
from statistics import mean

import yaml

from benchmarks.harness import Stopwatch, real_data, real_engine, report, share
from graph.magic.search.finding import PAGE, find_cards
from graph.magic.search.requests import SearchCards
from graph.turn import Actor
from knowledge.magic.dataset import DATASET, MagicData

SEARCHES = Path(__file__).parent / "searches"
TARGET = 8

Verdicts = dict[str, dict[str, str]]
"""For each search, the `right` and `wrong` cards' front names, with semicolons between."""


def right_of_ten(verdicts: Verdicts, data: MagicData, *, unjudged: bool) -> tuple[list[int], int]:
    """For each search, and the count of cards with no verdict."""
    scores, unread = [], 0
    for text, verdict in verdicts.items():
        right, wrong = (set(verdict.get(side, "").split("; ")) for side in ("right", "wrong"))
        cards = find_cards(text, data, limit=PAGE)
        scores.append(sum(card.front_name in right for card in cards))
        for card in (card for card in cards if card.front_name not in right | wrong):
            unread += 1
            if unjudged:
                print(f"{text}: {card.front_name} {card.mana_cost} {card.type_line}: {card.text!r}")
    return scores, unread


async def timings(texts: list[str]) -> Stopwatch:
    """Whole requests through the graph, after one of each kind has loaded what it needs."""
    watch, actor = Stopwatch(), Actor("benchmark")
    async with real_engine("magic") as engine:
        for text in ("removal in modern", "like Sol Ring", "extra upkeep"):
            await engine.run(SearchCards(text=text), actor)
        for text in texts:
            with watch.lap():
                await engine.run(SearchCards(text=text), actor)
    return watch


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--unjudged", action="store_true")
    verdicts: Verdicts = yaml.safe_load((SEARCHES / "held_out.yaml").read_text("utf-8"))
    with real_data(DATASET) as data:
        scores, unread = right_of_ten(verdicts, data, unjudged=parser.parse_args().unjudged)
        embedder = data.index.embedder_name
    texts = [*verdicts, *(SEARCHES / "tuning.txt").read_text("utf-8").splitlines()]
    report(
        [
            (f"Right in the top ten, {len(scores)} searches, {embedder}", str(TARGET), f"{mean(scores):.1f}"),
            (f"Searches with {TARGET} or more right", "", share([score >= TARGET for score in scores])),
            ("Cards with no verdict, counted as wrong", "", str(unread)),
            (f"A search, p95 of {len(texts)}", "100 ms", asyncio.run(timings(texts)).p95),
        ]
    )


if __name__ == "__main__":
    main()
