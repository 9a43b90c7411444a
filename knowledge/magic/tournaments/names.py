"""Looking up an archetype by any name that players use."""

from knowledge.names import Names
from rules.magic.formats import FormatKey
from rules.magic.metagame import Metagame


def archetypes_named(metagame: Metagame, key: FormatKey) -> Names:
    return Names(metagame.archetype_names(key), metagame.aliases(key))
