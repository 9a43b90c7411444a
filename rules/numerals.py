"""Numbers as players and rules text spell them."""

CARDINALS = (
    "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve",
    "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen", "twenty",
)  # fmt: skip
ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")


def number_words(least: int, most: int) -> dict[str, int]:
    """The number that each word stands for: {'two': 2, 'three': 3}."""
    return {CARDINALS[number]: number for number in range(least, most + 1)}
