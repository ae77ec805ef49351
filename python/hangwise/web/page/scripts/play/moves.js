// Sends a player's moves to the server, one at a time, over a network that may stall.

import { ask, untilAnswered } from "../api.js";

// In milliseconds. Until then, more moves may queue up, so that fast typing loses no letter.
const STALLED_AFTER = 500;

export class MoveQueue {
  #onStall;
  #waiting = [];
  #isSending = false;
  #isStalled = false;

  /** `onStall(isStalled)` is told when a move has to wait, and when it is through. */
  constructor(onStall) {
    this.#onStall = onStall;
  }

  /** Once a move has stalled, others are dropped: they were made without seeing its outcome. */
  async add(move) {
    if (this.#isStalled) return;
    this.#waiting.push(move);
    if (this.#isSending) return;
    this.#isSending = true;
    while (this.#waiting.length > 0) {
      const timer = setTimeout(() => this.#setStalled(true), STALLED_AFTER);
      await this.#waiting.shift()();
      clearTimeout(timer);
      if (this.#isStalled) this.#setStalled(false);
    }
    this.#isSending = false;
  }

  #setStalled(isStalled) {
    this.#isStalled = isStalled;
    this.#waiting = [];
    this.#onStall(isStalled);
  }
}

/** The game after a move. The move is made once, however often the request has to be sent. */
export function sendMove(before, route, body, signal) {
  return untilAnswered(signal, async (attempt, isRetry) => {
    const fetchGame = () => ask(`games/${before.id}`, null, attempt);
    if (isRetry) {
      const game = await fetchGame();
      if (hasMoved(before, game)) return game;
    }
    // A 409 means that the game has ended in the meantime, perhaps in another tab.
    return ask(`games/${before.id}/${route}`, body, attempt).catch((error) =>
      error.status === 409 ? fetchGame() : Promise.reject(error),
    );
  });
}

function hasMoved(before, after) {
  const keys = ["pattern", "lives_left", "status", "hints_used", "turn"];
  return keys.some((key) => before[key] !== after[key]);
}

/** Read from the boards, since the server calls a guess that was sent twice a repeat. */
export function outcomeOf(before, after) {
  if (after.pattern !== before.pattern) return "hit";
  return after.lives_left < before.lives_left ? "miss" : "repeat";
}
