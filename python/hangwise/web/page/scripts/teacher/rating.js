// How hard a secret is, as it is typed. It never repeats the secret: a class may be watching.

import { latestOnly, withoutBlanks } from "../api.js";
import { fill, html } from "../dom.js";
import { percent } from "../wording.js";

const TYPING_PAUSE = 500;
const GRADES = ["Easy", "Middling", "Hard"];

export function followSecret(container, fields, signal) {
  const server = latestOnly("ratings", {
    signal,
    reply: (rating) => fill(container, described(rating)),
    failure: () => fill(container, html("p", { class: "quiet" }, "This one cannot be rated.")),
  });
  function rate() {
    const secret = fields.secret.value.trim();
    const question = { secret, language: fields.language.value, lives: Number(fields.lives.value) };
    fill(container);
    if (secret) server.send(withoutBlanks(question), TYPING_PAUSE);
    else server.cancel();
  }
  for (const name of ["secret", "language", "lives"]) fields[name].addEventListener("input", rate);
}

function described({ misses, survives, harder_than: share }) {
  const grade = GRADES[Math.min(GRADES.length - 1, Math.floor(share * GRADES.length))];
  const rank = ` Harder than ${Math.floor(share * 100)}% of familiar words of its length.`;
  const cost = `It costs about ${misses.toFixed(1)} misses, and beats ${percent(survives)} of guessers.`;
  return [
    html("div", { class: "gauge", "--share": share }),
    html("p", {}, html("b", {}, `${grade}.`), rank),
    html("p", { class: "quiet" }, cost),
  ];
}
