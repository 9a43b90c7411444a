"""All that can be asked of Magic. Names are as the player typed them, and handlers look them up."""

from typing import Literal, Self

from pydantic import Field, model_validator

from graph.cabinet import AboutWork
from graph.paging import Paged
from graph.requests import Build, Described, Internal, Ref, Request
from knowledge.files import File
from knowledge.magic.deckfiles.writing import Style
from rules.magic.cards.filter import NO_FILTER, CardFilter
from rules.magic.decks.formats import Archetype, FormatKey
from rules.magic.decks.terms import Currency, Terms
from rules.magic.editing.steps import Step

MOST_STEPS = 100
LONGEST_SEARCH = 500


class MagicRequest(Request):
    game = "magic"


class AboutDeck(MagicRequest, AboutWork):
    intent = "deck_question"


class SearchCards(MagicRequest, AboutWork, Paged):
    """Find cards, best first."""

    tool = "search_cards"
    intent = "search_cards"

    cards: CardFilter = NO_FILTER
    """A filter, here and in other tools: Scryfall syntax (t: o: c: id: mv pow tou usd f: r: kw: is: - or),
    plus does:"board wipe" (a job, in slang), like:"Sol Ring", usd<like, answers:Tron (a meta deck).
    Other words rank by meaning: use rules wording."""
    for_deck: bool = False
    """Only what the deck can play."""
    format: Internal[FormatKey | None] = None
    """Holds unless the filter names a format."""


class ShowCard(MagicRequest):
    """Cards' text, legality and price."""

    tool = "show_card"
    intent = "search_cards"

    name: str
    others: tuple[str, ...] = ()


class Quota(Described):
    cards: CardFilter
    count: int | None = Field(None, ge=1, le=99)
    """At least; omit for plenty."""


class BuildDeck(MagicRequest, Build):
    """Build and save a new deck. Fill only what was wished."""

    tool = "build_deck"
    intent = "new_deck"

    format: FormatKey | None = None
    colours: str | None = None
    """WUBRG letters; "" is colourless."""
    not_colours: str = ""
    archetype: Archetype | None = None
    theme: str | None = None
    """A theme, a tribe or both."""
    strategy: str = ""
    """How it plays, if no theme says it."""
    commanders: tuple[str, ...] = ()
    include: dict[str, int | None] = {}
    """Card to copies, null if unsaid."""
    avoid: tuple[str, ...] = ()
    """Card names."""
    without: tuple[CardFilter, ...] = ()
    """Filters."""
    quotas: tuple[Quota, ...] = Field((), max_length=10)
    sideboard: bool = True
    lands: int | None = Field(None, ge=0, le=99)
    budget: float | None = Field(None, ge=0)
    """In all."""
    terms: Terms = Terms()
    bracket: int | None = Field(None, ge=1, le=5)
    no_combos: bool = False
    like: str | None = None
    """A meta deck to copy."""
    against: str | None = None
    """A meta deck to beat."""
    name: str = ""
    best: Internal[bool] = False
    """The strongest deck of the format was asked for, so nothing more need be wished."""
    other_format: Internal[str] = ""
    """A format that was named and that the bot doesn't build for: "Historic"."""


class TweakDeck(MagicRequest, AboutWork):
    """Change a saved deck. Its size, lands and legality are kept up for you."""

    tool = "tweak_deck"
    route = "modify"
    intent = "modify_deck"

    steps: tuple[Step, ...] = Field((), max_length=MOST_STEPS)
    preview: bool = False
    """Only show it: for "should I" and "what if"."""
    max_changes: int | None = Field(None, ge=1)
    restore: int | None = Field(None, ge=1)
    """First go back to this version."""
    terms: Terms | None = None
    """New limits; {} drops them."""
    run_quality_check: Internal[bool] = False
    """Also say whether the deck still passes, and what would improve it."""

    @property
    def changes_work(self) -> bool:
        return not self.preview


Topic = Literal[
    "check", "contents", "enough", "price", "why", "key_cards", "cuts", "additions", "upgrades", "stand_ins",
    "mana", "hand", "bracket", "matchups", "sideboarding", "guide", "stock", "export",
]  # fmt: skip

