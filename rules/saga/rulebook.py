"""One catalogue of the rules, indexed."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from functools import partial

from rules.model import Frozen
from rules.saga.books import CORE
from rules.saga.options import ClassLevel, HeroClass, Item, Key, Option, Pick, Species, Topic
from rules.saga.prerequisites import Vocabulary, parse
from rules.saga.requirements import AllOf, Has
from rules.saga.sheet import Sheet
from rules.saga.terms import ABILITIES, KINDS, NONHEROIC, SKILLS, TOP_LEVEL, WEAPON_GROUPS, Kind
from rules.saga.themes import SKILL_THEMES

_NAMED_KINDS: tuple[Kind, ...] = ("feat", "power", "talent", "technique", "secret", "skill")
"""Which kind a prerequisite means, where two share a name."""


class Example(Frozen):
    """A finished character to learn from."""

    name: str
    sheet: Sheet


class Catalogue(Frozen):
    options: tuple[Option, ...]
    """Each class is here too, with its prerequisites."""
    classes: tuple[HeroClass, ...]
    species: tuple[Species, ...]
    items: tuple[Item, ...] = ()
    topics: tuple[Topic, ...] = ()
    examples: tuple[Example, ...] = ()


class Rulebook:
    def __init__(self, catalogue: Catalogue) -> None:
        self.catalogue = catalogue
        self.items = {item.name.lower(): item for item in catalogue.items}
        self.topics = {topic.name: topic for topic in catalogue.topics}
        self.classes = {rules.name: rules for rules in catalogue.classes}
        self.species = {species.name.lower(): species for species in catalogue.species}
        self.options: dict[Kind, list[Option]] = {kind: [] for kind in KINDS}
        self.trees: dict[str, list[Option]] = {}
        self._by_label: dict[Key, Option] = {}
        self._by_base: dict[Key, list[Option]] = defaultdict(list)
        self._requirements: dict[Key, AllOf] = {}
        for option in (*catalogue.options, *_fixed_options()):
            self.options[option.kind].append(option)
            self._by_label[option.kind, option.name.lower()] = option
            self._by_base[option.pick.key].append(option)
            for tree in option.trees:
                self.trees.setdefault(tree, []).append(option)
        self._tree_names = {tree.lower(): tree for tree in self.trees}
        self._species_names = frozenset(self.species)

    def with_homebrew(self, options: Iterable[Option]) -> "Rulebook":
        """Each replaces any option of its name. Its `trees` may name a class, which then offers it."""
        own = {option.pick.key: option for option in options}

        def offering(rules: HeroClass) -> HeroClass:
            offered = [option for option in own.values() if rules.name in option.trees]
            feats = {option.name for option in offered if option.kind == "feat"}
            trees = (rules.name,) * any(option.kind == "talent" for option in offered)
            return rules.but(bonus_feats=rules.bonus_feats | feats, trees=rules.trees + trees)

        kept = (option for option in self.catalogue.options if option.pick.key not in own)
        classes = tuple(map(offering, self.catalogue.classes))
        return Rulebook(self.catalogue.but(options=(*kept, *own.values()), classes=classes))

    def option(self, pick: Pick) -> Option | None:
        return self._by_label.get((pick.kind, pick.label.lower())) or self._by_label.get(pick.key)

    def variants(self, pick: Pick) -> list[Option]:
        """The options that share its name, such as the three Armor Proficiencies."""
        return self._by_base.get(pick.key, [])

    def hero_class(self, name: str) -> HeroClass:
        """Nonheroic levels, and those of a class that this catalogue lacks, give no picks."""
        return self.classes.get(name) or HeroClass(
            name=name,
            levels=_THREE_QUARTERS,
            hit_die=4 if name == NONHEROIC else 8,
            prestige=name != NONHEROIC,
            class_skills=tuple(SKILLS) if name == NONHEROIC else (),
        )

    def offering(self, tree: str) -> list[str]:
        return [name for name, rules in self.classes.items() if tree in rules.trees]

    def requirement(self, option: Option) -> AllOf:
        key = option.kind, option.name
        if key not in self._requirements:
            self._requirements[key] = self.parsed(option)
        return self._requirements[key]

    def parsed(self, option: Option) -> AllOf:
        """The prerequisites of an option that need not be in this book."""
        words = Vocabulary(partial(self._meant, option), self._tree_names, self._species_names)
        return parse(option.prerequisites, words)

    def namesake(self, pick: Pick, classes: Iterable[str], held: Collection[Pick] = ()) -> Pick:
        """Of two talents with one name, the one that these classes offer and the other picks lead to."""
        trees = {tree for name in classes for tree in self.hero_class(name).trees}
        offered = [option for option in self.variants(pick) if not trees.isdisjoint(option.trees)]
        if len(offered) > 1 and held:
            needs = {o: [c.pick for c in self.requirement(o).parts if isinstance(c, Has)] for o in offered}
            offered = [option for option in offered if all(need in held for need in needs[option])]
        only = offered[0].pick if len(offered) == 1 and not pick.choice else pick
        return pick if only.choice in WEAPON_GROUPS or pick.kind != "talent" else only

    def _meant(self, asking: Option, name: str) -> Pick | None:
        exact = [found for kind in _NAMED_KINDS if (found := self._by_label.get((kind, name)))]
        if others := [option for option in exact if option is not asking]:
            return next((o for o in others if set(o.trees) & set(asking.trees)), others[0]).pick
        variants = [option for kind in _NAMED_KINDS for option in self._by_base.get((kind, name), ())]
        return Pick(variants[0].kind, variants[0].pick.name) if variants else None


_THREE_QUARTERS = tuple(ClassLevel(bab=level * 3 // 4) for level in range(1, TOP_LEVEL + 1))


def _fixed_options() -> Iterable[Option]:
    for ability in ABILITIES:
        yield Option(kind="ability", name=ability, repeatable=True, abilities=(ability,))
    for skill, ability in SKILLS.items():
        yield Option(
            kind="skill", name=skill, book=CORE, themes=SKILL_THEMES.get(skill, ()), abilities=(ability,)
        )
