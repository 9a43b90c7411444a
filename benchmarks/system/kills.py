"""Kill the process at random moments, and check that all that it acknowledged is still there."""

import json
import os
import random
import subprocess
import sys
import tempfile
import threading
from contextlib import closing, suppress
from pathlib import Path

from benchmarks.harness import report
from bot.examples import SHEET
from bot.settings import Settings
from bot.storage import open_store

KILLS = 30
LONGEST_LIFE_SECONDS = 0.8  # after the first answer, so that no kill is spent on start-up
LIST = "4 Shock\n4 Lightning Bolt\n52 Mountain"
SAVES = (LIST, "swap shock for burst lightning", "undo", SHEET, "ding, level 3 in Jedi", "take Deflect")
"""Each saves one version."""


def acknowledged_before_kill(settings: Settings, run: int, delay: float) -> dict[str, int]:
    """How many of each user's requests were answered."""
    environment = {**os.environ, **settings.as_environment(), "GAMES": "magic,saga"}
    command = [sys.executable, "-m", "bot", "chat", "--json"]
    answered: dict[str, int] = {}
    with (
        suppress(BrokenPipeError),
        subprocess.Popen(
            command, env=environment, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
        ) as bot,
    ):
        assert bot.stdin
        assert bot.stdout
        for number in range(10_000):
            user = f"{run}-{number // len(SAVES)}"
            answered.setdefault(user, 0)
            print(json.dumps({"text": SAVES[number % len(SAVES)], "user": user}), file=bot.stdin, flush=True)
            if not bot.stdout.readline().endswith("\n"):
                break
            answered[user] += 1
            if number == len(SAVES) - 1:
                threading.Timer(delay, bot.kill).start()
    return answered


def main() -> None:
    rng, lost, extra, total, damaged = random.Random(3), 0, 0, 0, 0
    with tempfile.TemporaryDirectory() as folder:
        settings = Settings(
            theorycraft_home=Path(folder), embeddings="words", database_url=None, chroma_url=None
        )
        for run in range(KILLS):
            answered = acknowledged_before_kill(settings, run, rng.uniform(0, LONGEST_LIFE_SECONDS))
            with closing(open_store(settings)) as store:
                damaged += bool(store.database.damage())
                for user, count in answered.items():
                    saved = sum(
                        len(work["versions"]) for work in store.housekeeping.export_user(user)["works"]
                    )
                    lost, extra, total = (
                        lost + max(0, count - saved),
                        extra + max(0, saved - count),
                        total + count,
                    )
    result = f"{lost} of {total:,} lost; {extra} saved but not yet acknowledged; {damaged} damaged stores"
    report([(f"{KILLS} kills at random moments", "nothing acknowledged is lost", result)])


if __name__ == "__main__":
    main()
