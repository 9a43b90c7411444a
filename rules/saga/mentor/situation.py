"""Everything that the mentor weighs about one character at one moment."""

from dataclasses import dataclass, replace
from functools import cached_property

from rules.saga.campaign import Campaign
from rules.saga.character import Character
from rules.saga.mentor.goals import Goal, goal_of
from rules.saga.mentor.intent import class_themes, leanings
from rules.saga.mentor.lore import Lore, Token, Usage, token_of
from rules.saga.options import Pick
from rules.saga.rulebook import Rulebook
from rules.saga.standing import Standing

UNUSED = Usage()


@dataclass(frozen=True)
class Situation:
    character: Character
    book: Rulebook
    lore: Lore
    campaign: Campaign = Campaign()  # noqa: RUF009 - frozen
    party_gaps: tuple[str, ...] = ()

    def of(self, character: Character) -> "Situation":
        return replace(self, character=character)

    @cached_property
    def standing(self) -> Standing:
        return self.campaign.standing(self.character, self.book)

    @cached_property
    def leanings(self) -> dict[str, float]:
        return leanings(self.standing)

    @cached_property
    def class_themes(self) -> dict[str, tuple[str, ...]]:
        return {name: class_themes(name, self.book) for name in self.character.sheet.classes}

    @cached_property
    def goal(self) -> Goal | None:
        return goal_of(self.standing, self.character.mentor.goal, self.liking)

    @cached_property
    def partners(self) -> dict[Token, Pick]:
        given = self.standing.starting_feats
        chosen = [p for p in self.character.sheet.picks if p.kind != "skill" and p.label not in given]
        return self.lore.partners(chosen)

    @cached_property
    def ranked_abilities(self) -> list[str]:
        scores = self.character.sheet.scores
        return sorted(scores, key=lambda ability: -scores[ability])

    @cached_property
    def spare_talents(self) -> dict[str, float]:
        """By class, its talent picks less those on the sheet. One that two classes offer is split."""
        classes = self.standing.classes
        spare = {
            c.name: float(sum(at.picks.count("talent") for at in c.levels[:levels])) for c, levels in classes
        }
        for pick in self.character.sheet.of("talent"):
            trees = set(option.trees) if (option := self.book.option(pick)) else set()
            givers = [c.name for c, _ in classes if trees.intersection(c.trees)] or list(spare)
            for name in givers:
                spare[name] -= 1 / len(givers)
        return spare

    @cached_property
    def prestige_liking(self) -> float:
        """The liking for all the prestige classes that the character hasn't entered."""
        classes, levels = self.book.classes.values(), self.character.sheet.levels
        return sum(self.liking(Pick("class", c.name)) for c in classes if c.prestige and c.name not in levels)

    def usage(self, pick: Pick) -> Usage:
        return self._usage.get(token_of(pick), UNUSED)

    def liking(self, pick: Pick) -> float:
        """A quick measure of how much similar characters use it."""
        return self.usage(pick).among_alike

    @cached_property
    def _usage(self) -> dict[Token, Usage]:
        return self.lore.usage(self.character.sheet)
