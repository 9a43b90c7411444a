"""What the buttons under each reply do, kept so that they outlive a restart and can't be forged."""

import time
from dataclasses import dataclass

from sqlalchemy import ColumnElement, select, update

from knowledge.store.database import Database
from knowledge.store.schema import offers


@dataclass(frozen=True)
class Offer:
    id: str
    server: str
    owner: str
    body: str


class Offers:
    def __init__(self, database: Database) -> None:
        self._database = database

    def save(self, offer: Offer) -> None:
        new = self._database.insert(offers).values(**vars(offer), made=time.time())
        with self._database.writing() as connection:
            connection.execute(new.on_conflict_do_nothing())

    def attach(self, offer_id: str, message: str) -> None:
        """Remember the message that shows it, so that a reply to the message finds its subject."""
        with self._database.writing() as connection:
            connection.execute(update(offers).where(offers.c.id == offer_id).values(message=message))

    def get(self, offer_id: str, server: str) -> Offer | None:
        return self._newest(offers.c.id == offer_id, server)

    def of_message(self, message: str, server: str) -> Offer | None:
        return self._newest(offers.c.message == message, server)

    def _newest(self, which: ColumnElement[bool], server: str) -> Offer | None:
        query = select(offers.c.id, offers.c.server, offers.c.owner, offers.c.body)
        query = query.where(which, offers.c.server == server).order_by(offers.c.made.desc())
        with self._database.reading() as connection:
            row = connection.execute(query).first()
        return Offer(*row) if row else None
