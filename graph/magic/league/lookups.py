"""A channel's daily questions: rulings, keywords, combos and a commander's top cards."""

from collections import defaultdict
from functools import partial

from graph.controls import Button
from graph.facts import Facts, Named, RuleFacts
from graph.magic.cabinet import DECKS
from graph.magic.handlers.bracket import combo_credit
from graph.magic.handlers.steps import any_card
from graph.magic.league.limits import limits_for
from graph.magic.league.prices import prices_at
from graph.magic.league.records import house_rules
from graph.magic.league.requests import LookUp
from graph.magic.requests import BuildDeck
from graph.naming import resolve
from graph.paging import page_of
from graph.reply import Line, Reply, Section
from graph.turn import Turn
from knowledge.magic.dataset import DATASET
from knowledge.magic.keywords import meaning_of
from knowledge.names import Names
from rules.errors import BadInput, Refusal
from rules.magic.cards.card import Card, CardTest
from rules.magic.cards.roles import job_of
from rules.magic.decks.commanders import can_command
from rules.magic.decks.deck import Deck
from rules.magic.decks.formats import FORMATS, FormatKey
from rules.magic.decks.legality import why_not_commander
from rules.magic.decks.terms import Terms
from rules.wording import clipped, counted, listed

NO_RULE_BOOK = (
    "I don't have the Comprehensive Rules, so I can't answer that. I can show a card's rulings, or what a "
    "keyword means: name one."
)
SOURCES = {"wotc": "Wizards", "scryfall": "Scryfall"}
RULINGS_A_PAGE, COMBOS_A_PAGE, COMBOS_WITH_STEPS = 6, 10, 3
PLAN = "For its plan"
SHELVES = {
    PLAN: (12, ()),
    "Ramp": (5, ("ramp",)),
    "Card draw": (5, ("draw", "cantrip")),
    "Removal": (5, ("removal", "disenchant", "counterspell", "bounce")),
    "Sweepers": (3, ("sweeper",)),
    "Protection": (3, ("protection",)),
}
"""For each heading of a commander's top cards, how many it shows and the jobs that go there."""


def rulings(request: LookUp, turn: Turn) -> Reply:
    data = turn.data(DATASET)
    if not (names := [card.name for card in _cards(request, turn)]):
        return Reply(text=NO_RULE_BOOK)
    found = [(name, ruling) for name in names for ruling in data.rulings.on(name)]
    page = page_of(found, request, RULINGS_A_PAGE)
    sections = [Section(title=name, lines=(data.catalogue[name].text or "No rules text.",)) for name in names]
    lines = tuple(
        Line(
            lead=f"{f'{name}, ' * (len(names) > 1)}{SOURCES.get(r.source, r.source)}, {r.day}:",
            text=r.comment,
        )
        for name, r in page.items
    )
    if found:
        text = f"{counted(len(found), 'ruling')}. They may not settle your question: a judge can."
    elif data.rulings.synced:
        text = "There are none, so all that I have is the rules text."
    else:
        text = "The last sync brought no rulings, so all that I have is the rules text."
    return Reply(
        title=clipped(f"Rulings on {listed(names)}", 200),
        text=text,
        sections=(*sections, *([Section(title="Rulings", lines=lines)] if lines else [])),
        notes=("From Scryfall.",),
        controls=page.buttons,
        facts=Facts(
            rules=tuple(
                RuleFacts(name=name, kind="ruling", text=r.comment, book=f"{r.source} {r.day}", page=None)
                for name, r in found
            )
        ),
        mentioned=tuple(names),
    )


def keyword(request: LookUp, turn: Turn) -> Reply:
    catalogue, sections, rules = turn.data(DATASET).catalogue, [], []
    if not request.names:
        return Reply(text=NO_RULE_BOOK)
    known = Names(catalogue.keywords)
    for typed in request.names:
        word = resolve(known, typed, "keyword", partial(_renamed, request, typed))
        meaning = meaning_of(word, catalogue.playable)
        cited = (
            f"From {meaning.card}'s reminder text."
            if meaning.explained
            else (f"No card spells out {word}, so I can't define it. That is how {meaning.card} uses it.")
        )
        sections.append(Section(title=word, lines=(meaning.text, cited)))
        rules.append(RuleFacts(name=word, kind="keyword", text=meaning.text, book=meaning.card, page=None))
    return Reply(sections=tuple(sections), facts=Facts(rules=tuple(rules)))


