"""What the server keeps in its SQLite file: lists, sets with their results, and games.

What has expired is never given out. It is deleted when something is added.
"""

from pathlib import Path

from .database import Database
from .games import GameStore
from .lists import ListStore
from .results import ResultStore
from .sets import SetStore


class Store:
    def __init__(self, path: Path) -> None:
        self.database = Database(path)
        self.lists = ListStore(self.database)
        self.sets = SetStore(self.database)
        self.games = GameStore(self.database)
        self.results = ResultStore(self.database)
