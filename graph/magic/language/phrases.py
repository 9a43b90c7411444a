"""What many of Magic's requests name: a deck, a format, colours, cards and an opponent's deck."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from rapidfuzz.distance import OSA

from graph.cabinet import AboutWork
from graph.language import saved_work
from graph.language.clauses import Clause
from graph.language.examples import REMARK
from graph.language.grammar import Phrase, name_of
from graph.language.learning import english
from graph.language.tokens import UNKNOWN, Token, tokenise
from graph.magic.cabinet import DECKS
from graph.magic.language.lexicon import GRAMMAR, meta_decks, tribes
from graph.requests import Ref
from knowledge.magic.dataset import DATASET, MagicData
from knowledge.magic.deckfiles.detection import not_covered, other_format_named
from knowledge.names import Names, fold
from rules.errors import BadInput, Refusal
from rules.magic.cards.card import Card
from rules.magic.cards.colours import WUBRG, in_order
from rules.magic.cards.syntax import FORMAT_NAMES
from rules.magic.decks.deck import Deck
from rules.magic.decks.formats import FormatKey
from rules.wording import clipped

CARDS = ("card", UNKNOWN)
GUESS, UNLIKELY = 0.5, 0.1
LONGEST_PHRASE = 4
FAR_MORE = 3
NO_DECK = Deck(format="modern")


def data_of(clause: Clause) -> MagicData:
    return clause.turn.data(DATASET)


def which_deck(clause: Clause, *, alone: bool = False) -> Ref:
    """Capitalised words that name nothing else are a deck's name, though no deck may have it."""
    ref = saved_work.which(clause, DECKS, alone=alone)
    tokens = clause.unclaimed
    known = {token for phrase in clause.peek("a_known_thing") for token in phrase.tokens}
    for place, token in enumerate(tokens[:-1] if ref == Ref() and not clause.peek("swapping") else ()):
        run = [*takewhile(lambda t: t.raw.istitle() and not t.named("card", "deck"), tokens[place + 1 :])]
        leads = token.raw.islower() and (token.text in ("to", "in", "into", "from") or (alone and not place))
        if leads and run and not known.issuperset(run) and not other_format_named(spoken(run), Names(())):
            return Ref(name=clause.quote(run))
    return ref


def deck_of(ref: Ref, clause: Clause) -> Deck | None:
    """Only as evidence: the handler finds it again, and says so if it can't."""
    if ref.name or ref.id:
        return next((work.body for work in DECKS.matching(ref.name or ref.id or "", clause.turn)), None)
    work = DECKS.current(clause.turn)
    return work.body if work else None


def need_deck(ref: Ref, clause: Clause) -> Deck:
    deck = deck_of(ref, clause)
    if deck is None and ref == Ref():
        DECKS.find(AboutWork(), clause.turn)  # which raises, with how to get one
    return deck or NO_DECK


def runs(tokens: Sequence[Token]) -> Iterator[Sequence[Token]]:
    """Every few neighbouring words, the longest first."""
    for length in range(LONGEST_PHRASE, 0, -1):
        found = (tokens[start : start + length] for start in range(len(tokens) - length + 1))
        yield from (run for run in found if all(token.form != "mark" for token in run))


def spoken(tokens: Sequence[Token]) -> str:
    return " ".join(token.text for token in tokens)


def other_format(clause: Clause) -> str:
    """One that the bot doesn't cover."""
    names = data_of(clause).catalogue.names
    if not (other := other_format_named(spoken([t for t in clause.unclaimed if t.form != "name"]), names)):
        return ""
    clause.claim(next(r for r in reversed([*runs(clause.tokens)]) if other_format_named(spoken(r), names)))
    return other


def format_in(clause: Clause) -> FormatKey | None:
    if other := other_format(clause):
        raise Refusal(not_covered(other))
    return FORMAT_NAMES.get(clause.value("format"))


def format_in_passing(clause: Clause) -> FormatKey | None:
    """The format of "my friend got me into Pauper". Of several, the last, as a guess."""
    remarks = clause.labelled(REMARK, "meta")
    liked = (
        f for f in remarks.peek("format") if not Clause(clause.setting, remarks.around(f)).peek("suffering")
    )
    keys = [found.value for found in liked] or [found.value for found in remarks.peek("format")]
    clause.confidence *= GUESS if len(set(keys)) > 1 else 1
    return FORMAT_NAMES[keys[-1]] if keys else None


