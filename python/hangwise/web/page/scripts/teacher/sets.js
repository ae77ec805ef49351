// The teacher's sets that this browser remembers. With none, it goes straight to making one.

import { ask } from "../api.js";
import { fill, html, quoted, showView } from "../dom.js";
import { forgetSet, ownSets } from "../own-sets.js";
import { counted } from "../wording.js";

export async function show(signal) {
  if (ownSets().length === 0) {
    location.replace("#set");
    return;
  }
  const parts = showView("sets", "Your sets");
  fill(
    parts.list,
    ownSets().map((set) => card(set, signal)),
  );
}

function card(set, signal) {
  const players = html("span");
  const link = html(
    "a",
    { class: "card choice-card", href: `#own/${set.id}` },
    html("b", {}, quoted(titleOf(set))),
    html("span", {}, sizeOf(set), players),
    html("span", { class: "short-code" }, set.code),
  );
  const item = html("li", {}, link);
  ask(`sets/${set.key}/results`, null, signal).then(
    (results) => fill(players, ` · ${counted(results.players.length, "pupil")}`),
    (error) => error.status === 404 && markGone(item, set),
  );
  return item;
}

/** It is not forgotten unasked: the server may just have been started on another store. */
function markGone(item, set) {
  const forget = html("button", { type: "button", class: "button small" }, "Forget it");
  forget.addEventListener("click", () => {
    forgetSet(set.id);
    item.remove();
  });
  const note = html("span", {}, "The server no longer has this set.");
  const title = html("b", {}, quoted(titleOf(set)));
  fill(item, html("div", { class: "card choice-card" }, title, note, forget));
}

export function titleOf(set) {
  return set.title ?? "Untitled set";
}

export function sizeOf({ count, isSecret, secret }) {
  if (isSecret || secret) return "One secret";
  return count ? counted(count, "word") : "Built-in words";
}
