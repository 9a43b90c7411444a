"""Questions that need no deck: searches, single cards and the metagame."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise, takewhile

from graph.language.clauses import Clause
from graph.language.examples import REMARK
from graph.language.learning import english
from graph.language.tokens import Token
from graph.magic.language.filters import Description, is_kind_word, read_search
from graph.magic.language.phrases import (
    cards_in,
    data_of,
    deck_of,
    format_in,
    format_in_passing,
    other_format,
    rivals_in,
)
from graph.magic.language.pieces import described, kind_in
from graph.magic.requests import LONGEST_SEARCH, ExplainImport, SearchCards, ShowCard, ShowMeta
from graph.requests import Ref, Request
from knowledge.magic.deckfiles.detection import not_covered
from rules.errors import Refusal
from rules.magic.cards.filter import CardFilter
from rules.magic.cards.syntax import has_syntax
from rules.magic.cards.themes import theme_named

SORTS_OF = ("effect", "effects", "style", "type", "variants")
"""After a name, these ask for other cards: "Regrowth effects"."""
ONLY_SLANG = 8  # the examples hold few of its thousands of words, so they make too little of slang
AMOUNTS = frozenset({"more", "less", "fewer", "my", "no", "too", "enough"})
LONGEST_LEAD_IN = 10
BEFORE_A_KIND = frozenset({"some", "any", "at", "see", "me", "it", "of", "for", "about", "there"})
VAGUE = 0.3  # a search with no condition at all is more likely about something else


def search(clause: Clause) -> Iterator[Request]:
    text = clause.setting.text
    if isinstance(given := clause.setting.given, SearchCards):
        clause.claim(clause.setting.tokens)
        yield given.but(cards=read_search(text, data_of(clause)))
        return
    if not has_syntax(text) and (other := other_format(clause)):
        raise Refusal(not_covered(other))
    for_deck = bool(deck_of(Ref(), clause) and clause.find("for_deck"))
    resembling = clause.find("like_that")
    _claim_the_asking(clause)
    tokens = [token for token in (*clause.unclaimed, *_trigger(clause)) if token.text not in ".?"][
        :LONGEST_SEARCH
    ]
    read = _past_the_lead_in(_before_the_small_talk(tokens, clause), clause)
    cards = read.cards
    is_vague = not cards.speaks_of("type", "does") and Clause(clause.setting, clause.tokens).peek(
        "some_of_those"
    )
    if resembling or is_vague or (not cards and clause.peek("pointer")):  # "what else is like that?"
        kind, names = kind_in(clause.labelled(REMARK)), clause.antecedents("card")
        cards = (
            (kind or CardFilter(like=next(iter(names), ""))).also(*cards.clauses) if kind or names else cards
        )
    is_a_budget = cards.speaks_of("usd") and not cards.clauses[1:] and "build" in clause.labels.values()
    if cards and not is_a_budget:
        clause.claim(tokens)
        clause.confidence *= 1 if cards.clauses or cards.like else VAGUE
        clause.confidence *= ONLY_SLANG if not read.unread and _is_only_slang(clause, cards) else 1
        yield SearchCards(cards=cards, for_deck=for_deck)


def _before_the_small_talk(tokens: list[Token], clause: Clause) -> list[Token]:
    """In "green planeswalkers, I've missed so many", the end adds no condition."""
    for turn in clause.setting.grammar.phrases("about_me", tokens)[:1]:
        before = tokens[: tokens.index(turn.tokens[0])]
        if (
            before
            and len(described(before, clause).cards.clauses)
            >= len(described(tokens, clause).cards.clauses)
            > 0
        ):
            return before
    return tokens


def _past_the_lead_in(tokens: list[Token], clause: Clause) -> Description:
    """In "like to have a look at some red dragons", the everyday words that come first describe nothing."""
    read = described(tokens, clause)
    lead_in = takewhile(lambda t: t.form == "word" and t.text in english().general, tokens[:LONGEST_LEAD_IN])
    starts = [place + 1 for place, token in enumerate(lead_in) if token.text in BEFORE_A_KIND]
    shorter = described(tokens[starts[-1] :], clause) if starts and read.unread else read
    is_better = shorter.sure.speaks_of("type", "does") and len(shorter.unread) < len(read.unread)
    return shorter if is_better and len(shorter.cards.clauses) >= len(read.cards.clauses) else read


def _is_only_slang(clause: Clause, cards: CardFilter) -> bool:
    """A whole message such as "best looters": no order, and no name of a deck, as "dimir mill" is."""
    words = [token.text for token in clause.setting.tokens if token.form != "mark"]
    is_plural = len(words) == len(clause.tokens) and any(word.endswith("s") for word in words)
    names_a_deck = cards.format or (any(map(theme_named, words)) and "cards" not in words)
    is_an_order = any(
        cue.value in ("edit", "goal", "build") for cue in clause.setting.grammar.phrases("cue", clause.tokens)
    )
    return (
        bool(cards.values("does")) and is_plural and not (names_a_deck or is_an_order or AMOUNTS & set(words))
    )


def _trigger(clause: Clause) -> list[Token]:
    """The "whenever I gain life" of a description, which looks like a clause of its own."""
    later = clause.setting.tokens[clause.setting.tokens.index(clause.tokens[-1]) + 1 :]
    rest = list(takewhile(lambda token: token.text not in ".?,", later))
    return rest if any(token.text in ("when", "whenever") for token in (clause.tokens[-1], *rest[:1])) else []


def _claim_the_asking(clause: Clause) -> None:
    """Only at either end of a sentence, since "find" and "give" are also what cards do."""
    seeking = (token for phrase in clause.peek("seeking") for token in phrase.tokens)
    asking = {
        token
        for token in seeking
        if not (token.mended and is_kind_word(replace(token, text=token.typed), data_of(clause)))
    }
    for tokens, is_start in ((clause.tokens, True), (clause.tokens[::-1], False)):
        at_an_end = True
        for token in tokens:
            is_idle = (
                token in asking
                or token.text in (",", "and", "but")
                or token.text in clause.setting.grammar.glue
            )
            at_an_end = token.text in ".?" or (at_an_end and is_idle)
            clause.claim([token] if at_an_end and (is_start or token in asking) else [])


def card(clause: Clause) -> Iterator[Request]:
    if any(token.names and after.text in SORTS_OF for token, after in pairwise(clause.tokens)):
        return
    format_in(clause)  # the reply gives every format
    clause.find_all("not")
    if all(clause.setting.text.startswith("[[", token.start) for token in clause.setting.tokens):
        clause.confidence *= ONLY_SLANG
    if names := cards_in(clause):
        yield ShowCard(name=names[0], others=names[1:])


def meta(clause: Clause) -> Iterator[Request]:
    key = format_in(clause) or format_in_passing(clause)
    found = [
        rival
        for rival in rivals_in(clause)
        if rival[0][0].isupper() or len(rival[1]) > 1 or rival[1][0].names
    ][:2]
    clause.claim(
        [*(token for _, run in found for token in run), *(t for t in clause.tokens if t.form == "number")]
    )
    names = [*(name for name, _ in found), None, None]
    yield ShowMeta(format=key, archetype=names[0], against=names[1])


def played_in(clause: Clause) -> Iterator[Request]:
    key = format_in(clause)
    yield from (ShowMeta(format=key, card=name) for name in cards_in(clause)[:1])


def importing(clause: Clause) -> Iterator[Request]:
    yield ExplainImport(text=clause.quote(clause.tokens))
