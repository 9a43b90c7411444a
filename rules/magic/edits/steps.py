"""One thing that a player asks to change. It is flat, so that a language model can fill it too."""

from typing import Literal

from pydantic import Field

from rules.magic.formats import FormatKey
from rules.model import Frozen

Board = Literal["main", "side"]
Action = Literal[
    "add", "cut", "set", "move", "keep", "lock", "unlock",
    "commander", "format", "splash", "drop_colour",
    "cheaper", "faster", "slower", "stronger", "fix_mana", "legalise",
]  # fmt: skip


class Step(Frozen):
    """A swap is a `cut` and an `add`. `keep` spares cards in this tweak, and `lock` in every later one."""

    do: Action
    card: str = Field("", description="One card's name. Empty when `kind` says which cards.")
    kind: str = Field("", description="Which cards, in words: 'removal', 'lands', 'creatures 6+ mana'.")
    count: int | None = Field(None, ge=0, le=999, description="Copies, if the player gave a number.")
    some: bool = Field(False, description="A few rather than all: 'fewer lands', 'trim shock'.")
    board: Board | None = Field(None, description="If the player said. For `move`, where the cards go.")
    colours: str = Field("", description="WUBRG letters, for `splash` and `drop_colour`.")
    budget: float | None = Field(None, ge=0, description="US dollars for the whole deck, for `cheaper`.")
    format: FormatKey | None = Field(None, description="For `format`.")
