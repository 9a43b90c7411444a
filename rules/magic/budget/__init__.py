"""What a deck's money buys: cheaper stand-ins, a lower price and the next upgrades."""

from rules.magic.budget.cutting import cut_price
from rules.magic.budget.market import Swap
from rules.magic.budget.substitutes import stand_ins
from rules.magic.budget.upgrading import Upgrade, upgrades

__all__ = ["Swap", "Upgrade", "cut_price", "stand_ins", "upgrades"]
