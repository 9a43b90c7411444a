"""Changing characters: all is worked out first, so that the write lock is held only for the saving."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from graph.controls import Button
from graph.reply import Reply
from graph.requests import Ref
from graph.saga.cabinet import find, recipients, save
from graph.saga.campaign import Hero, Table, table_of
from graph.saga.requests import ForParty, Saga, Suggest
from graph.saga.views.lines import gains_line, owed_line, subject_of
from graph.saga.views.offers import offer
from graph.turn import Turn
from rules.errors import Stale
from rules.saga.character import Character
from rules.wording import counted

LARGEST_TABLE = 25
"""So many are saved together, and named in the reply. A larger party's posts open their suggestions by a
button, since working them all out would take the better part of a minute."""
BATCH = 5  # of a larger party are saved together, so that no other server waits long to write


@dataclass(frozen=True)
class Change:
    hero: Hero
    character: Character
    summary: str
    said: str
    post: Reply | None = None
    """Owed to its player, where it has new picks to make."""
    channel: str = ""

    def reply(self, turn: Turn) -> Reply:
        reply = Reply(text=self.said, subject=subject_of(self.hero))
        if not self.post:
            return reply
        where = f"are in <#{self.channel}>" if self.channel not in ("", turn.actor.channel) else "follow"
        return reply.but(
            intent="level_up",
            text=f"{self.said} The suggestions {where}.",
            facts=self.post.facts,
            listed=self.post.listed,
            mentioned=self.post.mentioned,
        )


def announced(change: Change, table: Table, *, briefly: bool = False) -> Change:
    """With the post for whatever it newly owes."""
    old, character = change.hero.body, change.character
    new = [slot for slot in character.owed if slot not in old.owed]
    if not new and character.sheet.level <= old.sheet.level:
        return change
    hero = replace(change.hero, body=character, version=change.hero.version + 1, undo_to=change.hero.version)
    situation = table.situation(hero)
    if briefly:
        button = Button(label="Show suggestions", request=Suggest(ref=Ref(id=hero.id)), style="primary")
        text = f"To choose: {owed_line(character.owed)}."
        post = Reply(title=hero.name, text=text, controls=(button,), subject=subject_of(hero))
    else:
        first = next((slot for slot in character.owed if slot.kind == "class" or slot in new), None)
        post = offer(hero, situation, slot=first)
    levels = range(old.sheet.level + 1, character.sheet.level + 1)[-3:]
    post = post.but(
        title=f"{hero.name} reaches level {character.level}" if character.level > old.level else post.title,
        text="\n".join([*(gains_line(situation.standing, level) for level in levels), post.text]),
        intent="level_up",
    )
    return replace(change, post=post, channel=table.campaign.mentor_channel)


def advance(turn: Turn, hero: Hero, character: Character, summary: str, opening: str = "") -> Reply:
    """Save a character that has new picks to make, and owe its player the post."""
    said = opening or f"{hero.name} is now level {character.level}."
    change = announced(Change(hero, character, summary, said), table_of(turn, hero))
    _commit([change], turn)
    return change.reply(turn)


def for_each(request: ForParty, turn: Turn, make: Callable[[Hero, Table], Change]) -> Reply:
    """Change the character that the request names, or the whole party."""
    heroes = recipients(request, turn)
    table, large = table_of(turn, heroes[0]), len(heroes) > LARGEST_TABLE

    def changed(batch: Sequence[Hero]) -> list[Change]:
        changes = [announced(make(hero, table), table, briefly=large) for hero in batch]
        _commit(changes, turn)
        return changes

    done: list[Change] = []
    size = BATCH if large else LARGEST_TABLE
    for start in range(0, len(heroes), size):
        batch = heroes[start : start + size]
        try:
            done += changed(batch)
        except Stale:  # a player has picked in the meantime
            done += changed([find(Saga(ref=Ref(id=hero.id)), turn) for hero in batch])
    replies = [change.reply(turn) for change in done[:LARGEST_TABLE]]
    if not request.everyone:
        return replies[0]
    more = [f"And the same for {counted(len(done) - len(replies), 'other')}."] * large
    suggestions = tuple(suggestion for reply in replies for suggestion in reply.facts.suggestions)
    return Reply(
        title="To the party",
        text="\n".join([*(reply.text for reply in replies), *more]),
        facts=replies[0].facts.but(suggestions=suggestions),
    )


def _commit(changes: Sequence[Change], turn: Turn) -> None:
    with turn.store.atomic():
        for change in changes:
            if change.character != change.hero.body:
                hero = save(turn, change.hero, change.character, change.summary)
                if change.post:
                    turn.post(f"{hero.id}/{hero.version}", change.post, to=hero.owner, channel=change.channel)
