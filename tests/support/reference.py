"""The rules of Hangman in plain Python: the oracle that the engine is compared with.

Nothing here is fast or clever, and nothing imports hangwise. Words are in lower case. Wherever
`words` is taken, it is a mapping of word to weight, or an iterable of equally likely words.
"""

from collections.abc import Mapping
from functools import cache
from math import log2
from typing import NamedTuple

# Scores closer than this are a tie, whatever order their terms were summed in.
TIE = 1e-9


def weighted(words):
    return dict(words) if isinstance(words, Mapping) else dict.fromkeys(words, 1)


def letters_of(words):
    """The distinct letters of some words, by alphabet."""
    return sorted({character for word in words for character in word if character.isalpha()})


# Boards


@cache
def bitmask(word, letter):
    return int("".join("1" if character == letter else "0" for character in word), 2)


def redact(word, guessed, blank="-"):
    """`word` as the player sees it. Whatever is no letter shows from the start."""
    return "".join(c if c in guessed or not c.isalpha() else blank for c in word)


def guessed_letters(pattern, missed="", given="", free=""):
    """The letters that no blank can hide."""
    return "".join(letters_of([set(pattern) - set(given), missed, free]))


def matches(word, pattern, missed="", denied=(), given="", free=""):
    """Whether `word` would have given this exact board, in which only `_` is a blank."""
    guessed = guessed_letters(pattern, missed, given, free)
    return (
        len(word) == len(pattern)
        and word not in denied
        and all(
            c.isalpha() and c not in guessed if shown == "_" else c == shown
            for shown, c in zip(pattern, word, strict=True)
        )
    )


def candidates(words, pattern, missed="", denied=(), given="", free=""):
    """The words that fit, with their weights: likeliest first, then by alphabet."""
    ranked = sorted(weighted(words).items(), key=lambda entry: (-entry[1], entry[0]))
    board = (pattern, missed, denied, given, free)
    return {word: weight for word, weight in ranked if matches(word, *board)}


def hidden(words, pattern):
    """What each word has in the blanks. A guess hits there or not at all, so whatever was given,
    the game that is left is the strict one on these.
    """
    return {
        "".join(c for shown, c in zip(pattern, word, strict=True) if shown == "_"): weight
        for word, weight in weighted(words).items()
    }


def partition(words, guessed, blank="-"):
    families = {}
    for word in words:
        families.setdefault(redact(word, guessed, blank), []).append(word)
    return families


def families(words, letter):
    """The words by the positions at which they hold `letter`. The family at 0 is the miss."""
    by_positions = {}
    for word in words:
        by_positions.setdefault(bitmask(word, letter), []).append(word)
    return by_positions


def tells_apart(words, letter):
    return len(families(words, letter)) > 1


# Odds


def answer_chances(words, letter):
    words = weighted(words)
    total = sum(words.values())
    return {
        positions: sum(words[word] for word in family) / total
        for positions, family in families(words, letter).items()
    }


def hit_chance(words, letter):
    return sum(chance for positions, chance in answer_chances(words, letter).items() if positions)


def entropy(words, letter):
    return sum(-chance * log2(chance) for chance in answer_chances(words, letter).values())


# Greedy strategies


def score(strategy, words, letter):
    """What `strategy` ranks `letter` by, higher first. The alphabet breaks any tie that is left."""
    words = weighted(words)
    hit, bits = hit_chance(words, letter), entropy(words, letter)
    miss = answer_chances(words, letter).get(0, 0)
    name, _, penalty = strategy.partition("=")
    if name == "entropy":
        return (bits,)
    if name == "count":
        occurrences = sum(weight * word.count(letter) for word, weight in words.items())
        return (occurrences / sum(words.values()),)
    if name == "safe":
        return (tells_apart(words, letter), hit)
    assert name == "cautious", strategy
    if penalty == "all":
        return (bits + (miss * log2(miss) if miss else 0), hit)
    return (bits - miss * float(penalty or 1), hit)


def beats(one, other):
    """Whether one score is higher than another, by the first part that is no tie."""
    return next((a > b for a, b in zip(one, other, strict=True) if abs(a - b) > TIE), False)


