"""Orders that change a deck, as the steps of a tweak."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import takewhile

from graph.language.clauses import Clause
from graph.language.examples import REMARK
from graph.magic.language.complaints import with_remarks
from graph.magic.language.directions import Order
from graph.magic.language.mentions import (
    Mention,
    card_named,
    copies,
    earlier_cards,
    pointed_at,
    with_mentions,
)
from graph.magic.language.phrases import GUESS, need_deck, other_format, rivals_in, spoken, which_deck
from graph.magic.language.pieces import Piece, made, pieces
from graph.magic.language.reconciling import reconciled
from graph.magic.language.steps import goal_steps, steps_of
from graph.magic.requests import MOST_STEPS, TweakDeck
from graph.requests import Request
from knowledge.magic.deckfiles.detection import not_covered
from knowledge.names import fold
from rules.errors import BadInput, Refusal
from rules.magic.cards.conditions import Condition
from rules.magic.cards.filter import LANDS, CardFilter
from rules.magic.decks.deck import Deck
from rules.magic.editing.steps import Step

EXAMPLES = "“swap Shock for Bolt”, “-2 Opt +2 Consider”, “more removal” or “under $50”"
PURPOSES = ("for", "against", "versus", "beat")


def edit(clause: Clause) -> Iterator[Request]:
    given = clause.setting.given if isinstance(clause.setting.given, TweakDeck) else TweakDeck()
    if clause.peek("upgrades_for"):  # the money is to be spent, and is no cap on the deck
        return
    ref = which_deck(clause)
    deck = need_deck(ref, clause)
    if other := other_format(clause):
        raise Refusal(not_covered(other))
    rival = _rival(clause)
    clause.find_all("left_alone")
    places = clause.peek("in_anothers_place")  # "she can have Opt's spot"
    links = [made("link", found.all("taking")[0].tokens, "over") for found in places]
    clause.claim(found.tokens[-1] for found in places)
    found = pieces(clause, "swap_piece" if clause.peek("swapping") else "piece", deck, links)
    clause.claim(token for piece in found if piece.role == "padding" for token in piece.tokens)
    order = Order.of(with_mentions([piece for piece in found if piece.role != "padding"]))
    mentions = [named for mention in order.mentions for named in _identified(mention, order, deck, clause)]
    if rival:
        mentions = _answering(rival, mentions, found)
    goals = [piece for piece in found if piece.role == "goal"]
    steps = [*steps_of(mentions, deck, clause), *goal_steps(goals, deck, clause)]
    steps = with_remarks(steps, order, deck, clause)
    clause.confidence *= GUESS if order.is_tangled or clause.peek("taking_out") else 1
    limits = [goal.phrase.count for goal in goals if goal.value == "limit"]
    if steps := reconciled(steps, deck, clause):
        yield given.but(
            ref=ref,
            preview=_only_wonders(clause),
            steps=tuple(steps[:MOST_STEPS]),
            max_changes=given.max_changes or next(iter(limits), None) or None,
            run_quality_check=given.run_quality_check or any(goal.value == "quality" for goal in goals),
        )
        clause.confidence *= GUESS if len(steps) > MOST_STEPS else 1
    elif given is clause.setting.given and clause.tokens == tuple(clause.setting.tokens):
        raise BadInput(f"I found no change in that, so the deck is as it was. Try {EXAMPLES}.")


def keep(clause: Clause) -> Iterator[Request]:
    """Words that were taken for a wish to keep something must not cut it unasked."""
    for request in edit(clause):
        steps = request.steps if isinstance(request, TweakDeck) else ()
        done = {step.do for step in steps}
        clause.confidence *= GUESS if "cut" in done and done.isdisjoint({"keep", "lock"}) else 1
        yield request


def _only_wonders(clause: Clause) -> bool:
    whole = Clause(clause.setting, clause.tokens)
    asks = any(token.text == "?" for token in clause.tokens) and not whole.peek("tag_question")
    return (bool(whole.peek("wondering")) and not any(t.text == "please" for t in whole.tokens)) or (
        asks and not whole.peek("polite")
    )


def what_if(clause: Clause) -> Iterator[Request]:
    yield from (request.but(preview=True) for request in edit(clause))


def field(clause: Clause) -> Iterator[Request]:
    """“40% Burn, 30% Tron”. With no shares, the decks count alike."""
    ref, found = which_deck(clause), rivals_in(clause)
    if len(found) < len(marks := clause.peek("percentage")):  # the handler knows more of their nicknames
        runs = (
            [*takewhile(lambda t: t.form in ("word", "name") and t.text != "and", clause.after(m.tokens[-1]))]
            for m in marks
        )
        found = [
            (next((name for name, known in found if [*known] == run), spoken(run)), run)
            for run in runs
            if run
        ]
    clause.claim(token for _, run in found for token in run)
    clause.find_all("board")
    shares = [int(share.value or share.count or 0) for share in clause.peek("share")]
    shares = shares if len(shares) == len(found) and clause.find_all("share") else [1] * len(found)
    if found:
        expected = {name: share for (name, _), share in zip(found, shares, strict=True)}
        yield TweakDeck(ref=ref, steps=(Step(do="fill_sideboard", field=expected),))


def restore(clause: Clause) -> Iterator[Request]:
    ref = which_deck(clause)
    if deck_version := clause.count("version"):
        yield TweakDeck(ref=ref, restore=deck_version)


def _rival(clause: Clause) -> str:
    """The deck that a change is aimed at."""
    for name, run in rivals_in(clause):
        before = clause.tokens[: clause.tokens.index(run[0])][-1:]
        is_card = run[0].named("card") or clause.peek("swapping")
        if any(t.text in PURPOSES and not (t.text == "for" and is_card) for t in before):
            clause.claim([*before, *run])
            return name
    return ""


def _answering(rival: str, mentions: list[Mention], found: Sequence[Piece]) -> list[Mention]:
    """Beside a card or a kind, the rival is only the reason."""
    answers = CardFilter.of(Condition("answers", rival))
    vague = [m for m in mentions if not (m.card or m.kind)]
    if not mentions and (boards := [piece for piece in found if piece.role == "board"]):
        return [Mention(boards[0], list(boards[0].tokens), kind=answers, way="add", board="side")]
    return [replace(m, kind=answers, way="add") if m in vague[:1] and m.way != "cut" else m for m in mentions]


def _identified(mention: Mention, order: Order, deck: Deck, clause: Clause) -> list[Mention]:
    going = mention.way in ("cut", "trim", "swap", "keep", "except", "lock", "unlock", "move", "bench")
    if mention.piece.role == "named" and going and (cycle := _of_one_cycle(mention, deck)):
        return [replace(mention, card=name, count=None) for name in cycle]
    if mention.kind == LANDS and not mention.count and _ends_a_cycle(mention, order, deck):
        clause.claim(mention.tokens)
        return []
    if mention.piece.role == "named":
        mention.card = card_named(mention.piece.tokens[0], deck, clause, going=going or mention.way != "add")
    if not mention.points:
        return [mention]
    weak = mention.way in ("", "want", "set", "put", "except", "become")
    if weak and (brought := _brought_along(mention, deck, clause)):
        return brought
    if weak and not (
        mention.amounts or mention.count is not None or mention.board or (order.instead and mention.way)
    ):
        return []
    said = order.mentions[: next(place for place, m in enumerate(order.mentions) if m is mention)]
    if mention.opposite and any(m.way == mention.way and (m.card or m.kind) for m in said):
        clause.claim(mention.tokens)  # "add two lands, and cut Opt for them"
        return []
    if (last := said[-1:]) and (last[0].card or last[0].kind) and not mention.piece.phrase.get("nth"):
        if (not last[0].way or (last[0].inherited and mention.piece.role == "verb")) and last[
            0
        ].count is None:
            # "Opt, cut it"
            last[0].way = "said"
            return [
                replace(mention, card=last[0].card, kind=last[0].kind, tokens=mention.tokens + last[0].tokens)
            ]
        if mention.piece.role != "pointer" and not mention.opposite:
            return [replace(mention, card=last[0].card, kind=last[0].kind)] if mention.count else []
    coming = mention.way == "add" or (order.instead and weak)
    swapped = [m for m in said if mention.opposite and m.way == mention.opposite.way]
    other_side = [token for m in swapped for token in m.tokens]
    return pointed_at(mention, other_side, deck, clause, going=True if going else False if coming else None)


def _of_one_cycle(mention: Mention, deck: Deck) -> list[str]:
    """The cards of "the three Thriving lands"."""
    names = [name for name in deck.cards if fold(name).split()[0] == mention.piece.tokens[0].text]
    return names if names[1:] and (mention.count == len(names) or "all" in mention.amounts) else []


def _ends_a_cycle(noun: Mention, order: Order, deck: Deck) -> bool:
    start = noun.piece.tokens[0].start
    return any(m.piece.tokens[-1].end + 1 == start and _of_one_cycle(m, deck) for m in order.mentions)


def _brought_along(mention: Mention, deck: Deck, clause: Clause) -> list[Mention]:
    """In "I found four Boros Charms. Cut Shock and run them", a card that the deck lacks is to come."""
    ordered = {token.names for token in clause.tokens}
    earlier = [t for t in clause.labelled(REMARK).tokens if t.start < mention.tokens[0].start]
    names = earlier_cards(
        [t for t in earlier if t.named("card") and t.names not in ordered], deck, clause, going=False
    )
    if mention.piece.role != "pointer" or len(names) != 1 or copies(names[0], deck, clause):
        return []
    if not (mention.way == "want" or mention.piece.phrase.get("many")):
        return []
    clause.confidence *= 1 if mention.way else GUESS
    return [replace(mention, card=names[0], way="add")]
