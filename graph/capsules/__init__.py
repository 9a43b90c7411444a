"""Sparking! ZERO capsules in the graph."""
