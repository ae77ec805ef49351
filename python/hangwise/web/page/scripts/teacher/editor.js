// Makes a set, or with `edit=id` changes one, or with `copy=id` starts from one.

import { ask, withoutBlanks } from "../api.js";
import {
  chosenRules,
  describeBuiltIn,
  languageOptions,
  menu,
  numberOptions,
  offer,
  offerCategories,
  ruleFields,
  segments,
  setFields,
} from "../choices.js";
import { fill, onSubmit, showView } from "../dom.js";
import { PAGE_LANGUAGES } from "../language.js";
import { inThisTab } from "../memory.js";
import { openSet, ownSets } from "../own-sets.js";
import { sentence } from "../wording.js";
import { OwnWords, rowOf } from "./own-words.js";
import { followSecret } from "./rating.js";

const SOURCES = [
  ["list", "My list"],
  ["secret", "One secret"],
  ["built-in", "Built-in"],
];
const HINT_RULES = [
  ["shown", "Shown", "from the start"],
  ["asked", "On request", "and counted"],
  ["none", "Never", "only at the end"],
];
// An own list needs no built-in one: its language only settles capitals, accents and encoding.
const LIST_LANGUAGES = `ar bg ca cs da de el en es fa fi fr he hu id is it ko lt lv nb nl pl pt ro
  ru sk sl sv tr uk vi`.split(/\s+/);
// The rules that mean nothing for a typed secret.
const ONLY_FOR_DRAWN_WORDS = ["rounds", "category", "difficulty", "host"];
// The form's fields that are keys of a set too.
const SET_FIELDS = `title language secret hint hints rounds lives give picture page_language
  category difficulty host`.split(/\s+/);
const NEW_DRAFT = { fields: { source: "list", hints: "shown" }, words: { rows: [] } };

export async function show(signal, query) {
  const asked = new URLSearchParams(query);
  const id = asked.get("edit") ?? asked.get("copy");
  const original = id && (await openSet(id, signal));
  const { languages } = await ask("languages", null, signal);
  const draftKey = `draft.${query}`;
  const firstDraft = original ? draftOf(original, asked.has("copy")) : NEW_DRAFT;
  const draft = inThisTab.get(draftKey) ?? JSON.parse(JSON.stringify(firstDraft));
  new Editor(signal, { languages, draft, draftKey, edited: asked.has("edit") ? original : null });
}

function draftOf(set, isCopy) {
  const fields = Object.fromEntries(SET_FIELDS.map((name) => [name, set[name]]));
  const isList = Boolean(set.list) && !set.secret;
  fields.source = isList ? "list" : set.secret ? "secret" : "built-in";
  fields.hints ??= set.hint ? "shown" : "asked";
  if (isCopy && set.title) fields.title = `${set.title} (copy)`.slice(0, 200);
  if (!isList) return { fields, words: { rows: [] } };
  const longList = set.count > set.entries.length ? { id: set.list, count: set.count } : null;
  return { fields, words: { rows: set.entries.map(rowOf), longList, accents: set.accents } };
}

class Editor {
  #parts = showView("editor", "Make a set");
  #form = this.#parts.root;
  #fields = this.#form.elements;
  #signal;
  #languages;
  #draftKey;
  #edited;
  #words;

