"""Messages that the bot owes, saved with the change that caused them and posted once."""

import hashlib
import time
from dataclasses import dataclass

from sqlalchemy import select, update

from knowledge.store.database import Database
from knowledge.store.schema import outbox

NONCE_CHARACTERS = 25  # Discord's limit


@dataclass(frozen=True)
class Post:
    nonce: str
    server: str
    owner: str
    channel: str
    origin: str
    """The channel where it was caused, which takes the post if `channel` can't."""
    body: str


_WAITING = select(*outbox.c[*Post.__dataclass_fields__]).where(~outbox.c.sent).order_by(outbox.c.made)


class Outbox:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, key: str, *, server: str, owner: str, channel: str, origin: str, body: str) -> None:
        """Owe a post. A key that was used before adds nothing."""
        nonce = hashlib.sha256(key.encode()).hexdigest()[:NONCE_CHARACTERS]
        post = Post(nonce, server, owner, channel, origin, body)
        new = self._database.insert(outbox).values(**vars(post), sent=False, made=time.time())
        with self._database.writing() as connection:
            connection.execute(new.on_conflict_do_nothing())

    def waiting(self) -> list[Post]:
        with self._database.reading() as connection:
            return [Post(*row) for row in connection.execute(_WAITING)]

    def take(self, server: str, origin: str) -> list[Post]:
        """The posts caused in one channel, marked as sent."""
        posts = [post for post in self.waiting() if (post.server, post.origin) == (server, origin)]
        for post in posts:
            self.mark_sent(post)
        return posts

    def mark_sent(self, post: Post) -> None:
        with self._database.writing() as connection:
            connection.execute(update(outbox).where(outbox.c.nonce == post.nonce).values(sent=True, body=""))
