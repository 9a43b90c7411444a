"""A first sync of Magic into an empty folder, and another with nothing changed. It takes some minutes."""

import os
import subprocess
import sys
import tempfile

from benchmarks.harness import DATA, duration, report, timed


def main() -> None:
    command = [sys.executable, "-m", "bot", "sync", "magic", "--from", str(DATA)]
    with tempfile.TemporaryDirectory() as home:
        settings = {**os.environ, "THEORYCRAFT_HOME": home}
        first, again = timed([lambda: subprocess.run(command, env=settings, check=True)] * 2).seconds
    report(
        [("First sync", "4 min", duration(first)), ("A sync with nothing changed", "30 s", duration(again))]
    )


if __name__ == "__main__":
    main()
