"""The step that each thing and each goal of an order comes to, with the deck's contents as evidence."""

from collections.abc import Iterator, Sequence
from typing import cast

from graph.language.clauses import Clause
from graph.magic.language.mentions import MOST_COPIES, Mention, copies
from graph.magic.language.phrases import CARDS, GUESS, UNLIKELY, card_of, colours_of, figure_of
from graph.magic.language.pieces import Piece
from rules.magic.cards.colours import in_order
from rules.magic.cards.filter import EVERYTHING, LANDS, SPELLS
from rules.magic.cards.syntax import FORMAT_NAMES
from rules.magic.decks.deck import Deck
from rules.magic.editing.steps import Action, Board, Step

A_LAND_COUNT = 12  # from here, a number of lands is the total
OTHER: dict[Board, Board] = {"main": "side", "side": "main"}


def steps_of(mentions: Sequence[Mention], deck: Deck, clause: Clause) -> list[Step]:
    for mention in mentions:
        _check_direction(mention, mentions, deck, clause)
    pairs = _plausible(
        [(m, step) for m in mentions for step in _steps(m, mentions, deck, clause)], deck, clause
    )
    for mention, step in pairs:
        clause.claim(token for token in mention.tokens if token not in mention.piece.unread)
        clause.confidence *= GUESS if mention.piece.unread and step.kind else 1
    steps = [step for _, step in pairs]
    cuts, adds = ([step for step in steps if step.do == do] for do in ("cut", "add"))
    if any(m.piece.value == "cheaper" for m in mentions):
        clause.claim(token for m in mentions if m.piece.value == "cheaper" for token in m.tokens)
        cheaper = [Step(do="cheaper", card=cut.card, kind=cut.kind) for cut in cuts] or [Step(do="cheaper")]
        return [*cheaper, *(step for step in steps if step not in cuts)]
    for mention, step in pairs:
        others = [other for m, other in pairs if mention.opposite and m.piece is mention.opposite.piece]
        alone = sum(m.opposite is mention.opposite for m in mentions) == 1
        if others and alone and not (mention.opposite and mention.opposite.inherited):
            add, cut = sorted([step, others[0]], key=lambda each: each.do != "add")
            if (add.do, cut.do) == ("add", "cut"):
                steps = [_swap(cut, add) if each is cut else each for each in steps if each is not add]
    benched = cuts and all(_is_benched(cut, deck, clause) for cut in cuts)
    is_even = sum(add.count or 0 for add in adds) == sum(cut.count or -1 for cut in cuts)
    replaces = benched and (
        is_even or any(m.opposite for m in mentions) or any(t.text == "instead" for t in clause.tokens)
    )
    return [step.but(board=step.board or "side") if replaces and step in adds else step for step in steps]


def _plausible(pairs: list[tuple[Mention, Step]], deck: Deck, clause: Clause) -> list[tuple[Mention, Step]]:
    """Beside a named card, a kind that no verb reaches is only talk, and what can't be done was misread."""
    is_named = any(step.card and mention.way for mention, step in pairs)
    kept = [
        (mention, _possible(step, deck, clause) if pairs[1:] or not mention.way else step)
        for mention, step in pairs
        if not (is_named and (_is_stray(mention, step) or _cuts_nothing(step, deck, clause)))
    ]
    clause.confidence *= 1 if kept == pairs and not any(_is_stray(*pair) for pair in kept) else GUESS
    return kept


def _possible(step: Step, deck: Deck, clause: Clause) -> Step:
    """A card that the deck lacks can only come, and one that it is full of can only go."""
    card, held = card_of(step.card, clause), copies(step.card, deck, clause)
    if card and deck.cards and step.do == "cut" and not held:
        return step.but(do="add")
    is_full = card and not card.is_basic and held >= deck.rules.copies and not step.board
    return step.but(do="cut") if step.do == "add" and is_full else step


def _cuts_nothing(step: Step, deck: Deck, clause: Clause) -> bool:
    pile = deck.sideboard if step.board == "side" else deck.copies
    cards = filter(None, (card_of(name, clause) for name in pile))
    return bool(deck.cards and step.do == "cut" and step.kind and not step.kind.among(cards))


def _is_stray(mention: Mention, step: Step) -> bool:
    is_ordered = mention.way not in ("", "want") and not (mention.inherited and step.kind == SPELLS)
    is_measured = mention.amounts - {"article"} or (mention.count and mention.piece.role == "kind")
    return bool(step.kind) and not (
        is_ordered or (is_measured and "article" not in mention.amounts) or mention.way == "want"
    )