def choose(strategy, words, guessed=""):
    """The letter that a greedy strategy plays on the candidates `words`."""
    best = best_score = None
    for letter in letters_of(words):
        if letter not in guessed:
            letter_score = score(strategy, words, letter)
            if best is None or beats(letter_score, best_score):
                best, best_score = letter, letter_score
    return best


# Games


def dishonest_answer(plausible, guessed):
    """The redacted form and family that the dishonest host keeps; `guessed` has the new letter."""

    def preference(entry):
        redacted, family = entry
        return -len(family), sum(character.isalpha() for character in redacted), redacted

    return min(partition(plausible, guessed).items(), key=preference)


class Game(NamedTuple):
    letters: str  # all that were played, until the word was complete
    guesses: int  # those until the secret was the only candidate; all, for a phrase
    misses: int


def play(words, secret, strategy):
    """One game to its end. `strategy` is a greedy one's name, or takes pattern and misses."""
    letters = missed = ""
    guesses = 0
    while "_" in (pattern := redact(secret, letters, "_")):
        left = candidates(words, pattern, missed)
        identified = list(left) == [secret] and " " not in secret
        guesses += not identified
        if callable(strategy):
            letter = strategy(pattern, missed)
        else:
            letter = choose(strategy, left, letters)
        assert letter is not None and letter not in letters, (pattern, missed, letter)
        letters += letter
        if letter not in secret:
            missed += letter
    return Game(letters, guesses, len(missed))


# Optimal play, by trying every letter at every position

OBJECTIVES = ("wins", "misses", "guesses", "worst", "balanced", "best")


class BruteForce:
    """Unpruned search over the candidates of one board.

    Values are totals over the words, each counted by its weight: the weight that is won, the
    misses, the guesses until one word is left, or (`balanced`) guesses plus misses. `worst` is
    the most misses in one game. `best` is the pair (wins, misses), the misses counted to the end
    of each game, lost or not. Give whole or fractional weights, so that ties are exact.
    """

    def __init__(self, words, objective):
        assert objective in OBJECTIVES, objective
        self.words = weighted(words)
        self.objective = objective
        self._optimum = cache(self._optimum)
        self._families = cache(families)

    def optimum(self, lives=0):
        """The value of perfect play. Only `wins` and `best` heed the lives."""
        return self._optimum(tuple(self.words), lives)

    def after(self, letter, lives=0):
        """The value of playing `letter`, and perfectly from then on."""
        return self._after(tuple(self.words), letter, lives)

    def _weight(self, words):
        return sum(self.words[word] for word in words)

    def _optimum(self, words, lives):
        if len(words) == 1:
            won = self._weight(words) if lives > 0 else 0
            return {"wins": won, "best": (won, 0)}.get(self.objective, 0)
        # A letter that tells no words apart leaves the position as it was, or a life poorer.
        useful = [letter for letter in letters_of(words) if len(self._families(words, letter)) > 1]
        values = [self._after(words, letter, lives) for letter in useful]
        if self.objective == "best":
            return max(values, key=lambda value: (value[0], -value[1]))
        return max(values) if self.objective == "wins" else min(values)

    def _after(self, words, letter, lives):
        by_positions = self._families(words, letter)
        missed = self._weight(by_positions.get(0, ()))
        values = {
            positions: self._optimum(tuple(family), lives if positions else max(lives - 1, 0))
            for positions, family in by_positions.items()
        }
        if self.objective == "worst":
            return max(value + (positions == 0) for positions, value in values.items())
        if self.objective == "best":
            wins, misses = map(sum, zip(*values.values(), strict=True))
            return wins, misses + missed
        guessing = self._weight(words) if len(words) > 1 else 0
        this_turn = {"misses": missed, "guesses": guessing, "balanced": guessing + missed}
        return this_turn.get(self.objective, 0) + sum(values.values())


def optimum(words, objective, lives=0):
    """The value of perfect play over a list, each game starting from its word's opening board."""
    words = weighted(words)
    values = [
        BruteForce({word: words[word] for word in shape}, objective).optimum(lives)
        for shape in partition(words, "", "_").values()
    ]
    if objective == "best":
        return tuple(map(sum, zip(*values, strict=True)))
    return max(values) if objective == "worst" else sum(values)
