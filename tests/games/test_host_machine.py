"""Random games against every host, checked step by step against the rules in plain Python."""

import pickle
import re

import pytest
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

import reference
from hangwise import Board, GuessError, Hangman, Outcome, Status, WordList
from hangwise.constants import GIVE_RULES
from hangwise.games import HOSTS

LETTERS = "abcdé"
WORDS = st.text(LETTERS, min_size=3, max_size=4) | st.sampled_from(["a-b", "c-a", "a b", "ab3"])


def hidden(word, pattern):
    """What the blanks hide. The rest of the game is strict Hangman on that, whatever was given."""
    return "".join(c for c, shown in zip(word, pattern, strict=True) if shown == "_")


def worst(words, pattern):
    return reference.BruteForce([hidden(word, pattern) for word in words], "worst").optimum()


class HostedGame(RuleBasedStateMachine):
    @initialize(
        host=st.sampled_from(sorted(HOSTS)),
        words=st.sets(WORDS, min_size=1, max_size=25),
        lives=st.none() | st.integers(1, 5),
        give=st.sampled_from([None, *GIVE_RULES]),
        seed=st.integers(),
    )
    def start(self, host, words, lives, give, seed):
        self.host, self.listed, self.lives, self.give = host, sorted(words), lives, give
        self.words = WordList(self.listed)
        self.game = HOSTS[host](self.words, lives=lives, give=give, seed=seed)
        self.open()

    def open(self):
        secret, board = self.game.reveal(), self.game.board
        self.pattern, self.given, self.free = board.pattern, board.given, board.free
        assert "_" in self.pattern
        if self.give is None:
            assert board == Board(reference.redact(secret, "", "_"))
        elif self.give == "vowels":
            assert (self.pattern, self.given) == (reference.redact(secret, self.free, "_"), "")
        else:
            assert (self.pattern[0], self.free) == (secret[0], "")
            assert set(self.given) == set(reference.letters_of([self.pattern]))
        self.guessed, self.missed, self.denied = "", "", []
        blank = f"[^- 3{self.free}]"
        fitting = [
            word for word in self.listed if re.fullmatch(self.pattern.replace("_", blank), word)
        ]
        assert secret in fitting
        self.plausible = [secret] if self.host == "honest" else fitting

    def status(self):
        if "_" not in self.pattern:
            return Status.WON
        return Status.LOST if len(self.missed) + len(self.denied) == self.lives else Status.PLAYING

    def playing(self):
        return self.status() is Status.PLAYING

    @precondition(playing)
    @rule(letter=st.sampled_from(LETTERS + "z"), upper=st.booleans())
    def guess(self, letter, upper):
        outcome = self.game.guess(letter.upper() if upper else letter)
        if letter in self.guessed + self.free:
            assert outcome is Outcome.REPEAT
            return
        self.guessed += letter
        before, families = self.pattern, {}
        for word in self.plausible:
            shown = "".join(c if c == letter else old for c, old in zip(word, before, strict=True))
            families.setdefault(shown, []).append(word)
        self.pattern = self.game.board.pattern
        if self.host == "minimax":
            cost = {
                shown: worst(kept, shown) + (shown == before) for shown, kept in families.items()
            }
            assert cost[self.pattern] == max(cost.values())
        else:
            by_hidden = {hidden(word, before): word for word in self.plausible}
            _, kept = reference.dishonest_answer(by_hidden, letter)
            assert families[self.pattern] == [by_hidden[rest] for rest in kept]
        self.plausible = families[self.pattern]
        if self.pattern == before:
            assert outcome is Outcome.MISS
            self.missed += letter
        else:
            assert outcome is Outcome.HIT
            self.given = self.given.replace(letter, "")

    @precondition(playing)
    @rule(data=st.data())
    def guess_word(self, data):
        word = data.draw(st.sampled_from(self.listed) | WORDS)
        outcome = self.game.guess_word(word)
        letters = [c for c in word if c.isalpha()]
        shape = reference.redact(self.plausible[0], "", "_")
        if len(letters) == shape.count("_"):
            word = shape.replace("_", "{}").format(*letters)
        if word in self.denied:
            assert outcome is Outcome.REPEAT
        elif self.plausible == [word]:
            assert outcome is Outcome.HIT
            self.pattern = word
        else:
            assert outcome is Outcome.MISS
            self.denied.append(word)
            self.plausible = [other for other in self.plausible if other != word]

    @precondition(lambda self: not self.playing())
    @rule()
    def start_again(self):
        with pytest.raises(GuessError):
            self.game.guess("a")
        self.game.select_word()
        self.open()

    @rule(pickled=st.booleans())
    def save_and_resume(self, pickled):
        saved = self.game.to_json()
        if pickled:
            self.game = pickle.loads(pickle.dumps(self.game))
        else:
            self.game = Hangman.from_json(saved, self.words)
        assert (type(self.game), self.game.to_json()) == (HOSTS[self.host], saved)

    @invariant()
    def agrees(self):
        game, misses = self.game, len(self.missed) + len(self.denied)
        if "_" in self.pattern:
            rules = {"given": self.given, "free": self.free}
            assert game.board == Board(self.pattern, self.missed, denied=self.denied, **rules)
        assert (game.view().secret is None) == self.playing()
        assert game.redacted == self.pattern.replace("_", "-")
        assert (game.guessed, game.missed) == (self.guessed, self.missed)
        assert (game.status, game.blanks) == (self.status(), self.pattern.count("_"))
        assert game.lives_left == (self.lives and self.lives - misses)
        assert game.reveal() in self.plausible
        if self.host != "honest":
            assert game.candidates == self.plausible


TestHostedGame = HostedGame.TestCase
