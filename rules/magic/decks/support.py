"""What one deck supplies, and so which cards would lack something in it or clash with it."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

from rules.magic.cards.card import Card
from rules.magic.cards.hazards import HAZARDS
from rules.magic.cards.needs import NEEDS, has_a_body
from rules.magic.cards.roles import SELF_SUFFICIENT
from rules.magic.cards.themes import BY_CHANCE, LAND_THEMES, Theme, is_theme, theme_of
from rules.magic.cards.themes.theme import EVERY_TRIBE
from rules.magic.decks.formats import Format
from rules.magic.scoring.overall import ramp
from rules.wording import listed

SPELLS = 36  # in 60 cards
MOST_FEED = 11  # enablers, which are enough for any payoff
SINGLETON = 1.25  # of what 60 cards need: a deck of 100 also sees more of itself in its longer games
COMMANDER = 7  # copies that a commander counts as, since it is always there
BODY, SMALL_BODY = 0.4, 0.6  # the share of a card that is lost with its reward, where it still fights
UNSEEN = 0.6  # of a card, doubted for a need that no count of the deck's cards can measure
HALF_FED_BY = {
    "tokens": ("creatures",),
    "graveyard": ("spellslinger", "madness"),
    "landfall": ("true-lands",),
}
AT_A_TABLE = ("graveyard", "sacrifice", "fight", "goad", "mill")  # a game of four mostly feeds these itself
SHORT_CASCADE = 4  # mana: a dearer one has so much to hit that a blank is rare
SCARCE = frozenset({"fatties", "free-casts", "gifts", "equipment", "artifact-targets", "free-equip"})
"""Needs that a few cards meet."""
WITS = 200
FEW_SERVE, MOST_SERVE = 0.3, 0.68  # of the spells, for a theme to be any part of a deck, and all of it
ENOUGH_PAYOFFS = 9


class Lack(NamedTuple):
    share: float
    """How much of the card goes to waste, from 0 to 1."""
    key: str = ""
    """Of a need or a theme."""
    words: str = ""
    """Ends the sentence "It needs …"."""
    held: float = 0
    """The copies of that which the deck has."""


class Clash(NamedTuple):
    key: str
    """Of `HAZARDS`."""
    posers: tuple[Card, ...]
    victims: tuple[Card, ...]


class Thread(NamedTuple):
    """A theme that runs through a deck."""

    theme: Theme
    enablers: int
    payoffs: int
    strength: float
    """From 0 to 1: most spells serve it, and it has both enablers and payoffs enough."""


class Support:
    def __init__(self, main: Mapping[Card, float], rules: Format, commanders: Sequence[Card] = ()) -> None:
        self.main, self.rules = {**main, **dict.fromkeys(commanders, COMMANDER)}, rules
        self._commanders = commanders
        self._held: dict[tuple[str, ...], float] = {}
        self._scale = SINGLETON if rules.size > 60 else 1
        self._makers: defaultdict[str, list[Card]] = defaultdict(list)
        self._victims: defaultdict[str, list[Card]] = defaultdict(list)
        for card in self.main:
            for index, keys in ((self._makers, card.makes), (self._victims, card.harmed_by - card.makes)):
                for key in keys:
                    index[key].append(card)
        self._aims_cascade = any("free-casts" in card.needs for card in self.main)
        colours = {colour for card in self.main for colour in card.identity}
        self._given = {
            "one-colour": len(colours) <= 1,
            "colours": len(colours) >= 3,
            "copies": rules.copies > 1,
            "commander": rules.has_commander,
            "table": rules.multiplayer,
            "opponent": rules.multiplayer or None,
            "library": sum(main.values()) > WITS,
        }
        """Whether the format, or the deck as a whole, meets a need that no one card does."""

    def held(self, keys: Sequence[str], beside: Card | None = None) -> float:
        """Copies of the cards that make any of these. A card's own copies are no support for it."""
        if (sought := tuple(keys)) not in self._held:
            self._held[sought] = sum(
                self.main[card] for card in {c for key in keys for c in self._makers[key]}
            )
        own = self.main.get(beside, 0) if beside and not beside.makes.isdisjoint(keys) else 0
        return round(self._held[sought] - own)

    def thread_of(self, theme: Theme) -> Thread:
        """Lands count only where they are the theme."""
        cards = {card: n for card, n in self.main.items() if not card.is_land or theme.key in LAND_THEMES}
        enablers, payoffs, serving = (
            round(sum(copies for card, copies in cards.items() if test(card)))
            for test in (theme.enables, theme.rewards, theme.serves)
        )
        total = max(sum(cards.values()), 1)
        fed = ramp(enablers, 0, max(theme.feed * total, 8))
        paid = ramp(payoffs, 0, ENOUGH_PAYOFFS) if theme.payoff else 1
        if theme.tribe:  # a deck of one creature type is a deck even where no card rewards it
            paid = max(paid, ramp(enablers / total, 0.45, 0.7))
        return Thread(theme, enablers, payoffs, ramp(serving / total, FEW_SERVE, MOST_SERVE) * fed * paid)

    @cached_property
    def thread(self) -> Thread | None:
        """The strongest theme or tribe. Of equals, the one with more payoffs."""
        counts = Counter(
            key for card in self.main for key in [*card.makes | card.rewards] * round(self.main[card])
        )
        least = FEW_SERVE * sum(copies for card, copies in self.main.items() if not card.is_land)
        keys = {key for key, copies in counts.items() if copies > least}
        threads = (self.thread_of(theme_of(key)) for key in sorted(keys - BY_CHANCE) if is_theme(key))
        return max(threads, key=lambda thread: (thread.strength, thread.payoffs), default=None)

    @cached_property
    def wanted(self) -> set[str]:
        """The engine: what the commander needs or rewards, or else the two things that most cards do."""
        asks = Counter[str]()
        for card, copies in self.main.items():
            asks.update(dict.fromkeys(sorted(_asked_by(card)), round(copies)))
        fed = [key for key, copies in asks.most_common() if min(copies, self.held([key])) >= 4 * self._scale]
        return set().union(*map(_asked_by, self._commanders)) or set(fed[:2])

    def in_engine(self, card: Card) -> bool:
        """Whether it feeds what the deck's cards ask for, or is one more that asks for it."""
        return not (card.makes.isdisjoint(self.wanted) and _asked_by(card).isdisjoint(self.wanted))

    def relies_on(self, card: Card) -> bool:
        """Whether a playset's point is to find or use it, and the deck has too few like it to spare one."""
        needs = (NEEDS[key] for other, n in self.main.items() if n >= 3 for key in other.needs & SCARCE)
        return any(need.is_met_by(card) and self.held(need.met_by.split()) <= need.copies for need in needs)

    def lack(self, card: Card) -> Lack:
        """The worst of its unmet needs, or the nearest of its missing rewards if that is worse."""
        left = _at_stake(card)
        unmet = (self._unmet(key, card) for key in sorted(card.needs))
        lacks = [
            lack if NEEDS[lack.key].binding else lack._replace(share=lack.share * left) for lack in unmet
        ]
        if reward := min(self._unpaid(card), default=None):
            rider = reward.key in BY_CHANCE or not card.types.isdisjoint({"Instant", "Sorcery"})
            lacks.append(reward._replace(share=reward.share * (BODY if rider else left)))
        eased = AT_A_TABLE if self.rules.multiplayer else ()
        lacks = [lack._replace(share=lack.share * BODY) if lack.key in eased else lack for lack in lacks]
        return max(lacks, default=Lack(0))

    def _unmet(self, key: str, card: Card) -> Lack:
        need = NEEDS[key]
        if not need.met_by:
            given = card not in self._commanders if key in ("hand", "grave") else self._given.get(key)
            return Lack(0 if given else 1 if need.binding and given is not None else UNSEEN, key, need.words)
        held = self.held(need.met_by.split(), card)
        return Lack(max(0.0, 1 - held / (need.copies * self._scale)), key, need.words, held)

    def _unpaid(self, card: Card) -> Iterator[Lack]:
        """A card that feeds its own reward is half way there. A named tribe outranks a theme."""
        tribes = [key for key in card.rewards if key[0].isupper()]
        if EVERY_TRIBE in card.rewards:
            tribes = [
                max(filter(str.istitle, self._makers), key=lambda key: len(self._makers[key]), default="Elf")
            ]
        for key in sorted(set(tribes) or card.rewards):
            theme = theme_of(key)
            held = self.held([key, EVERY_TRIBE] if theme.tribe else [key], card)
            enough = min(theme.feed * SPELLS * 1.5, MOST_FEED) * self._scale
            share = max(0.0, 1 - held / enough) if enough else 0
            self_fed = key in card.makes and "lord" not in card.functions
            half_fed = self_fed or self.held(HALF_FED_BY.get(key, ()), card) >= enough
            words = theme.label if theme.tribe else f"cards that feed {theme.label}"
            yield Lack(share * (BODY if half_fed else 1), key, words, held)

    def clash(self, card: Card) -> Clash | None:
        """With the deck, whether the card is in it or not, and whether it does the harm or takes it."""
        for key in sorted(HAZARDS.keys() & (card.makes | card.harmed_by) | {"blanks"}):
            hazard, poses = HAZARDS[key], key in card.makes
            if (hazard.against and not poses) or (key == "sweepers" and self.rules.multiplayer):
                continue  # hate is at fault if its own deck suffers, but a sweeper costs three opponents more
            victims = [card] if key in card.harmed_by and not poses else self._victims[key]
            posers = self._makers[key] if victims == [card] else [card] * poses
            if key == "blanks" and victims:
                posers = self._cascaded_into(victims, self.main if victims == [card] else [card])
            # Among singletons, a card that may turn up the wrong thing is no plan unless it commands.
            enough = hazard.copies * (self._scale if hazard.against else COMMANDER if self._commanders else 1)
            if posers and victims and sum(self.main.get(other, 1) for other in victims) >= enough:
                return Clash(key, tuple(posers), tuple(victims))
        return None

    def _cascaded_into(self, cascaders: Sequence[Card], cards: Iterable[Card]) -> list[Card]:
        """Where the cascade is meant for one spell, any other that it can hit is as bad as a blank."""
        reach = min(card.mana_value for card in cascaders)
        if reach > SHORT_CASCADE:
            return []
        hit = (card for card in cards if card.mana_cost and card.mana_value < reach)
        return [card for card in hit if "blanks" in card.makes or self._aims_cascade]


