"""The four scores of a 60-card deck, measured against the real decks most like it."""

from collections.abc import Mapping

from rules.magic.building.constructed.affording import is_engine
from rules.magic.building.constructed.fit import Fit
from rules.magic.building.constructed.library import Library
from rules.magic.building.constructed.recipes import CURVES
from rules.magic.building.constructed.synergy import synergy_score
from rules.magic.cards.card import Card, Pile
from rules.magic.cards.colours import BASIC_LANDS, WORDS, WUBRG, in_order
from rules.magic.cards.themes import LAND_THEMES
from rules.magic.decks.formats import Archetype, FormatKey
from rules.magic.mana import castability, land_count
from rules.magic.mana.cost import paid_cost
from rules.magic.mana.symbols import letters_of, mask_of
from rules.magic.scoring import Curve, Score, curve_of, curve_score, land_score, ramp
from rules.wording import counted, listed

LANDS_SAVED: dict[FormatKey, int] = {"legacy": 1, "vintage": 1, "pauper": 1}
"""Below Karsten's count, which fits Standard and Pioneer: the older formats' games are shorter."""
STYLE_LANDS: dict[Archetype, int] = {"aggro": -1, "control": 2, "ramp": 2}  # how real decks differ from it
EXTRA_LANDS = {"gates": 3, "landfall": 2, "mill": -2}  # for a theme, beside the count for its style
FEWEST_LANDS = 21
LIST_SLACK, FORMULA_SLACK = 1.5, 2.0

SOUND_MANA = 0.86  # castability; where similar lists manage less, theirs is the mark
GATED_MANA = 0.4  # what a deck that must play its Gates or Deserts can hope for
HOPELESS_MANA, FINE_MANA = 0.7, 0.97  # as shares of that mark
USUAL_REPEATS = 0.8  # the share of spells that come in threes and fours, with twos counting for half
FEW_IDLE, ALL_IDLE, ENGINE_LANDS = 0.3, 0.75, 14
RARELY, MAIN_COLOUR = 0.02, 0.3  # a share of similar lists, and of the first colour's spells
UNCASTABLE = 0.14  # of the score, for each copy that no land can pay for
WORTH_SAYING = 0.8


def scores_of(fit: Fit) -> dict[str, Score]:
    like = fit.neighbours.archetype if fit.neighbours else None
    peers = f"{like.name} lists" if like else "decks of its kind"
    lands = sum(copies for card, copies in fit.main.items() if card.is_land)
    slack = LIST_SLACK if fit.neighbours and fit.neighbours.close else FORMULA_SLACK
    return {
        "mana_curve": curve_score(fit.spells, reference_curve(fit), peers),
        "land_ratio": land_score(lands, reference_lands(fit), slack, peers),
        "synergy": synergy_score(fit),
        "consistency": _consistency(fit),
    }


def reference_curve(fit: Fit) -> Curve:
    """That of similar lists or, with none, of the nearest style that the deck could be playing."""
    curves = [CURVES[style] for style in (fit.style, "aggro", "midrange")]
    usual = max(curves, key=lambda curve: curve_score(fit.spells, curve).value)
    if not fit.neighbours:
        return usual
    trust = fit.neighbours.trust
    return tuple(
        trust * real + (1 - trust) * own
        for real, own in zip(curve_of(fit.neighbours.mean), usual, strict=True)
    )


def reference_lands(fit: Fit) -> float:
    rules = fit.library.rules
    size = max(sum(fit.main.values()), rules.size)
    formula = max(land_count(fit.spells, rules), FEWEST_LANDS) + STYLE_LANDS.get(fit.style, 0)
    formula = (formula - LANDS_SAVED.get(rules.key, 0)) * size / rules.size
    formula += EXTRA_LANDS.get(fit.theme.key, 0) if fit.theme else 0
    if near := fit.neighbours:
        formula += near.trust * (near.lands_in(size) + free_mana(fit.library, near.mean) - formula)
    return formula - free_mana(fit.library, fit.spells)


def free_mana(library: Library, spells: Mapping[Card, float]) -> int:
    """Vintage's Moxen and Lotus, each of which takes a land's place."""
    return round(sum(spells.get(card, 0) for card in library.staples if not card.mana_value))


