"""Which words of a clause are left unread, once its requests have claimed theirs."""

from collections.abc import Collection
from itertools import pairwise

from graph.language.clauses import Clause
from graph.language.english import is_english
from graph.language.tokens import Token
from rules.stems import stem_of

MEANINGFUL_MARKS = frozenset({"->", "<", ">", "<=", ">="})
SHORTEST_STRANGE = 5  # shorter ones that no dictionary has are chat: "rn", "tbh"


def unread(
    clause: Clause, own: Collection[str], others: Collection[str], *, open_ended: bool
) -> tuple[list[Token], list[Token]]:
    """The telling words, which are never filler, and those that are strange to this intent.

    A word is strange if the intent is never put in it, and it is a cue to another intent or is no English.
    At either end of a sentence, one that is no English and has no capital is only an exclamation.
    In an open-ended request, such as for a new deck, so is one that stands where a wish would.
    """
    clause.find_all("filler")
    named = {token.names for token in clause.claimed if token.names}
    clause.claim([token for token in clause.tokens if token.names in named])  # said twice
    telling = telling_in(clause)
    grammar = clause.setting.grammar
    cues = dict(zip(clause.tokens, grammar.values_from("cue", clause.tokens), strict=True))
    wished = _wished(clause) if open_ended else set()
    words = [token for token in clause.tokens if token.form != "mark"]
    edges = {*words[:1], *words[-1:], *(word for word, then in pairwise(clause.tokens) if then.text in ".,?")}
    edges -= {token for token in edges if token.raw.istitle()}
    edges -= {then for word, then in pairwise(clause.tokens) if word.names}  # which may be a list

    def is_strange(token: Token) -> bool:
        if (
            token.text in clause.wording
            or stem_of(token.text) in clause.wording
            or any(cue in own for cue in cues[token])
        ):
            return False
        foreign = not is_english(token.text) and token.text not in grammar.words
        return (
            token in wished
            or (open_ended and token.text in grammar.own_words)
            or (foreign and len(token.text) >= SHORTEST_STRANGE and token not in edges)
            or any(cue in others for cue in cues[token])
        )

    return telling, [t for t in clause.unclaimed if t.form == "word" and t not in telling and is_strange(t)]


def telling_in(clause: Clause) -> list[Token]:
    """Names, numbers, negations, conditions, and what the game's grammar adds to these."""
    marked = _within("telling", clause)
    return [
        token
        for token in clause.unclaimed
        if token in marked or token.form not in ("word", "mark") or token.text in MEANINGFUL_MARKS
    ]


def _wished(clause: Clause) -> set[Token]:
    """In "I require a deck", the word before the article is no wish."""
    verbs = {word for word, then in pairwise(clause.tokens) if then.text in ("a", "an", "the", "me", "us")}
    opening = {found.tokens[0] for found in clause.setting.grammar.phrases("wishing", clause.tokens)}
    return _within("wishing", clause) - (verbs & opening)


def _within(rule: str, clause: Clause) -> set[Token]:
    return {token for found in clause.setting.grammar.phrases(rule, clause.tokens) for token in found.tokens}
