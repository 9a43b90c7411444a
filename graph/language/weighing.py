"""The ways of reading one clause, weighed by how likely each intent is and how little it leaves unread."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from graph.language import accounting
from graph.language.clauses import Clause, Setting
from graph.language.examples import CONDITION, COURTESY, OFF_TOPIC, REMARK
from graph.language.game import Builder, Language
from graph.language.learning import english
from graph.language.roles import Roles, Segment
from graph.language.tokens import Token
from graph.requests import Request
from rules.errors import PlayerError

ASIDES = (REMARK, COURTESY)
MOST_TRIED, LEAST_CHANCE = 5, 0.01
# What a reading keeps of its chance for each word that it leaves, up to three, and if it reads nothing.
TELLING_LEFT, STRANGE_LEFT, NOTHING_READ = 0.3, 0.75, 0.1
AGAINST_A_CHANGE = 0.15  # and further, for a negation that is left, a maybe, or opening as a question does
UNCUED = 0.3  # and for lacking a cue, if its examples nearly all have one or it is a faint guess at a change
PARSED = 2  # what a change gains when the grammar claims the whole clause
ADDRESSED, ASKED = 0.15, 0.4  # what a remark keeps when the clause opens as an order does, or ends with "?"
BEFORE_AN_ORDER = frozenset({"please", "just", "bot", ","})
FAINT = 0.6
IDLE = 0.2
"""Added to an aside's chance where nothing is named or counted, so that no faint guess is acted on."""


@dataclass(frozen=True)
class Way:
    """One way of reading one clause."""

    label: str
    weight: float
    requests: tuple[Request, ...] = ()
    unread: tuple[Token, ...] = ()
    claimed: frozenset[Token] = frozenset()
    confidence: float = 1.0
    error: PlayerError | None = None

    @property
    def changes_work(self) -> bool:
        return any(request.changes_work for request in self.requests)


@dataclass(frozen=True)
class Weighed:
    """A clause, and the ways of reading it, the best first."""

    segment: Segment
    ways: Sequence[Way]

    @property
    def best(self) -> Way:
        return self.ways[0]

    def quotes(self, later: "Weighed") -> bool:
        """Whether it took that clause as free text, such as a homebrew feat's rules or a new name."""
        words = {token for token in later.segment.tokens if token.form != "mark"}
        return later.segment.tokens[0].start > self.segment.tokens[0].start and words <= self.best.claimed

    def share(self, way: Way) -> float:
        """Of its requests, however many intents arrive at them."""
        agreeing = sum(other.weight for other in self.ways if other.requests == way.requests)
        return agreeing / (sum(other.weight for other in self.ways) or 1)


