// The end of a set: each word with its meaning, and the missed ones to try again.

import { fill, html, onSubmit, quoted, showView, table } from "../dom.js";
import { explain, say, text } from "../language.js";
import { drawScene } from "../pictures/scene.js";

export function showSummary(words, game, { tryAgain, restart }) {
  const parts = showView("summary", text("summary.title"));
  const missed = words.filter((word) => !word.learnt);
  const won = words.filter((word) => word.won).length;
  drawScene(parts.scene, game.picture, 6)(0, "won");
  parts.title.textContent = text(missed.length > 0 ? "summary.title" : "summary.perfect");
  fill(parts.score, say("summary.score", { won, all: words.length }));

  const hasMeanings = words.some((word) => word.meaning);
  const meaningColumn = (cell) => (hasMeanings ? [cell] : []);
  const row = (word) => [
    html("b", {}, quoted(word.word, game.language)),
    ...meaningColumn(quoted(word.meaning)),
    outcome(word),
  ];
  const headings = [
    text("summary.word"),
    ...meaningColumn(text("summary.meaning")),
    text("summary.result"),
  ];
  const missedFirst = [...missed, ...words.filter((word) => word.learnt)];
  fill(parts.words, table(headings, missedFirst.map(row)));

  parts.again.hidden = missed.length === 0;
  fill(parts.again, say("summary.tryAgain", { missed: missed.length }));
  onSubmit(parts.root, tryAgain, (error) => {
    parts.problem.textContent = explain(error);
  });
  parts.restart.addEventListener("click", restart);
}

function outcome({ won, learnt }) {
  if (!learnt) return html("span", { class: "result miss" }, text("summary.missed"));
  return html("span", { class: "result hit" }, text(won ? "summary.found" : "summary.learnt"));
}