  constructor(signal, { languages, draft, draftKey, edited }) {
    const { source, rules, title, save, cancel, rating } = this.#parts;
    this.#signal = signal;
    this.#languages = languages;
    this.#draftKey = draftKey;
    this.#edited = edited;
    title.textContent = edited ? "Change the set" : "Make a set";
    save.textContent = edited ? "Save the changes" : "Save and get the link";
    cancel.href = edited ? `#own/${edited.id}` : "#sets";
    cancel.hidden = ownSets().length === 0;
    fill(source, segments("source", "Where they come from", SOURCES));
    rules.append(...usualRules());
    fill(this.#parts["more-rules"], ruleFields("category", "difficulty", "host"));

    this.#fields.source.value = draft.fields.source;
    this.#offerLanguages();
    setFields(this.#form, draft.fields);
    this.#words = new OwnWords(this.#parts, signal, draft.words, () => this.#wordsChanged());
    followSecret(rating, this.#fields, signal);
    this.#listen();
    this.#showSource(draft.fields.category);
  }

  get #source() {
    return this.#fields.source.value;
  }

  #listen() {
    const { language, visible, secret } = this.#fields;
    this.#parts.source.addEventListener("change", () => {
      this.#offerLanguages();
      this.#showSource();
    });
    language.addEventListener("change", () => {
      this.#words.languageChanged();
      this.#showSource();
    });
    visible.addEventListener("change", () => secret.classList.toggle("covered", !visible.checked));
    this.#form.addEventListener("input", () => this.#keepDraft());
    this.#parts.cancel.addEventListener("click", () => inThisTab.set(this.#draftKey, null));
    onSubmit(
      this.#form,
      () => this.#save(),
      (error) => this.#complain(error),
    );
  }

  #complain(error) {
    this.#parts.problem.textContent = error ? sentence(error.message) : "";
  }

  /** So that a reload loses nothing. */
  #keepDraft() {
    const fields = Object.fromEntries(
      ["source", ...SET_FIELDS].map((name) => [name, this.#fields[name].value]),
    );
    inThisTab.set(this.#draftKey, { fields, words: this.#words.state });
  }

  #wordsChanged() {
    if (this.#source === "list") offerCategories(this.#fields.category, this.#words.categories);
    this.#keepDraft();
  }

  #offerLanguages() {
    const { language } = this.#fields;
    if (this.#source === "built-in") {
      const chosen = this.#languages.includes(language.value) ? language.value : "en";
      offer(language, languageOptions(this.#languages), chosen);
    } else {
      const codes = new Set([...this.#languages, ...LIST_LANGUAGES]);
      offer(language, [["", "Not stated"], ...languageOptions([...codes])]);
    }
  }

  #showSource(category) {
    const { caution, more } = this.#parts;
    const source = this.#source;
    this.#complain(null);
    caution.textContent = "";
    for (const part of this.#form.querySelectorAll("[data-source]")) {
      part.hidden = part.dataset.source !== source;
    }
    for (const name of ONLY_FOR_DRAWN_WORDS) {
      this.#form.querySelector(`[data-choice=${name}]`).hidden = source === "secret";
    }
    more.hidden = source === "secret";
    more.open ||= source === "built-in";
    this.#fields.rounds.options[0].textContent = source === "built-in" ? "10" : "All";
    if (source === "built-in") {
      describeBuiltIn(this.#form, caution, this.#signal, category).catch((error) =>
        this.#complain(error),
      );
    } else {
      offerCategories(this.#fields.category, this.#words.categories, category);
    }
  }

  async #setup() {
    const { title, language, secret, hint, page_language: pageLanguage } = this.#fields;
    const setup = {
      ...chosenRules(this.#form),
      title: title.value.trim(),
      language: language.value,
      page_language: pageLanguage.value,
    };
    if (this.#source === "list") return { ...setup, ...(await this.#words.setup()) };
    if (this.#source === "built-in") return setup;
    if (!secret.value.trim()) throw new Error("type the secret first");
    for (const name of ONLY_FOR_DRAWN_WORDS) delete setup[name];
    return { ...setup, secret: secret.value, hint: hint.value.trim() };
  }

  async #save() {
    this.#complain(null);
    const setup = withoutBlanks(await this.#setup());
    let saved;
    if (this.#edited) {
      // A key that is left out would keep its old value.
      const cleared = [...SET_FIELDS, "list", "accents"].map((name) => [name, null]);
      const changes = { ...Object.fromEntries(cleared), ...setup };
      saved = await ask(`sets/${this.#edited.key}`, changes, this.#signal, "PUT");
    } else {
      saved = await ask("links", setup, this.#signal);
    }
    inThisTab.set(this.#draftKey, null);
    location.replace(`#own/${saved.key}`);
  }
}

function usualRules() {
  return [
    segments("hints", "Hints", HINT_RULES),
    menu("rounds", "Words for each pupil", [["", "All"], ...numberOptions([3, 5, 10, 15, 20, 30])]),
    ...ruleFields("lives", "give", "picture"),
    menu("page_language", "Pupils’ page in", [
      ["", "The words’ language"],
      ["browser", "Their browser’s language"],
      ...languageOptions(Object.keys(PAGE_LANGUAGES)),
    ]),
  ];
}
