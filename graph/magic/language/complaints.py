"""Orders that lean on a complaint: “Opt is weak. Play Consider instead”, “It's too slow. Fix it”."""

from dataclasses import replace

from graph.language.clauses import Clause
from graph.language.examples import REMARK
from graph.magic.language.directions import Order
from graph.magic.language.mentions import card_named, copies, earlier_cards
from graph.magic.language.phrases import CARDS, GUESS
from graph.magic.language.pieces import kind_in, pieces
from graph.magic.language.steps import goal_steps
from rules.magic.cards.filter import SPELLS
from rules.magic.decks.deck import Deck
from rules.magic.editing.steps import Step


def with_remarks(steps: list[Step], order: Order, deck: Deck, clause: Clause) -> list[Step]:
    steps = [_as_counted(step, deck, clause) for step in _completed(steps, order, deck, clause)]
    return _on_its_board(
        [*_missed(steps, deck, clause), *steps, *_acquired(steps, deck, clause)], deck, clause
    )


def _on_its_board(steps: list[Step], deck: Deck, clause: Clause) -> list[Step]:
    """After "my sideboard is empty", cards that are added to no board are likely to be for that one."""
    if (
        steps[1:]
        and steps[0].board == "side"
        and not steps[-1].board
        and {s.do for s in steps} <= {"add", "set"}
    ):
        clause.confidence *= GUESS  # "2 Opt in the side, and also 2 Duress"
        return [step.but(board=step.board or "side") for step in steps]
    elsewhere = Clause(clause.setting, [t for t in clause.setting.tokens if t not in clause.tokens])
    is_spoken_of = elsewhere.peek("side") and not elsewhere.peek("main")
    if not (is_spoken_of and all(step.card and not step.board and step.do != "keep" for step in steps)):
        return steps
    is_started = elsewhere.peek("no_side") and not deck.sideboard and all(s.do != "cut" for s in steps)
    clause.confidence *= GUESS if steps and not is_started else 1
    return [step.but(board="side") for step in steps]


def _acquired(steps: list[Step], deck: Deck, clause: Clause) -> list[Step]:
    """After "I found a Swords to Plowshares", a cut alone is likely to make room for it."""
    new = [name for name in _remarked_on(steps, deck, clause, going=False) if not copies(name, deck, clause)]
    if not (new and {"cut"} <= {step.do for step in steps} <= {"cut", "keep"}):
        return []
    clause.confidence *= GUESS
    return [Step(do="add", card=new[-1])]


def _missed(steps: list[Step], deck: Deck, clause: Clause) -> list[Step]:
    """After "I lent my Opts out", cards that only come in are likely to fill that hole."""
    remarks = clause.labelled(REMARK)
    held = {n: copies(n, deck, clause, "main") for n in _remarked_on(steps, deck, clause, going=True)}
    held = {name: count for name, count in held.items() if count}
    if not (held and steps and all(s.card and s.do in ("add", "set") and s.board != "side" for s in steps)):
        return []
    coming = sum((s.count or 1) - (s.do == "set") * copies(s.card, deck, clause, "main") for s in steps)
    is_lost, is_even = bool(remarks.peek("gone")), coming == sum(held.values())
    if coming <= 0 or not (is_lost or (is_even and coming > 1)):
        return []
    clause.confidence *= 1 if is_lost and is_even else GUESS
    return [Step(do="cut", card=name) for name in held]


def _remarked_on(steps: list[Step], deck: Deck, clause: Clause, *, going: bool) -> list[str]:
    """The cards that a remark names and no step does."""
    tokens = [token for token in clause.labelled(REMARK).tokens if token.named("card")]
    trial = replace(clause)  # a doubt about a name counts only if the name is used
    named = dict.fromkeys(card_named(token, deck, trial, going=going) for token in tokens)
    return [name for name in named if all(name not in (step.card, step.new_card) for step in steps)]


def _as_counted(step: Step, deck: Deck, clause: Clause) -> Step:
    """After "I only own two Opt", the others go. After any other count, how many go is a guess."""
    named = {card_named(t, deck, clause, going=True) for t in clause.tokens if t.named(*CARDS)}
    if step.do not in ("cut", "swap") or step.count or step.card in named:
        return step
    held = copies(step.card, deck, clause)
    for said in Clause(clause.setting, clause.labelled(REMARK).tokens).peek("copies_said"):
        count = next((int(found.value or found.count or 0) for found in said.all("count")), 0)
        if 0 < count < held and card_named(said.tokens[-1], deck, clause, going=True) == step.card:
            is_sure = said.get("owned") and Clause(clause.setting, clause.tokens).peek("the_rest")
            clause.confidence *= 1 if is_sure else GUESS
            return step.but(count=held - count if said.get("owned") else count)
    return step


def _completed(steps: list[Step], order: Order, deck: Deck, clause: Clause) -> list[Step]:
    remarks = clause.labelled(REMARK)
    if all(step.do == "keep" for step in steps) and Clause(clause.setting, clause.tokens).peek("mend"):
        clause.find("mend")
        goals = [piece for piece in pieces(remarks, "piece") if piece.role == "goal"]
        return [*goal_steps(goals, deck, remarks), *steps] if goals else []
    if [(step.do, step.kind) for step in steps] == [("add", SPELLS)] and (lacking := kind_in(remarks, deck)):
        clause.confidence *= GUESS  # "It's short of removal. Add two cards"
        return [steps[0].but(kind=lacking)]
    blamed = [
        name for name in earlier_cards(remarks.tokens, deck, clause, going=True) if copies(name, deck, clause)
    ]
    if not steps and blamed and clause.find("refill"):  # "…so fill the slots with whatever works"
        clause.confidence *= GUESS
        return [Step(do="cut", card=blamed[0])]
    if steps == [Step(do="cheaper")] and any(mention.piece.value == "cheaper" for mention in order.mentions):
        return [Step(do="cheaper", card=name) for name in blamed[:1]] or steps
    is_vague = steps == [Step(do="cut", kind=SPELLS, count=1)] and bool(blamed)  # "drop it for another card"
    if is_vague or (order.instead and not steps and order.mentions):  # "something else in those slots"
        clause.confidence *= GUESS if is_vague else 1
        return [Step(do="cut", card=name) for name in blamed[:1]]
    is_another = bool(blamed) and all(step.card and step.card not in blamed for step in steps)
    if order.instead or (is_another and any(token.text in ("use", "try", "make") for token in clause.tokens)):
        return _in_place_of(blamed or [*clause.turn.memory.mentioned], steps, deck, clause)
    return steps


def _in_place_of(names: list[str], steps: list[Step], deck: Deck, clause: Clause) -> list[Step]:
    adds = [step for step in steps if step.do in ("add", "set")]
    fewer = any(step.do == "set" and (step.count or 0) < copies(step.card, deck, clause) for step in steps)
    if not adds or fewer or any(step.do in ("cut", "swap", "move") for step in steps):
        return steps
    new = adds[0]
    held = [name for name in names if copies(name, deck, clause) and name != new.card]
    clause.confidence *= 1 if len(held) == len(adds) == 1 else GUESS
    if held and adds[1:]:
        return [Step(do="cut", card=held[0]), *steps]
    swap = Step(do="swap", new_card=new.card, new_kind=new.kind, new_count=new.count, board=new.board)
    return [swap.but(card=held[0]) if held and step is new else step for step in steps]