def combos(request: LookUp, turn: Turn) -> Reply:
    data, names = turn.data(DATASET), [card.name for card in _cards(request, turn)]
    lore, places = data.commander, data.catalogue.places
    if not lore.combos:
        raise Refusal("I have no list of combos until “theorycraft sync magic” brings one.")
    if names:
        where = f"with {listed(names)}"
        found = [combo for combo in lore.combos if all(name in combo.cards for name in names)]
        found.sort(key=lambda c: (len(c.cards), not c.wins, sum(places[name] for name in c.cards)))
    elif work := DECKS.current(turn):
        where, found = f"in {work.name}", lore.combos_among(work.body.copies, work.body.commanders)
    else:
        raise BadInput("Name a card, as in “what combos with Kiki-Jiki?”")
    if not found:
        text = f"I know no combo {where}. My list has only those of up to three named cards."
        return Reply(text=text, notes=(combo_credit(lore),), mentioned=tuple(names))
    has_steps = any(data.rulings.steps(combo.cards) for combo in found[:COMBOS_A_PAGE])
    page = page_of(found, request, COMBOS_WITH_STEPS if has_steps else COMBOS_A_PAGE)
    shown = [(combo, data.rulings.steps(combo.cards)) for combo in page.items]
    partners = [[name for name in combo.cards if name not in names] or names for combo in page.items]
    blocks = [
        (" + ".join(others), f"{combo.result} (bracket {combo.bracket} and up).", steps)
        for (combo, steps), others in zip(shown, partners, strict=True)
    ]
    return Reply(
        title=clipped(f"Combos {where}", 200),
        text=f"{counted(len(found), 'combo')}." + " My source gives no steps for these." * (not has_steps),
        sections=tuple(
            Section(title=lead, lines=(text, *(f"• {s}" for s in steps))) for lead, text, steps in blocks
        )
        if has_steps
        else (Section(lines=tuple(Line(lead=lead, text=f"· {text}") for lead, text, _ in blocks)),),
        notes=(combo_credit(lore),),
        controls=page.buttons,
        facts=Facts(
            stats=tuple(
                {"cards": [*combo.cards], "result": combo.result, "bracket": combo.bracket, "steps": [*steps]}
                for combo, steps in shown
            )
        ),
        mentioned=tuple(names),
        listed=tuple(others[0] for others in partners),
    )


def top_cards(request: LookUp, turn: Turn) -> Reply:
    house = house_rules(turn).format
    key: FormatKey = house if house and FORMATS[house].has_commander else "commander"
    limits, prices = limits_for(key, Terms(), turn), prices_at(turn)
    pool = limits.data.catalogue
    leaders = [
        pool[card.name] for card in _cards(request, turn, lambda card: can_command(card, FORMATS[key]))
    ]
    if not leaders and (work := DECKS.current(turn)):
        leaders = [*work.body.leaders(pool)]
    if not leaders:
        raise BadInput("Name a commander, as in “top cards for Meren”.")
    if why := next(filter(None, (why_not_commander(card, FORMATS[key]) for card in leaders)), None):
        raise Refusal(why)
    names = tuple(card.name for card in leaders)
    appraisal = limits.data.expert(key).appraise(limits.bound(Deck(format=key, commanders=names)))
    shelves: defaultdict[str, list[Card]] = defaultdict(list)
    for card in filter(limits.allowance.most, appraisal.candidates()):
        title = next((title for title, (_, jobs) in SHELVES.items() if job_of(card) in jobs), PLAN)
        if card not in leaders and len(shelves[title]) < SHELVES[title][0]:
            shelves[title].append(card)

    def line(card: Card, title: str) -> Line:
        about = [
            prices.show(price) if (price := prices.of(card)) else "",
            appraisal.reason(card) * (title == PLAN),
        ]
        return Line(lead=card.front_name, text=" · ".join(["", *filter(None, about)]).strip())

    shown = [(title, card) for title in SHELVES for card in shelves[title]]
    return Reply(
        title=f"Top cards for {listed(names)}",
        sections=tuple(
            Section(
                title=title, lines=tuple(line(card, title) for card in shelves[title]), narrow=title != PLAN
            )
            for title in SHELVES
            if shelves[title]
        ),
        notes=("Ranked by how each serves the commander's plan, and how much it is played.", *limits.notes),
        controls=(Button(label="Build it", request=BuildDeck(format=key, commanders=names)),),
        facts=Facts(
            cards=tuple(Named(name=card.name) for _, card in shown),
            stats=tuple({"name": card.name, "role": title} for title, card in shown),
        ),
        mentioned=names,
        listed=tuple(card.name for _, card in shown),
    )


def _cards(request: LookUp, turn: Turn, suits: CardTest = lambda card: True) -> list[Card]:
    data = turn.data(DATASET)
    names = (any_card(t, data, suits, partial(_renamed, request, t)) for t in request.names)
    return [data.catalogue[name] for name in dict.fromkeys(names)]


def _renamed(request: LookUp, typed: str, name: str) -> LookUp:
    return request.but(names=tuple(name if each == typed else each for each in request.names))