def _swap(cut: Step, add: Step) -> Step:
    """In "swap the Guides for another creature", as many come as go."""
    count = None if add.kind and add.count == 1 and cut.count is None else add.count
    return cut.but(
        do="swap", new_card=add.card, new_kind=add.kind, new_count=count, board=cut.board or add.board
    )


def _is_benched(step: Step, deck: Deck, clause: Clause) -> bool:
    return step.board == "side" or copies(step.card, deck, clause, "side") > 0 == copies(
        step.card, deck, clause, "main"
    )


def _check_direction(mention: Mention, mentions: Sequence[Mention], deck: Deck, clause: Clause) -> None:
    """ "Swap Bolt for Shock" is said both ways round, and only one of them can be done."""
    other = next((m for m in mentions if mention.opposite and m.piece is mention.opposite.piece), None)
    if other and mention.card and other.card:
        going, coming = (mention, other) if mention.way == "cut" else (other, mention)
        if not copies(going.card, deck, clause) and copies(coming.card, deck, clause):
            going.way, coming.way = "add", "cut"
    if other and mention.way == "cut" and not (mention.card or other.kind) and mention.count is None:
        clause.confidence *= GUESS  # "add Opt for card draw" may only give the reason


def _steps(mention: Mention, mentions: Sequence[Mention], deck: Deck, clause: Clause) -> Iterator[Step]:
    step = Step(do="add", card=mention.card, kind=mention.kind, count=mention.count, board=mention.board)
    hues = [found.tokens for found in Clause(clause.setting, mention.piece.tokens).peek("colors")]
    if (
        hues
        and mention.amounts <= {"all"}
        and not mention.count
        and all(t in hues[0] or t.text == "cards" for t in mention.piece.tokens)
    ):
        colours = colours_of(Clause(clause.setting, hues[0]).peek("colors")[0])
        acts: dict[str, Action] = {
            "cut": "drop_colour",
            "swap": "drop_colour",
            "put": "splash",
            "add": "splash",
        }
        clause.confidence *= 1 if mention.way or len(hues[0]) > 1 else GUESS
        if mention.way not in ("keep", "except", "refuse", "said"):
            yield Step(do=acts.get(mention.way, "recolour"), colours=colours)
        return
    way = _way(mention, deck, clause)
    step = step.but(board=mention.board)
    if way == "refuse":
        clause.claim(mention.tokens)
    elif mention.piece.value == "dearest" and way == "cut":
        cards = filter(None, (card_of(name, clause) for name in deck.cards))
        dearest = sorted(cards, key=lambda card: -(card.price or 0))[
            : mention.piece.phrase.count or mention.count or 1
        ]
        yield from (Step(do="cut", card=card.name) for card in dearest)
    elif not (mention.card or mention.kind):
        counted = (mention.count or mention.piece.phrase.count or 0) > 1 and way == "cut"
        clause.claim(mention.tokens if mention.piece.role == "vague" else ())
        yield from _vague(mention, way, len(mentions) == 1 or (counted and not mention.opposite), deck)
    elif way in ("keep", "lock", "unlock"):
        clause.claim(mention.tokens)
        if mention.way != "except" or mention.kind or copies(mention.card, deck, clause):
            yield Step(do=cast(Action, way), card=mention.card, kind=mention.kind)
    elif way == "move":
        yield step.but(do="move", board=mention.board or (OTHER[mention.leaves] if mention.leaves else None))
    elif way == "cut":
        half = (
            copies(mention.card, deck, clause) // 2
            if "half" in mention.amounts or mention.tokens[-1].text == "halve"
            else None
        )
        some = mention.way == "trim" or not mention.amounts.isdisjoint({"some", "less", "half"})
        count, board = mention.count or half or None, mention.leaves or mention.board
        yield step.but(do="cut", count=count, some=some and count is None, board=board)
    elif way == "set":
        yield step.but(do="set", count=deck.rules.copies if mention.way == "max" else mention.count)
    elif way == "add":
        yield step.but(some=mention.count is None and bool(mention.card) and "some" in mention.amounts)


def _vague(mention: Mention, way: str, alone: bool, deck: Deck) -> Iterator[Step]:
    """ "Cut the worst card". Beside another step, what goes or comes is left to the bot anyway."""
    count = mention.piece.phrase.count if mention.piece.role == "vague" else None
    count = count or mention.count or (1 if mention.piece.tokens[-1].text in ("card", "one") else None)
    if mention.piece.role == "board":
        cuts = [Step(do="cut", kind=EVERYTHING, board="side")] * (mention.board == "side")
        held = deck.sideboard if mention.board == "side" else ()
        yield from cuts if way == "cut" else (Step(do="keep", card=name) for name in held)
    elif way == "unlock":
        yield Step(do="unlock")
    elif (
        way in ("cut", "add")
        and alone
        and (count or mention.amounts - {"all"} or mention.piece.value == "weakest")
    ):
        yield Step(do=cast(Action, way), kind=SPELLS, count=count, some=not count, board=mention.board)


