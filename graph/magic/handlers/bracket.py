"""A deck's bracket, and the cards that put it there."""

from pydantic import JsonValue

from graph.facts import Facts
from graph.magic.cabinet import DECKS
from graph.magic.requests import AskAboutDeck
from graph.reply import Line, Reply, Section
from graph.turn import Turn
from knowledge.magic.dataset import DATASET, MagicData
from rules.errors import Refusal
from rules.magic.building.commander import CommanderExpert, Lore
from rules.magic.building.commander.library import Library
from rules.magic.building.commander.power import Power, power_of
from rules.magic.decks.brackets import BRACKETS, Estimate, cuts_to_reach
from rules.magic.decks.deck import Deck
from rules.magic.decks.formats import FORMATS, FormatKey
from rules.wording import counted, listed

MOST_REASONS = 12


def show_bracket(request: AskAboutDeck, turn: Turn) -> Reply:
    work, data = DECKS.find(request, turn), turn.data(DATASET)
    deck = work.body
    if not deck.rules.has_commander:
        raise Refusal(
            f"Brackets are for decks with a commander, and {work.name} is a {deck.rules.name} deck."
        )
    library = library_of(data, deck.format)
    power = power_of(library, deck)
    estimate = power.estimate
    cuts = (
        cuts_to_reach(power.cards, library.lore, estimate.bracket - 1, work.body.commanders)
        if estimate.bracket > 2
        else []
    )
    stuck = any(card.name in deck.commanders for card in cuts)
    lower = f"Cut {listed((card.front_name for card in cuts), most=15)}."
    return Reply(
        title=f"{work.name}: bracket {bracket_label(power)}",
        text=_summary(power),
        sections=(
            _reasons(estimate),
            *(
                [Section(title=f"For bracket {estimate.bracket - 1}", lines=(lower,))]
                if cuts and not stuck
                else []
            ),
        ),
        problems=unknown_cards(work.name, deck, data),
        notes=(
            "A list shows only its lowest bracket: tell the table how it plays.",
            combo_credit(library.lore),
        ),
        facts=Facts(stats=(power_facts(work.name, power),)),
        subject=DECKS.subject(work),
        mentioned=tuple(card.name for card in cuts if not stuck),
    )


def library_of(data: MagicData, key: FormatKey) -> Library:
    expert = data.expert(key)
    if not isinstance(expert, CommanderExpert):
        led = listed(rules.name for rules in FORMATS.values() if rules.has_commander)
        raise Refusal(f"Only {led} have commanders.")
    return expert.library


def bracket_label(power: Power) -> str:
    """A list can't tell 1 from 2, nor 4 from 5."""
    if power.estimate.bracket == 1:
        return "1 or 2"
    return "4 or 5" if power.competitive else str(power.estimate.bracket)


def combo_credit(lore: Lore) -> str:
    if lore.combos:
        return "Combos are from Commander Spellbook (commanderspellbook.com)."
    return "No list of combos is synced, so none was looked for."


def unknown_cards(name: str, deck: Deck, data: MagicData) -> tuple[str, ...]:
    unknown = [card for card in deck.copies if card not in data.catalogue]
    return (f"I don't know {listed(unknown, most=5)} in {name}, so I left that out.",) if unknown else ()


def power_facts(name: str, power: Power) -> dict[str, JsonValue]:
    estimate = power.estimate
    return {
        "name": name,
        "bracket": estimate.bracket,
        "power": power.level,
        "game_changers": list(estimate.game_changers),
        "combos": [list(combo.cards) for combo in estimate.combos],
        "mass_land_denial": list(estimate.land_denial),
        "extra_turns": list(estimate.extra_turns),
    }


def _summary(power: Power) -> str:
    bracket = power.estimate.bracket
    opening = f"Its lowest possible bracket is {bracket} ({BRACKETS[bracket].name})."
    if power.competitive:
        opening += " Its spells are those of cEDH lists, which is bracket 5."
    elif bracket == 1:
        opening += " Unless it puts its theme before winning, call it 2 (Core)."
    return (
        f"{opening} Power {power.level:.1f} of 10, where precons are 2 to 5 and cEDH lists about 9. "
        f"It has {counted(power.tutors, 'tutor')} and {counted(power.fast_mana, 'piece')} of fast mana."
    )


def _reasons(estimate: Estimate) -> Section:
    lines: list[str | Line] = [
        Line(lead=f"Bracket {reason.bracket} and up:", text=reason.text)
        for reason in estimate.reasons[:MOST_REASONS]
    ]
    if more := len(estimate.reasons[MOST_REASONS:]):
        lines.append(f"And {more} more.")
    absent = {
        "Game Changers": estimate.game_changers,
        "known combos": estimate.combos,
        "mass land denial": estimate.land_denial,
        "extra turns": estimate.extra_turns,
    }
    if none := [kind for kind, found in absent.items() if not found]:
        lines.append(f"No {listed(none, 'or')}.")
    return Section(title="What counts", lines=tuple(lines))