_DETAILS: dict[Topic, tuple[str, ...]] = {
    "check": ("format",),
    "contents": ("card", "cards", "sideboard"),
    "enough": ("cards",),
    "price": ("cards", "currency"),
    "why": ("card",),
    "cuts": ("cards", "count"),
    "additions": ("cards",),
    "upgrades": ("dollars", "currency"),
    "stand_ins": ("card", "dollars", "currency", "format"),
    "mana": ("card", "on_the_play"),
    "hand": ("count",),
    "matchups": ("against",),
    "sideboarding": ("against",),
    "stock": ("against",),
    "export": ("style",),
}
"""The fields that each topic takes. Any other would be dropped without a word, so it is refused."""


class AskAboutDeck(AboutDeck):
    """Ask about a saved deck. Topics, with the fields that each takes: check (legality and scores: format),
    contents (counts and curve: card, cards, sideboard), enough, price, additions (cards), why (card),
    key_cards (how it wins), cuts (cards, count), upgrades (dollars in all), stand_ins (cheaper cards: card,
    dollars each, format), mana (card, on_the_play), hand (count of mulligans), bracket,
    matchups, sideboarding, stock (diff from a meta list): against; guide (all plans), export (style)."""

    tool = "ask_about_deck"

    about: Topic
    card: str = ""
    cards: CardFilter = NO_FILTER
    """A filter."""
    sideboard: bool = False
    against: str = ""
    count: int | None = Field(None, ge=0, le=20)
    dollars: float | None = Field(None, ge=0)
    currency: Currency | None = None
    format: FormatKey | None = None
    on_the_play: bool | None = None
    style: Style = "arena"

    @model_validator(mode="after")
    def _has_only_its_details(self) -> Self:
        taken = ("ref", "about", *_DETAILS.get(self.about, ()))
        fields = type(self).model_fields
        if stray := [name for name, value in self if name not in taken and value != fields[name].default]:
            raise ValueError(f"“{self.about}” takes no {' or '.join(stray)}")
        return self


class DrawOdds(AboutDeck):
    """Exact odds of drawing a card, a filter's cards or (with neither) lands."""

    tool = "draw_odds"

    card: str = ""
    cards: CardFilter = NO_FILTER
    """Red sources are produces:R."""
    count: int = Field(1, ge=0, le=100)
    """At least; 0 is none."""
    exactly: bool = False
    turn: int = Field(0, ge=0, le=100)
    """0 is the opening hand."""
    on_the_play: bool | None = None


class CompareDecks(AboutDeck):
    """Two saved decks, or versions, side by side."""

    tool = "compare_decks"

    other: Ref | None = None
    """Omit for the version before; {} for another deck."""


class ComparePod(MagicRequest):
    """Whether Commander decks make a fair table."""

    tool = "compare_pod"
    intent = "deck_question"

    decks: tuple[str, ...] = ()
    """By name or commander. Omit for the server's latest."""
    players: Internal[tuple[str, ...]] = ()
    """User ids. Each brings their newest commander deck, and so does the asker."""
    files: Internal[tuple[File, ...]] = ()


class SuggestCommanders(MagicRequest):
    """Commanders for a theme, colours or cards."""

    tool = "suggest_commanders"
    intent = "search_cards"

    theme: str | None = None
    colours: str | None = None
    not_colours: str = ""
    format: FormatKey | None = None
    include: tuple[str, ...] = ()
    budget: float | None = Field(None, ge=0)
    bracket: int | None = Field(None, ge=1, le=5)


class ShowMeta(MagicRequest):
    """A format's most played decks, one's matchups and usual cards, or those that play a card."""

    tool = "show_meta"
    intent = "deck_question"

    format: FormatKey | None = None
    archetype: str | None = None
    against: str | None = None
    card: str = ""


class ImportDeck(MagicRequest):
    """Save a list as the player's current deck, and check it."""

    route = "manage"
    intent = "import_deck"

    text: str = ""
    """A pasted list with any words around it or, beside files, only the words."""
    files: tuple[File, ...] = ()
    format: FormatKey | None = None
    """None works it out."""
    name: str = ""


class ExplainImport(MagicRequest):
    """How to bring a list. The bot calls no deck site, so for a link it says how to export from there."""

    intent = "import_deck"

    text: str


class RefileDeck(MagicRequest, AboutWork):
    """Correct what an import had to guess. No card comes or goes."""

    route = "manage"
    intent = "import_deck"

    format: FormatKey | None = None
    commanders: tuple[str, ...] = ()
