"""`theorycraft sync`."""

from argparse import Namespace

from rich import progress as bars
from rich.console import Console

from bot.games import generations
from bot.settings import Settings
from knowledge.progress import Progress
from rules.errors import PlayerError


class ProgressBars(Progress):
    def __init__(self, display: bars.Progress) -> None:
        self._display = display
        self._tasks: dict[str, bars.TaskID] = {}

    def update(self, task: str, done: int, total: int | None) -> None:
        if task not in self._tasks:
            self._tasks[task] = self._display.add_task(task, total=total)
        self._display.update(self._tasks[task], completed=done, total=total)

    def say(self, text: str) -> None:
        self._display.console.print(text)


def main(arguments: Namespace, settings: Settings) -> int:
    """One game's failure doesn't stop the others."""
    errors = Console(stderr=True, markup=False, highlight=False, soft_wrap=True)
    columns = (
        bars.TextColumn("{task.description}", markup=False),
        bars.BarColumn(),
        bars.MofNCompleteColumn(),
    )
    status = 0
    for game in [arguments.game] if arguments.game else settings.games:
        try:
            with bars.Progress(*columns, bars.TimeElapsedColumn(), console=errors, transient=True) as display:
                source = arguments.folder or settings
                manifest = generations(game, settings).sync(
                    source, ProgressBars(display), force=arguments.force
                )
        except (PlayerError, OSError) as error:
            errors.print(f"{game}: the sync failed, and the data is as it was. {error}")
            status = 1
        else:
            print(f"{game}: {manifest.summary}")
    return status
