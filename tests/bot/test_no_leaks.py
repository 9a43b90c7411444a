"""Three rival coaches do things at random, and none ever reads a build that another kept private.

What is private is worked out from what each coach did, never from how the store marks it.
"""

import json
import re

import pytest
from sqlalchemy import select

from bot.games import generations
from graph.capsules.scope import league_at
from graph.turn import Actor
from knowledge.progress import Progress
from knowledge.store.schema import versions, works
from tests.support.crowd import Crowd, whole_text
from tests.support.synced_league import ROSTERS, write_league

FIGHTERS = list(ROSTERS.values())
TEAMS = list(ROSTERS)
CHANGES = ("more health", "add Perfect Guard", "add Light Body", "add Savior", "more melee")
WORDS = (
    *CHANGES,
    *("export", "undo", "redo", "history", "my builds", "my teams", "show my build", "show my team"),
    *("what should I test next?", "is it legal?", "best AI for him?", "share", "delete my build", "1", "yes"),
    *("scout Pride", "scout Villains", "what are our odds?", "compare my builds", "debrief", "our schedule"),
)
UNASKED = re.compile(r"^\*\*Suits characters.*|^\[.\] .*\(\d\)$", re.MULTILINE)
"""Other fighters whom a build would suit, and a menu's capsules."""


@pytest.fixture
def games():
    return ("league",)


@pytest.fixture
def settings(settings, tmp_path):
    generations("league", settings).sync(write_league(tmp_path), Progress())
    return settings


class Rivals(Crowd):
    def __init__(self, table, engine, catalogue, seed):
        super().__init__(table, seed, WORDS, CHANGES)
        self.engine, self.catalogue = engine, catalogue
        self.versions = {}
        """(work, number): owner, and the fighters with their capsules."""
        self.published, self.withdrawn, self.names = set(), set(), {}

    async def act(self):
        member = self.random.choice(self.members)
        moves = [self.build, self.command, self.say, self.reply, self.press]
        [move] = self.random.choices(moves, [2, 3, 4, 3, 6] if len(self.versions) > 2 else [1, 0, 0, 0, 0])
        in_public, said, answer = await move(member)
        self.note(member, in_public)
        if said in ("share", "Share") and answer:
            shown = await whole_text(answer)
            self.published |= {
                key
                for key, (owner, builds) in self.versions.items()
                if owner == member and shows(shown, builds)
            }
            self.names = {name: owner for name, owner in self.names.items() if name not in shown}

    async def build(self, member):
        lead, mate = self.random.sample(FIGHTERS[self.members.index(member)], 2)
        way = self.random.choice(["build", "build", "team", "lineup", "mention"])
        if way == "lineup":
            against = TEAMS[self.members.index(member) - 1]
            return False, way, await self.table.slash("capsules lineup", member, against=against, pick=2)
        if way == "mention":
            return True, way, await self.table.mention(f"make a build for {lead}", by=member)
        options = {"character": lead} if way == "build" else {"lead": lead, "fighter2": mate}
        return (
            False,
            way,
            await self.table.slash(f"build {way.replace('build', 'capsules')}", member, **options),
        )

    async def command(self, member):
        action = self.random.choice(
            ["tweak", "tweak", "rename", "share", "unshare", "undo", "show", "history"]
        )
        name = f"Plan{self.random.randrange(10**9)}"
        options = {"tweak": {"change": self.random.choice(CHANGES)}, "rename": {"to": name}}.get(action, {})
        self.names[name] = member
        kind = self.random.choice(["build", "build", "team"])
        return (
            False,
            action,
            await self.table.slash(f"capsules {kind} {action}", member, **options),
        )

    def note(self, member, in_public):
        """A new version is public only if its work was made in public, and never changed in private."""
        query = (
            select(works.c.id, versions.c.number, versions.c.body).join(versions).order_by(versions.c.number)
        )
        with self.engine.store.database.reading() as connection:
            rows = connection.execute(query).all()
        for work, number, body in rows:
            if (work, number) not in self.versions:
                builds = [
                    (
                        self.catalogue.character(build["character"]),
                        *map(self.catalogue.capsule, build["capsules"]),
                    )
                    for build in json.loads(body)["members"]
                ]
                self.versions[work, number] = member, builds
                if in_public and work not in self.withdrawn:
                    self.published.add((work, number))
                else:
                    self.withdrawn.add(work)

    async def check(self):
        for viewer in self.members:
            known = [
                build
                for key, (owner, builds) in self.versions.items()
                if owner == viewer or key in self.published
                for build in builds
            ]
            fighters = {build[0] for build in known}
            # The solver's first answer for a fighter is no secret once the fighter isn't.
            firsts = [build for key, (_, builds) in self.versions.items() if key[1] == 1 for build in builds]
            known += [build for build in firsts if build[0] in fighters]
            async for message, text in self.unread(viewer):
                assert not [name for name, owner in self.names.items() if owner != viewer and name in text]
                for _, builds in self.versions.values():
                    for build in builds:
                        explained = any(other[0] == build[0] and set(build) <= set(other) for other in known)
                        # A fresh build for a public fighter shows alternatives, which may be a private one.
                        assert explained or "Option 2" in text or not lists(text, build), text
                        assert build[0] in fighters or build[0] not in headline(message), text


def shows(text, builds):
    return all(word in text for build in builds for word in build)


def lists(text, build):
    """Whether it names the fighter, and has all the capsules in one place. A test request has many builds."""
    fighter, *capsules = build
    text = UNASKED.sub("", text)
    members = re.split(r"\n\d\. ", text)[1:]
    places = (
        [m for m in members if m.startswith(fighter)] if members else re.split(r"Side \d:|character:", text)
    )
    return fighter in text and any(all(capsule in place for capsule in capsules) for place in places)


def headline(message):
    """Where a message says what it is about. Menus, examples and a scouted fighter's page name anyone."""
    title = message.embeds[0].title or ""
    return "" if title in [f"History of {name}" for roster in FIGHTERS for name in roster] else title


@pytest.mark.parametrize("seed", [0, *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(1, 5))])
async def test_no_member_reads_anothers_unshared_build(table, engine, seed):
    rivals = Rivals(table, engine, await engine.peek(Actor(""), lambda turn: league_at(turn).catalogue), seed)
    for member, team in zip(rivals.members, TEAMS, strict=True):
        await table.slash("league team", member, team=team)
    for _ in range(100 if seed else 60):
        await rivals.act()
        await rivals.check()
    assert rivals.sealed
    assert rivals.published
    assert rivals.versions.keys() - rivals.published
