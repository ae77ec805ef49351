// The scores of players who share a screen, and whose turn it is.

import { fill, html, quoted, spoken } from "../dom.js";
import { say, text } from "../language.js";

const HUES = 6;

export function showScores(container, game) {
  const item = ({ name, score }, index) => {
    const hasTurn = name === game.turn && game.status === "playing";
    return html(
      "li",
      { class: `hue-${index % HUES}`, "aria-current": hasTurn && "true" },
      quoted(name),
      " ",
      html("b", {}, `${score}`),
      hasTurn && spoken(` ${text("teams.turn")}`),
    );
  };
  container.hidden = game.players.length === 0;
  fill(container, game.players.map(item));
}

export function winnerLine(players) {
  const best = Math.max(...players.map(({ score }) => score));
  const [winner, ...tied] = players.filter(({ score }) => score === best);
  return tied.length > 0 ? text("teams.draw") : say("teams.wins", { name: quoted(winner.name) });
}
