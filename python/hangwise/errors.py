"""One error class per kind of mistake. Every message is one line that names the cause."""


class HangwiseError(Exception):
    """The base of every error that hangwise raises."""


class BoardError(HangwiseError, ValueError):
    """A pattern or its missed letters cannot be read, or contradict each other."""


class GuessError(HangwiseError, ValueError):
    """A guess is no letter or no word, or comes after the end of the game."""


class HostError(HangwiseError, ValueError):
    """A custom host gave no playable word, or one that contradicts its earlier answers."""


class OptionError(HangwiseError, ValueError):
    """An argument is out of range or of the wrong kind."""


class StrategyError(HangwiseError, ValueError):
    """A strategy is unknown, or a custom one gave no playable letter."""


class WordListError(HangwiseError, ValueError):
    """Words cannot be read, pass a limit, or lack what was asked of them."""


class SavedDataError(HangwiseError, ValueError):
    """A saved game or strategy tree is damaged, too new, or made for another list."""


class FileError(HangwiseError, OSError):
    """A file cannot be opened, read or written."""


class MissingExtraError(HangwiseError, ImportError):
    """A feature needs an optional dependency that is not installed."""
