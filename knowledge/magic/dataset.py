"""Magic's data: what a sync fetches and compiles, and what requests get."""

from collections.abc import Callable, Sequence
from copy import copy
from dataclasses import replace
from functools import cached_property, lru_cache
from pathlib import Path
from typing import TypeVar

from knowledge.dataset import Dataset, Draft, Generation
from knowledge.magic import bulk, commander, mirror, starter, tournaments
from knowledge.magic.abilities import Term, Wording, match_wording
from knowledge.magic.card_index import write_index
from knowledge.magic.catalogue import Catalogue
from knowledge.magic.catalogue_file import read_catalogue, read_tag_names, read_tagged, write_catalogue
from knowledge.magic.editions import Editions, read_editions, write_editions
from knowledge.magic.oracle_tags import read_tags, with_tags
from knowledge.magic.printings import read_other_names, read_printings, read_uncommons
from knowledge.magic.rulings import Rulings, write_rulings
from knowledge.magic.scryfall import read_cards
from knowledge.magic.set_numbers import write_set_numbers
from knowledge.magic.similarity_file import read_similarity, write_similarity
from rules.errors import BadInput
from rules.magic.building.commander import CommanderExpert, Lore
from rules.magic.building.constructed import ConstructedExpert
from rules.magic.building.expert import Expert
from rules.magic.cards.profile import profiled
from rules.magic.cards.similarity import Similarity
from rules.magic.decks.formats import FORMATS, Format, FormatKey
from rules.magic.decks.price import DOLLARS, Prices
from rules.magic.decks.terms import Currency
from rules.magic.metagame import Metagame
from rules.wording import counted

T = TypeVar("T")

UNBAN_LISTS = 4  # kept at once, each with experts of its own


class MagicData:
    """One generation. Each part loads when it is first used."""

    def __init__(self, generation: Generation) -> None:
        self.index = generation.index
        self.starter = generation.manifest.starter
        self.rulings = Rulings(generation.folder)
        self._folder = generation.folder
        self._experts: dict[FormatKey, Expert] = {}
        self._unbanned = lru_cache(UNBAN_LISTS)(self._with_legal)

    @cached_property
    def catalogue(self) -> Catalogue:
        return read_catalogue(self._folder)

    @cached_property
    def metagame(self) -> Metagame:
        return tournaments.load(self._folder, self.catalogue)

    @cached_property
    def commander(self) -> Lore:
        return commander.load(self._folder, self.similarity, self.metagame)

    @cached_property
    def similarity(self) -> Similarity:
        return read_similarity(self._folder, self.catalogue)

    @cached_property
    def editions(self) -> Editions:
        return read_editions(self._folder)

    @cached_property
    def tag_names(self) -> dict[str, str]:
        """The slug of each of Scryfall's community tags, by folded name. Empty unless a sync brought them."""
        return read_tag_names(self._folder)

    def prices(self, currency: Currency) -> Prices:
        if currency == "usd":
            return DOLLARS
        known = self.editions.prices.get(currency, {})
        return Prices(currency, lambda card: known.get(card.name))

    def tagged(self, slug: str) -> frozenset[str]:
        """The oracle ids under a community tag."""
        return read_tagged(self._folder, slug)

    def wording(self, terms: Sequence[Term]) -> Wording:
        return match_wording(self._folder, terms, len(self.catalogue))

    def expert(self, format_or_key: Format | FormatKey) -> Expert:
        played = FORMATS[format_or_key] if isinstance(format_or_key, str) else format_or_key
        if played.key not in self._experts:
            self._experts[played.key] = (
                CommanderExpert(played, self.catalogue, self.commander)
                if played.has_commander
                else ConstructedExpert(played, self.catalogue, self.metagame, self._combo_pieces)
            )
        return self._experts[played.key]

    def unbanning(self, names: tuple[str, ...], key: FormatKey) -> "MagicData":
        """The same data, but with these cards legal in the format."""
        return self._unbanned(names, key) if names else self

    def _with_legal(self, names: tuple[str, ...], key: FormatKey) -> "MagicData":
        shared = {part: getattr(self, part) for part in ("metagame", "commander", "similarity", "editions")}
        twin = copy(self)
        vars(twin).update(shared, catalogue=self.catalogue.unbanning(names, key), _experts={})
        return twin

    def _combo_pieces(self) -> list[tuple[str, ...]]:
        combos = self.commander.combos
        return [c.cards for c in combos if not c.commander and (c.wins or "creature tokens" in c.result)]


class MagicDataset:
    name = "magic"
    format = 2
    starter_pack = starter.FOLDER
    feeds = mirror.FEEDS

    def compile(self, source: Path, draft: Draft) -> str:
        tags = _optional(read_tags, source, draft) or []
        cards = with_tags(list(read_cards(source / bulk.CARDS, draft.progress)), tags)
        uncommons = _optional(read_uncommons, source, draft) or set()
        cards = [replace(card, uncommon=True) if card.oracle_id in uncommons else card for card in cards]
        cards = list(draft.progress.track("Profiling cards", profiled(cards), len(cards)))
        named = {card.oracle_id: card.name for card in cards}
        _optional(
            lambda folder: write_set_numbers(draft.folder, read_printings(folder), named), source, draft
        )
        write_editions(draft.folder, source, named)
        _optional(lambda folder: write_rulings(draft.folder, folder, named), source, draft)
        other_names = _optional(read_other_names, source, draft) or {}
        catalogue = Catalogue(cards, {alias: named[i] for alias, i in other_names.items() if i in named})
        write_catalogue(draft.folder, catalogue, tags)
        write_similarity(draft.folder, catalogue)
        summaries = [
            counted(len(catalogue.playable), "playable card"),
            counted(len(tags), "community tag") if tags else "",
            tournaments.compile(source, catalogue, draft),
            commander.compile(source, catalogue, draft),
        ]
        write_index(catalogue, draft)
        return "; ".join(filter(None, summaries))

    def compile_starter(self, draft: Draft) -> str:
        catalogue = Catalogue(starter.starter_cards())
        write_catalogue(draft.folder, catalogue)
        write_similarity(draft.folder, catalogue)
        write_index(catalogue, draft)
        return f"{counted(len(catalogue), 'card')} from the starter pack"

    def open(self, generation: Generation) -> MagicData:
        return MagicData(generation)


def _optional(read: Callable[[Path], T], source: Path, draft: Draft) -> T | None:
    try:
        return read(source)
    except BadInput as error:
        draft.progress.say(f"{error} The sync goes on without it.")
        return None


DATASET: Dataset[MagicData] = MagicDataset()
