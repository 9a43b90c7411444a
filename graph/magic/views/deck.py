"""The reply that shows a whole deck."""

from collections.abc import Iterator, Mapping

from graph.cabinet import ref_to
from graph.controls import Button, Control, Form, Input
from graph.facts import Copies, DeckFacts, Facts
from graph.magic.league.limits import format_here, judged
from graph.magic.league.prices import deck_prices, small_print
from graph.magic.requests import AskAboutDeck, TweakDeck
from graph.magic.views.charts import deck_charts
from graph.magic.views.sections import card_sections, score_sections
from graph.reply import Reply
from graph.requests import DEFAULT_THRESHOLD, Message, Subject
from graph.saved_work import SavedWork
from graph.turn import Turn
from knowledge.magic.dataset import DATASET
from knowledge.magic.deckfiles.writing import list_file
from knowledge.store.works import Work
from rules.magic.cards.card import Pool
from rules.magic.decks.allowance import pile_of
from rules.magic.decks.deck import Deck
from rules.magic.decks.price import Prices, deck_price
from rules.verdict import Verdict
from rules.wording import counted, listed


def show_deck(
    work: Work[Deck], turn: Turn, verdict: Verdict | None = None, threshold: float = DEFAULT_THRESHOLD
) -> Reply:
    deck, data = work.body, turn.data(DATASET)
    pool = data.catalogue
    verdict, prices = judged(deck, turn, verdict), deck_prices(deck, turn)
    return Reply(
        title=work.name,
        text=f"{_summary(deck, pool, prices)}\n{_standing(format_here(deck, turn), verdict, threshold)}",
        sections=(*card_sections(deck, pool), *score_sections(verdict)),
        problems=verdict.faults,
        notes=tuple(_small_print(deck, pool, prices)),
        charts=deck_charts({**deck.spells(pool), **dict.fromkeys(deck.leaders(pool), 1)}),
        files=(list_file(deck, work.name, pool, "arena"),),
        controls=deck_controls(work),
        facts=Facts(deck=deck_facts(deck, verdict, pool, threshold)),
        subject=Subject(game="magic", kind=work.kind.name, id=work.id),
    )


def deck_facts(deck: Deck, verdict: Verdict, pool: Pool, threshold: float = DEFAULT_THRESHOLD) -> DeckFacts:
    scores = {**verdict.scores, "overall": verdict.overall}
    return DeckFacts(
        format=deck.format,
        commanders=deck.commanders,
        cards=_copies(deck.cards),
        sideboard=_copies(deck.sideboard),
        legal=verdict.legal,
        price_usd=deck_price(deck, pool),
        passed=verdict.passes(threshold),
        scores={name: round(score, 4) for name, score in scores.items()},
    )


def deck_controls(work: Work[Deck]) -> tuple[Control, ...]:
    ref = ref_to(work)
    change = Input(
        field="text", label="What should change?", placeholder="swap Shock for Bolt, more removal", long=True
    )
    return (
        Form(
            label="Tweak",
            title="Tweak the deck",
            request=Message(within=TweakDeck(ref=ref)),
            inputs=(change,),
            style="primary",
        ),
        Button(label="Copy list", request=AskAboutDeck(about="export", ref=ref), shows="private"),
        Button(label="Sample hand", request=AskAboutDeck(about="hand", ref=ref), shows="private"),
        Button(label="Mana", request=AskAboutDeck(about="mana", ref=ref)),
        *(
            [Button(label="Undo", request=SavedWork(action="undo", kind=work.kind.name, ref=ref))]
            if work.undo_to
            else []
        ),
    )


def _copies(pile: Mapping[str, int]) -> tuple[Copies, ...]:
    return tuple(Copies(name=name, quantity=count) for name, count in pile.items())


def _summary(deck: Deck, pool: Pool, prices: Prices) -> str:
    aside, price = sum(deck.sideboard.values()), prices.total(deck, pool)
    size = counted(deck.size, "card") + (f" + {aside} sideboard" if aside else "")
    return " · ".join([deck.rules.name, size, *([] if price is None else [prices.show(price)])])


def _standing(where: str, verdict: Verdict, threshold: float) -> str:
    scored = f"scores {verdict.overall:.2f}"
    if not verdict.legal:
        return f"❌ Not legal in {where}. As it stands it {scored}."
    if verdict.passes(threshold):
        return f"✅ Legal, and {scored} (pass mark {threshold:.2f})."
    if verdict.overall >= threshold:
        return f"🔸 Legal, and {scored}, but one score is too low for it to pass."
    return f"🔸 Legal, but {scored} (pass mark {threshold:.2f})."


def _small_print(deck: Deck, pool: Pool, prices: Prices) -> Iterator[str]:
    if deck.locked:
        yield f"Locked: {listed(deck.locked, most=8)}."
    if prices.total(deck, pool) is not None:
        yield small_print(prices, pile_of(deck, pool))
