"""How long a message takes to read with no model, on the conversation cases in the shared samples."""

import asyncio
import json
from typing import Any
from unittest.mock import patch

import numpy as np
import yaml

from benchmarks.harness import SHARED, Stopwatch, duration, real_engine, report
from graph.language.reader import read
from graph.language.reading import Reading
from graph.requests import Message
from graph.turn import Actor

TALK = SHARED / "samples" / "talk"


async def main() -> None:
    scenes = yaml.safe_load((TALK / "scenes.yaml").read_text("utf-8"))
    lines = (line for path in sorted(TALK.glob("*.jsonl")) for line in path.read_text("utf-8").splitlines())
    watch = Stopwatch()

    def timed_read(*arguments: Any) -> Reading:
        with watch.lap():
            return read(*arguments)

    async with real_engine("magic", "league", "saga") as engine:
        for case in map(json.loads, lines):
            player = Actor(case["id"], case["id"], "channel")
            for text in (*scenes[case["scene"]], *case.get("before", ())):
                await engine.run(Message(text=text), player)
            with patch("graph.nodes.read", timed_read):
                await engine.run(Message(text=case["text"]), player)
    median = duration(float(np.median(watch.seconds)))
    report([(f"Reading {len(watch.seconds)} messages, p95", "50 ms", f"{watch.p95} (median {median})")])


if __name__ == "__main__":
    asyncio.run(main())
