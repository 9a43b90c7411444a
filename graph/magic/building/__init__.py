"""A new deck, from the wishes to the reply."""
