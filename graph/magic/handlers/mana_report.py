"""The odds of casting each spell on time, and what would raise them."""

from collections.abc import Iterator, Sequence

from graph.cabinet import ref_to
from graph.charts import Bars, Chart, Estimate, Estimates, Series
from graph.controls import Button
from graph.facts import Facts
from graph.magic.cabinet import DECKS
from graph.magic.league.limits import limits_on
from graph.magic.league.prices import deck_prices
from graph.magic.requests import AskAboutDeck, TweakDeck
from graph.magic.views.charts import INKS
from graph.naming import resolve
from graph.reply import Line, Reply, Section
from graph.turn import Turn
from knowledge.magic.catalogue import Catalogue
from knowledge.magic.dataset import DATASET
from rules.errors import Refusal
from rules.magic.cards.card import Card
from rules.magic.cards.colours import WORDS
from rules.magic.decks.deck import Deck
from rules.magic.decks.price import Prices
from rules.magic.editing.steps import Step
from rules.magic.mana import castability, land_count, simulate
from rules.magic.mana.exchange import LandExchange, does_more
from rules.magic.mana.lands import Entry, land_of
from rules.magic.mana.odds import HAND
from rules.magic.mana.simulation import Casting, Simulated
from rules.magic.mana.sources import land_sources
from rules.magic.mana.symbols import letters_of
from rules.wording import counted

CHARTED, HARDEST = 14, 5
NOTICEABLE = 0.03  # of games, lost to colours and tapped lands
LANDS_ADRIFT = 3.5  # tournament decks are often this far from Karsten's count


def report_mana(request: AskAboutDeck, turn: Turn) -> Reply:
    work, catalogue = DECKS.find(request, turn), turn.data(DATASET).catalogue
    deck, ref = work.body, ref_to(work)
    main = deck.main(catalogue)
    if sum(main.values()) < HAND:
        raise Refusal(f"{work.name} has too few cards to draw a hand from.")
    duel = deck.format != "commander"
    played = simulate(main, deck.leaders(catalogue), on_the_play=request.on_the_play, duel=duel)
    if not played.spells:
        raise Refusal(f"{work.name} has no spell that costs mana.")
    side = "on the play" if played.on_the_play else "drawing on the first turn"
    summary = (
        f"Its spells can be cast on time in {played.on_time:.0%} of games, {side}. "
        f"If colours and tapped lands never mattered, that would be {played.enough_mana:.0%}."
    )
    asked = _asked_about(request, played, catalogue)
    turned = AskAboutDeck(about="mana", ref=ref, on_the_play=not played.on_the_play)
    switch = Button(
        label="On the draw" if played.on_the_play else "On the play", request=turned, shows="here"
    )
    hand = Button(label="Sample hand", request=AskAboutDeck(about="hand", ref=ref), shows="private")
    advice = tuple(_advice(limits_on(deck, turn).bound(deck), catalogue, deck_prices(deck, turn)))
    fix = Button(
        label="Fix the mana", request=TweakDeck(ref=ref, steps=(Step(do="fix_mana"),)), style="primary"
    )
    sections = (
        Section(title="Lands", lines=tuple(_lands(deck, catalogue, played))),
        Section(title="Held back by colours or tapped lands", lines=tuple(_hardest(played))),
        Section(title="What would help", lines=advice),
    )
    return Reply(
        title=f"Mana of {work.name}",
        text="\n".join(filter(None, [asked, summary])),
        sections=tuple(section for section in sections if section.lines),
        charts=_charts(played),
        notes=(
            f"{played.games:,} simulated games, with mulligans and ramp but no card draw or opponent. "
            "On time is by the turn that matches the cost, and a cheaper way to cast a spell counts.",
        ),
        controls=(*[fix] * bool(advice), *[switch] * (not played.multiplayer), hand),
        facts=Facts(
            stats=tuple(
                {
                    "name": s.need.card.name,
                    "turn": s.need.turn,
                    "on_time": s.on_time,
                    "enough_mana": s.enough_mana,
                }
                for s in played.spells
            )
        ),
        subject=DECKS.subject(work),
    )


