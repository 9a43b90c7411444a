"""Costs, lands, the odds of casting spells on time, and mana bases."""

from rules.magic.mana.cost import effective_cost, pips
from rules.magic.mana.count import land_count

__all__ = ["effective_cost", "land_count", "pips"]
