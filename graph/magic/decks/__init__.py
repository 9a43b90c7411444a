"""Saved decks: showing, importing, checking and exporting them."""
