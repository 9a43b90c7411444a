"""What the games' word lists share."""

PLEASE = "please|pls|plz"


def word_set(words: str) -> frozenset[str]:
    return frozenset(words.split())
