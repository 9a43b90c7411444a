"""How long a level-up post and a prestige path take, through the whole graph."""

import asyncio

from benchmarks.harness import Stopwatch, duration, real_data, real_engine, report
from benchmarks.saga.cases import is_heroic
from graph.requests import Message
from graph.turn import Actor
from knowledge.saga.dataset import DATASET
from knowledge.saga.export import exported
from rules.saga.character import Character
from rules.saga.terms import TOP_LEVEL

EVERY_NTH = 5
PARTY = 5
PATHS_EACH = 2


async def main() -> None:
    with real_data(DATASET) as data:
        examples = [e for e in data.catalogue.examples if is_heroic(e.sheet) and e.sheet.level < TOP_LEVEL]
        goals = [name for name, rules in data.book.classes.items() if rules.prestige]
    posts, paths = Stopwatch(), Stopwatch()
    async with real_engine("saga") as engine:
        for number, example in enumerate(examples[::EVERY_NTH]):
            actor = Actor(f"player {number}", f"server {number // PARTY}", "general")
            await engine.run(Message(files=(exported("Hero", Character(sheet=example.sheet)),)), actor)
            for place in range(number * PATHS_EACH, (number + 1) * PATHS_EACH):
                with paths.lap():
                    await engine.run(Message(text=f"path to {goals[place % len(goals)]}"), actor)
            with posts.lap():
                await engine.run(Message(text="ding"), actor)
                [post] = await engine.collect_posts(actor)
            assert post.facts.suggestions
    report(
        [
            (f"A level-up post, p95 of {len(posts.seconds)}", "200 ms", posts.p95),
            (f"A prestige path, p95 of {len(paths.seconds)}", "1 s", paths.p95),
            ("The slowest prestige path", "", duration(max(paths.seconds))),
        ]
    )


if __name__ == "__main__":
    asyncio.run(main())
