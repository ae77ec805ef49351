"""The choices and limits of hangwise's options, for programs that offer them in a menu."""

__all__ = [
    "DEFAULT_STRATEGIES",
    "DIFFICULTIES",
    "GIVE_RULES",
    "HOST_NAMES",
    "LONGEST_CLUE",
    "LONGEST_PATTERN",
    "OBJECTIVES",
    "USUAL_LIVES",
]

DEFAULT_STRATEGIES = ("entropy", "best")
DIFFICULTIES = ("easy", "medium", "hard")
GIVE_RULES = ("first", "ends", "vowels")
HOST_NAMES = ("honest", "dishonest", "minimax")
OBJECTIVES = ("wins", "misses", "guesses", "worst", "equilibrium")
USUAL_LIVES = 6

# In characters.
LONGEST_CLUE = 1000
LONGEST_PATTERN = 256
