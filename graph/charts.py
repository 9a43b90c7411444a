"""Pictures as data. A front end that can draw, draws them."""

from typing import Annotated, Literal

from pydantic import Field

from rules.model import Frozen


class Series(Frozen):
    name: str
    values: tuple[float, ...]
    colour: str | None = None
    """As `#rrggbb`."""


class Bars(Frozen):
    """Upright bars, with the series stacked."""

    type: Literal["bars"] = "bars"
    title: str
    labels: tuple[str, ...]
    series: tuple[Series, ...]
    percent: bool = False


class Estimate(Frozen):
    label: str
    value: float
    interval: tuple[float, float] | None = None
    colour: str | None = None


class Estimates(Frozen):
    """A row for each value: a dot and its interval, or a bar where it has none."""

    type: Literal["estimates"] = "estimates"
    title: str
    rows: tuple[Estimate, ...]
    reference: float | None = None
    """A line to compare with, such as an even win rate."""
    percent: bool = False


class Heatmap(Frozen):
    type: Literal["heatmap"] = "heatmap"
    title: str
    rows: tuple[str, ...]
    columns: tuple[str, ...]
    cells: tuple[tuple[float | None, ...], ...]
    centre: float | None = None
    """With a centre, values above and below it take different hues."""
    percent: bool = False


Chart = Annotated[Bars | Estimates | Heatmap, Field(discriminator="type")]
