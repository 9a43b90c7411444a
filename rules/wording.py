"""English for counts, prices and lists."""

from collections.abc import Iterable


def counted(count: int, noun: str, plural: str | None = None) -> str:
    """'1 card', '3 cards'."""
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def money(dollars: float) -> str:
    """'$1,250.00'."""
    return f"${dollars:,.2f}"


def listed(items: Iterable[str], joiner: str = "and", most: int | None = None) -> str:
    """'a, b and c'. Past `most` items, the rest are counted: 'a, b and 7 more'."""
    words = list(items)
    if most is not None and len(words) > most:
        words = [*words[:most], f"{len(words) - most} more"]
    if len(words) < 2:
        return "".join(words)
    return f"{', '.join(words[:-1])} {joiner} {words[-1]}"


def clipped(text: str, limit: int) -> str:
    """The text, cut with an ellipsis where it is longer than the limit."""
    return text if len(text) <= limit else text[: limit - 1].rstrip() + "…"
