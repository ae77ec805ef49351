// A set's own words in the editor: reading more in, the table, and whether accents count.

import { latestOnly, withoutBlanks } from "../api.js";
import { fill } from "../dom.js";
import { counted, sentence } from "../wording.js";
import { EntryTable } from "./entry-table.js";
import { ListReader } from "./reading.js";

const TYPING_PAUSE = 300;

export function rowOf({ word, hint, category, skipped }) {
  return { word, hint: hint ?? "", category: category ?? "", leftOut: skipped ?? null };
}

export class OwnWords {
  #parts;
  #fields;
  #table;
  #reader;
  #checker;
  #onChange;
  // The rows that stay when the pasted text or the file is read again.
  #settledRows;
  // A list that is too long for the table stays on the server: `{id, count}`.
  #longList;
  // "keep" or "fold", once the teacher has said.
  #accents;
  #checkedEntries = [];

  /** `state` is as the getter of that name gives it. */
  constructor(parts, signal, state, onChange) {
    this.#parts = parts;
    this.#fields = parts.root.elements;
    this.#onChange = onChange;
    this.#settledRows = state.rows;
    this.#longList = state.longList;
    this.#accents = state.accents;
    this.#table = new EntryTable(parts, () => this.#edited());
    this.#reader = new ListReader(parts, signal, (list) => this.#read(list));
    this.#checker = latestOnly("lists/check", {
      signal,
      reply: (checked) => this.#showCheck(checked),
      failure: (error) => fill(parts.count, sentence(error.message)),
    });
    this.#fields.accents.addEventListener("change", () => {
      this.#chooseAccents(this.#fields.accents.checked ? "keep" : "fold");
    });
    for (const choice of ["keep", "fold"]) {
      parts[`accents-${choice}`].addEventListener("click", () => {
        this.#chooseAccents(choice);
        this.#fields.accents.focus();
      });
    }
    this.#showAdding(state.rows.length === 0);
    this.#table.show(state.rows, !this.#longList);
    this.#check();
  }

  get state() {
    return { rows: this.#table.rows, longList: this.#longList, accents: this.#accents };
  }

  get categories() {
    const names = this.#table.entries.map((row) => row.category.trim().toLowerCase());
    return [...new Set(names)].filter(Boolean).sort();
  }

  languageChanged() {
    if (this.#reader.hasSource) this.#reader.read();
    else this.#check();
  }

  /** The words as a set takes them. */
  async setup() {
    await this.#reader.finished();
    if (this.#table.entries.length === 0) throw new Error("paste a list or choose a file first");
    if (!this.#longList) return this.#request();
    const accents = this.#fields.accents.checked ? "keep" : "fold";
    return { list: this.#longList.id, language: this.#fields.language.value, accents };
  }

  #request() {
    const entry = ({ word, hint, category }) => withoutBlanks({ word, hint, category });
    const entries = this.#table.entries.map(entry);
    return withoutBlanks({
      entries,
      language: this.#fields.language.value,
      accents: this.#accents,
    });
  }

  #read(list) {
    if (this.#longList) this.#settledRows = [];
    this.#longList = list && !list.complete ? { id: list.id, count: list.count } : null;
    const kept = this.#longList ? [] : this.#settledRows;
    this.#table.show([...kept, ...(list?.entries.map(rowOf) ?? [])], !this.#longList);
    this.#changed();
  }

  /** From the first edit on, the table holds the words, and what is pasted next is added to it. */
  #edited() {
    this.#settledRows = this.#table.rows;
    this.#reader.clear();
    this.#showAdding(false);
    this.#changed(TYPING_PAUSE);
  }

  #showAdding(isOpen) {
    this.#parts.adding.open = isOpen;
    this.#parts["adding-title"].textContent = isOpen ? "Paste or upload" : "Paste or upload more";
  }

  #chooseAccents(accents) {
    this.#accents = accents;
    this.#fields.accents.checked = accents === "keep";
    this.#changed();
  }

  #changed(delay) {
    this.#check(delay);
    this.#onChange();
  }

  #check(delay = 0) {
    this.#checkedEntries = this.#table.entries;
    this.#checker.send(this.#request(), delay);
  }

  #showCheck(checked) {
    const { count, "accents-question": question, "accents-effect": effect } = this.#parts;
    const isKept = checked.accents === "keep";
    this.#table.mark(this.#checkedEntries, checked.entries);
    this.#fields.accents.checked = isKept;
    effect.textContent = isKept ? "É is a letter of its own" : "E finds É too";
    question.hidden = !checked.has_accents || Boolean(this.#accents);
    count.textContent = this.#countText(checked.count);
  }

  #countText(kept) {
    if (this.#longList) {
      return `${counted(this.#longList.count, "word")}: too many to edit here. These are the first.`;
    }
    const leftOut = this.#table.rows.filter((row) => row.word.trim()).length - kept;
    if (kept + leftOut === 0) return "";
    return (
      counted(kept, "word") + (leftOut > 0 ? `, and ${counted(leftOut, "line")} left out` : "")
    );
  }
}
