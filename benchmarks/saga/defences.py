"""Our defences and attacks against the published ones, and why the rest differ."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from benchmarks.harness import DATA, share
from knowledge.saga.dataset import SagaData
from knowledge.saga.glossary import Glossary
from knowledge.saga.published import read_blocks
from knowledge.saga.stat_blocks.reading import stated_attacks
from rules.saga.effects import effects_in
from rules.saga.numbers import Numbers
from rules.saga.prerequisites import split
from rules.saga.standing import Standing
from rules.saga.terms import ABILITIES, DEFENCES

BASIC = ("base", "heroic level", *ABILITIES)
KINDS = LEVEL, OWN_FIGURES, DIGIT, ARMOUR, LEFT_OUT, SPECIES, ALIKE, BY_TEXT, UNEXPLAINED = (
    "all three are off the same way, as when a level or a class is lost or added",
    "its own flat-footed Reflex or damage threshold agrees with ours",
    "a tens digit is wrong",
    "it breaks a rule of armour: adds its level with no talent, or passes the limit on Dexterity",
    "it leaves out exactly a bonus that it lists, such as Martial Arts or its armour's Fortitude",
    "no source gives its species' traits",
    "all that it has also stands on blocks that agree with ours, so no rule fits both",
    "the same, but for things whose rules text gives no such bonus",
    "no cause found",
)
"""From the surest explanation to the weakest."""


@dataclass(frozen=True)
class Block:
    printed: dict[str, Any]
    numbers: Numbers

    @cached_property
    def gaps(self) -> dict[str, int]:
        """The printed defences less ours."""
        return {
            name: self._figure(f"{name} Defense") - ours.total for name, ours in self.numbers.defences.items()
        }

    @cached_property
    def holds(self) -> set[str]:
        """All that a rule could hang on."""
        sheet = self.numbers.standing.sheet
        armour = [self.numbers.armour.name] if self.numbers.armour else []
        picks = (pick.name for pick in sheet.picks if pick.kind in ("feat", "talent"))
        return {sheet.species, *sheet.levels, *picks, *armour}

    @property
    def agrees(self) -> bool:
        return not any(self.gaps.values())

    @property
    def is_plain(self) -> bool:
        parts = {name for each in self.numbers.defences.values() for name, _ in each.parts}
        human = self.numbers.standing.sheet.species == "Human"
        return human and all(name in BASIC or name.endswith(" class") for name in parts)

    def attacks(self, glossary: Glossary) -> Iterator[bool]:
        """For each weapon with a plain attack line, whether its bonus and its damage are ours."""
        lines = ", ".join(self.printed.get(f"{reach} Weapons") or "" for reach in ("Melee", "Ranged"))
        stated = stated_attacks(split(lines, ","), glossary)
        return (not a.disputed(stated) for a in self.numbers.attacks if a.to_hit.name in stated)

    def kind(self, seen: dict[str, set[str]]) -> str:
        """That of its least explained defence. `seen` has what the blocks that agree on each one hold."""
        if min(self.gaps.values()) > 0 or max(self.gaps.values()) < 0:
            return LEVEL
        kinds = (next(self._causes(name, seen[name])) for name, gap in self.gaps.items() if gap)
        return max(kinds, key=KINDS.index)

    def _causes(self, name: str, seen: set[str]) -> Iterator[str]:
        numbers, gap, standing = self.numbers, self.gaps[name], self.numbers.standing
        parts = numbers.defences[name].parts
        dodges = sum(amount for part, amount in parts if part.startswith("Martial Arts "))
        nimble = sum(max(amount, 0) for part, amount in parts if part.startswith("Dexterity"))
        flat_footed = numbers.defences[name].total - nimble - dodges == self._figure("Flat-Footed Defense")
        threshold = numbers.threshold.total == self._figure("Damage Threshold")
        if {"Reflex": flat_footed, "Fortitude": threshold}.get(name):
            yield OWN_FIGURES
        if abs(gap) == 10:
            yield DIGIT
        if name == "Reflex" and (armour := numbers.armour):
            counted = sum(amount for part, amount in parts if part == "heroic level" or armour.name in part)
            ways = (standing.heroic_level + bonus for bonus in (0, armour.reflex // 2, armour.reflex))
            if gap in (standing.modifier("Dexterity") - nimble, *(way - counted for way in ways)):
                yield ARMOUR
        if -gap in (dodges, *(amount for part, amount in parts if part not in BASIC)):
            yield LEFT_OUT
        if not standing.species.traits and "droid" not in standing.natures:
            yield SPECIES
        if not (own := self.holds - seen):
            yield ALIKE
        options = (standing.book.option(pick) for pick in standing.picks if pick.name in own)
        texts = [option.rules for option in options if option]
        texts += list(standing.species.traits.values()) * (standing.sheet.species in own)
        uncounted = (text for text in texts if not effects_in(text))
        yield UNEXPLAINED if any(f"{gap:+}" in t and f"{name} Defense" in t for t in uncounted) else BY_TEXT

    def _figure(self, field: str) -> int:
        return int(self.printed.get(field) or 0)


def best_new_rule(blocks: list[Block]) -> int:
    """The most blocks that any one more flat bonus, to one defence or to all three, would gain."""
    gains = Counter[tuple[str, tuple[int, ...]]]()
    for block in blocks:
        gains.update((held, tuple(block.gaps.values())) for held in block.holds if not block.agrees)
    losses = Counter(held for block in blocks if block.agrees for held in block.holds)
    return max(count - losses[held] for (held, _), count in gains.items())


def defences(data: SagaData) -> list[tuple[str, str, str]]:
    blocks = [
        Block(printed, Numbers(Standing(sheet, data.book)))
        for printed, sheet in read_blocks(DATA / "saga", data.glossary)
        if printed.get("Gear") and all(printed.get(f"{name} Defense") for name in DEFENCES)
    ]
    seen = {name: {held for b in blocks if not b.gaps[name] for held in b.holds} for name in DEFENCES}
    kinds = Counter(block.kind(seen) for block in blocks if not block.agrees)
    return [
        ("Published characters with all three defences reproduced", "85%", share([b.agrees for b in blocks])),
        ("Humans with only level, class and ability", "", share([b.agrees for b in blocks if b.is_plain])),
        ("Their defences, one by one", "", share([not gap for b in blocks for gap in b.gaps.values()])),
        ("Their plain attack lines", "", share([same for b in blocks for same in b.attacks(data.glossary)])),
        ("The most blocks that one more rule could gain", "", str(best_new_rule(blocks))),
        *((f"Not reproduced: {kind}", "", str(kinds[kind])) for kind in KINDS),
    ]
