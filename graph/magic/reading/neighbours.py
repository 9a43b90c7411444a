"""The few words whose neighbours decide what they are."""

from collections.abc import Sequence
from dataclasses import replace

from graph.magic.reading.tokens import Token


def in_context(tokens: Sequence[Token]) -> list[Token]:
    return [_reread(token, tokens[:place], tokens[place + 1 :]) for place, token in enumerate(tokens)]


def _reread(token: Token, before: Sequence[Token], after: Sequence[Token]) -> Token:
    if letters := token.tags.get("letters"):
        # "UR" and "bug control" are colours, where "ur deck" and "a bug" are not.
        styled = any(t.tagged("archetype", "format", "theme", "tribe") for t in (*before[-1:], *after[:1]))
        return (
            replace(token, tags={**token.tags, "colours": letters})
            if styled or token.raw.isupper()
            else token
        )
    padded = [*after, Token("."), Token(".")]
    sense = _as_verb(token.text, before, padded) or _as_other(token.text, before, padded)
    return token if sense is None else replace(token, sense=sense)


def _as_verb(word: str, before: Sequence[Token], after: Sequence[Token]) -> str | None:
    following, opens = after[0], not before or before[-1].is_mark or before[-1].sense == "and"
    match word:
        case "plus" if not before or any(t.text == "minus" for t in before):
            return "add"
        case "gain" if following.card or after[1].card:
            return "add"
        case "own" if {"i", "dont", "not"} & {t.text for t in before[-2:]}:
            return "want"
        case "up" | "down" if opens and following.sense in ("one", "number"):
            return "raise" if word == "up" else "trim"
        case "max" if following.card:
            return "raise"
        case "protect" if following.card and after[1].text == "from":
            return "lock"
        case "list" if following.text in ("my", "the", "me", "a", "every") or (following.tags and not before):
            return "find"
    return None


def _as_other(word: str, before: Sequence[Token], after: Sequence[Token]) -> str | None:
    """An empty sense is none at all: "my side of the table", "turn 3"."""
    following = after[0]
    match word:
        case "board" if following.text == ":" or {"in", "to", "into", "from", "for"} & {
            t.text for t in before[-2:]
        }:
            return "side"
        case "side" if following.text in ("of", "note"):
            return ""
        case "turn" if not any(t.text in ("into", "to") for t in after):
            return ""
        case "nothing" if following.sense in ("above", "over", "number") or following.text == "that":
            return "no"
    return None
