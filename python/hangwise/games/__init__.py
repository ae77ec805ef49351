"""Hosted games, and the help that a guesser gets during and after one."""

from ..constants import DIFFICULTIES, GIVE_RULES
from .assistant import Assistant
from .hangman import Hangman
from .hosts import HOSTS, DishonestHangman, HonestHangman, MinimaxHangman
from .record import Outcome, Status
from .series import Series
from .turns import Turn, review
from .view import View

__all__ = [
    "DIFFICULTIES",
    "GIVE_RULES",
    "HOSTS",
    "Assistant",
    "DishonestHangman",
    "Hangman",
    "HonestHangman",
    "MinimaxHangman",
    "Outcome",
    "Series",
    "Status",
    "Turn",
    "View",
    "review",
]
