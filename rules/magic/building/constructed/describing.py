"""A built deck in words: its name, its plan, and the wishes that it falls short of."""

from collections import Counter
from collections.abc import Iterator
from datetime import timedelta
from heapq import nlargest

from rules.magic.building.brief import Brief
from rules.magic.building.constructed.blueprint import Blueprint
from rules.magic.building.constructed.fit import Fit
from rules.magic.building.constructed.wishes import Wishes, castable
from rules.magic.cards.card import Card, Pile
from rules.magic.cards.colours import WORDS
from rules.magic.cards.roles import job_of
from rules.magic.cards.themes import BY_CHANCE, LAND_THEMES
from rules.magic.decks.formats import FORMATS, Archetype
from rules.magic.decks.support import clash_in_words, lack_in_words
from rules.magic.metagame.naming import colour_name, colours_of
from rules.magic.metagame.neighbours import Neighbours
from rules.magic.metagame.signatures import signature_of
from rules.magic.metagame.standings import FEWEST_MATCHES, matchups, standings
from rules.magic.metagame.style import EVIDENCE, style_of
from rules.wording import counted, listed

PLANS: dict[Archetype, str] = {
    "aggro": "attacks early with cheap threats and clears the way for them",
    "tempo": "lands a cheap threat, then keeps the opponent off balance until it has won",
    "midrange": "trades one for one, then takes over with cards that are each worth more than one",
    "control": "answers everything, pulls ahead on cards and wins late",
    "combo": "finds its key cards and wins by putting them together",
    "ramp": "gets ahead on mana and casts its big threats early",
}
JOBS = {
    "threat": ("threat",),
    "removal": ("removal spell",),
    "sweeper": ("sweeper",),
    "counterspell": ("counterspell",),
    "discard": ("discard spell",),
    "ramp": ("ramp card",),
    "draw": ("source of cards", "sources of cards"),
}
SHOWS_THEME, UNMET = 0.3, 0.45
STILL_THAT_DECK = 0.6
FEWEST_LEADS = 3  # copies of the cards that a search found for the strategy
ON_THEME, ENOUGH = 0.6, 8


def name_of(wishes: Wishes, blueprint: Blueprint, fit: Fit) -> str:
    like = blueprint.shell.archetype if blueprint.shell else None
    paid = {card: n for card, n in fit.main.items() if not fit.cheats_in(card)}
    colours = colour_name(colours_of(paid) if wishes.colours is None else blueprint.colours)
    if like and kept_share(blueprint, fit.spells) >= STILL_THAT_DECK:
        plain = like.name == f"{colour_name(like.colours)} {like.style.title()}"
        namesake = fit.library.pool[like.key_cards[0]] in fit.spells
        thread = fit.support.thread
        if plain and wishes.spells and thread and thread.strength == 1 and thread.theme.key not in BY_CHANCE:
            return f"{colours} {thread.theme.label}"
        if not blueprint.theme if plain else namesake:
            return like.name.replace(colour_name(like.colours), colours)
    if blueprint.theme:
        return f"{colours} {blueprint.theme.label}"
    recent = blueprint.shell and blueprint.shell.field is fit.library.field
    if recent and (signature := signature_of(fit.main)):
        return signature.names[0].replace("*", colours)
    stars = [card for card in wishes.include if card.needs or card.rewards or job_of(card) in ("threat", "")]
    if stars and not wishes.brief.archetype:
        return f"{colours} {stars[0].front_name.partition(',')[0]}"
    return f"{colours} {(blueprint.style if fit.plays_as(blueprint.style) else style_of(fit.spells)).title()}"


def kept_share(blueprint: Blueprint, spells: Pile) -> float:
    """How much of the deck's spells its shell plays."""
    slots = blueprint.shell.slots if blueprint.shell else {}
    played = sum(share > 0.1 for card, copies in spells.items() for share in slots.get(card, [])[:copies])
    return played / max(sum(spells.values()), 1)


def plan_of(wishes: Wishes, blueprint: Blueprint, fit: Fit) -> str:
    theme, shell = blueprint.theme, blueprint.shell
    like = shell.archetype if shell else None

    def importance(card: Card) -> tuple[bool, bool, float]:
        """An answer that any deck of its colours plays is the key to none."""
        needed = any(need.is_met_by(card) for need in wishes.needs) or bool(theme and theme.rewards(card))
        return needed, job_of(card) in ("threat", ""), fit.value(card) * min(fit.spells[card], 3)

    keys = (
        [fit.library.pool[name] for name in like.key_cards] if like else nlargest(3, fit.spells, importance)
    )
    stars = [card.front_name for card in dict.fromkeys([*wishes.include, *keys]) if card in fit.main][:3]
    held = Counter(job_of(card) for card in Counter(fit.spells).elements())
    jobs = listed(counted(held[job], *nouns) for job, nouns in JOBS.items() if held[job] >= 2)
    sentences = [f"Its key cards are {listed(stars)}.", *[f"It plays {jobs}."] * bool(jobs)]
    if theme and (theme.key in LAND_THEMES or fit.support.thread_of(theme).strength >= SHOWS_THEME):
        sentences.insert(0, f"It {theme.plan}.")
    elif (like or wishes.brief.archetype or not wishes.include) and fit.plays_as(blueprint.style):
        sentences.insert(0, f"It {PLANS[blueprint.style]}.")
    if shell:
        sentences += _evidence(wishes, shell)
    elif theme and theme.payoff:
        thread = fit.support.thread_of(theme)
        enablers = f"{thread.enablers} {theme.label}" if theme.tribe else counted(thread.enablers, "enabler")
        sentences.append(f"It is a brew, with {enablers} and {counted(thread.payoffs, 'payoff')}.")
    elif fit.library.field:
        sentences.append("No tournament deck fits the request, so it is built from the cards' own records.")
    return " ".join(sentences)


