"""The attack and damage of one weapon."""

from collections.abc import Mapping
from dataclasses import dataclass

from rules.saga.effects import ATTACK, DAMAGE
from rules.saga.options import Item, Pick
from rules.saga.standing import Standing
from rules.saga.sums import Applied, Sum, best_ability, bonuses
from rules.saga.terms import SIZES

UNARMED_DICE = ("1", "1d2", "1d3", "1d4", "1d6", "1d8", "1d10", "1d12", "2d8", "3d6", "3d8")


@dataclass(frozen=True)
class Attack:
    weapon: Item
    to_hit: Sum
    bonus_damage: Sum
    second_hand: int
    """What a second hand on it would add to its damage."""

    @property
    def damage(self) -> str:
        return f"{self.weapon.damage}{self.bonus_damage.total:+}".removesuffix("+0")

    def disputed(self, stated: Mapping[str, int]) -> list[Sum]:
        """Its sums that a stat block states otherwise. The damage may be for one hand or for two."""
        allowed = ((self.to_hit, (0,)), (self.bonus_damage, (0, self.second_hand)))
        return [own for own, gaps in allowed if stated.get(own.name, own.total) - own.total not in gaps]


def unarmed(standing: Standing) -> Item:
    steps = sum(standing.has(Pick("feat", f"Martial Arts {rank}")) for rank in ("I", "II", "III"))
    dice = UNARMED_DICE[max(0, SIZES.index(standing.size) - 1 + steps)]
    return Item(name="Unarmed", kind="weapon", group="Simple Weapons", damage=dice, size=SIZES[0])


def attack_with(
    weapon: Item, standing: Standing, effects: Mapping[str, list[Applied]], armour_penalty: int
) -> Attack:
    group = standing.species.familiar.get(weapon.name.lower(), weapon.group)
    larger = SIZES.index(weapon.size) - SIZES.index(standing.size)
    covered = {
        "any": True,
        "melee": not weapon.ranged,
        "ranged": weapon.ranged,
        "light": not weapon.ranged and (larger < 0 or group == "Lightsabers"),
        "lightsabers": group == "Lightsabers",
        "pistols": group == "Pistols",
    }
    names = {group.lower(), weapon.name.lower()}
    to_hit, to_damage = (
        [a for a in effects.get(target, ()) if covered.get(a.effect.weapons, a.choice.lower() in names)]
        for target in (ATTACK, DAMAGE)
    )
    known = {name.lower() for name in standing.weapons}
    proficient = weapon.name == "Unarmed" or not names.isdisjoint(known)
    proficient |= group == "Exotic" and standing.has(Pick("talent", "Exotic Weapon Mastery"))
    ability, strength = best_ability("Strength", to_damage, standing)
    if larger > 0 and strength > 0:
        ability, strength = f"{ability}, in two hands", 2 * strength
    return Attack(
        weapon,
        Sum.of(
            f"{weapon.name} attack",
            ("base attack", standing.bab),
            best_ability("Dexterity" if weapon.ranged else "Strength", to_hit, standing),
            *bonuses(to_hit, standing),
            ("the weapon", weapon.to_hit),
            ("not proficient", 0 if proficient else -5),
            ("armour, not proficient", armour_penalty),
        ),
        Sum.of(
            f"{weapon.name} damage",
            ("half heroic level", standing.heroic_level // 2),
            (ability, 0 if weapon.ranged else strength),
            *bonuses(to_damage, standing),
        ),
        max(strength, 0) * (larger == 0 and not weapon.ranged),
    )
