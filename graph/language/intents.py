"""One game's reading of a message: its clauses are gathered and weighed, and what they leave is counted."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from math import prod

from graph.language import boundaries
from graph.language.boundaries import CLEAR_ROLE
from graph.language.clauses import Setting
from graph.language.examples import COURTESY, REMARK
from graph.language.game import Builder, Language
from graph.language.grammar import name_of
from graph.language.reading import Reading
from graph.language.roles import Segment
from graph.language.tokens import Token
from graph.language.weighing import ASIDES, FAINT, Scales, Way, Weighed
from graph.requests import Request

COMMANDED = 30  # how much likelier an intent is in its own command's free text
STRAY, SURE_LABEL = 0.35, 0.8  # a label's chance
WORTH_OFFERING = 0.15


class ClauseReader:
    def __init__(self, language: Language, intents: Mapping[str, Builder], setting: Setting) -> None:
        self._gathers, self._setting = language.gathers, setting
        self._scales = scales = Scales(language, intents, setting)
        found = [
            scales.as_put(each).favouring(scales.commanded, COMMANDED) for each in scales.roles.segments()
        ]
        self._segments = boundaries.mended(found, scales)

    def read(self) -> tuple[Reading, float]:
        """The reading, and how well it fits, from 0 to 1."""
        clauses = self._as_commanded(self._acting_on_asides(self._without_talk(self._clauses())))
        clauses = [clause for clause in clauses if not any(other.quotes(clause) for other in clauses)]
        clauses = self._without_stray_guesses(clauses)
        clauses = self._as_corrected(clauses)
        requests = _requests([clause.best for clause in clauses])
        changes = any(request.changes_work for request in requests)
        claimed = {token for clause in clauses for token in clause.best.claimed}
        said = _as_text(request for request in requests if request.changes_work)
        unread = [token for clause in clauses for token in self._unread(clause, said)]
        deciding = [
            c for c in clauses if (c.best.changes_work if changes else c.best.requests or not requests)
        ]
        typos = (
            t for t in self._setting.tokens if t.mended and t in claimed and name_of(t) not in ("", t.raw)
        )
        reading = Reading(
            requests=requests,
            unread=tuple(token for token in unread if token not in claimed),
            passed_over=sum(token.form != "mark" and token not in claimed for token in self._setting.tokens),
            confidence=prod(clause.share(clause.best) * clause.best.confidence for clause in deciding),
            others=_others(clauses, requests),
            notes=tuple(f"I read “{token.raw}” as {name_of(token)}." for token in typos),
            error=next((clause.best.error for clause in clauses if clause.best.error), None),
        )
        return reading, prod(min(clause.best.weight, 1) for clause in clauses) ** (1 / max(len(clauses), 1))

    def _clauses(self) -> list[Weighed]:
        """A clause that turns out to have an intent which gathers is gathered after all."""
        clauses = self._weighed(self._segments)
        gathering = {label for lead, taken_in in self._gathers.items() for label in (lead, *taken_in)}
        turned = {
            clause.segment.tokens: clause.best.label
            for clause in clauses
            if clause.best.requests and clause.segment.label != clause.best.label in gathering
        }
        if not turned or sum(clause.best.label in gathering for clause in clauses) < 2:
            return clauses
        self._segments = [s.favouring(turned.get(s.tokens, ""), COMMANDED) for s in self._segments]
        return self._weighed(self._segments)

    def _weighed(self, segments: Sequence[Segment]) -> list[Weighed]:
        self._scales.note(segments)
        return [self._scales.weighed(segment) for segment in self._gathered(segments)]

    def _gathered(self, segments: Sequence[Segment]) -> Iterator[Segment]:
        """Clauses that are read as one stand where the first of them did."""
        present = {self._scales.commanded, *(segment.label for segment in segments)}
        leads: dict[str, str] = {}
        for lead, taken_in in self._gathers.items():
            if lead in present and lead not in leads:
                leads = dict.fromkeys((lead, *taken_in), lead) | leads
        done = set()
        for segment in segments:
            if not (lead := leads.get(segment.label, "")):
                yield segment
            elif lead not in done:
                done.add(lead)
                yield Segment.joining([s for s in segments if leads.get(s.label) == lead], lead)

    def _without_talk(self, clauses: list[Weighed]) -> list[Weighed]:
        """In "Opt is dead on the draw. Swap both for Stab", the first only sounds like part of the order."""
        scales = self._scales
        whole = next((c for c in clauses if c.segment.label in scales.language.open_ended), None)
        parts = [s for s in self._segments if whole and s.tokens[0] in whole.segment.tokens]
        talk = [part for part in parts if whole and self._may_be_talk(part, parts, whole.best)]
        if not whole or scales.commanded or not 0 < len(talk) < len(parts):
            return clauses
        segments = [segment.only(REMARK) if segment in talk else segment for segment in self._segments]
        others = self._weighed(segments)
        changes = [clause.best for clause in others if clause.best.changes_work]
        said = _as_text(_requests(changes))
        telling = [token for part in talk for token in scales.telling(part) if token in whole.best.claimed]
        is_carried = all(any(name in said for name in token.named()) for token in telling) and (
            not telling or any(scales.has("pointing", part) for part in parts if part not in talk)
        )
        is_lost = whole.best.unread or not whole.best.requests or whole.best.confidence < FAINT
        if not changes or any(way.unread for way in changes) or not (is_carried or is_lost):
            scales.note(self._segments)
            return clauses
        self._segments, is_same = segments, _requests(changes) == whole.best.requests
        is_sure = is_carried and (telling or all(part.chances[part.label] < SURE_LABEL for part in talk))
        return others if is_same or is_sure else [*map(_doubted, others)]

    def _may_be_talk(self, part: Segment, parts: list[Segment], way: Way) -> bool:
        scales, later = self._scales, parts[parts.index(part) + 1 :]
        is_pointed_at = any(scales.is_addressed(other) and scales.has("pointing", other) for other in later)
        is_bare = is_pointed_at and not scales.has_cue(part.label, part)
        is_wordy = scales.coverage(part, way) < 1 / 2
        return part.label != "keep" and not scales.is_addressed(part) and (is_wordy or is_bare)

    def _as_commanded(self, clauses: list[Weighed]) -> list[Weighed]:
        """A command's text is all for that command, unless it orders some other change."""
        given, commanded = self._setting.given, self._scales.commanded
        requests = _requests([clause.best for clause in clauses])
        served = any(request.changes_work or type(request) is type(given) for request in requests)
        if not (given and commanded) or (served and given.changes_work):
            return clauses
        whole = Segment(tuple(self._setting.tokens), {commanded: 1, REMARK: 0})
        way = self._scales.way(commanded, whole)
        return [Weighed(whole, [way])] if way.requests or not requests else clauses

    def _as_corrected(self, clauses: list[Weighed]) -> list[Weighed]:
        """ "Not Dodge", just after Dodge was asked for, is a correction, if nothing else reads cleanly."""
        last, tokens = self._setting.turn.memory.last, tuple(self._setting.tokens)
        wrong = [name for found in self._setting.grammar.phrases("wrong", tokens) for name in found.names()]
        changes = [clause.best for clause in clauses if clause.best.changes_work]
        is_clean = changes and all(way.confidence >= FAINT and not way.unread for way in changes)
        if is_clean or not (last and last.changes_work and any(name in _as_text([last]) for name in wrong)):
            return clauses
        whole = Segment(tokens, {"correct": 1, REMARK: 0})
        way = self._scales.way("correct", whole)
        return [Weighed(whole, [way])] if way.requests else clauses

    def _acting_on_asides(self, clauses: list[Weighed]) -> list[Weighed]:
        """In "we got 600 XP, put it on the sheet", the report holds what the order is about."""
        empty = [clause for clause in clauses if self._only_points(clause)]
        rest = [clause for clause in clauses if clause not in empty]
        if not empty or any(clause.best.requests for clause in rest):
            return rest
        reports = [clause.segment for clause in rest if self._scales.telling(clause.segment)]
        whole = Segment.joining([*reports, *(clause.segment for clause in empty)], empty[0].segment.label)
        parts = [
            self._scales.roles.segment(report.tokens[start:])
            for report in reports
            for start in _starts(report)
        ]
        tries = [self._scales.weighed(part.favouring(REMARK, 0.01)) for part in (*parts, whole)]
        acting = [clause for clause in tries if reports and clause.best.changes_work]
        if not acting:
            return clauses
        best = max(acting, key=lambda clause: clause.best.weight)
        return [best if len(reports) == 1 else _doubted(best)]

    def _without_stray_guesses(self, clauses: list[Weighed]) -> list[Weighed]:
        """Beside a clear request, a clause that is like no example, and names and orders nothing, is talk."""

        def is_stray(segment: Segment) -> bool:
            orders = self._scales.is_addressed(segment) and not self._scales.has("pointing_order", segment)
            orders |= self._scales.has("condition", segment)
            return max(segment.chances.values()) < STRAY and not (
                orders or any(t.names for t in segment.tokens)
            )

        is_clear = any(clause.best.requests and clause.best.weight >= FAINT for clause in clauses)
        return [
            Weighed(c.segment, [Way(COURTESY, 1)]) if is_clear and is_stray(c.segment) else c for c in clauses
        ]

    def _only_points(self, clause: Weighed) -> bool:
        scales, segment = self._scales, clause.segment
        if scales.role_of(segment) != "order" or scales.telling(segment):
            return False
        is_read = any(way.requests for way in clause.ways if way.label == segment.label)
        if scales.has("pointing_order", segment):
            return not is_read or segment.chances[segment.label] < FAINT
        is_empty = not any(way.requests for way in clause.ways)
        return is_empty and segment.label not in scales.language.open_ended and scales.has("it", segment)

    def _unread(self, clause: Weighed, said: str) -> Sequence[Token]:
        """An aside beside a change, which has `said` this, is accounted for only if surely no part of it."""
        segment = clause.segment
        if clause.best.label not in ASIDES or not said:
            return clause.best.unread
        telling = [t for t in self._scales.telling(segment) if not any(name in said for name in t.named())]
        if telling and all(token.form != "word" or token in telling for token in segment.tokens):
            return segment.tokens  # nothing is said of it to show any role
        rivals = [
            way for way in clause.ways if telling or way.changes_work or way.unread or way is clause.best
        ]
        is_clear = clause.best.weight / sum(way.weight for way in rivals) >= (
            CLEAR_ROLE if telling else 1 / 2
        )
        conditions = self._setting.grammar.phrases("condition", telling)
        leads = segment.tokens[0] in telling and segment.tokens[-1].text not in ".?"  # "if I win, cut Opt"
        depends = conditions and (leads or segment.chances[REMARK] < 0.95)
        return (
            () if is_clear and not (depends or self._scales.has("buried_order", segment)) else segment.tokens
        )


def _as_text(requests: Iterable[Request]) -> str:
    """To look for a name in."""
    return " ".join(request.model_dump_json(exclude_defaults=True) for request in requests)


def _starts(segment: Segment) -> list[int]:
    """Of each of its sentences."""
    return [0, *(at for at, token in enumerate(segment.tokens[:-1], 1) if token.text == ".")]


def _doubted(clause: Weighed) -> Weighed:
    return Weighed(
        clause.segment, [replace(clause.best, confidence=clause.best.confidence / 2), *clause.ways[1:]]
    )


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
