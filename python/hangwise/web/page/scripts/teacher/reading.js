// Has a pasted or chosen list read by the server, and offers menus to read it another way.

import { latestOnly, withoutBlanks } from "../api.js";
import { menu } from "../choices.js";
import { fill, html } from "../dom.js";
import { counted, sentence } from "../wording.js";

const TYPING_PAUSE = 400;
const COLUMN_MENUS = [
  { name: "column", role: "word", label: "Word column" },
  { name: "hint_column", role: "hint", label: "Hint column" },
  { name: "category_column", role: "category", label: "Category column" },
];
const ALL_PARTS = "all";
const EVERY_COLUMN = ["all", "Everything is a word"];
// The server's lines end in remedies that name flags. The page has fields for these two,
const FIELD_NAMES = { "--encoding": "Encoding", "--language": "Language of the words" };
// and menus that need no explaining for these.
const REMEDY_BY_MENU = /; [^;]*--([a-z]+-)?(column|part)\b.*$/;

export class ListReader {
  #parts;
  #fields;
  #server;
  #onRead;
  #pending;
  #hasFailed = false;
  // What has been chosen from the menus, as the server takes it.
  #choices = {};

  /** `onRead(list)` gets the server's account of the list, or null if there is none. */
  constructor(parts, signal, onRead) {
    this.#parts = parts;
    this.#fields = parts.root.elements;
    this.#onRead = onRead;
    this.#server = latestOnly("lists", {
      signal,
      reply: (list) => this.#show(list, null),
      failure: (error) => this.#show(null, error),
    });
    const { text, file, encoding } = this.#fields;
    text.addEventListener("input", () => {
      file.value = "";
      this.#readAnew(TYPING_PAUSE);
    });
    file.addEventListener("change", () => this.#readAnew());
    encoding.addEventListener("input", () => this.read(TYPING_PAUSE));
    // Left to itself, the browser would leave the page to show a dropped file.
    parts.root.addEventListener("dragover", (event) => event.preventDefault());
    parts.root.addEventListener("drop", (event) => {
      if (event.dataTransfer.files.length === 0) return;
      event.preventDefault();
      file.files = event.dataTransfer.files;
      this.#readAnew();
    });
  }

  get hasSource() {
    return this.#fields.file.files.length > 0 || this.#fields.text.value.trim() !== "";
  }

  /** Waits for the reading under way. Throws if the list cannot be read. */
  async finished() {
    // The failure may have been the network's.
    if (this.#hasFailed) this.read();
    await this.#pending;
    if (this.#hasFailed) throw new Error("the list cannot be read");
  }

  /** Empties the fields, once the table has taken their words over. */
  clear() {
    const { text, file, encoding } = this.#fields;
    for (const field of [text, file, encoding]) field.value = "";
    this.#server.cancel();
    this.#describe(null, null);
  }

  read(delay = 0) {
    const { text, file, language, encoding } = this.#fields;
    // Accents are kept here, so that the switch can still go either way.
    const options = {
      ...this.#choices,
      ...withoutBlanks({ language: language.value }),
      accents: "keep",
    };
    if (file.files.length > 0) {
      const form = new FormData();
      for (const each of file.files) form.append("file", each);
      for (const [name, value] of Object.entries({ ...options, encoding: encoding.value.trim() })) {
        for (const each of [value].flat()) form.append(name, each);
      }
      this.#send(form, delay);
    } else if (text.value.trim()) {
      this.#send({ ...options, text: text.value }, delay);
    } else {
      this.#server.cancel();
      this.#show(null, null);
    }
  }

  #readAnew(delay) {
    this.#choices = {};
    fill(this.#parts.menus);
    this.read(delay);
  }

  #send(body, delay) {
    this.#parts.entries.setAttribute("aria-busy", true);
    this.#pending = this.#server.send(body, delay);
  }

  #show(list, error) {
    this.#describe(list, error);
    this.#onRead(list);
  }

  #describe(list, error) {
    const { entries, warnings, menus, encoding } = this.#parts;
    // Skipped lines are marked in the table, if it holds them all.
    const isNews = (line) => !(list.complete && line.startsWith("skipped "));
    const lines = error ? [error.message] : (list?.warnings.filter(isNews) ?? []);
    this.#hasFailed = Boolean(error);
    entries.setAttribute("aria-busy", false);
    fill(warnings, lines.map(warning));
    encoding.hidden = !this.#fields.encoding.value && !lines.join().includes("--encoding");
    // After an error the menus stay, so that the choice which caused it can be undone.
    if (error && menus.firstChild) return;
    const focused = menus.contains(document.activeElement) && document.activeElement.name;
    const isInDoubt = lines.join().includes("--column") || "column" in this.#choices;
    const columns = list?.columns ?? [];
    fill(
      menus,
      this.#partMenu(list?.parts ?? []),
      columns.length > 1 ? this.#columnMenus(columns) : isInDoubt && this.#splitMenu(),
    );
    if (focused) this.#fields.namedItem(focused)?.focus();
  }

  #partMenu(parts) {
    if (parts.length < 2) return null;
    const taken = parts.filter((part) => part.taken);
    const names = (chosen) => chosen.map((part) => part.name);
    const label = ({ name, size }) => `${name} (${counted(size, "word")})`;
    const options = [[ALL_PARTS, "All"], ...parts.map((part, index) => [`${index}`, label(part)])];
    let current = taken.length === 1 ? `${parts.indexOf(taken[0])}` : ALL_PARTS;
    if (taken.length > 1 && taken.length < parts.length) {
      current = "";
      options.unshift([current, names(taken).join(", ")]);
    }
    return this.#menu("part", "Part", options, current, (value) => {
      const chosen = { [ALL_PARTS]: parts, "": taken }[value] ?? [parts[value]];
      this.#choices = { part: names(chosen) };
    });
  }

  #columnMenus(columns) {
    if (columns.length < 2) return null;
    const label = ({ name, first }) => name || `${first.join(", ")}…`;
    const options = columns.map((column) => [`${column.number}`, label(column)]);
    const numberOf = (role) => `${columns.find((each) => each.role === role)?.number ?? "none"}`;
    const current = Object.fromEntries(
      COLUMN_MENUS.map(({ name, role }) => [name, numberOf(role)]),
    );
    return COLUMN_MENUS.map(({ name, role, label }) => {
      const offered = role === "word" ? [...options, EVERY_COLUMN] : [["none", "None"], ...options];
      return this.#menu(name, label, offered, current[name], (value) => {
        if (value === EVERY_COLUMN[0]) {
          this.#choices = withoutBlanks({ part: this.#choices.part, column: value });
          return;
        }
        // A column has one role, so the role that had this column takes the one that is set free.
        const other = Object.keys(current).find(
          (each) => current[each] === value && value !== "none",
        );
        const swapped = other && { [other]: current[name] };
        this.#choices = { ...this.#choices, ...current, ...swapped, [name]: value };
        if (this.#choices.column === "none") delete this.#choices.column;
      });
    });
  }

  /** For lines that were read whole, but might be split. */
  #splitMenu() {
    const options = [["", "Automatic"], ["1", "First"], ["2", "Second"], EVERY_COLUMN];
    return this.#menu("column", "Word column", options, this.#choices.column ?? "", (column) => {
      this.#choices = withoutBlanks({ part: this.#choices.part, column });
    });
  }

  #menu(name, label, options, current, choose) {
    const field = menu(name, label, options);
    const select = field.querySelector("select");
    select.value = current;
    select.addEventListener("change", () => {
      choose(select.value);
      this.read();
    });
    return field;
  }
}

function warning(line) {
  const named = line
    .replace(REMEDY_BY_MENU, "")
    .replace(/--[a-z-]+/g, (flag) => (FIELD_NAMES[flag] ? `“${FIELD_NAMES[flag]}”` : flag));
  return html("p", {}, sentence(named));
}
