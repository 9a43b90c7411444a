"""Deck lists as the deck sites and game clients write them."""
