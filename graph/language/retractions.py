"""Second thoughts within one message: “take Dodge, no wait, Toughness” is read as “take Toughness”."""

from collections.abc import Sequence
from dataclasses import replace

from graph.language.grammar import Grammar, Phrase
from graph.language.tokens import Token

GUESS = 0.5
FEW_WORDS = 4  # beside what is changed; more may be a new thought


def revised(tokens: Sequence[Token], grammar: Grammar) -> tuple[list[Token], float]:
    """The message as it would have been put in one go, and the confidence in that."""
    for mark in reversed(grammar.phrases("retraction", tokens)):
        start, end = tokens.index(mark.tokens[0]), tokens.index(mark.tokens[-1]) + 1
        earlier = grammar.phrases("revisable", tokens[:start])
        if not earlier:
            continue
        after = _to_the_first_news(tokens[end:], earlier, grammar)
        if grammar.phrases("addressing", after) and not grammar.phrases("addressing", tokens[:start]):
            continue  # the order is only now given
        wrong = {found.tokens[-1] for found in grammar.phrases("wrong", after)}
        said = grammar.phrases("revisable", after)
        blamed = [old for old in earlier if any(_same(old, new) for new in said if new.tokens[-1] in wrong)]
        whole, is_sure, changed = list(tokens[:start]), mark.value == "sure" or len(after) <= FEW_WORDS, 0
        for new in (new for new in said if _is_news(new, [*earlier, *said[: said.index(new)]])):
            olds = [old for old in blamed or earlier if _alike(old, new) and old.tokens[0] in whole]
            if not olds and not changed:
                return list(tokens), GUESS
            if not olds:  # the order goes on
                after, is_sure = after[: after.index(new.tokens[0])], False
                break
            placed = [old for old in olds if _lead(old, tokens) == _lead(new, tokens)]
            old = (placed or olds)[-1]
            is_sure &= len(placed or olds) == 1 or old is earlier[-1]
            at, to = whole.index(old.tokens[0]), whole.index(old.tokens[-1]) + 1
            whole[at:to], changed = _in_place_of(old, new), changed + 1
        if not changed:
            return list(tokens), GUESS if mark.value == "sure" else 1
        whole, confidence = revised([*whole, *tokens[end + len(after) :]], grammar)
        return whole, confidence * (1 if is_sure else GUESS)
    return list(tokens), 1


def _to_the_first_news(tokens: Sequence[Token], earlier: list[Phrase], grammar: Grammar) -> Sequence[Token]:
    """As far as the end of the first stretch that names something new."""
    new = next((found for found in grammar.phrases("revisable", tokens) if _is_news(found, earlier)), None)
    ends = (
        at for at, t in enumerate(tokens) if t.text in ".?," and (not new or t.start > new.tokens[0].start)
    )
    return tokens[: next(ends, len(tokens))]


def _is_news(new: Phrase, earlier: Sequence[Phrase]) -> bool:
    return new.typed.lower() != "one" and not any(_same(old, new) for old in earlier)


def _same(old: Phrase, new: Phrase) -> bool:
    return [t.names or t.number or t.text for t in old.tokens] == [
        t.names or t.number or t.text for t in new.tokens
    ]


def _alike(old: Phrase, new: Phrase) -> bool:
    kinds = [{name.kind for name in found.tokens[0].names} for found in (old, new)]
    return old.value == new.value and (old.value != "name" or not kinds[0].isdisjoint(kinds[1]))


def _lead(found: Phrase, tokens: Sequence[Token]) -> str:
    words = (token.text for token in reversed(tokens[: tokens.index(found.tokens[0])]))
    return next((word for word in words if word not in ("the", "a")), "")


def _in_place_of(old: Phrase, new: Phrase) -> list[Token]:
    """A bare number for a sum of money is that money."""
    first, last = old.tokens[0], old.tokens[-1]
    moved = [replace(token, start=first.start + at, end=last.end) for at, token in enumerate(new.tokens)]
    return [replace(moved[0], form="money", raw=first.raw)] if first.form == "money" else moved