def colours_of(phrase: Phrase) -> str:
    return in_order("".join(found.value for found in phrase.all("color")).replace("C", ""))


def figure_of(phrase: Phrase) -> float:
    """ "A hundred and fifty" is two numbers."""
    return sum(token.number or 0 for token in phrase.tokens)


def read_colours(typed: str) -> str | None:
    """A command's option: "RW", "Boros" or "red and white"."""
    letters = "".join(filter(str.isalpha, typed)).upper()
    if set(letters) <= {*WUBRG, "C"}:
        return in_order(letters) if letters else None
    tokens = tokenise(typed[:200])
    found = GRAMMAR.phrases("colors", tokens)
    if not found or any(t.form != "mark" and t.text != "and" and t not in found[0].tokens for t in tokens):
        raise BadInput(
            f"I can't read “{clipped(typed, 80)}” as colours. Try “red and white”, “RW” or “Boros”."
        )
    return colours_of(found[0])


def card_of(name: str, clause: Clause) -> Card | None:
    catalogue = data_of(clause).catalogue
    return catalogue.get(catalogue.names.exact(name) or "")


def own_card(token: Token, deck: Deck) -> str:
    """The deck's one card that has these words in its name, or else all but a letter of them."""
    said = [word.replace("shes", "sh").removesuffix("s") for word in token.text.split()]
    for slips in (0, 1):
        own = [
            name
            for name in deck.copies
            if all(
                any(
                    OSA.distance(word, part.removesuffix("s")) <= slips and word[:1] == part[0]
                    for part in parts
                )
                for parts in [fold(name).split()]
                for word in said
            )
        ]
        if own:
            return "" if own[1:] else own[0]
    return ""


def likeliest(token: Token, key: FormatKey | None, clause: Clause) -> str:
    """Of the cards that a short name fits, the one that the format plays far more than the others."""
    played = data_of(clause).metagame.pedigrees.get(key, {}) if key else {}
    cards = filter(None, (card_of(name, clause) for name in token.named("card")))
    rates = sorted((played[card.name].rate, card.front_name) for card in cards if card.name in played)
    clear = rates and rates[-1][0] > FAR_MORE * sum(rate for rate, _ in rates[:-1])
    return rates[-1][1] if clear else name_of(token, *CARDS) or token.raw


def cards_in(clause: Clause) -> tuple[str, ...]:
    """Those that are named, or else the one that "it" or "the second one" means."""
    if names := clause.names(*CARDS):
        return names
    if (nth := clause.peek("nth")) and (name := clause.listed(nth[0])):
        clause.claim(nth[0].tokens)
        return (name,)
    return clause.antecedents(*CARDS)[:1] if clause.peek("pointer") else ()


def rivals_in(clause: Clause) -> list[tuple[str, Sequence[Token]]]:
    """The metagame's decks and styles that are named, in order and unclaimed."""
    found: list[tuple[str, Sequence[Token]]] = []
    known = meta_decks(data_of(clause))
    for run in runs(clause.unclaimed):
        styles = [style.value for style in GRAMMAR.phrases("style", run)] if len(run) == 1 else []
        name = known.get(spoken(run)) or (
            name_of(run[0], "deck") if run[0].named("deck") and not run[1:] else ""
        )
        if (name or styles) and not any(token in taken for _, taken in found for token in run):
            found.append((styles[0] if styles else name, run))
    return sorted(found, key=lambda rival: rival[1][0].start)


def rivals(clause: Clause) -> list[str]:
    """Words after "against" that name no deck still stand, for the handler to say so."""
    if found := rivals_in(clause):
        clause.claim(token for _, run in found for token in run)
        return [name for name, _ in found]
    foe = clause.find("foe")
    after = [*takewhile(lambda token: token.form != "mark", clause.after(foe.tokens[-1]))] if foe else []
    words = [
        t
        for t in after
        if t.names or t.text not in english().general or tribes(data_of(clause)).exact(t.text)
    ]
    return [clause.quote(words[:LONGEST_PHRASE])] if words else []
