"""Mending where the classifiers cut a message into clauses, by what the builders can make of each part."""

from collections.abc import Iterator, Sequence

from graph.language.examples import REMARK
from graph.language.roles import Segment
from graph.language.weighing import ASIDES, FAINT, Scales

JOINTS = frozenset({",", "so", "because", "since", "as", "cause", "("})
FRAGMENT = 5  # tokens
CLEAR_ROLE, PLAIN_REMARK = 0.65, 0.85


def mended(segments: Sequence[Segment], scales: Scales) -> list[Segment]:
    scales.note(segments)
    joined: list[Segment] = []
    for segment in segments:
        whole = _as_one(joined[-1], segment, scales) if joined else None
        joined[len(joined) - bool(whole) :] = [whole or segment]
    parts = [part for segment in joined for part in _apart(segment, scales)]
    scales.note(parts)
    return parts


def _as_one(head: Segment, tail: Segment, scales: Scales) -> Segment | None:
    """A faint clause after an order, or a fragment after a search, is part of it if that can read it all."""
    if scales.role_of(head) == "order":
        runs_on = tail.chances[tail.label] < FAINT and head.tokens[-1].text not in ".?"
    else:
        is_fragment = len(tail.tokens) <= FRAGMENT and not scales.has("addressing", tail)
        runs_on = is_fragment and scales.role_of(tail) == "order" and head.label in scales.language.gathers
    if not (runs_on and tail.label != head.label and (telling := scales.telling(tail))):
        return None
    whole = Segment((*head.tokens, *tail.tokens), head.chances)
    way = scales.way(head.label, whole)
    is_as_before = way.changes_work == (scales.role_of(head) == "order")
    return whole if is_as_before and way.claimed >= set(telling) and not way.unread else None


def _apart(segment: Segment, scales: Scales) -> Sequence[Segment]:
    if segment.label in ASIDES:
        return next(_with_a_request(segment, scales), [segment])
    return (
        next(_with_a_reason(segment, scales), [segment]) if scales.role_of(segment) == "order" else [segment]
    )


def _with_a_reason(order: Segment, scales: Scales) -> Iterator[Sequence[Segment]]:
    """A remark may run into an order, before or after a comma or a "so"."""
    for at in (at for at, token in enumerate(order.tokens[1:-2], 1) if token.text in JOINTS):
        parts = [scales.as_put(scales.roles.segment(run)) for run in (order.tokens[:at], order.tokens[at:])]
        reason = max(parts, key=lambda part: part.chances[REMARK])
        if reason.chances[REMARK] < CLEAR_ROLE:
            continue
        whole = scales.way(order.label, order)
        facts = (token for token in reason.tokens if token.form not in ("word", "mark"))
        is_idle = reason.chances[REMARK] >= PLAIN_REMARK and whole.claimed.isdisjoint(facts)
        if is_idle or not set(whole.unread).isdisjoint(reason.tokens):
            rest = Segment(next(part for part in parts if part is not reason).tokens, order.chances)
            if (way := scales.way(order.label, rest)).requests and not way.unread:
                yield [part if part is reason else rest for part in parts]


def _with_a_request(aside: Segment, scales: Scales) -> Iterator[Sequence[Segment]]:
    """A remark may run on into a request: "someone else has it, so take it off Jiren"."""
    for found in scales.setting.grammar.phrases("addressing", aside.tokens[2:]):
        at = aside.tokens.index(found.tokens[0])
        if found.value == "anywhere" or not JOINTS.isdisjoint(t.text for t in aside.tokens[at - 1 : at + 1]):
            tail = scales.as_put(scales.roles.segment(aside.tokens[at:]))
            if scales.weighed(tail).best.requests:
                yield [Segment(aside.tokens[:at], aside.chances), tail]
