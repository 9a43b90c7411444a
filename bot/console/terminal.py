"""Showing a reply in a terminal."""

from itertools import groupby

from rich.columns import Columns
from rich.console import Console
from rich.text import Text

from bot.plain import question_text
from graph.charts import Bars
from graph.reply import Line, Reply, Section

BAR_CHARACTERS = 24
CONTROL_CHARACTERS = dict.fromkeys(
    [*range(9), *range(11, 32), *range(127, 160)]
)  # text must not drive the terminal


def show(console: Console, reply: Reply) -> None:
    for text, style in ((reply.title, "bold cyan"), (reply.text, "")):
        if text:
            console.print(_text(text, style))
    for narrow, sections in groupby(reply.sections, lambda section: section.narrow):
        blocks = [_section(section) for section in sections]
        for block in [Columns(blocks, padding=(1, 4))] if narrow else blocks:
            console.print()
            console.print(block)
    for chart in reply.charts:
        if isinstance(chart, Bars):
            console.print(_bars(chart))
    if reply.problems and not reply.failed:
        console.print()
    for problem in reply.problems:
        console.print(_text(f"⚠ {problem}", "yellow"))
    if reply.question:
        console.print(_text(question_text(reply.question), "bold"))
    if reply.notes:
        console.print(_text("\n" + "\n".join(reply.notes), "dim"))


def _section(section: Section) -> Text:
    title = [_text(section.title, "bold underline")] if section.title else []
    return Text("\n").join([*title, *map(_line, section.lines)])


def _line(line: str | Line) -> Text:
    return (
        _text(line)
        if isinstance(line, str)
        else _text(line.lead, "bold") + _text(f" {line.text}", "not bold")
    )


def _bars(chart: Bars) -> Text:
    totals = [sum(column) for column in zip(*(series.values for series in chart.series), strict=True)]
    scale = BAR_CHARACTERS / (max(totals, default=0) or 1)
    text = Text.assemble("\n", _text(chart.title, "bold underline"))
    for place, total in enumerate(totals):
        text.append(f"\n{chart.labels[place]:>3} ")
        for series in chart.series:
            text.append("█" * round(series.values[place] * scale), series.colour)
        text.append(f" {total:.0%}" if chart.percent else f" {round(total, 1):g}")
    return text


def _text(text: str, style: str = "") -> Text:
    return Text(text.translate(CONTROL_CHARACTERS), style)
