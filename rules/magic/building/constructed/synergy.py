"""Whether a 60-card deck's spells belong together, and which of them don't."""

from collections import Counter
from collections.abc import Iterator
from statistics import fmean

from rules.magic.building.constructed.fit import Fit
from rules.magic.building.constructed.recipes import FEWEST_THREATS, wins
from rules.magic.cards.card import Card
from rules.magic.cards.hazards import HAZARDS
from rules.magic.cards.roles import SELF_SUFFICIENT
from rules.magic.decks.support import clash_in_words, lack_in_words
from rules.magic.metagame.neighbours import TWIN, Neighbours
from rules.magic.metagame.signatures import signature_of
from rules.magic.metagame.standings import is_losing, standings
from rules.magic.scoring import Score, ramp
from rules.wording import listed

# Set on events from before the benchmark's split: `python -m benchmarks.magic.judging --back 14`.
WEAKEST, STRONGEST = 0.1, 0.95
POWERLESS, ALONE = 0.45, 0.25  # what is left of a card with no power, and of one with no company
PLANNED, PLANNED_WITHOUT_RESULTS = 0.55, 0.8  # what the right mix of roles is worth, beside proven company
IN_ENGINE = 0.45
PLAIN = 0.5  # just enough to pass
IDLE, WORKING, STRANGERS = 0.2, (0.65, 0.9), (0.6, 0.4)  # waste, and shares of the spells from worst to best
WELL_KNOWN, STRANGER = 30, 0.15  # a card in so many lists, with so little company, is known not to belong
WASTED = 0.8  # of a card, lost with all that it needs or to a clash
VARIANT = 0.66  # of its spells, shared with a list that it is a build of
RARELY, PER_STRAY = 0.03, 1.15
MOST_LOST = 0.29  # a budget or personal build of a real deck is worse, but it is still a deck
CORE, FEWEST_LISTS = 0.88, 4
PER_MISSING_PLAYSET, WITHOUT_ITS_POINT = 0.12, 0.33
PER_LOST_MATCH = 2  # times what the win rate of lists like it falls short of even

DEAD, POOR, MOST_NAMED, PARTNERS = 0.45, 0.6, 8, 25


def contribution(fit: Fit, card: Card) -> float:
    """From 0 to 1: whether a spell is good, and good with the rest."""
    thread = fit.support.thread
    themed = thread.strength * (1 if thread.theme.serves(card) else 0.5) if thread else 0
    planned = (
        PLANNED if fit.library.metagame.formats and fit.library.priced else PLANNED_WITHOUT_RESULTS
    ) * fit.balance
    planned *= (not card.roles.isdisjoint(SELF_SUFFICIENT)) * (0.4 if _is_stranger(fit, card) else 1)
    together = max(fit.belonging(card), themed, planned, IN_ENGINE * fit.support.in_engine(card))
    waste = max(fit.lack(card).share, 0.6 * bool(fit.clash(card)))
    return (
        (POWERLESS + (1 - POWERLESS) * fit.power(card))
        * (ALONE + (1 - ALONE) * together)
        * (1 - WASTED * waste)
    )


def synergy_score(fit: Fit) -> Score:
    if not fit.spells:
        return Score(0)
    parts = {card: contribution(fit, card) for card in fit.spells}
    mean = sum(parts[card] * copies for card, copies in fit.spells.items()) / sum(fit.spells.values())
    value, flaws = max(ramp(mean, WEAKEST, STRONGEST), PLAIN * _plainness(fit)), list(_flaws(fit))
    issues = [*(issue for flaw in flaws for issue in flaw.issues), *_idle_cards(fit)]
    suggestions = [suggestion for flaw in flaws for suggestion in flaw.suggestions]
    if value < POOR:
        power = sum(fit.power(card) * copies for card, copies in fit.spells.items())
        weak = fit.theme is not None or power < 0.4 * sum(fit.spells.values())
        issues.append(
            "Many of its cards are weak for the format." if weak else "Its cards do little for each other."
        )
        weakest = sorted(parts, key=parts.__getitem__)[:3]
        suggestions.append(f"Replace {listed(card.front_name for card in weakest)} first.")
    for flaw in flaws:
        value *= flaw.value
    return Score(value, tuple(issues), tuple(suggestions))