def _consistency(fit: Fit) -> Score:
    if not fit.spells:
        return Score(0)
    mana, usual = castability(fit.main), USUAL_REPEATS
    mark = GATED_MANA if fit.support.wanted & LAND_THEMES else SOUND_MANA
    if fit.neighbours and fit.neighbours.close:
        peer = fit.neighbours.field.pile(fit.neighbours.rows[0])
        mark, usual = (
            min(mark, max(castability(peer).score, 0.1)),
            min(usual, _repeats(fit.library, peer) + 0.01),
        )
    casting = ramp(mana.score / mark, HOPELESS_MANA, FINE_MANA)
    idle = _idle_lands(fit)
    casting *= ramp(
        sum(idle.values()) / max(sum(n for c, n in fit.main.items() if c.is_land), 1), ALL_IDLE, FEW_IDLE
    )
    repeating = ramp(_repeats(fit.library, fit.spells) / usual, 0, 0.9)
    stuck = _uncastable(fit)
    issues = [
        f"No land makes {colour} mana for {listed(c.front_name for c in cards)}."
        for colour, cards in stuck.items()
    ]
    suggestions = []
    casting *= max(0, 1 - UNCASTABLE * sum(fit.spells[card] for card in set().union(*stuck.values())))
    if casting < WORTH_SAYING:
        wasted = f"It has no use for the mana of {listed((land.name for land in idle), most=3)}."
        late = () if stuck else (wasted if idle else "Its lands often can't cast its spells on time.",)
        issues += [line for line in mana.short if not line.endswith("has 0.")] or late
        suggestions.append("Play more lands of the colours that it needs, or fewer colours.")
    if repeating < WORTH_SAYING:
        few = sum(copies <= 2 for copies in fit.spells.values())
        issues.append(f"With {counted(few, 'spell')} in ones and twos, it will draw differently every game.")
        suggestions.append("Play three or four copies of its best cards.")
    return Score(
        casting * (0.3 + 0.7 * repeating) * (0.9 + 0.1 * mana.score), tuple(issues), tuple(suggestions)
    )


def _uncastable(fit: Fit) -> dict[str, list[Card]]:
    """By colour, the spells that the deck neither pays for nor cheats in. No card is a source for itself."""
    usual = fit.neighbours.mean if fit.neighbours else {}
    theirs = mask_of("".join(card.produces for card, copies in usual.items() if card.is_land and copies > 1))
    stuck: dict[str, list[Card]] = {}
    for card in fit.spells:
        made = mask_of(
            "".join(
                other.produces
                for other in fit.main
                if other.is_land or not set(card.colours) & set(other.colours)
            )
        )
        if not fit.cheats_in(card):
            unpaid = ~theirs if fit.vouched(card) else 0  # as close lists leave it too
            for pip in sorted({pip for pip in paid_cost(card).pips if not pip & (made | unpaid)}):
                stuck.setdefault(
                    listed((WORDS.get(c, "colourless") for c in letters_of(pip)), "or"), []
                ).append(card)
    return stuck


def _idle_lands(fit: Fit) -> dict[Card, int]:
    """Lands that make none of the deck's colours, and that similar lists don't play."""
    lands = {card: n for card, n in fit.main.items() if card.is_land and not fit.support.in_engine(card)}
    peers = fit.neighbours
    if not (peers and peers.trust == 1):
        colours = in_order(card.identity for card in fit.spells)
        return {
            card: n for card, n in lands.items() if colours and card.identity and not _makes(card, colours)
        }
    strangers = {card: copies for card, copies in lands.items() if peers.share(card) <= RARELY}
    if sum(n for card, n in peers.mean.items() if card.is_land and is_engine(card)) >= ENGINE_LANDS:
        return strangers  # Tron is not Tron on another deck's lands, whatever they can cast
    copies = {c: sum(n for card, n in fit.spells.items() if c in card.identity) for c in WUBRG}
    colours = "".join(c for c in WUBRG if copies[c] > MAIN_COLOUR * max(copies.values()))
    return {card: n for card, n in strangers.items() if not _makes(card, colours or "C")}


def _makes(land: Card, colours: str) -> bool:
    finds = "basic land" in land.text or any(BASIC_LANDS[colour] in land.text for colour in colours)
    return finds or not set(land.produces).isdisjoint(colours)


def _repeats(library: Library, deck: Pile) -> float:
    """A restricted card can't be played in numbers, so it counts as if it were."""
    spells = {card: copies for card, copies in deck.items() if not card.is_land}
    steady = (
        n if library.rules.key in card.restricted else n * min(n - 1, 2) / 2 for card, n in spells.items()
    )
    return sum(steady) / max(sum(spells.values()), 1)
