"""Cheaper stand-ins and upgrades."""
