"""Ranking the intents: the examples know a message's manner, and the grammar what it holds."""

from graph.magic.reading.edits import Order
from graph.magic.reading.intents import intents
from graph.magic.reading.scene import Scene
from graph.magic.reading.shapes import is_about_this_deck
from graph.magic.reading.vocabulary import table, word_set
from graph.magic.search.reading import read_search
from graph.magic.search.requests import SearchCards
from knowledge.embedding import EmbedderName

AGREES = 0.25  # added for each sign that the grammar finds, where an intent's best score is about 1

SIGNS = {intent: frozenset(words) for intent, words in table("signs").items()}
NEEDS = {intent: frozenset(words) for intent, words in table("needs").items()}
OF_REMARKS = ("chatter", "tweak", "build", "undo")
"""What a message may mean that only says how things are."""
OF_A_DECK = word_set(
    "review price why advice cuts additions upgrades contents plan show export odds hand mana"
)
"""With no deck to ask about, a message that describes one is asking for something else."""
WISHES = ("format", "colours", "archetype", "theme", "tribe")


def ranked(scene: Scene, order: Order, embedder: EmbedderName) -> list[tuple[str, float]]:
    scores = _learned(scene, embedder)
    said = {key for t in scene.tokens for key in (t.sense, *t.text.split(), *t.tags) if not t.card or t.tags}
    for intent, signs in SIGNS.items():
        scores[intent] += AGREES * bool(signs & said)
    for intent, weight in _agreement(scene, order).items():
        scores[intent] += AGREES * weight
    if scene.questions and not order.request.steps and scene.deck:
        scores["advice"] = max(scores["advice"], scores["tweak"])
    if scene.deck is None and scene.has(*WISHES):
        scores = {intent: score for intent, score in scores.items() if intent not in OF_A_DECK}
    possible = (
        (intent, score)
        for intent, score in scores.items()
        if (intent not in NEEDS or NEEDS[intent] & said) and (intent in OF_REMARKS or not scene.is_remark)
    )
    return sorted(possible, key=lambda pair: -pair[1])


def _learned(scene: Scene, embedder: EmbedderName) -> dict[str, float]:
    """A long message is judged mostly by the sentences in it that ask for something."""
    model = intents(embedder)
    whole = model.scores(scene.tokens)
    if len(scene.point) == len(scene.tokens):
        return whole
    point = model.scores(scene.point)
    return {intent: (whole[intent] + 2 * point[intent]) / 3 for intent in whole}


def _agreement(scene: Scene, order: Order) -> dict[str, float]:
    this_deck, steps = is_about_this_deck(scene), order.request.steps
    wishes = (
        sum(scene.has(tag) for tag in WISHES) + scene.says("deck") + scene.says("build") + (not scene.deck)
    )
    ordered = any(token.sense in ("build", "want", "set") for token in scene.orders)
    wants_a_deck = wishes >= 2 and ordered and not this_deck
    wants_another = not scene.deck or scene.says("deck", "build", "new")
    changes = scene.deck and not order.vague and any(step.do != "keep" for step in steps)
    asks_of_magic = any(
        token.sure or token.card in scene.held or token.tagged("function", "kind") or token.sense == "deck"
        for sentence in scene.questions
        for token in sentence
    )
    return {
        "tweak": bool(changes) * (1 if scene.is_remark else 1.5),
        "build": wants_a_deck * (1 + wants_another / 2) - this_deck,
        "search": isinstance(read_search(scene.text, scene.data), SearchCards) and not steps,
        "card": -(this_deck or (bool(scene.deck) and scene.has_word("here"))),
        "chatter": scene.is_remark - asks_of_magic,
    }