def _asked_about(request: AskAboutDeck, played: Simulated, catalogue: Catalogue) -> str:
    if not request.card:
        return ""
    name = resolve(catalogue.names, request.card, "card", lambda choice: request.but(card=choice))
    for spell in played.spells:
        if spell.need.card.name == name:
            return f"{name}: {spell.on_time:.0%} by turn {spell.need.turn}, if you have it in hand."
    return f"{name} isn't among the spells that this deck pays mana for."


def _lands(deck: Deck, catalogue: Catalogue, played: Simulated) -> Iterator[str | Line]:
    main = deck.main(catalogue)
    lands = {card: land for card in main if (land := land_of(card))}
    faces = sum(main[card] for card in lands if not card.is_land)
    tapped = sum(main[card] for card, land in lands.items() if land.entry is Entry.NEVER)
    also = f" and {counted(faces, 'spell')} with a land face" if faces else ""
    yield f"{counted(sum(deck.lands(catalogue).values()), 'land')}{also}; {tapped or 'none'} always tapped."
    wanted = "".join(letters_of(pip) for spell in played.spells for pip in spell.need.cost.pips)
    for letter, word in {**WORDS, "C": "colourless"}.items():
        if letter in wanted:
            yield Line(lead=word.title(), text=counted(sum(land_sources(main, letter).values()), "source"))
    yield f"{played.mulligan_rate:.0%} of first hands have under two lands or over five, and go back."


def _lost(spell: Casting) -> float:
    return spell.enough_mana - spell.on_time


def _hardest(played: Simulated) -> Iterator[Line]:
    for spell in sorted(played.spells, key=_lost, reverse=True)[:HARDEST]:
        if _lost(spell) >= NOTICEABLE:
            odds = f"{spell.on_time:.0%} on turn {spell.need.turn}, of a possible {spell.enough_mana:.0%}"
            yield Line(lead=spell.need.card.front_name, text=odds)


def _advice(deck: Deck, catalogue: Catalogue, prices: Prices) -> Iterator[str]:
    main, leaders, lands = deck.main(catalogue), deck.leaders(catalogue), deck.lands(catalogue)
    yield from castability(main, leaders).short
    usual, held = land_count(main, deck.rules), sum(lands.values())
    if deck.size == deck.rules.size and abs(held - usual) > LANDS_ADRIFT * deck.size / 60:
        yield f"A curve like this usually has about {usual:.0f} lands, and the deck has {held}."
    movable = [card for card in lands if card.name not in deck.locked and not does_more(card)]
    if movable:
        exchange = LandExchange(main, leaders, deck.rules, _lands_on_offer(deck, catalogue))
        if swap := exchange.best_swap(movable):
            out, into = swap
            price = f" ({prices.show(cost)})" if (cost := prices.of(into)) else ""
            yield f"The best single change is {into.front_name}{price} for one {out.front_name}."


def _lands_on_offer(deck: Deck, catalogue: Catalogue) -> Sequence[Card]:
    lands = (card for card in catalogue.legal_in(deck.format) if card.is_land and not card.game_changer)
    return [card for card in lands if not (deck.brief and deck.brief.shuns(card))]


def _charts(played: Simulated) -> tuple[Chart, ...]:
    """Of a long list, the spells that matter most: the commander, playsets, and those held back."""
    shown = sorted(played.spells, key=lambda spell: -spell.need.weight * (_lost(spell) + 0.05))[:CHARTED]
    rows = tuple(
        Estimate(
            label=f"T{s.need.turn} {s.need.card.front_name}",
            value=s.on_time,
            colour=INKS.get(s.need.card.colours or "C", INKS["gold"]),
        )
        for s in sorted(shown, key=lambda spell: (spell.need.turn, -spell.on_time))
    )
    drops = Bars(
        title="Every land drop made",
        labels=tuple(f"T{number}" for number in range(1, len(played.land_drops) + 1)),
        series=(Series(name="Land drops", values=played.land_drops),),
        percent=True,
    )
    return Estimates(title="Castable on time", rows=rows, percent=True), drops