def _plainness(fit: Fit) -> float:
    """From 0 to 1: how far it is a kitchen-table deck, of simple cards that all work and are well mixed."""
    spells = list(Counter(fit.spells).elements())
    working = fmean(
        bool(card.roles) and not (fit.lack(card).share > IDLE or fit.clash(card)) for card in spells
    )
    strangers = fmean(_is_stranger(fit, card) for card in spells)
    return fit.balance * ramp(working, *WORKING) * ramp(strangers, *STRANGERS)


def _is_stranger(fit: Fit, card: Card) -> bool:
    return fit.library.lists_playing(card) >= WELL_KNOWN and fit.belonging(card) < STRANGER


def _idle_cards(fit: Fit) -> list[str]:
    """A sentence for each card that lacks what it needs, and for each clash."""
    said: dict[Card, str] = {}
    for card in sorted(fit.main, key=lambda card: -fit.main[card]):
        if (lack := fit.lack(card)).share >= DEAD:
            said[card] = lack_in_words(card, lack)
        elif (clash := fit.clash(card)) and card in (
            clash.posers if HAZARDS[clash.key].against else clash.victims
        ):
            said[card] = clash_in_words(clash)
        elif not (card.is_land or card.roles or fit.support.in_engine(card)) and _is_stranger(fit, card):
            partners = [other for other in fit.library.pairings.played_with(card) if not other.is_land]
            if partners and fit.main.keys().isdisjoint(partners[:PARTNERS]):
                names = listed(other.front_name for other in partners[:2])
                said[card] = (
                    f"{card.front_name} has no part here: real decks play it for cards such as {names}."
                )
    rest = [card.front_name for card in list(said)[MOST_NAMED:]]
    return [
        *dict.fromkeys(list(said.values())[:MOST_NAMED]),
        *[f"{listed(rest, most=12)} fare no better."] * bool(rest),
    ]


def _flaws(fit: Fit) -> Iterator[Score]:
    """Of the deck as a whole, each with the share of the score that it leaves."""
    near = fit.neighbours
    if not (near and near.close):
        if sum(copies for card, copies in fit.spells.items() if wins(card)) < FEWEST_THREATS:
            yield Score(0.5, ("It has almost no way to win.",), ("Add cards that can end the game.",))
        return
    if near.likeness >= VARIANT:
        yield _departures(fit, near)
    row = next((row for row in standings(near.field) if row.archetype == near.archetype), None)
    if row and is_losing(row) and near.likeness >= TWIN:
        record = f"{row.record.value:.0%} of {row.record.trials:,.0f} matches"
        yield Score(1 - (0.5 - row.record.value) * PER_LOST_MATCH, (f"Such lists have won only {record}.",))


def _departures(fit: Fit, near: Neighbours) -> Score:
    """What nearly all close lists play and the deck doesn't, and the other way about."""
    core = [card for card in near.mean if near.share(card) >= CORE and len(near.rows) >= FEWEST_LISTS]
    missing = [card for card in core if card not in fit.main and card.legal_in(fit.library.rules.key)]
    signature = signature_of(near.mean)
    point = signature.cards if signature and signature.style == "combo" and near.likeness >= TWIN else ()
    if vital := listed(card.front_name for card in missing if card.front_name in point):
        return Score(
            WITHOUT_ITS_POINT,
            (f"It lacks {vital}, which its other cards are there for.",),
            (f"Add {vital}.",),
        )
    gaps = {c: min(near.mean[c] / 4, 1) * (1 - fit.library.usual(c) / 2) for c in missing if not c.is_land}
    odd = {card: n * (1 - max(fit.vouched(card), fit.company(card) / 2)) for card, n in fit.spells.items()}
    issues = []
    if missed := [card.front_name for card, gap in gaps.items() if gap > 0.5]:
        issues.append(f"Nearly every list like it plays {listed(missed, most=4)}, and this one doesn't.")
    if strays := [
        card.front_name for card, copies in odd.items() if copies > 2 and near.share(card) < RARELY
    ]:
        issues.append(f"Lists like it hardly ever play {listed(strays, most=4)}.")
    lost = PER_MISSING_PLAYSET * sum(gaps.values()) + PER_STRAY * sum(odd.values()) / sum(fit.spells.values())
    return Score(1 - min(lost, MOST_LOST), tuple(issues))