class Scales:
    """For one message in one game."""

    def __init__(self, language: Language, intents: Mapping[str, Builder], setting: Setting) -> None:
        self.language, self.setting, self._intents = language, setting, intents
        self.commanded = language.options.get(type(setting.given), "") if setting.given else ""
        """The intent of the command whose free text this is."""
        self.roles = Roles(setting.tokens, setting.grammar, english(), language.usage)
        self.labels: dict[Token, str] = {}
        self._built: dict[object, Way] = {}

    def note(self, segments: Sequence[Segment]) -> None:
        """These are now the message's clauses, as builders see them."""
        labels = {token: segment.label for segment in segments for token in segment.tokens}
        if labels != self.labels:
            self.labels, self._built = labels, {}

    def role_of(self, segment: Segment) -> str:
        return self.language.usage.roles[segment.label]

    def has(self, rule: str, segment: Segment) -> bool:
        return bool(self.setting.grammar.phrases(rule, segment.tokens))

    def has_cue(self, label: str, segment: Segment) -> bool:
        return any(label in self.roles.cues_at(token) for token in segment.tokens)

    def is_addressed(self, segment: Segment) -> bool:
        openings = self.setting.grammar.phrases("addressing", segment.tokens[:8])
        first = next((token for token in segment.tokens if token.text not in BEFORE_AN_ORDER), None)
        is_a_name = first and first.names and all(token.text != "->" for token in segment.tokens)
        return not is_a_name and any(first in found.tokens[:2] for found in openings)

    def as_put(self, segment: Segment) -> Segment:
        """A clause that is put as an order or a question is seldom a remark."""
        is_asked = segment.tokens[-1].text == "?" and not self.has("tag_question", segment)
        return segment.favouring(REMARK, ADDRESSED if self.is_addressed(segment) else ASKED**is_asked)

    def telling(self, segment: Segment) -> list[Token]:
        clause = Clause(self.setting, segment.tokens)
        clause.find_all("filler")
        return accounting.telling_in(clause)

    def coverage(self, segment: Segment, way: Way) -> float:
        """The share of its words that are claimed."""
        words = [t for t in segment.tokens if t.form != "mark" and t.text not in self.setting.grammar.glue]
        return sum(token in way.claimed for token in words) / (len(words) or 1)

    def weighed(self, segment: Segment) -> Weighed:
        chances = dict(segment.chances)
        aside = max(ASIDES, key=chances.__getitem__)
        is_idle = segment.tokens[-1].text != "?" and not self.telling(segment)
        idle = is_idle * IDLE * (1 - max(chances.values()))
        ways = [Way(aside, idle + sum(chances.pop(label) for label in ASIDES))]
        likeliest = sorted(chances, key=chances.__getitem__, reverse=True)[:MOST_TRIED]
        ways += [self.way(label, segment) for label in likeliest if chances[label] > LEAST_CHANCE]
        return Weighed(segment, sorted(ways, key=lambda way: -way.weight))

    def way(self, label: str, segment: Segment) -> Way:
        key = (label, segment.tokens, segment.chances[label])
        if key not in self._built:
            self._built[key] = self._way(label, segment)
        return self._built[key]

    def _is_only_told(self, segment: Segment, way: Way) -> bool:
        """As "he'll get it back on Friday" is: nothing puts it as an order, and it names nothing."""
        is_open = way.label in self.language.open_ended and not self.commanded
        is_put = self.has("addressing", segment) or self.has_cue(way.label, segment)
        is_vague = way.claimed.isdisjoint(self.telling(segment)) and self.coverage(segment, way) < 1 / 2
        return is_open and is_vague and not is_put

    def _inquires(self, segment: Segment, label: str) -> bool:
        """As "did you lock it?" does, and "Me, a Soldier?", in which nothing speaks of the change."""
        openings = self.setting.grammar.phrases("inquiring", segment.tokens)
        is_put = self.has("addressing", segment) or self.has_cue(label, segment)
        is_bare = segment.tokens[-1].text == "?" and not (is_put or label in self.language.open_ended)
        return is_bare or any(found.tokens[0] is segment.tokens[0] for found in openings)

    def _way(self, label: str, segment: Segment) -> Way:
        chance, language = segment.chances[label], self.language
        if label == CONDITION and self.has("condition", segment) and not self.telling(segment):
            return Way(COURTESY, chance)
        if label in (CONDITION, OFF_TOPIC):
            return Way(label, chance, unread=segment.tokens)
        labels = {label, COURTESY, *language.gathers.get(label, ())}
        clause = Clause(self.setting, segment.tokens, self.labels, wording=language.wording(labels))
        try:
            requests = tuple(self._intents[label](clause)) if label in self._intents else ()
        except PlayerError as error:
            return Way(label, chance * TELLING_LEFT, error=error)
        if not requests:
            return Way(label, chance * NOTHING_READ, unread=segment.tokens)
        others = language.usage.roles.keys() - labels - {*ASIDES}
        telling, strange = accounting.unread(clause, labels, others, open_ended=label in language.open_ended)
        way = Way(
            label, 0, requests, (*telling, *strange), frozenset(clause.claimed), min(clause.confidence, 1)
        )
        kept = TELLING_LEFT ** min(len(telling), 3) * STRANGE_LEFT ** min(len(strange), 3)
        if (
            label in self.setting.grammar.cues
            and label != self.commanded
            and not self.has_cue(label, segment)
        ):
            is_a_long_shot = way.changes_work and chance < FAINT and label not in language.gathers
            kept *= UNCUED ** ((label in language.usage.cued) + is_a_long_shot)
        if way.changes_work:
            asks = any(found.tokens[0] is segment.tokens[0] for found in clause.peek("questioning"))
            wavers = bool(clause.peek("wavering")) and not self.has("addressing", segment)
            kept *= AGAINST_A_CHANGE ** (bool(clause.peek("not")) + asks + wavers)
            kept *= 1 + PARSED * self.coverage(segment, way) ** 2
            if self._inquires(segment, label) or self._is_only_told(segment, way):
                way = replace(way, confidence=way.confidence / 2)
        return replace(way, weight=chance * clause.confidence * kept)
