"""Hosted games, and the help that a guesser gets during and after one."""

from .assistant import Assistant
from .hangman import Hangman
from .hosts import HOSTS, DishonestHangman, HonestHangman, MinimaxHangman
from .record import Outcome, Status
from .series import Series
from .turns import Turn, review
from .view import View

__all__ = [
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
