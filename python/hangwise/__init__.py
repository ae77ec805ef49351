"""A Hangman engine: suggests guesses, hosts games, compares strategies and proves optimal play.

>>> import hangwise
>>> hangwise.suggest("b_ead", words=["bread", "dread"]).letter
'r'

What `__all__` names is public, here and in `constants`, `display`, `display.output`, `env` and
`web`. Each name here is imported on first use, so that a program pays for no more than it touches.
"""

from ._core import __version__
from ._support.fork_guard import fork_guard as _fork_guard

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .advice import Advice, LetterOdds, Slot
    from .benchmark import bench
    from .benchmark.strategies import Batched
    from .board import Board, bitmask, entropy, letter_places, matches, partition, redact
    from .display.summary import Summary
    from .errors import (
        BoardError,
        FileError,
        GuessError,
        HangwiseError,
        HostError,
        MissingExtraError,
        OptionError,
        SavedDataError,
        StrategyError,
        WordListError,
    )
    from .games import (
        Assistant,
        DishonestHangman,
        Hangman,
        HonestHangman,
        MinimaxHangman,
        Outcome,
        Series,
        Status,
        Turn,
        View,
        review,
    )
    from .mistakes import Mistake
    from .optimal import Optimum, SolveInterrupted, SolveResult, solve
    from .optimal.trees import load_tree
    from .picking import Rating, pick, rate
    from .readers.details import ReadColumn, ReadEntry, ReadPart
    from .readers.report import ReadReport
    from .scores import BenchResult, HardWord, Rates, Score, StrategyScore
    from .solver import Solver, suggest
    from .tracing import Step, Trace, trace
    from .verification import Replay, VerifyResult, verify
    from .wordlist import WordList

__all__ = [
    "Advice",
    "Assistant",
    "Batched",
    "BenchResult",
    "Board",
    "BoardError",
    "DishonestHangman",
    "FileError",
    "GuessError",
    "Hangman",
    "HangwiseError",
    "HardWord",
    "HonestHangman",
    "HostError",
    "LetterOdds",
    "MinimaxHangman",
    "MissingExtraError",
    "Mistake",
    "Optimum",
    "OptionError",
    "Outcome",
    "Rates",
    "Rating",
    "ReadColumn",
    "ReadEntry",
    "ReadPart",
    "ReadReport",
    "Replay",
    "SavedDataError",
    "Score",
    "Series",
    "Slot",
    "SolveInterrupted",
    "SolveResult",
    "Solver",
    "Status",
    "Step",
    "StrategyError",
    "StrategyScore",
    "Summary",
    "Trace",
    "Turn",
    "VerifyResult",
    "View",
    "WordList",
    "WordListError",
    "__version__",
    "bench",
    "bitmask",
    "entropy",
    "letter_places",
    "load_tree",
    "matches",
    "partition",
    "pick",
    "rate",
    "redact",
    "review",
    "solve",
    "suggest",
    "trace",
    "verify",
]

# No module may be named like a public function: importing it would replace the function.
_HOMES = {
    "advice": "Advice LetterOdds Slot",
    "benchmark": "bench",
    "benchmark.strategies": "Batched",
    "board": "Board bitmask entropy letter_places matches partition redact",
    "display.summary": "Summary",
    "errors": "BoardError FileError GuessError HangwiseError HostError MissingExtraError "
    "OptionError SavedDataError StrategyError WordListError",
    "games": "Assistant DishonestHangman Hangman HonestHangman MinimaxHangman Outcome Series "
    "Status Turn View review",
    "mistakes": "Mistake",
    "optimal": "Optimum SolveInterrupted SolveResult solve",
    "optimal.trees": "load_tree",
    "picking": "Rating pick rate",
    "readers.details": "ReadColumn ReadEntry ReadPart",
    "readers.report": "ReadReport",
    "scores": "BenchResult HardWord Rates Score StrategyScore",
    "solver": "Solver suggest",
    "tracing": "Step Trace trace",
    "verification": "Replay VerifyResult verify",
    "wordlist": "WordList",
}

if not TYPE_CHECKING:  # A type checker that saw this would accept any misspelt name.

    def __getattr__(name: str) -> object:
        for module, names in _HOMES.items():
            if name in names.split():
                with _fork_guard:
                    value = getattr(__import__(f"{__name__}.{module}", fromlist=[name]), name)
                globals()[name] = value
                return value
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__() -> list[str]:
        return sorted(__all__)
