"""Questions about a deck. None of them changes it."""
