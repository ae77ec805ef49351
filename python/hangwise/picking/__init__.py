"""The picker's side: how hard a secret is, and which are hardest."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Callable, Iterable
from dataclasses import asdict, dataclass
from typing import TYPE_CHECKING, Any

from .._support.checks import check_progress, lives_or_none, text, whole
from ..display.wording import spans
from ..errors import WordListError
from ..wordlist import WordList, as_word_list
from ..wordlist.lengths import chosen_lengths
from ..wordlist.secrets import host_lengths, listed_spelling, spelling_of
from .panel import SEATS, Panel
from .tiles import Tiles

if TYPE_CHECKING:
    from ..wordlist import Words


@dataclass(frozen=True)
class Rating:
    """How a secret fares against a hundred guessers, from letter frequency to `best`.

    `misses` is their mean, with each game played to its end. `survives` is the share of them who
    run out of lives. `harder_than` is the share of the familiar words of its length, or else of
    the nearest length that has any, that cost fewer misses. Of more than 3,000 such words in a
    list that is not the built-in one, an even sample is taken.
    """

    word: str
    misses: float
    survives: float
    harder_than: float

    def to_dict(self) -> dict[str, Any]:
        """One of the `words` that `hangwise pick --json` prints."""
        return asdict(self)


def rate(
    word: str,
    words: Words | None = None,
    *,
    lives: int | None = 6,
    seed: int = 0,
    progress: Callable[[int, int], object] | None = None,
) -> Rating:
    """Rates a word or phrase, listed or not, against guessers who know `words`.

    Another `seed` draws other guessers of the same kinds. `progress` is told how many of the words
    that it is ranked among have been played, and of how many. It may raise, to stop the work.
    """
    check_progress(progress)
    known, lives, seed = as_word_list(words), lives_or_none(lives), whole(seed, "seed", 0)
    spelling = spelling_of(known, text(word, "a secret", WordListError))
    spelling = listed_spelling(known, spelling) or spelling
    key = known.key(spelling)
    played = known.board(key).guessed
    if strange := [letter for letter in played if letter not in known.alphabet]:
        raise WordListError(f"{spelling!r} holds {strange[0]!r}, which the list's alphabet lacks")
    lengths = host_lengths(known)
    nearest = min(lengths, key=lambda length: abs(length - len(key)), default=0)
    return _ratings(Panel(known, seed), [spelling], nearest, lives, progress)[0]


def pick(
    words: Words | None = None,
    *,
    length: int | Iterable[int] | None = None,
    letters: str | Iterable[str] | None = None,
    count: int = 10,
    lives: int | None = 6,
    seed: int = 0,
    progress: Callable[[int, int], object] | None = None,
) -> list[Rating]:
    """The `count` familiar, inoffensive words that cost most misses, as `rate` rates them.

    `length` is one length or several. `letters` are tiles, each to be used once; `?` is a blank.
    `progress` is told how many lengths are done, and of how many. Raises WordListError, with the
    reason, if no word fits.
    """
    known, lives, seed = as_word_list(words), lives_or_none(lives), whole(seed, "seed", 0)
    count = whole(count, "count")
    check_progress(progress)
    tiles = None if letters is None else Tiles(letters, known)
    panel = Panel(known, seed)
    offered = _offered(panel, length, tiles)
    ranked = []
    for done, (size, fitting) in enumerate(offered.items()):
        if progress:
            progress(done, len(offered))
        costs = panel.costs(size)
        each = zip(costs.spellings, costs.totals(), strict=True)
        ranked += [(-total, word, size) for word, total in each if word in fitting]
    hardest = sorted(ranked)[:count]
    ratings: dict[str, Rating] = {}
    for size in offered:
        if chosen := [word for _, word, its_size in hardest if its_size == size]:
            ratings.update(zip(chosen, _ratings(panel, chosen, size, lives), strict=True))
    return [ratings[word] for _, word, _ in hardest]


def _ratings(
    panel: Panel,
    spellings: list[str],
    length: int,
    lives: int | None,
    progress: Callable[[int, int], object] | None = None,
) -> list[Rating]:
    """Beside the familiar words of `length`, which is 0 for a list without any."""
    rivals = panel.rivals(length, progress) if length else []
    return [
        Rating(
            spelling,
            misses=sum(games) / SEATS,
            survives=sum(lives is not None and misses >= lives for misses in games) / SEATS,
            harder_than=bisect_left(rivals, sum(games)) / max(len(rivals), 1),
        )
        for spelling, games in zip(spellings, panel.games(spellings, length), strict=True)
    ]


def _offered(
    panel: Panel, length: int | Iterable[int] | None, tiles: Tiles | None
) -> dict[int, set[str]]:
    """The words that may be offered, by length. There is at least one."""
    words = panel.words
    wanted, familiar = chosen_lengths(length, words.lengths), host_lengths(words)
    if not familiar:
        raise WordListError("the list has no familiar word")
    offered = {size: panel.familiar(size) for size in wanted if size in familiar}
    which = "familiar word" + ("" if length is None else f" of length {spans(wanted)}")
    if not offered:
        raise WordListError(f"there is no {which}; their lengths are {spans(familiar)}")
    if tiles is not None:
        offered = {size: list(filter(tiles.spell, each)) for size, each in offered.items()}
        if not any(offered.values()):
            why = "each is used once" if tiles.size >= min(offered) else "they are too few"
            raise WordListError(f"no {which} can be made from the letters {tiles}: {why}")
    # A user's list has no marks of its own, so one that may be English borrows the built-in list's.
    if not words.screened and words.language in (None, "en"):
        is_offensive = WordList.english().is_offensive
        offered = {
            size: [word for word in each if not any(map(is_offensive, [word, *word.split()]))]
            for size, each in offered.items()
        }
        if not any(offered.values()):
            raise WordListError(f"every {which} that fits is offensive")
    return {size: set(each) for size, each in offered.items() if each}
