"""A host of your own: it dodges the first three letters that would hit, and then plays fair."""

from hangwise import Hangman, Solver, Status


class Dodger(Hangman):
    dodges = 0

    def secret_at_start(self) -> str:
        self.dodges = 3  # Attributes are saved with the game.
        return super().secret_at_start()

    def secret_for_letter(self, letter: str, secret: str) -> str:
        escapes = [word for word in self.candidates if letter not in word]
        if letter in secret and escapes and self.dodges:
            self.dodges -= 1
            return self.choose(escapes)
        return secret


if __name__ == "__main__":
    game = Dodger(length=7, lives=8, seed=1)
    solver = Solver(lives=8)
    while game.status is Status.PLAYING and (letter := solver.suggest(game.board).letter):
        outcome = game.guess(letter)
        print(f"{letter} {outcome:<4} {game.redacted}  dodges left: {game.dodges}")
        game = Dodger.from_json(game.to_json())
    print(f"The solver {game.status}: the word was {game.reveal()}.")
