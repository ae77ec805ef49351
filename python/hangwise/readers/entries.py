"""What a reader fills in: the words that it found, and what it skipped or guessed."""

from .. import _core
from ..display.wording import counted
from ..errors import WordListError
from .report import ReadReport, quoted

_NO_LOSS = ("comment", "heading", "header")


class Entries:
    """`words` is a list, or one text with an entry on each line, which is far cheaper."""

    def __init__(self, source: str = "", format: str = "Python values") -> None:
        self.source, self.format, self.unit = source, format, "entry"
        self.encoding: str | None = None
        self.words: str | list[str] = []
        self.weights: list[float] | None = None
        self.hints: list[str] | None = None
        self.categories: list[str] | None = None
        self.marks: str | None = None
        self.running: list[float] | None = None
        self.notes: list[str] = []
        self.doubts: list[str] = []
        self._skipped: dict[str, tuple[int, str]] = {}
        self._doubted: dict[tuple[str, str], tuple[int, str]] = {}

    def skip(self, reason: str, example: str, count: int = 1) -> None:
        before, first = self._skipped.get(reason, (0, example))
        self._skipped[reason] = (before + count, first)

    def build(self, orthography: _core.Orthography) -> tuple[_core.Words, ReadReport]:
        """Hands the entries to the engine. Raises WordListError if none can be played."""
        try:
            columns = self.words, self.weights, self.hints, orthography
            marks, running = self.marks, self.running
            engine = _core.Words(*columns, categories=self.categories, marks=marks, running=running)
        except WordListError as error:
            raise self.failure(str(error)) from None
        for reason, count, example in engine.skipped:
            self.skip(reason, example, count)
        if not len(engine):
            raise self.failure(self._why_empty())
        lost = sum(n for why, (n, _) in self._skipped.items() if why not in _NO_LOSS)
        if self.source and lost > len(engine) + engine.duplicates:
            self.kept_little(len(engine), "skipped")
        for (cause, remedy), (count, first) in self._doubted.items():
            self.doubt(f"{cause.format(counted(count, self.unit))}, as {quoted(first)}", remedy)
        report = ReadReport(self.source, self.format, engine=engine)
        report.encoding, report._unit = self.encoding, self.unit
        report.skipped = [(why, n, quoted(text)[1:-1]) for why, (n, text) in self._skipped.items()]
        report._doubts, report._notes = [*dict.fromkeys(self.doubts)], [*dict.fromkeys(self.notes)]
        return engine, report

    def doubt(self, cause: str, remedy: str) -> None:
        self.doubts.append(f"{cause}; {remedy}")

    def doubt_each(self, cause: str, remedy: str, example: str) -> None:
        """One doubt for many lines, whose count goes in place of `{}` in the cause."""
        before, first = self._doubted.get((cause, remedy), (0, example))
        self._doubted[cause, remedy] = (before + 1, first)

    def kept_little(self, count: int, fate: str) -> None:
        cause = f"kept only {counted(count, 'entry')}, as most of the file was {fate}"
        self.doubt(cause, "--column chooses the words, or save them one a line")

    def failure(self, message: str) -> WordListError:
        return WordListError(f"{self.source}: {message}" if self.source else message)

    def _why_empty(self) -> str:
        message = f"the {'file' if self.source else 'list'} holds no words"
        if not self._skipped:
            return message
        reason, (count, example) = max(self._skipped.items(), key=lambda item: item[1][0])
        if any(map(str.isdigit, example)) and not any(map(str.isalpha, example)):
            return f"{message}, only numbers"
        return f"{message}: skipped {counted(count, self.unit)} ({reason}), as {quoted(example)}"
