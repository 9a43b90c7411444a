"""Commanders for a theme, a tribe, colours or cards."""

from graph.controls import Button
from graph.facts import Facts, Named
from graph.magic.handlers.bracket import library_of
from graph.magic.handlers.planning import plan_deck
from graph.magic.league.prices import prices_at
from graph.magic.requests import BuildDeck, SuggestCommanders
from graph.reply import Line, Reply, Section
from graph.turn import Turn
from knowledge.magic.dataset import DATASET
from rules.errors import Refusal
from rules.magic.building.brief import Brief
from rules.magic.building.commander.choosing import Leaders, suggestions
from rules.magic.building.commander.describing import pitch, short_name
from rules.magic.building.commander.library import Library
from rules.magic.cards.colours import NAMES
from rules.magic.cards.themes import theme_of
from rules.magic.decks.commanders import identity_of
from rules.magic.decks.price import Prices
from rules.wording import clipped, listed

SHOWN = 10
BUTTONS = 5


def suggest_commanders(request: SuggestCommanders, turn: Turn) -> Reply:
    data = turn.data(DATASET)
    library = library_of(data, request.format or "commander")
    wishes = BuildDeck(
        format=library.rules.key,
        include=dict.fromkeys(request.include),
        **request.model_dump(include={"theme", "colours", "not_colours", "budget", "bracket"}),
    )
    plan = plan_deck(wishes, data)
    found = suggestions(library, plan.brief, SHOWN)
    if not found:
        raise Refusal(f"I know no {library.rules.name} commander for {_subject(plan.brief)}.")
    names = tuple(leaders[0].name for leaders in found)
    unled = wishes.but(colours=None)
    return Reply(
        title=clipped(f"Commanders for {_subject(plan.brief)}", 120),
        sections=(
            Section(
                lines=tuple(
                    _line(library, plan.brief, place, leaders, prices_at(turn))
                    for place, leaders in enumerate(found, 1)
                )
            ),
        ),
        problems=plan.unmet,
        notes=(
            *plan.notes,
            "Ranked by how each serves the plan, the cards its colours allow, and how much it is played.",
        ),
        controls=tuple(
            Button(
                label=clipped(f"Build {short_name(leaders[0])}", 40),
                request=unled.but(commanders=tuple(card.name for card in leaders)),
            )
            for leaders in found[:BUTTONS]
        ),
        facts=Facts(cards=tuple(Named(name=name) for name in names)),
        mentioned=names[:1],
        listed=names,
    )


def _subject(brief: Brief) -> str:
    words = [NAMES[brief.colours]] if brief.colours is not None else []
    words += [theme_of(key).label for key in (brief.tribe, brief.theme) if key]
    subject = " ".join(filter(None, [*words, brief.strategy]))
    return " with ".join(filter(None, [subject, listed(brief.include, most=3)])) or "any deck"


def _line(library: Library, brief: Brief, place: int, leaders: Leaders, prices: Prices) -> Line:
    price = sum(map(prices.each, leaders))
    about = [
        NAMES[identity_of(leaders)],
        *([prices.show(price)] if price else []),
        pitch(library, leaders, brief),
    ]
    return Line(
        lead=f"{place}. {' and '.join(card.front_name for card in leaders)}", text=f"· {' · '.join(about)}"
    )
