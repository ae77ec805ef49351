// The solver's reply in words. The server's `summary` decides what is worth saying.

import { fill, html, quoted } from "../dom.js";
import { counted, face, percent } from "../wording.js";

const ENDINGS = { won: "Solved!", lost: "Out of lives", playing: "No letter is left to try" };

export function showVerdict(container, advice) {
  const { letter, language, status, summary } = advice;
  if (status !== "playing" || !letter) {
    const remedy = status === "lost" && "If your game has more, say so under the house rules.";
    fill(container, html("h2", {}, ENDINGS[status]), remark(remedy));
    return;
  }
  const { hit } = advice.letters.find((odds) => odds.letter === letter);
  const toWin = summary.win_if_listed ? "to win, if it is listed" : "to win";
  const facts = [
    [percent(hit), "to be there"],
    summary.win_chance !== null && [percent(summary.win_chance), toWin],
    [String(advice.lives_left), advice.lives_left === 1 ? "life left" : "lives left"],
  ];
  const fact = ([value, name]) => html("li", {}, html("b", {}, value), ` ${name}`);
  const best = html("span", { class: "best", lang: language }, face(letter, language));
  fill(
    container,
    html("h2", { class: "try" }, html("span", {}, "Try "), best),
    html("ul", { class: "facts" }, facts.filter(Boolean).map(fact)),
    remark(advice.loose && "If a shown letter may hide again, tick Crossword in the house rules."),
  );
}

/** Leads with the question for a host who has probably made a mistake. */
export function showDoubt({ doubt, question, correct }, { summary }) {
  doubt.hidden = !summary.question;
  correct.hidden = summary.mistake?.kind !== "answer";
  fill(question, summary.question);
}

export function showClue(container, advice, clue) {
  const isIdle = clue.trim() && !advice.clue;
  fill(
    container,
    isIdle && "The clue tells the solver nothing.",
    advice.understood && ["Understood: ", quoted(advice.understood), ". "],
    advice.not_understood && ["Not understood: ", quoted(advice.not_understood), "."],
  );
}

/** `chances` are the answers to list: the summary's, or more on request. */
export function showAnswers(container, advice, chances) {
  const { language, summary } = advice;
  const most = Math.max(...chances.slice(0, 1).map(([, chance]) => chance));
  const row = ([word, chance]) =>
    html(
      "li",
      { "--share": chance / most || 0 },
      quoted(word, language),
      html("span", {}, ` ${percent(chance)}`),
    );
  const spelling = (word, index) => [index > 0 && ", ", html("b", {}, quoted(word, language))];
  const doubt = summary.unlisted !== null && advice.count > 0;
  const count = summary.count > 0 && html("small", {}, counted(summary.count, "fits", "fit"));
  const list = html("ol", { tabindex: 0, "aria-label": "Answers" }, chances.map(row));
  fill(
    container,
    html("h2", {}, "Likeliest answers ", count),
    chances.length > 0 && list,
    remark(advice.count === 0 && chances.length === 0 && "No listed word fits this board."),
    remark(doubt && `The chance that it is not in the list is ${percent(summary.unlisted)}.`),
    remark(summary.guesses.length > 0 && ["It may be ", summary.guesses.map(spelling), "."]),
    remark(summary.hidden > 0 && `${counted(summary.hidden, "offensive answer")} not shown.`),
  );
}

function remark(words) {
  return words && html("p", { class: "quiet" }, words);
}
