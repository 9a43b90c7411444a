"""The names that players give decks, by the cards that earn them. A deck with none is named by `naming`."""

from collections.abc import Mapping
from typing import NamedTuple, cast

from rules.magic.cards.card import Card
from rules.magic.decks.formats import Archetype


class Signature(NamedTuple):
    names: tuple[str, ...]
    """The usual name first. `*` stands for the deck's colours."""
    style: Archetype
    cards: tuple[str, ...]
    """By their front names. The deck plays them all."""


# The first row that fits names the deck, so a narrow row stands above a broad one.
_TABLE = """
Oops All Spells/Oops | combo | Balustrade Spy + Undercity Informer
Spy Combo/Spy | combo | Balustrade Spy
* Belcher | combo | Goblin Charbelcher
Doomsday | combo | Doomsday
Cephalid Breakfast/Breakfast | combo | Cephalid Illusionist
* Oath/Oath of Druids | combo | Oath of Druids
Sneak and Show/Show and Tell | combo | Show and Tell + Sneak Attack
Omni-Tell/Show and Tell | combo | Show and Tell
* Painter | combo | Painter's Servant
Mystic Forge Combo/Forge | combo | Mystic Forge + Manifold Key
Ruby Storm/Storm | combo | Ruby Medallion
Necro Storm/Storm | combo | Necrodominance + Dark Ritual
The Epic Storm/TES/Storm | combo | Burning Wish + Dark Ritual
* Storm | combo | Dark Ritual + Lion's Eye Diamond
* Storm | combo | Past in Flames + Desperate Ritual
Cycle Storm | combo | Drannith Stinger + Songs of the Damned
High Tide | combo | High Tide
Aluren | combo | Aluren
* Nadu | combo | Nadu, Winged Wisdom
Cradle Control | midrange | Gaea's Cradle + Natural Order + Wight of the Reliquary
Lands | control | Life from the Loam + Exploration
* Depths/Dark Depths | combo | Dark Depths + Thespian's Stage
* Cloudpost/12 Post/Post | ramp | Cloudpost
* Stiflenought/Dreadnought | tempo | Phyrexian Dreadnought
Dredge | combo | Stinkweed Imp
* Reanimator | combo | Entomb + Reanimate
Death and Taxes/D&T/Taxes | midrange | Aether Vial + Stoneforge Mystic + Recruiter of the Guard
* Initiative | aggro | Seasoned Dungeoneer + Ancient Tomb
* Stompy/Moon Stompy/Red Prison | midrange | Blood Moon + Ancient Tomb
* Delver | tempo | Dragon's Rage Channeler + Daze
* Shadow/Death's Shadow | tempo | Death's Shadow
* Ninjas | tempo | Yuriko, the Tiger's Shadow
* Beanstalk/Beans | control | Up the Beanstalk + Force of Will
* Tempo | tempo | Daze + Wasteland
Amulet Titan/Titan | combo | Amulet of Vigor
* Goryo's/Goryo's Vengeance/Reanimator | combo | Goryo's Vengeance
Neobrand/Neoform | combo | Neoform + Allosaurus Rider
Living End | combo | Living End
* Rhinos/Crashing Footfalls | midrange | Crashing Footfalls
* Broodscale | combo | Basking Broodscale + Blade of the Bloodchief
* Glee/Broodscale | combo | Basking Broodscale + Sadistic Glee
* Yawgmoth/Yawg | combo | Yawgmoth, Thran Physician
Samwise Combo | combo | Samwise Gamgee + Cauldron Familiar
* Twin/Splinter Twin | combo | Splinter Twin
* Creativity | combo | Indomitable Creativity
* Ritual/Birthing Ritual | midrange | Birthing Ritual
Eldrazi Tron/Tron/E-Tron | ramp | Urza's Tower + Thought-Knot Seer
Flicker Tron/Tron | control | Urza's Tower + Ghostly Flicker
Altar Tron/Tron | combo | Urza's Tower + Myr Retriever
* Tron | ramp | Urza's Tower
Eldrazi Aggro/Eldrazi | aggro | Eldrazi Linebreaker
Eldrazi Ramp/Eldrazi | ramp | Eldrazi Temple + Sowing Mycospawn
Hammer Time/Hammer | aggro | Colossus Hammer
Hardened Scales/Scales | aggro | Hardened Scales + Arcbound Ravager
* Affinity/8-Cast | aggro | Kappa Cannoneer
* Affinity | midrange | Myr Enforcer
* Energy | aggro | Guide of Souls + Ajani, Nacatl Pariah
Domain Zoo/Zoo | aggro | Scion of Draco + Territorial Kavu
* Blink | midrange | Phelia, Exuberant Shepherd + Solitude
Bazaar Aggro/CounterVine | aggro | Bazaar of Baghdad
* Hollow One | aggro | Hollow One
* Necro | midrange | Necrodominance
* Frog/Murktide | tempo | Psychic Frog + Counterspell
* Murktide | tempo | Murktide Regent + Counterspell
* Mill | combo | Archive Trap
Poison Storm/Poison | combo | Prologue to Phyresis
* Infect | aggro | Glistener Elf
* Scapeshift | combo | Scapeshift
* Ascendancy | combo | Jeskai Ascendancy
* Song of Creation | combo | Song of Creation
* Phoenix | tempo | Arclight Phoenix
* Greasefang | combo | Greasefang, Okiba Boss
Lotus Field/Hidden Strings | combo | Lotus Field + Hidden Strings
Niv to Light/Niv | midrange | Niv-Mizzet Reborn
* Enigmatic/Incarnation | midrange | Enigmatic Incarnation
* Transmogrify | combo | Transmogrify
Quintorius Combo | combo | Quintorius Kand + Trumpeting Carnosaur
* Sacrifice/Cat Oven | midrange | Cauldron Familiar + Witch's Oven
* Angels | midrange | Righteous Valkyrie
* Company/Collected Company/CoCo | midrange | Collected Company
* Devotion | ramp | Nykthos, Shrine to Nyx + Llanowar Elves
* Cauldron/Vivi Cauldron/Vivi | midrange | Agatha's Soul Cauldron + Vivi Ornitier
* Prowess | aggro | Cori-Steel Cutter + Monastery Swiftspear
* Prowess | aggro | Stormchaser's Talent + Opt
* Leyline | aggro | Leyline of Resonance
* Mice | aggro | Manifold Mouse + Emberheart Challenger + Flowerfoot Swordmaster
* Pixie/Self-Bounce/Bounce | midrange | Nurturing Pixie
* Omniscience | combo | Omniscience
* Kona | combo | Kona, Rescue Beastie
* Landfall | aggro | Sazh's Chocobo
* Reanimator | combo | Superior Spider-Man + Bringer of the Last Gift
* Roots/Insidious Roots | combo | Insidious Roots
* Convoke | aggro | Knight-Errant of Eos + Gleeful Demolition
* Artifacts/Synthesizer | midrange | Simulacrum Synthesizer
* Yuna | midrange | Yuna, Hope of Spira
* Oculus | tempo | Abhorrent Oculus + Helping Hand
* Tokens | control | Caretaker's Talent
* Auras | aggro | Ethereal Armor + Sheltered by Ghosts
Bogles/Auras/Hexproof | aggro | Slippery Bogle
* Terror/Tolarian Terror | tempo | Tolarian Terror
* Faeries | tempo | Spellstutter Sprite
* Madness/Madness Burn/Burn | aggro | Fiery Temper + Sneaky Snacker
* Rally/Kuldotha | aggro | Goblin Bushwhacker
* Burn | aggro | Lava Spike
* Burn | aggro | Boltwave
* Wildfire | midrange | Cleansing Wildfire
* Gates/Caw-Gates | midrange | Basilisk Gate
* Familiars | combo | Sunscape Familiar
Walls Combo/Walls | combo | Axebane Guardian
* Gardens | control | Khalni Garden + Crypt Rats
* Synthesizer/Synth | midrange | Experimental Synthesizer + Glint Hawk
* Ponza/Land Destruction | ramp | Thermokarst
* Ramp | ramp | Arbor Elf + Utopia Sprawl
Turbo Fog/Fog | control | Moment's Peace + Tangle
* Blitz/Kiln Fiend | aggro | Kiln Fiend
* Heroic | aggro | Lagonna-Band Trailblazer
White Weenie | aggro | Battle Screech + Thraben Inspector
* Sacrifice | midrange | Carrion Feeder + Mortician Beetle
* Ephemerate/Blink | control | Ephemerate + Archaeomancer
* Reanimator | combo | Persist + Archon of Cruelty
Lantern Control/Lantern | control | Lantern of Insight
* Breach/Through the Breach | combo | Through the Breach
* Pox | control | Smallpox
* Stoneblade | midrange | Stoneforge Mystic + Force of Will
Creative Technique/Mississippi River | combo | Creative Technique
* Battlecrier | combo | Temur Battlecrier
* Dragons | midrange | Sarkhan, Dragon Ascendant
* Sacrifice/Aristocrats | aggro | Sephiroth, Fabled SOLDIER + Umbral Collar Zealot
* Demons | midrange | Unholy Annex + Bloodletter of Aclazotz
* Ninjas | tempo | Moon-Circuit Hacker + Kaito, Bane of Nightmares
* Waste Not/Discard | control | Waste Not
* Glintblade/Skyfisher | midrange | Glint Hawk + Kor Skyfisher
* Petitioners/Mill | combo | Persistent Petitioners
Jewel Shops/Jewel | combo | Mishra's Workshop + Coveted Jewel
Shops/Workshop | aggro | Mishra's Workshop
Paradoxical Outcome/PO | combo | Paradoxical Outcome
* Breach | combo | Underworld Breach + Brain Freeze
* Tinker | combo | Tinker + Time Vault
"""

SIGNATURES = tuple(
    Signature(tuple(names.split("/")), cast(Archetype, style), tuple(cards.split(" + ")))
    for names, style, cards in (line.split(" | ") for line in _TABLE.strip().splitlines())
)

SIGNATURE_COPIES = 0.9  # on average: a one-of that nearly every list plays


def signature_of(cards: Mapping[Card, float]) -> Signature | None:
    played = {card.front_name for card, copies in cards.items() if copies >= SIGNATURE_COPIES}
    return next((signature for signature in SIGNATURES if played.issuperset(signature.cards)), None)
