"""One game's reading of a message: each clause takes the intent that is likeliest and leaves least unread."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from math import prod

from graph.language import accounting
from graph.language.clauses import Clause, Setting
from graph.language.examples import CONDITION, COURTESY, OFF_TOPIC, REMARK
from graph.language.game import Builder, Language
from graph.language.grammar import name_of
from graph.language.learning import english
from graph.language.reading import Reading
from graph.language.roles import Roles, Segment
from graph.language.tokens import Token
from graph.requests import Request
from rules.errors import PlayerError

ASIDES = (REMARK, COURTESY)
MOST_TRIED, LEAST_CHANCE = 5, 0.01
# What a reading keeps of its chance for each word that it leaves, up to three, and if it reads nothing.
TELLING_LEFT, STRANGE_LEFT, NOTHING_READ = 0.3, 0.75, 0.1
AGAINST_A_CHANGE = 0.15  # and further, for a negation that is left, or for opening as a question does
UNCUED = 0.3  # and for lacking the cue that its examples nearly all have
PARSED = 2  # what a change gains when the grammar claims the whole clause
ADDRESSED = 0.15  # what a remark keeps when the clause opens as an order does
FAINT, PLAIN_REMARK = 0.6, 0.85
STRAY = 0.35
FRAGMENT = 5  # tokens
JOINTS = frozenset({",", "so", "because", "since", "as", "cause"})
IDLE = 0.2
"""Added to an aside's chance where nothing is named or counted, so that no faint guess is acted on."""
COMMANDED = 30  # how much likelier an intent is in its own command's free text
CLEAR_ROLE = 0.65
"""An aside that holds a name, number or negation is accounted for from this share of the chances."""
WORTH_OFFERING = 0.15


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


