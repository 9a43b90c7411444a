"""How well messages are read with no model. Name batches to see their misses: `... tuning_1`."""

import asyncio
import sys
from collections.abc import Iterable, Iterator, Sequence

from benchmarks.harness import real_engine, report, share
from benchmarks.magic.messages.cases import Case, batch
from benchmarks.magic.messages.playing import INTENTS, Outcome, Player
from graph.engine import Engine


async def played(cases: Iterable[Case], engine: Engine) -> list[Outcome]:
    return [await (await Player.seated(case, engine)).play(case) for case in cases]


def rows(title: str, outcomes: Sequence[Outcome]) -> Iterator[tuple[str, str, str]]:
    harmless = [
        outcome
        for outcome in outcomes
        if outcome.case.deck != "none"
        and INTENTS.get(outcome.case.labels[0], outcome.case.labels[0]) not in ("new_deck", "modify_deck")
    ]
    yield f"{title}: right intent", "95%", share([outcome.right_intent for outcome in outcomes])
    yield f"{title}: right intent and details", "85%", share([outcome.right_details for outcome in outcomes])
    harmed = sum(outcome.harmed for outcome in harmless)
    yield f"{title}: small talk or a question changes a deck", "none", f"{harmed} of {len(harmless)}"


def miss(outcome: Outcome) -> str:
    case, request, reply = outcome.case, outcome.request, outcome.reply
    fault = "HARM" if outcome.harmed else "details" if outcome.right_intent else "INTENT"
    got = [
        f"{type(request).__name__} {request.model_dump(exclude_defaults=True)}",
        *(f"{change.change:+} {change.name}" for change in reply.facts.changes[:5] if change.asked),
        *(card.name for card in reply.facts.cards[:3]),
        *reply.problems[:1],
        *([reply.question.text] if reply.question else []),
    ]
    wanted = f"{'|'.join(case.labels)} {'; '.join(case.checks)}"
    return f"{fault} [{case.deck}] {case.text} => {wanted}\n    {'; '.join(got)}"


async def main(names: Sequence[str]) -> None:
    titles = {"held_out": "Not tuned on", "tuning": "Tuned on", "samples": "Sample messages (tuned on)"}
    async with real_engine("magic", "league", "saga") as engine:
        results = {name: await played(batch(name), engine) for name in names or titles}
    for name in names:
        print(*(miss(outcome) for outcome in results[name] if not outcome.right_details), sep="\n")
    report(row for name, outcomes in results.items() for row in rows(titles.get(name, name), outcomes))


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1:]))
