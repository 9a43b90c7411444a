"""One catalogue from the two sources, by rule.

The packs give the structure. The second source gives each text, book and page, since it was the right one in
the pairs that were read side by side. Its prerequisites for feats come from a spreadsheet with rows out of
step, so the packs' stand. A talent takes its prerequisites where the packs give none, or another's entry.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache

from knowledge.names import fold
from knowledge.saga.character_sheet import SecondSource
from rules.saga.options import Option, Species
from rules.saga.requirements import Story, leaves
from rules.saga.rulebook import Catalogue, Rulebook
from rules.saga.terms import WEAPON_GROUPS, weapon_group

AGREEING = 0.4  # below this share of common words, nearly every pair that was read is two different rules
SAME_TEXT = 0.6
CERTAIN = 0.9
SHORTEST_WORD = 4
Name = tuple[str, str, str]


def likeness(one: str, other: str) -> float:
    """The share of the shorter text's words that the other has too."""
    ours, theirs = _words(one), _words(other)
    return len(ours & theirs) / max(1, min(len(ours), len(theirs)))


def is_anothers(option: Option, entries: Sequence[Option]) -> bool:
    """Whether its text is more nearly that of an option with another name than any of its own name."""
    ours = _words(option.text)

    def shared(entry: Option) -> float:
        theirs = _words(entry.text)
        return len(ours & theirs) / max(1, len(ours | theirs))

    nearest = max((entry for entry in entries if entry.kind == option.kind), key=shared)
    return shared(nearest) >= SAME_TEXT and _name(nearest)[1] != _name(option)[1]


def agrees(option: Option, entry: Option, entries: Sequence[Option]) -> bool:
    shared = likeness(option.rules, entry.text)
    return shared >= CERTAIN or (shared >= AGREEING and not is_anothers(option, entries))


def paired(options: Sequence[Option], entries: Sequence[Option]) -> dict[Option, Option]:
    """By name, telling namesakes apart by tree and text."""
    by_name: dict[Name, list[Option]] = defaultdict(list)
    for entry in entries:
        by_name[_name(entry)].append(entry)

    def closeness(option: Option, entry: Option) -> tuple[bool, bool, bool, bool, float]:
        shared = likeness(option.rules, entry.text)
        in_tree = not {fold(tree) for tree in option.trees}.isdisjoint(map(fold, entry.trees))
        return in_tree, shared >= AGREEING, not entry.abridged, bool(entry.page), shared

    return {
        option: max(namesakes, key=lambda entry: closeness(option, entry))
        for option in options
        if (namesakes := by_name.get(_name(option)))
    }


def reconciled(packs: Catalogue, second: SecondSource) -> Catalogue:
    pairs, book = paired(packs.options, second.entries), Rulebook(packs)
    options = [
        _merged(option, pairs[option], second.entries, book)
        if option in pairs
        else _alone(option, second.entries)
        for option in packs.options
    ]
    return packs.but(
        options=(*options, *_additions(second.entries, pairs, book)),
        species=tuple(_species(packs.species, second.species)),
        items=tuple(second.items),
    )


@lru_cache(maxsize=8192)
def _words(text: str) -> frozenset[str]:
    return frozenset(word[:5] for word in fold(text).split() if len(word) >= SHORTEST_WORD)


def _name(option: Option) -> Name:
    """A weapon group or an armour's weight is part of a name. A tree or a book in brackets is not."""
    pick = option.pick
    choice = weapon_group(pick.choice) if "exotic" not in pick.choice.lower() else "Exotic"
    told = choice in (*WEAPON_GROUPS, "Exotic") or pick.name.lower() == "armor proficiency"
    return option.kind, fold(pick.name).replace(" ", ""), fold(choice) if told else ""


def _merged(option: Option, theirs: Option, entries: Sequence[Option], book: Rulebook) -> Option:
    agreed = agrees(option, theirs, entries)
    ours_is_better = not theirs.text or (agreed and theirs.abridged and not option.text.endswith(":"))
    mistaken = not agreed and not theirs.abridged
    readable = not any(isinstance(leaf, Story) for leaf in leaves(book.parsed(theirs)))
    use_theirs = option.kind == "talent" and readable and (mistaken or not option.prerequisites)
    return option.but(
        text=option.text if ours_is_better else theirs.text,
        abridged=theirs.abridged and not ours_is_better,
        summary=option.summary if likeness(option.summary, theirs.text) >= AGREEING else "",
        book=theirs.book or option.book,
        page=theirs.page or (option.page if theirs.book in ("", option.book) else None),
        prerequisites=theirs.prerequisites if use_theirs else option.prerequisites,
        tags=tuple(dict.fromkeys((*option.tags, *theirs.tags))),
        repeatable=(option.repeatable and not mistaken) or theirs.repeatable,
    )


def _alone(option: Option, entries: Sequence[Option]) -> Option:
    """An option that only the packs have is in doubt, and loses a text that is plainly another's."""
    if option.kind not in ("feat", "talent"):
        return option
    borrowed = is_anothers(option, entries)
    return option.but(doubtful=True, **({"text": "", "summary": ""} if borrowed else {}))


def _additions(entries: Sequence[Option], pairs: dict[Option, Option], book: Rulebook) -> Iterator[Option]:
    """What only the second source has. Its trees are named by where their other talents sit in the packs."""
    votes = Counter((a, b) for option, entry in pairs.items() for a in entry.trees for b in option.trees)
    trees = {theirs: ours for (theirs, ours), _ in reversed(votes.most_common())}
    known = {fold(tree): tree for tree in book.trees}
    seen = {_name(option) for pair in pairs.items() for option in pair}
    seen |= {(kind, name, "") for kind, name, _ in seen}
    for option in sorted(entries, key=lambda entry: entry.abridged):
        ours = tuple(filter(None, (known.get(fold(tree)) or trees.get(tree) for tree in option.trees)))
        placed = ours if option.kind == "talent" else not option.abridged
        if placed and _name(option) not in seen:
            seen.add(_name(option))
            yield option.but(trees=ours)


def _species(packs: Sequence[Species], second: Sequence[Species]) -> Iterator[Species]:
    theirs = {fold(species.name): species for species in second if "Droid" not in species.name}
    for species in packs:
        if other := theirs.pop(fold(species.name), None):
            traits = species.traits if any(species.traits.values()) else other.traits or species.traits
            species = species.but(book=other.book or species.book, page=other.page, traits=traits)
        yield species
    yield from theirs.values()
