// A set's words as a table that can be edited, with each row that will not be played marked.

import { fill, html, quoted } from "../dom.js";
import { sentence } from "../wording.js";

const COLUMNS = { word: "Word", hint: "Hint or meaning", category: "Category" };
// A longer table is slow to build, so the rest waits for a click.
const FIRST_ROWS = 200;

export function emptyRow() {
  return { word: "", hint: "", category: "", leftOut: null };
}

/**
 * A row is `{word, hint, category, leftOut}`, where `leftOut` is why the file's reader skipped it.
 * The table edits its `rows` in place, and then calls `onEdit`.
 */
export class EntryTable {
  rows = [];
  #parts;
  #onEdit;
  #isEditable = true;
  #showsAll = false;
  #showsCategories = false;
  #notes = new Map();

  constructor(parts, onEdit) {
    this.#parts = parts;
    this.#onEdit = onEdit;
    parts["add-row"].addEventListener("click", () => this.#insertAfter(this.rows.length - 1));
    parts.swap.addEventListener("click", () => this.#swapWordsAndHints());
    parts["show-all"].addEventListener("click", () => {
      this.#showsAll = true;
      this.#draw();
    });
  }

  show(rows, isEditable) {
    this.rows = rows;
    this.#isEditable = isEditable;
    this.#showsCategories = rows.some((row) => row.category);
    this.#draw();
  }

  /** The rows that the server is to judge. */
  get entries() {
    return this.rows.filter((row) => !row.leftOut && row.word.trim());
  }

  /** `checks` is the server's verdict on each of `entries`. */
  mark(entries, checks) {
    const noteOn = ({ skipped, same_as: first }) => {
      if (skipped) return `Skipped. ${sentence(skipped)}`;
      return first !== null && ["Merged: the same word as “", quoted(entries[first].word), "”."];
    };
    const notes = new Map(entries.map((row, index) => [row, noteOn(checks[index])]));
    for (const [row, note] of this.#notes) {
      this.#setNote(note, row.leftOut ? `Skipped: ${row.leftOut}.` : notes.get(row));
    }
  }

  #setNote(note, content) {
    fill(note, content);
    note.closest("tr").classList.toggle("left-out", Boolean(content));
  }

  #draw() {
    const { entries } = this.#parts;
    const shown = this.#showsAll ? this.rows : this.rows.slice(0, FIRST_ROWS);
    const columns = Object.keys(COLUMNS).filter(
      (key) => key !== "category" || this.#showsCategories,
    );
    const headings = columns.map((key) => html("th", {}, COLUMNS[key]));
    const head = html("tr", {}, html("td"), headings, html("td"));
    this.#notes.clear();
    const body = shown.map((row, index) => this.#row(row, index, columns));
    fill(
      entries,
      shown.length > 0 && html("table", {}, html("thead", {}, head), html("tbody", {}, body)),
    );
    this.#parts["show-all"].hidden = shown.length === this.rows.length;
    this.#parts["add-row"].hidden = !this.#isEditable;
    this.#parts.swap.hidden = !this.#isEditable || !this.rows.some((row) => row.hint);
  }

  #row(row, index, columns) {
    const note = html("small", { class: "note", id: `note-${index}` });
    const cells = columns.map((key) => html("td", {}, this.#field(row, index, key)));
    cells[0].append(note);
    this.#notes.set(row, note);
    const attributes = { type: "button", class: "remove", "aria-label": `Remove row ${index + 1}` };
    const remove = html("button", attributes, "✕");
    remove.addEventListener("click", () => this.#remove(index));
    const number = html("td", { class: "number" }, `${index + 1}`);
    return html("tr", {}, number, cells, html("td", {}, this.#isEditable && remove));
  }

  #field(row, index, key) {
    const field = html("input", {
      value: row[key],
      dir: "auto",
      autocapitalize: "off",
      spellcheck: "false",
      readonly: !this.#isEditable,
      "aria-label": `${COLUMNS[key]} ${index + 1}`,
      "aria-describedby": key === "word" && `note-${index}`,
    });
    field.addEventListener("input", () => {
      row[key] = field.value;
      if (key === "word") row.leftOut = null;
      this.#onEdit();
    });
    field.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || event.isComposing) return;
      event.preventDefault();
      if (index + 1 < this.rows.length) this.#focus(index + 1);
      else if (this.#isEditable) this.#insertAfter(index);
    });
    return field;
  }

  #focus(index) {
    const row = this.#parts.entries.querySelectorAll("tbody tr")[index];
    (row?.querySelector("input") ?? this.#parts["add-row"]).focus();
  }

  #insertAfter(index) {
    this.rows.splice(index + 1, 0, emptyRow());
    this.#showsAll = true;
    this.#changed();
    this.#focus(index + 1);
  }

  #remove(index) {
    this.rows.splice(index, 1);
    this.#changed();
    this.#parts.entries.querySelectorAll(".remove")[index]?.focus();
  }

  #swapWordsAndHints() {
    for (const row of this.rows) {
      if (row.hint) [row.word, row.hint] = [row.hint, row.word];
    }
    this.#changed();
  }

  #changed() {
    this.#draw();
    this.#onEdit();
  }
}
