"""Magic's data: what a sync fetches and compiles, and what requests get."""

from collections.abc import Callable, Sequence
from functools import cached_property
from importlib import import_module
from pathlib import Path
from typing import Any, TypeVar

from knowledge.dataset import Dataset, Draft, Generation
from knowledge.downloads import Downloader
from knowledge.magic import bulk
from knowledge.magic.abilities import Term, Wording, match_wording, write_abilities
from knowledge.magic.card_index import write_index
from knowledge.magic.catalogue import Catalogue, is_playable
from knowledge.magic.catalogue_file import read_catalogue, read_tag_names, read_tagged, write_catalogue
from knowledge.magic.oracle_tags import read_tags, with_tags
from knowledge.magic.printings import read_other_names
from knowledge.magic.scryfall import read_cards
from rules.errors import BadInput
from rules.magic.expert import Expert
from rules.magic.formats import FORMATS, Format, FormatKey
from rules.wording import counted

T = TypeVar("T")


def _parts() -> list[Any]:
    found = []
    for name in ("tournaments", "commander"):
        try:
            module = import_module(f"knowledge.magic.{name}")
        except ImportError:
            continue
        found += [module] * hasattr(module, "compile")
    return found


class MagicData:
    """One generation. Each part loads when it is first used."""

    def __init__(self, generation: Generation) -> None:
        self.index = generation.index
        self.starter = generation.manifest.starter
        self._folder = generation.folder
        self._experts: dict[FormatKey, Expert] = {}

    @cached_property
    def catalogue(self) -> Catalogue:
        return read_catalogue(self._folder)

    @cached_property
    def metagame(self) -> Any:
        return import_module("knowledge.magic.tournaments").load(self._folder, self.catalogue)

    @cached_property
    def commander(self) -> Any:
        return import_module("knowledge.magic.commander").load(self._folder, self.catalogue)

    @cached_property
    def tag_names(self) -> dict[str, str]:
        """The slug of each of Scryfall's community tags, by folded name. Empty unless a sync brought them."""
        return read_tag_names(self._folder)

    def tagged(self, slug: str) -> frozenset[str]:
        """The oracle ids under a community tag."""
        return read_tagged(self._folder, slug)

    def wording(self, terms: Sequence[Term]) -> Wording:
        return match_wording(self._folder, terms, len(self.catalogue))

    def expert(self, format_or_key: Format | FormatKey) -> Expert:
        played = FORMATS[format_or_key] if isinstance(format_or_key, str) else format_or_key
        if played.key not in self._experts:
            self._experts[played.key] = (
                import_module("rules.magic.commander").CommanderExpert(played, self.catalogue, self.commander)
                if played.has_commander
                else import_module("rules.magic.constructed").ConstructedExpert(
                    played, self.catalogue, self.metagame
                )
            )
        return self._experts[played.key]


class MagicDataset:
    name = "magic"
    format = 1
    starter_pack = Path(__file__).parent / "starter"

    def download(self, downloader: Downloader, folder: Path) -> None:
        bulk.download(downloader, folder)
        for part in _parts():
            part.download(downloader, folder)

    def compile(self, source: Path, draft: Draft) -> str:
        tags = _optional(read_tags, source, draft) or []
        cards = with_tags(list(read_cards(source / bulk.CARDS, draft.progress)), tags)
        named = {card.oracle_id: card.name for card in cards}
        other_names = _optional(read_other_names, source, draft) or {}
        catalogue = Catalogue(cards, {alias: named[i] for alias, i in other_names.items() if i in named})
        write_catalogue(draft.folder, catalogue, tags)
        summaries = [
            counted(sum(map(is_playable, catalogue.values())), "playable card"),
            counted(len(tags), "community tag") if tags else "",
            *(part.compile(source, catalogue, draft) for part in _parts()),
        ]
        write_abilities(draft.folder, catalogue)
        write_index(catalogue, draft)
        return "; ".join(filter(None, summaries))

    def compile_starter(self, draft: Draft) -> str:
        catalogue = Catalogue(import_module("knowledge.magic.starter").starter_cards())
        write_catalogue(draft.folder, catalogue)
        write_abilities(draft.folder, catalogue)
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
