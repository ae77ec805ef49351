// Shows the view that the address names, and runs the controls in the masthead.

import { fill, html, showView } from "./dom.js";
import { explain, PAGE_LANGUAGES, preferredLanguage, text, useLanguage } from "./language.js";
import { onThisDevice } from "./memory.js";

// Each view's module is loaded when it is first needed, and has a function `show(signal, rest)`.
const VIEWS = new Map([
  ["play", { section: "#play", module: "./play/start.js" }],
  ["game", { section: "#play", module: "./play/by-id.js" }],
  ["friends", { section: "#play", module: "./play/friends.js" }],
  ["teams", { section: "#play", module: "./play/teams.js" }],
  ["think", { section: "#play", module: "./play/think.js" }],
  ["join", { section: null, module: "./play/join.js" }],
  ["solve", { section: "#solve", module: "./solver/solve.js", isEnglish: true }],
  ["sets", { section: "#sets", module: "./teacher/sets.js", isEnglish: true }],
  ["set", { section: "#sets", module: "./teacher/editor.js", isEnglish: true }],
  ["own", { section: "#sets", module: "./teacher/dashboard.js", isEnglish: true }],
  ["poster", { section: null, module: "./teacher/poster.js" }],
]);

let visit;

/** The address is `#name`, `#name/id` or `#name?query`. Leaving a view aborts its signal. */
async function route() {
  visit?.abort();
  visit = new AbortController();
  const { signal } = visit;
  const [, name, rest] = location.hash.match(/^#?(\w*)[/?]?(.*)$/);
  const view = VIEWS.get(name) ?? VIEWS.get("play");
  for (const link of document.querySelectorAll("nav a")) {
    link.setAttribute("aria-current", link.hash === view.section ? "page" : "false");
  }
  // A pupil in a set is not offered the solver.
  document.querySelector("nav").hidden = !view.section;
  document.getElementById("page-language").hidden = Boolean(view.isEnglish);
  try {
    const language = view.isEnglish ? "en" : preferredLanguage();
    const [{ show }] = await Promise.all([import(view.module), useLanguage(language)]);
    if (!signal.aborted) await show(signal, rest);
  } catch (error) {
    if (!signal.aborted) showTrouble(error);
    // An error without a status is not the server's, so it may be a fault in the page.
    if (error.status === undefined) throw error;
  }
}

function showTrouble(error) {
  const parts = showView("trouble", text("trouble.title"));
  parts.cause.textContent = explain(error);
  // A reload, because a browser does not try again to fetch a module that failed.
  parts.retry.addEventListener("click", () => location.reload());
}

function offerLanguages() {
  const menu = document.getElementById("page-language");
  const option = ([code, name]) => html("option", { value: code, lang: code }, name);
  fill(menu, Object.entries(PAGE_LANGUAGES).map(option));
  menu.addEventListener("change", () => {
    onThisDevice.set("language", menu.value);
    route();
  });
}

function followTheme() {
  const button = document.getElementById("theme");
  const system = matchMedia("(prefers-color-scheme: dark)");
  let chosen = onThisDevice.get("dark");
  const apply = () => {
    const dark = chosen ?? system.matches;
    document.documentElement.dataset.theme = dark ? "dark" : "light";
    button.setAttribute("aria-pressed", dark);
  };
  button.addEventListener("click", () => {
    // Going back to the system's colours follows the system again.
    chosen = (chosen ?? system.matches) === system.matches ? !system.matches : null;
    onThisDevice.set("dark", chosen);
    apply();
  });
  system.addEventListener("change", apply);
  apply();
}

followTheme();
offerLanguages();
addEventListener("hashchange", route);
route();
