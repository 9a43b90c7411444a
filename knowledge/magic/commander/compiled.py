"""Commander's lore as a generation keeps it."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

import numpy as np
import scipy

from knowledge.dataset import Draft
from knowledge.magic.catalogue import Catalogue
from knowledge.magic.commander.decks import read_competitive, read_precons
from knowledge.magic.commander.spellbook import read_combos
from knowledge.magic.rulings import write_combo_steps
from knowledge.magic.similarity_file import read_similarity
from rules.errors import BadInput
from rules.magic.building.commander.real_decks import Lore, RealDeck
from rules.magic.building.commander.traits import Traits
from rules.magic.cards.similarity import Similarity
from rules.magic.decks.combos import Combo
from rules.magic.metagame import Metagame
from rules.wording import counted

T = TypeVar("T")

FOLDER = "commander"


def compile(source: Path, catalogue: Catalogue, draft: Draft) -> str:  # noqa: A001
    def optional(read: Callable[[Path, Catalogue], T]) -> T | None:
        try:
            return read(source / FOLDER, catalogue)
        except BadInput as error:
            draft.progress.say(f"{error} The sync goes on without it.")
            return None

    traits = Traits.of(read_similarity(draft.folder, catalogue))
    combos = optional(read_combos) or {}
    lore = Lore(traits, optional(read_precons) or [], optional(read_competitive) or [], [*combos])
    write_combo_steps(draft.folder, combos)
    _write(draft.folder / FOLDER, lore)
    counts = {"precon": lore.precons, "cEDH list": lore.competitive, "combo": lore.combos}
    return ", ".join(counted(len(found), noun) for noun, found in counts.items() if found)


def load(generation: Path, similarity: Similarity, metagame: Metagame) -> Lore:
    """The starter pack compiles nothing: its few cards are read as they are needed."""
    folder = generation / FOLDER
    if not folder.exists():
        return Lore(Traits.of(similarity))
    kept = json.loads((folder / "lore.json").read_bytes())
    tags = scipy.sparse.csr_array(scipy.sparse.load_npz(folder / "tags.npz"))
    precons, competitive = (
        [RealDeck(name, tuple(commanders), cards, date) for name, commanders, cards, date in kept[kind]]
        for kind in ("precons", "competitive")
    )
    return Lore(
        Traits(similarity, kept["vocabulary"], tags, np.load(folder / "figures.npy")),
        precons,
        competitive,
        [Combo(tuple(cards), *rest) for cards, *rest in kept["combos"]],
        metagame,
    )


def _write(folder: Path, lore: Lore) -> None:
    folder.mkdir()
    traits = lore.traits
    scipy.sparse.save_npz(folder / "tags.npz", traits.tags, compressed=False)
    np.save(folder / "figures.npy", traits.figures)
    kept = {"precons": lore.precons, "competitive": lore.competitive, "combos": lore.combos}
    (folder / "lore.json").write_text(json.dumps({"vocabulary": traits.vocabulary, **kept}))
