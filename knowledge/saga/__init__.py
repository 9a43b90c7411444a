"""Saga Edition data: the rules, the published characters, and players' sheets."""
