"""From a setup to a series, and to its next game."""

from collections.abc import Collection, Sequence

from .. import OptionError, Series, WordList, WordListError
from ..constants import DIFFICULTIES, USUAL_LIVES
from .list_cache import ListCache
from .pools import Pool
from .rounds import hint_rule
from .schemas.requests import GameSetup
from .store.list_format import pack
from .store.lists import ListStore

_ROUNDS_OF_BUILT_IN_WORDS = 10


class Dealer:
    def __init__(self, store: ListStore, lists: ListCache) -> None:
        self._store = store
        self._lists = lists
        self._pool = Pool("new games", threads=4, most_waiting=1000)

    async def new_series(
        self,
        setup: GameSetup,
        *,
        players: Sequence[str] | None = None,
        avoid: Collection[str] = (),
        word: str | None = None,
    ) -> Series:
        """A series that has dealt its first game. `word` is a listed word to play again."""
        words = await self._lists.use(setup)

        def start() -> Series:
            is_drawn = setup.secret is None and word is None
            series = Series(
                words,
                host="honest" if word else setup.host or "honest",
                length=_lengths(setup),
                # A typed secret has no cheat that the lives would have to be fair against.
                lives=setup.lives or ("fair" if setup.secret is None else USUAL_LIVES),
                difficulty=setup.difficulty if is_drawn else None,
                give=setup.give,
                category=setup.category if setup.secret is None else None,
                players=players,
                avoid=avoid,
            )
            _deal(series, setup, word)
            return series

        return await self._pool.run(start)

    async def deal_next(self, series: Series, setup: GameSetup) -> None:
        words = await self._lists.use(setup)
        if setup.secret is not None and not _has_letters_of(words, setup.secret):
            raise OptionError("the secret has a letter that this game's keyboard lacks")
        await self._pool.run(lambda: _deal(series, setup))

    async def rounds_in_set(self, setup: GameSetup, played: Collection[str] = ()) -> int:
        """How many rounds a player has in all, counting the words that they have `played`."""
        if setup.secret is not None:
            return 1
        words = await self._lists.use(setup)

        def count() -> int:
            pool = words.select(category=setup.category, familiar=True, lengths=_lengths(setup))
            if setup.difficulty:
                return max(1, len(pool) // len(DIFFICULTIES))
            return len(pool) + sum(word not in pool for word in played)

        available = await self._pool.run(count)
        usual = _ROUNDS_OF_BUILT_IN_WORDS if setup.list is None else available
        return min(setup.rounds or usual, available)

    async def checked(self, setup: GameSetup) -> GameSetup:
        """The setup as it is stored. A secret in letters that no built-in list has gets a list."""
        if setup.secret is None:
            if setup.hint is not None:
                raise OptionError("a hint goes with a secret; a list brings its own")
            return setup
        if setup.difficulty:
            raise OptionError("a secret is not drawn, so it takes no difficulty")
        try:
            alone = WordList([setup.secret], language=setup.language)
        except WordListError:
            return setup  # The host will say why it cannot be played.
        if setup.list is not None or (alone.language or "en") in WordList.languages():
            if _has_letters_of(await self._lists.use(setup), setup.secret):
                return setup
            if setup.list is not None:
                raise OptionError("the secret has a letter that the list lacks")
        id = await self._store.add(pack(alone), is_for_a_set=True)
        return setup.model_copy(update={"list": id, "language": None})


def _deal(series: Series, setup: GameSetup, word: str | None = None) -> None:
    if setup.secret is None:
        game = series.new_game(word=word)
    else:
        game = series.new_game(
            word=setup.secret, hint=setup.hint, category=setup.category, setter=series.next_setter
        )
    if hint_rule(setup) == "shown":
        game.hint()


def _lengths(setup: GameSetup) -> int | range | None:
    if isinstance(setup.length, tuple):
        shortest, longest = setup.length
        return range(shortest, longest + 1)
    return setup.length


def _has_letters_of(words: WordList, secret: str) -> bool:
    try:
        return set(filter(str.isalpha, words.key(secret))) <= set(words.alphabet)
    except WordListError:
        return True  # The host will say why it cannot be played, without quoting it.
