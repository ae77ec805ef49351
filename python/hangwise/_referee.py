"""Where a `HangmanEnv` pickled by release 1.1.0 looks for its referee."""

from .games.referee import Referee

__all__ = ["Referee"]
