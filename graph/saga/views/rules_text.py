"""An entry of the rules, whole, with its book and page."""

import re

from graph.facts import RuleFacts
from graph.reply import Line
from rules.saga.mentor.wordings import capitalised
from rules.saga.options import Item, Option, Printed, Species, Topic
from rules.saga.rulebook import Rulebook
from rules.saga.terms import NOUNS, SKILLS
from rules.wording import listed

Lines = tuple[str | Line, ...]
CHAPTERS = {
    "rule": "chapter 3",
    "skill": "chapter 4",
    "condition": "chapters 9 and 14",
}  # neither source gives their pages


def source_of(entry: Printed) -> str:
    if isinstance(entry, Topic) and entry.kind in CHAPTERS:
        return f"{entry.book}, {CHAPTERS[entry.kind]}"
    return f"{entry.book}, page {entry.page}" if entry.book and entry.page else entry.book


def rule_facts(entry: Option | Species | Item | Topic, book: Rulebook) -> RuleFacts:
    lines = (
        f"{line.lead} {line.text}" if isinstance(line, Line) else line for line in entry_lines(entry, book)
    )
    kind = "species" if isinstance(entry, Species) else entry.kind
    return RuleFacts(
        name=entry.name, kind=kind, text="\n".join(lines), book=entry.book or None, page=entry.page
    )


def entry_lines(entry: Option | Species | Item | Topic, book: Rulebook) -> Lines:
    match entry:
        case Option(kind="class"):
            kind, lines = "class", (*_class(entry.name, book), _prerequisites(entry))
        case Option(kind="skill"):
            topic = book.topics[entry.name.partition(" (")[0]]
            return entry_lines(topic.but(name=entry.name), book)
        case Option(kind="ability"):
            skills = listed(
                dict.fromkeys(s.partition(" (")[0] for s, key in SKILLS.items() if key == entry.name)
            )
            return (f"An ability score. Its modifier is added to {skills}.",)
        case Option():
            tree = f", {listed(entry.trees)} tree" * (entry.kind == "talent")
            kind, lines = NOUNS[entry.kind] + tree, (_prerequisites(entry), *_text(entry))
        case Species():
            kind, lines = "species", _species(entry)
        case Item():
            kind, lines = _item_kind(entry), (*_item(entry), *entry.text.splitlines())
        case Topic():
            key = f" ({SKILLS[entry.name]})" if entry.name in SKILLS else ""
            kind, lines = entry.kind + f"{key}, in brief" * (entry.kind != "species trait"), (entry.text,)
    return *lines, " · ".join(filter(None, [capitalised(kind), source_of(entry)]))


def _prerequisites(option: Option) -> Line:
    return Line(lead="Prerequisites:", text=f"{option.prerequisites.rstrip('.') or 'none'}.")


def _text(option: Option) -> Lines:
    doubt = ("Only one fan compilation has this, so check it with your GM.",) * option.doubtful
    if option.text and not option.abridged:
        return *option.text.splitlines(), *doubt
    brief = option.text or option.summary
    return f"In brief: {brief}" if brief else "I have no text for it that I can trust.", *doubt


def _class(name: str, book: Rulebook) -> Lines:
    rules = book.hero_class(name)
    attack = "full" if rules.levels[-1].bab == len(rules.levels) else "three-quarter"
    texts = {
        "Levels:": f"{len(rules.levels)}, with a d{rules.hit_die} hit die and {attack} base attack",
        "Defences:": listed(f"{name} +{bonus}" for name, bonus in rules.defences.items() if bonus),
        "Talent trees:": listed(sorted(rules.trees)),
        "Features:": listed(
            dict.fromkeys(re.split(r" [(+\d]", f)[0] for at in rules.levels for f in at.features), most=8
        ),
        "Starting feats:": listed(rules.starting_feats),
        f"Skills ({rules.trained_skills} + Int):": listed(
            dict.fromkeys(s.partition(" (")[0] for s in rules.class_skills)
        )
        * (not rules.prestige),
    }
    return tuple(Line(lead=lead, text=f"{text}.") for lead, text in texts.items() if text)


def _species(species: Species) -> Lines:
    scores = listed(f"{change:+} {ability}" for ability, change in species.adjustments.items()) or "no change"
    told = " ".join(species.traits.values())
    gifts = [
        *(f"{label}, once its prerequisites are met" for label in species.feats if label not in told),
        *(["a feat of your choice"] * (species.bonus_feats and "one bonus Feat" not in told)),
        *(["a trained skill of your choice"] * (species.bonus_skills and "additional Trained" not in told)),
    ]
    return (
        f"{species.size}, speed {species.speed}. Scores: {scores}.",
        *(
            Line(lead=f"{name}:", text=text or "I have no text for it.")
            for name, text in species.traits.items()
        ),
        *([Line(lead="Free:", text=f"{listed(gifts)}.")] * bool(gifts)),
    )


def _item_kind(item: Item) -> str:
    if item.kind == "weapon":
        return f"{item.size} {'ranged' if item.ranged else 'melee'} weapon ({item.group})"
    return f"{item.group} {item.kind}".strip()


def _item(item: Item) -> Lines:
    figures = {
        f"{item.damage} damage": item.damage,
        f"+{item.reflex} armour bonus to Reflex": item.reflex,
        f"+{item.fortitude} Fortitude": item.fortitude,
        f"+{item.perception} Perception": item.perception,
        f"Dexterity bonus at most +{item.max_dex}": item.max_dex is not None,
        f"{item.cost or 0:,} credits": item.cost,
    }
    return tuple(filter(None, [" · ".join(text for text, given in figures.items() if given)]))
