// The page's own words, from one catalogue for each language.

import { onThisDevice } from "./memory.js";
import { sentence } from "./wording.js";

export const PAGE_LANGUAGES = {
  de: "Deutsch",
  en: "English",
  es: "Español",
  fr: "Français",
  it: "Italiano",
  nl: "Nederlands",
  pl: "Polski",
  pt: "Português",
  ru: "Русский",
};

const catalogues = new Map();
let current = "en";

export function pageLanguage() {
  return current;
}

/** The visitor's own choice, or else the set's language, the browser's, or English. */
export function preferredLanguage(ofTheSet) {
  const ofTheBrowser = navigator.languages.map((tag) => tag.split("-")[0]);
  const wishes = [onThisDevice.get("language"), ofTheSet, ...ofTheBrowser];
  return wishes.find((code) => Object.keys(PAGE_LANGUAGES).includes(code)) ?? "en";
}

export async function useLanguage(code) {
  if (!catalogues.has(code)) {
    const response = await fetch(`page/catalogues/${code}.json`);
    catalogues.set(code, await response.json());
  }
  current = code;
  document.documentElement.lang = code;
  document.getElementById("page-language").value = code;
  translate(document.querySelector(".masthead"));
}

/**
 * A message as a list of strings and elements, with each `{name}` replaced by its value.
 * A message that has plural forms is chosen by `count`.
 */
export function say(key, values = {}) {
  let message = catalogues.get(current)[key];
  if (typeof message !== "string") {
    message = message[new Intl.PluralRules(current).select(values.count)] ?? message.other;
  }
  const shown = (value) => (typeof value === "number" ? value.toLocaleString(current) : value);
  return message.split(/[{}]/).map((part, index) => (index % 2 ? shown(values[part]) : part));
}

export function text(key, values) {
  return say(key, values).join("");
}

/** Fills in the elements that name a message as their text, label or placeholder. */
export function translate(root) {
  for (const node of root.querySelectorAll("[data-text]")) {
    node.textContent = text(node.dataset.text);
  }
  for (const node of root.querySelectorAll("[data-label]")) {
    node.setAttribute("aria-label", text(node.dataset.label));
  }
  for (const node of root.querySelectorAll("[data-placeholder]")) {
    node.placeholder = text(node.dataset.placeholder);
  }
}

/** The server speaks English. In other languages, `ifRefused` says why it refused the input. */
export function explain(error, ifRefused = "trouble.other") {
  if (!error.status) return text("trouble.offline");
  if (current === "en") return sentence(error.message);
  const known = { 400: ifRefused, 404: "trouble.missing", 429: "trouble.busy" };
  return text(known[error.status] ?? "trouble.other");
}
