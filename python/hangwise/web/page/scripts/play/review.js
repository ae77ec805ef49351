// After a game: each guess beside the solver's, and the host's confession if it cheated.

import { ask } from "../api.js";
import { fill, html, quoted, table } from "../dom.js";
import { explain, say, text } from "../language.js";
import { face, percent } from "../wording.js";

export async function showReview(container, game, signal) {
  const waiting = html("p", { class: "quiet" }, text("think.thinking"));
  fill(container, waiting);
  try {
    const review = await ask(`games/${game.id}/review`, null, signal);
    // The review of a later round may have taken its place.
    if (!waiting.isConnected) return;
    fill(container, reviewed(review, game.language));
    container.scrollIntoView({ block: "nearest" });
  } catch (error) {
    waiting.textContent = explain(error);
  }
}

function reviewed({ host, turns }, language) {
  const cheated = host !== "honest" && turns.length > 0;
  const headings = [text("review.you"), text("summary.result"), text("review.solver")];
  const row = (turn) => [
    choice(turn.guess, turn.chance, language),
    html(
      "span",
      { class: `result ${turn.outcome}` },
      text(turn.outcome === "hit" ? "key.found" : "key.missed"),
    ),
    choice(turn.advised ?? "", turn.advised_chance, language),
    ...(cheated ? [`${turn.words_after}`] : []),
  ];
  const confession = cheated && say("review.confession", { words: turns[0].words_before });
  return [
    html("h2", {}, text("game.review")),
    html("p", { class: cheated && "confession" }, confession || text("review.honest")),
    table(cheated ? [...headings, text("review.wordsLeft")] : headings, turns.map(row)),
  ];
}

function choice(guess, chance, language) {
  const name = [...guess].length === 1 ? face(guess, language) : guess;
  const odds = chance != null && html("small", {}, ` ${percent(chance)}`);
  return html("span", { class: "choice" }, html("b", {}, quoted(name, language)), odds);
}
