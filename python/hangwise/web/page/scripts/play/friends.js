// Two friends: one types a secret unseen. `lastId` is their last round, if they have played one.

import { ask, withoutBlanks } from "../api.js";
import { chosenRules, languageMenu, ruleFields, setFields } from "../choices.js";
import { fill, html, onSubmit, quoted, showView } from "../dom.js";
import { explain, say, text } from "../language.js";
import { onThisDevice } from "../memory.js";

export async function show(signal, lastId) {
  const last = lastId && (await ask(`games/${encodeURIComponent(lastId)}`, null, signal));
  const { languages } = await ask("languages", null, signal);
  const parts = showView("friends", text("start.friends"));
  const { root: form, title, options, rules, problem } = parts;
  const { secret, visible, hint, category } = form.elements;
  const nameFields = [1, 2].map(nameField);
  const names = () => nameFields.map((field) => field.value.trim() || field.placeholder);
  const labelled = (field) => html("label", { class: "field" }, field.placeholder, field);

  options.hidden = Boolean(last);
  fill(rules, nameFields.map(labelled), languageMenu(languages), ruleFields("picture"));
  setFields(form, onThisDevice.get("friends") ?? {});

  function showSetter() {
    fill(title, say("friends.title", { name: quoted(last ? last.setter : names()[0]) }));
  }

  function firstRound() {
    const { player1, player2, language, picture } = Object.fromEntries(new FormData(form));
    onThisDevice.set("friends", { player1, player2, language, picture });
    return { players: names(), language, ...chosenRules(form) };
  }

  async function start() {
    const typed = {
      secret: secret.value,
      hint: hint.value.trim(),
      category: category.value.trim(),
    };
    const request = { ...(last ? { after: last.id } : firstRound()), ...withoutBlanks(typed) };
    const game = await ask("games", request, signal);
    location.replace(`#game/${game.id}`);
  }

  rules.addEventListener("input", showSetter);
  visible.addEventListener("change", () => secret.classList.toggle("covered", !visible.checked));
  onSubmit(form, start, (error) => {
    problem.textContent = explain(error, "friends.badSecret");
  });
  showSetter();
  secret.focus();
}

function nameField(number) {
  const placeholder = text("friends.player", { number });
  return html("input", { name: `player${number}`, placeholder, maxlength: 40, dir: "auto" });
}
