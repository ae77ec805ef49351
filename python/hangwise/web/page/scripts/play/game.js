// The screen of a game, round after round. The server holds the game; this shows what it says.

import { ask, untilAnswered } from "../api.js";
import { fill, html, onTyping, quoted, showView, spoken } from "../dom.js";
import { offerFullScreen } from "../fullscreen.js";
import { Keyboard } from "../keyboard.js";
import { explain, say, text } from "../language.js";
import { drawScene } from "../pictures/scene.js";
import { spelledOut, Tiles, tileFace } from "../tiles.js";
import { capitalised, face, isOfScript } from "../wording.js";
import { showLives } from "./lives.js";
import { MoveQueue, outcomeOf, sendMove } from "./moves.js";
import { showReview } from "./review.js";
import { showScores, winnerLine } from "./scores.js";

/**
 * `onShown(game)` is told of every state of the game. With `onFinished(game)`, the last round
 * leads to a button that calls it.
 */
export class GameView {
  #parts = showView("game", text("nav.play"));
  #keyboard = new Keyboard(this.#parts.keyboard, (letter, click) => {
    if (!isSecondClick(click)) this.#guess(letter);
  });
  #moves = new MoveQueue((isStalled) => this.#showStall(isStalled));
  #signal;
  #onShown;
  #onFinished;
  #tiles;
  #game;
  #paint;
  #hintedLetter;
  #pendingGuess;
  #isStalled = false;

  constructor(signal, game, { onShown, onFinished }) {
    this.#signal = signal;
    this.#onShown = onShown;
    this.#onFinished = onFinished;
    this.#tiles = new Tiles(this.#parts.tiles, signal);
    this.#listen();
    this.#begin(game);
  }

  #listen() {
    const { whole, review } = this.#parts;
    onTyping(this.#signal, (letter) => {
      // A keyboard that is set to another script must not cost lives.
      if (isOfScript(letter, this.#game.alphabet)) this.#guess(letter);
    });
    whole.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#guess(whole.elements.guess.value.trim(), () => whole.reset());
    });
    const actions = {
      "ask-hint": () => this.#move("hints", {}, (game) => this.#tellHint(game)),
      "skip-turn": () => this.#move("skip", {}, () => this.#say("")),
      reveal: () => this.#move("reveal", {}),
      "skip-word": () => this.#inTurn(() => this.#skipWord()),
      next: (click) => isSecondClick(click) || this.#inTurn(() => this.#nextRound()),
      "show-review": () => this.#toggleReview(review.hidden),
    };
    for (const [id, action] of Object.entries(actions)) {
      this.#parts[id].addEventListener("click", action);
    }
    offerFullScreen(this.#parts["full-screen"]);
  }

  // Moves

  #inTurn(action) {
    this.#moves.add(() =>
      action().catch((error) => this.#say("trouble", explain(error, "game.slip"))),
    );
  }

  /** `tell(game, before)` says what came of the move, unless it has ended the game. */
  #move(route, body, tell) {
    this.#inTurn(() => this.#send(route, body, tell));
  }

  async #send(route, body, tell) {
    const before = this.#game;
    if (before.status !== "playing") return;
    this.#markPending(body.guess);
    const game = await sendMove(before, route, body, this.#signal).finally(() =>
      this.#markPending(undefined),
    );
    this.#hintedLetter = game.letter ?? this.#hintedLetter;
    this.#show(game, before);
    if (game.status === "playing") tell?.(game, before);
  }

  #guess(guess, onAccepted) {
    this.#move("guesses", { guess }, (game, before) => {
      onAccepted?.();
      this.#tellOutcome(guess, game, before);
    });
  }

  async #skipWord() {
    await this.#send("reveal", {});
    if (this.#game.more) await this.#nextRound();
  }

  async #nextRound() {
    const last = this.#game;
    if (last.status === "playing") return;
    if (last.setter) {
      location.assign(`#friends/${last.id}`);
      return;
    }
    const deal = (attempt) => ask("games", { after: last.id }, attempt);
    // A 409 means that the teacher has taken the remaining words out of the set.
    const orNone = (error) => (error.status === 409 ? null : Promise.reject(error));
    const next = last.more && (await untilAnswered(this.#signal, deal).catch(orNone));
    if (next) {
      this.#begin(next);
      this.#parts.title.focus();
    } else {
      await this.#onFinished?.(last);
    }
  }

  // Messages

  #say(mood, ...words) {
    this.#parts.message.className = `message ${mood}`;
    fill(this.#parts.message, words);
  }

  #tellOutcome(typed, game, before) {
    const isLetter = [...typed].length === 1;
    const guess = quoted(isLetter ? face(typed, game.language) : typed, game.language);
    const outcome = outcomeOf(before, game);
    if (outcome === "repeat") {
      this.#say("", say("game.repeat", { guess }));
    } else if (outcome === "miss") {
      const left = spoken(` ${text("game.lives", { count: game.lives_left })}.`);
      this.#say("miss", say(isLetter ? "game.miss" : "game.wrongWord", { guess }), left);
    } else {
      const board = spoken(` ${spelledOut(game.tiles, game.language)}`);
      this.#say("hit", say("game.hit", { guess }), board);
    }
  }

  #tellHint({ letter, hint, language }) {
    if (letter)
      this.#say("", say("game.try", { letter: quoted(face(letter, language), language) }));
    else this.#say("", hint && spoken(hint));
  }

  #showStall(isStalled) {
    this.#parts.root.classList.toggle("stalled", isStalled);
    this.#parts.stall.textContent = isStalled ? text("game.waiting") : "";
    this.#isStalled = isStalled;
    this.#showKeys(this.#game);
  }

  #markPending(guess) {
    this.#pendingGuess = guess?.toLocaleLowerCase(this.#game.language ?? "en");
    this.#showKeys(this.#game);
  }

  // The screen

  #begin(game) {
    const { root, title, subject, progress, scene, whole } = this.#parts;
    const { round, rounds } = game;
    const isTeams = game.players.length > 0 && !game.setter;
    const hasEnd = rounds > 1;
    const heading = say(hasEnd ? "game.wordOf" : "game.round", { round, rounds });
    // A single secret has no rounds to count.
    fill(title, rounds === 1 ? quoted(game.title ?? text("start.title")) : heading);
    fill(subject, rounds !== 1 && game.title);
    progress.hidden = !hasEnd;
    root.classList.toggle("has-end", hasEnd);
    root.classList.toggle("together", game.players.length > 0);
    for (const id of ["skip-turn", "skip-word"]) this.#parts[id].hidden = !isTeams;
    for (const id of ["reveal", "screen"]) this.#parts[id].hidden = game.players.length === 0;
    this.#parts["ask-hint"].hidden = game.hints === "none";
    this.#hintedLetter = undefined;
    this.#paint = drawScene(scene, game.picture, game.lives);
    this.#toggleReview(false);
    whole.reset();
    this.#say("", text("game.begin"));
    this.#show(game, game);
  }

  #show(game, before) {
    const { root, progress, lives, controls, ending } = this.#parts;
    const isOver = game.status !== "playing";
    this.#game = game;
    root.dataset.status = game.status;
    progress.style.setProperty("--share", (game.won + game.lost) / (game.rounds ?? 1));
    controls.hidden = isOver;
    ending.hidden = !isOver;
    this.#paint(game.lives - game.lives_left, game.status);
    showLives(lives, game.lives, game.lives_left);
    this.#showTally(game);
    this.#showClues(game);
    this.#showTiles(game, before);
    this.#showKeys(game);
    this.#onShown(game);
    if (isOver) this.#end(game);
  }

  #showTally(game) {
    const { tally, scores } = this.#parts;
    const hasTally = game.players.length === 0 && game.won + game.lost > 0;
    fill(tally, hasTally && say("game.tally", { won: game.won, lost: game.lost }));
    showScores(scores, game);
  }

  #showClues(game) {
    const { category, hint, denied } = this.#parts;
    const name = game.category && quoted(capitalised(game.category));
    const isOver = game.status !== "playing";
    const hintText = isOver ? game.meaning : game.hint;
    category.hidden = !name;
    fill(category, spoken(`${text("rules.category")}: `), name);
    hint.hidden = !hintText;
    fill(hint, !isOver && html("b", {}, `${text("game.hint")} `), quoted(hintText));
    denied.hidden = game.denied.length === 0;
    const wrongWords = game.denied.map((word) => html("s", {}, quoted(word, game.language)));
    fill(denied, `${text("game.not")} `, wrongWords);
  }

  #showTiles(game, before) {
    const { tiles, written } = this.#parts;
    const [now, then] = [[...game.tiles], [...before.tiles]];
    const shown = game.solved ?? game.tiles;
    this.#tiles.show([...shown], game.alphabet, (cell, index) => {
      let state = then[index] === "_" ? "fresh" : "";
      if (now[index] === "_") state = cell === "_" ? "blank" : "unfound";
      const attributes = { class: `tile ${state}`, "--place": index };
      return html("span", attributes, tileFace(cell, game.language));
    });
    written.textContent = game.display === game.tiles || game.solved ? "" : game.display;
    const size = text("game.size", { count: tiles.querySelectorAll(".tile").length });
    tiles.setAttribute("aria-label", `${size}: ${spelledOut(shown, game.language)}`);
  }

  #showKeys(game) {
    this.#keyboard.show(game.alphabet, game.language, (letter) => {
      if (game.guessed.includes(letter)) {
        return game.pattern.includes(letter)
          ? { state: "hit", spoken: text("key.found"), disabled: true }
          : { state: "miss", spoken: text("key.missed"), disabled: true };
      }
      const disabled = this.#isStalled;
      if (letter === this.#pendingGuess) return { state: "pending", disabled };
      if (disabled) return { disabled };
      return letter === this.#hintedLetter ? { state: "advised", spoken: text("game.hint") } : {};
    });
  }

  #end(game) {
    const { next, other } = this.#parts;
    const secret = quoted(game.secret, game.language);
    const verdict = html("strong", {}, verdictOf(game));
    this.#say(game.status, verdict, " ", say("game.itWas", { secret }));
    next.hidden = !game.more && !this.#onFinished;
    fill(next, nextLabel(game));
    other.hidden = Boolean(this.#onFinished);
    (next.hidden ? other : next).focus({ preventScroll: true });
  }

  #toggleReview(isOpen) {
    const { review } = this.#parts;
    review.hidden = !isOpen;
    this.#parts["show-review"].setAttribute("aria-expanded", isOpen);
    if (isOpen) showReview(review, this.#game, this.#signal);
  }
}

/** The keys and the button for the next word take each other's place, even within a double click. */
function isSecondClick(click) {
  return click.detail > 1;
}

function verdictOf(game) {
  const isTogether = game.players.length > 0;
  if (isTogether && !game.more) return winnerLine(game.players);
  if (game.status === "won") return text(isTogether ? "game.solved" : "game.won");
  return game.lives_left === 0 && text("game.lost");
}

function nextLabel({ setter, more }) {
  if (setter) return say("friends.next", { name: quoted(setter) });
  return text(more ? "game.next" : "game.finish");
}