def _evidence(wishes: Wishes, shell: Neighbours) -> Iterator[str]:
    field, like = shell.field, shell.archetype
    kind = like.name if like else "tournament"
    if field.format != wishes.brief.format or not field.archetypes:
        newest = field.newest - timedelta(int(field.age[shell.rows].min()))
        lists = counted(len(shell.rows), f"{FORMATS[field.format].name} list")
        asked = FORMATS[wishes.brief.format].name
        yield f"No recent {asked} deck is built on that, so it follows {lists} up to {newest:%B %Y}."
        return
    yield f"It follows {counted(len(shell.rows), f'recent {kind} list')}."
    row = next((row for row in standings(field) if row.archetype == like), None)
    if row and row.record.trials >= FEWEST_MATCHES:
        won = f"{row.record.value:.0%} of {row.record.trials:,.0f} matches"
        yield f"That deck is {row.share.value:.1%} of the field and wins {won}."
    if row and (rival := field.place_of(wishes.brief.against)) is not None:
        record = matchups(field, row.place)[rival]
        low, high = record.interval
        if record.trials:
            odds = f"{record.value:.0%}, likely {low:.0%} to {high:.0%}"
            won = f"{record.hits:.0f} of {record.trials:.0f}"
            yield f"Against {wishes.brief.against} it has won {won} ({odds})."


def shortfalls(wishes: Wishes, blueprint: Blueprint, fit: Fit) -> Iterator[str]:
    yield from wishes.unmet
    brief, rules = wishes.brief, fit.library.rules
    for colour in () if blueprint.whole else wishes.colours or "":
        if not any(colour in card.identity for card in fit.spells):
            yield f"No {WORDS[colour]} spell could be fitted in."
    like = blueprint.shell.archetype if blueprint.shell else None
    if brief.like and like:
        for card in (fit.library.pool[name] for name in like.key_cards[:2]):
            if card not in fit.spells and not wishes.avoids(card):
                yield f"{like.name} is built on {card.front_name}, which {_why_missing(card, wishes)}."
    elif brief.like:
        yield f"There are no {rules.name} results for {brief.like} to follow."
    if brief.against and not (blueprint.shell and blueprint.shell.field.place_of(brief.against) is not None):
        yield f"No results show how this deck fares against {brief.against}."
    yield from _other_style(wishes.brief, blueprint, fit)
    leads = sum(n for card, n in fit.main.items() if card.name in brief.leads)
    if brief.strategy and leads < FEWEST_LEADS and (brief.theme or brief.tribe or not wishes.theme):
        yield f"Few cards for “{brief.strategy}” fit a deck like this. Name some to build round."
    yield from _idle_wishes(wishes, blueprint, fit)
    if wishes.theme and not blueprint.shell:
        yield from _thin_theme(wishes, fit)


def _why_missing(card: Card, wishes: Wishes) -> str:
    if not card.legal_in(wishes.brief.format):
        return f"is not legal in {FORMATS[wishes.brief.format].name}"
    if wishes.colours is not None and not castable(card, wishes.colours):
        return "is of another colour"
    return "the budget doesn't stretch to" if wishes.budget is not None else "doesn't fit the request"


def _thin_theme(wishes: Wishes, fit: Fit) -> Iterator[str]:
    if (theme := wishes.theme) is None:
        return
    serving, total = sum(n for card, n in fit.spells.items() if theme.serves(card)), sum(fit.spells.values())
    if not serving:
        yield f"I have too few {theme.label} cards for that request, so this is a plain deck."
    elif serving < ON_THEME * total and theme.key not in LAND_THEMES:
        yield f"Only {serving} of the {total} spells serve {theme.label}: too few fit the request."
    elif theme.payoff and (payoffs := fit.support.thread_of(theme).payoffs) < ENOUGH / 2:
        yield f"Few of the cards at hand reward {theme.label}, so the deck has {counted(payoffs, 'payoff')}."


def _idle_wishes(wishes: Wishes, blueprint: Blueprint, fit: Fit) -> Iterator[str]:
    """The asked cards that can't work in this deck or format."""
    for card in wishes.include:
        if (lack := fit.lack(card)).share >= UNMET and lack.key != "opponent":
            yield lack_in_words(card, lack)
        elif (clash := fit.clash(card)) and card in clash.victims:
            yield clash_in_words(clash)
    if not (
        blueprint.shell or blueprint.theme or wishes.needs or wishes.names_a_deck or wishes.brief.archetype
    ):
        unread = [card.front_name for card in wishes.spells if not (card.roles or card.needs)]
        yield from (
            f"No list that I know shows how to use {name}, so the rest is a plain deck." for name in unread
        )


def _other_style(brief: Brief, blueprint: Blueprint, fit: Fit) -> Iterator[str]:
    like = blueprint.shell.archetype if blueprint.shell else None
    if brief.archetype and brief.archetype != blueprint.style and like:
        yield f"Decks with those cards are {blueprint.style} decks, not {brief.archetype}."
    elif brief.archetype in EVIDENCE and not (like or fit.plays_as(brief.archetype)):
        yield f"With those wishes, too few of its cards do what {brief.archetype} decks do."
    if (
        brief.archetype == "combo"
        and not blueprint.shell
        and not (brief.theme or brief.tribe)
        and blueprint.theme
    ):
        yield f"No known combo deck fits the request, so this one is a {blueprint.theme.label} deck."
