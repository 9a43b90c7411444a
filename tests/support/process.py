"""The real command line, in a process of its own."""

import json
import os
import subprocess
import sys


def environment(settings, **more):
    return {**os.environ, **settings.as_environment(), "GAMES": ",".join(settings.games) or ",", **more}


def theorycraft(settings, *arguments, lines=(), prelude="", **more):
    """`prelude` is Python that runs first, to set a limit or a trap."""
    return subprocess.run(
        [
            sys.executable,
            "-c",
            f"{prelude}\nfrom bot.cli import main\nraise SystemExit(main())",
            *map(str, arguments),
        ],
        input="".join(f"{line if isinstance(line, str) else json.dumps(line)}\n" for line in lines),
        env=environment(settings, **more),
        cwd=settings.theorycraft_home,
        capture_output=True,
        text=True,
        timeout=240,
    )


def chat(settings, *lines, **options):
    done = theorycraft(settings, "chat", "--json", lines=lines, **options)
    assert (done.returncode, done.stderr) == (0, "")
    return [json.loads(line) for line in done.stdout.splitlines()]
