// How a class is doing, by pupil and by word, kept up to date.

import { ask, pause } from "../api.js";
import { fill, html, quoted, scroller, table } from "../dom.js";
import { counted, percent } from "../wording.js";

// In milliseconds.
const REFRESH_PAUSE = 3000;

/** Calls `show` with the set's results now and whenever they change, and `onTrouble` each time. */
export async function followResults(set, signal, show, onTrouble) {
  let results = { players: set.players, words: set.words };
  let shown;
  while (!signal.aborted) {
    if (JSON.stringify(results) !== shown) show(results);
    shown = JSON.stringify(results);
    await pause(REFRESH_PAUSE);
    if (document.hidden || signal.aborted) continue;
    try {
      results = await ask(`sets/${set.key}/results`, null, signal);
      onTrouble?.(null);
    } catch (error) {
      onTrouble?.(error);
    }
  }
}

export function showResults(parts, set, { players, words }) {
  const meanings = new Map(set.entries.map((entry) => [entry.word, entry.hint]));
  parts.waiting.hidden = players.length > 0;
  parts.tables.hidden = players.length === 0;
  parts.download.hidden = words.length === 0;
  fill(parts.totals, players.length > 0 && totals(players));
  refill(parts.pupils, "Pupils", pupilTable(players));
  refill(parts.hardest, "Hardest words", wordTable(words, meanings, set.language));
}

/** Keeps the box that scrolls, and so its place, while its table is replaced. */
function refill(container, label, content) {
  if (container.firstChild) fill(container.firstChild, content);
  else fill(container, scroller(label, content));
}

function totals(players) {
  const sum = (figure) => players.reduce((total, player) => total + figure(player), 0);
  const played = sum(({ won, lost }) => won + lost);
  const figures = [
    [`${players.length}`, "joined"],
    [`${sum(({ won, lost, rounds }) => won + lost >= rounds)}`, "finished"],
    [played > 0 ? percent(sum(({ won }) => won) / played) : "–", "of words found"],
  ];
  return figures.map(([value, name]) => html("li", {}, html("b", {}, value), ` ${name}`));
}

function pupilTable(players) {
  const row = ({ number, name, won, lost, rounds, misses, hints }) => [
    name ? quoted(name) : html("i", {}, `Pupil ${number}`),
    bar(won / rounds, lost / rounds, `${won + lost} of ${rounds}`),
    ...[won, lost, misses, hints].map(String),
  ];
  return table(["Pupil", "Played", "Found", "Lost", "Misses", "Hints"], players.map(row));
}

function wordTable(words, meanings, language) {
  const row = ({ word, played, lost, misses }) => [
    [
      html("b", {}, quoted(word, language)),
      " ",
      html("small", { class: "meaning" }, quoted(meanings.get(word))),
    ],
    bar(0, lost / played, `${lost} of ${counted(played, "pupil")}`),
    (misses / played).toFixed(1),
  ];
  return table(["Word", "Lost by", "Misses each"], words.map(row));
}

function bar(good, bad, label) {
  const drawn = html("span", { class: "bar", "--good-share": good, "--bad-share": bad });
  return html("span", { class: "barred" }, drawn, label);
}
