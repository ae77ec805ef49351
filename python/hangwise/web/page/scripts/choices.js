// The form fields that choose a game, for a player and for whoever sets one.

import { ask, withoutBlanks } from "./api.js";
import { fill, html } from "./dom.js";
import { pageLanguage, text } from "./language.js";
import { capitalised } from "./wording.js";

/** A row of radio buttons, each `[value, label, explanation]`. The first is chosen. */
export function segments(name, legend, options) {
  const option = ([value, label, explanation], index) =>
    html(
      "label",
      {},
      html("input", { type: "radio", name, value, checked: index === 0 }),
      html("span", {}, label, explanation && html("small", {}, explanation)),
    );
  return html(
    "fieldset",
    { class: "field wide", "data-choice": name },
    html("legend", {}, legend),
    html("div", { class: "segments" }, options.map(option)),
  );
}

/** A menu of `[value, label]`. */
export function menu(name, label, options = []) {
  const select = html("select", { name });
  offer(select, options);
  return html("label", { class: "field", "data-choice": name }, label, select);
}

/** Changes a menu's options. It keeps its value if that is among them. */
export function offer(select, options, chosen = select.value) {
  fill(
    select,
    options.map(([value, label]) => html("option", { value, selected: value === chosen }, label)),
  );
}

/** Sets the fields that a form has. A menu is given an option for a number that it lacks. */
export function setFields(form, values) {
  for (const [name, value] of Object.entries(values)) {
    const field = form.elements.namedItem(name);
    if (!field || value == null) continue;
    const isOffered = field.options && [...field.options].some((each) => each.value === `${value}`);
    if (field.options && !isOffered) {
      if (typeof value !== "number") continue;
      field.append(html("option", {}, `${value}`));
    }
    field.value = value;
  }
}

export function numberOptions(numbers) {
  return numbers.map((number) => [`${number}`, `${number}`]);
}

export function languageOptions(codes) {
  const names = new Intl.DisplayNames(pageLanguage(), { type: "language" });
  const named = codes.map((code) => [code, capitalised(names.of(code))]);
  return named.sort((one, other) => one[1].localeCompare(other[1], pageLanguage()));
}

/** The menu of built-in lists. It starts on the page's language, if that has one. */
export function languageMenu(codes) {
  const field = menu("language", text("rules.language"), languageOptions(codes));
  field.querySelector("select").value = codes.includes(pageLanguage()) ? pageLanguage() : "en";
  return field;
}

export function offerCategories(select, categories, chosen) {
  const options = categories.map((name) => [name, capitalised(name)]);
  offer(select, [["", text("rules.anything")], ...options], chosen);
  select.disabled = categories.length === 0;
}

/** Offers the categories of the form's built-in list, and says if that list is not screened. */
export async function describeBuiltIn(form, caution, signal, chosen) {
  const { language, category } = form.elements;
  const code = language.value;
  offerCategories(category, []);
  const words = await ask(`languages/${code}`, null, signal);
  if (code !== language.value) return;
  offerCategories(category, words.categories, chosen);
  caution.textContent = words.screened ? "" : text("rules.unscreened");
}

const RULE_FIELDS = {
  category: () => menu("category", text("rules.category")),
  length: () =>
    menu("length", text("rules.length"), [
      ["", text("rules.anything")],
      ["3-5", "3–5"],
      ["6-8", "6–8"],
      ["9-200", "9+"],
    ]),
  difficulty: () =>
    segments("difficulty", text("rules.difficulty"), [
      ["", text("rules.mixed")],
      ["easy", text("rules.easy")],
      ["medium", text("rules.medium")],
      ["hard", text("rules.hard")],
    ]),
  host: () =>
    segments("host", text("rules.host"), [
      ["honest", text("rules.honest"), text("rules.honestNote")],
      ["dishonest", text("rules.sly"), text("rules.slyNote")],
      ["minimax", text("rules.devious"), text("rules.deviousNote")],
    ]),
  picture: () =>
    menu("picture", text("rules.picture"), [
      ["balloons", text("rules.balloons")],
      ["snowman", text("rules.snowman")],
      ["gallows", text("rules.gallows")],
    ]),
  lives: () =>
    menu("lives", text("rules.lives"), [
      ["", text("rules.enough")],
      ...numberOptions(Array.from({ length: 13 }, (_, index) => index + 3)),
    ]),
  give: () =>
    menu("give", text("rules.give"), [
      ["", text("rules.none")],
      ["first", text("rules.first")],
      ["ends", text("rules.ends")],
      ["vowels", text("rules.vowels")],
    ]),
};

export function ruleFields(...names) {
  return names.map((name) => RULE_FIELDS[name]());
}

/** The rules that a form holds, as the server takes them. Disabled fields do not count. */
export function chosenRules(form) {
  const values = Object.fromEntries(new FormData(form));
  const { category, difficulty, host, picture, give, hints } = values;
  return withoutBlanks({
    ...{ category, difficulty, host, picture, give, hints },
    lives: Number(values.lives),
    rounds: Number(values.rounds),
    length: values.length ? values.length.split("-").map(Number) : null,
  });
}
