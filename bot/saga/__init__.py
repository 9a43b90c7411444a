"""Saga Edition in Discord: /levelup, /character, /mentor and /campaign."""
