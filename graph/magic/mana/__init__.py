"""Questions about a deck's mana and draws."""