def _way(mention: Mention, deck: Deck, clause: Clause) -> str:
    """One of add, cut, set, move, keep, lock and unlock, or nothing."""
    verb, amounts, count = mention.way, mention.amounts, mention.count
    held = copies(mention.card, deck, clause)
    if mention.inherited and (verb in ("cut", "trim", "keep") and mention.card and not held and count):
        verb = ""
    if mention.inherited and verb == "cut" and amounts == {"total"} and count is None:
        return "keep"  # "cut the big ones, only not Zacama"
    if verb in ("lock", "unlock", "said", "refuse"):
        return verb
    if verb == "keep" and mention.card and count and not held:
        return "add"  # "keep two Opt in their place"
    if verb in ("keep", "except"):
        fewer = count is not None and "all" not in amounts and (count < held or "total" in amounts)
        return "set" if fewer and verb == "keep" and "article" not in amounts else "keep"
    if verb == "bench":
        mention.board = "side"
    if verb == "max" or (
        count is not None and not amounts.isdisjoint({"total", "all_but"}) and not mention.opposite
    ):
        return "set"
    if "less" in amounts or (
        verb in ("cut", "trim", "swap") and not (mention.inherited and "more" in amounts)
    ):
        is_sent = mention.leaves or any(token.text in ("to", "into") for token in mention.tokens)
        return "move" if verb == "cut" and is_sent and mention.board else "cut"
    if _moves(mention, verb, deck, clause):
        return "move"
    if verb in ("add", "raise", "put", "become") or "more" in amounts:
        return "set" if verb == "become" and mention.points else "add"
    if count is None or "article" in amounts:
        clause.confidence *= 1 if verb == "want" or mention.board or amounts - {"all"} else UNLIKELY
        return "add" if verb or mention.card or mention.board or amounts else ""
    clause.confidence *= GUESS if mention.piece.role == "amount" and count == 1 else 1  # "the missing one"
    return "add" if mention.is_instead and count <= held else _by_number(mention, count, verb, held, clause)


def _by_number(mention: Mention, count: int, verb: str, held: int, clause: Clause) -> str:
    """Whether "three Opt", with no word on it, is three more or three in all."""
    if mention.kind and not verb and mention.kind != LANDS:
        clause.confidence *= GUESS
        return "add"
    if mention.kind:
        return "set" if verb != "want" or (mention.kind == LANDS and count >= A_LAND_COUNT) else "add"
    card = card_of(mention.card, clause)
    return "add" if card and card.is_basic and count <= MOST_COPIES < held / 2 else "set"


def _moves(mention: Mention, verb: str, deck: Deck, clause: Clause) -> bool:
    """ "Opt to the side" moves the deck's copies, and "2 Opt in the side" adds two if there are any left."""
    if verb in ("move", "bench") or mention.leaves:
        return True
    if not mention.board or not mention.card or "more" in mention.amounts:
        return False
    there, held = copies(mention.card, deck, clause, OTHER[mention.board]), copies(mention.card, deck, clause)
    if mention.count is None:
        return there > 0 and (
            all(token.text != "add" for token in mention.tokens) or held >= deck.rules.copies
        )
    return there >= mention.count and ("all" in mention.amounts or held + mention.count > deck.rules.copies)


def goal_steps(goals: Sequence[Piece], deck: Deck, clause: Clause) -> Iterator[Step]:
    for goal in goals:
        phrase, budget, bracket = goal.phrase, goal.phrase.get("budget"), goal.phrase.get("bracket")
        key = FORMAT_NAMES.get(phrase.value_of("format"))
        names = (
            clause.antecedents(*CARDS, before=goal.tokens[-1]) if phrase.get("who") else phrase.names(*CARDS)
        )
        if bracket and not 1 <= (bracket.count or 0) <= 5:
            continue
        clause.claim(goal.tokens)
        if goal.value not in ("limit", "quality") and not (
            key == deck.format and phrase.tokens[0].text == "for"
        ):
            yield Step(
                do=cast(Action, goal.value),
                card=next(iter(names), ""),
                colours=in_order(colours_of(phrase)),
                budget=figure_of(budget) if budget else None,
                bracket=bracket.count if bracket else None,
                format=key,
            )
