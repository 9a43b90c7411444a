"""Users' work, in SQLite or PostgreSQL. Every call blocks, so make it off the event loop."""

from contextlib import AbstractContextManager

from knowledge.store.conversations import Conversations
from knowledge.store.database import Database
from knowledge.store.documents import Documents
from knowledge.store.housekeeping import Housekeeping
from knowledge.store.offers import Offers
from knowledge.store.outbox import Outbox
from knowledge.store.works import Works


class Store:
    def __init__(self, url: str) -> None:
        self.database = Database(url)
        self.works = Works(self.database)
        self.documents = Documents(self.database)
        self.offers = Offers(self.database)
        self.outbox = Outbox(self.database)
        self.housekeeping = Housekeeping(self.database)
        self.conversations = Conversations(self.database)

    def atomic(self) -> AbstractContextManager[object]:
        """Everything that this thread saves inside the block lands together or not at all."""
        return self.database.writing()

    def close(self) -> None:
        self.conversations.close()
        self.database.close()
