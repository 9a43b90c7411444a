"""Costs, lands, the odds of casting spells on time, and mana bases."""

from rules.magic.mana.base import mana_base
from rules.magic.mana.colour_check import Castability, castability
from rules.magic.mana.cost import effective_cost, pips
from rules.magic.mana.count import land_count
from rules.magic.mana.simulation import simulate

__all__ = ["Castability", "castability", "effective_cost", "land_count", "mana_base", "pips", "simulate"]