class ClauseReader:
    def __init__(self, language: Language, intents: Mapping[str, Builder], setting: Setting) -> None:
        self._language, self._intents, self._setting = language, intents, setting
        self._commanded = language.options.get(type(setting.given), "") if setting.given else ""
        self._roles = Roles(setting.tokens, setting.grammar, english(), language.usage)
        found = self._roles.segments()
        self._segments = [self._as_opened(segment).favouring(self._commanded, COMMANDED) for segment in found]
        self._labels = {token: segment.label for segment in self._segments for token in segment.tokens}

    def read(self) -> tuple[Reading, float]:
        """The reading, and how well it fits, from 0 to 1."""
        self._rejoined()
        self._shed_reasons()
        self._shed_orders()
        clauses = self._as_commanded(self._acting_on_asides(self._clauses()))
        clauses = [clause for clause in clauses if not any(other.quotes(clause) for other in clauses)]
        clauses = self._without_stray_guesses(clauses)
        requests = _requests([clause.best for clause in clauses])
        changes = any(request.changes_work for request in requests)
        claimed = {token for clause in clauses for token in clause.best.claimed}
        unread = [token for clause in clauses for token in self._unread(clause, changes)]
        deciding = [
            c for c in clauses if (c.best.changes_work if changes else c.best.requests or not requests)
        ]
        typos = (
            t for t in self._setting.tokens if t.mended and t in claimed and name_of(t) not in ("", t.raw)
        )
        reading = Reading(
            requests=requests,
            unread=tuple(token for token in unread if token not in claimed),
            confidence=prod(clause.share(clause.best) * clause.best.confidence for clause in deciding),
            others=_others(clauses, requests),
            notes=tuple(f"I read “{token.raw}” as {name_of(token)}." for token in typos),
            error=next((clause.best.error for clause in clauses if clause.best.error), None),
        )
        return reading, prod(min(clause.best.weight, 1) for clause in clauses) ** (1 / max(len(clauses), 1))

    def _as_opened(self, segment: Segment) -> Segment:
        openings = self._setting.grammar.phrases("addressing", segment.tokens[:6])
        first = next((token for token in segment.tokens if token.text not in ("please", "just")), None)
        is_addressed = any(found.tokens[0] is first and not first.names for found in openings)
        return segment.favouring(REMARK, ADDRESSED) if is_addressed else segment

    def _rejoined(self) -> None:
        """A faint clause, or a fragment, that runs on from a request which can read all of it is part of that."""
        for place in reversed(range(1, len(self._segments))):
            head, tail = self._segments[place - 1 : place + 1]
            roles, said = self._language.usage.roles, Clause(self._setting, tail.tokens)
            faint = roles[head.label] == "order" and tail.chances[tail.label] < FAINT
            runs_on = faint and head.tokens[-1].text not in ".?"
            is_fragment = (
                len(tail.tokens) <= FRAGMENT and roles[tail.label] == "order" and not said.peek("addressing")
            )
            narrows = is_fragment and roles[head.label] == "question" and head.label in self._language.gathers
            if (runs_on or narrows) and tail.label != head.label and (telling := self._telling(tail)):
                whole = Segment((*head.tokens, *tail.tokens), head.chances)
                way = self._way(head.label, whole)
                if (narrows or way.changes_work) and way.claimed >= set(telling) and not way.unread:
                    self._relabel(place - 1, 2, whole)

    def _shed_reasons(self) -> None:
        """An order may have a remark run into it, before or after a comma or a "so"."""
        for place, order in reversed(list(enumerate(self._segments))):
            joints = [at for at, token in enumerate(order.tokens[1:-2], 1) if token.text in JOINTS]
            for at in joints if self._language.usage.roles[order.label] == "order" else ():
                parts = [self._roles.segment(tokens) for tokens in (order.tokens[:at], order.tokens[at:])]
                reason = max(parts, key=lambda part: part.chances[REMARK])
                if reason.chances[REMARK] < CLEAR_ROLE:
                    continue
                rest = Segment(next(part for part in parts if part is not reason).tokens, order.chances)
                whole, shorter = self._way(order.label, order), self._way(order.label, rest)
                is_needed = whole.unread or reason.chances[REMARK] >= PLAIN_REMARK
                if is_needed and shorter.requests and not shorter.unread:
                    self._relabel(place, 1, *(part if part is reason else rest for part in parts))
                    break

    def _relabel(self, place: int, replaced: int, *segments: Segment) -> None:
        self._segments[place : place + replaced] = segments
        self._labels |= {token: segment.label for segment in segments for token in segment.tokens}

    def _shed_orders(self) -> None:
        """A remark may run on into an order: "someone else has it, so take it off Jiren"."""
        for place, aside in reversed(list(enumerate(self._segments))):
            openings = self._setting.grammar.phrases("addressing", aside.tokens[2:])
            for found in openings if aside.label in ASIDES else ():
                at = aside.tokens.index(found.tokens[0])
                if JOINTS.isdisjoint(token.text for token in aside.tokens[at - 1 : at + 1]):
                    continue
                tail = self._as_opened(self._roles.segment(aside.tokens[at:]))
                if self._weighed(tail).best.changes_work:
                    self._relabel(place, 1, Segment(aside.tokens[:at], aside.chances), tail)
                    break

    def _clauses(self) -> list[Weighed]:
        """A clause that turns out to have an intent which gathers is gathered after all."""
        clauses = [self._weighed(segment) for segment in self._gathered()]
        gathering = {
            label for lead, taken_in in self._language.gathers.items() for label in (lead, *taken_in)
        }
        turned = {
            clause.segment.tokens: clause.best.label
            for clause in clauses
            if clause.best.requests and clause.segment.label != clause.best.label in gathering
        }
        if not turned or sum(clause.best.label in gathering for clause in clauses) < 2:
            return clauses
        self._segments = [s.favouring(turned.get(s.tokens, ""), COMMANDED) for s in self._segments]
        self._labels |= {token: segment.label for segment in self._segments for token in segment.tokens}
        return [self._weighed(segment) for segment in self._gathered()]

    def _as_commanded(self, clauses: list[Weighed]) -> list[Weighed]:
        """A command's text is all for that command, unless it orders some other change."""
        given, requests = self._setting.given, _requests([clause.best for clause in clauses])
        served = any(request.changes_work or type(request) is type(given) for request in requests)
        if not (given and self._commanded) or (served and given.changes_work):
            return clauses
        whole = Segment(tuple(self._setting.tokens), {self._commanded: 1, REMARK: 0})
        way = self._way(self._commanded, whole)
        return [Weighed(whole, [way])] if way.requests or not requests else clauses

    def _gathered(self) -> Iterator[Segment]:
        """Clauses that are read as one stand where the first of them did."""
        present = {self._commanded, *(segment.label for segment in self._segments)}
        leads: dict[str, str] = {}
        for lead, taken_in in self._language.gathers.items():
            if lead in present and lead not in leads:
                leads = dict.fromkeys((lead, *taken_in), lead) | leads
        done = set()
        for segment in self._segments:
            if not (lead := leads.get(segment.label, "")):
                yield segment
            elif lead not in done:
                done.add(lead)
                yield Segment.joining([s for s in self._segments if leads.get(s.label) == lead], lead)

    def _weighed(self, segment: Segment) -> Weighed:
        chances = dict(segment.chances)
        aside = max(ASIDES, key=chances.__getitem__)
        idle = 0 if self._telling(segment) else IDLE * (1 - max(chances.values()))
        ways = [Way(aside, idle + sum(chances.pop(label) for label in ASIDES))]
        likeliest = sorted(chances, key=chances.__getitem__, reverse=True)[:MOST_TRIED]
        ways += [self._way(label, segment) for label in likeliest if chances[label] > LEAST_CHANCE]
        return Weighed(segment, sorted(ways, key=lambda way: -way.weight))

    def _way(self, label: str, segment: Segment) -> Way:
        chance, language = segment.chances[label], self._language
        if label == CONDITION and self._is_only_polite(segment):
            return Way(COURTESY, chance)
        if label in (CONDITION, OFF_TOPIC):
            return Way(label, chance, unread=segment.tokens)
        labels = {label, COURTESY, *language.gathers.get(label, ())}
        clause = Clause(self._setting, segment.tokens, self._labels, wording=language.wording(labels))
        try:
            requests = tuple(self._intents[label](clause)) if label in self._intents else ()
        except PlayerError as error:
            return Way(label, chance * TELLING_LEFT, error=error)
        if not requests:
            return Way(label, chance * NOTHING_READ, unread=segment.tokens)
        others = language.usage.roles.keys() - labels - {*ASIDES}
        telling, strange = accounting.unread(clause, labels, others, open_ended=label in language.open_ended)
        kept = TELLING_LEFT ** min(len(telling), 3) * STRANGE_LEFT ** min(len(strange), 3)
        if label != self._commanded and not self._has_cue(label, segment):
            is_a_long_shot = (
                chance < FAINT and label not in language.gathers and label in self._setting.grammar.cues
            )
            kept *= UNCUED ** ((label in language.usage.cued) + is_a_long_shot)
        if any(request.changes_work for request in requests):
            asks = any(found.tokens[0] is segment.tokens[0] for found in clause.peek("questioning"))
            kept *= AGAINST_A_CHANGE ** (bool(clause.peek("not")) + asks)
            words = [
                t for t in segment.tokens if t.form != "mark" and t.text not in self._setting.grammar.glue
            ]
            kept *= 1 + PARSED * (sum(token in clause.claimed for token in words) / (len(words) or 1)) ** 2
        unread = (*telling, *strange)
        weight = chance * clause.confidence * kept
        return Way(label, weight, requests, unread, frozenset(clause.claimed), min(clause.confidence, 1))

    def _has_cue(self, label: str, segment: Segment) -> bool:
        return any(label in self._roles.cues_at(token) for token in segment.tokens)

    def _acting_on_asides(self, clauses: list[Weighed]) -> list[Weighed]:
        """In "we got 600 XP, put it on the sheet", the report holds what the order is about."""
        empty = [clause for clause in clauses if self._only_points(clause)]
        if not empty:
            return clauses
        rest = [clause for clause in clauses if clause not in empty]
        if any(clause.best.requests for clause in rest):
            return rest
        reports = [clause.segment for clause in rest if self._telling(clause.segment)]
        whole = Segment.joining([*reports, *(clause.segment for clause in empty)], empty[0].segment.label)
        tries = [self._weighed(part.favouring(REMARK, 0.01)) for part in (*reports, whole)]
        acting = [clause for clause in tries if reports and clause.best.changes_work]
        if not acting:
            return clauses
        best = max(acting, key=lambda clause: clause.best.weight)
        guess = replace(best.best, confidence=best.best.confidence * (1 if len(reports) == 1 else 0.5))
        return [Weighed(best.segment, [guess, *best.ways[1:]])]

    def _without_stray_guesses(self, clauses: list[Weighed]) -> list[Weighed]:
        """Beside a clear request, a clause that names nothing and is like no example is only talk."""
        if not any(clause.best.requests and clause.best.weight >= FAINT for clause in clauses):
            return clauses
        return [
            Weighed(clause.segment, [Way(COURTESY, 1)])
            if max(clause.segment.chances.values()) < STRAY
            and not any(t.names for t in clause.segment.tokens)
            else clause
            for clause in clauses
        ]

    def _only_points(self, clause: Weighed) -> bool:
        segment = clause.segment
        is_order = self._language.usage.roles[segment.label] == "order"
        read = any(way.requests for way in clause.ways if way.label == segment.label)
        said = Clause(self._setting, segment.tokens)
        is_closed = segment.label not in self._language.open_ended and not any(
            w.requests for w in clause.ways
        )
        pointing = said.find("pointing_order") or (is_closed and said.peek("it"))
        return is_order and bool(pointing) and not read and not self._telling(segment)

    def _unread(self, clause: Weighed, changes: bool) -> Sequence[Token]:
        """An aside beside an order is accounted for only if it is surely no part of it."""
        if clause.best.label not in ASIDES or not changes:
            return clause.best.unread
        bare = Clause(self._setting, clause.segment.tokens)
        bare.find_all("filler")
        telling = accounting.telling_in(bare)
        if telling and sum(token.form == "word" and token not in telling for token in bare.tokens) == 0:
            return bare.tokens  # nothing is said of it to show any role
        rivals = [
            way for way in clause.ways if telling or way.changes_work or way.unread or way is clause.best
        ]
        is_clear = clause.best.weight / sum(way.weight for way in rivals) >= (
            CLEAR_ROLE if telling else 1 / 2
        )
        depends = bare.peek("condition") and clause.segment.chances[REMARK] < 0.95
        return () if is_clear and not depends else clause.segment.tokens

    def _is_only_polite(self, segment: Segment) -> bool:
        return bool(Clause(self._setting, segment.tokens).peek("condition")) and not self._telling(segment)

    def _telling(self, segment: Segment) -> list[Token]:
        clause = Clause(self._setting, segment.tokens)
        clause.find_all("filler")
        return accounting.telling_in(clause)


def _requests(ways: Sequence[Way]) -> tuple[Request, ...]:
    """Saying a thing twice asks for it once."""
    requests: list[Request] = []
    for way in ways:
        requests += [request for request in way.requests if request not in requests]
    return tuple(requests)


def _others(clauses: Sequence[Weighed], requests: tuple[Request, ...]) -> tuple[tuple[Request, ...], ...]:
    """The readings that differ from the best in one clause."""
    swaps = [
        (clause.share(way), _requests([way if other is clause else other.best for other in clauses]))
        for clause in clauses
        for way in clause.ways[1:]
    ]
    others: list[tuple[Request, ...]] = []
    for share, other in sorted(swaps, key=lambda swap: -swap[0]):
        if (
            share >= (WORTH_OFFERING if requests else WORTH_OFFERING / 2)
            and other
            and other != requests
            and other not in others
        ):
            others.append(other)
    return tuple(others)
