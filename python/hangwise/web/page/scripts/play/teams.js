// Chooses the teams and the words for a game on one screen. `setId` is one of the teacher's sets.

import { ask, withoutBlanks } from "../api.js";
import {
  chosenRules,
  describeBuiltIn,
  languageMenu,
  menu,
  numberOptions,
  ruleFields,
} from "../choices.js";
import { fill, html, onSubmit, showView } from "../dom.js";
import { explain, text } from "../language.js";
import { onThisDevice } from "../memory.js";
import { openSet, ownSets } from "../own-sets.js";

const MOST_TEAMS = 6;
const ROUNDS = [3, 5, 10, 15, 20, 30];
const OF_BUILT_IN_WORDS = ["language", "category", "difficulty"];

export async function show(signal, setId) {
  const { languages } = await ask("languages", null, signal);
  const parts = showView("teams", text("start.teams"));
  const { root: form, rules, problem, caution } = parts;
  const fields = form.elements;
  const complain = (error) => {
    problem.textContent = explain(error, "teams.badNames");
  };
  const teamNames = offerTeams(parts);
  const sets = ownSets().filter((set) => !set.isSecret);
  const sources = [
    ["", text("teams.builtIn")],
    ...sets.map((set) => [set.id, set.title ?? set.code]),
  ];
  fill(
    rules,
    menu("source", text("teams.words"), sources),
    menu("rounds", text("teams.rounds"), numberOptions(ROUNDS)),
    ruleFields("picture"),
    languageMenu(languages),
    ruleFields("category", "lives", "difficulty"),
  );
  fields.rounds.value = "10";
  fields.source.value = sets.some((set) => set.id === setId) ? setId : "";

  function showSource() {
    for (const name of OF_BUILT_IN_WORDS) {
      form.querySelector(`[data-choice=${name}]`).hidden = Boolean(fields.source.value);
    }
  }

  async function setup() {
    const chosen = chosenRules(form);
    if (!fields.source.value) return { ...chosen, language: fields.language.value };
    const set = await openSet(fields.source.value, signal);
    const { list, title, hints, give, category, difficulty } = set;
    return withoutBlanks({
      ...{ ...chosen, list, title, hints, give, category, difficulty },
      language: !list && set.language,
      rounds: Math.min(chosen.rounds, set.count ?? chosen.rounds),
    });
  }

  async function start() {
    const game = await ask("games", { ...(await setup()), players: teamNames() }, signal);
    location.assign(`#game/${game.id}`);
  }

  fields.source.addEventListener("change", showSource);
  fields.language.addEventListener("change", () => {
    describeBuiltIn(form, caution, signal).catch(complain);
  });
  onSubmit(form, start, complain);
  showSource();
  await describeBuiltIn(form, caution, signal).catch(complain);
}

/** Runs the fields for the teams' names, and returns a function that gives the names. */
function offerTeams({ names, more, fewer }) {
  const fields = () => [...names.children];
  function add(value = "") {
    const index = fields().length;
    const name = text("teams.team", { number: index + 1 });
    const attributes = { value, placeholder: name, "aria-label": name, maxlength: 40, dir: "auto" };
    names.append(html("input", { class: `hue-${index}`, ...attributes }));
  }
  function changed() {
    more.disabled = fields().length >= MOST_TEAMS;
    fewer.disabled = fields().length <= 2;
    onThisDevice.set(
      "teams",
      fields().map((field) => field.value),
    );
  }
  for (const name of onThisDevice.get("teams") ?? ["", ""]) add(name);
  more.addEventListener("click", () => add());
  fewer.addEventListener("click", () => names.lastChild.remove());
  for (const button of [more, fewer]) button.addEventListener("click", changed);
  names.addEventListener("input", changed);
  changed();
  return () => fields().map((field) => field.value.trim() || field.placeholder);
}
