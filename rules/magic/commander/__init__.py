"""Commander, Brawl and Standard Brawl: building to a commander's plan, judging, brackets and pods."""

from rules.magic.commander.expert import CommanderExpert
from rules.magic.commander.lore import Lore

__all__ = ["CommanderExpert", "Lore"]
