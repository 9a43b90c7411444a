"""Questions that only commander decks raise: brackets, who should command, and pods."""
