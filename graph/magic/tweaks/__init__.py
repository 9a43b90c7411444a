"""Tweaks: one pass from a change in words to a saved deck and its diff."""
