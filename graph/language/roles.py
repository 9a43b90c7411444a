"""Splitting a message into clauses, and telling what each may be for."""

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from math import exp, log

from graph.language.examples import OFF_TOPIC, REMARK
from graph.language.features import ENDS, Shapes
from graph.language.grammar import Grammar
from graph.language.learning import BROKEN, English, Usage
from graph.language.tokens import Token

POSSIBLE_GAP = -3.0  # log-odds below which a clause almost never starts
MOST_GAPS_INSIDE = 8
SURER = 1.0  # what a gap gains in log-odds by being chosen
GAP_SAY, GAP_BIAS = 0.7, 1.0
"""How the odds of a gap weigh against how whole the clauses on each side of it look."""
TAUGHT = 6
"""How far an example in the very same words outweighs the classifiers, so that adding one settles it."""
ROLE_SAY = 0.35
"""How far the roles, which are learnt from every game, overrule one game's own examples."""


@dataclass(frozen=True)
class Segment:
    tokens: tuple[Token, ...]
    chances: Mapping[str, float]
    """Of each label."""

    @property
    def label(self) -> str:
        return max(self.chances, key=self.chances.__getitem__)

    def favouring(self, label: str, times: float) -> "Segment":
        odds = {said: chance * (times if said == label else 1) for said, chance in self.chances.items()}
        total = sum(odds.values())
        return Segment(self.tokens, {said: share / total for said, share in odds.items()})

    def only(self, label: str) -> "Segment":
        return Segment(self.tokens, {said: float(said == label) for said in self.chances})

    @classmethod
    def joining(cls, parts: Sequence["Segment"], lead: str) -> "Segment":
        """It is as likely as the likeliest of its parts. A full stop stands for whatever lay between two."""
        tokens = list(parts[0].tokens)
        for part in parts[1:]:
            start = part.tokens[0].start
            tokens += [Token(".", "", start, start, "mark")] * (tokens[-1].end + 1 < start) + list(
                part.tokens
            )
        surest = max(parts, key=lambda part: part.chances[lead])
        chances = dict(surest.chances)
        if surest.label != lead:  # a command's text, which was taken for one of the labels that it gathers
            chances[lead] += chances[surest.label]
            chances[surest.label] = 0
        return cls(tuple(tokens), chances)


class Roles:
    """What any stretch of one message may be for."""

    def __init__(self, tokens: Sequence[Token], grammar: Grammar, english: English, usage: Usage) -> None:
        self._tokens, self._english, self._usage = tokens, english, usage
        self._particular = Shapes.of(tokens, grammar)
        general = self._particular.for_any_game(english.cues)
        inside = [place for place, word in enumerate(general.words) if place and word not in ENDS]
        self._gaps = {place: english.gaps.log_odds(general.gap(place)) for place in inside}
        self._roles = cache(lambda start, end: english.roles.chances(general.clause(start, end)))

    def segments(self) -> list[Segment]:
        length = len(self._tokens)
        cuts = (0, length) if self._taught(0, length) else _cuts(self._gaps, length, self._whole)
        found = [
            Segment(tuple(self._tokens[start:end]), self._in_context(cuts[max(number - 1, 0)], start, end))
            for number, (start, end) in enumerate(pairwise(cuts))
        ]
        return [segment for segment in found if any(token.form != "mark" for token in segment.tokens)]

    def segment(self, tokens: Sequence[Token]) -> Segment:
        start = self._tokens.index(tokens[0])
        return Segment(tuple(tokens), self._chances(start, start + len(tokens)))

    def cues_at(self, token: Token) -> Sequence[str]:
        return self._particular.cues[self._tokens.index(token)] if token in self._tokens else ()

    def _whole(self, start: int, end: int) -> float:
        return 1 if self._taught(start, end) else 1 - self._roles(start, end)[BROKEN]

    def _taught(self, start: int, end: int) -> Counter[str]:
        """A word or two means what its neighbours make it mean."""
        stands_alone = end - start > 2 or end - start == len(self._tokens)
        return (
            self._usage.verbatim.get(self._particular.verbatim(start, end), Counter())
            if stands_alone
            else Counter()
        )

    def _chances(self, start: int, end: int) -> dict[str, float]:
        intents = self._usage.intents.chances(self._particular.clause(start, end))
        guessed, seen = (
            _blended(intents, self._roles(start, end), self._usage.roles),
            self._taught(start, end),
        )
        return {
            label: (p + TAUGHT * seen[label]) / (1 + TAUGHT * seen.total()) for label, p in guessed.items()
        }

    def _in_context(self, before: int, start: int, end: int) -> dict[str, float]:
        """Cut off from "my friend has taken", "a level of Noble" would be an order, and vice versa."""
        own = self._chances(start, end)
        is_remark = own[REMARK] >= 1 / 2
        if not start or (is_remark and self._tokens[start].form != "name"):
            return own
        whole, doubt = self._chances(before, end), 1 - _chance(self._gaps[start] + SURER)
        if is_remark:
            doubt = max(doubt, (self._tokens[start - 1].form != "mark") / 2)
        elif whole[REMARK] < 1 / 2:
            return own
        return {label: chance * (1 - doubt) + whole[label] * doubt for label, chance in own.items()}


def _chance(log_odds: float) -> float:
    return 1 / (1 + exp(-log_odds))


def _cuts(odds: Mapping[int, float], length: int, whole: Callable[[int, int], float]) -> tuple[int, ...]:
    """The likeliest way to cut the message, by its gaps and by how whole each clause looks."""
    places = [0, *(place for place, gap in odds.items() if gap > POSSIBLE_GAP), length]
    best: dict[int, tuple[float, tuple[int, ...]]] = {0: (0, (0,))}
    for number, end in enumerate(places[1:], 1):
        best[end] = max(
            (
                best[start][0]
                + log(whole(start, end) + 1e-3)
                + GAP_SAY * (odds[start] + GAP_BIAS if start else 0),
                (*best[start][1], end),
            )
            for start in places[max(number - MOST_GAPS_INSIDE - 1, 0) : number]
        )
    return best[length][1]


def _blended(
    labels: Mapping[str, float], roles: Mapping[str, float], role_of: Mapping[str, str]
) -> dict[str, float]:
    own: defaultdict[str, float] = defaultdict(float)
    for label, chance in labels.items():
        own[role_of[label]] += chance
    on_topic = (1 - own[OFF_TOPIC]) / (1 - roles[BROKEN] + 1e-6)
    said = {role: chance * on_topic for role, chance in roles.items()} | {OFF_TOPIC: own[OFF_TOPIC]}
    odds = {
        label: chance * ((said[role_of[label]] + 1e-4) / (own[role_of[label]] + 1e-4)) ** ROLE_SAY
        for label, chance in labels.items()
    }
    total = sum(odds.values())
    return {label: share / total for label, share in odds.items()}
