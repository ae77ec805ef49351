// The lives that are left, as hearts and in words.

import { fill, html } from "../dom.js";
import { say } from "../language.js";

// With more lives than this, one heart stands for all.
const MOST_HEARTS = 10;

export function showLives(container, lives, left) {
  const heart = (_, index) => html("i", { class: index < left ? "heart" : "heart spent" });
  const hearts = Array.from({ length: lives > MOST_HEARTS ? 1 : lives }, heart);
  fill(
    container,
    html("span", { class: "hearts", "aria-hidden": "true" }, hearts),
    html("span", {}, say("game.lives", { count: left })),
  );
}
