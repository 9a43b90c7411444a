"""What can be asked about Saga Edition characters. Names are as the player typed them."""

from typing import Annotated, ClassVar, Literal

from pydantic import BeforeValidator, Field

from graph.cabinet import AboutWork
from graph.paging import Paged
from graph.requests import AnyRequest, Intent, Route
from knowledge.files import File
from rules.saga.mentor.memory import Strictness
from rules.saga.terms import Kind

Texts = Annotated[
    tuple[str, ...], BeforeValidator(lambda value: (value,) if isinstance(value, str) else value)
]
"""A menu or a form fills it with one string."""


class Saga(AboutWork):
    game = "saga"
    route: ClassVar[Route] = "manage"
    intent: ClassVar[Intent] = "character"


class Advice(Saga):
    """Changes nothing."""

    route = "answer"
    intent = "level_up"


class Step(Saga):
    route = "mentor"
    intent = "level_up"


class Several(Step):
    """The parts of one message, done in turn."""

    requests: tuple[AnyRequest, ...]


class ImportCharacter(Saga):
    files: tuple[File, ...] = ()
    words: str = ""
    """What came with the sheet. It is read afterwards, when the character's name is known."""


class CreateCharacter(Saga):
    name: str = ""
    species: str = ""
    hero_class: str = ""
    scores: str = ""
    """Six numbers, or "standard"."""


class EditCharacter(Saga):
    add: Texts = ()
    remove: Texts = ()
    scores: str = ""
    classes: str = ""
    species: str = ""
    hit_points: int | None = Field(None, ge=0, le=9999)
    dark_side: int | None = Field(None, ge=0, le=99)


class ExportCharacter(Saga):
    route = "answer"


class ShowCharacter(Saga):
    """Anyone's in the server, where `OpenWork` finds only the player's own."""

    route = "answer"


class SwitchCharacter(Saga):
    pass


class LevelUp(Step):
    to: int | None = None
    by: int = 1
    hero_class: str = ""
    class_level: int | None = None


class AboutSlot(Step):
    names: Texts = ()
    kind: Kind | None = None
    slot: int | None = None
    """A button names the slot that it was made for, and works for as long as that is open."""


class TakePick(AboutSlot):
    pass


class Decline(AboutSlot):
    how: Literal["ignored", "rejected", "forgiven"] = "ignored"
    choice: str = ""
    """From the post's menu, in place of the others: "Not now:Dodge" or "Never:Dodge"."""


class DecideLater(AboutSlot):
    pass


class TakeBack(Step):
    """An undo that a GM may make too."""


class Suggest(Advice):
    """With no kind: what is owed now, or else what the next level will bring."""

    kind: Kind | None = None
    theme: str = ""
    without: tuple[str, ...] = ()
    """Themes to leave out."""
    hero_class: str = ""
    """The class whose talents or bonus feats are meant."""
    bonus: bool = False
    unfold: bool = False


class Qualify(Advice, Paged):
    kind: Kind | None = None
    slot: int | None = None


class Explain(Advice):
    """What options do and whether the character can take them. Of several, which suits best."""

    names: Texts
    hero_class: str = ""
    class_level: int | None = None
    """The level that the player is looking ahead to."""


class SearchOptions(Advice):
    text: str
    kind: Kind | None = None


class ShowTree(Advice):
    name: str


class FindPath(Advice):
    name: str


class SetGoal(Step):
    name: str = ""


class SetAnchor(Step):
    archetype: str = ""
    """Without one, the archetype that the mentor proposes."""
    agreed: bool = True


class Survey(Saga):
    private = True

    answers: tuple[str, ...] = ()


class SetPreferences(Saga):
    """With nothing set, it shows what the mentor knows."""

    private = True

    strictness: Strictness | None = None
    show_possible: bool | None = None
    show_all: bool | None = None
    show_reasons: bool | None = None
    detect_pivots: bool | None = None
    party_gaps: bool | None = None
    avoid: Texts = ()
    favour: Texts = ()


class Grant(Saga):
    """A named pick, or an extra one of a kind for the player to choose."""

    name: str = ""
    kind: Kind = "feat"


class Waive(Saga):
    name: str
    lift: bool = False


class Ban(Saga):
    name: str
    lift: bool = False


class Award(Step):
    """XP, gained or lost, or else a milestone: one level, or up to a level."""

    xp: int | None = None
    total: bool = False
    to: int | None = None
    everyone: bool = False


class TuneArchetype(Saga):
    archetype: str
    signal: str = ""
    weight: float


class SetCampaign(Saga):
    """With nothing set, it shows the campaign. An empty string clears a setting."""

    mentor_channel: str | None = None
    gm_role: str | None = None


class SetMembership(Saga):
    member: bool
