"""Everything that the mentor weighs about one character at one moment."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from statistics import fmean

from rules.saga.books import CORE
from rules.saga.campaign import Campaign
from rules.saga.character import Character
from rules.saga.mentor.examples import Examples, Token, Usage, token_of
from rules.saga.mentor.goals import Goal, declared_goal, is_reached, likely_goal
from rules.saga.mentor.intent import class_themes, leanings
from rules.saga.mentor.role import Role
from rules.saga.mentor.traps import trap
from rules.saga.options import Pick
from rules.saga.paths import Path, Tastes, shortest_path
from rules.saga.rulebook import Rulebook
from rules.saga.sheet import Slot
from rules.saga.standing import FORCE_SENSITIVITY, Standing
from rules.saga.themes import themes_of


@dataclass(frozen=True)
class Situation:
    character: Character
    book: Rulebook
    examples: Examples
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
        return {name: class_themes(name) for name in self.character.sheet.classes}

    @cached_property
    def role(self) -> Role:
        return Role(self.standing, self.character.mentor)

    @cached_property
    def path(self) -> Path | None:
        """To the goal that the player has set, while it is still ahead."""
        goal = self.character.mentor.goal
        return self.path_to(goal) if goal and not is_reached(goal, self.standing) else None

    @cached_property
    def goal(self) -> Goal | None:
        declared = self.character.mentor.goal
        if self.path and declared and (option := self.book.option(declared)):
            return declared_goal(option, self.path, self.standing)
        return likely_goal(self.standing, self._promise)

    def path_to(self, goal: Pick, *, despite_rejections: bool = False) -> Path | None:
        memory = self.character.mentor
        rejected = [] if despite_rejections else [p for p in memory.history.rejected if p.key != goal.key]
        standing = replace(
            self.standing, banned=self.standing.banned | {(p.kind, p.label.lower()) for p in rejected}
        )
        route = memory.route if goal == memory.goal else ()
        return shortest_path(goal, standing, self.character.owed, Tastes(self._appeal, self.suits), route)

    def next_steps(self, slot: Slot) -> list[Pick]:
        """What the path to the goal puts in a slot."""
        steps = self.path.steps if self.path else ()
        return [pick for at, pick in steps if (at.level, at.title) == (slot.level, slot.title)]

    def suits(self, name: str) -> float:
        """How well a class suits the build, from 0 to 1. One that it has always does."""
        if name not in self._suits:
            self._suits[name] = self._suitability(name)
        return self._suits[name]

    @cached_property
    def partners(self) -> dict[Token, Pick]:
        given = self.standing.starting_feats
        chosen = [p for p in self.character.sheet.picks if p.kind != "skill" and p.label not in given]
        return self.examples.partners(chosen)

    @cached_property
    def supplements(self) -> Counter[str]:
        """How many of its feats and talents come from each book beyond the core."""
        options = (self.book.option(p) for p in self.character.sheet.picks if p.kind in ("feat", "talent"))
        return Counter(option.book for option in options if option and option.book not in (CORE, ""))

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
        token = token_of(pick)
        return self._usage(self._peers.get(token, token))

    def liking(self, pick: Pick) -> float:
        """A quick measure of how much similar characters use it."""
        return self.usage(pick).among_alike

    @cached_property
    def _usage(self) -> Callable[[Token], Usage]:
        return self.examples.usage(self.character.sheet)

    @cached_property
    def _peers(self) -> dict[Token, Token]:
        """Nobody has taken a homebrew option, so it counts as the leading one of its kind and theme does."""
        peers = {}
        for own in self.campaign.homebrew:
            alike = (o.pick for o in self.book.options[own.kind] if o.themes[:1] == own.themes[:1])
            tokens = [token_of(pick) for pick in alike if not self.standing.has(pick)]
            peers[token_of(own.pick)] = max(
                tokens or [token_of(own.pick)], key=lambda t: self._usage(t).among_alike
            )
        return peers

    @cached_property
    def _suits(self) -> dict[str, float]:
        return dict.fromkeys(self.character.sheet.classes, 1.0)

    def _suitability(self, name: str) -> float:
        role, themes = self.role, class_themes(name)
        if "force" in themes and not self.standing.has(FORCE_SENSITIVITY):
            return 0
        fights = {"melee": role.melee and not role.caster, "ranged": role.ranged}
        asked = self.character.mentor.biases
        leanings = [
            min(1, max(0, self.leanings.get(theme, 0) * fights.get(theme, 1) + asked.get(theme, 0)))
            for theme in themes
        ]
        return max(leanings, default=0) * 0.7 + fmean(leanings or [0]) * 0.3

    def _promise(self, pick: Pick) -> float:
        """How usual a prestige class is for such a build, how well it suits, and whether it was asked for."""
        asked = sum(self.character.mentor.biases.get(theme, 0) for theme in class_themes(pick.name)[:1])
        return (self._appeal(pick) + 0.03) * 1.5 * self.suits(pick.name) + asked

    def _appeal(self, pick: Pick) -> float:
        """Its liking, less for a trap or a theme that the player avoids."""
        option, memory = self.book.option(pick), self.character.mentor
        avoided = not set(themes_of(pick, option)).isdisjoint(memory.preferences.avoided)
        shunned = avoided or pick in memory.history.rejected or (option and trap(pick, option, self.role))
        return self.liking(pick) + 0.1 * (pick.choice == self.role.weapon) - bool(shunned)
