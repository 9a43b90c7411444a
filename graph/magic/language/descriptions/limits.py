"""The limits in a description of cards: figures, colours, formats and the words that stand for them."""

from typing import cast

from graph.language.grammar import Phrase
from graph.magic.language.descriptions.words import Words
from rules.magic.cards.colours import WORDS, in_order
from rules.magic.cards.conditions import Clause, Condition, Sign, Trait, all_of, compared
from rules.magic.cards.syntax import COLOURS, parse_query

NO_COLOURS = ("rub", "bur", "grub", "burg")
CENT = 0.01
LATEST_DROP = 3  # "ramp on two" is a cost, but "sweepers on turn six" need not be


def colours_spelt(word: str) -> str | None:
    """WUBRG letters for "red", "boros" or "rw"."""
    letters = in_order(word.upper())
    return COLOURS.get(word, letters if len(letters) == len(word) > 1 and word not in NO_COLOURS else None)


def claim_figures(words: Words) -> None:
    for places, phrase in words.phrases("figure"):
        # In "cards that kill creatures with power 4", the figure is not the card's own.
        of_another = words.stem(places[0] - 1) == "creatur" and words.follows(places[0], {"that"})
        if phrase.value == "other" or phrase.get("of_a_token"):
            continue
        if (clause := _figure(phrase)) and not (
            of_another and phrase.value_of("unit") in ("power", "toughness")
        ):
            words.claim(places, clause)
            words.limits.update(places)


def _figure(phrase: Phrase) -> Clause | None:
    if (power := phrase.get("power")) and (toughness := phrase.get("toughness")):
        return all_of(
            compared("power", "=", power.number or 0), compared("toughness", "=", toughness.number or 0)
        )
    in_euros = "€" in phrase.typed
    unit = ("eur" if in_euros else "usd") if phrase.get("price") else phrase.value_of("unit") or "mv"
    trait, scale = cast(Trait, "usd" if unit == "cents" else unit), CENT if unit == "cents" else 1
    amount = (phrase.number or 0) * scale
    if phrase.get("turn") and amount > LATEST_DROP:
        return None
    if upper := phrase.get("upper"):
        return all_of(compared(trait, ">=", amount), compared(trait, "<=", (upper.number or 0) * scale))
    sign = (
        phrase.value_of("bound")
        or phrase.value_of("trail")
        or ("<=" if trait in ("usd", "eur", "tix") else "=")
    )
    return compared(trait, cast(Sign, sign), amount)


def limit_in(phrase: Phrase) -> Clause:
    [part] = phrase.parts
    if part.rule == "term":
        return in_syntax(part.value)
    if part.rule == "scope":
        return Condition("scope", part.value)
    if part.rule == "legality":
        return Condition(cast(Trait, part.value), part.value_of("format"))
    colours = in_order(name for token in part.tokens for name in token.named("color"))
    match part.value:
        case "mono":
            return all_of(Condition("hue", colours), Condition("identity", colours))
        case "shielded" | "hoses" if colours not in WORDS:
            return Condition("mentions", part.tokens[-1].typed.capitalize())
        case "shielded":
            return Condition("oracle", f"protection from {WORDS[colours]}")
        case "produces":
            return Condition("produces", colours or "C")
    return Condition(cast(Trait, part.value), colours)


def in_syntax(value: str) -> Clause:
    """A grammar's value has no spaces, so a dot stands for one."""
    return all_of(*parse_query(value.replace(".", " ")).clauses)
