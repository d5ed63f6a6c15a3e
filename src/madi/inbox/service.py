"""The change that people make to the inbox. Turns add the notices."""

from madi.db.database import Database, transaction
from madi.inbox import store


class Inbox:
    def __init__(self, database: Database) -> None:
        self.acknowledge = transaction(database, store.acknowledge)
