"""The archetype that a build is anchored to: proposed by the mentor, and locked once the player confirms."""

from collections.abc import Collection, Mapping

from rules.saga.mentor.archetypes import ARCHETYPES, affinities
from rules.saga.mentor.intent import chosen_themes
from rules.saga.mentor.memory import Anchor, MentorMemory, PastAnchor, Pivot, Strictness
from rules.saga.standing import Standing

FIRST_LEVEL = 3
PROPOSED_FROM = 0.4  # a class and a high score alone reach 0.35, so the player's picks must point there too
LOYALTY = 0.05  # the lead that another archetype needs, so that a near tie doesn't flip at every pick
QUIET_LEVELS = 3
STEADY_LEVELS: dict[Strictness, int] = {"narrative": 3, "balanced": 2, "optimized": 1}
BONUS, PENALTY = 0.15, -0.2
LOCKED_WEIGHT, EXPLORING_WEIGHT = 1.5, 0.5
PROPOSED_WEIGHT = 0.1  # coherence has already counted the same picks: at 0.5 the hide-one test loses 4 points


def reviewed(
    memory: MentorMemory, standing: Standing, weights: Mapping[str, float], *, imported: bool = False
) -> MentorMemory:
    """After a change to the sheet. An imported sheet is taken to have been steady all along."""
    anchor, level = memory.anchor, standing.sheet.level
    if level < FIRST_LEVEL:
        return memory
    affinity = affinities(standing, weights)
    if anchor and (anchor.state != "proposed" or memory.pivot.state != "stable"):
        return memory.but(anchor=anchor.but(confidence=_rounded(affinity.get(anchor.archetype, 0))))
    quiet = {past.archetype for past in memory.past_anchors if level - past.until < QUIET_LEVELS}
    picks = chosen_themes(standing, "feat") + chosen_themes(standing, "talent")
    likely = [
        key
        for key, value in affinity.items()
        if value >= PROPOSED_FROM and key not in quiet and any(map(ARCHETYPES[key].match, picks))
    ]
    held = anchor.archetype if anchor else None
    if (best := max(likely, key=lambda key: affinity[key] + LOYALTY * (key == held), default=None)) is None:
        return memory.but(anchor=None)
    since = anchor.since if anchor and best == held else 1 if imported else level
    return memory.but(anchor=Anchor(archetype=best, confidence=_rounded(affinity[best]), since=since))


def to_confirm(memory: MentorMemory, level: int) -> str | None:
    """The archetype that the player should now be asked about."""
    anchor, pivot, steady = memory.anchor, memory.pivot, STEADY_LEVELS[memory.preferences.strictness]
    if pivot.state == "pivoting" and pivot.transitions:
        return pivot.emerging if level - pivot.transitions[-1][0] >= steady else None
    if anchor and anchor.state == "proposed" and pivot.state == "stable":
        return anchor.archetype if level - anchor.since + 1 >= steady else None
    return None


def confirmed(memory: MentorMemory, archetype: str, level: int, confidence: float) -> MentorMemory:
    """Lock an archetype, whether it is the anchor, where a pivot leads, or the player's own idea."""
    old, pivoted = memory.anchor, archetype == memory.pivot.emerging
    same = old is not None and old.archetype == archetype
    past = memory.past_anchors
    if old and not same:
        past = (
            *past,
            PastAnchor(archetype=old.archetype, until=level, reason="pivot" if pivoted else "changed"),
        )
    since = old.since if old and same else level
    anchor = Anchor(
        archetype=archetype,
        confidence=_rounded(confidence),
        since=since,
        state="confirmed",
        confirmed_at=level,
    )
    return memory.but(
        anchor=anchor, past_anchors=past, pivot=memory.pivot.moved("locked" if pivoted else "stable", level)
    )


def declined(memory: MentorMemory, level: int) -> MentorMemory:
    """Turn down a pivot, which wakes the old anchor, or else the anchor itself."""
    if not memory.anchor:
        return memory
    if memory.pivot.state == "pivoting":
        return memory.but(anchor=memory.anchor.awake(), pivot=memory.pivot.moved("stable", level))
    past = PastAnchor(archetype=memory.anchor.archetype, until=level, reason="declined")
    return memory.but(anchor=None, past_anchors=(*memory.past_anchors, past), pivot=Pivot())


def followed(memory: MentorMemory) -> str | None:
    """The archetype that suggestions lean toward now."""
    return memory.pivot.emerging or (memory.anchor.archetype if memory.anchor else None)


def shift(memory: MentorMemory, themes: Collection[str]) -> float:
    """What the anchor adds to a confidence. While the player explores, nothing is held against a pick."""
    if not memory.anchor or not (key := followed(memory)):
        return 0
    archetype, exploring = ARCHETYPES[key], memory.pivot.exploring
    weight = LOCKED_WEIGHT if memory.anchor.state == "confirmed" else PROPOSED_WEIGHT
    if memory.pivot.emerging or (exploring and memory.anchor.state == "confirmed"):
        weight = EXPLORING_WEIGHT
    if archetype.contradicts(themes):
        return 0 if exploring else weight * PENALTY
    return weight * BONUS * archetype.match(themes)


def _rounded(affinity: float) -> float:
    return round(min(1, affinity), 2)