def _at_stake(card: Card) -> float:
    """The share of a card that is lost with its need or reward."""
    if not (card.is_land or card.roles & SELF_SUFFICIENT or card.functions & {"loot", "draw"}):
        return 1
    return SMALL_BODY if card.is_creature and not (has_a_body(card) or "etb" in card.functions) else BODY


def _asked_by(card: Card) -> set[str]:
    """The narrowest reading: one that wants spells aimed at its creatures doesn't want just any spell."""
    needed = {key for need in card.needs - {"creatures"} for key in NEEDS[need].met_by.split()}
    wider = {wide for key in card.rewards for wide in theme_of(key).within}
    return (needed | card.rewards) - BY_CHANCE - wider - {"blink"}


def lack_in_words(card: Card, lack: Lack) -> str:
    counted = NEEDS[lack.key].met_by if lack.key in card.needs else True
    held = f", and the deck has {lack.held or 'none'}" if counted else ""
    if not counted and lack.key in ("combo", "burst", "outside", "opponent"):
        return f"{card.front_name} needs {lack.words}, and I know of no list like this that plays it."
    does = "nothing" if lack.share == 1 else "little"
    return f"{card.front_name} does {does} here: it needs {lack.words}{held}."


def clash_in_words(clash: Clash) -> str:
    hazard = HAZARDS[clash.key]
    posers, victims = (listed((card.front_name for card in side), most=3) for side in clash[1:])
    if hazard.against:
        return f"{posers} would hurt its own deck's {victims}."
    return f"{victims} {hazard.words.format(posers)}."
